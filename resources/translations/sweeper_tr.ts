<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr_TR">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Sweeper hakkında</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Sürüm %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper, başkalarının çalışmalarını aşağıdaki lisanslarla ve hiçbir garanti olmaksızın kullanır. Bildirimleri İngilizce aslıyla gösterilir.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Bayraksız</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Tekrarı açar</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mayın</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Paylaş</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>Günün tahtası</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Mayınlar döşeniyor…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sıralama dışı</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Bu tahta tahminsiz temizlenemezdi.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Her adımda tek sayı yetti.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>%n yerde iki sayıyı birlikte okumak gerekti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>%n yerde iki sayı bile yetmedi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Bölüm %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n kusursuz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n/%1 çözüldü, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Bölüm %1</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Bulmaca hazırlanıyor…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Ek bulmacaya devam et</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Bu türden yeni bulmaca</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Bölüme başla</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Bulmaca %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>Her adımda tek sayı</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Seçenek bırakmayan sayıyı bul.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 kalıbı</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>İki sayı bir mayını paylaşır, sonraki kare güvenlidir.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>1-2 kalıpları</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Bir sayı, komşusunun izin verdiğinden çok mayın ister.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Gizli kalıplar</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Bilinen mayınları çıkar, oyuklara ve köşelere bak.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruplar</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Bir sayıyı birkaç sayıyla karşılaştır.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Mayın sayımı</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Sayılar susunca kalan mayınları say.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Varsay ve gör</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Çelişki çıkana dek bir kareyi aklından dene.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>Şeridin dikişi</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>Dikiş duvar değildir: kalıplar üstünden geçer.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Silindir, torus ve şişe</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Daha çok dikiş, dayanacak daha az kenar.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Ustalık</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Öğrendiğin her şey, tüm şekillerde.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>En iyi tahmin</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Kesin kare yok. En sık kazandıranı seç.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Akor: bayrakları tamam olan sayı, diğer komşularını açar. Bu, dokunarak yapılsın mı?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Akor: bayrakları tamam olan sayıya %1+tık ya da orta tık, kalanları açar. Düz tıkla da olsun mu?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Şimdi sayıya yeniden dokun ya da tıkla. Bu, Ayarlar’dan kapatılabilir.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 sn · %2 3BV/sn · Tık: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Yanlış bir bayrak sana mayın açtırdı.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>Kesin bir mayını açtın.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>Tahmin ettin, ama kesin hamle vardı.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>Bu konumda hamle kalmadı.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Vurgulanan sayıların hepsi birden doğru olamaz. Birini değiştir.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>Vurgulanan %1 sayısının çevresinde yeterince kapalı kare yok.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>%1 mayın bu konuma uymuyor. Uyan: %2.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>O kare mayın.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>O kare güvenli.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Bu hamleyi kanıtlayan bir şey yok.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Kanıt yok: mayınlar böyle dizilmiş, biri de halkalı karede olabilir.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Kanıt yok: mayınlar böyle dizilmiş, halkalı kare de mayınsız olabilir.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>Halkalı karenin riski %1; bu makul bir seçim.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>Halkalı karenin riski %1. Başka bir kare daha sık kazandırır.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Demek ki halkalı bayrak yanlış. Onu kaldır.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Bayraklarından biri yanlış. Işıklı sayıların yakınına bak.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>Basit adım kalmadı. Işıklı sayıların yakınında bir kareyi aklından dene ve çelişki ara.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Kaç mayın kaldığına bak.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Işıklı sayıya bak.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Işıklı sayılara birlikte bak.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>Gösterilen mayınlar kesin: her biri, başka yeri kalmamış bir sayının yanında.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>Halkalı bayraklar kesin değil, bu yüzden kapalı kare sayılırlar.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Renkli karelerde kesin bir hamle var, ama koç ona giden kısa bir yol bulamıyor.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>Halkalı kare, sayılara uyan her dizilişte mayındır.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>Halkalı kare, sayılara uyan her dizilişte güvenlidir.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Henüz açık kare yok. Halkalı kare iyi bir başlangıç.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Kesin güvenli kare yok, bu yüzden Adil tahta tahmini bağışlar. Halkalı kareyi aç.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>Süre içinde güvenli kare bulunamadı. Halkalı karenin riski %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>Tahmin etmelisin.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Bu 50/50’yi hiçbir sayı çözemez; halkalı kareyi şimdi dene. Risk: %1.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Hiçbir sayı halkalı kareyi ikizinden ayıramaz; şimdi dene. Risk: %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>En iyi oyunla halkalı kare %1 oranında kazandırır; daha iyisi yok.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>En iyi oyunla hiçbir kare halkalı kareden sık kazandırmaz.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>Halkalı kare daha sık kesin hamle getirir: %2 yerine %1.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>Halkalı karenin riski %1; sonraki hamle için de en iyi şans onda.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Halkalı kareden güvenlisi yok; riski %1.</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>Sayılar bunun mayın olduğunu gösteriyordu.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>Adil tahta yalnızca zorunlu tahminleri bağışlar; halkalı kare ise kesin güvenliydi.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>%1 risk aldın, oysa halkalı kare kesin güvenliydi.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>Güvenli kare bulunamadı, ama bu mayını taşımanın bir yolu da bulunamadı.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Tahmin şarttı. Halkalı kare biraz daha iyiydi.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Tahmin şarttı, ama kazanma şansın %1 idi; halkalı kareyle %2 olurdu.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Düpedüz şanssızlık: bu %1 riski hiçbir sayı gideremezdi.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Tahmin zorunluydu, ama %1 risk aldın; halkalı karenin riski %2 idi.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Düpedüz şanssızlık: tahmin zorunluydu ve %1 risk makul bir seçimdi.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Bağışlanan zorunlu tahmin: %1.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Üstü çizili göz taşıyan kare ölüdür: tek bir sayı gösterebilir, o da sana bir şey söylemez.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>Halkalı karenin riski %1; daha düşüğü yok.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>Halkalı kare %1 riske değer; en düşük risk %2 olsa da.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Halkalı karede %1 çıkarsa tikli karelerin hepsi güvenli.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Bu diğer karede %1 çıkarsa hiçbir şey kesinleşmez, yine tahmin edersin.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>Mayınlar böyle de olabilir…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…böyle de; diğer tüm sayılar aynı kalır.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>En iyi tahmin: %2 riskle %1 oranında kazandırır.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Çok riskli: o kare %2 olasılıkla mayın, kazanma şansı %1. Daha iyisi var.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>O kare ölü: tek bir sayı gösterebilir. Boş yere %2 risk taşır, kazanma şansı yalnızca %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>O karenin riski %2; %3 çıkarsa yine tahmin gerekir. Kazanma şansı yalnızca %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>O karenin riski %2; sonra yine tahmin gerekebilir. Kazanma şansı yalnızca %1.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Sonraki adım</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Koç düşünüyor…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>İpucu, adım %1/%2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>Bulunacak</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Ders: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Ses kapalı.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Ses açık.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Bölüm %1, bulmaca %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Bölüm %1, ek bulmaca</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Paylaşılan bulmaca</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n sütun</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Bir kare kendine ya da aynı komşuya iki kez değerdi. En az %1 ve %2 kullan.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Bu oyun için en az %1 ve %2 gerekir.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Bir kenarda en çok %n kare olabilir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>Bu %n kare eder, sınır ise %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Mayın çok fazla: ilk açılışa yer gerektiği için sınır %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>Tahtada en az bir mayın olmalı.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n kare, mayın oranı %%1. Standart seviyelerde bu oran yüzde 10 ile 21 arasıdır.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Özel tahta</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Satır, borunun çevresinde</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Satır, şeridin enine</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Sütun, döngü boyunca</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Klasik %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mayın</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Sonraki</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Sonucu kopyala</translation>
    </message>
