classic-name = Classique
classic-won = Trois à la suite !
classic-rule = Aligne trois pions.
classic-help-1 = À tour de rôle, pose un pion sur une case vide. X commence toujours. Pour gagner, aligne trois pions en ligne, en colonne ou en diagonale.
classic-help-2 = Si la grille est pleine sans alignement, c’est match nul.

vanishing-name = Éphémère
vanishing-won = Trois à la suite !
vanishing-rule = Aligne trois pions. Ton quatrième efface le plus ancien.
vanishing-help-1 = Il faut aligner trois pions, mais tu n’en as que trois. Quand tu en poses un quatrième, le plus ancien s’efface. Le prochain à s’effacer est rayé.
vanishing-help-2 = Il s’efface avant qu’on compte les lignes : ici, X ne gagne donc pas avec celle du haut. Après 40 coups sans alignement, c’est match nul.

ultimate-name = Ultime
ultimate-won = Trois grilles alignées !
ultimate-rule = Gagne trois grilles alignées.
ultimate-help-1 = La case où tu joues envoie ton adversaire dans la grille située au même endroit. Ici, X a joué une case en haut à droite : O doit donc jouer dans la grille en haut à droite, qui est encadrée.
ultimate-help-2 = Trois pions alignés gagnent une petite grille, qui affiche alors un grand pion. Une grille gagnée ou pleine est fermée. Si on t’y envoie, joue dans n’importe quelle grille ouverte.
ultimate-help-3 = Gagne trois petites grilles alignées pour remporter la partie. La case colorée montre le dernier coup. Sur un écran tactile, touche une fois pour voir où ton coup envoie l’autre, puis une seconde fois pour le jouer.
ultimate-help-4 = Les grilles et les cases sont numérotées de 1 à 9, ligne par ligne, en partant d’en haut à gauche. Un coup s’écrit avec sa grille, puis sa case : 51 est la case en haut à gauche de la grille du centre.

bigger-name = Géant
bigger-won = { $length ->
    [4] Quatre à la suite !
   *[5] Cinq à la suite !
}
bigger-rule = { $length ->
    [4] Aligne quatre pions.
   *[5] Aligne cinq pions.
}
bigger-help-1 = { $length ->
    [4] Pour gagner, aligne quatre pions en ligne, en colonne ou en diagonale. Une case se désigne par sa lettre et son numéro, comme c3.
   *[5] Pour gagner, aligne cinq pions ou plus en ligne, en colonne ou en diagonale. Une case se désigne par sa lettre et son numéro, comme e5.
}
bigger-help-2 = { $length ->
    [4] Trois pions alignés, libres aux deux bouts, sont imparables. Bloque donc la ligne avant d’en arriver là.
   *[5] Quatre pions alignés se bloquent tout de suite. Trois pions libres aux deux bouts aussi, sinon ils deviennent un quatre imparable.
}
bigger-help-3 = Crée deux menaces d’un seul coup : l’autre n’en bloquera qu’une. Sur un écran tactile, touche une fois pour viser, ajuste avec les flèches ou en glissant le doigt, puis touche encore pour jouer.

board-of-size = { $side }×{ $side }

fading-next = Le { $mark } rayé, case { $place }, va s’effacer.
fading-taken = Pas là : le pion rayé ne s’efface qu’après ton coup. Réessaie.
moves-left = { $moves ->
    [one] C’est le dernier coup.
   *[other] Il reste { $moves } coups.
}

spot = { $number ->
    [1] en haut à gauche
    [2] du haut
    [3] en haut à droite
    [4] de gauche
    [5] du centre
    [6] de droite
    [7] en bas à gauche
    [8] du bas
   *[9] en bas à droite
}
sending-rule = Ta case désigne la grille de ton adversaire.
sent-to = Une case { spot } t’envoie dans la grille { spot }.
sent-anywhere = On t’envoie dans une grille fermée : choisis-en une encadrée.
board-picked = Grille { $board }. Tape un numéro de case, ou Échap pour une autre grille.
tap-sends-to = Ça envoie { $mark } en grille { $board }.
tap-gives-choice = Ça laisse le choix à { $mark }.
illegal-sent-to = Pas là : le dernier coup t’envoie dans la grille { spot }.
illegal-board-closed = Pas là : la grille { spot } est fermée. Réessaie.
