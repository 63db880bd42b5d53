lesson-task = { $step ->
    [line] Trois à la suite, c’est gagné. Finis ta ligne.
    [block] Ton adversaire a aligné deux pions. Bloque !
    [fork] Crée deux menaces d’un coup : c’est une fourchette.
    [stop-fork] X prépare une fourchette. Oblige X à bloquer une menace, sans lui offrir sa fourchette.
    [own-oldest] Ton plus ancien pion va s’effacer : gagne avec les deux autres.
    [their-oldest] Son plus ancien pion va s’effacer aussi. Bloque la seule vraie menace.
    [freed-cell] L’autre ne peut pas jouer sur son plus ancien pion. Vise la case qui va se libérer.
    [sending] Ta case fixe la grille suivante. Envoie l’autre dans celle en haut à droite.
    [small-board] Trois pions alignés gagnent une grille et la ferment. Gagne celle-ci.
    [free-choice] On t’envoie dans une grille fermée : tu as donc le choix. Gagne une autre grille.
    [closed-boards] Envoie l’autre là où rien ne se gagne. Gare aux grilles fermées, qui lui laissent le choix.
    [sacrifice] Sacrifie une grille pour que l’autre t’envoie là où tu gagnes la partie.
    [four] { $length ->
        [4] L’autre a aligné trois pions et va gagner. Bloque !
       *[other] L’autre a un quatre et va gagner. Bloque !
    }
    [open-four] { $length ->
        [4] Aligne trois pions, libres aux deux bouts.
       *[other] Tu as un trois ouvert. Fais-en un quatre libre aux deux bouts.
    }
    [open-three] { $length ->
        [4] Son deux ouvert va devenir un trois libre aux deux bouts. Bloque-le.
       *[other] Son trois ouvert va devenir un quatre libre aux deux bouts. Bloque-le.
    }
   *[two-threats] Trouve la case où deux de tes lignes se croisent, et crée une double menace.
}
lesson-right = { $step ->
    [line] Oui ! Cherche toujours d’abord à gagner.
    [block] Oui ! Sans coup gagnant, surveille ses lignes.
    [fork] Oui ! L’autre bloque une ligne, tu gagnes avec la seconde.
    [stop-fork] Oui ! X doit bloquer, et adieu la fourchette.
    [own-oldest] Oui ! Seuls tes deux derniers pions comptent.
    [their-oldest] Oui ! Seuls ses deux derniers pions comptent.
    [freed-cell] Oui ! Son coup libère la case, et tu y gagnes.
    [sending] Oui ! Case en haut à droite, grille en haut à droite.
    [small-board] Oui ! La grille est à toi, plus personne n’y jouera.
    [free-choice] Oui ! Avoir le choix vaut souvent une grille.
    [closed-boards] Oui ! Avant chaque coup, regarde où tu envoies l’autre.
    [sacrifice] Oui ! Tant pis pour la grille, tu gagnes la partie.
    [four] Oui ! Ça se bloque toujours tout de suite.
    [open-four] Oui ! L’autre ne bloquera qu’un bout.
    [open-three] Oui ! Il lui reste au plus un bout libre.
   *[two-threats] Oui ! L’autre n’en bloquera qu’une.
}
lesson-wrong = { $step ->
    [line] Pas de ligne. Cherche deux de tes pions alignés.
    [block] Sa ligne reste ouverte, et l’autre la finit.
    [fork] Ça fait une menace au plus, facile à bloquer.
    [stop-fork] X doit bloquer, et fait ainsi une fourchette.
    [own-oldest] Pas de ligne avec tes deux derniers pions.
    [their-oldest] Ses deux derniers pions menacent encore.
    [freed-cell] Ça ne crée aucune menace imparable.
    [sending] Tu l’envoies ailleurs. Joue la case en haut à droite de ta grille.
    [small-board] Ça ne fait pas de ligne dans cette grille.
    [free-choice] Pas de grille gagnée. Cherche deux de tes pions alignés.
    [closed-boards] L’autre peut jouer là où ses pions sont alignés.
    [sacrifice] Après cette réponse, pas de gain en 2 coups.
    [four] Sa ligne reste ouverte, et l’autre la finit.
    [open-four] Ça fait une case gagnante au plus, facile à bloquer.
    [open-three] Les deux bouts restent libres, et tu n’en bloqueras qu’un.
   *[two-threats] Ça fait une menace au plus, facile à bloquer.
}
lesson-over = La leçon est finie.

