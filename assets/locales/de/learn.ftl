lesson-task = { $step ->
    [line] Drei in einer Reihe gewinnen. Mach deine voll.
    [block] Dein Gegenüber hat schon zwei. Blocke die Reihe.
    [fork] Drohe mit einem Zug doppelt. Das ist eine Gabel.
    [stop-fork] X plant eine Gabel. Drohe so, dass X blocken muss, ohne die Gabel zu bekommen.
    [own-oldest] Dein ältester Stein ist gleich weg. Gewinne mit den zwei anderen.
    [their-oldest] Auch der älteste fremde Stein fällt weg. Blocke die einzige echte Drohung.
    [freed-cell] Auf den eigenen ältesten Stein darf niemand setzen. Ziele auf das Feld, das gleich frei wird.
    [sending] Dein Feld bestimmt das nächste Brett. Schick dein Gegenüber nach oben rechts.
    [small-board] Drei in einer Reihe holen ein Brett und schließen es. Hol dir dieses.
    [free-choice] Dein Zielbrett ist geschlossen, also hast du freie Wahl. Hol noch ein Brett.
    [closed-boards] Schick dein Gegenüber dahin, wo nichts zu holen ist. Geschlossene Bretter geben freie Wahl!
    [sacrifice] Opfere ein Brett, damit dich der nächste Zug dahin schickt, wo du gewinnst.
    [four] { $length ->
        [4] Dem Dreier fehlt nur ein Stein zum Sieg. Blocke ihn.
       *[other] Dem Vierer fehlt nur ein Stein zum Sieg. Blocke ihn.
    }
    [open-four] { $length ->
        [4] Bilde einen Dreier mit zwei freien Enden.
       *[other] Mach deinen offenen Dreier zum Vierer mit zwei freien Enden.
    }
    [open-three] { $length ->
        [4] Der offene Zweier wird gleich ein Dreier mit zwei freien Enden. Stopp ihn.
       *[other] Der offene Dreier wird gleich ein Vierer mit zwei freien Enden. Stopp ihn.
    }
   *[two-threats] Finde das Feld, wo sich zwei deiner Reihen kreuzen, und drohe doppelt.
}
lesson-right = { $step ->
    [line] Ja! Schau immer erst, ob du gewinnen kannst.
    [block] Ja! Gewinnst du nicht sofort, schau, was dir droht.
    [fork] Ja! Eine Reihe wird geblockt, mit der anderen gewinnst du.
    [stop-fork] Ja! X muss blocken und bekommt keine Gabel.
    [own-oldest] Ja! Nur deine zwei neuesten Steine zählen.
    [their-oldest] Ja! Nur die zwei neuesten Steine sind gefährlich.
    [freed-cell] Ja! Das Feld wird frei, und dort gewinnst du.
    [sending] Ja! Ein Feld oben rechts führt ins Brett oben rechts.
    [small-board] Ja! Das Brett gehört dir, dort setzt niemand mehr.
    [free-choice] Ja! Freie Wahl ist oft ein Brett wert.
    [closed-boards] Ja! Schau vor jedem Zug, in welches Brett er führt.
    [sacrifice] Ja! Das Brett ist weg, aber du gewinnst das Spiel.
    [four] Ja! Das musst du immer sofort blocken.
    [open-four] Ja! Nur ein Ende lässt sich blocken.
    [open-three] Ja! Jetzt ist höchstens ein Ende frei.
   *[two-threats] Ja! Nur eine lässt sich stoppen.
}
lesson-wrong = { $step ->
    [line] Das gibt keine Reihe. Schau, wo du schon zwei hast.
    [block] So bleibt die Reihe offen und wird voll.
    [fork] Das ist höchstens eine Drohung, und die wird geblockt.
    [stop-fork] X muss blocken und hat damit eine Gabel.
    [own-oldest] Das gibt keine Reihe mit deinen zwei neuesten Steinen.
    [their-oldest] Die zwei neuesten Steine drohen weiter.
    [freed-cell] So lässt sich jede Drohung blocken.
    [sending] Das führt woandershin. Nimm das Feld oben rechts.
    [small-board] Das gibt in diesem Brett keine Reihe.
    [free-choice] Das holt kein Brett. Schau, wo du schon zwei hast.
    [closed-boards] So kann dein Gegenüber eine Reihe voll machen.
    [sacrifice] Nach dieser Antwort gibt es keinen Sieg in 2 Zügen.
    [four] So bleibt die Reihe offen und wird voll.
    [open-four] Das gibt höchstens ein Siegfeld, und das wird geblockt.
    [open-three] So bleiben beide Enden frei, und ein Block ist zu wenig.
   *[two-threats] Das ist höchstens eine Drohung, und die wird geblockt.
}
lesson-over = Lektion geschafft.

