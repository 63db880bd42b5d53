# What went wrong, and what to do about it.

## Moves

illegal-taken = Not there: cell { $place } is taken. Try again.
illegal-taken-unnamed = Not there: that cell is taken. Try again.
illegal-game-over = The game is over.
illegal-other-board = That move belongs to another board.
no-cell-zero = There is no cell 0. The numbers go from 1 to 9.
no-mistakes = No move is marked as a mistake.
no-own-mistakes = None of your moves is marked as a mistake.

## Copying and pasting. $moves and $link are examples.

nothing-to-copy = There are no moves to copy yet.
no-clipboard = The clipboard cannot be used here.
nothing-to-paste = There is nothing to paste. Copy a link or a list of moves first.
read-too-long = Not opened: it is over { $kilobytes } KB. Give only the moves, like { $moves }.
read-no-moves = Not opened: it names no moves. Give a list like { $moves } or a link like { $link }.
read-cut-off = Not opened: it was cut off. A whole link ends like { $link }.
read-unknown-board = Not opened: this game has no such board. A link ends like { $link }.
read-wrong-mark = Not opened: move { $number } has the wrong mark. X begins, like 1. X 5 2. O 1.
read-other-board = Not opened: it is a game of { $found }, not of { $asked }.
read-ambiguous = Not opened: it could be "{ $first }" ({ $first_board }) or "{ $second }" ({ $second_board }). Write it one of those ways.
read-which-size = Not opened: it fits more than one size of board. Put the size first, like { $moves }.
read-bad-move = Not opened: move { $number } ("{ $text }") cannot be played.
read-example = Write moves like { $moves }.
move-empty = It is empty.
move-not-a-number = It is not a number.
move-not-whole = It is not a whole number.
move-too-many-numbers = It has too many numbers.
move-off-the-board = It is off the board.
move-without-board = It needs its board too.
move-taken = That cell is taken.
move-sent-to = It has to be in board { $board }.
move-board-closed = Board { $board } is closed.
invitation-cut-off = That link was cut off. Ask for the whole link, which looks like { $link }.
invitation-bad-code = That link's code is wrong. Ask for the link again; it looks like { $link }.
invitation-bad-server = That link names no server. A whole link looks like { $link }.
invitation-not-whole = That is not a whole invitation. Ask for the link, which looks like { $link }.

## Hosting. $cause is in the system's own words.

host-no-network = This computer cannot host a game, as it is not on a local network. Connect it, or name one under Server when you choose Online.
host-in-use = This computer cannot host a game here while another window does. Close that one first.
host-damaged = This computer cannot host a game, as the games in { $path } are damaged. Move that folder away.
host-newer = This computer cannot host a game, as its games are from a newer version. Update the game.
host-failed = This computer cannot host a game ({ $cause }).

## On the web

language-not-downloaded = That language could not be downloaded. Check your connection, then choose it again.

## The save, and files

save-damaged = Your save is damaged.
save-too-large = Your save is over 4 MB.
save-newer = Your save is from a newer version.
save-unreadable = Your save cannot be read.
save-kept-aside = It is kept aside as { $name }.
save-in-the-way = It is left alone, and this game is not saved.
cannot-save = The game cannot be saved here.
can-still-play = You can still play.
cannot-export = Your games could not be exported.
write-no-room = There is no room.
write-not-allowed = Writing is not allowed.
write-no-folder = There is no folder to write in.
write-busy = Another window is in the way.
write-failed = The system says: { $cause }.
import-damaged = Not imported: that is not a file of exported games.
import-too-large = Not imported: that file is over 4 MB.
import-newer = Not imported: that file is from a newer version.
import-unreadable = Not imported: that file cannot be read.
no-file-chosen = Nothing was imported. If no file chooser opened, drop the file on this window.
