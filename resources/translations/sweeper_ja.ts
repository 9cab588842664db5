<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Sweeper について</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper は下記のライセンスのもと、他の方々の成果物を無保証で利用しています。各表示は英語の原文のままです。</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>旗なし</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>リプレイを開きます</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1、地雷%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>地雷を配置中…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>記録対象外</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>この盤面は運に頼らないとクリアできませんでした。</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>数字を1つずつ見るだけで解けました。</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>%nか所で、2つの数字を合わせて読む必要がありました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>%nか所は、2つの数字を合わせても解けませんでした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>第%1章：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>パーフェクト%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%1問中%n問クリア、%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>第%1章</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>パズルを作成中…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>おまけ問題の続き</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>同じ種類の新しいパズル</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>この章を始める</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第%1問</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>数字を1つずつ</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>答えが1通りしかない数字を探します。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1の定石</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>2つの数字が地雷を共有すれば、その先は安全。</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>1-2の定石</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>隣の数字が許すより多くの地雷が必要な形。</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>隠れた定石</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>確定した地雷を引き、穴や角に注目します。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>1つの数字を複数の数字と比べます。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>残り地雷数</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>数字で行き詰まったら、残りの地雷を数えます。</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>仮定して確かめる</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>矛盾が出るまで、頭の中でマスを試します。</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>帯の継ぎ目</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>継ぎ目は壁ではなく、定石はまたいで使えます。</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>円筒・トーラス・壺</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>継ぎ目は増え、頼れる端は減ります。</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>総仕上げ</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>学んだすべてを、あらゆる形で。</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最善の勘</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>確定マスはありません。最も勝率の高いマスを選びます。</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>両クリック：旗がそろった数字の周りを開きます。タップでも行いますか？</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>旗がそろった数字は%1+クリックか中クリックで周りが開きます。左クリックでも？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>もう一度その数字を押してみましょう。設定でオフにできます。</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1秒 · %2 3BV/s · クリック：%3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>間違った旗のせいで地雷を開いてしまいました。</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>確定した地雷を開きました。</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>確定の手があるのに勘で開きました。</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>この局面にはもう打つ手がありません。</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>強調された数字は同時には成り立ちません。どれかを変えてください。</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>強調された %1 の周りは、閉じたマスが足りません。</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>地雷数%1はこの局面に合いません。合う数：%2。</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>そのマスは地雷です。</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>そのマスは安全です。</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>その手には根拠がありません。</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>未確定です。このように、丸印のマスに地雷がある配置もありえます。</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>未確定です。このように、丸印のマスに地雷がない配置もありえます。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>丸印のマスが地雷の確率は%1で、妥当な選択です。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>丸印のマスのリスクは%1です。もっと勝率の高いマスがあります。</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>つまり丸印の旗は間違いです。外しましょう。</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>間違った旗が1本あります。光っている数字の近くを見てください。</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>簡単な手はもうありません。光っている数字の近くのマスを仮定して、矛盾を探しましょう。</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>残りの地雷数に注目しましょう。</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>光っている数字に注目しましょう。</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>光っている数字を合わせて見ましょう。</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>薄く表示された地雷は確定です。どれも、ほかに置き場のない数字に接しています。</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>丸印の旗は確定ではないので、閉じたマスとして扱います。</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>色付きのマスに確定する手がありますが、コーチは短い手順を見つけられません。</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>数字に合うどの配置でも、丸印のマスは地雷です。</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>数字に合うどの配置でも、丸印のマスは安全です。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>まだ何も開いていません。丸印のマスから始めるのがおすすめです。</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>安全と確定するマスがないので、フェアでは勘で開いても救済されます。丸印のマスを開きましょう。</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>時間内に安全なマスが見つかりませんでした。丸印のマスが地雷の確率は%1です。</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>勘に頼る場面です。</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>この2択はどの数字でも決まりません。リスク%1の丸印のマスを今開きましょう。</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>丸印のマスと相方は数字で区別できません。リスク%1で今開きましょう。</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>最善を尽くせば丸印のマスの勝率は%1で、これを上回るマスはありません。</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>最善を尽くせば、丸印より勝率の高いマスはありません。</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>丸印のマスのほうが確定の手につながりやすく、%1対%2です。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>丸印のマスはリスク%1で、次の手の見込みが最も高いです。</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>丸印のマスはリスク%1で、これより安全なマスはありません。</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>ここが地雷であることは数字からわかりました。</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>フェアが救済するのは避けられない勘だけです。丸印のマスは安全と確定していました。</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>%1のリスクを取りましたが、丸印のマスは安全と確定していました。</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>安全なマスは見つからず、この地雷を動かす方法も見つかりませんでした。</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>勘に頼る場面でした。丸印のマスのほうが少し有利でした。</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>勘に頼る場面でしたが、勝率は%1で、丸印のマスなら%2でした。</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>運が悪かっただけです。このリスク%1はどの数字でも避けられませんでした。</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>勘に頼る場面でしたが、取ったリスクは%1で、丸印のマスなら%2でした。</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>運が悪かっただけです。勘に頼る場面で、リスク%1は妥当な選択でした。</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>救済された勘：%1回。</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>斜線つきの目の印は死にマスです。出る数字が1通りなので、手がかりになりません。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>丸印のマスのリスクは%1で、最も低い値です。</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>最小のリスクは%2ですが、丸印のマスは%1でも開く価値があります。</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>丸印のマスが%1なら、チェック印のマスはすべて安全です。</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>こちらのマスが%1なら、何も確定せず、また勘になります。</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>地雷はこうかもしれず…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…こうかもしれません。ほかの数字はどちらでも同じです。</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>最善の勘です。勝率は%1、リスクは%2です。</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>危険すぎます。地雷の確率は%2、勝率は%1です。もっと勝てるマスがあります。</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>そこは出る数字が1通りの死にマスです。リスク%2で何もわからず、勝率は%1だけです。</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>そのマスはリスク%2で、%3が出るとまた勘になります。勝率は%1だけです。</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>そのマスはリスク%2で、あとでまた勘になることも。勝率は%1だけです。</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>コーチが考えています…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>ヒント %1/%2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>残りの地雷</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>サウンドはオフです。</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>サウンドはオンです。</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>第%1章 第%2問</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>第%1章 おまけ問題</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>共有されたパズル</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n列</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>マスが自分自身に、または同じマスに2回接してしまいます。%1・%2以上にしてください。</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>このゲームには%1・%2以上が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>1辺は最大%nマスです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>%nマスになりますが、上限は%1マスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>地雷が多すぎます。初手に余地が必要なため、上限は%1個です。</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>地雷は1個以上必要です。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%nマスのうち%1%が地雷です。標準の難易度では10%～21%です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>カスタム盤面</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>行（管の1周）</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>行（帯の幅）</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>列（輪の1周）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規ゲーム</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>クラシック %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>地雷%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次の月</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>結果をコピー</translation>
    </message>
