## Counts and dates

list-separator = { ", " }
sentence-separator = { " " }
and-more = and { $count } more
so-many-of = { $count } of { $all }
pairs = { $count } { $count ->
        [one] pair
       *[other] pairs
    }
pairs-left = { $count } { $count ->
        [one] pair
       *[other] pairs
    } left
pictures = { $count } { $count ->
        [one] picture
       *[other] pictures
    }
seconds = { $seconds } s
stars-earned = { $count } of 3 stars
weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
month-name = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
day = { $day } { $month }
in-year = { $date } { $year }

## Names

mode-relaxed = Relaxed
mode-rush = Rush
mode-journey = Journey
mode-daily = Daily
rule-free = Any path
rule-turns = { $turns ->
        [0] No turns
        [1] One turn
        [2] Two turns
       *[other] { $turns } turns
    }
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-about = Easy has more links and fewer traps than Hard.
gravity = Gravity: { $way }
no-gravity = No gravity
gravity-off = tiles stay put
gravity-down = tiles fall down
gravity-up = tiles rise
gravity-left = tiles slide left
gravity-right = tiles slide right
gravity-splitleftright = halves part left and right
gravity-meetleftright = halves meet from left and right
gravity-splitupdown = halves part up and down
gravity-meetupdown = halves meet from top and bottom
gravity-shearleftright = the top slides left, the bottom right
gravity-shearupdown = the left falls, the right rises
gravity-outward = tiles scatter to the corners
gravity-inward = tiles gather in the middle
twists = Twists
no-twists = none
so-many-twists = { $count } twists
twists-done = Done
twist-ice = Ice
twist-locks = Locks
twist-steps = Steps
twist-hidden = Hidden tiles
twist-sliding = Sliding
twist-whirl = Whirl
twist-shear = Shear
about-ice = Ice breaks when a tile beside it goes.
about-locks = A lock opens when its key goes.
about-steps = Numbered tiles go from low to high.
about-hidden = Pick a face-down tile to see it.
about-sliding = Push a row to line up two twins.
about-rescue = Free every panda in as few links as you can. The other tiles may stay.
about-marks = Pick a marked tile to see what it waits for.
how-to-push = Drag a tile until it is in line with its twin, or pick it and then the twin. It pushes the tiles ahead.
mark-ice = Ice
mark-key = Key
mark-lock = Lock
mark-step = Step
mark-hidden = Hidden
mark-rescue = Panda to rescue
no-mark = No mark
numbered-mark = { $name } { $number }
mark-number = Number { $number }
shape-bridge = Bridge
shape-butterfly = Butterfly
shape-castle = Castle
shape-cat = Cat
shape-coin = Coin
shape-diamond = Diamond
shape-fish = Fish
shape-garden = Garden
shape-heart = Heart
shape-lantern = Lantern
shape-pagoda = Pagoda
shape-pyramid = Pyramid
scene-bamboo = Bamboo grove
scene-river = Winding river
scene-lake = Lotus lake
scene-terraces = Rice terraces
scene-peaks = Sea of clouds
scene-falls = Maple falls
scene-bridge = Blossom bridge
scene-street = Lantern street
scene-pass = Snowy pass
scene-floes = Ice lanterns
scene-gate = Temple gate
scene-forest = Panda forest
scene-canal = Water town
scene-gorge = Whirlpool gorge
plain-table = Plain table
stage = Stage { $stage }
chapter = Chapter { $number }
level = Level { $number }
game-rush = Rush, stage { $stage } of { $all }
game-day-run = Day’s run, stage { $stage } of { $all }
game-endless = Endless, stage { $stage }
game-daily = Daily, { $day }
game-puzzle = Puzzle

## The journey's chapters

chapter-first-links = First links
idea-first-links = Any path through empty cells will do, around the outside too.
chapter-two-turns = Two turns
idea-two-turns = From here on a path may turn only twice.
chapter-traps = Traps
idea-traps = One tempting link loses the game. Find it, and leave it.
chapter-shapes = Shapes
idea-shapes = Holes and bays are ways in.
chapter-stones = Stones
idea-stones = Stones never go, and no path crosses one.
chapter-falling = Falling
idea-falling = After each link the tiles slide. Look at what will land where.
chapter-parting = Parting
idea-parting = The halves slide apart, and a lane opens between them.
chapter-meeting = Meeting
idea-meeting = The halves close up, so the middle stays shut.
chapter-one-turn = One turn
idea-one-turn = A path may turn only once, so the way around the outside is shut.
chapter-ice = Ice
idea-ice = An iced tile waits until a tile beside it goes.
chapter-locks = Locks
idea-locks = A lock waits for its key, and a step for all lower steps.
chapter-rescue = Rescue
idea-rescue = Free every panda in as few links as you can.
chapter-sliding = Sliding
idea-sliding = Drag a tile into line with its twin. It pushes the tiles ahead.
chapter-whirlpool = Whirlpool
idea-whirlpool = Tiles swirl, some lie face down, and every twist comes back.

## Buttons

