// The games' saves, in the browser's local storage.
//
// A browser may erase a site's storage unless the site has asked for persistent storage. Most browsers answer
// that request silently. Firefox asks the player, so in Firefox we make the request only between games.

const KEY_PREFIX = "gamelib ";
const HAS_ASKED = "gamelib has asked for persistent storage";
const asksThePlayer = navigator.userAgent.includes("Firefox/");

const askForPersistence = () => void navigator.storage?.persist?.().catch(() => {});

/** @type {Map<string, string>} The saves that the browser has refused. The game must not go back to older values. */
const unwritten = new Map();
/** Whether another tab may have saved since the game last read its save. */
export let savesMayDiffer = false;

export const markSavesAsTaken = () => void (savesMayDiffer = false);

/** @type {(name: string, text: string) => void} It throws if the browser forbids saving. */
export function writeSave(name, text) {
  unwritten.set(name, text);
  localStorage.setItem(KEY_PREFIX + name, text);
  unwritten.delete(name);
}

/** @param {string} name */
export function readSave(name) {
  try {
    return unwritten.get(name) ?? localStorage.getItem(KEY_PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

addEventListener("storage", ({ key }) => {
  // The next write must be merged with what the other tab has saved.
  unwritten.delete(key?.slice(KEY_PREFIX.length) ?? "");
  savesMayDiffer = true;
});
// A page to which the player returns with the Back button has missed the events above.
addEventListener("pageshow", () => (savesMayDiffer = true));

export function protectSavesDuringGame() {
  if (!asksThePlayer) askForPersistence();
}

export function protectSavesBetweenGames() {
  try {
    const hasSaves = Object.keys(localStorage).some((key) => key.startsWith(`${KEY_PREFIX}stored `));
    if (!asksThePlayer || !hasSaves || localStorage.getItem(HAS_ASKED)) return;
    localStorage.setItem(HAS_ASKED, "yes");
    askForPersistence();
  } catch {
    // This browser forbids saving, so there is nothing to protect.
  }
}
