name-you = あなた
name-computer = CPU
name-first = プレイヤー1
name-second = プレイヤー2
name-friend = 友だち
name-by-mark = プレイヤー{ $mark }

status-review = { $number }手目（全{ $moves }手）
status-turn = { $name }の番
status-win = { $who ->
    [you] あなたの勝ち！
    [computer] CPUの勝ち
   *[named] { $name }の勝ち！
}
status-draw = 引き分け
status-no-result = 勝敗なし
status-sending = 送信中…
draws = 引分け
card-leads-on = { $detail } ›
card-edit = 編集
level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
level-numbered = レベル{ $number }
level-character = { $number ->
    [1] ねむねむ
    [2] ふらふら
    [3] にこにこ
    [4] しっかり
    [5] ものしり
    [6] くせもの
    [7] つわもの
   *[8] 最強
}
move-number = { $number }.

undo = 待った
hint = ヒント
new-game = 新規対局
menu = メニュー
review = ふり返り
rematch = 再戦
resign = 降参
my-game = 自分の局
back = 前へ
next = 次へ
try-it = 試す
done = 完了
retry = もう一度

why = なぜ？
better = 改善手
fix-my-mistakes = ミスを復習
spoken-why = なぜ？この手の後どうなるかを見る
spoken-better = 改善手とその続きを見る

play-computer = CPUと対戦
try-ultimate = スーパーに挑戦
play-level = { $level }に挑戦
redo = 手を進める
play-here = { $place }に打つ
nudge-left = ねらいを左へ
nudge-up = ねらいを上へ
nudge-down = ねらいを下へ
nudge-right = ねらいを右へ

starts = 今回は{ $name }がXで、先手です。
tap-again = もう1回タップで打てます。
tap-ends-game = これで対局終了。
seeking-hint = いい手を探しています…
judging = 手を調べています… { $percent }%
dead-game = もうどちらも勝てません。再戦すると引き分けになります。
practice-game = 練習なので、スコアには入りません。
shared-game = 共有の対局はスコアに入りません。
level-beaten = ヒントなしで「{ $level }」に勝利！
next-level = 3連勝！次は「{ $level }」に挑戦する？
well-played = { $who ->
    [you] おみごと！
   *[named] { $name }、おみごと！
}
after-loss = { $turn ->
    [0] いい勝負！もう一局どうですか？
    [1] おしい！次は勝てるかも。
   *[2] がんばりました！打つほど強くなれますよ。
}
after-draw = どちらも並ばず。もう一局？
after-long-draw = { $moves }手たっても並ばず。もう一局？

welcome-back = おかえりなさい！続きから遊べます。
sound-is-on = 音はオンです。
sound-is-off = 音はオフです。
set-aside = 途中の対局は「履歴」に残ります。
undo-brings-back = 「待った」で戻せます。
brought-back = 前の対局に戻りました。
score-was-reset = スコアをリセットしました。「履歴」は残ります。
names-kept = 保存しました。終わった対局の名前は、そのまま残ります。
seats-changed = 2人の席を入れかえました。
score-stays = スコアは名前ごとです。前の名前にすると戻ります。
copied-link = リンクをコピーしました。この局面を開けます。
copied-link-to-game = リンクをコピーしました。対局全体を開けます。
copied-moves = 棋譜をコピーしました。貼るとこの局面が出ます。
copied-moves-of-game = 棋譜をコピーしました。貼ると対局全体が出ます。
exported = { $path }に書き出しました。
imported = { $games ->
    [0] 新しい対局はありませんでした。
   *[other] { $games }局を「履歴」に追加しました。
}
imported-moves = ファイルの新しい手を対局に追加しました。

spoken-played = { $mark }が{ $place }に打ちました。
spoken-turn = { $mark }（{ $name }）の番です。
spoken-review = 全{ $moves }手中、{ $number }手目。
spoken-win = { $name }の勝ちです。
spoken-draw = 引き分けです。
spoken-no-result = 勝敗なしです。
spoken-score = スコア：{ $first }（{ $first_mark }）{ $wins }勝、{ $second }（{ $second_mark }）{ $losses }勝、引き分け{ $draws }回。
spoken-empty = 空き
spoken-cell = マス{ $place }、{ $content }
spoken-fading-cell = マス{ $place }、{ $content }、次に消えます
spoken-cell-in-play = 盤{ $board }、マス{ $cell }、{ $content }
spoken-cell-out-of-play = 盤{ $board }、マス{ $cell }、{ $content }、今は打てません
spoken-cell-won = 盤{ $board }、マス{ $cell }、{ $content }、{ $mark }が取った盤
spoken-card = { $name }、{ $mark }、スコア{ $points }。
spoken-card-with-detail = { $name }、{ $detail }、{ $mark }、スコア{ $points }。
spoken-card-without-score = { $name }。
spoken-change-names = 名前、色、アイコンを変える
spoken-move = { $number }手目：{ $mark }が{ $place }
spoken-inaccuracy = { $number }手目：{ $mark }が{ $place }、少し甘い手
spoken-mistake = { $number }手目：{ $mark }が{ $place }、ミス
spoken-blunder = { $number }手目：{ $mark }が{ $place }、大きなミス
spoken-option = { $heading }：{ $option }
spoken-beaten = { $level }、ヒントなしで勝利
next-mistake = 次のミス
spoken-title = { $title }。
spoken-line = この続き：{ $moves }。
spoken-done = { $task }。完了。

clock = 持ち時間
clock-none = なし
spoken-time-left = 残り時間：{ $time }。
spoken-time-is-low = { $name }の残り時間が10秒を切りました。
clock-is = 持ち時間は{ $clock }。
clock-means = それぞれ{ $start }です。
clock-means-with-increment = それぞれ{ $start }で、一手ごとに{ $increment }増えます。
minutes = { $minutes }分
seconds = { $seconds }秒
minutes-and-seconds = { $minutes }{ $seconds }
