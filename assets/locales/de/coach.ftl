run = { $length ->
    [3] Dreierreihe
    [4] Viererreihe
    [5] Fünferreihe
   *[other] { $length }er-Reihe
}
hint-cell = Feld { $cell }
ticked-cell = das Häkchen
crossed-cell = das durchgestrichene Feld
hint-first-move = Setz auf { $keys }: ein guter Start mit vielen möglichen Reihen.
hint-only-move = Setz auf { $keys }: Es geht nur noch das.
hint-wins = Setz auf { $keys }: Damit gewinnst du!
hint-blocks = Setz auf { $keys }: Das verhindert eine { $run }.
hint-blocks-in-vain = Setz auf { $keys }: Das verhindert eine { $run }, doch dich rettet nur noch ein Patzer.
hint-two-threats = Setz auf { $keys }: Du drohst doppelt, und ein Block reicht nicht.
hint-forced-win = Setz auf { $keys }: So gewinnst du, egal was kommt.
hint-stops-fork = Setz auf { $keys }: Das verhindert eine Gabel, also eine Doppeldrohung.
hint-keeps-draw = Setz auf { $keys }: Das hält das Remis.
hint-nothing-saves = Setz auf { $keys }: Dich rettet nur noch ein Patzer.
hint-best-found = Setz auf { $keys }: wohl der beste Zug.
hint-threatens-game = Setz auf { $keys }: Du drohst zu gewinnen.
hint-takes-board = Setz auf { $keys }: Das holt das Brett.
hint-blocks-game = Setz auf { $keys }: Sonst verlierst du dort das Spiel.
hint-blocks-board = Setz auf { $keys }: Das blockt die Reihe in diesem Brett.
hint-threatens-board = Setz auf { $keys }: Du drohst, das Brett zu holen.
hint-sends-safely = Setz auf { $keys }: Im Zielbrett droht dir nichts.
hint-avoids-loss = Setz auf { $keys }: Das hält dein Gegenüber vom Siegfeld fern.
hint-makes-four = { $length ->
    [4] Setz auf { $keys }: Dein Dreier muss dann geblockt werden.
   *[other] Setz auf { $keys }: Dein Vierer muss dann geblockt werden.
}
hint-makes-open-three = { $length ->
    [4] Setz auf { $keys }: ein offener Zweier, mit Platz an beiden Enden.
   *[other] Setz auf { $keys }: ein offener Dreier, mit Platz an beiden Enden.
}
hint-blocks-open-three = { $length ->
    [4] Setz auf { $keys }: Das blockt den offenen Zweier.
   *[other] Setz auf { $keys }: Das blockt den offenen Dreier.
}
hint-forcing-moves = Setz auf { $keys }: So erzwingst du den Sieg, Drohung um Drohung.
hint-makes-open-two = { $length ->
    [4] Setz auf { $keys }: Dort kann eine Reihe wachsen.
   *[other] Setz auf { $keys }: Aus dem offenen Zweier kann ein offener Dreier werden.
}
hint-blocks-open-two = { $length ->
    [4] Setz auf { $keys }: Das verhindert dort einen offenen Zweier.
   *[other] Setz auf { $keys }: Das verhindert dort einen offenen Dreier.
}
hint-all-draw = Setz auf { $keys }: Jeder Zug hält das Remis.
hint-some-draw = { $count ->
    [one] Setz auf { $keys }: Nur dieser Zug hält das Remis.
   *[other] Setz auf { $keys }: einer von { $count } Zügen zum Remis.
}
hint-all-equal = Setz auf { $keys }: Alle Züge sind ähnlich gut.
hint-several-equal = Setz auf { $keys }: ein guter Zug von mehreren.
hint-some-equal = Setz auf { $keys }: einer von { $count } guten Zügen.
hint-avoid = Meide { $cell }: Es lässt { opponent } { when }{ deed }.
hint-leads-to = Setz auf { $keys }: So kannst du { when }{ deed }.
hint-but-lost = Doch dich rettet nur noch ein Patzer.

