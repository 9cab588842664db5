<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>關於 Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper 依下列授權條款使用他人的作品，不附任何擔保。各項聲明以英文原文顯示。</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>不插旗</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>開啟重播</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1，%n 顆地雷</numerusform>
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
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>正在埋地雷…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>不計紀錄</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>這一局不猜就無法過關。</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>一次看一個數字就夠了。</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>有 %n 處需要同時看兩個數字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>有 %n 處同時看兩個數字也不夠。</numerusform>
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
            <numerusform>%n 題完美</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>已解 %n/%1 題，%2</numerusform>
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
        <translation>正在出題…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>繼續加碼題</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>再出一題同類型的</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>開始本章</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解開</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>謎題</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>一次看一個數字</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>找出只有一種可能的數字。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>兩個數字共用一顆地雷，下一格就安全。</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>1-2 系列定式</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>一個數字要的地雷，比隔壁數字容許的多。</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>變形的定式</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>扣掉已知的地雷，留意缺口和角落。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>組合</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>拿一個數字和另外幾個比對。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>計算地雷數</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>數字沒有線索時，就算算剩下的地雷。</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>假設與驗證</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>在心裡試一格，直到某個數字出現矛盾。</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>環帶的接縫</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>接縫不是牆，定式照樣跨得過去。</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>圓柱、環面與克萊因瓶</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>接縫更多，能依靠的邊更少。</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>融會貫通</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>在每種形狀上發揮所學。</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最佳猜法</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>沒有確定的方格。選出勝率最高的一格。</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>連開：旗子插滿後，可一次翻開數字周圍的方格。點一下就連開嗎？</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>連開：旗子插滿後，%1+點擊或中鍵按數字可翻開周圍。左鍵也要連開嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>好</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>現在再點一下這個數字。可在設定中關閉這項功能。</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 秒 · %2 3BV/s · 點擊：%3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>一支插錯的旗子害你踩到地雷。</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>你翻開了確定的地雷。</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>你猜了，但當時有確定的一步。</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>這個局面已經沒有下一步了。</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>標示的數字不可能同時成立，請修改其中一個。</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>標示的 %1 周圍未翻開的方格太少。</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>地雷數 %1 與這個局面不符。可行的數量：%2。</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>那一格是地雷。</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>那一格是安全的。</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>這一步沒有根據。</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>無法確定：地雷也可能這樣分布，圈起來的方格就有地雷。</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>無法確定：地雷也可能這樣分布，圈起來的方格就沒有地雷。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>圈起來的方格踩雷機率為 %1，是合理的選擇。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>圈起來的方格踩雷機率為 %1。另有一格勝率更高。</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>所以圈起來的旗子插錯了，請把它拔掉。</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>你有一支旗子插錯了。看看亮起的數字附近。</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>沒有簡單的走法了。在亮起的數字附近假設一格，看看哪裡會矛盾。</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>看看還剩幾顆地雷。</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>看看亮起的數字。</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>把亮起的數字放在一起看。</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>虛影標出的地雷是確定的：每顆旁邊都有一個別無選擇的數字。</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>圈起來的旗子還不能確定，所以當成未翻開的方格。</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>上色的方格中有確定的一步，但教練找不到簡短的推法。</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>在所有符合數字的地雷分布中，圈起來的方格都是地雷。</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>在所有符合數字的地雷分布中，圈起來的方格都安全。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>還沒翻開任何方格。從圈起來的方格開始就不錯。</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>沒有確定安全的方格，公平模式會放過這次猜測。請翻開圈起來的方格。</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>來不及找到安全的方格。圈起來的方格踩雷機率為 %1。</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>這裡只能猜。</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>沒有數字能解開這個二選一，現在就猜圈起來的方格吧，風險為 %1。</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>沒有數字能區分圈起來的方格和與它成對的那格，現在就猜吧，風險為 %1。</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>照最佳走法，圈起來的方格勝率為 %1，沒有更高的了。</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>照最佳走法，沒有哪格比圈起來的方格勝率更高。</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>圈起來的方格更常帶來確定的一步：%1 對 %2。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>圈起來的方格踩雷機率為 %1，且下一步的機會最好。</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>沒有哪格比圈起來的方格更安全，其風險為 %1。</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>從數字就看得出這裡是地雷。</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>公平模式只放過非猜不可的情況，而圈起來的方格是確定安全的。</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>你冒了 %1 的風險，但圈起來的方格是確定安全的。</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>沒找到安全的方格，但也找不到移走這顆地雷的方法。</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>這裡只能猜。圈起來的方格稍微好一些。</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>這裡只能猜，但你的勝率是 %1，而圈起來的方格有 %2。</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>純粹運氣不好：沒有數字能排除這 %1 的風險。</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>這裡只能猜，但你冒了 %1 的風險，而圈起來的方格只有 %2。</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>純粹運氣不好：這裡只能猜，冒 %1 的風險是合理的選擇。</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>非猜不可而被放過：%1 次。</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>眼睛被劃掉的方格是死格：它只可能顯示一種數字，所以給不了新線索。</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>圈起來的方格踩雷機率為 %1，已是最低。</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>圈起來的方格值得冒 %1 的風險，儘管最安全的只有 %2。</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>如果圈起來的方格是 %1，打勾的方格就都安全。</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>如果另外這格是 %1，就什麼都確定不了，還得再猜。</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>地雷可能這樣分布……</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>……也可能這樣，而其他數字完全一樣。</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>最佳猜法：勝率 %1，風險 %2。</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>太冒險：那一格有 %2 是地雷，勝率為 %1。另有一格勝率更高。</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>那是死格：只可能顯示一種數字。冒 %2 的風險卻得不到線索，勝率只有 %1。</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>那一格風險為 %2，如果是 %3 還得再猜。勝率只有 %1。</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>那一格風險為 %2，之後可能還得猜。勝率只有 %1。</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>示範</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教練思考中…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>提示，第 %1/%2 步</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>剩餘地雷</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>課程：%1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>音效已關閉。</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>音效已開啟。</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>第 %1 章第 %2 題</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>第 %1 章加碼題</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>解到一半</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>分享的謎題</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n 欄</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>方格會與自己相鄰，或與同一格相鄰兩次。請至少用 %1、%2。</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>這種遊戲至少需要 %1、%2。</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>每邊最多 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>共 %n 格，但上限是 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>地雷太多了：開局需要空間，最多 %1 顆。</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>至少要有一顆地雷。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>共 %n 格，其中 %1% 是地雷。標準難度為 10% 到 21%。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>自訂盤面</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>列數（繞管一圈）</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>列數（環帶寬度）</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>欄數（繞環一圈）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷數</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>經典 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n 顆地雷</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下個月</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>複製成績</translation>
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
        <translation>開始</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>進行中，已用 %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>還有 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今天已完成</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper 每日挑戰，%1，%2：已挑戰 %4 次，尚未過關。</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper 每日挑戰，%1，%2：第 %4 次挑戰靠協助過關，時間 %3。連續 %5 天。</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper 每日挑戰，%1，%2：第 %4 次挑戰過關，時間 %3。連續 %5 天。</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>還沒玩過</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>尚未過關</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>靠協助過關，時間 %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>已過關，時間 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>連續 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>尚無連續紀錄</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>今日挑戰</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>大家的盤面都一樣，只靠推理就能過關。</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>最難的一步</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>這題你已經會了，不會再出現。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>這題會在 %n 天後再出現。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>練習完成。%2 題中自己解開了 %1 題。</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>練習 %1/%2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>解開了！</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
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
        <translation>點擊時放上的內容</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>未翻開的方格</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>減少地雷</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>地雷：%1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>增加地雷</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>復原上一次變更</translation>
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
        <translation>照著任何盤面輸入數字，教練會告訴你機率和下一步。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷數</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>輸入局面</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>回到上一個局面</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>玩個幾局，這裡就會顯示你為什麼輸、哪裡拖慢了你，以及你的進步。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>發生了一點問題，但你可以繼續玩。詳細資訊在 %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>發生了一點問題，但你可以繼續玩。無法寫入 %1。</translation>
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
        <translation>局面在 %1 不成立：%2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>不支援：它來自 0.97 之前的 %1 版本，無法讀取</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>文字太長，不是分享碼或遊戲 ID</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>文字中有 %n 個不同的盤面：請一次只給一個</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>遊戲 ID 的尺寸有誤，格式應為「欄數x列數」，例如 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>連結中沒有分享碼或遊戲 ID：如果它指向檔案，請下載後再開啟</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>既不是以 SW1- 開頭的分享碼，也不是 Mines 的遊戲 ID</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>不支援：無法讀取類型為 %1 的 EVF 事件</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 必須是整數，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 必須是字串，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 必須是 true 或 false，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 必須是清單，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 必須是物件，不能是 %2</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>不是%1：它不是 JSON 物件</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON 的巢狀層數太多</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>有個數值的位數太多</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 太大：%2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>缺少索引鍵 %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>版本 %1 來自較新的 Sweeper；目前最高可讀取版本 %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>沒有版本 %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>第 %1 行出現第二個 JSON 物件：一個檔案只能有一個</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>內容不完整：JSON 提早結束</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 個字元的 JSON 無效：%3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>內容不完整：盤面檔開頭應有 4 位元組的尺寸與地雷數</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>內容不完整或不是盤面檔：%1 顆地雷應占 %2 位元組，而不是 %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>不是盤面檔：%1 顆地雷應占 %2 位元組，而不是 %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>.mbf 檔只能存放平面盤面：請用分享碼分享這一局</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>.mbf 檔每邊最多 %n 格，而這個盤面是 %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>這個盤面還沒埋地雷：請先翻開一格</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>檔案名稱是空的</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>不是 Simon Tatham&apos;s Mines 的存檔</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>不是 Sweeper 對局紀錄、分享碼或下列類型的檔案：%1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>不是局面：第一行不是「欄數x列數x地雷數」，例如 9x9x10</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>第一行只宣告了 %n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>方格 (%1, %2) 是 %3，而不是 0-8、H、F 或 ?</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>第 %1 列有 %n 格，但第一行宣告的是 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>共有 %n 列，但第一行寫的是 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>Sweeper 對局紀錄</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>不是 Sweeper 對局紀錄：&quot;format&quot; 不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>%2 個方格卻列出了 %1 顆地雷</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>第 %1 顆地雷必須是 [列, 欄]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>第 %1 顆地雷：%2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>第 %1 步必須是 [時間, 動作, 列, 欄]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>不明的動作 %1：請使用 %2 其中之一</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>不支援：它是 EVF 版本 %1，最高只能讀取版本 %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>不支援：無法重播 %1 模式的對局</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>不支援或已損毀：重播檔表示對局已結束，但其中的步驟得不出該結果</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>不支援：無法讀取 %1（%2）類型的重播檔</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>內容不完整或不是 %1 的重播檔：檔案提早結束</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>已損毀或不是 %1 的重播檔</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>重播太長：最多 %n 個滑鼠位置</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>讀取這個重播檔需要 ms-toollib 套件，但尚未安裝（它沒有 Arm 版 Windows 的版本）</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>重播檔已損毀或太長：無法在 %1 秒內讀完</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>無法執行重播讀取程式：%1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id 必須是最多 64 個英文字母和數字，不能是 %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily 必須是像 2026-01-31 的日期，不能是 %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>分享碼有誤，或來自較新的 Sweeper：其版本為 %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>分享碼有誤：沒有版本 %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>分享碼的開頭附近有誤</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>分享碼有誤：長度不對</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>分享碼有誤：檢查碼不符</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>分享碼有誤或不完整：分享碼中不會出現 %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>分享碼有誤或不完整：缺少字元</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>這是 Mines 的亂數種子，還沒埋地雷：請在 Mines 中翻開一格，再從 Game → Specific 複製 ID</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>不是 Mines 的遊戲 ID：格式應為「欄數x列數:x,y,」，接著是 m 或 u（可省略），然後是十六進位數</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>這個遊戲 ID 還沒埋地雷：請在 Mines 中翻開一格，再從 Game → Specific 複製 ID</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>遊戲 ID 有誤：它在自己的開局位置埋了地雷</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>遊戲 ID 有誤或不完整：%1 不是十六進位數字</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>遊戲 ID 太長：%1x%2 需要 %n 位十六進位數字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>遊戲 ID 太短：%1x%2 需要 %n 位十六進位數字</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>這是 %1 的存檔，不是 Mines 的</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>存檔第 %1 行已損毀或不完整</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>存檔已損毀或不完整：%1 遺失或有誤</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>這個存檔還沒埋地雷：請在 Mines 中翻開一格後再存檔</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>找不到檔案</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>太大：上限為 %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>%1 的存檔裡是另一個遊戲的盤面</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>地雷數 %1 不成立：這個盤面可容納 0 到 %2 顆</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>地雷：%1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>位於 (%1, %2) 的地雷重複了</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count 為 %1，但列出了 %n 顆地雷</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>其時間 %1 毫秒早於 %2 毫秒</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>共有 %n 列，而不是 %1 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>第 %1 列有 %n 格，而不是 %2 格</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>第 %1 列含有 %2，它不代表方格</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>已有方格翻開，卻沒有埋地雷</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>地雷數不能是負數：%1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>地雷太多：%1 顆會讓開局沒有空間，最多 %2 顆</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>不明的曲面 %1：請使用 %2 其中之一</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>尺寸 %1 太小：會有方格與自己相鄰，或與同一格相鄰兩次；至少需要 %2 列 %3 欄</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>尺寸 %1 太小：%2 盤面至少需要 %3 列 %4 欄</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>尺寸 %1 太大：每邊最多 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>尺寸 %1 太大：盤面最多 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>方格 (%1, %2) 在 %3x%4 的盤面之外</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>剛好 %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>僅限 %1 到 %2 之間的部分數量</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>沒有符合地雷數 %1 的分布：這個局面容許的數量為 %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>沒有可行的分布：某個 %1 周圍有 %n 個未翻開的方格</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>沒有可行的分布：某個 %1 與附近的數字矛盾</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 不能是 %2</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>未完成的對局 %1：%2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>練習結果 %1：%2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>無法寫入你的個人資料</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>該行太長</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>對局</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>太大：最多 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>第 %1 局：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n 場未完成的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n 筆練習結果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n 題練習</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n 次謎題或每日挑戰嘗試</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>太大：上限為 %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>匯出的 Sweeper 個人資料</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>不是%1：&quot;format&quot; 不是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>太大：解壓縮後超過 %1 MiB</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>太大：每行最多 %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>這不是一般檔案</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>內容不完整：檔案提早結束</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>檔案已損毀：無法解壓縮</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>某筆最佳紀錄有 %n 個值，而不是 %1 個</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>某筆最佳紀錄是負數</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>檔案是唯讀的</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>這一局既沒贏也沒輸</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>某筆紀錄已損毀</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>歷史紀錄已損毀</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 必須包含列數、欄數和地雷數</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>個人資料已損毀</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>沒有暫存資料夾：%1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>資料夾是唯讀的，或磁碟已滿</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>地雷數不可能是 %1：有 %n 格未翻開</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>同一局的副本太多</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>個人資料本身就存放在該檔案中</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>無法讀取你的個人資料</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>這裡免不了要猜一次。你會翻開哪一格？</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>這裡沒有確定的方格。猜哪一格最好？</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>這一步是確定的。這裡該認得的定式：%1。</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>這一步是確定的。</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>這一步也是確定的。再從框起來的方格中找一步。</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>框起來的方格中有一支旗子插錯了，請把它拔掉。</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>從框起來的方格中找出確定的一步。</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>沒有成功：%1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已複製。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已儲存為 %1。</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>顯示的對局：%1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>已結束的對局</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>敗</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>數據</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>照這個速度，過關需要 %1</translation>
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
        <translation>每步效率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>每次點擊完成的 3BV</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>每步完成的 3BV</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>不插旗的最少點擊數</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>插旗的最少點擊數（估計）</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>點擊數</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>含無效點擊</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>時間花在哪裡</translation>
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
        <translation>%1，%2。時間 %3，3BV %4，3BV/s %5，效率 %6。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未計算</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>開啟重播</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n 欄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>盤面，%n 列 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>這個盤面的地雷太多，無法產生同樣規格的新盤面。</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>無法開啟該對局：%1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>你的另一局已放到「未完成的對局」。</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>這一局可能需要猜：產生免猜盤面花了太久。</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>找不到該等級的盤面。這一局是一般的免猜。</translation>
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
        <translation>電路板上的平面盤面</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>莫比烏斯帶</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>一個面、一條邊，3D 呈現</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圓柱</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>圓柱，沒有扭轉</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>環面</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>環面，沒有邊</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>克萊因瓶</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>克萊因瓶：只有一個面</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>網格已淨空</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>環路已淨空</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>對局與重播</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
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
        <translation>猜測</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>遊戲中</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>頭尾相連的盤面</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>數字就是地雷數</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>點一下方格即可翻開。數字代表與它相鄰的地雷數，斜角也算。亮起的 3 旁邊有三顆。</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>第一步一定安全</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>第一格周圍一定沒有地雷。空白格會翻開相鄰的方格，一直擴展到最近的數字。旗子不受影響。</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>按右鍵或長按可插旗，再一次是問號。開啟「插旗」後點一下即可。插旗的方格不會翻開，「威脅」顯示地雷數減去旗子數。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>一次翻開多格</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>數字周圍的旗子插齊後，按中鍵或左右鍵同按，即可翻開其餘方格。這就是連開。也可在設定中改成點一下即可。</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>翻開所有安全方格就獲勝</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>未翻開的只剩地雷時，你就贏了。不插旗也可以。</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>踩到一顆地雷就結束</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>踩中的地雷以紅底顯示，其他地雷會亮起。插錯的旗子會被打叉。</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>點擊在放開處生效，所以可以移到別的方格。拖曳不會翻開方格。要取消觸控，等圓環過半再放開手指。</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>隨時可以停下</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>每一步都會儲存，只有在玩時才計時。按「繼續」即可回到對局，新難度從下一局開始生效。</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>「隨機」盤面可能要猜，就像這裡。在「公平」盤面，這樣的猜測絕不會輸。「免猜」盤面只靠推理就夠了。</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>提示與機率</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>「提示」會先亮起該看的數字，再講解走法。「機率」顯示每格是地雷的可能性。用過這些協助的對局不計最佳紀錄。</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>「鉛筆」用來試想法，不會翻開方格。點一格假設它安全，再點一次假設是地雷。數字會顯示還差幾顆地雷。</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>用雙指或滾輪縮放，盤面比視窗大時可以拖曳。點一下 AI 的臉，可換一個同難度的新盤面。</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>從邊緣下手</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>從已翻開區域的邊緣下手。數字與周圍未翻開的格數相同時，那些方格都是地雷。亮起的 2 只鄰接兩個未翻開的方格。</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>扣掉已插的旗子</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>什麼都不確定時</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>沒把握就標個問號。非猜不可時，猜最不可能有地雷的地方。1 旁邊比 4 旁邊好。</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>盤面是一條扭轉半圈後接成環路的環帶。無論從哪一面看，方格都是同一個。</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>圓柱是沒有扭轉的環路。它有兩條邊，每一列在接縫處與自己相接。</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>環面有兩條接縫，沒有邊，所以每格都有八個鄰格。還可以上下拖曳，轉出洞內側的方格。</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>這是頂列與底列也相接的莫比烏斯帶。它會穿過自身，但在那裡相交的方格並不相鄰。</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>接縫不是牆</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>兩端在橘色接縫處相接，在那裡相接的方格也算相鄰。亮起的 2 算的是接縫另一側的兩顆地雷。有扭轉時，頂列會接到底列。</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>總覽顯示整條環路，點一下即可前往。「下一處」會找到未完成的方格。「檢視」把盤面攤成這樣的平面展開圖。</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>沿著盤面拖曳可把方格轉過來，在旁邊拖曳可旋轉盤面。用雙指或滾輪縮放。點很小的方格只會把它拉近。</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>旗子與問號</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>臨時改變心意</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>不靠運氣的盤面</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>移動與縮放</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>把數字扣掉它周圍的旗子數。亮起的 1 已經找到地雷，所以其餘鄰格都安全。</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>進度不會遺失</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>一個面、一條邊</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>圓柱</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>環面</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>克萊因瓶</translation>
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
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>邊玩邊學，只要一分鐘</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>去學習</translation>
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
        <translation>用過教練協助的對局不計最佳紀錄。還是要問嗎？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不用</translation>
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
        <translation>所有盤面</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有類型</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 以上</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 勝</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>第 %1 到 %2 局，截至 %3</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>再玩 %n 局，就能看出該加強什麼。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>你最近輸掉的 %n 局。選一個原因就能觀看一局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>現在還看不出來。請再玩 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>已將你的個人資料和 %n 場對局匯出至 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>已將 %n 場對局匯出至 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2，%n 顆地雷</numerusform>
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
        <translation>你的速度快了 %1。</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>你的速度慢了 %1。</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>你的勝率從 %1 變成 %2。</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>你以前每局能完成 %1，現在能完成 %2。</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>照這個速度，過關需要 %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>不計無效點擊的效率：%1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>免猜</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>輕鬆</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>燒腦</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>魔王</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>已知盤面</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用過協助</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n 場已結束的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n 場未完成的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n 場有更新的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n 項最佳紀錄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n 堂課程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道謎題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n 題練習</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n 筆練習結果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n 次每日挑戰嘗試</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n 個局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n 項設定</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>已匯入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 中沒有新內容。</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>你有 %n 場未完成的對局因此結束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1 只匯入了一部分：%2。再匯入一次即可取得其餘內容。</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>沒有從 %1 匯入任何內容：%2</translation>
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
        <translation>你的歷史紀錄已損毀。讀得到的對局已載入，舊檔案保留為 %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>無法讀取你的歷史紀錄（%1）。你可以繼續玩。</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper 無法寫入歷史紀錄（%1）。你可以繼續玩，它會持續重試。</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>只能開啟這台電腦上的檔案。</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>分享碼</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>這個盤面沒有安全的起點，第一步就可能踩到地雷。</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Sweeper 個人資料 (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>匯出個人資料</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>匯入個人資料</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>匯出 CSV</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>正在處理檔案：%1%。你可以先去玩。</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>匯入的內容會加到現有資料中。同一局有兩份時，保留進度較多的一份；走法不同則都保留。</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>試算表 (*.csv)</translation>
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
        <translation>請按新的按鍵，或按 %1 維持不變。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 要用來操作選單。請按其他鍵。</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 已用於「%2」。再按一次即可改用在這裡，或按其他鍵。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>游標左移</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>游標右移</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>游標上移</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>游標下移</translation>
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
        <translation>翻開方格</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>標記方格</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦掉</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>朗讀鄰格</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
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
        <translation>課程</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全覽</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>拉近</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>往回滑動</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>往前滑動</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一處</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左轉</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右轉</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>向上轉</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>向下轉</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>貼上並開始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>遊戲操作</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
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
        <translation>在數字上則翻開其周圍</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>旗子、問號或無標記</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>讓點擊改為插旗</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>試試想法，不翻開方格</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>清除所有鉛筆記號</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>一步步講解走法</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>顯示提示的上一步</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>講解提示中的定式</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>顯示每格有地雷的機率</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>把方格拉近到方便操作</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>前往未完成的方格</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D、展開圖或同時顯示</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>朋友的分享碼或檔案</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>選擇指令即可變更按鍵。%1 返回，%2 在控制項之間移動。</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>固定按鍵</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+點擊翻開數字周圍，%2+點擊拉近方格。在局面中，0 到 8 設定方格，Backspace 將它還原為未翻開。</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>還原預設按鍵</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>經典玩法：可能需要猜。</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>非猜不可時，絕不會踩到地雷。</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>免猜</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>只靠推理就能過關。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>輕鬆</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>每次只需看一個數字。</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>有些步驟要看兩個數字。</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>有些步驟需要深入推理。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>燒腦</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>魔王</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>盤面類型</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>系統預設</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>還剩 %1 格</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解開了！</translation>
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
        <translation>換你了</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>回到提示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>前往謎題</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>單一數字</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>數字代表與它相鄰的地雷數，斜角也算。這個 %1 只碰到一個未翻開的方格，幫它插上旗子。</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>格數剛好等於數字</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>未翻開的鄰格數剛好等於數字時，它們就都是地雷。在 %1 周圍的地雷上插旗。</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>地雷已找齊</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>%1 證明這支旗子是對的。%2 也碰到這支旗子，不再需要別的地雷。翻開 %2 旁邊安全的方格。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>%1 的地雷在兩格之一，而 %2 同時碰到這兩格。翻開因此確定安全的方格。</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>牆上的缺口</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>不管 %1 的地雷在哪裡，%2 都會算到它。翻開所有因此確定安全的方格。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>%1 和 %2 的共用格裡最多有一顆地雷，而 %2 需要兩顆。在一格插旗，再翻開另一格。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>從兩側各用一次 1-2 定式。把上方的五格逐一插旗或翻開。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>兩個 1-2 定式背對背。把上方的六格逐一插旗或翻開。</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>變形的定式</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>%3 證明這支旗子是對的。從 %2 扣掉這顆地雷，剩下的就是你學過的定式。翻開安全的方格。</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>以一對多</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>%2 和 %3 各只容許一顆地雷，而 %1 需要三顆。在多出來的那顆插旗，再翻開所有因此確定安全的方格。</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>計算地雷數</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>沒有數字碰到右邊的方格，但「威脅」告訴你還有幾顆地雷。翻開其中安全的方格。</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>兩數共用一顆</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>%1 和 %2 可能各有一顆地雷，也可能共用一顆。用「威脅」來判斷，完成盤面。</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>假設與驗證</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>別無他法時，假設圈起來的方格是地雷，再順著數字推。只要有一個矛盾，這格就安全。翻開它。</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>二選一</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>鄰接兩個標記格之一的數字，都同時鄰接兩格，所以等也沒用。現在就猜：任選一格。</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>死格</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>有三格風險最低，但其中兩格是死格：你已經知道它們會顯示什麼。選能帶來新線索的那一格。</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>有後續的猜法</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>這裡最安全的方格多半會讓你再猜一次。多冒一點險：選總能帶來確定一步的那一格。</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>跨過接縫</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>橘色接縫不是牆：%1 也會算到另一側的方格。在它的地雷上插旗。</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>接縫另一側的旗子</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>%1 證明這支旗子是對的，%2 隔著接縫也算到它。翻開所有因此確定安全的方格。</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>穿過扭轉的 1-1</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>最上面一列會接到最下面一列，但環帶的邊仍然是邊。%1 和 %2 都算得到接縫另一側：翻開安全的方格。</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>跨接縫的 1-2-1</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>接縫從 %1 和 %2 之間穿過，但它們和 %3 仍然構成 1-2-1 定式。把沿線的五格逐一插旗或翻開。</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>繞圓柱一圈</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>圓柱沒有扭轉，每一列都在接縫與自己相接。%1 確定了一顆地雷，%2 從另一側也算到它。插上旗子，再翻開其餘方格。</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>環面沒有角落</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>兩條接縫在這裡交叉，盤面的四個角碰在一起。%1 仍然有八個鄰格。在它的地雷上插旗。</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>克萊因瓶上的 1-2-2-1</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>克萊因瓶也沒有邊，定式可以跨過兩條接縫。把 %1 %2 %3 %4 上方的六格逐一插旗或翻開。</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>機率為估計值</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1，%n 顆地雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>最佳紀錄 %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>這台電腦無法執行 3D，所以盤面以展開圖顯示。</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>我為什麼會輸？</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>開啟重播</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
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
        <translation>難度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的對局</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成長</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>已解 %n 題</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>從第 1 章開始</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n 項練習待完成</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>課程與謎題</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>尚無最佳紀錄
贏一局就能創下</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>新紀錄：%1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1，在接縫另一側</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>亮起的數字：%1。</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>上色的方格：%1。</translation>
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
        <translation>圈起來的：%1。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 列第 %2 欄</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>還差 %1 顆</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>假設是地雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假設安全</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>無法滿足</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 列第 %2 欄：%3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>踩雷機率 %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>未翻開</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>踩到的地雷</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>已插旗的地雷</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>已拆除的地雷</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>沒有翻開任何方格。</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>這一步只能猜，所以地雷被移走了。</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>盤面已完成。</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>你贏了，時間 %1。</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>你輸了。%1。</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>翻開了 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1。威脅 %2。</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>開始本章</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出題…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>略過課程</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>你的個人資料部分損毀。其餘部分已載入，舊檔案保留為 %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>你的個人資料來自較新的 Sweeper。請更新 Sweeper 後再使用。在此之前你可以玩，但不會儲存任何內容。</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>無法讀取你的個人資料（%1）。你可以玩，但不會儲存任何內容。</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>Sweeper 無法儲存（%1）。你可以繼續玩，它會持續重試。</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1：減少</translation>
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
        <translation>開啟</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>朋友的分享碼</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Sweeper 分享碼，或 Simon Tatham&apos;s Mines 的遊戲 ID</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>貼上並開始</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>此分享碼中的盤面</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>挑戰盤面</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>分析局面</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>也可以把檔案拖放到視窗上。進行中的對局不受影響。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開啟中…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>選擇檔案…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>踩地雷檔案 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>環路總覽</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>還剩 %n 個安全格</numerusform>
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
        <translation>課程</translation>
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
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>復原重新開始</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>鉛筆：點一下假設方格安全，再點一下假設它是地雷。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>後退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>前進一步</translation>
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
            <numerusform>%n 項待完成</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>其他方格：%1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>解到一半</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解開</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 題</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>你已解開所有謎題。每一章都還能出更多同類型的題目。</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>你已解開「%1」的所有謎題。</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>沒有失誤，也沒用協助。</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>不失誤、不用協助就解開，才算完美。</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>翻開所有安全的方格。只有能從數字推出的走法才算數。</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>全部學完！</translation>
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
        <translation>解開了！</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>沒有確定的方格。選出勝率最高的一格。</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>謎題 %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>加碼題</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>分享的謎題</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>這一題已重新開始。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>再來一題</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n 次失誤</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>教練思考中…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>沒有特別值得注意的一步。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>停止，並顯示已分析的部分</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最難</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>最難的一步</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>數據</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重試</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>找出下一步，或把它加入練習</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接著玩</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>從這裡開始玩</translation>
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
        <translation>運氣不好</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>猜得不夠好</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>踩到看得出的地雷</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>插錯旗子</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>%2 定式出現了 %n 次，你錯過了 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>最近輸掉的 %n 局中，有 %1 局只能猜，但有更好的猜法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>最近輸掉的 %n 局中，有 %1 局本可找到安全的方格，你卻猜了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>最近輸掉的 %n 局中，有 %1 局翻開了數字已指明的地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>最近輸掉的 %n 局中，有 %1 局是因為插錯旗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>把一個數字與多個數字對照，最近輸掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>數一數剩下的地雷，最近輸掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>在心裡假設一顆地雷，最近輸掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>若能看出 %2 定式，最近輸掉的 %n 局中有 %1 局本可避免。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>上一次輸是運氣不好：當時只能猜。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>最近輸掉的 %n 局都是運氣不好：當時只能猜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>最近輸掉的 %n 局中，有 %1 局是運氣不好：當時只能猜。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>用過協助的對局會保留，但不做分析。</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查看你的對局…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>「%1」最拖慢你：你要花 %2，而簡單的一步只要 %3。</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>你最近的 %n 局沒有明顯的弱點。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>已覆盤 %1/%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>沒有可查看的敗局。</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>越來越少</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>越來越多</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>對局中出現過定式後，就會顯示在這裡。</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>你遇到各定式時通常思考多久。</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>你遇到各定式時通常思考多久。簡單的一步你需要 %1。</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>出現 %1 次</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>漏看 %1 次</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>越來越快</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>越來越慢</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>系統遭入侵</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>查看盤面</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教練思考中…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>示範</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>再玩一局？</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>複製成績</translation>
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
        <translation>新的最佳紀錄！</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>不計紀錄。你的最佳是 %1。</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>追平你的最佳紀錄。</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>新的最佳紀錄，快了 %1 秒！</translation>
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
            <numerusform>覆盤不完整：有 %n 步來不及分析。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>純粹運氣不好而輸。</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>輸在猜測，別處的機會更大。</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>輸在猜測，當時有確定的方格。</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>輸在一顆從數字看得出的地雷。</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>輸在一支插錯的旗子。</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>輸在一個複雜到無法分析的局面。</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>第一步就踩到地雷。</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>這一局還沒結束。</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>獲勝，其中 %n 步有風險。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>全靠推理獲勝。</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>全部猜對的機率：不到 1%。</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>全部猜對的機率：%1。</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>躲不掉的二選一</translation>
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
        <translation>踩雷機率 %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>勝率 %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>運氣不好</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>有更好的猜法</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>推得出的地雷</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>停頓 %1</translation>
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
        <translation>單一數字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>兩個數字</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>深入推理</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>非猜不可</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>沒根據的旗子</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>已放過</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>已加入你的練習。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>這個局面沒有可找的走法。</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>解開了！</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已加入</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>加入練習</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>已在你的練習中</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>加入你的練習</translation>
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
        <translation>最難的一步</translation>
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
        <translation>跨過接縫</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>繞完一圈</translation>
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
        <translation>淺色</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>觸控與點擊</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>點一下標記，長按翻開</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>關閉時，點一下翻開，長按標記。</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>長按時間</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>按住滑鼠鍵可標記</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>關閉時，按得再久也是翻開方格。</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>點數字翻開周圍</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>周圍的旗子插滿後才有效，又稱「連開」。</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>標記數字時在周圍插旗</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>未翻開的鄰格數剛好等於數字時才有效。</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>關閉後，進行中對局裡的問號也會清除。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>點亮鄰格</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>顯示哪些方格與你指著的方格相鄰。</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>淡化已完成的數字</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>未翻開的鄰格都插了旗且數量相符，該數字就算完成。</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>即時計數器</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>在盤面上方顯示時間、3BV/s 和點擊數。</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>沒有閃爍、數位雨、波紋、旋轉和鏡頭飛行。</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>直向顯示 CyberGrid</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>用於直長的視窗，且只在方格能更大時。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>方格大小</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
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
        <translation>靜音</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>該語言需要 Noto Sans CJK 之類的字型。請安裝後重新啟動。</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>英文以外的語言皆由模型翻譯。</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的資料</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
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
        <translation>朋友會看到</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>用分享碼傳送</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>這個局面不含地雷的位置，所以沒有分享碼或重播。</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>請先翻開一格。埋好地雷後才能分享盤面。</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>把分享碼貼到訊息裡。朋友在 Sweeper 中選擇「開啟」，就能從同樣的開局玩這個盤面。</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>複製分享碼</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>分享碼或檔案會洩漏地雷的位置，所以這一局將不計最佳紀錄。</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>或存成檔案</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>儲存對局</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>儲存謎題</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>目前為止的每一步，可當成重播觀看</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>儲存盤面</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>只含地雷位置，供其他踩地雷程式使用</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>儲存局面</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>只含你現在看到的內容，用於分析</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>依%1排序</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>由高到低</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>由低到高</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>選定一種盤面和一種類型，比較才有意義。</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>你的表現很穩定。</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>這些數據來自你最近的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2 局 %1 勝</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>成長</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>要看哪些對局？</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>已知盤面是指每日挑戰、分享的或指定種子的盤面。用過協助的對局只在選取時才列入。</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>哪裡拖慢了我？</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳紀錄</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>自訂、每日挑戰、分享的盤面，以及用過協助的對局，不計最佳紀錄。</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>這裡還沒有勝局。最快的十局會列在這裡。</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>組合</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>地雷數</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>假設法</translation>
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
        <translation>假設圈起來的方格是地雷。</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>假設圈起來的方格安全。</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>這不可能，所以圈起來的方格是地雷。</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>這不可能，所以圈起來的方格安全。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，而它剩下的方格剛好只有這麼多。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>%1 的地雷已找齊，所以它的其餘方格都安全。</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>%1 周圍沒有地雷，所以它的鄰格都安全。</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>%2 還差 %n 顆地雷，但 %1 只容許共用格裡有 %3 顆。所以其餘的一定在共用格之外。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>%2 至少有 %n 顆地雷在共用格裡。%1 剛好只差這麼多，所以它的其餘方格都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，而共用格裡至少有 %3 顆。所以它的其餘方格都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 只允許共用格裡有 %n 顆地雷：%3。所以 %2 的其餘方格都是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，而共用格裡最多有 %3 顆。所以它的其餘方格都是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，所以共用格裡的地雷達到上限：%3。%2 的其餘方格都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>還剩 %n 顆地雷。亮起的數字占了 %1 顆，所以其他方格都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>還剩 %n 顆地雷。亮起的數字只占 %1 顆，所以其他方格都是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>但這樣一來，%1 只允許 %n 顆地雷，共用格裡卻至少有 %2 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>但這樣一來，%1 還差 %n 顆地雷，它的方格卻最多只有 %2 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>還剩 %n 顆地雷。但這樣一來，亮起的數字需要 %1 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>還剩 %n 顆地雷。但這樣一來，剩下的所有方格最多只有 %1 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，而它的方格全都與 %2 共用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，所以它與 %2 的共用格裡最多有 %3 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>%1 還差 %n 顆地雷，別處只放得下 %4 顆，所以它與 %2 的共用格裡至少有 %3 顆。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>沒有剩下的地雷了，所以其他方格都安全。</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>還剩 %n 顆地雷，而方格剛好只剩這麼多。</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>但這樣一來，%1 周圍的地雷就太多了。</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>但這樣一來，%1 還差 %n 顆地雷，剩下的方格卻不夠。</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>但這樣需要的地雷比剩下的還多。</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>「威脅」顯示 %1，但那是照你的旗子算的。扣掉這裡已知的地雷，還剩 %n 顆要找。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>整個盤面的縮圖</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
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
        <translation>選單</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>威脅</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>地雷數減去你的旗子數</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>今日練習</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>請稍候…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>幾分鐘的小練習</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今天已完成</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>分析局面</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>查看任何盤面的機率和提示</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章節</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>已解 %n/%1 題，%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n 題完美</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>每局完成的比例，輸贏都算。</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>每秒的 3BV，輸贏都算。3BV 是過關所需的最少點擊數。</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>必要的點擊數占實際點擊數的比例。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>獲勝對局所占的比例。</translation>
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
        <translation>時間</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>你獲勝時通常花的時間。</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>我有進步嗎？</translation>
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
        <translation>對局太少，還看不出趨勢。</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>成長曲線顯示的內容</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>全部列入</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>翻開方格</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>有幾個方格藏著地雷。翻開其餘所有方格就獲勝。點一下圈起來的方格。</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>在地雷上插旗</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>數字代表周圍有幾顆地雷。亮起的 1 只碰到一個未翻開的方格，那就是它的地雷。在圈起來的方格上按右鍵或長按。</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>找出安全的方格</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>上方的「威脅」代表還有幾顆地雷沒插旗。亮起的 1 碰到你的旗子，它的地雷已經找到了。它的另一個鄰格是安全的，翻開它吧。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>換你了</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>還剩一個安全的方格。新出現的 1 會告訴你是哪一個。翻開它就贏了。</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>繞環一圈</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>盤面兩端在橘色接縫相接，所以亮起的那一列會繞回起點。框起來的方格隔著接縫相鄰。</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>盤面兩端扭轉後相接，所以亮起的那一列會接到對側的一列。框起來的方格隔著橘色接縫相鄰。</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>繞管一圈</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>上下兩端也在第二條接縫相接，所以亮起的那一欄連成一個圈。這裡沒有邊：每格都有八個鄰格。</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>移動盤面</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>左右拖曳盤面，把後面的方格轉過來。</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>拉近一點</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>用滑鼠滾輪或雙指放大，或按下方的「拉近」。</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>跨過接縫</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>數字會跨過接縫計算。亮起的 1 的地雷就在旗子下，所以請翻開接縫另一側圈起來的方格。</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>所有安全的方格都翻開了，你已經會玩了。想學訣竅，就試試第一章的謎題吧。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>別急，請先按「繼續」。</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>別急，請先移動盤面。</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>不是這一格，再試一次。</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>那樣會引爆地雷。插上旗子吧。</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>請先關閉上方的「插旗」。</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>這一格是安全的，翻開它吧。</translation>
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
        <translation>繼續</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>開始遊戲</translation>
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
        <translation>捨棄</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>已捨棄 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>無法還原這些對局：%1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>無法開啟這個對局</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>分享的盤面</translation>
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
        <translation>未完成的對局</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>全部捨棄</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>顯示更早的對局</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>對局會留在這裡，直到你完成或捨棄它。</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>你沒有未完成的對局。</translation>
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
        <translation>典型的勝局</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>長條代表各時間區間的勝局數。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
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
        <translation>必要的點擊</translation>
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
        <translation>時間分布</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>贏一局就會開始畫圖。</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>部分勝局沒有無效點擊的計數。不計無效點擊時，它們的效率為 %1。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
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
        <translation>高級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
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
