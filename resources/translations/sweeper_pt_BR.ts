<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutPage</name>
    <message>
        <source>About Sweeper</source>
        <translation>Sobre o Sweeper</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>Sweeper uses the work of others, under the licences below and without any warranty. Their notices are shown in the original English.</source>
        <translation>O Sweeper usa o trabalho de outras pessoas, sob as licenças abaixo e sem qualquer garantia. Os avisos delas aparecem no original em inglês.</translation>
    </message>
</context>
<context>
    <name>BestTimeRow</name>
    <message>
        <source>No flags</source>
        <translation>Sem bandeiras</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Abre o replay</translation>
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
        <translation>Jogo do dia</translation>
    </message>
    <message>
        <source>Laying mines…</source>
        <translation>Colocando minas…</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sem ranking</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>This board could not be cleared without a guess.</source>
        <translation>Não dava para resolver este tabuleiro sem chutar.</translation>
    </message>
    <message>
        <source>One number at a time was enough.</source>
        <translation>Bastava um número por vez.</translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), two numbers had to be read together.</source>
        <translation>
            <numerusform>Em %n ponto, era preciso ler dois números juntos.</numerusform>
            <numerusform>Em %n pontos, era preciso ler dois números juntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n place(s), even two numbers together were not enough.</source>
        <translation>
            <numerusform>Em %n ponto, nem dois números juntos bastavam.</numerusform>
            <numerusform>Em %n pontos, nem dois números juntos bastavam.</numerusform>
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
            <numerusform>%n perfeito</numerusform>
            <numerusform>%n perfeitos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n de %1 resolvido, %2</numerusform>
            <numerusform>%n de %1 resolvidos, %2</numerusform>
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
        <translation>Criando um enigma…</translation>
    </message>
    <message>
        <source>Continue the extra puzzle</source>
        <translation>Continuar o enigma extra</translation>
    </message>
    <message>
        <source>A new puzzle of this kind</source>
        <translation>Um novo enigma deste tipo</translation>
    </message>
    <message>
        <source>Start the chapter</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Enigma %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>One number at a time</source>
        <translation>Um número por vez</translation>
    </message>
    <message>
        <source>Find the number that leaves no choice.</source>
        <translation>Ache o número que não deixa escolha.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>O padrão 1-1</translation>
    </message>
    <message>
        <source>Two numbers share a mine, so the next cell is safe.</source>
        <translation>Dois números dividem uma mina, então a casa seguinte é segura.</translation>
    </message>
    <message>
        <source>The 1-2 patterns</source>
        <translation>Os padrões 1-2</translation>
    </message>
    <message>
        <source>One number needs more mines than its neighbour allows.</source>
        <translation>Um número precisa de mais minas do que o vizinho permite.</translation>
    </message>
    <message>
        <source>Patterns in disguise</source>
        <translation>Padrões disfarçados</translation>
    </message>
    <message>
        <source>Subtract known mines, and look into holes and corners.</source>
        <translation>Desconte as minas conhecidas e olhe os buracos e os cantos.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Set one number against several others.</source>
        <translation>Compare um número com vários outros.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>A contagem de minas</translation>
    </message>
    <message>
        <source>When the numbers say no more, count the mines left.</source>
        <translation>Quando os números não disserem mais nada, conte as minas que restam.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Suponha e veja</translation>
    </message>
    <message>
        <source>Try a cell in your head, until a number breaks.</source>
        <translation>Teste uma casa de cabeça, até um número não bater.</translation>
    </message>
    <message>
        <source>The strip&apos;s seam</source>
        <translation>A costura da fita</translation>
    </message>
    <message>
        <source>The seam is no wall: patterns run across it.</source>
        <translation>A costura não é parede: os padrões passam por ela.</translation>
    </message>
    <message>
        <source>Cylinder, torus and bottle</source>
        <translation>Cilindro, toro e garrafa</translation>
    </message>
    <message>
        <source>More seams, and fewer edges to lean on.</source>
        <translation>Mais costuras e menos bordas em que se apoiar.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maestria</translation>
    </message>
    <message>
        <source>All that you have learned, on every shape.</source>
        <translation>Tudo o que você aprendeu, em todas as formas.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>O melhor chute</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that wins most often.</source>
        <translation>Nenhuma casa é segura. Escolha a que vence mais vezes.</translation>
    </message>
</context>
<context>
    <name>ChordPrompt</name>
    <message>
        <source>Chord: a number that has all its flags opens its other neighbours. Do that with a tap?</source>
        <translation>Acorde: um número com todas as bandeiras abre as outras vizinhas. Fazer isso com um toque?</translation>
    </message>
    <message>
        <source>Chord: %1+click or middle-click a number that has all its flags to open the rest. With a plain click too?</source>
        <translation>Acorde: %1+clique ou botão do meio num número com todas as bandeiras abre o resto. Com clique simples também?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Now tap or click the number again. Settings can turn this off.</source>
        <translation>Agora toque ou clique de novo no número. Dá para desativar em Ajustes.</translation>
    </message>
</context>
<context>
    <name>ClickLog</name>
    <message>
        <source>%1 s · %2 3BV/s · Clicks: %3</source>
        <translation>%1 s · %2 3BV/s · Cliques: %3</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A wrong flag made you open a mine.</source>
        <translation>Uma bandeira errada fez você abrir uma mina.</translation>
    </message>
    <message>
        <source>You opened a certain mine.</source>
        <translation>Você abriu uma mina evidente.</translation>
    </message>
    <message>
        <source>You guessed, but there was a sure move.</source>
        <translation>Você chutou, mas havia uma jogada segura.</translation>
    </message>
    <message>
        <source>No move is left in this position.</source>
        <translation>Não resta nenhuma jogada nesta posição.</translation>
    </message>
    <message>
        <source>The highlighted numbers cannot all be right. Change one.</source>
        <translation>Os números acesos não podem estar todos certos. Mude um.</translation>
    </message>
    <message>
        <source>The highlighted %1 has too few closed cells around it.</source>
        <translation>O %1 aceso não tem casas fechadas suficientes em volta.</translation>
    </message>
    <message>
        <source>A mine count of %1 does not fit this position. What fits: %2.</source>
        <translation>Um total de minas de %1 não cabe nesta posição. O que cabe: %2.</translation>
    </message>
    <message>
        <source>That cell is a mine.</source>
        <translation>Essa casa tem uma mina.</translation>
    </message>
    <message>
        <source>That cell is safe.</source>
        <translation>Essa casa é segura.</translation>
    </message>
    <message>
        <source>Nothing proves that move.</source>
        <translation>Nada prova essa jogada.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with one on the ringed cell.</source>
        <translation>Sem prova: as minas poderiam estar assim, com uma na casa circulada.</translation>
    </message>
    <message>
        <source>Not proved: the mines could lie like this, with none on the ringed cell.</source>
        <translation>Sem prova: as minas poderiam estar assim, sem nenhuma na casa circulada.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, which is a sound choice.</source>
        <translation>A casa circulada tem risco de %1, e é uma boa escolha.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1. Another cell wins more often.</source>
        <translation>A casa circulada tem risco de %1. Outra vence mais vezes.</translation>
    </message>
    <message>
        <source>So the ringed flag is wrong. Take it away.</source>
        <translation>Então a bandeira circulada está errada. Tire-a.</translation>
    </message>
    <message>
        <source>One of your flags is wrong. Look near the lit numbers.</source>
        <translation>Uma das suas bandeiras está errada. Olhe perto dos números acesos.</translation>
    </message>
    <message>
        <source>No simple step is left. Try a cell near the lit numbers, and see what breaks.</source>
        <translation>Não resta passo simples. Teste uma casa perto dos números acesos e veja o que não bate.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Veja quantas minas restam.</translation>
    </message>
    <message>
        <source>Look at the lit number.</source>
        <translation>Olhe o número aceso.</translation>
    </message>
    <message>
        <source>Look at the lit numbers together.</source>
        <translation>Olhe os números acesos em conjunto.</translation>
    </message>
    <message>
        <source>The ghost mines are certain: each lies by a number that has no other room.</source>
        <translation>As minas desenhadas são certas: cada uma toca um número que não tem outro lugar para ela.</translation>
    </message>
    <message>
        <source>The ringed flags are not certain, so they count as closed cells.</source>
        <translation>As bandeiras circuladas não estão provadas, então contam como casas fechadas.</translation>
    </message>
    <message>
        <source>There is a sure move among the tinted cells, but the coach finds no short way to it.</source>
        <translation>Há uma jogada segura entre as casas coloridas, mas o tutor não acha um caminho curto até ela.</translation>
    </message>
    <message>
        <source>The ringed cell is a mine in every layout that fits the numbers.</source>
        <translation>A casa circulada tem mina em toda disposição que bate com os números.</translation>
    </message>
    <message>
        <source>The ringed cell is safe in every layout that fits the numbers.</source>
        <translation>A casa circulada é segura em toda disposição que bate com os números.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing is open yet. The ringed cell is a good place to start.</source>
        <translation>Nada foi aberto ainda. A casa circulada é um bom começo.</translation>
    </message>
    <message>
        <source>No cell is sure to be safe, so Fair forgives a guess. Open the ringed cell.</source>
        <translation>Nenhuma casa é segura, então o modo Justo perdoa um chute. Abra a casa circulada.</translation>
    </message>
    <message>
        <source>No safe cell was found in time. The ringed cell has a risk of %1.</source>
        <translation>Nenhuma casa segura foi achada a tempo. A casa circulada tem risco de %1.</translation>
    </message>
    <message>
        <source>You have to guess.</source>
        <translation>É preciso chutar.</translation>
    </message>
    <message>
        <source>No number can ever settle this 50/50, so risk the ringed cell now, at %1.</source>
        <translation>Nenhum número vai decidir este 50/50: arrisque já a casa circulada, com %1.</translation>
    </message>
    <message>
        <source>No number can tell the ringed cell from its twin, so risk it now, at %1.</source>
        <translation>Nenhum número distingue a casa circulada da sua gêmea: arrisque já, com %1.</translation>
    </message>
    <message>
        <source>With best play, the ringed cell wins %1 of the time, and none does better.</source>
        <translation>Com jogo perfeito, a casa circulada vence %1 das vezes, e nenhuma a supera.</translation>
    </message>
    <message>
        <source>With best play, no cell wins more often than the ringed cell.</source>
        <translation>Com jogo perfeito, nenhuma casa vence mais que a circulada.</translation>
    </message>
    <message>
        <source>The ringed cell leads to a sure move more often: %1 against %2.</source>
        <translation>A casa circulada leva mais vezes a uma jogada segura: %1 contra %2.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, and the best odds for the move after.</source>
        <translation>A casa circulada tem risco de %1 e as melhores chances na jogada seguinte.</translation>
    </message>
    <message>
        <source>No cell is safer than the ringed cell, at a risk of %1.</source>
        <translation>Nenhuma casa é mais segura que a circulada, com risco de %1.</translation>
    </message>
    <message>
        <source>The numbers showed that this was a mine.</source>
        <translation>Os números mostravam que era uma mina.</translation>
    </message>
    <message>
        <source>Fair forgives only forced guesses, and the ringed cell was sure to be safe.</source>
        <translation>O modo Justo só perdoa chutes forçados, e a casa circulada era segura.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ringed cell was sure to be safe.</source>
        <translation>Você correu um risco de %1, mas a casa circulada era segura.</translation>
    </message>
    <message>
        <source>No safe cell was found, but no way to move this mine either.</source>
        <translation>Não se achou casa segura, nem um jeito de mover esta mina.</translation>
    </message>
    <message>
        <source>You had to guess. The ringed cell was slightly better.</source>
        <translation>Era preciso chutar. A casa circulada era um pouco melhor.</translation>
    </message>
    <message>
        <source>You had to guess, but your chance to win was %1, and %2 with the ringed cell.</source>
        <translation>Era preciso chutar, mas sua chance de vencer era de %1, contra %2 na casa circulada.</translation>
    </message>
    <message>
        <source>Plain bad luck: no number could ever have settled this risk of %1.</source>
        <translation>Puro azar: nenhum número poderia evitar este risco de %1.</translation>
    </message>
    <message>
        <source>You had to guess, but took a risk of %1 where the ringed cell had %2.</source>
        <translation>Era preciso chutar, mas você correu um risco de %1, e a casa circulada tinha %2.</translation>
    </message>
    <message>
        <source>Plain bad luck: you had to guess, and a risk of %1 was a sound choice.</source>
        <translation>Puro azar: era preciso chutar, e um risco de %1 era uma boa escolha.</translation>
    </message>
    <message>
        <source>Forced guesses forgiven: %1.</source>
        <translation>Chutes forçados perdoados: %1.</translation>
    </message>
    <message>
        <source>A cell with a crossed-out eye is dead: it can show only one number, so that number tells you nothing.</source>
        <translation>Uma casa com um olho riscado está morta: só pode mostrar um número, então ele não diz nada.</translation>
    </message>
    <message>
        <source>The ringed cell has a risk of %1, as low as any.</source>
        <translation>A casa circulada tem risco de %1, o mínimo.</translation>
    </message>
    <message>
        <source>The ringed cell is worth its risk of %1, though the safest has %2.</source>
        <translation>A casa circulada vale o risco de %1, embora a mais segura tenha %2.</translation>
    </message>
    <message>
        <source>If the ringed cell shows %1, every ticked cell is safe.</source>
        <translation>Se a casa circulada mostrar %1, toda casa com visto é segura.</translation>
    </message>
    <message>
        <source>If this other cell shows %1, nothing is sure, and you guess again.</source>
        <translation>Se esta outra casa mostrar %1, nada é seguro, e você chuta de novo.</translation>
    </message>
    <message>
        <source>The mines could lie like this…</source>
        <translation>As minas podem estar assim…</translation>
    </message>
    <message>
        <source>…or like this, and every other number would be the same.</source>
        <translation>…ou assim, e os outros números seriam iguais.</translation>
    </message>
    <message>
        <source>The best guess: it wins %1 of the time, at a risk of %2.</source>
        <translation>O melhor chute: vence %1 das vezes, com risco de %2.</translation>
    </message>
    <message>
        <source>Too risky: that cell is a mine %2 of the time, and wins %1. Another wins more.</source>
        <translation>Risco demais: essa casa tem mina %2 das vezes e vence %1. Outra vence mais.</translation>
    </message>
    <message>
        <source>That cell is dead: it can show only one number. It risks %2 to learn nothing, and wins only %1.</source>
        <translation>Essa casa está morta: só pode mostrar um número. Arrisca %2 sem revelar nada e só vence %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and if it shows %3 you must guess again. It wins only %1.</source>
        <translation>Essa casa arrisca %2, e se mostrar %3 você chuta de novo. Só vence %1.</translation>
    </message>
    <message>
        <source>That cell risks %2, and can lead to a later guess. It wins only %1.</source>
        <translation>Essa casa arrisca %2 e pode levar a outro chute. Só vence %1.</translation>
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
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>O tutor está pensando…</translation>
    </message>
    <message>
        <source>Hint, step %1 of %2</source>
        <translation>Dica, passo %1 de %2</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Left to find</source>
        <translation>Falta achar</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lição: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>CommandRouter</name>
    <message>
        <source>Sound is off.</source>
        <translation>Som desligado.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Som ligado.</translation>
    </message>