play = Play
continue = Continue
records = Records
your-page = Your page
leaderboards = Leaderboards
tab-progress = Progress
tab-feats = Feats
tab-charms = Charms
tab-keepsakes = Keepsakes
no-pace = Clear a board without help, and the curve of your pace begins here.
best-on = Best on { $size }
best-run = Best run
best-daily = Best Daily
stars = Stars
streak-now = Streak (longest { $longest })
contests-won = Wins in Versus
earned = earned
choose-a-feat = Choose a feat to see what it asks.
charms-found-in-rush = Each charm that you take in Rush is kept here.
keepsakes-about = Stars and feats unlock lines, tile backs and postcards.
needs-stars = { $count } stars unlock it. You have { $own }.
needs-feats = { $count ->
    [one] Any feat unlocks it.
   *[other] Any { $count } feats unlock it. You have { $own }.
}
needs-chapter = { $count } stars in chapter { $number } unlock it.
postcard-of = Postcard from { $scene }
stroke-amber = Amber line
stroke-jade = Jade line
stroke-rose = Rose line
stroke-azure = Azure line
stroke-plum = Plum line
reverse-lacquer = Lacquer back
reverse-bamboo = Bamboo back
reverse-porcelain = Porcelain back
reverse-night = Night back
reverse-gold = Gold back
new-title = New title: { $title }
new-feat = Feat: { $feat }
new-keepsake = Unlocked: { $name }
feat-swift = Swift
deed-swift = Clear a Relaxed board of 8×12 or more in under 2 seconds a pair, without help
feat-lightning = Lightning
deed-lightning = Clear a Relaxed board of 8×12 or more in under 1.2 seconds a pair, without help
feat-giant = Giant
deed-giant = Clear a Relaxed board of 400 tiles or more, without help
feat-unshaken = Unshaken
deed-unshaken = Clear a Hard deal of 8×12 or more with two turns at most, without help
feat-tangle = Untangler
deed-tangle = Clear a Relaxed board of 8×12 or more with three sorts of mark, without help
feat-weathervane = Weathervane
deed-weathervane = Clear Relaxed boards under eight different gravities
feat-pilgrim = Pilgrim
deed-pilgrim = Clear 50 levels of the journey
feat-stargazer = Stargazer
deed-stargazer = Earn 200 stars
feat-week = Seven lanterns
deed-week = Keep a Daily streak for seven days
feat-month = Full moon
deed-month = Keep a Daily streak for thirty days
feat-earlybird = Tiger’s pace
deed-earlybird = Clear a Daily faster than Stripes
feat-slayer = Dragon tamer
deed-slayer = Win a race against Jade, on 48 tiles or more
feat-crowd = Against all
deed-crowd = Win a race against all five bots, on 48 tiles or more
feat-survivor = Nine gates
deed-survivor = Win a run of Rush
feat-endless = No way back
deed-endless = Clear twelve stages in one run
feat-daredevil = Daredevil
deed-daredevil = Win a run, taking the harder way every time
feat-chorus = Chorus
deed-chorus = Make five charms act on one link
feat-jackpot = Jackpot
deed-jackpot = Score 100,000 points with one link
feat-collector = Collector
deed-collector = Take each of the charms once
feat-student = Scholar
deed-student = Solve 25 puzzles in Practice
greeting-bamboo = The wind goes through, and every leaf answers.
greeting-river = The river takes the long way, and is never late.
greeting-lake = The lotus keeps the rain a while, and lets it go.
greeting-terraces = Each step holds its own piece of the sky.
greeting-peaks = Up here the mountains are islands.
greeting-falls = Red leaves go over the edge, one by one.
greeting-bridge = Cross slowly: the blossom is brief.
greeting-street = Every lantern is someone waiting up.
greeting-pass = Ours are the only footprints.
greeting-floes = Even the ice has a light in it.
greeting-gate = So many stairs, and tea at the top.
greeting-forest = Someone here has all day for lunch.
greeting-canal = The boat knows every back door.
greeting-gorge = The water turns once more before it goes.
settings = Settings
help = Help
paste-a-code = Paste a code
copy-code = Copy the board’s code
copy-run-code = Copy the run’s code
copy-code-short = Copy code
menu = Home
back = Back
quit = Quit
close = Close
cancel = Cancel
previous = Previous
next = Next
pause = Pause
resume = Resume
restart = Restart
restart-deal = Restart this deal
new-deal = New deal
new-game = New game
new-run = New run
same-board = This board again
play-today = Play today’s board
undo = Undo
redo = Redo
hint = Hint
show-me = Show me
stop-showing = Stop showing
shuffle = Shuffle
more = More
rewind = Rewind
rewind-from-dead-end = Rewind from a dead end
light-twins = Light up a tile’s twins
play-on = Play on
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit to the window
step-back = Step back
step-on = Step on
pause-or-run = Pause or run
change-speed = Change the speed
next-level = Next level
next-chapter = Next chapter
map = Map
calendar = Calendar
play-again = Play again
watch = Watch
beat-it = Beat it
bring-back = Bring back the last game
with-key = { $what } ({ $key })
delete = Delete
delete-for-good = Delete for good?
all-records = All records

## The menu

welcome = New to the game?
welcome-offer = Learn it in a minute.
start-lesson = Start the lesson
skip = Skip
card-relaxed = At your own pace
card-words = Learn as you link
card-rush = { $stages } stages, one clock
card-journey = { $levels } levels to explore
card-stars = { $count } of { $all } stars
card-daily = Today’s board is new
card-daily-open = Streak { $days } · play today
card-daily-done = Cleared · streak { $days }
boards-cleared = { $count } { $count ->
        [one] board
       *[other] boards
    } cleared
more-scenes = Journey opens more scenes
locked-scene = A scene that the journey opens
skip-ahead = Know this already? Clear level { $number } to skip ahead.
a-link-may-take = A link may take
every-deal-clears = Deal: every one can be cleared
best = Best { $score }
rush-about-time = The time bar drains, and every link refills it.
rush-about-combo = Quick links multiply their points, up to ×{ $most }.
rush-about-charms = After each stage, take a charm. Charms reward certain links, and combine.
run-of-the-day = The run of { $day }
same-for-everyone = The same for everyone
rush-about-stages = Every third stage has a boss. Nine win the run, and then it is endless.
daily-streaks = Streak { $streak } · longest { $longest }
daily-about = One board a day, the same for everyone.
daily-done = Today’s board is cleared. A new one comes at midnight.
daily-catch-up = You can catch up on an earlier day, but it adds nothing to the streak.
source-file = Settings from { $file }
source-broken = The config file is not in use. Home says why.
source-defaults = Built-in settings; to change them, save { $file }
source-no-home = Built-in settings; to change them, pass --config FILE
open-config = Open { $file }
config-file = Config file
cannot-open = Cannot open { $file }: { $cause }
players = Who is playing?
players-about = Each player has their own progress, streak and unfinished games. The records show everyone.
add-player = Add a player
player-number = Player { $number }
change-player = { $name }: change the player
games = Unfinished games
games-short = Unfinished
games-open = In progress
games-replaced = Replaced by another game
games-none-open = No game is in progress.
games-none-replaced = When a new game takes the place of one with moves in it, the old one waits here.
games-detail = { $time } played · left { $day }, { $at }

## Play

figure-time = Time
figure-pairs = Pairs left
figure-links-made = Links
figure-links = Open links
figure-score = Score
figure-combo = Combo
figure-count = { $pairs }
to-beat = To beat: { $score }
with-par = { $game } · par { $par }
paused = Paused
dealing = Dealing…
shuffling = Shuffling…
making-sure = Making sure that the board can be cleared.
shuffled = Shuffled
thinking = Working it out…
how-to-zoom = To zoom, scroll, pinch or press +. Then drag to move
why-turns = Needs { $needed } { $needed ->
        [one] turn
       *[other] turns
    }, { $allowed } allowed
why-both-walled-in = No path: both tiles are walled in
why-one-walled-in = No path: one of the two is walled in
why-apart = No path: each reaches only the dots of its colour
why-other-way = Only this tile has room to push. Now pick its twin
why-no-push = { $reason }, and no push lines them up
held-by-ice = Frozen: link one of the lit tiles beside it first
held-by-ice-alone = Frozen, and no tile is beside it to break the ice
held-by-key = Locked: key { $number } must go first
held-by-step = Not yet: step { $number } must go first
hint-safe-tile = This tile has a safe link. Ask again for its partner
hint-safe = This link is proved safe
hint-unproved-tile = Legal, but not proved safe. Ask again for its partner
hint-unproved = Legal, but not proved safe
rewound-fatal = This link lost the game
rewound-proved = Proved clearable up to this link
showing = Showing a way to clear the board. Pick a tile to take over
no-order-known = Found no way to clear the board from here, though there may be one
no-need-to-rewind = No need to rewind: this board can still be cleared
no-way-back = No position of this puzzle is proved clearable. A shuffle may help
no-tile = Right-click a tile, or select it first, to light up its twins
cannot-shuffle = Found no way to arrange these tiles that can be cleared
cannot-deal = Found no deal on this shape that can be cleared. Try another rule or gravity.
dead-stuck = No links left
dead-no-longer = This board can no longer be cleared
dead-never = This board cannot be cleared
dead-fatal = { $links ->
        [one] The last link lost it.
       *[other] It went wrong { $links } links ago.
    }
