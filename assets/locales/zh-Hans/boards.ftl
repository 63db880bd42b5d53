classic-name = 经典
classic-won = 三子连线！
classic-rule = 三子连线就赢。
classic-help-1 = 双方轮流在空格里落子，总是X先下。横、竖或斜着连成三子就赢。
classic-help-2 = 棋盘下满了还没人连成线，就是平局。

vanishing-name = 消失棋
vanishing-won = 三子连线！
vanishing-rule = 三子连线就赢。下第四子时，你最早的一子会消失。
vanishing-help-1 = 三子连线就赢，但每人只能留三个子。下第四子时，最早的一子就会消失。下一个要消失的棋子带有条纹。
vanishing-help-2 = 棋子先消失，再算连线，所以图中X靠最上一行赢不了。下满40步还没人连成线，就是平局。

ultimate-name = 终极棋
ultimate-won = 三盘连线！
ultimate-rule = 拿下连成一线的三个小盘就赢。
ultimate-help-1 = 你下在哪一格，对手就被送到相同位置的小盘。图中X下在右上格，所以O必须下在带框的右上盘。
ultimate-help-2 = 在小盘里连成三子就能拿下它，盘上会显示一个大棋子。被拿下或下满的小盘会关闭。如果被送到已关闭的小盘，就可以任选一个没关闭的来下。
ultimate-help-3 = 拿下连成一线的三个小盘就赢了。涂色的格子是刚下的一步。在触摸屏上，点一下能看到对手会被送到哪里，再点一下落子。
ultimate-help-4 = 小盘和格子都从左上角起，逐行编为1到9号。记棋时先写盘号，再写格号：51就是中央盘的左上格。

bigger-name = 大棋盘
bigger-won = { $length ->
    [4] 四子连线！
   *[5] 五子连珠！
}
bigger-rule = { $length ->
    [4] 四子连线就赢。
   *[5] 五子连线就赢。
}
bigger-help-1 = { $length ->
    [4] 横、竖或斜着连成四子就赢。格子用字母加数字表示，比如c3。
   *[5] 横、竖或斜着连成五子或更多就赢。格子用字母加数字表示，比如e5。
}
bigger-help-2 = { $length ->
    [4] 两头都空着的三连是挡不住的，所以要趁早挡。两头都空着的两连叫“活二”。
   *[5] 对手冲四，必须马上挡。两头都空着的三连叫“活三”，也要马上挡，不然就成了挡不住的活四。
}
bigger-help-3 = 一步棋造出双重威胁，对手就只能挡一处。在触摸屏上，先点一下瞄准，用箭头或滑动手指微调，再点一下落子。

board-of-size = { $side }×{ $side }

fading-next = { $place }号格带条纹的{ $mark }即将消失。
fading-taken = 带条纹的棋子要等你下完才消失，换一格吧。
moves-left = { $moves ->
    [1] 这是最后一步。
   *[other] 还剩{ $moves }步。
}

spot = { $number ->
    [1] 左上
    [2] 中上
    [3] 右上
    [4] 左中
    [5] 中央
    [6] 右中
    [7] 左下
    [8] 中下
   *[9] 右下
}
sending-rule = 你下哪一格，决定对手下哪个小盘。
sent-to = 对手下在{ spot }格，所以你要下在{ spot }盘。
sent-anywhere = 要去的小盘已关闭，带框的小盘随你选。
board-picked = 已选{ $board }号盘。请按格子的数字，或按Esc重选小盘。
tap-sends-to = 这会把{ $mark }送到{ $board }号盘。
tap-gives-choice = 这会让{ $mark }任选小盘。
illegal-sent-to = 这里不能下：上一步把你送到了{ spot }盘。
illegal-board-closed = { spot }盘已关闭，换个地方吧。
