name-you = Tu
name-computer = Computer
name-first = Giocatore 1
name-second = Giocatore 2
name-friend = Amico
name-by-mark = Giocatore { $mark }

status-review = Mossa { $number } di { $moves }
status-turn = { $who ->
    [you] Tocca a te
    [computer] Tocca al computer
   *[named] Tocca a { $name }
}
status-win = { $who ->
    [you] Hai vinto!
    [computer] Vince il computer
   *[named] Vince { $name }!
}
status-draw = Pareggio
status-no-result = Senza esito
status-sending = Invio…
draws = Pari
card-leads-on = { $detail } ›
card-edit = Modifica
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-numbered = Livello { $number }
level-character = { $number ->
    [1] Pisolo
    [2] Incerto
    [3] Allegro
    [4] Calmo
    [5] Sveglio
    [6] Furbo
    [7] Feroce
   *[8] Titano
}
move-number = { $number }.

undo = Annulla
hint = Aiuto
new-game = Nuova
menu = Menu
review = Analizza
rematch = Rivincita
resign = Arrenditi
my-game = Partita
back = Indietro
next = Avanti
try-it = Prova
done = Fatto
retry = Riprova

why = Perché?
better = Meglio
fix-my-mistakes = Correggi errori
spoken-why = Perché? Mostra cosa permette questa mossa
spoken-better = Mostra la mossa migliore e il seguito

play-computer = Sfida il computer
try-ultimate = Prova Super
play-level = Gioca: { $level }
redo = Ripristina
play-here = Gioca { $place }
nudge-left = Mira più a sinistra
nudge-up = Mira più in alto
nudge-down = Mira più in basso
nudge-right = Mira più a destra

starts = { $who ->
    [you] Stavolta sei X, quindi inizi tu.
    [computer] Stavolta il computer è X e inizia.
   *[named] Stavolta { $name } è X e inizia.
}
tap-again = Tocca ancora per giocare.
tap-ends-game = Chiude la partita.
seeking-hint = Cerco una buona mossa…
judging = Analizzo le mosse… { $percent }%
dead-game = Nessuno può più vincere. Con Rivincita, vale come pareggio.
practice-game = Partita di prova: non dà punti.
shared-game = Partita condivisa: non dà punti.
level-beaten = { $level }: superato senza aiuti!
next-level = Tre vittorie di fila. Passi a { $level }?
well-played = { $who ->
    [you] Complimenti!
   *[named] Complimenti, { $name }!
}
after-loss = { $turn ->
    [0] Bella partita! Ne facciamo un'altra?
    [1] Bel tentativo! La prossima può essere tua.
   *[2] Bella sfida! A ogni partita migliori.
}
after-draw = Non ha vinto nessuno. Un'altra?
after-long-draw = { $moves } mosse senza tris. Un'altra?

welcome-back = Rieccoti! La partita ti aspetta.
sound-is-on = Audio attivo.
sound-is-off = Audio spento.
set-aside = La partita in sospeso resta in Partite.
undo-brings-back = "Annulla" la recupera.
brought-back = Partita recuperata.
score-was-reset = Punteggio azzerato. Lo storico resta in Partite.
names-kept = Salvato. Le partite finite tengono i nomi che avevano.
seats-changed = I due giocatori si sono scambiati di posto.
score-stays = I punti seguono il nome. Con quello di prima tornano i suoi.
copied-link = Link copiato. Chi lo apre trova questa posizione.
copied-link-to-game = Link copiato. Chi lo apre trova tutta la partita.
copied-moves = Mosse copiate. Chi le incolla trova questa posizione.
copied-moves-of-game = Mosse copiate. Chi le incolla trova tutta la partita.
exported = Le tue partite sono in { $path }.
imported = { $games ->
    [0] Il file non ha partite nuove.
    [one] { $games } partita aggiunta a Partite.
   *[other] { $games } partite aggiunte a Partite.
}
imported-moves = Le tue partite ora hanno le nuove mosse del file.

spoken-played = { $mark } ha giocato { $place }.
spoken-turn = Tocca a { $mark } ({ $name }).
spoken-review = Mossa { $number } di { $moves }.
spoken-win = { $who ->
    [you] Hai vinto.
    [computer] Vince il computer.
   *[named] Vince { $name }.
}
spoken-draw = Pareggio.
spoken-no-result = Senza esito.
spoken-score = Punteggio: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, pareggi { $draws }.
spoken-empty = vuota
spoken-cell = Casella { $place }, { $content }
spoken-fading-cell = Casella { $place }, { $content }, sta per sparire
spoken-cell-in-play = Griglia { $board }, casella { $cell }, { $content }
spoken-cell-out-of-play = Griglia { $board }, casella { $cell }, { $content }, non giocabile
spoken-cell-won = Griglia { $board }, casella { $cell }, { $content }, griglia vinta da { $mark }
spoken-card = { $name }, { $mark }, punteggio { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, punteggio { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Cambia nomi, colori e figure
spoken-move = Mossa { $number }: { $mark } in { $place }
spoken-inaccuracy = Mossa { $number }: { $mark } in { $place }, un'imprecisione
spoken-mistake = Mossa { $number }: { $mark } in { $place }, un errore
spoken-blunder = Mossa { $number }: { $mark } in { $place }, un errore grave
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, superato senza aiuti
next-mistake = Prossimo errore
spoken-title = { $title }.
spoken-line = Il seguito: { $moves }.
spoken-done = { $task }. Fatto.

clock = Orologio
clock-none = No
spoken-time-left = Tempo rimasto: { $time }.
spoken-time-is-low = { $who ->
    [you] Hai meno di dieci secondi.
   *[named] { $name } ha meno di dieci secondi.
}
clock-is = Orologio: { $clock }.
clock-means = { $start } a testa.
clock-means-with-increment = { $start } a testa, più { $increment } a mossa.
minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minuti
}
seconds = { $seconds ->
    [one] { $seconds } secondo
   *[other] { $seconds } secondi
}
minutes-and-seconds = { $minutes } e { $seconds }
