<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>À propos de Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper utilise le travail d’autres personnes, sous les licences ci-dessous et sans aucune garantie. Leurs mentions figurent dans l’anglais d’origine.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Sans drapeaux</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Ouvre le replay</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mine</numerusform>
            <numerusform>%1, %n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Pose des mines…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Non classée</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Cette grille ne pouvait pas se résoudre sans parier.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Un chiffre à la fois suffisait.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>À %n endroit, il fallait lire deux chiffres ensemble.</numerusform>
            <numerusform>À %n endroits, il fallait lire deux chiffres ensemble.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>À %n endroit, même deux chiffres ensemble ne suffisaient pas.</numerusform>
            <numerusform>À %n endroits, même deux chiffres ensemble ne suffisaient pas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Chapitre %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n parfaite</numerusform>
            <numerusform>%n parfaites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n sur %1 résolue, %2</numerusform>
            <numerusform>%n sur %1 résolues, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Chapitre %1</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’une énigme…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Continuer l’énigme bonus</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Une autre énigme de ce type</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Énigme %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>Un chiffre à la fois</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Trouvez le chiffre qui ne laisse pas le choix.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Le motif 1-1</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>Deux chiffres partagent une mine, donc la case suivante est sûre.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>Les motifs 1-2</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Un chiffre demande plus de mines que son voisin n’en admet.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Motifs déguisés</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Soustrayez les mines connues, et scrutez les trous et les coins.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Comparez un chiffre à plusieurs autres.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Le décompte des mines</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Quand les chiffres se taisent, comptez les mines restantes.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supposer, pour voir</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Essayez une case de tête, jusqu’à contredire un chiffre.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>La couture du ruban</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>La couture n’est pas un mur&#xa0;: les motifs la traversent.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Cylindre, tore et bouteille</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Plus de coutures, et moins de bords où s’appuyer.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Tout ce que vous avez appris, sur toutes les formes.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Le meilleur pari</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Aucune case n’est sûre. Choisissez celle qui gagne le plus souvent.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Chord&#xa0;: un chiffre qui a tous ses drapeaux ouvre ses autres voisines. Le faire d’un appui&#xa0;?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Chord&#xa0;: %1+clic ou clic molette sur un chiffre qui a tous ses drapeaux ouvre le reste. D’un simple clic aussi&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Appuyez ou cliquez de nouveau sur le chiffre. Cela se désactive dans les Réglages.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 s · %2 3BV/s · Clics&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Un drapeau mal placé vous a fait ouvrir une mine.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>Vous avez ouvert une mine certaine.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>Vous avez parié, mais il y avait un coup sûr.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>Il ne reste aucun coup dans cette position.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Les chiffres éclairés ne peuvent pas tous être justes. Changez-en un.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>Le %1 éclairé a trop peu de cases fermées autour de lui.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>Un total de mines de %1 ne convient pas à cette position. Possible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>Cette case est minée.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>Cette case est sûre.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Rien ne prouve ce coup.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Non prouvé&#xa0;: les mines pourraient être ainsi, dont une sur la case cerclée.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Non prouvé&#xa0;: les mines pourraient être ainsi, sans aucune sur la case cerclée.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>La case cerclée a un risque de %1&#xa0;: c’est un bon choix.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>La case cerclée a un risque de %1. Une autre gagne plus souvent.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Le drapeau cerclé est donc faux. Retirez-le.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Un de vos drapeaux est faux. Cherchez près des chiffres éclairés.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>Plus d’étape simple. Faites une hypothèse près des chiffres éclairés, et voyez ce qui coince.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Regardez combien il reste de mines.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Regardez le chiffre éclairé.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Regardez ensemble les chiffres éclairés.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>Les mines fantômes sont certaines&#xa0;: chacune touche un chiffre qui n’a pas d’autre place.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>Les drapeaux cerclés ne sont pas certains&#xa0;: ils comptent comme des cases fermées.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Il y a un coup sûr parmi les cases teintées, mais le coach n’en trouve pas de preuve courte.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>La case cerclée est minée dans toutes les dispositions qui respectent les chiffres.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>La case cerclée est sûre dans toutes les dispositions qui respectent les chiffres.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Rien n’est encore ouvert. La case cerclée est un bon point de départ.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Aucune case n’est sûre, donc le mode Équitable pardonne un pari. Ouvrez la case cerclée.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>Aucune case sûre n’a été trouvée à temps. La case cerclée a un risque de %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>Il faut parier.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Aucun chiffre ne tranchera ce 50/50&#xa0;: tentez tout de suite la case cerclée, à %1.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Aucun chiffre ne distingue la case cerclée de sa jumelle&#xa0;: tentez-la donc, à %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>En jouant au mieux, la case cerclée gagne à %1, et aucune ne fait mieux.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>En jouant au mieux, aucune case ne gagne plus que la case cerclée.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>La case cerclée mène plus souvent à un coup sûr&#xa0;: %1 contre %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>La case cerclée a un risque de %1, et les meilleures chances au coup suivant.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Aucune case n’est plus sûre que la case cerclée, à %1 de risque.</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>Les chiffres montraient que c’était une mine.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>Le mode Équitable ne pardonne que les paris forcés, et la case cerclée était sûre.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>Vous avez pris un risque de %1, alors que la case cerclée était sûre.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>Aucune case sûre n’a été trouvée, ni aucun moyen de déplacer cette mine.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Il fallait parier. La case cerclée était un peu meilleure.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Il fallait parier, mais vous aviez %1 de chances de gagner, contre %2 avec la case cerclée.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Pure malchance&#xa0;: aucun chiffre ne pouvait lever ce risque de %1.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Il fallait parier, mais vous avez pris un risque de %1, contre %2 pour la case cerclée.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Pure malchance&#xa0;: il fallait parier, et un risque de %1 était un bon choix.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Paris forcés pardonnés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Une case à l’œil barré est morte&#xa0;: un seul chiffre y est possible, il ne vous apprend donc rien.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>La case cerclée a un risque de %1, le minimum.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>La case cerclée vaut son risque de %1, même si la plus sûre est à %2.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Si la case cerclée montre %1, toute case cochée est sûre.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Si cette autre case montre %1, rien n’est sûr, et il faut reparier.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>Les mines peuvent être ainsi…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…ou ainsi, sans qu’aucun autre chiffre ne change.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>Le meilleur pari&#xa0;: il gagne à %1, pour un risque de %2.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Trop risqué&#xa0;: cette case est minée à %2 et gagne à %1. Une autre gagne plus.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>Cette case est morte&#xa0;: un seul chiffre y est possible. Elle risque %2 pour rien et ne gagne qu’à %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>Cette case risque %2, et si elle montre %3, il faut reparier. Elle ne gagne qu’à %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>Cette case risque %2 et peut mener à un autre pari. Elle ne gagne qu’à %1.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>Indice, étape %1 sur %2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>À trouver</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Son coupé.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Son activé.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Chapitre %1, énigme %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Chapitre %1, énigme bonus</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Une énigme partagée</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n colonne</numerusform>
            <numerusform>%n colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Une case se toucherait elle-même, ou deux fois une voisine. Il faut au moins %1 et %2.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Ce jeu demande au moins %1 et %2.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Un côté peut avoir au plus %n case.</numerusform>
            <numerusform>Un côté peut avoir au plus %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>Cela fait %n case, et la limite est de %1.</numerusform>
            <numerusform>Cela fait %n cases, et la limite est de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Trop de mines&#xa0;: le premier coup a besoin de place, la limite est donc de %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>Une grille doit avoir au moins une mine.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n case, dont %1&#xa0;% de mines. Les niveaux standard en ont de 10&#xa0;% à 21&#xa0;%.</numerusform>
            <numerusform>%n cases, dont %1&#xa0;% de mines. Les niveaux standard en ont de 10&#xa0;% à 21&#xa0;%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Grille sur mesure</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Lignes, autour du tube</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Lignes, en travers du ruban</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Colonnes, le long de la boucle</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Classique %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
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
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>En cours, à %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n grille à jouer</numerusform>
            <numerusform>%n grilles à jouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Grille du jour Sweeper, %1, %2&#xa0;: pas encore déminée après l’essai %4.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Grille du jour Sweeper, %1, %2&#xa0;: déminée avec aide en %3, à l’essai %4. Série&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Grille du jour Sweeper, %1, %2&#xa0;: déminée en %3, à l’essai %4. Série&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore jouée</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Pas encore déminée</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Déminée avec aide en %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Déminée en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Aucune série</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Grilles du jour</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Les mêmes pour tous, et la logique suffit à les déminer.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Étape la plus dure</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>Vous le maîtrisez&#xa0;: il ne reviendra pas.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Il reviendra dans %n jour.</numerusform>
            <numerusform>Il reviendra dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Exercices terminés. Résolus sans aide&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Exercice %1 sur %2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>Ce que pose un appui</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Case fermée</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>Moins de mines</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Mines&#xa0;: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>Plus de mines</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Annuler le dernier changement</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Analyser une position</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Recopiez les chiffres de n’importe quelle grille. Le coach montre le risque et le prochain coup.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Saisir une position</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>Revenir à la dernière position</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Jouez quelques parties, et cette page montrera pourquoi vous perdez, ce qui vous ralentit et comment vous progressez.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Une erreur est survenue, mais vous pouvez continuer à jouer. Les détails sont dans %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Une erreur est survenue, mais vous pouvez continuer à jouer. Impossible d’écrire %1.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>position impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>position impossible en %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>non pris en charge&#xa0;: il vient d’une version de %1 antérieure à 0.97, qui ne peut pas être lue</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>le texte est trop long pour un code de partage ou un ID de partie</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>le texte contient %n grille différente&#xa0;: donnez-en une à la fois</numerusform>
            <numerusform>le texte contient %n grilles différentes&#xa0;: donnez-en une à la fois</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>la taille de l’ID de partie est mal saisie&#xa0;: il faut COLONNESxLIGNES, comme 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>le lien ne contient ni code de partage ni ID de partie&#xa0;: s’il mène à un fichier, téléchargez-le et ouvrez-le</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>ce n’est ni un code de partage, qui commence par SW1-, ni un ID de partie de Mines</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>non pris en charge&#xa0;: les événements EVF de type %1 ne peuvent pas être lus</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 doit être un nombre entier, et non %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 doit être une chaîne, et non %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 doit être true ou false, et non %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 doit être une liste, et non %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 doit être un objet, et non %2</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>ce n’est pas %1&#xa0;: ce n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>le JSON a trop de niveaux imbriqués</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>un nombre a trop de chiffres</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>valeur trop grande pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>il manque la clé %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>la version %1 vient d’un Sweeper plus récent&#xa0;; celui-ci lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>il n’existe pas de version %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>un second objet JSON commence à la ligne %1&#xa0;: un fichier n’en contient qu’un</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>tronqué&#xa0;: le JSON s’arrête avant la fin</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>JSON non valide à la ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>tronqué&#xa0;: un fichier de grille commence par 4 octets de taille et de nombre de mines</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>tronqué, ou ce n’est pas un fichier de grille&#xa0;: %1 mines occupent %2 octets, et non %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>ce n’est pas un fichier de grille&#xa0;: %1 mines occupent %2 octets, et non %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>un fichier .mbf ne contient que des grilles plates&#xa0;: partagez celle-ci par son code</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>un fichier .mbf admet au plus %n case par côté, et cette grille fait %1x%2</numerusform>
            <numerusform>un fichier .mbf admet au plus %n cases par côté, et cette grille fait %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>cette grille n’a pas encore de mines&#xa0;: ouvrez d’abord une case</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>le nom du fichier est vide</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>ce n’est pas une sauvegarde de Mines, de Simon Tatham</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>ce n’est ni un enregistrement de partie Sweeper, ni un code, ni un fichier de ces types&#xa0;: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>ce n’est pas une position&#xa0;: la première ligne n’est pas COLONNESxLIGNESxMINES, comme 9x9x10</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>l’en-tête n’annonce que %n ligne</numerusform>
            <numerusform>l’en-tête n’annonce que %n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>la case (%1, %2) vaut %3, et non 0-8, H, F ou&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>la ligne %1 de la grille a %n case, mais l’en-tête en annonce %2</numerusform>
            <numerusform>la ligne %1 de la grille a %n cases, mais l’en-tête en annonce %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>il y a %n ligne, mais la première ligne en annonce %1</numerusform>
            <numerusform>il y a %n lignes, mais la première ligne en annonce %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>un enregistrement de partie Sweeper</translation>
    </message>
    <message>
        <source>time</source>
        <translation>le temps</translation>
    </message>
    <message>
        <source>action</source>
        <translation>l’action</translation>
    </message>
    <message>
        <source>row</source>
        <translation>la ligne</translation>
    </message>
    <message>
        <source>column</source>
        <translation>la colonne</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>ce n’est pas un enregistrement de partie Sweeper&#xa0;: &quot;format&quot; ne vaut pas &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>%1 mines sont listées pour %2 cases</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>la mine %1 doit être [ligne, colonne]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>mine %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>le coup %1 doit être [temps, action, ligne, colonne]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>action %1 inconnue&#xa0;: choisissez parmi %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>non pris en charge&#xa0;: c’est la version %1 d’EVF, qui n’est lisible que jusqu’à la version %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>non pris en charge&#xa0;: les parties en mode %1 ne peuvent pas être relues</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>non pris en charge ou endommagé&#xa0;: selon le replay, la partie est finie, mais ses coups ne mènent pas à cette fin</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>non pris en charge&#xa0;: les replays de type %1 (%2) ne peuvent pas être lus</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>tronqué, ou ce n’est pas un replay %1&#xa0;: le fichier s’arrête trop tôt</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>endommagé, ou ce n’est pas un replay %1</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>le replay est trop long&#xa0;: la limite est de %n position de souris</numerusform>
            <numerusform>le replay est trop long&#xa0;: la limite est de %n positions de souris</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>la lecture de ce replay demande le paquet ms-toollib, qui n’est pas installé (il n’existe pas pour Windows sur Arm)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>le replay est endommagé ou trop long&#xa0;: il n’a pas pu être lu en %1 s</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>impossible de lancer le lecteur de replays&#xa0;: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id doit compter au plus 64 lettres et chiffres, et non %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily doit être une date comme 2026-01-31, et non %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>le code de partage est mal saisi, ou vient d’un Sweeper plus récent&#xa0;: sa version est %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>le code de partage est mal saisi&#xa0;: il n’existe pas de version %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>le début du code de partage est mal saisi</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>le code de partage est mal saisi&#xa0;: sa longueur est incorrecte</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>le code de partage est mal saisi&#xa0;: sa somme de contrôle ne correspond pas</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>le code de partage est mal saisi ou incomplet&#xa0;: aucun code ne contient %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>le code de partage est mal saisi ou incomplet&#xa0;: il manque des caractères</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>c’est une graine aléatoire de Mines, encore sans mines&#xa0;: ouvrez une case dans Mines, puis copiez l’ID depuis Game, Specific</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>ce n’est pas un ID de partie de Mines&#xa0;: la forme est COLONNESxLIGNES:x,y, puis m, u ou rien, puis de l’hexadécimal</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>cet ID de partie n’a pas encore de mines&#xa0;: ouvrez une case dans Mines, puis copiez l’ID depuis Game, Specific</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>l’ID de partie est mal saisi&#xa0;: il place des mines sur son propre premier coup</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>l’ID de partie est mal saisi ou incomplet&#xa0;: %1 n’est pas un chiffre hexadécimal</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>l’ID de partie est trop long&#xa0;: %1x%2 demande %n chiffre hexadécimal</numerusform>
            <numerusform>l’ID de partie est trop long&#xa0;: %1x%2 demande %n chiffres hexadécimaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>l’ID de partie est trop court&#xa0;: %1x%2 demande %n chiffre hexadécimal</numerusform>
            <numerusform>l’ID de partie est trop court&#xa0;: %1x%2 demande %n chiffres hexadécimaux</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>c’est une sauvegarde du jeu %1, et non de Mines</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>la ligne %1 de la sauvegarde est endommagée ou incomplète</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>la sauvegarde est endommagée ou incomplète&#xa0;: %1 est absent ou incorrect</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>cette sauvegarde n’a pas encore de mines&#xa0;: ouvrez une case dans Mines, puis enregistrez</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>trop volumineux&#xa0;: la limite est de %1 Mio</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>la sauvegarde de %1 contient une grille d’un autre jeu</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>nombre de mines impossible, %1&#xa0;: cette grille en admet de 0 à %2</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>mines&#xa0;: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>la mine en (%1, %2) est en double</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count vaut %1, mais la liste compte %n mine</numerusform>
            <numerusform>mine_count vaut %1, mais la liste compte %n mines</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>son temps, %1 ms, est antérieur à %2 ms</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>il y a %n ligne, et non %1</numerusform>
            <numerusform>il y a %n lignes, et non %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>la ligne %1 a %n case, et non %2</numerusform>
            <numerusform>la ligne %1 a %n cases, et non %2</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>la ligne %1 contient %2, qui n’est pas une case</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>une case est ouverte, mais aucune mine n’est posée</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>le nombre de mines ne peut pas être négatif&#xa0;: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>trop de mines&#xa0;: avec %1, le premier coup n’a pas de place&#xa0;; le maximum est %2</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>surface %1 inconnue&#xa0;: choisissez parmi %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>la taille %1 est trop petite&#xa0;: une case se toucherait elle-même, ou toucherait deux fois une voisine&#xa0;; il faut au moins %2 lignes et %3 colonnes</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>la taille %1 est trop petite&#xa0;: une grille de type %2 fait au moins %3x%4 (lignes par colonnes)</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>la taille %1 est trop grande&#xa0;: un côté a au plus %n case</numerusform>
            <numerusform>la taille %1 est trop grande&#xa0;: un côté a au plus %n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>la taille %1 est trop grande&#xa0;: une grille a au plus %n case</numerusform>
            <numerusform>la taille %1 est trop grande&#xa0;: une grille a au plus %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>la case (%1, %2) est hors de la grille de %3x%4</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>seulement certains totaux de %1 à %2</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>aucune disposition ne convient à un total de mines de %1&#xa0;: la position admet %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>aucune disposition ne convient&#xa0;: un %1 a %n voisine fermée</numerusform>
            <numerusform>aucune disposition ne convient&#xa0;: un %1 a %n voisines fermées</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>aucune disposition ne convient&#xa0;: un %1 contredit les chiffres voisins</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 ne peut pas valoir %2</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>partie en cours %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>résultat d’entraînement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>impossible d’écrire dans votre profil</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>la ligne est trop longue</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>une partie</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>trop volumineux&#xa0;: la limite est de %n partie</numerusform>
            <numerusform>trop volumineux&#xa0;: la limite est de %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>partie %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partie en cours</numerusform>
            <numerusform>%n parties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n résultat d’entraînement</numerusform>
            <numerusform>%n résultats d’entraînement</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n exercice</numerusform>
            <numerusform>%n exercices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n essai d’énigme ou de grille du jour</numerusform>
            <numerusform>%n essais d’énigme ou de grille du jour</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>trop volumineux&#xa0;: la limite est de %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>un profil Sweeper exporté</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>ce n’est pas %1&#xa0;: &quot;format&quot; ne vaut pas &quot;%2&quot;</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>trop volumineux&#xa0;: plus de %1 Mio une fois décompressé</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>trop volumineux&#xa0;: une ligne fait au plus %1 Mio</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>tronqué&#xa0;: le fichier s’arrête avant la fin</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>le fichier est endommagé&#xa0;: impossible de le décompresser</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>un record a %n valeur, et non %1</numerusform>
            <numerusform>un record a %n valeurs, et non %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>un record est négatif</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>la partie n’est ni gagnée ni perdue</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>un enregistrement est endommagé</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>l’historique est endommagé</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 doit contenir les lignes, les colonnes et les mines</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>le profil est endommagé</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>pas de dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>le dossier est en lecture seule ou le disque est plein</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>nombre de mines impossible (%1)&#xa0;: %n case est fermée</numerusform>
            <numerusform>nombre de mines impossible (%1)&#xa0;: %n cases sont fermées</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>trop de copies d’une même partie</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>le profil lui-même est conservé dans ce fichier</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>votre profil est illisible</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Ici, un pari est inévitable. Quelle case ouvririez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Aucune case n’est sûre. Quel est le meilleur pari&#xa0;?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>Ce coup est sûr. Le motif à connaître&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>Ce coup est sûr.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>Ce coup est sûr aussi. Trouvez-en un parmi les cases encadrées.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Un drapeau des cases encadrées est faux. Retirez-le.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Trouvez un coup sûr parmi les cases encadrées.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>Cela n’a pas marché&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Parties affichées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>À ce rythme, une victoire prend %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>3BV résolu par seconde</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>3BV résolu par clic</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>3BV résolu par coup</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Minimum de clics sans drapeaux</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Minimum avec drapeaux, estimé</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>Inutiles compris</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Où est passé le temps</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>en général %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Temps %3, 3BV %4, 3BV/s %5, efficacité %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non comptée</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Ouvre le replay</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n colonne</numerusform>
            <numerusform>%n colonnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Grille, %n ligne sur %1</numerusform>
            <numerusform>Grille, %n lignes sur %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>Cette grille a trop de mines pour en créer une semblable.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Impossible d’ouvrir cette partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Votre autre partie vous attend dans «&#xa0;Parties en cours&#xa0;».</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Il faudra peut-être parier&#xa0;: trouver une grille Sans hasard prenait trop de temps.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>Aucune grille de cette difficulté n’a été trouvée. Celle-ci est simplement Sans hasard.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>À plat, sur un circuit</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Ruban de Möbius</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Une face, un bord, en 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cylindre</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Un cylindre, sans torsion</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Un tore, sans bord</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Bouteille de Klein</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Bouteille de Klein&#xa0;: une face</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Grille sécurisée</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Boucle sécurisée</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Parties et replays</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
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
        <translation>Efficacité</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Paris</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>En cours de jeu</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Grilles en boucle</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Les chiffres comptent les mines</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Touchez une case ou cliquez dessus pour l’ouvrir. Son chiffre compte les mines voisines, coins compris. Le 3 éclairé en a trois.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>Le premier coup est sûr</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>Votre première case ne touche jamais de mine. Une case vide ouvre ses voisines, et ainsi de suite jusqu’aux premiers chiffres. Les drapeaux restent en place.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Un clic droit ou un appui long pose un drapeau, un second un point d’interrogation. Avec «&#xa0;Drapeau&#xa0;», un toucher suffit. Une case à drapeau reste fermée, et MENACE indique les mines moins les drapeaux.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Ouvrir plusieurs cases</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Quand un chiffre a tous ses drapeaux, un clic molette ou les deux boutons ouvrent le reste. C’est un chord. Les réglages le permettent aussi d’un simple toucher.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Ouvrez toutes les cases sûres</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Vous gagnez dès que seules les mines restent fermées. Nul besoin de drapeaux pour cela.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Une mine, et c’est perdu</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>La mine touchée est sur fond rouge, et les autres s’éclairent. Les drapeaux faux sont barrés.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>Un clic agit là où vous relâchez&#xa0;: vous pouvez le mener sur une autre case. Faire glisser n’en ouvre jamais. Pour annuler un toucher, levez le doigt une fois l’anneau à moitié plein.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Arrêtez quand vous voulez</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Chaque coup est enregistré, et le chrono ne compte que le temps de jeu. «&#xa0;Continuer&#xa0;» reprend la partie, et un nouveau niveau attend la prochaine partie.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>Sur une grille Aléatoire, il faut parfois parier, comme ici. Sur une grille Équitable, un tel pari ne perd jamais. Sur une grille Sans hasard, la logique suffit.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>Indices et risque</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>«&#xa0;Indice&#xa0;» éclaire les chiffres à regarder, puis explique le coup. «&#xa0;Risque&#xa0;» montre la probabilité de mine de chaque case. Une partie ainsi aidée ne donne pas de record.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>Le crayon teste une idée sans rien ouvrir. Touchez une case pour la supposer sûre, et encore pour une mine. Les chiffres montrent ce qu’il leur manque.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>Pincez ou utilisez la molette pour zoomer, et faites glisser une grille plus grande que la fenêtre. Touchez le visage de l’IA pour une nouvelle grille du même niveau.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Commencez par les bords</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Partez du bord des zones ouvertes. Un chiffre qui a juste autant de voisines fermées désigne ses mines. Le 2 éclairé ne touche que deux cases fermées.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Retranchez vos drapeaux</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Quand rien n’est sûr</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Notez un doute d’un point d’interrogation. S’il faut parier, faites-le là où les mines sont le moins probables. Un 1 est un meilleur voisin qu’un 4.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>La grille est un ruban, refermé en boucle avec une demi-torsion. Une case est la même des deux côtés.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Un cylindre est une boucle sans torsion. Il a deux bords, et chaque ligne se rejoint à la couture.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>Un tore a deux coutures et aucun bord&#xa0;: chaque case a donc huit voisines. Faites-le aussi glisser de haut en bas pour atteindre les cases dans le trou.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>C’est un ruban de Möbius dont la ligne du haut rejoint aussi celle du bas. Il se traverse lui-même, mais les cases qui s’y croisent ne sont pas voisines.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>La couture n’est pas un mur</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>Les bouts se rejoignent à la couture orange, et les cases qui s’y touchent sont voisines. Le 2 éclairé compte deux mines au-delà. Avec une torsion, la ligne du haut devient celle du bas.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>L’aperçu montre toute la boucle&#xa0;: touchez un endroit pour y aller. «&#xa0;Suivant&#xa0;» trouve les cases inachevées. «&#xa0;Vue&#xa0;» déroule la grille en une bande plate, comme ici.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Glissez le long de la grille pour faire défiler ses cases, ou à côté pour la tourner. Pincez ou utilisez la molette pour zoomer. Toucher une case minuscule ne fait que la rapprocher.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Drapeaux et points d’interrogation</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Changer d’avis</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>Le crayon</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Des grilles sans malchance</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Retranchez d’un chiffre les drapeaux qui l’entourent. Le 1 éclairé a déjà sa mine, donc ses autres voisines sont sûres.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Rien ne se perd</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Une face, un bord</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>Le cylindre</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>Le tore</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>La bouteille de Klein</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>Apprendre en jouant, en une minute</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>L’apprendre</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Voir un exemple</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Avec l’aide du coach, pas de record. Demander quand même&#xa0;?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>Toutes les grilles</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tous les types</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>parties %1 à %2, jusqu’au %3</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Jouez encore %n partie pour savoir quoi travailler.</numerusform>
            <numerusform>Jouez encore %n parties pour savoir quoi travailler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Votre dernière défaite (%n). Choisissez une cause pour voir un exemple.</numerusform>
            <numerusform>Vos %n dernières défaites. Choisissez une cause pour voir un exemple.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Trop tôt pour le dire. Jouez encore %n partie.</numerusform>
            <numerusform>Trop tôt pour le dire. Jouez encore %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Votre profil et %n partie ont été exportés vers %1.</numerusform>
            <numerusform>Votre profil et %n parties ont été exportés vers %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>%n partie exportée vers %1.</numerusform>
            <numerusform>%n parties exportées vers %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n mine</numerusform>
            <numerusform>%1 × %2, %n mines</numerusform>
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
        <translation>Vous allez %1 plus vite.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>Vous allez %1 moins vite.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Votre taux de victoire est passé de %1 à %2.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Vous déminiez %1 d’une grille, contre %2 maintenant.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>À ce rythme, victoire en %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Efficacité hors clics inutiles&#xa0;: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Équitable</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Corsé</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Infernal</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Grille connue</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partie terminée</numerusform>
            <numerusform>%n parties terminées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partie en cours</numerusform>
            <numerusform>%n parties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n partie mise à jour</numerusform>
            <numerusform>%n parties mises à jour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n record</numerusform>
            <numerusform>%n records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n leçon</numerusform>
            <numerusform>%n leçons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n énigme</numerusform>
            <numerusform>%n énigmes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n exercice</numerusform>
            <numerusform>%n exercices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n résultat d’entraînement</numerusform>
            <numerusform>%n résultats d’entraînement</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n essai de grille du jour</numerusform>
            <numerusform>%n essais de grille du jour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n position</numerusform>
            <numerusform>%n positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n réglage</numerusform>
            <numerusform>%n réglages</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>%1 importé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 ne contient rien de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>Cela met fin à %n de vos parties en cours.</numerusform>
            <numerusform>Cela met fin à %n de vos parties en cours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1 n’a été importé qu’en partie&#xa0;: %2. Importez-le à nouveau pour obtenir le reste.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>Rien n’a été importé de %1&#xa0;: %2</translation>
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
        <translation>%1 d’efficacité</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>Nº %1 en 3BV/s et nº %2 en efficacité</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>Votre historique était endommagé. Les parties lisibles sont reprises, et l’ancien fichier est conservé sous %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>Votre historique est illisible (%1). Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper ne peut pas compléter votre historique (%1). Vous pouvez continuer à jouer, il réessaiera.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Seuls les fichiers de cet ordinateur peuvent être ouverts.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>La position</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Le code</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 ne peut pas s’ouvrir&#xa0;: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>Cette grille n’a pas de départ sûr&#xa0;: votre premier coup peut tomber sur une mine.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Profils Sweeper (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Exporter le profil</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>Importer un profil</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>Traitement du fichier&#xa0;: %1&#xa0;%. Vous pouvez jouer en attendant.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>L’import s’ajoute à ce que vous avez. De deux copies d’une partie, la plus avancée est gardée, ou les deux si elles ont divergé.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Appuyez sur la nouvelle touche, ou sur %1 pour garder celle-ci.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 sert à parcourir les menus. Appuyez sur une autre touche.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 est la touche de «&#xa0;%2&#xa0;». Appuyez de nouveau pour la réattribuer, ou choisissez-en une autre.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>Curseur à gauche</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Curseur à droite</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Curseur en haut</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Curseur en bas</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>Cinq cases à gauche</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>Cinq cases à droite</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>Cinq cases en haut</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>Cinq cases en bas</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Ouvrir une case</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Marquer une case</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Énoncer les voisines</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Risque</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Près</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Glisser en arrière</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>Glisser en avant</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Tourner vers le haut</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Tourner vers le bas</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Coller et jouer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>Dans MobiusSweeper</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>Sur un chiffre, ouvre autour</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Drapeau, point d’interrogation ou rien</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Appuis et clics posent des drapeaux</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Teste une idée sans rien ouvrir</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Efface toutes les marques de crayon</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Explique un coup, étape par étape</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>Revient d’une étape dans l’indice</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>Enseigne le motif de l’indice</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Montre le risque de mine de chaque case</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Rapproche les cases pour jouer</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Va aux cases inachevées</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, à plat ou les deux</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>Le code d’un ami, ou un fichier</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>Choisissez une commande pour changer sa touche. %1 revient en arrière, et %2 passe d’un élément à l’autre.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Touches fixes</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+clic ouvre autour d’un chiffre, et %2+clic rapproche une case. Dans une position, les touches 0 à 8 remplissent une case et Retour arrière la ferme.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Rétablir les touches par défaut</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>Le jeu classique&#xa0;: il faut parfois parier.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Équitable</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>S’il faut parier, vous ne sautez jamais.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>La logique suffit à déminer la grille.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>Un chiffre à la fois.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>Il faut parfois deux chiffres.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>Il faut parfois une logique poussée.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Corsé</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Infernal</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Type de grille</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Cases restantes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>Retour à l’indice</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>Aux énigmes</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Un seul chiffre</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Un chiffre compte les mines qui le touchent, coins compris. Le %1 ne touche qu’une case fermée. Posez-y un drapeau.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>Autant qu’il l’indique</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Quand un chiffre a juste autant de voisines fermées qu’il l’indique, elles sont toutes minées. Marquez les mines autour du %1.</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Il a toutes ses mines</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>Le %1 montre que le drapeau est juste. Le %2 touche aussi ce drapeau, et ne demande pas d’autre mine. Ouvrez la case sûre à côté du %2.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Le motif 1-1</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>La mine du %1 est dans l’une de deux cases, et le %2 touche les deux. Ouvrez la case qui est donc sûre.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Un trou dans le mur</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>Où que soit la mine du %1, le %2 la compte aussi. Ouvrez toutes les cases qui sont donc sûres.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Le motif 1-2</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>Les cases communes au %1 et au %2 cachent au plus une mine, et il en faut deux au %2. Marquez une case et ouvrez-en une autre.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Le motif 1-2-1</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>Appliquez le motif 1-2 des deux côtés. Marquez ou ouvrez chacune des cinq cases au-dessus.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Le motif 1-2-2-1</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>Deux motifs 1-2 sont dos à dos. Marquez ou ouvrez chacune des six cases au-dessus.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Un motif déguisé</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>Le %3 prouve le drapeau. Retranchez cette mine du %2&#xa0;: il reste un motif connu. Ouvrez la case sûre.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Un contre plusieurs</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>Le %2 et le %3 admettent une mine chacun, et il en faut trois au %1. Marquez la mine restante, et ouvrez toutes les cases qui sont donc sûres.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Le décompte des mines</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>Aucun chiffre n’atteint les cases de droite, mais MENACE dit combien il y a de mines. Ouvrez les cases sûres.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>Une mine pour deux</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>Le %1 et le %2 pourraient avoir chacun sa mine, ou en partager une. Laissez MENACE trancher, et déminez la grille.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supposer, pour voir</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Quand rien d’autre ne marche, supposez la case cerclée minée et suivez les chiffres. Si l’un d’eux est contredit, elle est sûre. Ouvrez-la.</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>Le 50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>Tout chiffre qui touche l’une des deux cases marquées touche l’autre&#xa0;: attendre ne sert à rien. Pariez tout de suite sur l’une d’elles.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Les cases mortes</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>Trois cases ont le plus faible risque, mais deux sont mortes&#xa0;: vous savez déjà ce qu’elles montreraient. Choisissez celle qui apprend du nouveau.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Un pari qui fait avancer</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>Ici, la case la plus sûre oblige souvent à reparier. Risquez un peu plus&#xa0;: choisissez celle qui mène toujours à un coup sûr.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>À travers la couture</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>La couture orange n’est pas un mur&#xa0;: le %1 compte aussi les cases au-delà. Marquez ses mines.</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Un drapeau derrière la couture</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>Le %1 prouve le drapeau, et le %2 le compte à travers la couture. Ouvrez toutes les cases qui sont donc sûres.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>1-1 dans la torsion</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>La ligne du haut devient celle du bas, mais le bord du ruban reste un bord. Le %1 et le %2 regardent à travers la couture&#xa0;: ouvrez la case sûre.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>1-2-1 sur la couture</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>La couture passe entre le %1 et le %2, mais avec le %3 ils forment bien un motif 1-2-1. Marquez ou ouvrez chacune des cinq cases qui les longent.</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Autour du cylindre</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Un cylindre n’a pas de torsion&#xa0;: chaque ligne se referme à la couture. Le %1 prouve une mine, et le %2 la compte depuis l’autre côté. Marquez-la, et ouvrez le reste.</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>Le tore n’a pas de coins</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Deux coutures se croisent ici, et les quatre coins de la grille se rejoignent. Le %1 a bien huit voisines. Marquez ses mines.</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>1-2-2-1 sur la bouteille de Klein</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>La bouteille n’a pas de bord non plus&#xa0;: les motifs traversent les deux coutures. Marquez ou ouvrez chacune des six cases au-dessus de %1 %2 %3 %4.</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Risque estimé</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mine</numerusform>
            <numerusform>%1, %n mines</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>La 3D ne fonctionne pas sur cet ordinateur&#xa0;: la grille est donc déroulée à plat.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>Pourquoi je perds&#xa0;?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Ouvre le replay</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n résolue</numerusform>
            <numerusform>%n résolues</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>Dès le chapitre 1</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n exercice à faire</numerusform>
            <numerusform>%n exercices à faire</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Leçons et énigmes</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Aucun record
