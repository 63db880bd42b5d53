live-game = Fernspiel
invited = Eingeladen
connected = Verbunden
away = Offline

invite-a-friend = Jemanden einladen
show-the-link = Link zeigen
setting-up = Das Spiel wird vorbereitet…
first-to-open = Wer diesen Link zuerst öffnet, spielt gegen dich. Wer später kommt, schaut zu.
hosted-here = Dieser Computer richtet das Spiel im lokalen Netz aus, solange dieses Fenster offen ist.
only-opens-here = Dieser Link geht nur auf diesem Computer.
friend-needs-the-game = Dein Gegenüber braucht die App auch und fügt den Link dort ein.
notify-me = Melden, wenn ich dran bin
resign-question = Dieses Spiel aufgeben?
resign-warning = Das zählt als Niederlage. Du kannst danach eine Revanche anbieten.
yes-resign = Ja, aufgeben
leave = Endgültig verlassen
leave-question = Online-Spiel verlassen?
leave-warning = Du kannst nicht zurückkommen.
leave-loses = Läuft es noch, zählt das als Niederlage.
yes-leave = Ja, verlassen
stay = Bleiben
delete-leaves = Damit verlässt du auch das Online-Spiel endgültig, und dein Gegenüber erfährt es.

show-link = Link zeigen
send-link = Link senden
add-name = Dein Name
yes = Ja
no = Nein
withdraw = Doch nicht
take-seat = Als { $mark } spielen
go-there = Dorthin
watch = Zuschauen

joining = Du trittst dem Spiel bei…
connecting = Verbinden…
retrying = Verbindung weg. Neuer Versuch läuft, das Spiel ist gespeichert.
retrying-unsent = Keine Verbindung. Das ist gespeichert und wird später gesendet.
cut-off-timed = Keine Verbindung. Bis sie zurück ist, können die Uhren falsch gehen.
cut-off-unsent = Keine Verbindung. Das kam vielleicht nicht an, und deine Uhr läuft womöglich.
nobody-yet = Dein Gegenüber muss den Link noch öffnen.
friend-away = { $name } ist offline.
game-will-wait = Das Spiel wartet.
send-link-again = Klappt die Rückkehr nicht, schick den Link neu.
clock-runs-on = Die Uhr läuft trotzdem weiter.
watching = Du schaust zu.
earlier-game = Es gibt schon eine Revanche.
move-and-send = Du bist { $mark }. Setz, dann sende den Link.
send-and-wait = Sende den Link und öffne den, der zurückkommt.
send-the-end = Sende den Link, damit dein Gegenüber das Ende sieht.

ended-resigned = { $who ->
    [you] Du hast aufgegeben.
   *[named] { $name } hat aufgegeben.
}
ended-left = { $who ->
    [you] Du hast das Spiel verlassen.
   *[named] { $name } hat das Spiel verlassen.
}
ended-out-of-time = { $who ->
    [you] Deine Zeit ist um.
   *[named] Für { $name } ist die Zeit um.
}
no-line-left = { $who ->
    [you] Für dich war keine Reihe mehr drin.
   *[named] Für { $name } war keine Reihe mehr drin.
}
ended-dead = Niemand konnte mehr gewinnen.
ended-room-gone = Der Server hat das Spiel nicht mehr.
ended-seat-taken = Dein Platz ist nun auf einem anderen Gerät.
status-moved = Platz gewechselt
room-closed = Das Spiel ist geschlossen.

react = Sag etwas
reaction = { $id ->
    [hello] Hallo!
    [nice_move] Guter Zug!
    [oops] Hoppla!
   *[good_game] Gutes Spiel!
}
spoken-reaction = { $name }: { $words }
reactions = Reaktionen in Online-Spielen
reactions-on = An
reactions-off = Aus

