cancel = Abbrechen
save = Speichern
keep-it = Behalten

game-name = Tic-Tac-Toe
tab-play = Start
tab-games = Spiele
tab-settings = Optionen
tab-help = Hilfe
back-to-my-game = Zurück zu meinem Spiel
back-to-this-device = Auf diesem Gerät spielen
review-this-game = Spiel analysieren
copy-link = Link kopieren
copy-moves = Züge kopieren
paste = Spiel einfügen

choose-a-game = Wähle ein Spiel
board = Brett
size = Größe
against = Gegenüber
against-friend = Zu zweit
against-computer = Computer
against-online = Online
against-by-link = Per Link
level = Stufe
who-starts = Wer fängt an
take-turns = Im Wechsel
play = Spielen
resume = Fortsetzen
invite = Einladen
carries-on = Mit dieser Auswahl läuft schon ein Spiel.
x-starts = Wer anfängt, ist X.
online-means = Du bekommst einen Link und einen QR-Code zum Weitergeben.
by-link-means = Nach jedem Zug sendet ihr euch einen Link zum Spiel.

players = Wer spielt
names = Namen und Bilder
your-name = Dein Name
name-too-long = Das ist zu lang. Ein Name hat höchstens { $most } Zeichen.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Blau
    [violet] Lila
    [pink] Rosa
    [orange] Orange
    [gold] Gold
   *[green] Grün
}
animal = { $id ->
    [cat] Katze
    [dog] Hund
    [rabbit] Hase
    [bear] Bär
    [fox] Fuchs
   *[frog] Frosch
}

language = Sprache
language-system = System
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
sound = Ton
sound-on = An
sound-off = Aus
motion = Bewegung
motion-system = System
motion-full = Voll
motion-reduced = Reduziert
reset-score = Punkte löschen
reset-question = Diese Punkte löschen?
reset-warning =
    { $first }: { $wins }. { $second }: { $losses }. Remis: { $draws }.

    Nur diese Punkte gehen auf null, für dieses Brett und dieses Gegenüber. Unter „Spiele“ bleibt alles.
yes-reset = Ja, löschen
server = Server
server-address = Adresse
server-rule = Online-Spiele laufen über diesen Server. Ohne Server richtet dieser Computer sie im lokalen Netz aus.
not-a-server = Das ist keine Serveradresse. Schreib sie wie { $example }

no-games = Noch keine Spiele. Jedes, das du spielst, landet hier.
show-games = Zuletzt
show-records = Bilanz
record = { $wins } gewonnen, { $losses } verloren, { $draws } remis
no-records = Beende ein Spiel, dann zählt sein Ergebnis hier.
game-on-the-board = Gerade auf dem Brett
newer-games = Neuere Spiele
older-games = Ältere Spiele
export = Alle Spiele exportieren
import = Spiele importieren
open = Öffnen
delete = Löschen
delete-question = Dieses Spiel löschen?
delete-warning = Es lässt sich nicht zurückholen, und sein Ergebnis zählt nicht mehr.
delete-warning-unscored = Es lässt sich nicht zurückholen.
yes-delete = Ja, löschen
game-is-gone = Das Spiel ist nicht mehr in der Liste.
game-players = { $first } gegen { $second }
game-practice = Übung.
game-watched = Zugeschaut.
game-shared = Geteilt.
game-won = { $who ->
    [you] Du hast gewonnen.
    [computer] Der Computer hat gewonnen.
   *[named] { $name } hat gewonnen.
}
game-drawn = Remis.
game-without-result = Kein Ergebnis.
game-unfinished = Noch offen.
game-your-move = Du bist dran.
game-your-answer = Deine Antwort fehlt noch.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }

help-coach = Du weißt nicht weiter? „Tipp“ zeigt einen guten Zug und sagt, warum. „Analyse“ geht ein Spiel durch, markiert Fehler und setzt Häkchen, wo es besser ging. Unter „Spielen“ findest du „Lernen“ mit Lektionen und Rätseln.
help-keys = Tasten
help-mac = Am Mac nimmst du Cmd statt Strg.
keys-digits = 1 bis 9
keys-digits-do = Setzen oder ein Brett wählen
keys-arrows = Pfeile, Enter
keys-arrows-do = Feld wählen, dort setzen
keys-tab = Tab, Enter
keys-tab-do = Knopf wählen, drücken
keys-undo = Strg+Z, Strg+Y
keys-undo-do = Rückgängig, wiederholen
keys-copy = Strg+C, Strg+V
keys-copy-do = Spiel kopieren, einfügen
keys-letters = R, H, M
keys-letters-do = Neustart, Tipp, Ton aus
keys-step = Links, Rechts
keys-step-do = Eine Analyse durchgehen
keys-ends = Pos1, Ende
keys-ends-do = Erster und letzter Zug
keys-mistake = N
keys-mistake-do = Zum nächsten Fehler
keys-page = Bild auf, ab
keys-page-do = Blättern
keys-help = ?, Esc
keys-help-do = Hilfe, schließen
keys-full-screen = F11
keys-full-screen-do = Vollbild
