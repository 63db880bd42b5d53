run = { $length }つ並べる
hint-cell = マス{ $cell }
ticked-cell = チェックのマス
crossed-cell = 禁止マークの所
hint-first-move = { $keys }から始めましょう。列をたくさんねらえます。
hint-only-move = 打てるのは、もう{ $keys }だけです。
hint-wins = { $keys }に打てば勝ち！
hint-blocks = { $keys }で、相手が{ $run }のを防げます。
hint-blocks-in-vain = { $keys }で、相手が{ $run }のを防げます。でも、相手がミスしないかぎり負けです。
hint-two-threats = { $keys }で両ねらい。相手は片方しか止められません。
hint-forced-win = { $keys }に打てば、相手がどう来ても勝てます。
hint-stops-fork = { $keys }で、2か所を同時にねらう「両ねらい」を防げます。
hint-keeps-draw = { $keys }なら引き分けです。
hint-nothing-saves = { $keys }へ。ただ、相手がミスしないかぎり負けです。
hint-best-found = { $keys }が一番よさそうです。
hint-threatens-game = { $keys }で、勝ちまであと一手です。
hint-takes-board = { $keys }で盤を取れます。
hint-blocks-game = { $keys }で、相手の決め手をふさげます。
hint-blocks-board = { $keys }で、その盤の相手の列を止められます。
hint-threatens-board = { $keys }で、その盤にリーチがかかります。
hint-sends-safely = { $keys }なら、相手を安全な盤へ送れます。
hint-avoids-loss = { $keys }なら、相手に決め手を打たせません。
hint-makes-four = { $length ->
    [4] { $keys }で3つ並び、相手は止めるしかありません。
   *[other] { $keys }で四ができ、相手は止めるしかありません。
}
hint-makes-open-three = { $length ->
    [4] { $keys }で活二ができ、両はしに伸ばせます。
   *[other] { $keys }で活三ができ、両はしに伸ばせます。
}
hint-blocks-open-three = { $length ->
    [4] { $keys }で相手の活二を止めます。
   *[other] { $keys }で相手の活三を止めます。
}
hint-forcing-moves = { $keys }から休まず攻め続ければ、追い勝ちです。
hint-makes-open-two = { $length ->
    [4] { $keys }から、列を伸ばしていけます。
   *[other] { $keys }で活二ができ、次に活三をねらえます。
}
hint-blocks-open-two = { $length ->
    [4] { $keys }に先回りして、相手の活二を防ぎます。
   *[other] { $keys }に先回りして、相手の活三を防ぎます。
}
hint-all-draw = { $keys }へ。どこに打っても引き分けです。
hint-some-draw = { $count ->
    [1] 引き分けにできるのは、{ $keys }だけです。
   *[other] { $keys }など、引き分けの手は{ $count }通りです。
}
hint-all-equal = { $keys }へ。どの手も大差ありません。
hint-several-equal = { $keys }など、いい手はいろいろ。
hint-some-equal = { $keys }など、いい手は{ $count }通り。
hint-avoid = { $cell }は、{ opponent }に{ when }{ deed }すきを与えます。
hint-leads-to = { $keys }なら、{ when }{ deed }ことができます。
hint-but-lost = でも、相手がミスしないかぎり負けです。

mover = { $who ->
    [you] あなた
    [computer] CPU
   *[named] { $name }
}
opponent = { $other ->
    [you] あなた
    [computer] CPU
   *[named] { $other_name }
}
# A verb in its dictionary form, to stand before a noun.
deed = { $deed ->
    [win] 勝ちを決める
    [force-win] 必勝の形にする
    [block] 列を止める
    [two-threats] 両ねらいをかける
    [stop-fork] 両ねらいを防ぐ
    [threaten-game] 勝ちにあと一手とせまる
    [take-board] { spot }の盤を取る
    [block-game] 決め手をふさぐ
    [block-board] { spot }の盤で列を止める
    [threaten-board] { spot }の盤で新たに2つ並べる
    [choose] 好きな盤を選ぶ
    [four] { $length ->
        [4] 3つ並べる
       *[other] 四を作る
    }
    [open-three] { $length ->
        [4] 活二を作る
       *[other] 活三を作る
    }
    [block-open-three] { $length ->
        [4] 活二を止める
       *[other] 活三を止める
    }
    [open-two] { $length ->
        [4] 列の足がかりを作る
       *[other] 活二を作る
    }
    [block-open-two] { $length ->
        [4] 活二を防ぐ
       *[other] 活三を防ぐ
    }
   *[threaten] リーチをかける
}
when = { $when ->
    [later] 数手後に
   *[now] { "" }
}
allowed = { mover }は{ opponent }に、{ when }{ deed }すきを与えました。
overlooked = { mover }は{ when }{ deed }チャンスを逃しました。
sent-to-win = { mover }に{ spot }の盤へ送られた{ opponent }は、そこを取れます。
left-open-three = { $length ->
    [4] { mover }は活二を見逃しました。
   *[other] { mover }は活三を見逃しました。
}
allowed-two-threats = { mover }は{ opponent }に両ねらいを許しました。
overlooked-two-threats = { mover }は両ねらいのチャンスを逃しました。
overlooked-stronger-move = { mover }にはもっといい手がありました。