dead-since = It could still be cleared { $links } { $links ->
        [one] link
       *[other] links
    } ago.
dead-shuffle = Shuffle the tiles to play on.
rush-start = The time starts at your first pick
stage-cleared = Stage { $stage } cleared!
tally = Links { $links } · time left { $time } · one more hint and shuffle
run-won = The run is won!
go-on = Go on
go-on-about = Endless stages, each faster. The win is yours anyway.
finish = Finish
finish-about = End the run with this score.
take-none = Take none
keep-all = Keep these
discard-one = Give one up
hand-is-full = Five is a full hand, and the new charm needs a place.
choose-a-way = Choose your way
plain-way = The plain way
harder-ice = Harder: ice
harder-locks = Harder: locks
harder-whirl = Harder: a whirl
harder-shape = Harder: stones in the way
harder-one-turn = Harder: one turn at most
earns-golden = Then golden charms, which give twice as much
charms-grow = A charm gives more for each link in a row, and adds time too.
boss-ahead = Stage { $stage } · { $boss }
golden-charm = Golden { $name }
asleep = Asleep
gain-points = +{ $points } points
gain-combo = +{ $steps } combo
gain-time = +{ $seconds } s
gain-wait = combo +{ $seconds } s
same-run = Same run
endless-stages = { $count } endless
best-link = Best link { $points }
charm-arrow = Arrow
cue-arrow = Straight
asks-arrow = A straight link
charm-kite = Kite
cue-kite = 10+ steps
asks-kite = A link of ten steps or more
charm-bridge = Bridge
cue-bridge = Across
asks-bridge = A link from the left half to the right
charm-scroll = Scroll
cue-scroll = Same row
asks-scroll = Two tiles in one row
charm-lotus = Lotus
cue-lotus = Inside
asks-lotus = Neither tile is on the border
charm-abacus = Abacus
cue-abacus = As long
asks-abacus = A link exactly as long as the last
charm-square = Set square
cue-square = One turn
asks-square = A link with one turn
charm-pagoda = Pagoda
cue-pagoda = Longer
asks-pagoda = A link longer than the last
charm-scales = Scales
cue-scales = Other half
asks-scales = All in one half, after a link all in the other
charm-drum = Drum
cue-drum = Same turns
asks-drum = As many turns as the last link
charm-wall = Great Wall
cue-wall = Border
asks-wall = Both tiles are on the border
charm-crane = Crane
cue-crane = Higher
asks-crane = The upper tile is higher than the last link’s
charm-dragon = Dragon
cue-dragon = Two, inside
asks-dragon = Two turns without leaving the board
charm-ducks = Ducks
cue-ducks = Same again
asks-ducks = The same picture as the last link
charm-koi = Koi
cue-koi = Near
asks-koi = Both tiles within two steps of the last link’s
charm-swallow = Swallow
cue-swallow = Far
asks-swallow = Both tiles six steps or more from the last link’s
charm-bamboo = Bamboo
cue-bamboo = One column
asks-bamboo = Two tiles in one column
charm-mask = Mask
cue-mask = New turns
asks-mask = Three links in a row with 0, 1 and 2 turns, in any order
charm-incense = Incense
cue-incense = One lower
asks-incense = The upper tile is one row below the last link’s
charm-firecracker = Firecracker
cue-firecracker = Every fifth
asks-firecracker = Every fifth link, if it has one turn
charm-mirror = Mirror
cue-mirror = Mirrored
asks-mirror = One tile as far from the left as the other from the right
charm-boat = Boat
cue-boat = Outside
asks-boat = A link round the outside
charm-peach = Peach
cue-peach = Last pair
asks-peach = The last pair of a picture
charm-tea = Tea
cue-tea = Two turns
asks-tea = A link with two turns
boss-nian = Nian
upsets-nian = straight links score nothing
boss-fox = The Fox
upsets-fox = your oldest charm sleeps
boss-taotie = Taotie
upsets-taotie = links round the outside give half the time
boss-monkey = The Monkey
upsets-monkey = a combo lapses twice as soon
boss-snake = The Snake
upsets-snake = a link with as many turns as the last scores nothing
boss-owl = The Owl
upsets-owl = some tiles lie face down
no-hints-left = No hints left. The next stage earns one
no-shuffles-left = No shuffles left, but there is a link to find
not-in-rush = Rush has only hints and shuffles
search-ready = Pick two equal tiles to see the search for their route
search-paused = Pick two equal tiles, then step through the search
search-spread = A wave numbers each cell by its fewest steps: { $step }
search-walk = Walk back from the second tile, by falling numbers: { $step }
search-merge = Points in a line merge: { $count } { $count ->
        [one] segment
       *[other] segments
    }
search-turns-spent = Turns spent
search-no-turn-left = No turn left
search-out-of-turns = The wave is out of turns, and has not met the second tile
search-blocked = The wave can go no further, and has not met the second tile

## Versus, ghosts and challenges

mode-versus = Versus
tab-bots = Bots
tab-two-here = Two here
race = Race
race-with-items = Race with items
duel-at-once = Duel at once
duel-in-turns = Duel in turns
bot-shell = Shell
bot-bao = Bao
bot-hop = Hop
bot-stripes = Stripes
bot-jade = Jade
you = You
first-duellist = Sun
second-duellist = Moon
ghost-of-the-record = The record
ghost-of-a-friend = A friend
ordinal = { $number ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $number }th
    }
wins = { $count } { $count ->
        [one] win
       *[other] wins
    }
