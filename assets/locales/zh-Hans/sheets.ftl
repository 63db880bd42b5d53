cancel = 取消
save = 保存
keep-it = 保留

game-name = 井字棋
tab-play = 下棋
tab-games = 记录
tab-settings = 设置
tab-help = 帮助
back-to-my-game = 回到我的对局
back-to-this-device = 在本设备上玩
review-this-game = 复盘这一局
copy-link = 复制链接
copy-moves = 复制棋谱
paste = 粘贴对局

choose-a-game = 选择玩法
board = 棋盘
size = 大小
against = 对手
against-friend = 朋友
against-computer = 电脑
against-online = 联机
against-by-link = 互发链接
level = 难度
who-starts = 谁先下
take-turns = 轮流
play = 开始
resume = 继续
invite = 邀请
carries-on = 这种玩法还有一局没下完。
x-starts = 先下的一方执X。
online-means = 会生成链接和二维码，让朋友打开就行。
by-link-means = 每下一步，就把对局链接发给对方，一来一回。

players = 玩家
names = 名字和头像
your-name = 你的名字
name-too-long = 太长了，名字最多{ $most }个字符。
spoken-appearance = { $player }：{ $choice }
colour = { $id ->
    [blue] 蓝色
    [violet] 紫色
    [pink] 粉色
    [orange] 橙色
    [gold] 金色
   *[green] 绿色
}
animal = { $id ->
    [cat] 小猫
    [dog] 小狗
    [rabbit] 兔子
    [bear] 小熊
    [fox] 狐狸
   *[frog] 青蛙
}

language = 语言
language-system = 跟随系统
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
sound = 声音
sound-on = 开
sound-off = 关
motion = 动画
motion-system = 跟随系统
motion-full = 完整
motion-reduced = 减弱
reset-score = 比分清零
reset-question = 要把比分清零吗？
reset-warning = { $first }：{ $wins }胜，{ $second }：{ $losses }胜，平局：{ $draws }次。只清零这种棋盘上和这位对手的比分，对局仍留在“记录”里。
yes-reset = 确定清零
server = 服务器
server-address = 服务器地址
server-rule = 联机对局会建在这个服务器上。不填的话，就由本机在局域网里做主机。
not-a-server = 这不是服务器地址。请这样写：{ $example }

no-games = 还没有对局。你下的每一局都会保存在这里。
show-games = 最近对局
show-records = 战绩
record = { $wins }胜{ $draws }平{ $losses }负
no-records = 下完一局，结果就会记在这里。
game-on-the-board = 当前对局
newer-games = 较新的对局
older-games = 更早的对局
export = 导出全部对局
import = 导入对局
open = 打开
delete = 删除
delete-question = 要删除这局棋吗？
delete-warning = 删除后无法恢复，结果也不再计入比分。
delete-warning-unscored = 删除后无法恢复。
yes-delete = 确定删除
game-is-gone = 这局棋已经不在列表里了。
game-players = { $first } 对 { $second }
game-practice = 练习。
game-watched = 观战。
game-shared = 分享。
game-won = { $name }赢了。
game-drawn = 平局。
game-without-result = 无结果。
game-unfinished = 没下完。
game-your-move = 轮到你了。
game-your-answer = 等你答复。
game-details = { $details } · { $next }
spoken-game = { $players }。{ $result }{ $details }
date = { $year }年{ $month }月{ $day }日

help-coach = 不知道怎么下？“提示”会告诉你一步好棋，并讲明道理。“复盘”会回顾整局，标出失误，给更好的下法打勾。“下棋”里的“学棋”有教程和棋题。
help-keys = 快捷键
help-mac = 在Mac上，用Cmd代替Ctrl。
keys-digits = 1到9
keys-digits-do = 落子，或选择小盘
keys-arrows = 方向键、Enter
keys-arrows-do = 移动光标、落子
keys-tab = Tab、Enter
keys-tab-do = 选中按钮、按下
keys-undo = Ctrl+Z、Ctrl+Y
keys-undo-do = 悔棋、撤销悔棋
keys-copy = Ctrl+C、Ctrl+V
keys-copy-do = 复制对局、粘贴对局
keys-letters = R、H、M
keys-letters-do = 新对局、提示、静音
keys-step = 左、右方向键
keys-step-do = 一步步复盘
keys-ends = Home、End
keys-ends-do = 跳到第一步、最后一步
keys-mistake = N
keys-mistake-do = 跳到下一个失误
keys-page = Page Up、Down
keys-page-do = 滚动页面
keys-help = ?、Esc
keys-help-do = 帮助、关闭
keys-full-screen = F11
keys-full-screen-do = 全屏
