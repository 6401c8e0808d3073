// Sends the mouse and the first finger to the game while they are on the picture.

import { events, setKey, useTouch } from "./events.js";
import { screen } from "./page.js";
import { isLocked, lockIfWanted } from "./pointer-lock.js";
import { pixelUnder } from "./screen.js";

/** In the order of their bits in `PointerEvent.buttons`. */
const MOUSE_BUTTONS = ["MouseLeft", "MouseRight", "MouseMiddle"];
/** The size of one wheel notch for each `WheelEvent.deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** After this many milliseconds without a wheel event, the next event starts a new scroll. */
const WHEEL_TIMEOUT = 200;

/** @type {number | undefined} */
let finger;
let mouseButtons = 0;
let wheel = { notches: 0, time: -Infinity };

/** @type {(action: string, event: PointerEvent) => void} */
function followFinger(action, event) {
  if (action === "touch") finger ??= event.pointerId;
  if (event.pointerId !== finger) return;
  events.push(`${action} ${pixelUnder(event).join(" ")}`);
  if (action === "lift" || action === "cancel") finger = undefined;
}

/**
 * The browser sends an event only for the first button pressed and the last button released. So we read
 * all buttons from every event.
 * @param {PointerEvent} event
 */
function followMouse(event) {
  if (!isLocked()) events.push(`mouse ${pixelUnder(event).join(" ")}`);
  const changed = mouseButtons ^ event.buttons;
  mouseButtons = event.buttons;
  MOUSE_BUTTONS.forEach((button, bit) => changed & (1 << bit) && setKey(button, Boolean(mouseButtons & (1 << bit))));
}

for (const [name, action] of /** @type {const} */ ([
  ["pointerdown", "touch"],
  ["pointermove", "drag"],
  ["pointerup", "lift"],
  ["pointercancel", "cancel"],
])) {
  screen.addEventListener(name, (event) => {
    if (event.pointerType !== "mouse") return followFinger(action, event);
    // The click that captures the mouse does not reach the game.
    if (action === "touch" && lockIfWanted()) return;
    if (action === "touch" && !isLocked()) screen.setPointerCapture(event.pointerId);
    // A drag that began elsewhere on the page presses nothing.
    if (action !== "drag" || mouseButtons !== 0 || event.buttons === 0) followMouse(event);
  });
}
addEventListener("pointerdown", (event) => useTouch(event.pointerType !== "mouse"), { capture: true });
screen.oncontextmenu = (event) => event.preventDefault();

// A trackpad sends many small movements, which we add up. The first movement always counts as a notch, so
// that a slow wheel also works.
screen.onwheel = (event) => {
  event.preventDefault();
  const turn = -event.deltaY / NOTCH[event.deltaMode];
  const isNew = event.timeStamp - wheel.time > WHEEL_TIMEOUT;
  const notches = isNew ? Math.sign(turn) * Math.max(1, Math.abs(turn)) : wheel.notches + turn;
  if (Math.trunc(notches) !== 0) events.push(`wheel ${Math.trunc(notches)}`);
  wheel = { notches: notches % 1, time: event.timeStamp };
};
