# Games with a friend on another device: live, or by link.

## Under a friend's name

live-game = Live game
invited = Invited
connected = Connected
away = Away

## The invitation, and the questions before giving up

invite-a-friend = Invite a friend
show-the-link = Show the link
setting-up = Setting the game up…
first-to-open = The first to open this link plays against you, and anyone who comes later watches.
hosted-here = This computer is hosting the game for its local network, while this window is open.
only-opens-here = This link works only on this computer.
friend-needs-the-game = Your friend needs the game too, and pastes the link into it.
notify-me = Notify me of my turn
resign-question = Resign this game?
resign-warning = It counts as a loss. You can still ask for a rematch.
yes-resign = Yes, resign
leave = Leave for good
leave-question = Leave this live game?
leave-warning = You cannot come back to it.
leave-loses = It is under way, so it counts as a loss.
yes-leave = Yes, leave
stay = Stay
delete-leaves = This also leaves the live game for good, and your friend is told.

## Buttons in the note

show-link = Show link
send-link = Send link
add-name = Add name
yes = Yes
no = No
withdraw = Withdraw
take-seat = Play as { $mark }
go-there = Go there
watch = Watch

## How things stand

joining = Joining the live game…
connecting = Connecting…
retrying = The connection is lost. Trying again; the game is saved.
retrying-unsent = No connection. That is saved, and will be sent when it is back.
cut-off-timed = No connection. The clocks may be wrong until it is back.
cut-off-unsent = No connection. That may not have arrived, and your time may be running.
nobody-yet = Waiting for your friend to open the link.
friend-away = { $name } is not connected.
game-will-wait = The game will wait.
send-link-again = If they cannot get back, send the link again.
clock-runs-on = The clock does not stop for that.
watching = You are watching.
earlier-game = A rematch has followed.
move-and-send = You are { $mark }. Move, then send the link.
send-and-wait = Send the link, and open the one that comes back.
send-the-end = Send the link, so that your friend sees how it ended.

## How a game ended

ended-resigned = { $who ->
    [you] You resigned.
   *[named] { $name } resigned.
}
ended-left = { $who ->
    [you] You have left the game.
   *[named] { $name } has left the game.
}
ended-out-of-time = { $who ->
    [you] You ran out of time.
   *[named] { $name } ran out of time.
}
no-line-left = { $who ->
    [you] You could no longer make a line.
   *[named] { $name } could no longer make a line.
}
ended-dead = Nobody could win any more.
ended-room-gone = The server no longer has this game.
ended-seat-taken = Your seat has moved to another device.
status-moved = Seat moved
room-closed = This live game is closed.

## Reactions

react = Say something
reaction = { $id ->
    [hello] Hello!
    [nice_move] Nice move!
    [oops] Oops!
   *[good_game] Good game!
}
spoken-reaction = { $name }: { $words }
reactions = Reactions in online games
reactions-on = On
reactions-off = Off

## Requests

asks-takeback = { $name } asks to take a move back.
# It follows asks-takeback, for a player who has answered that move.
reply-goes-too = Your reply would go too.
asks-rematch = { $name } offers a rematch.
asks-seat = A watcher asks to play on for { $name }.
asking-takeback = You have asked to take your move back.
asking-rematch = You have offered a rematch.
asking-seat = You have asked to play on for { $name }.
# These four do not say who ended the request, since the player may have done so in another window.
declined-takeback = No takeback this time.
declined-rematch = No rematch for now.
declined-seat = Your request for the seat was declined.
withdrawn-takeback = The request for a takeback no longer stands.
withdrawn-rematch = The offer of a rematch no longer stands.
withdrawn-seat = The request for the seat no longer stands.
lapsed-takeback = The request for a takeback has lapsed, as the game has moved on.
lapsed-rematch = The offer of a rematch has lapsed, as the game has moved on.
lapsed-seat = The request for the seat has lapsed.

## News

joined = { $name } has joined.
seated = You have the seat, and play { $mark }.
took-back = The move is taken back.
rewound = The server has lost the latest moves. Play goes on from here.
copied-invitation = Link copied. Send it to your friend.
copied-own-side = Link copied. It opens your own side, so move before you send a link.
link-was-earlier = The game is further on than that link. This is how it stands now.
link-changed-moves = That link has other moves. The game now follows it.

## Of a game that may not be on the screen

call-your-move = It is your move against { $name }.
call-clock-runs = Your clock is running.
call-game-over = Your game with { $name } has ended.
call-playing-on = { $name } is to move in your live game.
# $news is any of those, told while a different live game is on the screen.
call-of-another = Another game: { $news }
waiting-game = Back to { $name }
spoken-menu-with-call = Menu. A friend is waiting for you.

## Refusals

no-advice-yet = Hints and reviews are off until the game is over.
only-watching = You are only watching.
nobody-there = Your friend has not joined yet.
not-over = Finish this game or resign first.
no-randomness = This device gives no random numbers to keep a seat safe with.
already-declined = That was declined or withdrawn, and cannot be asked for again yet.
seat-not-free = That seat is not free to take.
shared-score = The score of a live game cannot be reset.
reacted-just-now = Wait a few seconds before the next reaction.
cannot-react = Reactions need a newer server.
not-connected = There is no connection, so that was not sent.
no-link-yet = There is no link until the server has set the game up.
denied-not-stored = The server could not store that. Try again in a while.
denied-nobody-to-ask = The other player's game is too old to be asked.
denied-too-late = What you sent came too late, and does not count.

## Faults of the connection

fault-unreachable = The server cannot be reached. Check the network, and that it is running.
fault-no-such-room = There is no such game. The link is wrong or has expired, so ask for a new one.
fault-wrong-secret = The server does not know your seat. Start a new game.
fault-old-client = This game is older than the server. Update the game.
fault-old-server = The server is older than this game. Ask its owner to update it.
fault-too-many-rooms = Too many games from your address are under way. Leave some, or use another server.
fault-no-more-rooms = The server has no room for another game. Try again later.
fault-too-many-connections = There are too many connections from your address. Close some games.
fault-server-full = The server is full. Trying again shortly.
fault-too-fast = That was too quick for the server. Trying again shortly.
fault-not-stored = The server cannot store games just now. Wait a little, or tell its owner.
fault-bad-message = The game and the server do not understand each other. Update them both.
