run = { $length ->
    [3] três em linha
    [4] quatro em linha
    [5] cinco em linha
   *[other] { $length } em linha
}
hint-cell = na casa { $cell }
ticked-cell = na casa marcada
crossed-cell = a casa riscada
hint-first-move = Jogue { $keys }: é um bom começo, que abre muitas linhas.
hint-only-move = Jogue { $keys }: é a única que sobrou.
hint-wins = Jogue { $keys }: você vence!
hint-blocks = Jogue { $keys }: impede { $run }.
hint-blocks-in-vain = Jogue { $keys }: impede { $run }, mas agora só um deslize do outro lado salva o jogo.
hint-two-threats = Jogue { $keys }: cria duas ameaças, e só dá para bloquear uma.
hint-forced-win = Jogue { $keys }: força a vitória, venha o que vier.
hint-stops-fork = Jogue { $keys }: evita o truque da ameaça dupla.
hint-keeps-draw = Jogue { $keys }: segura o empate.
hint-nothing-saves = Jogue { $keys }: só um deslize do outro lado salva o jogo.
hint-best-found = Jogue { $keys }: parece a melhor.
hint-threatens-game = Jogue { $keys }: ameaça vencer o jogo.
hint-takes-board = Jogue { $keys }: ganha o tabuleiro.
hint-blocks-game = Jogue { $keys }: ali o outro lado venceria o jogo.
hint-blocks-board = Jogue { $keys }: bloqueia a linha rival nesse tabuleiro.
hint-threatens-board = Jogue { $keys }: ameaça ganhar esse tabuleiro.
hint-sends-safely = Jogue { $keys }: leva a um tabuleiro sem perigo.
hint-avoids-loss = Jogue { $keys }: afasta o outro lado da casa da vitória.
hint-makes-four = { $length ->
    [4] Jogue { $keys }: faz um três e obriga a bloquear.
   *[other] Jogue { $keys }: faz um quatro e obriga a bloquear.
}
hint-makes-open-three = { $length ->
    [4] Jogue { $keys }: faz um dois aberto, com as duas pontas livres.
   *[other] Jogue { $keys }: faz um três aberto, com as duas pontas livres.
}
hint-blocks-open-three = { $length ->
    [4] Jogue { $keys }: bloqueia o dois aberto.
   *[other] Jogue { $keys }: bloqueia o três aberto.
}
hint-forcing-moves = Jogue { $keys }: força a vitória, com uma ameaça atrás da outra.
hint-makes-open-two = { $length ->
    [4] Jogue { $keys }: começa uma linha com espaço.
   *[other] Jogue { $keys }: faz um dois aberto, que pode virar um três aberto.
}
hint-blocks-open-two = { $length ->
    [4] Jogue { $keys }: ali o outro lado faria um dois aberto.
   *[other] Jogue { $keys }: ali o outro lado faria um três aberto.
}
hint-all-draw = Jogue { $keys }: aqui todas seguram o empate.
hint-some-draw = { $count ->
    [one] Jogue { $keys }: é a única que segura o empate.
   *[other] Jogue { $keys }: é uma das { $count } que seguram o empate.
}
hint-all-equal = Jogue { $keys }: aqui todas dão quase na mesma.
hint-several-equal = Jogue { $keys }: é uma entre várias boas.
hint-some-equal = Jogue { $keys }: é uma das { $count } boas jogadas.
hint-avoid = Evite { $cell }: deixa { opponent } { deed }{ when }.
hint-leads-to = Jogue { $keys }: permite { deed }{ when }.
hint-but-lost = Mas só um deslize do outro lado salva o jogo.

mover = { $who ->
    [you] Você
    [computer] O computador
   *[named] { $name }
}
opponent = { $other ->
    [you] você
    [computer] o computador
   *[named] { $other_name }
}
deed = { $deed ->
    [win] vencer na hora
    [force-win] forçar a vitória
    [block] bloquear uma linha
    [two-threats] criar uma ameaça dupla
    [stop-fork] evitar uma ameaça dupla
    [threaten-game] ameaçar vencer o jogo
    [take-board] ganhar o tabuleiro { spot }
    [block-game] bloquear uma casa decisiva
    [block-board] bloquear no tabuleiro { spot }
    [threaten-board] criar uma ameaça no tabuleiro { spot }
    [choose] escolher o tabuleiro
    [four] { $length ->
        [4] fazer um três
       *[other] fazer um quatro
    }
    [open-three] { $length ->
        [4] fazer um dois aberto
       *[other] fazer um três aberto
    }
    [block-open-three] { $length ->
        [4] bloquear um dois aberto
       *[other] bloquear um três aberto
    }
    [open-two] { $length ->
        [4] começar uma linha com espaço
       *[other] fazer um dois aberto
    }
    [block-open-two] { $length ->
        [4] evitar um dois aberto
       *[other] evitar um três aberto
    }
   *[threaten] criar uma ameaça
}
when = { $when ->
    [later] { " " }mais adiante
   *[now] { "" }
}
allowed = { mover } deixou { opponent } { deed }{ when }.
overlooked = { mover } perdeu a chance de { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } mandou você ao tabuleiro { spot }, e dá para ganhar lá.
    [computer] { mover } mandou o computador ao tabuleiro { spot }, onde ele pode ganhar.
   *[named] { mover } mandou { $other_name } ao tabuleiro { spot }, onde { $other_name } pode ganhar.
}
left-open-three = { $length ->
    [4] { mover } não bloqueou o dois aberto.
   *[other] { mover } não bloqueou o três aberto.
}
allowed-two-threats = { mover } deixou { opponent } criar uma ameaça dupla.
overlooked-two-threats = { mover } perdeu a chance de criar uma ameaça dupla.
overlooked-stronger-move = { mover } tinha jogada melhor.

