name-you = Você
name-computer = Computador
name-first = Jogador 1
name-second = Jogador 2
name-friend = Rival
name-by-mark = Jogador { $mark }

status-review = Jogada { $number } de { $moves }
status-turn = { $who ->
    [you] Sua vez
    [computer] Vez do computador
   *[named] Vez: { $name }
}
status-win = { $who ->
    [you] Você venceu!
    [computer] Computador venceu
   *[named] { $name } venceu!
}
status-draw = Deu empate
status-no-result = Sem resultado
status-sending = Enviando…
draws = Empate
card-leads-on = { $detail } ›
card-edit = Editar
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-numbered = Nível { $number }
level-character = { $number ->
    [1] Soneca
    [2] Trapalhão
    [3] Risonho
    [4] Firme
    [5] Sabido
    [6] Astuto
    [7] Feroz
   *[8] Poderoso
}
move-number = { $number }.

undo = Desfazer
hint = Dica
new-game = Novo jogo
menu = Menu
review = Analisar
rematch = Revanche
resign = Desistir
my-game = Meu jogo
back = Voltar
next = Avançar
try-it = Testar
done = Pronto
retry = De novo

why = Motivo
better = Melhor
fix-my-mistakes = Corrigir erros
spoken-why = Motivo. Mostrar o que esta jogada permite
spoken-better = Mostrar a melhor jogada e o que vem depois

play-computer = Contra o computador
try-ultimate = Testar o Super
play-level = Jogar no { $level }
redo = Refazer
play-here = Jogar { $place }
nudge-left = Mirar mais à esquerda
nudge-up = Mirar mais acima
nudge-down = Mirar mais abaixo
nudge-right = Mirar mais à direita

starts = { $who ->
    [you] Desta vez você é X e começa.
    [computer] Desta vez o computador é X e começa.
   *[named] Desta vez { $name } é X e começa.
}
tap-again = Toque de novo para jogar.
tap-ends-game = Encerra o jogo.
seeking-hint = Buscando uma boa jogada…
judging = Analisando jogadas… { $percent }%
dead-game = Ninguém pode mais vencer. Com Revanche, conta como empate.
practice-game = Jogo de treino: não vale ponto.
shared-game = Jogo compartilhado: não vale ponto.
level-beaten = Você venceu o { $level } sem dicas!
next-level = Três vitórias seguidas. Que tal o { $level }?
well-played = { $who ->
    [you] Mandou bem!
   *[named] Mandou bem, { $name }!
}
after-loss = { $turn ->
    [0] Bom jogo! Vamos de novo?
    [1] Valeu a tentativa! O próximo pode ser seu.
   *[2] Boa disputa! A cada jogo você melhora.
}
after-draw = Deu velha! Mais um?
after-long-draw = { $moves } jogadas sem linha. Mais um?

welcome-back = Olá de novo! Seu jogo está esperando.
sound-is-on = Som ligado.
sound-is-off = Som desligado.
set-aside = O jogo inacabado fica em Jogos.
undo-brings-back = Desfazer traz de volta.
brought-back = O último jogo voltou.
score-was-reset = Placar zerado. O histórico continua em Jogos.
names-kept = Salvo. Jogos terminados mantêm os nomes que tinham.
seats-changed = Os dois trocaram de lugar.
score-stays = O placar fica com o nome. Digite o anterior para ele voltar.
copied-link = Link copiado. Quem abrir verá esta posição.
copied-link-to-game = Link copiado. Quem abrir verá o jogo inteiro.
copied-moves = Jogadas copiadas. Quem colar verá esta posição.
copied-moves-of-game = Jogadas copiadas. Quem colar verá o jogo inteiro.
exported = Seus jogos estão em { $path }.
imported = { $games ->
    [0] O arquivo não tem jogos novos.
    [one] { $games } jogo adicionado a Jogos.
   *[other] { $games } jogos adicionados a Jogos.
}
imported-moves = Seus jogos agora têm as jogadas novas do arquivo.

spoken-played = { $mark } jogou { $place }.
spoken-turn = Vez de { $mark } ({ $name }).
spoken-review = Jogada { $number } de { $moves }.
spoken-win = { $who ->
    [you] Você venceu.
    [computer] O computador venceu.
   *[named] { $name } venceu.
}
spoken-draw = Deu empate.
spoken-no-result = Sem resultado.
spoken-score = Placar: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, empates { $draws }.
spoken-empty = vazia
spoken-cell = Casa { $place }, { $content }
spoken-fading-cell = Casa { $place }, { $content }, a próxima a sumir
spoken-cell-in-play = Tabuleiro { $board }, casa { $cell }, { $content }
spoken-cell-out-of-play = Tabuleiro { $board }, casa { $cell }, { $content }, indisponível
spoken-cell-won = Tabuleiro { $board }, casa { $cell }, { $content }, tabuleiro ganho por { $mark }
spoken-card = { $name }, { $mark }, pontos: { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, pontos: { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Mudar nomes, cores e figuras
spoken-move = Jogada { $number }: { $mark } em { $place }
spoken-inaccuracy = Jogada { $number }: { $mark } em { $place }, uma imprecisão
spoken-mistake = Jogada { $number }: { $mark } em { $place }, um erro
spoken-blunder = Jogada { $number }: { $mark } em { $place }, um erro grave
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, vencido sem dicas
next-mistake = Próximo erro
spoken-title = { $title }.
spoken-line = O que vem depois: { $moves }.
spoken-done = { $task }. Feito.

clock = Relógio
clock-none = Sem
spoken-time-left = Tempo restante: { $time }.
spoken-time-is-low = { $who ->
    [you] Você tem menos de dez segundos.
   *[named] { $name } tem menos de dez segundos.
}
clock-is = Relógio de { $clock }.
clock-means = Cada lado tem { $start }.
clock-means-with-increment = Cada lado tem { $start }, mais { $increment } por jogada.
minutes = { $minutes ->
    [0] { $minutes } minutos
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
seconds = { $seconds ->
    [0] { $seconds } segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
minutes-and-seconds = { $minutes } e { $seconds }
