launcher-summary = 和朋友下棋，或者挑战电脑
launcher-keywords = 井字棋;圈圈叉叉;三子棋;五子棋;终极棋;消失棋;tic-tac-toe;gomoku;
launcher-description = 经典、消失、终极三种井字棋，还有五子棋。可以两人同屏、远程对战，也可以独自挑战电脑。提示会讲明道理，复盘会标出每个失误，每种棋盘都有教程和棋题。
launcher-network = 用于和同一网络里的朋友联机下棋。
