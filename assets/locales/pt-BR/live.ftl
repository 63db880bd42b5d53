live-game = Jogo online
invited = A caminho
connected = Online
away = Ausente

invite-a-friend = Convidar alguém
show-the-link = Mostrar o link
setting-up = Preparando o jogo…
first-to-open = Quem abrir este link primeiro joga contra você, e quem chegar depois assiste.
hosted-here = Este computador hospeda o jogo na rede local enquanto esta janela estiver aberta.
only-opens-here = Este link só funciona neste computador.
friend-needs-the-game = A outra pessoa também precisa do app, para colar o link nele.
notify-me = Avisar na minha vez
resign-question = Desistir deste jogo?
resign-warning = Conta como derrota. Você ainda pode pedir revanche.
yes-resign = Sim, desistir
leave = Sair de vez
leave-question = Sair deste jogo online?
leave-warning = Não dá para voltar.
leave-loses = Se estiver em andamento, conta como derrota.
yes-leave = Sim, sair
stay = Ficar
delete-leaves = Você também sai de vez do jogo online, e a outra pessoa é avisada.

show-link = Ver link
send-link = Enviar link
add-name = Pôr nome
yes = Sim
no = Não
withdraw = Retirar
take-seat = Jogar com { $mark }
go-there = Ir lá
watch = Assistir

joining = Entrando no jogo…
connecting = Conectando…
retrying = A conexão caiu. Tentando de novo; o jogo está salvo.
retrying-unsent = Sem conexão. Ficou salvo e será enviado quando ela voltar.
cut-off-timed = Sem conexão. Até ela voltar, os relógios podem estar errados.
cut-off-unsent = Sem conexão. Isso pode não ter chegado, e seu tempo pode estar correndo.
nobody-yet = Esperando a outra pessoa abrir o link.
friend-away = { $name } não está online.
game-will-wait = O jogo espera.
send-link-again = Se não conseguir voltar, envie o link de novo.
clock-runs-on = Mesmo assim, o relógio corre.
watching = Você está assistindo.
earlier-game = Depois houve revanche.
move-and-send = Você é { $mark }. Jogue e envie o link.
send-and-wait = Envie o link e abra o que vier de volta.
send-the-end = Envie o link para a outra pessoa ver o final.

ended-resigned = { $who ->
    [you] Você desistiu.
   *[named] { $name } desistiu.
}
ended-left = { $who ->
    [you] Você saiu do jogo.
   *[named] { $name } saiu do jogo.
}
ended-out-of-time = { $who ->
    [you] Seu tempo acabou.
   *[named] O tempo de { $name } acabou.
}
no-line-left = { $who ->
    [you] Você não podia mais fazer linha.
   *[named] { $name } não podia mais fazer linha.
}
ended-dead = Ninguém podia mais vencer.
ended-room-gone = O servidor não tem mais este jogo.
ended-seat-taken = Seu lugar passou para outro aparelho.
status-moved = Lugar transferido
room-closed = Este jogo foi encerrado.

react = Dizer algo
reaction = { $id ->
    [hello] Oi!
    [nice_move] Boa jogada!
    [oops] Ops!
   *[good_game] Bom jogo!
}
spoken-reaction = { $name }: { $words }
reactions = Reações em jogos online
reactions-on = Sim
reactions-off = Não

asks-takeback = { $name } pede para desfazer a jogada.
reply-goes-too = A sua também sai.
asks-rematch = { $name } pede revanche.
asks-seat = Alguém pede o lugar de { $name }.
asking-takeback = Você pediu para desfazer sua jogada.
asking-rematch = Você pediu revanche.
asking-seat = Você pediu o lugar de { $name }.
declined-takeback = Desta vez a jogada fica.
declined-rematch = Sem revanche por enquanto.
declined-seat = Seu pedido de lugar foi recusado.
withdrawn-takeback = O pedido de desfazer não vale mais.
withdrawn-rematch = O pedido de revanche não vale mais.
withdrawn-seat = O pedido de lugar foi retirado.
lapsed-takeback = O jogo seguiu, e o pedido de desfazer não vale mais.
lapsed-rematch = O jogo seguiu, e o pedido de revanche não vale mais.
lapsed-seat = O pedido de lugar não vale mais.

joined = { $name } entrou.
seated = O lugar é seu: você é { $mark }.
took-back = Jogada desfeita.
rewound = O servidor perdeu as últimas jogadas. O jogo continua daqui.
copied-invitation = Link copiado. Envie à outra pessoa.
copied-own-side = Link copiado. Ele abre o seu lado: jogue antes de enviar um link.
link-was-earlier = O jogo já passou desse link. Agora ele está assim.
link-changed-moves = Esse link tem outras jogadas. Agora valem essas.

call-your-move = É sua vez contra { $name }.
call-clock-runs = Seu relógio está correndo.
call-game-over = Seu jogo com { $name } acabou.
call-playing-on = É a vez de { $name } no seu jogo online.
call-of-another = Outro jogo: { $news }
waiting-game = Voltar para { $name }
spoken-menu-with-call = Menu. Alguém está esperando você.

no-advice-yet = Dicas e análise, só depois que o jogo acabar.
only-watching = Você só está assistindo.
nobody-there = A outra pessoa ainda não entrou.
not-over = Antes, termine o jogo ou desista.
no-randomness = Este aparelho não gera números aleatórios para proteger seu lugar.
already-declined = O pedido foi recusado ou retirado, e ainda não dá para repetir.
seat-not-free = Esse lugar não está livre.
shared-score = Não dá para zerar o placar de um jogo online.
reacted-just-now = Espere uns segundos para reagir de novo.
cannot-react = As reações precisam de um servidor mais recente.
not-connected = Sem conexão, então isso não foi enviado.
no-link-yet = O link só sai quando o servidor preparar o jogo.
denied-not-stored = O servidor não conseguiu salvar. Tente daqui a pouco.
denied-nobody-to-ask = O app da outra pessoa é antigo demais para isso.
denied-too-late = O que você enviou chegou tarde e não conta.

fault-unreachable = O servidor não responde. Confira a rede e se ele está ligado.
fault-no-such-room = Esse jogo não existe. O link está errado ou expirou: peça outro.
fault-wrong-secret = O servidor não reconhece seu lugar. Comece outro jogo.
fault-old-client = O app é mais antigo que o servidor. Atualize o app.
fault-old-server = O servidor é mais antigo que o app. Peça que o atualizem.
fault-too-many-rooms = Há jogos demais no seu endereço. Saia de alguns ou use outro servidor.
fault-no-more-rooms = Não cabe mais nenhum jogo no servidor. Tente mais tarde.
fault-too-many-connections = Há conexões demais do seu endereço. Feche alguns jogos.
fault-server-full = Servidor cheio. Nova tentativa em breve.
fault-too-fast = Rápido demais para o servidor. Nova tentativa em breve.
fault-not-stored = O servidor não consegue salvar agora. Espere ou avise quem cuida dele.
fault-bad-message = O app e o servidor não se entendem. Atualize os dois.
