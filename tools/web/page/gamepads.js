// Gamepads have no events for their buttons and sticks, so they are read in every frame.

import { events, setKey } from "./events.js";

/** A standard gamepad's buttons, by their numbers. */
const BUTTONS = Object.entries({ A: 0, B: 1, X: 2, Y: 3, LeftShoulder: 4, RightShoulder: 5, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 });
/** If the browser does not know a gamepad, only the first stick and the first buttons are reliable. */
const TRUSTED_BUTTONS = 4;
const TRUSTED_AXES = 2;
const AXES = ["LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"];
/** A standard gamepad reports its triggers as buttons with these numbers. */
const TRIGGERS = [6, 7];
const STICK_THRESHOLD = 0.5;
const MAX_GAMEPADS = 4;

/** @type {Set<string>} */
let heldButtons = new Set();
/** @type {Set<number>} */
const plugged = new Set();
/** @type {Map<string, number>} The last value of each axis, in thousandths. */
const sentAxes = new Map();

function gamepads() {
  try {
    return navigator.getGamepads();
  } catch {
    // If the page is in an iframe, the iframe may forbid gamepads.
    return [];
  }
}

/**
 * The game's own queue applies the dead zone.
 * @type {(number: number, pad: Gamepad | null) => void}
 */
function sendAxes(number, pad) {
  const triggers = TRIGGERS.map((button) => pad?.buttons[button]?.value);
  const values = pad?.mapping === "standard" ? [...[0, 1, 2, 3].map((axis) => pad.axes[axis]), ...triggers] : (pad?.axes.slice(0, TRUSTED_AXES) ?? []);
  AXES.forEach((axis, index) => {
    const [name, value] = [`Pad${number}.${axis}`, Math.round(1000 * Math.max(-1, Math.min(values[index] || 0, 1)))];
    if (value !== (sentAxes.get(name) ?? 0)) events.push(`axis ${name} ${value}`);
    sentAxes.set(name, value);
  });
}

export function pollGamepads() {
  /** @type {Set<string>} */
  const now = new Set();
  const pads = gamepads();
  for (let number = 0; number < MAX_GAMEPADS; number += 1) {
    const pad = pads[number];
    if (plugged.has(number) !== Boolean(pad)) events.push(`${pad ? "plug" : "unplug"} Pad${number}`);
    plugged[pad ? "add" : "delete"](number);
    sendAxes(number, pad);
    const hold = (/** @type {string} */ name) => now.add(`Pad${number}.${name}`);
    const known = pad?.mapping === "standard" ? BUTTONS : BUTTONS.slice(0, TRUSTED_BUTTONS);
    for (const [name, button] of known) if (pad?.buttons[button]?.pressed) hold(name);
    const [x = 0, y = 0] = pad?.axes ?? [];
    if (Math.abs(x) > STICK_THRESHOLD) hold(x < 0 ? "Left" : "Right");
    if (Math.abs(y) > STICK_THRESHOLD) hold(y < 0 ? "Up" : "Down");
  }
  for (const key of [...heldButtons, ...now]) if (heldButtons.has(key) !== now.has(key)) setKey(key, now.has(key));
  heldButtons = now;
}