</context>
<context>
    <name>CourseModel</name>
    <message>
        <source>Chapter %1, puzzle %2</source>
        <translation>Capítulo %1, enigma %2</translation>
    </message>
    <message>
        <source>Chapter %1, extra puzzle</source>
        <translation>Capítulo %1, enigma extra</translation>
    </message>
    <message>
        <source>Half done</source>
        <translation>Pela metade</translation>
    </message>
    <message>
        <source>A shared puzzle</source>
        <translation>Um enigma recebido</translation>
    </message>
</context>
<context>
    <name>CustomBoardModel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <comment>after “at least”</comment>
        <translation>
            <numerusform>%n coluna</numerusform>
            <numerusform>%n colunas</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell would touch itself, or one neighbour twice. Use at least %1 and %2.</source>
        <translation>Uma casa tocaria a si mesma, ou duas vezes uma vizinha. Use pelo menos %1 e %2.</translation>
    </message>
    <message>
        <source>This game needs at least %1 and %2.</source>
        <translation>Este jogo precisa de pelo menos %1 e %2.</translation>
    </message>
    <message numerus="yes">
        <source>A side can have at most %n cell(s).</source>
        <translation>
            <numerusform>Um lado pode ter no máximo %n casa.</numerusform>
            <numerusform>Um lado pode ter no máximo %n casas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n cell(s), and the limit is %1.</source>
        <translation>
            <numerusform>Isso dá %n casa, e o limite é %1.</numerusform>
            <numerusform>Isso dá %n casas, e o limite é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many mines: the first opening needs room, so the limit is %1.</source>
        <translation>Minas demais: a primeira jogada precisa de espaço, então o limite é %1.</translation>
    </message>
    <message>
        <source>A board needs at least one mine.</source>
        <translation>Um tabuleiro precisa de pelo menos uma mina.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s), and %1% of them are mines. The standard levels have 10% to 21%.</source>
        <translation>
            <numerusform>%n casa, com %1% de minas. Os níveis padrão têm de 10% a 21%.</numerusform>
            <numerusform>%n casas, com %1% de minas. Os níveis padrão têm de 10% a 21%.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CustomPage</name>
    <message>
        <source>Custom board</source>
        <translation>Tabuleiro sob medida</translation>
    </message>
    <message>
        <source>Rows, round the tube</source>
        <translation>Linhas, em volta do tubo</translation>
    </message>
    <message>
        <source>Rows, across the strip</source>
        <translation>Linhas, na largura da fita</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Columns, round the loop</source>
        <translation>Colunas, ao longo do laço</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Clássico %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mina</numerusform>
            <numerusform>%n minas</numerusform>
        </translation>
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
        <translation>Seguinte</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Copy the result</source>
        <translation>Copiar o resultado</translation>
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
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Under way, at %1</source>
        <translation>Em andamento, em %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) to play</source>
        <translation>
            <numerusform>%n para jogar</numerusform>
            <numerusform>%n para jogar</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Feito por hoje</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: not cleared yet, after try %4.</source>
        <translation>Sweeper do dia, %1, %2: ainda não resolvido após a tentativa %4.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared with help in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper do dia, %1, %2: resolvido com ajuda em %3, na tentativa %4. Sequência: %5.</translation>
    </message>
    <message>
        <source>Sweeper daily, %1, %2: cleared in %3, on try %4. Streak: %5.</source>
        <translation>Sweeper do dia, %1, %2: resolvido em %3, na tentativa %4. Sequência: %5.</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Ainda não resolvido</translation>
    </message>
    <message>
        <source>Cleared with help in %1</source>
        <translation>Resolvido com ajuda em %1</translation>
    </message>
    <message>
        <source>Cleared in %1</source>
        <translation>Resolvido em %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Sem sequência</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Today’s boards</source>
        <translation>Tabuleiros de hoje</translation>
    </message>
    <message>
        <source>The same for everyone, and logic alone clears them.</source>
        <translation>Iguais para todos, e basta a lógica para resolvê-los.</translation>
    </message>
</context>
<context>
    <name>DifficultyModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Passo mais difícil</translation>
    </message>
</context>
<context>
    <name>DrillMode</name>
    <message>
        <source>You know this one, so it will not come back.</source>
        <translation>Este você já sabe, então ele não volta mais.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Ele volta em %n dia.</numerusform>
            <numerusform>Ele volta em %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drills done. Solved without help: %1 of %2.</source>
        <translation>Treinos concluídos. Resolvidos sem ajuda: %1 de %2.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Treinos</translation>
    </message>
    <message>
        <source>Drill %1 of %2</source>
        <translation>Treino %1 de %2</translation>
    </message>
</context>
<context>
    <name>DrillPanel</name>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>EditorMode</name>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>What a tap sets</source>
        <translation>O que um toque coloca</translation>
    </message>
    <message>
        <source>Closed cell</source>
        <translation>Casa fechada</translation>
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
        <translation>Mais minas</translation>
    </message>
    <message>
        <source>Undo the last change</source>
        <translation>Desfazer a última mudança</translation>
    </message>
</context>
<context>
    <name>EditorSetupPage</name>
    <message>
        <source>Analyse a position</source>
        <translation>Analisar uma posição</translation>
    </message>
    <message>
        <source>Copy the numbers of any board. The coach shows the odds and the next move.</source>
        <translation>Copie os números de qualquer tabuleiro. O tutor mostra o risco e a próxima jogada.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Enter a position</source>
        <translation>Montar uma posição</translation>
    </message>
    <message>
        <source>Back to the last position</source>
        <translation>Voltar à última posição</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a few games, and this page shows why you lose, what slows you down and how you improve.</source>
        <translation>Jogue algumas partidas, e esta página mostra por que você perde, o que toma o seu tempo e como você evolui.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
