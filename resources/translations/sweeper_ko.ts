<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Sweeper 정보</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>Sweeper는 아래 라이선스에 따라 다른 이들의 저작물을 보증 없이 사용합니다. 고지문은 영어 원문으로 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>깃발 없이</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>리플레이를 엽니다</translation>
    </message>
</context>
<context>
    <name>BoardPreviewModel</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, 지뢰 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardToolbar</name>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>CaptionModel</name>
    <message>
        <source>Daily board</source>
        <translation>데일리</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>지뢰 배치 중…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>기록 제외</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>이 판은 찍지 않고는 깰 수 없었습니다.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>숫자를 하나씩만 봐도 충분했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>%n곳에서 숫자 두 개를 함께 봐야 했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>%n곳에서는 숫자 두 개로도 부족했습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChapterCard</name>
    <message>
        <source>Chapter %1: %2</source>
        <translation>%1장: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>완벽 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%1개 중 %n개 해결, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>%1장</translation>
    </message>
</context>
<context>
    <name>ChapterPage</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>퍼즐 만드는 중…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>추가 퍼즐 이어 하기</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>같은 유형의 새 퍼즐</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>이 장 시작</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>퍼즐 %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>해결</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>숫자 하나씩</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>답이 하나뿐인 숫자를 찾으세요.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 패턴</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>두 숫자가 지뢰를 공유하면 다음 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>1-2 패턴</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>옆 숫자가 허용하는 것보다 지뢰가 더 필요합니다.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>숨은 패턴</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>아는 지뢰를 빼고, 구멍과 구석을 살펴보세요.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>숫자 하나를 여러 숫자와 비교하세요.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>남은 지뢰 수</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>숫자로 막히면 남은 지뢰를 세어 보세요.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>가정해 보기</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>모순이 나올 때까지 머릿속으로 시험해 보세요.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>띠의 이음매</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>이음매는 벽이 아닙니다. 패턴이 그대로 이어집니다.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>원기둥, 토러스, 병</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>이음매는 늘고, 기댈 가장자리는 줄어듭니다.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>마스터</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>배운 모든 것을 모든 모양에서.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>최선의 찍기</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>확실한 칸이 없습니다. 승률이 가장 높은 칸을 고르세요.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>양클릭: 깃발을 다 꽂은 숫자의 주변을 엽니다. 탭으로도 할까요?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>깃발을 다 꽂은 숫자를 %1+클릭이나 휠 클릭하면 주변이 열립니다. 좌클릭으로도?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>이제 숫자를 다시 눌러 보세요. 설정에서 끌 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1초 · %2 3BV/s · 클릭: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>잘못된 깃발 때문에 지뢰를 열었습니다.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>확실한 지뢰를 열었습니다.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>확실한 수가 있는데 찍었습니다.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>이 국면에는 남은 수가 없습니다.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>강조된 숫자들이 모두 맞을 수는 없습니다. 하나를 바꾸세요.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>강조된 %1 주변에 닫힌 칸이 너무 적습니다.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>지뢰 %1개는 이 국면에 맞지 않습니다. 맞는 개수: %2.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>그 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>그 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>근거가 없는 수입니다.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>확실하지 않습니다. 이렇게 동그라미 칸에 지뢰가 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>확실하지 않습니다. 이렇게 동그라미 칸에 지뢰가 없을 수도 있습니다.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>동그라미 칸의 지뢰 확률은 %1이며, 타당한 선택입니다.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>동그라미 칸의 지뢰 확률은 %1입니다. 승률이 더 높은 칸이 있습니다.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>따라서 동그라미 친 깃발은 틀렸습니다. 뽑으세요.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>깃발 하나가 틀렸습니다. 빛나는 숫자 근처를 보세요.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>쉬운 수가 없습니다. 빛나는 숫자 근처의 칸을 가정하고 모순을 찾아보세요.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>지뢰가 몇 개 남았는지 보세요.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>빛나는 숫자를 보세요.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>빛나는 숫자들을 함께 보세요.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>흐리게 표시된 지뢰는 확실합니다. 모두 다른 자리가 없는 숫자 옆에 있습니다.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>동그라미 친 깃발은 확실하지 않아 닫힌 칸으로 봅니다.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>색칠된 칸에 확실한 수가 있지만, 코치가 짧은 풀이를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>숫자에 맞는 모든 배치에서 동그라미 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>숫자에 맞는 모든 배치에서 동그라미 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>아직 열린 칸이 없습니다. 동그라미 칸에서 시작하면 좋습니다.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>확실히 안전한 칸이 없어 공정 모드가 찍기를 구제합니다. 동그라미 칸을 여세요.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>제시간에 안전한 칸을 찾지 못했습니다. 동그라미 칸의 지뢰 확률은 %1입니다.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>찍어야 합니다.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>이 반반은 어떤 숫자로도 못 가립니다. 지금 동그라미 칸을 찍으세요. 위험은 %1입니다.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>동그라미 칸과 그 짝은 숫자로 못 가립니다. 지금 찍으세요. 위험은 %1입니다.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>최선으로 두면 동그라미 칸의 승률은 %1이며, 더 나은 칸은 없습니다.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>최선으로 두면 동그라미 칸보다 승률이 높은 칸은 없습니다.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>동그라미 칸이 확실한 수로 더 자주 이어집니다: %1 대 %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>동그라미 칸은 위험이 %1이고, 다음 수의 전망이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>동그라미 칸보다 안전한 칸은 없습니다. 위험은 %1입니다.</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>숫자를 보면 지뢰임을 알 수 있었습니다.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>공정 모드는 불가피한 찍기만 구제합니다. 동그라미 칸은 확실히 안전했습니다.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>%1의 위험을 감수했지만, 동그라미 칸은 확실히 안전했습니다.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>안전한 칸도, 이 지뢰를 옮길 방법도 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>찍어야 했습니다. 동그라미 칸이 조금 더 나았습니다.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>찍어야 했지만 승률은 %1였습니다. 동그라미 칸은 %2였습니다.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>운이 나빴을 뿐입니다. 이 %1의 위험은 어떤 숫자로도 피할 수 없었습니다.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>찍어야 했지만 %1의 위험을 감수했습니다. 동그라미 칸은 %2였습니다.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>운이 나빴을 뿐입니다. 찍어야 했고, %1의 위험은 타당한 선택이었습니다.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>구제된 찍기: %1회.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>빗금 친 눈이 있는 칸은 죽은 칸입니다. 나올 숫자가 하나뿐이라 단서가 되지 않습니다.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>동그라미 칸의 지뢰 확률은 %1로, 가장 낮습니다.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>가장 안전한 칸은 %2지만, 동그라미 칸은 %1의 위험을 감수할 만합니다.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>동그라미 칸의 숫자가 %1일 때, 체크된 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>이쪽 칸의 숫자가 %1일 때는 확실한 칸이 없어 또 찍어야 합니다.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>지뢰는 이렇게 있을 수도 있고…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…이럴 수도 있습니다. 다른 숫자는 모두 똑같습니다.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>최선의 찍기입니다. 승률은 %1, 위험은 %2입니다.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>너무 위험합니다. 지뢰 확률은 %2, 승률은 %1입니다. 더 나은 칸이 있습니다.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>나올 숫자가 하나뿐인 죽은 칸입니다. %2의 위험에도 얻는 게 없고, 승률은 %1뿐입니다.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>그 칸은 위험이 %2이고, 숫자가 %3일 때 또 찍어야 합니다. 승률은 %1뿐입니다.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>그 칸은 위험이 %2이고, 나중에 또 찍을 수도 있습니다. 승률은 %1뿐입니다.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Show me</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>코치가 생각 중…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>힌트 %1/%2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>코치</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>남은 지뢰</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>레슨: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>소리가 꺼졌습니다.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>소리가 켜졌습니다.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>%1장, 퍼즐 %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>%1장, 추가 퍼즐</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>공유된 퍼즐</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n행</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n열</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>칸이 자기 자신과 닿거나 한 이웃과 두 번 닿게 됩니다. %1, %2 이상으로 하세요.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>이 게임은 %1, %2 이상이어야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>한 변은 최대 %n칸입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>%n칸이 되는데, 한도는 %1칸입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>지뢰가 너무 많습니다. 첫 수에 공간이 필요해 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>지뢰가 하나 이상 있어야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n칸 중 %1%가 지뢰입니다. 표준 난이도는 10%~21%입니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>사용자 지정 판</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>행 (관 둘레)</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>행 (띠의 폭)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>열 (고리 둘레)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>클래식 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>지뢰 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Earlier</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>the format of a month</comment>
        <translation>yyyy년 M월</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>다음 달</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>결과 복사</translation>
    </message>
