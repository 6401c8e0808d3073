// The elements of a game's page, and the messages that the page shows.

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const screen = /** @type {HTMLCanvasElement} */ (element("screen"));
export const field = /** @type {HTMLInputElement} */ (element("text"));
export const isPhone = matchMedia("(pointer: coarse)").matches;

/** @param {string} text */
export function showMessage(text) {
  element("message").textContent = text;
  element("message").hidden = false;
}

element("message").onclick = () => (element("message").hidden = !document.body.classList.contains("ended"));
