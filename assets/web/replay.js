// Plays a replay's moves on its board.

/** @import {Film} from "./messages" */
import { BoardView } from "./board.js";
import { clockText, element, say, typed, write } from "./dom.js";

const FASTEST = 8;
const TICK_MILLIS = 40;

/** @param {Film} film */
export function playFilm({ board, moves }) {
    const view = new BoardView(element("board"));
    const position = typed("position", HTMLInputElement);
    let [made, time, factor] = [0, 0, 1];
    /** @type {number | undefined} It is undefined during a pause. */
    let timer;

    function describe() {
        position.value = String(made);
        write("label", moves[made - 1]?.label ?? say("start"));
        position.setAttribute("aria-valuetext", element("label").textContent ?? "");
        write("clock", clockText(time, 1));
        write("play", timer === undefined ? say("play") : say("pause"));
    }

    /** @param {number} count The last of so many moves is drawn, and those before it are not. */
    function seek(count) {
        const tiles = new Map(board.tiles.map((tile) => [tile.id, tile]));
        for (const { frame } of moves.slice(0, Math.max(count - 1, 0))) {
            for (const id of frame.removed ?? []) tiles.delete(id);
            for (const tile of frame.tiles ?? []) tiles.set(tile.id, tile);
        }
        view.show({ ...board, tiles: [...tiles.values()] });
        if (count > 0) view.draw(moves[count - 1].frame);
        [made, time] = [count, moves[count - 1]?.millis ?? 0];
        describe();
    }

    function advance() {
        time += TICK_MILLIS * factor;
        for (; made < moves.length && moves[made].millis <= time; made += 1) view.draw(moves[made].frame);
        if (made === moves.length) {
            time = moves[made - 1].millis;
            setPlaying(false);
        }
        describe();
    }

    /** @param {boolean} isPlaying */
    function setPlaying(isPlaying) {
        clearInterval(timer);
        timer = isPlaying ? setInterval(advance, TICK_MILLIS) : undefined;
        describe();
    }

    element("play").addEventListener("click", () => {
        if (made === moves.length) seek(0);
        setPlaying(timer === undefined);
    });
    element("speed").addEventListener("click", () => {
        factor = factor < FASTEST ? 2 * factor : 1;
        write("speed", `×${factor}`);
    });
    position.addEventListener("input", () => {
        seek(Number(position.value));
        setPlaying(false);
    });
    view.isFitted = true;
    seek(0);
    setPlaying(true);
}