item-hint = Hint
item-shuffle = Shuffle
item-bomb = Bomb
item-shield = Shield
item-mirror = Mirror
item-fog = Fog
item-freeze = Freeze
item-pairs = Extra pairs
named-effect = { $name }: { $effect }
effect-hint = shows you a link
effect-shuffle = rearranges your tiles
effect-bomb = takes a pair, linked or not
effect-shield = stops attacks for 6 s
effect-mirror = flips a rival’s board
effect-fog = veils a rival’s tiles for 5 s
effect-freeze = stops a rival for 3 s
effect-pairs = gives a rival two more
card-versus = Bots, friends, online
choose-rivals = Choose one to five rivals. All get the same deal, and the first to clear it wins.
pace = { $seconds } s a pair
close-match = A close match
faster-than = Faster than { $name }
bot-takes = { $name } takes { $time }
rating = Rating { $rating }
rating-change = { $standing } ({ $change })
title-apprentice = Apprentice
title-regular = Regular
title-adept = Adept
title-expert = Expert
title-master = Master
title-grandmaster = Grandmaster
title-how = Race the bots in Versus to climb.
next-title = { $title } at { $rating }
says-shell-leading = Slow and sure.
says-shell-attacking = Pardon me…
says-shell-won = Told you so.
says-shell-lost = No hurry…
says-bao-leading = Too easy, yum.
says-bao-attacking = Catch this!
says-bao-won = Snack time!
says-bao-lost = I need a nap.
says-hop-leading = Keep up!
says-hop-attacking = Boing!
says-hop-won = Hop, hop, hooray!
says-hop-lost = I only dozed!
says-stripes-leading = Eat my dust.
says-stripes-attacking = Rrraah!
says-stripes-won = King of the hill!
says-stripes-lost = Grr. Again!
says-jade-leading = As foretold.
says-jade-attacking = Feel the storm.
says-jade-won = Well fought.
says-jade-lost = I bow to you.
play-with-items = Play with items. No attack can make a board impossible
change-board = Change the board
shared-with-relaxed = The same board as in Relaxed
paste-a-challenge = Paste a challenge
done = Done
about-duel = Two players share one board, and the most pairs wins.
about-at-once = Both play at once, each with a mouse, the keyboard or a gamepad.
about-joining = The first two devices that play take the seats. Pause to change them.
about-in-turns = Take turns with one mouse. You have { $seconds } s to find a link.
about-keeping = A link keeps your turn, with { $seconds } s less each time.
start-race = The first to clear the board wins.
start-with-items = Link a tile with a badge to win its item.
start-at-once = Each take a mouse, the keyboard or a gamepad.
start-in-turns = Keep linking to keep your turn.
move-to-join = Move or click to join
your-turn = Your turn: { $left }
status-place = You are { $place } of { $all }
status-incoming = { $name } attacks you: { $item }
status-raise-shield = Shield with { $key }!
status-frozen = Frozen for { $left }
status-fog = Fog for { $left }. It is clear where you point
status-stuck = No links left. A shuffle comes in { $left }
status-shield = Shielded for { $left }
status-sent = On its way to { $name }: { $item }
status-blocked = Your shield stopped an attack: { $item }
status-hit = You were hit: { $item }
status-won = Press { $key } for { $help }
no-item = You do not hold that item. Link a tile with its badge to win it
not-in-versus = That help is not part of a race or a duel
ghost-start = The ghost sets off at your first pick
ghost-finished = Finished: { $score }
friend-beaten = You beat { $name }!
ghost-beaten = You beat the ghost!
lead-ahead = You: { $count } ahead
lead-behind = You: { $count } behind
lead-level = Neck and neck
points-ahead = You: { $count } ahead
points-behind = You: { $count } behind
has-won = { $name } wins!
ghost-has-won = The ghost was quicker
race-won = You win the race!
race-lost = Lost
drawn = A draw!
rematch = Rematch
other-rivals = Other rivals
challenge-message = I cleared this { $size } board of Lianliankan in { $time }. Can you beat me? Paste this whole message at Home to race my ghost: { $code }
challenge-copied = The challenge is copied. Send it to a friend, who can race your ghost
share = Share
copy-message = Copy the message
save-picture = Save the picture
result-picture = A picture of the result
game-title = Lianliankan
picture-saved = The picture is saved as { $file }
picture-not-saved = Cannot save { $file }: { $cause }
nowhere-to-save = There is no data folder to save the picture in
code-message = My result in Lianliankan: { $score }. Paste this whole message at Home to play the same game: { $code }
result-title = Lianliankan Daily { $day }
result-copied = Your result is copied. It gives nothing of the board away

## The lesson

lesson-progress = How to play · { $number } of { $all }
skip-lesson = Skip the lesson
lesson-link = Link the pairs
lesson-link-task = Pick two equal tiles. If a clear path joins them, both go.
lesson-edge = Around the edge
lesson-edge-task = A path may turn, and it may run around the outside of the board.
lesson-refusal = Not every pair links
lesson-refusal-task = Try the two bright tiles.
lesson-refusal-why =
    One of them is walled in; the dots show where the other can reach.
    Clear a way, and try again.
lesson-turns = Two turns
lesson-turns-task = Under the classic rule a path may turn only twice. Try the two bright tiles.
lesson-turns-why =
    Their best path turns three times.
    Clear another pair to open a simpler one.
lesson-question = Which rule do you prefer?
lesson-rules = Any path is gentler. Two turns is the classic game.
lesson-change-later = It is kept for Relaxed and Versus. Next: your first level.

## Results and records

victory = Victory!
journeys-end = The journey’s end!
end-of-chapter = Chapter { $number } cleared!
new-best = A new best time!
three-stars = Three stars!
time-up = Time’s up
board-cleared = Board cleared!
cleared = { $what } cleared!
stages-cleared = { $count } of { $all } stages cleared
no-help-taken = Without any help
second-try = Second try
helped-before = help on an earlier try
demonstration = Demonstration
demonstration-earns = It earns no record, star or streak
demonstration-why = “Show me” made some of its links.
hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
undos = { $count } { $count ->
        [one] undo
       *[other] undos
    }
shuffles = { $count } { $count ->
        [one] shuffle
       *[other] shuffles
    }
shown-links = { $count } { $count ->
        [one] shown link
       *[other] shown links
    }
aim-beaten = you beat { $score }!
score-of = { $name }’s { $score }
aim-stands = { $score } still stands
aim-ahead = { $seconds } s ahead of { $score }
within-par = Within the par of { $par }
best-before = The best before was { $score }
first-pace = { $seconds } s a pair: your time to beat
first-run = { $count ->
        [0] Your first score
        [one] Your first score, with one stage cleared
       *[other] Your first score, with { $count } stages cleared
    }
aim-two-stars = two stars take a game without help
aim-three-stars = { $par } earns three stars
rescued = Rescued!
links-made = { $count ->
    [one] 1 link
   *[other] { $count } links
  }
shortest-way = the shortest way there is
shorter-way = the shortest way takes { $par }
best-score = The best score!
first-result = The first on its leaderboard
best-time = The best time!
best-time-helped = The best time with help!
place = Number { $number }
place-outside = Outside the best { $count }
no-points-no-place = A place takes at least one link.
place-helped = { $place } with help
the-best-is = the best is { $score }
streak = { $days ->
        [one] A streak begins!
       *[other] { $days } days in a row!
    }
totals = Played { $played } · won { $won }
recent-average = recent average { $score }
your-name = Your name
name = Name
without-help = Without help
with-help = With help
category-puzzle = Puzzle { $mark } · { $size }
own-shape = Own shape, { $size }
category-rush = Rush
category-plain-rush = Rush, before the charms
category-daily = Daily, day by day
chart-title = Your seconds a pair · best { $best }
no-records = Play a game, and its records open here.
no-game-ended = No game has ended here yet.

## Settings

tiles-medley = Medley
tiles-jiangnan = Jiangnan
tiles-animals = Animals
tiles-food = Food
tiles-things = Things
tiles-mahjong = Mahjong
your-own = Your own
setting-theme = Theme
theme-system = As the system
theme-dark = Dark
theme-light = Light
theme-highcontrast = High contrast
setting-language = Language
language-system = As the system
setting-volume = Sounds
stepped-music = Music
music-off = Off
setting-line = Line speed
line-at-once = At once
line-fast = Fast
line-normal = Normal
line-slow = Slow
switch-mute = Mute
switch-reduce-motion = Reduce motion
switch-search = Show the search
switch-clock = Show the time
switch-open-links = Show the open links
switch-early-warning = Tell of a dead end at once
full-screen = Full screen
sound-off = Sound off
sound-on = Sound on
no-chinese-font = No font on this system has Chinese characters, so the game is in English. Install one, such as Noto Sans CJK, and start again.

## The player's own pictures

drop-a-folder = For your own tiles, drop a folder of pictures on the window
reading-pictures = Reading picture { $number } of { $all }…
pictures-from = { $count } { $count ->
        [one] picture
       *[other] pictures
    } from { $folder }
no-pictures = { $folder } has no PNG, JPEG, WebP, GIF, BMP or SVG picture that can be used
pictures-unreadable = Cannot read the pictures in { $folder }: { $cause }
skipped-unreadable = Skipped, as not readable as PNG, JPEG, WebP, GIF, BMP or SVG: { $files }
skipped-oversized = Skipped, as over { $pixels } megapixels or { $bytes } MiB ({ $svg } for SVG): { $files }
skipped-blank = Skipped, as there is nothing to see: { $files }
skipped-duplicate = Skipped, as too like an earlier picture: { $files }
skipped-surplus = Left out, as { $most } pictures are enough: { $files }

## Help

help-rules = Pick two equal tiles. They go if a path through empty cells joins them, and it may run around the outside of the board. Under “Two turns” the path may bend only twice. With gravity, tiles slide after each link. Clear the board to win: every deal can be cleared.
help-credits = Pictures: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Type: Noto Sans, SIL OFL 1.1.
keys-here = Keys here
all-keys = All keys
device-keyboard = Keyboard
device-mouse = Mouse
device-gamepad = Gamepad
device-touch = Touch
key-arrows = Arrows
mouse-click = Click
mouse-right-click = Right-click
mouse-wheel = Wheel
mouse-drop = Drop a folder
drag = Drag
touch-tap = Tap
touch-pinch = Pinch
pad-cross = D-pad, left stick
pad-south = A (bottom)
pad-east = B (right)
pad-west = X (left)
pad-north = Y (top)
pad-right-stick = Right stick
pad-left-press = Press left stick
pad-right-press = Press right stick
does-move = Move the cursor
does-pick = Pick a tile or a button
does-pick-or-space = Pick (or Space)
does-back = Deselect, back
does-reach-bar = To the bar’s buttons
does-zoom = Zoom
does-zoom-keys = Zoom in, out, fit
does-pan = Move a zoomed board
does-pan-keys = With arrows: scroll
does-rewind-or-review = Rewind, or review
does-transport = Step, pause, speed
does-switches = Time, links, warning
does-bring-back = Last game back
does-twins = Light up twins
does-items = Items, in a race
does-undo-or-shield = Undo; in a race, shield
does-redo-or-item = Redo; in a race, an item
does-copy = Copy board code
does-paste = Paste it at Home
does-lesson = Lesson, at Home
does-own-pictures = Make tiles of its pictures

## Board codes

code-copied = The code is copied. Anyone can paste it at their Home screen
code-nothing-to-paste = Copy a board code first, and then paste it here
cannot-copy = Cannot copy: { $cause }
code-none = this is not a board code, or its start is damaged; a code begins with { $prefix }
code-character = this board code is damaged: character { $place } is “{ $found }”
code-damaged = this board code is damaged: a part of it is wrong or missing
code-illegal = this challenge cannot have been played: { $cause }
code-newer = this board code was made by a newer version of the game
board-unpaired = there is an odd number of tiles of kind { $kind }, so the board cannot be cleared
board-empty = the grid has no tiles to play

## Faults in a file that the player edits

config-not-in-use =
    { $fault }
    The file is not in use until that is mended.
standard-input = standard input
read-failed = cannot read { $file }: { $cause }
read-too-large = { $file } is larger than the limit of { $most } MiB
read-faulty = { $file }, { $fault }
fault = line { $line }, column { $column }: { $cause }
fault-encoding = this is not UTF-8 text; save the file as UTF-8
fault-unmarked-utf-16 = this looks like UTF-16 with no byte order mark; save the file as UTF-8
fault-open-comment = this comment is never closed; end it with `*/`
fault-open-string = this string does not end on its line; close it with `"`
fault-value = `{ $field }` cannot be `{ $found }`; { $expected }
fault-no-such-field = there is no field `{ $found }`; did you mean `{ $nearest }`?
fault-twice = `{ $field }` is given twice; keep one
fault-missing = the field `{ $field }` is missing
fault-no-bracket = expected `(`: the fields stand between round brackets
fault-early-end = the file ends too early; a value or a closing bracket is missing
fault-comma = expected `,` or `{ $closing }` before this
fault-colon = expected `:` after the field's name
fault-name = expected a field's name
fault-no-value = expected a value, not `{ $found }`
fault-trailing = nothing may follow the closing bracket
fault-quotes = a string stands between double quotes, as in `"1 2 2 1"`
fault-row-comma = a `,` is missing between this string and the one before it
fault-hash = a comment begins with `//`, not with `#`
fault-semicolon = fields and rows are separated by `,`, and a comment begins with `//`
fault-packed = the cells of a row need spaces between them, as in `"1 1 2"`
fault-blank-cell = a blank between tabs is not a cell; an empty cell is written `.`
expected-field = expected only fields of the config
fault-depth = the brackets are nested too deeply
fault-syntax = { $detail }
fault-no-link = `{ $found }` is no link; expected two cells, such as "1,2 2,3"
odd-size = a { $size } board has { $cells } cells, an odd number, so one tile would have no partner; try { $others } or { $last }
expected = expected { $what }
expected-side = a whole number from 1 to 100
expected-kind = a whole number from 1 to 999
expected-volume = a whole number from 0 to 100
expected-rival = a strength from 1 to 5
expected-seconds = a number from 0 to 10
expected-bool = true or false
expected-rule = Free, Classic or Turns(n) with n from 0 to 9
expected-gravity = Off, Down, Up, Left, Right, SplitLeftRight, MeetLeftRight, SplitUpDown, MeetUpDown, ShearLeftRight, ShearUpDown, Outward or Inward
expected-difficulty = Easy, Normal or Hard
expected-dead-ends = WhenStuck or AtOnce
expected-tiles = Jiangnan, Medley, Animals, Food, Things or Mahjong
expected-theme = System, Dark, Light or HighContrast
expected-language = System, English (en) or Chinese (zh-CN)
expected-path = a folder's path in quotes, such as "~/Pictures/Tiles"
expected-cell = a cell such as 2,5
expected-space = `.`, `#` or a kind from 1 to 999
expected-symbol = `.`, `#`, `?` or a kind from 1 to 999, with spaces between
expected-one-sort = `?` or numbers in one grid, not both
expected-mark = one mark after the colon: ice, hidden, rescue, key1 to key4, lock1 to lock4, or step1 to step9
expected-marked-tile = a tile before the colon, since a stone or an empty cell can have no mark
expected-marks = a list with any of Ice, Locks, Steps and Hidden, such as [Ice, Locks]
fault-marked-blank = cell { $cell } is a `?` with a mark; give every tile a number, or leave the marks to the dealer with `--marks`
expected-strings = a list of strings: ["…", "…"]
expected-id = up to 32 lower-case letters, digits and hyphens

## Trouble with what the game stores

notice-repaired = { $file } was damaged ({ $cause }) and has been repaired, with { $count } { $count ->
        [one] result
       *[other] results
    }.
