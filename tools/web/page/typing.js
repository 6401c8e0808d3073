// Text input uses an invisible text field, because only a real field gets an input method or a phone's
// keyboard.
//
// The game receives every change of that field, including a syllable that is still being composed. So the
// player sees the syllable in the game's own field, and no text remains when Enter moves to the next field.

import { tapKey, type } from "./events.js";
import { field, isPhone, screen } from "./page.js";
import { pixelUnder } from "./screen.js";

/** @type {number[][]} The game's text fields: left, top, width and height, in the game's pixels. */
let areas = [];
/** @type {string[]} The characters of the field that the game has already received. */
let sent = [];
let isComposing = false;

export const takesText = () => areas.length > 0;

function sendChanges() {
  const text = [...field.value];
  const differs = sent.findIndex((character, index) => character !== text[index]);
  const kept = differs < 0 ? sent.length : differs;
  sent.slice(kept).forEach(() => tapKey("Backspace"));
  type(text.slice(kept));
  sent = text;
}

/** Makes the typed text final and empties the field. Call this when the game's cursor moves. */
export function finishTyping() {
  if (isComposing) {
    // The only way to make an input method commit its text is to leave the field.
    field.blur();
    field.focus({ preventScroll: true });
  }
  sendChanges();
  [field.value, sent, isComposing] = ["", [], false];
}

/** @param {number[]} area */
function moveField([x, y, width, height]) {
  const share = (/** @type {number} */ length, /** @type {number} */ whole) => `${(100 * length) / (whole || 1)}%`;
  const [left, top] = [share(x, screen.width), share(y, screen.height)];
  Object.assign(field.style, { left, top, width: share(width, screen.width), height: share(height, screen.height) });
}

/** @param {string[]} lines */
export function showTextFields(lines) {
  const took = takesText();
  areas = lines.map((line) => line.split(" ").map(Number));
  if (!takesText()) finishTyping();
  field.hidden = !takesText();
  if (takesText()) moveField(areas[0]);
  if (takesText() && !took && !isPhone) field.focus({ preventScroll: true });
}

field.addEventListener("input", sendChanges);
field.addEventListener("compositionstart", () => (isComposing = true));
field.addEventListener("compositionend", () => (isComposing = false));
screen.addEventListener("pointerdown", finishTyping, { capture: true });

// A phone opens its keyboard only during the event of the tap, so we cannot wait for the game's next frame.
screen.addEventListener("click", (event) => {
  const [x, y] = pixelUnder(event);
  const area = areas.find(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height);
  if (area) moveField(area);
  if (area || !isPhone) field.focus();
  else field.blur();
});
