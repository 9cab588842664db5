<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Über Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper nutzt die Arbeit anderer, unter den folgenden Lizenzen und ohne jede Gewährleistung. Ihre Lizenzhinweise stehen im englischen Original.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Ohne Flaggen</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Öffnet das Replay</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n Mine</numerusform>
            <numerusform>%1, %n Minen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Minen werden gelegt…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Ungewertet</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Dieses Brett ließ sich nicht ohne Raten lösen.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Eine Zahl nach der anderen genügte.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>An %n Stelle musste man zwei Zahlen zusammen betrachten.</numerusform>
            <numerusform>An %n Stellen musste man zwei Zahlen zusammen betrachten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>An %n Stelle reichten selbst zwei Zahlen zusammen nicht aus.</numerusform>
            <numerusform>An %n Stellen reichten selbst zwei Zahlen zusammen nicht aus.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Kapitel %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfekt</numerusform>
            <numerusform>%n perfekt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n von %1 gelöst, %2</numerusform>
            <numerusform>%n von %1 gelöst, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Kapitel %1</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Das Rätsel entsteht…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Extra-Rätsel fortsetzen</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Ein neues Rätsel dieser Art</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Kapitel beginnen</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>Zahl für Zahl</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Finde die Zahl, die keine Wahl lässt.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Das 1-1-Muster</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>Zwei Zahlen teilen sich eine Mine, also ist das nächste Feld sicher.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>Die 1-2-Muster</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Eine Zahl braucht mehr Minen, als ihre Nachbarin erlaubt.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Getarnte Muster</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Zieh bekannte Minen ab und schau in Löcher und Ecken.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Stell eine Zahl mehreren anderen gegenüber.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Die Minenzahl</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Wenn die Zahlen nichts mehr verraten, zähl die übrigen Minen.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Probiere ein Feld im Kopf aus, bis eine Zahl nicht mehr aufgeht.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>Die Naht des Bandes</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>Die Naht ist keine Wand: Muster laufen über sie hinweg.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Zylinder, Torus und Flasche</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Mehr Nähte und weniger Ränder als Halt.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Meisterschaft</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Alles, was du gelernt hast, auf jeder Form.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Richtig raten</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Kein Feld ist sicher. Wähle das, das am häufigsten gewinnt.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Akkord: Eine Zahl mit allen Flaggen deckt ihre übrigen Nachbarn auf. Soll ein Tippen das tun?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Akkord: %1+Klick oder Mittelklick auf eine Zahl mit allen Flaggen deckt den Rest auf. Auch per Linksklick?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Tippe oder klicke die Zahl jetzt noch einmal an. Abschalten kannst du das in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 s · %2 3BV/s · Klicks: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>Die Zahlen zeigten, dass das eine Mine war.</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Noch ist nichts aufgedeckt. Das eingekreiste Feld ist ein guter Anfang.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Kein Feld ist sicher, also verzeiht der Modus „Fair“ das Raten. Decke das eingekreiste Feld auf.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>Ein sicheres Feld fand sich nicht rechtzeitig. Das eingekreiste hat ein Risiko von %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>Du musst raten.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Keine Zahl klärt je dieses 50/50, also wage das eingekreiste Feld jetzt, bei %1 Risiko.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Keine Zahl unterscheidet das eingekreiste Feld vom Zwilling: Wage es jetzt, bei %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>Bei bestem Spiel gewinnt das eingekreiste Feld zu %1, und keines öfter.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>Bei bestem Spiel gewinnt kein Feld öfter als das eingekreiste.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>Das eingekreiste Feld führt öfter zu einem sicheren Zug: %1 gegen %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>Das eingekreiste Feld hat %1 Risiko und die besten Chancen für den Zug danach.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Kein Feld ist sicherer als das eingekreiste, mit %1 Risiko.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>Der Modus „Fair“ verzeiht nur nötiges Raten, und das eingekreiste Feld war sicher.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>Du bist ein Risiko von %1 eingegangen, doch das eingekreiste Feld war sicher.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>Es fand sich kein sicheres Feld, aber auch kein Weg, diese Mine zu verlegen.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Du musstest raten. Das eingekreiste Feld war etwas besser.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Du musstest raten, doch deine Siegchance war %1, mit dem eingekreisten Feld %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Einfach Pech: Keine Zahl hätte dieses Risiko von %1 je geklärt.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Du musstest raten, hast aber %1 riskiert, wo das eingekreiste Feld nur %2 hatte.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Einfach Pech: Du musstest raten, und ein Risiko von %1 war eine gute Wahl.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Nötiges Raten verziehen: %1-mal.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>In dieser Stellung bleibt kein Zug.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Die leuchtenden Zahlen können nicht alle stimmen. Ändere eine.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>Die leuchtende %1 hat zu wenige verdeckte Nachbarn.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>Die Minenzahl %1 passt nicht zu dieser Stellung. Möglich: %2.</translation>
    </message>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Wegen einer falschen Flagge hast du eine Mine aufgedeckt.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>Du hast eine eindeutige Mine aufgedeckt.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>Du hast geraten, doch es gab einen sicheren Zug.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>Das Feld ist eine Mine.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>Das Feld ist sicher.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Nichts beweist diesen Zug.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Nicht bewiesen: Die Minen könnten so liegen, eine davon auf dem eingekreisten Feld.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Nicht bewiesen: Die Minen könnten so liegen, keine davon auf dem eingekreisten Feld.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Die eingekreiste Flagge ist also falsch. Nimm sie weg.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Eine deiner Flaggen ist falsch. Sieh bei den leuchtenden Zahlen nach.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>Es bleibt kein einfacher Schritt. Probiere ein Feld bei den leuchtenden Zahlen und sieh, was nicht aufgeht.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Sieh nach, wie viele Minen noch übrig sind.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Sieh dir die leuchtende Zahl an.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Sieh dir die leuchtenden Zahlen zusammen an.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>Die eingezeichneten Minen stehen fest: Jede liegt an einer Zahl, die sonst keinen Platz hat.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>Die eingekreisten Flaggen sind nicht bewiesen, also gelten sie als verdeckte Felder.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Unter den gefärbten Feldern gibt es einen sicheren Zug, doch der Coach findet keinen kurzen Weg dorthin.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>Das eingekreiste Feld ist in jeder Verteilung, die zu den Zahlen passt, eine Mine.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>Das eingekreiste Feld ist in jeder Verteilung, die zu den Zahlen passt, sicher.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>Das eingekreiste Feld hat ein Risiko von %1 und ist eine gute Wahl.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>Das eingekreiste Feld hat %1 Risiko. Ein anderes gewinnt öfter.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Ein Feld mit durchgestrichenem Auge ist tot: Nur eine Zahl ist dort möglich, sie verrät also nichts.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>Das eingekreiste Feld hat %1 Risiko, keines hat weniger.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>Das eingekreiste Feld ist %1 Risiko wert, auch wenn das sicherste %2 hat.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Zeigt das eingekreiste Feld %1, ist jedes Feld mit Haken sicher.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Zeigt dieses andere Feld %1, ist nichts sicher, und du rätst wieder.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>Die Minen könnten so liegen …</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>… oder so, und alle anderen Zahlen blieben gleich.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>Die beste Wahl: Sie gewinnt zu %1, bei %2 Risiko.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Zu riskant: Das Feld ist zu %2 eine Mine und gewinnt zu %1. Ein anderes gewinnt öfter.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>Das Feld ist tot: Nur eine Zahl ist möglich. Es hat %2 Risiko, verrät nichts und gewinnt nur zu %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>Das Feld hat %2 Risiko, und zeigt es %3, rätst du wieder. Es gewinnt nur zu %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>Das Feld hat %2 Risiko, und du rätst vielleicht später wieder. Es gewinnt nur zu %1.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>Hinweis, Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>Zu finden</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Coach denkt nach…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Kapitel %1, Rätsel %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Kapitel %1, Extra-Rätsel</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Ein geteiltes Rätsel</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Ein Feld würde sich selbst oder einen Nachbarn doppelt berühren. Nimm mindestens %1 und %2.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Dieses Spiel braucht mindestens %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Eine Seite darf höchstens %n Feld haben.</numerusform>
            <numerusform>Eine Seite darf höchstens %n Felder haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>Das ist %n Feld, und die Grenze liegt bei %1.</numerusform>
            <numerusform>Das sind %n Felder, und die Grenze liegt bei %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Zu viele Minen: Der erste Zug braucht Platz, die Grenze liegt daher bei %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>Ein Brett braucht mindestens eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n Feld, davon %1&#xa0;% Minen. Die Standardstufen haben 10&#xa0;% bis 21&#xa0;%.</numerusform>
            <numerusform>%n Felder, davon %1&#xa0;% Minen. Die Standardstufen haben 10&#xa0;% bis 21&#xa0;%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Eigenes Brett</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Zeilen, quer zum Band</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Zeilen, um die Röhre</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Spalten, rund um die Schleife</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Klassisch %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n Mine</numerusform>
            <numerusform>%n Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