</context>
<context>
    <name>DailyModel</name>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a date</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>Sürüyor, süre %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n tahta bekliyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Bugünlük tamam</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper günün tahtası, %1, %2: %4. denemeden sonra henüz temizlenmedi.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper günün tahtası, %1, %2: %4. denemede yardımla temizlendi, süre %3. Seri: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper günün tahtası, %1, %2: %4. denemede temizlendi, süre %3. Seri: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Henüz oynanmadı</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Henüz temizlenmedi</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Yardımla temizlendi: %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Temizlendi: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Üst üste %n gün</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Henüz seri yok</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Bugünün tahtaları</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Herkes için aynı; yalnızca mantıkla temizlenir.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>En zor adım</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>Bunu biliyorsun, bir daha gelmeyecek.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>%n gün sonra yine gelecek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Alıştırmalar bitti. Yardımsız çözülen: %1/%2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Alıştırmalar</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Alıştırma %1/%2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>Çözüldü!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>Dokununca ne konur</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Kapalı kare</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>Daha az mayın</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Mayın: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>Daha çok mayın</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Son değişikliği geri al</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Konum analizi</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Herhangi bir tahtanın sayılarını gir. Koç riskleri ve sonraki hamleyi gösterir.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Konum gir</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>Son konuma dön</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Birkaç oyun oyna; bu sayfa neden kaybettiğini, seni neyin yavaşlattığını ve nasıl geliştiğini göstersin.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Bir şeyler ters gitti, ama oynamayı sürdürebilirsin. Ayrıntılar şurada: %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Bir şeyler ters gitti, ama oynamayı sürdürebilirsin. %1 yazılamıyor.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>olanaksız konum: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>olanaksız konum, yer %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>desteklenmiyor: 0.97 öncesi bir %1 sürümüne ait, okunamıyor</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>metin, paylaşım kodu ya da oyun kimliği olamayacak kadar uzun</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>metinde %n farklı tahta var: birer birer ver</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>oyun kimliğinin boyutunda yazım hatası var; SÜTUNxSATIR olmalı, örneğin 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>bağlantıda paylaşım kodu ya da oyun kimliği yok: bir dosyaya gidiyorsa onu indirip aç</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>ne SW1- ile başlayan bir paylaşım kodu ne de bir Mines oyun kimliği</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>desteklenmiyor: %1 türündeki EVF olayları okunamıyor</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 tam sayı olmalı, %2 değil</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 metin olmalı, %2 değil</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 true ya da false olmalı, %2 değil</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 liste olmalı, %2 değil</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 nesne olmalı, %2 değil</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>%1 değil: bir JSON nesnesi değil</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON çok derin iç içe geçmiş</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>bir sayının basamağı çok fazla</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 çok büyük: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>%1 anahtarı eksik</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>sürüm %1 daha yeni bir Sweeper’a ait; bunun okuduğu en yüksek sürüm %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>%1 diye bir sürüm yok</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>%1. satırda ikinci bir JSON nesnesi başlıyor: dosyada yalnızca bir tane olur</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>kesik: JSON tamamlanmadan bitiyor</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>geçersiz JSON, satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>kesik: tahta dosyası, boyutu ve mayın sayısını veren 4 baytla başlar</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>kesik ya da tahta dosyası değil: %1 mayın %2 bayt tutar, %3 değil</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>tahta dosyası değil: %1 mayın %2 bayt tutar, %3 değil</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>.mbf dosyası yalnızca düz tahta tutar: bunu koduyla paylaş</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>.mbf dosyası kenar başına en çok %n kare tutar, bu tahta ise %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>bu tahtada henüz mayın yok: önce bir kare aç</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>dosyanın adı boş</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>Simon Tatham’ın Mines oyununa ait bir kayıt değil</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>Sweeper oyun kaydı, kod ya da şu türlerden bir dosya değil: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>konum değil: ilk satır 9x9x10 gibi SÜTUNxSATIRxMAYIN biçiminde değil</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>ilk satır yalnızca %n satır bildiriyor</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>(%1, %2) karesi %3; 0-8, H, F ya da ? olmalı</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>%1. satırda %n kare var, ama ilk satır %2 diyor</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>satır %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>%n satır var, ama ilk satırda %1 yazıyor</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>Sweeper oyun kaydı</translation>
    </message>
    <message>
        <source>time</source>
        <translation>zaman</translation>
    </message>
    <message>
        <source>action</source>
        <translation>eylem</translation>
    </message>
    <message>
        <source>row</source>
        <translation>satır</translation>
    </message>
    <message>
        <source>column</source>
        <translation>sütun</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>Sweeper oyun kaydı değil: &quot;format&quot; değeri &quot;%1&quot; değil</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>%2 kare için %1 mayın listelenmiş</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>mayın %1, [satır, sütun] biçiminde olmalı</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>mayın %1: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>hamle %1, [zaman, eylem, satır, sütun] biçiminde olmalı</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>bilinmeyen eylem %1: şunlardan birini kullan: %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>hamle %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>desteklenmiyor: EVF sürümü %1, okunabilen en yüksek sürüm ise %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>desteklenmiyor: %1 modundaki oyunlar oynatılamıyor</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>desteklenmiyor ya da bozuk: tekrara göre oyun bitmiş, ama hamleler o sona varmıyor</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>desteklenmiyor: %1 (%2) türündeki tekrarlar okunamıyor</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>kesik ya da %1 tekrarı değil: dosya erken bitiyor</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>bozuk ya da %1 tekrarı değil</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>tekrar çok uzun: sınır %n fare konumu</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>bu tekrar için ms-toollib paketi gerekir, ama kurulu değil (Arm üzerinde Windows için sürümü yok)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>tekrar bozuk ya da çok uzun: %1 sn içinde okunamadı</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>tekrar okuyucu çalıştırılamıyor: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id en çok 64 harf ve rakam olmalı, %1 değil</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily, 2026-01-31 gibi bir tarih olmalı, %1 değil</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>paylaşım kodu hatalı ya da daha yeni bir Sweeper’a ait: sürümü %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>paylaşım kodunda yazım hatası var: %1 diye bir sürüm yok</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>paylaşım kodunun başlarında yazım hatası var</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>paylaşım kodunda yazım hatası var: uzunluğu yanlış</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>paylaşım kodunda yazım hatası var: sağlaması tutmuyor</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>paylaşım kodu hatalı ya da kesik: hiçbir kodda %1 bulunmaz</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>paylaşım kodu hatalı ya da kesik: eksik karakterler var</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>bu, henüz mayını olmayan rastgele bir Mines tohumu: Mines’ta bir kare aç, sonra kimliği Game, Specific menüsünden kopyala</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>Mines oyun kimliği değil: biçim SÜTUNxSATIR:x,y, ardından m, u ya da hiçbiri, ardından onaltılık rakamlar</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>bu oyun kimliğinde henüz mayın yok: Mines’ta bir kare aç, sonra kimliği Game, Specific menüsünden kopyala</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>oyun kimliğinde yazım hatası var: kendi ilk açılışına mayın koyuyor</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>oyun kimliği hatalı ya da kesik: %1 onaltılık rakam değil</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>oyun kimliği çok uzun: %1x%2 için %n onaltılık rakam gerekir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>oyun kimliği çok kısa: %1x%2 için %n onaltılık rakam gerekir</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>bu, Mines değil, %1 bulmacasının bir kaydı</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>kayıtlı oyunun %1. satırı bozuk ya da kesik</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>kayıtlı oyun bozuk ya da kesik: %1 eksik ya da yanlış</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>bu kayıtlı oyunda henüz mayın yok: Mines’ta bir kare aç, sonra kaydet</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>okunamıyor: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>böyle bir dosya yok</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>çok büyük: sınır %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>dosya boş</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>%1 kaydında başka bir oyunun tahtası var</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>olanaksız mayın sayısı %1: bu tahta 0 ile %2 arası mayın alır</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>mayınlar: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>(%1, %2) karesindeki mayın yinelenmiş</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count değeri %1, ama listede %n mayın var</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>zamanı (%1 ms), %2 ms değerinden önce</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>%1 yerine %n satır var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>%1. satırda %n kare var, %2 olmalı</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>%1. satırda %2 var; bu bir kare değil</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>bir kare açılmış, ama mayınlar döşenmemiş</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>mayın sayısı negatif olamaz: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>mayın çok fazla: %1 mayın ilk açılışa yer bırakmıyor, en çok %2 sığar</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>bilinmeyen yüzey %1: şunlardan birini kullan: %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>%1 boyutu çok küçük: bir kare kendine ya da aynı komşuya iki kez değerdi; en az %2 satır ve %3 sütun kullan</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>%1 boyutu çok küçük: %2 tahtası için en az %3 satır ve %4 sütun gerekir</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>%1 boyutu çok büyük: bir kenarda en çok %n kare olur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>%1 boyutu çok büyük: bir tahtada en çok %n kare olur</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>(%1, %2) karesi %3x%4 tahtanın dışında</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>en az %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>en çok %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ile %2 arası</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>tam %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>%1 ile %2 arasında yalnızca bazı toplamlar</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>%1 mayına uyan diziliş yok: konumun izin verdiği %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>uyan diziliş yok: bir %1 sayısının %n kapalı komşusu var</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>uyan diziliş yok: bir %1 sayısı yakınındaki sayılarla çelişiyor</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 değeri %2 olamaz</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>yarım oyun %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>antrenman sonucu %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>profiline yazılamıyor</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>satır çok uzun</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>oyun</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>çok büyük: sınır %n oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>oyun %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n yarım oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n antrenman sonucu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n alıştırma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n bulmaca veya günün tahtası denemesi</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>çok büyük: sınır %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>dışa aktarılmış Sweeper profili</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>%1 değil: &quot;format&quot; değeri &quot;%2&quot; değil</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>çok büyük: açılınca %1 MiB sınırını aşıyor</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>çok büyük: bir satır en çok %1 MiB olur</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>normal bir dosya değil</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>kesik: dosya tamamlanmadan bitiyor</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>dosya bozuk: arşivi açılamıyor</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>bir rekorda %n değer var, %1 olmalı</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>bir rekor süresi negatif</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>dosya salt okunur</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>oyun ne kazanılmış ne de kaybedilmiş</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>bir kayıt bozuk</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>geçmiş bozuk</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 satır, sütun ve mayın içermeli</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>profil bozuk</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>geçici klasör yok: %1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>klasör salt okunur ya da disk dolu</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>mayın sayısı %1 olamaz: %n kare kapalı</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>aynı oyunun çok fazla kopyası var</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>profilin kendisi o dosyada tutuluyor</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>profilin okunamıyor</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Burada bir tahmin kaçınılmaz. Hangi kareyi açardın?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Burada kesin kare yok. En iyi tahmin hangisi?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>Bu hamle kesin. Burada bilinmesi gereken kalıp: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>Bu hamle kesin.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>O da kesin. Şimdi çerçeveli karelerde bir tane bul.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Çerçeveli karelerdeki bir bayrak yanlış. Onu kaldır.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Çerçeveli karelerde kesin bir hamle bul.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>Olmadı: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopyalandı.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 olarak kaydedildi.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Gösterilen oyunlar: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>Biten oyunlar</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Yenilgi</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>Ölçümler</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>Bu hızla galibiyet %1 sürer</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/sn</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>Saniyede çözülen 3BV</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verimlilik</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Hamle verimi</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>Tık başına çözülen 3BV</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>Hamle başına çözülen 3BV</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Bayraksız en az tık</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Bayrakla en az, yaklaşık</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Tık</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>Boşa gidenler dahil</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Süre nereye gitti</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>genelde %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n hamle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Süre %3, 3BV %4, 3BV/sn %5, verimlilik %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>yok</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>sayılmadı</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Tekrarı açar</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n sütun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Tahta, %n satır ve %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>Bu tahtada, benzeri yapılamayacak kadar çok mayın var.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Bu oyun açılamıyor: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Diğer oyunun Yarım oyunlar’da bekliyor.</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Bu tahta tahmin gerektirebilir: Tahminsiz bir tahta bulmak çok uzun sürdü.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>Bu zorlukta tahta bulunamadı. Bu tahta yalnızca Tahminsiz.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>Düz</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>Düz, devre kartı üstünde</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Möbius şeridi</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Tek yüz, tek kenar, 3B</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Silindir</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Bükümsüz bir silindir</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Kenarsız bir torus</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Klein şişesi</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Klein şişesi: tek yüz</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Ağ güvende</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Döngü güvende</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Oyunlar ve tekrarlar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazanılan</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kaybedilen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/sn</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verimlilik</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Tahminler</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Oynarken</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Püf noktaları</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Döngülü tahtalar</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Sayılar mayınları sayar</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Açmak için bir kareye dokun ya da tıkla. Sayısı, köşeler dahil ona değen mayınları gösterir. Işıklı 3’ün üç mayını var.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>İlk hamle güvenlidir</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>İlk karen asla mayına değmez. Boş kare komşularını açar; bu, en yakın sayılara kadar sürer. Bayraklara dokunulmaz.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Bayrak için kareye sağ tıkla ya da basılı tut; soru işareti için yinele. Bayrak açıkken dokunmak yeter. Bayraklı kare kapalı kalır; TEHDİT, mayın eksi bayrak sayısını gösterir.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Birkaçını birden aç</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Bir sayının tüm bayrakları tamamsa kalanını açmak için orta tuşla ya da iki tuşla birden tıkla. Buna akor denir. Ayarlar’dan tek dokunuşla da yapılabilir.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Kazanmak için tüm güvenli kareleri aç</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Yalnızca mayınlar kapalı kaldığı an kazanırsın. Bunun için bayrak gerekmez.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Tek mayın oyunu bitirir</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>Bastığın mayın kırmızı zeminde durur, diğerleri ışıldar. Yanlış bayrakların üstü çizilir.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>Tıklama, tuşu bıraktığın yerde işler; yani başka kareye kaydırabilirsin. Sürüklemek kare açmaz. Dokunuşu iptal etmek için halka yarıya dolunca parmağını kaldır.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>İstediğin zaman ara ver</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Her hamle kaydedilir, saat yalnızca oynadığın süreyi sayar. Devam et oyunu geri getirir; yeni seviye bir sonraki yeni oyunu bekler.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>Rastgele tahtada, buradaki gibi tahmin gerekebilir. Adil tahtada böyle bir tahmin asla kaybettirmez. Tahminsiz tahtada mantık yeter.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>İpuçları ve risk</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>İpucu, bakılacak sayıları aydınlatır, sonra hamleyi açıklar. Risk, her karenin mayın olasılığını gösterir. Böyle yardım alınan oyun rekor sayılmaz.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>Kalem, hiçbir şey açmadan bir fikri dener. Güvenli varsaymak için kareye dokun, mayın için bir daha dokun. Sayılar kaç mayın daha istediklerini gösterir.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>İki parmakla ya da tekerlekle yakınlaştır; pencereden büyük tahtayı sürükle. Aynı seviyede yeni tahta için yapay zekânın yüzüne dokun.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Kenarlardan başla</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Açık alanların kenarlarından ilerle. Bir sayının tam kendisi kadar kapalı komşusu varsa hepsi mayındır. Işıklı 2 yalnızca iki kapalı kareye değiyor.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Bayraklarını çıkar</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Hiçbir şey kesin değilse</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Şüpheli kareye soru işareti koy. Tahmin şartsa mayın olasılığı en düşük yeri seç. 1, 4’ten daha iyi bir komşudur.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>Tahta, yarım bükümle döngü yapılmış bir şerittir. Bir kare, iki yüzden de aynı karedir.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Silindir, bükümsüz bir döngüdür. İki kenarı vardır ve her satır dikişte kendisiyle buluşur.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>Torusun iki dikişi vardır, kenarı yoktur; her karenin sekiz komşusu olur. Deliğin içindeki karelere ulaşmak için yukarı aşağı da sürükle.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>Bu, üst satırı alt satırıyla da birleşen bir Möbius şerididir. Kendi içinden geçer, ama orada buluşan kareler komşu değildir.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>Dikiş duvar değildir</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>Uçlar turuncu dikişte birleşir; orada birbirine değen kareler komşudur. Işıklı 2, dikişin ötesindeki iki mayını sayar. Büküm varsa üst satır alt satır olarak sürer.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>Harita tüm döngüyü gösterir: gitmek istediğin yere dokun. Sonraki, bitmemiş kareleri bulur. Görünüm, tahtayı buradaki gibi düz bir banda açar.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Kareleri kaydırmak için tahta boyunca, tahtayı çevirmek için yanından sürükle. İki parmakla ya da tekerlekle yakınlaştır. Minik bir kareye dokunmak onu yalnızca yaklaştırır.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Bayraklar ve soru işaretleri</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Vazgeçersen</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>Kalem</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Şanssızlık olmayan tahtalar</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Tahtada gezinmek</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Çevresindeki bayrakları sayıdan çıkar. Işıklı 1 mayınını bulmuş, demek ki diğer komşuları güvenli.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Hiçbir şey kaybolmaz</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Tek yüz, tek kenar</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>Silindir</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>Klein şişesi</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>Bir dakikada oynayarak öğren</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Örnek izle</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Koçun yardımıyla oynanan oyunlar rekor sayılmaz. Yine de sorulsun mu?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>Tüm tahtalar</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tüm türler</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ile %2 arası</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ve üzeri</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>oyun %1–%2, %3 tarihine kadar</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Neye çalışman gerektiğini görmek için %n oyun daha oyna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Son %n yenilgin. Örnek izlemek için bir neden seç.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Söylemek için erken. %n oyun daha oyna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Profilin ve %n oyun %1 dosyasına aktarıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>%n oyun %1 dosyasına aktarıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>%1 hızlandın.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>%1 yavaşladın.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Kazanma oranın %1 iken %2 oldu.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Tahtayı temizleme oranın %1 iken şimdi %2.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>Bu hızla galibiyet süresi %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Boşa giden tıklar hariç verimlilik: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Adil</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Tahminsiz</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Hafif</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Çetin</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Şeytani</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Bilinen tahta</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Yardımlı</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n bitmiş oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n yarım oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n güncellenen oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n rekor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n ders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n bulmaca</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n alıştırma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n antrenman sonucu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n günün tahtası denemesi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n konum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n ayar</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>%1 içe aktarıldı: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 dosyasında yeni bir şey yok.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>Böylece yarım oyunlarından %n tanesi bitti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1 dosyasının yalnızca bir kısmı aktarıldı: %2. Kalanı için yeniden içe aktar.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>%1 dosyasından hiçbir şey aktarılmadı: %2</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>%1 3BV/s</source>
        <translation>%1 3BV/sn</translation>
    </message>
    <message>
        <source>%1 efficiency</source>
        <translation>%1 verimlilik</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>3BV/sn’de %1., verimlilikte %2. sırada</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>Geçmişin bozulmuştu. Okunabilen oyunlar kullanılıyor; eski dosya şu adla saklandı: %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>Geçmişin okunamıyor (%1). Oynamayı sürdürebilirsin.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper geçmişine ekleme yapamıyor (%1). Oynamayı sürdürebilirsin; denemeye devam edecek.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Yalnızca bu bilgisayardaki dosyalar açılabilir.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 açılamıyor: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>Bu tahtanın güvenli başlangıcı yok; ilk hamlen mayına denk gelebilir.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Sweeper profilleri (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Profili dışa aktar</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>Profili içe aktar</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV dışa aktar</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>Dosya işleniyor: %%1. Bu arada oynayabilirsin.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>İçe aktarma, elindekilere ekler. Bir oyunun iki kopyasından daha ileride olanı, farklı ilerlemişlerse ikisi de saklanır.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hesap tabloları (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Tuş yok</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Yeni tuşa bas; bunu korumak için %1 tuşuna bas.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 tuşu menülerde gezinmek için gerekli. Başka bir tuşa bas.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 tuşu “%2” için kullanılıyor. Almak için yeniden bas ya da başka bir tuşa bas.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>İmleç sola</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>İmleç sağa</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>İmleç yukarı</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>İmleç aşağı</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>Beş kare sola</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>Beş kare sağa</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>Beş kare yukarı</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>Beş kare aşağı</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Kare aç</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Kare işaretle</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Kalem</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Komşuları sesli oku</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Önceki adım</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Risk</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Büyüt</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Küçült</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Yaklaş</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Geri kaydır</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>İleri kaydır</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Görünüm</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Sola döndür</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Sağa döndür</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Yukarı döndür</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Aşağı döndür</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Yapıştır ve oyna</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sessiz</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Yakınlaştırma</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>MobiusSweeper’da</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Her yerde</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>Sayının üstündeyken çevresini açar</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Bayrak, soru işareti ya da hiçbiri</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Dokunuşlar ve tıklar bayrak koyar</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Hiçbir şey açmadan bir fikri dener</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Tüm kalem işaretlerini siler</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Bir hamleyi adım adım açıklar</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>İpucunun önceki adımını gösterir</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>İpucundaki kalıbı öğretir</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Her karenin mayın olasılığını gösterir</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Kareleri oynanacak kadar yaklaştırır</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Bitmemiş karelere gider</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3B, bant ya da ikisi</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>Arkadaşının kodu ya da bir dosya</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>Tuşunu değiştirmek için bir komut seç. %1 tuşu geri götürür, %2 tuşu öğeler arasında gezdirir.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Sabit tuşlar</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+tık bir sayının çevresini açar, %2+tık bir kareyi yaklaştırır. Konum girerken 0–8 tuşları kareyi belirler, Backspace kapatır.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Varsayılan tuşlara dön</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>Klasik oyun: tahmin gerekebilir.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Adil</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>Tahmin zorunluysa asla mayına basmazsın.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Tahminsiz</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>Tahta yalnızca mantıkla temizlenir.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Hafif</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>Her adımda tek sayı.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>Bazı adımlar iki sayı ister.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>Bazı adımlar derin mantık ister.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Çetin</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Şeytani</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Tahta türü</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>Sistem</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Kalan kare: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözüldü!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Önceki adım</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Sonraki adım</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>İpucuna dön</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>Bulmacalara geç</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sonraki ders</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Tek bir sayı</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Bir sayı, köşeler dahil kendisine değen mayınları sayar. %1 yalnızca bir kapalı kareye değiyor. Oraya bayrak koy.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>Gösterdiği kadar</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Bir sayının tam gösterdiği kadar kapalı komşusu varsa hepsi mayındır. %1 çevresindeki mayınlara bayrak koy.</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Tüm mayınları bulundu</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>%1 bayrağın doğru olduğunu gösteriyor. %2 aynı bayrağa değiyor ve başka mayın istemiyor. %2 yanındaki güvenli kareyi aç.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 kalıbı</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>%1 sayısının mayını iki kareden birinde ve %2 ikisine de değiyor. Böylece güvenli olan kareyi aç.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Duvardaki oyuk</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>%1 sayısının mayını nerede olursa olsun, %2 sayısı da onu sayar. Böylece güvenli olan tüm kareleri aç.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 kalıbı</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>%1 ile %2 sayılarının ortak karelerinde en çok bir mayın var, %2 ise iki mayın istiyor. Bir kareye bayrak koy, bir başkasını aç.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 kalıbı</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>1-2 kalıbını iki yandan da kullan. Üstteki beş karenin her birini aç ya da bayrakla işaretle.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 kalıbı</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>İki 1-2 kalıbı sırt sırta duruyor. Üstteki altı karenin her birini aç ya da bayrakla işaretle.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Gizli bir kalıp</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>%3 bayrağı kanıtlıyor. O mayını %2 sayısından çıkar; geriye bildiğin bir kalıp kalır. Güvenli kareyi aç.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Bire karşı birkaç</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>%2 ve %3 birer mayına izin veriyor, %1 ise üç mayın istiyor. Artan mayına bayrak koy ve böylece güvenli olan tüm kareleri aç.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Mayın sayımı</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>Sağdaki karelere hiçbir sayı ulaşmıyor, ama TEHDİT kaç mayın olduğunu söylüyor. Güvenli olanları aç.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>İki sayıya bir mayın</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>%1 ile %2 ayrı birer mayına sahip olabilir ya da bir mayını paylaşabilir. Kararı TEHDİT versin; tahtayı temizle.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Varsay ve gör</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Başka yol kalmayınca halkalı karede mayın varsay ve sayıları izle. Biri tutmazsa kare güvenlidir. Onu aç.</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>İşaretli iki kareden birine değen her sayı ikisine de değiyor; beklemek işe yaramaz. Hemen tahmin et: birini seç.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Ölü kareler</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>Üç karenin riski en düşük, ama ikisi ölü: ne gösterecekleri şimdiden belli. Sayısı yeni bilgi verecek olanı seç.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Yol açan tahmin</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>Buradaki en güvenli kare çoğu kez yine tahmin gerektirir. Biraz daha risk al: her zaman kesin hamle getiren kareyi seç.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>Dikişin ötesi</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>Turuncu dikiş duvar değildir: %1 dikişin ötesindeki kareleri de sayar. Mayınlarına bayrak koy.</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Dikişin ötesinde bayrak</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>%1 bayrağı kanıtlıyor, %2 ise onu dikişin öbür yanından sayıyor. Böylece güvenli olan tüm kareleri aç.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>Büküm üstünde 1-1</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>Üst satır alt satır olarak sürer, ama şeridin kenarı yine kenardır. %1 ve %2 dikişin ötesine bakıyor: güvenli kareyi aç.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>Dikiş üstünde 1-2-1</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>Dikiş %1 ile %2 arasından geçiyor, ama %3 ile yine de 1-2-1 kalıbı oluşuyor. Yanlarındaki beş karenin her birini aç ya da bayrakla işaretle.</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Silindirin çevresinde</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Silindirde büküm yoktur; her satır dikişte kendisiyle birleşir. %1 bir mayını kanıtlıyor, %2 ise onu öbür taraftan sayıyor. Ona bayrak koy, kalanları aç.</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>Torusun köşesi yok</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Burada iki dikiş kesişir ve tahtanın dört köşesi buluşur. %1 sayısının yine sekiz komşusu var. Mayınlarına bayrak koy.</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>Klein şişesinde 1-2-2-1</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>Şişenin de kenarı yoktur; kalıplar iki dikişten de geçer. %1 %2 %3 %4 üstündeki altı karenin her birini aç ya da bayrakla işaretle.</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Riskler yaklaşık</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Rekor %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Değiştir…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>Bu bilgisayarda 3B çalışmıyor; tahta düz bir bant olarak gösteriliyor.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>Neden kaybediyorum?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Tekrarı açar</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Yarım oyunlar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kalan</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n bulmaca çözüldü</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>1. bölümden başla</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n alıştırma bekliyor</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Dersler ve bulmacalar</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Henüz rekor yok
Bir oyun kazan</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Yeni rekor: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>yok</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, dikişin ötesinde</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Işıklı sayılar: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Renkli kareler: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Mayınlar: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>Güvenli: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>Halkalı: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>satır %1, sütun %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>%1 mayın daha istiyor</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>mayın varsayıldı</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>güvenli varsayıldı</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>sağlanamıyor</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>risk %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>kapalı</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bayrak</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>soru işareti</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>patlayan mayın</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mayın</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>yanlış bayrak</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>bayraklı mayın</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>etkisiz mayın</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Hiçbir şey açılmadı.</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Tahmin zorunluydu, bu yüzden mayın yer değiştirdi.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Tahta temizlendi.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Kazandın, süre %1.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Kaybettin. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%n kare açıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Tehdit %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Bölüme başla</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Bulmaca hazırlanıyor…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Dersleri atla</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Profilinin bir kısmı bozulmuştu. Kalanı kullanılıyor; eski dosya şu adla saklandı: %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Profilin daha yeni bir Sweeper’a ait. Kullanmak için Sweeper’ı güncelle. O zamana kadar oynayabilirsin, ama hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>Profilin okunamıyor (%1). Oynayabilirsin, ama hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper kaydedemiyor (%1). Oynamayı sürdürebilirsin; denemeye devam edecek.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: azalt</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: artır</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Arkadaşının kodu</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Sweeper kodu ya da Simon Tatham’ın Mines oyunundan bir kimlik</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Yapıştır ve oyna</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>Bu koddaki tahta</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Dosya</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>İzlenecek bir tekrar</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Oynanacak bir tahta</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Analiz edilecek bir konum</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>Dosyayı pencereye de bırakabilirsin. Süren oyunların olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Açılıyor…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Dosya seç…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Mayın Tarlası dosyaları (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Döngünün haritası</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>%n güvenli kare kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%%1 temizlendi</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Çalış</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Paylaş</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Önceki oyuna dön</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Kalem: ilk dokunuş kareyi güvenli, ikincisi mayın varsayar.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Kalem</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>Bir hamle geri</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Bir hamle ileri</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n tane kaldı</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Diğer kareler: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 yazılamıyor: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Kusursuz</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Bulmaca %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Tüm bulmacaları çözdün. Her bölüm kendi türünden yenilerini üretebilir.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>“%1” bölümünün tüm bulmacalarını çözdün.</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Hatasız ve yardımsız.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Kusursuz olması için hatasız ve yardımsız temizle.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Tüm güvenli kareleri aç. Yalnızca sayıların kanıtladığı hamleler geçerli.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>Kurs tamamlandı!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Bölüm tamamlandı!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Kusursuz!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözüldü!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Kesin kare yok. Kazanma şansı en yüksek olanı seç.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Bulmaca %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Ek bulmaca</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Paylaşılan bulmaca</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>Bulmaca baştan başlıyor.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Bir tane daha</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki bulmaca</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Sonraki bölüm</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n hata</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>Koç düşünüyor…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>Öne çıkan hamle yok.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Durdur ve şimdiye dek değerlendirileni göster</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>En zoru</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>En zor adım</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Ölçümler</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Yeniden</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Sonraki hamleyi ara ya da alıştırmalarına ekle</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Buradan oyna</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/sn</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Hamle %1/%2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>Şanssızlık</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>Gereğinden zayıf tahmin</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Gereksiz tahmin</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Sayıların gösterdiği mayın</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Yanlış bayrak</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>%2 kalıbı %n kez çıktı, %1 kez gözünden kaçtı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>Son %n yenilginin %1 tanesinde tahmin şarttı, ama daha iyi bir tahmin vardı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>Son %n yenilginin %1 tanesinde güvenli kare bulunabilecekken tahmin ettin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>Son %n yenilginin %1 tanesinde açtığın mayını sayılar gösteriyordu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>Son %n yenilginin %1 tanesi yanlış bayraktan kaynaklandı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Bir sayıyı birkaç sayıyla karşılaştırmak son %n yenilginin %1 tanesini önlerdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Kalan mayınları saymak son %n yenilginin %1 tanesini önlerdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Aklından bir mayın denemek son %n yenilginin %1 tanesini önlerdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>%2 kalıbını görmek son %n yenilginin %1 tanesini önlerdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Son yenilgin şanssızlıktı: tahmin şarttı.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>Son %n yenilginin hepsi şanssızlıktı: tahmin şarttı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>Son %n yenilginin %1 tanesi şanssızlıktı: tahmin şarttı.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Yardımlı oyunlar saklanır, ama değerlendirilmez.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Oyunların inceleniyor…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>Seni en çok “%1” yavaşlatıyor: %2 sürüyor, kolay bir hamle ise %3.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>Son %n oyununda göze çarpan bir zayıf nokta yok.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>%1/%n oyun analiz edildi</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>İncelenecek yenilgi yok.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>Azalıyor</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>Artıyor</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Kalıplar, oyunlarında çıktıkça burada görünür.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>Her kalıptan önce genelde ne kadar düşündüğün.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>Her kalıptan önce genelde ne kadar düşündüğün. Kolay bir hamlen %1 sürüyor.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>%1 kez çıktı</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>%1 kez kaçtı</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Hızlanıyor</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Yavaşlıyor</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>Sisteme sızıldı</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Tahtayı incele</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Koç düşünüyor…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Bir daha?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Paylaş</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Sıralama dışı. Rekorun %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Rekorunla aynı süre.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>%1 sn farkla yeni rekor!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>Rekorunun (%2) %1 sn gerisinde.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Kısmi analiz: %n hamle süre içinde değerlendirilemedi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Düpedüz şanssızlıkla kaybedildi.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Başka yerde risk daha düşükken tahminle kaybedildi.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Kesin bir kare varken tahminle kaybedildi.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>Sayıların gösterdiği bir mayınla kaybedildi.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Yanlış bayrak yüzünden kaybedildi.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>Değerlendirilemeyecek kadar karışık bir konumda kaybedildi.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>İlk açılışta kaybedildi.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Bu oyun bitmedi.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>%n riskli hamleyle kazanıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Yalnızca mantıkla kazanıldı.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Tahminleri atlatma şansı: yüzde 1’den az.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Tahminleri atlatma şansı: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>Kaçınılmaz 50/50</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>İyi tahmin</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Zayıf tahmin</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>risk %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>kazanma %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>en iyi %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Şanssızlık</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Daha iyisi vardı</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Gereksiz tahmin</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Kesin mayın</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Yanlış bayrak</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>%1 bekleme</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Hamle %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Tek sayı</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>İki sayı</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Derin mantık</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Değerlendirilmedi</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Zorunlu tahmin</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Kanıtsız bayrak</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Bağışlandı</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Alıştırmalarına eklendi.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>Bu konumda bulunacak hamle yok.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>Çözüldü!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Eklendi</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>Alıştırmaya</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Alıştırmalarında var</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Alıştırmalarına ekle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>En zor adım</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Hamle %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>Dikişin ötesi</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Tam bir tur</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek kontrast</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Dokunma ve tıklama</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>Dokunmak işaretler, basılı tutmak açar</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Kapalıyken dokunmak açar, basılı tutmak işaretler.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Basılı tutma süresi</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Fare düğmesini basılı tutmak işaretler</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Kapalıyken yavaş bir tık bile kareyi açar.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Sayıya dokunmak çevresini açar</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Tüm bayrakları konunca çalışır. Buna akor da denir.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Sayıyı işaretlemek çevresine bayrak koyar</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>Tam gösterdiği kadar kapalı komşusu varsa çalışır.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Soru işaretleri</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>Kapatınca süren oyunlardakiler de silinir.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Komşuları aydınlat</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Üstünde durduğun kareye hangi karelerin değdiğini gösterir.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Biten sayıları soluklaştır</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Kapalı komşularının hepsi kendi bayrakları olan sayı bitmiştir.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Canlı sayaç</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Tahtanın üstünde süreyi, 3BV/sn’yi ve tıkları gösterir.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Azaltılmış hareket</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Titreşme, yağmur, dalga, dönme ve kamera uçuşu olmaz.</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid’i dik çevir</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>Dikey pencerede, kareler böyle büyüyorsa.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Kare boyutu</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ses düzeyi</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sessiz</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Bu dil için Noto Sans CJK gibi bir yazı tipi gerekir. Birini kur, sonra oyunu yeniden başlat.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>İngilizce dışındaki tüm diller yapay zekâ modeliyle çevrilmiştir.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Verilerin</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>Şekil</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Paylaş</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>Arkadaşına gidecek olan</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Kod olarak gönder</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>Bu konum mayınların yerini içermez; bu yüzden kodu ya da tekrarı yok.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Önce bir kare aç. Böylece mayınlar döşenir ve tahtayı paylaşabilirsin.</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Kodu bir mesaja yapıştır. Arkadaşın Sweeper’da Aç’ı seçer ve bu tahtayı aynı başlangıçtan oynar.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kodu kopyala</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Kod ya da dosya mayınları ele verir; o zaman bu oyun rekor sayılmaz.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>Ya da dosya olarak</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Oyunu kaydet</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Bulmacayı kaydet</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Şimdiye dek tüm hamleler, tekrar izlemek için</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Tahtayı kaydet</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Yalnızca mayınlar, başka Mayın Tarlası oyunları için</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Konumu kaydet</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Yalnızca şu an gördüklerin, analiz için</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>Sırala: %1</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Önce en yüksek</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Önce en düşük</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Benzeri benzerle karşılaştırmak için bir tahta ve bir tür seç.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>İstikrarlı gidiyorsun.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Bu veriler son %n oyununa ait.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2 oyunda %1 galibiyet</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Hangi oyunlar?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Bilinen tahtalar günlük, paylaşılan ya da tohumla üretilenlerdir. Yardımlı oyunlar yalnızca sen seçersen sayılır.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>Beni ne yavaşlatıyor?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Özel, günlük ve paylaşılan tahtalar ile yardımlı oyunlar rekor sayılmaz.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Henüz galibiyet yok. En hızlı on tanesi burada listelenecek.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>Gruplar</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Mayın sayımı</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Deneme</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Delik</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Üçgen</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1 köşe</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2 köşe</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Halkalı karenin mayın olduğunu varsay.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Halkalı karenin güvenli olduğunu varsay.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>Bu olamaz; demek ki halkalı kare mayın.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>Bu olamaz; demek ki halkalı kare güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor ve tam o kadar karesi kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>%1 sayısının tüm mayınları tamam; demek ki diğer kareleri güvenli.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>%1 sayısının hiç mayını yok; demek ki kareleri güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>%2 sayısı %n mayın daha istiyor, ama %1 ortak karelerde yalnızca %3 mayına izin veriyor. Demek ki kalanı bu karelerin dışında.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>%2 ortak karelere %n mayın koyuyor. %1 sayısına bu kadarı yetiyor; demek ki onun diğer kareleri güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor; ortak karelerde en az %3 var. Demek ki diğer kareleri güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 ortak karelerde yalnızca %n mayına izin veriyor: %3. Demek ki %2 sayılarının diğer kareleri mayın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor; ortak karelerde en çok %3 var. Demek ki kalan kareleri mayın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor; ortak kareler alabildiğini alır: %3. %2 sayılarının diğer kareleri güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Bulunacak %n mayın kaldı. Işıklı sayılar %1 tanesini alıyor; demek ki diğer tüm kareler güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Bulunacak %n mayın kaldı. Işıklı sayılar yalnızca %1 tanesini alıyor; demek ki diğer tüm kareler mayın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Ama şimdi %1 yalnızca %n mayına izin veriyor; ortak karelerde ise en az %2 var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Ama şimdi %1 sayısı %n mayın daha istiyor; karelerine ise en çok %2 sığıyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Bulunacak %n mayın kaldı. Ama şimdi ışıklı sayılar %1 mayın istiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Bulunacak %n mayın kaldı. Ama şimdi kalan tüm karelere en çok %1 sığıyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor ve tüm kareleri %2 sayısıyla ortak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor; demek ki %2 sayısıyla ortak karelerinde en çok %3 var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>%1 sayısı %n mayın daha istiyor, başka yere yalnızca %4 sığıyor; demek ki %2 sayısıyla ortak karelerinde en az %3 var.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>Mayın kalmadı; demek ki diğer tüm kareler güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Bulunacak %n mayın ve tam o kadar kare kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Ama şimdi %1 sayısının mayını fazla.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Ama şimdi %1 sayısı %n mayın daha istiyor ve yeterince karesi kalmadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Ama bunun için kalandan daha çok mayın gerekir.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>TEHDİT %1 gösteriyor, ama bayraklarına göre sayar. Burada bilinen mayınlar düşülünce bulunacak %n mayın kalıyor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Tüm tahtanın küçük görünümü</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zaman çizgisi</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>SÜRE</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>TEHDİT</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>Mayınlar eksi bayrakların</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>Günün alıştırmaları</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Bir saniye…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Birkaç dakikalık kısa görevler</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Bugünlük tamam</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Konum analizi</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Her tahta için risk ve ipucu</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Bölümler</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n/%1 çözüldü, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n kusursuz</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>Galibiyet ve yenilgilerde tahtanın ne kadarını temizlediğin.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>Galibiyet ve yenilgilerde saniyedeki 3BV. 3BV, bir tahtayı temizleyen en az tık sayısıdır.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Gereken tıkların, yaptığın tıklara oranı.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>Oyunlarının ne kadarını kazandığın.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Temizlenen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verimlilik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>Galibiyetlerinin tipik süresi.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>Gelişiyor muyum?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Galibiyet serisi</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>En uzun: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Eğilim için henüz yeterli oyun yok.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>Gelişim grafiğinin gösterdiği</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Tümünü say</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>Kare aç</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>Birkaç karede mayın gizli. Diğerlerinin hepsini açarsan kazanırsın. Halkalı kareye tıkla ya da dokun.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Mayına bayrak koy</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Bir sayı çevresindeki mayınları sayar. Işıklı 1 yalnızca bir kapalı kareye değiyor; demek ki mayını orada. Halkalı kareye sağ tıkla ya da basılı tut.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Güvenli bir kare bul</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>Üstteki TEHDİT, bayrak bekleyen mayınları sayar. Işıklı 1 bayrağına değiyor, yani mayını bulundu. Diğer komşusu güvenli: onu aç.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Bir güvenli kare kaldı. Hangisi olduğunu yeni 1 söylüyor. Onu aç ve kazan.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Döngüde bir tur</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>Tahtanın uçları turuncu dikişte birleşir; ışıklı satır başladığı yere döner. Çerçeveli kareler dikişin iki yanında komşudur.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>Tahtanın uçları bükülerek birleşir; ışıklı satır karşı satıra geçer. Çerçeveli kareler turuncu dikişin iki yanında komşudur.</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Boruda bir tur</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>Üst ve alt da ikinci bir dikişte birleşir; ışıklı sütun bir halka olur. Kenar yoktur: her karenin sekiz komşusu vardır.</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Tahtayı kaydır</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Sonraki kareleri getirmek için tahtayı yana sürükle.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Yaklaş</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Fare tekerleğiyle ya da iki parmakla yakınlaş veya alttaki Yaklaş düğmesine bas.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Dikişi geç</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Sayılar dikişin ötesini de sayar. Işıklı 1’in mayını bayrağın altında; dikişin ötesindeki halkalı kareyi aç.</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Tüm güvenli kareler açıldı; artık oynamayı biliyorsun. Püf noktaları için bulmacaların ilk bölümünü dene.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Henüz değil. Önce Devam et düğmesine bas.</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Henüz değil. Önce tahtayı kaydır.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Bu kare değil. Yeniden dene.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>Böyle patlar. Bayrak koy.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Önce üstteki Bayrak düğmesini kapat.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>Bu kare güvenli. Onu aç.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>Bölüm 1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Oyuna başla</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>%n oyun silindi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>Oyunlar geri getirilemedi: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Bu oyun açılamıyor</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Günün tahtası</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Paylaşılan tahta</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%%1 temizlendi</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Yarım oyunlar</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Tümünü sil</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Eski oyunları göster</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Oyun, sen bitirene ya da silene kadar burada kalır.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>Yarım kalan oyunun yok.</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Tipik galibiyet</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>Çubuklar, kaç galibiyetin ne kadar sürdüğünü gösterir.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>En iyi: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Gereken tık</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/sn</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verimlilik</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Süre dağılımı</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Bu grafiği başlatmak için bir oyun kazan.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>Bazı galibiyetlerde boşa giden tıklar sayılmadı. Bu tıklar hariç verimlilikleri %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 ve %2</translation>
    </message>
</context>
</TS>
