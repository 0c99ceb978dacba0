// A visit to the room or the ranked table that the address names, and which screen shows it.

/** @import {Finish, Lobby, Message, Problem, Race, Request, Standings} from "./messages" */
import { keep, kept, signIn } from "./account.js";
import { LINE_MILLIS } from "./board.js";
import { address, clockText, element, language, say, typed, write } from "./dom.js";
import { Game } from "./game.js";
import { Line } from "./line.js";
import { ownStanding, showLobby, showRace } from "./room.js";

const SCREENS = ["front", "door", "lobby", "game", "race", "result"];
const TOAST_MILLIS = 4000;

/** @returns {(Request & {type: "join" | "ranked"}) | undefined} */
function wanted() {
    const hash = new URLSearchParams(location.hash.slice(1));
    const [room, table] = [hash.get("room"), hash.get("play")];
    if (room) return { type: "join", room: room.slice(0, 5).toUpperCase() };
    return table ? { type: "ranked", table } : undefined;
}

/** @type {(problem: Problem) => string} */
const explain = ({ code }) => (code ? say(`reason-${code}`) : say("unreachable"));

export class Visit {
    /** @type {Line | undefined} */
    line;
    /** @type {{lobby?: Lobby, race?: Race, standings?: Standings, finish?: Finish, hasBoard?: boolean}} */
    known = {};
    /** The board stays until this time, so that its last line is seen. */
    lingersUntil = 0;
    /** @type {number | undefined} */
    toastTimer;
    game = new Game((request) => this.send(request));

    constructor() {
        element("door-form").addEventListener("submit", (event) => {
            event.preventDefault();
            this.enter(typed("name", HTMLInputElement).value.trim());
        });
        for (const button of document.querySelectorAll(".leave")) button.addEventListener("click", () => this.leave());
        element("again").addEventListener("click", () => this.enter(kept().name ?? ""));
        element("to-lobby").addEventListener("click", () => {
            this.known = { lobby: this.known.lobby };
            this.show();
        });
        addEventListener("hashchange", () => this.arrive());
        addEventListener("online", () => this.line?.wake());
        document.addEventListener("visibilitychange", () => document.hidden || this.line?.wake());
        this.arrive();
    }

    /** A visitor who had a seat at this address goes straight back to it. */
    arrive() {
        const [request, { seat, name }] = [wanted(), kept()];
        const about = request?.type === "ranked" ? document.getElementById(request.table)?.dataset : undefined;
        write("door-title", request?.type === "join" ? say("room", { name: request.room }) : (about?.title ?? ""));
        write("door-about", request?.type === "join" ? say("about-room") : (about?.about ?? ""));
        write("enter", request?.type === "join" ? say("join") : say("play-ranked"));
        typed("name", HTMLInputElement).value = name ?? "";
        this.stop("");
        if (request && seat?.hash === location.hash) this.connect({ type: "join", room: seat.room });
    }

    /** @param {string} name */
    async enter(name) {
        const button = typed("enter", HTMLButtonElement);
        if (button.disabled) return;
        button.disabled = true;
        const problem = await signIn(name).catch(() => ({ code: "", error: "" }));
        const request = wanted();
        if (problem || !request) this.stop(problem ? explain(problem) : "");
        else this.connect(request);
    }

    /** @param {Request} request */
    connect(request) {
        this.line?.drop();
        typed("enter", HTMLButtonElement).disabled = true;
        this.line = new Line(
            request,
            (message) => this.hear(message),
            () => this.showConnection(),
        );
    }

    /** @param {string} why */
    stop(why) {
        this.line?.drop();
        [this.line, this.known] = [undefined, {}];
        typed("enter", HTMLButtonElement).disabled = false;
        write("door-problem", why);
        this.showConnection();
        this.show();
    }

    leave() {
        if (!confirm(this.known.lobby ? say("leave-room") : say("leave-game"))) return;
        this.send({ type: "leave" });
        keep({ seat: undefined });
        location.hash = "";
    }

    /** @param {Request} request */
    send(request) {
        this.line?.send(request);
        return Boolean(this.line?.isUp);
    }

