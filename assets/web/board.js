// Draws a board and what happens on it. It knows no rule: the server says where every tile and line is.

/** @import {Board, Cell, Frame, Tile} from "./messages" */
import { art, language, make, say } from "./dom.js";

/** `board.css` lets a tile wait this long for its line. */
export const LINE_MILLIS = 200;
const REFUSAL_MILLIS = 1400;
/** A finger needs 40 px, and a tile is a little narrower than its cell. */
const LEAST_PITCH = 42;
/** The line needs this much room to pass around the board. */
const LEAST_RING = 10;
const LEAST_TYPE = 9;
const KINDS = Number(document.body.dataset.kinds);

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    return made;
}

const ruler = document.createElement("canvas").getContext("2d");

/**
 * Returns the largest type in which a side fits its tile with no word broken, as far as that can be read.
 * @type {(side: string, width: number, height: number) => number}
 */
function typeSize(side, width, height) {
    if (ruler) ruler.font = "600 100px system-ui, sans-serif";
    /** @type {(text: string) => number} */
    const ems = (text) => (ruler?.measureText(text).width ?? 100 * text.length) / 100;
    const parts = side.split(/(?=[\s\u2e80-\uffff-])/).map(ems);
    const unbroken = Math.max(...side.split(/[\s-]|(?=[\u2e80-\uffff])/).map(ems), Math.min(ems(side), 4));
    const [across, down] = [width - 10, 0.9 * height - 4];
    /** @type {(size: number) => number} */
    const heightAt = (size) => {
        let [lines, used] = [1, 0];
        for (const part of parts) {
            if (used > 0 && (used + part) * size > across) [lines, used] = [lines + 1, 0];
            used += part;
        }
        return 1.1 * size * lines;
    };
    let size = Math.min(0.3 * width, 30, across / unbroken);
    while (size > LEAST_TYPE && heightAt(size) > down) size -= 1;
    return Math.max(size, LEAST_TYPE);
}

export class BoardView {
    /** @type {Map<number, {tile: Tile, button: HTMLElement}>} */
    tiles = new Map();
    /** @type {Board} */
    board = { size: [1, 1], gravity: "Off", stones: [], tiles: [] };
    /** @type {Map<string, string>} Each picture of a word list, in Base64. */
    pictures = new Map();
    /** Whether the rows run down the screen. */
    isTurned = false;
    /** Whether tiles may be too small for a finger, so that the whole board shows. */
    isFitted = false;
    /** Whether the board is too large to show whole with tiles for a finger. */
    isLarge = false;
    pitch = [0, 0];
    ring = [0, 0];
    plane = make("div", "plane");
    ground = make("div", "");
    lines = shape("svg", { class: "lines" });
    onLayout = () => {};

    /** @param {HTMLElement} frame It scrolls if the board does not fit. */
    constructor(frame) {
        this.frame = frame;
        frame.append(this.plane);
        new ResizeObserver(() => this.layOut()).observe(frame);
    }

    /** @param {Board} board */
    show(board) {
        this.board = board;
        this.tiles.clear();
        // Japanese and Chinese draw some of the same characters differently.
        this.plane.lang = board.tiles.some(({ word = "" }) => /[\u3041-\u30fa]/.test(word)) ? "ja" : language;
        this.lines.replaceChildren();
        this.plane.replaceChildren(this.ground, this.lines);
        for (const tile of board.tiles) this.put(tile);
        this.layOut();
    }

    layOut() {
        const room = [this.frame.offsetWidth, this.frame.offsetHeight];
        const hasWords = this.board.tiles[0]?.word !== undefined;
        const [rows, columns] = this.board.size;
        /** @type {(counts: number[]) => number[]} */
        const pitchFor = (counts) => {
            const [width, height] = counts.map((count, axis) => (room[axis] - 2 * LEAST_RING) / count);
            if (hasWords) return [Math.min(width, 170), Math.min(height, 110)];
            const side = Math.min(width, height, 84);
            return [side, Math.min(height, 1.12 * side)];
        };
        const [asDealt, turned] = [pitchFor([columns, rows]), pitchFor([rows, columns])];
        this.isTurned = room[1] > room[0] && columns > rows && turned[0] > asDealt[0];
        const [counts, fitted] = this.isTurned ? [[rows, columns], turned] : [[columns, rows], asDealt];
        this.isLarge = Math.min(...fitted) < LEAST_PITCH;
        this.pitch = fitted.map((side) => Math.max(side, this.isFitted ? 1 : LEAST_PITCH));
        const sides = counts.map((count, axis) => count * this.pitch[axis]);
        this.ring = sides.map((side, axis) =>
            Math.min(Math.max((room[axis] - side) / 2, LEAST_RING), this.pitch[axis] / 2),
        );
        const lengths = {
            w: this.pitch[0],
            h: this.pitch[1],
            width: sides[0] + 2 * this.ring[0],
            height: sides[1] + 2 * this.ring[1],
        };
        for (const [name, length] of Object.entries(lengths)) this.plane.style.setProperty(`--${name}`, `${length}px`);
        this.frame.classList.toggle("scrolls", this.isLarge && !this.isFitted);
        this.plane.classList.add("still");
        this.ground.replaceChildren(
            ...this.board.stones.map((cell) => this.place(make("div", "cell", art("layer", "stone")), cell)),
        );
        for (const { tile, button } of this.tiles.values()) this.fit(tile, button);
        // Reading the size makes the browser take the new places without a slide.
        this.plane.getBoundingClientRect();
        this.plane.classList.remove("still");
        this.onLayout();
    }

