launcher-summary = Spiel zu zweit oder gegen den Computer
launcher-keywords = tictactoe;drei gewinnt;fünf gewinnt;kreis;kreuz;xxo;ultimate;flüchtig;gomoku;gobang;
launcher-description = Tic-Tac-Toe in den Varianten Klassisch, Flüchtig und Ultimate, dazu Fünf in einer Reihe: zu zweit an einem Bildschirm, aus der Ferne oder gegen den Computer. Tipps nennen ihren Grund, die Analyse zeigt jeden Fehler, und zu jedem Brett gibt es eine Lektion und Rätsel.
launcher-network = Um in deinem Netzwerk live zu zweit zu spielen.