À vous de jouer</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>aucune valeur</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, au-delà de la couture</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Chiffres éclairés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Cases teintées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Mines&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>Cases sûres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>Cases cerclées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>en demande encore %1</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>supposée minée</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supposée sûre</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>impossible à satisfaire</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>risque de %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>fermée</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>la mine qui a explosé</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau faux</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>mine avec drapeau</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>mine neutralisée</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Rien n’a été ouvert.</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Il fallait parier, alors la mine s’est déplacée.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>La grille est déminée.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Vous avez gagné en %1.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Vous avez perdu. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%n case ouverte.</numerusform>
            <numerusform>%n cases ouvertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Menace %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’une énigme…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Sans leçons</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Une partie de votre profil était endommagée. Le reste est repris, et l’ancien fichier est conservé sous %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Votre profil vient d’un Sweeper plus récent. Mettez Sweeper à jour pour l’utiliser. D’ici là, vous pouvez jouer, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>Votre profil est illisible (%1). Vous pouvez jouer, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper ne peut pas enregistrer (%1). Vous pouvez continuer à jouer, il réessaiera.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1&#xa0;: moins</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Le code d’un ami</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Un code de Sweeper, ou un ID de partie de Mines, de Simon Tatham</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Coller et jouer</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>La grille de ce code</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un fichier</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>Un replay à regarder</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Une grille à jouer</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Une position à analyser</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>Vous pouvez aussi déposer un fichier sur la fenêtre. Vos parties en cours restent intactes.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Fichiers de démineur (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Aperçu de la boucle</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>Encore %n case sûre</numerusform>
            <numerusform>Encore %n cases sûres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Déminé à %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’exercer</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Annuler la relance</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Crayon&#xa0;: un appui suppose la case sûre, un second la suppose minée.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n à faire</numerusform>
            <numerusform>%n à faire</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Ailleurs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfaite</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Énigme %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Vous avez résolu toutes les énigmes. Chaque chapitre peut en créer d’autres.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>Vous avez résolu toutes les énigmes de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Sans faux pas ni aide.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Réussissez-la sans faux pas ni aide pour un «&#xa0;Parfait&#xa0;».</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Ouvrez toutes les cases sûres. Seuls comptent les coups prouvés par les chiffres.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>Cours terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Chapitre terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Aucune case n’est sûre. Choisissez la meilleure chance de gagner.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Énigme %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Énigme bonus</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Énigme partagée</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>L’énigme recommence.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Une autre</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n faux pas</numerusform>
            <numerusform>%n faux pas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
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
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>Aucun coup à signaler.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Arrêter, et montrer ce qui est déjà évalué</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Le plus dur</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Étape la plus dure</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’exercer</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Chercher le prochain coup, ou l’ajouter à vos exercices</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>Un pari moins bon que possible</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Un pari inutile</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Une mine que les chiffres montraient</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Un drapeau faux</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>Vous avez manqué le motif %2 %1 fois sur %n.</numerusform>
            <numerusform>Vous avez manqué le motif %2 %1 fois sur %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>Dans %1 sur %n défaite récente, il fallait parier, mais il y avait un meilleur pari.</numerusform>
            <numerusform>Dans %1 de vos %n dernières défaites, il fallait parier, mais il y avait un meilleur pari.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>Dans %1 sur %n défaite récente, vous avez parié alors qu’une case sûre pouvait être trouvée.</numerusform>
            <numerusform>Dans %1 de vos %n dernières défaites, vous avez parié alors qu’une case sûre pouvait être trouvée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>Dans %1 sur %n défaite récente, les chiffres montraient la mine que vous avez ouverte.</numerusform>
            <numerusform>Dans %1 de vos %n dernières défaites, les chiffres montraient la mine que vous avez ouverte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>Un drapeau faux a causé %1 sur %n défaite récente.</numerusform>
            <numerusform>Un drapeau faux a causé %1 de vos %n dernières défaites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Comparer un chiffre à plusieurs autres aurait évité %1 sur %n défaite récente.</numerusform>
            <numerusform>Comparer un chiffre à plusieurs autres aurait évité %1 de vos %n dernières défaites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Compter les mines restantes aurait évité %1 sur %n défaite récente.</numerusform>
            <numerusform>Compter les mines restantes aurait évité %1 de vos %n dernières défaites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Essayer une mine de tête aurait évité %1 sur %n défaite récente.</numerusform>
            <numerusform>Essayer une mine de tête aurait évité %1 de vos %n dernières défaites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Voir le motif %2 aurait évité %1 sur %n défaite récente.</numerusform>
            <numerusform>Voir le motif %2 aurait évité %1 de vos %n dernières défaites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Votre dernière défaite est due à la malchance&#xa0;: il fallait parier.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>%n défaite récente est due à la malchance&#xa0;: il fallait parier.</numerusform>
            <numerusform>Vos %n dernières défaites sont toutes dues à la malchance&#xa0;: il fallait parier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>La malchance a causé %1 sur %n défaite récente&#xa0;: il fallait parier.</numerusform>
            <numerusform>La malchance a causé %1 de vos %n dernières défaites&#xa0;: il fallait parier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Les parties avec aide sont conservées, mais pas évaluées.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Analyse de vos parties…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>«&#xa0;%1&#xa0;» vous ralentit le plus&#xa0;: il vous faut %2, contre %3 pour un coup facile.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>Aucun point faible ne ressort de %n partie récente.</numerusform>
            <numerusform>Aucun point faible ne ressort de vos %n dernières parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>Analyse&#xa0;: %1 sur %n partie</numerusform>
            <numerusform>Analyse&#xa0;: %1 sur %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>Aucune défaite à examiner.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>En baisse</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>En hausse</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Les motifs rencontrés dans vos parties s’afficheront ici.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>Votre temps de réflexion habituel devant chaque motif.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>Votre temps de réflexion habituel devant chaque motif. Un coup facile vous prend %1.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>Apparu %1×</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>Manqué %1×</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Plus rapide qu’avant</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Plus lent qu’avant</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>Système compromis</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Voir la grille</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Rejouer&#xa0;?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Non classée. Votre record&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Record égalé.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>Record battu de %1 s&#xa0;!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>À %1 s de votre record de %2.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Analyse partielle&#xa0;: %n coup non évalué à temps.</numerusform>
            <numerusform>Analyse partielle&#xa0;: %n coups non évalués à temps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Perdue par pure malchance.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Perdue sur un pari, avec moins de risque ailleurs.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Perdue sur un pari, alors qu’une case était sûre.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>Perdue sur une mine que les chiffres montraient.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Perdue à cause d’un drapeau faux.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>Perdue dans une position trop complexe pour être évaluée.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>Perdue au premier coup.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Cette partie n’est pas terminée.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Gagnée avec %n coup risqué.</numerusform>
            <numerusform>Gagnée avec %n coups risqués.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Gagnée par la seule logique.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Chances de survivre aux paris&#xa0;: moins de 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Chances de survivre aux paris&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>50/50 inévitable</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>Bon pari</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Pari moins bon</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>risque de %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>gagne à %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>au mieux %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Pari trop risqué</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Pari inutile</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Mine déductible</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Drapeau faux</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>Attente de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Logique poussée</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Non évalué</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Pari forcé</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Drapeau non prouvé</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Pardonné</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Ajouté à vos exercices.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>Il n’y a aucun coup à trouver dans cette position.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Déjà dans vos exercices</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Ajouter à vos exercices</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Étape la plus dure</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>À travers la couture</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Un tour complet</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Infos</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Appuis et clics</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>L’appui marque, l’appui long ouvre</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Sinon, l’appui ouvre et l’appui long marque.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Appui long</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Un clic maintenu marque</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Sinon, même un clic lent ouvre la case.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Appuyer sur un chiffre ouvre autour</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Dès que tous ses drapeaux sont posés. On appelle cela un chord.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Marquer un chiffre pose ses drapeaux</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>S’il a juste autant de voisines fermées qu’il l’indique.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Points d’interrogation</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>Les désactiver les efface aussi des parties en cours.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Éclairer les voisines</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Montre les cases qui touchent celle que vous pointez.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Estomper les chiffres terminés</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Un chiffre est terminé quand ses seules voisines fermées sont ses drapeaux.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Compteur en direct</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Affiche temps, 3BV/s et clics au-dessus de la grille.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Sans scintillement, pluie, vagues, rotation ni vol de caméra.</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid à la verticale</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>Dans une fenêtre haute, si cela agrandit les cases.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Taille des cases</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Cette langue demande une police comme Noto Sans CJK. Installez-en une, puis relancez le jeu.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>Toutes les langues sauf l’anglais sont traduites par un modèle d’IA.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>Ce que reçoit votre ami</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Envoyer un code</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>Cette position ne dit pas où sont ses mines&#xa0;: elle n’a donc ni code ni replay.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Ouvrez d’abord une case. Cela pose les mines, et vous pourrez partager la grille.</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Collez le code dans un message. Votre ami choisit «&#xa0;Ouvrir&#xa0;» dans Sweeper, et joue cette grille avec le même départ.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Un code ou un fichier dévoile les mines&#xa0;: cette partie ne donnera alors pas de record.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>Ou un fichier</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Enregistrer l’énigme</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Tous les coups joués, à revoir en replay</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Enregistrer la grille</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Les mines seules, pour d’autres démineurs</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Enregistrer la position</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Juste ce que vous voyez, à analyser</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>Trier par %1</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Ordre décroissant</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Ordre croissant</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Choisissez une grille et un type pour comparer ce qui est comparable.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Votre niveau est stable.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Ces chiffres portent sur %n partie récente.</numerusform>
            <numerusform>Ces chiffres portent sur vos %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Quelles parties&#xa0;?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Les grilles connues sont celles du jour, partagées ou issues d’une graine. Les parties avec aide ne comptent que si vous les choisissez.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>Qu’est-ce qui me ralentit&#xa0;?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Les grilles sur mesure, du jour ou partagées et les parties avec aide ne donnent pas de record.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Pas encore de victoire ici. Vos dix plus rapides s’afficheront.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Hypothèse</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>Coin 1-3-1</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>Coin 2-2-2</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Supposons que la case cerclée soit minée.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Supposons que la case cerclée soit sûre.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>C’est impossible, donc la case cerclée est minée.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>C’est impossible, donc la case cerclée est sûre.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>Il manque %n mine au %1, et il ne lui reste qu’une case.</numerusform>
            <numerusform>Il manque %n mines au %1, et il ne lui reste que %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>Le %1 a toutes ses mines, donc ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>Le %1 ne compte aucune mine, donc ses cases sont sûres.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>Il manque %n mine au %2, mais le %1 n’en admet que %3 dans les cases communes. Le reste est donc en dehors.</numerusform>
            <numerusform>Il manque %n mines au %2, mais le %1 n’en admet que %3 dans les cases communes. Le reste est donc en dehors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>Le %2 met %n mine dans les cases communes. Il n’en faut pas plus au %1, dont les autres cases sont donc sûres.</numerusform>
            <numerusform>Le %2 met %n mines dans les cases communes. Il n’en faut pas plus au %1, dont les autres cases sont donc sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il manque %n mine au %1, et les cases communes en ont au moins %3. Ses autres cases sont donc sûres.</numerusform>
            <numerusform>Il manque %n mines au %1, et les cases communes en ont au moins %3. Ses autres cases sont donc sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Le %1 n’admet que %n mine dans les cases communes&#xa0;: %3. Les autres cases de %2 sont donc minées.</numerusform>
            <numerusform>Le %1 n’admet que %n mines dans les cases communes&#xa0;: %3. Les autres cases de %2 sont donc minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il manque %n mine au %1, et les cases communes en ont au plus %3. Ses autres cases sont donc minées.</numerusform>
            <numerusform>Il manque %n mines au %1, et les cases communes en ont au plus %3. Ses autres cases sont donc minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il manque %n mine au %1, donc les cases communes en ont le maximum&#xa0;: %3. Les autres cases de %2 sont sûres.</numerusform>
            <numerusform>Il manque %n mines au %1, donc les cases communes en ont le maximum&#xa0;: %3. Les autres cases de %2 sont sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il reste %n mine à trouver. Les chiffres éclairés en prennent %1, donc les autres cases sont sûres.</numerusform>
            <numerusform>Il reste %n mines à trouver. Les chiffres éclairés en prennent %1, donc les autres cases sont sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il reste %n mine à trouver. Les chiffres éclairés n’en prennent que %1, donc les autres cases sont minées.</numerusform>
            <numerusform>Il reste %n mines à trouver. Les chiffres éclairés n’en prennent que %1, donc les autres cases sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Mais alors le %1 n’admet que %n mine, et les cases communes en ont au moins %2.</numerusform>
            <numerusform>Mais alors le %1 n’admet que %n mines, et les cases communes en ont au moins %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Mais alors il manque %n mine au %1, et ses cases en ont au plus %2.</numerusform>
            <numerusform>Mais alors il manque %n mines au %1, et ses cases en ont au plus %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il reste %n mine à trouver. Mais alors il en faut %1 aux chiffres éclairés.</numerusform>
            <numerusform>Il reste %n mines à trouver. Mais alors il en faut %1 aux chiffres éclairés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Il reste %n mine à trouver. Mais alors les cases restantes en ont au plus %1.</numerusform>
            <numerusform>Il reste %n mines à trouver. Mais alors les cases restantes en ont au plus %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>Il manque %n mine au %1, qui partage toutes ses cases avec le %2.</numerusform>
            <numerusform>Il manque %n mines au %1, qui partage toutes ses cases avec le %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>Il manque %n mine au %1, donc ses cases communes avec le %2 en ont au plus %3.</numerusform>
            <numerusform>Il manque %n mines au %1, donc ses cases communes avec le %2 en ont au plus %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>Il manque %n mine au %1, qui n’a de place ailleurs que pour %4, donc ses cases communes avec le %2 en ont au moins %3.</numerusform>
            <numerusform>Il manque %n mines au %1, qui n’a de place ailleurs que pour %4, donc ses cases communes avec le %2 en ont au moins %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>Il ne reste aucune mine, donc toutes les autres cases sont sûres.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Il reste %n mine à trouver, dans une seule case.</numerusform>
            <numerusform>Il reste %n mines à trouver, dans seulement %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Mais alors le %1 a trop de mines.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Mais alors il manque %n mine au %1, et il n’a plus assez de cases.</numerusform>
            <numerusform>Mais alors il manque %n mines au %1, et il n’a plus assez de cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Mais il faudrait plus de mines qu’il n’en reste.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>MENACE indique %1, mais se fie à vos drapeaux. D’après les mines connues ici, il en reste %n à trouver.</numerusform>
            <numerusform>MENACE indique %1, mais se fie à vos drapeaux. D’après les mines connues ici, il en reste %n à trouver.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Miniature de toute la grille</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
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
        <translation>Retour</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>TEMPS</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>MENACE</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>Les mines, moins vos drapeaux</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>Exercices du jour</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Quelques minutes de petits défis</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Analyser une position</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Risque et indice pour toute grille</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n sur %1 résolue, %2</numerusform>
            <numerusform>%n sur %1 résolues, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n parfaite</numerusform>
            <numerusform>%n parfaites</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>La part de la grille que vous avez déminée, victoires et défaites comprises.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>Le 3BV par seconde, victoires et défaites comprises. Le 3BV est le minimum de clics pour déminer une grille.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Les clics nécessaires, rapportés à ceux que vous avez faits.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>La part de vos parties que vous avez gagnées.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Déminé</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>Le temps habituel de vos victoires.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>Est-ce que je progresse&#xa0;?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Encore trop peu de parties pour une tendance.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>Ce que montre la courbe de progrès</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Tout compter</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>Ouvrir une case</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>Quelques cases cachent des mines. Ouvrez toutes les autres pour gagner. Cliquez ou appuyez sur la case cerclée.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marquez une mine</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Un chiffre compte les mines autour de lui. Le 1 éclairé ne touche qu’une case fermée&#xa0;: c’est sa mine. Faites un clic droit ou un appui long sur la case cerclée.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Trouvez une case sûre</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>MENACE, en haut, compte les mines encore à marquer. Le 1 éclairé touche votre drapeau&#xa0;: il a sa mine. Son autre voisine est sûre&#xa0;: ouvrez-la.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Il reste une case sûre. Le nouveau 1 vous dit laquelle. Ouvrez-la pour gagner.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Un tour de boucle</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>Les bouts se rejoignent à la couture orange&#xa0;: la ligne éclairée revient à son début. Les cases encadrées sont voisines à travers la couture.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>Les bouts se rejoignent avec une torsion&#xa0;: la ligne éclairée mène à la ligne opposée. Les cases encadrées sont voisines à travers la couture orange.</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Un tour de tube</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>Le haut et le bas se rejoignent aussi, à une seconde couture&#xa0;: la colonne éclairée forme un anneau. Sans bord, chaque case a huit voisines.</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Déplacez la grille</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Faites glisser la grille de côté pour amener les cases suivantes.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Approchez-vous</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Zoomez à la molette ou à deux doigts, ou appuyez sur «&#xa0;Près&#xa0;», en bas.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Passez la couture</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Les chiffres comptent à travers la couture. Le 1 éclairé a sa mine sous le drapeau&#xa0;: ouvrez donc la case cerclée, de l’autre côté.</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Toutes les cases sûres sont ouvertes, et vous en savez assez pour jouer. Pour les astuces, essayez le premier chapitre d’énigmes.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Appuyez d’abord sur «&#xa0;Continuer&#xa0;».</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Déplacez d’abord la grille.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Pas cette case. Réessayez.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>Elle exploserait. Marquez-la.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Désactivez d’abord «&#xa0;Drapeau&#xa0;», en haut.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>Cette case est sûre. Ouvrez-la.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>Chapitre 1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>%n partie supprimée.</numerusform>
            <numerusform>%n parties supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>Impossible de restaurer les parties&#xa0;: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Grille partagée</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Déminé à %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Voir les plus anciennes</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Une partie reste ici tant qu’elle n’est ni finie ni supprimée.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>Vous n’avez aucune partie en cours.</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>Victoires</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Une victoire type</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>Les barres montrent le nombre de victoires par durée.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Clics nécessaires</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Répartition des temps</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Gagnez une partie pour lancer ce graphique.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>Pour certaines victoires, les clics inutiles n’ont pas été comptés. Sans eux, leur efficacité est de %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 et %2</translation>
    </message>
</context>
</TS>