line-of-better = { $number ->
    [0] こちらが改善手です。
   *[other] 改善手の続き（{ $number }/{ $moves }）。
}
line-of-worse = { $number ->
    [0] これが実際に打った手です。
   *[other] その続き（{ $number }/{ $moves }）。
}
line-deed = { mover }は{ deed }ことができます。
line-move = { $mark } { $place }

summary = { $name }：{ $figures }
summary-figures = { $mistakes ->
    [0] 正確さ{ $accuracy }%、ミスなし。
   *[other] 正確さ{ $accuracy }%、ミス{ $mistakes }回。
}
summary-turn = 勝負の分かれ目は{ $number }手目。

lead-even = 形勢は互角です。
lead-slight = { $name }が少し優勢です。
lead-clear = { $name }がかなり優勢です。

comment-won = { $style ->
    [shown] この手で{ mover }の勝ち。
   *[written] { $place }で{ mover }の勝ち。
}
comment-played = { $style ->
    [shown] { mover }の手です。
   *[written] { mover }の手は{ $place }。
}
comment-missed-block = { $style ->
    [shown] { mover }の止め忘れです。
   *[written] { mover }は{ $place }に打ち、{ $block }を止め忘れました。
}
comment-wins-from-the-start = { $style ->
    [shown] この初手から、{ mover }の必勝です。
   *[written] { mover }の{ $place }は必勝の手。Oは初手から負けが決まっています。
}
comment-keeps-win = { $style ->
    [shown] この手で{ mover }は勝ちをキープ。
   *[written] { mover }は{ $place }で勝ちをキープ。
}
comment-keeps-draw = { $style ->
    [shown] この手で{ mover }は引き分けをキープ。
   *[written] { mover }は{ $place }で引き分けをキープ。
}
comment-decided = { $style ->
    [shown] これが勝負を分けました。
   *[written] { mover }の{ $place }が勝負を分けました。
}
comment-slip = { $style ->
    [shown] 見落としです。
   *[written] { mover }の{ $place }は見落としです。
}
comment-inaccuracy = { $style ->
    [shown] 少し甘い手。
   *[written] { mover }の{ $place }は少し甘い手。
}
comment-mistake = { $style ->
    [shown] ミスです。
   *[written] { mover }の{ $place }はミスです。
}
comment-blunder = { $style ->
    [shown] 大きなミス。
   *[written] { mover }の{ $place }は大きなミス。
}

chances-fell = { $name }の勝率は{ $from }%から{ $to }%にダウン。
lost-from-the-start = 初手から負けが決まっていました。
nothing-saves = もう助かる手はありません。
loses-by-force = これで負けが決まりますが、ずっといい手は見つかりませんでした。
faultless-proven = どちらもミスのない対局でした。
faultless-found = ミスは見つかりませんでした。

missed-win = 一手で勝てる場面でした。
missed-gives-game = 相手がすぐ勝てます。
missed-forced-win = 必勝の手を逃しました。
missed-gives-forced-win = 相手の必勝になります。
missed-gives-board = 盤{ $board }を取られます。
missed-gives-free-choice = 相手が好きな盤を選べます。
missed-board = 盤{ $board }を取れる場面でした。
missed-block = 盤{ $board }を守る場面でした。
missed-game-threat = 勝ちにせまる手を逃しました。
missed-sends-to = 相手に有利な盤{ $board }へ送ってしまいます。
missed-open-three = 相手の活三を止める場面でした。
missed-two-threats = 両ねらいの手を逃しました。
missed-gives-two-threats = 相手に両ねらいを許します。
missed-stronger-move = もっといい手がありました。

better-keeps-win = { $moves }なら勝てました。
better-keeps-draw = { $moves }なら引き分けでした。
better-found = 改善手は{ $moves }です。
list-more = { $list }、{ $next }
list-or = { $list }か{ $last }

ticked-keeps-win = { $count ->
    [1] チェックのマスなら勝てました。
   *[other] チェックのマスならどれでも勝てました。
}
ticked-was-better = { $count ->
    [1] チェックのマスが改善手です。
   *[other] チェックのマスはどれも改善手。
}