asks-takeback = { $name } will einen Zug zurücknehmen.
reply-goes-too = Deiner fiele mit weg.
asks-rematch = { $name } bietet Revanche an.
asks-seat = Jemand will für { $name } weiterspielen.
asking-takeback = Du hast um Zugrücknahme gebeten.
asking-rematch = Du hast Revanche angeboten.
asking-seat = Du hast um den Platz von { $name } gebeten.
declined-takeback = Diesmal keine Rücknahme.
declined-rematch = Vorerst keine Revanche.
declined-seat = Deine Bitte um den Platz wurde abgelehnt.
withdrawn-takeback = Die Bitte um Rücknahme gilt nicht mehr.
withdrawn-rematch = Das Revanche-Angebot gilt nicht mehr.
withdrawn-seat = Die Bitte um den Platz gilt nicht mehr.
lapsed-takeback = Die Bitte um Rücknahme ist verfallen, das Spiel ging weiter.
lapsed-rematch = Das Revanche-Angebot ist verfallen, das Spiel ging weiter.
lapsed-seat = Die Bitte um den Platz ist verfallen.

joined = { $name } ist da.
seated = Du hast den Platz und spielst { $mark }.
took-back = Zug zurückgenommen.
rewound = Der Server hat die letzten Züge verloren. Es geht hier weiter.
copied-invitation = Link kopiert. Sende ihn deinem Gegenüber.
copied-own-side = Link kopiert. Er öffnet deine Seite. Setz erst, bevor du einen sendest.
link-was-earlier = Das Spiel ist schon weiter als dieser Link. So steht es jetzt.
link-changed-moves = Der Link hat andere Züge. Jetzt gilt er.

call-your-move = Du bist gegen { $name } dran.
call-clock-runs = Deine Uhr läuft.
call-game-over = Dein Spiel mit { $name } ist aus.
call-playing-on = Im Online-Spiel ist { $name } dran.
call-of-another = Anderes Spiel: { $news }
waiting-game = Zurück zu { $name }
spoken-menu-with-call = Menü. Jemand wartet auf dich.

no-advice-yet = Tipps und Analyse gibt es erst nach dem Spiel.
only-watching = Du schaust nur zu.
nobody-there = Dein Gegenüber ist noch nicht da.
not-over = Spiel erst zu Ende oder gib auf.
no-randomness = Dem Gerät fehlen Zufallszahlen, um deinen Platz zu sichern.
already-declined = Das wurde abgelehnt oder zurückgezogen. Frag später wieder.
seat-not-free = Der Platz ist nicht frei.
shared-score = Online lassen sich die Punkte nicht löschen.
reacted-just-now = Warte kurz bis zur nächsten Reaktion.
cannot-react = Reaktionen brauchen einen neueren Server.
not-connected = Keine Verbindung, das wurde nicht gesendet.
no-link-yet = Den Link gibt es erst, wenn das Spiel vorbereitet ist.
denied-not-stored = Der Server konnte das nicht speichern. Versuch es später.
denied-nobody-to-ask = Die App deines Gegenübers ist dafür zu alt.
denied-too-late = Deine Eingabe kam zu spät und zählt nicht.

fault-unreachable = Der Server ist nicht erreichbar. Prüf das Netz und ob er läuft.
fault-no-such-room = Das Spiel gibt es nicht. Der Link ist falsch oder abgelaufen. Bitte um einen neuen.
fault-wrong-secret = Der Server kennt deinen Platz nicht. Starte ein neues Spiel.
fault-old-client = Die App ist älter als der Server. Aktualisiere sie.
fault-old-server = Der Server ist älter als die App. Er braucht ein Update.
fault-too-many-rooms = Von deiner Adresse laufen zu viele Spiele. Verlass einige oder wechsle den Server.
fault-no-more-rooms = Der Server hat keinen Platz für mehr Spiele. Versuch es später.
fault-too-many-connections = Zu viele Verbindungen von deiner Adresse. Schließ ein paar Spiele.
fault-server-full = Der Server ist voll. Gleich neuer Versuch.
fault-too-fast = Zu schnell für den Server. Gleich neuer Versuch.
fault-not-stored = Der Server kann gerade nichts speichern. Warte kurz oder melde es dort.
fault-bad-message = App und Server verstehen sich nicht. Aktualisiere beide.