line-of-better = { $number ->
    [0] Esta jogada é melhor.
   *[other] Após a melhor jogada: { $number } de { $moves }.
}
line-of-worse = { $number ->
    [0] Esta foi a jogada feita.
   *[other] O que ela permite: { $number } de { $moves }.
}
line-deed = { mover } pode { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] precisão { $accuracy }%, sem erros.
    [one] precisão { $accuracy }%, { $mistakes } erro.
   *[other] precisão { $accuracy }%, { $mistakes } erros.
}
summary-turn = O jogo virou na jogada { $number }.

lead-even = O jogo está parelho.
lead-slight = { mover } tem leve vantagem.
lead-clear = { mover } está bem à frente.

comment-won = { $style ->
    [shown] { mover } venceu com esta jogada.
   *[written] { mover } jogou { $place } e venceu.
}
comment-played = { $style ->
    [shown] { mover } jogou aqui.
   *[written] { mover } jogou { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover } não bloqueou.
   *[written] { mover } jogou { $place } em vez de bloquear em { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover } pode forçar a vitória desde o início.
   *[written] { mover } jogou { $place }, que força a vitória: O perde desde a primeira jogada.
}
comment-keeps-win = { $style ->
    [shown] { mover } manteve a vitória aqui.
   *[written] { mover } jogou { $place }, que mantém a vitória.
}
comment-keeps-draw = { $style ->
    [shown] { mover } segurou o empate aqui.
   *[written] { mover } jogou { $place }, que segura o empate.
}
comment-decided = { $style ->
    [shown] Isto decidiu o jogo.
   *[written] { mover } jogou { $place }, o que decidiu o jogo.
}
comment-slip = { $style ->
    [shown] Um deslize.
   *[written] { mover } jogou { $place }, um deslize.
}
comment-inaccuracy = { $style ->
    [shown] Uma imprecisão.
   *[written] { mover } jogou { $place }, uma imprecisão.
}
comment-mistake = { $style ->
    [shown] Um erro.
   *[written] { mover } jogou { $place }, um erro.
}
comment-blunder = { $style ->
    [shown] Erro grave.
   *[written] { mover } jogou { $place }, um erro grave.
}

chances-fell = { $who ->
    [you] Suas chances caíram de { $from }% para { $to }%.
    [computer] As chances do computador caíram de { $from }% para { $to }%.
   *[named] As chances de { $name } caíram de { $from }% para { $to }%.
}
lost-from-the-start = O jogo estava perdido desde o início.
nothing-saves = Aqui nada salva o jogo.
loses-by-force = Perde à força, mas não se achou nada muito melhor.
faultless-proven = Jogo perfeito: ninguém errou.
faultless-found = Nenhum erro encontrado neste jogo.

missed-win = Dava para vencer em uma jogada.
missed-gives-game = Entrega o jogo na hora.
missed-forced-win = Dava para forçar a vitória.
missed-gives-forced-win = Entrega uma vitória forçada.
missed-gives-board = Entrega o tabuleiro { $board }.
missed-gives-free-choice = Dá escolha livre ao outro lado.
missed-board = O tabuleiro { $board } podia ser ganho.
missed-block = No tabuleiro { $board }, faltou bloquear.
missed-game-threat = Dava para ameaçar vencer o jogo.
missed-sends-to = Leva ao tabuleiro { $board }, bom para o outro lado.
missed-open-three = Faltou bloquear o três aberto.
missed-two-threats = Dava para criar uma ameaça dupla.
missed-gives-two-threats = Permite uma ameaça dupla.
missed-stronger-move = Havia uma jogada melhor.

better-keeps-win = { $moves } manteria a vitória.
better-keeps-draw = { $moves } seguraria o empate.
better-found = { $moves } era melhor.
list-more = { $list }, { $next }
list-or = { $list } ou { $last }

ticked-keeps-win = { $count ->
    [one] A casa marcada manteria a vitória.
   *[other] Qualquer casa marcada manteria a vitória.
}
ticked-was-better = { $count ->
    [one] A casa marcada era melhor.
   *[other] As casas marcadas eram melhores.
}
