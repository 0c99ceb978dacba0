// The screen of a game. It sends each tap, and shows the taps that the server has not answered yet.

/** @import {Cell, Drawn, Request, SeatState, View} from "./messages" */
import { BoardView } from "./board.js";
import { art, clockText, element, make, say, write } from "./dom.js";

const NOTE_MILLIS = 3500;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Game {
    view = new BoardView(element("board"));
    /** @type {SeatState | undefined} */
    state;
    /** @type {{id: number, tile: number}[]} */
    unanswered = [];
    lastId = 0;
    /** When the game's clock read zero, by the page's own clock. */
    start = 0;
    note = { text: "", until: 0 };
    /** @type {Cell} Where the keys last were, since the tile there may have gone. */
    cursor = [1, 1];
    /** @type {number | undefined} */
    timer;

    /** @param {(request: Request) => boolean} send It returns whether there is a connection. */
    constructor(send) {
        this.send = send;
        const { view } = this;
        let isTapped = false;
        // A press picks at once, except where it may be the start of a scroll.
        view.plane.addEventListener("pointerdown", (event) => {
            isTapped = event.button === 0 && !view.frame.classList.contains("scrolls");
            if (isTapped) this.tap(event.target);
            this.clearFogAt(event);
        });
        view.plane.addEventListener("click", (event) => {
            if (!isTapped || event.detail === 0) this.tap(event.target);
            isTapped = false;
        });
        view.frame.addEventListener("pointermove", (event) => this.clearFogAt(event));
        document.addEventListener("keydown", (event) => this.press(event));
        element("fit").addEventListener("click", () => {
            view.isFitted = !view.isFitted;
            view.layOut();
        });
        view.onLayout = () => {
            element("fit").hidden = !view.isLarge;
            element("fit").setAttribute("aria-pressed", String(view.isFitted));
            element("gravity").classList.toggle("turned", view.isTurned);
        };
    }

    time() {
        return performance.now() - this.start;
    }

    /** @param {View} view */
    begin({ board, clock, about, state }) {
        [this.start, this.unanswered] = [performance.now() - clock, []];
        // A tap may be on its way, and the server ignores an id that it has had.
        this.lastId = Math.max(this.lastId, state.answered);
        this.note = { text: clock < 0 ? "" : about, until: NOTE_MILLIS };
        write("advice", about);
        element("gravity").dataset.art = `gravity-${board.gravity.toLowerCase()}`;
        element("gravity").hidden = board.gravity === "Off";
        this.view.show(board);
        this.follow(state);
    }

    /** @param {Drawn} drawn */
    draw(drawn) {
        const hadKeys = this.view.plane.querySelector(":focus-visible");
        this.view.draw(drawn);
        if (drawn.note || drawn.removed) this.note = { text: drawn.note ?? "", until: this.time() + NOTE_MILLIS };
        if (hadKeys?.classList.contains("gone")) this.focusNearest();
        this.follow(drawn.state);
    }

    /** @param {number} id */
    refuse(id) {
        if (this.state) this.follow({ ...this.state, answered: id });
    }

    /** @param {SeatState} state */
    follow(state) {
        if (String(state.items) !== String(this.state?.items)) this.showItems(state.items);
        this.state = state;
        this.unanswered = this.unanswered.filter(({ id }) => id > state.answered);
        this.showPicked();
        this.tick();
    }

    picked() {
        const selected = this.state?.selected ?? null;
        const picked = new Set(selected === null ? [] : [selected]);
        for (const { tile } of this.unanswered) if (!picked.delete(tile)) picked.add(tile);
        return [...picked];
    }

    showPicked() {
        this.view.highlight("picked", this.picked());
    }

    /** @param {EventTarget | null} target */
    tap(target) {
        const button = target instanceof Element ? target.closest(".tile") : null;
        const tile = button instanceof HTMLElement ? this.view.tiles.get(Number(button.dataset.id))?.tile : undefined;
        if (!tile || this.time() < 0 || !this.send({ type: "pick", tile: tile.id, id: this.lastId + 1 })) return;
        this.lastId += 1;
        this.unanswered.push({ id: this.lastId, tile: tile.id });
        this.cursor = tile.cell;
        this.showPicked();
    }

    /** @param {string[]} items */
    showItems(items) {
        const buttons = [...new Set(items)].map((item, index) => {
            const count = items.filter((other) => other === item).length;
            const button = make("button", "", art("badge", `item-${item}`), make("kbd", "", String(index + 1)));
            if (count > 1) button.append(make("b", "", `×${count}`));
            button.title = say(`item-${item}`);
            button.setAttribute("aria-label", button.title);
            button.addEventListener("click", () => this.send({ type: "use", item, id: (this.lastId += 1) }));
            return button;
        });
        element("items").replaceChildren(...buttons);
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        if (element("game").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
        const [way, item] = [ARROWS[event.key], element("items").children[Number(event.key) - 1]];
        if (way) {
            event.preventDefault();
            const focused = [...this.view.tiles.values()].find(({ button }) => button === document.activeElement);
            if (focused) this.view.neighbour(focused.tile.cell, way)?.focus();
            else this.focusNearest();
        } else if (event.key === "Escape") {
            this.tap(this.view.buttons(this.picked())[0]);
        } else if (item instanceof HTMLElement) {
            item.click();
        }
        const box = document.activeElement?.getBoundingClientRect();
        if (box) this.clearFogAt({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
    }

    focusNearest() {
        /** @type {(cell: Cell) => number} */
        const distance = ([row, column]) => Math.hypot(row - this.cursor[0], column - this.cursor[1]);
        [...this.view.tiles.values()].sort((a, b) => distance(a.tile.cell) - distance(b.tile.cell))[0]?.button.focus();
    }

    /** @param {{clientX: number, clientY: number}} point */
    clearFogAt({ clientX, clientY }) {
        const weather = element("weather");
        const { x, y } = weather.getBoundingClientRect();
        weather.style.setProperty("--spot", `${clientX - x}px ${clientY - y}px`);
    }

    /** @param {boolean} isShown The clock rests while another screen is. */
    setShown(isShown) {
        if (isShown === (this.timer !== undefined)) return;
        clearInterval(this.timer);
        this.timer = isShown ? setInterval(() => this.tick(), 100) : undefined;
    }

    tick() {
        if (!this.state) return;
        const [time, { left, frozen, fogged, shielded, shuffle, warning }] = [this.time(), this.state];
        /** @type {(end: number | null) => {time: number} | undefined} */
        const until = (end) => (end && end > time ? { time: Math.ceil((end - time) / 1000) } : undefined);
        const trouble =
            warning ??
            (until(frozen) && say("frozen", until(frozen))) ??
            (until(shuffle) && say("stuck", until(shuffle))) ??
            (until(fogged) && say("fog", until(fogged)));
        const news =
            (time < this.note.until && this.note.text) || (until(shielded) && say("shielded", until(shielded)));
        write("note", time < 0 ? "" : (trouble ?? news ?? ""));
        write("left", say("pairs-left", { count: left }));
        write("clock", clockText(Math.max(time, 0)));
        write("seconds", time < 0 ? String(Math.ceil(-time / 1000)) : "");
        const classes = { counting: time < 0, troubled: trouble, frozen: until(frozen), fogged: until(fogged) };
        for (const [name, isOn] of Object.entries(classes)) element("game").classList.toggle(name, Boolean(isOn));
    }
}
