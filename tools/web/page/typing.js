// Text goes through an invisible field, since only a real one gets an input method or a phone's keyboard.
//
// The game is sent each change of that field, also of a syllable that is still being composed. So the
// player sees it in the game's own field, and nothing is left over when Enter moves on to the next.

import { tapKey, type } from "./events.js";
import { field, isPhone, screen } from "./page.js";
import { pixelUnder } from "./screen.js";

/** @type {number[][]} Where the game takes text: left, top, width and height, in its pixels. */
let areas = [];
/** @type {string[]} The characters of the field that the game has. */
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

/** For when the game's cursor moves: the text so far is final, and the field starts afresh. */
export function finishTyping() {
  if (isComposing) {
    // Leaving a field is the one way to make an input method commit.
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

// A phone opens its keyboard only from within the tap's own event, so the game cannot be asked.
screen.addEventListener("click", (event) => {
  const [x, y] = pixelUnder(event);
  const area = areas.find(([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height);
  if (area) moveField(area);
  if (area || !isPhone) field.focus();
  else field.blur();
});
