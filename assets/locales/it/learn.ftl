lesson-task = { $step ->
    [line] Vince chi ne mette tre in fila. Fai tris.
    [block] Ci sono due segni avversari in fila. Bloccali.
    [fork] Minaccia due tris con una mossa. È la doppia minaccia.
    [stop-fork] X prepara una doppia minaccia. Attacca tu, in modo che bloccando non la ottenga.
    [own-oldest] Quando muovi, il tuo segno più vecchio sparisce. Vinci con gli altri due.
    [their-oldest] Sparirà anche il suo segno più vecchio. Blocca l'unica vera minaccia.
    [freed-cell] Non può giocare sul suo segno più vecchio. Punta a quella casella.
    [sending] La tua casella decide la prossima griglia. Manda il computer in alto a destra.
    [small-board] Con un tris vinci e chiudi una griglia piccola. Vinci questa.
    [free-choice] Ti tocca una griglia chiusa, quindi scegline una aperta. Vincine un'altra.
    [closed-boards] Manda il computer dove non vince nulla. Occhio: le griglie chiuse danno scelta libera.
    [sacrifice] Cedi una griglia, così la risposta ti manda dove vinci la partita.
    [four] { $length ->
        [4] C'è un tre avversario, a un passo dalla vittoria. Bloccalo.
       *[other] C'è un quattro avversario. Bloccalo, o perdi.
    }
    [open-four] { $length ->
        [4] Fai un tre libero ai due lati.
       *[other] Hai un tre aperto. Fanne un quattro libero ai due lati.
    }
    [open-three] { $length ->
        [4] Il suo due aperto sta per diventare un tre libero ai due lati. Fermalo.
       *[other] Il suo tre aperto sta per diventare un quattro libero ai due lati. Fermalo.
    }
   *[two-threats] Trova dove si incrociano due tue file e fai una doppia minaccia.
}
lesson-right = { $step ->
    [line] Sì! Per prima cosa guarda se puoi vincere.
    [block] Sì! Se non vinci subito, occhio alle sue file.
    [fork] Sì! Se ti blocca una fila, vinci con l'altra.
    [stop-fork] Sì! X deve bloccare: niente doppia minaccia.
    [own-oldest] Sì! Contano solo i tuoi ultimi due segni.
    [their-oldest] Sì! Solo i suoi ultimi due segni possono fare tris.
    [freed-cell] Sì! La sua mossa libera la casella, e lì vinci.
    [sending] Sì! La casella in alto a destra porta alla griglia in alto a destra.
    [small-board] Sì! La griglia è tua, e lì non si gioca più.
    [free-choice] Sì! La scelta libera spesso vale una griglia.
    [closed-boards] Sì! Prima di ogni mossa, guarda a quale griglia porta.
    [sacrifice] Sì! Perdi quella griglia, ma vinci la partita.
    [four] Sì! Va sempre bloccato subito.
    [open-four] Sì! Si può bloccare un lato solo.
    [open-three] Sì! Ora può crescere al massimo da un lato.
   *[two-threats] Sì! Se ne può fermare solo una.
}
lesson-wrong = { $step ->
    [line] Così non fai tris. Cerca due tuoi segni in fila.
    [block] Così la sua fila resta libera, e fa tris.
    [fork] Così fai al massimo una minaccia, e si può bloccare.
    [stop-fork] X deve bloccare, e così fa una doppia minaccia.
    [own-oldest] Così non fai tris con i tuoi ultimi due segni.
    [their-oldest] I suoi ultimi due segni fanno ancora tris.
    [freed-cell] Così ogni tua minaccia si può bloccare.
    [sending] Così si va altrove. Gioca in alto a destra nella tua griglia.
    [small-board] Così non fai tris in questa griglia.
    [free-choice] Così non vinci griglie. Cerca due tuoi segni in fila.
    [closed-boards] Così può giocare dove ha due segni in fila.
    [sacrifice] Dopo questa risposta non vinci più in 2 mosse.
    [four] Così la sua fila resta libera, e la completa.
    [open-four] Così hai al massimo una casella vincente, e si può bloccare.
    [open-three] Così resta spazio ai due lati, e un blocco non basta.
   *[two-threats] Così fai al massimo una minaccia, e si può bloccare.
}
lesson-over = La lezione è finita.

puzzle-task = { $moves ->
    [one] Sei { $mark }. Vinci con questa mossa.
   *[other] Sei { $mark }. Vinci in { $moves } mosse.
}
solved-before = L’hai già risolto.
puzzle-goes-on = { $moves ->
    [one] Giusto! Ora concludi.
   *[other] Giusto! Ora vinci in { $moves } mosse.
}
puzzle-slower = Vinci anche così, ma si può fare prima.
puzzle-wrong = { $moves ->
    [one] Così non vinci.
   *[other] Dopo questa risposta non vinci più in { $moves } mosse.
}
puzzle-theme = { $theme ->
    [finish] Prima guarda se puoi vincere.
    [fork] Due minacce insieme non si possono parare.
    [counter] Anche un blocco può minacciare.
    [timing] Hai calcolato quale segno spariva.
    [sacrifice] La partita può valere una griglia.
    [free-choice] Una scelta libera può decidere la partita.
    [sending] In quella griglia ogni sua mossa perdeva.
    [forcing] Le mosse forzanti non danno tregua.
   *[build-up] Una minaccia tira l'altra.
}
streak = { $days ->
    [one] Torna domani per continuare la serie.
   *[other] Sono { $days } giorni di fila.
}
clue-area = Prova una delle caselle colorate.
clue-cells = Prova { $cells }.
clue-move = Gioca { $keys }.

try-task = Trova una mossa migliore di quella giocata.
try-any = Prova una mossa diversa da quella giocata.
fix-task = Sei { $mark }. Trova una mossa migliore di quella barrata.
fix-task-written = Qui { $mark } ha giocato { $place }. Trova di meglio.
tried-right = Sì! Vale quanto la mossa migliore.
tried-better = È meglio della mossa di prima, ma ce n'è una ancora migliore.
tried-same = È la stessa mossa di prima.
tried-no-better = Non è meglio della mossa di prima.
tried-worse = È peggio della mossa di prima.
fix-over = Era il tuo ultimo errore.

status-lesson = Lezione: { $number } di { $steps }
status-puzzle = Enigma { $id }
status-daily = Enigma di oggi
status-fix = Errore { $number } di { $mistakes }
status-solved = Risolto!

learn = Impara
lesson = Lezione
puzzles = Enigmi
steps-done = Passi fatti: { $done } su { $steps }
puzzles-solved = Risolti: { $solved } su { $puzzles }
daily-streak = { $days ->
    [0] Uguale per tutti, nuovo ogni giorno
    [one] La tua serie è di { $days } giorno
   *[other] La tua serie è di { $days } giorni
}
levels-beaten = Livelli superati senza aiuti
accuracy = Precisione
no-accuracy = Analizza una partita finita su questa griglia per vedere qui la tua precisione.
accuracy-so-far = { $games ->
    [one] { $latest }% nella tua unica partita analizzata.
   *[other] { $latest }% nell'ultima partita analizzata e { $mean }% nelle ultime { $games }.
}

copied-puzzle = Link copiato. Chi lo apre trova questo enigma.
copied-lesson = Link copiato. Chi lo apre trova questa lezione.
puzzle-link-cut-off = Il link è tagliato. Uno intero finisce così: #puzzle-12-end
no-such-puzzle = Questo enigma non esiste. Forse devi aggiornare il gioco.
