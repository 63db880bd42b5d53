classic-name = Classico
classic-won = Tris!
classic-rule = Vince chi fa tris.
classic-help-1 = A turno si mette un segno in una casella vuota. Inizia sempre X. Vince chi ne mette tre in fila: in orizzontale, in verticale o in diagonale.
classic-help-2 = Se la griglia si riempie senza un tris, è pareggio.

vanishing-name = Fantasma
vanishing-won = Tris!
vanishing-rule = Vince chi fa tris. Al quarto segno, il più vecchio sparisce.
vanishing-help-1 = Vince chi fa tris, ma hai solo tre segni. Quando metti il quarto, il più vecchio sparisce. Il prossimo a sparire è a strisce.
vanishing-help-2 = Sparisce prima che il tris conti, perciò qui X non vince con la riga in alto. Dopo 40 mosse senza tris, è pareggio.

ultimate-name = Super
ultimate-won = Tre griglie in fila!
ultimate-rule = Vinci tre griglie piccole in fila.
ultimate-help-1 = La casella che giochi manda chi ti sfida nella griglia che sta nella stessa posizione. Qui X ha giocato in alto a destra, quindi O deve giocare nella griglia in alto a destra, quella evidenziata.
ultimate-help-2 = Con un tris vinci una griglia piccola, che poi mostra un solo segno grande. Una griglia vinta o piena è chiusa. Se ci finisci, gioca in una qualsiasi di quelle aperte.
ultimate-help-3 = Vinci tre griglie piccole in fila e la partita è tua. La casella colorata è l'ultima mossa. Su uno schermo touch, tocca una volta per vedere dove porta la mossa e un'altra per giocarla.
ultimate-help-4 = Griglie e caselle sono numerate da 1 a 9, riga per riga, partendo in alto a sinistra. In una mossa si scrive prima la griglia e poi la casella: 51 è la casella in alto a sinistra della griglia centrale.

bigger-name = Grande
bigger-won = { $length ->
    [4] Quattro in fila!
   *[5] Cinque in fila!
}
bigger-rule = { $length ->
    [4] Vinci con quattro in fila.
   *[5] Vinci con cinque in fila.
}
bigger-help-1 = { $length ->
    [4] Vinci con quattro segni in fila: in orizzontale, in verticale o in diagonale. Ogni casella ha una lettera e un numero, come c3.
   *[5] Vinci con cinque o più segni in fila: in orizzontale, in verticale o in diagonale. Ogni casella ha una lettera e un numero, come e5.
}
bigger-help-2 = { $length ->
    [4] Un tre libero ai due lati non si ferma più. Blocca la fila prima che arrivi a tanto.
   *[5] Un quattro va bloccato subito. Anche un tre libero ai due lati, perché diventa un quattro che non si ferma più.
}
bigger-help-3 = Crea due minacce con una mossa: se ne può bloccare solo una. Su uno schermo touch, tocca per mirare, spostati con le frecce o col dito e tocca di nuovo per giocare.

board-of-size = { $side }×{ $side }

fading-next = Sparirà la { $mark } a strisce nella casella { $place }.
fading-taken = Lì no: il segno a strisce sparisce solo dopo la tua mossa. Riprova.
moves-left = { $moves ->
    [one] È l'ultima mossa.
   *[other] Restano { $moves } mosse.
}

spot = { $number ->
    [1] in alto a sinistra
    [2] in alto al centro
    [3] in alto a destra
    [4] al centro a sinistra
    [5] centrale
    [6] al centro a destra
    [7] in basso a sinistra
    [8] in basso al centro
   *[9] in basso a destra
}
sending-rule = La casella che giochi decide la prossima griglia.
sent-to = La casella { spot } porta alla griglia { spot }.
sent-anywhere = Ti tocca una griglia chiusa: gioca in una evidenziata.
board-picked = Griglia { $board } (Esc per cambiarla). Premi il numero della casella.
tap-sends-to = Manda { $mark } nella griglia { $board }.
tap-gives-choice = Dà scelta libera a { $mark }.
illegal-sent-to = Lì no: l'ultima mossa ti manda nella griglia { spot }.
illegal-board-closed = Lì no: la griglia { spot } è chiusa. Riprova.
