# What the web page says before the game runs, or without it.
#
# The build writes these into the page's HTML. So each is one line of plain text, with no variable and
# none of these characters: " < & \ | {

page-title = Tic-Tac-Toe
page-description = Tic-tac-toe for two people, on one screen or far apart, or against the computer.
page-controls = Board and controls
page-download = Download
page-loading = Loading…
page-needs-javascript = This game needs JavaScript. Turn it on, then reload the page.
page-try-again = Try again
page-browser-too-old = This browser is too old for the game. Update it, or use another.
page-not-downloaded = The game could not be downloaded. Check your connection, then try again.
page-needs-webgl = This game needs WebGL2. Turn on hardware acceleration in your browser's settings, or open it in another browser.
page-graphics-lost = The browser took the game's graphics away. Try again to carry on where you were.
page-stopped = The game has stopped. Try again to carry on where you were.
page-paste-here = Paste a link or a list of moves:
page-copy-this = Copy this link:
