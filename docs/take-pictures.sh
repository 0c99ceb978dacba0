#!/usr/bin/env bash
# Takes the README's pictures from the real game. Needs `.ci/setup --tests`, imagemagick, pngquant, sqlite3,
# xclip, curl and python3-websocket.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly WIDTH=1024 HEIGHT=640 MAX_BYTES=1000000
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT

cargo build
lianliankan=${CARGO_TARGET_DIR:-target}/debug/lianliankan

# The screen is a file, so a frame of the animation is only a copy of it.
Xvfb -displayfd 1 -screen 0 "${WIDTH}x${HEIGHT}x24" -fbdir "$work" -nocursor -nolisten tcp -noreset >"$work/display" &
until [[ -s $work/display ]]; do sleep 0.1; done
DISPLAY=":$(<"$work/display")"
export DISPLAY
screen=$work/Xvfb_screen0

# start CONFIG FLAGS…
start() {
    [[ -v game ]] && kill "$game" && { wait "$game" || true; }
    echo "($1)" >"$work/config.ron"
    rm -rf "$work/data"
    env -u WAYLAND_DISPLAY LANGUAGE=en RUST_LOG=lianliankan=debug WINIT_X11_SCALE_FACTOR=1 \
        "$lianliankan" --config "$work/config.ron" --data-dir "$work/data" "${@:2}" 2>"$work/log" &
    game=$!
    sleep 1
    until grep -qE 'settled|screen=menu' "$work/log"; do kill -0 "$game" && sleep 0.1 || exit 1; done
    xdotool search --onlyvisible --name '^Lianliankan$' windowmove 0 0 windowfocus --sync
}

# click ROW,COLUMN
click() {
    local pixel
    pixel=$(grep -o 'layout .*' "$work/log" | tail -1 |
        awk -F'[= ]' -v row="${1%,*}" -v column="${1#*,}" '{ print int($3 + (column - 1) * $7), int($5 + (row - 1) * $9) }')
    xdotool mousemove "${pixel% *}" "${pixel#* }" sleep 0.12 click 1
}

# play PUZZLE LINKS PAUSE: the first links of a way to clear it.
play() {
    "$lianliankan" solve "$1" | sed -n "2,$(($2 + 1))p" | while read -r route; do
        click "${route%% *}"
        sleep "$3"
        click "${route##* }"
        sleep "$3" "$3" "$3"
    done
}

# keys KEY…: each waits for the screen that the last has opened.
keys() {
    local key
    for key; do xdotool key "$key" sleep 0.8; done
}

# Writes the board of the game in play as a puzzle.
save_board() {
    sleep 1
    sqlite3 "$work/data/games.sqlite3" \
        "SELECT start FROM boards JOIN games ON id = game WHERE state = 'open' AND moves = 0" |
        sed -E 's/(rule|gravity): ?"([^"]*)"/\1: \2/g' >"$work/puzzle.ron"
}

deal() {
    "$lianliankan" deal --config /dev/null "$@" >"$work/puzzle.ron"
}

# still NAME [SECONDS]: a picture after that long.
still() {
    xdotool mousemove 0 "$((HEIGHT / 2))" sleep "${2-0.6}"
    convert "xwd:$screen" png:- | pngquant --strip --force --output "docs/pictures/$1.png" -
}

film() {
    while :; do
        cp "$screen" "$work/$(date +%s%N).xwd"
        sleep 0.06
    done
}