</context>
<context>
    <name>ErrorLog</name>
    <message>
        <source>Something went wrong, but you can play on. The details are in %1</source>
        <translation>Algo deu errado, mas você pode continuar jogando. Os detalhes estão em %1</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. %1 cannot be written.</source>
        <translation>Algo deu errado, mas você pode continuar jogando. Não é possível gravar %1.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>impossible position: %1</source>
        <translation>posição impossível: %1</translation>
    </message>
    <message>
        <source>impossible position at %1: %2</source>
        <translation>posição impossível em %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is from a %1 version before 0.97, which cannot be read</source>
        <translation>sem suporte: é de uma versão do %1 anterior à 0.97, que não pode ser lida</translation>
    </message>
    <message>
        <source>the text is too long for a share code or a game ID</source>
        <translation>o texto é longo demais para um código ou um ID de partida</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n different board(s): give one at a time</source>
        <translation>
            <numerusform>o texto contém %n tabuleiro diferente: informe um por vez</numerusform>
            <numerusform>o texto contém %n tabuleiros diferentes: informe um por vez</numerusform>
        </translation>
    </message>
    <message>
        <source>the game ID has a typo in its size, which must be COLSxROWS, as in 30x16</source>
        <translation>o ID de partida tem um erro no tamanho, que deve ser COLUNASxLINHAS, como 30x16</translation>
    </message>
    <message>
        <source>the link holds no share code or game ID: if it leads to a file, download that and open it</source>
        <translation>o link não contém código nem ID de partida: se ele leva a um arquivo, baixe-o e abra-o</translation>
    </message>
    <message>
        <source>not a share code, which begins with SW1-, nor a game ID of Mines</source>
        <translation>não é um código, que começa com SW1-, nem um ID de partida do Mines</translation>
    </message>
    <message>
        <source>unsupported: EVF events of type %1 cannot be read</source>
        <translation>sem suporte: não é possível ler eventos EVF do tipo %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1 deve ser um número inteiro, não %2</translation>
    </message>
    <message>
        <source>%1 must be a string, not %2</source>
        <translation>%1 deve ser um texto, não %2</translation>
    </message>
    <message>
        <source>%1 must be true or false, not %2</source>
        <translation>%1 deve ser true ou false, não %2</translation>
    </message>
    <message>
        <source>%1 must be a list, not %2</source>
        <translation>%1 deve ser uma lista, não %2</translation>
    </message>
    <message>
        <source>%1 must be an object, not %2</source>
        <translation>%1 deve ser um objeto, não %2</translation>
    </message>
    <message>
        <source>not %1: it is not a JSON object</source>
        <translation>não é %1: não é um objeto JSON</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>o JSON tem níveis aninhados demais</translation>
    </message>
    <message>
        <source>a number has too many digits</source>
        <translation>um número tem dígitos demais</translation>
    </message>
    <message>
        <source>%1 is too large: %2</source>
        <translation>%1 é grande demais: %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>falta a chave %1</translation>
    </message>
    <message>
        <source>version %1 is from a newer Sweeper; this one reads up to version %2</source>
        <translation>a versão %1 é de um Sweeper mais novo; este lê até a versão %2</translation>
    </message>
    <message>
        <source>there is no version %1</source>
        <translation>não existe a versão %1</translation>
    </message>
    <message>
        <source>a second JSON object begins on line %1: a file holds only one</source>
        <translation>um segundo objeto JSON começa na linha %1: um arquivo contém apenas um</translation>
    </message>
    <message>
        <source>truncated: the JSON ends before it is complete</source>
        <translation>truncado: o JSON termina antes de estar completo</translation>
    </message>
    <message>
        <source>invalid JSON on line %1, column %2: %3</source>
        <translation>JSON inválido na linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>truncated: a board file begins with 4 bytes of size and mine count</source>
        <translation>truncado: um arquivo de tabuleiro começa com 4 bytes de tamanho e total de minas</translation>
    </message>
    <message>
        <source>truncated, or not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>truncado, ou não é um arquivo de tabuleiro: %1 minas ocupam %2 bytes, não %3</translation>
    </message>
    <message>
        <source>not a board file: %1 mines take %2 bytes, not %3</source>
        <translation>não é um arquivo de tabuleiro: %1 minas ocupam %2 bytes, não %3</translation>
    </message>
    <message>
        <source>an .mbf file holds only flat boards: share this one by its code</source>
        <translation>um arquivo .mbf só guarda tabuleiros planos: envie este pelo código</translation>
    </message>
    <message numerus="yes">
        <source>an .mbf file holds at most %n cell(s) a side, and this board is %1x%2</source>
        <translation>
            <numerusform>um arquivo .mbf guarda no máximo %n casa por lado, e este tabuleiro tem %1x%2</numerusform>
            <numerusform>um arquivo .mbf guarda no máximo %n casas por lado, e este tabuleiro tem %1x%2</numerusform>
        </translation>
    </message>
    <message>
        <source>this board has no mines yet: open a cell first</source>
        <translation>este tabuleiro ainda não tem minas: abra uma casa primeiro</translation>
    </message>
    <message>
        <source>the name of the file is empty</source>
        <translation>o nome do arquivo está vazio</translation>
    </message>
    <message>
        <source>not a saved game of Simon Tatham&apos;s Mines</source>
        <translation>não é uma partida salva do Mines, de Simon Tatham</translation>
    </message>
    <message>
        <source>not a Sweeper game record, a code or a file of these kinds: %1</source>
        <translation>não é um registro de partida do Sweeper, um código nem um arquivo destes tipos: %1</translation>
    </message>
    <message>
        <source>not a position: the first line is not COLSxROWSxMINES, such as 9x9x10</source>
        <translation>não é uma posição: a primeira linha não é COLUNASxLINHASxMINAS, como 9x9x10</translation>
    </message>
    <message numerus="yes">
        <source>the first line promises only %n row(s)</source>
        <translation>
            <numerusform>o cabeçalho anuncia apenas %n linha</numerusform>
            <numerusform>o cabeçalho anuncia apenas %n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is %3, not 0-8, H, F or ?</source>
        <translation>a casa (%1, %2) é %3, não 0-8, H, F ou ?</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), but the first line says %2</source>
        <translation>
            <numerusform>a linha %1 do tabuleiro tem %n casa, mas o cabeçalho diz %2</numerusform>
            <numerusform>a linha %1 do tabuleiro tem %n casas, mas o cabeçalho diz %2</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), but the first line says %1</source>
        <translation>
            <numerusform>há %n linha, mas a primeira linha indica %1</numerusform>
            <numerusform>há %n linhas, mas a primeira linha indica %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a Sweeper game record</source>
        <translation>um registro de partida do Sweeper</translation>
    </message>
    <message>
        <source>time</source>
        <translation>o tempo</translation>
    </message>
    <message>
        <source>action</source>
        <translation>a ação</translation>
    </message>
    <message>
        <source>row</source>
        <translation>a linha</translation>
    </message>
    <message>
        <source>column</source>
        <translation>a coluna</translation>
    </message>
    <message>
        <source>not a Sweeper game record: &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>não é um registro de partida do Sweeper: &quot;format&quot; não é &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 mines are listed for %2 cells</source>
        <translation>há %1 minas listadas para %2 casas</translation>
    </message>
    <message>
        <source>mine %1 must be [row, column]</source>
        <translation>a mina %1 deve ser [linha, coluna]</translation>
    </message>
    <message>
        <source>mine %1: %2</source>
        <translation>mina %1: %2</translation>
    </message>
    <message>
        <source>move %1 must be [time, action, row, column]</source>
        <translation>a jogada %1 deve ser [tempo, ação, linha, coluna]</translation>
    </message>
    <message>
        <source>unknown action %1: use one of %2</source>
        <translation>ação desconhecida %1: use uma destas: %2</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>jogada %1: %2</translation>
    </message>
    <message>
        <source>unsupported: it is EVF version %1, and only up to %2 can be read</source>
        <translation>sem suporte: é a versão %1 do EVF, e só é possível ler até a %2</translation>
    </message>
    <message>
        <source>unsupported: games in the mode %1 cannot be played back</source>
        <translation>sem suporte: partidas no modo %1 não podem ser reproduzidas</translation>
    </message>
    <message>
        <source>unsupported or damaged: the replay says that its game was finished, but its moves do not lead to that end</source>
        <translation>sem suporte ou danificado: o replay diz que a partida terminou, mas as jogadas não levam a esse final</translation>
    </message>
    <message>
        <source>unsupported: replays of the kind %1 (%2) cannot be read</source>
        <translation>sem suporte: não é possível ler replays do tipo %1 (%2)</translation>
    </message>
    <message>
        <source>truncated, or not a replay of %1: the file ends too soon</source>
        <translation>truncado, ou não é um replay do %1: o arquivo termina cedo demais</translation>
    </message>
    <message>
        <source>damaged, or not a replay of %1</source>
        <translation>danificado, ou não é um replay do %1</translation>
    </message>
    <message numerus="yes">
        <source>the replay is too long: the limit is %n mouse position(s)</source>
        <translation>
            <numerusform>o replay é longo demais: o limite é de %n posição do mouse</numerusform>
            <numerusform>o replay é longo demais: o limite é de %n posições do mouse</numerusform>
        </translation>
    </message>
    <message>
        <source>reading this replay needs the ms-toollib package, which is not installed (it has no build for Windows on Arm)</source>
        <translation>ler este replay exige o pacote ms-toollib, que não está instalado (ele não existe para Windows em Arm)</translation>
    </message>
    <message>
        <source>the replay is damaged or too long: it was not read within %1 s</source>
        <translation>o replay está danificado ou é longo demais: não foi lido em %1 s</translation>
    </message>
    <message>
        <source>the replay reader cannot be run: %1</source>
        <translation>não é possível executar o leitor de replays: %1</translation>
    </message>
    <message>
        <source>id must be up to 64 letters and digits, not %1</source>
        <translation>id deve ter até 64 letras e dígitos, não %1</translation>
    </message>
    <message>
        <source>daily must be a date such as 2026-01-31, not %1</source>
        <translation>daily deve ser uma data como 2026-01-31, não %1</translation>
    </message>
    <message>
        <source>the share code has a typo, or is from a newer Sweeper: its version is %1</source>
        <translation>o código tem um erro de digitação ou é de um Sweeper mais novo: a versão dele é %1</translation>
    </message>
    <message>
        <source>the share code has a typo: there is no version %1</source>
        <translation>o código tem um erro de digitação: não existe a versão %1</translation>
    </message>
    <message>
        <source>the share code has a typo near its beginning</source>
        <translation>o código tem um erro de digitação perto do início</translation>
    </message>
    <message>
        <source>the share code has a typo: its length is wrong</source>
        <translation>o código tem um erro de digitação: o comprimento está errado</translation>
    </message>
    <message>
        <source>the share code has a typo: its checksum does not match</source>
        <translation>o código tem um erro de digitação: a soma de verificação não confere</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: no code holds %1</source>
        <translation>o código tem um erro de digitação ou está cortado: nenhum código contém %1</translation>
    </message>
    <message>
        <source>the share code has a typo or is cut short: characters are missing</source>
        <translation>o código tem um erro de digitação ou está cortado: faltam caracteres</translation>
    </message>
    <message>
        <source>this is a random seed of Mines, which has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>esta é uma semente aleatória do Mines, ainda sem minas: abra uma casa no Mines e copie o ID em Game, Specific</translation>
    </message>
    <message>
        <source>not a game ID of Mines: the form is COLSxROWS:x,y, then m, u or neither, then hex</source>
        <translation>não é um ID de partida do Mines: a forma é COLUNASxLINHAS:x,y, depois m, u ou nada, depois hexadecimal</translation>
    </message>
    <message>
        <source>this game ID has no mines yet: open a cell in Mines, then copy the ID from Game, Specific</source>
        <translation>este ID de partida ainda não tem minas: abra uma casa no Mines e copie o ID em Game, Specific</translation>
    </message>
    <message>
        <source>the game ID has a typo: it puts mines at its own first opening</source>
        <translation>o ID de partida tem um erro de digitação: ele põe minas na própria primeira jogada</translation>
    </message>
    <message>
        <source>the game ID has a typo or is cut short: %1 is no hex digit</source>
        <translation>o ID de partida tem um erro de digitação ou está cortado: %1 não é um dígito hexadecimal</translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too long: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>o ID de partida é longo demais: %1x%2 precisa de %n dígito hexadecimal</numerusform>
            <numerusform>o ID de partida é longo demais: %1x%2 precisa de %n dígitos hexadecimais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the game ID is too short: %1x%2 needs %n hex digit(s)</source>
        <translation>
            <numerusform>o ID de partida é curto demais: %1x%2 precisa de %n dígito hexadecimal</numerusform>
            <numerusform>o ID de partida é curto demais: %1x%2 precisa de %n dígitos hexadecimais</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a saved game of the puzzle %1, not of Mines</source>
        <translation>esta é uma partida salva do jogo %1, não do Mines</translation>
    </message>
    <message>
        <source>line %1 of the saved game is damaged or cut short</source>
        <translation>a linha %1 da partida salva está danificada ou cortada</translation>
    </message>
    <message>
        <source>the saved game is damaged or cut short: %1 is missing or wrong</source>
        <translation>a partida salva está danificada ou cortada: %1 falta ou está errado</translation>
    </message>
    <message>
        <source>this saved game has no mines yet: open a cell in Mines, then save</source>
        <translation>esta partida salva ainda não tem minas: abra uma casa no Mines e depois salve</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>não é possível ler: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>o arquivo não existe</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>grande demais: o limite é %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>the save of %1 holds a board of another game</source>
        <translation>a partida salva de %1 contém um tabuleiro de outro jogo</translation>
    </message>
    <message>
        <source>impossible mine count %1: this board holds 0 to %2</source>
        <translation>total de minas impossível, %1: este tabuleiro comporta de 0 a %2</translation>
    </message>
    <message>
        <source>mines: %1</source>
        <translation>minas: %1</translation>
    </message>
    <message>
        <source>the mine at (%1, %2) is repeated</source>
        <translation>a mina em (%1, %2) está repetida</translation>
    </message>
    <message numerus="yes">
        <source>mine_count is %1, but %n mine(s) are listed</source>
        <translation>
            <numerusform>mine_count é %1, mas a lista tem %n mina</numerusform>
            <numerusform>mine_count é %1, mas a lista tem %n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>its time, %1 ms, is before %2 ms</source>
        <translation>o tempo dela, %1 ms, é anterior a %2 ms</translation>
    </message>
    <message numerus="yes">
        <source>there are %n row(s), not %1</source>
        <translation>
            <numerusform>há %n linha, não %1</numerusform>
            <numerusform>há %n linhas, não %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n cell(s), not %2</source>
        <translation>
            <numerusform>a linha %1 tem %n casa, não %2</numerusform>
            <numerusform>a linha %1 tem %n casas, não %2</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 holds %2, which is no cell</source>
        <translation>a linha %1 contém %2, que não é uma casa</translation>
    </message>
    <message>
        <source>a cell is opened, but no mines are laid</source>
        <translation>uma casa é aberta, mas não há minas colocadas</translation>
    </message>
    <message>
        <source>the mine count cannot be negative: %1</source>
        <translation>o total de minas não pode ser negativo: %1</translation>
    </message>
    <message>
        <source>too many mines: %1 leave no room for the first opening, at most %2 fit</source>
        <translation>minas demais: com %1 não sobra espaço para a primeira jogada; o máximo é %2</translation>
    </message>
    <message>
        <source>unknown surface %1: use one of %2</source>
        <translation>superfície desconhecida %1: use uma destas: %2</translation>
    </message>
    <message>
        <source>size %1 is too small: a cell would touch itself, or one neighbour twice; use at least %2 rows and %3 columns</source>
        <translation>o tamanho %1 é pequeno demais: uma casa tocaria a si mesma, ou duas vezes uma vizinha; use pelo menos %2 linhas e %3 colunas</translation>
    </message>
    <message>
        <source>size %1 is too small: a %2 board needs at least %3 rows and %4 columns</source>
        <translation>o tamanho %1 é pequeno demais: um tabuleiro do tipo %2 tem pelo menos %3x%4 (linhas por colunas)</translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a side has at most %n cell(s)</source>
        <translation>
            <numerusform>o tamanho %1 é grande demais: um lado tem no máximo %n casa</numerusform>
            <numerusform>o tamanho %1 é grande demais: um lado tem no máximo %n casas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>size %1 is too large: a board has at most %n cell(s)</source>
        <translation>
            <numerusform>o tamanho %1 é grande demais: um tabuleiro tem no máximo %n casa</numerusform>
            <numerusform>o tamanho %1 é grande demais: um tabuleiro tem no máximo %n casas</numerusform>
        </translation>
    </message>
    <message>
        <source>cell (%1, %2) is off the %3x%4 board</source>
        <translation>a casa (%1, %2) está fora do tabuleiro de %3x%4</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>pelo menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>no máximo %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exatamente %1</translation>
    </message>
    <message>
        <source>only some totals from %1 to %2</source>
        <translation>só alguns totais de %1 a %2</translation>
    </message>
    <message>
        <source>no layout fits a mine count of %1: the position allows %2</source>
        <translation>nenhuma disposição bate com um total de minas de %1: a posição permite %2</translation>
    </message>
    <message numerus="yes">
        <source>no layout fits: a %1 has %n closed neighbour(s)</source>
        <translation>
            <numerusform>nenhuma disposição serve: um %1 tem %n vizinha fechada</numerusform>
            <numerusform>nenhuma disposição serve: um %1 tem %n vizinhas fechadas</numerusform>
        </translation>
    </message>
    <message>
        <source>no layout fits: a %1 contradicts the numbers near it</source>
        <translation>nenhuma disposição serve: um %1 contradiz os números próximos</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 não pode ser %2</translation>
    </message>
    <message>
        <source>unfinished game %1: %2</source>
        <translation>partida pendente %1: %2</translation>
    </message>
    <message>
        <source>practice result %1: %2</source>
        <translation>resultado de prática %1: %2</translation>
    </message>
    <message>
        <source>your profile cannot be written</source>
        <translation>não é possível gravar seu perfil</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>a linha é longa demais</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>uma partida</translation>
    </message>
    <message numerus="yes">
        <source>too large: the limit is %n game(s)</source>
        <translation>
            <numerusform>grande demais: o limite é de %n partida</numerusform>
            <numerusform>grande demais: o limite é de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>game %1: %2</source>
        <translation>partida %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partida pendente</numerusform>
            <numerusform>%n partidas pendentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n resultado de prática</numerusform>
            <numerusform>%n resultados de prática</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n treino</numerusform>
            <numerusform>%n treinos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle or daily attempt(s)</source>
        <translation>
            <numerusform>%n tentativa de enigma ou de jogo do dia</numerusform>
            <numerusform>%n tentativas de enigma ou de jogo do dia</numerusform>
        </translation>
    </message>
    <message>
        <source>too large: the limit is %1</source>
        <translation>grande demais: o limite é de %1</translation>
    </message>
    <message>
        <source>an exported Sweeper profile</source>
        <translation>um perfil exportado do Sweeper</translation>
    </message>
    <message>
        <source>not %1: &quot;format&quot; is not &quot;%2&quot;</source>
        <translation>não é %1: &quot;format&quot; não é &quot;%2&quot;</translation>
    </message>
    <message>
        <source>too large: it unpacks to more than %1 MiB</source>
        <translation>grande demais: descompactado, passa de %1 MiB</translation>
    </message>
    <message>
        <source>too large: a line has at most %1 MiB</source>
        <translation>grande demais: uma linha tem no máximo %1 MiB</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>truncated: the file ends before it is complete</source>
        <translation>truncado: o arquivo termina antes de estar completo</translation>
    </message>
    <message>
        <source>the file is damaged: it cannot be unpacked</source>
        <translation>o arquivo está danificado: não é possível descompactá-lo</translation>
    </message>
    <message numerus="yes">
        <source>a best time has %n value(s), not %1</source>
        <translation>
            <numerusform>um recorde tem %n valor, não %1</numerusform>
            <numerusform>um recorde tem %n valores, não %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a best time is negative</source>
        <translation>um recorde é negativo</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>o arquivo é somente leitura</translation>
    </message>
    <message>
        <source>the game is neither won nor lost</source>
        <translation>a partida não está ganha nem perdida</translation>
    </message>
    <message>
        <source>a record is damaged</source>
        <translation>um registro está danificado</translation>
    </message>
    <message>
        <source>the history is damaged</source>
        <translation>o histórico está danificado</translation>
    </message>
    <message>
        <source>%1 must hold rows, columns and mines</source>
        <translation>%1 deve conter linhas, colunas e minas</translation>
    </message>
    <message>
        <source>the profile is damaged</source>
        <translation>o perfil está danificado</translation>
    </message>
    <message>
        <source>no temporary folder: %1</source>
        <translation>não há pasta temporária: %1</translation>
    </message>
    <message>
        <source>the folder is read-only or the disk is full</source>
        <translation>a pasta é somente leitura ou o disco está cheio</translation>
    </message>
    <message numerus="yes">
        <source>impossible mine count %1: %n cell(s) are closed</source>
        <translation>
            <numerusform>número de minas impossível (%1): há %n casa fechada</numerusform>
            <numerusform>número de minas impossível (%1): há %n casas fechadas</numerusform>
        </translation>
    </message>
    <message>
        <source>too many copies of one game</source>
        <translation>cópias demais de uma mesma partida</translation>
    </message>
    <message>
        <source>the profile itself is kept in that file</source>
        <translation>o próprio perfil fica guardado nesse arquivo</translation>
    </message>
    <message>
        <source>your profile cannot be read</source>
        <translation>não é possível ler seu perfil</translation>
    </message>
</context>
<context>
    <name>ExerciseMode</name>
    <message>
        <source>One guess here cannot be avoided. Which cell would you open?</source>
        <translation>Aqui um chute é inevitável. Qual casa você abriria?</translation>
    </message>
    <message>
        <source>No cell is sure here. Which is the best guess?</source>
        <translation>Nenhuma casa é segura. Qual é o melhor chute?</translation>
    </message>
    <message>
        <source>That move is sure. The pattern to know here: %1.</source>
        <translation>Essa jogada é segura. O padrão a lembrar: %1.</translation>
    </message>
    <message>
        <source>That move is sure.</source>
        <translation>Essa jogada é segura.</translation>
    </message>
    <message>
        <source>That is sure too. Now find one among the outlined cells.</source>
        <translation>Essa também é segura. Agora ache uma entre as casas contornadas.</translation>
    </message>
    <message>
        <source>A flag among the outlined cells is wrong. Take it away.</source>
        <translation>Há uma bandeira errada nas casas contornadas. Tire-a.</translation>
    </message>
    <message>
        <source>Find a sure move among the outlined cells.</source>
        <translation>Ache uma jogada segura entre as casas contornadas.</translation>
    </message>
