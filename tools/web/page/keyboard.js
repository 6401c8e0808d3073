// Sends keys and focus changes to the game. Keys that the browser or the page needs keep their normal effect.

import { hasControl } from "./controls.js";
import { events, setKey, tapKey, type, useTouch } from "./events.js";
import { field } from "./page.js";
import { finishTyping, takesText } from "./typing.js";

/** @type {Record<string, string>} */
const RENAMED = { BracketLeft: "LeftBracket", BracketRight: "RightBracket", Quote: "Apostrophe" };
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "CapsLock"];
/** The `keyCode` that a browser reports when the input method has handled the key. */
const TAKEN_BY_INPUT_METHOD = 229;
/** With Control, these keys are shortcuts of the browser. Space, Z and Y are not, so a game can use them for undo and redo. */
const SHORTCUT_KEY = /^(Tab|PageUp|PageDown|F\d+|[^ zy])$/i;
/** After this many milliseconds, a Control key that is held alone no longer counts as the start of a shortcut. */
const SHORTCUT_TIME = 400;

/** @type {Set<string>} The keys that the game has received and that are still down. */
const keysDown = new Set();
/** @type {{key: string, time: number}[]} Control and the modifiers after it, while they may still become a shortcut. */
let waitingKeys = [];
/** @type {string | undefined} A key that was pressed during a composition. It is sent when the composition ends. */
let postponed;

/** @type {(code: string) => string} */
const keyName = (code) => RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow|Numpad)/, "").replace(/^(Shift|Control|Alt)(Left|Right)$/, "$2$1");

/**
 * Names a key by its position on the keyboard. The keypad and a phone's keys are named by their meaning instead.
 * @type {(event: KeyboardEvent) => string}
 */
const keyOf = ({ code, key }) => keyName(!code || (code.startsWith("Numpad") && key.length > 1) ? key : code);

/** @param {KeyboardEvent} event */
function isForPage({ target, key, code, metaKey }) {
  const isOnButton = target instanceof HTMLElement && target.matches("a, button");
  // While Command is held, macOS does not report released keys.
  return metaKey || code === "F5" || code === "F11" || (isOnButton && ["Enter", " ", "Tab"].includes(key));
}

/** @param {KeyboardEvent} event */
function keepsItsDefault(event) {
  const { key, code, ctrlKey, altKey, shiftKey } = event;
  if (key === "Tab") return ctrlKey || !(takesText() || (hasControl("Tab") && !shiftKey));
  const isShortcut = (ctrlKey || altKey) && !event.getModifierState("AltGraph");
  // A game can use Control as a normal key, and the player may press it together with an arrow key or Space.
  return isShortcut && (altKey || !/^(Arrow|Space)/.test(code));
}

/** @param {string} key */
function sendKeyDown(key) {
  keysDown.add(key);
  setKey(key, true);
}

function sendWaitingKeys() {
  for (const { key } of waitingKeys.splice(0)) sendKeyDown(key);
}

/** Call this in every frame. */
export function sendHeldControlKey() {
  if (waitingKeys.some(({ time }) => performance.now() - time > SHORTCUT_TIME)) sendWaitingKeys();
}

/**
 * Keeps a shortcut such as Ctrl+Tab from the game, and returns whether this key is kept. Control waits until
 * the player's next action shows what it is for. It does not wait while the player holds another key.
 * @param {KeyboardEvent} event
 */
function withholdShortcut(event) {
  if (!event.ctrlKey || [...keysDown].some((key) => !key.endsWith("Shift"))) return false;
  if (MODIFIERS.includes(event.key)) {
    if (!event.repeat) waitingKeys.push({ key: keyOf(event), time: performance.now() });
    return true;
  }
  const isShortcut = keepsItsDefault(event) && SHORTCUT_KEY.test(event.key);
  if (isShortcut) waitingKeys = [];
  sendWaitingKeys();
  return isShortcut;
}

/** @param {boolean} hasFocus */
function sendFocus(hasFocus) {
  // The browser does not report the Tab of Ctrl+Tab. The page only loses the focus.
  waitingKeys = [];
  keysDown.clear();
  events.push(hasFocus ? "focus" : "blur");
}

addEventListener("keydown", (event) => {
  if (event.keyCode === TAKEN_BY_INPUT_METHOD || isForPage(event)) return;
  // If the browser has used this press to free the mouse, its repeats must not end the pause.
  if (event.key === "Escape" && event.repeat) return;
  const [isCharacter, isInField] = [[...event.key].length === 1, event.target === field];
  if (!isInField) useTouch(false);
  if (event.isComposing) {
    if (event.key === "Enter") postponed = "Enter";
    return;
  }
  postponed = undefined;
  if (!isCharacter && !MODIFIERS.includes(event.key)) finishTyping();
  // Remove the focus from the button that Tab has selected, so that Space goes to the game again.
  if (event.target instanceof HTMLElement && !isInField && !MODIFIERS.includes(event.key)) event.target.blur();
  if (withholdShortcut(event)) return;
  if (event.code) sendKeyDown(keyOf(event));
  else tapKey(keyOf(event));
  if (keepsItsDefault(event) || (isCharacter && isInField)) return;
  if (isCharacter && !event.ctrlKey === !event.altKey) type(event.key);
  event.preventDefault();
});

addEventListener("keyup", (event) => {
  if (postponed && event.key === postponed) {
    finishTyping();
    tapKey(postponed);
    postponed = undefined;
  }
  if (waitingKeys.some(({ key }) => key === keyOf(event))) sendWaitingKeys();
  for (const key of [keyOf(event), keyName(event.code)]) {
    keysDown.delete(key);
    setKey(key, false);
  }
});

addEventListener("focus", () => sendFocus(true));
addEventListener("blur", () => sendFocus(false));
// A phone that shows another tab or app often sends no blur.
document.addEventListener("visibilitychange", () => sendFocus(!document.hidden));
for (const name of ["pointerdown", "wheel"]) addEventListener(name, sendWaitingKeys, { capture: true });
// A click must not take the focus, or Space would press the page's buttons and not the game's.
addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element && event.target.matches("button, canvas"))) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement && document.activeElement !== field) document.activeElement.blur();
  // In an iframe of another site, keys arrive only after the iframe gets the focus.
  window.focus();
});
