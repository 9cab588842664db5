<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Об игре Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper использует чужие разработки по лицензиям ниже и без каких-либо гарантий. Их тексты приведены в оригинале, на английском.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Без флагов</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Открывает повтор</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n мина</numerusform>
            <numerusform>%1, %n мины</numerusform>
            <numerusform>%1, %n мин</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Другу</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Расставляем мины…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Вне зачёта</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Это поле нельзя было пройти без угадывания.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Хватало одного числа за раз.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>В %n месте нужно было сопоставить два числа.</numerusform>
            <numerusform>В %n местах нужно было сопоставить два числа.</numerusform>
            <numerusform>В %n местах нужно было сопоставить два числа.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>В %n месте не хватало даже двух чисел.</numerusform>
            <numerusform>В %n местах не хватало даже двух чисел.</numerusform>
            <numerusform>В %n местах не хватало даже двух чисел.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Глава %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n идеально</numerusform>
            <numerusform>%n идеально</numerusform>
            <numerusform>%n идеально</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>Решено %n из %1, %2</numerusform>
            <numerusform>Решено %n из %1, %2</numerusform>
            <numerusform>Решено %n из %1, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Глава %1</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Создаём задачу…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Продолжить доп. задачу</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Новая задача этого типа</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Начать главу</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>По одному числу</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Найдите число, которое не оставляет выбора.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Шаблон 1-1</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>У двух чисел общая мина, и следующая клетка безопасна.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>Шаблоны 1-2</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Числу нужно больше мин, чем допускает соседнее.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Скрытые шаблоны</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Вычитайте известные мины, заглядывайте в ниши и углы.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Сопоставьте одно число с несколькими.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Когда числа молчат, считайте оставшиеся мины.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>От противного</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Пробуйте клетку в уме, пока не выйдет противоречие.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>Шов ленты</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>Шов — не стена: шаблоны идут сквозь него.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Цилиндр, тор и бутылка</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Больше швов и меньше краёв для опоры.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Всё, что вы узнали, на всех формах.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Лучшая догадка</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Верного хода нет. Выберите клетку, что чаще ведёт к победе.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Аккорд: число, у которого стоят все флаги, открывает остальных соседей. Делать это касанием?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Аккорд: %1+клик или средняя кнопка на числе со всеми флагами открывает остальное. И простым кликом тоже?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Теперь нажмите на число ещё раз. Это отключается в настройках.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 с · %2 3BV/с · Клики: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Из-за неверного флага вы открыли мину.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>Вы открыли явную мину.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>Вы гадали, хотя был верный ход.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>В этой позиции ходов не осталось.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Выделенные числа противоречат друг другу. Измените одно.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>Вокруг выделенного числа %1 слишком мало закрытых клеток.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>Число мин %1 не подходит к этой позиции. Подходит: %2.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>В этой клетке мина.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>Эта клетка безопасна.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Этот ход ничем не доказан.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Не доказано: мины могут лежать так, и одна из них — в обведённой клетке.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Не доказано: мины могут лежать так, и в обведённой клетке мины нет.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>Риск обведённой клетки — %1. Это разумный выбор.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>Риск обведённой клетки — %1. С другой победа вероятнее.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Значит, обведённый флаг неверен. Уберите его.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Один из ваших флагов неверен. Ищите у подсвеченных чисел.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>Простых шагов нет. Попробуйте в уме клетку у подсвеченных чисел и поищите противоречие.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Посмотрите, сколько осталось мин.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Посмотрите на подсвеченное число.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Сопоставьте подсвеченные числа.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>Показанные мины точно есть: каждая лежит у числа, у которого нет для неё другого места.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>Обведённые флаги не доказаны, поэтому считаются закрытыми клетками.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Среди закрашенных клеток есть верный ход, но тренер не видит к нему короткого пути.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>В обведённой клетке мина при любой расстановке, подходящей к числам.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>Обведённая клетка безопасна при любой расстановке, подходящей к числам.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Ещё ничего не открыто. Удобно начать с обведённой клетки.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Точно безопасных клеток нет, и честное поле простит догадку. Откройте обведённую клетку.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>Найти безопасную клетку вовремя не удалось. Риск обведённой клетки — %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>Придётся угадывать.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Это 50/50 не решит ни одно число: откройте обведённую клетку сразу. Риск — %1.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Числа не отличат обведённую клетку от парной: откройте её сразу. Риск — %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>При лучшей игре обведённая клетка даёт %1 побед, и лучше неё нет.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>При лучшей игре ни одна клетка не даёт больше побед, чем обведённая.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>Обведённая клетка чаще ведёт к верному ходу: %1 против %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>У обведённой клетки риск %1 и лучшие шансы на следующем ходу.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Нет клетки безопаснее обведённой: её риск — %1.</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>Числа показывали, что здесь мина.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>Честное поле прощает лишь вынужденные догадки, а обведённая клетка была точно безопасна.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>Вы пошли на риск %1, а обведённая клетка была точно безопасна.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>Безопасной клетки не нашлось, но и перенести эту мину не удалось.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Пришлось угадывать. Обведённая клетка была чуть лучше.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Пришлось угадывать, но ваш шанс победить был %1, а с обведённой клеткой — %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Просто не повезло: ни одно число не сняло бы этот риск в %1.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Пришлось угадывать, но вы пошли на риск %1, а у обведённой клетки он был %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Просто не повезло: пришлось угадывать, и риск %1 был разумным.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Прощено вынужденных догадок: %1.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Клетка с перечёркнутым глазом — мёртвая: в ней возможно лишь одно число, и оно ничего не даст.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>Риск обведённой клетки — %1, ниже нет.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>Обведённая клетка стоит риска в %1, хотя наименьший — %2.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Если в обведённой клетке %1, все клетки с галочкой безопасны.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Если в этой, другой клетке %1, верного хода нет — снова гадать.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>Мины могут лежать так…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…или так, а все прочие числа будут теми же.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>Лучшая догадка: %1 побед при риске %2.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Слишком опасно: риск мины здесь %2, а побед — %1. Есть клетка лучше.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>Эта клетка мёртвая: в ней возможно лишь одно число. Риск %2 впустую, а побед только %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>Риск здесь %2, а если откроется %3, придётся гадать снова. Побед только %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>Риск здесь %2, и позже, возможно, снова гадать. Побед только %1.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>Совет, шаг %1 из %2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>Осталось найти</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Урок: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Звук выключен.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Звук включён.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Глава %1, задача %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Глава %1, доп. задача</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>Начата</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Присланная задача</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n строки</numerusform>
            <numerusform>%n строк</numerusform>
            <numerusform>%n строк</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n столбца</numerusform>
            <numerusform>%n столбцов</numerusform>
            <numerusform>%n столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Клетка касалась бы себя или дважды одного соседа. Нужно не менее %1 и %2.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Для этой игры нужно не менее %1 и %2.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Длина стороны — не более %n клетки.</numerusform>
            <numerusform>Длина стороны — не более %n клеток.</numerusform>
            <numerusform>Длина стороны — не более %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>Это %n клетка, а предел — %1.</numerusform>
            <numerusform>Это %n клетки, а предел — %1.</numerusform>
            <numerusform>Это %n клеток, а предел — %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Слишком много мин: первому ходу нужно место, поэтому предел — %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>На поле нужна хотя бы одна мина.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n клетка, мины занимают %1%. На стандартных уровнях — от 10% до 21%.</numerusform>
            <numerusform>%n клетки, мины занимают %1%. На стандартных уровнях — от 10% до 21%.</numerusform>
            <numerusform>%n клеток, мины занимают %1%. На стандартных уровнях — от 10% до 21%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Строки, вокруг трубки</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Строки, поперёк ленты</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Столбцы, вдоль петли</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Классика %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n мина</numerusform>
            <numerusform>%n мины</numerusform>
            <numerusform>%n мин</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Копировать результат</translation>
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
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>Начато, время %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>Ждёт %n поле</numerusform>
            <numerusform>Ждут %n поля</numerusform>
            <numerusform>Ждут %n полей</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper, поле дня, %1, %2: пока не пройдено, попыток: %4.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper, поле дня, %1, %2: пройдено с помощью за %3, попытка %4. Серия: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper, поле дня, %1, %2: пройдено за %3, попытка %4. Серия: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не начато</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Ещё не пройдено</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Пройдено с помощью за %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Пройдено за %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Серии пока нет</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Поля на сегодня</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Одни для всех и проходятся чистой логикой.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Самый трудный шаг</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>Это вы усвоили, повтора не будет.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Повторим через %n день.</numerusform>
            <numerusform>Повторим через %n дня.</numerusform>
            <numerusform>Повторим через %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Упражнения выполнены. Без помощи: %1 из %2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Упражнение %1 из %2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>Что ставит касание</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Закрытая клетка</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>Меньше мин</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Мины: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>Больше мин</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Отменить последнее изменение</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Анализ позиции</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Перепишите числа с любого поля. Тренер покажет риск и следующий ход.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Ввести позицию</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>К прошлой позиции</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Сыграйте несколько партий, и здесь будет видно, почему вы проигрываете, что вас тормозит и как вы растёте.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Что-то пошло не так, но можно играть дальше. Подробности в %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Что-то пошло не так, но можно играть дальше. Не удаётся записать %1.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>невозможная позиция: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>невозможная позиция в %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>не поддерживается: файл из %1 версии ниже 0.97, его нельзя прочитать</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>текст слишком длинный для кода поля или ID игры</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>в тексте %n поле: вводите по одному</numerusform>
            <numerusform>в тексте %n разных поля: вводите по одному</numerusform>
            <numerusform>в тексте %n разных полей: вводите по одному</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>в ID игры опечатка в размере: нужно СТОЛБЦЫxСТРОКИ, например 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>в ссылке нет кода поля или ID игры: если она ведёт к файлу, скачайте и откройте его</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>это не код поля, который начинается с SW1-, и не ID игры Mines</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>не поддерживается: события EVF типа %1 нельзя прочитать</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1: нужно целое число, а не %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1: нужна строка, а не %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1: нужно true или false, а не %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1: нужен список, а не %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1: нужен объект, а не %2</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>это не %1: здесь не объект JSON</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>слишком глубокая вложенность JSON</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>в числе слишком много цифр</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>значение %1 слишком велико: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>нет ключа %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>версия %1 — из более нового Sweeper; этот читает версии до %2 включительно</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>версии %1 не существует</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>в строке %1 начинается второй объект JSON: в файле может быть только один</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>файл обрезан: JSON не завершён</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>ошибка JSON в строке %1, столбце %2: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>файл обрезан: файл поля начинается с 4 байт размера и числа мин</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>файл обрезан или это не файл поля: мин — %1, значит, байт должно быть %2, а не %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>это не файл поля: мин — %1, значит, байт должно быть %2, а не %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>файл .mbf хранит только плоские поля: отправьте это поле кодом</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>в файле .mbf сторона не длиннее %n клетки, а это поле — %1x%2</numerusform>
            <numerusform>в файле .mbf сторона не длиннее %n клеток, а это поле — %1x%2</numerusform>
            <numerusform>в файле .mbf сторона не длиннее %n клеток, а это поле — %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>на этом поле ещё нет мин: сначала откройте клетку</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>имя файла пустое</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>это не сохранение игры Mines Саймона Тэтхема</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>это не запись партии Sweeper, не код и не файл одного из типов: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>это не позиция: первая строка не вида СТОЛБЦЫxСТРОКИxМИНЫ, например 9x9x10</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>в первой строке указана только %n строка</numerusform>
            <numerusform>в первой строке указаны только %n строки</numerusform>
            <numerusform>в первой строке указано только %n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>в клетке (%1, %2) стоит %3, а не 0-8, H, F или ?</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>в строке %1 — %n клетка, а в первой строке указано %2</numerusform>
            <numerusform>в строке %1 — %n клетки, а в первой строке указано %2</numerusform>
            <numerusform>в строке %1 — %n клеток, а в первой строке указано %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>на поле %n строка, но в первой строке указано %1</numerusform>
            <numerusform>на поле %n строки, но в первой строке указано %1</numerusform>
            <numerusform>на поле %n строк, но в первой строке указано %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>запись партии Sweeper</translation>
    </message>
    <message>
        <source>time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>action</source>
        <translation>действие</translation>
    </message>
    <message>
        <source>row</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>column</source>
        <translation>столбец</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>это не запись партии Sweeper: &quot;format&quot; не равен &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>указано мин: %1, а клеток всего %2</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>мина %1 должна иметь вид [строка, столбец]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>мина %1: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>ход %1 должен иметь вид [время, действие, строка, столбец]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>неизвестное действие %1: допустимы %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>ход %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>не поддерживается: это EVF версии %1, а читаются версии до %2 включительно</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>не поддерживается: партии в режиме %1 нельзя воспроизвести</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>не поддерживается или повреждён: в повторе партия завершена, но ходы не ведут к такому концу</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>не поддерживается: повторы типа %1 (%2) нельзя прочитать</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>файл обрезан или это не повтор %1: он кончается слишком рано</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>файл повреждён или это не повтор %1</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>повтор слишком длинный: предел — %n положение мыши</numerusform>
            <numerusform>повтор слишком длинный: предел — %n положения мыши</numerusform>
            <numerusform>повтор слишком длинный: предел — %n положений мыши</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>для этого повтора нужен пакет ms-toollib, а он не установлен (для Windows на Arm его сборки нет)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>повтор повреждён или слишком длинный: он не прочитан за %1 с</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>не удаётся запустить чтение повторов: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id: нужно не более 64 букв и цифр, а не %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily: нужна дата вида 2026-01-31, а не %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>в коде поля опечатка, или он из более нового Sweeper: его версия — %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>в коде поля опечатка: версии %1 не существует</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>в начале кода поля опечатка</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>в коде поля опечатка: неверная длина</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>в коде поля опечатка: контрольная сумма не совпадает</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>код поля обрезан или с опечаткой: в кодах не бывает %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>код поля обрезан или с опечаткой: не хватает символов</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>это случайное зерно Mines, в нём ещё нет мин: откройте клетку в Mines и скопируйте ID из меню Game, Specific</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>это не ID игры Mines: нужен вид СТОЛБЦЫxСТРОКИ:x,y, затем m, u или ничего, затем шестнадцатеричные цифры</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>в этом ID игры ещё нет мин: откройте клетку в Mines и скопируйте ID из меню Game, Specific</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>в ID игры опечатка: мины стоят на месте его же первого хода</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>ID игры обрезан или с опечаткой: %1 — не шестнадцатеричная цифра</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>ID игры слишком длинный: для %1x%2 нужна %n шестнадцатеричная цифра</numerusform>
            <numerusform>ID игры слишком длинный: для %1x%2 нужны %n шестнадцатеричные цифры</numerusform>
            <numerusform>ID игры слишком длинный: для %1x%2 нужно %n шестнадцатеричных цифр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>ID игры слишком короткий: для %1x%2 нужна %n шестнадцатеричная цифра</numerusform>
            <numerusform>ID игры слишком короткий: для %1x%2 нужны %n шестнадцатеричные цифры</numerusform>
            <numerusform>ID игры слишком короткий: для %1x%2 нужно %n шестнадцатеричных цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>это сохранение головоломки %1, а не Mines</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>строка %1 сохранения повреждена или обрезана</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>сохранение повреждено или обрезано: поле %1 отсутствует или неверно</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>в этом сохранении ещё нет мин: откройте клетку в Mines и сохраните игру</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>файл слишком большой: предел — %1 МиБ</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>в сохранении %1 поле из другой игры</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>невозможное число мин %1: на этом поле их от 0 до %2</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>мины: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>мина в (%1, %2) указана повторно</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count равно %1, но в списке %n мина</numerusform>
            <numerusform>mine_count равно %1, но в списке %n мины</numerusform>
            <numerusform>mine_count равно %1, но в списке %n мин</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>его время, %1 мс, раньше %2 мс</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>здесь %n строка, а не %1</numerusform>
            <numerusform>здесь %n строки, а не %1</numerusform>
            <numerusform>здесь %n строк, а не %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>в строке %1 — %n клетка, а не %2</numerusform>
            <numerusform>в строке %1 — %n клетки, а не %2</numerusform>
            <numerusform>в строке %1 — %n клеток, а не %2</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>в строке %1 стоит %2, а это не клетка</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>клетка открыта, но мины не расставлены</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>число мин не может быть отрицательным: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>слишком много мин (%1): нет места для первого хода, максимум — %2</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>неизвестная поверхность %1: допустимы %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>размер %1 слишком мал: клетка касалась бы себя или дважды одного соседа; минимум строк: %2, столбцов: %3</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>размер %1 слишком мал: для поля %2 минимум строк: %3, столбцов: %4</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>размер %1 слишком велик: сторона не длиннее %n клетки</numerusform>
            <numerusform>размер %1 слишком велик: сторона не длиннее %n клеток</numerusform>
            <numerusform>размер %1 слишком велик: сторона не длиннее %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>размер %1 слишком велик: на поле не более %n клетки</numerusform>
            <numerusform>размер %1 слишком велик: на поле не более %n клеток</numerusform>
            <numerusform>размер %1 слишком велик: на поле не более %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>клетка (%1, %2) вне поля %3x%4</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>не менее %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>не более %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>ровно %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>лишь некоторые значения от %1 до %2</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>нет расстановки с числом мин %1: позиция допускает %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>нет подходящей расстановки: у числа %1 — %n закрытый сосед</numerusform>
            <numerusform>нет подходящей расстановки: у числа %1 — %n закрытых соседа</numerusform>
            <numerusform>нет подходящей расстановки: у числа %1 — %n закрытых соседей</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>нет подходящей расстановки: число %1 противоречит числам рядом</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>недопустимое значение %1: %2</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>отложенная партия %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>результат тренировки %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>не удаётся записать профиль</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>строка слишком длинная</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>партия</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>файл слишком большой: предел — %n партия</numerusform>
            <numerusform>файл слишком большой: предел — %n партии</numerusform>
            <numerusform>файл слишком большой: предел — %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>партия %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n отложенная партия</numerusform>
            <numerusform>%n отложенные партии</numerusform>
            <numerusform>%n отложенных партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n результат тренировок</numerusform>
            <numerusform>%n результата тренировок</numerusform>
            <numerusform>%n результатов тренировок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n упражнение</numerusform>
            <numerusform>%n упражнения</numerusform>
            <numerusform>%n упражнений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n попытка в задачах или полях дня</numerusform>
            <numerusform>%n попытки в задачах или полях дня</numerusform>
            <numerusform>%n попыток в задачах или полях дня</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>слишком большой объём: предел — %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>экспортированный профиль Sweeper</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>это не %1: &quot;format&quot; не равен &quot;%2&quot;</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>слишком большой объём: после распаковки больше %1 МиБ</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>файл слишком большой: строка не длиннее %1 МиБ</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>файл обрезан: он не завершён</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>файл повреждён: его не удаётся распаковать</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>в рекорде %n значение, а не %1</numerusform>
            <numerusform>в рекорде %n значения, а не %1</numerusform>
            <numerusform>в рекорде %n значений, а не %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>время рекорда отрицательно</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>файл доступен только для чтения</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>партия не выиграна и не проиграна</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>запись повреждена</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>история повреждена</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>в %1 должны быть строки, столбцы и мины</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>профиль повреждён</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>нет временной папки: %1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>папка доступна только для чтения или диск заполнен</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>невозможное число мин %1: закрыта %n клетка</numerusform>
            <numerusform>невозможное число мин %1: закрыты %n клетки</numerusform>
            <numerusform>невозможное число мин %1: закрыто %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>слишком много копий одной партии</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>в этом файле хранится сам профиль</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>не удаётся прочитать профиль</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Одной догадки здесь не избежать. Какую клетку откроете?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Верного хода здесь нет. Какая догадка лучше?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>Это верный ход. Здесь полезно знать шаблон: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>Это верный ход.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>Тоже верно. Теперь найдите ход среди клеток в рамке.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Среди клеток в рамке есть неверный флаг. Уберите его.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Найдите верный ход среди клеток в рамке.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>Не получилось: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Скопировано.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Показаны партии: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>Завершённые партии</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Поражение</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>В таком темпе победа займёт %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>Решено 3BV в секунду</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Отдача</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>Решено 3BV за клик</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>Решено 3BV за ход</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Минимум кликов без флагов</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Минимум с флагами, оценка</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Клики</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>Включая лишние</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>На что ушло время</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>обычно %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Время %3, 3BV %4, 3BV/с %5, эффективность %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>не учтено</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Открывает повтор</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n столбец</numerusform>
            <numerusform>%n столбца</numerusform>
            <numerusform>%n столбцов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Поле, %n строка и %1</numerusform>
            <numerusform>Поле, %n строки и %1</numerusform>
            <numerusform>Поле, %n строк и %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>На этом поле слишком много мин, чтобы создать такое же новое.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Не удаётся открыть эту партию: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Другая ваша партия ждёт в «Отложенных партиях».</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Возможно, придётся угадывать: поиск поля без угадывания занял слишком много времени.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>Поле такой сложности не нашлось. Это — просто без угадывания.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>Плоское поле на плате</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Лента Мёбиуса</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Одна сторона, один край, в 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Цилиндр, без перекрута</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Тор</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Тор, без краёв</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Бутылка Клейна</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Бутылка Клейна: одна сторона</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Сеть защищена</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Петля защищена</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Партии и повторы</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эфф.</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Догадки</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Во время игры</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Приёмы</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Поля-петли</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Числа считают мины</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Нажмите на клетку, чтобы открыть её. Число показывает, сколько мин рядом, считая и по углам. У подсвеченной 3 их три.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>Первый ход безопасен</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>Рядом с первой клеткой мин не бывает. Пустая клетка открывает соседей, и так до ближайших чисел. Флаги остаются на месте.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Правый клик или удержание ставит флаг, повторное — знак вопроса. В режиме «Флаг» хватит касания. Клетка с флагом не открывается, а УГРОЗА показывает мины минус флаги.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Несколько клеток сразу</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Когда у числа стоят все флаги, нажмите на него средней кнопкой или двумя сразу, чтобы открыть остальное. Это аккорд. В настройках его можно включить и для простого касания.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Откройте все безопасные клетки</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Вы побеждаете, как только закрытыми остаются одни мины. Флаги для этого не нужны.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Одна мина — и конец игре</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>Мина, на которую вы попали, выделена красным, остальные подсвечены. Неверные флаги перечёркнуты.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>Клик срабатывает там, где вы отпустите кнопку, так что его можно увести на другую клетку. Перетаскивание ничего не открывает. Чтобы отменить касание, уберите палец, когда кольцо заполнится наполовину.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Прервитесь в любой момент</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Каждый ход сохраняется, а часы идут, только пока вы играете. «Продолжить» возвращает к партии, а новый уровень ждёт следующей.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>На «Случайном» поле иногда приходится угадывать, как здесь. На «Честном» такая догадка не проигрывает. На поле «Без угадывания» хватает логики.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>Советы и риск</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>«Совет» подсвечивает нужные числа, а затем объясняет ход. «Риск» показывает вероятность мины в каждой клетке. Партия с такой помощью не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>«Заметки» проверяют идею, ничего не открывая. Коснитесь клетки, чтобы счесть её безопасной, и ещё раз — миной. Числа покажут, сколько им не хватает.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>Меняйте масштаб щипком или колесом, а поле больше окна перетаскивайте. Нажмите на лицо ИИ, чтобы получить новое поле того же уровня.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Начинайте с краёв</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Идите от краёв открытых областей. Если закрытых соседей ровно столько, сколько показывает число, все они мины. У подсвеченной 2 лишь две закрытые клетки рядом.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Вычитайте флаги</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Когда ничего не ясно</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Сомнительную клетку пометьте знаком вопроса. Если надо угадывать, выбирайте место, где мина наименее вероятна. 1 — сосед получше, чем 4.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>Поле — это лента, склеенная в петлю с перекрутом на пол-оборота. С обеих сторон клетка одна и та же.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Цилиндр — петля без перекрута. У него два края, и каждая строка смыкается на шве сама с собой.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>У тора два шва и нет краёв, поэтому у каждой клетки восемь соседей. Тяните его и вверх-вниз, чтобы добраться до клеток внутри отверстия.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>Это лента Мёбиуса, у которой верхняя строка ещё и соединена с нижней. Она проходит сквозь себя, но клетки в месте пересечения — не соседи.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>Шов — не стена</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>Концы сходятся на оранжевом шве, и клетки по обе его стороны — соседи. Подсвеченная 2 считает две мины за швом. При перекруте верхняя строка переходит в нижнюю.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>Карта показывает всю петлю: нажмите на неё, чтобы перейти к нужному месту. «Далее» находит нерешённые клетки. «Вид» превращает поле в плоскую развёртку, как эта.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Тяните вдоль поля, чтобы прокрутить клетки, или рядом с ним, чтобы повернуть его. Масштаб — щипком или колесом. Касание крошечной клетки лишь приближает её.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Флаги и знаки вопроса</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Если вы передумали</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Поля без невезения</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Перемещение по полю</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Вычитайте из числа флаги вокруг него. У подсвеченной 1 мина уже есть, значит, остальные её соседи безопасны.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Ничего не пропадёт</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Одна сторона, один край</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>Тор</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>Бутылка Клейна</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>Научиться в игре за минуту</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>Изучить</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Пример</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Партии с помощью тренера не идут в рекорды. Всё равно спросить?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>Все поля</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Все виды</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 и более</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>партии %1–%2, до %3</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Сыграйте ещё %n партию, чтобы узнать, над чем работать.</numerusform>
            <numerusform>Сыграйте ещё %n партии, чтобы узнать, над чем работать.</numerusform>
            <numerusform>Сыграйте ещё %n партий, чтобы узнать, над чем работать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Ваши последние поражения: %n. Выберите причину, чтобы увидеть пример.</numerusform>
            <numerusform>Ваши последние поражения: %n. Выберите причину, чтобы увидеть пример.</numerusform>
            <numerusform>Ваши последние поражения: %n. Выберите причину, чтобы увидеть пример.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Судить рано. Сыграйте ещё %n партию.</numerusform>
            <numerusform>Судить рано. Сыграйте ещё %n партии.</numerusform>
            <numerusform>Судить рано. Сыграйте ещё %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Профиль и %n партия экспортированы в %1.</numerusform>
            <numerusform>Профиль и %n партии экспортированы в %1.</numerusform>
            <numerusform>Профиль и %n партий экспортированы в %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>%n партия экспортирована в %1.</numerusform>
            <numerusform>%n партии экспортированы в %1.</numerusform>
            <numerusform>%n партий экспортировано в %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n мина</numerusform>
            <numerusform>%1 × %2, %n мины</numerusform>
            <numerusform>%1 × %2, %n мин</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>Вы стали быстрее на %1.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>Вы стали медленнее на %1.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Доля ваших побед изменилась с %1 до %2.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Раньше вы проходили %1 поля, а теперь — %2.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>В таком темпе победа за %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Эффективность без лишних кликов: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайное</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Честное</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Мягкое</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Хитрое</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Адское</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Известное поле</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n завершённая партия</numerusform>
            <numerusform>%n завершённые партии</numerusform>
            <numerusform>%n завершённых партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n отложенная партия</numerusform>
            <numerusform>%n отложенные партии</numerusform>
            <numerusform>%n отложенных партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n обновлённая партия</numerusform>
            <numerusform>%n обновлённые партии</numerusform>
            <numerusform>%n обновлённых партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n рекорд</numerusform>
            <numerusform>%n рекорда</numerusform>
            <numerusform>%n рекордов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n урок</numerusform>
            <numerusform>%n урока</numerusform>
            <numerusform>%n уроков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n задача</numerusform>
            <numerusform>%n задачи</numerusform>
            <numerusform>%n задач</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n упражнение</numerusform>
            <numerusform>%n упражнения</numerusform>
            <numerusform>%n упражнений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n результат тренировок</numerusform>
            <numerusform>%n результата тренировок</numerusform>
            <numerusform>%n результатов тренировок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n попытка на поле дня</numerusform>
            <numerusform>%n попытки на поле дня</numerusform>
            <numerusform>%n попыток на поле дня</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n позиция</numerusform>
            <numerusform>%n позиции</numerusform>
            <numerusform>%n позиций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n настройка</numerusform>
            <numerusform>%n настройки</numerusform>
            <numerusform>%n настроек</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>Импортирован файл %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>В %1 нет ничего нового.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>Это завершает %n из ваших отложенных партий.</numerusform>
            <numerusform>Это завершает %n из ваших отложенных партий.</numerusform>
            <numerusform>Это завершает %n из ваших отложенных партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>Файл %1 импортирован не полностью: %2. Повторите импорт, чтобы получить остальное.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>Из %1 ничего не импортировано: %2</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>%1 3BV/s</source>
        <translation>%1 3BV/с</translation>
    </message>
    <message>
        <source>%1 efficiency</source>
        <translation>эффективность %1</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>№%1 по 3BV/с и №%2 по эффективности</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>История была повреждена. Используются партии, которые удалось прочитать, а старый файл сохранён как %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>Не удаётся прочитать историю (%1). Можно играть дальше.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper не может дополнить историю (%1). Можно играть дальше, попытки продолжатся.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Открыть можно только файлы на этом компьютере.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 не открывается: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>У этого поля нет безопасного начала: первый ход может попасть на мину.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Профили Sweeper (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Экспорт профиля</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>Импорт профиля</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Экспорт CSV</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>Обработка файла: %1%. Пока можно играть.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>Импорт дополняет ваши данные. Из двух копий партии остаётся та, что зашла дальше, или обе, если они разошлись.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Нажмите новую клавишу или %1, чтобы оставить эту.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>Клавиша %1 нужна для работы с меню. Нажмите другую.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>Клавиша %1 занята командой «%2». Нажмите её снова, чтобы переназначить, или нажмите другую.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>Курсор влево</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Курсор вправо</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Курсор вверх</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Курсор вниз</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>На пять клеток влево</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>На пять клеток вправо</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>На пять клеток вверх</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>На пять клеток вниз</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Открыть клетку</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Пометить клетку</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Озвучить соседей</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Риск</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Ближе</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Сдвинуть назад</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>Сдвинуть вперёд</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Повернуть влево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Повернуть вправо</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Повернуть вверх</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Повернуть вниз</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Вставить и играть</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>В MobiusSweeper</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>На числе открывает клетки вокруг</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Флаг, знак вопроса или ничего</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Касания и клики ставят флаги</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Проверяет идею, ничего не открывая</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Стирает все заметки</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Объясняет ход по шагам</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>Показывает прошлый шаг совета</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>Учит шаблону из совета</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Показывает вероятность мины в клетках</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Приближает клетки для игры</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Ведёт к нерешённым клеткам</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, развёртка или оба вида</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>Код от друга или файл</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>Выберите команду, чтобы сменить клавишу. %1 ведёт назад, а %2 — к следующему элементу.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Постоянные клавиши</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+клик открывает клетки вокруг числа, а %2+клик приближает клетку. В позиции цифры от 0 до 8 задают клетку, а Backspace закрывает её.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Случайное</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>Классика: возможно, придётся угадывать.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Честное</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>Вынужденная догадка не попадёт на мину.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>Поле проходится чистой логикой.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Мягкое</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>По одному числу за раз.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>Иногда нужны два числа.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>Иногда нужна глубокая логика.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Хитрое</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Адское</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Вид поля</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>Как в системе</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Осталось клеток: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>Назад к совету</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>К задачам</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Одно число</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Число считает мины рядом с собой, в том числе по углам. Число %1 касается лишь одной закрытой клетки. Поставьте на неё флаг.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>Ровно столько же</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Если закрытых соседей у числа ровно столько, сколько оно показывает, все они мины. Отметьте флагами мины вокруг числа %1.</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Все мины найдены</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>Число %1 подтверждает флаг. Число %2 тоже касается этого флага, и других мин ему не нужно. Откройте безопасную клетку у числа %2.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Шаблон 1-1</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>Мина числа %1 — в одной из двух клеток, и число %2 касается обеих. Откройте клетку, которая поэтому безопасна.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Ниша в стене</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>Где бы ни была мина числа %1, число %2 тоже её считает. Откройте все клетки, которые поэтому безопасны.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Шаблон 1-2</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>В общих клетках чисел %1 и %2 не больше одной мины, а числу %2 нужны две. Поставьте флаг на одну клетку и откройте другую.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Шаблон 1-2-1</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>Примените шаблон 1-2 с обеих сторон. Отметьте флагом или откройте каждую из пяти клеток сверху.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Шаблон 1-2-2-1</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>Два шаблона 1-2 стоят спиной к спине. Отметьте флагом или откройте каждую из шести клеток сверху.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Скрытый шаблон</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>Число %3 доказывает флаг. Вычтите эту мину из числа %2 — останется знакомый шаблон. Откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Одно против нескольких</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>Числа %2 и %3 допускают по одной мине, а числу %1 нужны три. Отметьте флагом оставшуюся мину и откройте все клетки, которые поэтому безопасны.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>До клеток справа не достаёт ни одно число, но УГРОЗА говорит, сколько всего мин. Откройте безопасные клетки.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>Одна мина на двоих</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>У чисел %1 и %2 может быть по своей мине или одна общая. Пусть решит УГРОЗА. Очистите поле.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>От противного</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Если ничто не помогает, допустите, что в обведённой клетке мина, и проверьте числа. Если одно не сойдётся, клетка безопасна. Откройте её.</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>Каждое число рядом с одной из двух отмеченных клеток касается обеих, так что ждать бесполезно. Угадывайте сразу: выберите любую.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Мёртвые клетки</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>У трёх клеток риск наименьший, но две мёртвые: уже ясно, что они покажут. Выберите ту, чьё число скажет что-то новое.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Догадка с продолжением</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>После самой безопасной клетки здесь обычно снова надо гадать. Рискните чуть больше: выберите ту, что всегда ведёт к верному ходу.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>Через шов</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>Оранжевый шов — не стена: число %1 считает и клетки за ним. Отметьте его мины флагами.</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Флаг за швом</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>Число %1 доказывает флаг, а число %2 считает его через шов. Откройте все клетки, которые поэтому безопасны.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>1-1 через перекрут</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>Верхняя строка переходит в нижнюю, но край ленты остаётся краем. Числа %1 и %2 смотрят через шов: откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>1-2-1 через шов</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>Шов идёт между числами %1 и %2, но с числом %3 они всё равно образуют шаблон 1-2-1. Отметьте флагом или откройте каждую из пяти клеток вдоль них.</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Вокруг цилиндра</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Цилиндр не перекручен, и каждая строка смыкается на шве сама с собой. Число %1 доказывает мину, а число %2 считает её с другой стороны. Поставьте флаг и откройте остальное.</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>У тора нет углов</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Здесь пересекаются два шва и сходятся четыре угла поля. У числа %1 всё равно восемь соседей. Отметьте его мины флагами.</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>1-2-2-1 на бутылке Клейна</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>У бутылки тоже нет краёв, и шаблоны идут через оба шва. Отметьте флагом или откройте каждую из шести клеток над %1 %2 %3 %4.</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Риск примерный</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n мина</numerusform>
            <numerusform>%1, %n мины</numerusform>
            <numerusform>%1, %n мин</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>На этом компьютере 3D не работает, поэтому показана развёртка поля.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>Почему я проигрываю?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Открывает повтор</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Отложенные партии</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Отложенные</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>Решена %n задача</numerusform>
            <numerusform>Решены %n задачи</numerusform>
            <numerusform>Решено %n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>Начните с главы&#xa0;1</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n упражнение</numerusform>
            <numerusform>%n упражнения</numerusform>
            <numerusform>%n упражнений</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Уроки и задачи</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Рекорда пока нет
Нужна победа</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Новый рекорд: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, за швом</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Подсвеченные числа: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Закрашенные клетки: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Мины: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>Безопасно: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>Обведено: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>строка %1, столбец %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>нужно ещё %1</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>допустим, мина</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>допустим, безопасно</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>противоречие</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>риск %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>закрыто</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флаг</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак вопроса</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>взорвавшаяся мина</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флаг</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>мина с флагом</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>обезвреженная мина</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Ничего не открыто.</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Пришлось угадывать, поэтому мина перенесена.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Поле пройдено.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Вы победили за %1.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Вы проиграли. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>Открыта %n клетка.</numerusform>
            <numerusform>Открыты %n клетки.</numerusform>
            <numerusform>Открыто %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Угроза %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Начать главу</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Создаём задачу…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Пропустить уроки</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Часть профиля была повреждена. Остальное используется, а старый файл сохранён как %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Профиль создан более новым Sweeper. Чтобы пользоваться им, обновите Sweeper. До тех пор играть можно, но ничего не сохранится.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>Не удаётся прочитать профиль (%1). Играть можно, но ничего не сохранится.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper не может сохранить данные (%1). Можно играть дальше, попытки продолжатся.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: меньше</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: больше</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Код от друга</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Код из Sweeper или ID игры из Mines Саймона Тэтхема</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Вставить и играть</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>Поле из этого кода</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>Повтор для просмотра</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Поле для игры</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Позиция для анализа</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>Файл можно и перетащить в окно. Начатые партии останутся как есть.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открываем…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Файлы «Сапёра» (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Карта петли</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>Ещё %n безопасная</numerusform>
            <numerusform>Ещё %n безопасные</numerusform>
            <numerusform>Ещё %n безопасных</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Пройдено %1%</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Учить</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Другу</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Отменить рестарт</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Заметки: одно нажатие — допустим, клетка безопасна, второе — допустим, там мина.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>На ход назад</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>На ход вперёд</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>Ещё %n</numerusform>
            <numerusform>Ещё %n</numerusform>
            <numerusform>Ещё %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Прочие клетки: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>Начата</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеально</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Вы решили все задачи. В каждой главе можно создать новые.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>Вы решили все задачи главы «%1».</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Без промахов и без помощи.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Для идеального решения пройдите без промахов и помощи.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Откройте все безопасные клетки. Засчитываются только ходы, доказанные числами.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>Курс пройден!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Глава пройдена!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Идеально!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Верного хода нет. Выберите клетку с лучшим шансом на победу.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Задача %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Доп. задача</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Присланная задача</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>Задача начата заново.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Ещё одну</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>След. задача</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>След. глава</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n промах</numerusform>
            <numerusform>%n промаха</numerusform>
            <numerusform>%n промахов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Секунду…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>Примечательных ходов нет.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Остановить и показать, что уже оценено</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Труднейший</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Самый трудный шаг</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Показатели</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Учить</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Найдите следующий ход или добавьте его в упражнения</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Ход %1 из %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>Невезение</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>Не лучшая догадка</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Лишняя догадка</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Мина, видная по числам</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Неверный флаг</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>Вы не заметили шаблон %2 в %1 из %n случая.</numerusform>
            <numerusform>Вы не заметили шаблон %2 в %1 из %n случаев.</numerusform>
            <numerusform>Вы не заметили шаблон %2 в %1 из %n случаев.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>В %1 из %n последнего поражения пришлось угадывать, но была догадка лучше.</numerusform>
            <numerusform>В %1 из %n последних поражений пришлось угадывать, но была догадка лучше.</numerusform>
            <numerusform>В %1 из %n последних поражений пришлось угадывать, но была догадка лучше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>В %1 из %n последнего поражения вы гадали, хотя можно было найти безопасную клетку.</numerusform>
            <numerusform>В %1 из %n последних поражений вы гадали, хотя можно было найти безопасную клетку.</numerusform>
            <numerusform>В %1 из %n последних поражений вы гадали, хотя можно было найти безопасную клетку.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>В %1 из %n последнего поражения открытая вами мина была видна по числам.</numerusform>
            <numerusform>В %1 из %n последних поражений открытая вами мина была видна по числам.</numerusform>
            <numerusform>В %1 из %n последних поражений открытая вами мина была видна по числам.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>В %1 из %n последнего поражения виноват неверный флаг.</numerusform>
            <numerusform>В %1 из %n последних поражений виноват неверный флаг.</numerusform>
            <numerusform>В %1 из %n последних поражений виноват неверный флаг.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Сравнив одно число с несколькими, вы избежали бы %1 из %n последнего поражения.</numerusform>
            <numerusform>Сравнив одно число с несколькими, вы избежали бы %1 из %n последних поражений.</numerusform>
            <numerusform>Сравнив одно число с несколькими, вы избежали бы %1 из %n последних поражений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Подсчитав оставшиеся мины, вы избежали бы %1 из %n последнего поражения.</numerusform>
            <numerusform>Подсчитав оставшиеся мины, вы избежали бы %1 из %n последних поражений.</numerusform>
            <numerusform>Подсчитав оставшиеся мины, вы избежали бы %1 из %n последних поражений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Мысленно поставив мину, вы избежали бы %1 из %n последнего поражения.</numerusform>
            <numerusform>Мысленно поставив мину, вы избежали бы %1 из %n последних поражений.</numerusform>
            <numerusform>Мысленно поставив мину, вы избежали бы %1 из %n последних поражений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Заметив шаблон %2, вы избежали бы %1 из %n последнего поражения.</numerusform>
            <numerusform>Заметив шаблон %2, вы избежали бы %1 из %n последних поражений.</numerusform>
            <numerusform>Заметив шаблон %2, вы избежали бы %1 из %n последних поражений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Последнее поражение — невезение: пришлось угадывать.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>Последнее %n поражение — чистое невезение: пришлось угадывать.</numerusform>
            <numerusform>Последние %n поражения — чистое невезение: пришлось угадывать.</numerusform>
            <numerusform>Последние %n поражений — чистое невезение: пришлось угадывать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>В %1 из %n последнего поражения вам не повезло: пришлось угадывать.</numerusform>
            <numerusform>В %1 из %n последних поражений вам не повезло: пришлось угадывать.</numerusform>
            <numerusform>В %1 из %n последних поражений вам не повезло: пришлось угадывать.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Партии с помощью хранятся, но не оцениваются.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Просматриваем ваши партии…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>Больше всего вас тормозит «%1»: у вас уходит %2, а на простой ход — %3.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>В %n последней партии слабых мест не видно.</numerusform>
            <numerusform>В %n последних партиях слабых мест не видно.</numerusform>
            <numerusform>В %n последних партиях слабых мест не видно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>Разобрано %1 из %n партии</numerusform>
            <numerusform>Разобрано %1 из %n партий</numerusform>
            <numerusform>Разобрано %1 из %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>Поражений для разбора нет.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>Всё реже</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>Всё чаще</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Шаблоны появятся здесь, когда встретятся в ваших партиях.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>Сколько вы обычно думаете над каждым шаблоном.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>Сколько вы обычно думаете над каждым шаблоном. На простой ход у вас уходит %1.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>Встречался %1×</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>Упущен %1×</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Всё быстрее</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Всё медленнее</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>Система взломана</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Изучить поле</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Сыграть ещё?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Другу</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Вне зачёта. Ваш рекорд — %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Вы повторили свой рекорд.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>Новый рекорд: быстрее на %1 с!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>На %1 с хуже рекорда (%2).</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Разбор неполный: не хватило времени оценить %n ход.</numerusform>
            <numerusform>Разбор неполный: не хватило времени оценить %n хода.</numerusform>
            <numerusform>Разбор неполный: не хватило времени оценить %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Поражение: просто не повезло.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Поражение: догадка, хотя в другом месте риск был ниже.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Поражение: догадка, хотя был верный ход.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>Поражение: мина была видна по числам.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Поражение из-за неверного флага.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>Поражение в позиции, слишком запутанной для оценки.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>Поражение на первом ходу.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Эта партия не завершена.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Победа с %n рискованным ходом.</numerusform>
            <numerusform>Победа с %n рискованными ходами.</numerusform>
            <numerusform>Победа с %n рискованными ходами.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Победа чистой логикой.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Шанс уцелеть при догадках: меньше 1%.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Шанс уцелеть при догадках: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>Неизбежное 50/50</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>Хорошая догадка</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Догадка слабее</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>риск %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>победа %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>макс. %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Невезение</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Был риск ниже</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Лишняя догадка</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Доказуемая мина</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Неверный флаг</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>Раздумье %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ход %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Одно число</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Два числа</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Глубокая логика</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Догадка</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Без оценки</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Вынужденная догадка</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Недоказанный флаг</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Прощено</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Добавлено в упражнения.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>В этой позиции нет хода, который нужно найти.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлено</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Уже в ваших упражнениях</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Добавить в упражнения</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Самый трудный шаг</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ход %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>Через шов</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Полный круг</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастное</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Касания и клики</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>Касание помечает, удержание открывает</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Если выключено, касание открывает, а удержание помечает.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Время удержания</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Удержание кнопки мыши помечает</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Если выключено, клетку открывает даже долгий клик.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Нажатие на число открывает соседей</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Работает, когда стоят все его флаги. Это и есть аккорд.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Пометка числа ставит флаги вокруг</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>Работает, когда закрытых соседей ровно столько, сколько оно показывает.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Знаки вопроса</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>При выключении они исчезнут и в начатых партиях.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Подсвечивать соседей</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Показывает, какие клетки касаются клетки под указателем.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Приглушать решённые числа</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Число решено, когда все его закрытые соседи — его флаги.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Счётчик в игре</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Показывает над полем время, 3BV/с и клики.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Без мерцания, дождя, волн, вращения и полётов камеры.</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid вертикально</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>В высоком окне, если так клетки крупнее.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Размер клетки</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 пкс</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Этому языку нужен шрифт, например Noto Sans CJK. Установите его и перезапустите игру.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>Все языки, кроме английского, переведены моделью ИИ.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ваши данные</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>Другу</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>Что получит друг</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Отправить кодом</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>В этой позиции не указано, где мины, поэтому у неё нет кода и повтора.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Сначала откройте клетку. Мины будут расставлены, и поле можно будет отправить.</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Вставьте код в сообщение. Друг выберет в Sweeper «Открыть» и сыграет на этом поле с того же начала.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Копировать код</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Код или файл выдаёт мины, поэтому эта партия уже не пойдёт в рекорды.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>Или файлом</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Сохранить задачу</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Все сделанные ходы, для просмотра повтора</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Сохранить поле</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Только мины, для других «Сапёров»</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Сохранить позицию</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Только то, что видно сейчас, для анализа</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>Сортировка: %1</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>По убыванию</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>По возрастанию</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Выберите одно поле и один вид, чтобы сравнение было честным.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Вы играете стабильно.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Это данные за %n последнюю партию.</numerusform>
            <numerusform>Это данные за %n последние партии.</numerusform>
            <numerusform>Это данные за %n последних партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Побед: %1 из %2</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Какие партии?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Известные поля — это поля дня, присланные и заданные зерном. Партии с помощью учитываются, только если их выбрать.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>Что меня тормозит?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Свои и присланные поля, поля дня и партии с помощью не идут в рекорды.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Побед пока нет. Здесь будут десять самых быстрых.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Дырка</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1 в углу</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2 в углу</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Допустим, в обведённой клетке мина.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Допустим, обведённая клетка безопасна.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>Так быть не может, значит, в обведённой клетке мина.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>Так быть не может, значит, обведённая клетка безопасна.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, и клеток у него осталось ровно столько.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, и клеток у него осталось ровно столько.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, и клеток у него осталось ровно столько.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>У числа %1 все мины найдены, значит, остальные его клетки безопасны.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>У числа %1 нет мин, значит, его клетки безопасны.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>Числу %2 нужна ещё %n мина, но число %1 допускает в общих клетках только %3. Значит, остальные лежат вне общих клеток.</numerusform>
            <numerusform>Числу %2 нужны ещё %n мины, но число %1 допускает в общих клетках только %3. Значит, остальные лежат вне общих клеток.</numerusform>
            <numerusform>Числу %2 нужно ещё %n мин, но число %1 допускает в общих клетках только %3. Значит, остальные лежат вне общих клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>Число %2 даёт %n мину в общих клетках. Больше числу %1 не нужно, значит, остальные его клетки безопасны.</numerusform>
            <numerusform>Число %2 даёт %n мины в общих клетках. Больше числу %1 не нужно, значит, остальные его клетки безопасны.</numerusform>
            <numerusform>Число %2 даёт %n мин в общих клетках. Больше числу %1 не нужно, значит, остальные его клетки безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, а в общих клетках минимум %3. Значит, остальные его клетки безопасны.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, а в общих клетках минимум %3. Значит, остальные его клетки безопасны.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, а в общих клетках минимум %3. Значит, остальные его клетки безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Число %1 допускает в общих клетках лишь %n мину: %3. Значит, в остальных клетках чисел %2 мины.</numerusform>
            <numerusform>Число %1 допускает в общих клетках лишь %n мины: %3. Значит, в остальных клетках чисел %2 мины.</numerusform>
            <numerusform>Число %1 допускает в общих клетках лишь %n мин: %3. Значит, в остальных клетках чисел %2 мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, а в общих клетках максимум %3. Значит, в остальных его клетках мины.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, а в общих клетках максимум %3. Значит, в остальных его клетках мины.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, а в общих клетках максимум %3. Значит, в остальных его клетках мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, поэтому в общих клетках их максимум: %3. Остальные клетки чисел %2 безопасны.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, поэтому в общих клетках их максимум: %3. Остальные клетки чисел %2 безопасны.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, поэтому в общих клетках их максимум: %3. Остальные клетки чисел %2 безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Осталось найти %n мину. Подсвеченные числа забирают %1, значит, все остальные клетки безопасны.</numerusform>
            <numerusform>Осталось найти %n мины. Подсвеченные числа забирают %1, значит, все остальные клетки безопасны.</numerusform>
            <numerusform>Осталось найти %n мин. Подсвеченные числа забирают %1, значит, все остальные клетки безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Осталось найти %n мину. Подсвеченные числа забирают лишь %1, значит, во всех остальных клетках мины.</numerusform>
            <numerusform>Осталось найти %n мины. Подсвеченные числа забирают лишь %1, значит, во всех остальных клетках мины.</numerusform>
            <numerusform>Осталось найти %n мин. Подсвеченные числа забирают лишь %1, значит, во всех остальных клетках мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Но теперь число %1 допускает лишь %n мину, а в общих клетках минимум %2.</numerusform>
            <numerusform>Но теперь число %1 допускает лишь %n мины, а в общих клетках минимум %2.</numerusform>
            <numerusform>Но теперь число %1 допускает лишь %n мин, а в общих клетках минимум %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Но теперь числу %1 нужна ещё %n мина, а в его клетках максимум %2.</numerusform>
            <numerusform>Но теперь числу %1 нужны ещё %n мины, а в его клетках максимум %2.</numerusform>
            <numerusform>Но теперь числу %1 нужно ещё %n мин, а в его клетках максимум %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Осталось найти %n мину. Но теперь подсвеченным числам нужно %1.</numerusform>
            <numerusform>Осталось найти %n мины. Но теперь подсвеченным числам нужно %1.</numerusform>
            <numerusform>Осталось найти %n мин. Но теперь подсвеченным числам нужно %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Осталось найти %n мину. Но теперь во всех оставшихся клетках максимум %1.</numerusform>
            <numerusform>Осталось найти %n мины. Но теперь во всех оставшихся клетках максимум %1.</numerusform>
            <numerusform>Осталось найти %n мин. Но теперь во всех оставшихся клетках максимум %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, и все его клетки общие с числом %2.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, и все его клетки общие с числом %2.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, и все его клетки общие с числом %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, значит, в клетках, общих с числом %2, максимум %3.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, значит, в клетках, общих с числом %2, максимум %3.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, значит, в клетках, общих с числом %2, максимум %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>Числу %1 нужна ещё %n мина, а в других клетках поместится лишь %4. Значит, в общих с числом %2 минимум %3.</numerusform>
            <numerusform>Числу %1 нужны ещё %n мины, а в других клетках поместится лишь %4. Значит, в общих с числом %2 минимум %3.</numerusform>
            <numerusform>Числу %1 нужно ещё %n мин, а в других клетках поместится лишь %4. Значит, в общих с числом %2 минимум %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>Мин не осталось, значит, все остальные клетки безопасны.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Осталось найти %n мину, и клеток ровно столько же.</numerusform>
            <numerusform>Осталось найти %n мины, и клеток ровно столько же.</numerusform>
            <numerusform>Осталось найти %n мин, и клеток ровно столько же.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Но теперь у числа %1 слишком много мин.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Но теперь числу %1 нужна ещё %n мина, а клеток не хватает.</numerusform>
            <numerusform>Но теперь числу %1 нужны ещё %n мины, а клеток не хватает.</numerusform>
            <numerusform>Но теперь числу %1 нужно ещё %n мин, а клеток не хватает.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Но для этого нужно больше мин, чем осталось.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>УГРОЗА показывает %1, но она считает по вашим флагам. С учётом известных здесь мин осталось найти %n мину.</numerusform>
            <numerusform>УГРОЗА показывает %1, но она считает по вашим флагам. С учётом известных здесь мин осталось найти %n мины.</numerusform>
            <numerusform>УГРОЗА показывает %1, но она считает по вашим флагам. С учётом известных здесь мин осталось найти %n мин.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Миниатюра всего поля</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ВРЕМЯ</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>УГРОЗА</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>Мины минус ваши флаги</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>Упражнения дня</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Секунду…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Короткие задания на пару минут</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Анализ позиции</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Риск и совет для любого поля</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Главы</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>Решено %n из %1, %2</numerusform>
            <numerusform>Решено %n из %1, %2</numerusform>
            <numerusform>Решено %n из %1, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n идеально</numerusform>
            <numerusform>%n идеально</numerusform>
            <numerusform>%n идеально</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>Какую часть поля вы прошли, в победах и поражениях.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>3BV в секунду, в победах и поражениях. 3BV — минимум кликов, чтобы пройти поле.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Доля необходимых кликов среди сделанных вами.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>Какую часть партий вы выиграли.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>Типичное время ваших побед.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>Есть ли прогресс?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Максимум: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Для тренда пока мало партий.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>Что показывает график прогресса</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>Учесть все</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>Открыть клетку</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>В нескольких клетках спрятаны мины. Откройте все остальные, чтобы победить. Нажмите на обведённую клетку.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Поставьте флаг</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Число считает мины вокруг себя. Подсвеченная 1 касается лишь одной закрытой клетки — там её мина. Щёлкните обведённую клетку правой кнопкой или удерживайте её.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Найдите безопасную клетку</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>УГРОЗА вверху считает мины без флагов. Подсвеченная 1 касается вашего флага, значит, её мина найдена. Другой её сосед безопасен: откройте его.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Осталась одна безопасная клетка. Новая 1 подскажет какая. Откройте её и победите.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Круг по петле</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>Концы поля соединены оранжевым швом, и подсвеченная строка возвращается к своему началу. Клетки в рамке — соседи через шов.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>Концы поля соединены с перекрутом, и подсвеченная строка переходит в противоположную. Клетки в рамке — соседи через оранжевый шов.</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Круг по трубке</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>Верх и низ соединены вторым швом, и подсвеченный столбец замыкается в кольцо. Краёв нет: у каждой клетки восемь соседей.</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Сдвиньте поле</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Потяните поле вбок, чтобы подвести следующие клетки.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Приблизьтесь</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Приблизьте поле колесом мыши, двумя пальцами или кнопкой «Ближе» внизу.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Пересеките шов</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Числа считают и за швом. Мина подсвеченной 1 — под флагом, так что откройте обведённую клетку за швом.</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Все безопасные клетки открыты, и вы готовы играть. Чтобы освоить приёмы, пройдите первую главу задач.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Рано. Сначала нажмите «Продолжить».</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Рано. Сначала сдвиньте поле.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Не эта клетка. Попробуйте ещё.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>Так она взорвётся. Поставьте флаг.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Сначала выключите «Флаг» вверху.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>Эта клетка безопасна. Откройте её.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>Глава 1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>Удалена %n партия.</numerusform>
            <numerusform>Удалены %n партии.</numerusform>
            <numerusform>Удалено %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>Не удалось восстановить партии: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Эта партия не открывается</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Присланное поле</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Пройдено %1%</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Отложенные партии</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Удалить все</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Более старые партии</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Партия хранится здесь, пока вы её не закончите или не удалите.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>Отложенных партий нет.</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Типичная победа</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>Столбики показывают, сколько побед заняло столько времени.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Нужно кликов</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Разброс времени</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Выиграйте партию, чтобы появился график.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>В некоторых победах лишние клики не подсчитаны. Без лишних кликов их эффективность — %1.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своё</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 и %2</translation>
    </message>
</context>
</TS>
