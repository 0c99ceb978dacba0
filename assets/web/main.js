// Starts whatever the page has a place for.

import { ownPlace } from "./account.js";
import { clockText, element, say, typed } from "./dom.js";
import { playFilm } from "./replay.js";
import { Visit, placeAddress } from "./visit.js";

function startFront() {
    element("by-code").addEventListener("submit", (event) => {
        event.preventDefault();
        location.hash = `room=${typed("code", HTMLInputElement).value.trim().toUpperCase()}`;
    });
    new Visit();
    if (element("front").hidden) return;
    for (const section of document.querySelectorAll("section")) {
        const link = section.querySelector("a.own");
        const showOwn = async () => {
            const own = await ownPlace(section.id);
            if (!own || !(link instanceof HTMLAnchorElement)) return;
            link.textContent = say("own-best", { time: clockText(own.millis, 2), place: own.rank });
            [link.href, link.hidden] = [placeAddress(section.id, own.rank), false];
        };
        // The tables are whole without it.
        showOwn().catch(() => {});
    }
}

function keepTheRoomInTheLanguageLink() {
    const follow = () => (typed("language", HTMLAnchorElement).hash = location.hash);
    addEventListener("hashchange", follow);
    follow();
}

keepTheRoomInTheLanguageLink();
const film = document.getElementById("replay")?.dataset.film;
if (film) playFilm(JSON.parse(film));
if (document.getElementById("front")) startFront();
