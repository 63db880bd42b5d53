lesson-task = { $step ->
    [line] 3つ並べたら勝ち。列をそろえましょう。
    [block] 相手が2つ並べています。止めましょう。
    [fork] 一手でリーチを2つ作りましょう。これが両ねらいです。
    [stop-fork] Xが両ねらいをかけてきそうです。止められても両ねらいにならないリーチをかけましょう。
    [own-oldest] 打つと一番古い印が消えます。残る2つを使って勝ちましょう。
    [their-oldest] 相手の一番古い印も消えます。本物のリーチだけを止めましょう。
    [freed-cell] 相手は自分の一番古い印の上には打てません。もうすぐ空くそのマスをねらいましょう。
    [sending] 打ったマスで相手の盤が決まります。相手を右上の盤へ送りましょう。
    [small-board] 小さい盤は3つ並べると取れて、閉じます。取ってみましょう。
    [free-choice] 閉じた盤に送られたので、好きな盤に打てます。もう1つ盤を取りましょう。
    [closed-boards] 何も取れない盤へ相手を送りましょう。閉じた盤に送ると、好きに選ばれます。
    [sacrifice] 盤を1つゆずって、勝ちを決められる盤へ送ってもらいましょう。
    [four] { $length ->
        [4] 相手は3つ並び、あと1つで勝ちです。止めましょう。
       *[other] 相手は四で、あと1つで勝ち。止めましょう。
    }
    [open-four] { $length ->
        [4] 両はしを空けたまま3つ並べましょう。
       *[other] 活三があります。両はしの空いた四にしましょう。
    }
    [open-three] { $length ->
        [4] 相手の活二が、両はしの空いた3つの並びになりそうです。止めましょう。
       *[other] 相手の活三が、両はしの空いた四になりそうです。止めましょう。
    }
   *[two-threats] 自分の2つの列が交わるマスを見つけて、両ねらいをかけましょう。
}
lesson-right = { $step ->
    [line] 正解！まず自分の勝ちを探すのが基本です。
    [block] 正解！すぐに勝てないときは、相手の列に注意。
    [fork] 正解！片方を止められても、もう片方で勝てます。
    [stop-fork] 正解！Xは止めるだけで、両ねらいはできません。
    [own-oldest] 正解！使えるのは新しい2つの印だけです。
    [their-oldest] 正解！相手が使えるのも、新しい2つの印だけです。
    [freed-cell] 正解！相手が打つとそのマスが空いて、勝てます。
    [sending] 正解！右上のマスに打つと、相手は右上の盤へ行きます。
    [small-board] 正解！この盤はあなたのもの。もうだれも打てません。
    [free-choice] 正解！好きに選べると、盤を取るチャンスです。
    [closed-boards] 正解！打つ前に、いつも相手の送り先を確かめましょう。
    [sacrifice] 正解！その盤を取られても、勝つのはあなたです。
    [four] 正解！この形は、必ずすぐに止めましょう。
    [open-four] 正解！相手は片側しか止められません。
    [open-three] 正解！これで片側にしか伸ばせません。
   *[two-threats] 正解！相手は片方しか止められません。
}
lesson-wrong = { $step ->
    [line] それではそろいません。自分の印が2つ並んだ列はどこ？
    [block] それでは止まらず、相手にそろえられます。
    [fork] それではリーチが2つにならず、止められてしまいます。
    [stop-fork] Xがそれを止めた手が、両ねらいになります。
    [own-oldest] それでは新しい2つの印とそろいません。
    [their-oldest] 相手は新しい2つの印でそろえられます。
    [freed-cell] それでは、どのねらいも止められてしまいます。
    [sending] ちがう盤へ送りました。今の盤の右上のマスに打ちましょう。
    [small-board] それでは、この盤で3つ並びません。
    [free-choice] それでは盤を取れません。自分の印が2つ並んだ列はどこ？
    [closed-boards] それでは、相手が2つ並べている盤に打たれます。
    [sacrifice] こう返されると、2手では勝てません。
    [four] それでは止まらず、相手にそろえられます。
    [open-four] それでは勝てるマスが2つできず、止められてしまいます。
    [open-three] それでは両はしが空いたまま。一手では止めきれません。
   *[two-threats] それでは両ねらいにならず、止められてしまいます。
}
lesson-over = レッスンはこれでおしまい。

puzzle-task = { $moves ->
    [1] あなたは{ $mark }。一手で勝ちましょう。
   *[other] あなたは{ $mark }。{ $moves }手で勝ちましょう。
}
solved-before = このパズルは解いたことがあります。
puzzle-goes-on = { $moves ->
    [1] 正解！あと一手です。
   *[other] 正解！あと{ $moves }手で勝ちです。
}
puzzle-slower = それでも勝てますが、もっと早い手があります。
puzzle-wrong = { $moves ->
    [1] それでは勝てません。
   *[other] こう返されると、{ $moves }手では勝てません。
}
puzzle-theme = { $theme ->
    [finish] まず勝てる手を探しましょう。
    [fork] 両ねらいは、一度には止められません。
    [counter] 守りの手が攻めにもなります。
    [timing] 次に消える印を読み切りました。
    [sacrifice] 盤を1つゆずって勝てることもあります。
    [free-choice] 好きな盤を選べると、勝ちにつながります。
    [sending] どこに打っても負ける盤へ送りました。
    [forcing] 先手で攻めれば、相手は守るしかありません。
   *[build-up] 攻めは次の攻めにつながります。
}
streak = { $days ->
    [1] 明日も解いて、連続記録をのばしましょう。
   *[other] これで{ $days }日連続です。
}
clue-area = 色のついたマスをためしましょう。
clue-cells = { $cells }をためしましょう。
clue-move = { $keys }に打ちます。

try-task = 対局のときよりいい手を探しましょう。
try-any = 対局のときとちがう手を試しましょう。
fix-task = あなたは{ $mark }。禁止マークの所よりいい手を探しましょう。
fix-task-written = { $mark }の手は{ $place }でした。もっといい手は？
tried-right = 正解！最善手と同じくらいいい手です。
tried-better = 対局のときよりいい手です。でも、さらにいい手があります。
tried-same = それは対局のときと同じ手です。
tried-no-better = 対局のときの手よりよくはなりません。
tried-worse = 対局のときより悪い手です。
fix-over = ミスの復習はこれでおしまい。

status-lesson = レッスン { $number }/{ $steps }
status-puzzle = パズル { $id }
status-daily = 今日のパズル
status-fix = ミス { $number }/{ $mistakes }
status-solved = クリア！

learn = 学ぶ
lesson = レッスン
puzzles = パズル
steps-done = { $done }/{ $steps }ステップ完了
puzzles-solved = { $puzzles }問中{ $solved }問クリア
daily-streak = { $days ->
    [0] みんな同じ問題に、日がわりで挑戦
   *[other] 連続記録：{ $days }日
}
levels-beaten = ヒントなしで勝ったレベル
accuracy = 正確さ
no-accuracy = この盤で終わった対局をふり返ると、ここに正確さが出ます。
accuracy-so-far = { $games ->
    [1] ふり返った1局では{ $latest }%です。
   *[other] ふり返った最新の対局では{ $latest }%、最近{ $games }局の平均は{ $mean }%です。
}

copied-puzzle = リンクをコピーしました。このパズルを開けます。
copied-lesson = リンクをコピーしました。開くとこのレッスンが始まります。
puzzle-link-cut-off = リンクが途中で切れています。末尾の例：#puzzle-12-end
no-such-puzzle = そのパズルはありません。ゲームの更新が必要かもしれません。