</context>
<context>
    <name>ExportController</name>
    <message>
        <source>That did not work: %1</source>
        <translation>Não deu certo: %1</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Games shown: %1</source>
        <translation>Partidas exibidas: %1</translation>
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
        <translation>Diário</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vitória</translation>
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
        <translation>Dados</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>At this pace, a win takes %1</source>
        <translation>Neste ritmo, uma vitória leva %1</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>3BV solved each second</source>
        <translation>3BV resolvido por segundo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3BV solved per click</source>
        <translation>3BV resolvido por clique</translation>
    </message>
    <message>
        <source>3BV solved per move</source>
        <translation>3BV resolvido por jogada</translation>
    </message>
    <message>
        <source>Fewest clicks without flags</source>
        <translation>Mínimo de cliques sem bandeiras</translation>
    </message>
    <message>
        <source>Fewest with flags, estimated</source>
        <translation>Mínimo com bandeiras, estimado</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Cliques</translation>
    </message>
    <message>
        <source>Wasted ones too</source>
        <translation>Incluindo os inúteis</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Para onde foi o tempo</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>em geral %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>%1, %2. Time %3, 3BV %4, 3BV/s %5, efficiency %6.</source>
        <translation>%1, %2. Tempo %3, 3BV %4, 3BV/s %5, eficiência %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>sem dados</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>não contada</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Abre o replay</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message numerus="yes">
        <source>%n columns</source>
        <translation>
            <numerusform>%n coluna</numerusform>
            <numerusform>%n colunas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board, %n rows by %1</source>
        <translation>
            <numerusform>Tabuleiro, %n linha por %1</numerusform>
            <numerusform>Tabuleiro, %n linhas por %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameStarter</name>
    <message>
        <source>This board has too many mines to make a new one like it.</source>
        <translation>Este tabuleiro tem minas demais para criar outro igual.</translation>
    </message>
    <message>
        <source>That game cannot be opened: %1</source>
        <translation>Não é possível abrir essa partida: %1</translation>
    </message>
    <message>
        <source>Your other game waits under Unfinished games.</source>
        <translation>Sua outra partida espera em “Partidas pendentes”.</translation>
    </message>
    <message>
        <source>This board may need a guess: finding a No-Guess one took too long.</source>
        <translation>Talvez seja preciso chutar: achar um tabuleiro sem adivinhação demorou demais.</translation>
    </message>
    <message>
        <source>No board of that grade was found. This one is plain No-Guess.</source>
        <translation>Não foi achado um tabuleiro desse grau. Este é apenas sem adivinhação.</translation>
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
        <translation>Plano, num circuito</translation>
    </message>
    <message>
        <source>Möbius strip</source>
        <translation>Fita de Möbius</translation>
    </message>
    <message>
        <source>One side, one edge, in 3D</source>
        <translation>Um lado, uma borda, em 3D</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>A cylinder, with no twist</source>
        <translation>Um cilindro, sem torção</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>A torus, with no edge</source>
        <translation>Um toro, sem borda</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Garrafa de Klein</translation>
    </message>
    <message>
        <source>A Klein bottle: one side</source>
        <translation>Garrafa de Klein: um lado só</translation>
    </message>
    <message>
        <source>Grid secured</source>
        <translation>Rede protegida</translation>
    </message>
    <message>
        <source>Loop secured</source>
        <translation>Laço protegido</translation>
    </message>
</context>
<context>
    <name>GamesCard</name>
    <message>
        <source>Games and replays</source>
        <translation>Partidas e replays</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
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
        <translation>Eficiência</translation>
    </message>
</context>
<context>
    <name>GuessesCard</name>
    <message>
        <source>Guesses</source>
        <translation>Chutes</translation>
    </message>
</context>
<context>
    <name>GuideContent</name>
    <message>
        <source>The rules</source>
        <translation>As regras</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Durante o jogo</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Conselhos</translation>
    </message>
    <message>
        <source>Boards that loop</source>
        <translation>Tabuleiros em laço</translation>
    </message>
    <message>
        <source>Numbers count mines</source>
        <translation>Os números contam minas</translation>
    </message>
    <message>
        <source>Tap or click a cell to open it. Its number counts the mines that touch it, corners included. The lit 3 has three.</source>
        <translation>Toque ou clique numa casa para abri-la. O número conta as minas que a tocam, inclusive nas diagonais. O 3 aceso tem três.</translation>
    </message>
    <message>
        <source>The first move is safe</source>
        <translation>A primeira jogada é segura</translation>
    </message>
    <message>
        <source>Your first cell never touches a mine. A blank cell opens its neighbours, and so on up to the nearest numbers. Flags are left alone.</source>
        <translation>Sua primeira casa nunca toca uma mina. Uma casa vazia abre as vizinhas, e assim por diante até os números mais próximos. As bandeiras ficam no lugar.</translation>
    </message>
    <message>
        <source>Right-click or hold a cell to flag it, and again for a question mark. With Flag on, a tap does it. A flagged cell stays closed, and THREAT shows mines minus flags.</source>
        <translation>Clique com o botão direito ou segure uma casa para pôr uma bandeira, e de novo para uma interrogação. Com “Marcar”, basta um toque. Uma casa com bandeira fica fechada, e AMEAÇA mostra minas menos bandeiras.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abra várias de uma vez</translation>
    </message>
    <message>
        <source>When a number has all its flags, middle-click it or press both buttons to open the rest. That is a chord. Settings lets a plain tap do it too.</source>
        <translation>Quando um número tem todas as bandeiras, use o botão do meio ou os dois botões para abrir o resto. Isso é um acorde. Em Ajustes, dá para fazer isso com um toque simples.</translation>
    </message>
    <message>
        <source>Open every safe cell to win</source>
        <translation>Abra as casas seguras e vença</translation>
    </message>
    <message>
        <source>You win the moment that only mines are left closed. You need no flags for that.</source>
        <translation>Você vence assim que só restarem minas fechadas. Não é preciso usar bandeiras.</translation>
    </message>
    <message>
        <source>One mine ends the game</source>
        <translation>Uma mina encerra a partida</translation>
    </message>
    <message>
        <source>The mine that you hit stands on red, and the others light up. Wrong flags are crossed out.</source>
        <translation>A mina que você atingiu fica em vermelho, e as outras se acendem. As bandeiras erradas são riscadas.</translation>
    </message>
    <message>
        <source>A click acts where you let go, so you can steer it to another cell. A drag never opens one. To cancel a tap, lift your finger once the ring is half full.</source>
        <translation>O clique vale onde você solta, então dá para levá-lo a outra casa. Arrastar nunca abre nenhuma. Para cancelar um toque, levante o dedo quando o anel passar da metade.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Pare quando quiser</translation>
    </message>
    <message>
        <source>Every move is saved, and the clock counts only the time that you play. Continue brings the game back, and a new level waits for the next new game.</source>
        <translation>Cada jogada é salva, e o relógio só conta o tempo de jogo. “Continuar” traz a partida de volta, e um novo nível fica para a próxima partida nova.</translation>
    </message>
    <message>
        <source>On a Random board you may have to guess, as here. On a Fair board such a guess never loses. On a No-Guess board, logic alone is enough.</source>
        <translation>Num tabuleiro Aleatório, talvez seja preciso chutar, como aqui. Num Justo, esse chute nunca perde. Num Sem adivinhação, basta a lógica.</translation>
    </message>
    <message>
        <source>Hints and odds</source>
        <translation>Dicas e risco</translation>
    </message>
    <message>
        <source>Hint lights the numbers to look at, and then explains the move. Odds shows each cell&apos;s chance of a mine. A game with such help sets no best time.</source>
        <translation>“Dica” acende os números a observar e depois explica a jogada. “Risco” mostra a chance de mina de cada casa. Uma partida com essa ajuda não vale recorde.</translation>
    </message>
    <message>
        <source>Pencil tries out an idea and opens nothing. Tap a cell to suppose that it is safe, and again for a mine. The numbers show what they still need.</source>
        <translation>O lápis testa uma ideia sem abrir nada. Toque numa casa para supor que é segura, e de novo para uma mina. Os números mostram o que ainda lhes falta.</translation>
    </message>
    <message>
        <source>Pinch or use the wheel to zoom, and drag a board that is larger than the window. Tap the AI face for a new board of the same level.</source>
        <translation>Use dois dedos ou a roda para dar zoom, e arraste o tabuleiro se ele não couber na janela. Toque no rosto da IA para um novo tabuleiro do mesmo nível.</translation>
    </message>
    <message>
        <source>Start at the edges</source>
        <translation>Comece pelas bordas</translation>
    </message>
    <message>
        <source>Work from the edges of open areas. A number with just as many closed neighbours names its mines. The lit 2 touches only two closed cells.</source>
        <translation>Avance pelas bordas das áreas abertas. Um número com essa mesma quantidade de vizinhas fechadas revela suas minas. O 2 aceso só toca duas casas fechadas.</translation>
    </message>
    <message>
        <source>Subtract your flags</source>
        <translation>Desconte suas bandeiras</translation>
    </message>
    <message>
        <source>When nothing is certain</source>
        <translation>Quando nada é certo</translation>
    </message>
    <message>
        <source>Note a maybe with a question mark. If you must guess, guess where mines are least likely. A 1 is a better neighbour than a 4.</source>
        <translation>Anote uma dúvida com uma interrogação. Se precisar chutar, chute onde as minas são menos prováveis. Um 1 é um vizinho melhor que um 4.</translation>
    </message>
    <message>
        <source>The board is a strip, joined into a loop with a half twist. A cell is the same cell from either face.</source>
        <translation>O tabuleiro é uma fita, unida em laço com meia torção. Uma casa é a mesma nas duas faces.</translation>
    </message>
    <message>
        <source>A cylinder is a loop with no twist. It has two edges, and each row meets itself at the seam.</source>
        <translation>Um cilindro é um laço sem torção. Tem duas bordas, e cada linha encontra a si mesma na costura.</translation>
    </message>
    <message>
        <source>A torus has two seams and no edge, so every cell has eight neighbours. Drag it up and down too, to reach the cells inside the hole.</source>
        <translation>Um toro tem duas costuras e nenhuma borda, então toda casa tem oito vizinhas. Arraste-o também para cima e para baixo, para chegar às casas dentro do furo.</translation>
    </message>
    <message>
        <source>This is a Möbius strip whose top row also joins its bottom row. It passes through itself, but the cells that meet there are not neighbours.</source>
        <translation>É uma fita de Möbius cuja linha de cima também se une à de baixo. Ela atravessa a si mesma, mas as casas que se cruzam ali não são vizinhas.</translation>
    </message>
    <message>
        <source>The seam is no wall</source>
        <translation>A costura não é parede</translation>
    </message>
    <message>
        <source>The ends meet at the orange seam, and cells that touch there are neighbours. The lit 2 counts two mines beyond it. With a twist, the top row runs on as the bottom row.</source>
        <translation>As pontas se unem na costura laranja, e as casas que se tocam ali são vizinhas. O 2 aceso conta duas minas do outro lado. Com torção, a linha de cima continua como a de baixo.</translation>
    </message>
    <message>
        <source>The overview shows the whole loop: tap it to go there. Next finds unfinished cells. View unrolls the board into a flat ribbon, like this one.</source>
        <translation>A visão geral mostra o laço inteiro: toque num ponto para ir até lá. “Próximo” acha casas pendentes. “Vista” desenrola o tabuleiro numa faixa plana, como esta.</translation>
    </message>
    <message>
        <source>Drag along the board to bring its cells round, or beside it to turn it. Pinch or use the wheel to zoom. A tap on a tiny cell only brings it closer.</source>
        <translation>Arraste ao longo do tabuleiro para trazer as casas, ou ao lado dele para girá-lo. Use dois dedos ou a roda para dar zoom. Tocar numa casa minúscula só a aproxima.</translation>
    </message>
    <message>
        <source>Flags and question marks</source>
        <translation>Bandeiras e interrogações</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Mudar de ideia</translation>
    </message>
    <message>
        <source>The pencil</source>
        <translation>O lápis</translation>
    </message>
    <message>
        <source>Boards without bad luck</source>
        <translation>Tabuleiros sem azar</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Como se mover</translation>
    </message>
    <message>
        <source>Take the flags around a number away from it. The lit 1 has its mine already, so its other neighbours are safe.</source>
        <translation>Desconte de um número as bandeiras em volta dele. O 1 aceso já tem a sua mina, então as outras vizinhas são seguras.</translation>
    </message>
    <message>
        <source>Nothing gets lost</source>
        <translation>Nada se perde</translation>
    </message>
    <message>
        <source>One side, one edge</source>
        <translation>Um lado, uma borda</translation>
    </message>
    <message>
        <source>The cylinder</source>
        <translation>O cilindro</translation>
    </message>
    <message>
        <source>The torus</source>
        <translation>O toro</translation>
    </message>
    <message>
        <source>The Klein bottle</source>
        <translation>A garrafa de Klein</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Learn by playing, in one minute</source>
        <translation>Aprenda jogando, em um minuto</translation>
    </message>
</context>
<context>
    <name>HeadlinePanel</name>
    <message>
        <source>Learn it</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Ver um exemplo</translation>
    </message>
