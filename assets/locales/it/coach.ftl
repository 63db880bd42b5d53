run = { $length ->
    [3] tris
    [4] quattro in fila
    [5] cinque in fila
   *[other] { $length } in fila
}
hint-cell = la casella { $cell }
ticked-cell = la casella spuntata
crossed-cell = la casella barrata
hint-first-move = Gioca { $keys }: è un buon inizio, apre molte file.
hint-only-move = Gioca { $keys }: è l'unica rimasta.
hint-wins = Gioca { $keys }: così vinci!
hint-blocks = Gioca { $keys }: blocca il suo { $run }.
hint-blocks-in-vain = Gioca { $keys }: blocca il suo { $run }, ma ormai ti salva solo una sua svista.
hint-two-threats = Gioca { $keys }: crei due minacce e può pararne solo una.
hint-forced-win = Gioca { $keys }: vincerai, qualunque sia la risposta.
hint-stops-fork = Gioca { $keys }: sventa il trucco della doppia minaccia.
hint-keeps-draw = Gioca { $keys }: tiene il pareggio.
hint-nothing-saves = Gioca { $keys }: ormai ti salva solo una sua svista.
hint-best-found = Gioca { $keys }: sembra la migliore.
hint-threatens-game = Gioca { $keys }: minacci di vincere la partita.
hint-takes-board = Gioca { $keys }: vinci la griglia.
hint-blocks-game = Gioca { $keys }: blocca la sua mossa vincente.
hint-blocks-board = Gioca { $keys }: blocca il suo tris in quella griglia.
hint-threatens-board = Gioca { $keys }: minacci di vincere la griglia.
hint-sends-safely = Gioca { $keys }: porta a una griglia senza rischi.
hint-avoids-loss = Gioca { $keys }: porta lontano dalla sua casella vincente.
hint-makes-four = { $length ->
    [4] Gioca { $keys }: fa un tre e obbliga a bloccare.
   *[other] Gioca { $keys }: fa un quattro e obbliga a bloccare.
}
hint-makes-open-three = { $length ->
    [4] Gioca { $keys }: fa un due aperto, libero ai due lati.
   *[other] Gioca { $keys }: fa un tre aperto, libero ai due lati.
}
hint-blocks-open-three = { $length ->
    [4] Gioca { $keys }: blocca il suo due aperto.
   *[other] Gioca { $keys }: blocca il suo tre aperto.
}
hint-forcing-moves = Gioca { $keys }: vincerai con una minaccia dopo l'altra.
hint-makes-open-two = { $length ->
    [4] Gioca { $keys }: inizia una fila che può crescere.
   *[other] Gioca { $keys }: fa un due aperto, base di un tre aperto.
}
hint-blocks-open-two = { $length ->
    [4] Gioca { $keys }: lì nascerebbe un suo due aperto.
   *[other] Gioca { $keys }: lì nascerebbe un suo tre aperto.
}
hint-all-draw = Gioca { $keys }: qui pareggiano tutte.
hint-some-draw = { $count ->
    [one] Gioca { $keys }: è l'unica che tiene il pareggio.
   *[other] Gioca { $keys }: è una delle { $count } che pareggiano.
}
hint-all-equal = Gioca { $keys }: qui una vale quasi l'altra.
hint-several-equal = Gioca { $keys }: è una delle mosse buone.
hint-some-equal = Gioca { $keys }: è una delle { $count } buone.
hint-avoid = Evita { $cell }: { opponent-could } { deed }{ when }.
hint-leads-to = Gioca { $keys }: potrai { deed }{ when }.
hint-but-lost = Ma ormai ti salva solo una sua svista.

# The player who moved, with each verb that follows, since "you" has its own endings.
mover-has = { $who ->
    [you] Hai
    [computer] Il computer ha
   *[named] { $name } ha
}
mover-has-not = { $who ->
    [you] Non hai
    [computer] Il computer non ha
   *[named] { $name } non ha
}
mover-could = { $who ->
    [you] Potevi
    [computer] Il computer poteva
   *[named] { $name } poteva
}
mover-can = { $who ->
    [you] Puoi
    [computer] Il computer può
   *[named] { $name } può
}
# The same with the opponent. Where that is "you", the mover is not, and "ti" goes before the verb.
mover-let-opponent = { $other ->
    [you] { mover } ti ha permesso di
    [computer] { mover-has } permesso al computer di
   *[named] { mover-has } permesso a { $other_name } di
}
opponent-could = { $other ->
    [you] potresti
    [computer] il computer potrebbe
   *[named] { $other_name } potrebbe
}
mover = { $who ->
    [you] Tu
    [computer] Il computer
   *[named] { $name }
}
deed = { $deed ->
    [win] vincere subito
    [force-win] forzare la vittoria
    [block] bloccare una fila
    [two-threats] fare una doppia minaccia
    [stop-fork] sventare una doppia minaccia
    [threaten-game] minacciare di vincere
    [take-board] vincere la griglia { spot }
    [block-game] bloccare una casella decisiva
    [block-board] bloccare nella griglia { spot }
    [threaten-board] minacciare la griglia { spot }
    [choose] scegliere la griglia
    [four] { $length ->
        [4] fare un tre
       *[other] fare un quattro
    }
    [open-three] { $length ->
        [4] fare un due aperto
       *[other] fare un tre aperto
    }
    [block-open-three] { $length ->
        [4] bloccare un due aperto
       *[other] bloccare un tre aperto
    }
    [open-two] { $length ->
        [4] iniziare una fila che può crescere
       *[other] fare un due aperto
    }
    [block-open-two] { $length ->
        [4] impedire un due aperto
       *[other] impedire un tre aperto
    }
   *[threaten] creare una minaccia
}
when = { $when ->
    [later] { " " }poco dopo
   *[now] { "" }
}
allowed = { mover-let-opponent } { deed }{ when }.
overlooked = { mover-could } { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } ti manda nella griglia { spot }, e puoi vincerla.
    [computer] { mover-has } mandato il computer nella griglia { spot }, dove può vincere.
   *[named] { mover-has } mandato { $other_name } nella griglia { spot }, dove { $other_name } può vincere.
}
left-open-three = { $length ->
    [4] { mover-has-not } bloccato il due aperto.
   *[other] { mover-has-not } bloccato il tre aperto.
}
allowed-two-threats = { mover-let-opponent } fare una doppia minaccia.
overlooked-two-threats = { mover-could } fare una doppia minaccia.
overlooked-stronger-move = { mover-could } fare di meglio.

