# What a desktop's menu and software centre say of the game. Its name there is page-title.
#
# Each is one line of plain text, as in page.ftl.

launcher-summary = Play with a friend, or against the computer
# Other words that a player might search for, each followed by a semicolon.
launcher-keywords = noughts;crosses;ultimate;vanishing;gomoku;
launcher-description = Classic, Vanishing and Ultimate tic-tac-toe, and five in a row, for two people on one screen, for two far apart, or for one against the computer. Hints give their reason, a review marks every mistake, and every board has a lesson and puzzles.
# Why macOS should let the game use the local network.
launcher-network = To play live with a friend on your network.
