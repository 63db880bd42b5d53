cancel = Annulla
save = Salva
keep-it = Mantieni

game-name = Tris
tab-play = Gioca
tab-games = Partite
tab-settings = Opzioni
tab-help = Guida
back-to-my-game = Torna alla mia partita
back-to-this-device = Gioca su questo dispositivo
review-this-game = Analizza la partita
copy-link = Copia link
copy-moves = Copia le mosse
paste = Incolla una partita

choose-a-game = Scegli un gioco
board = Griglia
size = Misura
against = Contro
against-friend = Persona
against-computer = Computer
against-online = Online
against-by-link = Via link
level = Livello
who-starts = Chi inizia
take-turns = A turno
play = Gioca
resume = Riprendi
invite = Invita
carries-on = C'è già una partita così in corso.
x-starts = Chi inizia è X.
online-means = Avrai un link e un codice QR per invitare chi vuoi.
by-link-means = Dopo ogni mossa vi scambiate un link alla partita.

players = Giocatori
names = Nomi e figure
your-name = Il tuo nome
name-too-long = È troppo lungo. Un nome ha al massimo { $most } caratteri.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Blu
    [violet] Viola
    [pink] Rosa
    [orange] Arancione
    [gold] Oro
   *[green] Verde
}
animal = { $id ->
    [cat] Gatto
    [dog] Cane
    [rabbit] Coniglio
    [bear] Orso
    [fox] Volpe
   *[frog] Rana
}

language = Lingua
language-system = Sistema
theme = Tema
theme-system = Sistema
theme-light = Chiaro
theme-dark = Scuro
sound = Audio
sound-on = Sì
sound-off = No
motion = Animazioni
motion-system = Sistema
motion-full = Complete
motion-reduced = Ridotte
reset-score = Azzera punteggio
reset-question = Azzerare il punteggio?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Pareggi: { $draws }.

    Torna a zero solo il punteggio tra voi due su questa griglia. Lo storico resta in Partite.
yes-reset = Sì, azzera
server = Server
server-address = Indirizzo
server-rule = Le partite online si creano su questo server. Se non ne indichi uno, le ospita questo computer sulla rete locale.
not-a-server = Non è l'indirizzo di un server. Scrivilo così: { $example }

no-games = Ancora nessuna partita. Qui trovi tutte quelle che giochi.
show-games = Recenti
show-records = Risultati
record = Vinte: { $wins }, perse: { $losses }, pari: { $draws }
no-records = Finisci una partita e qui vedrai il risultato.
game-on-the-board = Ora sulla griglia
newer-games = Più recenti
older-games = Più vecchie
export = Esporta le partite
import = Importa partite
open = Apri
delete = Elimina
delete-question = Eliminare la partita?
delete-warning = Non si potrà recuperare, e il risultato uscirà dal punteggio.
delete-warning-unscored = Non si potrà recuperare.
yes-delete = Sì, elimina
game-is-gone = Quella partita non è più nell'elenco.
game-players = { $first } vs { $second }
game-practice = Prova.
game-watched = Guardata.
game-shared = Condivisa.
game-won = { $who ->
    [you] Hai vinto.
    [computer] Ha vinto il computer.
   *[named] Ha vinto { $name }.
}
game-drawn = Pareggio.
game-without-result = Senza esito.
game-unfinished = In sospeso.
game-your-move = Tocca a te.
game-your-answer = Manca la tua risposta.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
} { $year }

help-coach = Non sai che fare? Aiuto mostra una buona mossa e spiega perché. Analizza ripercorre la partita, segnala gli errori e spunta le mosse migliori. Impara, in Gioca, ha lezioni ed enigmi.
help-keys = Tasti
help-mac = Su Mac, usa Cmd al posto di Ctrl.
keys-digits = Da 1 a 9
keys-digits-do = Gioca, o scegli una griglia
keys-arrows = Frecce, Invio
keys-arrows-do = Sposta il cursore, gioca lì
keys-tab = Tab, Invio
keys-tab-do = Vai a un pulsante, premilo
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Annulla, ripristina
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Copia o incolla una partita
keys-letters = R, H, M
keys-letters-do = Nuova partita, aiuto, muto
keys-step = Sinistra, Destra
keys-step-do = Scorri un'analisi
keys-ends = Home, Fine
keys-ends-do = Prima e ultima mossa
keys-mistake = N
keys-mistake-do = Prossimo errore
keys-page = Pag su, Pag giù
keys-page-do = Scorri un pannello
keys-help = ?, Esc
keys-help-do = Guida, chiudi
keys-full-screen = F11
keys-full-screen-do = Schermo intero
