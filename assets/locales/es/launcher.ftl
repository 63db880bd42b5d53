launcher-summary = Juega con alguien o contra la máquina
launcher-keywords = tres en línea;gato;tateti;triqui;totito;la vieja;michi;súper;fugaz;cinco en raya;gomoku;
launcher-description = Tres en raya Clásico, Fugaz y Súper, y también cinco en raya: para dos, en una pantalla o a distancia, o contra la máquina. Las pistas explican el porqué, el análisis señala cada error y cada tablero tiene su lección y sus retos.
launcher-network = Para jugar en línea con alguien de tu red.
