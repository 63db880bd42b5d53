run = { $length ->
    [3] tres en raya
    [4] cuatro en raya
    [5] cinco en raya
   *[other] { $length } en raya
}
hint-cell = la casilla { $cell }
ticked-cell = la casilla marcada
crossed-cell = la casilla tachada
hint-first-move = Juega en { $keys }: buen comienzo, abre muchas líneas.
hint-only-move = Juega en { $keys }: no queda otra.
hint-wins = Juega en { $keys }: ¡así ganas!
hint-blocks = Juega en { $keys }: evita su { $run }.
hint-blocks-in-vain = Juega en { $keys }: evita su { $run }, pero ya solo te salva un despiste suyo.
hint-two-threats = Juega en { $keys }: creas dos amenazas y solo puede parar una.
hint-forced-win = Juega en { $keys }: ganarás, haga lo que haga.
hint-stops-fork = Juega en { $keys }: evita su truco, la doble amenaza.
hint-keeps-draw = Juega en { $keys }: mantiene el empate.
hint-nothing-saves = Juega en { $keys }: ya solo te salva un despiste rival.
hint-best-found = Juega en { $keys }: parece lo mejor.
hint-threatens-game = Juega en { $keys }: amenaza ganar la partida.
hint-takes-board = Juega en { $keys }: gana el tablero.
hint-blocks-game = Juega en { $keys }: ahí tu rival ganaría la partida.
hint-blocks-board = Juega en { $keys }: bloquea su línea en ese tablero.
hint-threatens-board = Juega en { $keys }: amenaza ganar ese tablero.
hint-sends-safely = Juega en { $keys }: envía a tu rival adonde no hace daño.
hint-avoids-loss = Juega en { $keys }: aleja a tu rival de su casilla ganadora.
hint-makes-four = { $length ->
    [4] Juega en { $keys }: forma un tres y obliga a bloquear.
   *[other] Juega en { $keys }: forma un cuatro y obliga a bloquear.
}
hint-makes-open-three = { $length ->
    [4] Juega en { $keys }: forma un dos abierto, libre por ambos lados.
   *[other] Juega en { $keys }: forma un tres abierto, libre por ambos lados.
}
hint-blocks-open-three = { $length ->
    [4] Juega en { $keys }: bloquea su dos abierto.
   *[other] Juega en { $keys }: bloquea su tres abierto.
}
hint-forcing-moves = Juega en { $keys }: ganarás con una amenaza tras otra.
hint-makes-open-two = { $length ->
    [4] Juega en { $keys }: inicia una línea con espacio.
   *[other] Juega en { $keys }: forma un dos abierto, base de un tres abierto.
}
hint-blocks-open-two = { $length ->
    [4] Juega en { $keys }: ahí tu rival haría un dos abierto.
   *[other] Juega en { $keys }: ahí tu rival haría un tres abierto.
}
hint-all-draw = Juega en { $keys }: aquí todas dan empate.
hint-some-draw = { $count ->
    [one] Juega en { $keys }: es la única que mantiene el empate.
   *[other] Juega en { $keys }: es una de las { $count } que dan empate.
}
hint-all-equal = Juega en { $keys }: aquí todas valen casi igual.
hint-several-equal = Juega en { $keys }: es una de varias buenas.
hint-some-equal = Juega en { $keys }: es una de las { $count } buenas.
hint-avoid = Evita { $cell }: { opponent-could } { deed }{ when }.
hint-leads-to = Juega en { $keys }: podrás { deed }{ when }.
hint-but-lost = Pero ya solo te salva un despiste rival.

# The player who moved, with each verb that follows, since "you" has its own endings.
mover-played = { $who ->
    [you] Jugaste
    [computer] La máquina jugó
   *[named] { $name } jugó
}
mover-won = { $who ->
    [you] Ganaste
    [computer] La máquina ganó
   *[named] { $name } ganó
}
mover-could = { $who ->
    [you] Podías
    [computer] La máquina podía
   *[named] { $name } podía
}
mover-can = { $who ->
    [you] Puedes
    [computer] La máquina puede
   *[named] { $name } puede
}
mover-kept = { $who ->
    [you] Mantuviste
    [computer] La máquina mantuvo
   *[named] { $name } mantuvo
}
mover-did-not-block = { $who ->
    [you] No bloqueaste
    [computer] La máquina no bloqueó
   *[named] { $name } no bloqueó
}
mover-sent = { $who ->
    [you] Enviaste
    [computer] La máquina envió
   *[named] { $name } envió
}
mover-let = { $who ->
    [you] Dejaste
    [computer] La máquina dejó
   *[named] { $name } dejó
}
# The same with the opponent. Where that is "you", the mover is not, and "te" goes before the verb.
mover-let-opponent = { $other ->
    [you] { mover } te dejó
    [computer] { mover-let } a la máquina
   *[named] { mover-let } a { $other_name }
}
opponent-could = { $other ->
    [you] podrías
    [computer] la máquina podría
   *[named] { $other_name } podría
}
mover = { $who ->
    [you] Tú
    [computer] La máquina
   *[named] { $name }
}
deed = { $deed ->
    [win] ganar enseguida
    [force-win] forzar la victoria
    [block] bloquear una línea
    [two-threats] crear una doble amenaza
    [stop-fork] evitar una doble amenaza
    [threaten-game] amenazar con ganar la partida
    [take-board] ganar el tablero { spot }
    [block-game] bloquear una casilla decisiva
    [block-board] bloquear en el tablero { spot }
    [threaten-board] crear una amenaza en el tablero { spot }
    [choose] elegir tablero
    [four] { $length ->
        [4] formar un tres
       *[other] formar un cuatro
    }
    [open-three] { $length ->
        [4] formar un dos abierto
       *[other] formar un tres abierto
    }
    [block-open-three] { $length ->
        [4] bloquear un dos abierto
       *[other] bloquear un tres abierto
    }
    [open-two] { $length ->
        [4] iniciar una línea con espacio
       *[other] formar un dos abierto
    }
    [block-open-two] { $length ->
        [4] evitar un dos abierto
       *[other] evitar un tres abierto
    }
   *[threaten] crear una amenaza
}
when = { $when ->
    [later] { " " }poco después
   *[now] { "" }
}
allowed = { mover-let-opponent } { deed }{ when }.
overlooked = { mover-could } { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } te envió al tablero { spot }, y puedes ganarlo.
    [computer] { mover-sent } a la máquina al tablero { spot }, y ahí puede ganar.
   *[named] { mover-sent } a { $other_name } al tablero { spot }, y { $other_name } puede ganarlo.
}
left-open-three = { $length ->
    [4] { mover-did-not-block } el dos abierto.
   *[other] { mover-did-not-block } el tres abierto.
}
allowed-two-threats = { mover-let-opponent } crear una doble amenaza.
overlooked-two-threats = { mover-could } crear una doble amenaza.
overlooked-stronger-move = { mover-could } jugar algo mejor.

