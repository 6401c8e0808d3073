// The on-screen buttons that a game shows on a touch screen. A finger can slide from one button to another.

import { setKey } from "./events.js";
import { element } from "./page.js";

const ARROWS = ["Left", "Right", "Up", "Down"];
const [pad, actions] = [element("pad"), element("actions")];
/** @type {Map<number, string | undefined>} The key under each finger. */
const fingers = new Map();
/** @type {Set<string | undefined>} */
let held = new Set();
/** The most rows that the game has shown. We keep that much space, so that a pause does not move the picture. */
let maxRows = 0;

/** @type {() => HTMLElement[]} */
const buttons = () => [...pad.querySelectorAll("button"), ...actions.querySelectorAll("button")];

/** @param {string} key */
export const hasControl = (key) => buttons().some((button) => button.dataset.key === key);

/** @param {string[]} lines Each line has the name of a key and its label. */
export function showControls(lines) {
  [pad, actions].forEach((side) => side.replaceChildren());
  for (const [key, ...label] of lines.map((line) => line.split(" "))) {
    const button = Object.assign(document.createElement("button"), { textContent: label.join(" "), tabIndex: -1 });
    button.dataset.key = key;
    (ARROWS.includes(key) ? pad : actions).append(button);
  }
  [pad, actions].forEach((side) => side.hasChildNodes() && side.classList.add("used"));
  pad.classList.toggle("sideways", !hasControl("Up") && !hasControl("Down"));
  const columns = pad.classList.contains("used") ? 2 : 4;
  const padRows = hasControl("Up") ? 2 : Math.sign(pad.childElementCount);
  maxRows = Math.max(maxRows, padRows, Math.ceil(actions.childElementCount / columns));
  document.body.style.setProperty("--rows", `${maxRows}`);
  for (const [finger, key] of fingers) if (!key || !hasControl(key)) fingers.delete(finger);
  pressKeys();
}

function pressKeys() {
  const now = new Set(fingers.values());
  for (const key of [...held, ...now]) if (key && held.has(key) !== now.has(key)) setKey(key, now.has(key));
  held = now;
  buttons().forEach((button) => button.classList.toggle("held", held.has(button.dataset.key)));
}

/** @param {PointerEvent} event */
function follow(event) {
  const isNew = event.type === "pointerdown";
  if (!isNew && !fingers.has(event.pointerId)) return;
  const key = /** @type {HTMLElement | null} */ (document.elementFromPoint(event.clientX, event.clientY))?.dataset.key;
  // A finger that slides onto the pause button does not pause the game.
  if (isNew || key !== "Escape") fingers.set(event.pointerId, key);
  pressKeys();
}

/** @param {PointerEvent} event */
function lift(event) {
  fingers.delete(event.pointerId);
  pressKeys();
}

for (const side of [pad, actions]) {
  side.onpointerdown = follow;
  side.oncontextmenu = (event) => event.preventDefault();
}
addEventListener("pointermove", follow);
addEventListener("pointerup", lift);
addEventListener("pointercancel", lift);
