// The mouse and the first finger, on the picture.

import { events, setKey, useTouch } from "./events.js";
import { screen } from "./page.js";
import { pixelUnder } from "./screen.js";

/** In the order of their bits in `PointerEvent.buttons`. */
const MOUSE_BUTTONS = ["MouseLeft", "MouseRight", "MouseMiddle"];
/** How far a wheel turns for a notch, by `WheelEvent.deltaMode`: in pixels, lines or pages. */
const NOTCH = [100, 3, 1];
/** After this many milliseconds without a wheel event, the next begins a new turn. */
const WHEEL_REST = 200;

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
 * Only the first button down and the last one up have events of their own, so all are read from each.
 * @param {PointerEvent} event
 */
function followMouse(event) {
  events.push(`mouse ${pixelUnder(event).join(" ")}`);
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
    if (action === "touch") screen.setPointerCapture(event.pointerId);
    // A drag that began elsewhere on the page presses nothing.
    if (action !== "drag" || mouseButtons !== 0 || event.buttons === 0) followMouse(event);
  });
}
addEventListener("pointerdown", (event) => useTouch(event.pointerType !== "mouse"), { capture: true });
screen.oncontextmenu = (event) => event.preventDefault();

// A trackpad sends many small turns, which add up. The first counts at once, as a slow wheel's must.
screen.onwheel = (event) => {
  event.preventDefault();
  const turn = -event.deltaY / NOTCH[event.deltaMode];
  const isNew = event.timeStamp - wheel.time > WHEEL_REST;
  const notches = isNew ? Math.sign(turn) * Math.max(1, Math.abs(turn)) : wheel.notches + turn;
  if (Math.trunc(notches) !== 0) events.push(`wheel ${Math.trunc(notches)}`);
  wheel = { notches: notches % 1, time: event.timeStamp };
};
