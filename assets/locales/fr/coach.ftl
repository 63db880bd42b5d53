run = { $length ->
    [3] ligne de trois
    [4] ligne de quatre
    [5] ligne de cinq
   *[other] ligne de { $length }
}
hint-cell = la case { $cell }
ticked-cell = la case cochée
crossed-cell = la case barrée
hint-first-move = Joue { $keys } : un bon début, qui ouvre plein de lignes.
hint-only-move = Joue { $keys } : c’est le seul coup possible.
hint-wins = Joue { $keys } : c’est gagné !
hint-blocks = Joue { $keys } : tu bloques sa { $run }.
hint-blocks-in-vain = Joue { $keys } : tu bloques sa { $run }, mais c’est perdu, sauf erreur de sa part.
hint-two-threats = Joue { $keys } : tu crées deux menaces, l’autre n’en pare qu’une.
hint-forced-win = Joue { $keys } : tu gagneras, quoi que fasse l’autre.
hint-stops-fork = Joue { $keys } : tu évites une fourchette, deux menaces à la fois.
hint-keeps-draw = Joue { $keys } : tu tiens le nul.
hint-nothing-saves = Joue { $keys } : c’est perdu, sauf erreur de l’autre.
hint-best-found = Joue { $keys } : ça semble le mieux.
hint-threatens-game = Joue { $keys } : tu menaces de gagner la partie.
hint-takes-board = Joue { $keys } : tu gagnes la grille.
hint-blocks-game = Joue { $keys } : tu l’empêches d’y gagner la partie.
hint-blocks-board = Joue { $keys } : tu bloques sa ligne dans cette grille.
hint-threatens-board = Joue { $keys } : tu menaces de gagner la grille.
hint-sends-safely = Joue { $keys } : tu l’envoies là où tu ne risques rien.
hint-avoids-loss = Joue { $keys } : tu l’éloignes de sa case gagnante.
hint-makes-four = { $length ->
    [4] Joue { $keys } : tu fais un trois, que l’autre doit bloquer.
   *[other] Joue { $keys } : tu fais un quatre, que l’autre doit bloquer.
}
hint-makes-open-three = { $length ->
    [4] Joue { $keys } : tu fais un deux ouvert, libre aux deux bouts.
   *[other] Joue { $keys } : tu fais un trois ouvert, libre aux deux bouts.
}
hint-blocks-open-three = { $length ->
    [4] Joue { $keys } : tu bloques son deux ouvert.
   *[other] Joue { $keys } : tu bloques son trois ouvert.
}
hint-forcing-moves = Joue { $keys } : tu enchaînes les menaces jusqu’à la victoire.
hint-makes-open-two = { $length ->
    [4] Joue { $keys } : tu lances une ligne qui peut grandir.
   *[other] Joue { $keys } : tu fais un deux ouvert, futur trois ouvert.
}
hint-blocks-open-two = { $length ->
    [4] Joue { $keys } : tu l’empêches d’y faire un deux ouvert.
   *[other] Joue { $keys } : tu l’empêches d’y faire un trois ouvert.
}
hint-all-draw = Joue { $keys } : ici, tout coup tient le nul.
hint-some-draw = { $count ->
    [one] Joue { $keys } : c’est le seul coup qui tient le nul.
   *[other] Joue { $keys } : un des { $count } coups qui tiennent le nul.
}
hint-all-equal = Joue { $keys } : ici, tous les coups se valent.
hint-several-equal = Joue { $keys } : un bon coup parmi d’autres.
hint-some-equal = Joue { $keys } : un des { $count } bons coups.
hint-avoid = Évite { $cell } : { opponent-could } { deed }{ when }.
hint-leads-to = Joue { $keys } : tu pourras { deed }{ when }.
hint-but-lost = Mais c’est perdu, sauf erreur de l’autre.

mover = { $who ->
    [you] Tu
    [computer] L’ordi
   *[named] { $name }
}
# The ending of a regular verb whose subject is the mover: tu joues, l’ordi joue.
verb-s = { $who ->
    [you] s
    [computer] { "" }
   *[named] { "" }
}
# The mover with "could".
mover-could = { $who ->
    [you] Tu pouvais
    [computer] L’ordi pouvait
   *[named] { $name } pouvait
}
# The opponent with "could".
opponent-could = { $other ->
    [you] tu pourrais
    [computer] l’ordi pourrait
   *[named] { $other_name } pourrait
}
# The mover lets the opponent, who comes before the verb as "te".
mover-lets = { $other ->
    [you] { mover } te laisse{ verb-s }
    [computer] { mover } laisse{ verb-s } l’ordi
   *[named] { mover } laisse{ verb-s } { $other_name }
}
# The mover with "plays" and the move.
mover-plays = { mover } joue{ verb-s } { $place }
deed = { $deed ->
    [win] gagner
    [force-win] forcer la victoire
    [block] bloquer une ligne
    [two-threats] créer une double menace
    [stop-fork] éviter une double menace
    [threaten-game] menacer de gagner
    [take-board] gagner la grille { spot }
    [block-game] bloquer une case décisive
    [block-board] bloquer la grille { spot }
    [threaten-board] menacer la grille { spot }
    [choose] choisir la grille
    [four] { $length ->
        [4] faire un trois
       *[other] faire un quatre
    }
    [open-three] { $length ->
        [4] faire un deux ouvert
       *[other] faire un trois ouvert
    }
    [block-open-three] { $length ->
        [4] bloquer un deux ouvert
       *[other] bloquer un trois ouvert
    }
    [open-two] { $length ->
        [4] lancer une ligne prometteuse
       *[other] faire un deux ouvert
    }
    [block-open-two] { $length ->
        [4] éviter un deux ouvert
       *[other] éviter un trois ouvert
    }
   *[threaten] créer une menace
}
when = { $when ->
    [later] { " " }un peu plus tard
   *[now] { "" }
}
allowed = { mover-lets } { deed }{ when }.
overlooked = { mover-could } { deed }{ when }.
sent-to-win = { $other ->
    [you] { mover } t’envoie dans la grille { spot }, et tu peux la gagner.
    [computer] { mover } envoie{ verb-s } l’ordi dans la grille { spot }, qu’il peut gagner.
   *[named] { mover } envoie{ verb-s } { $other_name } dans la grille { spot }, qui est à prendre.
}
left-open-three = { $length ->
    [4] { mover } ne bloque{ verb-s } pas le deux ouvert.
   *[other] { mover } ne bloque{ verb-s } pas le trois ouvert.
}
allowed-two-threats = { mover-lets } créer une double menace.
overlooked-two-threats = { mover-could } créer une double menace.
overlooked-stronger-move = { mover-could } jouer mieux.