puzzle-task = { $moves ->
    [one] Du bist { $mark }. Gewinne mit diesem Zug.
   *[other] Du bist { $mark }. Gewinne in { $moves } Zügen.
}
solved-before = Das hast du schon gelöst.
puzzle-goes-on = { $moves ->
    [one] Richtig! Noch ein Zug.
   *[other] Richtig! Gewinne nun in { $moves } Zügen.
}
puzzle-slower = Das gewinnt auch, aber es geht schneller.
puzzle-wrong = { $moves ->
    [one] Das gewinnt nicht.
   *[other] Nach dieser Antwort gibt es keinen Sieg in { $moves } Zügen.
}
puzzle-theme = { $theme ->
    [finish] Such immer zuerst den Sieg.
    [fork] Gegen eine Doppeldrohung hilft kein Block.
    [counter] Auch ein Block kann drohen.
    [timing] Du wusstest, welcher Stein wegfällt.
    [sacrifice] Der Sieg kann ein Brett wert sein.
    [free-choice] Eine freie Wahl kann alles entscheiden.
    [sending] In deinem Zielbrett verlor jeder Zug.
    [forcing] Zwingende Züge lassen keine Zeit.
   *[build-up] Eine Drohung kann zur nächsten führen.
}
streak = { $days ->
    [one] Komm morgen wieder, dann geht deine Serie weiter.
   *[other] Schon { $days } Tage in Folge.
}
clue-area = Probier eins der gefärbten Felder.
clue-cells = Probier { $cells }.
clue-move = Setz auf { $keys }.

try-task = Finde einen besseren Zug als im Spiel.
try-any = Probier einen anderen Zug als im Spiel.
fix-task = Du bist { $mark }. Finde einen besseren Zug als den durchgestrichenen.
fix-task-written = { $mark } hat auf { $place } gesetzt. Mach es besser.
tried-right = Ja! Das ist so gut wie der beste Zug.
tried-better = Besser als der Zug im Spiel, aber es geht noch besser.
tried-same = Das ist derselbe Zug wie im Spiel.
tried-no-better = Das ist nicht besser als der Zug im Spiel.
tried-worse = Das ist schlechter als der Zug im Spiel.
fix-over = Das war dein letzter Fehler.

status-lesson = Lektion: { $number } von { $steps }
status-puzzle = Rätsel { $id }
status-daily = Tagesrätsel
status-fix = Fehler { $number } von { $mistakes }
status-solved = Gelöst!

learn = Lernen
lesson = Lektion
puzzles = Rätsel
steps-done = { $steps ->
    [one] { $done } von { $steps } Schritt geschafft
   *[other] { $done } von { $steps } Schritten geschafft
}
puzzles-solved = { $solved } von { $puzzles } gelöst
daily-streak = { $days ->
    [0] Für alle gleich, jeden Tag neu
    [one] Deine Serie: { $days } Tag
   *[other] Deine Serie: { $days } Tage
}
levels-beaten = Ohne Tipps geschaffte Stufen
accuracy = Präzision
no-accuracy = Analysiere ein beendetes Spiel auf diesem Brett, dann steht hier deine Präzision.
accuracy-so-far = { $games ->
    [one] { $latest } % in deinem einzigen analysierten Spiel.
   *[other] { $latest } % im zuletzt analysierten Spiel, { $mean } % in den letzten { $games } Spielen.
}

copied-puzzle = Link kopiert. Er öffnet dieses Rätsel.
copied-lesson = Link kopiert. Wer ihn öffnet, bekommt diese Lektion.
puzzle-link-cut-off = Der Link ist abgeschnitten. Ein ganzer endet wie #puzzle-12-end
no-such-puzzle = Das Rätsel gibt es nicht. Vielleicht braucht es eine neuere Version.