</context>
<context>
    <name>DailyModel</name>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a date</comment>
        <translation>yyyy년 M월 d일</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>진행 중 (%1)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어 하기</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n판 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>오늘 완료</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper 데일리, %1, %2: %4회 도전, 아직 클리어 못 함.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper 데일리, %1, %2: %4번째 도전에서 도움을 받아 %3 만에 클리어. %5일 연속.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper 데일리, %1, %2: %4번째 도전에서 %3 만에 클리어. %5일 연속.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>아직 안 함</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>아직 못 깸</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>%1 만에 클리어 (도움 받음)</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>%1 만에 클리어</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n일 연속</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>연속 기록 없음</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>오늘의 판</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>모두에게 같은 판이며, 논리만으로 깰 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>가장 어려운 수</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>이 문제는 익혔으니 다시 나오지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>%n일 뒤에 다시 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>연습 끝. %2개 중 %1개를 도움 없이 풀었습니다.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>연습 %1/%2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>해결!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>국면</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>탭으로 놓을 것</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>닫힌 칸</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Fewer mines</source>
        <translation>지뢰 줄이기</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>지뢰: %1</translation>
    </message>
    <message>
        <source>More mines</source>
        <translation>지뢰 늘리기</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>마지막 변경 되돌리기</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>국면 분석</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>아무 판의 숫자나 옮겨 적으면 코치가 확률과 다음 수를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>국면 입력</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>마지막 국면으로 돌아가기</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>몇 게임 하고 나면 왜 지는지, 어디서 느려지는지, 얼마나 늘었는지 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>문제가 생겼지만 계속할 수 있습니다. 자세한 내용: %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>문제가 생겼지만 계속할 수 있습니다. %1에 쓸 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>불가능한 국면: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>%1에서 불가능한 국면: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>지원 안 함: 0.97 이전 버전의 %1 파일은 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>공유 코드나 게임 ID라기에는 너무 깁니다</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>텍스트에 서로 다른 판이 %n개 있습니다. 하나씩 입력하세요</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>게임 ID의 크기에 오타가 있습니다. 30x16처럼 &apos;열x행&apos;이어야 합니다</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>링크에 공유 코드나 게임 ID가 없습니다. 파일 링크라면 내려받아서 여세요</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>SW1-로 시작하는 공유 코드도, Mines의 게임 ID도 아닙니다</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>지원 안 함: %1 유형의 EVF 이벤트는 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 값은 정수여야 합니다(현재: %2)</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 값은 문자열이어야 합니다(현재: %2)</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 값은 true 또는 false여야 합니다(현재: %2)</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 값은 목록이어야 합니다(현재: %2)</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 값은 객체여야 합니다(현재: %2)</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>%1 형식이 아닙니다: JSON 객체가 아닙니다</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON이 너무 깊이 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>자릿수가 너무 많은 수가 있습니다</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 값이 너무 큽니다: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>%1 키가 없습니다</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>%1 버전은 더 새로운 Sweeper의 것입니다. %2 버전까지 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>%1 버전은 없습니다</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>%1번째 줄에서 두 번째 JSON 객체가 시작됩니다. 파일 하나에는 하나만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>잘림: JSON이 도중에 끝납니다</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>%1번째 줄 %2번째 글자의 JSON이 잘못되었습니다: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>잘림: 판 파일은 크기와 지뢰 수 4바이트로 시작합니다</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>잘렸거나 판 파일이 아닙니다: 지뢰 %1개는 %3바이트가 아니라 %2바이트입니다</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>판 파일이 아닙니다: 지뢰 %1개는 %3바이트가 아니라 %2바이트입니다</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>.mbf 파일에는 평면 판만 담을 수 있습니다. 이 판은 코드로 공유하세요</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>.mbf 파일은 한 변이 최대 %n칸인데, 이 판은 %1x%2입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>이 판에는 아직 지뢰가 없습니다. 먼저 칸을 여세요</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>파일 이름이 비어 있습니다</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>Simon Tatham&apos;s Mines의 저장 파일이 아닙니다</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>Sweeper 게임 기록, 코드 또는 다음 종류의 파일이 아닙니다: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>국면이 아닙니다: 첫 줄이 9x9x10 같은 &apos;열x행x지뢰 수&apos;가 아닙니다</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>첫 줄에는 %n행만 지정되어 있습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>(%1, %2) 칸이 0-8, H, F, ? 중 하나가 아니라 %3입니다</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>%1행은 %n칸인데, 첫 줄에는 %2칸으로 되어 있습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>행이 %n개인데 첫 줄의 값은 %1입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>Sweeper 게임 기록</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>Sweeper 게임 기록이 아닙니다: &quot;format&quot;이 &quot;%1&quot; 값이 아닙니다</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>%2칸에 지뢰가 %1개 적혀 있습니다</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>%1번 지뢰는 [행, 열]이어야 합니다</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>%1번 지뢰: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>%1번째 수는 [시간, 동작, 행, 열]이어야 합니다</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>알 수 없는 동작 %1: %2 중 하나를 쓰세요</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>%1번째 수: %2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>지원 안 함: EVF %1 버전이며, %2 버전까지만 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>지원 안 함: %1 모드의 게임은 재생할 수 없습니다</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>지원하지 않거나 손상됨: 리플레이에는 게임이 끝났다고 되어 있지만, 수순이 그 결과로 이어지지 않습니다</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>지원 안 함: %1(%2) 형식의 리플레이는 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>잘렸거나 %1 리플레이가 아닙니다: 파일이 너무 일찍 끝납니다</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>손상되었거나 %1 리플레이가 아닙니다</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>리플레이가 너무 깁니다: 마우스 위치는 최대 %n개입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>이 리플레이를 읽으려면 ms-toollib 패키지가 필요한데 설치되어 있지 않습니다(Arm용 Windows 빌드는 없습니다)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>리플레이가 손상되었거나 너무 깁니다: %1초 안에 읽지 못했습니다</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>리플레이 읽기 프로그램을 실행할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id는 64자 이하의 영문자와 숫자여야 합니다(현재: %1)</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily는 2026-01-31 같은 날짜여야 합니다(현재: %1)</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>공유 코드에 오타가 있거나 더 새로운 Sweeper의 것입니다: 버전이 %1입니다</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>공유 코드에 오타가 있습니다: %1 버전은 없습니다</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>공유 코드 앞부분에 오타가 있습니다</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>공유 코드에 오타가 있습니다: 길이가 맞지 않습니다</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>공유 코드에 오타가 있습니다: 체크섬이 맞지 않습니다</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>공유 코드에 오타가 있거나 잘렸습니다: %1 문자는 코드에 쓰이지 않습니다</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>공유 코드에 오타가 있거나 잘렸습니다: 문자가 모자랍니다</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>Mines의 난수 시드라서 아직 지뢰가 없습니다. Mines에서 칸을 연 뒤 Game → Specific에서 ID를 복사하세요</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>Mines의 게임 ID가 아닙니다: 형식은 &apos;열x행:x,y,&apos;, m 또는 u(생략 가능), 16진수 순입니다</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>이 게임 ID에는 아직 지뢰가 없습니다. Mines에서 칸을 연 뒤 Game → Specific에서 ID를 복사하세요</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>게임 ID에 오타가 있습니다: 첫 수 자리에 지뢰가 놓입니다</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>게임 ID에 오타가 있거나 잘렸습니다: %1 문자는 16진수가 아닙니다</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>게임 ID가 너무 깁니다: %1x%2에는 16진수 %n자리가 필요합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>게임 ID가 너무 짧습니다: %1x%2에는 16진수 %n자리가 필요합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>Mines가 아니라 %1 퍼즐의 저장 파일입니다</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>저장 파일의 %1번째 줄이 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>저장 파일이 손상되었거나 잘렸습니다: %1 항목이 없거나 잘못되었습니다</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>이 저장 파일에는 아직 지뢰가 없습니다. Mines에서 칸을 연 뒤 저장하세요</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>파일이 없습니다</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>너무 큽니다: 한도는 %1 MiB입니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>%1의 저장 데이터에 다른 게임의 판이 들어 있습니다</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>지뢰 %1개는 불가능합니다: 이 판에는 0~%2개가 들어갑니다</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>지뢰: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>(%1, %2)의 지뢰가 중복됩니다</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count는 %1인데 나열된 지뢰는 %n개입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>시간 %1 ms가 %2 ms보다 앞섭니다</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>행이 %1개가 아니라 %n개입니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>%1행이 %2칸이 아니라 %n칸입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>%1행의 %2 문자는 칸을 나타내지 않습니다</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>칸이 열려 있는데 지뢰가 배치되지 않았습니다</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>지뢰 수는 음수일 수 없습니다: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>지뢰가 너무 많습니다: %1개로는 첫 수를 둘 공간이 없으며, 최대 %2개입니다</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>알 수 없는 곡면 %1: %2 중 하나를 쓰세요</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>%1 크기는 너무 작습니다: 칸이 자기 자신과 닿거나 같은 칸과 두 번 닿습니다. %2행 %3열 이상으로 하세요</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>%1 크기는 너무 작습니다: %2 판은 %3행 %4열 이상이어야 합니다</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>%1 크기는 너무 큽니다: 한 변은 최대 %n칸입니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>%1 크기는 너무 큽니다: 판은 최대 %n칸입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>(%1, %2) 칸은 %3x%4 판 밖에 있습니다</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 이하</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>정확히 %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>%1~%2 중 일부</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>지뢰 %1개에 맞는 배치가 없습니다. 이 국면에서 가능한 개수: %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>맞는 배치가 없습니다: 어떤 %1 주변의 닫힌 칸이 %n개입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>맞는 배치가 없습니다: 어떤 %1 칸이 근처 숫자와 모순됩니다</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 값은 %2일 수 없습니다</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>중단한 게임 %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>연습 결과 %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>프로필에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>줄이 너무 깁니다</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>게임</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>너무 큽니다: 한도는 %n게임입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>%1번째 게임: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>중단한 게임 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>연습 결과 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>연습 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>퍼즐 또는 데일리 도전 %n회</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>너무 큽니다: 한도는 %1입니다</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>내보낸 Sweeper 프로필</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>%1 형식이 아닙니다: &quot;format&quot;이 &quot;%2&quot; 값이 아닙니다</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>너무 큽니다: 압축을 풀면 %1 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>너무 큽니다: 한 줄은 최대 %1 MiB입니다</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>잘림: 파일이 도중에 끝납니다</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>파일이 손상되었습니다: 압축을 풀 수 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>최고 기록의 값이 %1개가 아니라 %n개입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>최고 기록이 음수입니다</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>파일이 읽기 전용입니다</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>승패가 나지 않은 게임입니다</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>기록이 손상되었습니다</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>전적이 손상되었습니다</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1에는 행, 열, 지뢰 수가 있어야 합니다</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>프로필이 손상되었습니다</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>임시 폴더가 없습니다: %1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>폴더가 읽기 전용이거나 디스크가 가득 찼습니다</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>불가능한 지뢰 수 %1: 닫힌 칸은 %n개입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>같은 게임의 사본이 너무 많습니다</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>프로필 자체가 그 파일에 저장되어 있습니다</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>프로필을 읽을 수 없습니다</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>여기서는 한 번 찍어야 합니다. 어느 칸을 열까요?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>확실한 칸이 없습니다. 어디를 찍는 게 최선일까요?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>확실한 수입니다. 여기서 알아 둘 패턴: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>확실한 수입니다.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>그것도 확실합니다. 이제 테두리 친 칸에서 찾아보세요.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>테두리 친 칸에 잘못된 깃발이 있습니다. 뽑으세요.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>테두리 친 칸에서 확실한 수를 찾으세요.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>실패했습니다: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>복사했습니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>저장했습니다: %1</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>표시할 게임: %1</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Finished games</source>
        <translation>끝난 게임</translation>
    </message>
