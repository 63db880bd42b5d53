live-game = À distance
invited = En attente
connected = En ligne
away = Hors ligne

invite-a-friend = Inviter quelqu’un
show-the-link = Montrer le lien
setting-up = Préparation de la partie…
first-to-open = La première personne à ouvrir ce lien joue contre toi. Les suivantes regardent.
hosted-here = Cet ordi héberge la partie pour son réseau local, tant que cette fenêtre est ouverte.
only-opens-here = Ce lien ne marche que sur cet ordi.
friend-needs-the-game = Ton adversaire doit aussi avoir le jeu, et y coller le lien.
notify-me = M’avertir de mon tour
resign-question = Abandonner la partie ?
resign-warning = Ça compte comme une défaite. Tu pourras demander une revanche.
yes-resign = Oui, abandonner
leave = Quitter pour de bon
leave-question = Quitter cette partie en ligne ?
leave-warning = Tu ne pourras pas y revenir.
leave-loses = Si elle est en cours, ça compte comme une défaite.
yes-leave = Oui, quitter
stay = Rester
delete-leaves = Tu quittes aussi la partie en ligne pour de bon, et ton adversaire le saura.

show-link = Voir le lien
send-link = Envoyer le lien
add-name = Mon nom
yes = Oui
no = Non
withdraw = Retirer
take-seat = Jouer les { $mark }
go-there = Y aller
watch = Regarder

joining = Connexion à la partie…
connecting = Connexion…
retrying = Connexion perdue. Nouvel essai ; la partie est enregistrée.
retrying-unsent = Pas de connexion. C’est enregistré, et partira au retour du réseau.
cut-off-timed = Pas de connexion. D’ici son retour, les pendules peuvent être fausses.
cut-off-unsent = Pas de connexion. L’envoi a pu échouer, et ton temps peut s’écouler.
nobody-yet = Ton adversaire n’a pas encore ouvert le lien.
friend-away = { $name } est hors ligne.
game-will-wait = La partie attendra.
send-link-again = Si le retour échoue, renvoie le lien.
clock-runs-on = La pendule tourne quand même.
watching = Tu regardes.
earlier-game = Une revanche a suivi.
move-and-send = Tu as les { $mark }. Joue, puis envoie le lien.
send-and-wait = Envoie le lien, puis ouvre celui que tu reçois.
send-the-end = Envoie le lien, pour que ton adversaire voie la fin.

ended-resigned = { $who ->
    [you] Tu as abandonné.
   *[named] { $name } a abandonné.
}
ended-left = { $who ->
    [you] Tu as quitté la partie.
   *[named] { $name } a quitté la partie.
}
ended-out-of-time = { $who ->
    [you] Ton temps est écoulé.
   *[named] Temps écoulé pour { $name }.
}
no-line-left = { $who ->
    [you] Tu ne pouvais plus faire de ligne.
   *[named] { $name } ne pouvait plus faire de ligne.
}
ended-dead = Personne ne pouvait plus gagner.
ended-room-gone = Le serveur n’a plus cette partie.
ended-seat-taken = Ta place est passée sur un autre appareil.
status-moved = Place transférée
room-closed = Cette partie est fermée.

react = Dire un mot
reaction = { $id ->
    [hello] Salut !
    [nice_move] Joli coup !
    [oops] Oups !
   *[good_game] Belle partie !
}
spoken-reaction = { $name } : { $words }
reactions = Réactions en ligne
reactions-on = Oui
reactions-off = Non

asks-takeback = { $name } demande à annuler un coup.
reply-goes-too = Le tien partirait aussi.
asks-rematch = { $name } propose une revanche.
asks-seat = Quelqu’un demande à remplacer { $name }.
asking-takeback = Tu as demandé à annuler ton coup.
asking-rematch = Tu as proposé une revanche.
asking-seat = Tu as demandé à remplacer { $name }.
declined-takeback = Pas d’annulation cette fois.
declined-rematch = Pas de revanche pour l’instant.
declined-seat = Ta demande de place est refusée.
withdrawn-takeback = La demande d’annulation ne tient plus.
withdrawn-rematch = L’offre de revanche ne tient plus.
withdrawn-seat = La demande de place ne tient plus.
lapsed-takeback = La demande d’annulation a expiré : la partie a avancé.
lapsed-rematch = L’offre de revanche a expiré : la partie a avancé.
lapsed-seat = La demande de place a expiré.

joined = { $name } est là.
seated = La place est à toi, avec les { $mark }.
took-back = Le coup est annulé.
rewound = Le serveur a perdu les derniers coups. La partie reprend ici.
copied-invitation = Lien copié. Envoie-le à ton adversaire.
copied-own-side = Lien copié. Il ouvre ton propre camp : joue avant d’en envoyer un.
link-was-earlier = La partie est plus avancée que ce lien. Voici où elle en est.
link-changed-moves = Ce lien a d’autres coups. La partie le suit désormais.

call-your-move = À toi de jouer contre { $name }.
call-clock-runs = Ta pendule tourne.
call-game-over = Ta partie avec { $name } est finie.
call-playing-on = En ligne, c’est à { $name } de jouer.
call-of-another = Autre partie : { $news }
waiting-game = Rejoindre { $name }
spoken-menu-with-call = Menu. Quelqu’un t’attend.

no-advice-yet = Ni indice ni analyse avant la fin de la partie.
only-watching = Tu ne fais que regarder.
nobody-there = Ton adversaire n’est pas encore là.
not-over = Finis d’abord la partie, ou abandonne.
no-randomness = Cet appareil ne tire pas de nombres au hasard pour protéger ta place.
already-declined = Demande refusée ou retirée : attends avant de la refaire.
seat-not-free = Cette place n’est pas libre.
shared-score = Un score en ligne ne se remet pas à zéro.
reacted-just-now = Attends un peu avant la prochaine réaction.
cannot-react = Les réactions demandent un serveur plus récent.
not-connected = Pas de connexion, ça n’a pas été envoyé.
no-link-yet = Pas de lien tant que le serveur prépare la partie.
denied-not-stored = Le serveur n’a pas pu l’enregistrer. Réessaie plus tard.
denied-nobody-to-ask = Le jeu de ton adversaire est trop ancien pour ça.
denied-too-late = Ton envoi est arrivé trop tard, et ne compte pas.

fault-unreachable = Serveur injoignable. Vérifie le réseau, et que le serveur tourne.
fault-no-such-room = Partie introuvable. Le lien est faux ou a expiré : demandes-en un autre.
fault-wrong-secret = Le serveur ne connaît pas ta place. Lance une autre partie.
fault-old-client = Mets ce jeu à jour. Il est plus ancien que le serveur.
fault-old-server = Le serveur est plus ancien que ce jeu. Demande sa mise à jour.
fault-too-many-rooms = Trop de parties en cours depuis ton adresse. Quittes-en, ou change de serveur.
fault-no-more-rooms = Plus de place pour une partie sur le serveur. Réessaie plus tard.
fault-too-many-connections = Trop de connexions depuis ton adresse. Ferme quelques parties.
fault-server-full = Le serveur est plein. Nouvel essai bientôt.
fault-too-fast = Trop rapide pour le serveur. Nouvel essai bientôt.
fault-not-stored = Le serveur ne peut rien enregistrer. Attends un peu, ou signale-le.
fault-bad-message = Le jeu et le serveur ne se comprennent pas. Mets-les à jour.
