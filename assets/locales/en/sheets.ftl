# The sheets that open over the game.

cancel = Cancel
save = Save
keep-it = Keep it

## The menu

game-name = Tic-Tac-Toe
tab-play = Play
tab-games = Games
tab-settings = Settings
tab-help = Help
back-to-my-game = Back to my game
back-to-this-device = Play on this device
review-this-game = Review this game
copy-link = Copy link
copy-moves = Copy the moves
paste = Paste a game

## The chooser

choose-a-game = Choose a game
board = Board
size = Size
against = Against
against-friend = A friend
against-computer = Computer
against-online = Online
against-by-link = By link
level = Level
who-starts = Who starts
take-turns = Take turns
play = Play
resume = Resume
invite = Invite
carries-on = A game with these choices is under way.
x-starts = Whoever starts is X.
online-means = You get a link and a QR code for a friend to open.
by-link-means = After each move, you send a link to the game back and forth.

## Names

players = Players
names = Names and pictures
your-name = Your name
name-too-long = That is too long. A name has at most { $most } characters.
# For screen readers. $player is a field's heading, such as Player 1.
spoken-appearance = { $player }: { $choice }
colour = { $id ->
    [blue] Blue
    [violet] Violet
    [pink] Pink
    [orange] Orange
    [gold] Gold
   *[green] Green
}
animal = { $id ->
    [cat] Cat
    [dog] Dog
    [rabbit] Rabbit
    [bear] Bear
    [fox] Fox
   *[frog] Frog
}

## Settings

language = Language
# The first in the list of languages: whichever the desktop or the browser has.
language-system = System
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
sound = Sound
sound-on = On
sound-off = Off
motion = Motion
motion-system = System
motion-full = Full
motion-reduced = Reduced
reset-score = Reset score
reset-question = Reset this score?
reset-warning =
    { $first } { $wins } · { $second } { $losses } · Draws { $draws }

    Only this score, on this board, goes back to zero. The games stay under Games.
yes-reset = Yes, reset it
server = Server
server-address = Its address
server-rule = Online games are set up on this server. With none, this computer hosts them for its local network.
not-a-server = That is not a server's address. Write it like { $example }

## Games

no-games = No games yet. Each one that you play is kept here.
show-games = Latest games
show-records = Records
record = Won { $wins }, lost { $losses }, drawn { $draws }
no-records = Finish a game, and its result is counted here.
game-on-the-board = On the board now
newer-games = Newer games
older-games = Older games
export = Export all games
import = Import games
open = Open
delete = Delete
delete-question = Delete this game?
delete-warning = It cannot be brought back, and its result leaves the score.
delete-warning-unscored = It cannot be brought back.
yes-delete = Yes, delete it
game-is-gone = That game is no longer in the list.
game-players = { $first } v { $second }
game-practice = Practice.
game-watched = Watched.
game-shared = Shared.
game-won = { $who ->
    [you] You won.
    [computer] The computer won.
   *[named] { $name } won.
}
game-drawn = A draw.
game-without-result = No result.
game-unfinished = Unfinished.
game-your-move = Your move.
game-your-answer = Your answer is wanted.
game-details = { $details } · { $next }
spoken-game = { $players }. { $result } { $details }
# Its spaces do not break.
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }

## Help. Each board's own is in boards.ftl.

help-coach = Stuck? Hint shows a good move and says why. Review goes through a game, marks its mistakes, and ticks what was better. Learn, under Play, has lessons and puzzles.
help-keys = Keys
help-mac = On a Mac, use Cmd for Ctrl.
keys-digits = 1 to 9
keys-digits-do = Play a cell, or pick a board
keys-arrows = Arrows, Enter
keys-arrows-do = Move the cursor, play there
keys-tab = Tab, Enter
keys-tab-do = Go to a button, press it
keys-undo = Ctrl+Z, Ctrl+Y
keys-undo-do = Undo, redo
keys-copy = Ctrl+C, Ctrl+V
keys-copy-do = Copy this game, paste another
keys-letters = R, H, M
keys-letters-do = New game, hint, mute
keys-step = Left, Right
keys-step-do = Step through a review
keys-ends = Home, End
keys-ends-do = Its first and last move
keys-mistake = N
keys-mistake-do = Go to its next mistake
keys-page = Page Up, Down
keys-page-do = Scroll a sheet
keys-help = ?, Esc
keys-help-do = Help, close
keys-full-screen = F11
keys-full-screen-do = Full screen
