launcher-summary = Gioca in due o contro il computer
launcher-keywords = tic tac toe;filetto;crocetta;pallino;super;fantasma;cinque in fila;gomoku;
launcher-description = Tris Classico, Fantasma e Super, più il cinque in fila: in due, sullo stesso schermo o a distanza, oppure contro il computer. Gli aiuti spiegano il perché, l'analisi segnala ogni errore e ogni griglia ha la sua lezione e i suoi enigmi.
launcher-network = Per giocare online con chi è sulla tua rete.
