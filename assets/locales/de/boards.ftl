classic-name = Klassisch
classic-won = Drei in einer Reihe!
classic-rule = Drei in einer Reihe gewinnen.
classic-help-1 = Setzt abwechselnd einen Stein auf ein freies Feld. X fängt immer an. Wer drei Steine waagerecht, senkrecht oder schräg in einer Reihe hat, gewinnt.
classic-help-2 = Ist das Brett voll und niemand hat eine Reihe, endet das Spiel unentschieden. Das heißt Remis.

vanishing-name = Flüchtig
vanishing-won = Drei in einer Reihe!
vanishing-rule = Drei in einer Reihe gewinnen. Dein vierter Stein löscht den ältesten.
vanishing-help-1 = Drei in einer Reihe gewinnen, aber du hast nur drei Steine. Setzt du einen vierten, verschwindet dein ältester. Der Stein, der als Nächstes verschwindet, ist gestreift.
vanishing-help-2 = Er verschwindet, bevor die Reihen zählen. Darum gewinnt X hier nicht mit der oberen Reihe. Nach 40 Zügen ohne Reihe ist es ein Remis.

ultimate-name = Ultimate
ultimate-won = Drei Bretter in Reihe!
ultimate-rule = Gewinne drei Bretter in einer Reihe.
ultimate-help-1 = Das Feld, auf das du setzt, schickt dein Gegenüber ins Brett an derselben Stelle. Hier hat X auf ein Feld oben rechts gesetzt. Also muss O im umrandeten Brett oben rechts spielen.
ultimate-help-2 = Drei in einer Reihe gewinnen ein kleines Brett. Es zeigt dann einen großen Stein. Ein gewonnenes oder volles Brett ist geschlossen. Wirst du dorthin geschickt, darfst du in jedem offenen Brett spielen.
ultimate-help-3 = Mit drei kleinen Brettern in einer Reihe gewinnst du das Spiel. Das ausgefüllte Feld zeigt den letzten Zug. Auf einem Touchscreen zeigt einmal Tippen, wohin ein Zug dein Gegenüber schickt. Tippe noch einmal, um zu setzen.
ultimate-help-4 = Bretter und Felder sind von 1 bis 9 nummeriert, Zeile für Zeile ab oben links. Ein Zug nennt erst das Brett, dann das Feld: 51 ist das Feld oben links im mittleren Brett.

bigger-name = Größer
bigger-won = { $length ->
    [4] Vier in einer Reihe!
   *[5] Fünf in einer Reihe!
}
bigger-rule = { $length ->
    [4] Vier in einer Reihe gewinnen.
   *[5] Fünf in einer Reihe gewinnen.
}
bigger-help-1 = { $length ->
    [4] Wer vier Steine waagerecht, senkrecht oder schräg in einer Reihe hat, gewinnt. Jedes Feld hat einen Buchstaben und eine Zahl, etwa c3.
   *[5] Wer fünf oder mehr Steine waagerecht, senkrecht oder schräg in einer Reihe hat, gewinnt. Jedes Feld hat einen Buchstaben und eine Zahl, etwa e5.
}
bigger-help-2 = { $length ->
    [4] Ein Dreier mit zwei freien Enden ist nicht mehr zu stoppen. Blocke eine Reihe also, bevor es so weit kommt.
   *[5] Einen Vierer musst du sofort blocken. Einen Dreier mit zwei freien Enden auch, denn aus ihm wird ein Vierer, der nicht mehr zu stoppen ist.
}
bigger-help-3 = Drohst du mit einem Zug doppelt, lässt sich nur eine Drohung blocken. Auf einem Touchscreen tippst du einmal zum Zielen, verschiebst das Ziel mit den Pfeilen oder dem Finger und tippst noch einmal zum Setzen.

board-of-size = { $side }×{ $side }

fading-next = Das gestreifte { $mark } auf Feld { $place } ist gleich weg.
fading-taken = Nicht dort: Der gestreifte Stein ist erst nach dem Zug weg.
moves-left = { $moves ->
    [one] Das ist der letzte Zug.
   *[other] Noch { $moves } Züge.
}

spot = { $number ->
    [1] oben links
    [2] oben Mitte
    [3] oben rechts
    [4] Mitte links
    [5] in der Mitte
    [6] Mitte rechts
    [7] unten links
    [8] unten Mitte
   *[9] unten rechts
}
sending-rule = Dein Feld bestimmt das Brett für dein Gegenüber.
sent-to = Das Feld { spot } schickt dich ins Brett { spot }.
sent-anywhere = Dein Zielbrett ist geschlossen. Spiel in einem umrandeten.
board-picked = Brett { $board }. Drück eine Feldnummer, oder Esc für ein anderes Brett.
tap-sends-to = Das schickt { $mark } in Brett { $board }.
tap-gives-choice = Das gibt { $mark } freie Wahl.
illegal-sent-to = Nicht dort: Der letzte Zug schickt dich ins Brett { spot }.
illegal-board-closed = Nicht dort: Das Brett { spot } ist geschlossen.