    /**
     * Returns a cell's middle in pixels. A cell of the ring lies in the narrow margin.
     * @param {Cell} cell
     */
    middle([row, column]) {
        const [rows, columns] = this.board.size;
        const axes = this.isTurned
            ? [
                  [row, rows],
                  [column, columns],
              ]
            : [
                  [column, columns],
                  [row, rows],
              ];
        return axes.map(([number, count], axis) => {
            const [pitch, ring] = [this.pitch[axis], this.ring[axis]];
            return ring + Math.min(Math.max((number - 0.5) * pitch, -ring / 2), count * pitch + ring / 2);
        });
    }

    /** @type {(piece: HTMLElement, cell: Cell) => HTMLElement} */
    place(piece, cell) {
        const [x, y] = this.middle(cell).map((middle, axis) => middle - this.pitch[axis] / 2);
        piece.style.transform = `translate(${x}px, ${y}px)`;
        return piece;
    }

    /** @type {(tile: Tile, button: HTMLElement) => void} */
    fit(tile, button) {
        this.place(button, tile.cell);
        if (tile.word !== undefined) button.style.fontSize = `${typeSize(tile.word, this.pitch[0], this.pitch[1])}px`;
    }

    /** @param {Tile} tile */
    face({ picture = 1, word, side }) {
        if (word === undefined) {
            // When the pictures run out they start again, with a number.
            const round = Math.ceil(picture / KINDS);
            return [
                art("picture", `kind-${((picture - 1) % KINDS) + 1}`),
                ...(round > 1 ? [make("b", "round", String(round))] : []),
            ];
        }
        const photo = this.pictures.get(word);
        if (!photo) return [make("bdi", `word side-${side}`, word)];
        return [Object.assign(new Image(), { src: `data:image/jpeg;base64,${photo}`, draggable: false })];
    }

    /** @param {Tile} tile */
    put(tile) {
        const button = this.tiles.get(tile.id)?.button ?? this.plane.appendChild(make("button", "cell tile"));
        const body = make("span", "body", ...this.face(tile));
        const layers = [tile.held && "held", tile.mark].flatMap((name) => (name ? [art("layer", name)] : []));
        if (tile.number) layers.push(make("b", "number", String(tile.number)));
        if (tile.item) layers.push(art("badge", `item-${tile.item}`));
        button.replaceChildren(body, ...layers);
        button.dataset.id = String(tile.id);
        const isSecret = tile.mark === "hidden" || this.pictures.has(tile.word ?? "");
        const name = isSecret ? "?" : (tile.word ?? say("picture", { count: tile.picture ?? 1 }));
        button.setAttribute("aria-label", `${name}, ${tile.cell}`);
        button.tabIndex = -1;
        this.tiles.set(tile.id, { tile, button });
        this.fit(tile, button);
    }

    /** @type {(ids: number[] | undefined) => HTMLElement[]} */
    buttons(ids = []) {
        return ids.flatMap((id) => this.tiles.get(id)?.button ?? []);
    }

    /** @type {(className: string, ids: number[]) => void} */
    highlight(className, ids) {
        for (const [id, { button }] of this.tiles) button.classList.toggle(className, ids.includes(id));
    }

    /** @param {Frame} frame */
    draw({ route, removed, tiles = [], lit = [], refused, reach = [] }) {
        if (removed || tiles.length || lit.length) this.highlight("lit", lit);
        for (const button of this.buttons(refused)) button.animate({ translate: ["0", "-4px", "4px", "0"] }, 220);
        const marks = shape("g", { class: refused ? "refusal" : "link" });
        for (const part of route ? ["edge", "core"] : []) {
            const points = (route ?? []).map((cell) => this.middle(cell)).join(" ");
            marks.append(shape("polyline", { class: part, points, pathLength: 1 }));
        }
        reach.forEach((cells, side) => {
            for (const [cx, cy] of cells.map((cell) => this.middle(cell))) {
                marks.append(shape("circle", { class: `reach-${side}`, cx, cy, r: 4 }));
            }
        });
        if (marks.childElementCount) {
            this.lines.append(marks);
            setTimeout(() => marks.remove(), refused ? REFUSAL_MILLIS : 2 * LINE_MILLIS);
        }
        for (const button of this.buttons(removed)) {
            button.classList.add("gone");
            this.tiles.delete(Number(button.dataset.id));
            setTimeout(() => button.remove(), 2 * LINE_MILLIS);
        }
        for (const tile of tiles) this.put(tile);
    }

    /**
     * Returns the tile that an arrow key leads to, which is the nearest one that way.
     * @type {(from: Cell, way: number[]) => HTMLElement | undefined}
     */
    neighbour(from, way) {
        const start = this.middle(from);
        const ranked = [...this.tiles.values()].map(({ tile, button }) => {
            const [x, y] = this.middle(tile.cell).map((middle, axis) => middle - start[axis]);
            const [ahead, aside] = [x * way[0] + y * way[1], Math.abs(x * way[1] + y * way[0])];
            return { button, ahead, distance: ahead + 4 * aside };
        });
        return ranked.filter(({ ahead }) => ahead > 1).sort((a, b) => a.distance - b.distance)[0]?.button;
    }
}
