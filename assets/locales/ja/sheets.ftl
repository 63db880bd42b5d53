cancel = キャンセル
save = 保存
keep-it = 残す

game-name = マルバツゲーム
tab-play = 遊ぶ
tab-games = 履歴
tab-settings = 設定
tab-help = ヘルプ
back-to-my-game = 自分の対局に戻る
back-to-this-device = この端末で遊ぶ
review-this-game = この対局をふり返る
copy-link = リンクをコピー
copy-moves = 棋譜をコピー
paste = 対局を貼り付け

choose-a-game = ゲームを選ぶ
board = 盤
size = サイズ
against = 相手
against-friend = 友だち
against-computer = CPU
against-online = オンライン
against-by-link = リンク対局
level = レベル
who-starts = 先手
take-turns = 交代で
play = スタート
resume = 続きから
invite = 招待する
carries-on = この設定で途中の対局があります。
x-starts = 先手がXです。
online-means = 友だちを招くリンクとQRコードを作ります。
by-link-means = 一手打つごとに、対局のリンクを送り合います。

players = プレイヤー
names = 名前とアイコン
your-name = あなたの名前
name-too-long = 長すぎます。名前は{ $most }文字までです。
spoken-appearance = { $player }：{ $choice }
colour = { $id ->
    [blue] 青
    [violet] むらさき
    [pink] ピンク
    [orange] オレンジ
    [gold] 金色
   *[green] 緑
}
animal = { $id ->
    [cat] ネコ
    [dog] イヌ
    [rabbit] ウサギ
    [bear] クマ
    [fox] キツネ
   *[frog] カエル
}

language = 言語
language-system = システム
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
sound = 音
sound-on = オン
sound-off = オフ
motion = 動き
motion-system = システム
motion-full = ふつう
motion-reduced = 少なめ
reset-score = スコアをリセット
reset-question = スコアをリセットしますか？
reset-warning =
    { $first }：{ $wins }勝、{ $second }：{ $losses }勝、引き分け：{ $draws }回。

    この盤での、この相手とのスコアだけが0に戻ります。対局は「履歴」に残ります。
yes-reset = リセットする
server = サーバー
server-address = アドレス
server-rule = オンライン対局に使うサーバーです。空欄なら、このパソコンがローカルネットワークでホストになります。
not-a-server = サーバーのアドレスではありません。例：{ $example }

no-games = まだ対局がありません。遊んだ対局はここに残ります。
show-games = 最近の対局
show-records = 成績
record = { $wins }勝{ $losses }敗{ $draws }分け
no-records = 対局を終えると、ここに成績が出ます。
game-on-the-board = 表示中の対局
newer-games = 新しい対局
older-games = 古い対局
export = 全対局を書き出す
import = 対局を読み込む
open = 開く
delete = 削除
delete-question = この対局を削除しますか？
delete-warning = 元には戻せません。結果もスコアから消えます。
delete-warning-unscored = 元には戻せません。
yes-delete = 削除する
game-is-gone = その対局はもう一覧にありません。
game-players = { $first } 対 { $second }
game-practice = 練習。
game-watched = 観戦。
game-shared = 共有。
game-won = { $name }の勝ち。
game-drawn = 引き分け。
game-without-result = 勝敗なし。
game-unfinished = 対局の途中。
game-your-move = あなたの番。
game-your-answer = あなたの返事待ち。
game-details = { $details } · { $next }
spoken-game = { $players }。{ $result }{ $details }
date = { $year }年{ $month }月{ $day }日

help-coach = 迷ったら「ヒント」。いい手とその理由がわかります。「ふり返り」では対局をたどり、ミスを示して、改善手にチェックをつけます。レッスンとパズルは「遊ぶ」の中の「学ぶ」にあります。
help-keys = キー操作
help-mac = Macでは、CtrlのかわりにCmdを使います。
keys-digits = 1から9
keys-digits-do = マスに打つ、盤を選ぶ
keys-arrows = 矢印、Enter
keys-arrows-do = カーソルを動かす、打つ
keys-tab = Tab、Enter
keys-tab-do = ボタンを選ぶ、押す
keys-undo = Ctrl+Z、Ctrl+Y
keys-undo-do = 待った、手を進める
keys-copy = Ctrl+C、Ctrl+V
keys-copy-do = 対局をコピー、貼り付け
keys-letters = R、H、M
keys-letters-do = 新規対局、ヒント、消音
keys-step = 左、右
keys-step-do = ふり返りで一手ずつ見る
keys-ends = Home、End
keys-ends-do = 最初の手、最後の手へ
keys-mistake = N
keys-mistake-do = 次のミスへ
keys-page = Page Up、Down
keys-page-do = 画面をスクロール
keys-help = ?、Esc
keys-help-do = ヘルプ、閉じる
keys-full-screen = F11
keys-full-screen-do = 全画面表示