# Each frame stays for as long as it was on the screen.
cut_film() {
    local frames=("$work"/*.xwd) timed=() index from to
    for ((index = 0; index + 1 < ${#frames[@]}; index++)); do
        from=$(basename "${frames[index]}" .xwd) to=$(basename "${frames[index + 1]}" .xwd)
        timed+=(-delay $((to / 10000000 - from / 10000000)) "${frames[index]}")
    done
    convert "${timed[@]}" -resize 640x +dither -layers RemoveDups +remap -layers Optimize "docs/pictures/$1.gif"
}

# A new player skips the first chapter by its last level, and clears three levels of the second.
start ""
sleep 4
keys Escape Tab Tab Tab Return Tab Tab Tab Tab Return
for level in 6 7 8 9; do
    save_board
    play "$work/puzzle.ron" 99 0.05
    sleep 3
    if ((level == 6)); then keys Return Return; fi
    if ((level < 9)); then keys Return; fi
done
keys Escape
xdotool mousemove 5 300 click 1
still home
keys Tab Tab Tab Return
xdotool mousemove 5 300 click 1
still map 5

# The run takes the first charm three times, and the plain way.
start "theme: Dark" --rush --seed 7
for pairs in 24 24 30 9; do
    sleep 2
    grep -o 'grid=.*' "$work/log" | tail -1 |
        sed -E 's|/|", "|g; s|grid=(.*) gravity=(.*)|(rule: Classic, gravity: \2, grid: ["\1"])|' >"$work/puzzle.ron"
    play "$work/puzzle.ron" "$pairs" 0.1
    if ((pairs > 9)); then sleep 1 && keys 1 1; fi
done
still rush 0

# Two more bots join the close match, with items.
start "rule: Classic"
keys Escape
xdotool mousemove 760 540 click 1 sleep 0.8
for place in "510 280" "660 280" "300 410"; do xdotool mousemove "${place% *}" "${place#* }" click 1 sleep 0.5; done
keys Return
save_board
until grep -q settled "$work/log"; do sleep 0.1; done
play "$work/puzzle.ron" 12 0.15
still race

# A class joins a race on words. Each pupil is a few lines of the protocol.
start "rule: Classic" --listen 127.0.0.1:0
keys Escape
for place in "920 540" "660 510" "872 74"; do xdotool mousemove "${place% *}" "${place#* }" click 1 sleep 2; done
invitation=$(xclip -out -selection clipboard | grep -o 'http.*')
pupils=()
for name in Mei Bo Ana Sam Sam Yusuf Priya Lena Kofi Hana Omar Lucia Wen Theo Aiko Nina Ravi Elif; do
    secret=$(curl --silent --json "{\"name\": \"$name\"}" "${invitation%#*}api/v1/players" | cut -d'"' -f4)
    printf '{"type": "join", "room": "%s"}\n{"type": "ready", "ready": true}\n' "${invitation#*=}" |
        wsdump --raw --eof-wait 9 --headers "Authorization: Bearer $secret" "ws${invitation:4:-11}api/v1/play?edition=1" >/dev/null &
    pupils+=($!)
done
still room 6
wait "${pupils[@]}"

deal --rows 6 --columns 10 --seed 4
start "line_seconds: 0.35, theme: Dark" --puzzle "$work/puzzle.ron"
film &
camera=$!
sleep 0.3
play "$work/puzzle.ron" 5 0.2
xdotool sleep 0.4 key F5 sleep 0.8
kill "$camera"
cut_film play

deal --rows 6 --columns 12 --kinds 36 --rule classic --seed 2
start "tiles: Mahjong, language: Chinese" --puzzle "$work/puzzle.ron"
play "$work/puzzle.ron" 5 0
click 4,6
still mahjong

deal --rows 7 --columns 12 --rule classic --marks ice,locks,steps,hidden --seed 5
start "" --puzzle "$work/puzzle.ron"
play "$work/puzzle.ron" 3 0.1
still twists 2

# The first link that `links` lists is taken each time, until none is left.
deal --rows 8 --columns 14 --rule classic --difficulty hard --seed 3
start "line_seconds: 0, theme: Dark" --puzzle "$work/puzzle.ron"
links=0
while route=$("$lianliankan" links "$work/puzzle.ron" | head -1) && [[ $route ]]; do
    for cell in "${route%% *}" "${route##* }"; do
        click "$cell"
        awk -F'"' -v OFS='"' -v row="${cell%,*}" -v column="${cell#*,}" \
            'NF == 3 && ++seen == row { count = split($2, cells, " "); cells[column] = "."; $2 = ""
                for (at = 1; at <= count; at++) $2 = $2 " " cells[at] } 1' "$work/puzzle.ron" >"$work/rest.ron"
        mv "$work/rest.ron" "$work/puzzle.ron"
    done
    sleep "$((RANDOM % 2)).$((RANDOM % 10))" "$((++links == 9 ? 6 : 0))"
done
keys Tab Tab Return
xdotool mousemove 720 616 click 1
still review

# One stroke is mirrored into each corner, and another makes the stones.
start ""
keys Escape m Down Return
xdotool mousemove 190 567 click 1 sleep 1 mousemove 977 152 click 1
for place in "118 91" "165 91" "118 141"; do xdotool mousemove "${place% *}" "${place#* }" click 1 sleep 0.3; done
for place in "968 91" "306 241" "259 241" "306 191" "190 24"; do xdotool mousemove "${place% *}" "${place#* }" click 1 sleep 0.3; done
xdotool type "Moon gate"
still editor

start "" --pairs assets/pairs/first-words.csv
still words

start "" --seed 1
xdotool key F3
still settings

cat >"$work/puzzle.ron" <<'RON'
(rule: Classic, grid: [
    "4 2 . . 5 6 3",
    "7 1 . 8 9 . 2",
    "3 6 . . . 10 9",
    "5 8 4 7 . 1 10",
])
RON
start "theme: Dark" --puzzle "$work/puzzle.ron"
click 2,2
click 4,6
still why-not

start "show_search: true, theme: Dark" --puzzle "$work/puzzle.ron" --rule free
xdotool key k
click 2,2
click 4,6
xdotool key --repeat 9 --delay 100 l
still search

for picture in docs/pictures/*.png docs/pictures/*.gif; do
    bytes=$(wc -c <"$picture")
    echo "$picture: $bytes bytes"
    ((bytes < MAX_BYTES)) || { echo "$picture is too large" >&2; exit 1; }
done
