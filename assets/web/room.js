// The screens of a room: its lobby, and how its race stands.

/** @import {Lobby, Race, Request, Standings} from "./messages" */
import { clockText, element, make, say, write } from "./dom.js";

/** @typedef {(request: Request) => void} Send */

/** @type {(id: string, text: string, isMain: boolean, onPress: () => void) => void} */
function offer(id, text, isMain, onPress) {
    write(id, text);
    element(id).classList.toggle("main", isMain);
    element(id).onclick = onPress;
}

/** @param {Lobby} lobby */
function readiness({ members, presenting }) {
    const seated = members.slice(Number(presenting));
    return { count: seated.filter(({ ready }) => ready).length, all: seated.length };
}

/** @param {Lobby} lobby */
function remarkOn(lobby) {
    if (lobby.racing) return say("next-race");
    if (!lobby.members[lobby.you].ready) return say("get-ready");
    return lobby.presenting ? say("wait-for-host", readiness(lobby)) : say("wait-for-others", readiness(lobby));
}

/** @type {(lobby: Lobby, send: Send) => void} */
export function showLobby(lobby, send) {
    const { room, members, you, setup, list, locked, presenting } = lobby;
    const isReady = members[you].ready;
    write("lobby-title", say("room", { name: room }));
    const race = setup.items ? say("race-with-items") : say("race");
    write("lobby-about", list ? say("race-on-words", { name: list.name }) : race);
    write("lobby-remark", remarkOn(lobby));
    offer("ready", isReady ? say("cancel") : say("ready"), !isReady, () => send({ type: "ready", ready: !isReady }));
    element("hosting").hidden = you > 0;
    offer("start", say("start-now"), false, () => send({ type: "start" }));
    offer("lock", locked ? say("unlock") : say("lock"), false, () => send({ type: "lock", locked: !locked }));

    const people = members.map(({ name, ready, away, wins }, member) => {
        const state =
            (away && say("away")) || (ready && say("is-ready")) || (member === 0 && presenting ? "" : say("not-ready"));
        const facts = [member === 0 && say("host"), wins > 0 && `★ ${wins}`].filter(Boolean).join(" · ");
        const line = make("li", member === you ? "you" : "", make("bdi", "", name), make("small", "", facts));
        line.append(make("span", ready && !away ? "is-ready" : "", state));
        if (you === 0 && member > 0) {
            const remove = line.appendChild(make("button", "", "✕"));
            remove.setAttribute("aria-label", say("remove", { name }));
            remove.onclick = () => confirm(say("remove", { name })) && send({ type: "remove", member, name });
        }
        return line;
    });
    const bots = setup.bots.map((bot) =>
        make("li", "", make("bdi", "", say(`bot-${bot}`)), make("span", "is-ready", say("is-ready"))),
    );
    // Among forty names, the guest's own comes first.
    element("members").replaceChildren(...people.splice(you, 1), ...people, ...bots);
}

/** @type {(race: Race, seat: number) => string} */
function racerName({ racers }, seat) {
    return racers[seat].bot ? say(`bot-${racers[seat].bot}`) : racers[seat].name;
}

/** @type {(race: Race, standings: Standings) => {place: string, all: number} | undefined} */
export function ownStanding({ seat }, { places }) {
    const own = places.find((place) => place.seat === seat);
    return own && { place: say(`place-${own.place}`), all: places.length };
}

/** @type {(race: Race, standings: Standings) => string} */
function headline(race, { places: [leader], over }) {
    if (leader.millis !== undefined && leader.seat === race.seat) return say("you-win");
    if (!over) return race.seat === null ? say("watching") : say("finished");
    return leader.millis === undefined ? say("called-off") : say("has-won", { name: racerName(race, leader.seat) });
}

/** @type {(race: Race, standings: Standings, lobby: Lobby, send: Send) => void} */
export function showRace(race, standings, lobby, send) {
    const [own, isReady, ready] = [ownStanding(race, standings), lobby.members[lobby.you].ready, readiness(lobby)];
    write("race-title", headline(race, standings));
    const outlook = standings.over ? ready.count > 0 && say("rematch-waits", ready) : own && say("still-racing");
    write("race-remark", [own && say("own-place", own), outlook].filter(Boolean).join(" "));
    const again = own && standings.over ? say("rematch") : say("ready-for-next");
    offer("rematch", isReady ? say("cancel") : again, !isReady, () => send({ type: "ready", ready: !isReady }));
    element("to-lobby").hidden = !standings.over;
    element("end").hidden = standings.over || lobby.you > 0;
    element("end").onclick = () => confirm(say("end-question")) && send({ type: "end" });

    const lines = standings.places.map(({ seat, place, left, millis, presence }) => {
        const result = millis === undefined ? say("pairs-left", { count: left }) : clockText(millis, 1);
        const mark = presence === "away" ? say("away") : presence === "gone" ? say("gone") : "";
        const rank = make("span", place <= 3 && left < race.pairs ? "rank top" : "rank", String(place));
        const line = make("li", seat === race.seat ? "you" : "", rank, make("bdi", "", racerName(race, seat)));
        line.append(make("small", "", mark), make("span", "", result));
        line.style.setProperty("--done", `${Math.max(0, 100 * (1 - left / race.pairs))}%`);
        return line;
    });
    element("standings").replaceChildren(...lines);
}
