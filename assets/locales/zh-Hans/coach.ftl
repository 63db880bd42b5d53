run = { $length ->
    [3] 三子
    [4] 四子
    [5] 五子
   *[other] { $length }子
}
hint-cell = { $cell }号格
ticked-cell = 打勾的格子
crossed-cell = 划掉的格子
hint-first-move = 下在{ $keys }：连线的机会多，是个好开局。
hint-only-move = 下在{ $keys }：只剩这一步了。
hint-wins = 下在{ $keys }就赢了！
hint-blocks = 下在{ $keys }：不让对手连成{ $run }。
hint-blocks-in-vain = 下在{ $keys }：不让对手连成{ $run }。不过除非对手失误，不然这局没救了。
hint-two-threats = 下在{ $keys }：形成双重威胁，对手只能挡一处。
hint-forced-win = 下在{ $keys }：不管对手怎么下，你都能赢。
hint-stops-fork = 下在{ $keys }：防住双重威胁，不让对手同时攻两处。
hint-keeps-draw = 下在{ $keys }：能保住平局。
hint-nothing-saves = 下在{ $keys }：除非对手失误，不然这局没救了。
hint-best-found = 下在{ $keys }：目前看这步最好。
hint-threatens-game = 下在{ $keys }：离赢棋就差一步了。
hint-takes-board = 下在{ $keys }：拿下这个小盘。
hint-blocks-game = 下在{ $keys }：堵住对手的制胜点。
hint-blocks-board = 下在{ $keys }：不让对手在这个小盘连成三子。
hint-threatens-board = 下在{ $keys }：再一步就能拿下这个小盘。
hint-sends-safely = 下在{ $keys }：把对手送到占不了便宜的地方。
hint-avoids-loss = 下在{ $keys }：让对手下不到制胜点。
hint-makes-four = { $length ->
    [4] 下在{ $keys }：连成三子，对手不得不挡。
   *[other] 下在{ $keys }：冲四，对手不得不挡。
}
hint-makes-open-three = { $length ->
    [4] 下在{ $keys }：做成活二，两头都能接着连。
   *[other] 下在{ $keys }：做成活三，两头都能接着连。
}
hint-blocks-open-three = { $length ->
    [4] 下在{ $keys }：挡住对手的活二。
   *[other] 下在{ $keys }：挡住对手的活三。
}
hint-forcing-moves = 下在{ $keys }：从这里步步紧逼，就能一路赢下来。
hint-makes-open-two = { $length ->
    [4] 下在{ $keys }：起个头，往后有地方连。
   *[other] 下在{ $keys }：做成活二，以后能连成活三。
}
hint-blocks-open-two = { $length ->
    [4] 下在{ $keys }：抢占对手做活二的位置。
   *[other] 下在{ $keys }：抢占对手做活三的位置。
}
hint-all-draw = 下在{ $keys }：现在下哪里都能保住平局。
hint-some-draw = { $count ->
    [1] 下在{ $keys }：只有这步能保住平局。
   *[other] 下在{ $keys }：有{ $count }种下法能保平，这是其中之一。
}
hint-all-equal = 下在{ $keys }：现在下哪里都差不多。
hint-several-equal = 下在{ $keys }：这是几步好棋之一。
hint-some-equal = 下在{ $keys }：这是{ $count }步好棋之一。
hint-avoid = 别下在{ $cell }，不然{ opponent }{ when }就能{ deed }。
hint-leads-to = 下在{ $keys }，你{ when }就能{ deed }。
hint-but-lost = 不过除非对手失误，不然这局没救了。

mover = { $who ->
    [you] 你
    [computer] 电脑
   *[named] { $name }
}
opponent = { $other ->
    [you] 你
    [computer] 电脑
   *[named] { $other_name }
}
deed = { $deed ->
    [win] 直接获胜
    [force-win] 锁定胜局
    [block] 挡住连线
    [two-threats] 形成双重威胁
    [stop-fork] 防住双重威胁
    [threaten-game] 做出制胜点
    [take-board] 拿下{ spot }盘
    [block-game] 堵住制胜点
    [block-board] 挡住{ spot }盘的连线
    [threaten-board] 在{ spot }盘连成新的两子
    [choose] 任选小盘
    [four] { $length ->
        [4] 连成三子
       *[other] 冲四
    }
    [open-three] { $length ->
        [4] 做成活二
       *[other] 做成活三
    }
    [block-open-three] { $length ->
        [4] 挡住活二
       *[other] 挡住活三
    }
    [open-two] { $length ->
        [4] 为连线起个头
       *[other] 做成活二
    }
    [block-open-two] { $length ->
        [4] 提前防住活二
       *[other] 提前防住活三
    }
   *[threaten] 形成威胁
}
when = { $when ->
    [later] 几步后
   *[now] { "" }
}
allowed = { mover }让{ opponent }有机会{ when }{ deed }。
overlooked = { mover }错过了{ when }{ deed }的机会。
sent-to-win = { mover }把{ opponent }送到了{ spot }盘，{ opponent }正好能拿下它。
left-open-three = { $length ->
    [4] { mover }没有挡活二。
   *[other] { mover }没有挡活三。
}
allowed-two-threats = { mover }让{ opponent }有机会形成双重威胁。
overlooked-two-threats = { mover }错过了形成双重威胁的机会。
overlooked-stronger-move = { mover }本来有更好的下法。

