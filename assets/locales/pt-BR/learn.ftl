lesson-task = { $step ->
    [line] Três em linha vence. Complete sua linha.
    [block] O outro lado tem duas peças em linha. Bloqueie.
    [fork] Ameace duas linhas de uma vez. É a ameaça dupla.
    [stop-fork] O X prepara uma ameaça dupla. Ataque, mas sem deixar que ele a crie ao bloquear.
    [own-oldest] Sua peça mais antiga some quando você joga. Vença com as outras duas.
    [their-oldest] A peça rival mais antiga também some. Bloqueie a única ameaça de verdade.
    [freed-cell] O outro lado não pode jogar sobre a própria peça mais antiga. Mire nessa casa.
    [sending] A casa define o próximo tabuleiro. Mande o outro lado ao superior direito.
    [small-board] Três em linha ganha e fecha um tabuleiro pequeno. Ganhe este.
    [free-choice] Você caiu num tabuleiro fechado, então vale qualquer aberto. Ganhe mais um.
    [closed-boards] Mande o outro lado aonde não ganhe nada. Cuidado: tabuleiro fechado dá escolha livre.
    [sacrifice] Entregue um tabuleiro, para que a resposta leve você à vitória.
    [four] { $length ->
        [4] O outro lado tem um três e vai vencer. Bloqueie.
       *[other] O outro lado tem um quatro e vai vencer. Bloqueie.
    }
    [open-four] { $length ->
        [4] Faça um três com as duas pontas livres.
       *[other] Faça do seu três aberto um quatro com as duas pontas livres.
    }
    [open-three] { $length ->
        [4] O dois aberto rival vai virar um três com as duas pontas livres. Impeça.
       *[other] O três aberto rival vai virar um quatro com as duas pontas livres. Impeça.
    }
   *[two-threats] Ache a casa onde duas linhas suas se cruzam e crie uma ameaça dupla.
}
lesson-right = { $step ->
    [line] Isso! Veja sempre primeiro se dá para vencer.
    [block] Isso! Se não dá para vencer já, olhe a linha rival.
    [fork] Isso! Se bloquearem uma linha, você vence com a outra.
    [stop-fork] Isso! O X tem que bloquear, e adeus ameaça dupla.
    [own-oldest] Isso! Só contam suas duas últimas peças.
    [their-oldest] Isso! Só as duas últimas peças rivais fazem linha.
    [freed-cell] Isso! A resposta libera a casa, e você vence ali.
    [sending] Isso! A casa superior direita leva ao tabuleiro superior direito.
    [small-board] Isso! O tabuleiro é seu, e ninguém joga mais nele.
    [free-choice] Isso! Escolha livre costuma valer um tabuleiro.
    [closed-boards] Isso! Antes de cada jogada, veja a qual tabuleiro ela leva.
    [sacrifice] Isso! Você perde o tabuleiro, mas vence o jogo.
    [four] Isso! Sempre é preciso bloquear na hora.
    [open-four] Isso! Só dá para bloquear uma ponta.
    [open-three] Isso! Agora ele só cresce por uma ponta.
   *[two-threats] Isso! Só dá para bloquear uma delas.
}
lesson-wrong = { $step ->
    [line] Assim não fecha linha. Procure duas peças suas alinhadas.
    [block] Assim o outro lado completa a linha.
    [fork] Assim há no máximo uma ameaça, e dá para bloquear.
    [stop-fork] Ao bloquear, o X cria uma ameaça dupla.
    [own-oldest] Isso não faz linha com suas duas últimas peças.
    [their-oldest] As duas últimas peças rivais ainda fazem linha.
    [freed-cell] Assim dá para bloquear qualquer ameaça sua.
    [sending] Isso leva a outro tabuleiro. Jogue na casa superior direita.
    [small-board] Isso não faz linha neste tabuleiro.
    [free-choice] Isso não ganha tabuleiro. Procure duas peças suas alinhadas.
    [closed-boards] Assim o outro lado joga onde tem duas em linha.
    [sacrifice] Com esta resposta, não há vitória em 2 jogadas.
    [four] Assim o outro lado completa a linha.
    [open-four] Assim há no máximo uma casa para vencer, e dá para bloquear.
    [open-three] Assim sobra espaço nas duas pontas, e um bloqueio não basta.
   *[two-threats] Assim há no máximo uma ameaça, e dá para bloquear.
}
lesson-over = Fim da lição.

puzzle-task = { $moves ->
    [one] Você é { $mark }. Vença nesta jogada.
   *[other] Você é { $mark }. Vença em { $moves } jogadas.
}
solved-before = Você já resolveu este.
puzzle-goes-on = { $moves ->
    [one] Certo! Agora termine.
   *[other] Certo! Agora vença em { $moves } jogadas.
}
puzzle-slower = Também vence, mas há um jeito mais rápido.
puzzle-wrong = { $moves ->
    [one] Assim não vence.
   *[other] Com esta resposta, não há vitória em { $moves } jogadas.
}
puzzle-theme = { $theme ->
    [finish] Veja primeiro se dá para vencer.
    [fork] Não dá para bloquear duas ameaças de uma vez.
    [counter] Um bloqueio também pode ameaçar.
    [timing] Você calculou qual peça ia sumir.
    [sacrifice] Vencer o jogo pode valer um tabuleiro.
    [free-choice] Uma escolha livre pode decidir o jogo.
    [sending] Você deixou o outro lado sem saída.
    [forcing] Jogadas forçadas não dão trégua.
   *[build-up] Uma ameaça puxa a outra.
}
streak = { $days ->
    [one] Volte amanhã e continue sua sequência.
   *[other] Já são { $days } dias seguidos.
}
clue-area = Tente uma das casas coloridas.
clue-cells = Tente { $cells }.
clue-move = Jogue { $keys }.

try-task = Ache uma jogada melhor que a original.
try-any = Teste uma jogada diferente da original.
fix-task = Você é { $mark }. Ache uma jogada melhor que a riscada.
fix-task-written = Aqui { $mark } jogou { $place }. Ache algo melhor.
tried-right = Isso! É tão boa quanto a melhor.
tried-better = É melhor que a original, mas existe outra melhor ainda.
tried-same = É a mesma jogada de antes.
tried-no-better = Não é melhor que a jogada original.
tried-worse = É pior que a jogada original.
fix-over = Esse era seu último erro.

status-lesson = Lição: { $number } de { $steps }
status-puzzle = Desafio { $id }
status-daily = Desafio do dia
status-fix = Erro { $number } de { $mistakes }
status-solved = Resolvido!

learn = Aprender
lesson = Lição
puzzles = Desafios
steps-done = Etapas feitas: { $done } de { $steps }
puzzles-solved = Resolvidos: { $solved } de { $puzzles }
daily-streak = { $days ->
    [0] Um novo por dia, igual para todos
    [one] Sua sequência é de { $days } dia
   *[other] Sua sequência é de { $days } dias
}
levels-beaten = Níveis vencidos sem dicas
accuracy = Precisão
no-accuracy = Analise um jogo terminado neste tabuleiro para ver aqui sua precisão.
accuracy-so-far = { $games ->
    [one] { $latest }% no seu único jogo analisado.
   *[other] { $latest }% no seu último jogo analisado e { $mean }% nos últimos { $games }.
}

copied-puzzle = Link copiado. Quem abrir verá este desafio.
copied-lesson = Link copiado. Quem abrir verá esta lição.
puzzle-link-cut-off = O link veio cortado. Inteiro, termina assim: #puzzle-12-end
no-such-puzzle = Esse desafio não existe. Talvez seja preciso atualizar o app.