notice-from-backup = The backup of { $day } gave { $count } of them.
notice-rest-aside = Whatever could not be read is in { $aside }.
notice-rest-lost = Whatever no backup had is lost.
notice-cannot-repair = { $file } is damaged, and cannot be repaired just now: { $cause }. It is left as it is, and the repair will be tried again.
notice-mended = { $file } was damaged ({ $cause }). What could be read of it and of its backup is in use, and the damaged file is kept as { $aside }.
notice-passed-over = In { $file } this cannot be read, and is passed over: { $parts }. The rest is in use.
notice-cannot-back-up = Cannot make a backup in { $file }: { $cause }.
notice-stuck = { $file } is damaged ({ $cause }). It is left as it is.
notice-newer = { $file } is from a newer version of the game, and is left as it is: { $cause }.
notice-unreadable = Cannot read { $file }: { $cause }. It is left as it is.
notice-cannot-save = Cannot save to { $file }: { $cause }. The game goes on, but may not be remembered.
notice-damaged-game = That game is damaged ({ $cause }). It is kept, and no longer offered.
importing = Importing your earlier games and records: file { $number } of { $all }…
notice-no-folder = There is no home folder, so nothing will be remembered. Name a folder with --data-dir.
stored-version = it has version { $found } of the format, and this game reads version { $known }
stored-sum = its check sum or its version is wrong
stored-empty = it is empty
stored-no-version = its version is wrong
stored-repair-resumed = an earlier repair was cut short
stored-misplaced = its content belongs under another name
broken-move = move { $number } is against the rules
broken-clock = the clock does not fit the moves
broken-uncleared = its moves do not clear the board
broken-board = a board does not fit its mode
broken-incomplete = a part of it is missing
broken-record = a record is not what its moves give
io-not-found = there is no such file or folder
io-denied = permission is denied
io-read-only = the disk is read-only
io-full = the disk is full
io-is-a-folder = it is a folder
io-not-a-folder = a part of the path is not a folder
io-too-large = the file is too large
io-busy = another program, or another copy of the game, is holding it
crashed = The game has crashed. An unfinished game can be continued at the next start. A report is in { $file }
crashed-unreported = The game has crashed, and could not write a report: { $cause }

## Why a server refuses

reason-unreadable = The server cannot read this request.
reason-too-large = A request may have at most { $bytes } bytes.
reason-too-slow = The request took too long.
reason-too-many = That is too many requests. Wait a little, and try again.
reason-bad-name = A name has 1 to { $most } characters on one line, with none that is invisible or piled up.
reason-bad-secret = The server does not know this player.
reason-not-found = The server has no such thing.
reason-server-full = The server is full. Try again later.
reason-database = The server cannot use its database just now.
reason-stopping = The server has been stopped.
reason-idle = Nothing happened for a long time, so the server has closed the connection.
reason-day-closed = A Daily board is ranked only on its own day.
reason-second-try = You have had your one try at this Daily board.
reason-no-such-room = No room has this code.
reason-room-full = The room is full.
reason-bad-board = A room has 2 to { $seats } seats, and its board at most { $cells } cells, an even number of tiles, and 1 to 999 pictures.
reason-no-deal = The server has found no deal on this board. Try again, or choose another.
reason-not-now = That cannot be done just now.
reason-not-host = Only the room's host can do that.
reason-illegal = That move is against the rules.
reason-replaced = You have taken your seat from another window.
reason-not-invited = This server is by invitation. Paste the invitation, or type the whole address that the host’s screen shows, with its key.
reason-replay-hidden = This Daily is still being played. Its replays open once you have had your try, or the day is over.
reason-old-client = This race has twists, words or more than six racers, which your version of the game cannot play. Update the game, or open the invitation in a browser.
reason-old-member = Someone in this room has an older version of the game, which cannot play twists or words.
reason-room-locked = The host has locked this room.
reason-removed = The host has removed you from this room.
reason-host-left = The host has closed this room.
reason-race-ended = The host has ended the race.
reason-too-few = A race needs two who are ready, and one of them may be a bot.
reason-bad-list = A room's words are 1 to { $rows } rows that share no side. A side has at most { $letters } characters, and a picture { $bytes } bytes.
reason-unknown = The server has refused

## Trouble with a server

server-unreachable = The server cannot be reached. Check its address and your network.
server-slow = The server has not answered in time.
server-insecure = No secure connection to the server could be made ({ $cause }).
server-foreign = Something answers at this address, but it is not a Lianliankan server.
server-impostor = What answers at this address is not the server that knows you, so it was told nothing.
server-busy = The server is busy. Wait a little, and try again.
server-older = The server is older than this game. Ask its owner to update it.
server-newer = The server is newer than this game. Update the game to play there.
server-disagrees = The server plays by other rules than this game. One of the two needs an update.
server-lost = The connection to the server is lost.
expected-server = an address such as 192.168.1.5:7654 or https://example.org, or an invitation
expected-table = original, classic, or daily- and a date such as 2026-12-25

## A server's tables and its web page

table-original = Original
table-classic = Classic
table-daily = Ranked Daily, { $day }
table-about-original = 10×10 · any number of turns · no help
table-about-classic = 8×18 · two turns · no help
table-about-daily = This server’s own board, not Home’s Daily · one try · no help
table-empty = Nobody is on this table yet.
own-language = English
web-tables = Leaderboards
web-position = Move
web-trust = This server dealt every board, checked every move and kept the clock.
web-title = Link two equal tiles
web-about = A pair goes if a line can join it through empty cells. Race your friends in a room, or play for a leaderboard below. There is nothing to install.
web-no-script = Playing needs JavaScript. The leaderboards can be read without it.
web-about-daily = One board for all, and one try. The date is that of UTC.
web-bad-day = There is no such day. A day is written like 2026-01-05.
web-home = To the front page
web-not-invited = This invitation is incomplete, or from an earlier sitting. Scan the code on the host’s screen again.
web-more-places = More places
web-place = Place
web-find = Find
web-no-such-place = This leaderboard has fewer places.
web-fit = Fit
web-turns = A line may turn { $count ->
    [0] nowhere
    [1] once
    [2] twice
   *[other] { $count } times
}.
page-about-room = You are invited to a race: link equal tiles until your board is clear.
page-room = Room { $name }
page-join = Join
page-play-ranked = Play ranked
page-unreachable = The server cannot be reached. Check that you are on the host’s network, and try again.
page-reconnecting = The connection is lost. Trying again…
page-race = Race
page-race-with-items = Race with items
page-race-on-words = Words: { $name }
page-get-ready = Press Ready to be in the next race.
page-next-race = A race is on. You can be in the next.
page-wait-for-host = You are ready. The host starts the race ({ $count } of { $all } ready).
page-wait-for-others = You are ready. Waiting for the others ({ $count } of { $all } ready).
page-ready = Ready
page-is-ready = Ready
page-not-ready = Not ready
page-cancel = Wait for me
page-ready-for-next = Ready for the next
page-host = Host
page-away = Reconnecting
page-gone = Left
page-start-now = Start now
page-lock = Lock the room
page-unlock = Unlock the room
page-remove = Remove { $name }
page-end-question = End the race for everyone?
page-leave-room = Leave the room?
page-leave-game = Give this game up?
page-picture = Picture { $count }
page-pairs-left = { $count } left
page-place-of = { $place } of { $all }
page-own-place = You are { $place } of { $all }.
page-frozen = Frozen for { $time } s
page-fog = Fog for { $time } s. It is clear where you touch
page-stuck = No links left. A shuffle comes in { $time } s
page-shielded = Shielded for { $time } s
page-you-win = You win the race!
page-has-won = { $name } wins!
page-finished = Board cleared!
page-watching = A race is on
page-called-off = The race has been ended
page-still-racing = Others are still racing.
page-rematch = Rematch
page-rematch-waits = A rematch waits: { $count } of { $all } ready.
page-ranked-place = Your place on the leaderboard: { $place }
page-too-quick = That was quicker than this server ranks, so it is on no leaderboard.
page-own-best = Your best: { $time }, in place { $place }
page-start = The deal
page-play = Play
page-pause = Pause