line-of-better = { $number ->
    [0] 这步棋更好。
   *[other] 好棋之后：第{ $number }/{ $moves }步。
}
line-of-worse = { $number ->
    [0] 这是实战下的一步。
   *[other] 后果：第{ $number }/{ $moves }步。
}
line-deed = { mover }可以{ deed }。
line-move = { $mark } { $place }

summary = { $name }：{ $figures }
summary-figures = { $mistakes ->
    [0] 准确率{ $accuracy }%，没有失误。
   *[other] 准确率{ $accuracy }%，失误{ $mistakes }次。
}
summary-turn = 第{ $number }步是转折点。

lead-even = 双方势均力敌。
lead-slight = { $name }稍占上风。
lead-clear = { $name }优势明显。

comment-won = { $style ->
    [shown] { mover }靠这步赢了。
   *[written] { mover }下在{ $place }，赢了。
}
comment-played = { $style ->
    [shown] { mover }下了这一步。
   *[written] { mover }下在{ $place }。
}
comment-missed-block = { $style ->
    [shown] { mover }漏挡了。
   *[written] { mover }下在{ $place }，漏挡了{ $block }。
}
comment-wins-from-the-start = { $style ->
    [shown] { mover }从这第一步起就有必胜的下法。
   *[written] { mover }下在{ $place }，已是必胜：O从第一步起就是败局。
}
comment-keeps-win = { $style ->
    [shown] { mover }这步保住了胜势。
   *[written] { mover }下在{ $place }，保住了胜势。
}
comment-keeps-draw = { $style ->
    [shown] { mover }这步保住了平局。
   *[written] { mover }下在{ $place }，保住了平局。
}
comment-decided = { $style ->
    [shown] 这步决定了胜负。
   *[written] { mover }下在{ $place }，这步决定了胜负。
}
comment-slip = { $style ->
    [shown] 大意了。
   *[written] { mover }下在{ $place }，大意了。
}
comment-inaccuracy = { $style ->
    [shown] 这步欠佳。
   *[written] { mover }下在{ $place }，这步欠佳。
}
comment-mistake = { $style ->
    [shown] 失误了。
   *[written] { mover }下在{ $place }，失误了。
}
comment-blunder = { $style ->
    [shown] 严重失误。
   *[written] { mover }下在{ $place }，是严重失误。
}

chances-fell = { $name }的胜率从{ $from }%降到了{ $to }%。
lost-from-the-start = 这局从第一步起就是败局。
nothing-saves = 到这里已经没救了。
loses-by-force = 这步必败，但没找到明显更好的棋。
faultless-proven = 完美的一局，谁都没失误。
faultless-found = 这局没有发现失误。

missed-win = 错过了一步就赢的机会。
missed-gives-game = 这让对手能直接获胜。
missed-forced-win = 错过了必胜的下法。
missed-gives-forced-win = 这让对手能锁定胜局。
missed-gives-board = 这白送了{ $board }号盘。
missed-gives-free-choice = 这让对手能任选小盘。
missed-board = 本来能拿下{ $board }号盘。
missed-block = 该在{ $board }号盘挡一手。
missed-game-threat = 错过了做出制胜点的机会。
missed-sends-to = 把对手送到{ $board }号盘，正中对手下怀。
missed-open-three = 该挡住对手的活三。
missed-two-threats = 错过了形成双重威胁的机会。
missed-gives-two-threats = 这让对手能形成双重威胁。
missed-stronger-move = 错过了更好的下法。

better-keeps-win = 下在{ $moves }本可保住胜势。
better-keeps-draw = 下在{ $moves }本可保住平局。
better-found = 下在{ $moves }更好。
list-more = { $list }、{ $next }
list-or = { $list }或{ $last }

ticked-keeps-win = { $count ->
    [1] 下在打勾的格子本可保住胜势。
   *[other] 下在任一打勾的格子都能保住胜势。
}
ticked-was-better = { $count ->
    [1] 打勾的格子更好。
   *[other] 打勾的几格都更好。
}
