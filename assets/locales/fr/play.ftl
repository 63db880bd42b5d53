name-you = Toi
name-computer = Ordi
name-first = Joueur 1
name-second = Joueur 2
name-friend = Adversaire
name-by-mark = Joueur { $mark }

status-review = Coup { $number } sur { $moves }
status-turn = { $who ->
    [you] À toi de jouer
    [computer] À l’ordi de jouer
   *[named] À { $name } de jouer
}
status-win = { $who ->
    [you] Tu as gagné !
    [computer] L’ordi a gagné
   *[named] { $name } a gagné !
}
status-draw = Match nul
status-no-result = Sans résultat
status-sending = Envoi…
draws = Nuls
card-leads-on = { $detail } ›
card-edit = Modifier
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-numbered = Niveau { $number }
level-character = { $number ->
    [1] Dormeur
    [2] Étourdi
    [3] Joyeux
    [4] Solide
    [5] Malin
    [6] Rusé
    [7] Féroce
   *[8] Colosse
}
move-number = { $number }.

undo = Défaire
hint = Indice
new-game = Rejouer
menu = Menu
review = Analyse
rematch = Revanche
resign = Abandon
my-game = Ma partie
back = Retour
next = Suivant
try-it = Essayer
done = Terminé
retry = Réessayer

why = Raison
better = Mieux
fix-my-mistakes = Corriger mes erreurs
spoken-why = Raison : montrer ce que permet ce coup
spoken-better = Mieux : montrer le meilleur coup et sa suite

play-computer = Défier l’ordi
try-ultimate = Essayer Ultime
play-level = Tenter { $level }
redo = Rétablir
play-here = Jouer { $place }
nudge-left = Viser plus à gauche
nudge-up = Viser plus haut
nudge-down = Viser plus bas
nudge-right = Viser plus à droite

starts = { $who ->
    [you] Cette fois, tu as les X et tu commences.
    [computer] Cette fois, l’ordi a les X et commence.
   *[named] Cette fois, { $name } a les X et commence.
}
tap-again = Touche encore pour jouer.
tap-ends-game = Ça finit la partie.
seeking-hint = Je cherche un bon coup…
judging = Analyse des coups… { $percent } %
dead-game = Plus personne ne peut gagner. Avec Revanche, c’est match nul.
practice-game = Partie d’entraînement, hors score.
shared-game = Partie partagée, hors score.
level-beaten = { $level } : gagné sans indice !
next-level = Trois victoires de suite. On tente { $level } ?
well-played = { $who ->
    [you] Bien joué !
   *[named] Bien joué, { $name } !
}
after-loss = { $turn ->
    [0] Belle partie ! On rejoue ?
    [1] Bien tenté ! À toi la prochaine, qui sait ?
   *[2] Beau duel ! Tu progresses à chaque partie.
}
after-draw = Pas de ligne. On rejoue ?
after-long-draw = { $moves } coups sans ligne. On rejoue ?

welcome-back = Te revoilà ! Ta partie t’attendait.
sound-is-on = Son activé.
sound-is-off = Son coupé.
set-aside = Ta partie en cours reste dans Parties.
undo-brings-back = « Défaire » la ramène.
brought-back = Revoici la dernière partie.
score-was-reset = Score remis à zéro. Tu gardes tout dans Parties.
names-kept = Enregistré. Les parties finies gardent leurs anciens noms.
seats-changed = Les deux joueurs ont changé de place.
score-stays = Le score suit le nom. Il revient avec l’ancien nom.
copied-link = Lien copié. Il ouvre cette position.
copied-link-to-game = Lien copié. Il ouvre toute la partie.
copied-moves = Coups copiés. Les coller donne cette position.
copied-moves-of-game = Coups copiés. Les coller donne toute la partie.
exported = Tes parties sont dans { $path }.
imported = { $games ->
    [0] Rien de nouveau dans ce fichier.
    [one] { $games } partie ajoutée à Parties.
   *[other] { $games } parties ajoutées à Parties.
}
imported-moves = Tes parties ont reçu les nouveaux coups du fichier.

spoken-played = { $mark } a joué { $place }.
spoken-turn = À { $mark } de jouer ({ $name }).
spoken-review = Coup { $number } sur { $moves }.
spoken-win = { $who ->
    [you] Tu as gagné.
    [computer] L’ordi a gagné.
   *[named] { $name } a gagné.
}
spoken-draw = Match nul.
spoken-no-result = Sans résultat.
spoken-score = Score : { $first } ({ $first_mark }) { $wins }, { $second } ({ $second_mark }) { $losses }, nuls { $draws }.
spoken-empty = vide
spoken-cell = Case { $place }, { $content }
spoken-fading-cell = Case { $place }, { $content }, va s’effacer
spoken-cell-in-play = Grille { $board }, case { $cell }, { $content }
spoken-cell-out-of-play = Grille { $board }, case { $cell }, { $content }, non jouable
spoken-cell-won = Grille { $board }, case { $cell }, { $content }, grille gagnée par { $mark }
spoken-card = { $name }, { $mark }, score { $points }.
spoken-card-with-detail = { $name }, { $detail }, { $mark }, score { $points }.
spoken-card-without-score = { $name }.
spoken-change-names = Changer les noms, les couleurs et les images
spoken-move = Coup { $number } : { $mark } en { $place }
spoken-inaccuracy = Coup { $number } : { $mark } en { $place }, une imprécision
spoken-mistake = Coup { $number } : { $mark } en { $place }, une erreur
spoken-blunder = Coup { $number } : { $mark } en { $place }, une gaffe
spoken-option = { $heading } : { $option }
spoken-beaten = { $level }, battu sans indice
next-mistake = Erreur suivante
spoken-title = { $title }.
spoken-line = La suite : { $moves }.
spoken-done = { $task }. Terminé.

clock = Pendule
clock-none = Sans
spoken-time-left = Temps restant : { $time }.
spoken-time-is-low = { $who ->
    [you] Il te reste moins de dix secondes.
   *[named] Il reste moins de dix secondes à { $name }.
}
clock-is = La pendule est à { $clock }.
clock-means = Chaque camp a { $start }.
clock-means-with-increment = Chaque camp a { $start }, plus { $increment } par coup.
minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
minutes-and-seconds = { $minutes } et { $seconds }
