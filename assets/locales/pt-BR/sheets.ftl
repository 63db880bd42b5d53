cancel = Cancelar
save = Salvar
keep-it = Manter

game-name = Jogo da Velha
tab-play = Jogar
tab-games = Jogos
tab-settings = Ajustes
tab-help = Ajuda
back-to-my-game = Voltar ao meu jogo
back-to-this-device = Jogar neste aparelho
review-this-game = Analisar este jogo
copy-link = Copiar link
copy-moves = Copiar as jogadas
paste = Colar um jogo

choose-a-game = Escolha um jogo
board = Tabuleiro
size = Tamanho
against = Contra
against-friend = Alguém
against-computer = Computador
against-online = Online
against-by-link = Por link
level = Nível
who-starts = Quem começa
take-turns = Revezar
play = Jogar
resume = Continuar
invite = Convidar
carries-on = Já há um jogo assim em andamento.
x-starts = Quem começa é o X.
online-means = Você recebe um link e um QR code para convidar alguém.
by-link-means = A cada jogada, vocês trocam um link do jogo.

players = Jogadores
names = Nomes e figuras
your-name = Seu nome
name-too-long = Ficou longo demais. O máximo é de { $most } caracteres.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Azul
    [violet] Roxo
    [pink] Rosa
    [orange] Laranja
    [gold] Dourado
   *[green] Verde
}
animal = { $id ->
    [cat] Gato
    [dog] Cachorro
    [rabbit] Coelho
    [bear] Urso
    [fox] Raposa
   *[frog] Sapo
}

language = Idioma
language-system = Sistema
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
sound = Som
sound-on = Ligado
sound-off = Desligado
motion = Animação
motion-system = Sistema
motion-full = Completa
motion-reduced = Reduzida
reset-score = Zerar placar
reset-question = Zerar este placar?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Empates: { $draws }.

    Só volta a zero o placar desta dupla neste tabuleiro. O histórico continua em Jogos.
yes-reset = Sim, zerar
server = Servidor
server-address = Endereço
server-rule = Os jogos online são criados neste servidor. Sem um, este computador os hospeda na rede local.
not-a-server = Isso não é um endereço de servidor. Escreva assim: { $example }

no-games = Nenhum jogo ainda. Tudo o que você jogar fica guardado aqui.
show-games = Recentes
show-records = Resultados
record = Vitórias: { $wins }, derrotas: { $losses }, empates: { $draws }
no-records = Termine um jogo e o resultado aparece aqui.
game-on-the-board = No tabuleiro agora
newer-games = Mais recentes
older-games = Mais antigos
export = Exportar os jogos
import = Importar jogos
open = Abrir
delete = Excluir
delete-question = Excluir este jogo?
delete-warning = Não dá para recuperar, e o resultado sai do placar.
delete-warning-unscored = Não dá para recuperar.
yes-delete = Sim, excluir
game-is-gone = Esse jogo não está mais na lista.
game-players = { $first } vs. { $second }
game-practice = Treino.
game-watched = Assistido.
game-shared = Compartilhado.
game-won = { $who ->
    [you] Você venceu.
    [computer] O computador venceu.
   *[named] { $name } venceu.
}
game-drawn = Empate.
game-without-result = Sem resultado.
game-unfinished = Inacabado.
game-your-move = Sua vez.
game-your-answer = Falta sua resposta.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
} { $year }

help-coach = Empacou? Dica mostra uma boa jogada e explica por quê. Analisar repassa o jogo, aponta os erros e marca o que era melhor. Em Jogar, Aprender tem lições e desafios.
help-keys = Teclas
help-mac = No Mac, use Cmd em vez de Ctrl.
keys-digits = 1 a 9
keys-digits-do = Jogar ou escolher o tabuleiro
keys-arrows = Setas, Enter
keys-arrows-do = Mover o cursor, jogar ali
keys-tab = Tab, Enter
keys-tab-do = Ir a um botão, apertar
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Desfazer, refazer
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Copiar este jogo, colar outro
keys-letters = R, H, M
keys-letters-do = Novo jogo, dica, mudo
keys-step = Esq., Dir.
keys-step-do = Percorrer uma análise
keys-ends = Home, End
keys-ends-do = Primeira e última jogada
keys-mistake = N
keys-mistake-do = Próximo erro
keys-page = Page Up, Down
keys-page-do = Rolar um painel
keys-help = ?, Esc
keys-help-do = Ajuda, fechar
keys-full-screen = F11
keys-full-screen-do = Tela cheia
