<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>Challenge</name>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>In %n place, two numbers had to be read together.</numerusform>
            <numerusform>In %n places, two numbers had to be read together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>In %n place, even two numbers together were not enough.</numerusform>
            <numerusform>In %n places, even two numbers together were not enough.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfect</numerusform>
            <numerusform>%n perfect</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n of %1 solved, %2</numerusform>
            <numerusform>%n of %1 solved, %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>A side can have at most %n cell.</numerusform>
            <numerusform>A side can have at most %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>That is %n cell, and the limit is %1.</numerusform>
            <numerusform>That is %n cells, and the limit is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n cell, and %1% of them are mines. The standard levels have 10% to 21%.</numerusform>
            <numerusform>%n cells, and %1% of them are mines. The standard levels have 10% to 21%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyModel</name>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n board to play</numerusform>
            <numerusform>%n boards to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back in %n day.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>no layout fits: a %1 has %n closed neighbour</numerusform>
            <numerusform>no layout fits: a %1 has %n closed neighbours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>the text holds %n different board: give one at a time</numerusform>
            <numerusform>the text holds %n different boards: give one at a time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>an .mbf file holds at most %n cell a side, and this board is %1x%2</numerusform>
            <numerusform>an .mbf file holds at most %n cells a side, and this board is %1x%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>the first line promises only %n row</numerusform>
            <numerusform>the first line promises only %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>row %1 has %n cell, but the first line says %2</numerusform>
            <numerusform>row %1 has %n cells, but the first line says %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>there is %n row, but the first line says %1</numerusform>
            <numerusform>there are %n rows, but the first line says %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>the replay is too long: the limit is %n mouse position</numerusform>
            <numerusform>the replay is too long: the limit is %n mouse positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>the game ID is too long: %1x%2 needs %n hex digit</numerusform>
            <numerusform>the game ID is too long: %1x%2 needs %n hex digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>the game ID is too short: %1x%2 needs %n hex digit</numerusform>
            <numerusform>the game ID is too short: %1x%2 needs %n hex digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>there is %n row, not %1</numerusform>
            <numerusform>there are %n rows, not %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>row %1 has %n cell, not %2</numerusform>
            <numerusform>row %1 has %n cells, not %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>size %1 is too large: a side has at most %n cell</numerusform>
            <numerusform>size %1 is too large: a side has at most %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>size %1 is too large: a board has at most %n cell</numerusform>
            <numerusform>size %1 is too large: a board has at most %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n practice result</numerusform>
            <numerusform>%n practice results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n drill</numerusform>
            <numerusform>%n drills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n puzzle or daily attempt</numerusform>
            <numerusform>%n puzzle or daily attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>too large: the limit is %n game</numerusform>
            <numerusform>too large: the limit is %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>a best time has %n value, not %1</numerusform>
            <numerusform>a best time has %n values, not %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>impossible mine count %1: %n cell is closed</numerusform>
            <numerusform>impossible mine count %1: %n cells are closed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count is %1, but %n mine is listed</numerusform>
            <numerusform>mine_count is %1, but %n mines are listed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Board, %n row by %1</numerusform>
            <numerusform>Board, %n rows by %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Exported your profile and %n game to %1.</numerusform>
            <numerusform>Exported your profile and %n games to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>Exported %n game to %1.</numerusform>
            <numerusform>Exported %n games to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, %n mine</numerusform>
            <numerusform>%1 × %2, %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Play %n more game to see what to work on.</numerusform>
            <numerusform>Play %n more games to see what to work on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>%n recent loss. Choose its cause to watch it.</numerusform>
            <numerusform>Your last %n losses. Choose a cause to watch one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Too early to say. Play %n more game.</numerusform>
            <numerusform>Too early to say. Play %n more games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n finished game</numerusform>
            <numerusform>%n finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n updated game</numerusform>
            <numerusform>%n updated games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n best time</numerusform>
            <numerusform>%n best times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lesson</numerusform>
            <numerusform>%n lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n drill</numerusform>
            <numerusform>%n drills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n practice result</numerusform>
            <numerusform>%n practice results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n daily attempt</numerusform>
            <numerusform>%n daily attempts</numerusform>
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
            <numerusform>%n setting</numerusform>
            <numerusform>%n settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>That ends %n of your unfinished games.</numerusform>
            <numerusform>That ends %n of your unfinished games.</numerusform>
        </translation>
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
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n drill due</numerusform>
            <numerusform>%n drills due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>Opened %n cell.</numerusform>
            <numerusform>Opened %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>%n safe cell left</numerusform>
            <numerusform>%n safe cells left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n slip</numerusform>
            <numerusform>%n slips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>You missed the %2 pattern %1 of the %n time that it came up.</numerusform>
            <numerusform>You missed the %2 pattern %1 of the %n times that it came up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>In %1 of your last %n loss you had to guess, but a better guess was there.</numerusform>
            <numerusform>In %1 of your last %n losses you had to guess, but a better guess was there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>In %1 of your last %n loss you guessed while a safe cell could be found.</numerusform>
            <numerusform>In %1 of your last %n losses you guessed while a safe cell could be found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>In %1 of your last %n loss the numbers showed the mine that you opened.</numerusform>
            <numerusform>In %1 of your last %n losses the numbers showed the mine that you opened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>%1 of your last %n loss came from a wrong flag.</numerusform>
            <numerusform>%1 of your last %n losses came from a wrong flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Weighing one number against several would have avoided %1 of your last %n loss.</numerusform>
            <numerusform>Weighing one number against several would have avoided %1 of your last %n losses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Counting the mines left would have avoided %1 of your last %n loss.</numerusform>
            <numerusform>Counting the mines left would have avoided %1 of your last %n losses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Trying a mine in your head would have avoided %1 of your last %n loss.</numerusform>
            <numerusform>Trying a mine in your head would have avoided %1 of your last %n losses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Seeing the %2 pattern would have avoided %1 of your last %n loss.</numerusform>
            <numerusform>Seeing the %2 pattern would have avoided %1 of your last %n losses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>Your last %n loss was bad luck: you had to guess.</numerusform>
            <numerusform>Your last %n losses were all bad luck: you had to guess.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>Bad luck caused %1 of your last %n loss: you had to guess.</numerusform>
            <numerusform>Bad luck caused %1 of your last %n losses: you had to guess.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>No weak spot stands out in your last %n game.</numerusform>
            <numerusform>No weak spot stands out in your last %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>Reviewed %1 of %n game</numerusform>
            <numerusform>Reviewed %1 of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>A partial review: %n move not judged in time.</numerusform>
            <numerusform>A partial review: %n moves not judged in time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Won with %n risky move.</numerusform>
            <numerusform>Won with %n risky moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>These figures are of your last %n game.</numerusform>
            <numerusform>These figures are of your last %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>The %1 still needs %n mine, and has only one cell left for it.</numerusform>
            <numerusform>The %1 still needs %n mines, and has only that many cells left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>The %2 puts %n mine in the shared cells. That is all the %1 still needs, so its other cells are safe.</numerusform>
            <numerusform>The %2 puts %n mines in the shared cells. That is all the %1 still needs, so its other cells are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>The %1 still needs %n mine, and the shared cells hold at least %3. So its other cells are safe.</numerusform>
            <numerusform>The %1 still needs %n mines, and the shared cells hold at least %3. So its other cells are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>The %1 allows only %n mine in the shared cells: %3. So the other cells of %2 are mines.</numerusform>
            <numerusform>The %1 allows only %n mines in the shared cells: %3. So the other cells of %2 are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>The %1 still needs %n mine, and the shared cells hold at most %3. So the rest of its cells are mines.</numerusform>
            <numerusform>The %1 still needs %n mines, and the shared cells hold at most %3. So the rest of its cells are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>The %1 still needs %n mine, so the shared cells hold all they can: %3. The other cells of %2 are safe.</numerusform>
            <numerusform>The %1 still needs %n mines, so the shared cells hold all they can: %3. The other cells of %2 are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>But now the %1 allows only %n mine, and the shared cells hold at least %2.</numerusform>
            <numerusform>But now the %1 allows only %n mines, and the shared cells hold at least %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>But now the %1 still needs %n mine, and its cells hold at most %2.</numerusform>
            <numerusform>But now the %1 still needs %n mines, and its cells hold at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Left to find: %n mine. But now the lit numbers need %1.</numerusform>
            <numerusform>Left to find: %n mines. But now the lit numbers need %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Left to find: %n mine. But now all the cells that are left hold at most %1.</numerusform>
            <numerusform>Left to find: %n mines. But now all the cells that are left hold at most %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>The %1 still needs %n mine, and shares all its cells with the %2.</numerusform>
            <numerusform>The %1 still needs %n mines, and shares all its cells with the %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>The %1 still needs %n mine, so the cells that it shares with the %2 hold at most %3.</numerusform>
            <numerusform>The %1 still needs %n mines, so the cells that it shares with the %2 hold at most %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>The %1 still needs %n mine and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</numerusform>
            <numerusform>The %1 still needs %n mines and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>The %2 still needs %n mine, but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</numerusform>
            <numerusform>The %2 still needs %n mines, but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Left to find: %n mine, in only one cell.</numerusform>
            <numerusform>Left to find: %n mines, in only that many cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Left to find: %n mine. The lit numbers take %1, so all the other cells are safe.</numerusform>
            <numerusform>Left to find: %n mines. The lit numbers take %1, so all the other cells are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Left to find: %n mine. The lit numbers take only %1, so all the other cells are mines.</numerusform>
            <numerusform>Left to find: %n mines. The lit numbers take only %1, so all the other cells are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>But now the %1 still needs %n mine, and has no cell left for it.</numerusform>
            <numerusform>But now the %1 still needs %n mines, and has too few cells left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine to find.</numerusform>
            <numerusform>THREAT shows %1, but it goes by your flags. The mines known here leave %n mines to find.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n of %1 solved, %2</numerusform>
            <numerusform>%n of %1 solved, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfect</numerusform>
            <numerusform>%n perfect</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>%n game discarded.</numerusform>
            <numerusform>%n games discarded.</numerusform>
        </translation>
    </message>
</context>
</TS>