## Online

online = Online
about-online = On a server you can play for its leaderboards, and race friends in a room. It deals every board, checks every move and keeps the clock.
about-hosting = There is no public server. Join a friend's, or host one: the others on your network then need only a phone's browser.
about-address = Type an address, such as 192.168.1.5:7654, or paste an invitation.
address-field = Server, room code or invitation
server = Server
connect = Connect
disconnect = Disconnect
host = Host on this computer
stop-hosting = Stop hosting
cannot-host = This computer cannot host: { $cause }.
paste-an-invitation = Paste an invitation
copy-invitation = Copy invitation
invitation = Play Lianliankan with me! Open this in a browser, or paste it into the game: { $address }
invitation-copied = The invitation is copied. Send it to a friend.
server-before-room = That is the code of a room. Connect to its server first.
server-before-transfer = That is a code from another computer. Connect to its server first.
transfer = Play on another computer too
transfer-code = Code
transfer-about = On your other computer, connect to this server and enter this code. It works once, within { $minutes } minutes. Whoever has it can play as you.
transfer-to-here = To play here as you do on another computer, get a code there and enter it below.
transfer-done = You are now { $name } on this server.
transfer-unknown = This server has no such code. A code works once, and only for a few minutes.
rejoin = Rejoin
rejoin-detail = Your online game on { $server }
daily-not-spent = Your try at the Daily is not spent: choose Play ranked again.
tab-daily = Ranked Daily
no-room-code = That is neither a room's code nor an invitation.
waiting-for-server = Waiting for the server…
reconnecting = The connection is lost. Trying again…
own-place = Your best: { $time }, in place { $rank }
play-ranked = Play ranked
race-its-ghost = Race its ghost
game-ranked = Ranked · { $table }
not-in-ranked = A ranked game has no help.
ranked-place = Place { $rank } on the leaderboard
ranked-too-quick = That was quicker than this server ranks, so it is on no leaderboard.
leaderboard = Leaderboard
clock-runs-on = The clock runs on
leave-game = Leave the game
open-a-room = Open a room
room-code = Room code
join = Join
room-title = Room { $code }
to-the-room = To the room
leave-room = Leave
get-ready = Ready
room-alone = A race needs two. Let friends scan the code, send them the invitation, or add a bot.
room-waiting = Waiting for the others…
room-get-ready = Press Ready to be in the next race.
member-host = Host
member-ready = Ready
member-waiting = Not ready
member-away = Away
add-bots = Add bots
with-items = With items
member-gone = Left
room-racing = A race is on.
room-idle-watch = The others will watch.
room-host-starts = The host starts the race.
so-many-ready = { $count } of { $all } ready.
so-many-here = In the room: { $count }
so-many-to-go = { $count } left
so-many-finished = { $count } of { $all } finished
rematch-waits = A rematch waits: { $count } of { $all } ready
still-racing = Others are still racing
race-called-off = The race has been ended
everyone = Everyone’s places
wait-for-me = Wait for me
start-the-race = Start the race
scan-to-join = Scan to join
enlarge = Enlarge
or-open = or open this in a browser
and-enter = and enter the room code
change-race = Change the race
only-present = Only present
lock-room = Lock
too-large-for-phones = Phones must scroll on this board.
use-size = Use { $size }
change-unreadies = After a change, everyone presses Ready again.
choose-words = Choose a word list
drop-words = Back to pictures
ask-to-leave = Leave this room?
ask-to-close = Leave this room? It closes for everyone.
ask-to-end = End the race for everyone?
ask-to-remove = Remove { $name }? They cannot come back to this room.
remove = Remove
ask-to-stop-hosting = People are still on your server. Their games end if you stop hosting.
keep-hosting = Keep hosting
end-race = End the race

## The review and practice

review = Review
review-working = Going through the game…
review-nothing = Nothing stands out in this game. Step through it on the timeline.
review-move = Move { $number } of { $all }
review-end = The end
timeline = Timeline
timeline-open = { $count } open
timeline-thought = { $seconds } s taken
finding-lost = Move { $number } lost the board
finding-lost-try = Before this red link it could still be cleared.
finding-lost-link = The green link would have kept it clearable.
finding-lost-partners = They needed other partners: the green and the blue.
finding-stall = A stall of { $seconds } s
finding-stall-open = { $count ->
        [one] One link was
       *[other] { $count } links were
    } open at move { $number }.
finding-weakness = Such links took { $times } times as long to see in { $games } recent games.
finding-safe = The only safe link
finding-safe-among = { $count } were open at move { $number }, and any other would have lost.
weakness-around-the-edge = Slow around the edge
weakness-two-turns = Slow on two turns
weakness-far-apart = Slow on distant tiles
try-again = Try again
show-answer = Show the answer
play-on-from-here = Play on from here
next-puzzle = Next
practice = Practice
practice-own-games = Practise from your games
practice-no-table = Practice is not ranked.
practice-free = Play on from here
practice-cleared = Cleared!
practice-find = You stalled here. Find a link.
practice-stay = Make { $count } links without losing the board
practice-solved = Solved!
solved-so-many = { $count } of { $all } solved
all-solved = Nothing is left to come back.
will-come-back = { $count } will come back next time.
practice-missed = The board can no longer be cleared
practice-undecided = The solver cannot tell if that was safe
no-puzzles = Your last games have no lost board and no stall left to practise. Play a few more.
not-in-puzzle = Not in a puzzle. Try again to start it afresh.

## Boards of one’s own

any-size = Any…
rows = { $count } { $count ->
        [one] row
       *[other] rows
    }
columns = { $count } { $count ->
        [one] column
       *[other] columns
    }
