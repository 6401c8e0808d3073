// The player's input since the last frame. Each event is a line as in a replay, such as "down Left". The
// game's own queue removes repeated events, and releases every key when the focus is lost.

/** @type {string[]} */
export const events = [];

/** @type {(key: string, isDown: boolean) => void} */
export const setKey = (key, isDown) => void events.push(`${isDown ? "down" : "up"} ${key}`);

/** @param {string} key */
export const tapKey = (key) => void events.push(`tap ${key}`);

/** A game pauses when it loses the focus. */
export const pauseGame = () => void events.push("blur", "focus");

/** @param {Iterable<string>} text */
export function type(text) {
  for (const character of text) events.push(`char ${character.codePointAt(0)?.toString(16)}`);
}

/**
 * The on-screen buttons are visible while the player uses the touch screen.
 * @param {boolean} isUsed
 */
export function useTouch(isUsed) {
  if (document.body.classList.contains("touch") === isUsed) return;
  document.body.classList.toggle("touch", isUsed);
  events.push(`using ${isUsed ? "touch" : "keys"}`);
}
