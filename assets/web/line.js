// The WebSocket of a visit, over as many connections as that takes.

/** @import {Message, Request} from "./messages" */
import { kept } from "./account.js";
import { address, language } from "./dom.js";

/** After so long a silence the page pings, and after twice that it connects anew. */
const SILENCE_MILLIS = 4000;
const LONGEST_RETRY_MILLIS = 4000;
/** Until the server has let the visitor in, the page gives up after so many tries. */
const FIRST_TRIES = 3;
/** So many tries take longer than the server keeps a seat. */
const LATER_TRIES = 200;

export class Line {
    /** @type {WebSocket | undefined} */
    socket;
    isLetIn = false;
    isUp = false;
    failures = 0;
    /** @type {number | undefined} */
    timer;

    /**
     * @param {Request} first
     * @param {(message: Message) => void} onMessage
     * @param {() => void} onChange It is called when the connection is lost or back.
     */
    constructor(first, onMessage, onChange) {
        /** @type {Request} */
        this.first = first;
        this.onMessage = onMessage;
        this.onChange = onChange;
        this.connect();
    }

    connect() {
        this.drop();
        const url = address("api/v1/play");
        url.protocol = url.protocol.replace("http", "ws");
        url.searchParams.set("lang", language);
        // A proxy finds the room's server by this.
        if (this.first.type === "join") url.searchParams.set("room", this.first.room);
        const socket = new WebSocket(url, ["lianliankan-page", kept().secret ?? ""]);
        socket.onopen = () => this.send(this.first);
        socket.onmessage = (event) => this.hear(JSON.parse(event.data));
        socket.onclose = () => this.retry();
        this.socket = socket;
        this.timer = setTimeout(() => this.retry(), 3 * SILENCE_MILLIS);
    }

    /** @param {Message} message */
    hear(message) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.probe(), SILENCE_MILLIS);
        if (message.type === "pong") return;
        if (message.type === "closed" || (message.type === "refused" && !this.isUp)) {
            this.drop();
            return this.onMessage({ ...message, type: "closed" });
        }
        if (message.type === "room" || message.type === "view") this.first = { type: "join", room: message.room };
        const wasUp = this.isUp;
        [this.isLetIn, this.isUp, this.failures] = [true, true, 0];
        this.onMessage(message);
        if (!wasUp) this.onChange();
    }

    /** Finds out whether the connection holds. A phone that was locked has lost it without knowing. */
    probe(patience = SILENCE_MILLIS) {
        if (!this.isUp) return;
        clearTimeout(this.timer);
        this.send({ type: "ping" });
        this.timer = setTimeout(() => this.retry(), patience);
    }

    wake() {
        if (this.isUp) this.probe(SILENCE_MILLIS / 4);
        else if (this.failures > 0) this.connect();
    }

    retry() {
        this.drop();
        this.failures += 1;
        if (this.failures >= (this.isLetIn ? LATER_TRIES : FIRST_TRIES))
            return this.onMessage({ type: "closed", code: "", error: "" });
        // The random part keeps a whole class from coming back at one moment.
        const pause = Math.min(250 * this.failures, LONGEST_RETRY_MILLIS) * (0.5 + Math.random());
        this.timer = setTimeout(() => this.connect(), pause);
        this.onChange();
    }

    /** @param {Request} request */
    send(request) {
        if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
    }

    /** Closes the connection. The server keeps the seat for a while. */
    drop() {
        clearTimeout(this.timer);
        if (this.socket) {
            this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
            this.socket.close();
        }
        [this.socket, this.isUp] = [undefined, false];
    }
}