</context>
<context>
    <name>GameListModel</name>
    <message>
        <source>Daily</source>
        <translation>데일리</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>패</translation>
    </message>
</context>
<context>
    <name>GameMetricsPage</name>
    <message>
        <source>Figures</source>
        <translation>수치</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>이 속도라면 %1 만에 클리어</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>초당 해결한 3BV</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>처리율</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>클릭당 해결한 3BV</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>한 수당 해결한 3BV</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>깃발 없이 최소 클릭 수</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>깃발 사용 시 최소(추정)</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>클릭 수</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>헛클릭 포함</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>시간을 쓴 곳</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>보통 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n수</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. 시간 %3, 3BV %4, 3BV/s %5, 효율 %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>집계 안 됨</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>리플레이를 엽니다</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n열</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>판, %n행 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>지뢰가 너무 많아 같은 조건의 새 판을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>그 게임을 열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>하던 게임은 &apos;중단한 게임&apos;에 있습니다.</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>이 판은 찍어야 할 수도 있습니다. 노게스 판을 찾는 데 너무 오래 걸렸습니다.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>그 등급의 판을 찾지 못했습니다. 이 판은 일반 노게스입니다.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flat</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>Flat, on a circuit board</source>
        <translation>회로 기판 위의 평면</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>뫼비우스의 띠</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>면도 테두리도 하나인 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>원기둥</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>꼬임 없는 원기둥</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>토러스</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>가장자리 없는 토러스</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>클라인 병</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>면이 하나인 클라인 병</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>그리드 확보</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>루프 확보</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>게임과 리플레이</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>All</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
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
        <translation>효율</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>찍기</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>게임 중에</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>요령</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>고리로 이어진 판</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>숫자는 지뢰의 수</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>칸을 탭하거나 클릭해 여세요. 숫자는 대각선을 포함해 맞닿은 지뢰의 수입니다. 빛나는 3에는 세 개가 있습니다.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>첫 수는 안전합니다</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>첫 칸은 지뢰와 닿지 않습니다. 빈칸은 이웃 칸을 열고, 숫자가 나올 때까지 이어집니다. 깃발은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>우클릭하거나 길게 누르면 깃발, 한 번 더 하면 물음표가 됩니다. &apos;깃발&apos;을 켜면 탭으로 됩니다. 깃발 칸은 열리지 않고, &apos;위협&apos;은 지뢰 수에서 깃발 수를 뺀 값입니다.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>한 번에 여러 칸 열기</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>깃발을 다 꽂은 숫자를 가운데 버튼이나 양쪽 버튼으로 누르면 나머지가 열립니다. 이것이 양클릭입니다. 설정에서 탭만으로도 되게 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>안전한 칸을 다 열면 승리</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>닫힌 칸이 지뢰뿐이면 바로 이깁니다. 깃발은 없어도 됩니다.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>지뢰 하나면 게임 끝</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>밟은 지뢰는 빨간 바탕에 나오고, 나머지 지뢰도 빛납니다. 틀린 깃발에는 X가 표시됩니다.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>클릭은 버튼을 뗀 곳에 적용되므로 다른 칸으로 옮길 수 있습니다. 드래그로는 열리지 않습니다. 탭을 취소하려면 원이 반쯤 찼을 때 손가락을 떼세요.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>언제든 멈추세요</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>모든 수가 저장되고, 시간은 플레이하는 동안만 흐릅니다. &apos;이어 하기&apos;로 돌아올 수 있고, 바꾼 난이도는 다음 새 게임부터 적용됩니다.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>무작위 판에서는 이처럼 찍어야 할 수 있습니다. 공정 판에서는 그렇게 찍어도 지지 않습니다. 노게스 판은 논리만으로 풀립니다.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>힌트와 확률</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>&apos;힌트&apos;는 봐야 할 숫자를 밝힌 뒤 수를 설명합니다. &apos;확률&apos;은 칸마다 지뢰 확률을 보여 줍니다. 이런 도움을 받은 게임은 최고 기록에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>&apos;연필&apos;은 칸을 열지 않고 생각을 시험합니다. 탭하면 안전, 한 번 더 탭하면 지뢰로 가정합니다. 숫자에는 더 필요한 지뢰 수가 나옵니다.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>핀치나 휠로 확대하고, 창보다 큰 판은 드래그하세요. AI 얼굴을 탭하면 같은 난이도의 새 판이 나옵니다.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>가장자리부터 시작</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>열린 곳의 가장자리부터 푸세요. 숫자와 닫힌 이웃 칸의 수가 같으면 모두 지뢰입니다. 빛나는 2에 닿은 닫힌 칸은 둘뿐입니다.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>깃발 수 빼기</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>확실한 칸이 없을 때</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>애매한 칸은 물음표로 표시하세요. 찍어야 한다면 지뢰 확률이 가장 낮은 곳을 찍으세요. 4 옆보다는 1 옆이 낫습니다.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>판은 반 바퀴 꼬아 고리로 이은 띠입니다. 칸은 어느 면에서 봐도 같은 칸입니다.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>원기둥은 꼬임 없는 고리입니다. 테두리가 둘이고, 각 행은 이음매에서 자기 자신과 만납니다.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>토러스는 이음매가 둘이고 가장자리가 없어 모든 칸의 이웃이 여덟입니다. 위아래로도 드래그하면 구멍 안쪽 칸이 나옵니다.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>뫼비우스의 띠에서 맨 윗행과 맨 아랫행까지 이은 모양입니다. 자기 자신을 뚫고 지나가지만, 거기서 만나는 칸은 이웃이 아닙니다.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>이음매는 벽이 아닙니다</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>양 끝은 주황색 이음매에서 만나고, 거기서 닿는 칸은 이웃입니다. 빛나는 2는 건너편 지뢰 두 개를 셉니다. 꼬임이 있으면 맨 윗행이 맨 아랫행으로 이어집니다.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>전체 지도는 고리 전체를 보여 주며, 탭하면 그곳으로 갑니다. &apos;다음&apos;은 남은 칸을 찾습니다. &apos;보기&apos;는 판을 이처럼 평평한 전개도로 펼칩니다.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>판을 따라 드래그하면 칸이 돌아오고, 판 바깥을 드래그하면 판이 회전합니다. 핀치나 휠로 확대하세요. 아주 작은 칸은 탭해도 가까이 오기만 합니다.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>깃발과 물음표</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>누른 뒤 마음이 바뀌면</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>연필</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>불운이 없는 판</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>이동과 확대</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>숫자에서 주변 깃발 수를 빼 보세요. 빛나는 1은 이미 지뢰를 찾았으므로 나머지 이웃 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>모두 저장됩니다</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>면도 테두리도 하나</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>원기둥</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>토러스</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>클라인 병</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>1분 만에 해 보며 배우기</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>사례 보기</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>코치의 도움을 받으면 최고 기록에서 제외됩니다. 그래도 받을까요?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>모든 판</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>모든 종류</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n게임</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 이상</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n승</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>%1~%2번째 게임, %3까지</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>%n게임 더 하면 무엇을 연습할지 알 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>최근 %n번의 패배입니다. 원인을 고르면 사례를 볼 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>아직 판단하기 이릅니다. %n게임 더 해 보세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>프로필과 게임 %n개를 %1에 내보냈습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>게임 %n개를 %1에 내보냈습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2, %n mine(s)</source>
        <translation>
            <numerusform>%1 × %2, 지뢰 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>%1 빨라졌습니다.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>%1 느려졌습니다.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>승률이 %1에서 %2로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>예전에는 판의 %1를 열었고, 지금은 %2를 엽니다.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>이 속도라면 %1 만에 클리어</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>헛클릭을 뺀 효율: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>yyyy. M. d.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>공정</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>노게스</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>순한맛</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>매운맛</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>지옥맛</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>알려진 판</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>도움 받음</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>끝난 게임 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>중단한 게임 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>갱신된 게임 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>최고 기록 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>레슨 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>퍼즐 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>연습 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>연습 결과 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>데일리 도전 %n회</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>국면 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>설정 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Imported %1: %2.</source>
        <translation>%1에서 가져왔습니다: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1에는 새로운 내용이 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>이로써 중단한 게임 중 %n개가 끝났습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>%1의 일부만 가져왔습니다: %2. 나머지는 다시 가져오세요.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>%1에서 아무것도 가져오지 못했습니다: %2</translation>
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
        <translation>효율 %1</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>3BV/s %1위, 효율 %2위</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>전적이 손상되었습니다. 읽을 수 있는 게임은 불러왔고, 이전 파일은 다음 이름으로 보관했습니다: %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>전적을 읽을 수 없습니다(%1). 게임은 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>전적에 추가할 수 없습니다(%1). 계속 다시 시도하며, 게임은 계속할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>이 컴퓨터에 있는 파일만 열 수 있습니다.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>국면</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 열기 실패: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>이 판에는 안전한 시작점이 없어 첫 수에 지뢰를 밟을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Sweeper 프로필 (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>프로필 내보내기</translation>
    </message>
    <message>
        <source>Import profile</source>
        <translation>프로필 가져오기</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV 내보내기</translation>
    </message>
    <message>
        <source>Working on the file: %1%. You can play meanwhile.</source>
        <translation>파일 처리 중: %1%. 그동안 게임을 해도 됩니다.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>가져온 내용은 기존 데이터에 더해집니다. 같은 게임이 둘이면 더 진행된 쪽을, 진행이 서로 다르면 둘 다 남깁니다.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>스프레드시트 (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>키 없음</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>새 키를 누르세요. 그대로 두려면 %1 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 키는 메뉴 이동에 필요합니다. 다른 키를 누르세요.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 키는 &apos;%2&apos;에 쓰이고 있습니다. 다시 눌러 가져오거나 다른 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>커서 왼쪽</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>커서 오른쪽</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>커서 위</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>커서 아래</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>왼쪽으로 5칸</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>오른쪽으로 5칸</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>위로 5칸</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>아래로 5칸</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>칸 열기</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>칸에 표시</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>연필</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>이웃 칸 읽어 주기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시정지</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>가까이</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>뒤로 밀기</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>앞으로 밀기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>View</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>왼쪽으로 돌리기</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>오른쪽으로 돌리기</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>위로 돌리기</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>아래로 돌리기</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>붙여 넣고 플레이</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>코치</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>MobiusSweeper에서</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>공통</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>숫자 위에서는 주변을 엽니다</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>깃발, 물음표, 표시 없음</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>탭과 클릭으로 깃발을 꽂습니다</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>칸을 열지 않고 생각을 시험합니다</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>연필 표시를 모두 지웁니다</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>한 수를 단계별로 설명합니다</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>힌트의 이전 단계를 보여 줍니다</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>힌트의 패턴을 가르쳐 줍니다</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>칸마다 지뢰 확률을 보여 줍니다</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>플레이할 만큼 칸에 다가갑니다</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>남은 칸으로 이동합니다</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, 전개도 또는 둘 다</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>친구의 코드나 파일</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Choose a command to change its key. %1 leads back, and %2 moves between controls.</source>
        <translation>명령을 고르면 키를 바꿀 수 있습니다. %1 키는 뒤로, %2 키는 항목 간 이동입니다.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>고정 키</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+클릭은 숫자 주변을 열고, %2+클릭은 칸에 다가갑니다. 국면에서는 0~8로 칸을 정하고 Backspace로 닫습니다.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>기본 키로 되돌리기</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>클래식 게임. 찍어야 할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>공정</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>찍어야만 할 때는 지뢰를 밟지 않습니다.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>노게스</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>논리만으로 깰 수 있습니다.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>순한맛</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>숫자를 하나씩 보면 됩니다.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>숫자 둘을 함께 볼 때도 있습니다.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>깊은 추론이 필요할 때도 있습니다.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>등급</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>매운맛</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>지옥맛</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>판의 종류</translation>
    </message>
</context>
<context>
    <name>LanguageModel</name>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
</context>
<context>
    <name>LessonMode</name>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>남은 칸: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>해결!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>힌트로 돌아가기</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>퍼즐로</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>다음 레슨</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>숫자는 대각선을 포함해 맞닿은 지뢰의 수입니다. %1에 닿은 닫힌 칸은 하나뿐입니다. 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>숫자만큼의 칸</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>닫힌 이웃 칸 수가 숫자와 같으면 모두 지뢰입니다. %1 주변의 지뢰에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>지뢰를 다 찾은 숫자</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>%1 덕분에 깃발이 맞음을 알 수 있습니다. %2도 그 깃발에 닿아 있어 다른 지뢰가 필요 없습니다. %2 옆의 안전한 칸을 여세요.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 패턴</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>%1의 지뢰는 두 칸 중 하나에 있고, 두 칸 모두 %2에 닿아 있습니다. 이로써 안전해진 칸을 여세요.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>벽의 구멍</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>%1의 지뢰가 어디에 있든 %2도 그 지뢰를 셉니다. 이로써 안전해진 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 패턴</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>%1, %2의 공유 칸에는 지뢰가 많아야 하나인데, %2에는 둘이 필요합니다. 한 칸에 깃발을 꽂고 다른 한 칸을 여세요.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 패턴</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>1-2 패턴을 양쪽에서 쓰세요. 위의 다섯 칸에 각각 깃발을 꽂거나 여세요.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 패턴</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>1-2 패턴 둘이 등을 맞대고 있습니다. 위의 여섯 칸에 각각 깃발을 꽂거나 여세요.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>숨은 패턴</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>%3 덕분에 깃발은 확실합니다. 그 지뢰를 %2에서 빼면 아는 패턴이 남습니다. 안전한 칸을 여세요.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>하나 대 여럿</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>%2, %3 쪽에는 지뢰가 하나씩만 들어가는데, %1에는 셋이 필요합니다. 남는 지뢰에 깃발을 꽂고, 이로써 안전해진 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>남은 지뢰 수</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>오른쪽 칸에 닿는 숫자는 없지만, &apos;위협&apos;이 지뢰 수를 알려 줍니다. 안전한 칸을 여세요.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>두 숫자에 지뢰 하나</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>%1, %2의 지뢰는 따로일 수도, 같은 하나일 수도 있습니다. &apos;위협&apos;으로 판단해 판을 깨세요.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>가정해 보기</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>다른 방법이 없으면 동그라미 칸을 지뢰로 가정하고 숫자를 따라가세요. 하나라도 어긋나면 그 칸은 안전합니다. 열어 보세요.</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>반반</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>표시된 두 칸 중 하나에 닿는 숫자는 모두 양쪽에 닿으므로 기다려도 소용없습니다. 바로 아무 쪽이나 찍으세요.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>죽은 칸</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>위험이 가장 낮은 칸은 셋이지만, 둘은 나올 숫자를 이미 아는 죽은 칸입니다. 새 단서가 될 칸을 고르세요.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>다음으로 이어지는 찍기</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>여기서 가장 안전한 칸은 대개 또 찍게 만듭니다. 위험을 조금 더 감수하고, 늘 확실한 수로 이어지는 칸을 고르세요.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>이음매 너머로</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>주황색 이음매는 벽이 아닙니다. %1도 그 너머의 칸까지 셉니다. 그 지뢰에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>이음매 너머의 깃발</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>%1 덕분에 깃발은 확실하고, %2도 이음매 너머에서 그것을 셉니다. 이로써 안전해진 칸을 모두 여세요.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>꼬임을 지나는 1-1</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>맨 윗줄은 맨 아랫줄로 이어지지만 띠의 가장자리는 여전히 가장자리입니다. %1, %2 모두 이음매 너머를 셉니다. 안전한 칸을 여세요.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>이음매를 넘는 1-2-1</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>%1, %2 사이로 이음매가 지나가지만 %3까지 합치면 여전히 1-2-1 패턴입니다. 나란한 다섯 칸에 각각 깃발을 꽂거나 여세요.</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>원기둥 한 바퀴</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>원기둥은 꼬임이 없어 각 행이 이음매에서 자기 자신과 만납니다. %1의 지뢰는 확실하고, %2도 반대편에서 그 지뢰를 셉니다. 깃발을 꽂고 나머지를 여세요.</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>토러스에는 구석이 없다</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>여기서 두 이음매가 교차하고 판의 네 모서리가 만납니다. %1의 이웃은 여전히 여덟 칸입니다. 그 지뢰에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>클라인 병의 1-2-2-1</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>병에도 가장자리가 없어 패턴이 두 이음매를 넘어 이어집니다. %1 %2 %3 %4 위의 여섯 칸에 각각 깃발을 꽂거나 여세요.</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>확률은 추정치</translation>
    </message>
</context>
<context>
    <name>LevelOption</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, 지뢰 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>최고 기록 %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>이 컴퓨터에서는 3D를 실행할 수 없어 판을 전개도로 표시합니다.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>왜 질까?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>리플레이를 엽니다</translation>
    </message>
</context>
<context>
    <name>MenuHeader</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
</context>
<context>
    <name>MenuScreen</name>
    <message>
        <source>Level</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>중단한 게임</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>중단됨</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>데일리</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>통계</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>퍼즐 %n개 해결</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>1장부터 시작</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>연습 %n개 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>레슨과 퍼즐</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>최고 기록 없음
이기면 기록됩니다</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>신기록: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, 이음매 너머</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>빛나는 숫자: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>색칠된 칸: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>지뢰: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>안전: %1.</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translation>동그라미: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>%1개 더 필요</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>지뢰로 가정</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>안전으로 가정</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>모순</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>지뢰 확률 %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>닫힘</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>터진 지뢰</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>틀린 깃발</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>깃발 꽂은 지뢰</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>제거된 지뢰</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>열린 칸이 없습니다.</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>찍을 수밖에 없어서 지뢰가 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>판을 클리어했습니다.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>%1 만에 이겼습니다.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>졌습니다. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%n칸을 열었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. 위협 %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>이 장 시작</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>퍼즐 만드는 중…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>레슨 건너뛰기</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>프로필 일부가 손상되었습니다. 나머지는 불러왔고, 이전 파일은 다음 이름으로 보관했습니다: %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>프로필이 더 새로운 Sweeper의 것입니다. 사용하려면 Sweeper를 업데이트하세요. 그때까지 게임은 할 수 있지만 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>프로필을 읽을 수 없습니다(%1). 게임은 할 수 있지만 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>저장할 수 없습니다(%1). 계속 다시 시도하며, 게임은 계속할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: 줄이기</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: 늘리기</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>친구의 코드</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Sweeper 코드 또는 Simon Tatham&apos;s Mines의 게임 ID</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>붙여 넣고 플레이</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>이 코드의 판</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>리플레이 보기</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>판 플레이하기</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>국면 분석하기</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>파일을 창에 끌어다 놓아도 됩니다. 진행 중인 게임은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>지뢰찾기 파일 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>고리 전체 지도</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>안전한 칸 %n개 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% 완료</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>연습</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>일시정지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>다시 시작 취소</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>연필: 한 번 누르면 안전, 다시 누르면 지뢰로 가정합니다.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>연필</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>한 수 뒤로</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>한 수 앞으로</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>PracticeCard</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n개 남음</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>나머지 칸: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>해결</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>완벽</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>퍼즐 %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>모든 퍼즐을 풀었습니다. 각 장에서 같은 유형을 더 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>&apos;%1&apos;의 퍼즐을 모두 풀었습니다.</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>실수도 도움도 없었습니다.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>실수와 도움 없이 풀면 &apos;완벽&apos;이 됩니다.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>안전한 칸을 모두 여세요. 숫자로 증명되는 수만 인정됩니다.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>전 과정 완료!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>이번 장 완료!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>완벽!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>해결!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>확실한 칸이 없습니다. 이길 확률이 가장 높은 칸을 고르세요.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>퍼즐 %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>추가 퍼즐</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>공유 퍼즐</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>퍼즐을 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>하나 더</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>다음 장</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>실수 %n번</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>코치가 생각 중…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>눈에 띄는 수가 없습니다.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>중지하고 지금까지의 판정 보기</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>최고 난도</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>가장 어려운 수</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>수치</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>재도전</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>다음 수를 찾거나 연습에 추가</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>이어서</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>여기부터 플레이</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1/%2수</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>불운</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>아쉬운 찍기</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>숫자로 알 수 있던 지뢰</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>틀린 깃발</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>%2 패턴이 나온 %n번 중 %1번을 놓쳤습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>최근 %n번의 패배 중 %1번은 찍어야 했지만 더 나은 칸이 있었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>최근 %n번의 패배 중 %1번은 안전한 칸을 찾을 수 있는데도 찍었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>최근 %n번의 패배 중 %1번은 숫자로 알 수 있는 지뢰를 열었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>최근 %n번의 패배 중 %1번은 틀린 깃발 때문입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>한 숫자를 여러 숫자와 견주었다면 최근 %n번의 패배 중 %1번은 피했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>남은 지뢰를 셌다면 최근 %n번의 패배 중 %1번은 피했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>머릿속으로 지뢰를 가정했다면 최근 %n번의 패배 중 %1번은 피했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>%2 패턴을 알아봤다면 최근 %n번의 패배 중 %1번은 피했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>지난 패배는 불운이었습니다. 찍어야 했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>최근 %n번의 패배는 모두 불운이었습니다. 찍어야 했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>최근 %n번의 패배 중 %1번은 불운이었습니다. 찍어야 했습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>도움을 받은 게임은 보관하지만 판정하지 않습니다.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>게임을 살펴보는 중…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>&apos;%1&apos;에서 가장 느려집니다. 쉬운 수는 %3, 이것은 %2 걸립니다.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>최근 게임 %n개에 두드러진 약점은 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>게임 %n개 중 %1개 복기함</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>살펴볼 패배가 없습니다.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>줄어드는 중</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>늘어나는 중</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>게임에 패턴이 나오면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>패턴마다 보통 생각하는 시간입니다.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>패턴마다 보통 생각하는 시간입니다. 쉬운 수는 %1 걸립니다.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>%1번 나옴</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>%1번 놓침</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>빨라지는 중</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>느려지는 중</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>시스템 붕괴</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>판 살펴보기</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>코치가 생각 중…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>다시 할까요?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>ResultDialogModel</name>
    <message>
        <source>A new best time!</source>
        <translation>최고 기록 경신!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>기록 제외. 최고 기록은 %1입니다.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>최고 기록과 같습니다.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>최고 기록을 %1초 줄였습니다!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>최고 기록 %2보다 %1초 느립니다.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>일부만 복기했습니다. %n수는 제시간에 판정하지 못했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>순전히 운이 나빠 졌습니다.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>찍어서 졌습니다. 더 유리한 칸이 있었습니다.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>찍어서 졌습니다. 확실한 칸이 있었습니다.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>숫자로 알 수 있던 지뢰를 밟아 졌습니다.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>틀린 깃발 때문에 졌습니다.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>너무 복잡해 판정할 수 없는 국면에서 졌습니다.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>첫 수에 졌습니다.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>끝나지 않은 게임입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>위험한 수 %n번을 두고 이겼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>논리만으로 이겼습니다.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>찍기에서 모두 살아남을 확률: 1% 미만.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>찍기에서 모두 살아남을 확률: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>피할 수 없는 반반</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>좋은 찍기</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>아쉬운 찍기</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>지뢰 확률 %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>승률 %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>최선 %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>불운</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>더 나은 칸 있음</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>확실했던 지뢰</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>틀린 깃발</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>%1 고민</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1번째 수</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>숫자 둘</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>깊은 추론</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>찍기</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>판정 안 됨</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>불가피한 찍기</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>근거 없는 깃발</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>구제됨</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>연습에 추가했습니다.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>이 국면에는 찾아낼 만한 수가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>해결!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>연습에 추가</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>이미 연습에 있습니다</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>내 연습에 추가</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>가장 어려운 수</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1번째 수</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>이음매 너머로</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>한 바퀴 완주</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>About</source>
        <translation>정보</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>탭과 클릭</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>탭으로 표시, 길게 눌러 열기</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>끄면 탭으로 열고 길게 눌러 표시합니다.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>길게 누르는 시간</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>마우스를 길게 눌러 표시</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>끄면 천천히 클릭해도 칸이 열립니다.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>숫자를 탭해 주변 열기</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>깃발이 다 꽂히면 작동합니다. 양클릭과 같습니다.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>숫자에 표시해 주변에 깃발 꽂기</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>닫힌 이웃 칸 수가 숫자와 같을 때 작동합니다.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>끄면 진행 중인 게임의 물음표도 지워집니다.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>이웃 칸 밝히기</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>가리키는 칸에 맞닿은 칸을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>끝난 숫자 흐리게</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>닫힌 이웃 칸이 모두 깃발이고 개수도 맞으면 끝난 숫자입니다.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>실시간 카운터</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>판 위에 시간, 3BV/s, 클릭 수를 표시합니다.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>동작 줄이기</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>깜박임, 비, 물결, 회전, 카메라 이동을 없앱니다.</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid 세로로 세우기</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>세로로 긴 창에서 칸이 더 커질 때만 적용됩니다.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>칸 크기</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>음량</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>그 언어에는 Noto Sans CJK 같은 글꼴이 필요합니다. 설치한 뒤 다시 시작하세요.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>영어 외의 언어는 모델이 번역했습니다.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>내 데이터</translation>
    </message>
</context>
<context>
    <name>ShapeSelector</name>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>친구가 받는 판</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>코드로 보내기</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>이 국면에는 지뢰 위치가 없어 코드나 리플레이가 없습니다.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>먼저 칸을 여세요. 지뢰가 배치되면 판을 공유할 수 있습니다.</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>코드를 메시지에 붙여 넣으세요. 친구가 Sweeper에서 &apos;열기&apos;를 고르면 같은 시작점에서 이 판을 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>코드 복사</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>코드나 파일로 지뢰 위치가 드러나므로 이 게임은 최고 기록에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>또는 파일로</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>게임 저장</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>퍼즐 저장</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>지금까지의 모든 수, 리플레이용</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>판 저장</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>지뢰 위치만, 다른 지뢰찾기용</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>국면 저장</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>지금 보이는 것만, 분석용</translation>
    </message>
</context>
<context>
    <name>SortButton</name>
    <message>
        <source>Sort by %1</source>
        <translation>%1 기준 정렬</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>높은 순</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>낮은 순</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>같은 조건끼리 비교하려면 판과 종류를 하나씩 고르세요.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>실력을 꾸준히 유지하고 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>최근 게임 %n개의 수치입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2전 %1승</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>어떤 게임?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>알려진 판은 데일리, 공유, 시드 지정 판입니다. 도움을 받은 게임은 선택했을 때만 집계합니다.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>어디서 느려질까?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>사용자 지정, 데일리, 공유 판과 도움을 받은 게임은 최고 기록에서 제외됩니다.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>아직 승리가 없습니다. 가장 빠른 10개가 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>남은 지뢰 수</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>1-3-1 구석</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>2-2-2 구석</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>동그라미 칸이 지뢰라고 가정해 봅시다.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>동그라미 칸이 안전하다고 가정해 봅시다.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>그럴 수는 없으므로 동그라미 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>그럴 수는 없으므로 동그라미 칸은 안전합니다.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요하고, 남은 칸도 딱 그만큼입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>%1의 지뢰는 다 찾았으므로 나머지 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>%1 주변에는 지뢰가 없으므로 이웃 칸은 안전합니다.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>%2에는 지뢰가 %n개 더 필요하지만, %1 때문에 공유 칸에는 %3개까지만 들어갑니다. 나머지는 공유 칸 밖에 있어야 합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>%2 때문에 공유 칸에 지뢰가 %n개 들어갑니다. %1에는 그것으로 충분하므로 그 나머지 칸은 안전합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요하고, 공유 칸에 적어도 %3개가 있습니다. 따라서 나머지 칸은 안전합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1 때문에 공유 칸의 지뢰는 %n개까지입니다: %3. 따라서 %2의 나머지 칸은 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요하고, 공유 칸에는 많아야 %3개입니다. 따라서 나머지 칸은 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요해 공유 칸이 한도까지 찹니다: %3. %2의 나머지 칸은 안전합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>남은 지뢰는 %n개입니다. 빛나는 숫자가 %1개를 차지하므로 다른 칸은 모두 안전합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>남은 지뢰는 %n개입니다. 빛나는 숫자가 %1개만 차지하므로 다른 칸은 모두 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>그러면 %1에는 지뢰가 %n개까지인데, 공유 칸에 적어도 %2개가 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>그러면 %1에는 지뢰가 %n개 더 필요한데, 많아야 %2개만 들어갑니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>남은 지뢰는 %n개입니다. 그런데 빛나는 숫자에는 %1개가 필요합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>남은 지뢰는 %n개입니다. 그런데 남은 칸을 다 합쳐도 많아야 %1개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요하고, 그 칸은 모두 %2에도 닿습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요하므로, %2에도 닿는 공유 칸에는 많아야 %3개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>%1에는 지뢰가 %n개 더 필요한데 다른 곳에는 %4개만 들어가므로, %2에도 닿는 공유 칸에 적어도 %3개가 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>남은 지뢰가 없으므로 다른 칸은 모두 안전합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>남은 지뢰는 %n개이고, 칸도 딱 그만큼입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>그러면 %1 주변에 지뢰가 너무 많아집니다.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>그러면 %1에는 지뢰가 %n개 더 필요한데, 남은 칸이 모자랍니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>하지만 그러려면 남은 것보다 많은 지뢰가 필요합니다.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>&apos;위협&apos;은 %1이지만 깃발 기준입니다. 여기서 확실한 지뢰를 빼면 찾을 지뢰는 %n개입니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>판 전체 축소 보기</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>위협</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>지뢰 수에서 깃발 수를 뺀 값</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Today’s drills</source>
        <translation>오늘의 연습</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠시만요…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>몇 분이면 끝나는 짧은 문제</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>오늘 완료</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>국면 분석</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>어떤 판이든 확률과 힌트 보기</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>과정</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%1개 중 %n개 해결, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>완벽 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>판을 얼마나 열었는지입니다. 승패 모두 포함합니다.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>초당 3BV이며 승패 모두 포함합니다. 3BV는 판을 깨는 최소 클릭 수입니다.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>실제 클릭 중 꼭 필요했던 클릭의 비율입니다.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>이긴 게임의 비율입니다.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>진행도</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>이길 때 보통 걸리는 시간입니다.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>늘고 있을까?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>연승</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>최장: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>추세를 보기에는 게임이 부족합니다.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>그래프에 표시할 내용</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>모두 집계</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Open a cell</source>
        <translation>칸 열기</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>몇몇 칸에 지뢰가 숨어 있습니다. 나머지를 모두 열면 이깁니다. 동그라미 칸을 클릭하거나 탭하세요.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>지뢰에 깃발 꽂기</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>숫자는 주변 지뢰의 수입니다. 빛나는 1에 닿은 닫힌 칸은 하나뿐이니 그곳이 지뢰입니다. 동그라미 칸을 우클릭하거나 길게 누르세요.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>안전한 칸 찾기</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>위쪽의 &apos;위협&apos;은 깃발을 꽂을 지뢰가 몇 개 남았는지 보여 줍니다. 빛나는 1은 깃발에 닿아 있어 지뢰를 찾았습니다. 다른 이웃 칸은 안전하니 여세요.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>안전한 칸이 하나 남았습니다. 새로 나온 1이 알려 줍니다. 열면 승리입니다.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>고리 한 바퀴</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>판의 양 끝이 주황색 이음매에서 이어져 빛나는 행은 시작점으로 돌아옵니다. 테두리 친 칸은 이음매를 사이에 둔 이웃입니다.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>판의 양 끝이 꼬여서 이어져 빛나는 행은 반대쪽 행으로 이어집니다. 테두리 친 칸은 주황색 이음매를 사이에 둔 이웃입니다.</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>관 한 바퀴</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>위아래도 두 번째 이음매에서 이어져 빛나는 열은 고리가 됩니다. 가장자리가 없어 모든 칸의 이웃이 여덟입니다.</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>판 움직이기</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>판을 옆으로 끌어 다음 칸들을 가져오세요.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>가까이 가기</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>마우스 휠이나 두 손가락으로 확대하거나 아래의 &apos;가까이&apos;를 누르세요.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>이음매 넘기</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>숫자는 이음매 너머도 셉니다. 빛나는 1의 지뢰는 깃발 아래에 있으니, 이음매 너머의 동그라미 칸을 여세요.</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>승리!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>안전한 칸을 모두 열었습니다. 이제 게임을 할 수 있습니다. 요령을 배우려면 퍼즐 1장을 해 보세요.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>먼저 &apos;계속&apos;을 누르세요.</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>먼저 판을 움직이세요.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>이 칸이 아닙니다. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>열면 터집니다. 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>먼저 위쪽의 &apos;깃발&apos;을 끄세요.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>이 칸은 안전합니다. 여세요.</translation>
    </message>
</context>
<context>
    <name>TutorialPanel</name>
    <message>
        <source>Chapter 1</source>
        <translation>1장</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
</context>
<context>
    <name>UnfinishedCard</name>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
</context>
<context>
    <name>UnfinishedGamesModel</name>
    <message numerus="yes">
        <source>%n game(s) discarded.</source>
        <translation>
            <numerusform>게임 %n개를 버렸습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be restored: %1</source>
        <translation>게임을 복원하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>이 게임은 열 수 없습니다</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>데일리</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>공유된 판</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% 완료</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>중단한 게임</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>모두 버리기</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>이전 게임 보기</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>게임은 끝내거나 버릴 때까지 여기에 남습니다.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>중단한 게임이 없습니다.</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>보통의 승리</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>막대는 걸린 시간별 승리 횟수입니다.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>최고: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>필요한 클릭</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>시간 분포</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>한 번 이기면 그래프가 시작됩니다.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>일부 승리에는 헛클릭 기록이 없습니다. 헛클릭을 빼면 그 효율은 %1입니다.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>초급</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고급</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 및 %2</translation>
    </message>
</context>
</TS>