line-of-better = { $number ->
    [0] Voici le meilleur coup.
   *[other] Après le meilleur coup : { $number } sur { $moves }.
}
line-of-worse = { $number ->
    [0] Voici le coup joué.
   *[other] Ce qu’il permet : { $number } sur { $moves }.
}
line-deed = { $who ->
    [you] Tu peux { deed }.
    [computer] L’ordi peut { deed }.
   *[named] { $name } peut { deed }.
}
line-move = { $mark } { $place }

summary = { $name } : { $figures }
summary-figures = { $mistakes ->
    [0] précision { $accuracy } %, sans erreur.
    [one] précision { $accuracy } %, { $mistakes } erreur.
   *[other] précision { $accuracy } %, { $mistakes } erreurs.
}
summary-turn = Tout bascule au coup { $number }.

lead-even = Le jeu est égal.
lead-slight = { mover } mène{ verb-s } de peu.
lead-clear = { mover } mène{ verb-s } nettement.

comment-won = { $style ->
    [shown] { mover } gagne{ verb-s } sur ce coup.
   *[written] { mover-plays } et gagne{ verb-s }.
}
comment-played = { $style ->
    [shown] { mover } joue{ verb-s } ce coup.
   *[written] { mover-plays }.
}
comment-missed-block = { $style ->
    [shown] { mover } oublie{ verb-s } de bloquer.
   *[written] { mover-plays } au lieu de bloquer en { $block }.
}
comment-wins-from-the-start = { $style ->
    [shown] { mover } force{ verb-s } la victoire dès ce premier coup.
   *[written] { mover-plays } et force{ verb-s } la victoire : pour O, c’est perdu dès le premier coup.
}
comment-keeps-win = { $style ->
    [shown] { mover } garde{ verb-s } la victoire en main.
   *[written] { mover-plays } et garde{ verb-s } la victoire en main.
}
comment-keeps-draw = { $style ->
    [shown] { mover } joue{ verb-s } un coup qui tient le nul.
   *[written] { mover-plays }, ce qui tient le nul.
}
comment-decided = { $style ->
    [shown] Le coup décisif.
   *[written] { mover-plays }, le coup décisif.
}
comment-slip = { $style ->
    [shown] Un faux pas.
   *[written] { mover-plays }, un faux pas.
}
comment-inaccuracy = { $style ->
    [shown] Une imprécision.
   *[written] { mover-plays }, une imprécision.
}
comment-mistake = { $style ->
    [shown] Une erreur.
   *[written] { mover-plays }, une erreur.
}
comment-blunder = { $style ->
    [shown] Une gaffe.
   *[written] { mover-plays }, une gaffe.
}

chances-fell = { $who ->
    [you] Tes chances passent de { $from } à { $to } %.
    [computer] Les chances de l’ordi passent de { $from } à { $to } %.
   *[named] { $name } passe de { $from } à { $to } % de chances.
}
lost-from-the-start = C’était perdu dès le premier coup.
nothing-saves = Ici, plus rien à faire.
loses-by-force = Ça perd à coup sûr, mais rien de bien meilleur n’a été trouvé.
faultless-proven = Une partie parfaite, sans faux pas.
faultless-found = Aucune erreur trouvée dans la partie.

missed-win = Un coup gagnait tout de suite.
missed-gives-game = L’autre gagne aussitôt.
missed-forced-win = Il y avait un gain forcé.
missed-gives-forced-win = Ça offre un gain forcé à l’autre.
missed-gives-board = Ça cède la grille { $board }.
missed-gives-free-choice = Ça laisse l’autre choisir sa grille.
missed-board = La grille { $board } était à prendre.
missed-block = Il fallait bloquer en grille { $board }.
missed-game-threat = On pouvait menacer de gagner.
missed-sends-to = Ça l’envoie en grille { $board }, ce qui l’arrange.
missed-open-three = Il fallait bloquer son trois ouvert.
missed-two-threats = On pouvait créer une double menace.
missed-gives-two-threats = Ça offre une double menace à l’autre.
missed-stronger-move = Il y avait mieux.

better-keeps-win = { $moves } gardait la victoire en main.
better-keeps-draw = { $moves } tenait le nul.
better-found = { $moves } valait mieux.
list-more = { $list }, { $next }
list-or = { $list } ou { $last }

ticked-keeps-win = { $count ->
    [one] La case cochée menait à la victoire.
   *[other] Les cases cochées menaient à la victoire.
}
ticked-was-better = { $count ->
    [one] La case cochée valait mieux.
   *[other] Les cases cochées valaient mieux.
}
