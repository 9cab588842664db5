<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>O grze Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Wersja %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper korzysta z pracy innych, na poniższych licencjach i bez żadnej gwarancji. Ich noty są podane w oryginale, po angielsku.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Bez flag</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Otwiera powtórkę</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mina</numerusform>
            <numerusform>%1, %n miny</numerusform>
            <numerusform>%1, %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Wyślij</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Układanie min…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Poza rankingiem</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Tej planszy nie dało się ukończyć bez zgadywania.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Wystarczała jedna liczba naraz.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>W %n miejscu trzeba było zestawić dwie liczby.</numerusform>
            <numerusform>W %n miejscach trzeba było zestawić dwie liczby.</numerusform>
            <numerusform>W %n miejscach trzeba było zestawić dwie liczby.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>W %n miejscu nie wystarczały nawet dwie liczby.</numerusform>
            <numerusform>W %n miejscach nie wystarczały nawet dwie liczby.</numerusform>
            <numerusform>W %n miejscach nie wystarczały nawet dwie liczby.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Rozdział %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n bezbłędnie</numerusform>
            <numerusform>%n bezbłędnie</numerusform>
            <numerusform>%n bezbłędnie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>Rozwiązano %n z %1, %2</numerusform>
            <numerusform>Rozwiązano %n z %1, %2</numerusform>
            <numerusform>Rozwiązano %n z %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Rozdział %1</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Tworzenie zagadki…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Wróć do dodatkowej zagadki</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Nowa zagadka tego typu</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Zacznij rozdział</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Zagadka %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązano</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>Jedna liczba naraz</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Znajdź liczbę, która nie zostawia wyboru.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Schemat 1-1</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>Dwie liczby dzielą minę, więc następne pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>Schematy 1-2</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Liczba potrzebuje więcej min, niż pozwala sąsiednia.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Ukryte schematy</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Odejmuj znane miny, zaglądaj we wnęki i rogi.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupy</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Zestaw jedną liczbę z kilkoma innymi.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Gdy liczby milczą, policz pozostałe miny.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Załóż i sprawdź</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Sprawdzaj pole w myślach, aż wyjdzie sprzeczność.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>Szew wstęgi</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>Szew to nie ściana: schematy biegną przez niego.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Walec, torus i butelka</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Więcej szwów, mniej krawędzi do oparcia.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Mistrzostwo</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Wszystko, co umiesz, na każdym kształcie.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Najlepszy strzał</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Żadne pole nie jest pewne. Wybierz to, które najczęściej wygrywa.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Akord: liczba z kompletem flag odkrywa pozostałych sąsiadów. Robić to dotknięciem?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Akord: %1+klik lub środkowy przycisk na liczbie z kompletem flag odkrywa resztę. Zwykłym kliknięciem też?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Teraz naciśnij liczbę jeszcze raz. Można to wyłączyć w ustawieniach.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 s · %2 3BV/s · Kliknięcia: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Błędna flaga doprowadziła do odkrycia miny.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>To była pewna mina.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>To był strzał, a istniał pewny ruch.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>W tej pozycji nie ma już ruchów.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Wyróżnione liczby przeczą sobie. Zmień jedną.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>Wyróżniona liczba %1 ma wokół za mało zakrytych pól.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>Liczba min %1 nie pasuje do tej pozycji. Pasuje: %2.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>To pole to mina.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>To pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Nic nie dowodzi tego ruchu.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Brak dowodu: miny mogą leżeć tak, z jedną na polu w kółku.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Brak dowodu: miny mogą leżeć tak, bez miny na polu w kółku.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>Ryzyko pola w kółku to %1. To rozsądny wybór.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>Ryzyko pola w kółku to %1. Inne pole wygrywa częściej.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Flaga w kółku jest więc błędna. Usuń ją.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Jedna z twoich flag jest błędna. Szukaj przy podświetlonych liczbach.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>Nie ma już prostych kroków. Sprawdź w myślach pole przy podświetlonych liczbach i poszukaj sprzeczności.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Spójrz, ile zostało min.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Spójrz na podświetloną liczbę.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Zestaw ze sobą podświetlone liczby.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>Pokazane miny są pewne: każda leży przy liczbie, która nie ma na nią innego miejsca.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>Flagi w kółkach nie są pewne, więc liczą się jako zakryte pola.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Wśród zabarwionych pól jest pewny ruch, ale trener nie widzi do niego krótkiej drogi.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>Pole w kółku to mina w każdym układzie zgodnym z liczbami.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>Pole w kółku jest bezpieczne w każdym układzie zgodnym z liczbami.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Nic jeszcze nie odkryto. Pole w kółku to dobry początek.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne, więc uczciwa plansza wybaczy strzał. Odkryj pole w kółku.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>Nie udało się na czas znaleźć bezpiecznego pola. Ryzyko pola w kółku to %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>Musisz zgadywać.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Żadna liczba nie rozstrzygnie tego 50/50, więc odkryj pole w kółku teraz. Ryzyko: %1.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Żadna liczba nie odróżni pola w kółku od bliźniaczego, więc strzelaj teraz. Ryzyko: %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>Przy najlepszej grze pole w kółku daje %1 wygranych i żadne nie da więcej.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>Przy najlepszej grze żadne pole nie wygrywa częściej niż to w kółku.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>Pole w kółku częściej prowadzi do pewnego ruchu: %1 wobec %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>Pole w kółku ma ryzyko %1 i daje najlepsze szanse w kolejnym ruchu.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Nie ma pola bezpieczniejszego niż to w kółku. Ryzyko: %1.</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>Liczby wskazywały, że tu jest mina.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>Uczciwa plansza wybacza tylko wymuszone strzały, a pole w kółku było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>Twój ruch miał ryzyko %1, a pole w kółku było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>Nie znaleziono bezpiecznego pola, ale też sposobu na przeniesienie tej miny.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Trzeba było zgadywać. Pole w kółku było nieco lepsze.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Trzeba było zgadywać, ale twój strzał dawał %1 szans na wygraną, a pole w kółku %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Zwykły pech: żadna liczba nie usunęłaby tego ryzyka (%1).</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Trzeba było zgadywać, ale twój ruch miał ryzyko %1, a pole w kółku %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Zwykły pech: trzeba było zgadywać, a ryzyko %1 było rozsądnym wyborem.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Wybaczone wymuszone strzały: %1.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Pole z przekreślonym okiem jest martwe: może pokazać tylko jedną liczbę, więc nic ci ona nie powie.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>Ryzyko pola w kółku to %1. Niższego nie ma.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>Pole w kółku jest warte ryzyka %1, choć najniższe to %2.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Jeśli pole w kółku pokaże %1, pola z ptaszkiem są bezpieczne.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Jeśli to drugie pole pokaże %1, nic nie jest pewne i znów zgadujesz.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>Miny mogą leżeć tak…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…albo tak, a wszystkie inne liczby byłyby takie same.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>Najlepszy strzał: daje %1 wygranych przy ryzyku %2.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Zbyt ryzykowne: to pole ma %2 szans na minę i daje %1 wygranych. Inne daje więcej.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>To pole jest martwe: może pokazać tylko jedną liczbę. Ryzykujesz %2 na darmo, a wygranych tylko %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>Ryzyko tego pola to %2, a jeśli pokaże %3, znów zgadujesz. Daje tylko %1 wygranych.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>Ryzyko tego pola to %2, a potem grozi kolejny strzał. Daje tylko %1 wygranych.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Trener myśli…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>Porada, krok %1 z %2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>Do znalezienia</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcja: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Dźwięk wyłączony.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Dźwięk włączony.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Rozdział %1, zagadka %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Rozdział %1, dodatkowa zagadka</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>Zaczęta</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Otrzymana zagadka</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n wiersza</numerusform>
            <numerusform>%n wierszy</numerusform>
            <numerusform>%n wierszy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n kolumny</numerusform>
            <numerusform>%n kolumn</numerusform>
            <numerusform>%n kolumn</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Pole stykałoby się ze sobą lub dwa razy z tym samym sąsiadem. Użyj co najmniej %1 i %2.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Ta gra wymaga co najmniej %1 i %2.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Bok może mieć najwyżej %n pole.</numerusform>
            <numerusform>Bok może mieć najwyżej %n pola.</numerusform>
            <numerusform>Bok może mieć najwyżej %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>To %n pole, a limit wynosi %1.</numerusform>
            <numerusform>To %n pola, a limit wynosi %1.</numerusform>
            <numerusform>To %n pól, a limit wynosi %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Za dużo min: pierwszy ruch potrzebuje miejsca, więc limit wynosi %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>Plansza musi mieć co najmniej jedną minę.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n pole, z czego %1% to miny. Standardowe poziomy mają od 10% do 21%.</numerusform>
            <numerusform>%n pola, z czego %1% to miny. Standardowe poziomy mają od 10% do 21%.</numerusform>
            <numerusform>%n pól, z czego %1% to miny. Standardowe poziomy mają od 10% do 21%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Własna plansza</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Wiersze, wokół rury</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Wiersze, w poprzek wstęgi</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Kolumny, wzdłuż pętli</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Klasyczna %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mina</numerusform>
            <numerusform>%n miny</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>Wcześniej</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Kopiuj wynik</translation>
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
        <translation>Zagraj znów</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>W toku, czas %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>Czeka %n plansza</numerusform>
            <numerusform>Czekają %n plansze</numerusform>
            <numerusform>Czeka %n plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Na dziś koniec</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper, plansza dnia, %1, %2: jeszcze nieukończona, po próbie %4.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper, plansza dnia, %1, %2: ukończona z pomocą w %3, w próbie %4. Seria: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper, plansza dnia, %1, %2: ukończona w %3, w próbie %4. Seria: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Jeszcze niezaczęta</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Jeszcze nieukończona</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Ukończona z pomocą w %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Ukończona w %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dzień z rzędu</numerusform>
            <numerusform>%n dni z rzędu</numerusform>
            <numerusform>%n dni z rzędu</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Jeszcze bez serii</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Plansze na dziś</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Takie same dla wszystkich. Wystarczy sama logika.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Najtrudniejszy krok</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>To już umiesz, więc nie wróci.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Wróci za %n dzień.</numerusform>
            <numerusform>Wróci za %n dni.</numerusform>
            <numerusform>Wróci za %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Koniec ćwiczeń. Rozwiązane bez pomocy: %1 z %2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ćwiczenia</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Ćwiczenie %1 z %2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązano!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>Co wstawia dotknięcie</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Zakryte pole</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>Mniej min</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Miny: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>Więcej min</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Cofnij ostatnią zmianę</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Analizuj pozycję</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Przepisz liczby z dowolnej planszy. Trener pokaże ryzyko i następny ruch.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Wprowadź pozycję</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>Wróć do ostatniej pozycji</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Rozegraj kilka gier, a zobaczysz tu, dlaczego przegrywasz, co cię spowalnia i jakie robisz postępy.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Coś poszło nie tak, ale możesz grać dalej. Szczegóły są w %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Coś poszło nie tak, ale możesz grać dalej. Nie można zapisać %1.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>niemożliwa pozycja: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>niemożliwa pozycja w %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>nieobsługiwane: plik pochodzi z %1 w wersji sprzed 0.97, której nie można odczytać</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>tekst jest za długi na kod planszy lub ID gry</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>tekst zawiera %n planszę: podawaj po jednej</numerusform>
            <numerusform>tekst zawiera %n różne plansze: podawaj po jednej</numerusform>
            <numerusform>tekst zawiera %n różnych plansz: podawaj po jednej</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>ID gry ma literówkę w rozmiarze, który musi mieć postać KOLUMNYxWIERSZE, np. 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>link nie zawiera kodu planszy ani ID gry: jeśli prowadzi do pliku, pobierz go i otwórz</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>to nie kod planszy, który zaczyna się od SW1-, ani ID gry Mines</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>nieobsługiwane: zdarzeń EVF typu %1 nie można odczytać</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 musi być liczbą całkowitą, a nie %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 musi być tekstem, a nie %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 musi mieć wartość true lub false, a nie %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 musi być listą, a nie %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 musi być obiektem, a nie %2</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>to nie %1: to nie jest obiekt JSON</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON jest zbyt głęboko zagnieżdżony</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>liczba ma za dużo cyfr</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>wartość %1 jest za duża: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>brakuje klucza %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>wersja %1 pochodzi z nowszego Sweepera; ten czyta najwyżej wersję %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>nie ma wersji %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>w wierszu %1 zaczyna się drugi obiekt JSON: plik mieści tylko jeden</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>plik ucięty: JSON jest niekompletny</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>błędny JSON w wierszu %1, kolumnie %2: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>plik ucięty: plik planszy zaczyna się od 4 bajtów z rozmiarem i liczbą min</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>plik ucięty lub to nie plik planszy: min jest %1, więc bajtów powinno być %2, a nie %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>to nie plik planszy: min jest %1, więc bajtów powinno być %2, a nie %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>plik .mbf mieści tylko płaskie plansze: tę wyślij jako kod</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>plik .mbf mieści najwyżej %n pole na bok, a ta plansza ma %1x%2</numerusform>
            <numerusform>plik .mbf mieści najwyżej %n pola na bok, a ta plansza ma %1x%2</numerusform>
            <numerusform>plik .mbf mieści najwyżej %n pól na bok, a ta plansza ma %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>ta plansza nie ma jeszcze min: najpierw odkryj pole</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>nazwa pliku jest pusta</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>to nie zapis gry Mines Simona Tathama</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>to nie zapis gry Sweepera, kod ani plik jednego z typów: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>to nie pozycja: pierwszy wiersz nie ma postaci KOLUMNYxWIERSZExMINY, np. 9x9x10</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>pierwszy wiersz zapowiada tylko %n wiersz</numerusform>
            <numerusform>pierwszy wiersz zapowiada tylko %n wiersze</numerusform>
            <numerusform>pierwszy wiersz zapowiada tylko %n wierszy</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>pole (%1, %2) to %3, a nie 0-8, H, F lub ?</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>wiersz %1 ma %n pole, a pierwszy wiersz podaje %2</numerusform>
            <numerusform>wiersz %1 ma %n pola, a pierwszy wiersz podaje %2</numerusform>
            <numerusform>wiersz %1 ma %n pól, a pierwszy wiersz podaje %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>wiersz %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>jest %n wiersz, ale pierwsza linia podaje %1</numerusform>
            <numerusform>są %n wiersze, ale pierwsza linia podaje %1</numerusform>
            <numerusform>jest %n wierszy, ale pierwsza linia podaje %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>zapis gry Sweepera</translation>
    </message>
    <message>
        <source>time</source>
        <translation>czas</translation>
    </message>
    <message>
        <source>action</source>
        <translation>akcja</translation>
    </message>
    <message>
        <source>row</source>
        <translation>wiersz</translation>
    </message>
    <message>
        <source>column</source>
        <translation>kolumna</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>to nie zapis gry Sweepera: &quot;format&quot; to nie &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>podano min: %1, a pól jest %2</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>mina %1 musi mieć postać [wiersz, kolumna]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>mina %1: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>ruch %1 musi mieć postać [czas, akcja, wiersz, kolumna]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>nieznana akcja %1: dozwolone są %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>ruch %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>nieobsługiwane: to EVF w wersji %1, a odczytać można najwyżej %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>nieobsługiwane: gier w trybie %1 nie można odtworzyć</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>nieobsługiwane lub uszkodzone: według powtórki gra się zakończyła, ale jej ruchy do tego nie prowadzą</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>nieobsługiwane: powtórek typu %1 (%2) nie można odczytać</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>plik ucięty lub to nie powtórka z %1: kończy się za wcześnie</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>plik uszkodzony lub to nie powtórka z %1</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>powtórka jest za długa: limit to %n pozycja myszy</numerusform>
            <numerusform>powtórka jest za długa: limit to %n pozycje myszy</numerusform>
            <numerusform>powtórka jest za długa: limit to %n pozycji myszy</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>ta powtórka wymaga pakietu ms-toollib, którego nie zainstalowano (nie ma go dla Windows na Arm)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>powtórka jest uszkodzona lub za długa: nie odczytano jej w %1 s</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>nie można uruchomić czytnika powtórek: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id musi mieć najwyżej 64 litery i cyfry, a nie %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily musi być datą, np. 2026-01-31, a nie %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>kod planszy ma literówkę lub pochodzi z nowszego Sweepera: jego wersja to %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>kod planszy ma literówkę: nie ma wersji %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>kod planszy ma literówkę blisko początku</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>kod planszy ma literówkę: jego długość jest błędna</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>kod planszy ma literówkę: suma kontrolna się nie zgadza</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>kod planszy ma literówkę lub jest ucięty: żaden kod nie zawiera %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>kod planszy ma literówkę lub jest ucięty: brakuje znaków</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>to losowe ziarno z Mines, jeszcze bez min: odkryj pole w Mines i skopiuj ID z menu Game, Specific</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>to nie ID gry Mines: postać to KOLUMNYxWIERSZE:x,y, potem m, u lub nic, potem cyfry szesnastkowe</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>to ID gry nie ma jeszcze min: odkryj pole w Mines i skopiuj ID z menu Game, Specific</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>ID gry ma literówkę: stawia miny w miejscu własnego pierwszego ruchu</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>ID gry ma literówkę lub jest ucięte: %1 to nie cyfra szesnastkowa</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>ID gry jest za długie: %1x%2 wymaga %n cyfry szesnastkowej</numerusform>
            <numerusform>ID gry jest za długie: %1x%2 wymaga %n cyfr szesnastkowych</numerusform>
            <numerusform>ID gry jest za długie: %1x%2 wymaga %n cyfr szesnastkowych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>ID gry jest za krótkie: %1x%2 wymaga %n cyfry szesnastkowej</numerusform>
            <numerusform>ID gry jest za krótkie: %1x%2 wymaga %n cyfr szesnastkowych</numerusform>
            <numerusform>ID gry jest za krótkie: %1x%2 wymaga %n cyfr szesnastkowych</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>to zapis łamigłówki %1, a nie Mines</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>wiersz %1 zapisu gry jest uszkodzony lub ucięty</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>zapis gry jest uszkodzony lub ucięty: brak lub błąd w %1</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>ten zapis gry nie ma jeszcze min: odkryj pole w Mines i zapisz</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nie można odczytać: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>nie ma takiego pliku</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>plik za duży: limit to %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>plik jest pusty</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>zapis %1 zawiera planszę innej gry</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>niemożliwa liczba min %1: ta plansza mieści od 0 do %2</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>miny: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>mina w (%1, %2) się powtarza</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count wynosi %1, ale podano %n minę</numerusform>
            <numerusform>mine_count wynosi %1, ale podano %n miny</numerusform>
            <numerusform>mine_count wynosi %1, ale podano %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>jego czas, %1 ms, jest wcześniejszy niż %2 ms</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>jest %n wiersz, a nie %1</numerusform>
            <numerusform>są %n wiersze, a nie %1</numerusform>
            <numerusform>jest %n wierszy, a nie %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>wiersz %1 ma %n pole, a nie %2</numerusform>
            <numerusform>wiersz %1 ma %n pola, a nie %2</numerusform>
            <numerusform>wiersz %1 ma %n pól, a nie %2</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>wiersz %1 zawiera %2, co nie jest polem</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>pole jest odkryte, ale min nie rozłożono</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>liczba min nie może być ujemna: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>za dużo min (%1): brak miejsca na pierwszy ruch, maksimum to %2</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>nieznana powierzchnia %1: dozwolone są %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>rozmiar %1 jest za mały: pole stykałoby się ze sobą lub dwa razy z jednym sąsiadem; minimum wierszy: %2, kolumn: %3</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>rozmiar %1 jest za mały: dla planszy %2 minimum wierszy: %3, kolumn: %4</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>rozmiar %1 jest za duży: bok ma najwyżej %n pole</numerusform>
            <numerusform>rozmiar %1 jest za duży: bok ma najwyżej %n pola</numerusform>
            <numerusform>rozmiar %1 jest za duży: bok ma najwyżej %n pól</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>rozmiar %1 jest za duży: plansza ma najwyżej %n pole</numerusform>
            <numerusform>rozmiar %1 jest za duży: plansza ma najwyżej %n pola</numerusform>
            <numerusform>rozmiar %1 jest za duży: plansza ma najwyżej %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>pole (%1, %2) leży poza planszą %3x%4</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>co najmniej %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>najwyżej %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>od %1 do %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>dokładnie %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>tylko niektóre wartości od %1 do %2</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>żaden układ nie pasuje do liczby min %1: pozycja dopuszcza %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>żaden układ nie pasuje: liczba %1 ma %n zakrytego sąsiada</numerusform>
            <numerusform>żaden układ nie pasuje: liczba %1 ma %n zakrytych sąsiadów</numerusform>
            <numerusform>żaden układ nie pasuje: liczba %1 ma %n zakrytych sąsiadów</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>żaden układ nie pasuje: liczba %1 przeczy liczbom obok</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 nie może mieć wartości %2</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>odłożona gra %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>wynik treningu %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>nie można zapisać profilu</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>linia jest za długa</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>gra</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>plik za duży: limit to %n gra</numerusform>
            <numerusform>plik za duży: limit to %n gry</numerusform>
            <numerusform>plik za duży: limit to %n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>gra %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n odłożona gra</numerusform>
            <numerusform>%n odłożone gry</numerusform>
            <numerusform>%n odłożonych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n wynik treningu</numerusform>
            <numerusform>%n wyniki treningu</numerusform>
            <numerusform>%n wyników treningu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n ćwiczenie</numerusform>
            <numerusform>%n ćwiczenia</numerusform>
            <numerusform>%n ćwiczeń</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n podejście do zagadek lub plansz dnia</numerusform>
            <numerusform>%n podejścia do zagadek lub plansz dnia</numerusform>
            <numerusform>%n podejść do zagadek lub plansz dnia</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>za duży rozmiar: limit to %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>wyeksportowany profil Sweepera</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>to nie %1: &quot;format&quot; to nie &quot;%2&quot;</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>za duży rozmiar: po rozpakowaniu ponad %1 MiB</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>plik za duży: wiersz ma najwyżej %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>to nie jest zwykły plik</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>plik ucięty: jest niekompletny</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>plik jest uszkodzony: nie można go rozpakować</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>rekord ma %n wartość, a nie %1</numerusform>
            <numerusform>rekord ma %n wartości, a nie %1</numerusform>
            <numerusform>rekord ma %n wartości, a nie %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>czas rekordu jest ujemny</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>plik jest tylko do odczytu</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>gra nie jest ani wygrana, ani przegrana</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>zapis jest uszkodzony</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>historia jest uszkodzona</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 musi zawierać wiersze, kolumny i miny</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>profil jest uszkodzony</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>brak folderu tymczasowego: %1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>folder jest tylko do odczytu lub dysk jest pełny</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>niemożliwa liczba min %1: %n pole jest zakryte</numerusform>
            <numerusform>niemożliwa liczba min %1: %n pola są zakryte</numerusform>
            <numerusform>niemożliwa liczba min %1: %n pól jest zakrytych</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>za dużo kopii jednej gry</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>w tym pliku jest przechowywany sam profil</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>nie można odczytać profilu</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Jednego strzału nie da się tu uniknąć. Które pole odkryjesz?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Nie ma tu pewnego pola. Który strzał jest najlepszy?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>To pewny ruch. Warto tu znać schemat: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>To pewny ruch.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>To też pewny ruch. Teraz znajdź taki wśród pól w ramce.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Wśród pól w ramce jest błędna flaga. Usuń ją.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Znajdź pewny ruch wśród pól w ramce.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>Nie udało się: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Skopiowano.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Pokazane gry: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>Zakończone gry</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Przegrana</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>Wskaźniki</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>W tym tempie wygrana zajmie %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>Rozwiązane 3BV na sekundę</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efektywność</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>Rozwiązane 3BV na kliknięcie</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>Rozwiązane 3BV na ruch</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Minimum kliknięć bez flag</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Minimum z flagami, szacunkowo</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Kliknięcia</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>Także zbędne</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Na co poszedł czas</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>zwykle %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Czas %3, 3BV %4, 3BV/s %5, efektywność %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nie liczono</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Otwiera powtórkę</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n kolumna</numerusform>
            <numerusform>%n kolumny</numerusform>
            <numerusform>%n kolumn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Plansza, %n wiersz i %1</numerusform>
            <numerusform>Plansza, %n wiersze i %1</numerusform>
            <numerusform>Plansza, %n wierszy i %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>Ta plansza ma za dużo min, by utworzyć nową taką samą.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Nie można otworzyć tej gry: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Twoja druga gra czeka w Odłożonych grach.</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Ta plansza może wymagać zgadywania: szukanie planszy bez zgadywania trwało za długo.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>Nie znaleziono planszy o tej trudności. Ta jest po prostu bez zgadywania.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>Płaska</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>Płaska, na płytce drukowanej</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Wstęga Möbiusa</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Jedna strona, jeden brzeg, w 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Walec</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Walec, bez skręcenia</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Torus, bez krawędzi</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Butelka Kleina</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Butelka Kleina: jedna strona</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Sieć bezpieczna</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Pętla bezpieczna</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Gry i powtórki</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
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
        <translation>Efektywność</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Strzały</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>W trakcie gry</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Wskazówki</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Zapętlone plansze</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Liczby wskazują miny</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Dotknij pola lub kliknij je, by je odkryć. Liczba mówi, ile min się z nim styka, także rogami. Podświetlona 3 ma trzy.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>Pierwszy ruch jest bezpieczny</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>Pierwsze pole nigdy nie styka się z miną. Puste pole odkrywa sąsiadów i tak dalej, aż do najbliższych liczb. Flagi zostają na miejscu.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Kliknij pole prawym przyciskiem lub przytrzymaj, by postawić flagę, a ponownie – znak zapytania. W trybie Flaga wystarczy dotknięcie. Pole z flagą zostaje zakryte, a ALARM pokazuje miny minus flagi.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Odkryj kilka naraz</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Gdy liczba ma wszystkie flagi, kliknij ją środkowym przyciskiem lub oboma naraz, by odkryć resztę. To akord. W Ustawieniach włączysz go też dla zwykłego dotknięcia.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Odkryj bezpieczne pola, by wygrać</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Wygrywasz, gdy tylko zakryte zostaną same miny. Flagi nie są do tego potrzebne.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Jedna mina kończy grę</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>Trafiona mina ma czerwone tło, a pozostałe się podświetlają. Błędne flagi są przekreślone.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>Kliknięcie działa tam, gdzie puścisz przycisk, więc możesz je przenieść na inne pole. Przeciąganie niczego nie odkrywa. By anulować dotknięcie, unieś palec, gdy pierścień wypełni się do połowy.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Przerwij, kiedy chcesz</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Każdy ruch się zapisuje, a zegar liczy tylko czas gry. Kontynuuj przywraca grę, a nowy poziom czeka na następną nową grę.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>Na Losowej planszy czasem trzeba zgadywać, jak tutaj. Na Uczciwej taki strzał nigdy nie przegrywa. Na planszy Bez zgadywania wystarczy logika.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>Porady i ryzyko</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>Porada podświetla ważne liczby, a potem objaśnia ruch. Ryzyko pokazuje szansę na minę na każdym polu. Gra z taką pomocą nie ustanawia rekordu.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>Ołówek sprawdza pomysł, niczego nie odkrywając. Dotknij pola, by założyć, że jest bezpieczne, a ponownie – że to mina. Liczby pokażą, ile im jeszcze brakuje.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>Powiększaj dwoma palcami lub kółkiem myszy, a planszę większą od okna przeciągaj. Dotknij twarzy SI, by dostać nową planszę tego samego poziomu.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Zacznij od brzegów</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Zaczynaj od brzegów odkrytych obszarów. Gdy liczba ma dokładnie tylu zakrytych sąsiadów, ile wskazuje, to są to miny. Podświetlona 2 styka się tylko z dwoma zakrytymi polami.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Odejmuj flagi</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Gdy nic nie jest pewne</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Wątpliwe pole oznacz znakiem zapytania. Jeśli musisz zgadywać, strzelaj tam, gdzie mina jest najmniej prawdopodobna. 1 to lepszy sąsiad niż 4.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>Plansza to wstęga sklejona w pętlę ze skręceniem o pół obrotu. Pole jest tym samym polem z obu stron.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Walec to pętla bez skręcenia. Ma dwa brzegi, a każdy wiersz łączy się na szwie sam ze sobą.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>Torus ma dwa szwy i nie ma brzegu, więc każde pole ma ośmiu sąsiadów. Przeciągaj go też w górę i w dół, by dotrzeć do pól wewnątrz otworu.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>To wstęga Möbiusa, której górny wiersz łączy się też z dolnym. Przenika samą siebie, ale pola, które się tam spotykają, nie są sąsiadami.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>Szew to nie ściana</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>Końce łączą się na pomarańczowym szwie, a stykające się tam pola są sąsiadami. Podświetlona 2 liczy dwie miny za szwem. Przy skręceniu górny wiersz przechodzi w dolny.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>Mapa pokazuje całą pętlę: dotknij jej, by przejść w dane miejsce. Dalej znajduje nierozwiązane pola. Widok rozwija planszę w płaską taśmę, jak ta.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Przeciągaj wzdłuż planszy, by przesuwać pola, lub obok niej, by ją obracać. Powiększaj dwoma palcami lub kółkiem myszy. Dotknięcie malutkiego pola tylko je przybliża.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Flagi i znaki zapytania</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Gdy zmienisz zdanie</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Plansze bez pecha</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Poruszanie się</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Odejmij od liczby flagi wokół niej. Podświetlona 1 ma już swoją minę, więc jej pozostali sąsiedzi są bezpieczni.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Nic nie ginie</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Jedna strona, jeden brzeg</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>Walec</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>Butelka Kleina</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>Naucz się, grając, w minutę</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>Naucz się</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Przykład</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Gry z pomocą trenera nie ustanawiają rekordów. Zapytać mimo to?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>Wszystkie plansze</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Wszystkie rodzaje</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n gra</numerusform>
            <numerusform>%n gry</numerusform>
            <numerusform>%n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>od %1 do %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 lub więcej</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n wygrana</numerusform>
            <numerusform>%n wygrane</numerusform>
            <numerusform>%n wygranych</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>gry %1–%2, do %3</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Rozegraj jeszcze %n grę, by zobaczyć, nad czym pracować.</numerusform>
            <numerusform>Rozegraj jeszcze %n gry, by zobaczyć, nad czym pracować.</numerusform>
            <numerusform>Rozegraj jeszcze %n gier, by zobaczyć, nad czym pracować.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Twoje ostatnie przegrane: %n. Wybierz przyczynę, by zobaczyć przykład.</numerusform>
            <numerusform>Twoje ostatnie przegrane: %n. Wybierz przyczynę, by zobaczyć przykład.</numerusform>
            <numerusform>Twoje ostatnie przegrane: %n. Wybierz przyczynę, by zobaczyć przykład.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Za wcześnie na ocenę. Rozegraj jeszcze %n grę.</numerusform>
            <numerusform>Za wcześnie na ocenę. Rozegraj jeszcze %n gry.</numerusform>
            <numerusform>Za wcześnie na ocenę. Rozegraj jeszcze %n gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Wyeksportowano profil i %n grę do %1.</numerusform>
            <numerusform>Wyeksportowano profil i %n gry do %1.</numerusform>
            <numerusform>Wyeksportowano profil i %n gier do %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>Wyeksportowano %n grę do %1.</numerusform>
            <numerusform>Wyeksportowano %n gry do %1.</numerusform>
            <numerusform>Wyeksportowano %n gier do %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n mina</numerusform>
            <numerusform>%1 × %2, %n miny</numerusform>
            <numerusform>%1 × %2, %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>Grasz o %1 szybciej.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>Grasz o %1 wolniej.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Twój odsetek wygranych zmienił się z %1 na %2.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Dawniej udawało ci się odkryć %1 planszy, a teraz %2.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>W tym tempie wygrana w %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Efektywność bez zbędnych kliknięć: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowa</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Uczciwa</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Łagodna</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Chytra</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Piekielna</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Znana plansza</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n zakończona gra</numerusform>
            <numerusform>%n zakończone gry</numerusform>
            <numerusform>%n zakończonych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n odłożona gra</numerusform>
            <numerusform>%n odłożone gry</numerusform>
            <numerusform>%n odłożonych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n zaktualizowana gra</numerusform>
            <numerusform>%n zaktualizowane gry</numerusform>
            <numerusform>%n zaktualizowanych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n rekord</numerusform>
            <numerusform>%n rekordy</numerusform>
            <numerusform>%n rekordów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lekcja</numerusform>
            <numerusform>%n lekcje</numerusform>
            <numerusform>%n lekcji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n zagadka</numerusform>
            <numerusform>%n zagadki</numerusform>
            <numerusform>%n zagadek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n ćwiczenie</numerusform>
            <numerusform>%n ćwiczenia</numerusform>
            <numerusform>%n ćwiczeń</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n wynik treningu</numerusform>
            <numerusform>%n wyniki treningu</numerusform>
            <numerusform>%n wyników treningu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n podejście do planszy dnia</numerusform>
            <numerusform>%n podejścia do planszy dnia</numerusform>
            <numerusform>%n podejść do planszy dnia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n pozycja</numerusform>
            <numerusform>%n pozycje</numerusform>
            <numerusform>%n pozycji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n ustawienie</numerusform>
            <numerusform>%n ustawienia</numerusform>
            <numerusform>%n ustawień</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>Zaimportowano plik %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>W %1 nie ma nic nowego.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>To kończy %n z twoich odłożonych gier.</numerusform>
            <numerusform>To kończy %n z twoich odłożonych gier.</numerusform>
            <numerusform>To kończy %n z twoich odłożonych gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>Zaimportowano tylko część %1: %2. Zaimportuj plik ponownie, by dodać resztę.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>Niczego nie zaimportowano z %1: %2</translation>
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
        <translation>efektywność %1</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>Nr %1 w 3BV/s i nr %2 w efektywności</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>Historia była uszkodzona. Używane są gry, które udało się odczytać, a stary plik zachowano jako %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>Nie można odczytać historii (%1). Możesz grać dalej.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper nie może uzupełnić historii (%1). Możesz grać dalej, a on będzie ponawiać próby.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Można otwierać tylko pliki z tego komputera.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 nie daje się otworzyć: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>Ta plansza nie ma bezpiecznego startu, więc pierwszy ruch może trafić na minę.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Profile Sweepera (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Eksportuj profil</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>Importuj profil</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Eksportuj CSV</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>Przetwarzanie pliku: %1%. Możesz w tym czasie grać.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>Import dodaje dane do twoich. Z dwóch kopii gry zostaje ta, która zaszła dalej, lub obie, jeśli potoczyły się inaczej.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Arkusze (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Naciśnij nowy klawisz lub %1, by zostawić ten.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>Klawisz %1 służy do obsługi menu. Naciśnij inny.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>Klawisz %1 należy do polecenia „%2”. Naciśnij go ponownie, by go przejąć, lub naciśnij inny.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>Kursor w lewo</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Kursor w prawo</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Kursor w górę</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Kursor w dół</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>Pięć pól w lewo</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>Pięć pól w prawo</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>Pięć pól w górę</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>Pięć pól w dół</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Odkryj pole</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Oznacz pole</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Odczytaj sąsiadów</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Porada</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Krok wstecz</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ryzyko</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Większe</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Mniejsze</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Całość</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Bliżej</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Przesuń wstecz</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>Przesuń naprzód</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Widok</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Obróć w lewo</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Obróć w prawo</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Obróć w górę</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Obróć w dół</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Wklej i graj</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Powiększenie</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>W MobiusSweeper</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Wszędzie</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>Na liczbie odkrywa pola wokół niej</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Flaga, znak zapytania lub nic</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Dotknięcia i kliknięcia stawiają flagi</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Sprawdza pomysł, niczego nie odkrywa</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Usuwa wszystkie ślady ołówka</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Wyjaśnia ruch krok po kroku</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>Pokazuje poprzedni krok porady</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>Uczy schematu z porady</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Pokazuje szansę na minę na polach</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Przybliża pola do gry</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Prowadzi do nierozwiązanych pól</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, taśma lub oba widoki</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>Kod od znajomego lub plik</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>Wybierz polecenie, by zmienić jego klawisz. %1 wraca, a %2 przechodzi między elementami.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Stałe klawisze</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+klik odkrywa pola wokół liczby, a %2+klik przybliża pole. W pozycji cyfry od 0 do 8 ustawiają pole, a Backspace je zakrywa.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Przywróć domyślne klawisze</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Losowa</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>Klasyczna gra: czasem trzeba zgadywać.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Uczciwa</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>Gdy musisz zgadywać, nie trafisz na minę.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>Wystarczy sama logika.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Łagodna</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>Po jednej liczbie naraz.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>Czasem trzeba dwóch liczb.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>Czasem trzeba głębokiej logiki.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Chytra</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Piekielna</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Rodzaj planszy</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>Systemowy</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Pozostałe pola: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązano!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Poprzedni krok</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja kolej</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>Wróć do porady</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>Do zagadek</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Jedna liczba</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Liczba mówi, ile min się z nią styka, także rogami. Liczba %1 styka się tylko z jednym zakrytym polem. Postaw na nim flagę.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>Dokładnie tyle</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Gdy liczba ma dokładnie tylu zakrytych sąsiadów, ile wskazuje, wszyscy są minami. Oflaguj miny wokół liczby %1.</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Wszystkie miny znalezione</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>Liczba %1 potwierdza flagę. Liczba %2 też styka się z tą flagą i nie potrzebuje innej miny. Odkryj bezpieczne pole przy liczbie %2.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Schemat 1-1</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>Mina liczby %1 jest na jednym z dwóch pól, a liczba %2 styka się z oboma. Odkryj pole, które jest dzięki temu bezpieczne.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Wnęka w ścianie</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>Gdziekolwiek leży mina liczby %1, liczba %2 też ją liczy. Odkryj wszystkie pola, które są dzięki temu bezpieczne.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Schemat 1-2</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>Na wspólnych polach liczb %1 i %2 jest najwyżej jedna mina, a liczba %2 potrzebuje dwóch. Oflaguj jedno pole i odkryj inne.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Schemat 1-2-1</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>Użyj schematu 1-2 z obu stron. Oflaguj lub odkryj każde z pięciu pól powyżej.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Schemat 1-2-2-1</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>Dwa schematy 1-2 stoją plecami do siebie. Oflaguj lub odkryj każde z sześciu pól powyżej.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Ukryty schemat</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>Liczba %3 potwierdza flagę. Odejmij tę minę od liczby %2, a zostanie znany ci schemat. Odkryj bezpieczne pole.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Jedna kontra kilka</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>Liczby %2 i %3 dopuszczają po jednej minie, a liczba %1 potrzebuje trzech. Oflaguj pozostałą minę i odkryj wszystkie pola, które są dzięki temu bezpieczne.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>Żadna liczba nie sięga pól po prawej, ale ALARM mówi, ile jest min. Odkryj te, które są bezpieczne.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>Jedna mina na dwie liczby</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>Liczby %1 i %2 mogą mieć po własnej minie albo jedną wspólną. Niech rozstrzygnie ALARM. Ukończ planszę.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Załóż i sprawdź</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Gdy nic nie działa, załóż, że pole w kółku to mina, i prześledź liczby. Jeśli któraś się nie zgadza, pole jest bezpieczne. Odkryj je.</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>Każda liczba przy jednym z dwóch zaznaczonych pól styka się z oboma, więc czekanie nic nie da. Strzelaj od razu: wybierz dowolne.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Martwe pola</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>Trzy pola mają najniższe ryzyko, ale dwa są martwe: już wiadomo, co pokażą. Wybierz to, którego liczba powie coś nowego.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Strzał z ciągiem dalszym</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>Po najbezpieczniejszym polu zwykle trzeba tu znów zgadywać. Zaryzykuj trochę więcej: wybierz pole, które zawsze daje pewny ruch.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>Przez szew</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>Pomarańczowy szew to nie ściana: liczba %1 liczy też pola za nim. Oflaguj jej miny.</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Flaga za szwem</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>Liczba %1 potwierdza flagę, a liczba %2 liczy ją zza szwu. Odkryj wszystkie pola, które są dzięki temu bezpieczne.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>1-1 przez skręcenie</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>Górny wiersz przechodzi w dolny, ale brzeg wstęgi pozostaje brzegiem. Liczby %1 i %2 sięgają za szew: odkryj bezpieczne pole.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>1-2-1 przez szew</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>Szew biegnie między liczbami %1 i %2, ale z liczbą %3 nadal tworzą schemat 1-2-1. Oflaguj lub odkryj każde z pięciu pól wzdłuż nich.</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Dookoła walca</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Walec nie jest skręcony, więc każdy wiersz łączy się na szwie sam ze sobą. Liczba %1 wskazuje minę, a liczba %2 liczy ją z drugiej strony. Oflaguj ją i odkryj resztę.</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>Torus nie ma rogów</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Tu krzyżują się dwa szwy i schodzą cztery rogi planszy. Liczba %1 nadal ma ośmiu sąsiadów. Oflaguj jej miny.</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>1-2-2-1 na butelce Kleina</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>Butelka też nie ma krawędzi, więc schematy biegną przez oba szwy. Oflaguj lub odkryj każde z sześciu pól nad %1 %2 %3 %4.</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Ryzyko szacunkowe</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mina</numerusform>
            <numerusform>%1, %n miny</numerusform>
            <numerusform>%1, %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>3D nie działa na tym komputerze, więc plansza jest rozwinięta w taśmę.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>Dlaczego przegrywam?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Otwiera powtórkę</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Odłożone gry</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Odłożone</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n zagadka rozwiązana</numerusform>
            <numerusform>%n zagadki rozwiązane</numerusform>
            <numerusform>%n zagadek rozwiązanych</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>Zacznij od rozdziału 1</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n ćwiczenie na dziś</numerusform>
            <numerusform>%n ćwiczenia na dziś</numerusform>
            <numerusform>%n ćwiczeń na dziś</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lekcje i zagadki</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Brak rekordu
Wygraj grę</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Nowy rekord: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, za szwem</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Podświetlone liczby: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Zabarwione pola: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Miny: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>Bezpieczne: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>W kółku: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>brakuje %1</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>z założenia mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>z założenia bezpieczne</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>sprzeczność</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Wiersz %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>ryzyko %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>zakryte</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>flaga</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>mina, która wybuchła</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>mina z flagą</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>rozbrojona mina</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Nic nie odkryto.</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Trzeba było zgadywać, więc mina została przeniesiona.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Plansza ukończona.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Wygrana w %1.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Przegrana. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>Odkryto %n pole.</numerusform>
            <numerusform>Odkryto %n pola.</numerusform>
            <numerusform>Odkryto %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Alarm %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Zacznij rozdział</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Tworzenie zagadki…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Pomiń lekcje</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Część profilu była uszkodzona. Reszta jest używana, a stary plik zachowano jako %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Twój profil pochodzi z nowszego Sweepera. Zaktualizuj Sweepera, aby go używać. Do tego czasu możesz grać, ale nic się nie zapisze.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>Nie można odczytać profilu (%1). Możesz grać, ale nic się nie zapisze.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper nie może zapisać danych (%1). Możesz grać dalej, a on będzie ponawiać próby.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: mniej</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: więcej</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Kod od znajomego</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Kod ze Sweepera lub ID gry z Mines Simona Tathama</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Wklej i graj</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>Plansza z tego kodu</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>Powtórka do obejrzenia</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Plansza do gry</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Pozycja do analizy</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>Możesz też upuścić plik na okno. Twoje gry w toku zostaną bez zmian.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Otwieranie…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Pliki Sapera (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Mapa pętli</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>Jeszcze %n bezpieczne</numerusform>
            <numerusform>Jeszcze %n bezpieczne</numerusform>
            <numerusform>Jeszcze %n bezpiecznych</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Odkryto %1%</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Ćwicz</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Cofnij restart</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Ołówek: jedno dotknięcie zakłada, że pole jest bezpieczne, a drugie, że to mina.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>Ruch wstecz</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Ruch naprzód</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>Jeszcze %n</numerusform>
            <numerusform>Jeszcze %n</numerusform>
            <numerusform>Jeszcze %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Inne pola: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Nie można zapisać %1: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>Zaczęta</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązano</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Bezbłędnie</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Zagadka %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Wszystkie zagadki rozwiązane. Każdy rozdział może utworzyć kolejne.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>Wszystkie zagadki z rozdziału „%1” rozwiązane.</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Bez wpadki i bez pomocy.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Ukończ ją bez wpadki i bez pomocy, by zaliczyć ją bezbłędnie.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Odkryj wszystkie bezpieczne pola. Liczą się tylko ruchy wynikające z liczb.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>Kurs ukończony!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Rozdział ukończony!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Bezbłędnie!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązano!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Żadne pole nie jest pewne. Wybierz to z największą szansą na wygraną.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Zagadka %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Dodatkowa zagadka</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Otrzymana zagadka</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>Zagadka zaczyna się od nowa.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Jeszcze jedna</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Następna</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Nowy rozdział</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n wpadka</numerusform>
            <numerusform>%n wpadki</numerusform>
            <numerusform>%n wpadek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>Trener myśli…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>Żaden ruch się nie wyróżnia.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Zatrzymaj i pokaż, co już oceniono</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Najtrudniejszy</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Najtrudniejszy krok</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Wskaźniki</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Ćwicz</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Poszukaj następnego ruchu lub dodaj go do ćwiczeń</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Ruch %1 z %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>Pech</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>Nie najlepszy strzał</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Zbędny strzał</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Mina widoczna z liczb</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>Schemat %2 umknął ci w %1 z %n przypadku.</numerusform>
            <numerusform>Schemat %2 umknął ci w %1 z %n przypadków.</numerusform>
            <numerusform>Schemat %2 umknął ci w %1 z %n przypadków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>W %1 z %n ostatniej przegranej trzeba było zgadywać, ale był lepszy strzał.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych trzeba było zgadywać, ale był lepszy strzał.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych trzeba było zgadywać, ale był lepszy strzał.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>W %1 z %n ostatniej przegranej padł strzał, choć dało się znaleźć bezpieczne pole.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych padł strzał, choć dało się znaleźć bezpieczne pole.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych padł strzał, choć dało się znaleźć bezpieczne pole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>W %1 z %n ostatniej przegranej odkrytą minę było widać z liczb.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych odkrytą minę było widać z liczb.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych odkrytą minę było widać z liczb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>W %1 z %n ostatniej przegranej zawiniła błędna flaga.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych zawiniła błędna flaga.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych zawiniła błędna flaga.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Porównanie jednej liczby z kilkoma pozwoliłoby uniknąć %1 z %n ostatniej przegranej.</numerusform>
            <numerusform>Porównanie jednej liczby z kilkoma pozwoliłoby uniknąć %1 z %n ostatnich przegranych.</numerusform>
            <numerusform>Porównanie jednej liczby z kilkoma pozwoliłoby uniknąć %1 z %n ostatnich przegranych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Policzenie pozostałych min pozwoliłoby uniknąć %1 z %n ostatniej przegranej.</numerusform>
            <numerusform>Policzenie pozostałych min pozwoliłoby uniknąć %1 z %n ostatnich przegranych.</numerusform>
            <numerusform>Policzenie pozostałych min pozwoliłoby uniknąć %1 z %n ostatnich przegranych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Próba z miną w myślach pozwoliłaby uniknąć %1 z %n ostatniej przegranej.</numerusform>
            <numerusform>Próba z miną w myślach pozwoliłaby uniknąć %1 z %n ostatnich przegranych.</numerusform>
            <numerusform>Próba z miną w myślach pozwoliłaby uniknąć %1 z %n ostatnich przegranych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Dostrzeżenie schematu %2 pozwoliłoby uniknąć %1 z %n ostatniej przegranej.</numerusform>
            <numerusform>Dostrzeżenie schematu %2 pozwoliłoby uniknąć %1 z %n ostatnich przegranych.</numerusform>
            <numerusform>Dostrzeżenie schematu %2 pozwoliłoby uniknąć %1 z %n ostatnich przegranych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Ostatnia przegrana to pech: trzeba było zgadywać.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>%n ostatnia przegrana to tylko pech: trzeba było zgadywać.</numerusform>
            <numerusform>%n ostatnie przegrane to tylko pech: trzeba było zgadywać.</numerusform>
            <numerusform>%n ostatnich przegranych to tylko pech: trzeba było zgadywać.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>W %1 z %n ostatniej przegranej zawinił pech: trzeba było zgadywać.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych zawinił pech: trzeba było zgadywać.</numerusform>
            <numerusform>W %1 z %n ostatnich przegranych zawinił pech: trzeba było zgadywać.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Gry z pomocą są zapisywane, ale nie są oceniane.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Przeglądanie twoich gier…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>Najbardziej spowalnia cię „%1”: zajmuje ci %2, a łatwy ruch %3.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>W %n ostatniej grze nie widać słabego punktu.</numerusform>
            <numerusform>W %n ostatnich grach nie widać słabego punktu.</numerusform>
            <numerusform>W %n ostatnich grach nie widać słabego punktu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>Przeanalizowano %1 z %n gry</numerusform>
            <numerusform>Przeanalizowano %1 z %n gier</numerusform>
            <numerusform>Przeanalizowano %1 z %n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>Brak przegranych do analizy.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>Coraz rzadziej</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>Coraz częściej</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Schematy pojawią się tu, gdy trafią się w twoich grach.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>Ile zwykle myślisz nad każdym schematem.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>Ile zwykle myślisz nad każdym schematem. Łatwy ruch zajmuje ci %1.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>Wystąpił %1×</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>Przeoczony %1×</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Coraz szybciej</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Coraz wolniej</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>System złamany</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Obejrzyj planszę</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Trener myśli…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Jeszcze raz?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Wyślij</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Poza rankingiem. Twój rekord: %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Rekord wyrównany.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>Nowy rekord, lepszy o %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>O %1 s wolniej od rekordu (%2).</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Analiza częściowa: zabrakło czasu na ocenę %n ruchu.</numerusform>
            <numerusform>Analiza częściowa: zabrakło czasu na ocenę %n ruchów.</numerusform>
            <numerusform>Analiza częściowa: zabrakło czasu na ocenę %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Przegrana przez zwykły pech.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Przegrana po strzale, choć gdzie indziej ryzyko było mniejsze.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Przegrana po strzale, choć było pewne pole.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>Przegrana na minie widocznej z liczb.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Przegrana przez błędną flagę.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>Przegrana w pozycji zbyt zawiłej do oceny.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>Przegrana w pierwszym ruchu.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Ta gra nie jest zakończona.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Wygrana z %n ryzykownym ruchem.</numerusform>
            <numerusform>Wygrana z %n ryzykownymi ruchami.</numerusform>
            <numerusform>Wygrana z %n ryzykownymi ruchami.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Wygrana samą logiką.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Szansa przetrwania strzałów: poniżej 1%.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Szansa przetrwania strzałów: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>Nieuniknione 50/50</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>Dobry strzał</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Słabszy strzał</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>ryzyko %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>wygrana %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>maks. %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Pech</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Był lepszy strzał</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Zbędny strzał</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Pewna mina</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>Namysł %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ruch %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Jedna liczba</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dwie liczby</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Głęboka logika</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Wymuszony strzał</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Niepewna flaga</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Wybaczony</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Dodano do ćwiczeń.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>W tej pozycji nie ma ruchu do znalezienia.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązano!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Dodano</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>Do ćwiczeń</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Jest w twoich ćwiczeniach</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Dodaj do ćwiczeń</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Najtrudniejszy krok</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ruch %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>Przez szew</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Pełne okrążenie</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontrastowy</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O grze</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Dotyk i kliknięcia</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>Dotknięcie oznacza, przytrzymanie odkrywa</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Gdy wyłączone, dotknięcie odkrywa, a przytrzymanie oznacza.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Czas przytrzymania</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Przytrzymanie przycisku myszy oznacza</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Gdy wyłączone, nawet długie kliknięcie odkrywa pole.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Dotknięcie liczby odkrywa sąsiadów</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Działa, gdy liczba ma komplet flag. To tak zwany akord.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Oznaczenie liczby stawia flagi wokół</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>Działa, gdy ma dokładnie tylu zakrytych sąsiadów, ile wskazuje.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Znaki zapytania</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>Wyłączenie usuwa je też z gier w toku.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Podświetlaj sąsiadów</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Pokazuje, które pola stykają się ze wskazanym.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Przygaszaj gotowe liczby</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Liczba jest gotowa, gdy wszyscy jej zakryci sąsiedzi to jej flagi.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Licznik na żywo</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Pokazuje nad planszą czas, 3BV/s i kliknięcia.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Mniej animacji</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Bez migotania, deszczu, fal, wirowania i lotów kamery.</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid w pionie</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>W wysokim oknie, jeśli pola będą wtedy większe.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Rozmiar pola</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Głośność</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Ten język wymaga czcionki, np. Noto Sans CJK. Zainstaluj ją i uruchom grę ponownie.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>Wszystkie języki poza angielskim przetłumaczył model SI.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Twoje dane</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>Kształt</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>Co dostanie znajomy</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Wyślij jako kod</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>Ta pozycja nie podaje, gdzie są miny, więc nie ma kodu ani powtórki.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Najpierw odkryj pole. To rozłoży miny i planszę będzie można wysłać.</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Wklej kod do wiadomości. Znajomy wybierze w Sweeperze Otwórz i zagra na tej planszy od tego samego początku.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopiuj kod</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Kod lub plik zdradza miny, więc ta gra nie ustanowi już rekordu.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>Albo jako plik</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Zapisz grę</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Zapisz zagadkę</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Wszystkie dotychczasowe ruchy, jako powtórka</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Zapisz planszę</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Same miny, dla innych Saperów</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Zapisz pozycję</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Tylko to, co teraz widać, do analizy</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>Sortuj: %1</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Malejąco</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Rosnąco</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Wybierz jedną planszę i jeden rodzaj, by porównanie było miarodajne.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Trzymasz równy poziom.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Te dane dotyczą %n ostatniej gry.</numerusform>
            <numerusform>Te dane dotyczą %n ostatnich gier.</numerusform>
            <numerusform>Te dane dotyczą %n ostatnich gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Wygrane: %1 z %2</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Które gry?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Znane plansze to plansze dnia, otrzymane i tworzone z ziarna. Gry z pomocą liczą się tylko wtedy, gdy je wybierzesz.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>Co mnie spowalnia?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Plansze własne, otrzymane i dnia oraz gry z pomocą nie ustanawiają rekordów.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Jeszcze bez wygranych. Tu pojawi się dziesięć najszybszych.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>Grupy</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Próba</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Dziura</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Trójkąt</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1 w rogu</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2 w rogu</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Załóżmy, że pole w kółku to mina.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Załóżmy, że pole w kółku jest bezpieczne.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>To niemożliwe, więc pole w kółku to mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>To niemożliwe, więc pole w kółku jest bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny i zostało jej dokładnie tyle pól.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min i zostało jej dokładnie tyle pól.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min i zostało jej dokładnie tyle pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>Liczba %1 ma już wszystkie miny, więc jej pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>Liczba %1 nie ma żadnej miny, więc jej pola są bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>Liczba %2 potrzebuje jeszcze %n miny, ale liczba %1 dopuszcza na wspólnych polach tylko %3. Reszta musi więc leżeć poza nimi.</numerusform>
            <numerusform>Liczba %2 potrzebuje jeszcze %n min, ale liczba %1 dopuszcza na wspólnych polach tylko %3. Reszta musi więc leżeć poza nimi.</numerusform>
            <numerusform>Liczba %2 potrzebuje jeszcze %n min, ale liczba %1 dopuszcza na wspólnych polach tylko %3. Reszta musi więc leżeć poza nimi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>Liczba %2 daje %n minę na wspólnych polach. Liczba %1 więcej nie potrzebuje, więc jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Liczba %2 daje %n miny na wspólnych polach. Liczba %1 więcej nie potrzebuje, więc jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Liczba %2 daje %n min na wspólnych polach. Liczba %1 więcej nie potrzebuje, więc jej pozostałe pola są bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny, a wspólne pola mają co najmniej %3. Jej pozostałe pola są więc bezpieczne.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, a wspólne pola mają co najmniej %3. Jej pozostałe pola są więc bezpieczne.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, a wspólne pola mają co najmniej %3. Jej pozostałe pola są więc bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Liczba %1 dopuszcza na wspólnych polach tylko %n minę: %3. Pozostałe pola liczb %2 to więc miny.</numerusform>
            <numerusform>Liczba %1 dopuszcza na wspólnych polach tylko %n miny: %3. Pozostałe pola liczb %2 to więc miny.</numerusform>
            <numerusform>Liczba %1 dopuszcza na wspólnych polach tylko %n min: %3. Pozostałe pola liczb %2 to więc miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny, a wspólne pola mają najwyżej %3. Reszta jej pól to więc miny.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, a wspólne pola mają najwyżej %3. Reszta jej pól to więc miny.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, a wspólne pola mają najwyżej %3. Reszta jej pól to więc miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny, więc wspólne pola mają ich maksimum: %3. Pozostałe pola liczb %2 są bezpieczne.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, więc wspólne pola mają ich maksimum: %3. Pozostałe pola liczb %2 są bezpieczne.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, więc wspólne pola mają ich maksimum: %3. Pozostałe pola liczb %2 są bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Do znalezienia: %n mina. Podświetlone liczby biorą %1, więc wszystkie inne pola są bezpieczne.</numerusform>
            <numerusform>Do znalezienia: %n miny. Podświetlone liczby biorą %1, więc wszystkie inne pola są bezpieczne.</numerusform>
            <numerusform>Do znalezienia: %n min. Podświetlone liczby biorą %1, więc wszystkie inne pola są bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Do znalezienia: %n mina. Podświetlone liczby biorą tylko %1, więc wszystkie inne pola to miny.</numerusform>
            <numerusform>Do znalezienia: %n miny. Podświetlone liczby biorą tylko %1, więc wszystkie inne pola to miny.</numerusform>
            <numerusform>Do znalezienia: %n min. Podświetlone liczby biorą tylko %1, więc wszystkie inne pola to miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Ale teraz liczba %1 dopuszcza tylko %n minę, a wspólne pola mają co najmniej %2.</numerusform>
            <numerusform>Ale teraz liczba %1 dopuszcza tylko %n miny, a wspólne pola mają co najmniej %2.</numerusform>
            <numerusform>Ale teraz liczba %1 dopuszcza tylko %n min, a wspólne pola mają co najmniej %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Ale teraz liczba %1 potrzebuje jeszcze %n miny, a jej pola mieszczą najwyżej %2.</numerusform>
            <numerusform>Ale teraz liczba %1 potrzebuje jeszcze %n min, a jej pola mieszczą najwyżej %2.</numerusform>
            <numerusform>Ale teraz liczba %1 potrzebuje jeszcze %n min, a jej pola mieszczą najwyżej %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Do znalezienia: %n mina. Ale teraz podświetlone liczby biorą aż %1.</numerusform>
            <numerusform>Do znalezienia: %n miny. Ale teraz podświetlone liczby biorą aż %1.</numerusform>
            <numerusform>Do znalezienia: %n min. Ale teraz podświetlone liczby biorą aż %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Do znalezienia: %n mina. Ale teraz wszystkie pozostałe pola mieszczą najwyżej %1.</numerusform>
            <numerusform>Do znalezienia: %n miny. Ale teraz wszystkie pozostałe pola mieszczą najwyżej %1.</numerusform>
            <numerusform>Do znalezienia: %n min. Ale teraz wszystkie pozostałe pola mieszczą najwyżej %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny i wszystkie swoje pola dzieli z liczbą %2.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min i wszystkie swoje pola dzieli z liczbą %2.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min i wszystkie swoje pola dzieli z liczbą %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny, więc pola wspólne z liczbą %2 mają najwyżej %3.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, więc pola wspólne z liczbą %2 mają najwyżej %3.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, więc pola wspólne z liczbą %2 mają najwyżej %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny, a gdzie indziej zmieści tylko %4, więc pola wspólne z liczbą %2 mają co najmniej %3.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, a gdzie indziej zmieści tylko %4, więc pola wspólne z liczbą %2 mają co najmniej %3.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min, a gdzie indziej zmieści tylko %4, więc pola wspólne z liczbą %2 mają co najmniej %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>Nie została żadna mina, więc wszystkie inne pola są bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Do znalezienia: %n mina, a pól jest dokładnie tyle samo.</numerusform>
            <numerusform>Do znalezienia: %n miny, a pól jest dokładnie tyle samo.</numerusform>
            <numerusform>Do znalezienia: %n min, a pól jest dokładnie tyle samo.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Ale teraz liczba %1 ma za dużo min.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Ale teraz liczba %1 potrzebuje jeszcze %n miny, a zostało jej za mało pól.</numerusform>
            <numerusform>Ale teraz liczba %1 potrzebuje jeszcze %n min, a zostało jej za mało pól.</numerusform>
            <numerusform>Ale teraz liczba %1 potrzebuje jeszcze %n min, a zostało jej za mało pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Ale to wymaga więcej min, niż zostało.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>ALARM pokazuje %1, ale liczy według twoich flag. Po odjęciu znanych tu min do znalezienia zostaje %n mina.</numerusform>
            <numerusform>ALARM pokazuje %1, ale liczy według twoich flag. Po odjęciu znanych tu min do znalezienia zostają %n miny.</numerusform>
            <numerusform>ALARM pokazuje %1, ale liczy według twoich flag. Po odjęciu znanych tu min do znalezienia zostaje %n min.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Miniatura całej planszy</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>CZAS</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>ALARM</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>Miny minus twoje flagi</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>Ćwiczenia na dziś</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Kilka minut krótkich zadań</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Na dziś koniec</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Analizuj pozycję</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Ryzyko i porada dla każdej planszy</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Rozdziały</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>Rozwiązano %n z %1, %2</numerusform>
            <numerusform>Rozwiązano %n z %1, %2</numerusform>
            <numerusform>Rozwiązano %n z %1, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n bezbłędnie</numerusform>
            <numerusform>%n bezbłędnie</numerusform>
            <numerusform>%n bezbłędnie</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>Jaką część planszy udało się odkryć, w wygranych i przegranych.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>3BV na sekundę, w wygranych i przegranych. 3BV to najmniejsza liczba kliknięć potrzebna do ukończenia planszy.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Udział potrzebnych kliknięć we wszystkich wykonanych.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% wygranych</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>Jaka część twoich gier to wygrane.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Odkryto</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efektywność</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>Typowy czas twoich wygranych.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>Czy robię postępy?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Wygrane z rzędu</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Najwięcej: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Na trend jest jeszcze za mało gier.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>Co pokazuje wykres postępów</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Licz wszystkie</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>Odkryj pole</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>Kilka pól kryje miny. Wygrasz, odkrywając wszystkie pozostałe. Kliknij pole w kółku lub go dotknij.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Oflaguj minę</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Liczba mówi, ile min jest wokół niej. Podświetlona 1 styka się tylko z jednym zakrytym polem, więc tam jest jej mina. Kliknij pole w kółku prawym przyciskiem lub je przytrzymaj.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Znajdź bezpieczne pole</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>ALARM u góry liczy miny do oflagowania. Podświetlona 1 styka się z twoją flagą, więc ma już swoją minę. Jej drugi sąsiad jest bezpieczny: odkryj go.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja kolej</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Zostało jedno bezpieczne pole. Nowa 1 podpowie które. Odkryj je, by wygrać.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Dookoła pętli</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>Końce planszy łączą się na pomarańczowym szwie, więc podświetlony wiersz wraca do swego początku. Pola w ramce sąsiadują przez szew.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>Końce planszy łączą się ze skręceniem, więc podświetlony wiersz przechodzi w przeciwległy. Pola w ramce sąsiadują przez pomarańczowy szew.</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Dookoła rury</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>Górę i dół łączy drugi szew, więc podświetlona kolumna zamyka się w pierścień. Nie ma krawędzi: każde pole ma ośmiu sąsiadów.</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Przesuń planszę</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Przeciągnij planszę w bok, by pokazać kolejne pola.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Przybliż</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Przybliż kółkiem myszy, dwoma palcami lub przyciskiem Bliżej na dole.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Przekrocz szew</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Liczby sięgają za szew. Podświetlona 1 ma swoją minę pod flagą, więc odkryj pole w kółku za szwem.</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Wszystkie bezpieczne pola są odkryte, a ty umiesz już grać. Sztuczek nauczy cię pierwszy rozdział zagadek.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Jeszcze nie. Najpierw naciśnij Dalej.</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Jeszcze nie. Najpierw przesuń planszę.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Nie to pole. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>Tak by wybuchła. Postaw flagę.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Najpierw wyłącz Flagę u góry.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>To pole jest bezpieczne. Odkryj je.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>Rozdział 1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Zacznij grę</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>Usunięto %n grę.</numerusform>
            <numerusform>Usunięto %n gry.</numerusform>
            <numerusform>Usunięto %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>Nie udało się przywrócić gier: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Nie można otworzyć tej gry</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Otrzymana plansza</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Odkryto %1%</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Odłożone gry</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Usuń wszystkie</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Pokaż starsze gry</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Gra zostaje tu, aż ją ukończysz lub usuniesz.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>Nie masz odłożonych gier.</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>% wygranych</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Typowa wygrana</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>Słupki pokazują, ile wygranych zajęło dany czas.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Potrzebne kliknięcia</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efektywność</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Rozkład czasów</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Wygraj grę, by zacząć ten wykres.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>W części wygranych nie policzono zbędnych kliknięć. Bez takich kliknięć ich efektywność to %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalny</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 i %2</translation>
    </message>
</context>
</TS>
