// Who the visitor is on this server. The browser keeps that for this site alone, and sends it only when the script does.

/** @import {Problem} from "./messages" */
import { address, element } from "./dom.js";

/** @typedef {{secret?: string, name?: string, seat?: {hash: string, room: string}}} Kept */

/** @type {Kept} It stands in where a browser allows no storage. */
let inMemory = {};

const storageKey = () => `lianliankan ${element("front").dataset.server}`;

/** @returns {Kept} */
export function kept() {
    try {
        return JSON.parse(localStorage.getItem(storageKey()) ?? "null") ?? inMemory;
    } catch {
        return inMemory;
    }
}

/** @param {Kept} changes */
export function keep(changes) {
    inMemory = { ...kept(), ...changes };
    try {
        localStorage.setItem(storageKey(), JSON.stringify(inMemory));
    } catch {
        // The visit goes on, and only a reload forgets it.
    }
}

/** @type {(method: string, path: string, body?: object) => Promise<Response>} */
function call(method, path, body) {
    const headers = { authorization: `Bearer ${kept().secret}` };
    return fetch(address(`api/v1/${path}`), { method, headers, body: JSON.stringify(body) });
}

/**
 * Gives the visitor this name, and registers them if the server does not know them.
 * @param {string} name
 * @returns {Promise<Problem | undefined>}
 */
export async function signIn(name) {
    let response = kept().secret ? await call("PUT", "players/me", { name }) : undefined;
    if (!response || response.status === 401) response = await call("POST", "players", { name });
    const answer = await response.json();
    if (!response.ok) return answer;
    keep({ name, secret: answer.secret ?? kept().secret });
    return undefined;
}

/**
 * @param {string} table
 * @returns {Promise<{rank: number, millis: number} | undefined>}
 */
export async function ownPlace(table) {
    return kept().secret ? (await (await call("GET", `tables/${table}`)).json()).own : undefined;
}
