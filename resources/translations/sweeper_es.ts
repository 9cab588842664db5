<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Acerca de Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper usa el trabajo de otras personas, con las licencias siguientes y sin garantía alguna. Sus avisos se muestran en el inglés original.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Sin banderas</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Abre la repetición</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mina</numerusform>
            <numerusform>%1, %n minas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>Tablero diario</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Colocando minas…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sin récord</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Este tablero no se podía resolver sin adivinar.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Bastaba con un número cada vez.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>En %n punto había que leer dos números a la vez.</numerusform>
            <numerusform>En %n puntos había que leer dos números a la vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>En %n punto no bastaban ni dos números a la vez.</numerusform>
            <numerusform>En %n puntos no bastaban ni dos números a la vez.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Capítulo %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfecto</numerusform>
            <numerusform>%n perfectos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n de %1 resuelto, %2</numerusform>
            <numerusform>%n de %1 resueltos, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Capítulo %1</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un acertijo…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Seguir con el acertijo extra</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Un acertijo nuevo de este tipo</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Empezar el capítulo</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Acertijo %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>Número a número</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Busca el número que no deja elección.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>El patrón 1-1</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>Dos números comparten una mina, así que la siguiente casilla es segura.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>Los patrones 1-2</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Un número necesita más minas de las que permite su vecino.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Patrones disfrazados</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Resta las minas conocidas y mira en huecos y esquinas.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Compara un número con varios a la vez.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>El total de minas</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Cuando los números no digan más, cuenta las minas que quedan.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supón y observa</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Prueba una casilla mentalmente, hasta que un número no cuadre.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>La costura de la banda</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>La costura no es una pared: los patrones la cruzan.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Cilindro, toro y botella</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Más costuras y menos bordes en los que apoyarse.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maestría</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Todo lo que has aprendido, en todas las formas.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>La mejor apuesta</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Ninguna casilla es segura. Elige la que gana más veces.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Acorde: un número con todas sus banderas abre sus demás vecinas. ¿Hacerlo con un toque?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Acorde: %1+clic o clic central en un número con todas sus banderas abre el resto. ¿También con un clic normal?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Ahora vuelve a tocar el número o a hacer clic en él. Puedes desactivarlo en Ajustes.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 s · %2 3BV/s · Clics: %3</translation>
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
        <translation>Los números indicaban que era una mina.</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Aún no hay nada abierto. La casilla del círculo es un buen comienzo.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Ninguna casilla es segura, así que el modo Justo perdona que adivines. Abre la casilla del círculo.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>No se halló a tiempo una casilla segura. La del círculo tiene un riesgo del %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>Tienes que adivinar.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Ningún número resolverá este 50/50: arriesga ya la casilla del círculo, al %1.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Ningún número distingue la casilla del círculo de su gemela: arriésgala ya, al %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>Con juego perfecto, la casilla del círculo gana el %1 de las veces, y ninguna más.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>Con juego perfecto, ninguna casilla gana más que la del círculo.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>La casilla del círculo da más veces una jugada segura: %1 frente a %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>La casilla del círculo tiene un riesgo del %1 y deja la mejor jugada siguiente.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Ninguna casilla es más segura que la del círculo, con un riesgo del %1.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>El modo Justo solo perdona si hay que adivinar, y la casilla del círculo era segura.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>Corriste un riesgo del %1, pero la casilla del círculo era segura.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>No se encontró ninguna casilla segura, pero tampoco cómo mover esta mina.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Tenías que adivinar. La casilla del círculo era algo mejor.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Tenías que adivinar, pero ganabas el %1 de las veces, y el %2 con la casilla del círculo.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Pura mala suerte: ningún número podía evitar este riesgo del %1.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Tenías que adivinar, pero corriste un riesgo del %1 y la casilla del círculo tenía un %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Pura mala suerte: tenías que adivinar, y un riesgo del %1 era una buena elección.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Riesgos forzosos perdonados: %1.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>No queda ninguna jugada en esta posición.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Los números iluminados no pueden ser todos correctos. Cambia uno.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>El %1 iluminado no tiene suficientes casillas cerradas alrededor.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>Un total de minas de %1 no encaja en esta posición. Encaja: %2.</translation>
    </message>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Una bandera errónea te hizo abrir una mina.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>Abriste una mina evidente.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>Adivinaste, pero había una jugada segura.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>Esa casilla es una mina.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>Esa casilla es segura.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Nada demuestra esa jugada.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Sin demostrar: las minas podrían estar así, con una en el círculo.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Sin demostrar: las minas podrían estar así, sin ninguna en el círculo.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Así que la bandera del círculo está mal. Quítala.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Una de tus banderas está mal. Mira junto a los números iluminados.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>No queda ningún paso sencillo. Prueba una casilla junto a los números iluminados y mira qué falla.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Mira cuántas minas quedan.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Mira el número iluminado.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Mira juntos los números iluminados.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>Las minas dibujadas están demostradas: cada una toca un número que no tiene más sitio.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>Las banderas con círculo no están demostradas, así que cuentan como casillas cerradas.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Hay una jugada segura entre las casillas coloreadas, pero el tutor no halla un camino corto hasta ella.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>La casilla del círculo es una mina en toda disposición que encaja con los números.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>La casilla del círculo es segura en toda disposición que encaja con los números.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>La casilla del círculo tiene un riesgo del %1 y es una buena elección.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>La casilla del círculo tiene un riesgo del %1. Otra gana más veces.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Una casilla con un ojo tachado está muerta: solo puede mostrar un número, así que no te dice nada.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>La casilla del círculo tiene un riesgo del %1, el mínimo.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>La casilla del círculo vale su riesgo del %1, aunque el mínimo es del %2.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Si la casilla del círculo muestra %1, las que llevan un visto son seguras.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Si esta otra casilla muestra %1, nada es seguro y adivinas de nuevo.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>Las minas podrían estar así…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…o así, y los demás números serían iguales.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>La mejor apuesta: gana el %1 de las veces, con un riesgo del %2.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Muy arriesgada: es mina el %2 de las veces y gana el %1. Otra casilla gana más.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>Casilla muerta: solo puede mostrar un número. Arriesga un %2 para nada y solo gana el %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>Esa casilla arriesga un %2, y si muestra %3, adivinas de nuevo. Solo gana el %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>Esa casilla arriesga un %2, y quizá debas adivinar luego. Solo gana el %1.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>Pista, paso %1 de %2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>Por encontrar</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El tutor está pensando…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Capítulo %1, acertijo %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Capítulo %1, acertijo extra</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>A medias</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Un acertijo recibido</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Una casilla se tocaría a sí misma, o dos veces a una vecina. Usa al menos %1 y %2.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Este juego necesita al menos %1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Un lado puede tener como mucho %n casilla.</numerusform>
            <numerusform>Un lado puede tener como mucho %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>Es %n casilla, y el límite es %1.</numerusform>
            <numerusform>Son %n casillas, y el límite es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Demasiadas minas: la primera apertura necesita sitio, así que el límite es %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>Un tablero necesita al menos una mina.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n casilla, con un %1&#xa0;% de minas. Los niveles estándar tienen del 10&#xa0;% al 21&#xa0;%.</numerusform>
            <numerusform>%n casillas, con un %1&#xa0;% de minas. Los niveles estándar tienen del 10&#xa0;% al 21&#xa0;%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Tablero a medida</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Filas, a lo ancho de la banda</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Filas, alrededor del tubo</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Columnas, a lo largo del bucle</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Clásico %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mina</numerusform>
            <numerusform>%n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