</context>
<context>
    <name>HelpConfirmation</name>
    <message>
        <source>Games with the coach&apos;s help set no best time. Ask anyway?</source>
        <translation>Com ajuda do tutor não vale recorde. Pedir mesmo assim?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>All boards</source>
        <translation>Todo tabuleiro</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Todo tipo</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vitória</numerusform>
            <numerusform>%n vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>games %1 to %2, until %3</source>
        <translation>partidas %1 a %2, até %3</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more game(s) to see what to work on.</source>
        <translation>
            <numerusform>Jogue mais %n partida para ver o que melhorar.</numerusform>
            <numerusform>Jogue mais %n partidas para ver o que melhorar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es). Choose a cause to watch one.</source>
        <translation>
            <numerusform>Sua última derrota (%n). Escolha uma causa para ver um exemplo.</numerusform>
            <numerusform>Suas últimas %n derrotas. Escolha uma causa para ver um exemplo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to say. Play %n more game(s).</source>
        <translation>
            <numerusform>Ainda é cedo. Jogue mais %n partida.</numerusform>
            <numerusform>Ainda é cedo. Jogue mais %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported your profile and %n game(s) to %1.</source>
        <translation>
            <numerusform>Seu perfil e %n partida foram exportados para %1.</numerusform>
            <numerusform>Seu perfil e %n partidas foram exportados para %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to %1.</source>
        <translation>
            <numerusform>%n partida exportada para %1.</numerusform>
            <numerusform>%n partidas exportadas para %1.</numerusform>
        </translation>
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
        <translation>%1%</translation>
    </message>
    <message>
        <source>You have become %1 faster.</source>
        <translation>Seu jogo ficou %1 mais rápido.</translation>
    </message>
    <message>
        <source>You have become %1 slower.</source>
        <translation>Seu jogo ficou %1 mais lento.</translation>
    </message>
    <message>
        <source>Your win rate has gone from %1 to %2.</source>
        <translation>Sua taxa de vitórias foi de %1 para %2.</translation>
    </message>
    <message>
        <source>You used to clear %1 of a board, and now you clear %2.</source>
        <translation>Você abria %1 do tabuleiro, e agora abre %2.</translation>
    </message>
    <message>
        <source>At this pace, a win in %1</source>
        <translation>Neste ritmo, vitória em %1</translation>
    </message>
    <message>
        <source>Efficiency without wasted clicks: %1</source>
        <translation>Eficiência sem os cliques inúteis: %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Sem adivinhação</translation>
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
        <translation>Infernal</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Conhecido</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partida concluída</numerusform>
            <numerusform>%n partidas concluídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partida pendente</numerusform>
            <numerusform>%n partidas pendentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated game(s)</source>
        <translation>
            <numerusform>%n partida atualizada</numerusform>
            <numerusform>%n partidas atualizadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n recorde</numerusform>
            <numerusform>%n recordes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lição</numerusform>
            <numerusform>%n lições</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n enigma</numerusform>
            <numerusform>%n enigmas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s)</source>
        <translation>
            <numerusform>%n treino</numerusform>
            <numerusform>%n treinos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice result(s)</source>
        <translation>
            <numerusform>%n resultado de prática</numerusform>
            <numerusform>%n resultados de prática</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily attempt(s)</source>
        <translation>
            <numerusform>%n tentativa do jogo do dia</numerusform>
            <numerusform>%n tentativas do jogo do dia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n posição</numerusform>
            <numerusform>%n posições</numerusform>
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
        <translation>%1 importado: %2.</translation>
    </message>
    <message>
        <source>%1 holds nothing new.</source>
        <translation>%1 não contém nada de novo.</translation>
    </message>
    <message numerus="yes">
        <source>That ends %n of your unfinished games.</source>
        <translation>
            <numerusform>Isso encerra %n das suas partidas pendentes.</numerusform>
            <numerusform>Isso encerra %n das suas partidas pendentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of %1 was imported: %2. Import it again to get the rest.</source>
        <translation>Só parte de %1 foi importada: %2. Importe de novo para obter o resto.</translation>
    </message>
    <message>
        <source>Nothing was imported from %1: %2</source>
        <translation>Nada foi importado de %1: %2</translation>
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
        <translation>%1 de eficiência</translation>
    </message>
    <message>
        <source>#%1 in 3BV/s and #%2 in efficiency</source>
        <translation>%1º em 3BV/s e %2º em eficiência</translation>
    </message>
    <message>
        <source>Your history was damaged. The games that could be read are in use, and the old file is kept as %1</source>
        <translation>Seu histórico estava danificado. As partidas legíveis estão em uso, e o arquivo antigo foi guardado como %1</translation>
    </message>
    <message>
        <source>Your history cannot be read (%1). You can play on.</source>
        <translation>Não é possível ler seu histórico (%1). Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>Sweeper cannot add to your history (%1). You can play on, and it will keep trying.</source>
        <translation>O Sweeper não consegue gravar no seu histórico (%1). Você pode continuar jogando, e ele seguirá tentando.</translation>
    </message>
</context>
<context>
    <name>ImportController</name>
    <message>
        <source>Only files on this computer can be opened.</source>
        <translation>Só é possível abrir arquivos deste computador.</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>A posição</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>O código</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 não abre: %2</translation>
    </message>
    <message>
        <source>This board has no safe start, so your first move may hit a mine.</source>
        <translation>Este tabuleiro não tem início seguro, então a primeira jogada pode cair numa mina.</translation>
    </message>
</context>
<context>
    <name>ImportExportPanel</name>
    <message>
        <source>Sweeper profiles (*.sweeper-profile)</source>
        <translation>Perfis do Sweeper (*.sweeper-profile)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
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
        <translation>Processando o arquivo: %1%. Você pode jogar enquanto isso.</translation>
    </message>
    <message>
        <source>Importing adds to what you have. Of two copies of a game, the one that got further is kept, or both if they went different ways.</source>
        <translation>Importar acrescenta ao que você já tem. De duas cópias de uma partida, fica a mais adiantada, ou ambas se tomaram rumos diferentes.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Planilhas (*.csv)</translation>
    </message>
</context>
<context>
    <name>KeyBindingRow</name>
    <message>
        <source>No key</source>
        <translation>Sem tecla</translation>
    </message>
    <message>
        <source>Press the new key, or %1 to keep this one.</source>
        <translation>Pressione a nova tecla, ou %1 para manter esta.</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is needed to move through the menus. Press another key.</source>
        <translation>%1 é usada para navegar pelos menus. Pressione outra tecla.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Press it again to take it, or press another key.</source>
        <translation>%1 é a tecla de “%2”. Pressione-a de novo para usá-la aqui, ou pressione outra.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Cursor left</source>
        <translation>Cursor à esquerda</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor à direita</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor para cima</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor para baixo</translation>
    </message>
    <message>
        <source>Five cells left</source>
        <translation>Cinco casas à esquerda</translation>
    </message>
    <message>
        <source>Five cells right</source>
        <translation>Cinco casas à direita</translation>
    </message>
    <message>
        <source>Five cells up</source>
        <translation>Cinco casas para cima</translation>
    </message>
    <message>
        <source>Five cells down</source>
        <translation>Cinco casas para baixo</translation>
    </message>
    <message>
        <source>Open a cell</source>
        <translation>Abrir uma casa</translation>
    </message>
    <message>
        <source>Mark a cell</source>
        <translation>Marcar uma casa</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Read the neighbours aloud</source>
        <translation>Ler as vizinhas em voz alta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Passo anterior</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Perto</translation>
    </message>
    <message>
        <source>Slide back</source>
        <translation>Deslizar para trás</translation>
    </message>
    <message>
        <source>Slide on</source>
        <translation>Deslizar para a frente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar à esquerda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar à direita</translation>
    </message>
    <message>
        <source>Turn up</source>
        <translation>Girar para cima</translation>
    </message>
    <message>
        <source>Turn down</source>
        <translation>Girar para baixo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Colar e jogar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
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
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>No jogo</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>In MobiusSweeper</source>
        <translation>No MobiusSweeper</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Em qualquer tela</translation>
    </message>
    <message>
        <source>On a number, opens around it</source>
        <translation>Num número, abre em volta</translation>
    </message>
    <message>
        <source>A flag, a question mark or nothing</source>
        <translation>Bandeira, interrogação ou nada</translation>
    </message>
    <message>
        <source>Makes taps and clicks set flags</source>
        <translation>Toques e cliques põem bandeiras</translation>
    </message>
    <message>
        <source>Tries out an idea, and opens nothing</source>
        <translation>Testa uma ideia sem abrir nada</translation>
    </message>
    <message>
        <source>Removes all pencil marks</source>
        <translation>Remove todas as marcas de lápis</translation>
    </message>
    <message>
        <source>Explains a move, step by step</source>
        <translation>Explica uma jogada, passo a passo</translation>
    </message>
    <message>
        <source>Shows a hint&apos;s previous step</source>
        <translation>Mostra o passo anterior da dica</translation>
    </message>
    <message>
        <source>Teaches a hint&apos;s pattern</source>
        <translation>Ensina o padrão da dica</translation>
    </message>
    <message>
        <source>Shows each cell&apos;s chance of a mine</source>
        <translation>Mostra a chance de mina de cada casa</translation>
    </message>
    <message>
        <source>Brings the cells close enough to play</source>
        <translation>Aproxima as casas para jogar</translation>
    </message>
    <message>
        <source>Goes to unfinished cells</source>
        <translation>Vai às casas pendentes</translation>
    </message>
    <message>
        <source>3D, unrolled or both</source>
        <translation>3D, desenrolado ou ambos</translation>
    </message>
    <message>
        <source>A friend&apos;s code, or a file</source>
        <translation>O código de um amigo, ou um arquivo</translation>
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
        <translation>Escolha um comando para mudar a tecla. %1 volta, e %2 passa de um controle a outro.</translation>
    </message>
    <message>
        <source>Fixed keys</source>
        <translation>Teclas fixas</translation>
    </message>
    <message>
        <source>%1+click opens around a number, and %2+click brings a cell close. In a position, 0 to 8 set a cell and Backspace closes it.</source>
        <translation>%1+clique abre em volta de um número, e %2+clique aproxima uma casa. Numa posição, as teclas de 0 a 8 definem uma casa e Backspace a fecha.</translation>
    </message>
    <message>
        <source>Restore the default keys</source>
        <translation>Restaurar as teclas padrão</translation>
    </message>
</context>
<context>
    <name>KindSelector</name>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>The classic game: you may have to guess.</source>
        <translation>O jogo clássico: talvez seja preciso chutar.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>When you have to guess, you never hit a mine.</source>
        <translation>Se for preciso chutar, você nunca pisa em mina.</translation>
    </message>
    <message>
        <source>No-Guess</source>
        <translation>Sem adivinhação</translation>
    </message>
    <message>
        <source>Logic alone clears the board.</source>
        <translation>Basta a lógica para resolver o tabuleiro.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>One number at a time.</source>
        <translation>Um número por vez.</translation>
    </message>
    <message>
        <source>Some steps take two numbers.</source>
        <translation>Alguns passos pedem dois números.</translation>
    </message>
    <message>
        <source>Some steps take deep logic.</source>
        <translation>Alguns passos pedem muita lógica.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Infernal</translation>
    </message>
    <message>
        <source>Kind of board</source>
        <translation>Tipo de tabuleiro</translation>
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
        <translation>Lição</translation>
    </message>
    <message>
        <source>Cells to go: %1</source>
        <translation>Casas restantes: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Passo anterior</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>Back to the hint</source>
        <translation>Voltar à dica</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>To the puzzles</source>
        <translation>Aos enigmas</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A single number</source>
        <translation>Um só número</translation>
    </message>
    <message>
        <source>A number counts the mines that touch it, corners included. The %1 touches only one closed cell. Flag it.</source>
        <translation>Um número conta as minas que o tocam, inclusive nas diagonais. O %1 toca uma só casa fechada. Ponha uma bandeira nela.</translation>
    </message>
    <message>
        <source>As many as it counts</source>
        <translation>Tantas quanto indica</translation>
    </message>
    <message>
        <source>When a number has just as many closed neighbours as it counts, they are all mines. Flag the mines around the %1.</source>
        <translation>Se um número tem exatamente tantas vizinhas fechadas quanto indica, todas são minas. Marque as minas em volta do %1.</translation>
    </message>
    <message>
        <source>All its mines are found</source>
        <translation>Já tem todas as minas</translation>
    </message>
    <message>
        <source>The %1 shows that the flag is right. The %2 touches that flag too, and needs no other mine. Open the safe cell beside the %2.</source>
        <translation>O %1 mostra que a bandeira está certa. O %2 também toca essa bandeira e não precisa de outra mina. Abra a casa segura ao lado do %2.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>O padrão 1-1</translation>
    </message>
    <message>
        <source>The mine of the %1 is in one of two cells, and the %2 touches both. Open the cell that this makes safe.</source>
        <translation>A mina do %1 está em uma de duas casas, e o %2 toca as duas. Abra a casa que, por isso, é segura.</translation>
    </message>
    <message>
        <source>A hole in the wall</source>
        <translation>Um buraco na parede</translation>
    </message>
    <message>
        <source>Wherever the mine of the %1 is, the %2 counts it too. Open every cell that this makes safe.</source>
        <translation>Onde quer que esteja a mina do %1, o %2 também a conta. Abra todas as casas que, por isso, são seguras.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>O padrão 1-2</translation>
    </message>
    <message>
        <source>The cells that the %1 and the %2 share hold at most one mine, and the %2 needs two. Flag one cell and open another.</source>
        <translation>As casas comuns ao %1 e ao %2 têm no máximo uma mina, e o %2 precisa de duas. Marque uma casa e abra outra.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>O padrão 1-2-1</translation>
    </message>
    <message>
        <source>Use the 1-2 pattern from both sides. Flag or open each of the five cells above.</source>
        <translation>Use o padrão 1-2 dos dois lados. Marque ou abra cada uma das cinco casas acima.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>O padrão 1-2-2-1</translation>
    </message>
    <message>
        <source>Two 1-2 patterns stand back to back. Flag or open each of the six cells above.</source>
        <translation>Dois padrões 1-2 estão de costas um para o outro. Marque ou abra cada uma das seis casas acima.</translation>
    </message>
    <message>
        <source>A pattern in disguise</source>
        <translation>Um padrão disfarçado</translation>
    </message>
    <message>
        <source>The %3 proves the flag. Take that mine away from the %2, and a pattern that you know is left. Open the safe cell.</source>
        <translation>O %3 prova a bandeira. Desconte essa mina do %2, e sobra um padrão que você conhece. Abra a casa segura.</translation>
    </message>
    <message>
        <source>One against several</source>
        <translation>Um contra vários</translation>
    </message>
    <message>
        <source>The %2 and the %3 allow one mine each, and the %1 needs three. Flag the mine that is left over, and open every cell that this makes safe.</source>
        <translation>O %2 e o %3 permitem uma mina cada, e o %1 precisa de três. Marque a mina que sobra e abra todas as casas que, por isso, são seguras.</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>A contagem de minas</translation>
    </message>
    <message>
        <source>No number reaches the cells at the right, but THREAT says how many mines there are. Open those that are safe.</source>
        <translation>Nenhum número alcança as casas da direita, mas AMEAÇA diz quantas minas há. Abra as casas seguras.</translation>
    </message>
    <message>
        <source>One mine for two</source>
        <translation>Uma mina para dois</translation>
    </message>
    <message>
        <source>The %1 and the %2 could each have a mine of their own, or share one. Let THREAT decide, and clear the board.</source>
        <translation>O %1 e o %2 podem ter cada um a sua mina, ou dividir uma. Deixe AMEAÇA decidir e resolva o tabuleiro.</translation>
    </message>
    <message>
        <source>Suppose, and see</source>
        <translation>Suponha e veja</translation>
    </message>
    <message>
        <source>When nothing else works, suppose a mine on the ringed cell, and follow the numbers. If one of them breaks, the cell is safe. Open it.</source>
        <translation>Se nada mais funcionar, suponha uma mina na casa circulada e siga os números. Se um deles não bater, a casa é segura. Abra-a.</translation>
    </message>
    <message>
        <source>The 50/50</source>
        <translation>O 50/50</translation>
    </message>
    <message>
        <source>Every number that touches one of the two marked cells touches both, so waiting can never help. Guess at once: choose either.</source>
        <translation>Todo número que toca uma das duas casas indicadas toca ambas, então esperar não adianta. Chute já: escolha qualquer uma.</translation>
    </message>
    <message>
        <source>Dead cells</source>
        <translation>Casas mortas</translation>
    </message>
    <message>
        <source>Three cells have the lowest risk, but two are dead: you can already tell what they would show. Choose the one whose number would be news.</source>
        <translation>Três casas têm o menor risco, mas duas estão mortas: você já sabe o que mostrariam. Escolha aquela cujo número seria novidade.</translation>
    </message>
    <message>
        <source>A guess that leads on</source>
        <translation>Um chute que abre caminho</translation>
    </message>
    <message>
        <source>The safest cell here usually leaves you guessing again. Take a little more risk: choose the cell that always leads to a sure move.</source>
        <translation>Aqui a casa mais segura costuma levar a outro chute. Arrisque um pouco mais: escolha a que sempre leva a uma jogada segura.</translation>
    </message>
    <message>
        <source>Across the seam</source>
        <translation>Através da costura</translation>
    </message>
    <message>
        <source>The orange seam is no wall: the %1 counts the cells beyond it too. Flag its mines.</source>
        <translation>A costura laranja não é parede: o %1 também conta as casas do outro lado. Marque as minas dele.</translation>
    </message>
    <message>
        <source>A flag beyond the seam</source>
        <translation>Uma bandeira além da costura</translation>
    </message>
    <message>
        <source>The %1 proves the flag, and the %2 counts it from across the seam. Open every cell that this makes safe.</source>
        <translation>O %1 prova a bandeira, e o %2 também conta essa mina, através da costura. Abra todas as casas que, por isso, são seguras.</translation>
    </message>
    <message>
        <source>1-1 through the twist</source>
        <translation>1-1 através da torção</translation>
    </message>
    <message>
        <source>The top row runs on as the bottom row, yet the strip&apos;s edge is still an edge. The %1 and the %2 look across the seam: open the safe cell.</source>
        <translation>A linha de cima continua como a de baixo, mas a borda da fita ainda é uma borda. O %1 e o %2 olham através da costura: abra a casa segura.</translation>
    </message>
    <message>
        <source>1-2-1 across the seam</source>
        <translation>1-2-1 através da costura</translation>
    </message>
    <message>
        <source>The seam runs between the %1 and the %2, but with the %3 they still make a 1-2-1 pattern. Flag or open each of the five cells along them.</source>
        <translation>A costura passa entre o %1 e o %2, mas com o %3 eles ainda formam um padrão 1-2-1. Marque ou abra cada uma das cinco casas ao longo deles.</translation>
    </message>
    <message>
        <source>Round the cylinder</source>
        <translation>Em volta do cilindro</translation>
    </message>
    <message>
        <source>A cylinder has no twist, so each row meets itself at the seam. The %1 proves a mine, and the %2 counts it from the other side. Flag it, and open the rest.</source>
        <translation>Um cilindro não tem torção: cada linha encontra a si mesma na costura. O %1 prova uma mina, que o %2 também conta, do outro lado. Marque-a e abra o resto.</translation>
    </message>
    <message>
        <source>The torus has no corners</source>
        <translation>O toro não tem cantos</translation>
    </message>
    <message>
        <source>Two seams cross here, and the board&apos;s four corners meet. The %1 still has eight neighbours. Flag its mines.</source>
        <translation>Aqui duas costuras se cruzam, e os quatro cantos do tabuleiro se encontram. O %1 continua com oito vizinhas. Marque as minas dele.</translation>
    </message>
    <message>
        <source>1-2-2-1 on the Klein bottle</source>
        <translation>1-2-2-1 na garrafa de Klein</translation>
    </message>
    <message>
        <source>The bottle has no edge either, so patterns run across both seams. Flag or open each of the six cells above %1 %2 %3 %4.</source>
        <translation>A garrafa também não tem borda, então os padrões cruzam as duas costuras. Marque ou abra cada uma das seis casas acima de %1 %2 %3 %4.</translation>
    </message>
