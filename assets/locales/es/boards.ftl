classic-name = Clásico
classic-won = ¡Tres en raya!
classic-rule = Haz tres en raya y gana.
classic-help-1 = Se pone una ficha por turno en una casilla vacía. Siempre empieza X. Ganas con tres fichas tuyas en fila, columna o diagonal.
classic-help-2 = Si el tablero se llena sin ninguna línea, hay empate.

vanishing-name = Fugaz
vanishing-won = ¡Tres en raya!
vanishing-rule = Haz tres en raya. Tu cuarta ficha borra la más antigua.
vanishing-help-1 = Ganas con tres en raya, pero solo tienes tres fichas. Al poner la cuarta, se borra la más antigua. La próxima en borrarse se ve rayada.
vanishing-help-2 = Se borra antes de contar las líneas, así que aquí X no gana con la fila de arriba. Tras 40 jugadas sin línea, hay empate.

ultimate-name = Súper
ultimate-won = ¡Tres tableros en raya!
ultimate-rule = Gana tres tableros en raya.
ultimate-help-1 = La casilla que eliges envía a tu rival al tablero que ocupa ese mismo lugar. Aquí X jugó arriba a la derecha, así que O debe jugar en el tablero de arriba a la derecha, el resaltado.
ultimate-help-2 = Con tres en raya ganas un tablero pequeño, que pasa a mostrar una ficha grande. Un tablero ganado o lleno queda cerrado. Si te envían a uno así, juega en cualquiera que esté abierto.
ultimate-help-3 = Gana tres tableros pequeños en raya y la partida es tuya. La casilla coloreada es la última jugada. En una pantalla táctil, toca una vez para ver adónde envías a tu rival y otra para jugar.
ultimate-help-4 = Los tableros y las casillas se numeran del 1 al 9, fila por fila, desde arriba a la izquierda. Una jugada se anota con el tablero y luego la casilla: 51 es la casilla superior izquierda del tablero central.

bigger-name = Grande
bigger-won = { $length ->
    [4] ¡Cuatro en raya!
   *[5] ¡Cinco en raya!
}
bigger-rule = { $length ->
    [4] Haz cuatro en raya y gana.
   *[5] Haz cinco en raya y gana.
}
bigger-help-1 = { $length ->
    [4] Ganas con cuatro fichas seguidas en fila, columna o diagonal. Cada casilla se nombra con su letra y su número, como c3.
   *[5] Ganas con cinco o más fichas seguidas en fila, columna o diagonal. Cada casilla se nombra con su letra y su número, como e5.
}
bigger-help-2 = { $length ->
    [4] Un tres con los dos extremos libres ya no se puede parar. Bloquea la línea antes de que llegue a tanto.
   *[5] Un cuatro hay que bloquearlo enseguida. También un tres con los dos extremos libres, porque se convierte en un cuatro imparable.
}
bigger-help-3 = Crea dos amenazas con una jugada: solo se puede bloquear una. En una pantalla táctil, toca para apuntar, ajusta con las flechas o deslizando el dedo, y toca otra vez para jugar.

board-of-size = { $side }×{ $side }

fading-next = Se borrará la { $mark } rayada de la casilla { $place }.
fading-taken = Ahí no: la ficha rayada se borra después de jugar. Prueba otra.
moves-left = { $moves ->
    [one] Es la última jugada.
   *[other] Quedan { $moves } jugadas.
}

spot = { $number ->
    [1] superior izquierdo
    [2] superior central
    [3] superior derecho
    [4] central izquierdo
    [5] central
    [6] central derecho
    [7] inferior izquierdo
    [8] inferior central
   *[9] inferior derecho
}
# The feminine of spot, for a cell.
spot-feminine = { $number ->
    [1] superior izquierda
    [2] superior central
    [3] superior derecha
    [4] central izquierda
    [5] central
    [6] central derecha
    [7] inferior izquierda
    [8] inferior central
   *[9] inferior derecha
}
sending-rule = Tu casilla decide en qué tablero juega tu rival.
sent-to = La casilla { spot-feminine } te envía al tablero { spot }.
sent-anywhere = Te tocó un tablero cerrado: juega en uno resaltado.
board-picked = Tablero { $board }. Pulsa el número de la casilla, o Esc para elegir otro.
tap-sends-to = Envía a { $mark } al tablero { $board }.
tap-gives-choice = { $mark } podrá elegir tablero.
illegal-sent-to = Ahí no: la última jugada te envía al tablero { spot }.
illegal-board-closed = Ahí no: el tablero { spot } está cerrado.