</context>
<context>
    <name>DailyModel</name>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a date</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>プレイ中（%1）</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>残り%n面</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今日は完了</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper デイリー %1 %2：%4回挑戦、未クリア。</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper デイリー %1 %2：%4回目の挑戦で、ヘルプあり%3でクリア。%5日連続。</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper デイリー %1 %2：%4回目の挑戦で、%3でクリア。%5日連続。</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>%1でクリア（ヘルプあり）</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>%1でクリア</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>連続記録なし</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>今日の盤面</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>全員が同じ盤面で、論理だけで解けます。</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>最難関の一手</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>この問題は身についたので、もう出題されません。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>%n日後にまた出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>ドリル完了。%2問中%1問を自力で解きました。</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>ドリル %1/%2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>タップで置くもの</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>閉じたマス</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>地雷を減らす</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>地雷：%1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>地雷を増やす</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>直前の変更を元に戻す</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>局面を解析</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>好きな盤面の数字を写すと、コーチが確率と次の一手を示します。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>局面を入力</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>前回の局面に戻る</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>何ゲームか遊ぶと、負ける理由、時間がかかる場面、上達の様子がここに表示されます。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規ゲーム</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>問題が発生しましたが、プレイは続けられます。詳細：%1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>問題が発生しましたが、プレイは続けられます。%1 に書き込めません。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>ありえない局面です：%1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>%1 でありえない局面です：%2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>非対応：0.97 より前の %1 のもので、読み込めません</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>共有コードやゲーム ID にしては長すぎます</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>テキストに%n個の異なる盤面があります。1つずつ指定してください</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>ゲーム ID のサイズに誤りがあります。30x16 のように「列x行」で指定します</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>リンクに共有コードもゲーム ID もありません。ファイルへのリンクなら、ダウンロードして開いてください</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>SW1- で始まる共有コードでも、Mines のゲーム ID でもありません</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>非対応：種類 %1 の EVF イベントは読み込めません</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 は %2 ではなく整数である必要があります</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 は %2 ではなく文字列である必要があります</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 は %2 ではなく true か false である必要があります</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 は %2 ではなくリストである必要があります</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 は %2 ではなくオブジェクトである必要があります</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>%1ではありません：JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON の入れ子が深すぎます</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>桁数の多すぎる数値があります</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 が大きすぎます：%2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>キー %1 がありません</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>バージョン %1 は新しい Sweeper のものです。読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>バージョン %1 は存在しません</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>%1行目で2つ目の JSON オブジェクトが始まっています。1ファイルに1つだけです</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>データ不足：JSON が途中で終わっています</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>%1行%2列の JSON が不正です：%3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>データ不足：盤面ファイルはサイズと地雷数の4バイトで始まります</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>データ不足か、盤面ファイルではありません：地雷%1個なら%3バイトではなく%2バイトです</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>盤面ファイルではありません：地雷%1個なら%3バイトではなく%2バイトです</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>.mbf ファイルは平面の盤面専用です。この盤面はコードで共有してください</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>.mbf ファイルは1辺%nマスまでですが、この盤面は %1x%2 です</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>この盤面にはまだ地雷がありません。先にマスを開いてください</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>ファイル名が空です</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>Simon Tatham&apos;s Mines のセーブデータではありません</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>Sweeper のゲーム記録、コード、次の種類のファイルのいずれでもありません：%1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>局面ではありません：1行目が 9x9x10 のような「列x行x地雷数」ではありません</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>1行目の指定は%n行だけです</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>マス (%1, %2) が 0-8、H、F、? ではなく %3 です</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>行%1は%nマスですが、1行目の指定は%2です</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>%n行ありますが、最初の行の指定は%1です</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>Sweeper のゲーム記録</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>Sweeper のゲーム記録ではありません：&quot;format&quot; が &quot;%1&quot; ではありません</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>%2マスに対して地雷が%1個記載されています</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>地雷%1は [行, 列] である必要があります</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>地雷%1：%2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>%1手目は [時間, 操作, 行, 列] である必要があります</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>不明な操作 %1：%2 のいずれかを使ってください</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>非対応：EVF バージョン %1 です。読めるのは %2 までです</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>非対応：%1 モードのゲームは再生できません</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>非対応または破損：リプレイは終了済みとされていますが、手順がその結果になりません</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>非対応：%1（%2）形式のリプレイは読み込めません</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>データ不足か、%1 のリプレイではありません：ファイルが途中で終わっています</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>破損しているか、%1 のリプレイではありません</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>リプレイが長すぎます：マウス位置は%n個までです</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>このリプレイの読み込みには ms-toollib パッケージが必要ですが、インストールされていません（Arm 版 Windows 用のビルドはありません）</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>リプレイが破損しているか長すぎます：%1秒以内に読み込めませんでした</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>リプレイの読み込み処理を実行できません：%1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id は %1 ではなく64文字以内の英数字である必要があります</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily は %1 ではなく 2026-01-31 のような日付である必要があります</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>共有コードに誤りがあるか、新しい Sweeper のものです：バージョンは %1 です</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>共有コードに誤りがあります：バージョン %1 は存在しません</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>共有コードの先頭付近に誤りがあります</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>共有コードに誤りがあります：長さが違います</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>共有コードに誤りがあります：チェックサムが一致しません</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>共有コードに誤りがあるか途切れています：%1 はコードに使われません</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>共有コードに誤りがあるか途切れています：文字が足りません</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>これは Mines の乱数シードで、まだ地雷がありません。Mines でマスを開いてから、Game → Specific で ID をコピーしてください</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>Mines のゲーム ID ではありません：形式は「列x行:x,y,」、m か u（省略可）、16進数の順です</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>このゲーム ID にはまだ地雷がありません。Mines でマスを開いてから、Game → Specific で ID をコピーしてください</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>ゲーム ID に誤りがあります：初手の位置に地雷があります</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>ゲーム ID に誤りがあるか途切れています：%1 は16進数の数字ではありません</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>ゲーム ID が長すぎます：%1x%2 には16進数%n桁が必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>ゲーム ID が短すぎます：%1x%2 には16進数%n桁が必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>これは Mines ではなく %1 のセーブデータです</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>セーブデータの%1行目が破損しているか途切れています</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>セーブデータが破損しているか途切れています：%1 がないか不正です</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>このセーブデータにはまだ地雷がありません。Mines でマスを開いてから保存してください</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません：%1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ファイルがありません</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>大きすぎます：上限は %1 MiB です</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>%1 のセーブデータに別のゲームの盤面が入っています</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>地雷数%1はありえません：この盤面に置けるのは0～%2個です</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>地雷：%1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>(%1, %2) の地雷が重複しています</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count は%1ですが、地雷は%n個記載されています</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>時間 %1 ms が %2 ms より前です</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>%1行ではなく%n行あります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>行%1が%2マスではなく%nマスです</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>行%1の %2 はマスを表しません</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>マスが開いているのに地雷が配置されていません</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>地雷数は負にできません：%1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>地雷が多すぎます：%1個では初手の余地がなく、最大%2個です</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>不明な曲面 %1：%2 のいずれかを使ってください</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>サイズ %1 は小さすぎます：マスが自分自身に、または同じマスに2回接します。%2行%3列以上にしてください</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>サイズ %1 は小さすぎます：%2 の盤面には%3行%4列以上が必要です</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>サイズ %1 は大きすぎます：1辺は最大%nマスです</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>サイズ %1 は大きすぎます：盤面は最大%nマスです</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>マス (%1, %2) は %3x%4 の盤面の外です</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>ちょうど%1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>%1～%2の一部のみ</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>地雷数%1に合う配置がありません：この局面で可能なのは%2です</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>合う配置がありません：ある %1 に接する閉じたマスが%n個です</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>合う配置がありません：ある %1 が近くの数字と矛盾しています</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 を %2 にはできません</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>中断したゲーム %1：%2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>練習結果 %1：%2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>プロフィールに書き込めません</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>行が長すぎます</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>ゲーム</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>大きすぎます：上限は%nゲームです</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>ゲーム%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>中断したゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>練習結果%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>ドリル%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>パズルやデイリーの挑戦%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>大きすぎます：上限は%1です</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>エクスポートした Sweeper のプロフィール</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>%1ではありません：&quot;format&quot; が &quot;%2&quot; ではありません</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>大きすぎます：展開すると %1 MiB を超えます</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>大きすぎます：1行は最大 %1 MiB です</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>データ不足：ファイルが途中で終わっています</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>ファイルが破損しています：展開できません</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>ベストタイムの値が%1個ではなく%n個です</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>ベストタイムが負の値です</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>ファイルが読み取り専用です</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>ゲームの勝敗がついていません</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>記録が破損しています</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>履歴が破損しています</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 には行数、列数、地雷数が必要です</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>プロフィールが破損しています</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>一時フォルダーがありません：%1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>フォルダーが読み取り専用か、ディスクがいっぱいです</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>地雷の数%1はありえません：閉じたマスは%n個です</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>同じゲームのコピーが多すぎます</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>そのファイルはプロフィール本体の保存先です</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>プロフィールを読み込めません</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>ここは勘を1回避けられません。どのマスを開きますか？</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>確定マスはありません。最善の勘はどれでしょう？</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>その手は確定です。ここで覚えたい定石：%1。</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>その手は確定です。</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>それも確定です。次は枠内のマスから探しましょう。</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>枠内に間違った旗があります。外しましょう。</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>枠内のマスから確定する手を探しましょう。</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>うまくいきませんでした：%1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>表示するゲーム：%1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>終了したゲーム</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>負け</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>このペースなら%1でクリア</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>1秒あたりに解いた 3BV</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>1クリックあたりの 3BV</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>1手あたりの 3BV</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>旗なしの最少クリック数</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>旗ありの最少数（推定）</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック数</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>無駄クリックを含む</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>通常 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1、%2。タイム %3、3BV %4、3BV/s %5、効率 %6。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未集計</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>リプレイを開きます</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>盤面、%n行%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>地雷が多すぎて、同じ条件の新しい盤面を作れません。</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>そのゲームは開けません：%1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>前のゲームは「中断したゲーム」にあります。</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>この盤面は勘が必要かもしれません。運なしの盤面を時間内に作れませんでした。</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>そのグレードの盤面が見つかりませんでした。これは通常の「運なし」です。</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>回路基板の上の平面</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>メビウスの帯</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>面も縁も1つの3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円筒</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>ねじれのない円筒</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>端のないトーラス</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>クラインの壺</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>表裏のないクラインの壺</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>グリッド制圧</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>ループ制圧</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>ゲームとリプレイ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>勘</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>輪になった盤面</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>数字は地雷の数</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>マスをタップかクリックで開きます。数字は、斜めも含めて接する地雷の数です。光っている3には3個あります。</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>初手は安全</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>最初のマスは地雷に接しません。空白のマスは周りを開き、数字に届くまで広がります。旗はそのまま残ります。</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>右クリックか長押しで旗、もう一度で「?」になります。「旗」がオンならタップで立ちます。旗のマスは開かず、「脅威」は地雷の数から旗の数を引いた値です。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>まとめて開く</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>旗がそろった数字を中クリックするか左右同時に押すと、残りが開きます。これが両クリックです。設定でタップだけでもできるようになります。</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>安全なマスを全部開けば勝ち</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>閉じたマスが地雷だけになった瞬間に勝ちです。旗は必要ありません。</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>地雷1個でゲーム終了</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>踏んだ地雷は赤地になり、ほかの地雷も光ります。間違った旗には×が付きます。</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>クリックは離した位置で効くので、別のマスへずらせます。ドラッグでは開きません。タップを取り消すには、リングが半分たまってから指を離します。</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>いつでも中断できる</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>1手ごとに保存され、タイムはプレイ中だけ進みます。「続きから」で再開でき、難易度の変更は次の新しいゲームから反映されます。</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>「ランダム」では、このように勘が必要なことがあります。「フェア」なら、そうした勘で負けることはありません。「運なし」は論理だけで解けます。</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>ヒントと確率</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>「ヒント」は注目する数字を光らせ、続けて手を説明します。「確率」は各マスが地雷の確率を示します。これらを使うとベストタイムの対象外です。</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>「鉛筆」はマスを開かずに考えを試せます。タップで安全と仮定し、もう一度で地雷と仮定します。数字はあと何個必要かを示します。</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>ピンチかホイールでズームし、ウィンドウより大きな盤面はドラッグで動かします。AI の顔をタップすると、同じ難易度の新しい盤面になります。</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>境目から始める</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>開いた場所の境目から考えます。数字と周りの閉じたマスが同じ数なら、すべて地雷です。光っている2に接する閉じたマスは2つだけです。</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>旗の数を引く</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>何も確定しないとき</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>怪しいマスには「?」を付けます。勘に頼るなら、地雷の確率が最も低い所を選びましょう。4の隣より1の隣が有利です。</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>盤面は、半回転ねじって輪にした帯です。マスは表から見ても裏から見ても同じマスです。</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>円筒はねじれのない輪です。縁は2つあり、各行は継ぎ目で同じ行につながります。</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>トーラスには継ぎ目が2つあり、端がないので、どのマスも8マスと接します。上下にもドラッグすると、穴の内側のマスに届きます。</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>メビウスの帯の、上端と下端の行もつないだ形です。自分自身を突き抜けますが、そこで交わるマスは隣同士ではありません。</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>継ぎ目は壁ではない</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>両端はオレンジの継ぎ目でつながり、そこで接するマスは隣同士です。光っている2は向こう側の地雷2個を数えています。ねじれがあると、上端の行は下端の行へ続きます。</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>全体図は輪の全体を示し、タップした場所へ移動できます。「次へ」は未完了のマスを探します。「表示」は盤面をこのような平らな展開図にします。</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>盤面に沿ってドラッグするとマスが回ってきて、盤面の外なら向きが変わります。ピンチかホイールでズームします。ごく小さなマスは、タップしても近づくだけです。</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>旗と「?」</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>押してからやめる</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>運に左右されない盤面</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>移動とズーム</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>数字から周りの旗の数を引きます。光っている1は地雷がもう見つかっているので、残りの隣接マスは安全です。</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>途中でやめても安心</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>面も縁も1つ</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>円筒</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>クラインの壺</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>1分で遊んで覚える</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>例を見る</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>コーチのヘルプを使うとベストタイムの対象外になります。使いますか？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>すべての盤面</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>すべての種類</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1以上</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n勝</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>%1～%2ゲーム目（%3まで）</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>あと%nゲーム遊ぶと、課題がわかります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>直近%n回の負けです。原因を選ぶと例を見られます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>まだ判断できません。あと%nゲーム遊びましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>プロフィールと%nゲームを %1 にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>%nゲームを %1 にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2、地雷%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>%1速くなりました。</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>%1遅くなりました。</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>勝率が%1から%2になりました。</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>以前は盤面の%1を開いていましたが、今は%2です。</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>このペースなら%1でクリア</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>無駄クリックを除いた効率：%1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>yyyy/M/d</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>フェア</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>運なし</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>甘口</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>辛口</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>激辛</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>既知の盤面</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>ヘルプあり</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>終了したゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>中断したゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>更新したゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>ベストタイム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>レッスン%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>パズル%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>ドリル%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>練習結果%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>デイリーの挑戦%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>局面%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>設定%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>%1 をインポートしました：%2。</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 に新しい内容はありません。</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>これで中断したゲームのうち%n件が終了しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1 は一部だけインポートされました：%2。残りはもう一度インポートしてください。</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>%1 からは何もインポートされませんでした：%2</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>%1 3BV/s</source>
        <translation>%1 3BV/s</translation>
    </message>
    <message>
        <source>%1 efficiency</source>
        <translation>効率 %1</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>3BV/s は%1位、効率は%2位</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>履歴が破損していました。読み込めたゲームを使用し、元のファイルは次の名前で残しています：%1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>履歴を読み込めません（%1）。プレイは続けられます。</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>履歴に追加できません（%1）。再試行を続けますので、そのままプレイできます。</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>開けるのはこのコンピューター上のファイルだけです。</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>「%1」を開けません：%2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>この盤面には安全な開始位置がないため、初手で地雷を踏むことがあります。</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Sweeper のプロフィール (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV を出力</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>ファイルを処理中：%1%。その間もプレイできます。</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>インポートは今のデータに追加されます。同じゲームが2つあれば先まで進んだほうを、進み方が違えば両方を残します。</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>スプレッドシート (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>新しいキーを押してください。%1 で今のままにします。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 はメニューの操作に必要です。別のキーを押してください。</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 は「%2」のキーです。もう一度押して割り当て直すか、別のキーを押してください。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>カーソルを左へ</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>カーソルを右へ</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>カーソルを上へ</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>カーソルを下へ</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>左へ5マス</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>右へ5マス</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>上へ5マス</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>下へ5マス</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>マスを開く</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>マスに印を付ける</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>隣接マスを読み上げる</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>寄る</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>後ろへ送る</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>先へ送る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左に回す</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右に回す</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>上に回す</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>下に回す</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規ゲーム</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>貼り付けてプレイ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>MobiusSweeper</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>数字の上では周りを開きます</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>旗、「?」、印なし</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>タップやクリックで旗を立てます</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>マスを開かずに考えを試します</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>鉛筆の印をすべて消します</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>一手を順に解説します</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>ヒントの前の手順を表示します</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>ヒントの定石を教えます</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>各マスが地雷の確率を表示します</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>プレイできる大きさまで寄ります</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>未完了のマスへ移動します</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D、展開図、または両方</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>友だちのコードやファイル</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>コマンドを選ぶとキーを変更できます。%1 で戻り、%2 で項目間を移動します。</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>固定のキー</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+クリックで数字の周りを開き、%2+クリックでマスに寄ります。局面では 0～8 でマスを設定し、Backspace で閉じます。</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>キーを初期設定に戻す</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>おなじみのルール。勘が必要なことも。</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>フェア</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>勘に頼るしかないときは地雷を踏みません。</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>運なし</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>論理だけでクリアできます。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>甘口</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>数字を1つずつ見れば解けます。</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>数字を2つ使う手もあります。</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>深い読みが必要な手もあります。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>グレード</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>辛口</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>激辛</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>盤面の種類</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>あと%1マス</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>ヒントに戻る</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>パズルへ</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>1つの数字</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>数字は、斜めも含めて接している地雷の数です。%1 に接する閉じたマスは1つだけ。旗を立てましょう。</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>数字と同じ数のマス</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>接している閉じたマスの数が数字と同じなら、すべて地雷です。%1 の周りの地雷に旗を立てましょう。</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>地雷がそろった数字</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>%1 から、この旗は正しいとわかります。%2 もその旗に接していて、ほかに地雷は要りません。%2 の隣の安全なマスを開きましょう。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1の定石</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>%1 の地雷は2マスのどちらかにあり、%2 はその両方に接しています。これで安全とわかるマスを開きましょう。</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>壁の穴</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>%1 の地雷がどこにあっても、%2 はそれを数えます。これで安全とわかるマスをすべて開きましょう。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2の定石</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>%1 と %2 の共有マスにある地雷は多くても1個ですが、%2 には2個必要です。1マスに旗を立て、別の1マスを開きましょう。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1の定石</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>1-2の定石を両側から使います。上の5マスそれぞれに旗を立てるか、開きましょう。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1の定石</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>1-2の定石が背中合わせに並んでいます。上の6マスそれぞれに旗を立てるか、開きましょう。</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>隠れた定石</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>%3 から旗は確定です。その地雷を %2 から引くと、知っている定石が残ります。安全なマスを開きましょう。</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>1つ対複数</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>%2 と %3 が許す地雷は1個ずつで、%1 には3個必要です。残る1個に旗を立て、これで安全とわかるマスをすべて開きましょう。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>残り地雷数</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>右のマスに接する数字はありませんが、「脅威」で地雷の数がわかります。安全なマスを開きましょう。</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>2つの数字に地雷1個</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>%1 と %2 の地雷は別々かもしれず、1個を共有しているかもしれません。「脅威」の数で判断してクリアしましょう。</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>仮定して確かめる</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>ほかに手がないときは、丸印のマスを地雷と仮定して数字をたどります。どれかが矛盾すれば、そのマスは安全です。開きましょう。</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>2択</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>印の2マスの一方に接する数字は、必ずもう一方にも接します。待っても決まらないので、今どちらかを選びましょう。</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>死にマス</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>リスクが最小のマスは3つですが、2つは出る数字がもうわかる死にマスです。新しい手がかりになるマスを選びましょう。</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>次につながる勘</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>ここで最も安全なマスを開くと、たいていまた勘になります。少しリスクを取り、必ず確定の手につながるマスを選びましょう。</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>継ぎ目をまたぐ</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>オレンジの継ぎ目は壁ではありません。%1 は向こう側のマスも数えます。その地雷に旗を立てましょう。</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>継ぎ目の向こうの旗</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>%1 から旗は確定で、%2 も継ぎ目ごしにそれを数えます。これで安全とわかるマスをすべて開きましょう。</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>ねじれをまたぐ1-1</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>最上行は最下行に続きますが、帯の縁はやはり端です。%1 と %2 は継ぎ目の向こうも数えます。安全なマスを開きましょう。</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>継ぎ目をまたぐ1-2-1</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>%1 と %2 の間に継ぎ目がありますが、%3 と合わせればやはり1-2-1の定石です。並んだ5マスそれぞれに旗を立てるか、開きましょう。</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>円筒を1周</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>円筒にはねじれがなく、各行は継ぎ目で自分自身につながります。%1 で地雷が確定し、%2 も反対側からそれを数えます。旗を立てて、残りを開きましょう。</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>トーラスに角はない</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>ここで2本の継ぎ目が交わり、盤面の四隅が集まります。それでも %1 は8マスに接しています。その地雷に旗を立てましょう。</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>クラインの壺の1-2-2-1</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>壺にも端がなく、定石は両方の継ぎ目をまたぎます。%1 %2 %3 %4 の上の6マスそれぞれに旗を立てるか、開きましょう。</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>確率は推定値</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1、地雷%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>ベストタイム %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>このコンピューターでは 3D を使えないため、展開図で表示します。</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>なぜ負ける？</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>リプレイを開きます</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>中断したゲーム</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>中断中</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規ゲーム</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成績</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n問クリア</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>第1章から始める</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>ドリルが%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>レッスンとパズル</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>ベストタイムなし
クリアすると記録</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>新記録：%1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1、継ぎ目の向こう</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>光っている数字：%1。</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>色付きのマス：%1。</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>地雷：%1。</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>安全：%1。</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>丸印：%1。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>あと%1個必要</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>地雷と仮定</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>安全と仮定</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>地雷の確率%1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>閉じたマス</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>はてなマーク</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>爆発した地雷</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>旗を立てた地雷</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>処理済みの地雷</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>何も開きませんでした。</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>勘に頼るしかなかったので、地雷が移動しました。</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>盤面をクリアしました。</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>%1でクリアしました。</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>失敗です。%1。</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%nマス開きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1。脅威%2。</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>この章を始める</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>パズルを作成中…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>レッスンを飛ばす</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>プロフィールの一部が破損していました。残りを使用し、元のファイルは次の名前で残しています：%1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>このプロフィールは新しい Sweeper のものです。使うには Sweeper を更新してください。それまでプレイはできますが、保存されません。</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>プロフィールを読み込めません（%1）。プレイはできますが、保存されません。</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>保存できません（%1）。再試行を続けますので、そのままプレイできます。</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1：減らす</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1：増やす</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>友だちのコード</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Sweeper のコード、または Simon Tatham&apos;s Mines のゲーム ID</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>貼り付けてプレイ</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>このコードの盤面</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>盤面で遊ぶ</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>局面を解析する</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>ファイルをウィンドウにドロップしても開けます。プレイ中のゲームはそのまま残ります。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>マインスイーパーのファイル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>輪の全体図</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>安全なマスはあと%n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% 完了</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>やり直しを取り消す</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>鉛筆：1回押すと安全、もう1回で地雷と仮定します。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>残り%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>その他のマス：%1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 に書き込めません：%2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>パーフェクト</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第%1問</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>すべてのパズルを解きました。各章で同じ種類のパズルをさらに作れます。</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>「%1」のパズルをすべて解きました。</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>ミスなし、ヘルプなし。</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>ミスもヘルプもなしで解くとパーフェクトです。</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>安全なマスをすべて開きましょう。数字から確定する手だけが有効です。</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>全章クリア！</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>章をクリア！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>確定マスはありません。最も勝率の高いマスを選びましょう。</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>パズル %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>おまけ問題</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>共有パズル</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>パズルを最初からやり直します。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>もう1問</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>次の章</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>ミス%n回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>コーチが考えています…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>特に目立つ手はありません。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>中止して、判定済みの分を表示</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最難関</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>最難関の一手</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>次の一手を探す、またはドリルに追加する</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1/%2手</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>不運</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>最善でない勘</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>不要な勘</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>数字でわかる地雷</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>定石「%2」が出た%n回のうち%1回を見逃しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>直近%n回の負けのうち%1回は、勘に頼る場面でもっと良い選択がありました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>直近%n回の負けのうち%1回は、安全なマスがあるのに勘で開きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>直近%n回の負けのうち%1回は、数字からわかる地雷を開きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>直近%n回の負けのうち%1回は、旗の間違いが原因です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>1つの数字を複数の数字と比べれば、直近%n回の負けのうち%1回は防げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>残りの地雷を数えれば、直近%n回の負けのうち%1回は防げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>頭の中で地雷を仮定すれば、直近%n回の負けのうち%1回は防げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>定石「%2」に気づけば、直近%n回の負けのうち%1回は防げました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>前回の負けは不運でした。勘に頼る場面でした。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>直近%n回の負けはすべて不運でした。勘に頼る場面でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>直近%n回の負けのうち%1回は不運でした。勘に頼る場面でした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>ヘルプありのゲームは保存されますが、判定されません。</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>ゲームを調べています…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>いちばん時間がかかるのは「%1」です。簡単な手は%3ですが、これには%2かかります。</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>直近%nゲームに目立った弱点はありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>%nゲーム中%1ゲームを検討済み</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>見直す負けはありません。</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>減少中</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>増加中</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>ゲームに定石が現れると、ここに表示されます。</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>各定石の前に、ふだん考えている時間です。</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>各定石の前に、ふだん考えている時間です。簡単な手は%1です。</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>出現%1回</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>見落とし%1回</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>速くなっています</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>遅くなっています</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>システム崩壊</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>盤面を見る</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>コーチが考えています…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>もう一度プレイしますか？</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>ベストタイム更新！</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>記録対象外。ベストは%1です。</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>ベストタイムと同じです。</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>ベストタイムを%1秒更新！</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>ベストの%2より%1秒遅れです。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>一部のみの検討です。%n手は時間内に判定できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>ただの不運による負けです。</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>より安全なマスを逃して勘で負け。</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>確定マスがあるのに勘で負け。</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>数字でわかる地雷を踏んで負けました。</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>間違った旗で負けました。</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>複雑すぎて判定できない局面で負けました。</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>初手で負けました。</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>このゲームは終わっていません。</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>危険な手が%n手あってのクリアです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>論理だけでクリアしました。</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>勘をすべて切り抜ける確率：1%未満。</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>勘をすべて切り抜ける確率：%1。</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>避けられない2択</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>良い勘</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>いまひとつの勘</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>地雷の確率%1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>勝率%1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最善%1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>不運</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>より安全な手あり</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不要な勘</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>確定していた地雷</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>長考 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>数字1つ</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>数字2つ</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>深い読み</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>勘</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>避けられない勘</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>根拠のない旗</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>救済</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>ドリルに追加しました。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>この局面に探すべき手はありません。</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加済み</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>ドリルへ</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>ドリルに追加済みです</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>ドリルに追加</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>最難関の一手</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>継ぎ目をまたぐ</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>ぐるりと1周</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>About</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>タップとクリック</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>タップで印、長押しで開く</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>オフならタップで開き、長押しで印。</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>長押しの時間</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>マウスの長押しで印を付ける</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>オフなら、長く押してもマスが開きます。</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>数字のタップで周りを開く</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>旗がそろうと有効。両クリックと同じです。</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>数字への印で周りに旗を立てる</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>接している閉じたマスの数が数字と同じときに使えます。</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>「?」マーク</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>オフにすると、プレイ中のゲームの「?」も消えます。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>隣接マスを光らせる</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>指しているマスに接するマスを示します。</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>完了した数字を暗くする</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>周りの閉じたマスがすべて旗で、数も合えば完了です。</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>ライブカウンター</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>盤面の上にタイム、3BV/s、クリック数を表示します。</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>ちらつき、雨、波、回転、カメラ移動をなくします。</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid を縦向きにする</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>縦長のウィンドウで、マスが大きくなる場合のみ。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>マスの大きさ</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>その言語には Noto Sans CJK などのフォントが必要です。インストールして再起動してください。</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>英語以外はモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>データ</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>友だちに届く盤面</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>コードで送る</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>この局面には地雷の位置がないため、コードやリプレイはありません。</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>先にマスを開いてください。地雷が配置されると盤面を共有できます。</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>コードをメッセージに貼り付けます。友だちは Sweeper の「開く」から、同じ開始位置でこの盤面を遊べます。</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>コードやファイルから地雷の位置がわかるため、このゲームはベストタイムの対象外になります。</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>またはファイルで</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>パズルを保存</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>ここまでの全手順。リプレイで見られます</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>盤面を保存</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>地雷の位置のみ。他のマインスイーパー用</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>局面を保存</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>今見えているものだけ。解析用</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>%1で並べ替え</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>大きい順</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>小さい順</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>同じ条件で比べるには、盤面と種類を1つずつ選んでください。</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>成績は安定しています。</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>直近%nゲームの数値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2戦%1勝</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>対象のゲーム</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>既知の盤面とは、デイリー、共有、シード指定の盤面です。ヘルプありのゲームは、選んだときだけ集計します。</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>どこで時間がかかる？</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>カスタム、デイリー、共有の盤面と、ヘルプありのゲームはベストタイムの対象外です。</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>まだクリアがありません。速い順に10件がここに並びます。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>残り地雷数</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>角の1-3-1</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>角の2-2-2</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>丸印のマスが地雷だと仮定します。</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>丸印のマスが安全だと仮定します。</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>これは矛盾なので、丸印のマスは地雷です。</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>これは矛盾なので、丸印のマスは安全です。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>%1 には地雷があと%n個必要で、残りのマスもちょうどその数です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>%1 は地雷がそろっているので、残りのマスは安全です。</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>%1 の周りに地雷はないので、接するマスは安全です。</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>%2 には地雷があと%n個必要ですが、%1 により共有マスには%3個までです。残りは共有マスの外にあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>%2 により、共有マスには地雷が%n個入ります。%1 はそれで足りるので、その残りのマスは安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 には地雷があと%n個必要で、共有マスに最低 %3 個入ります。よって残りのマスは安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 により、共有マスの地雷は%n個までです：%3。よって %2 の残りのマスは地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 には地雷があと%n個必要で、共有マスには最大 %3 個です。よって残りのマスは地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 には地雷があと%n個必要なので、共有マスには上限まで入ります：%3。%2 の残りのマスは安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>残りの地雷は%n個です。光っている数字で %1 個使うので、ほかのマスはすべて安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>残りの地雷は%n個です。光っている数字では %1 個だけなので、ほかのマスはすべて地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>すると %1 の地雷は%n個までなのに、共有マスに最低 %2 個入ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>すると %1 には地雷があと%n個必要なのに、最大 %2 個しか入りません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>残りの地雷は%n個です。ところが光っている数字には %1 個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>残りの地雷は%n個です。ところが残りのマス全部でも最大 %1 個しか入りません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>%1 には地雷があと%n個必要で、そのマスはすべて %2 との共有マスです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>%1 には地雷があと%n個必要なので、%2 との共有マスには最大%3個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>%1 には地雷があと%n個必要で、ほかには%4個しか入らないので、%2 との共有マスに最低%3個入ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>地雷は残っていないので、ほかのマスはすべて安全です。</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>残りの地雷は%n個で、マスもちょうどその数です。</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>すると %1 の周りの地雷が多すぎます。</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>すると %1 には地雷があと%n個必要なのに、マスが足りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>しかし、それには残りより多くの地雷が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>「脅威」は%1ですが、これは旗から数えた値です。ここで確定した地雷を除くと、残りは%n個です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>盤面全体の縮小図</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>脅威</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>地雷数から旗の数を引いた値</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>今日のドリル</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>数分でできる短い問題</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今日は完了</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>局面を解析</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>どんな盤面にも確率とヒントを</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%1問中%n問クリア、%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>パーフェクト%n問</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>盤面をどこまで開いたか。勝ち負け両方を含みます。</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>毎秒の 3BV。勝ち負け両方を含みます。3BV はクリアに必要な最少クリック数です。</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>実際のクリック数に対する、必要だったクリック数の割合です。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>クリアしたゲームの割合です。</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>達成率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>クリアしたときの標準的なタイムです。</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>上達している？</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>最長：%1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>傾向を見るにはゲーム数が足りません。</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>グラフに表示する内容</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>すべて集計</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>マスを開く</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>いくつかのマスに地雷が隠れています。それ以外をすべて開けばクリアです。丸印のマスをクリックかタップしましょう。</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>地雷に旗を立てる</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>数字は周りの地雷の数です。光っている1に接する閉じたマスは1つだけなので、そこが地雷です。丸印のマスを右クリックか長押ししましょう。</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>安全なマスを探す</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>上の「脅威」は、まだ旗のない地雷の数です。光っている1は旗に接しているので、地雷は見つかっています。もう1つの隣のマスは安全です。開きましょう。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>安全なマスはあと1つ。新しく出た1が手がかりです。開けばクリアです。</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>輪を1周</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>盤面の両端はオレンジの継ぎ目でつながり、光っている行は始点に戻ります。枠のあるマスは継ぎ目ごしに隣り合っています。</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>盤面の両端はねじれてつながり、光っている行は反対側の行に続きます。枠のあるマスはオレンジの継ぎ目ごしに隣り合っています。</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>管を1周</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>上下も2本目の継ぎ目でつながり、光っている列は輪になります。端はなく、どのマスも8マスに接しています。</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>盤面を動かす</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>盤面を横にドラッグして、次のマスを回してきましょう。</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>近くに寄る</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>ホイールか2本指で拡大するか、下の「寄る」を押しましょう。</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>継ぎ目を越える</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>数字は継ぎ目をまたいで数えます。光っている1の地雷は旗の下なので、継ぎ目の向こうの丸印のマスを開きましょう。</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>安全なマスをすべて開きました。これでもう遊べます。コツを学ぶなら、パズルの第1章をどうぞ。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>先に「次へ」を押してください。</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>先に盤面を動かしてください。</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>そのマスではありません。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>開くと爆発します。旗を立てましょう。</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>先に上の「旗」をオフにしてください。</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>このマスは安全です。開きましょう。</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>第1章</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>ゲーム開始</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>%n件のゲームを破棄しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>ゲームを復元できませんでした：%1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>このゲームは開けません</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>共有された盤面</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% 完了</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>中断したゲーム</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>すべて破棄</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>古いゲームを表示</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>ゲームは終えるか破棄するまでここに残ります。</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>中断したゲームはありません。</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>標準的なクリア</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>棒はタイムごとのクリア回数です。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>ベスト：%1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>必要クリック数</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>タイムの分布</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>クリアするとグラフが始まります。</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>無駄クリックの記録がないクリアもあります。無駄クリックを除くと、その効率は%1です。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 と %2</translation>
    </message>
</context>
</TS>
