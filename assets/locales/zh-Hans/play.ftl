name-you = 你
name-computer = 电脑
name-first = 玩家1
name-second = 玩家2
name-friend = 朋友
name-by-mark = 玩家{ $mark }

status-review = 第{ $number }/{ $moves }步
status-turn = 轮到{ $name }
status-win = { $who ->
    [you] 你赢了！
    [computer] 电脑赢了
   *[named] { $name }赢了！
}
status-draw = 平局
status-no-result = 无结果
status-sending = 发送中…
draws = 平局
card-leads-on = { $detail } ›
card-edit = 编辑
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-numbered = 第{ $number }级
level-character = { $number ->
    [1] 瞌睡虫
    [2] 小迷糊
    [3] 乐呵呵
    [4] 稳当当
    [5] 机灵鬼
    [6] 老狐狸
    [7] 猛将
   *[8] 棋王
}
move-number = { $number }.

undo = 悔棋
hint = 提示
new-game = 新对局
menu = 菜单
review = 复盘
rematch = 再来一局
resign = 认输
my-game = 我的对局
back = 上一步
next = 下一步
try-it = 试一试
done = 完成
retry = 重试

why = 为什么
better = 好棋
fix-my-mistakes = 改正失误
spoken-why = 为什么？看看这步棋的后果
spoken-better = 看看更好的下法和后续变化

play-computer = 和电脑下
try-ultimate = 试试终极棋
play-level = 挑战“{ $level }”
redo = 撤销悔棋
play-here = 下在{ $place }
nudge-left = 往左瞄
nudge-up = 往上瞄
nudge-down = 往下瞄
nudge-right = 往右瞄

starts = 这局{ $name }执X，先下。
tap-again = 再点一下就落子。
tap-ends-game = 这步会结束对局。
seeking-hint = 正在找好棋…
judging = 正在分析每一步… { $percent }%
dead-game = 双方都赢不了了。点“再来一局”，这局就算平局。
practice-game = 这是练习局，不计分。
shared-game = 这是分享的对局，不计分。
level-beaten = 你没用提示就战胜了“{ $level }”！
next-level = 三连胜！要挑战“{ $level }”吗？
well-played = { $who ->
    [you] 下得好！
   *[named] { $name }，下得好！
}
after-loss = { $turn ->
    [0] 这局真精彩！再来一局吗？
    [1] 下得不错！下一局说不定就赢了。
   *[2] 虽败犹荣！每下一局都有进步。
}
after-draw = 谁都没连成线。再来一局？
after-long-draw = { $moves }步没人连成线。再来一局？

welcome-back = 欢迎回来！棋局还给你留着呢。
sound-is-on = 声音已开。
sound-is-off = 声音已关。
set-aside = 没下完的棋会留在“记录”里。
undo-brings-back = 点“悔棋”可找回。
brought-back = 已回到上一局。
score-was-reset = 比分已清零，对局仍留在“记录”里。
names-kept = 已保存。下完的对局仍用当时的名字。
seats-changed = 两位玩家交换了座位。
score-stays = 比分跟着名字走。改回原来的名字就能找回。
copied-link = 链接已复制，打开就是这个局面。
copied-link-to-game = 链接已复制，打开就能看到整局棋。
copied-moves = 棋谱已复制，粘贴后就是这个局面。
copied-moves-of-game = 棋谱已复制，粘贴后就能看到整局棋。
exported = 对局已导出到{ $path }。
imported = { $games ->
    [0] 文件里没有新的对局。
   *[other] 已把{ $games }局棋加入“记录”。
}
imported-moves = 已把文件里的新着法加入你的对局。

spoken-played = { $mark }下在{ $place }。
spoken-turn = 轮到{ $mark }（{ $name }）。
spoken-review = 第{ $number }步，共{ $moves }步。
spoken-win = { $name }赢了。
spoken-draw = 平局。
spoken-no-result = 无结果。
spoken-score = 比分：{ $first }（{ $first_mark }）{ $wins }胜，{ $second }（{ $second_mark }）{ $losses }胜，平局{ $draws }次。
spoken-empty = 空
spoken-cell = 格子{ $place }，{ $content }
spoken-fading-cell = 格子{ $place }，{ $content }，即将消失
spoken-cell-in-play = { $board }号盘，{ $cell }号格，{ $content }
spoken-cell-out-of-play = { $board }号盘，{ $cell }号格，{ $content }，现在不能下
spoken-cell-won = { $board }号盘，{ $cell }号格，{ $content }，小盘已被{ $mark }拿下
spoken-card = { $name }，{ $mark }，{ $points }分。
spoken-card-with-detail = { $name }，{ $detail }，{ $mark }，{ $points }分。
spoken-card-without-score = { $name }。
spoken-change-names = 更改名字、颜色和头像
spoken-move = 第{ $number }步：{ $mark }下在{ $place }
spoken-inaccuracy = 第{ $number }步：{ $mark }下在{ $place }，欠佳
spoken-mistake = 第{ $number }步：{ $mark }下在{ $place }，失误
spoken-blunder = 第{ $number }步：{ $mark }下在{ $place }，严重失误
spoken-option = { $heading }：{ $option }
spoken-beaten = { $level }，没用提示就赢过
next-mistake = 下一个失误
spoken-title = { $title }。
spoken-line = 后续：{ $moves }。
spoken-done = { $task }。已完成。

clock = 计时
clock-none = 不限时
spoken-time-left = 剩余时间：{ $time }。
spoken-time-is-low = { $name }只剩不到十秒了。
clock-is = 计时为{ $clock }。
clock-means = 每人{ $start }。
clock-means-with-increment = 每人{ $start }，每下一步加{ $increment }。
minutes = { $minutes }分钟
seconds = { $seconds }秒
minutes-and-seconds = { $minutes }{ $seconds }
