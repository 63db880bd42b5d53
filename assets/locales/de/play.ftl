name-you = Du
name-computer = Computer
name-first = Spieler 1
name-second = Spieler 2
name-friend = Mitspieler
name-by-mark = Spieler { $mark }

status-review = Zug { $number } von { $moves }
status-turn = { $who ->
    [you] Du bist dran
    [computer] Computer ist dran
   *[named] { $name } ist dran
}
status-win = { $who ->
    [you] Du gewinnst!
    [computer] Computer gewinnt
   *[named] { $name } gewinnt!
}
status-draw = Remis
status-no-result = Kein Ergebnis
status-sending = Wird gesendet…
draws = Remis
card-leads-on = { $detail } ›
card-edit = Ändern
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-numbered = Stufe { $number }
level-character = { $number ->
    [1] Müde
    [2] Wackelig
    [3] Fröhlich
    [4] Solide
    [5] Schlau
    [6] Listig
    [7] Wild
   *[8] Mächtig
}
move-number = { $number }.

undo = Rückgängig
hint = Tipp
new-game = Neustart
menu = Menü
review = Analyse
rematch = Revanche
resign = Aufgeben
my-game = Mein Spiel
back = Zurück
next = Weiter
try-it = Probieren
done = Fertig
retry = Nochmal

why = Warum?
better = Besser
fix-my-mistakes = Fehler verbessern
spoken-why = Warum? Zeigen, was dieser Zug zulässt
spoken-better = Besser: den besseren Zug und seine Folgen zeigen

play-computer = Gegen den Computer
try-ultimate = Ultimate testen
play-level = { $level } spielen
redo = Wiederholen
play-here = Auf { $place }
nudge-left = Weiter links zielen
nudge-up = Höher zielen
nudge-down = Tiefer zielen
nudge-right = Weiter rechts zielen

starts = { $who ->
    [you] Diesmal bist du X und fängst an.
    [computer] Diesmal ist der Computer X und fängt an.
   *[named] Diesmal ist { $name } X und fängt an.
}
tap-again = Zum Setzen nochmal tippen.
tap-ends-game = Das beendet das Spiel.
seeking-hint = Ich suche einen guten Zug…
judging = Analyse läuft… { $percent } %
dead-game = Niemand kann mehr gewinnen. Bei Revanche zählt es als Remis.
practice-game = Ein Übungsspiel, ohne Punkte.
shared-game = Ein geteiltes Spiel, ohne Punkte.
level-beaten = { $level } ohne Tipps geschafft!
next-level = Drei Siege in Folge. Bereit für { $level }?
well-played = { $who ->
    [you] Gut gespielt!
   *[named] Gut gespielt, { $name }!
}
after-loss = { $turn ->
    [0] Gutes Spiel! Noch eine Runde?
    [1] Guter Versuch! Vielleicht klappt es gleich.
   *[2] Gut gekämpft! Jedes Spiel macht dich besser.
}
after-draw = Unentschieden. Noch eine Runde?
after-long-draw = { $moves } Züge ohne Reihe. Noch eine Runde?

welcome-back = Schön, dass du da bist! Dein Spiel wartet.
sound-is-on = Ton ist an.
sound-is-off = Ton ist aus.
set-aside = Dein offenes Spiel bleibt unter „Spiele“.
undo-brings-back = „Rückgängig“ holt es wieder.
brought-back = Das letzte Spiel ist zurück.
score-was-reset = Punkte gelöscht. Unter „Spiele“ bleibt alles.
names-kept = Gespeichert. Beendete Spiele behalten ihre alten Namen.
seats-changed = Die beiden haben die Plätze getauscht.
score-stays = Punkte gehören zum Namen. Mit dem alten Namen sind sie wieder da.
copied-link = Link kopiert. Er öffnet diese Stellung.
copied-link-to-game = Link kopiert. Er öffnet das ganze Spiel.
copied-moves = Züge kopiert. Wer sie einfügt, sieht diese Stellung.
copied-moves-of-game = Züge kopiert. Wer sie einfügt, sieht das ganze Spiel.
exported = Deine Spiele sind in { $path }.
imported = { $games ->
    [0] Die Datei hat keine neuen Spiele.
    [one] { $games } neues Spiel unter „Spiele“.
   *[other] { $games } neue Spiele unter „Spiele“.
}
imported-moves = Deine Spiele haben jetzt die neueren Züge aus der Datei.

spoken-played = { $mark } hat auf { $place } gesetzt.
spoken-turn = { $mark } ist dran ({ $name }).
spoken-review = Zug { $number } von { $moves }.
spoken-win = { $who ->
    [you] Du gewinnst.
    [computer] Der Computer gewinnt.
   *[named] { $name } gewinnt.
}
spoken-draw = Remis.
spoken-no-result = Kein Ergebnis.
spoken-score = Punkte: { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, Remis { $draws }.
spoken-empty = leer
spoken-cell = Feld { $place }, { $content }
spoken-fading-cell = Feld { $place }, { $content }, verschwindet als Nächstes
spoken-cell-in-play = Brett { $board }, Feld { $cell }, { $content }
spoken-cell-out-of-play = Brett { $board }, Feld { $cell }, { $content }, nicht spielbar
spoken-cell-won = Brett { $board }, Feld { $cell }, { $content }, Brett gewonnen von { $mark }
spoken-card = { $name }, { $mark }, Punkte: { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, Punkte: { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Namen, Farben und Bilder ändern
spoken-move = Zug { $number }: { $mark } auf { $place }
spoken-inaccuracy = Zug { $number }: { $mark } auf { $place }, etwas ungenau
spoken-mistake = Zug { $number }: { $mark } auf { $place }, ein Fehler
spoken-blunder = Zug { $number }: { $mark } auf { $place }, ein Patzer
spoken-option = { $heading }: { $option }
spoken-beaten = { $level }, ohne Tipps geschafft
next-mistake = Nächster Fehler
spoken-title = { $title }.
spoken-line = So geht es weiter: { $moves }.
spoken-done = { $task }. Geschafft.

clock = Uhr
clock-none = Keine
spoken-time-left = Restzeit: { $time }.
spoken-time-is-low = { $who ->
    [you] Du hast keine zehn Sekunden mehr.
   *[named] { $name } hat keine zehn Sekunden mehr.
}
clock-is = Die Uhr steht auf { $clock }.
clock-means = Jede Seite hat { $start }.
clock-means-with-increment = Jede Seite hat { $start }, plus { $increment } pro Zug.
minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}
seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
minutes-and-seconds = { $minutes } und { $seconds }