</context>
<context>
    <name>DailyModel</name>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a date</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>Begonnen, bei %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n Brett wartet</numerusform>
            <numerusform>%n Bretter warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Für heute geschafft</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper-Tagesbrett, %1, %2: nach Versuch %4 noch nicht geschafft.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper-Tagesbrett, %1, %2: mit Hilfe geschafft in %3, im %4. Versuch. Serie: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper-Tagesbrett, %1, %2: geschafft in %3, im %4. Versuch. Serie: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Noch nicht geschafft</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Mit Hilfe geschafft in %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Geschafft in %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Die Bretter von heute</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Für alle dieselben, und allein mit Logik lösbar.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Schwerster Schritt</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>Diese Übung sitzt, sie kommt nicht wieder.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Sie kommt in %n Tag wieder.</numerusform>
            <numerusform>Sie kommt in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Übungen geschafft. Ohne Hilfe gelöst: %1 von %2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>Was ein Tippen setzt</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Verdecktes Feld</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>Weniger Minen</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minen: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>Mehr Minen</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Letzte Änderung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Stellung analysieren</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Übertrage die Zahlen eines beliebigen Bretts. Der Coach zeigt das Risiko und den nächsten Zug.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Stellung eingeben</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>Zurück zur letzten Stellung</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Nach ein paar Spielen zeigt diese Seite, warum du verlierst, was dich bremst und wie du besser wirst.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Etwas ist schiefgegangen, aber du kannst weiterspielen. Die Einzelheiten stehen in %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Etwas ist schiefgegangen, aber du kannst weiterspielen. %1 lässt sich nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>unmögliche Stellung: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>unmögliche Stellung bei %1: %2</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>der Text ist zu lang für einen Brettcode oder eine Spiel-ID</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>der Text enthält %n verschiedene Bretter: gib immer nur eines an</numerusform>
            <numerusform>der Text enthält %n verschiedene Bretter: gib immer nur eines an</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>die Größe in der Spiel-ID hat einen Tippfehler; sie muss SPALTENxZEILEN lauten, etwa 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>der Link enthält weder einen Brettcode noch eine Spiel-ID: führt er zu einer Datei, lade sie herunter und öffne sie</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>weder ein Brettcode, der mit SW1- beginnt, noch eine Spiel-ID aus Mines</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>erwartet wurde %1, doch das ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>das JSON ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>eine Zahl hat zu viele Ziffern</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 muss eine ganze Zahl sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 muss eine Zeichenkette sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 muss true oder false sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 muss eine Liste sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 muss ein Objekt sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 ist zu groß: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>der Schlüssel %1 fehlt</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>Version %1 stammt von einem neueren Sweeper; dieser liest bis Version %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>es gibt keine Version %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>in Zeile %1 beginnt ein zweites JSON-Objekt: eine Datei enthält nur eines</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>abgeschnitten: das JSON endet, bevor es vollständig ist</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>ungültiges JSON in Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>abgeschnitten: eine Brettdatei beginnt mit 4 Bytes für Größe und Minenzahl</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>abgeschnitten oder keine Brettdatei: zur Minenzahl %1 gehören %2 Bytes, nicht %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>keine Brettdatei: zur Minenzahl %1 gehören %2 Bytes, nicht %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>eine .mbf-Datei fasst nur flache Bretter: teile dieses über seinen Code</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>eine .mbf-Datei fasst höchstens %n Feld pro Seite, und dieses Brett misst %1x%2</numerusform>
            <numerusform>eine .mbf-Datei fasst höchstens %n Felder pro Seite, und dieses Brett misst %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>dieses Brett hat noch keine Minen: decke zuerst ein Feld auf</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>der Dateiname ist leer</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>kein Spielstand von Simon Tathams Mines</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>weder eine Sweeper-Spielaufzeichnung noch ein Code noch eine Datei dieser Arten: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>keine Stellung: die erste Zeile hat nicht die Form SPALTENxZEILENxMINEN, etwa 9x9x10</translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>Feld (%1, %2) ist %3, nicht 0-8, H, F oder ?</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>laut der ersten Zeile ist die Zeilenzahl nur %n</numerusform>
            <numerusform>laut der ersten Zeile ist die Zeilenzahl nur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>Brettzeile %1 hat die Länge %n, doch die erste Zeile nennt %2</numerusform>
            <numerusform>Brettzeile %1 hat die Länge %n, doch die erste Zeile nennt %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>es gibt %n Zeile, doch die erste Zeile nennt %1</numerusform>
            <numerusform>es gibt %n Zeilen, doch die erste Zeile nennt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>eine Sweeper-Spielaufzeichnung</translation>
    </message>
    <message>
        <source>time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>action</source>
        <translation>die Aktion</translation>
    </message>
    <message>
        <source>row</source>
        <translation>die Zeile</translation>
    </message>
    <message>
        <source>column</source>
        <translation>die Spalte</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>keine Sweeper-Spielaufzeichnung: &quot;format&quot; ist nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>für %2 Felder sind %1 Minen aufgeführt</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>Mine %1 muss die Form [Zeile, Spalte] haben</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>Mine %1: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>Zug %1 muss die Form [Zeit, Aktion, Zeile, Spalte] haben</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>unbekannte Aktion %1: möglich sind %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>nicht unterstützt: die Datei stammt aus %1 vor Version 0.97 und lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>nicht unterstützt: das ist EVF-Version %1, lesbar sind nur Versionen bis %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>nicht unterstützt: Spiele im Modus %1 lassen sich nicht abspielen</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>nicht unterstützt oder beschädigt: laut Replay wurde das Spiel beendet, aber die Züge führen nicht zu diesem Ende</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>nicht unterstützt: Replays der Art %1 (%2) können nicht gelesen werden</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>abgeschnitten oder kein Replay aus %1: die Datei endet zu früh</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>beschädigt oder kein Replay aus %1</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>das Replay ist zu lang: die Grenze liegt bei %n Mauspositionen</numerusform>
            <numerusform>das Replay ist zu lang: die Grenze liegt bei %n Mauspositionen</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>zum Lesen dieses Replays fehlt das Paket ms-toollib (für Windows auf Arm gibt es das nicht)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>das Replay ist beschädigt oder zu lang: es ließ sich nicht in %1 s lesen</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>das Leseprogramm für Replays lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id darf aus höchstens 64 Buchstaben und Ziffern bestehen, nicht aus %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily muss ein Datum wie 2026-01-31 sein, nicht %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>der Brettcode hat einen Tippfehler oder stammt von einem neueren Sweeper: seine Version ist %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>der Brettcode hat einen Tippfehler: es gibt keine Version %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>der Brettcode hat am Anfang einen Tippfehler</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>der Brettcode hat einen Tippfehler: seine Länge stimmt nicht</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>der Brettcode hat einen Tippfehler: seine Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>der Brettcode hat einen Tippfehler oder ist abgeschnitten: kein Code enthält %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>der Brettcode hat einen Tippfehler oder ist abgeschnitten: es fehlen Zeichen</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>das ist ein Startwert aus Mines, der noch keine Minen hat: decke in Mines ein Feld auf und kopiere dann die ID unter Game, Specific</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>keine Spiel-ID aus Mines: die Form ist SPALTENxZEILEN:x,y, dann m, u oder nichts, dann Hexziffern</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>diese Spiel-ID hat noch keine Minen: decke in Mines ein Feld auf und kopiere dann die ID unter Game, Specific</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>die Spiel-ID hat einen Tippfehler: sie legt Minen auf ihren eigenen ersten Zug</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>die Spiel-ID hat einen Tippfehler oder ist abgeschnitten: %1 ist keine Hexziffer</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>die Spiel-ID ist zu lang: %1x%2 braucht %n Hexziffern</numerusform>
            <numerusform>die Spiel-ID ist zu lang: %1x%2 braucht %n Hexziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>die Spiel-ID ist zu kurz: %1x%2 braucht %n Hexziffern</numerusform>
            <numerusform>die Spiel-ID ist zu kurz: %1x%2 braucht %n Hexziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>die Datei gibt es nicht</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>zu groß: die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>seine Zeit, %1 ms, liegt vor %2 ms</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>unmögliche Minenzahl %1: dieses Brett fasst 0 bis %2</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>Minen: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>die Mine bei (%1, %2) kommt doppelt vor</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count ist %1, doch %n Mine ist aufgeführt</numerusform>
            <numerusform>mine_count ist %1, doch %n Minen sind aufgeführt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>es gibt %n Zeile, nicht %1</numerusform>
            <numerusform>es gibt %n Zeilen, nicht %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>Zeile %1 hat die Länge %n, nicht %2</numerusform>
            <numerusform>Zeile %1 hat die Länge %n, nicht %2</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>Zeile %1 enthält %2, und das ist kein Feld</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>ein Feld wird aufgedeckt, aber es sind keine Minen gelegt</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>die Minenzahl kann nicht negativ sein: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>zu viele Minen: bei %1 bleibt kein Platz für den ersten Zug, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>unbekannte Fläche %1: nimm eine von %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>die Größe %1 ist zu klein: ein Feld würde sich selbst oder einen Nachbarn zweimal berühren; nimm mindestens %2 Zeilen und %3 Spalten</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>die Größe %1 ist zu klein: ein Brett der Art %2 misst mindestens %3x%4 (Zeilen mal Spalten)</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>die Größe %1 ist zu groß: eine Seite hat höchstens %n Feld</numerusform>
            <numerusform>die Größe %1 ist zu groß: eine Seite hat höchstens %n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>die Größe %1 ist zu groß: ein Brett hat höchstens %n Feld</numerusform>
            <numerusform>die Größe %1 ist zu groß: ein Brett hat höchstens %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>Feld (%1, %2) liegt außerhalb des %3x%4-Bretts</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>nur manche Anzahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>keine Verteilung passt zur Minenzahl %1: die Stellung erlaubt %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>keine Verteilung passt: eine %1 hat %n verdeckten Nachbarn</numerusform>
            <numerusform>keine Verteilung passt: eine %1 hat %n verdeckte Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>keine Verteilung passt: eine %1 widerspricht den Zahlen in ihrer Nähe</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n offenes Spiel</numerusform>
            <numerusform>%n offene Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n Übungsergebnis</numerusform>
            <numerusform>%n Übungsergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n Übung</numerusform>
            <numerusform>%n Übungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n Versuch bei Rätseln oder Tagesbrettern</numerusform>
            <numerusform>%n Versuche bei Rätseln oder Tagesbrettern</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>zu groß: die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>ein exportiertes Sweeper-Profil</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>erwartet wurde %1, doch &quot;format&quot; ist nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>offenes Spiel %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>Übungsergebnis %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>dein Profil lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>die Zeile ist zu lang</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>ein Spiel</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>zu groß: die Grenze liegt bei %n Spielen</numerusform>
            <numerusform>zu groß: die Grenze liegt bei %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>Spiel %1: %2</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>zu groß: entpackt mehr als %1 MiB</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>zu groß: eine Zeile hat höchstens %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>abgeschnitten: die Datei endet, bevor sie vollständig ist</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>die Datei ist beschädigt: sie lässt sich nicht entpacken</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>eine Bestzeit hat %n Wert statt %1</numerusform>
            <numerusform>eine Bestzeit hat %n Werte statt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>eine Bestzeit ist negativ</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>das Spiel ist weder gewonnen noch verloren</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 kann nicht %2 sein</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>eine Aufzeichnung ist beschädigt</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>der Verlauf ist beschädigt</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 muss Zeilen, Spalten und Minen enthalten</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>das Profil ist beschädigt</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>der Spielstand von %1 enthält ein Brett eines anderen Spiels</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>der Ordner ist schreibgeschützt oder der Datenträger ist voll</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>kein temporärer Ordner: %1</translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>das ist ein Spielstand des Rätsels %1, nicht von Mines</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>Zeile %1 des Spielstands ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>der Spielstand ist beschädigt oder abgeschnitten: %1 fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>dieser Spielstand hat noch keine Minen: decke in Mines ein Feld auf und speichere dann</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>nicht unterstützt: EVF-Ereignisse vom Typ %1 lassen sich nicht lesen</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>unmögliche Minenzahl %1: %n Feld ist verdeckt</numerusform>
            <numerusform>unmögliche Minenzahl %1: %n Felder sind verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>zu viele Kopien eines Spiels</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>in dieser Datei liegt das Profil selbst</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>dein Profil lässt sich nicht lesen</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Einmal musst du hier raten. Welches Feld würdest du aufdecken?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Kein Feld ist hier sicher. Wo rätst du am besten?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>Dieser Zug ist sicher. Das Muster dazu: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>Dieser Zug ist sicher.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>Auch das ist sicher. Finde nun einen Zug auf den umrandeten Feldern.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Eine Flagge auf den umrandeten Feldern ist falsch. Nimm sie weg.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Finde einen sicheren Zug auf den umrandeten Feldern.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>Das hat nicht geklappt: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Gezeigte Spiele: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>Beendete Spiele</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>In diesem Tempo dauert ein Sieg %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>Gelöste 3BV pro Sekunde</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>Gelöste 3BV pro Klick</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>Gelöste 3BV pro Zug</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Wenigste Klicks ohne Flaggen</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Wenigste mit Flaggen, geschätzt</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>Auch unnötige</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>meist %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Zeit %3, 3BV %4, 3BV/s %5, Effizienz %6.</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Öffnet das Replay</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Brett, %n Zeile mal %1</numerusform>
            <numerusform>Brett, %n Zeilen mal %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>Dieses Brett hat zu viele Minen, um ein neues wie dieses zu legen.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Dieses Spiel lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Dein anderes Spiel wartet unter „Offene Spiele“.</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Hier musst du vielleicht raten: Die Suche nach einem Brett ohne Raten dauerte zu lange.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>Kein Brett dieser Logikstufe gefunden. Dieses ist aber ohne Raten lösbar.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>Flach, auf einer Platine</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Möbiusband</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Eine Seite, ein Rand, in 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Ein Zylinder, unverdreht</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Ein Torus, ohne Rand</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Kleinsche Flasche</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Kleinsche Flasche: eine Seite</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Raster gesichert</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Schleife gesichert</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Spiele und Replays</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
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
        <translation>Effizienz</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Ratezüge</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Bretter als Schleife</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Zahlen zählen Minen</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Tippe oder klicke auf ein Feld, um es aufzudecken. Seine Zahl zählt die Minen, die es berühren, auch über Eck. Die leuchtende 3 hat drei.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>Der erste Zug ist sicher</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>Dein erstes Feld berührt nie eine Mine. Ein leeres Feld deckt seine Nachbarn auf, und so weiter bis zu den nächsten Zahlen. Flaggen bleiben stehen.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Rechtsklick oder Halten setzt eine Flagge, noch einmal ein Fragezeichen. Ist „Flagge“ an, genügt Tippen. Ein Feld mit Flagge bleibt verdeckt, und GEFAHR zeigt Minen minus Flaggen.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Mehrere auf einmal aufdecken</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Hat eine Zahl alle ihre Flaggen, decken ein Mittelklick oder beide Maustasten den Rest auf. Das ist ein Akkord. In den Einstellungen kannst du das auch fürs Tippen einschalten.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Alle sicheren Felder: Sieg</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Du gewinnst, sobald nur noch Minen verdeckt sind. Flaggen brauchst du dafür nicht.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Eine Mine beendet das Spiel</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>Die getroffene Mine steht auf Rot, die anderen leuchten auf. Falsche Flaggen werden durchgestrichen.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>Ein Klick wirkt dort, wo du loslässt, du kannst ihn also auf ein anderes Feld lenken. Ziehen deckt nie etwas auf. Um ein Tippen abzubrechen, heb den Finger, sobald der Ring halb voll ist.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Hör auf, wann du willst</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Jeder Zug wird gespeichert, und die Uhr zählt nur deine Spielzeit. „Fortsetzen“ holt das Spiel zurück, und eine neue Stufe gilt ab dem nächsten neuen Spiel.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>Im Modus „Zufällig“ musst du manchmal raten, so wie hier. Bei „Fair“ verlierst du dabei nie. Bei „Ohne Raten“ reicht die Logik allein.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>Hinweise und Risiko</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>„Hinweis“ lässt die wichtigen Zahlen leuchten und erklärt dann den Zug. „Risiko“ zeigt die Minenwahrscheinlichkeit jedes Feldes. Mit solcher Hilfe gibt es keine Bestzeit.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>Der Stift probiert eine Idee aus und deckt nichts auf. Tippe auf ein Feld, um es als sicher anzunehmen, noch einmal für eine Mine. Die Zahlen zeigen, was ihnen noch fehlt.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>Zoome mit zwei Fingern oder dem Mausrad, und zieh ein Brett, das größer als das Fenster ist. Tippe auf das KI-Gesicht für ein neues Brett derselben Stufe.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Beginne an den Rändern</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Arbeite von den Rändern offener Flächen aus. Hat eine Zahl genau so viele verdeckte Nachbarn, sind das ihre Minen. Die leuchtende 2 berührt nur zwei verdeckte Felder.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Zieh deine Flaggen ab</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Wenn nichts sicher ist</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Markiere einen Verdacht mit einem Fragezeichen. Musst du raten, dann dort, wo Minen am unwahrscheinlichsten sind. Eine 1 ist ein besserer Nachbar als eine 4.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>Das Brett ist ein Band, mit einer halben Drehung zur Schleife geschlossen. Ein Feld ist von vorn und hinten dasselbe Feld.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Ein Zylinder ist eine Schleife ohne Drehung. Er hat zwei Ränder, und jede Zeile trifft an der Naht auf sich selbst.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>Ein Torus hat zwei Nähte und keinen Rand, also hat jedes Feld acht Nachbarn. Zieh ihn auch nach oben und unten, um die Felder im Loch zu erreichen.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>Das ist ein Möbiusband, dessen oberste Zeile auch an die unterste anschließt. Es durchdringt sich selbst, doch die Felder, die sich dort treffen, sind keine Nachbarn.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>Die Naht ist keine Wand</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>Die Enden treffen sich an der orangen Naht, und Felder, die sich dort berühren, sind Nachbarn. Die leuchtende 2 zählt zwei Minen dahinter. Mit Drehung läuft die oberste Zeile als unterste weiter.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>Die Übersicht zeigt die ganze Schleife: Tippe darauf, um dorthin zu springen. „Weiter“ findet unfertige Felder. „Ansicht“ rollt das Brett zu einem flachen Streifen wie diesem aus.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Zieh am Brett entlang, um seine Felder heranzuholen, oder daneben, um es zu drehen. Zoome mit zwei Fingern oder dem Mausrad. Tippen auf ein winziges Feld holt es nur näher.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Flaggen und Fragezeichen</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Anders überlegt</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>Der Stift</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Bretter ohne Pech</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Bewegen und zoomen</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Zieh von einer Zahl die Flaggen um sie herum ab. Die leuchtende 1 hat ihre Mine schon, also sind ihre übrigen Nachbarn sicher.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Nichts geht verloren</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Eine Seite, ein Rand</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>Der Zylinder</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>Der Torus</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>Die Kleinsche Flasche</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>In einer Minute spielend lernen</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>Jetzt lernen</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Beispiel ansehen</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Mit Hilfe vom Coach gibt es keine Bestzeit. Trotzdem fragen?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Dein Profil und %n Spiel wurden nach %1 exportiert.</numerusform>
            <numerusform>Dein Profil und %n Spiele wurden nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>%n Spiel wurde nach %1 exportiert.</numerusform>
            <numerusform>%n Spiele wurden nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n Mine</numerusform>
            <numerusform>%1 × %2, %n Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>Du bist %1 schneller geworden.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>Du bist %1 langsamer geworden.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Deine Siegquote lag bei %1 und liegt jetzt bei %2.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Früher hast du %1 eines Bretts geschafft, jetzt sind es %2.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>In diesem Tempo ein Sieg in %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Effizienz ohne unnötige Klicks: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>Spiele %1 bis %2, bis zum %3</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Alle Bretter</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Noch %n Spiel, dann siehst du, woran du arbeiten kannst.</numerusform>
            <numerusform>Noch %n Spiele, dann siehst du, woran du arbeiten kannst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Deine letzte Niederlage (%n). Wähle eine Ursache, um ein Beispiel zu sehen.</numerusform>
            <numerusform>Deine letzten %n Niederlagen. Wähle eine Ursache, um ein Beispiel zu sehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Dafür ist es zu früh. Es fehlt noch %n Spiel.</numerusform>
            <numerusform>Dafür ist es zu früh. Es fehlen noch %n Spiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n beendetes Spiel</numerusform>
            <numerusform>%n beendete Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n offenes Spiel</numerusform>
            <numerusform>%n offene Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n aktualisiertes Spiel</numerusform>
            <numerusform>%n aktualisierte Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n Bestzeit</numerusform>
            <numerusform>%n Bestzeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n Lektion</numerusform>
            <numerusform>%n Lektionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>%n Rätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n Übung</numerusform>
            <numerusform>%n Übungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n Übungsergebnis</numerusform>
            <numerusform>%n Übungsergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n Tagesbrett-Versuch</numerusform>
            <numerusform>%n Tagesbrett-Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n Stellung</numerusform>
            <numerusform>%n Stellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n Einstellung</numerusform>
            <numerusform>%n Einstellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>%1 importiert: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 enthält nichts Neues.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>Damit endet %n deiner offenen Spiele.</numerusform>
            <numerusform>Damit enden %n deiner offenen Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1 wurde nur zum Teil importiert: %2. Importiere die Datei erneut, um den Rest zu holen.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>Aus %1 wurde nichts importiert: %2</translation>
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
        <translation>%1 Effizienz</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>Platz %1 nach 3BV/s und Platz %2 nach Effizienz</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>Dein Verlauf war beschädigt. Die lesbaren Spiele werden verwendet, und die alte Datei bleibt erhalten als %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>Dein Verlauf lässt sich nicht lesen (%1). Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper kann deinen Verlauf nicht ergänzen (%1). Du kannst weiterspielen, und Sweeper versucht es weiter.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Nur Dateien auf diesem Computer lassen sich öffnen.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Die Stellung</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>Dieses Brett hat keinen sicheren Anfang, dein erster Zug kann also eine Mine treffen.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Sweeper-Profile (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>Die Datei wird verarbeitet: %1&#xa0;%. Du kannst solange spielen.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>Der Import ergänzt, was du hast. Von zwei Kopien eines Spiels bleibt die weiter gespielte, oder beide, wenn sie verschieden verliefen.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Drücke die neue Taste, oder %1, um diese zu behalten.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 wird für die Menüs gebraucht. Drücke eine andere Taste.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 ist die Taste für „%2“. Drücke sie noch einmal, um sie zu übernehmen, oder drücke eine andere.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>Cursor nach links</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor nach rechts</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor nach oben</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor nach unten</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>Fünf Felder nach links</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>Fünf Felder nach rechts</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>Fünf Felder nach oben</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>Fünf Felder nach unten</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Nachbarn vorlesen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Zurückschieben</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>Weiterschieben</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>In MobiusSweeper</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Feld aufdecken</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Feld markieren</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Nach oben drehen</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Nach unten drehen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>Deckt bei einer Zahl ringsum auf</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Flagge, Fragezeichen oder nichts</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Tippen und Klicken setzt dann Flaggen</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Probiert eine Idee aus, ohne aufzudecken</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Entfernt alle Stiftnotizen</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Erklärt einen Zug Schritt für Schritt</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>Zeigt den vorigen Schritt des Hinweises</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>Lehrt das Muster des Hinweises</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Zeigt das Minenrisiko jedes Feldes</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Holt die Felder zum Spielen heran</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Führt zu unfertigen Feldern</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, ausgerollt oder beides</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>Ein geteilter Code oder eine Datei</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Einfügen und spielen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>Wähle einen Befehl, um seine Taste zu ändern. %1 führt zurück, und %2 wechselt zwischen den Bedienelementen.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Feste Tasten</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+Klick deckt rings um eine Zahl auf, und %2+Klick holt ein Feld heran. In einer Stellung setzen 0 bis 8 ein Feld, und die Rücktaste verdeckt es.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Standardtasten wiederherstellen</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>Das klassische Spiel: Vielleicht musst du raten.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>Wenn du raten musst, triffst du nie eine Mine.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>Logik allein löst das Brett.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>Immer nur eine Zahl.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>Manchmal braucht es zwei Zahlen.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>Manchmal braucht es tiefe Logik.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Logikstufe</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Art des Bretts</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Verbleibende Felder: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jetzt du</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>Zum Hinweis</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>Zu den Rätseln</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Eine einzelne Zahl</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Eine Zahl zählt die Minen, die sie berühren, auch über Eck. Die %1 berührt nur ein verdecktes Feld. Markiere es.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>So viele, wie sie anzeigt</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Hat eine Zahl genau so viele verdeckte Nachbarn, wie sie anzeigt, sind das alles Minen. Markiere die Minen um die %1.</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>Die %1 zeigt, dass die Flagge stimmt. Auch die %2 berührt sie und braucht keine weitere Mine. Decke das sichere Feld neben der %2 auf.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Das 1-1-Muster</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>Die Mine der %1 liegt in einem von zwei Feldern, und die %2 berührt beide. Decke das Feld auf, das dadurch sicher ist.</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>Wo auch immer die Mine der %1 liegt, die %2 zählt sie mit. Decke alle Felder auf, die dadurch sicher sind.</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>In den gemeinsamen Feldern der %1 und der %2 liegt höchstens eine Mine, und die %2 braucht zwei. Setze auf ein Feld eine Flagge und decke ein anderes auf.</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>Die %3 beweist die Flagge. Zieh diese Mine von der %2 ab, und es bleibt ein Muster, das du kennst. Decke das sichere Feld auf.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Eine gegen mehrere</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>Die %2 und die %3 erlauben je eine Mine, und die %1 braucht drei. Markiere die übrige Mine und decke alle Felder auf, die dadurch sicher sind.</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>Die %1 und die %2 könnten je eine eigene Mine haben oder sich eine teilen. Lass GEFAHR entscheiden und löse das Brett.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>Die orange Naht ist keine Wand: Die %1 zählt auch die Felder dahinter. Setze Flaggen auf die Minen der %1.</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>Die Naht läuft zwischen der %1 und der %2, doch mit der %3 bilden sie trotzdem ein 1-2-1-Muster. Fünf Felder liegen daran: Markiere die Minen, decke den Rest auf.</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Ein Zylinder hat keine Drehung, also trifft jede Zeile an der Naht sich selbst. Die %1 beweist eine Mine, und die %2 zählt sie von der anderen Seite. Markiere sie und decke den Rest auf.</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Hier kreuzen sich zwei Nähte, und die vier Ecken des Bretts treffen sich. Die %1 hat trotzdem acht Nachbarn. Markiere ihre Minen.</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>Auch die Flasche hat keinen Rand, also laufen Muster über beide Nähte. Über %1 %2 %3 %4 liegen sechs Felder: Markiere die Minen, decke den Rest auf.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Ein Loch in der Wand</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Das 1-2-Muster</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Das 1-2-1-Muster</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Das 1-2-2-1-Muster</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Alle Minen gefunden</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>Nutze das 1-2-Muster von beiden Seiten. Darüber liegen fünf Felder: Markiere die Minen, decke den Rest auf.</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>Zwei 1-2-Muster stehen Rücken an Rücken. Darüber liegen sechs Felder: Markiere die Minen, decke den Rest auf.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Ein getarntes Muster</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Die Minenzahl</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>Keine Zahl reicht bis zu den Feldern rechts, aber GEFAHR verrät, wie viele Minen es gibt. Decke die sicheren Felder auf.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>Eine Mine für zwei</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Wenn sonst nichts hilft, nimm eine Mine auf dem eingekreisten Feld an und folge den Zahlen. Geht eine nicht auf, ist das Feld sicher. Decke es auf.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>Über die Naht</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Eine Flagge jenseits der Naht</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>Die %1 beweist die Flagge, und die %2 zählt sie über die Naht hinweg mit. Decke alle Felder auf, die dadurch sicher sind.</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>Die oberste Zeile läuft als unterste weiter, doch der Rand des Bandes bleibt ein Rand. Die %1 und die %2 blicken über die Naht: Decke das sichere Feld auf.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>1-2-1 über die Naht</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Rund um den Zylinder</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>Der Torus hat keine Ecken</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>1-2-2-1 auf der Kleinschen Flasche</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>Das 50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>Jede Zahl, die eines der zwei markierten Felder berührt, berührt beide. Warten hilft also nie. Rate sofort: Wähle eines davon.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Tote Felder</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>Drei Felder haben das kleinste Risiko, doch zwei sind tot: Du weißt schon, was sie zeigen würden. Wähle das, dessen Zahl Neues verrät.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Raten, das weiterführt</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>Nach dem sichersten Feld musst du hier meist wieder raten. Wage etwas mehr: Wähle das Feld, das immer zu einem sicheren Zug führt.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>1-1 durch die Drehung</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Risiko geschätzt</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n Mine</numerusform>
            <numerusform>%1, %n Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Bestzeit %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>3D läuft auf diesem Computer nicht, daher wird das Brett ausgerollt gezeigt.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>Warum verliere ich?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Öffnet das Replay</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offene</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n Rätsel gelöst</numerusform>
            <numerusform>%n Rätsel gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>Ab Kapitel 1</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n Übung fällig</numerusform>
            <numerusform>%n Übungen fällig</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lektionen und Rätsel</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Noch keine Bestzeit
Gewinne ein Spiel</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Bestzeit: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>keine Angabe</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Nothing opened.</source>
        <translation>Nichts aufgedeckt.</translation>
    </message>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, jenseits der Naht</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Leuchtende Zahlen: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Gefärbte Felder: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Minen: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>Sicher: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>Eingekreist: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>braucht noch %1</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>als Mine angenommen</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>als sicher angenommen</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>geht nicht auf</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>Risiko %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>die explodierte Mine</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Flagge</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>Mine mit Flagge</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>gesicherte Mine</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Du musstest raten, also ist die Mine ausgewichen.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Das Brett ist geschafft.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Du hast in %1 gewonnen.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Du hast verloren. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%n Feld aufgedeckt.</numerusform>
            <numerusform>%n Felder aufgedeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Gefahr %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Kapitel beginnen</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Das Rätsel entsteht…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Ohne Lektionen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Ein Teil deines Profils war beschädigt. Der Rest wird verwendet, und die alte Datei bleibt erhalten als %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Dein Profil stammt von einem neueren Sweeper. Aktualisiere Sweeper, um es zu nutzen. Bis dahin kannst du spielen, aber nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>Dein Profil lässt sich nicht lesen (%1). Du kannst spielen, aber nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper kann nicht speichern (%1). Du kannst weiterspielen, und Sweeper versucht es weiter.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: weniger</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: mehr</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Einfügen und spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Ein geteilter Code</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Ein Code aus Sweeper oder eine Spiel-ID aus Simon Tathams Mines</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>Das Brett in diesem Code</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>Ein Replay zum Ansehen</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Ein Brett zum Spielen</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Eine Stellung zum Analysieren</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>Du kannst eine Datei auch auf das Fenster ziehen. Deine laufenden Spiele bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Minesweeper-Dateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Übersicht der Schleife</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>Noch %n sicheres Feld</numerusform>
            <numerusform>Noch %n sichere Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1&#xa0;% geschafft</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Neustart rückgängig</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Stift: Einmal tippen nimmt ein Feld als sicher an, zweimal als Mine.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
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
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Übrige Felder: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Du hast alle Rätsel gelöst. Jedes Kapitel kann weitere erzeugen.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>Du hast alle Rätsel aus „%1“ gelöst.</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Ohne Patzer und ohne Hilfe.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Ohne Patzer und ohne Hilfe gelöst, gilt es als perfekt.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Decke alle sicheren Felder auf. Nur bewiesene Züge zählen.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>Kurs geschafft!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Kapitel geschafft!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Kein Feld ist sicher. Wähle das mit der besten Siegchance.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Rätsel %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Extra-Rätsel</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Geteiltes Rätsel</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>Das Rätsel beginnt von vorn.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Noch eins</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Nächstes Kapitel</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>No move stands out.</source>
        <translation>Kein Zug fällt auf.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Anhalten und zeigen, was schon bewertet ist</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Schwerster</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Schwerster Schritt</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Den nächsten Zug suchen oder zu den Übungen hinzufügen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Ab hier</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Coach denkt nach…</translation>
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
        <translation>Schlechter geraten als nötig</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Eine Mine, die die Zahlen zeigten</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Eine falsche Flagge</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>Du hast das Muster %2 in %1 von %n Fall übersehen.</numerusform>
            <numerusform>Du hast das Muster %2 in %1 von %n Fällen übersehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>Bei %1 von %n Niederlage musstest du raten, doch es gab eine bessere Wahl.</numerusform>
            <numerusform>Bei %1 deiner letzten %n Niederlagen musstest du raten, doch es gab eine bessere Wahl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>Bei %1 von %n Niederlage hast du geraten, obwohl ein sicheres Feld zu finden war.</numerusform>
            <numerusform>Bei %1 deiner letzten %n Niederlagen hast du geraten, obwohl ein sicheres Feld zu finden war.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>Bei %1 von %n Niederlage zeigten die Zahlen die Mine, die du aufgedeckt hast.</numerusform>
            <numerusform>Bei %1 deiner letzten %n Niederlagen zeigten die Zahlen die Mine, die du aufgedeckt hast.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>Bei %1 von %n Niederlage war eine falsche Flagge schuld.</numerusform>
            <numerusform>Bei %1 deiner letzten %n Niederlagen war eine falsche Flagge schuld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Eine Zahl mit mehreren zu vergleichen, hätte %1 von %n Niederlage verhindert.</numerusform>
            <numerusform>Eine Zahl mit mehreren zu vergleichen, hätte %1 deiner letzten %n Niederlagen verhindert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Die übrigen Minen zu zählen, hätte %1 von %n Niederlage verhindert.</numerusform>
            <numerusform>Die übrigen Minen zu zählen, hätte %1 deiner letzten %n Niederlagen verhindert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Eine Mine im Kopf durchzuspielen, hätte %1 von %n Niederlage verhindert.</numerusform>
            <numerusform>Eine Mine im Kopf durchzuspielen, hätte %1 deiner letzten %n Niederlagen verhindert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Das Muster %2 zu sehen, hätte %1 von %n Niederlage verhindert.</numerusform>
            <numerusform>Das Muster %2 zu sehen, hätte %1 deiner letzten %n Niederlagen verhindert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Deine letzte Niederlage war Pech: Du musstest raten.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>Zuletzt war %n Niederlage Pech: Du musstest raten.</numerusform>
            <numerusform>Deine letzten %n Niederlagen waren alle Pech: Du musstest raten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>Bei %1 von %n Niederlage war es Pech: Du musstest raten.</numerusform>
            <numerusform>Bei %1 deiner letzten %n Niederlagen war es Pech: Du musstest raten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Spiele mit Hilfe werden aufbewahrt, aber nicht bewertet.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Spiele werden durchgesehen…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>„%1“ bremst dich am meisten: Du brauchst dafür %2, für einen leichten Zug %3.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>In %n Spiel fällt keine Schwäche auf.</numerusform>
            <numerusform>In deinen letzten %n Spielen fällt keine Schwäche auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>%1 von %n Spiel analysiert</numerusform>
            <numerusform>%1 von %n Spielen analysiert</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>Keine Niederlagen zum Ansehen.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>Wird seltener</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>Wird häufiger</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Hier erscheinen Muster, sobald sie in deinen Spielen vorkommen.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>So lange überlegst du meist bei jedem Muster.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>So lange überlegst du meist bei jedem Muster. Für einen leichten Zug brauchst du %1.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>Kam %1× vor</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>%1× übersehen</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Wird schneller</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Wird langsamer</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>Systemausfall</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Brett ansehen</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Coach denkt nach…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Noch mal spielen?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Ungewertet. Deine Bestzeit: %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Bestzeit eingestellt.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>Neue Bestzeit, um %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>%1 s hinter deiner Bestzeit (%2).</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Analyse unvollständig: %n Zug nicht rechtzeitig bewertet.</numerusform>
            <numerusform>Analyse unvollständig: %n Züge nicht rechtzeitig bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Durch reines Pech verloren.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Beim Raten verloren, anderswo war das Risiko kleiner.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Beim Raten verloren, obwohl ein Feld sicher war.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>An einer Mine verloren, die die Zahlen zeigten.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Durch eine falsche Flagge verloren.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>In einer Stellung verloren, die zu verwickelt für ein Urteil ist.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>Beim ersten Aufdecken verloren.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Dieses Spiel ist nicht beendet.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Gewonnen, mit %n riskantem Zug.</numerusform>
            <numerusform>Gewonnen, mit %n riskanten Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Allein mit Logik gewonnen.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Chance, das Raten zu überstehen: unter 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Chance, das Raten zu überstehen: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>Erzwungenes 50/50</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>Gut geraten</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Schwächer geraten</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>Risiko %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>Sieg %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>optimal %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Pech</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Zu riskant geraten</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Beweisbare Mine</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Falsche Flagge</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>%1 gewartet</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Zwei Zahlen</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Tiefe Logik</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Raten war nötig</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Unbewiesene Flagge</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Verziehen</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Zu deinen Übungen hinzugefügt.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>In dieser Stellung gibt es keinen Zug zu finden.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Ist in deinen Übungen</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Zu deinen Übungen hinzufügen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Schwerster Schritt</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>Über die Naht</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Einmal ganz herum</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Tippen und Klicken</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>Tippen markiert, Halten&#xa0;deckt&#xa0;auf</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Ist das aus, deckt Tippen auf und Halten markiert.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Haltedauer</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Maustaste halten markiert</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Ist das aus, deckt auch ein langsamer Klick das Feld auf.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Zahl antippen deckt ringsum auf</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Geht, sobald alle ihre Flaggen stehen. Heißt auch Akkord.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Zahl markieren setzt Flaggen ringsum</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>Geht, wenn sie genau so viele verdeckte Nachbarn hat, wie sie anzeigt.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>Ausschalten entfernt sie auch aus laufenden Spielen.</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Zeigt Zeit, 3BV/s und Klicks über dem Brett.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Diese Sprache braucht eine Schrift wie Noto Sans CJK. Installiere eine und starte neu.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Ohne Flackern, Regen, Wellen, Drehen und Kameraflüge.</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Nachbarn hervorheben</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Zeigt die Nachbarn des Feldes, auf das du zeigst.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Erledigte Zahlen abblenden</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Eine Zahl ist erledigt, wenn nur noch ihre Flaggen als verdeckte Nachbarn bleiben.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Live-Zähler</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid hochkant drehen</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>In einem hohen Fenster, wenn die Felder dadurch größer werden.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Deine Daten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>Diese Stellung verrät nicht, wo ihre Minen liegen, und hat daher weder Code noch Replay.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Decke zuerst ein Feld auf. Dabei werden die Minen gelegt, und du kannst das Brett teilen.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>Das verschickst du</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Als Code senden</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Füge den Code in eine Nachricht ein. Wer ihn bekommt, wählt in Sweeper „Öffnen“ und spielt dieses Brett vom selben Anfang an.</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Ein Code oder eine Datei verrät die Minen, daher gibt es für dieses Spiel dann keine Bestzeit.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>Oder als Datei</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Rätsel speichern</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Alle bisherigen Züge, als Replay zum Ansehen</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Brett speichern</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Nur die Minen, für andere Minesweeper</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Stellung speichern</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Nur, was du jetzt siehst, zum Analysieren</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>Nach %1 sortieren</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Höchste zuerst</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Niedrigste zuerst</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Wähle ein Brett und eine Art, um Gleiches mit Gleichem zu vergleichen.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Du hältst dein Niveau.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Diese Werte gelten für %n Spiel.</numerusform>
            <numerusform>Diese Werte gelten für deine letzten %n Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Welche Spiele?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Bekannte Bretter sind Tagesbretter, geteilte oder solche mit Seed. Spiele mit Hilfe zählen nur, wenn du sie auswählst.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>Was bremst mich?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Auf eigenen und geteilten Brettern, auf Tagesbrettern und mit Hilfe gibt es keine Bestzeit.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Hier gibt es noch keine Siege. Deine zehn schnellsten werden aufgelistet.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Minenzahl</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1-Ecke</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2-Ecke</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Angenommen, das eingekreiste Feld ist eine Mine.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Angenommen, das eingekreiste Feld ist sicher.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>Das kann nicht sein, also ist das eingekreiste Feld eine Mine.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>Das kann nicht sein, also ist das eingekreiste Feld sicher.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine und hat nur noch ein Feld dafür.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen und hat nur noch %n Felder dafür.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>Die %1 hat alle ihre Minen, also sind ihre übrigen Felder sicher.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>Die %1 zählt keine Mine, also sind ihre Felder sicher.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>Die %2 braucht noch %n Mine, doch die %1 erlaubt in den gemeinsamen Feldern nur %3. Also liegt der Rest außerhalb.</numerusform>
            <numerusform>Die %2 braucht noch %n Minen, doch die %1 erlaubt in den gemeinsamen Feldern nur %3. Also liegt der Rest außerhalb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine, und die gemeinsamen Felder haben mindestens %3. Also sind ihre übrigen sicher.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen, und die gemeinsamen Felder haben mindestens %3. Also sind ihre übrigen sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Die %1 erlaubt nur %n Mine in den gemeinsamen Feldern: %3. Also sind die übrigen Felder von %2 Minen.</numerusform>
            <numerusform>Die %1 erlaubt nur %n Minen in den gemeinsamen Feldern: %3. Also sind die übrigen Felder von %2 Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine, und die gemeinsamen Felder haben höchstens %3. Also sind ihre übrigen Felder Minen.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen, und die gemeinsamen Felder haben höchstens %3. Also sind ihre übrigen Felder Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine, also sind die gemeinsamen Felder voll: %3. Die übrigen Felder von %2 sind sicher.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen, also sind die gemeinsamen Felder voll: %3. Die übrigen Felder von %2 sind sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Doch nun erlaubt die %1 nur %n Mine, und die gemeinsamen Felder haben mindestens %2.</numerusform>
            <numerusform>Doch nun erlaubt die %1 nur %n Minen, und die gemeinsamen Felder haben mindestens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Doch nun braucht die %1 noch %n Mine, und ihre Felder haben höchstens %2.</numerusform>
            <numerusform>Doch nun braucht die %1 noch %n Minen, und ihre Felder haben höchstens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Noch zu finden: %n Mine. Doch nun brauchen die leuchtenden Zahlen %1.</numerusform>
            <numerusform>Noch zu finden: %n Minen. Doch nun brauchen die leuchtenden Zahlen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Noch zu finden: %n Mine. Doch nun fassen alle übrigen Felder höchstens %1.</numerusform>
            <numerusform>Noch zu finden: %n Minen. Doch nun fassen alle übrigen Felder höchstens %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine und teilt alle ihre Felder mit der %2.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen und teilt alle ihre Felder mit der %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine, also haben die mit der %2 gemeinsamen Felder höchstens %3.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen, also haben die mit der %2 gemeinsamen Felder höchstens %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>Die %1 braucht noch %n Mine und hat sonst nur Platz für %4, also haben die mit der %2 gemeinsamen Felder mindestens %3.</numerusform>
            <numerusform>Die %1 braucht noch %n Minen und hat sonst nur Platz für %4, also haben die mit der %2 gemeinsamen Felder mindestens %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>Die %2 legt %n Mine in die gemeinsamen Felder. Mehr braucht die %1 nicht, also sind deren übrige Felder sicher.</numerusform>
            <numerusform>Die %2 legt %n Minen in die gemeinsamen Felder. Mehr braucht die %1 nicht, also sind deren übrige Felder sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>Keine Mine ist übrig, also sind alle anderen Felder sicher.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Noch zu finden: %n Mine, in nur einem Feld.</numerusform>
            <numerusform>Noch zu finden: %n Minen, in nur %n Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Noch zu finden: %n Mine. Die leuchtenden Zahlen brauchen %1, also sind alle anderen Felder sicher.</numerusform>
            <numerusform>Noch zu finden: %n Minen. Die leuchtenden Zahlen brauchen %1, also sind alle anderen Felder sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Noch zu finden: %n Mine. Die leuchtenden Zahlen fassen nur %1, also sind alle anderen Felder Minen.</numerusform>
            <numerusform>Noch zu finden: %n Minen. Die leuchtenden Zahlen fassen nur %1, also sind alle anderen Felder Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Doch nun hat die %1 zu viele Minen.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Doch nun braucht die %1 noch %n Mine und hat zu wenige Felder dafür.</numerusform>
            <numerusform>Doch nun braucht die %1 noch %n Minen und hat zu wenige Felder dafür.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Doch dafür sind nicht genug Minen übrig.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>GEFAHR zeigt %1, richtet sich aber nach deinen Flaggen. Ohne die hier bekannten Minen bleibt %n zu finden.</numerusform>
            <numerusform>GEFAHR zeigt %1, richtet sich aber nach deinen Flaggen. Ohne die hier bekannten Minen bleiben %n zu finden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Kleine Ansicht des ganzen Bretts</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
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
        <translation>Zurück</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>Die Minen abzüglich deiner Flaggen</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>GEFAHR</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>Heutige Übungen</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Kurze Aufgaben für ein paar Minuten</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Für heute geschafft</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Stellung analysieren</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Risiko und Hinweis für jedes Brett</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n von %1 gelöst, %2</numerusform>
            <numerusform>%n von %1 gelöst, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfekt</numerusform>
            <numerusform>%n perfekt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>Wie viel vom Brett du geschafft hast, in Siegen und Niederlagen.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>3BV pro Sekunde, in Siegen und Niederlagen. 3BV ist die kleinste Zahl von Klicks, die ein Brett löst.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Die nötigen Klicks als Anteil an denen, die du gemacht hast.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>Der Anteil deiner Spiele, die du gewonnen hast.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>Die typische Zeit deiner Siege.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>Werde ich besser?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Längste: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Noch zu wenige Spiele für einen Trend.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>Was das Fortschrittsdiagramm zeigt</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Alle zählen</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>Feld aufdecken</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>Unter einigen Feldern liegen Minen. Du gewinnst, wenn du alle anderen aufdeckst. Klicke oder tippe auf das eingekreiste Feld.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Markiere eine Mine</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Eine Zahl zählt die Minen um sie herum. Die leuchtende 1 berührt nur ein verdecktes Feld: ihre Mine. Mach einen Rechtsklick auf das eingekreiste Feld oder halte es gedrückt.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Finde ein sicheres Feld</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jetzt du</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Ein sicheres Feld ist übrig. Die neue 1 verrät dir, welches. Decke es auf, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Einmal um die Schleife</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Einmal um die Röhre</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Das Brett bewegen</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Ziehe das Brett zur Seite, um die nächsten Felder nach vorn zu holen.</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Zahlen zählen über die Naht hinweg. Die Mine der leuchtenden 1 liegt unter der Flagge, also decke das eingekreiste Feld jenseits der Naht auf.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Geh näher heran</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>GEFAHR oben zählt die Minen ohne Flagge. Die leuchtende 1 berührt deine Flagge, hat also ihre Mine. Ihr anderer Nachbar ist sicher: Decke ihn auf.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>Die Enden treffen sich an der orangen Naht, also führt die leuchtende Zeile zu ihrem Anfang zurück. Die umrandeten Felder sind Nachbarn über die Naht hinweg.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>Die Enden sind verdreht verbunden, also führt die leuchtende Zeile in die Gegenzeile. Die umrandeten Felder sind Nachbarn über die orange Naht hinweg.</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>Auch oben und unten treffen sich, an einer zweiten Naht: Die leuchtende Spalte schließt sich zum Ring. Es gibt keinen Rand, jedes Feld hat acht Nachbarn.</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Zoome mit dem Mausrad oder zwei Fingern heran, oder drücke unten auf „Näher“.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Überquere die Naht</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Alle sicheren Felder sind aufgedeckt, und du weißt genug zum Spielen. Die Kniffe lernst du mit den Rätseln, ab Kapitel 1.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Noch nicht. Erst auf „Fortfahren“ drücken.</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Noch nicht. Erst das Brett bewegen.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Nicht dieses Feld. Noch einmal.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>So ginge sie hoch. Markiere sie.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Schalte oben erst „Flagge“ aus.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>Das Feld ist sicher. Decke es auf.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>Kapitel 1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Losspielen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>%n Spiel verworfen.</numerusform>
            <numerusform>%n Spiele verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>Die Spiele ließen sich nicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Dieses Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Geteiltes Brett</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1&#xa0;% geschafft</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Ein Spiel bleibt hier, bis du es beendest oder verwirfst.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>Du hast keine offenen Spiele.</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Ältere Spiele zeigen</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Ein typischer Sieg</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>Die Balken zeigen, wie viele Siege wie lange gedauert haben.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Nötige Klicks</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Verteilung der Zeiten</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Gewinne ein Spiel, dann erscheint hier ein Diagramm.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>Bei manchen Siegen wurden unnötige Klicks nicht gezählt. Ohne diese Klicks liegt ihre Effizienz bei %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 und %2</translation>
    </message>
</context>
</TS>