</context>
<context>
    <name>LevelLabel</name>
    <message>
        <source>Odds are estimates</source>
        <translation>Risco estimado</translation>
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
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Mudar…</translation>
    </message>
</context>
<context>
    <name>LoopPlayArea</name>
    <message>
        <source>3D cannot run on this computer, so the board is shown unrolled.</source>
        <translation>O 3D não funciona neste computador, então o tabuleiro aparece desenrolado.</translation>
    </message>
</context>
<context>
    <name>LossCard</name>
    <message>
        <source>Why do I lose?</source>
        <translation>Por que eu perco?</translation>
    </message>
    <message>
        <source>Opens the replay</source>
        <translation>Abre o replay</translation>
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
        <translation>Como jogar</translation>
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
        <translation>Nível</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas pendentes</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Pendentes</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
</context>
<context>
    <name>MenuStatusModel</name>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n resolvido</numerusform>
            <numerusform>%n resolvidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start at chapter 1</source>
        <translation>Desde o início</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n treino a fazer</numerusform>
            <numerusform>%n treinos a fazer</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lições e enigmas</translation>
    </message>
    <message>
        <source>No best time yet
Win a game to set one</source>
        <translation>Sem recorde
Vença uma vez</translation>
    </message>
    <message>
        <source>New best: %1</source>
        <translation>Recorde: %1</translation>
    </message>
</context>
<context>
    <name>MetricDisplay</name>
    <message>
        <source>none</source>
        <translation>sem dados</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1, across the seam</source>
        <translation>%1, além da costura</translation>
    </message>
    <message>
        <source>Lit numbers: %1.</source>
        <translation>Números acesos: %1.</translation>
    </message>
    <message>
        <source>Tinted cells: %1.</source>
        <translation>Casas coloridas: %1.</translation>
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
        <translation>Circuladas: %1.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>linha %1, coluna %2</translation>
    </message>
    <message>
        <source>still needs %1</source>
        <translation>ainda precisa de %1</translation>
    </message>
    <message>
        <source>supposed mine</source>
        <translation>suposta mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supostamente segura</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>impossível de cumprir</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>risco de %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>fechada</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogação</translation>
    </message>
    <message>
        <source>the mine that went off</source>
        <translation>a mina que explodiu</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandeira errada</translation>
    </message>
    <message>
        <source>flagged mine</source>
        <translation>mina com bandeira</translation>
    </message>
    <message>
        <source>secured mine</source>
        <translation>mina desarmada</translation>
    </message>
    <message>
        <source>Nothing opened.</source>
        <translation>Nada foi aberto.</translation>
    </message>
    <message>
        <source>You had to guess, so the mine moved away.</source>
        <translation>Era preciso chutar, então a mina mudou de lugar.</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>O tabuleiro está resolvido.</translation>
    </message>
    <message>
        <source>You won in %1.</source>
        <translation>Você venceu em %1.</translation>
    </message>
    <message>
        <source>You lost. %1.</source>
        <translation>Você perdeu. %1.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n cell(s).</source>
        <translation>
            <numerusform>%n casa aberta.</numerusform>
            <numerusform>%n casas abertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Threat %2.</source>
        <translation>%1. Ameaça %2.</translation>
    </message>
</context>
<context>
    <name>NextPuzzleCard</name>
    <message>
        <source>Start the chapter</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um enigma…</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Pular lições</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>NotificationModel</name>
    <message>
        <source>Part of your profile was damaged. The rest is in use, and the old file is kept as %1</source>
        <translation>Parte do seu perfil estava danificada. O resto está em uso, e o arquivo antigo foi guardado como %1</translation>
    </message>
    <message>
        <source>Your profile is from a newer Sweeper. Update Sweeper to use it. Until then you can play, but nothing is saved.</source>
        <translation>Seu perfil é de um Sweeper mais novo. Atualize o Sweeper para usá-lo. Até lá você pode jogar, mas nada será salvo.</translation>
    </message>
    <message>
        <source>Your profile cannot be read (%1). You can play, but nothing is saved.</source>
        <translation>Não é possível ler seu perfil (%1). Você pode jogar, mas nada será salvo.</translation>
    </message>
    <message>
        <source>Sweeper cannot save (%1). You can play on, and it will keep trying.</source>
        <translation>O Sweeper não consegue salvar (%1). Você pode continuar jogando, e ele seguirá tentando.</translation>
    </message>
