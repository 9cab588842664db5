<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>关于 Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper 依照下列许可证使用了他人的作品，不提供任何担保。各项声明以英文原文显示。</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>盲扫</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>打开录像</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1，%n 颗雷</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>正在布雷…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>不计纪录</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>这一局不猜就无法扫完。</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>每次只看一个数字就够了。</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>有 %n 处需要同时看两个数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>有 %n 处同时看两个数字也不够。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>第 %1 章：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n 题完美</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>已解 %n/%1 题，%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>第 %1 章</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>继续附加题</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>再出一道同类题</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>开始本章</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>一次看一个数字</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>找出只有一种可能的数字。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>两个数字共用一颗雷，下一格就安全。</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>1-2 系列定式</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>一个数字要的雷，比相邻数字容许的多。</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>变形的定式</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>减去已知的雷，留意缺口和角落。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>拿一个数字和另外几个对照。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>数字给不出线索时，就数剩余的雷。</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>假设与验证</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>在心里试一格，直到某个数字出现矛盾。</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>环带的接缝</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>接缝不是墙，定式照样跨过去。</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>圆柱、环面和克莱因瓶</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>接缝更多，能依靠的边更少。</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>融会贯通</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>在每种形状上用出全部所学。</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最佳猜法</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>没有确定的格子。选出胜率最高的一格。</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>双击：旗插够后，可一次翻开数字周围的格子。轻点也这样做吗？</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>双击：旗插够后，%1+单击或中键点数字可翻开周围。单击也这样做吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>好</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>现在再点一下这个数字。此功能可在设置中关闭。</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 秒 · %2 3BV/s · 点击：%3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>一面插错的旗让你踩了雷。</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>你翻开了确定的雷。</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>你猜了，但当时有确定的一步。</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>这个局面已无步可走。</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>高亮的数字不可能同时成立，请修改其中一个。</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>高亮的 %1 周围未翻开的格子太少。</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>雷数 %1 与这个局面不符。可行的雷数：%2。</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>那一格是雷。</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>那一格是安全的。</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>这一步没有依据。</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>无法确定：雷也可能这样分布，圈出的格子就有雷。</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>无法确定：雷也可能这样分布，圈出的格子就没有雷。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>圈出的格子踩雷概率为 %1，是合理的选择。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>圈出的格子踩雷概率为 %1。另有一格胜率更高。</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>所以圈出的旗插错了，请把它拔掉。</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>你有一面旗插错了。看看亮起的数字附近。</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>没有简单的走法了。在亮起的数字附近假设一格，看看哪里会矛盾。</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>看看还剩多少颗雷。</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>看看亮起的数字。</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>把亮起的数字放在一起看。</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>虚影标出的雷是确定的：每颗旁边都有一个别无选择的数字。</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>圈出的旗还不能确定，所以当作未翻开的格子。</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>着色的格子里有确定的一步，但教练没找到简短的推法。</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>在所有符合数字的雷分布中，圈出的格子都是雷。</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>在所有符合数字的雷分布中，圈出的格子都安全。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>还没有翻开任何格子。从圈出的格子开始就不错。</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>没有确定安全的格子，公平模式会放过这次猜测。请翻开圈出的格子。</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>未能及时找到安全格。圈出的格子踩雷概率为 %1。</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>这里只能猜。</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>没有数字能解开这个二选一，现在就猜圈出的格子吧，风险为 %1。</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>没有数字能区分圈出的格子和与它成对的那格，现在就猜吧，风险为 %1。</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>按最佳走法，圈出的格子胜率为 %1，没有更高的了。</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>按最佳走法，没有哪格比圈出的格子胜率更高。</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>圈出的格子更常带来确定的一步：%1 对 %2。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>圈出的格子踩雷概率为 %1，且下一步的机会最好。</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>没有哪格比圈出的格子更安全，其风险为 %1。</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>从数字就能看出这里是雷。</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>公平模式只放过不得不猜的情况，而圈出的格子是确定安全的。</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>你冒了 %1 的风险，而圈出的格子是确定安全的。</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>没有找到安全格，但也没有找到移走这颗雷的办法。</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>这里只能猜。圈出的格子略好一些。</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>这里只能猜，但你的胜率是 %1，而圈出的格子有 %2。</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>纯属运气不好：没有数字能排除这 %1 的风险。</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>这里只能猜，但你冒了 %1 的风险，而圈出的格子只有 %2。</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>纯属运气不好：这里只能猜，冒 %1 的风险是合理的选择。</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>不得不猜而被放过：%1 次。</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>眼睛被划掉的格子是死格：它只可能显示一种数字，所以给不了新线索。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>圈出的格子踩雷概率为 %1，已是最低。</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>圈出的格子值得冒 %1 的风险，尽管最安全的只有 %2。</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>如果圈出的格子是 %1，打勾的格子就都安全。</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>如果另外这格是 %1，就什么都确定不了，还得再猜。</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>雷可能这样分布……</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>……也可能这样，而其他数字完全一样。</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>最佳猜法：胜率 %1，风险 %2。</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>太冒险：那一格有 %2 是雷，胜率为 %1。另有一格胜率更高。</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>那是死格：只可能显示一种数字。冒 %2 的风险却得不到线索，胜率只有 %1。</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>那一格风险为 %2，如果是 %3 还得再猜。胜率只有 %1。</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>那一格风险为 %2，之后可能还得猜。胜率只有 %1。</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教练正在思考…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>提示，第 %1/%2 步</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>声音已关闭。</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>声音已开启。</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>第 %1 章第 %2 题</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>第 %1 章附加题</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>做到一半</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>分享的谜题</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>格子会与自己相邻，或与同一格相邻两次。请至少用 %1、%2。</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>这种游戏至少需要 %1、%2。</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>每边最多 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>共 %n 格，而上限是 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>雷太多了：开局需要留出空间，最多 %1 颗。</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>至少要有一颗雷。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>共 %n 格，其中 %1% 是雷。标准难度为 10% 到 21%。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>自定义雷区</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>行数（绕管一周）</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>行数（环带宽度）</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>列数（绕环一周）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>雷数</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>经典 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n 颗雷</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下个月</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩</translation>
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
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>进行中，已用 %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>还有 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今日已完成</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper 每日挑战，%1，%2：已尝试 %4 次，尚未完成。</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper 每日挑战，%1，%2：第 %4 次尝试借助帮助完成，用时 %3。连续 %5 天。</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper 每日挑战，%1，%2：第 %4 次尝试完成，用时 %3。连续 %5 天。</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>借助帮助完成，用时 %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>已完成，用时 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>暂无连续记录</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>今日挑战</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>人人同一张图，只靠推理就能扫完。</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>最难的一步</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>这题你已掌握，不会再出现。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>这题将在 %n 天后再次出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>练习完成。%2 题中独立解开 %1 题。</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>练习 %1/%2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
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
        <translation>点击时放置的内容</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>未翻开的格子</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>减少雷数</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>雷：%1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>增加雷数</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>撤销上次修改</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>分析局面</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>照着任意雷区输入数字，教练会给出概率和下一步。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>雷数</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>输入局面</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>回到上一个局面</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>玩上几局，这里就会显示你为什么输、哪里拖慢了你，以及你的进步。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>出了点问题，但你可以继续玩。详情见 %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>出了点问题，但你可以继续玩。无法写入 %1。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>局面不成立：%1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>局面在 %1 处不成立：%2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>不支持：它来自 0.97 之前的 %1 版本，无法读取</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>文本太长，不是分享码或游戏 ID</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>文本包含 %n 个不同的雷区：请一次只给一个</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>游戏 ID 的尺寸有误，格式应为“列数x行数”，如 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>链接中没有分享码或游戏 ID：如果它指向文件，请下载后再打开</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>既不是以 SW1- 开头的分享码，也不是 Mines 的游戏 ID</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>不支持：无法读取类型为 %1 的 EVF 事件</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 必须是整数，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 必须是字符串，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 必须是 true 或 false，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 必须是列表，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 必须是对象，不能是 %2</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>不是%1：它不是 JSON 对象</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON 嵌套过深</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>有一个数的位数过多</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 过大：%2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>缺少键 %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>版本 %1 来自更新的 Sweeper；当前最高可读取版本 %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>不存在版本 %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>第 %1 行出现了第二个 JSON 对象：一个文件只能有一个</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>内容不完整：JSON 提前结束</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列的 JSON 无效：%3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>内容不完整：雷区文件开头应有 4 字节的尺寸和雷数</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>内容不完整或不是雷区文件：%1 颗雷应占 %2 字节，而不是 %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>不是雷区文件：%1 颗雷应占 %2 字节，而不是 %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>.mbf 文件只能保存平面雷区：请用分享码分享这一局</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>.mbf 文件每边最多 %n 格，而此雷区为 %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>此雷区尚未布雷：请先翻开一格</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>文件名为空</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>不是 Simon Tatham&apos;s Mines 的存档</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>不是 Sweeper 对局记录、分享码或以下类型的文件：%1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>不是局面：第一行不是“列数x行数x雷数”，如 9x9x10</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>第一行只声明了 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>格子 (%1, %2) 是 %3，而不是 0-8、H、F 或 ?</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>第 %1 行有 %n 格，但第一行声明的是 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>共有 %n 行，但第一行写的是 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>Sweeper 对局记录</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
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
        <translation>不是 Sweeper 对局记录：&quot;format&quot; 不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>%2 个格子却列出了 %1 颗雷</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>第 %1 颗雷必须是 [行, 列]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>第 %1 颗雷：%2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>第 %1 步必须是 [时间, 操作, 行, 列]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>未知操作 %1：请使用 %2 之一</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>不支持：它是 EVF 版本 %1，最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>不支持：无法回放 %1 模式的对局</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>不支持或已损坏：录像声称对局已结束，但其操作得不出该结果</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>不支持：无法读取 %1（%2）类型的录像</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>内容不完整或不是 %1 的录像：文件提前结束</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>已损坏或不是 %1 的录像</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>录像太长：最多 %n 个鼠标位置</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>读取此录像需要 ms-toollib 软件包，但它尚未安装（它没有 Arm 版 Windows 的版本）</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>录像已损坏或太长：未能在 %1 秒内读完</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>无法运行录像读取程序：%1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id 必须是不超过 64 个的字母和数字，不能是 %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily 必须是 2026-01-31 这样的日期，不能是 %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>分享码有误，或来自更新的 Sweeper：其版本为 %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>分享码有误：不存在版本 %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>分享码的开头部分有误</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>分享码有误：长度不对</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>分享码有误：校验和不符</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>分享码有误或不完整：分享码中不会出现 %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>分享码有误或不完整：缺少字符</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>这是 Mines 的随机种子，尚未布雷：请在 Mines 中翻开一格，再从 Game → Specific 复制 ID</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>不是 Mines 的游戏 ID：格式应为“列数x行数:x,y,”，接着是 m 或 u（可省略），然后是十六进制数</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>此游戏 ID 尚未布雷：请在 Mines 中翻开一格，再从 Game → Specific 复制 ID</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>游戏 ID 有误：它在自己的开局位置布了雷</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>游戏 ID 有误或不完整：%1 不是十六进制数字</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>游戏 ID 太长：%1x%2 需要 %n 位十六进制数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>游戏 ID 太短：%1x%2 需要 %n 位十六进制数字</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>这是 %1 的存档，不是 Mines 的</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>存档第 %1 行已损坏或不完整</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>存档已损坏或不完整：%1 缺失或有误</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>此存档尚未布雷：请在 Mines 中翻开一格后再保存</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>过大：上限为 %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>%1 的存档里是另一个游戏的雷区</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>雷数 %1 不成立：此雷区可容纳 0 至 %2 颗</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>雷：%1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>位于 (%1, %2) 的雷重复了</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count 为 %1，但列出了 %n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>其时间 %1 毫秒早于 %2 毫秒</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>共有 %n 行，而不是 %1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>第 %1 行有 %n 格，而不是 %2 格</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>第 %1 行含有 %2，它不表示格子</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>已有格子翻开，却没有布雷</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>雷数不能为负：%1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>雷太多：%1 颗雷会让开局没有空间，最多 %2 颗</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>未知曲面 %1：请使用 %2 之一</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>尺寸 %1 太小：会有格子与自己相邻，或与同一格相邻两次；至少需要 %2 行 %3 列</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>尺寸 %1 太小：%2 雷区至少需要 %3 行 %4 列</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>尺寸 %1 太大：每边最多 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>尺寸 %1 太大：雷区最多 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>格子 (%1, %2) 在 %3x%4 的雷区之外</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>恰好 %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>仅限 %1 至 %2 之间的部分数值</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>没有符合雷数 %1 的分布：此局面允许的雷数为 %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>没有可行的分布：某个 %1 周围有 %n 个未翻开的格子</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>没有可行的分布：某个 %1 与附近的数字矛盾</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 不能是 %2</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>未完成的对局 %1：%2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>练习结果 %1：%2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>无法写入你的档案</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>该行太长</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>对局</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>过大：最多 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n 局未完成的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n 条练习结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n 道练习</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n 次谜题或每日挑战尝试</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>太大：上限为 %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>导出的 Sweeper 档案</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>不是%1：&quot;format&quot; 不是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>太大：解压后超过 %1 MiB</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>过大：每行最多 %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>内容不完整：文件提前结束</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>文件已损坏：无法解压</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>某条最佳纪录有 %n 个值，而不是 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>某条最佳纪录为负数</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>此局既未获胜也未失败</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>某条记录已损坏</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>历史记录已损坏</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 必须包含行数、列数和雷数</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>档案已损坏</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>没有临时文件夹：%1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>文件夹为只读或磁盘已满</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>雷数不可能是 %1：有 %n 格未翻开</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>同一局的副本太多</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>档案本身就保存在该文件中</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>无法读取你的档案</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>这里免不了要猜一次。你会翻开哪一格？</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>这里没有确定的格子。猜哪一格最好？</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>这一步是确定的。这里要掌握的定式：%1。</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>这一步是确定的。</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>这一步也是确定的。再到框出的格子里找一步。</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>框出的格子里有一面旗插错了，请把它拔掉。</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>在框出的格子里找出确定的一步。</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>操作未成功：%1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>显示的对局：%1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>已结束的对局</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>按此速度，获胜需 %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>每秒完成的 3BV</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>每次点击完成的 3BV</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>每步完成的 3BV</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>不标雷的最少点击数</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>标雷的最少点击数（估算）</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击数</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>含废操作</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>通常 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1，%2。用时 %3，3BV %4，3BV/s %5，效率 %6。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未统计</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>打开录像</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>雷区，%n 行 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>此雷区的雷太多，无法生成同样规格的新雷区。</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>无法打开该对局：%1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>你的另一局已放入“未完成的对局”。</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>这一局可能需要猜：生成无猜雷区耗时太久。</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>没有找到该等级的雷区。这一局是普通的无猜。</translation>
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
        <translation>电路板上的平面雷区</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>莫比乌斯带</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>一个面，一条边，3D 呈现</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>圆柱，没有扭转</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>环面</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>环面，没有边</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>克莱因瓶</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>克莱因瓶：只有一个面</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>网格已肃清</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>环路已肃清</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>对局与录像</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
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
        <translation>效率</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>猜测</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>首尾相连的雷区</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>数字就是雷数</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>轻点或单击格子即可翻开。数字表示与它相邻的雷数，斜角也算。亮起的 3 旁边有三颗。</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>第一步一定安全</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>第一格周围一定没有雷。空白格会翻开相邻的格子，一直扩展到最近的数字。旗不受影响。</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>右键单击或长按可插旗，再来一次是问号。开启“标雷”后轻点即可。插旗的格子不会翻开，“威胁”显示雷数减去旗数。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>一次翻开多格</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>数字周围的旗插齐后，用中键单击或左右键同按，即可翻开其余格子。这就是双击。也可在设置中改为轻点即可。</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>翻开所有安全格即获胜</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>未翻开的只剩雷时，你就赢了。不插旗也可以。</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>踩到一颗雷就结束</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>踩中的雷以红底显示，其他雷会亮起。插错的旗会被打叉。</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>单击在松开处生效，所以可以移到别的格子。拖动不会翻开格子。要取消轻点，等圆环过半再抬起手指。</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>随时可以停下</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>每一步都会保存，只有在玩时才计时。点“继续”即可回到对局，新难度从下一局开始生效。</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>“随机”雷区可能要猜，就像这里。在“公平”雷区，这样的猜测绝不会输。“无猜”雷区只靠推理就够了。</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>提示与概率</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>“提示”会先亮起该看的数字，再讲解走法。“概率”显示每格是雷的可能性。用过这些帮助的对局不计最佳纪录。</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>“铅笔”用来试想法，不会翻开格子。轻点一格假设它安全，再点一次假设是雷。数字会显示还差几颗雷。</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>双指捏合或用滚轮缩放，雷区比窗口大时可以拖动。轻点 AI 的脸，可换一局同难度的雷区。</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>从边缘入手</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>从已翻开区域的边缘入手。数字与周围未翻开的格数相同时，那些格子都是雷。亮起的 2 只挨着两个未翻开的格子。</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>减去已插的旗</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>什么都不确定时</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>拿不准就标个问号。非猜不可时，猜最不可能有雷的地方。1 旁边比 4 旁边好。</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>雷区是一条扭转半圈后接成环路的环带。无论从哪一面看，格子都是同一个。</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>圆柱是没有扭转的环路。它有两条边，每一行在接缝处与自己相接。</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>环面有两条接缝，没有边，所以每格都有八个邻格。还可以上下拖动，转出洞内侧的格子。</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>这是顶行与底行也相接的莫比乌斯带。它会穿过自身，但在那里相交的格子并不相邻。</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>接缝不是墙</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>两端在橙色接缝处相接，在那里相接的格子也算相邻。亮起的 2 数的是接缝另一侧的两颗雷。有扭转时，顶行会接到底行。</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>总览显示整条环路，轻点即可前往。“下一处”会找到未完成的格子。“视图”把雷区摊成这样的平面展开图。</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>沿着雷区拖动可把格子转过来，在旁边拖动可旋转雷区。双指捏合或用滚轮缩放。轻点很小的格子只会把它拉近。</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>旗与问号</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>临时改主意</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>不靠运气的雷区</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>移动与缩放</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>用数字减去它周围的旗数。亮起的 1 已经找到了雷，所以其余邻格都安全。</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>进度不会丢失</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>一个面，一条边</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>环面</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>克莱因瓶</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>边玩边学，只需一分钟</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>去学习</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>看一局</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>用过教练帮助的对局不计最佳纪录。仍要求助吗？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不了</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>好</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>所有雷区</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>第 %1 至 %2 局，截至 %3</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>再玩 %n 局，就能看到该练什么。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>你最近输掉的 %n 局。选择一个原因即可观看一局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>现在下结论还太早。请再玩 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>已将你的档案和 %n 局对局导出到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 局对局导出到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2，%n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>你的速度提高了 %1。</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>你的速度下降了 %1。</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>你的胜率从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>你以前每局能扫完 %1，现在能扫完 %2。</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>按此速度，获胜需 %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>不计废操作的效率：%1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>烧脑</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>地狱</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>已知雷区</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n 局已结束的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n 局未完成的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n 局有更新的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n 项最佳纪录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n 节课程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道谜题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n 道练习</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n 条练习结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n 次每日挑战尝试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n 个局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>已导入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 中没有新内容。</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>你有 %n 局未完成的对局因此结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1 只导入了一部分：%2。再导入一次即可得到其余内容。</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>未从 %1 导入任何内容：%2</translation>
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
        <translation>效率 %1</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>3BV/s 排第 %1，效率排第 %2</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>你的历史记录已损坏。能读出的对局已载入，旧文件保留为 %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>无法读取你的历史记录（%1）。你可以继续玩。</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper 无法写入历史记录（%1）。你可以继续玩，它会不断重试。</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>只能打开本机上的文件。</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>分享码</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>此雷区没有安全的起点，第一步就可能踩雷。</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Sweeper 档案 (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>导出档案</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>导入档案</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>正在处理文件：%1%。你可以先去玩。</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>导入的内容会加到现有数据中。同一局有两份时，保留进度更多的一份；走法不同则都保留。</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>请按新的按键，或按 %1 保持不变。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 要用于操作菜单。请按其他键。</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 已用于“%2”。再按一次即可改用于此，或按其他键。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>光标左移</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>光标右移</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>光标上移</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>光标下移</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>左移五格</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>右移五格</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>上移五格</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>下移五格</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>翻开格子</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>标记格子</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标雷</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>朗读邻格</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全览</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>靠近</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>向后滑动</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>向前滑动</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>向上转</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>向下转</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>粘贴并开始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏操作</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>在 MobiusSweeper 中</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>在数字上则翻开其周围</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>旗、问号或无标记</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>让轻点和单击改为插旗</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>试验想法，不翻开格子</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>清除所有铅笔标记</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>逐步讲解一步走法</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>显示提示的上一步</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>讲解提示中的定式</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>显示每格有雷的概率</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>把格子拉近到便于操作</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>前往未完成的格子</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D、展开图或同时显示</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>朋友的分享码或文件</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>选择一个命令即可修改按键。%1 返回，%2 在控件间移动。</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>固定按键</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+单击翻开数字周围，%2+单击拉近格子。在局面中，0 至 8 设置格子，Backspace 将其恢复为未翻开。</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>恢复默认按键</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>经典玩法：可能需要猜。</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>不得不猜时，绝不会踩雷。</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>只靠推理就能扫完。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻松</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>每次只需看一个数字。</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>有些步骤要看两个数字。</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>有些步骤需要深入推理。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>烧脑</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>地狱</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>雷区类型</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>还剩 %1 格</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>返回提示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>去做题</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>数字表示与它相邻的雷数，斜角也算。这个 %1 只挨着一个未翻开的格子，给它插上旗。</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>格数正好等于数字</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>未翻开的邻格数正好等于数字时，它们就都是雷。标出 %1 周围的雷。</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>雷已找齐</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>%1 说明这面旗是对的。%2 也挨着这面旗，不再需要别的雷。翻开 %2 旁边的安全格。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>%1 的雷在两格之一，而 %2 同时挨着这两格。翻开由此确定安全的格子。</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>墙上的缺口</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>无论 %1 的雷在哪里，%2 都会数到它。翻开所有由此确定安全的格子。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>%1 和 %2 的共用格里最多有一颗雷，而 %2 需要两颗。标出一格，再翻开另一格。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>从两侧各用一次 1-2 定式。把上方的五格逐一标雷或翻开。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>两个 1-2 定式背靠背。把上方的六格逐一标雷或翻开。</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>变形的定式</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>%3 证明这面旗是对的。从 %2 中减去这颗雷，剩下的就是你学过的定式。翻开安全格。</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>以一对多</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>%2 和 %3 各只容许一颗雷，而 %1 需要三颗。标出多出来的那颗雷，再翻开所有由此确定安全的格子。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>没有数字挨着右边的格子，但“威胁”告诉你还有几颗雷。翻开其中安全的格子。</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>两数共一雷</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>%1 和 %2 可能各有一颗雷，也可能共用一颗。根据“威胁”来判断，扫完雷区。</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>假设与验证</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>别无他法时，假设圈出的格子是雷，再顺着数字推。只要有一个矛盾，这格就安全。翻开它。</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>二选一</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>挨着两个标记格之一的数字，都同时挨着两格，所以等也没用。现在就猜：任选一格。</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>死格</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>有三格风险最低，但其中两格是死格：你已经知道它们会显示什么。选能带来新线索的那一格。</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>有后续的猜法</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>这里最安全的格子多半会让你再猜一次。多冒一点险：选总能带来确定一步的那一格。</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>跨过接缝</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>橙色接缝不是墙：%1 也会数到另一侧的格子。标出它的雷。</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>接缝另一侧的旗</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>%1 证明这面旗是对的，%2 隔着接缝也数到它。翻开所有由此确定安全的格子。</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>穿过扭转的 1-1</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>最上一行会接到最下一行，但环带的边仍然是边。%1 和 %2 都能数到接缝另一侧：翻开安全格。</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>跨接缝的 1-2-1</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>接缝从 %1 和 %2 之间穿过，但它们和 %3 仍然构成 1-2-1 定式。把沿线的五格逐一标雷或翻开。</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>绕圆柱一周</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>圆柱没有扭转，每一行都在接缝处与自己相接。%1 确定了一颗雷，%2 从另一侧也数到它。标出这颗雷，再翻开其余格子。</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>环面没有角</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>两条接缝在这里交叉，雷区的四个角汇到一起。%1 仍然有八个邻格。标出它的雷。</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>克莱因瓶上的 1-2-2-1</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>克莱因瓶也没有边，定式可以跨过两条接缝。把 %1 %2 %3 %4 上方的六格逐一标雷或翻开。</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>概率为估算值</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1，%n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>最佳纪录 %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>这台电脑无法运行 3D，所以雷区以展开图显示。</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>我为什么会输？</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>打开录像</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的对局</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>已解 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>从第 1 章开始</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n 项练习待做</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>课程与谜题</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>暂无最佳纪录
赢一局即可创下</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>新纪录：%1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1，在接缝另一侧</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>亮起的数字：%1。</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>着色的格子：%1。</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>雷：%1。</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>安全：%1。</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>圈出：%1。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>还差 %1 颗</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假设安全</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>无法满足</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>踩雷概率 %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>踩中的雷</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>已标出的雷</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>已排除的雷</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>没有翻开任何格子。</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>这一步只能猜，所以雷被移走了。</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>雷区已扫完。</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>你赢了，用时 %1。</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>你输了。%1。</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>翻开了 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1。威胁 %2。</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>开始本章</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>跳过课程</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>你的档案部分损坏。其余部分已载入，旧文件保留为 %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>你的档案来自更新的 Sweeper。请更新 Sweeper 后再使用。在此之前你可以玩，但不会保存任何内容。</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>无法读取你的档案（%1）。你可以玩，但不会保存任何内容。</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper 无法保存（%1）。你可以继续玩，它会不断重试。</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1：减少</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1：增加</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>朋友的分享码</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Sweeper 分享码，或 Simon Tatham&apos;s Mines 的游戏 ID</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>粘贴并开始</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>此分享码中的雷区</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>观看录像</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>挑战雷区</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>分析局面</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>也可以把文件拖到窗口中。进行中的对局不受影响。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>扫雷文件 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>环路总览</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>还剩 %n 个安全格</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>已完成 %1%</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>撤销重新开始</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>铅笔：点一下假设格子安全，再点一下假设它是雷。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n 项待做</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>其他格子：%1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>做到一半</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>你已解开全部谜题。每一章都还能出更多同类题。</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>你已解开“%1”的全部谜题。</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>没有失误，也没用帮助。</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>不失误、不用帮助地解开，即为完美。</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>翻开所有安全格。只有能由数字推出的走法才算数。</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>全部学完！</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>本章完成！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>没有确定的格子。选出胜率最高的一格。</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>谜题 %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>附加题</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>分享的谜题</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>本题已重新开始。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n 次失误</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>教练正在思考…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>没有特别值得注意的一步。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>停止，并显示已分析的部分</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最难</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>最难的一步</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>找出下一步，或将它加入练习</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着玩</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1/%2 步</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>运气不好</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>猜得不够好</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>踩了能看出的雷</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插错了旗</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>%2 定式出现了 %n 次，你错过了 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>最近输掉的 %n 局中，有 %1 局只能猜，但有更好的猜法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>最近输掉的 %n 局中，有 %1 局本可找到安全格，你却猜了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>最近输掉的 %n 局中，有 %1 局翻开了数字已指明的雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>最近输掉的 %n 局中，有 %1 局是因为插错旗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>把一个数字与多个数字对照，最近输掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>数一数剩余的雷，最近输掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>在心里假设一颗雷，最近输掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>若能看出 %2 定式，最近输掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>上一次输是运气不好：当时只能猜。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>最近输掉的 %n 局都是运气不好：当时只能猜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>最近输掉的 %n 局中，有 %1 局是运气不好：当时只能猜。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>用过帮助的对局会保留，但不作分析。</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查看你的对局…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>“%1”最拖慢你：你要花 %2，而简单的一步只需 %3。</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>你最近的 %n 局没有明显的弱点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>已复盘 %1/%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>没有可查看的败局。</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>越来越少</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>越来越多</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>对局中出现过定式后，会显示在这里。</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>你遇到各定式时通常思考多久。</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>你遇到各定式时通常思考多久。简单的一步你需要 %1。</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>出现 %1 次</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>漏看 %1 次</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>越来越快</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>越来越慢</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>系统失守</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>查看雷区</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教练正在思考…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>再来一局？</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>新的最佳纪录！</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>不计纪录。你的最佳是 %1。</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>追平你的最佳纪录。</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>新的最佳纪录，快了 %1 秒！</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>比你的最佳 %2 慢 %1 秒。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>复盘不完整：有 %n 步未能及时分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>纯属运气不好而输。</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>输在猜测，别处的机会更大。</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>输在猜测，当时有确定的格子。</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>输在一颗能从数字看出的雷。</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>输在一面插错的旗。</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>输在一个复杂得无法分析的局面。</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>第一步就踩了雷。</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>这一局还没结束。</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>获胜，其中 %n 步有风险。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>全靠推理获胜。</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>全部猜对的概率：不到 1%。</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>全部猜对的概率：%1。</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>躲不开的二选一</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>猜得好</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>猜得欠佳</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>踩雷概率 %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>胜率 %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>运气不好</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>有更优猜法</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜测</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>能推出的雷</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>停顿 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>两个数字</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>深入推理</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>只能猜</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>没有依据的旗</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>已放过</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>已加入你的练习。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>这个局面没有可找的走法。</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已加入</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>加入练习</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>已在你的练习中</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>加入你的练习</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>最难的一步</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>跨过接缝</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>绕满一圈</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>轻点与单击</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>轻点标记，长按翻开</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>关闭时，轻点翻开，长按标记。</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>长按时长</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>长按鼠标键可标记</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>关闭时，按得再久也是翻开格子。</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>点数字翻开周围</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>周围的旗插够后生效，俗称“双击”。</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>标记数字时给周围插旗</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>未翻开的邻格数正好等于数字时生效。</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>关闭后，进行中对局里的问号也会清除。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>高亮邻格</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>显示哪些格子与你指向的格子相邻。</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>淡化已完成的数字</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>未翻开的邻格都插了旗且数量相符，该数字即为完成。</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>实时计数器</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>在雷区上方显示用时、3BV/s 和点击数。</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>没有闪烁、数字雨、波纹、旋转和镜头飞行。</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>竖向显示 CyberGrid</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>用于竖长的窗口，且仅在格子能更大时。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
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
        <translation>静音</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>该语言需要 Noto Sans CJK 之类的字体。请安装后重新启动。</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>英语以外的语言均由模型翻译。</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>朋友会看到</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>用分享码发送</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>这个局面不含雷的位置，所以没有分享码或录像。</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>请先翻开一格。布雷之后才能分享雷区。</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>把分享码粘贴到消息里。朋友在 Sweeper 中选择“打开”，就能从同样的开局玩这张图。</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制分享码</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>分享码或文件会泄露雷的位置，所以本局将不计最佳纪录。</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>或存为文件</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>保存谜题</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>目前为止的每一步，可作为录像观看</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>保存雷区</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>只含雷的位置，供其他扫雷软件使用</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>保存局面</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>只含你现在看到的内容，用于分析</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>按%1排序</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>从高到低</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>从低到高</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>选定一种雷区和一种类型，比较才有意义。</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>你的水平保持稳定。</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>这些数据来自你最近的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2 局 %1 胜</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>成长</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>统计哪些对局？</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>已知雷区指每日挑战、分享的或指定种子的雷区。用过帮助的对局只在选中时才统计。</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>哪里拖慢了我？</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳纪录</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>自定义、每日挑战、分享的雷区，以及用过帮助的对局，不计最佳纪录。</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>这里还没有胜局。最快的十局会列在这里。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>假设法</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1 角</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2 角</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>假设圈出的格子是雷。</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>假设圈出的格子安全。</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>这不可能，所以圈出的格子是雷。</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>这不可能，所以圈出的格子安全。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>%1 还差 %n 颗雷，而它剩下的格子正好只有这么多。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>%1 的雷已找齐，所以它的其余格子都安全。</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>%1 周围没有雷，所以它的邻格都安全。</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>%2 还差 %n 颗雷，但 %1 只容许共用格里有 %3 颗。所以其余的雷必在共用格之外。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>%2 至少有 %n 颗雷在共用格里。%1 正好只差这么多，所以它的其余格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 还差 %n 颗雷，而共用格里至少有 %3 颗。所以它的其余格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 只允许共用格里有 %n 颗雷：%3。所以 %2 的其余格子都是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 还差 %n 颗雷，而共用格里最多有 %3 颗。所以它的其余格子都是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 还差 %n 颗雷，所以共用格里的雷达到上限：%3。%2 的其余格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>还剩 %n 颗雷。亮起的数字占了 %1 颗，所以其他格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>还剩 %n 颗雷。亮起的数字只占 %1 颗，所以其他格子都是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>但这样一来，%1 只允许 %n 颗雷，共用格里却至少有 %2 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>但这样一来，%1 还差 %n 颗雷，它的格子却最多只有 %2 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>还剩 %n 颗雷。但这样一来，亮起的数字需要 %1 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>还剩 %n 颗雷。但这样一来，剩下的所有格子最多只有 %1 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>%1 还差 %n 颗雷，而它的格子全都与 %2 共用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>%1 还差 %n 颗雷，所以它与 %2 的共用格里最多有 %3 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>%1 还差 %n 颗雷，别处只放得下 %4 颗，所以它与 %2 的共用格里至少有 %3 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>没有剩余的雷了，所以其他格子都安全。</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>还剩 %n 颗雷，而格子正好只剩这么多。</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>但这样一来，%1 周围的雷就太多了。</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>但这样一来，%1 还差 %n 颗雷，剩下的格子却不够。</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>但这样需要的雷比剩余的还多。</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>“威胁”显示 %1，但那是按你的旗算的。扣除这里已知的雷，还剩 %n 颗要找。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>整个雷区的缩略图</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>雷数减去你的旗数</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>今日练习</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>几分钟的小练习</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今日已完成</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>分析局面</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>查看任意局面的概率和提示</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>已解 %n/%1 题，%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n 题完美</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>每局扫完的比例，胜负都算。</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>每秒的 3BV，胜负都算。3BV 是扫完一局所需的最少点击数。</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>必需的点击数占实际点击数的比例。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>获胜对局所占的比例。</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>完成度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>你获胜时的典型用时。</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>我在进步吗？</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>最长：%1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>对局太少，还看不出趋势。</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>成长曲线显示的内容</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>全部统计</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>翻开格子</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>有几个格子里藏着雷。翻开其余所有格子就能获胜。点一下圈出的格子。</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>标出一颗雷</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>数字表示周围有几颗雷。亮起的 1 只挨着一个未翻开的格子，那就是它的雷。右键点击或长按圈出的格子。</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>找出安全格</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>顶部的“威胁”表示还有几颗雷没标。亮起的 1 挨着你的旗，它的雷已经找到。它的另一个邻格是安全的，翻开它吧。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>还剩一个安全格。新出现的 1 会告诉你是哪个。翻开它就赢了。</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>绕环一周</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>雷区两端在橙色接缝处相接，所以亮起的一行会绕回起点。框出的格子隔着接缝相邻。</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>雷区两端扭转后相接，所以亮起的一行会接到对侧的一行。框出的格子隔着橙色接缝相邻。</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>绕管一周</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>上下两端也在第二条接缝处相接，所以亮起的一列连成一个圈。这里没有边：每格都有八个邻格。</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>移动雷区</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>左右拖动雷区，把后面的格子转过来。</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>靠近一些</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>用鼠标滚轮或双指放大，或按下方的“靠近”。</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>跨过接缝</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>数字会跨过接缝计数。亮起的 1 的雷就在旗下，所以请翻开接缝另一侧圈出的格子。</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>所有安全格都翻开了，你已经会玩了。想学技巧，就试试第一章的谜题吧。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>别急，请先按“继续”。</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>别急，请先移动雷区。</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>不是这一格，再试试。</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>那样会踩雷的。给它插旗吧。</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>请先关闭顶部的“标雷”。</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>这一格是安全的，翻开它吧。</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>第 1 章</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>已放弃 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>无法恢复这些对局：%1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>无法打开此对局</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>分享的雷区</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>已完成 %1%</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的对局</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>全部放弃</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>显示更早的对局</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>对局会留在这里，直到你完成或放弃它。</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>你没有未完成的对局。</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>典型的胜局</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>柱形表示各用时区间的胜局数。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>必需的点击</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>用时分布</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>赢一局即可开始绘图。</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>部分胜局没有废操作的计数。不计废操作时，它们的效率为 %1。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 和 %2</translation>
    </message>
</context>
</TS>
