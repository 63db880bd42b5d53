classic-name = Clássico
classic-won = Três em linha!
classic-rule = Três em linha vence.
classic-help-1 = Cada um, na sua vez, põe uma peça numa casa vazia. O X sempre começa. Vence quem alinhar três peças na horizontal, na vertical ou na diagonal.
classic-help-2 = Tabuleiro cheio e nenhuma linha? Deu velha: é empate.

vanishing-name = Some-some
vanishing-won = Três em linha!
vanishing-rule = Três em linha vence. Na sua quarta peça, a mais antiga some.
vanishing-help-1 = Três em linha vence, mas você só tem três peças. Quando põe a quarta, a mais antiga some. A próxima a sumir fica listrada.
vanishing-help-2 = Ela some antes de a linha contar, por isso aqui o X não vence com a fileira de cima. Depois de 40 jogadas sem linha, é empate.

ultimate-name = Super
ultimate-won = Três tabuleiros em linha!
ultimate-rule = Ganhe três tabuleiros em linha.
ultimate-help-1 = A casa em que você joga manda o outro lado para o tabuleiro que fica na mesma posição. Aqui o X jogou em cima, à direita, então o O tem que jogar no tabuleiro de cima, à direita, o destacado.
ultimate-help-2 = Três em linha ganha um tabuleiro pequeno, que passa a mostrar uma peça grande. Um tabuleiro ganho ou cheio fica fechado. Se você cair em um desses, jogue em qualquer um aberto.
ultimate-help-3 = Ganhe três tabuleiros pequenos em linha para vencer o jogo. A casa pintada é a última jogada. Em telas de toque, toque uma vez para ver aonde a jogada leva e outra para jogar.
ultimate-help-4 = Tabuleiros e casas são numerados de 1 a 9, fileira por fileira, a partir do canto superior esquerdo. Numa jogada, vem primeiro o tabuleiro e depois a casa: 51 é a casa superior esquerda do tabuleiro central.

bigger-name = Grande
bigger-won = { $length ->
    [4] Quatro em linha!
   *[5] Cinco em linha!
}
bigger-rule = { $length ->
    [4] Quatro em linha vence.
   *[5] Cinco em linha vence.
}
bigger-help-1 = { $length ->
    [4] Vence quem fizer quatro peças seguidas na horizontal, na vertical ou na diagonal. Cada casa tem uma letra e um número, como c3.
   *[5] Vence quem fizer cinco ou mais peças seguidas na horizontal, na vertical ou na diagonal. Cada casa tem uma letra e um número, como e5.
}
bigger-help-2 = { $length ->
    [4] Um três com as duas pontas livres não tem defesa. Bloqueie a linha antes de ela chegar a esse ponto.
   *[5] Um quatro precisa ser bloqueado na hora. Um três com as duas pontas livres também, porque vira um quatro sem defesa.
}
bigger-help-3 = Crie duas ameaças com uma jogada: só dá para bloquear uma. Em telas de toque, toque para mirar, ajuste com as setas ou deslizando o dedo, e toque de novo para jogar.

board-of-size = { $side }×{ $side }

fading-next = Vai sumir a peça listrada: { $mark } na casa { $place }.
fading-taken = Aí não: a peça listrada só some depois da jogada. Tente outra.
moves-left = { $moves ->
    [one] É a última jogada.
   *[other] Faltam { $moves } jogadas.
}

spot = { $number ->
    [1] superior esquerdo
    [2] superior central
    [3] superior direito
    [4] central esquerdo
    [5] central
    [6] central direito
    [7] inferior esquerdo
    [8] inferior central
   *[9] inferior direito
}
# The feminine of spot, for a cell.
spot-feminine = { $number ->
    [1] superior esquerda
    [2] superior central
    [3] superior direita
    [4] central esquerda
    [5] central
    [6] central direita
    [7] inferior esquerda
    [8] inferior central
   *[9] inferior direita
}
sending-rule = A casa em que você joga define o próximo tabuleiro.
sent-to = A casa { spot-feminine } leva ao tabuleiro { spot }.
sent-anywhere = Você caiu num tabuleiro fechado: jogue em um destacado.
board-picked = Tabuleiro { $board }. Digite o número da casa, ou Esc para escolher outro.
tap-sends-to = Manda { $mark } ao tabuleiro { $board }.
tap-gives-choice = Dá escolha livre para { $mark }.
illegal-sent-to = Aí não: a última jogada manda você ao tabuleiro { spot }.
illegal-board-closed = Aí não: o tabuleiro { spot } está fechado.