</context>
<context>
    <name>DailyModel</name>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a date</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>En curso, en %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n por jugar</numerusform>
            <numerusform>%n por jugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Hecho por hoy</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Tablero diario de Sweeper, %1, %2: aún sin despejar tras el intento %4.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Tablero diario de Sweeper, %1, %2: despejado con ayuda en %3, en el intento %4. Racha: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Tablero diario de Sweeper, %1, %2: despejado en %3, en el intento %4. Racha: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Aún sin despejar</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Despejado con ayuda en %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Despejado en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Aún sin racha</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Los tableros de hoy</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Son los mismos para todos, y basta la lógica para despejarlos.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Paso más difícil</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>Este ya lo dominas, así que no volverá.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Volverá en %n día.</numerusform>
            <numerusform>Volverá en %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Ejercicios terminados. Resueltos sin ayuda: %1 de %2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Ejercicio %1 de %2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>Lo que pone un toque</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Casilla cerrada</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>Menos minas</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minas: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>Más minas</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Analizar una posición</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Copia los números de cualquier tablero. El tutor muestra el riesgo y la siguiente jugada.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Introducir una posición</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>Volver a la última posición</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Juega unas partidas y esta página te mostrará por qué pierdes, qué te frena y cómo mejoras.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Algo ha fallado, pero puedes seguir jugando. Los detalles están en %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Algo ha fallado, pero puedes seguir jugando. No se puede escribir %1.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>posición imposible: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>posición imposible en %1: %2</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>el texto es demasiado largo para un código de tablero o un ID de partida</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>el texto contiene %n tableros distintos: indica solo uno cada vez</numerusform>
            <numerusform>el texto contiene %n tableros distintos: indica solo uno cada vez</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>el tamaño del ID de partida tiene una errata; debe ser COLUMNASxFILAS, como 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>el enlace no contiene un código ni un ID de partida: si lleva a un archivo, descárgalo y ábrelo</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>no es un código de tablero, que empieza por SW1-, ni un ID de partida de Mines</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>no es %1: no es un objeto JSON</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>el JSON tiene demasiados niveles anidados</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>un número tiene demasiadas cifras</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 debe ser un número entero, no %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 debe ser una cadena, no %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 debe ser true o false, no %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 debe ser una lista, no %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 debe ser un objeto, no %2</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 es demasiado grande: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>falta la clave %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>la versión %1 es de un Sweeper más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>no existe la versión %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>en la línea %1 empieza un segundo objeto JSON: un archivo solo contiene uno</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>truncado: el JSON termina antes de estar completo</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>JSON no válido en la línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>truncado: un archivo de tablero empieza con 4 bytes de tamaño y total de minas</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>está truncado o no es un archivo de tablero: con un total de minas de %1 ocupa %2 bytes, no %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>no es un archivo de tablero: con un total de minas de %1 ocupa %2 bytes, no %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>un archivo .mbf solo admite tableros planos: comparte este con su código</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>un archivo .mbf admite como mucho %n casilla por lado, y este tablero mide %1x%2</numerusform>
            <numerusform>un archivo .mbf admite como mucho %n casillas por lado, y este tablero mide %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>este tablero aún no tiene minas: abre antes una casilla</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>el nombre del archivo está vacío</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>no es una partida guardada de Mines, de Simon Tatham</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>no es un registro de partida de Sweeper, un código ni un archivo de estos tipos: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>no es una posición: la primera línea no es COLUMNASxFILASxMINAS, como 9x9x10</translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>la casilla (%1, %2) es %3, no 0-8, H, F o ?</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>según la primera línea, el número de filas es solo %n</numerusform>
            <numerusform>según la primera línea, el número de filas es solo %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>la fila %1 tiene longitud %n, pero la primera línea dice %2</numerusform>
            <numerusform>la fila %1 tiene longitud %n, pero la primera línea dice %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>hay %n fila, pero la primera línea indica %1</numerusform>
            <numerusform>hay %n filas, pero la primera línea indica %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>un registro de partida de Sweeper</translation>
    </message>
    <message>
        <source>time</source>
        <translation>el tiempo</translation>
    </message>
    <message>
        <source>action</source>
        <translation>la acción</translation>
    </message>
    <message>
        <source>row</source>
        <translation>la fila</translation>
    </message>
    <message>
        <source>column</source>
        <translation>la columna</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>no es un registro de partida de Sweeper: &quot;format&quot; no es &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>se enumeran %1 minas para %2 casillas</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>la mina %1 debe ser [fila, columna]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>mina %1: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>la jugada %1 debe ser [tiempo, acción, fila, columna]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>acción desconocida %1: usa una de estas: %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>jugada %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>no compatible: es de una versión de %1 anterior a la 0.97, que no se puede leer</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>no compatible: es la versión %1 de EVF, y solo se puede leer hasta la %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>no compatible: las partidas del modo %1 no se pueden reproducir</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>no compatible o dañado: la repetición dice que la partida terminó, pero sus jugadas no llevan a ese final</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>no compatible: no se pueden leer repeticiones del tipo %1 (%2)</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>está truncado o no es una repetición de %1: el archivo termina antes de tiempo</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>está dañado o no es una repetición de %1</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>la repetición es demasiado larga: el límite es de %n posiciones del ratón</numerusform>
            <numerusform>la repetición es demasiado larga: el límite es de %n posiciones del ratón</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>para leer esta repetición hace falta el paquete ms-toollib, que no está instalado (no existe para Windows en Arm)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>la repetición está dañada o es demasiado larga: no se pudo leer en %1 s</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>no se puede ejecutar el lector de repeticiones: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id debe tener hasta 64 letras y cifras, no %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily debe ser una fecha como 2026-01-31, no %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>el código tiene una errata o es de un Sweeper más reciente: su versión es la %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>el código tiene una errata: no existe la versión %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>el código tiene una errata cerca del principio</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>el código tiene una errata: su longitud no es correcta</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>el código tiene una errata: su suma de control no coincide</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>el código tiene una errata o está cortado: ningún código contiene %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>el código tiene una errata o está cortado: faltan caracteres</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>es una semilla aleatoria de Mines, que aún no tiene minas: abre una casilla en Mines y copia el ID desde Game, Specific</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>no es un ID de partida de Mines: la forma es COLUMNASxFILAS:x,y, luego m, u o nada, y luego cifras hexadecimales</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>este ID de partida aún no tiene minas: abre una casilla en Mines y copia el ID desde Game, Specific</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>el ID de partida tiene una errata: pone minas en su propia primera apertura</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>el ID de partida tiene una errata o está cortado: %1 no es una cifra hexadecimal</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>el ID de partida es demasiado largo: %1x%2 necesita %n cifras hexadecimales</numerusform>
            <numerusform>el ID de partida es demasiado largo: %1x%2 necesita %n cifras hexadecimales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>el ID de partida es demasiado corto: %1x%2 necesita %n cifras hexadecimales</numerusform>
            <numerusform>el ID de partida es demasiado corto: %1x%2 necesita %n cifras hexadecimales</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>demasiado grande: el límite es %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>su tiempo, %1 ms, es anterior a %2 ms</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>total de minas imposible, %1: este tablero admite de 0 a %2</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>minas: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>la mina en (%1, %2) está repetida</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count es %1, pero la lista tiene %n mina</numerusform>
            <numerusform>mine_count es %1, pero la lista tiene %n minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>hay %n fila, no %1</numerusform>
            <numerusform>hay %n filas, no %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>la fila %1 tiene longitud %n, no %2</numerusform>
            <numerusform>la fila %1 tiene longitud %n, no %2</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>la fila %1 contiene %2, que no es una casilla</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>se abre una casilla, pero no hay minas colocadas</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>el total de minas no puede ser negativo: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>demasiadas minas: con %1 no queda sitio para la primera apertura, el máximo es %2</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>superficie desconocida %1: usa una de %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>el tamaño %1 es demasiado pequeño: una casilla se tocaría a sí misma, o dos veces a una vecina; usa al menos %2 filas y %3 columnas</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>el tamaño %1 es demasiado pequeño: un tablero de tipo %2 mide al menos %3x%4 (filas por columnas)</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>el tamaño %1 es demasiado grande: un lado tiene como mucho %n casilla</numerusform>
            <numerusform>el tamaño %1 es demasiado grande: un lado tiene como mucho %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>el tamaño %1 es demasiado grande: un tablero tiene como mucho %n casilla</numerusform>
            <numerusform>el tamaño %1 es demasiado grande: un tablero tiene como mucho %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>la casilla (%1, %2) queda fuera del tablero de %3x%4</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como mucho %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>solo algunos totales entre %1 y %2</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>ninguna disposición encaja con un total de minas de %1: la posición admite %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>ninguna disposición encaja: un %1 tiene %n vecina cerrada</numerusform>
            <numerusform>ninguna disposición encaja: un %1 tiene %n vecinas cerradas</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>ninguna disposición encaja: un %1 contradice los números cercanos</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partida pendiente</numerusform>
            <numerusform>%n partidas pendientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n resultado de práctica</numerusform>
            <numerusform>%n resultados de práctica</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n ejercicio</numerusform>
            <numerusform>%n ejercicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n intento de acertijos o tableros diarios</numerusform>
            <numerusform>%n intentos de acertijos o tableros diarios</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>demasiado grande: el límite es de %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>un perfil exportado de Sweeper</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>no es %1: &quot;format&quot; no es &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>partida pendiente %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>resultado de práctica %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>no se puede escribir en tu perfil</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>la línea es demasiado larga</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>una partida</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>demasiado grande: el límite es de %n partidas</numerusform>
            <numerusform>demasiado grande: el límite es de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>partida %1: %2</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>demasiado grande: descomprimido supera los %1 MiB</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>demasiado grande: una línea tiene como mucho %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>truncado: el archivo termina antes de estar completo</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>el archivo está dañado: no se puede descomprimir</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>un récord tiene %n valor, no %1</numerusform>
            <numerusform>un récord tiene %n valores, no %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>un récord es negativo</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>la partida no está ganada ni perdida</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 no puede ser %2</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>un registro está dañado</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>el historial está dañado</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 debe contener filas, columnas y minas</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>el perfil está dañado</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>la partida guardada de %1 contiene un tablero de otro juego</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>la carpeta es de solo lectura o el disco está lleno</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>no hay carpeta temporal: %1</translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>es una partida guardada del rompecabezas %1, no de Mines</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>la línea %1 de la partida guardada está dañada o cortada</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>la partida guardada está dañada o cortada: %1 falta o es incorrecto</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>esta partida guardada aún no tiene minas: abre una casilla en Mines y luego guarda</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>no compatible: no se pueden leer los eventos EVF de tipo %1</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>número de minas imposible (%1): hay %n casilla cerrada</numerusform>
            <numerusform>número de minas imposible (%1): hay %n casillas cerradas</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>demasiadas copias de una misma partida</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>el propio perfil se guarda en ese archivo</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>no se puede leer tu perfil</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Aquí hay que adivinar una vez. ¿Qué casilla abrirías?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Ninguna casilla es segura. ¿Cuál es la mejor apuesta?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>Esa jugada es segura. El patrón que conviene saber: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>Esa jugada es segura.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>Esa también es segura. Busca ahora una entre las casillas enmarcadas.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Una bandera de las casillas enmarcadas es errónea. Quítala.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Busca una jugada segura entre las casillas enmarcadas.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>No ha funcionado: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Partidas mostradas: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Derrota</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>A este ritmo, ganar lleva %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>3BV resuelto por segundo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>3BV resuelto por clic</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>3BV resuelto por jugada</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Mínimo de clics sin banderas</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Mínimo con banderas, estimado</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>También los inútiles</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>En qué se fue el tiempo</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>normalmente %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Tiempo %3, 3BV %4, 3BV/s %5, eficiencia %6.</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>sin contar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Abre la repetición</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Tablero, %n fila por %1</numerusform>
            <numerusform>Tablero, %n filas por %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>Este tablero tiene demasiadas minas para crear otro igual.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Esa partida no se puede abrir: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Tu otra partida espera en «Partidas pendientes».</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Quizá tengas que adivinar: buscar un tablero «Sin adivinar» llevaba demasiado tiempo.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>No se encontró un tablero de ese grado. Aun así, este se resuelve sin adivinar.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>Plano, en un circuito</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Banda de Möbius</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Una cara, un borde, en 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Un cilindro, sin torsión</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Un toro, sin bordes</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Botella de Klein</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Botella de Klein: una cara</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Red asegurada</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Bucle asegurado</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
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
        <translation>Eficiencia</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Apuestas</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Mientras juegas</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Tableros en bucle</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Los números cuentan minas</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Toca una casilla o haz clic para abrirla. Su número cuenta las minas que la tocan, también en diagonal. El 3 iluminado tiene tres.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>La primera jugada es segura</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>Tu primera casilla nunca toca una mina. Una casilla vacía abre sus vecinas, y así hasta los números más cercanos. Las banderas se respetan.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Haz clic derecho o mantén pulsada una casilla para poner una bandera, y otra vez para una interrogación. Con «Marcar», basta un toque. Una casilla con bandera no se abre, y AMENAZA indica minas menos banderas.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abre varias a la vez</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Si un número tiene todas sus banderas, haz clic central o pulsa ambos botones para abrir el resto. Eso es un acorde. En Ajustes puedes hacer que baste un toque.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Abre todas las seguras y gana</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Ganas en cuanto solo quedan minas sin abrir. No necesitas banderas para eso.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Una mina acaba la partida</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>La mina que pisaste sale sobre rojo, y las demás se iluminan. Las banderas erróneas se tachan.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>Un clic actúa donde sueltas, así que puedes llevarlo a otra casilla. Arrastrar nunca abre ninguna. Para cancelar un toque, levanta el dedo cuando el anillo esté medio lleno.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Para cuando quieras</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Cada jugada se guarda, y el reloj solo cuenta el tiempo que juegas. «Continuar» recupera la partida, y un nivel nuevo espera a la próxima partida nueva.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>En un tablero Aleatorio quizá debas adivinar, como aquí. En uno Justo, eso nunca te hace perder. En uno Sin adivinar, basta la lógica.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>Pistas y riesgo</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>«Pista» ilumina los números que hay que mirar y luego explica la jugada. «Riesgo» muestra la probabilidad de mina de cada casilla. Una partida con esas ayudas no marca récord.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>El lápiz prueba una idea sin abrir nada. Toca una casilla para suponer que es segura, y otra vez para una mina. Los números muestran lo que aún les falta.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>Pellizca o usa la rueda para el zoom, y arrastra el tablero si no cabe en la ventana. Toca la cara de la IA para un tablero nuevo del mismo nivel.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Empieza por los bordes</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Avanza desde los bordes de las zonas abiertas. Un número con justo esas vecinas cerradas delata sus minas. El 2 iluminado solo toca dos casillas cerradas.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Resta tus banderas</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Cuando nada es seguro</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Anota una duda con una interrogación. Si debes adivinar, hazlo donde una mina sea menos probable. Un 1 es mejor vecino que un 4.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>El tablero es una banda, unida en un bucle con media torsión. Una casilla es la misma por ambas caras.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Un cilindro es un bucle sin torsión. Tiene dos bordes, y cada fila se une consigo misma en la costura.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>Un toro tiene dos costuras y ningún borde, así que cada casilla tiene ocho vecinas. Arrástralo también arriba y abajo para llegar a las casillas del agujero.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>Es una banda de Möbius cuya fila superior se une además con la inferior. Se atraviesa a sí misma, pero las casillas que se cruzan ahí no son vecinas.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>La costura no es un muro</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>Los extremos se unen en la costura naranja, y las casillas que se tocan ahí son vecinas. El 2 iluminado cuenta dos minas al otro lado. Con torsión, la fila superior sigue como la inferior.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>La vista general muestra todo el bucle: tócala para ir a un punto. «Siguiente» busca casillas pendientes. «Vista» desenrolla el tablero en una cinta plana, como esta.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Arrastra a lo largo del tablero para traer sus casillas, o a su lado para girarlo. Pellizca o usa la rueda para el zoom. Tocar una casilla diminuta solo la acerca.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Banderas e interrogaciones</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Cambiar de idea</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>El lápiz</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Tableros sin mala suerte</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Cómo moverse</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Réstale a un número las banderas que lo rodean. El 1 iluminado ya tiene su mina, así que sus demás vecinas son seguras.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Nada se pierde</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Una cara, un borde</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>El cilindro</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>El toro</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>La botella de Klein</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>Aprende jugando, en un minuto</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>Aprenderlo</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Ver un ejemplo</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Con ayuda del tutor no hay récord. ¿Preguntar igualmente?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Se exportaron tu perfil y %n partida a %1.</numerusform>
            <numerusform>Se exportaron tu perfil y %n partidas a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %n partida a %1.</numerusform>
            <numerusform>Se exportaron %n partidas a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Conocido</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n mina</numerusform>
            <numerusform>%1 × %2, %n minas</numerusform>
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
        <translation>Ahora vas un %1 más rápido.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>Ahora vas un %1 más lento.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Tu tasa de victorias ha pasado del %1 al %2.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Antes despejabas el %1 del tablero, y ahora el %2.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>A este ritmo, victoria en %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Eficiencia sin los clics inútiles: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>partidas %1 a %2, hasta el %3</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Todos los tableros</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Todo tipo</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Juega %n partida más para ver qué puedes mejorar.</numerusform>
            <numerusform>Juega %n partidas más para ver qué puedes mejorar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Tu última derrota (%n). Elige una causa para ver un ejemplo.</numerusform>
            <numerusform>Tus últimas %n derrotas. Elige una causa para ver un ejemplo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Aún es pronto. Juega %n partida más.</numerusform>
            <numerusform>Aún es pronto. Juega %n partidas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partida pendiente</numerusform>
            <numerusform>%n partidas pendientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n partida actualizada</numerusform>
            <numerusform>%n partidas actualizadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n récord</numerusform>
            <numerusform>%n récords</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lección</numerusform>
            <numerusform>%n lecciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n acertijo</numerusform>
            <numerusform>%n acertijos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n ejercicio</numerusform>
            <numerusform>%n ejercicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n resultado de práctica</numerusform>
            <numerusform>%n resultados de práctica</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n intento del tablero diario</numerusform>
            <numerusform>%n intentos del tablero diario</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n posición</numerusform>
            <numerusform>%n posiciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n ajuste</numerusform>
            <numerusform>%n ajustes</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>Se importó %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 no contiene nada nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>Con eso termina %n de tus partidas pendientes.</numerusform>
            <numerusform>Con eso terminan %n de tus partidas pendientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>Solo se importó parte de %1: %2. Impórtalo de nuevo para obtener el resto.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>No se importó nada de %1: %2</translation>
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
        <translation>%1 de eficiencia</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>N.º %1 en 3BV/s y n.º %2 en eficiencia</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>Tu historial estaba dañado. Se usan las partidas que se pudieron leer, y el archivo antiguo se conserva como %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>No se puede leer tu historial (%1). Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper no puede añadir nada a tu historial (%1). Puedes seguir jugando, y lo seguirá intentando.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Solo se pueden abrir archivos de este equipo.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>La posición</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>El código</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 no se puede abrir: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>Este tablero no tiene un inicio seguro, así que tu primera jugada puede dar con una mina.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Perfiles de Sweeper (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Exportar perfil</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>Importar perfil</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>Procesando el archivo: %1&#xa0;%. Puedes jugar mientras tanto.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>Importar añade a lo que ya tienes. De dos copias de una partida se conserva la más avanzada, o ambas si siguieron caminos distintos.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Pulsa la tecla nueva, o %1 para conservar esta.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 se necesita para moverse por los menús. Pulsa otra tecla.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 es la tecla de «%2». Púlsala otra vez para reasignarla, o pulsa otra.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>Cursor a la izquierda</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor a la derecha</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor arriba</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor abajo</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>Cinco casillas a la izquierda</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>Cinco casillas a la derecha</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>Cinco casillas arriba</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>Cinco casillas abajo</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Leer las vecinas en voz alta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Deslizar hacia atrás</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>Deslizar hacia delante</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>En MobiusSweeper</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Abrir una casilla</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Marcar una casilla</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Girar hacia arriba</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Girar hacia abajo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>En un número, abre alrededor</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Bandera, interrogación o nada</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Los toques y clics ponen banderas</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Prueba una idea sin abrir nada</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Quita todas las marcas de lápiz</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Explica una jugada paso a paso</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>Muestra el paso anterior de la pista</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>Enseña el patrón de la pista</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Muestra el riesgo de mina de cada casilla</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Acerca las casillas para jugar</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Va a casillas pendientes</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, desenrollado o ambos</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>El código de un amigo o un archivo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Pegar y jugar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier parte</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>Elige un comando para cambiar su tecla. %1 vuelve atrás y %2 pasa de un control a otro.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Teclas fijas</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+clic abre alrededor de un número y %2+clic acerca una casilla. En una posición, las teclas del 0 al 8 fijan una casilla y Retroceso la cierra.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Restaurar las teclas originales</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>El juego clásico: quizá tengas que adivinar.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>Si tienes que adivinar, nunca das con una mina.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>Basta la lógica para despejar el tablero.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>Un número cada vez.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>A veces hacen falta dos números.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>A veces hace falta mucha lógica.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Tipo de tablero</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Casillas pendientes: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>A la pista</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>A los acertijos</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Un solo número</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Un número cuenta las minas que lo tocan, esquinas incluidas. El %1 solo toca una casilla cerrada. Márcala.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>Tantas como indica</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Si un número tiene justo tantas vecinas cerradas como indica, todas son minas. Marca las minas que rodean al %1.</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>El %1 muestra que la bandera es correcta. El %2 también la toca y no necesita otra mina. Abre la casilla segura junto al %2.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>El patrón 1-1</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>La mina del %1 está en una de dos casillas, y el %2 toca ambas. Abre la casilla que así resulta segura.</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>Esté donde esté la mina del %1, el %2 también la cuenta. Abre todas las casillas que así resultan seguras.</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>En las casillas que comparten el %1 y el %2 hay como mucho una mina, y el %2 necesita dos. Pon una bandera en una casilla y abre otra.</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>El %3 confirma la bandera. Réstale esa mina al %2 y queda un patrón que ya conoces. Abre la casilla segura.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Uno contra varios</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>El %2 y el %3 admiten una mina cada uno, y el %1 necesita tres. Marca la mina que sobra y abre todas las casillas que así resultan seguras.</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>El %1 y el %2 podrían tener cada uno su mina, o compartir una. Deja que decida AMENAZA y despeja el tablero.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Supón y observa</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>La costura naranja no es una pared: el %1 también cuenta las casillas del otro lado. Pon banderas en sus minas.</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>La costura pasa entre el %1 y el %2, pero con el %3 siguen formando un patrón 1-2-1. Marca o abre cada una de las cinco casillas contiguas.</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Un cilindro no tiene torsión: cada fila se une consigo misma en la costura. El %1 demuestra una mina y el %2 la cuenta desde el otro lado. Márcala y abre el resto.</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Aquí se cruzan dos costuras y se juntan las cuatro esquinas del tablero. El %1 sigue teniendo ocho vecinas. Marca sus minas.</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>La botella tampoco tiene borde, así que los patrones cruzan ambas costuras. Marca o abre cada una de las seis casillas sobre %1 %2 %3 %4.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Un hueco en la pared</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>El patrón 1-2</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>El patrón 1-2-1</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>El patrón 1-2-2-1</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Ya tiene todas sus minas</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>Usa el patrón 1-2 desde ambos lados. Marca o abre cada una de las cinco casillas de arriba.</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>Hay dos patrones 1-2 espalda con espalda. Marca o abre cada una de las seis casillas de arriba.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Un patrón disfrazado</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>El total de minas</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>Ningún número llega a las casillas de la derecha, pero AMENAZA dice cuántas minas hay. Abre las que sean seguras.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>Una mina para dos</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Si nada más funciona, supón una mina en la casilla del círculo y sigue los números. Si uno no cuadra, la casilla es segura. Ábrela.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>A través de la costura</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Una bandera tras la costura</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>El %1 confirma la bandera, y el %2 la cuenta desde el otro lado de la costura. Abre todas las casillas que así resultan seguras.</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>La fila superior continúa como la inferior, pero el borde de la banda sigue siendo un borde. El %1 y el %2 miran a través de la costura: abre la casilla segura.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>1-2-1 a través de la costura</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Alrededor del cilindro</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>El toro no tiene esquinas</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>1-2-2-1 en la botella de Klein</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>El 50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>Todo número que toca una de las dos casillas señaladas toca ambas, así que esperar no sirve. Adivina ya: elige cualquiera.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Casillas muertas</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>Tres casillas tienen el menor riesgo, pero dos están muertas: ya sabes qué mostrarían. Elige la que te diría algo nuevo.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Una apuesta que abre camino</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>Aquí la casilla más segura suele obligarte a adivinar otra vez. Arriesga algo más: elige la que siempre lleva a una jugada segura.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>1-1 a través de la torsión</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Riesgo estimado</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mina</numerusform>
            <numerusform>%1, %n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>El 3D no funciona en este equipo, así que el tablero se muestra desenrollado.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>¿Por qué pierdo?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Abre la repetición</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas pendientes</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>Desde el capítulo 1</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n ejercicio para hoy</numerusform>
            <numerusform>%n ejercicios para hoy</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lecciones y acertijos</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Aún sin récord
Gana una partida</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Récord: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>sin datos</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Nothing opened.</source>
        <translation>No se abrió nada.</translation>
    </message>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, al otro lado de la costura</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Números iluminados: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Casillas coloreadas: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Minas: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>Seguras: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>Con círculo: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>aún necesita %1</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>supuesta mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supuestamente segura</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>no se puede cumplir</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>riesgo del %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogación</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>la mina que estalló</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera errónea</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>mina con bandera</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>mina asegurada</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Tenías que adivinar, así que la mina se apartó.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>El tablero está despejado.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Has ganado en %1.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Has perdido. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%n casilla abierta.</numerusform>
            <numerusform>%n casillas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Amenaza %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Empezar el capítulo</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un acertijo…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Sin lecciones</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Parte de tu perfil estaba dañada. Se usa el resto, y el archivo antiguo se conserva como %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Tu perfil es de un Sweeper más reciente. Actualiza Sweeper para usarlo. Hasta entonces puedes jugar, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>No se puede leer tu perfil (%1). Puedes jugar, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper no puede guardar (%1). Puedes seguir jugando, y lo seguirá intentando.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Pegar y jugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un archivo</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>El código de un amigo</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Un código de Sweeper o un ID de partida de Mines, de Simon Tatham</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>El tablero de este código</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>Una repetición para ver</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Un tablero para jugar</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Una posición para analizar</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>También puedes soltar un archivo en la ventana. Tus partidas en curso no cambian.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Archivos de buscaminas (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Vista general del bucle</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>Queda %n casilla segura</numerusform>
            <numerusform>Quedan %n casillas seguras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1&#xa0;% despejado</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Deshacer reinicio</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Lápiz: un toque supone que una casilla es segura, y otro, que es una mina.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>Una jugada atrás</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Una jugada adelante</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Las demás: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>A medias</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Acertijo %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Has resuelto todos los acertijos. Cada capítulo puede crear más.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>Has resuelto todos los acertijos de «%1».</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Sin deslices y sin ayuda.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Sin deslices ni ayuda, será perfecto.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Abre todas las casillas seguras. Solo cuentan las jugadas demostradas.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>¡Curso completo!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>¡Capítulo completo!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Ninguna casilla es segura. Elige la que da más opciones de ganar.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Acertijo %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Acertijo extra</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Acertijo recibido</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>El acertijo empieza de nuevo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Otro capítulo</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n desliz</numerusform>
            <numerusform>%n deslices</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>No move stands out.</source>
        <translation>Ninguna jugada destaca.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Parar y mostrar lo evaluado hasta ahora</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Paso más difícil</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Buscar la siguiente jugada o añadirla a tus ejercicios</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El tutor está pensando…</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>Mala suerte</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>Una apuesta mejorable</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Adivinar sin necesidad</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Una mina que los números mostraban</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Una bandera errónea</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>Pasaste por alto el patrón %2 en %1 de %n ocasión.</numerusform>
            <numerusform>Pasaste por alto el patrón %2 en %1 de %n ocasiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>En %1 de %n derrota reciente tenías que adivinar, pero había una apuesta mejor.</numerusform>
            <numerusform>En %1 de tus últimas %n derrotas tenías que adivinar, pero había una apuesta mejor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>En %1 de %n derrota reciente adivinaste cuando se podía hallar una casilla segura.</numerusform>
            <numerusform>En %1 de tus últimas %n derrotas adivinaste cuando se podía hallar una casilla segura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>En %1 de %n derrota reciente los números mostraban la mina que abriste.</numerusform>
            <numerusform>En %1 de tus últimas %n derrotas los números mostraban la mina que abriste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>Una bandera errónea causó %1 de %n derrota reciente.</numerusform>
            <numerusform>Una bandera errónea causó %1 de tus últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Comparar un número con varios habría evitado %1 de %n derrota reciente.</numerusform>
            <numerusform>Comparar un número con varios habría evitado %1 de tus últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Contar las minas restantes habría evitado %1 de %n derrota reciente.</numerusform>
            <numerusform>Contar las minas restantes habría evitado %1 de tus últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Probar una mina mentalmente habría evitado %1 de %n derrota reciente.</numerusform>
            <numerusform>Probar una mina mentalmente habría evitado %1 de tus últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Ver el patrón %2 habría evitado %1 de %n derrota reciente.</numerusform>
            <numerusform>Ver el patrón %2 habría evitado %1 de tus últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Tu última derrota fue mala suerte: tenías que adivinar.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>%n derrota reciente fue mala suerte: tenías que adivinar.</numerusform>
            <numerusform>Tus últimas %n derrotas fueron todas mala suerte: tenías que adivinar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>La mala suerte causó %1 de %n derrota reciente: tenías que adivinar.</numerusform>
            <numerusform>La mala suerte causó %1 de tus últimas %n derrotas: tenías que adivinar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Las partidas con ayuda se guardan, pero no se evalúan.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Revisando tus partidas…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>«%1» es lo que más te frena: te lleva %2, y una jugada fácil, %3.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>No destaca ningún punto débil en %n partida reciente.</numerusform>
            <numerusform>No destaca ningún punto débil en tus últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>Revisadas: %1 de %n partida</numerusform>
            <numerusform>Revisadas: %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>No hay derrotas que mirar.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>Cada vez menos</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>Cada vez más</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Los patrones aparecerán aquí cuando salgan en tus partidas.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>Cuánto sueles pensar ante cada patrón.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>Cuánto sueles pensar ante cada patrón. Una jugada fácil te lleva %1.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>Salió %1×</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>No visto %1×</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Cada vez más rápido</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Cada vez más lento</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>Sistema caído</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Ver el tablero</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El tutor está pensando…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>¿Jugar de nuevo?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Sin récord. El tuyo es %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Igualaste tu récord.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>¡Nuevo récord, por %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>A %1 s de tu récord de %2.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Revisión parcial: %n jugada sin evaluar a tiempo.</numerusform>
            <numerusform>Revisión parcial: %n jugadas sin evaluar a tiempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Perdida por pura mala suerte.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Perdida al adivinar, con menos riesgo en otra casilla.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Perdida al adivinar, habiendo una casilla segura.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>Perdida en una mina que los números mostraban.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Perdida por una bandera errónea.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>Perdida en una posición demasiado enredada para evaluarla.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>Perdida en la primera apertura.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Esta partida no ha terminado.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Ganada con %n jugada arriesgada.</numerusform>
            <numerusform>Ganada con %n jugadas arriesgadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Ganada solo con lógica.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Probabilidad de superar las apuestas: menos del 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Probabilidad de superar las apuestas: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>50/50 inevitable</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>Buena apuesta</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Apuesta peor</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>riesgo del %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>gana %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>mejor %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Mala suerte</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Había menos riesgo</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Riesgo innecesario</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Mina demostrable</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandera errónea</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>Espera de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dos números</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Lógica profunda</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Riesgo forzoso</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Bandera sin demostrar</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Perdonada</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Añadida a tus ejercicios.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>En esta posición no hay jugada que buscar.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadida</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>A ejercicios</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Está en tus ejercicios</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Añadir a tus ejercicios</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Paso más difícil</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>Cruzaste la costura</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Vuelta completa</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Toques y clics</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>Tocar marca, mantener&#xa0;abre</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Si está desactivado, tocar abre y mantener marca.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Pulsación larga</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Mantener el botón del ratón marca</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Si se desactiva, hasta un clic lento abre la casilla.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Tocar un número abre alrededor</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Funciona cuando tiene todas sus banderas. También se llama acorde.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Marcar un número pone banderas alrededor</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>Funciona si tiene justo tantas vecinas cerradas como indica.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Interrogaciones</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>Al desactivarlas también se borran de las partidas en curso.</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Muestra tu tiempo, 3BV/s y clics sobre el tablero.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Ese idioma necesita una fuente como Noto Sans CJK. Instala una y reinicia.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>Todos los idiomas salvo el inglés los ha traducido un modelo de IA.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Movimiento reducido</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Sin parpadeos, lluvia, ondas, giros ni vuelos de cámara.</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Iluminar las vecinas</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Muestra qué casillas tocan la que señalas.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Atenuar los números resueltos</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Un número está resuelto cuando todas sus vecinas cerradas son sus banderas.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Contador en vivo</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>Poner CyberGrid en vertical</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de casilla</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>En una ventana alta, si así las casillas son más grandes.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>Esta posición no indica dónde están sus minas, así que no tiene código ni repetición.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Abre primero una casilla. Así se colocan las minas y podrás compartir el tablero.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>Lo que recibe tu amigo</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Envíalo como código</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Pega el código en un mensaje. Tu amigo elige «Abrir» en Sweeper y juega este tablero desde el mismo inicio.</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Un código o un archivo revela las minas, así que esta partida ya no marcará récord.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>O como archivo</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Guardar el acertijo</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Todas las jugadas, para ver la repetición</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Guardar el tablero</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Solo las minas, para otros buscaminas</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Guardar la posición</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Solo lo que ves ahora, para analizarlo</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>Ordenar por %1</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>De mayor a menor</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>De menor a mayor</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Elige un tablero y un tipo para comparar partidas parecidas.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Te mantienes estable.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Estas cifras son de %n partida reciente.</numerusform>
            <numerusform>Estas cifras son de tus últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Ganadas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>¿Qué partidas?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Los tableros conocidos son los diarios, compartidos o con semilla. Las partidas con ayuda solo cuentan si las eliges.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>¿Qué me frena?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Los tableros a medida, diarios y compartidos, y las partidas con ayuda, no marcan récords.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Aún no hay victorias aquí. Se mostrarán tus diez más rápidas.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Hipótesis</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>Esquina 1-3-1</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>Esquina 2-2-2</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Supón que la casilla del círculo es una mina.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Supón que la casilla del círculo es segura.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>Eso no puede ser, así que la casilla del círculo es una mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>Eso no puede ser, así que la casilla del círculo es segura.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>El %1 aún necesita %n mina, y solo le queda una casilla.</numerusform>
            <numerusform>El %1 aún necesita %n minas, y solo le quedan %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>El %1 ya tiene todas sus minas, así que sus otras casillas son seguras.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>El %1 no cuenta ninguna mina, así que sus casillas son seguras.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>El %2 aún necesita %n mina, pero el %1 solo admite %3 en las casillas comunes. Así que el resto va fuera de ellas.</numerusform>
            <numerusform>El %2 aún necesita %n minas, pero el %1 solo admite %3 en las casillas comunes. Así que el resto va fuera de ellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>El %1 aún necesita %n mina, y las casillas comunes tienen al menos %3. Así que sus otras casillas son seguras.</numerusform>
            <numerusform>El %1 aún necesita %n minas, y las casillas comunes tienen al menos %3. Así que sus otras casillas son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>El %1 solo admite %n mina en las casillas comunes: %3. Así que las otras casillas de %2 son minas.</numerusform>
            <numerusform>El %1 solo admite %n minas en las casillas comunes: %3. Así que las otras casillas de %2 son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>El %1 aún necesita %n mina, y las casillas comunes tienen a lo sumo %3. Así que sus otras casillas son minas.</numerusform>
            <numerusform>El %1 aún necesita %n minas, y las casillas comunes tienen a lo sumo %3. Así que sus otras casillas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>El %1 aún necesita %n mina, así que las casillas comunes van al máximo: %3. Las otras casillas de %2 son seguras.</numerusform>
            <numerusform>El %1 aún necesita %n minas, así que las casillas comunes van al máximo: %3. Las otras casillas de %2 son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Pero ahora el %1 solo admite %n mina, y las casillas comunes tienen al menos %2.</numerusform>
            <numerusform>Pero ahora el %1 solo admite %n minas, y las casillas comunes tienen al menos %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Pero ahora el %1 aún necesita %n mina, y sus casillas tienen a lo sumo %2.</numerusform>
            <numerusform>Pero ahora el %1 aún necesita %n minas, y sus casillas tienen a lo sumo %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Por encontrar: %n mina. Pero ahora los números iluminados necesitan %1.</numerusform>
            <numerusform>Por encontrar: %n minas. Pero ahora los números iluminados necesitan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Por encontrar: %n mina. Pero ahora en las casillas que quedan caben a lo sumo %1.</numerusform>
            <numerusform>Por encontrar: %n minas. Pero ahora en las casillas que quedan caben a lo sumo %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>El %1 aún necesita %n mina, y comparte todas sus casillas con el %2.</numerusform>
            <numerusform>El %1 aún necesita %n minas, y comparte todas sus casillas con el %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>El %1 aún necesita %n mina, así que sus casillas comunes con el %2 tienen a lo sumo %3.</numerusform>
            <numerusform>El %1 aún necesita %n minas, así que sus casillas comunes con el %2 tienen a lo sumo %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>El %1 aún necesita %n mina y fuera solo tiene sitio para %4, así que sus casillas comunes con el %2 tienen al menos %3.</numerusform>
            <numerusform>El %1 aún necesita %n minas y fuera solo tiene sitio para %4, así que sus casillas comunes con el %2 tienen al menos %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>El %2 pone %n mina en las casillas comunes. El %1 no necesita más, así que sus otras casillas son seguras.</numerusform>
            <numerusform>El %2 pone %n minas en las casillas comunes. El %1 no necesita más, así que sus otras casillas son seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>No queda ninguna mina, así que todas las demás casillas son seguras.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Por encontrar: %n mina, en solo una casilla.</numerusform>
            <numerusform>Por encontrar: %n minas, en solo %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Por encontrar: %n mina. Los números iluminados se llevan %1, así que las demás casillas son seguras.</numerusform>
            <numerusform>Por encontrar: %n minas. Los números iluminados se llevan %1, así que las demás casillas son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Por encontrar: %n mina. Los números iluminados solo se llevan %1, así que las demás casillas son minas.</numerusform>
            <numerusform>Por encontrar: %n minas. Los números iluminados solo se llevan %1, así que las demás casillas son minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Pero ahora el %1 tiene demasiadas minas.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Pero ahora el %1 aún necesita %n mina, y no le quedan casillas suficientes.</numerusform>
            <numerusform>Pero ahora el %1 aún necesita %n minas, y no le quedan casillas suficientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Pero para eso no quedan minas suficientes.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>AMENAZA indica %1, pero se basa en tus banderas. Descontando las minas conocidas aquí, queda %n por encontrar.</numerusform>
            <numerusform>AMENAZA indica %1, pero se basa en tus banderas. Descontando las minas conocidas aquí, quedan %n por encontrar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Vista pequeña de todo el tablero</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>TIEMPO</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>Las minas, menos tus banderas</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>AMENAZA</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>Ejercicios de hoy</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Unos minutos de tareas breves</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Hecho por hoy</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Analizar una posición</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Riesgo y pista para cualquier tablero</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n de %1 resuelto, %2</numerusform>
            <numerusform>%n de %1 resueltos, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfecto</numerusform>
            <numerusform>%n perfectos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>Qué parte del tablero despejaste, en victorias y derrotas.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>3BV por segundo, en victorias y derrotas. 3BV es el mínimo de clics que despeja un tablero.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Los clics necesarios, en proporción a los que hiciste.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>La proporción de partidas que ganaste.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Despejado</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>El tiempo típico de tus victorias.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>¿Estoy mejorando?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Máxima: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Aún hay pocas partidas para una tendencia.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>Qué muestra el gráfico de progreso</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Contar todas</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>Abrir una casilla</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>Algunas casillas esconden minas. Ganas al abrir todas las demás. Toca la casilla del círculo o haz clic en ella.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marca una mina</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Un número cuenta las minas que lo rodean. El 1 iluminado solo toca una casilla cerrada: es su mina. Haz clic derecho en la casilla del círculo o mantenla pulsada.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Busca una casilla segura</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Queda una casilla segura. El nuevo 1 te dice cuál. Ábrela para ganar.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Una vuelta al bucle</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Una vuelta al tubo</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Mueve el tablero</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Arrastra el tablero hacia un lado para traer las siguientes casillas.</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Los números cuentan a través de la costura. El 1 iluminado tiene su mina bajo la bandera, así que abre la casilla del círculo al otro lado.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Acércate</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>AMENAZA, arriba, cuenta las minas sin bandera. El 1 iluminado toca tu bandera, así que ya tiene su mina. Su otra vecina es segura: ábrela.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>Los extremos se unen en la costura naranja, así que la fila iluminada vuelve a su inicio. Las casillas enmarcadas son vecinas a través de la costura.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>Los extremos se unen con una torsión, así que la fila iluminada lleva a la fila opuesta. Las casillas enmarcadas son vecinas a través de la costura naranja.</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>Arriba y abajo también se unen, en otra costura, así que la columna iluminada forma un anillo. No hay borde: cada casilla tiene ocho vecinas.</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Acércate con la rueda del ratón o con dos dedos, o pulsa «Cerca», abajo.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Cruza la costura</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Todas las casillas seguras están abiertas y ya sabes jugar. Para aprender los trucos, prueba el primer capítulo de acertijos.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Aún no. Pulsa antes «Continuar».</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Aún no. Mueve antes el tablero.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Esta casilla no. Prueba otra vez.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>Así estallaría. Márcala.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Desactiva antes «Marcar», arriba.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>Esta casilla es segura. Ábrela.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>Capítulo 1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>%n partida descartada.</numerusform>
            <numerusform>%n partidas descartadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>No se pudieron restaurar las partidas: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Esta partida no se puede abrir</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tablero diario</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Tablero compartido</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1&#xa0;% despejado</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas pendientes</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Descartar todas</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Una partida sigue aquí hasta que la termines o la descartes.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>No tienes partidas pendientes.</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Mostrar partidas anteriores</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Una victoria típica</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>Las barras muestran el número de victorias según su duración.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Clics necesarios</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Distribución de tiempos</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Gana una partida para empezar este gráfico.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>En algunas victorias no se contaron los clics inútiles. Sin ellos, su eficiencia es del %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 y %2</translation>
    </message>
</context>
</TS>
