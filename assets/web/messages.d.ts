// What the server and the page say to each other. `src/server/drawing.rs` and `src/protocol` have the server's side.

/** A row and a column, from 1. The ring around the board has the numbers next to those. */
export type Cell = [number, number];

export interface Tile {
    id: number;
    cell: Cell;
    picture?: number;
    word?: string;
    side?: number;
    mark?: string;
    number?: number;
    held?: boolean;
    item?: string;
}

export interface Board {
    size: Cell;
    gravity: string;
    stones: Cell[];
    tiles: Tile[];
}

export interface Frame {
    route?: Cell[];
    removed?: number[];
    tiles?: Tile[];
    lit?: number[];
    refused?: number[];
    reach?: Cell[][];
}

export interface SeatState {
    answered: number;
    selected: number | null;
    left: number;
    items: string[];
    frozen: number;
    fogged: number;
    shielded: number;
    shuffle: number | null;
    warning: string | null;
}

export interface Film {
    board: Board;
    moves: { millis: number; label: string; frame: Frame }[];
}

export interface Problem {
    code: string;
    error: string;
}

export interface Lobby {
    room: string;
    members: { name: string; ready: boolean; away: boolean; wins: number }[];
    you: number;
    setup: { bots: string[]; items: boolean };
    racing: boolean;
    locked: boolean;
    presenting: boolean;
    list?: { name: string };
}

export interface Race {
    game: number;
    racers: { name: string; bot: string | null }[];
    seat: number | null;
    pairs: number;
}

export interface Standings {
    places: { seat: number; place: number; left: number; millis?: number; presence?: "away" | "gone" }[];
    over: boolean;
}

export interface View {
    room: string;
    clock: number;
    about: string;
    board: Board;
    state: SeatState;
}

export interface Drawn extends Frame {
    note: string | null;
    state: SeatState;
}

export interface Finish {
    millis: number;
    rank: number | null;
}

export type Message =
    | ({ type: "room" } & Lobby)
    | ({ type: "race" } & Race)
    | ({ type: "standings" } & Standings)
    | ({ type: "view" } & View)
    | ({ type: "drawn" } & Drawn)
    | ({ type: "finished" } & Finish)
    | ({ type: "refused" | "closed"; id?: number } & Problem)
    | { type: "pictures"; pictures: Record<string, string> }
    | { type: "ended" | "pong" };

export type Request =
    | { type: "join"; room: string }
    | { type: "ranked"; table: string }
    | { type: "rename"; name: string }
    | { type: "ready"; ready: boolean }
    | { type: "lock"; locked: boolean }
    | { type: "remove"; member: number; name: string }
    | { type: "pick"; tile: number; id: number }
    | { type: "use"; item: string; id: number }
    | { type: "start" | "end" | "leave" | "ping" };
