live-game = 联机对局
invited = 已邀请
connected = 在线
away = 离线

invite-a-friend = 邀请朋友
show-the-link = 显示链接
setting-up = 正在创建对局…
first-to-open = 第一个打开链接的人和你下棋，后来的人观战。
hosted-here = 只要这个窗口开着，本机就是这局棋在局域网里的主机。
only-opens-here = 这个链接只能在本机打开。
friend-needs-the-game = 朋友也要有这个游戏，再把链接粘贴进去。
notify-me = 轮到我时通知我
resign-question = 这局要认输吗？
resign-warning = 这局会记为输棋。你仍可以邀请对方再来一局。
yes-resign = 确定认输
leave = 彻底退出
leave-question = 要退出联机对局吗？
leave-warning = 退出后就回不来了。
leave-loses = 如果还没下完，会记为输棋。
yes-leave = 确定退出
stay = 留下
delete-leaves = 这也会彻底退出联机对局，朋友会收到通知。

show-link = 显示链接
send-link = 发送链接
add-name = 填写名字
yes = 同意
no = 拒绝
withdraw = 撤回
take-seat = 执{ $mark }入座
go-there = 去看看
watch = 观战

joining = 正在加入联机对局…
connecting = 正在连接…
retrying = 连接断了，正在重连。对局已保存。
retrying-unsent = 没有连接。已保存，恢复连接后会发送。
cut-off-timed = 连接断了。恢复之前，计时可能不准。
cut-off-unsent = 没有连接。可能还没送到，你的时间可能还在走。
nobody-yet = 正在等朋友打开链接。
friend-away = { $name }不在线。
game-will-wait = 对局会保留。
send-link-again = 如果对方回不来，请重发链接。
clock-runs-on = 计时不会因此暂停。
watching = 你正在观战。
earlier-game = 之后又开了一局。
move-and-send = 你执{ $mark }。落子后把链接发出去。
send-and-wait = 把链接发出去，再打开对方发回的链接。
send-the-end = 把链接发给朋友，让对方也看看结果。

ended-resigned = { $name }认输了。
ended-left = { $name }退出了对局。
ended-out-of-time = { $name }超时了。
no-line-left = { $name }已经连不成线了。
ended-dead = 双方都赢不了了。
ended-room-gone = 服务器上已经没有这局棋了。
ended-seat-taken = 你的座位已转到另一台设备。
status-moved = 座位已转移
room-closed = 这场联机对局已关闭。

react = 发表情
reaction = { $id ->
    [hello] 你好！
    [nice_move] 好棋！
    [oops] 哎呀！
   *[good_game] 下得真痛快！
}
spoken-reaction = { $name }：{ $words }
reactions = 联机对局的表情
reactions-on = 开
reactions-off = 关

asks-takeback = { $name }请求悔棋。
reply-goes-too = 你的那步也会撤回。
asks-rematch = { $name }想再来一局。
asks-seat = 有观战者想替{ $name }接着下。
asking-takeback = 你已请求悔棋。
asking-rematch = 你已邀请对方再来一局。
asking-seat = 你已请求替{ $name }接着下。
declined-takeback = 这次不悔棋。
declined-rematch = 这次不再来一局了。
declined-seat = 你的入座请求被拒绝了。
withdrawn-takeback = 悔棋请求已取消。
withdrawn-rematch = 再来一局的邀请已取消。
withdrawn-seat = 入座请求已取消。
lapsed-takeback = 局面已经变了，悔棋请求已失效。
lapsed-rematch = 局面已经变了，再来一局的邀请已失效。
lapsed-seat = 入座请求已失效。

joined = { $name }加入了。
seated = 你已入座，执{ $mark }。
took-back = 已悔棋。
rewound = 服务器丢失了最近几步，对局从这里继续。
copied-invitation = 链接已复制，发给朋友吧。
copied-own-side = 链接已复制，但打开的是你这一方。请先落子再发链接。
link-was-earlier = 对局已经走到这个链接之后了。现在显示的是最新局面。
link-changed-moves = 这个链接的着法不同，现在以它为准。

call-your-move = 和{ $name }的对局轮到你了。
call-clock-runs = 你的时间正在走。
call-game-over = 你和{ $name }的对局结束了。
call-playing-on = 联机对局轮到{ $name }了。
call-of-another = 另一局：{ $news }
waiting-game = 接着和{ $name }下
spoken-menu-with-call = 菜单。有朋友在等你。

no-advice-yet = 下完这局才能用提示和复盘。
only-watching = 你现在只是观战。
nobody-there = 朋友还没加入。
not-over = 请先下完这局，或者认输。
no-randomness = 这台设备无法生成保护座位所需的随机数。
already-declined = 这个请求已被拒绝或撤回，暂时不能再提。
seat-not-free = 这个座位现在不能坐。
shared-score = 联机对局的比分不能清零。
reacted-just-now = 等几秒再发表情吧。
cannot-react = 新版服务器才能发表情。
not-connected = 没有连接，未能发送。
no-link-yet = 等服务器建好对局，才会有链接。
denied-not-stored = 服务器没能保存，请稍后再试。
denied-nobody-to-ask = 对方的游戏版本太旧，收不到请求。
denied-too-late = 你的操作来得太晚，不算数。

fault-unreachable = 连不上服务器。请检查网络，并确认服务器在运行。
fault-no-such-room = 找不到这局棋。链接有误或已过期，请对方重发一个。
fault-wrong-secret = 服务器认不出你的座位，请开始新对局。
fault-old-client = 游戏版本比服务器旧，请更新游戏。
fault-old-server = 服务器版本比游戏旧，请联系管理员更新。
fault-too-many-rooms = 你的网络地址下对局太多了。请退出几局，或换个服务器。
fault-no-more-rooms = 服务器容不下更多对局了，请稍后再试。
fault-too-many-connections = 你的网络地址下连接太多了，请关掉几局。
fault-server-full = 服务器已满，稍后自动重试。
fault-too-fast = 操作太快，服务器跟不上。稍后自动重试。
fault-not-stored = 服务器暂时无法保存对局。请稍等，或告诉管理员。
fault-bad-message = 游戏和服务器无法正常通信，请把两边都更新一下。