line-of-better = { $number ->
    [0] Questa mossa è migliore.
   *[other] Dopo la mossa migliore: { $number } di { $moves }.
}
line-of-worse = { $number ->
    [0] Questa è la mossa giocata.
   *[other] Cosa permette: { $number } di { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] precisione { $accuracy }%, { $mistakes } errori.
    [one] precisione { $accuracy }%, { $mistakes } errore.
   *[other] precisione { $accuracy }%, { $mistakes } errori.
}
summary-turn = La svolta è alla mossa { $number }.

lead-even = C'è equilibrio.
lead-slight = { mover-has } un lieve vantaggio.
lead-clear = { mover-has } un bel vantaggio.

comment-won = { $style ->
    [shown] { mover-has } vinto con questa mossa.
   *[written] { mover-has } vinto giocando { $place }.
}
comment-played = { $style ->
    [shown] { mover-has } giocato qui.
   *[written] { mover-has } giocato { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover-has-not } bloccato.
   *[written] { mover-has } giocato { $place } invece di bloccare in { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } forzare la vittoria fin dall'inizio.
   *[written] { mover-has } giocato { $place }, che forza la vittoria: O perde fin dalla prima mossa.
}
comment-keeps-win = { $style ->
    [shown] { mover-has } ancora la vittoria in mano.
   *[written] { mover-has } giocato { $place }, che mantiene la vittoria.
}
comment-keeps-draw = { $style ->
    [shown] { mover-has } tenuto il pareggio.
   *[written] { mover-has } giocato { $place }, che tiene il pareggio.
}
comment-decided = { $style ->
    [shown] La mossa decisiva.
   *[written] { mover-has } giocato { $place }, la mossa decisiva.
}
comment-slip = { $style ->
    [shown] Una svista.
   *[written] { mover-has } giocato { $place }, una svista.
}
comment-inaccuracy = { $style ->
    [shown] Un'imprecisione.
   *[written] { mover-has } giocato { $place }, un'imprecisione.
}
comment-mistake = { $style ->
    [shown] Un errore.
   *[written] { mover-has } giocato { $place }, un errore.
}
comment-blunder = { $style ->
    [shown] Errore grave.
   *[written] { mover-has } giocato { $place }, un errore grave.
}

chances-fell = { $who ->
    [you] Le tue chance calano da { $from }% a { $to }%.
    [computer] Le chance del computer calano da { $from }% a { $to }%.
   *[named] Le chance di { $name } calano da { $from }% a { $to }%.
}
lost-from-the-start = La partita era persa dalla prima mossa.
nothing-saves = Qui non c'è più scampo.
loses-by-force = Perde per forza, ma non si è trovato molto di meglio.
faultless-proven = Partita perfetta: nessuna svista.
faultless-found = Nessun errore trovato nella partita.

missed-win = Si vinceva in una mossa.
missed-gives-game = Regala subito la partita.
missed-forced-win = C'era una vittoria forzata.
missed-gives-forced-win = Regala una vittoria forzata.
missed-gives-board = Regala la griglia { $board }.
missed-gives-free-choice = Regala la scelta della griglia.
missed-board = La griglia { $board } si poteva vincere.
missed-block = Nella griglia { $board } serviva un blocco.
missed-game-threat = Si poteva minacciare di vincere.
missed-sends-to = Porta alla griglia { $board }, buona per chi risponde.
missed-open-three = Il tre aperto andava bloccato.
missed-two-threats = Si poteva fare una doppia minaccia.
missed-gives-two-threats = Permette una doppia minaccia.
missed-stronger-move = C'era una mossa più forte.

better-keeps-win = Con { $moves } si vinceva ancora.
better-keeps-draw = Con { $moves } si teneva il pareggio.
better-found = { $moves } era meglio.
list-more = { $list }, { $next }
list-or = { $list } o { $last }

ticked-keeps-win = { $count ->
    [one] Con la casella spuntata si vinceva ancora.
   *[other] Con ogni casella spuntata si vinceva ancora.
}
ticked-was-better = { $count ->
    [one] Era meglio la casella spuntata.
   *[other] Erano meglio le caselle spuntate.
}
