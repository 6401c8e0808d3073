// The games' saves, in the browser's local storage.
//
// A browser may erase a site's storage unless the site has asked for persistent storage. Most browsers answer
// that request silently. Firefox asks the player, so in Firefox we make the request only between games.

const KEY_PREFIX = "gamelib ";
const HAS_ASKED = "gamelib has asked for persistent storage";
const asksThePlayer = navigator.userAgent.includes("Firefox/");

const askForPersistence = () => void navigator.storage?.persist?.().catch(() => {});

/** @type {(name: string, text: string) => void} It throws if the browser forbids saving. */
export const writeSave = (name, text) => localStorage.setItem(KEY_PREFIX + name, text);

/** @param {string} name */
export function readSave(name) {
  try {
    return localStorage.getItem(KEY_PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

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
