## 数量与日期

list-separator = 、
sentence-separator = { "" }
and-more = 另有 { $count } 项
so-many-of = { $count } / { $all }
pairs = { $count } 对
pairs-left = 剩余 { $count } 对
pictures = { $count } 种图案
seconds = { $seconds } 秒
stars-earned = 获得 { $count } 颗星（满分 3 颗）
weekday = { $day ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
month-name = { $month }月
month-short = { $month }月
day = { $month }{ $day }日
in-year = { $year }年{ $date }

## 名称

mode-relaxed = 休闲
mode-rush = 限时
mode-journey = 闯关
mode-daily = 每日挑战
rule-free = 任意路径
rule-turns = { $turns ->
        [0] 不能拐弯
        [1] 最多一个弯
        [2] 最多两个弯
       *[other] 最多 { $turns } 个弯
    }
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-about = 越简单，能连的牌越多，陷阱越少。
gravity = 重力：{ $way }
no-gravity = 无重力
gravity-off = 牌不移动
gravity-down = 牌向下落
gravity-up = 牌向上升
gravity-left = 牌向左靠
gravity-right = 牌向右靠
gravity-splitleftright = 左右分离
gravity-meetleftright = 左右靠拢
gravity-splitupdown = 上下分离
gravity-meetupdown = 上下靠拢
shape-bridge = 拱桥
shape-butterfly = 蝴蝶
shape-castle = 城堡
shape-cat = 小猫
shape-coin = 铜钱
shape-diamond = 菱形
shape-fish = 小鱼
shape-garden = 花园
shape-heart = 爱心
shape-lantern = 灯笼
shape-pagoda = 宝塔
shape-pyramid = 金字塔
scene-bamboo = 幽幽竹林
scene-river = 山环水绕
scene-lake = 平湖荷影
scene-terraces = 层层梯田
scene-peaks = 奇峰云海
scene-falls = 红枫飞瀑
scene-bridge = 桃花小桥
scene-street = 长街灯火
scene-pass = 雪满关山
plain-table = 纯色桌面
stage = 第 { $stage } 关
chapter = 第 { $number } 章
level = 第 { $number } 关
game-rush = 限时 · 第 { $stage } / { $all } 关
game-daily = { $day }的挑战
game-puzzle = 谜题

## 闯关的章节

chapter-first-links = 初次连线
idea-first-links = 只要是空格，怎么连都行，还能从外面绕。
chapter-two-turns = 两个弯
idea-two-turns = 从这里起，路径最多只能拐两个弯。
chapter-traps = 陷阱
idea-traps = 有一对看着诱人，连了就会输。找到它，避开它。
chapter-shapes = 形状
idea-shapes = 空洞和缺口都是入口。
chapter-stones = 石头
idea-stones = 石头消不掉，连线也穿不过去。
chapter-falling = 下落
idea-falling = 每连一对，牌都会滑动。先看好谁会落到哪里。
chapter-parting = 分离
idea-parting = 两半向外滑开，中间会让出一条通道。
chapter-meeting = 靠拢
idea-meeting = 两半向内靠拢，中间始终封闭。
chapter-one-turn = 一个弯
idea-one-turn = 路径只能拐一个弯，不能再从外面绕了。

## 按钮

play = 开始游戏
continue = 继续游戏
records = 纪录
settings = 设置
help = 帮助
help-and-keys = 帮助与按键
how-to-play = 新手教程
paste-a-code = 粘贴牌局码
copy-code = 复制牌局码
copy-code-short = 复制牌局码
menu = 首页
back = 返回
quit = 退出
close = 关闭
cancel = 取消
previous = 上一页
next = 下一页
pause = 暂停
resume = 继续
restart = 重来
restart-deal = 重玩本局
new-deal = 新的一局
new-game = 重新开始
new-run = 再闯一次
same-board = 重玩本局
play-today = 开始今日挑战
undo = 撤销
redo = 重做
hint = 提示
show-me = 演示解法
shuffle = 洗牌
more = 更多
rewind = 回退
rewind-from-dead-end = 从死局回退
light-twins = 点亮相同的牌
play-on = 接着玩
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 适应窗口
step-back = 上一步
step-on = 下一步
pause-or-run = 暂停或播放
change-speed = 切换速度
next-level = 下一关
next-chapter = 下一章
map = 地图
calendar = 查看日历
play-again = 再玩一次
watch = 看回放
beat-it = 挑战纪录
bring-back = 找回上一局
with-key = { $what }（{ $key }）
delete = 删除
delete-for-good = 确定删除？
all-records = 全部纪录

## 首页与各模式

welcome = 第一次玩？
welcome-offer = 一分钟就能学会。
start-lesson = 开始教程
skip = 跳过
card-relaxed = 不限时间，慢慢玩
card-rush = 限时连闯 { $stages } 关
card-journey = { $levels } 关等你来闯
card-stars = 已得 { $count } / { $all } 颗星
card-daily = 今日有新局
card-daily-open = 连续 { $days } 天 · 今日未玩
card-daily-done = 已完成 · 连续 { $days } 天
boards-cleared = 已完成 { $count } 局
more-scenes = 闯关可解锁更多场景
locked-scene = 闯关后解锁的场景
skip-ahead = 已经会了？通过第 { $number } 关就能跳到下一章。
a-link-may-take = 连线规则
every-deal-clears = 难度（每一局都保证有解）
best = 最高 { $score } 分
rush-about-time = 时间条不断减少，每连一对都能补回一些。
rush-about-combo = 快速连击可让得分加倍，最高 ×{ $most }。
rush-about-help = 每过一关，奖励一次提示和一次洗牌。
rush-about-stages = 共九关，每关一种重力
daily-streaks = 连续 { $streak } 天 · 最长 { $longest } 天
daily-about = 每天一局，所有人的牌都一样。
daily-done = 今天的挑战已完成，零点更新。
daily-catch-up = 可以补玩之前的牌局，但不计入连续天数。
source-file = 设置来自 { $file }
source-broken = 配置文件有误，暂未使用，原因见首页。
source-defaults = 正在使用内置设置；如需修改，请创建 { $file }
source-no-home = 正在使用内置设置；如需修改，请使用 --config 文件
players = 选择玩家
players-about = 每位玩家都有自己的进度、连续天数和未完成的牌局。纪录榜会列出所有人。
add-player = 添加玩家
player-number = 玩家 { $number }
change-player = { $name }：切换玩家
games = 未完成的牌局
games-short = 未完成
games-open = 进行中
games-replaced = 被替换的牌局
games-none-open = 没有进行中的牌局。
games-none-replaced = 已开始的牌局被新牌局替换后，会保留在这里。
games-detail = 已玩 { $time } · 上次 { $day } { $at }

## 游戏中

figure-time = 用时
figure-pairs = 剩余
figure-links = 可连
figure-score = 得分
figure-combo = 连击
figure-count = { $pairs } 对
to-beat = 目标：{ $score }
with-par = { $game } · { $par } 内得三星
paused = 已暂停
dealing = 正在发牌…
shuffling = 正在洗牌…
making-sure = 正在确认这一局有解。
shuffled = 已洗牌
thinking = 正在推算…
how-to-zoom = 用滚轮、双指或 + 键放大，再拖动查看
why-turns = 需要拐 { $needed } 个弯，最多只能拐 { $allowed } 个
why-both-walled-in = 无路可连：两张牌都被围住了
why-one-walled-in = 无路可连：其中一张被围住了
why-apart = 无路可连：每张牌只能到达同色的圆点
hint-safe-tile = 这张牌可以放心连，再点一次提示能看到另一张
hint-safe = 这一对可以放心连
hint-unproved-tile = 这张牌能连，但不保证之后有解。再点一次提示能看到另一张
hint-unproved = 这一对能连，但不保证之后有解
rewound-fatal = 就是这一对导致了死局
rewound-proved = 连这一对之前，牌局肯定有解
showing = 正在演示解法，再按一次即可停止
no-order-known = 没有找到当前局面的解法，但它可能有解
no-need-to-rewind = 无需回退：这一局仍然有解
no-way-back = 找不到肯定有解的局面可以退回，试试洗牌吧
no-tile = 先选中一张牌或右键单击它，即可点亮相同的牌
cannot-shuffle = 没有找到能让这些牌有解的摆法
cannot-deal = 在这个形状上没有找到有解的牌局，请换一种规则或重力。
dead-stuck = 没有可连的牌了
dead-no-longer = 这一局已经无解
dead-never = 这一局无解
dead-fatal = { $links ->
        [1] 错在最后一步。
       *[other] 错在 { $links } 步之前。
    }
dead-since = { $links } 步之前仍然有解。
dead-shuffle = 洗牌后可以接着玩。
rush-start = 选中第一张牌时开始计时
stage-cleared = 通过第 { $stage } 关！
stage-earns = 提示和洗牌各加一次
tally-links = 连线得分（最高连击 { $combo }）
tally-time = 剩余 { $seconds } 秒
any-key-skips = 按任意键或点击继续
no-hints-left = 提示用完了，过关后会再奖励一次
no-shuffles-left = 洗牌用完了，不过还有牌可以连
not-in-rush = 限时模式只能使用提示和洗牌
search-ready = 选两张相同的牌，看看路径是怎样找到的
search-paused = 选两张相同的牌，再逐步查看搜索过程
search-spread = 波纹向外扩散，给每格标上最少步数：{ $step }
search-walk = 从第二张牌出发，沿递减的数字往回走：{ $step }
search-merge = 合并同一直线上的点：{ $count } 条线段
search-turns-spent = 已拐弯次数
search-no-turn-left = 不能再拐
search-out-of-turns = 拐弯次数已用完，波纹到不了第二张牌
search-blocked = 波纹已无路可走，到不了第二张牌

## 对战、影子与战书

mode-versus = 对战
race = 竞速
race-with-items = 道具赛
duel-at-once = 双人抢牌
duel-in-turns = 双人轮流
bot-shell = 龟慢慢
bot-bao = 熊宝宝
bot-hop = 兔跳跳
bot-stripes = 虎威威
bot-jade = 小青龙
you = 你
first-duellist = 太阳
second-duellist = 月亮
ghost-of-the-record = 纪录
ghost-of-a-friend = 好友
ordinal = 第 { $number }
wins = { $count } 胜
item-hint = 提示
item-shuffle = 洗牌
item-bomb = 炸弹
item-shield = 护盾
item-mirror = 镜子
item-fog = 迷雾
item-freeze = 冰冻
item-pairs = 加牌
named-effect = { $name }：{ $effect }
effect-hint = 指出一对能连的牌
effect-shuffle = 重排自己的牌
effect-bomb = 炸掉一对牌，连不上也行
effect-shield = 6 秒内挡住所有攻击
effect-mirror = 把对手的牌局翻个面
effect-fog = 遮住对手的牌 5 秒
effect-freeze = 让对手 3 秒不能动
effect-pairs = 给对手添两对牌
card-versus = 和对手比一比
choose-rivals = 选一到五位对手。大家的牌完全相同，先消完的获胜。
pace = 每对 { $seconds } 秒
close-match = 和你水平相当
play-with-items = 使用道具（任何攻击都不会造成死局）
change-board = 更换牌局
shared-with-relaxed = 与休闲模式共用牌局设置
paste-a-challenge = 粘贴战书
done = 完成
about-duel = 两人共用一个牌局，消得多的获胜。
about-at-once = 两人同时抢牌，各用鼠标、键盘或手柄。
about-joining = 最先操作的两个设备入座，暂停后可以更换。
about-in-turns = 共用一个鼠标轮流来，每回合有 { $seconds } 秒。
about-keeping = 连上就能接着连，但时限每次缩短 { $seconds } 秒。
start-race = 先消完的获胜！
start-with-items = 消掉带标记的牌，就能得到道具。
start-at-once = 请各自拿好鼠标、键盘或手柄。
start-in-turns = 连上就能接着连。
move-to-join = 移动或点击即可加入
your-turn = 轮到你了：{ $left }
status-place = 你目前排{ $place }，共 { $all } 人
status-incoming = { $name }向你使用了{ $item }
status-raise-shield = 按 { $key } 开护盾！
status-frozen = 被冻住了，还剩 { $left }
status-fog = 迷雾还剩 { $left }，指到哪里就能看清哪里
status-stuck = 没有可连的牌了，{ $left }后自动洗牌
status-shield = 护盾还剩 { $left }
status-sent = 已向{ $name }使用{ $item }
status-blocked = 护盾挡住了{ $item }
status-hit = 你中了{ $item }
status-won = 按 { $key } 使用{ $help }
no-item = 还没有这个道具，消掉带它标记的牌就能得到
not-in-versus = 对战中不能使用这项帮助
ghost-start = 选中第一张牌时，影子对手同时出发
lead-ahead = 你领先 { $count }
lead-behind = 你落后 { $count }
lead-level = 不相上下
has-won = { $name }获胜！
ghost-has-won = 影子对手更快一步
race-won = 你赢了！
race-lost = 落败
drawn = 平局！
rematch = 再来一局
other-rivals = 更换对手
challenge = 下战书
challenge-message = 我用 { $time } 消完了这局 { $size } 的连连看，敢来比比吗？把整条消息粘贴到游戏首页即可应战：{ $code }
challenge-copied = 战书已复制，发给好友就能和你的影子比赛
share-result = 分享成绩
result-title = 连连看每日挑战 { $day }
result-copied = 成绩已复制，不会透露牌局内容

## 教程

lesson-progress = 新手教程 · { $number } / { $all }
skip-lesson = 跳过教程
lesson-link = 把相同的牌连起来
lesson-link-task = 选两张相同的牌，只要中间有路可通，就能消除。
lesson-edge = 从外面绕
lesson-edge-task = 路径可以拐弯，也可以从牌局的外面绕过去。
lesson-refusal = 不是每一对都能连
lesson-refusal-task = 试试这两张亮着的牌。
lesson-refusal-why =
    其中一张被围住了，圆点是另一张能到达的地方。
    先清出一条路，再试一次。
lesson-turns = 最多两个弯
lesson-turns-task = 按经典规则，路径最多只能拐两个弯。试试这两张亮着的牌。
lesson-turns-why =
    这两张牌最少也要拐三个弯。
    先消除另一对，把路让出来。
lesson-question = 你喜欢哪种规则？
lesson-rules = 任意路径更轻松，两个弯是经典玩法。
lesson-change-later = 以后随时可以在「休闲」里更改。

## 成绩与纪录

victory = 全部通关！
journeys-end = 闯过最后一关！
end-of-chapter = 第 { $number } 章通关！
new-best = 刷新纪录！
three-stars = 三星过关！
time-up = 时间到
board-cleared = 全部消除！
cleared = 通过{ $what }！
stages-cleared = 通过 { $count } / { $all } 关
no-help-taken = 全靠自己
second-try = 重玩的牌局
helped-before = 上次用过辅助
demonstration = 演示结束
demonstration-earns = 不计纪录、星星和连续天数
demonstration-why = 本局用“演示解法”消除过牌。
hints = 提示 { $count } 次
undos = 撤销 { $count } 次
shuffles = 洗牌 { $count } 次
shown-links = 演示 { $count } 步
aim-beaten = 打破了 { $score } 的纪录！
score-of = { $name } 的 { $score }
aim-stands = 还没打破 { $score } 的纪录
aim-two-stars = 不用辅助可得两颗星
aim-three-stars = { $par } 以内可得三颗星
best-score = 最高得分！
best-time = 最快纪录！
best-time-helped = 辅助榜最快纪录！
place = 第 { $number } 名
place-outside = 未进前 { $count } 名
no-points-no-place = 至少消除一对才能上榜。
place-helped = 辅助榜{ $place }
the-best-is = 最佳成绩 { $score }
streak = { $days ->
        [1] 连续打卡第一天！
       *[other] 已连续打卡 { $days } 天！
    }
totals = 已玩 { $played } 局 · 获胜 { $won } 局
recent-average = 近期平均 { $score }
name-question = 留下你的大名
your-name = 你的名字
name = 名字
without-help = 无辅助
with-help = 有辅助
category-puzzle = 谜题 { $mark } · { $size }
own-shape = 自定义形状（{ $size }）
category-rush = 限时
category-daily = 每日挑战（按日期）
chart-title = 平均每对用时（秒）· 最快 { $best }
no-records = 玩一局，这里就会有纪录。
no-game-ended = 这里还没有完成的牌局。

## 设置

tiles-medley = 什锦
tiles-animals = 动物
tiles-food = 美食
tiles-things = 物品
tiles-mahjong = 麻将
your-own = 我的图片
setting-theme = 主题
theme-dark = 深色
theme-light = 浅色
theme-highcontrast = 高对比度
setting-language = 语言
language-system = 跟随系统
setting-volume = 音量
setting-line = 连线速度
line-at-once = 瞬间
line-fast = 快
line-normal = 正常
line-slow = 慢
switch-mute = 静音
switch-reduce-motion = 减少动画
switch-search = 显示搜索过程
switch-clock = 显示用时
switch-open-links = 显示还有几对可连
switch-early-warning = 死局时立即提醒
full-screen = 全屏
sound-off = 已静音
sound-on = 已取消静音
no-chinese-font = 系统中没有包含汉字的字体，因此游戏改用英文。请安装 Noto Sans CJK 等字体后重新启动。

## 玩家自己的图片

drop-a-folder = 把图片文件夹拖到窗口上，就能用自己的图片做牌面
reading-pictures = 正在读取图片 { $number } / { $all }…
pictures-from = 来自 { $folder } 的 { $count } 张图片
no-pictures = { $folder } 里没有可用的 PNG、JPEG、WebP、GIF、BMP 或 SVG 图片
pictures-unreadable = 无法读取 { $folder } 里的图片：{ $cause }
skipped-unreadable = 已跳过（无法按 PNG、JPEG、WebP、GIF、BMP 或 SVG 读取）：{ $files }
skipped-oversized = 已跳过（超过 { $pixels } 百万像素或 { $bytes } MiB，SVG 为 { $svg } MiB）：{ $files }
skipped-blank = 已跳过（图片是空白的）：{ $files }
skipped-duplicate = 已跳过（与前面的图片重复）：{ $files }
skipped-surplus = 未使用（最多使用 { $most } 张）：{ $files }

## 帮助

help-rules = 选两张相同的牌，只要有一条穿过空格的路径相连，它们就会消除；路径也可以从牌局外面绕。在「最多两个弯」规则下，路径只能拐两次。开启重力后，每连一对，牌都会滑动。消除所有的牌即获胜，每一局都保证有解。
help-credits = 图案：Twemoji，© Twitter, Inc. 及其他贡献者，CC BY 4.0。字体：Noto Sans，SIL OFL 1.1。
device-keyboard = 键盘
device-mouse = 鼠标
device-gamepad = 手柄
device-touch = 触屏
key-arrows = 方向键
mouse-click = 单击
mouse-right-click = 右键单击
mouse-wheel = 滚轮
mouse-drop = 拖入文件夹
drag = 拖动
touch-tap = 轻点
touch-pinch = 双指开合
pad-cross = 十字键、左摇杆
pad-south = A（下）
pad-east = B（右）
pad-west = X（左）
pad-north = Y（上）
pad-right-stick = 右摇杆
pad-left-press = 按下左摇杆
pad-right-press = 按下右摇杆
does-move = 移动光标
does-pick = 选牌或按下按钮
does-pick-or-space = 选牌（或空格键）
does-back = 取消选择、返回
does-reach-bar = 转到工具栏按钮
does-zoom = 缩放
does-zoom-keys = 放大、缩小、复原
does-pan = 移动放大后的牌局
does-pan-keys = 加方向键：移动视野
does-rewind-or-review = 回退或复盘
does-twins = 点亮相同的牌
does-items = 使用道具
does-undo-or-shield = 撤销；道具赛中开护盾
does-redo-or-item = 重做；道具赛中用道具
does-copy = 复制牌局码
does-paste = 在首页粘贴
does-lesson = 在首页打开教程
does-own-pictures = 用其中的图片做牌面

## 牌局码

code-copied = 牌局码已复制，朋友在首页粘贴就能玩同一局
code-nothing-to-paste = 请先复制一个牌局码，再到这里粘贴
cannot-copy = 无法复制：{ $cause }
code-none = 这不是牌局码，或者开头已损坏；牌局码以 { $prefix } 开头
code-character = 牌局码已损坏：第 { $place } 个字符是「{ $found }」
code-damaged = 牌局码已损坏：部分内容有误或缺失
code-illegal = 这份战书不合规则：{ $cause }
code-newer = 这个牌局码来自更新版本的游戏
board-unpaired = 第 { $kind } 种牌的数量是奇数，这一局无法消完
board-empty = 牌局里没有牌

## 玩家编辑的文件中的错误

config-not-in-use =
    { $fault }
    改正之前不会使用这个文件。
standard-input = 标准输入
read-failed = 无法读取 { $file }：{ $cause }
read-too-large = { $file } 超过了 1 MiB 的上限
read-faulty = { $file } { $fault }
fault = 第 { $line } 行第 { $column } 列：{ $cause }
fault-encoding = 这不是 UTF-8 文本，请把文件另存为 UTF-8
fault-unmarked-utf-16 = 这像是没有字节顺序标记的 UTF-16，请把文件另存为 UTF-8
fault-open-comment = 这段注释没有结束，请用 `*/` 结尾
fault-open-string = 这个字符串没有在本行结束，请用 `"` 结尾
fault-value = `{ $field }` 不能是 `{ $found }`；{ $expected }
fault-no-such-field = 没有名为 `{ $found }` 的字段，你是想写 `{ $nearest }` 吗？
fault-twice = `{ $field }` 写了两次，请只保留一个
fault-missing = 缺少字段 `{ $field }`
fault-no-bracket = 这里应为 `(`：字段要写在圆括号里
fault-early-end = 文件提前结束，缺少一个值或右括号
fault-comma = 此处之前应有 `,` 或 `{ $closing }`
fault-colon = 字段名后面应有 `:`
fault-name = 这里应为字段名
fault-no-value = 这里应为一个值，而不是 `{ $found }`
fault-trailing = 右括号后面不能再有内容
fault-quotes = 字符串要写在英文双引号里，例如 `"1 2 2 1"`
fault-row-comma = 这个字符串和前一个之间少了 `,`
fault-hash = 注释要以 `//` 开头，不能用 `#`
fault-semicolon = 字段和各行之间用 `,` 分隔，注释以 `//` 开头
fault-packed = 同一行的格子之间要加空格，例如 `"1 1 2"`
fault-blank-cell = 制表符之间的空白不算格子；空格子请写成 `.`
expected-field = 应为：配置文件里的字段
fault-depth = 括号嵌套太深
fault-syntax = 语法错误（{ $detail }）
fault-no-link = `{ $found }` 不是连线；应为两个格子，例如 "1,2 2,3"
odd-size = { $size } 的牌局有 { $cells } 格，是奇数，会有一张牌无法配对；请改用 { $others } 或 { $last }
expected = 应为：{ $what }
expected-side = 1 到 100 的整数
expected-kind = 1 到 999 的整数
expected-volume = 0 到 100 的整数
expected-rival = 1 到 5 之间的强度
expected-seconds = 0 到 10 的数
expected-bool = true 或 false
expected-rule = Free、Classic 或 Turns(n)，n 为 0 到 9
expected-gravity = Off、Down、Up、Left、Right、SplitLeftRight、MeetLeftRight、SplitUpDown 或 MeetUpDown
expected-difficulty = Easy、Normal 或 Hard
expected-dead-ends = WhenStuck 或 AtOnce
expected-tiles = Medley、Animals、Food、Things 或 Mahjong
expected-theme = Dark、Light 或 HighContrast
expected-language = System、English（en）或 Chinese（zh-CN）
expected-path = 带引号的文件夹路径，例如 "~/Pictures/Tiles"
expected-cell = 一个格子，例如 2,5
expected-space = `.`、`#` 或 1 到 999 的种类编号
expected-symbol = `.`、`#`、`?` 或 1 到 999 的种类编号，用空格隔开
expected-one-sort = 全用 `?` 或全用数字，不能混用
expected-strings = 字符串列表：["…", "…"]
expected-id = 最多 32 个小写字母、数字和连字符

## 游戏数据的问题

notice-repaired = { $file } 已损坏（{ $cause }），现已修复，找回 { $count } 条成绩。
notice-from-backup = 其中 { $count } 条来自 { $day } 的备份。
notice-rest-aside = 读不出的内容留在 { $aside } 里。
notice-rest-lost = 没有备份到的内容已丢失。
notice-cannot-repair = { $file } 已损坏，暂时无法修复：{ $cause }。文件未作改动，稍后会再试。
notice-mended = { $file } 已损坏（{ $cause }）。已从它和备份中找回能读出的内容，原文件另存为 { $aside }。
notice-passed-over = { $file } 中的这些内容无法读取，已跳过：{ $parts }。其余内容照常使用。
notice-cannot-back-up = 无法在 { $file } 中备份：{ $cause }。
notice-stuck = { $file } 已损坏（{ $cause }），未作改动。
notice-newer = { $file } 来自更新版本的游戏，未作改动：{ $cause }。
notice-unreadable = 无法读取 { $file }：{ $cause }。文件未作改动。
notice-cannot-save = 无法保存到 { $file }：{ $cause }。游戏可以继续，但进度可能不会保留。
notice-damaged-game = 该牌局已损坏（{ $cause }），数据仍保留，但不再列出。
importing = 正在导入以前的牌局和纪录：第 { $number } / { $all } 个文件…
notice-no-folder = 找不到用户主目录，因此不会保存任何内容。请用 --data-dir 指定一个文件夹。
stored-version = 它的格式是第 { $found } 版，而本游戏读取第 { $known } 版
stored-sum = 校验和或版本号有误
stored-empty = 文件是空的
stored-no-version = 版本号有误
stored-repair-resumed = 上次修复被中断
stored-misplaced = 内容与文件名不符
broken-move = 第 { $number } 步不合规则
broken-clock = 用时与步骤不符
broken-uncleared = 其中的步骤没有消完牌局
broken-board = 牌局与模式不符
broken-incomplete = 内容不完整
broken-record = 纪录与操作步骤对不上
io-not-found = 文件或文件夹不存在
io-denied = 没有权限
io-read-only = 磁盘是只读的
io-full = 磁盘已满
io-is-a-folder = 这是一个文件夹
io-not-a-folder = 路径中有一段不是文件夹
io-too-large = 文件太大
io-busy = 它正被其他程序或另一个游戏窗口占用

## 服务器拒绝的原因

reason-unreadable = 服务器无法读懂这个请求。
reason-too-large = 一个请求最多 { $bytes } 字节。
reason-too-slow = 请求耗时太久。
reason-too-many = 请求太频繁，请稍后再试。
reason-bad-name = 名字须为一行，1 到 { $most } 个字符，不能有不可见或堆叠的字符。
reason-bad-secret = 服务器不认识这位玩家。
reason-not-found = 服务器上没有这项内容。
reason-server-full = 服务器已满，请稍后再试。
reason-database = 服务器暂时无法使用数据库。
reason-stopping = 服务器已停止。
reason-idle = 长时间没有动静，服务器已断开连接。
reason-day-closed = 每日棋盘只能在当天参加排名。
reason-second-try = 这一天的棋盘只有一次机会，你已经用过了。
reason-no-such-room = 没有这个房间号。
reason-room-full = 房间已满：玩家和电脑对手共 { $seats } 个座位。
reason-bad-board = 房间的棋盘最多 { $cells } 格，牌数须为偶数，图案为 1 到 999 种。
reason-no-deal = 服务器没能在这个棋盘上发出牌来。请重试，或换一个棋盘。
reason-not-now = 现在还不能这样做。
reason-not-host = 只有房主可以选择。
reason-illegal = 这一步不合规则。
reason-replaced = 你已在另一个窗口回到座位。
reason-not-invited = 这台服务器需要邀请。请粘贴邀请，或输入房主屏幕上的完整地址（含口令）。
reason-replay-hidden = 这一天的每日排位还在进行。用过自己的机会，或等这一天结束后，才能看回放。
reason-unknown = 服务器拒绝了请求

## 连接服务器的问题

server-unreachable = 连不上服务器。请检查地址和网络。
server-slow = 服务器没有及时回应。
server-insecure = 无法与服务器建立安全连接（{ $cause }）。
server-foreign = 这个地址有回应，但它不是连连看服务器。
server-impostor = 在这个地址回应的不是认识你的那台服务器，所以没有向它透露任何信息。
server-busy = 服务器正忙，请稍后再试。
server-older = 服务器比这个游戏旧。请让它的主人更新。
server-newer = 服务器比这个游戏新。请更新游戏后再来。
server-disagrees = 服务器的规则与这个游戏不同，其中一方需要更新。
server-lost = 与服务器的连接已中断。
expected-server = 形如 192.168.1.5:7654 或 https://example.org 的地址，或一份邀请
expected-table = original、classic，或 daily- 加上 2026-12-25 这样的日期

## 服务器的排行榜与网页

table-original = 原版
table-classic = 经典
table-daily = { $day } 每日排位
table-about-original = 10×10 · 不限转弯 · 没有帮助
table-about-classic = 8×18 · 最多两个弯 · 没有帮助
table-about-daily = 本服务器自己发的牌，与首页的每日挑战不同 · 一次机会 · 没有帮助
table-empty = 这个榜上还没有人。
own-language = 中文
web-tables = 排行榜
web-board = 这一局的棋盘
web-play = 播放
web-position = 对局时间
web-trust = 每副牌都由这台服务器发出，每一步都经它核对，时间也由它记录。
web-credit = 牌面图案：Twemoji，© Twitter, Inc. 及其他贡献者，CC BY 4.0。

## 联机

online = 联网
card-online = 排位与房间
about-online = 在服务器上可以争夺排行榜，也可以开房间和朋友比赛。发牌、核对每一步和计时都由服务器完成。
about-hosting = 没有公共服务器。请加入朋友的服务器，或为同一网络里的电脑开一台。
about-address = 输入地址，例如 192.168.1.5:7654，或粘贴一份邀请。
address-field = 服务器、房间号或邀请
server = 服务器
connect = 连接
disconnect = 断开
host = 在这台电脑上开服
stop-hosting = 停止开服
cannot-host = 这台电脑无法开服：{ $cause }。
paste-an-invitation = 粘贴邀请
copy-invitation = 复制邀请
invitation = 来和我玩连连看！把这段话粘贴到“联网”页：{ $address }
invitation-copied = 邀请已复制，发给朋友吧。
server-before-room = 这是房间号。请先连接它所在的服务器。
server-before-transfer = 这是另一台电脑给出的迁移码。请先连接它所在的服务器。
transfer = 在另一台电脑上继续
transfer-code = 迁移码
transfer-about = 在另一台电脑上连接这台服务器，再输入这个迁移码。它只能用一次，{ $minutes } 分钟内有效。拿到它的人就能以你的身份游戏。
transfer-to-here = 想在这里使用另一台电脑上的身份，请在那边取得迁移码，再输入到下方。
transfer-done = 你在这台服务器上的身份现在是{ $name }。
transfer-unknown = 这台服务器上没有这个迁移码。迁移码只能用一次，且几分钟后就会失效。
rejoin = 回到对局
rejoin-detail = { $server } 上的对局
daily-not-spent = 每日排位的机会还在，再按一次“开始排位”即可。
tab-daily = 每日排位
no-room-code = 这既不是房间号，也不是邀请。
waiting-for-server = 正在等待服务器……
reconnecting = 连接中断，正在重连……
own-place = 你的最好成绩：{ $time }，第 { $rank } 名
play-ranked = 开始排位
race-its-ghost = 和影子比赛
game-ranked = 排位 · { $table }
not-in-ranked = 排位赛中没有帮助。
ranked-place = 排行榜第 { $rank } 名
ranked-too-quick = 这一局快过了服务器的下限，不计入排行榜。
leaderboard = 排行榜
clock-runs-on = 计时不会停
leave-game = 离开对局
open-a-room = 开房间
room-code = 房间号
join = 加入
room-title = 房间 { $code }
to-the-room = 回到房间
leave-room = 离开房间
get-ready = 准备
not-ready = 取消准备
room-racing = 比赛正在进行，你可以参加下一场。
room-alone = 比赛至少要两位。把邀请发给朋友，或加入电脑对手。
room-waiting = 正在等其他人准备……
room-get-ready = 所有人都准备好后，比赛开始。
member-host = 房主
member-ready = 已准备
member-waiting = 未准备
member-away = 重连中
free-seat = 空位
host-chooses = 房主在两场比赛之间选择。
add-bots = 加入电脑对手
with-items = 使用道具

## 复盘与练习

review = 复盘
review-working = 正在复盘…
review-nothing = 这一局没有特别之处，可以沿时间轴逐步回看。
review-move = 第 { $number } / { $all } 步
review-end = 终局
timeline = 时间轴
timeline-open = 可连 { $count } 对
timeline-thought = 用时 { $seconds } 秒
finding-lost = 第 { $number } 步是败着
finding-lost-try = 连红色这一对之前，牌局还有解。
finding-lost-link = 改连绿色这一对，就仍然有解。
finding-lost-partners = 这两张牌应该各找别的搭档，见绿、蓝两对。
finding-stall = 卡了 { $seconds } 秒
finding-stall-open = 第 { $number } 步时有 { $count } 对可连。
finding-weakness = 最近 { $games } 局里，发现这类连线要花 { $times } 倍的时间。
finding-safe = 唯一安全的一步
finding-safe-among = 第 { $number } 步有 { $count } 对可连，连别的都会无解。
weakness-around-the-edge = 绕外圈的连线看得慢
weakness-two-turns = 拐两次的连线看得慢
weakness-far-apart = 离得远的连线看得慢
try-again = 再试一次
show-answer = 看答案
play-on-from-here = 从这里接着玩
next-puzzle = 下一题
practice = 练习
practice-own-games = 用自己的对局练习
practice-no-table = 练习不计成绩。
practice-free = 从这里接着玩
practice-cleared = 全部消除！
practice-find = 你曾卡在这里，找出一对可连的牌
practice-stay = 连 { $count } 对，并让牌局保持有解
practice-solved = 答对了！
practice-missed = 这一局已经无解
practice-undecided = 无法判断这样连是否有解
no-puzzles = 最近的对局里没有败着，也没有卡住的地方。再玩几局吧。
not-in-puzzle = 练习题里不能这样做，可以再试一次。

## 自制牌局

any-size = 自定…
rows = { $count } 行
columns = { $count } 列
columns-short = { $count } 列
odd-try = 是奇数，可选
stepped-rows = 行数
stepped-columns = 列数
stepped-pictures = 图案
stepped-turns = 拐弯次数
stepped-gravity = 重力
count-down = { $what }减 { $count }
count-up = { $what }加 { $count }
library = 自己动手
my-boards = 我的牌局
no-own-boards = 在编辑器里画个形状或出一道题，保存后就在这里。
editor = 编辑器
editor-board = 正在编辑的牌局
edit = 编辑
open-a-board = 打开文件…
nothing-chosen = 没有选择任何东西。如果没有弹出对话框，说明这个桌面不支持：请把文件或文件夹拖到窗口上。
leave-the-server-first = 请先退出房间或联网对局，再打开文件。
board-name = 牌局名称
start-afresh = 新建
keep = 保存
try-it = 试玩
paint-with = 画笔
brush-tile = 牌
brush-hole = 空格
brush-stone = 石头
mirror = 对称绘制
symmetry-off = 不对称
symmetry-leftright = 左右对称
symmetry-updown = 上下对称
symmetry-both = 上下左右都对称
size-and-rules = 大小与规则
by-hand = 自己摆放图案
picture-number = 图案 { $number }
draft-empty = 先画几张牌吧。
draft-odd = 现在有 { $count } 张牌，是奇数。请添一张或去掉一张。
draft-unpaired = 图案 { $number } 有一张牌无法配对。
draft-dead = 这一局无解。
draft-no-deal = 没有找到有解的发牌。请放宽拐弯次数，或让形状更通透些。
draft-unknown = 无法判断这一局是否有解。
draft-clearable = 有解。
draft-hardness = 有解。难度：{ $hardness }，随手连 { $games } 局能赢 { $wins } 局。
board-kept = 已存入“我的牌局”：{ $name }
keep-question = 改动后的牌局未能证明有解。要用它替换“我的牌局”里的“{ $name }”吗？
keep-both = 两个都保留
keep-replace = 替换
keep-neither = 取消
draft-named = 草稿 · { $name }
draft-unnamed = 草稿
practice-own-board = 试玩你的牌局
layout-signature = 这不是 KMahjongg 的布局文件，它的第一行应为 kmahjongg-layout-v1.0 或 v1.1
layout-number = 字母后面应该是整数
layout-symbol = 布局的每一行只能有句点和数字 1 到 4
layout-too-large = 牌局最多 { $most } 行、{ $most } 列
layout-empty = 最底层没有牌

## 配对表

pair-list = 配对表
pair-lists = 配对表
pair-lists-about = 用表格里的两列就能做出自己的配对表，比如 cat 和 猫、3+4 和 7。可以打开文件、把文件拖到窗口上，或者直接粘贴单元格。
list-of-sums = 加法
list-of-times-tables = 乘法表
list-of-first-words = 英汉常用词
open-a-list = 打开配对表…
paste-a-list = 粘贴配对表
the-pasted-text = 粘贴的文字
words-start = 给每张蓝字牌找到对应的红字牌，再连起来。
next-part = 下一组
other-lists = 换个配对表
mix-ups = 弄混过这些：{ $pairs }
save-as-csv = { $file } 是电子表格。请另存为“CSV UTF-8”，或复制其中两列再粘贴。
pairs-encoding = 这不是 UTF-8 文本；请另存为“CSV UTF-8”，或另存为文本并选择 UTF-8 编码
pairs-none = 表里没有配对；每行需要两格，中间用逗号、分号或制表符隔开
pairs-one-cell = 第 { $row } 行只有“{ $found }”一格；配对需要两格，只有第一行可以是标题
pairs-more-cells = 第 { $row } 行多于两列，最后一列是“{ $found }”；内容里含有分隔符时，请加上英文双引号
pairs-too-long = 第 { $row } 行有一格超过 { $most } 个字，或者引号没有闭合
pairs-too-many = 配对表最多 { $most } 行
pairs-shared = 第 { $first } 行和第 { $second } 行都有“{ $found }”，分不清该和哪个配对
pairs-no-picture = { $folder } 里的这些图片无法读取，改为显示文件名：{ $files }
code-has-pictures = 牌局码不能携带图片；请改为发送配对表所在的文件夹
code-too-long = 牌局码最多携带 { $most } KiB 的配对表；请改为发送文件

## 牌面

our-set = 自带
switch-corner-indices = 角标
mahjong-groups = 任意两张花牌可以相连，任意两张季节牌也可以。
not-a-tile-set = 里面缺少麻将的牌面
choose-a-folder = 选择文件夹…
fit-crop = 裁剪
fit-whole = 完整显示
expected-picture-fit = Crop 或 Whole
