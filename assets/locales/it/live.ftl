live-game = A distanza
invited = In arrivo
connected = Online
away = Assente

invite-a-friend = Invita qualcuno
show-the-link = Mostra il link
setting-up = Preparo la partita…
first-to-open = Chi apre il link prima degli altri gioca contro di te; chi arriva dopo guarda.
hosted-here = Questo computer ospita la partita sulla rete locale finché la finestra resta aperta.
only-opens-here = Questo link funziona solo su questo computer.
friend-needs-the-game = Serve il gioco anche all'altra persona, per incollarci il link.
notify-me = Avvisami al mio turno
resign-question = Vuoi arrenderti?
resign-warning = Conta come sconfitta. Potrai chiedere la rivincita.
yes-resign = Sì, mi arrendo
leave = Esci per sempre
leave-question = Uscire da questa partita online?
leave-warning = Non potrai rientrare.
leave-loses = Se è in corso, conta come sconfitta.
yes-leave = Sì, esci
stay = Resta
delete-leaves = Così esci anche per sempre dalla partita online, e l'altra persona lo saprà.

show-link = Mostra link
send-link = Invia link
add-name = Metti nome
yes = Sì
no = No
withdraw = Ritira
take-seat = Gioca con { $mark }
go-there = Vai
watch = Guarda

joining = Entro nella partita…
connecting = Connessione…
retrying = Connessione persa. Riprovo; la partita è salvata.
retrying-unsent = Nessuna connessione. È salvato e sarà inviato appena torna.
cut-off-timed = Nessuna connessione. Finché non torna, gli orologi possono sbagliare.
cut-off-unsent = Nessuna connessione. Forse non è arrivato, e il tuo tempo può scorrere.
nobody-yet = In attesa che qualcuno apra il link.
friend-away = { $name } non è online.
game-will-wait = La partita aspetta.
send-link-again = Se non riesce a tornare, rimanda il link.
clock-runs-on = L'orologio però non si ferma.
watching = Stai guardando.
earlier-game = È seguita una rivincita.
move-and-send = Sei { $mark }. Muovi, poi invia il link.
send-and-wait = Invia il link e apri quello di risposta.
send-the-end = Invia il link per far vedere com'è finita.

ended-resigned = { $who ->
    [you] Hai abbandonato.
   *[named] { $name } ha abbandonato.
}
ended-left = { $who ->
    [you] Hai lasciato la partita.
   *[named] { $name } ha lasciato la partita.
}
ended-out-of-time = { $who ->
    [you] Hai finito il tempo.
   *[named] { $name } ha finito il tempo.
}
no-line-left = { $who ->
    [you] Non potevi più fare una fila.
   *[named] { $name } non poteva più fare una fila.
}
ended-dead = Nessuno poteva più vincere.
ended-room-gone = Il server non ha più questa partita.
ended-seat-taken = Il tuo posto è su un altro dispositivo.
status-moved = Posto spostato
room-closed = Questa partita è chiusa.

react = Di' qualcosa
reaction = { $id ->
    [hello] Ciao!
    [nice_move] Bella mossa!
    [oops] Ops!
   *[good_game] Bella partita!
}
spoken-reaction = { $name }: { $words }
reactions = Reazioni nelle partite online
reactions-on = Sì
reactions-off = No

asks-takeback = { $name } vuole annullare una mossa.
reply-goes-too = Salterebbe anche la tua.
asks-rematch = { $name } chiede la rivincita.
asks-seat = Qualcuno chiede il posto di { $name }.
asking-takeback = Hai chiesto di annullare la tua mossa.
asking-rematch = Hai chiesto la rivincita.
asking-seat = Hai chiesto il posto di { $name }.
declined-takeback = Stavolta la mossa resta.
declined-rematch = Per ora niente rivincita.
declined-seat = Richiesta del posto rifiutata.
withdrawn-takeback = La richiesta di annullamento non vale più.
withdrawn-rematch = La richiesta di rivincita non vale più.
withdrawn-seat = Richiesta del posto ritirata.
lapsed-takeback = Richiesta di annullamento scaduta: il gioco è andato avanti.
lapsed-rematch = Richiesta di rivincita scaduta: il gioco è andato avanti.
lapsed-seat = Richiesta del posto scaduta.

joined = Ecco { $name }!
seated = Il posto è tuo: sei { $mark }.
took-back = Mossa annullata.
rewound = Il server ha perso le ultime mosse. Si riprende da qui.
copied-invitation = Link copiato. Invialo a chi vuoi sfidare.
copied-own-side = Link copiato. Apre il tuo lato: muovi prima di inviarne uno.
link-was-earlier = La partita è più avanti di quel link. Ecco com'è ora.
link-changed-moves = Quel link ha altre mosse. Ora vale quello.

call-your-move = Tocca a te contro { $name }.
call-clock-runs = Il tuo tempo scorre.
call-game-over = La partita con { $name } è finita.
call-playing-on = Tocca a { $name } nella partita online.
call-of-another = Altra partita: { $news }
waiting-game = Torna da { $name }
spoken-menu-with-call = Menu. Qualcuno ti aspetta.

no-advice-yet = Aiuti e analisi solo a partita finita.
only-watching = Stai solo guardando.
nobody-there = L'altra persona non c'è ancora.
not-over = Prima finisci la partita o arrenditi.
no-randomness = Questo dispositivo non dà numeri casuali per proteggere il posto.
already-declined = Richiesta rifiutata o ritirata: per ora non si può ripetere.
seat-not-free = Quel posto non è libero.
shared-score = Il punteggio online non si può azzerare.
reacted-just-now = Aspetta qualche secondo per reagire di nuovo.
cannot-react = Le reazioni richiedono un server più recente.
not-connected = Nessuna connessione: non è stato inviato.
no-link-yet = Il link arriva quando il server ha creato la partita.
denied-not-stored = Il server non è riuscito a salvare. Riprova tra poco.
denied-nobody-to-ask = L'altra persona ha una versione troppo vecchia.
denied-too-late = Il tuo invio è arrivato troppo tardi e non conta.

fault-unreachable = Il server non risponde. Controlla la rete e che sia acceso.
fault-no-such-room = La partita non esiste. Il link è errato o scaduto: chiedine un altro.
fault-wrong-secret = Il server non riconosce il tuo posto. Inizia un'altra partita.
fault-old-client = Il gioco è più vecchio del server. Aggiorna il gioco.
fault-old-server = Il server è più vecchio del gioco. Chiedi di aggiornarlo.
fault-too-many-rooms = Troppe partite in corso dal tuo indirizzo. Lasciane qualcuna o cambia server.
fault-no-more-rooms = Il server non ha posto per altre partite. Riprova più tardi.
fault-too-many-connections = Troppe connessioni dal tuo indirizzo. Chiudi qualche partita.
fault-server-full = Il server è pieno. Riprovo tra poco.
fault-too-fast = Troppo veloce per il server. Riprovo tra poco.
fault-not-stored = Il server ora non può salvare. Aspetta un po' o avvisa chi lo gestisce.
fault-bad-message = Il gioco e il server non si capiscono. Aggiornali entrambi.
