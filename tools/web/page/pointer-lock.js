// Captures the mouse while the game asks for it. Browsers call this "pointer lock".

import { events, pauseGame } from "./events.js";
import { screen } from "./page.js";

let isLockWanted = false;
/** Whether the page has ended the lock, and the browser has not reported that yet. */
let isUnlocking = false;
/** The fractions of a pixel that have not been sent yet. */
let unsentMotion = [0, 0];

export const isLocked = () => document.pointerLockElement === screen;

/** Returns whether it asked the browser for the lock. */
export function lockIfWanted() {
  if (!isLockWanted || isLocked() || !screen.requestPointerLock || document.body.classList.contains("touch")) return false;
  // A browser may refuse until the player clicks. The next click then asks again.
  Promise.resolve(screen.requestPointerLock()).catch(() => {});
  return true;
}

function unlock() {
  if (!isLocked()) return;
  isUnlocking = true;
  document.exitPointerLock();
}

/**
 * Call this only when the game starts or stops asking. So a mouse that the player has freed stays free.
 * @param {boolean} isWanted
 */
export function captureMouse(isWanted) {
  isLockWanted = isWanted;
  if (!isWanted) unlock();
  else if (document.hasFocus()) lockIfWanted();
}

document.addEventListener("pointerlockchange", () => {
  events.push(isLocked() ? "capture" : "free");
  // The browser uses Escape to end the lock, and does not pass that key on.
  if (!isLocked() && !isUnlocking && document.hasFocus()) pauseGame();
  isUnlocking = false;
  if (!isLockWanted) unlock();
});
addEventListener("keydown", ({ key }) => key === "Escape" && unlock());
addEventListener("blur", unlock);

screen.addEventListener("mousemove", ({ movementX, movementY }) => {
  if (!isLocked()) return;
  const motion = [unsentMotion[0] + movementX, unsentMotion[1] + movementY];
  if (motion.some(Math.trunc)) events.push(`motion ${motion.map(Math.trunc).join(" ")}`);
  unsentMotion = motion.map((part) => part % 1);
});
