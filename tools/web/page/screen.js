// Shows the game's picture as large as possible. On a phone, it also tells the game how much space there is.

import { events } from "./events.js";
import { element, isPhone, screen } from "./page.js";

/** The size of a compact screen's pixel in CSS pixels. The font is then 12.8 CSS pixels high, and `FINGER` is 40. */
const COMPACT_PIXEL = 0.8;
/** The shorter side of a compact screen, in the game's pixels. A tablet gets larger pixels instead of more pixels. */
const SHORT_SIDE = { min: 400, max: 600 };
const MAX_SCREEN_SIDE = 2048;
/** Frames count as slow when their average milliseconds rise above `slow`, until they fall below `quick`. */
const FRAME_TIME = { slow: 13, quick: 8 };
/** The average follows about this many of the latest frames. */
const AVERAGED_FRAMES = 15;

const stage = element("stage");
const sharp = /** @type {HTMLCanvasElement} */ (element("sharp"));
/** @type {number[] | undefined} The usual size of a game that has a compact layout too. */
let usualSize;
let lastScreenEvent = "screen usual";
let averageFrameTime = 0;
let areFramesSlow = false;

/** @type {(canvas: HTMLCanvasElement, picture: ImageData) => void} */
export function paint(canvas, picture) {
  if (canvas.width !== picture.width || canvas.height !== picture.height) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
    fit();
  }
  canvas.getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
  if (canvas === screen) sharpen();
}

/**
 * At a scale such as 1.46, repeating pixels makes some twice as wide as others, and smoothing blurs
 * them all. So they are repeated up to the next whole scale, and the browser smooths only the rest.
 */
function sharpen() {
  const context = sharp.hidden ? null : sharp.getContext("2d", { alpha: false });
  if (!context) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(screen, 0, 0, sharp.width, sharp.height);
}

/**
 * Without a graphics card, sharpening takes several milliseconds. So it is turned off while frames are slow.
 * @param {number} milliseconds
 */
export function noteFrameTime(milliseconds) {
  // A single very slow frame must not change the result.
  averageFrameTime += (Math.min(milliseconds, 3 * FRAME_TIME.slow) - averageFrameTime) / AVERAGED_FRAMES;
  const isSlow = averageFrameTime > (areFramesSlow ? FRAME_TIME.quick : FRAME_TIME.slow);
  if (isSlow === areFramesSlow) return;
  areFramesSlow = isSlow;
  fit();
}

function fit() {
  const room = stage.getBoundingClientRect();
  if (screen.width === 0) return;
  const scale = Math.min(room.width / screen.width, room.height / screen.height);
  const [width, height, zoom] = [screen.width * scale, screen.height * scale, scale * devicePixelRatio];
  const snapped = (/** @type {number} */ length) => `${Math.floor(length * devicePixelRatio) / devicePixelRatio}px`;
  const [left, top] = [room.width - width, room.height - height].map((spare) => snapped(spare / 2));
  Object.assign(element("picture").style, { width: `${width}px`, height: `${height}px`, left, top });
  screen.classList.toggle("enlarged", zoom >= 1);
  sharp.hidden = areFramesSlow || zoom < 1 || Math.abs(zoom - Math.round(zoom)) * screen.width < 1;
  if (!sharp.hidden) Object.assign(sharp, { width: screen.width * Math.ceil(zoom), height: screen.height * Math.ceil(zoom) });
  sharpen();
}

function sendScreenSize() {
  // The inspector also takes the room of the controls, but the game's screen must keep its size.
  if (!usualSize || !isPhone || document.body.classList.contains("inspecting")) return;
  const { width, height } = stage.getBoundingClientRect();
  const shorter = Math.min(width, height);
  if (shorter === 0) return;
  const fitsUsualSize = width > height && width >= usualSize[0] && height >= usualSize[1];
  const pixel = Math.min(Math.max(COMPACT_PIXEL, shorter / SHORT_SIDE.max), shorter / SHORT_SIDE.min);
  const sides = [width, height].map((side) => Math.min(Math.max(Math.floor(side / pixel), SHORT_SIDE.min), MAX_SCREEN_SIDE));
  const line = `screen ${fitsUsualSize ? "usual" : sides.join(" ")}`;
  if (line !== lastScreenEvent) events.push((lastScreenEvent = line));
}

/** @param {number[]} size */
export function offerCompactScreen(size) {
  usualSize = size;
  sendScreenSize();
}

/** @type {(event: {clientX: number, clientY: number}) => number[]} */
export function pixelUnder({ clientX, clientY }) {
  const { left, top, width } = screen.getBoundingClientRect();
  return [clientX - left, clientY - top].map((at) => Math.floor((at * screen.width) / (width || 1)));
}

new ResizeObserver(() => {
  sendScreenSize();
  fit();
}).observe(stage);
