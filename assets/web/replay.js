// Plays a replay's frames on its board. The server has worked out every route and every slide.

/** @typedef {[number, number]} Point */
/** @typedef {{millis: number, route: Point[], places: [number, Point | null][]}} Frame */

/** A link's line takes this long to draw, and ends at the moment of the link. */
const LINE_MILLIS = 250;
const FASTEST = 8;
const LONGEST_FRAME_MILLIS = 250;

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => document.getElementById(id);
const [board, play, speed, position, clock] = ["board", "play", "speed", "position", "clock"].map(element);
/** @type {Frame[]} */
const frames = JSON.parse(board.dataset.frames);
const tiles = [...board.querySelectorAll(".tile")];
const starts = tiles.map((tile) => tile.getAttribute("transform"));
const end = Number(position.max);

let time = 0;
let factor = 1;
/** So many frames are on the board. */
let made = 0;
/** @type {number | undefined} It stops the playing, and is undefined during a pause. */
let timer;

function showTiles() {
    if (made > 0 && frames[made - 1].millis > time) {
        tiles.forEach((tile, index) => {
            tile.setAttribute("transform", starts[index]);
            tile.classList.remove("gone");
        });
        made = 0;
    }
    for (; made < frames.length && frames[made].millis <= time; made += 1) {
        for (const [index, place] of frames[made].places) {
            tiles[index].classList.toggle("gone", !place);
            if (place) tiles[index].setAttribute("transform", `translate(${place.join(" ")})`);
        }
    }
}

function show() {
    showTiles();
    const next = frames[made];
    // The line is whole for the last third of its time, so that it can be seen.
    const drawn = next ? Math.min(1.5 * (1 - (next.millis - time) / (LINE_MILLIS * 1.5)), 1) : 0;
    for (const line of board.querySelectorAll("polyline")) {
        line.setAttribute("points", drawn > 0 ? next.route.join(" ") : "");
        line.setAttribute("stroke-dashoffset", String(1 - drawn));
    }
    const seconds = (Math.floor((time % 60000) / 100) / 10).toFixed(1).padStart(4, "0");
    clock.textContent = `${Math.floor(time / 60000)}:${seconds}`;
    position.value = String(time);
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
    clearInterval(timer);
    let last = performance.now();
    const advance = () => {
        const now = performance.now();
        // A hidden tab gets few turns, and must not skip the game meanwhile.
        time = Math.min(time + Math.min(now - last, LONGEST_FRAME_MILLIS) * factor, end);
        last = now;
        show();
        if (time === end) setPlaying(false);
    };
    timer = isPlaying ? setInterval(advance, 16) : undefined;
    play.textContent = isPlaying ? play.dataset.pause : play.dataset.play;
}

play.addEventListener("click", () => {
    if (time === end) time = 0;
    setPlaying(timer === undefined);
});
speed.addEventListener("click", () => {
    factor = factor < FASTEST ? 2 * factor : 1;
    speed.textContent = `×${factor}`;
});
position.addEventListener("input", () => {
    time = Number(position.value);
    show();
});
setPlaying(true);