</context>
<context>
    <name>NotificationStack</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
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
        <translation>%1: mais</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>O código de um amigo</translation>
    </message>
    <message>
        <source>A code from Sweeper, or a game ID from Simon Tatham&apos;s Mines</source>
        <translation>Um código do Sweeper, ou um ID de partida do Mines, de Simon Tatham</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Paste and play</source>
        <translation>Colar e jogar</translation>
    </message>
    <message>
        <source>The board in this code</source>
        <translation>O tabuleiro deste código</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Um arquivo</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>Um replay para assistir</translation>
    </message>
    <message>
        <source>A board to play</source>
        <translation>Um tabuleiro para jogar</translation>
    </message>
    <message>
        <source>A position to analyse</source>
        <translation>Uma posição para analisar</translation>
    </message>
    <message>
        <source>You can also drop a file on the window. Your running games stay as they are.</source>
        <translation>Você também pode soltar um arquivo na janela. Suas partidas em andamento ficam como estão.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Escolher arquivo…</translation>
    </message>
    <message>
        <source>Minesweeper files (%1)</source>
        <translation>Arquivos de Campo Minado (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the loop</source>
        <translation>Visão geral do laço</translation>
    </message>
    <message numerus="yes">
        <source>%n safe cell(s) left</source>
        <translation>
            <numerusform>Falta %n casa segura</numerusform>
            <numerusform>Faltam %n casas seguras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% aberto</translation>
    </message>
</context>
<context>
    <name>PatternCard</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Praticar</translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Undo the restart</source>
        <translation>Desfazer reinício</translation>
    </message>
</context>
<context>
    <name>PencilPanel</name>
    <message>
        <source>Pencil: a tap supposes that a cell is safe, and a second that it is a mine.</source>
        <translation>Lápis: um toque supõe que a casa é segura; o segundo, que é uma mina.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>One move back</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Próxima jogada</translation>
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
            <numerusform>%n a fazer</numerusform>
            <numerusform>%n a fazer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProbabilityOverlay</name>
    <message>
        <source>Other cells: %1</source>
        <translation>Outras casas: %1</translation>
    </message>
</context>
<context>
    <name>ProfileTransferModel</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>Half done</source>
        <translation>Pela metade</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfeito</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Enigma %1</translation>
    </message>
</context>
<context>
    <name>PuzzleMode</name>
    <message>
        <source>You have solved every puzzle. Each chapter can make more of its kind.</source>
        <translation>Você resolveu todos os enigmas. Cada capítulo pode criar mais.</translation>
    </message>
    <message>
        <source>You have solved every puzzle of “%1”.</source>
        <translation>Você resolveu todos os enigmas de “%1”.</translation>
    </message>
    <message>
        <source>No slip and no help.</source>
        <translation>Sem deslize e sem ajuda.</translation>
    </message>
    <message>
        <source>Clear it with no slip and no help to make it perfect.</source>
        <translation>Resolva sem deslize e sem ajuda para ficar perfeito.</translation>
    </message>
    <message>
        <source>Open every safe cell. Only moves that the numbers prove will count.</source>
        <translation>Abra todas as casas seguras. Só valem as jogadas que os números provam.</translation>
    </message>
    <message>
        <source>Course complete!</source>
        <translation>Curso concluído!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Capítulo concluído!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfeito!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>No cell is sure. Choose the one that gives the best chance to win.</source>
        <translation>Nenhuma casa é segura. Escolha a que dá mais chance de vencer.</translation>
    </message>
    <message>
        <source>Puzzle %1-%2</source>
        <translation>Enigma %1-%2</translation>
    </message>
    <message>
        <source>Extra puzzle</source>
        <translation>Enigma extra</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Enigma recebido</translation>
    </message>
    <message>
        <source>The puzzle starts again.</source>
        <translation>O enigma recomeça.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Mais um</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Próximo capítulo</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n deslize</numerusform>
            <numerusform>%n deslizes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
</context>
<context>
    <name>ReplayMode</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
</context>
<context>
    <name>ReplayPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>O tutor está pensando…</translation>
    </message>
    <message>
        <source>No move stands out.</source>
        <translation>Nenhuma jogada se destaca.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop, and show what is judged so far</source>
        <translation>Parar e mostrar o que já foi avaliado</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>Mais difícil</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Passo mais difícil</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Praticar</translation>
    </message>
    <message>
        <source>Look for the next move, or add it to your drills</source>
        <translation>Procurar a próxima jogada, ou adicioná-la aos treinos</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Daqui</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar a partir daqui</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jogada %1 de %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Bad luck</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>A weaker guess than needed</source>
        <translation>Um chute pior que o possível</translation>
    </message>
    <message>
        <source>A needless guess</source>
        <translation>Um chute à toa</translation>
    </message>
    <message>
        <source>A mine that the numbers showed</source>
        <translation>Uma mina que os números mostravam</translation>
    </message>
    <message>
        <source>A wrong flag</source>
        <translation>Uma bandeira errada</translation>
    </message>
    <message numerus="yes">
        <source>You missed the %2 pattern %1 of the %n time(s) that it came up.</source>
        <translation>
            <numerusform>Você deixou passar o padrão %2 em %1 de %n ocasião.</numerusform>
            <numerusform>Você deixou passar o padrão %2 em %1 de %n ocasiões.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you had to guess, but a better guess was there.</source>
        <translation>
            <numerusform>Em %1 de %n derrota recente era preciso chutar, mas havia um chute melhor.</numerusform>
            <numerusform>Em %1 das suas últimas %n derrotas era preciso chutar, mas havia um chute melhor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) you guessed while a safe cell could be found.</source>
        <translation>
            <numerusform>Em %1 de %n derrota recente você chutou quando dava para achar uma casa segura.</numerusform>
            <numerusform>Em %1 das suas últimas %n derrotas você chutou quando dava para achar uma casa segura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 of your last %n loss(es) the numbers showed the mine that you opened.</source>
        <translation>
            <numerusform>Em %1 de %n derrota recente os números mostravam a mina que você abriu.</numerusform>
            <numerusform>Em %1 das suas últimas %n derrotas os números mostravam a mina que você abriu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of your last %n loss(es) came from a wrong flag.</source>
        <translation>
            <numerusform>Uma bandeira errada causou %1 de %n derrota recente.</numerusform>
            <numerusform>Uma bandeira errada causou %1 das suas últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weighing one number against several would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Comparar um número com vários teria evitado %1 de %n derrota recente.</numerusform>
            <numerusform>Comparar um número com vários teria evitado %1 das suas últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counting the mines left would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Contar as minas restantes teria evitado %1 de %n derrota recente.</numerusform>
            <numerusform>Contar as minas restantes teria evitado %1 das suas últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying a mine in your head would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Testar uma mina de cabeça teria evitado %1 de %n derrota recente.</numerusform>
            <numerusform>Testar uma mina de cabeça teria evitado %1 das suas últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seeing the %2 pattern would have avoided %1 of your last %n loss(es).</source>
        <translation>
            <numerusform>Ver o padrão %2 teria evitado %1 de %n derrota recente.</numerusform>
            <numerusform>Ver o padrão %2 teria evitado %1 das suas últimas %n derrotas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last loss was bad luck: you had to guess.</source>
        <translation>Sua última derrota foi azar: era preciso chutar.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n loss(es) were all bad luck: you had to guess.</source>
        <translation>
            <numerusform>%n derrota recente foi azar: era preciso chutar.</numerusform>
            <numerusform>Suas últimas %n derrotas foram todas azar: era preciso chutar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck caused %1 of your last %n loss(es): you had to guess.</source>
        <translation>
            <numerusform>O azar causou %1 de %n derrota recente: era preciso chutar.</numerusform>
            <numerusform>O azar causou %1 das suas últimas %n derrotas: era preciso chutar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>Games with help are kept, but they are not judged.</source>
        <translation>Partidas com ajuda são guardadas, mas não avaliadas.</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Analisando suas partidas…</translation>
    </message>
    <message>
        <source>“%1” slows you most: it takes you %2, and an easy move takes %3.</source>
        <translation>“%1” é o que mais atrasa você: leva %2, e uma jogada fácil leva %3.</translation>
    </message>
    <message numerus="yes">
        <source>No weak spot stands out in your last %n game(s).</source>
        <translation>
            <numerusform>Nenhum ponto fraco se destaca em %n partida recente.</numerusform>
            <numerusform>Nenhum ponto fraco se destaca nas suas últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %1 of %n game(s)</source>
        <translation>
            <numerusform>Analisadas: %1 de %n partida</numerusform>
            <numerusform>Analisadas: %1 de %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No losses to look at.</source>
        <translation>Nenhuma derrota para ver.</translation>
    </message>
    <message>
        <source>Getting rarer</source>
        <translation>Diminuindo</translation>
    </message>
    <message>
        <source>Getting more common</source>
        <translation>Aumentando</translation>
    </message>
    <message>
        <source>Patterns show here once your games have had some.</source>
        <translation>Os padrões aparecem aqui quando surgirem nas suas partidas.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern.</source>
        <translation>Quanto você costuma pensar diante de cada padrão.</translation>
    </message>
    <message>
        <source>How long you usually think before each pattern. An easy move takes you %1.</source>
        <translation>Quanto você costuma pensar diante de cada padrão. Uma jogada fácil leva %1.</translation>
    </message>
    <message>
        <source>Came up %1×</source>
        <translation>Apareceu %1×</translation>
    </message>
    <message>
        <source>Missed %1×</source>
        <translation>Não visto %1×</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Cada vez mais rápido</translation>
    </message>
    <message>
        <source>Getting slower</source>
        <translation>Cada vez mais lento</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>System breached</source>
        <translation>Sistema invadido</translation>
    </message>
    <message>
        <source>Study the board</source>
        <translation>Ver o tabuleiro</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>O tutor está pensando…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Jogar de novo?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar o resultado</translation>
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
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Unranked. Your best is %1.</source>
        <translation>Sem ranking. Seu recorde é %1.</translation>
    </message>
    <message>
        <source>Equal to your best time.</source>
        <translation>Igual ao seu recorde.</translation>
    </message>
    <message>
        <source>A new best time, by %1 s!</source>
        <translation>Novo recorde, por %1 s!</translation>
    </message>
    <message>
        <source>%1 s behind your best of %2.</source>
        <translation>A %1 s do seu recorde de %2.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>A partial review: %n move(s) not judged in time.</source>
        <translation>
            <numerusform>Análise parcial: %n jogada não avaliada a tempo.</numerusform>
            <numerusform>Análise parcial: %n jogadas não avaliadas a tempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost to plain bad luck.</source>
        <translation>Derrota por puro azar.</translation>
    </message>
    <message>
        <source>Lost on a guess, with better odds elsewhere.</source>
        <translation>Derrota num chute, com risco menor em outra casa.</translation>
    </message>
    <message>
        <source>Lost on a guess, while a cell was sure.</source>
        <translation>Derrota num chute, quando havia casa segura.</translation>
    </message>
    <message>
        <source>Lost on a mine that the numbers showed.</source>
        <translation>Derrota numa mina que os números mostravam.</translation>
    </message>
    <message>
        <source>Lost to a wrong flag.</source>
        <translation>Derrota por uma bandeira errada.</translation>
    </message>
    <message>
        <source>Lost in a position that is too tangled to judge.</source>
        <translation>Derrota numa posição complexa demais para avaliar.</translation>
    </message>
    <message>
        <source>Lost on the first opening.</source>
        <translation>Derrota na primeira jogada.</translation>
    </message>
    <message>
        <source>This game is not finished.</source>
        <translation>Esta partida não terminou.</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n risky move(s).</source>
        <translation>
            <numerusform>Vitória com %n jogada arriscada.</numerusform>
            <numerusform>Vitória com %n jogadas arriscadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by logic alone.</source>
        <translation>Vitória só com lógica.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: under 1%.</source>
        <translation>Chance de sobreviver aos chutes: menos de 1%.</translation>
    </message>
    <message>
        <source>Chance to survive the guesses: %1.</source>
        <translation>Chance de sobreviver aos chutes: %1.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>50/50 inevitável</translation>
    </message>
    <message>
        <source>Good guess</source>
        <translation>Bom chute</translation>
    </message>
    <message>
        <source>Weaker guess</source>
        <translation>Chute mais fraco</translation>
    </message>
    <message>
        <source>risk %1</source>
        <translation>risco de %1</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>vence %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>melhor %1</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Better odds</source>
        <translation>Havia risco menor</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Chute à toa</translation>
    </message>
    <message>
        <source>Provable mine</source>
        <translation>Mina dedutível</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandeira errada</translation>
    </message>
    <message>
        <source>Waited %1</source>
        <translation>Espera de %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jogada %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dois números</translation>
    </message>
    <message>
        <source>Deep logic</source>
        <translation>Lógica avançada</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Não avaliada</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Chute forçado</translation>
    </message>
    <message>
        <source>Unproved flag</source>
        <translation>Bandeira sem prova</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Perdoado</translation>
    </message>
</context>
<context>
    <name>ReviewExerciseMode</name>
    <message>
        <source>Added to your drills.</source>
        <translation>Adicionado aos seus treinos.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>There is no move to find in this position.</source>
        <translation>Não há jogada a achar nesta posição.</translation>
    </message>
</context>
<context>
    <name>ReviewExercisePanel</name>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>To drills</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>It is in your drills</source>
        <translation>Já está nos seus treinos</translation>
    </message>
    <message>
        <source>Add to your drills</source>
        <translation>Adicionar aos seus treinos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>ReviewModel</name>
    <message>
        <source>Hardest step</source>
        <translation>Passo mais difícil</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jogada %1</translation>
    </message>
</context>
<context>
    <name>SeamAnnouncer</name>
    <message>
        <source>Across the seam</source>
        <translation>Através da costura</translation>
    </message>
    <message>
        <source>All the way round</source>
        <translation>Volta completa</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Taps and clicks</source>
        <translation>Toques e cliques</translation>
    </message>
    <message>
        <source>Tap marks, hold opens</source>
        <translation>Tocar marca, segurar abre</translation>
    </message>
    <message>
        <source>When this is off, a tap opens and a hold marks.</source>
        <translation>Se desligado, tocar abre e segurar marca.</translation>
    </message>
    <message>
        <source>Hold delay</source>
        <translation>Toque longo</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Holding a mouse button marks</source>
        <translation>Segurar o botão do mouse marca</translation>
    </message>
    <message>
        <source>When this is off, even a slow click opens the cell.</source>
        <translation>Se desligado, até um clique lento abre a casa.</translation>
    </message>
    <message>
        <source>Tap a number to open around it</source>
        <translation>Tocar num número abre em volta</translation>
    </message>
    <message>
        <source>Works once all its flags are set. Also called a chord.</source>
        <translation>Funciona quando ele tem todas as bandeiras. É o chamado acorde.</translation>
    </message>
    <message>
        <source>Mark a number to flag around it</source>
        <translation>Marcar um número põe bandeiras em volta</translation>
    </message>
    <message>
        <source>Works when it has just as many closed neighbours as it counts.</source>
        <translation>Funciona se ele tem tantas vizinhas fechadas quanto indica.</translation>
    </message>
    <message>
        <source>Question marks</source>
        <translation>Interrogações</translation>
    </message>
    <message>
        <source>Turning them off also clears those in running games.</source>
        <translation>Desligá-las também as apaga das partidas em andamento.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Light up neighbours</source>
        <translation>Acender as vizinhas</translation>
    </message>
    <message>
        <source>Shows which cells touch the one that you point at.</source>
        <translation>Mostra quais casas tocam a que você aponta.</translation>
    </message>
    <message>
        <source>Dim finished numbers</source>
        <translation>Esmaecer números concluídos</translation>
    </message>
    <message>
        <source>A number is finished when all its closed neighbours are its flags.</source>
        <translation>Um número está concluído quando suas únicas vizinhas fechadas são as bandeiras dele.</translation>
    </message>
    <message>
        <source>Live counter</source>
        <translation>Contador ao vivo</translation>
    </message>
    <message>
        <source>Shows your time, 3BV/s and clicks above the board.</source>
        <translation>Mostra seu tempo, 3BV/s e cliques acima do tabuleiro.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimento</translation>
    </message>
    <message>
        <source>No flicker, rain, waves, spinning or camera flights.</source>
        <translation>Sem cintilação, chuva, ondas, giros nem voos de câmera.</translation>
    </message>
    <message>
        <source>Turn CyberGrid upright</source>
        <translation>CyberGrid na vertical</translation>
    </message>
    <message>
        <source>In a tall window, if that gives larger cells.</source>
        <translation>Numa janela alta, se isso deixar as casas maiores.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamanho das casas</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>That language needs a font such as Noto Sans CJK. Install one, then restart.</source>
        <translation>Esse idioma precisa de uma fonte como a Noto Sans CJK. Instale uma e reinicie o jogo.</translation>
    </message>
    <message>
        <source>All languages but English are model-translated.</source>
        <translation>Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de IA.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Seus dados</translation>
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
        <source>Share</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>What your friend gets</source>
        <translation>O que seu amigo recebe</translation>
    </message>
    <message>
        <source>Send it as a code</source>
        <translation>Enviar como código</translation>
    </message>
    <message>
        <source>This position does not say where its mines are, so it has no code or replay.</source>
        <translation>Esta posição não diz onde estão as minas, então não tem código nem replay.</translation>
    </message>
    <message>
        <source>Open a cell first. That lays the mines, and then you can share the board.</source>
        <translation>Abra uma casa primeiro. Isso coloca as minas, e aí você pode enviar o tabuleiro.</translation>
    </message>
    <message>
        <source>Paste the code into a message. Your friend chooses Open in Sweeper, and plays this board from the same start.</source>
        <translation>Cole o código numa mensagem. Seu amigo escolhe “Abrir” no Sweeper e joga este tabuleiro do mesmo início.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar o código</translation>
    </message>
    <message>
        <source>A code or a file gives the mines away, so this game then sets no best time.</source>
        <translation>Um código ou arquivo revela as minas, então esta partida deixa de valer recorde.</translation>
    </message>
    <message>
        <source>Or as a file</source>
        <translation>Ou como arquivo</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salvar a partida</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>Salvar o enigma</translation>
    </message>
    <message>
        <source>Every move so far, to watch as a replay</source>
        <translation>Todas as jogadas, para ver como replay</translation>
    </message>
    <message>
        <source>Save the board</source>
        <translation>Salvar o tabuleiro</translation>
    </message>
    <message>
        <source>Only the mines, for other Minesweepers</source>
        <translation>Só as minas, para outros Campos Minados</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Salvar a posição</translation>
    </message>
    <message>
        <source>Only what you see now, to analyse</source>
        <translation>Só o que você vê agora, para analisar</translation>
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
        <translation>Do maior ao menor</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Do menor ao maior</translation>
    </message>
