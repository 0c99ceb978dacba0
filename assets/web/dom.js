// What every screen needs: its elements, its words and its times.

/** @type {Record<string, string>} */
const texts = JSON.parse(document.body.dataset.texts ?? "{}");

export const language = document.documentElement.lang;

/** @type {(path: string) => URL} */
export const address = (path) => new URL(`${document.body.dataset.root}${path}`, location.href);

/**
 * Returns a text with its blanks filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
    return (texts[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`The page has no #${id}.`);
    return found;
}

/** @type {(id: string) => HTMLElement} */
export const element = (id) => typed(id, HTMLElement);

/**
 * Makes an element. A string among its children is always text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/** @type {(className: string, name: string) => HTMLElement} */
export function art(className, name) {
    const made = make("i", className);
    made.dataset.art = name;
    return made;
}

/**
 * Leaves an unchanged text alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
    const target = element(id);
    if (target.textContent !== text) target.textContent = text;
}

/** @type {(millis: number, decimals?: number) => string} */
export function clockText(millis, decimals = 0) {
    const whole = `${Math.floor(millis / 60000)}:${String(Math.floor(millis / 1000) % 60).padStart(2, "0")}`;
    const fraction = String(Math.floor(millis % 1000))
        .padStart(3, "0")
        .slice(0, decimals);
    return decimals ? `${whole}.${fraction}` : whole;
}
