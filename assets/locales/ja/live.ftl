live-game = ネット対戦
invited = 招待中
connected = オンライン
away = 離席中

invite-a-friend = 友だちを招待
show-the-link = リンクを表示
setting-up = 対局を準備中…
first-to-open = このリンクを最初に開いた人が対戦相手に、あとから来た人は観戦者になります。
hosted-here = このウィンドウを開いている間、このパソコンがローカルネットワークでホストになります。
only-opens-here = このリンクはこのパソコンでしか使えません。
friend-needs-the-game = 友だちもこのゲームを用意して、リンクを貼り付けます。
notify-me = 自分の番を通知
resign-question = 降参しますか？
resign-warning = 負けになりますが、再戦は申し込めます。
yes-resign = 降参する
leave = 退出する
leave-question = この対局から退出しますか？
leave-warning = 退出すると戻れません。
leave-loses = 対局の途中なら、負けになります。
yes-leave = 退出する
stay = 続ける
delete-leaves = オンライン対局からも退出して戻れなくなり、友だちに通知されます。

show-link = リンク表示
send-link = リンク送信
add-name = 名前を入力
yes = はい
no = いいえ
withdraw = 取り下げ
take-seat = { $mark }で参加
go-there = 見に行く
watch = 観戦する

joining = 対局に参加しています…
connecting = 接続しています…
retrying = 接続が切れたため再接続中です。対局は保存されています。
retrying-unsent = 接続がありません。保存したので、つながったら送ります。
cut-off-timed = 接続がありません。戻るまで時計は正しくないことがあります。
cut-off-unsent = 接続がありません。届いておらず、時間が進んでいるかもしれません。
nobody-yet = 友だちがリンクを開くのを待っています。
friend-away = { $name }は離席中です。
game-will-wait = このまま待てます。
send-link-again = 戻れないときはリンクを送り直してください。
clock-runs-on = その間も時計は止まりません。
watching = 観戦中です。
earlier-game = 再戦に進んでいます。
move-and-send = あなたは{ $mark }。打ったらリンクを送ります。
send-and-wait = リンクを送り、返ってきたリンクを開きます。
send-the-end = リンクを送って、友だちに結果を知らせましょう。

ended-resigned = { $name }が降参しました。
ended-left = { $name }が退出しました。
ended-out-of-time = { $name }の時間切れです。
no-line-left = { $name }はもう列をそろえられません。
ended-dead = どちらも勝てなくなりました。
ended-room-gone = この対局はもうサーバーにありません。
ended-seat-taken = あなたの席は別の端末に移りました。
status-moved = 席が移動しました
room-closed = この対局は終了しました。

react = ひとこと
reaction = { $id ->
    [hello] よろしく！
    [nice_move] いい手！
    [oops] しまった！
   *[good_game] いい勝負！
}
spoken-reaction = { $name }：{ $words }
reactions = オンライン対局のひとこと
reactions-on = オン
reactions-off = オフ

asks-takeback = { $name }が「待った」を希望しています。
reply-goes-too = あなたの手も戻ります。
asks-rematch = { $name }から再戦のお誘いです。
asks-seat = 観戦者が{ $name }との交代を希望しています。
asking-takeback = 「待った」をお願いしています。
asking-rematch = 再戦を申し込みました。
asking-seat = { $name }との交代を申し込みました。
declined-takeback = 今回は「待った」なしです。
declined-rematch = 今は再戦なしです。
declined-seat = 交代は断られました。
withdrawn-takeback = 「待った」の申し込みはなくなりました。
withdrawn-rematch = 再戦の申し込みはなくなりました。
withdrawn-seat = 交代の申し込みはなくなりました。
lapsed-takeback = 対局が進んだため、「待った」は無効になりました。
lapsed-rematch = 対局が進んだため、再戦の申し込みは無効になりました。
lapsed-seat = 交代の申し込みは無効になりました。

joined = { $name }が参加しました。
seated = 席につきました。あなたは{ $mark }です。
took-back = 手を戻しました。
rewound = サーバーが最後の数手を失いました。ここから続けます。
copied-invitation = リンクをコピーしました。友だちへどうぞ。
copied-own-side = 自分側のリンクをコピーしました。相手には打ってから送りましょう。
link-was-earlier = 対局はそのリンクより進んでいます。今の局面はこちらです。
link-changed-moves = このリンクは手がちがいます。こちらに合わせました。

call-your-move = { $name }との対局で、あなたの番です。
call-clock-runs = 時計が進んでいます。
call-game-over = { $name }との対局が終わりました。
call-playing-on = オンライン対局は{ $name }の番です。
call-of-another = 別の対局：{ $news }
waiting-game = { $name }との対局へ
spoken-menu-with-call = メニュー。友だちが待っています。

no-advice-yet = ヒントとふり返りは、対局が終わると使えます。
only-watching = 今は観戦中です。
nobody-there = 友だちはまだ来ていません。
not-over = 先に対局を終えるか、降参しましょう。
no-randomness = この端末では、席を守るための乱数を作れません。
already-declined = 一度断られたか取り下げたため、まだ申し込めません。
seat-not-free = その席は空いていません。
shared-score = オンラインのスコアはリセットできません。
reacted-just-now = 次のひとことまで、少し待ってください。
cannot-react = ひとことを送るには、最新のサーバーが必要です。
not-connected = 接続がないため、送れませんでした。
no-link-yet = リンクは、サーバーの準備が終わるとできます。
denied-not-stored = サーバーに保存できませんでした。後でもう一度どうぞ。
denied-nobody-to-ask = 相手のバージョンが古く、申し込めません。
denied-too-late = あなたの操作は間に合わず、取り消されました。

fault-unreachable = サーバーにつながりません。ネットワークとサーバーを確認してください。
fault-no-such-room = 対局がありません。リンクの誤りか期限切れです。新しいリンクをもらいましょう。
fault-wrong-secret = サーバーに席がありません。新しく対局を始めましょう。
fault-old-client = ゲームがサーバーより古いので、更新してください。
fault-old-server = サーバーがゲームより古いので、管理者に更新を頼んでください。
fault-too-many-rooms = このアドレスからの対局が多すぎます。いくつか退出するか、別のサーバーへどうぞ。
fault-no-more-rooms = サーバーに対局の空きがありません。後でもう一度どうぞ。
fault-too-many-connections = このアドレスからの接続が多すぎます。対局をいくつか閉じてください。
fault-server-full = サーバーが満員です。まもなく再接続します。
fault-too-fast = 操作が速すぎました。まもなく再接続します。
fault-not-stored = 今はサーバーに保存できません。少し待つか、管理者に知らせてください。
fault-bad-message = ゲームとサーバーの通信がかみ合いません。両方を更新してください。