mover = { $who ->
    [you] Du
    [computer] Der Computer
   *[named] { $name }
}
# The ending of a regular verb whose subject is the mover: du blockst, Anna blockt.
verb-st = { $who ->
    [you] st
    [computer] t
   *[named] t
}
# The mover with "would have".
mover-would-have = { $who ->
    [you] Du hättest
    [computer] Der Computer hätte
   *[named] { $name } hätte
}
# The mover with "can".
mover-can = { $who ->
    [you] Du kannst
    [computer] Der Computer kann
   *[named] { $name } kann
}
opponent = { $other ->
    [you] dich
    [computer] den Computer
   *[named] { $other_name }
}
deed = { $deed ->
    [win] direkt gewinnen
    [force-win] den Sieg erzwingen
    [block] eine Reihe blocken
    [two-threats] doppelt drohen
    [stop-fork] eine Doppeldrohung stoppen
    [threaten-game] mit dem Sieg drohen
    [take-board] das Brett { spot } holen
    [block-game] ein Siegfeld blocken
    [block-board] im Brett { spot } blocken
    [threaten-board] im Brett { spot } neu drohen
    [choose] das Brett frei wählen
    [four] { $length ->
        [4] einen Dreier bilden
       *[other] einen Vierer bilden
    }
    [open-three] { $length ->
        [4] einen offenen Zweier bilden
       *[other] einen offenen Dreier bilden
    }
    [block-open-three] { $length ->
        [4] einen offenen Zweier blocken
       *[other] einen offenen Dreier blocken
    }
    [open-two] { $length ->
        [4] eine freie Reihe beginnen
       *[other] einen offenen Zweier bilden
    }
    [block-open-two] { $length ->
        [4] einen offenen Zweier verhindern
       *[other] einen offenen Dreier verhindern
    }
   *[threaten] eine Drohung aufbauen
}
when = { $when ->
    [later] später{ " " }
   *[now] { "" }
}
allowed = { mover } lässt { opponent } { when }{ deed }.
overlooked = { mover-would-have } { when }{ deed } können.
sent-to-win = { $other ->
    [you] { mover } schickt dich ins Brett { spot }, und du kannst es holen.
    [computer] { mover } schick{ verb-st } den Computer ins Brett { spot }, und er kann es holen.
   *[named] { mover } schick{ verb-st } { $other_name } ins Brett { spot }, und { $other_name } kann es holen.
}
left-open-three = { $length ->
    [4] { mover } block{ verb-st } den offenen Zweier nicht.
   *[other] { mover } block{ verb-st } den offenen Dreier nicht.
}
allowed-two-threats = { mover } lässt { opponent } doppelt drohen.
overlooked-two-threats = { mover-would-have } doppelt drohen können.
overlooked-stronger-move = { mover } verpasst einen stärkeren Zug.

line-of-better = { $number ->
    [0] Das ist der bessere Zug.
   *[other] Nach dem besseren Zug: { $number } von { $moves }.
}
line-of-worse = { $number ->
    [0] Das ist der gespielte Zug.
   *[other] Was das zulässt: { $number } von { $moves }.
}
line-deed = { mover-can } { deed }.
line-move = { $mark } { $place }

summary = { $name }: { $figures }
summary-figures = { $mistakes ->
    [0] { $accuracy } % Präzision, kein Fehler.
    [one] { $accuracy } % Präzision, { $mistakes } Fehler.
   *[other] { $accuracy } % Präzision, { $mistakes } Fehler.
}
summary-turn = Die Wende kam in Zug { $number }.

lead-even = Es steht gleich.
lead-slight = { mover } lieg{ verb-st } knapp vorn.
lead-clear = { mover } lieg{ verb-st } klar vorn.