    /** @param {Message} message */
    hear(message) {
        const { known, game } = this;
        if (message.type === "room" || message.type === "view")
            keep({ seat: { hash: location.hash, room: message.room } });
        switch (message.type) {
            case "room":
                known.lobby = message;
                break;
            case "race":
                // The same race is sent again after a lost connection.
                if (message.game !== known.race?.game) this.known = { lobby: known.lobby, race: message };
                break;
            case "standings":
                if (message.over && !known.standings?.over) this.linger();
                known.standings = message;
                break;
            case "pictures":
                game.view.pictures = new Map(Object.entries(message.pictures));
                break;
            case "view":
                [known.hasBoard, known.finish, this.lingersUntil] = [true, undefined, 0];
                game.begin(message);
                break;
            case "drawn":
                game.draw(message);
                if (message.state.left === 0) this.linger();
                break;
            case "finished":
                known.finish = message;
                keep({ seat: undefined });
                this.line?.drop();
                typed("enter", HTMLButtonElement).disabled = false;
                break;
            case "refused":
                if (message.id) game.refuse(message.id);
                else this.toast(explain(message), TOAST_MILLIS);
                break;
            case "closed":
                // Another window has the seat, and must find it again after a reload.
                if (message.code && message.code !== "replaced") keep({ seat: undefined });
                return this.stop(explain(message));
        }
        this.show();
    }

    linger() {
        if (element("game").hidden) return;
        this.lingersUntil = performance.now() + 3 * LINE_MILLIS;
        setTimeout(() => this.show(), 4 * LINE_MILLIS);
    }

    /** @type {(text: string, millis?: number) => void} */
    toast(text, millis) {
        clearTimeout(this.toastTimer);
        write("toast", text);
        element("toast").hidden = !text;
        if (millis) this.toastTimer = setTimeout(() => this.showConnection(), millis);
    }

    showConnection() {
        this.toast(this.line?.isLetIn && !this.line.isUp && !this.known.finish ? say("reconnecting") : "");
    }

    screen() {
        const { lobby, race, standings, finish, hasBoard } = this.known;
        const isPlaying = !finish && !standings?.over && (!race || this.game.state?.left !== 0);
        if (hasBoard && (isPlaying || performance.now() < this.lingersUntil)) return "game";
        if (finish) return "result";
        if (race && standings && lobby && (hasBoard || race.seat === null)) return "race";
        if (lobby) return "lobby";
        return wanted() ? "door" : "front";
    }

    show() {
        const [screen, { lobby, race, standings, finish }] = [this.screen(), this.known];
        const isNew = element(screen).hidden;
        for (const id of SCREENS) element(id).hidden = id !== screen;
        document.body.dataset.screen = screen;
        this.game.setShown(screen === "game");
        const own = race && standings && ownStanding(race, standings);
        write("place", own ? say("place-of", own) : "");
        if (screen === "lobby" && lobby) showLobby(lobby, (request) => this.send(request));
        if (screen === "race" && race && standings && lobby)
            showRace(race, standings, lobby, (request) => this.send(request));
        if (screen === "result" && finish) this.showResult(finish);
        if (isNew) {
            scrollTo(0, 0);
            const first = element(screen).querySelector(screen === "front" ? "h1" : "input, .main");
            if (first instanceof HTMLElement) first.focus();
        }
    }

    /** @param {Finish} finish */
    showResult({ millis, rank }) {
        const request = wanted();
        const table = request?.type === "ranked" ? request.table : "";
        write("result-time", clockText(millis, 2));
        write("result-place", rank === null ? say("too-quick") : say("ranked-place", { place: rank }));
        element("again").hidden = table.startsWith("daily");
        typed("result-table", HTMLAnchorElement).href = placeAddress(table, rank ?? 1);
    }
}

/**
 * Returns the address of a table's page that shows this place among its neighbours.
 * @type {(table: string, rank: number) => string}
 */
export function placeAddress(table, rank) {
    return address(`tables/${encodeURIComponent(table)}?lang=${language}&from=${Math.max(rank - 5, 1)}`).href;
}