columns-short = { $count } cols
odd-try = Odd. Try
stepped-rows = Rows
stepped-columns = Columns
stepped-pictures = Pictures
stepped-turns = Turns
stepped-gravity = Gravity
stepped-marknumber = The number of keys, locks and steps
count-down = { $what }: { $count } down
count-up = { $what }: { $count } up
library = Make your own
my-boards = My boards
no-own-boards = Draw a shape or set a puzzle in the editor, and keep it here.
editor = Editor
editor-board = The board being edited
edit = Edit
open-a-board = Open a file…
nothing-chosen = Nothing was chosen. If no dialog opened, this desktop has none: drop the file or folder on the window instead.
leave-the-server-first = Leave the room or the server’s game first, and then open the file.
board-name = The board’s name
start-afresh = New
keep = Keep
try-it = Try it
paint-with = Paint with
brush-tile = Tile
brush-hole = Hole
brush-stone = Stone
mirror = Mirror each stroke
symmetry-off = No mirror
symmetry-leftright = Mirror left and right
symmetry-updown = Mirror top and bottom
symmetry-both = Mirror both ways
size-and-rules = Size and rules
by-hand = Place pictures by hand
picture-number = Picture { $number }
draft-empty = Paint some tiles.
draft-odd = { $count } is an odd number of tiles. Add one, or take one away.
draft-unpaired = One of the tiles with a red rim (picture { $number }) has no partner.
draft-dead = This board cannot be cleared.
draft-no-deal = No deal was found that can be cleared. Allow more turns, or open the shape up.
draft-unknown = The solver cannot tell whether this board can be cleared.
draft-clearable = It can be cleared.
draft-rescue = The shortest rescue takes { $links ->
    [one] one link
   *[other] { $links } links
  }.
draft-hardness = It can be cleared. { $hardness }: careless play wins { $wins } of { $games } games.
board-kept = Kept in My boards as { $name }
keep-question = This edit is not proved clearable. Is it to take the place of { $name } in My boards?
keep-both = Keep both
keep-replace = Replace it
keep-neither = Cancel
draft-named = Draft · { $name }
draft-unnamed = Draft
practice-own-board = Trying your board
layout-signature = this is no layout of KMahjongg, whose first line is kmahjongg-layout-v1.0 or v1.1
layout-number = a whole number must follow the letter
layout-symbol = a layout’s rows hold only dots and the digits 1 to 4
layout-too-large = a board has at most { $most } rows and { $most } columns
layout-empty = the bottom layer has no tile

## Pair lists

pair-list = Pair list
words = Words
pair-lists-about = Bring your own: drop a spreadsheet, or an export from Anki or Quizlet, on the window.
open-a-list = Open a file…
paste-a-list = Paste
type-a-list = New list
so-many-known = { $count } known
so-many-due = { $count } due
so-many-new = { $count } new
part = Part
part-of = Part { $number } of { $all }
what-is-due = Due and new
turn-back = { $what }: { $count } back
turn-on = { $what }: { $count } on
race-the-bots = Race
duel-for-two = Duel
race-your-ghost = Your ghost
no-ghost-yet = Clear these words once, and you can race that game’s ghost.
keep-learning = Keep learning
look-again = Look at these again
host-a-race = Host a race
deal-in-the-room = Deal in the room
class-report = Class report
class-reports = Class reports
no-reports = This list has no class report.
race-missed-words = Race the missed words
report-rows-gone = The list no longer has these words.
missed-by = { $count ->
    [0] Nobody missed this
    [one] Missed by one person
   *[other] Missed by { $count } people
}
report-word = Word
report-partner = Partner
report-people = Missed by
report-who = Who
report-seconds = Seconds
report-left = Pairs left
report-racers = Racers
not-that-one = Not that one
right-but = Right, but no path yet
export = Export
exported = Saved as { $file }
cannot-export = Cannot save { $file }: { $cause }
nothing-exported = Nothing was saved. If no dialog opened, this desktop has none: install zenity.
list-title = Title
left-side = Word
right-side = Its partner
find = Find
nothing-found = No row has that text.
add-row = Add
save-row = Save
how-to-type-a-list = Type a word and its partner above, with Enter after each.
rights-and-wrongs = { $rights } right · { $wrongs } wrong
row-needs-both = A row needs both sides.
row-is-there = Row { $row } is the same.
row-is-the-last = A list needs one row. To be rid of it, delete the list.
list-limits = A list has at most { $rows } rows, and a side { $letters } characters.
preview = Preview
keep-for-later = Keep for later
rows-left-out = { $count } left out
first-row-is-headings = First row is headings
numbered-column = { $number }: { $first }
list-question-sheet = Sheet
list-question-encoding = Encoding
list-question-separator = Separator
list-question-left = Column for the blue tiles
list-question-right = Column for the red tiles
encoding-utf-8 = UTF-8
encoding-gbk = Chinese (GBK)
encoding-windows-1252 = Western (1252)
encoding-shift-jis = Japanese (Shift JIS)
encoding-big5 = Chinese (Big5)
encoding-euc-kr = Korean (EUC-KR)
encoding-windows-1251 = Cyrillic (1251)
encoding-windows-1250 = Central Europe (1250)
encoding-windows-1253 = Greek (1253)
encoding-windows-1254 = Turkish (1254)
encoding-windows-1256 = Arabic (1256)
encoding-windows-874 = Thai (874)
encoding-utf-16le = UTF-16
separator-tab = tab
separator-comma = comma
separator-semicolon = semicolon
separator-bar = bar
separator-space = space
separator-other = “{ $text }”
pairs-encoding = this is not { $encoding } text. Excel’s plain “CSV” has the encoding of the computer that saved it
pairs-tie = the separator could be the { $first } or the { $second }, since each parts as many rows
pairs-none = the list has no pair; a row needs two cells
pairs-none-left = the list has no pair; { $first }
pairs-unpacked = this workbook is larger than the limit of { $most } MiB once it is unpacked, or its cells lie too far apart
pairs-no-workbook = this is not a readable .xlsx, .xls or .ods workbook ({ $cause }); it may be damaged or have a password
pairs-no-sheet = there is no such sheet; the last one that is not empty has the number { $count }
pairs-sheet = “{ $name }” is taken, one of { $count } sheets
pairs-separator = the { $taken } is taken as the separator, not the { $other }
pairs-title = “{ $title }” is taken as the title
pairs-columns = columns { $left } and { $right } are taken; others are left out, such as “{ $found }” in row { $row }
pairs-headings = the headings “{ $left }” and “{ $right }” are left out
pairs-markup = HTML and sound tags are removed, first in row { $row }
pairs-date = row { $row } holds a date or a time, which is read as “{ $found }”
pairs-missing = row { $row }, “{ $found }”, is left out: column { $column } is empty
pairs-long = row { $row }, “{ $found }”, is left out: column { $column } has over { $most } characters
pairs-repeated = row { $row } is left out: it repeats row { $first }
pairs-no-font = This computer has no font for { $script }, so the partner of “{ $partner }” shows as boxes. Install one, such as Noto Sans.
the-pasted-text = The pasted text
words-start = Link each blue tile with the red one that belongs to it.
next-part = Next part
other-lists = Other lists
pairs-too-many = a list has at most { $most } rows
pairs-no-picture = These pictures in { $folder } cannot be read, and are shown by name: { $files }
code-has-pictures = a code cannot carry a list with pictures; send the list’s folder instead
code-too-long = a code carries at most { $most } KiB of a list; send its file instead

## Tile sets

our-set = Ours
switch-corner-indices = Indices
mahjong-groups = Any two flowers match, and so do any two seasons.
not-a-tile-set = it lacks a mahjong set’s faces
choose-a-folder = Choose a folder…
fit-crop = Crop
fit-whole = Keep whole
expected-picture-fit = Crop or Whole