comment-won = { $style ->
    [shown] { mover } gewinn{ verb-st } mit diesem Zug.
   *[written] { mover } setzt auf { $place } und gewinn{ verb-st }.
}
comment-played = { $style ->
    [shown] { mover } setzt hierhin.
   *[written] { mover } setzt auf { $place }.
}
comment-missed-block = { $style ->
    [shown] { mover } vergisst zu blocken.
   *[written] { mover } setzt auf { $place }, statt auf { $block } zu blocken.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover-can } ab dem ersten Zug den Sieg erzwingen.
   *[written] { mover } setzt auf { $place } und erzwing{ verb-st } den Sieg: Für O ist das Spiel von Anfang an verloren.
}
comment-keeps-win = { $style ->
    [shown] { mover } bleib{ verb-st } damit auf Siegkurs.
   *[written] { mover } setzt auf { $place } und bleib{ verb-st } auf Siegkurs.
}
comment-keeps-draw = { $style ->
    [shown] { mover } sicher{ verb-st } damit das Remis.
   *[written] { mover } setzt auf { $place }. Das hält das Remis.
}
comment-decided = { $style ->
    [shown] Das war entscheidend.
   *[written] { mover } setzt auf { $place }. Das entscheidet das Spiel.
}
comment-slip = { $style ->
    [shown] Ein Fehlgriff.
   *[written] { mover } setzt auf { $place }, ein Fehlgriff.
}
comment-inaccuracy = { $style ->
    [shown] Etwas ungenau.
   *[written] { mover } setzt auf { $place }, etwas ungenau.
}
comment-mistake = { $style ->
    [shown] Ein Fehler.
   *[written] { mover } setzt auf { $place }, ein Fehler.
}
comment-blunder = { $style ->
    [shown] Ein Patzer.
   *[written] { mover } setzt auf { $place }, ein Patzer.
}

chances-fell = { $who ->
    [you] Deine Chancen sinken von { $from } auf { $to } %.
    [computer] Die Chancen des Computers sinken von { $from } auf { $to } %.
   *[named] Die Chancen für { $name } sinken von { $from } auf { $to } %.
}
lost-from-the-start = Das Spiel war von Anfang an verloren.
nothing-saves = Hier ist nichts mehr zu retten.
loses-by-force = Das verliert zwingend, doch viel Besseres fand sich nicht.
faultless-proven = Ein Spiel ganz ohne Fehler.
faultless-found = Kein Fehler in diesem Spiel gefunden.

missed-win = Ein Zug hätte sofort gewonnen.
missed-gives-game = Das verliert sofort.
missed-forced-win = Der Sieg war zu erzwingen.
missed-gives-forced-win = Damit ist das Spiel verloren.
missed-gives-board = Das verschenkt Brett { $board }.
missed-gives-free-choice = Das gibt dem Gegenüber freie Wahl.
missed-board = Brett { $board } war zu holen.
missed-block = In Brett { $board } fehlte ein Block.
missed-game-threat = Eine Siegdrohung war möglich.
missed-sends-to = Zielbrett { $board } kommt dem Gegenüber gelegen.
missed-open-three = Der offene Dreier war zu blocken.
missed-two-threats = Eine Doppeldrohung war möglich.
missed-gives-two-threats = Das lässt eine Doppeldrohung zu.
missed-stronger-move = Es gab einen stärkeren Zug.

better-keeps-win = { $moves } hätte zum Sieg geführt.
better-keeps-draw = { $moves } hätte das Remis gehalten.
better-found = { $moves } war besser.
list-more = { $list }, { $next }
list-or = { $list } oder { $last }

ticked-keeps-win = { $count ->
    [one] Das Feld mit Häkchen hätte gewonnen.
   *[other] Jedes Feld mit Häkchen hätte gewonnen.
}
ticked-was-better = { $count ->
    [one] Das Feld mit Häkchen war besser.
   *[other] Jedes Feld mit Häkchen war besser.
}