</context>
<context>
    <name>StatisticsModel</name>
    <message>
        <source>Choose one board and one kind to compare like with like.</source>
        <translation>Escolha um tabuleiro e um tipo para comparar partidas parecidas.</translation>
    </message>
    <message>
        <source>You are holding steady.</source>
        <translation>Seu nível está estável.</translation>
    </message>
    <message numerus="yes">
        <source>These figures are of your last %n game(s).</source>
        <translation>
            <numerusform>Estes números são de %n partida recente.</numerusform>
            <numerusform>Estes números são das suas últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Which games?</source>
        <translation>Quais partidas?</translation>
    </message>
    <message>
        <source>Known boards are daily, shared or seeded ones. Games with help count only when you choose them.</source>
        <translation>Tabuleiros conhecidos são os do dia, os recebidos e os de semente. Partidas com ajuda só contam se você as escolher.</translation>
    </message>
    <message>
        <source>What slows me down?</source>
        <translation>O que me atrasa?</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Custom, daily and shared boards, and games with help, set no best time.</source>
        <translation>Tabuleiros sob medida, do dia ou recebidos, e partidas com ajuda, não valem recorde.</translation>
    </message>
    <message>
        <source>No wins here yet. Your ten fastest will be listed.</source>
        <translation>Ainda sem vitórias aqui. As dez mais rápidas serão listadas.</translation>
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
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Hipótese</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Buraco</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>1-3-1 corner</source>
        <translation>Canto 1-3-1</translation>
    </message>
    <message>
        <source>2-2-2 corner</source>
        <translation>Canto 2-2-2</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is a mine.</source>
        <translation>Suponha que a casa circulada tenha uma mina.</translation>
    </message>
    <message>
        <source>Suppose that the ringed cell is safe.</source>
        <translation>Suponha que a casa circulada seja segura.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is a mine.</source>
        <translation>Isso é impossível, então a casa circulada tem uma mina.</translation>
    </message>
    <message>
        <source>That cannot be, so the ringed cell is safe.</source>
        <translation>Isso é impossível, então a casa circulada é segura.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and has only that many cells left.</source>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina, e só lhe resta uma casa.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas, e só lhe restam %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has all its mines, so its other cells are safe.</source>
        <translation>O %1 já tem todas as minas, e suas outras casas são seguras.</translation>
    </message>
    <message>
        <source>The %1 counts no mine, so its cells are safe.</source>
        <translation>O %1 não conta nenhuma mina, então as casas dele são seguras.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 still needs %n mine(s), but the %1 allows only %3 in the shared cells. So the rest must lie outside them.</source>
        <translation>
            <numerusform>O %2 ainda precisa de %n mina, mas o %1 só permite %3 nas casas em comum. Então o resto fica fora delas.</numerusform>
            <numerusform>O %2 ainda precisa de %n minas, mas o %1 só permite %3 nas casas em comum. Então o resto fica fora delas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 puts %n mine(s) in the shared cells. That is all the %1 still needs, so its other cells are safe.</source>
        <comment>&apos;its&apos; is %1</comment>
        <translation>
            <numerusform>O %2 põe %n mina nas casas em comum. É tudo o que falta ao %1, então as outras casas do %1 são seguras.</numerusform>
            <numerusform>O %2 põe %n minas nas casas em comum. É tudo o que falta ao %1, então as outras casas do %1 são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at least %3. So its other cells are safe.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina, e as casas em comum têm no mínimo %3. Então as outras casas dele são seguras.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas, e as casas em comum têm no mínimo %3. Então as outras casas dele são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 allows only %n mine(s) in the shared cells: %3. So the other cells of %2 are mines.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>O %1 só permite %n mina nas casas em comum: %3. Então as outras casas de %2 têm minas.</numerusform>
            <numerusform>O %1 só permite %n minas nas casas em comum: %3. Então as outras casas de %2 têm minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and the shared cells hold at most %3. So the rest of its cells are mines.</source>
        <comment>%3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina, e as casas em comum têm no máximo %3. Então as outras casas dele têm minas.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas, e as casas em comum têm no máximo %3. Então as outras casas dele têm minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the shared cells hold all they can: %3. The other cells of %2 are safe.</source>
        <comment>%2 lists several numbers; %3 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina, então as casas em comum têm o máximo: %3. As outras casas de %2 são seguras.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas, então as casas em comum têm o máximo: %3. As outras casas de %2 são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take %1, so all the other cells are safe.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Falta achar %n mina. Os números acesos levam %1, então todas as outras casas são seguras.</numerusform>
            <numerusform>Falta achar %n minas. Os números acesos levam %1, então todas as outras casas são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). The lit numbers take only %1, so all the other cells are mines.</source>
        <comment>%1 is a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Falta achar %n mina. Os números acesos só levam %1, então todas as outras casas têm minas.</numerusform>
            <numerusform>Falta achar %n minas. Os números acesos só levam %1, então todas as outras casas têm minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 allows only %n mine(s), and the shared cells hold at least %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Mas agora o %1 só permite %n mina, e as casas em comum têm no mínimo %2.</numerusform>
            <numerusform>Mas agora o %1 só permite %n minas, e as casas em comum têm no mínimo %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and its cells hold at most %2.</source>
        <comment>%2 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Mas agora o %1 ainda precisa de %n mina, e suas casas têm no máximo %2.</numerusform>
            <numerusform>Mas agora o %1 ainda precisa de %n minas, e suas casas têm no máximo %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now the lit numbers need %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Falta achar %n mina. Mas agora os números acesos precisam de %1.</numerusform>
            <numerusform>Falta achar %n minas. Mas agora os números acesos precisam de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s). But now all the cells that are left hold at most %1.</source>
        <comment>%1 is a number or a sum, such as 1 + 1 = 2</comment>
        <translation>
            <numerusform>Falta achar %n mina. Mas agora as casas que restam têm no máximo %1.</numerusform>
            <numerusform>Falta achar %n minas. Mas agora as casas que restam têm no máximo %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), and shares all its cells with the %2.</source>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina, e divide todas as suas casas com o %2.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas, e divide todas as suas casas com o %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s), so the cells that it shares with the %2 hold at most %3.</source>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina, então as casas em comum com o %2 têm no máximo %3.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas, então as casas em comum com o %2 têm no máximo %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 still needs %n mine(s) and has room for only %4 elsewhere, so the cells that it shares with the %2 hold at least %3.</source>
        <translation>
            <numerusform>O %1 ainda precisa de %n mina e fora só tem lugar para %4, então as casas em comum com o %2 têm no mínimo %3.</numerusform>
            <numerusform>O %1 ainda precisa de %n minas e fora só tem lugar para %4, então as casas em comum com o %2 têm no mínimo %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mine is left, so all the other cells are safe.</source>
        <translation>Não resta nenhuma mina, então todas as outras casas são seguras.</translation>
    </message>
    <message numerus="yes">
        <source>Left to find: %n mine(s), in only that many cells.</source>
        <translation>
            <numerusform>Falta achar %n mina, em apenas uma casa.</numerusform>
            <numerusform>Falta achar %n minas, em apenas %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>But now the %1 has too many mines.</source>
        <translation>Mas agora o %1 tem minas demais.</translation>
    </message>
    <message numerus="yes">
        <source>But now the %1 still needs %n mine(s), and has too few cells left.</source>
        <translation>
            <numerusform>Mas agora o %1 ainda precisa de %n mina, e não tem casas suficientes.</numerusform>
            <numerusform>Mas agora o %1 ainda precisa de %n minas, e não tem casas suficientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>But that takes more mines than are left.</source>
        <translation>Mas isso exige mais minas do que restam.</translation>
    </message>
    <message numerus="yes">
        <source>THREAT shows %1, but it goes by your flags. The mines known here leave %n mine(s) to find.</source>
        <translation>
            <numerusform>AMEAÇA mostra %1, mas se baseia nas suas bandeiras. Pelas minas conhecidas aqui, falta achar %n.</numerusform>
            <numerusform>AMEAÇA mostra %1, mas se baseia nas suas bandeiras. Pelas minas conhecidas aqui, falta achar %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThumbnailView</name>
    <message>
        <source>Small view of the whole board</source>
        <translation>Miniatura do tabuleiro inteiro</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>TEMPO</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>THREAT</source>
        <translation>AMEAÇA</translation>
    </message>
    <message>
        <source>The mines, less your flags</source>
        <translation>As minas, menos as suas bandeiras</translation>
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
        <translation>Treinos de hoje</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Um momento…</translation>
    </message>
    <message>
        <source>A few minutes of short tasks</source>
        <translation>Alguns minutos de tarefas curtas</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Feito por hoje</translation>
    </message>
    <message>
        <source>Analyse a position</source>
        <translation>Analisar uma posição</translation>
    </message>
    <message>
        <source>The odds and a hint for any board</source>
        <translation>Risco e dica para qualquer tabuleiro</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved, %2</source>
        <translation>
            <numerusform>%n de %1 resolvido, %2</numerusform>
            <numerusform>%n de %1 resolvidos, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n perfect</source>
        <translation>
            <numerusform>%n perfeito</numerusform>
            <numerusform>%n perfeitos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>How much of the board you cleared, in wins and losses.</source>
        <translation>Quanto do tabuleiro você abriu, em vitórias e derrotas.</translation>
    </message>
    <message>
        <source>3BV a second, in wins and losses. 3BV is the fewest clicks that clear a board.</source>
        <translation>3BV por segundo, em vitórias e derrotas. 3BV é o mínimo de cliques que resolve um tabuleiro.</translation>
    </message>
    <message>
        <source>The clicks that were needed, as a share of those that you made.</source>
        <translation>Os cliques necessários, em proporção aos que você deu.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>The share of your games that you won.</source>
        <translation>A parcela das suas partidas que você venceu.</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Aberto</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The typical time of your wins.</source>
        <translation>O tempo típico das suas vitórias.</translation>
    </message>
    <message>
        <source>Am I improving?</source>
        <translation>Estou melhorando?</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Máximo: %1</translation>
    </message>
    <message>
        <source>Too few games for a trend yet.</source>
        <translation>Ainda há poucas partidas para uma tendência.</translation>
    </message>
    <message>
        <source>What the progress plot shows</source>
        <translation>O que o gráfico de progresso mostra</translation>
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
        <translation>Abrir uma casa</translation>
    </message>
    <message>
        <source>A few cells hide mines. You win by opening all the others. Click or tap the ringed cell.</source>
        <translation>Algumas casas escondem minas. Você vence ao abrir todas as outras. Clique ou toque na casa circulada.</translation>
    </message>
    <message>
        <source>Flag a mine</source>
        <translation>Marque uma mina</translation>
    </message>
    <message>
        <source>A number counts the mines around it. The lit 1 touches only one closed cell, so that is its mine. Right-click the ringed cell, or press and hold it.</source>
        <translation>Um número conta as minas em volta dele. O 1 aceso toca uma só casa fechada: é a mina dele. Clique com o botão direito na casa circulada, ou segure-a.</translation>
    </message>
    <message>
        <source>Find a safe cell</source>
        <translation>Ache uma casa segura</translation>
    </message>
    <message>
        <source>THREAT, at the top, counts the mines left to flag. This lit 1 touches your flag, so its mine is found. Its other neighbour is safe: open it.</source>
        <translation>AMEAÇA, no alto, conta as minas que falta marcar. O 1 aceso toca a sua bandeira, então já tem a mina dele. A outra vizinha é segura: abra-a.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>One safe cell is left. The new 1 tells you which. Open it to win.</source>
        <translation>Resta uma casa segura. O novo 1 diz qual é. Abra-a para vencer.</translation>
    </message>
    <message>
        <source>Once round the loop</source>
        <translation>Uma volta no laço</translation>
    </message>
    <message>
        <source>The board&apos;s ends join at the orange seam, so the lit row leads back to its start. The outlined cells are neighbours across the seam.</source>
        <translation>As pontas se unem na costura laranja, então a linha acesa volta ao próprio início. As casas contornadas são vizinhas através da costura.</translation>
    </message>
    <message>
        <source>The board&apos;s ends join with a twist, so the lit row leads into the opposite row. The outlined cells are neighbours across the orange seam.</source>
        <translation>As pontas se unem com uma torção, então a linha acesa leva à linha oposta. As casas contornadas são vizinhas através da costura laranja.</translation>
    </message>
    <message>
        <source>Once round the tube</source>
        <translation>Uma volta no tubo</translation>
    </message>
    <message>
        <source>Top and bottom join too, at a second seam, so the lit column closes into a ring. There is no edge: every cell has eight neighbours.</source>
        <translation>O topo e a base também se unem, em outra costura, então a coluna acesa forma um anel. Não há borda: toda casa tem oito vizinhas.</translation>
    </message>
    <message>
        <source>Move the board</source>
        <translation>Mova o tabuleiro</translation>
    </message>
    <message>
        <source>Drag the board sideways to bring the next cells round.</source>
        <translation>Arraste o tabuleiro para o lado para trazer as próximas casas.</translation>
    </message>
    <message>
        <source>Come close</source>
        <translation>Chegue perto</translation>
    </message>
    <message>
        <source>Zoom in with the mouse wheel or two fingers, or press Closer below.</source>
        <translation>Aproxime com a roda do mouse ou dois dedos, ou aperte “Perto”, embaixo.</translation>
    </message>
    <message>
        <source>Cross the seam</source>
        <translation>Cruze a costura</translation>
    </message>
    <message>
        <source>Numbers count across a seam. The lit 1 has its mine under the flag, so open the ringed cell beyond the seam.</source>
        <translation>Os números contam através da costura. A mina do 1 aceso está sob a bandeira, então abra a casa circulada, do outro lado.</translation>
    </message>
</context>
<context>
    <name>TutorialMode</name>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Every safe cell is open, and you know enough to play. To learn the tricks, try the first chapter of puzzles.</source>
        <translation>Todas as casas seguras estão abertas, e você já sabe jogar. Para aprender os truques, tente o primeiro capítulo de enigmas.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Not yet. First press Continue.</source>
        <translation>Ainda não. Antes, aperte “Continuar”.</translation>
    </message>
    <message>
        <source>Not yet. First move the board.</source>
        <translation>Ainda não. Antes, mova o tabuleiro.</translation>
    </message>
    <message>
        <source>Not this cell. Try again.</source>
        <translation>Essa casa não. Tente de novo.</translation>
    </message>
    <message>
        <source>That would set it off. Flag it.</source>
        <translation>Assim ela explodiria. Marque-a.</translation>
    </message>
    <message>
        <source>Switch Flag off at the top first.</source>
        <translation>Antes, desligue “Marcar”, no alto.</translation>
    </message>
    <message>
        <source>This cell is safe. Open it.</source>
        <translation>Esta casa é segura. Abra-a.</translation>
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
        <translation>Pular</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Não foi possível restaurar as partidas: %1</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Não é possível abrir esta partida</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Jogo do dia</translation>
    </message>
    <message>
        <source>Shared board</source>
        <translation>Tabuleiro recebido</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% aberto</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas pendentes</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Descartar todas</translation>
    </message>
    <message>
        <source>Show older games</source>
        <translation>Mostrar as mais antigas</translation>
    </message>
    <message>
        <source>A game stays here until you finish or discard it.</source>
        <translation>Uma partida fica aqui até você concluí-la ou descartá-la.</translation>
    </message>
    <message>
        <source>You have no unfinished games.</source>
        <translation>Você não tem partidas pendentes.</translation>
    </message>
</context>
<context>
    <name>WinRateGauge</name>
    <message>
        <source>Win rate</source>
        <translation>Vitórias</translation>
    </message>
</context>
<context>
    <name>WinsCard</name>
    <message>
        <source>A typical win</source>
        <translation>Uma vitória típica</translation>
    </message>
    <message>
        <source>The bars show how many wins took how long.</source>
        <translation>As barras mostram o número de vitórias por duração.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Melhor: %1</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks needed</source>
        <translation>Cliques necessários</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Distribuição dos tempos</translation>
    </message>
    <message>
        <source>Win a game to start this plot.</source>
        <translation>Vença uma partida para começar este gráfico.</translation>
    </message>
    <message>
        <source>Some wins have no count of wasted clicks. Without those, their efficiency is %1.</source>
        <translation>Em algumas vitórias os cliques inúteis não foram contados. Sem eles, a eficiência delas é de %1.</translation>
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
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experiente</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>the middle of a list</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 e %2</translation>
    </message>
</context>
</TS>