line-of-better = { $number ->
    [0] Esta jugada es mejor.
   *[other] Tras la mejor jugada: { $number } de { $moves }.
}
line-of-worse = { $number ->
    [0] Esto es lo que se jugó.
   *[other] Lo que permite: { $number } de { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] precisión { $accuracy }%, sin errores.
    [one] precisión { $accuracy }%, { $mistakes } error.
   *[other] precisión { $accuracy }%, { $mistakes } errores.
}
summary-turn = La jugada { $number } fue la clave.

lead-even = La partida va igualada.
lead-slight = { $who ->
    [you] Tienes algo de ventaja.
    [computer] La máquina tiene algo de ventaja.
   *[named] { $name } tiene algo de ventaja.
}
lead-clear = { $who ->
    [you] Tienes gran ventaja.
    [computer] La máquina tiene gran ventaja.
   *[named] { $name } tiene gran ventaja.
}

comment-won = { $style ->
    [shown] { mover-won } con esta jugada.
   *[written] { mover-won } al jugar en { $place }.
}
comment-played = { $style ->
    [shown] { mover-played } aquí.
   *[written] { mover-played } en { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover-did-not-block }.
   *[written] { mover-played } en { $place } en vez de bloquear en { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } forzar la victoria desde el inicio.
   *[written] { mover-played } en { $place }, que fuerza la victoria: O pierde desde la primera jugada.
}
comment-keeps-win = { $style ->
    [shown] { mover-kept } la ventaja ganadora.
   *[written] { mover-played } en { $place }, que mantiene la victoria.
}
comment-keeps-draw = { $style ->
    [shown] { mover-kept } el empate.
   *[written] { mover-played } en { $place }, que mantiene el empate.
}
comment-decided = { $style ->
    [shown] Esto decidió la partida.
   *[written] { mover-played } en { $place }, y eso decidió la partida.
}
comment-slip = { $style ->
    [shown] Un despiste.
   *[written] { mover-played } en { $place }, un despiste.
}
comment-inaccuracy = { $style ->
    [shown] Una imprecisión.
   *[written] { mover-played } en { $place }, una imprecisión.
}
comment-mistake = { $style ->
    [shown] Un error.
   *[written] { mover-played } en { $place }, un error.
}
comment-blunder = { $style ->
    [shown] Error grave.
   *[written] { mover-played } en { $place }, un error grave.
}

chances-fell = { $who ->
    [you] Tus opciones bajaron del { $from }% al { $to }%.
    [computer] Las opciones de la máquina bajaron del { $from }% al { $to }%.
   *[named] Las opciones de { $name } bajaron del { $from }% al { $to }%.
}
lost-from-the-start = La partida estaba perdida desde el inicio.
nothing-saves = Ya nada salva la partida.
loses-by-force = Pierde a la fuerza, pero no se halló nada mucho mejor.
faultless-proven = Partida perfecta: nadie falló.
faultless-found = No se encontró ningún error.

missed-win = Se podía ganar en una jugada.
missed-gives-game = Deja ganar a su rival.
missed-forced-win = Se podía forzar la victoria.
missed-gives-forced-win = Regala una victoria forzada.
missed-gives-board = Regala el tablero { $board }.
missed-gives-free-choice = Deja a su rival elegir tablero.
missed-board = El tablero { $board } se podía ganar.
missed-block = En el tablero { $board } faltó bloquear.
missed-game-threat = Se podía amenazar con ganar.
missed-sends-to = Envía a su rival al tablero { $board }, que le conviene.
missed-open-three = Faltó bloquear el tres abierto.
missed-two-threats = Se podía crear una doble amenaza.
missed-gives-two-threats = Permite una doble amenaza.
missed-stronger-move = Había una jugada mejor.

better-keeps-win = Con { $moves } se mantenía la victoria.
better-keeps-draw = Con { $moves } se mantenía el empate.
better-found = { $moves } era mejor.
list-more = { $list }, { $next }
list-or = { $list } o { $last }

ticked-keeps-win = { $count ->
    [one] La casilla marcada mantenía la victoria.
   *[other] Las casillas marcadas mantenían la victoria.
}
ticked-was-better = { $count ->
    [one] La casilla marcada era mejor.
   *[other] Las casillas marcadas eran mejores.
}