puzzle-task = { $moves ->
    [one] Tu as les { $mark }. Gagne en un coup.
   *[other] Tu as les { $mark }. Gagne en { $moves } coups.
}
solved-before = Tu l’as déjà résolu.
puzzle-goes-on = { $moves ->
    [one] Bien ! Plus qu’un coup.
   *[other] Bien ! Gagne en { $moves } coups.
}
puzzle-slower = Ça gagne aussi, mais il y a plus rapide.
puzzle-wrong = { $moves ->
    [one] Ça ne gagne pas.
   *[other] Après cette réponse, pas de gain en { $moves } coups.
}
puzzle-theme = { $theme ->
    [finish] Cherche toujours d’abord à gagner.
    [fork] Une double menace est imparable.
    [counter] On peut bloquer et menacer à la fois.
    [timing] Tu as prévu quel pion s’effacerait.
    [sacrifice] La partie vaut bien une grille.
    [free-choice] Un libre choix peut décider de la partie.
    [sending] Tu l’envoies là où tout coup perd.
    [forcing] Les coups forcés ne laissent aucun répit.
   *[build-up] Une menace peut en amener une autre.
}
streak = { $days ->
    [one] Reviens demain pour continuer ta série.
   *[other] Ça fait { $days } jours de suite.
}
clue-area = Essaie une des cases colorées.
clue-cells = Essaie { $cells }.
clue-move = Joue { $keys }.

try-task = Trouve mieux que le coup de la partie.
try-any = Essaie un autre coup que celui de la partie.
fix-task = Tu as les { $mark }. Trouve mieux que le coup barré.
fix-task-written = Ici, { $mark } a joué { $place }. Trouve mieux.
tried-right = Oui ! Ça vaut le meilleur coup.
tried-better = C’est mieux que dans la partie, mais il y a encore mieux.
tried-same = C’est le même coup que dans la partie.
tried-no-better = Ce n’est pas mieux que dans la partie.
tried-worse = C’est moins bien que dans la partie.
fix-over = C’était ta dernière erreur.

status-lesson = Leçon : { $number } sur { $steps }
status-puzzle = Défi { $id }
status-daily = Défi du jour
status-fix = Erreur { $number } sur { $mistakes }
status-solved = Résolu !

learn = Apprendre
lesson = Leçon
puzzles = Défis
steps-done = { $done ->
    [one] { $done } étape faite sur { $steps }
   *[other] { $done } étapes faites sur { $steps }
}
puzzles-solved = { $solved ->
    [one] { $solved } résolu sur { $puzzles }
   *[other] { $solved } résolus sur { $puzzles }
}
daily-streak = { $days ->
    [0] Le même pour tous, nouveau chaque jour
    [one] Ta série : { $days } jour
   *[other] Ta série : { $days } jours
}
levels-beaten = Niveaux battus sans indice
accuracy = Précision
no-accuracy = Analyse une partie finie sur cette grille pour voir ta précision ici.
accuracy-so-far = { $games ->
    [one] { $latest } % dans ta seule partie analysée.
   *[other] { $latest } % dans ta dernière partie analysée, et { $mean } % sur les { $games } dernières.
}

copied-puzzle = Lien copié. Il ouvre ce défi.
copied-lesson = Lien copié. Il ouvre cette leçon.
puzzle-link-cut-off = Ce lien est coupé. Il doit finir comme #puzzle-12-end
no-such-puzzle = Défi introuvable. Il faut peut-être mettre le jeu à jour.
