cancel = Annuler
save = Enregistrer
keep-it = Garder

game-name = Morpion
tab-play = Jouer
tab-games = Parties
tab-settings = Réglages
tab-help = Aide
back-to-my-game = Revenir à ma partie
back-to-this-device = Jouer sur cet appareil
review-this-game = Analyser la partie
copy-link = Copier le lien
copy-moves = Copier les coups
paste = Coller une partie

choose-a-game = Choisis un jeu
board = Grille
size = Taille
against = Adversaire
against-friend = À deux
against-computer = Ordi
against-online = En ligne
against-by-link = Par lien
level = Niveau
who-starts = Qui commence
take-turns = Alterner
play = Jouer
resume = Continuer
invite = Inviter
carries-on = Une partie avec ces choix est en cours.
x-starts = On commence avec les X.
online-means = Tu reçois un lien et un code QR pour ton adversaire.
by-link-means = Après chaque coup, vous vous envoyez un lien vers la partie.

players = Joueurs
names = Noms et images
your-name = Ton nom
name-too-long = { $most ->
    [one] C’est trop long. Un nom a { $most } caractère au plus.
   *[other] C’est trop long. Un nom a { $most } caractères au plus.
}
spoken-appearance = { $player } : { $choice }
colour = { $id ->
    [blue] Bleu
    [violet] Violet
    [pink] Rose
    [orange] Orange
    [gold] Doré
   *[green] Vert
}
animal = { $id ->
    [cat] Chat
    [dog] Chien
    [rabbit] Lapin
    [bear] Ours
    [fox] Renard
   *[frog] Grenouille
}

language = Langue
language-system = Système
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
sound = Son
sound-on = Activé
sound-off = Coupé
motion = Animations
motion-system = Système
motion-full = Toutes
motion-reduced = Réduites
reset-score = Remettre le score à zéro
reset-question = Remettre ce score à zéro ?
reset-warning =
    { $first } : { $wins }. { $second } : { $losses }. Nuls : { $draws }.

    Seul le score de ce duel, sur cette grille, repart de zéro. Tu gardes tout dans Parties.
yes-reset = Oui, à zéro
server = Serveur
server-address = Adresse
server-rule = Les parties en ligne sont créées sur ce serveur. Sans serveur, cet ordi les héberge pour son réseau local.
not-a-server = Ce n’est pas une adresse de serveur. Écris-la comme { $example }

no-games = Pas encore de partie. Toutes celles que tu joues sont gardées ici.
show-games = Récentes
show-records = Bilans
record = Victoires : { $wins }, défaites : { $losses }, nuls : { $draws }
no-records = Finis une partie, et son résultat sera compté ici.
game-on-the-board = À l’écran
newer-games = Plus récentes
older-games = Plus anciennes
export = Exporter les parties
import = Importer des parties
open = Ouvrir
delete = Supprimer
delete-question = Supprimer cette partie ?
delete-warning = C’est définitif, et son résultat sera retiré du score.
delete-warning-unscored = C’est définitif.
yes-delete = Oui, supprimer
game-is-gone = Cette partie n’est plus dans la liste.
game-players = { $first } contre { $second }
game-practice = Entraînement.
game-watched = Regardée.
game-shared = Partagée.
game-won = { $who ->
    [you] Tu as gagné.
    [computer] L’ordi a gagné.
   *[named] { $name } a gagné.
}
game-drawn = Match nul.
game-without-result = Sans résultat.
game-unfinished = Inachevée.
game-your-move = À toi de jouer.
game-your-answer = On attend ta réponse.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }

help-coach = Tu hésites ? Indice montre un bon coup et l’explique. Analyse reprend la partie, signale les erreurs et coche ce qui valait mieux. Apprendre, dans Jouer, propose des leçons et des défis.
help-keys = Touches
help-mac = Sur Mac, Cmd remplace Ctrl.
keys-digits = 1 à 9
keys-digits-do = Jouer une case, choisir une grille
keys-arrows = Flèches, Entrée
keys-arrows-do = Déplacer le curseur, y jouer
keys-tab = Tab, Entrée
keys-tab-do = Aller à un bouton, l’activer
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Défaire, rétablir
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Copier la partie, en coller une
keys-letters = R, H, M
keys-letters-do = Rejouer, indice, couper le son
keys-step = Gauche, Droite
keys-step-do = Parcourir une analyse
keys-ends = Début, Fin
keys-ends-do = Premier et dernier coup
keys-mistake = N
keys-mistake-do = Erreur suivante
keys-page = Pg préc., suiv.
keys-page-do = Faire défiler un panneau
keys-help = ?, Échap
keys-help-do = Aide, fermer
keys-full-screen = F11
keys-full-screen-do = Plein écran
