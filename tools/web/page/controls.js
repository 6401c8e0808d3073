// Follows the fingers on the on-screen controls, and sends the keys of those controls to the game.

import { actions, corner, layOutControls, pad, stick } from "./control-layout.js";
import { events, setKey, tapKey } from "./events.js";
import { chooseDirection, tiltOf } from "./thumb-stick.js";

/** @import { Control } from "./control-layout.js" */

/**
 * @typedef {object} Finger
 * @property {"stick" | "hold" | "lift"} role It depends on where the finger came down, and it never changes.
 * @property {string} [line] The finger's control. If that control disappears and returns, the finger holds it again.
 * @property {number[]} [tilt]
 * @property {boolean} [isAway] Whether the finger is too far from its button to tap it.
 */

/** A finger within this many CSS pixels of a button is near that button. */
const NEAR_BUTTON = 16;
/** A sliding finger must be this many CSS pixels inside another button before it leaves its own button. */
const INSIDE_BUTTON = 8;
/** The longest time and the longest distance between the two taps of a double tap. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };

/** @type {Control[]} */
let controls = [];
/** @type {Map<number, Finger>} */
const fingers = new Map();
/** @type {Set<string>} */
let heldKeys = new Set();
let lastStickEvent = "stick 0 0";
/** @type {{x: number, y: number, time: number, controls: Control[], line?: string} | undefined} The latest touch anywhere on the page. */
let lastTouch;

/** @param {string} key */
export const hasControl = (key) => controls.some((control) => control.key === key);

/** @type {(finger: Finger) => Control | undefined} */
const controlOf = ({ line }) => controls.find((control) => control.line === line);

/** @type {(control: Control) => boolean} */
const actsOnLift = ({ kind }) => kind === "lift" || kind === "corner";

/** @param {string[]} lines Each line has a kind, the name of a key, and a label. */
export function showControls(lines) {
  controls = layOutControls(lines);
  for (const [id, finger] of fingers) if (finger.role === "lift" && !controlOf(finger)) fingers.delete(id);
  sendControls();
}

function sendControls() {
  const pressed = [...fingers.values()].flatMap((finger) => (finger.isAway ? [] : (controlOf(finger) ?? [])));
  for (const control of controls) control.view.classList.toggle("held", pressed.includes(control));
  const now = new Set(pressed.filter((control) => !actsOnLift(control)).map((control) => control.key));
  for (const key of heldKeys) if (!now.has(key)) setKey(key, false);
  for (const key of now) if (!heldKeys.has(key)) setKey(key, true);
  heldKeys = now;

  const [x, y] = [...fingers.values()].find((finger) => finger.tilt && !stick.hidden)?.tilt ?? [0, 0];
  stick.style.cssText = `--x: ${x}; --y: ${y}`;
  const line = `stick ${Math.round(1000 * x)} ${Math.round(1000 * y)}`;
  if (line !== lastStickEvent) events.push((lastStickEvent = line));
}

/**
 * The distance from the edge of a button to a finger. It is negative inside the button.
 * @type {(control: Control, event: PointerEvent) => number}
 */
function distanceTo({ view }, { clientX, clientY }) {
  const { left, top, right, bottom } = view.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
}

/** @type {(event: PointerEvent, limit: number) => Control | undefined} */
function nearestButton(event, limit) {
  const near = controls.filter((control) => control.kind !== "stick" && distanceTo(control, event) <= limit);
  return near.sort((a, b) => distanceTo(a, event) - distanceTo(b, event))[0];
}

/**
 * Whether this is the second tap of a double tap, and the first tap has put another button under the finger.
 * @type {(button: Control, event: PointerEvent) => boolean}
 */
function isTapOnNewButton(button, { clientX, clientY }) {
  if (!lastTouch || lastTouch.controls === controls || lastTouch.line === button.line || button.kind === "arrow") return false;
  const distance = Math.hypot(clientX - lastTouch.x, clientY - lastTouch.y);
  return distance < DOUBLE_TAP.pixels && performance.now() - lastTouch.time < DOUBLE_TAP.milliseconds;
}

/** @param {PointerEvent} event */
function putFingerDown(event) {
  const area = [pad, actions, corner].find((it) => event.target instanceof Node && it.contains(event.target));
  const isOnStick = area === pad && !stick.hidden;
  const button = area && !isOnStick ? nearestButton(event, NEAR_BUTTON) : undefined;
  if (button && isTapOnNewButton(button, event)) return;
  lastTouch = { x: event.clientX, y: event.clientY, time: performance.now(), controls, line: button?.line };
  // The stick follows only one finger.
  if (!area || (isOnStick && [...fingers.values()].some((finger) => finger.role === "stick"))) return;
  const role = isOnStick ? "stick" : button && actsOnLift(button) ? "lift" : "hold";
  fingers.set(event.pointerId, { role, line: button?.line });
  moveFinger(event);
}

/** @param {PointerEvent} event */
function moveFinger(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const control = controlOf(finger);
  if (finger.role === "lift") {
    finger.isAway = !control || distanceTo(control, event) > NEAR_BUTTON;
  } else if (finger.role === "hold") {
    const other = nearestButton(event, -INSIDE_BUTTON);
    // A finger whose button has disappeared must not press the button that has replaced it.
    if (other && (control || !finger.line)) finger.line = actsOnLift(other) ? undefined : other.line;
  } else if (!stick.hidden) {
    finger.tilt = tiltOf(stick, event);
    finger.line = chooseDirection(finger.tilt, controls.filter((it) => it.kind === "stick"), control)?.line;
  }
  sendControls();
}

/** @param {PointerEvent} event */
function liftFinger(event) {
  const finger = fingers.get(event.pointerId);
  const control = finger?.role === "lift" && event.type === "pointerup" ? controlOf(finger) : undefined;
  if (control && distanceTo(control, event) <= NEAR_BUTTON) tapKey(control.key);
  // The time of a double tap counts from the end of the first tap.
  if (control && lastTouch?.line === control.line) lastTouch.time = performance.now();
  if (fingers.delete(event.pointerId)) sendControls();
}

for (const area of [pad, actions, corner]) area.oncontextmenu = (event) => event.preventDefault();
addEventListener("pointerdown", putFingerDown);
addEventListener("pointermove", moveFinger);
addEventListener("pointerup", liftFinger);
addEventListener("pointercancel", liftFinger);
