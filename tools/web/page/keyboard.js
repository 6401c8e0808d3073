// Keys, and the focus. What the browser and the page need of them is left to them.

import { hasControl } from "./controls.js";
import { events, setKey, tapKey, type, useTouch } from "./events.js";
import { field } from "./page.js";
import { finishTyping, takesText } from "./typing.js";

/** @type {Record<string, string>} */
const RENAMED = { BracketLeft: "LeftBracket", BracketRight: "RightBracket", Quote: "Apostrophe" };
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "CapsLock"];
/** What a browser gives as the `keyCode` of a key that the input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;

/** @type {string | undefined} A key that came during a composition, and counts once that is over. */
let postponed;

/** @type {(code: string) => string} */
const keyName = (code) => RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow|Numpad)/, "").replace(/^(Shift|Control|Alt)(Left|Right)$/, "$2$1");

/**
 * A key goes by its place, but the keypad follows Num Lock, and a phone's keys have no place.
 * @type {(event: KeyboardEvent) => string}
 */
const keyOf = ({ code, key }) => keyName(!code || (code.startsWith("Numpad") && key.length > 1) ? key : code);

/** @param {KeyboardEvent} event */
function isForPage({ target, key, code, metaKey }) {
  const isOnButton = target instanceof HTMLElement && target.matches("a, button");
  // While Command is down, macOS tells of no key coming up.
  return metaKey || code === "F5" || code === "F11" || (isOnButton && ["Enter", " ", "Tab"].includes(key));
}

/** @param {KeyboardEvent} event */
function keepsItsDefault(event) {
  const { key, code, ctrlKey, altKey, shiftKey } = event;
  if (key === "Tab") return ctrlKey || !(takesText() || (hasControl("Tab") && !shiftKey));
  const isShortcut = (ctrlKey || altKey) && !event.getModifierState("AltGraph");
  // Control is a key like any other in a game, and an arrow or Space may be pressed with it.
  return isShortcut && (altKey || !/^(Arrow|Space)/.test(code));
}

addEventListener("keydown", (event) => {
  if (event.keyCode === TAKEN_BY_INPUT_METHOD || isForPage(event)) return;
  const [isCharacter, isInField] = [[...event.key].length === 1, event.target === field];
  if (!isInField) useTouch(false);
  if (event.isComposing) {
    if (event.key === "Enter") postponed = "Enter";
    return;
  }
  postponed = undefined;
  if (!isCharacter && !MODIFIERS.includes(event.key)) finishTyping();
  // Space belongs to the game again, and not to the button that Tab has reached.
  if (event.target instanceof HTMLElement && !isInField && !MODIFIERS.includes(event.key)) event.target.blur();
  if (event.code) setKey(keyOf(event), true);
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
  [keyOf(event), keyName(event.code)].forEach((key) => setKey(key, false));
});

addEventListener("focus", () => events.push("focus"));
addEventListener("blur", () => events.push("blur"));
// A phone that shows another tab or app often sends no blur.
document.addEventListener("visibilitychange", () => events.push(document.hidden ? "blur" : "focus"));
// A click must not take the focus, or Space would press the page's buttons and not the game's.
addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element && event.target.matches("button, canvas"))) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement && document.activeElement !== field) document.activeElement.blur();
  // In another site's frame, the keys come only once the frame has the focus.
  window.focus();
});
