lesson-task = { $step ->
    [line] 三子连线就赢。把你的线连起来吧。
    [block] 对手已经连了两子，快挡住。
    [fork] 用一步棋同时造出两个威胁，这就叫双重威胁。
    [stop-fork] X马上要形成双重威胁了。抢先进攻，逼X来挡，还不能让X借机形成双重威胁。
    [own-oldest] 一落子，你最早的一子就会消失。用留下的两子取胜吧。
    [their-oldest] 对手最早的一子也会消失。只有一条线真有威胁，挡住它。
    [freed-cell] 对手不能下在自己最早的那个子上。瞄准那个快空出来的格子。
    [sending] 你下哪一格，决定对手下哪个小盘。把对手送到右上盘吧。
    [small-board] 连成三子就能拿下小盘，它也随之关闭。拿下这一个吧。
    [free-choice] 你被送到了已关闭的小盘，可以任选没关闭的。再拿下一个吧。
    [closed-boards] 把对手送到拿不下小盘的地方。当心：送到已关闭的小盘，对手就能任选。
    [sacrifice] 让出一个小盘，让对手把你送到能赢下整局的地方。
    [four] { $length ->
        [4] 对手连了三子，再一步就赢了。快挡住。
       *[other] 对手冲四了，再一步就赢。快挡住。
    }
    [open-four] { $length ->
        [4] 连成三子，两头都要空着。
       *[other] 你有一个活三。把它连成两头都空着的活四。
    }
    [open-three] { $length ->
        [4] 对手的活二马上要变成两头都空着的三连了。快挡住。
       *[other] 对手的活三马上要变成两头都空着的活四了。快挡住。
    }
   *[two-threats] 找到你两条线交叉的那一格，形成双重威胁。
}
lesson-right = { $step ->
    [line] 对了！每次都先看看自己能不能赢。
    [block] 对了！不能马上赢，就看看对手的线。
    [fork] 对了！对手挡住一条线，你就用另一条赢。
    [stop-fork] 对了！X只能来挡，做不成双重威胁。
    [own-oldest] 对了！只有你最新的两子才算数。
    [their-oldest] 对了！对手只能用最新的两子来连线。
    [freed-cell] 对了！对手一下，那格就空了，你下那里就赢。
    [sending] 对了！下在右上格，对手就得去右上盘。
    [small-board] 对了！这个小盘归你了，谁都不能再下。
    [free-choice] 对了！能任选，往往就能多拿一个小盘。
    [closed-boards] 对了！每次落子前，先看看会把对手送到哪里。
    [sacrifice] 对了！小盘给对手没关系，整局是你赢。
    [four] 对了！遇到这种棋，一定要马上挡。
    [open-four] 对了！对手只能挡住一头。
    [open-three] 对了！现在它最多只能往一头连。
   *[two-threats] 对了！对手只能挡住其中一处。
}
lesson-wrong = { $step ->
    [line] 这样连不成线。找找你哪两个子在一条线上。
    [block] 这样没挡住，对手就连成线了。
    [fork] 这样最多只有一个威胁，对手挡得住。
    [stop-fork] X必须来挡，而这一挡正好是双重威胁。
    [own-oldest] 这样和你最新的两子连不成线。
    [their-oldest] 对手最新的两子还是能连成线。
    [freed-cell] 这样的话，你的威胁对手都挡得住。
    [sending] 把对手送到别处去了。请下在这个小盘的右上格。
    [small-board] 这样在这个小盘里连不成线。
    [free-choice] 这样拿不下小盘。找找你哪两个子在一条线上。
    [closed-boards] 这样对手就能去已经连了两子的小盘。
    [sacrifice] 对手这样一应，2步内就赢不了了。
    [four] 这样没挡住，对手就连成线了。
    [open-four] 这样最多只有一个制胜点，对手挡得住。
    [open-three] 这样两头还空着，到时只挡一头就不够了。
   *[two-threats] 这样最多只有一个威胁，对手挡得住。
}
lesson-over = 教程全部学完啦。

puzzle-task = { $moves ->
    [1] 你执{ $mark }，请一步取胜。
   *[other] 你执{ $mark }，请在{ $moves }步内取胜。
}
solved-before = 这道题你已经解过了。
puzzle-goes-on = { $moves ->
    [1] 对了！就差最后一步。
   *[other] 对了！再用{ $moves }步取胜。
}
puzzle-slower = 这样也能赢，不过还有更快的办法。
puzzle-wrong = { $moves ->
    [1] 这样赢不了。
   *[other] 对手这样一应，{ $moves }步内就赢不了了。
}
puzzle-theme = { $theme ->
    [finish] 每次都先找能赢的一步。
    [fork] 双重威胁，挡得了一处挡不了两处。
    [counter] 防守的一步也能是进攻。
    [timing] 你算准了哪个子会先消失。
    [sacrifice] 为了赢下整局，可以让出一个小盘。
    [free-choice] 任选小盘的机会可能决定胜负。
    [sending] 你把对手送到了怎么下都输的地方。
    [forcing] 连续进攻，对手就没有机会反击。
   *[build-up] 一个威胁可以带出下一个。
}
streak = { $days ->
    [1] 明天再来，继续打卡吧。
   *[other] 已经连续{ $days }天啦。
}
clue-area = 试试有颜色的格子。
clue-cells = 试试{ $cells }。
clue-move = 下在{ $keys }。

try-task = 找一步比实战更好的棋。
try-any = 试试和实战不同的下法。
fix-task = 你执{ $mark }。找一步比划掉的那步更好的棋。
fix-task-written = { $mark }当时下在{ $place }。找一步更好的棋。
tried-right = 对了！这步不比最佳下法差。
tried-better = 比实战那步好，不过还有更好的。
tried-same = 这和实战是同一步。
tried-no-better = 这步并不比实战的好。
tried-worse = 这步还不如实战的。
fix-over = 你的失误都练完了。

status-lesson = 教程 { $number }/{ $steps }
status-puzzle = 第{ $id }题
status-daily = 每日一题
status-fix = 失误 { $number }/{ $mistakes }
status-solved = 解开了！

learn = 学棋
lesson = 教程
puzzles = 棋题
steps-done = 已完成{ $done }/{ $steps }节
puzzles-solved = 已解开{ $solved }/{ $puzzles }题
daily-streak = { $days ->
    [0] 每天一道新题，大家都一样
   *[other] 已连续打卡{ $days }天
}
levels-beaten = 无提示赢过的难度
accuracy = 准确率
no-accuracy = 在这种棋盘上下完一局再复盘，这里就会显示你的准确率。
accuracy-so-far = { $games ->
    [1] 你复盘过一局，准确率{ $latest }%。
   *[other] 最近复盘的一局是{ $latest }%，近{ $games }局平均{ $mean }%。
}

copied-puzzle = 链接已复制，打开就是这道题。
copied-lesson = 链接已复制，打开即可看到这个教程。
puzzle-link-cut-off = 链接不完整。完整链接的结尾形如#puzzle-12-end
no-such-puzzle = 没有这道题，可能需要更新游戏。
