// A file that the player chooses, drops or pastes. The browser keeps the last for a reload, until
// the game is next opened afresh.

import { tapKey, type } from "./events.js";
import { element, field, showMessage } from "./page.js";
import { finishTyping, takesText } from "./typing.js";

/** A photograph is shrunk to this many pixels along its longer side. */
const LONGEST_PHOTO_SIDE = 2048;
const KEPT_FILES = "gamelib opened files";
const keptName = `gamelib opened ${location.pathname}`;
const picker = /** @type {HTMLInputElement} */ (element("picker"));

/** @type {{mostBytes: number, readsPictures: boolean} | undefined} */
let wanted;
/** @type {{name: string, bytes: Uint8Array<ArrayBuffer>} | undefined} It waits for the next frame. */
export let opened;
/** @type {typeof opened} The game has it, and may ask for it to be kept. */
let taken;

export const forgetOpened = () => void ([taken, opened] = [opened, undefined]);

/**
 * The browser has every picture codec already, so a game need not bring them: it gets a plain DDS file.
 * @param {ImageBitmap} picture
 */
function asDds(picture) {
  const scale = Math.min(1, LONGEST_PHOTO_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  const bytes = new Uint8Array(128 + 4 * width * height);
  const header = new Uint32Array(bytes.buffer);
  // "DDS ", the header's size, which fields are set, and the picture's size and pitch.
  header.set([0x20534444, 124, 0x100f, height, width, 4 * width]);
  // The pixel format: 32 bits with alpha, in the byte order red, green, blue, alpha. Then "a texture".
  header.set([32, 0x41, 0, 32, 0xff, 0xff00, 0xff0000, 0xff000000, 0x1000], 19);
  bytes.set(context.getImageData(0, 0, width, height).data, 128);
  return bytes;
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    if (!wanted) throw new Error("this game opens no files");
    if (file.size > wanted.mostBytes) throw new Error(`it has ${file.size} bytes, and the limit is ${wanted.mostBytes}`);
    const picture = wanted.readsPictures ? undefined : await createImageBitmap(file).catch(() => undefined);
    opened = { name: file.name, bytes: picture ? asDds(picture) : new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    showMessage(`${file.name}: ${/** @type {Error} */ (cause).message}`);
  }
}

/** For when the game says that it goes on using the file. A browser that keeps nothing loses only that. */
export async function keepOpened() {
  if (!taken) return;
  const { name, bytes } = taken;
  try {
    await (await caches.open(KEPT_FILES)).put(location.pathname, new Response(bytes));
    sessionStorage.setItem(keptName, name);
  } catch {
    // The game will start with its own picture or levels.
  }
}

/** Opens what was kept before a reload, in time for the game's first frame. */
export async function reopen() {
  try {
    const cache = await caches.open(KEPT_FILES);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit.type === "navigate") return void (await cache.delete(location.pathname));
    const name = sessionStorage.getItem(keptName);
    const kept = name && (await cache.match(location.pathname));
    if (kept) opened = { name, bytes: new Uint8Array(await kept.arrayBuffer()) };
  } catch {
    // Nothing was kept.
  }
}

/** @type {(mostBytes: number, readsPictures: boolean) => void} */
export function takeFiles(mostBytes, readsPictures) {
  wanted = { mostBytes, readsPictures };
  element("open").hidden = false;
}

element("open").onclick = () => picker.click();
picker.onchange = async () => {
  await open(picker.files?.[0]);
  picker.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void open(event.dataTransfer?.files[0]);
});

/**
 * One line is typed by the field itself. Several are a file, or else typed with Enter after each.
 * @type {(event: Event, text: string, file?: File) => void}
 */
function paste(event, text, file) {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  if (lines.length <= 1 && takesText()) return;
  event.preventDefault();
  finishTyping();
  if (wanted) return void open(text ? new File([text], "the pasted text") : file);
  for (const line of takesText() ? lines : []) {
    type(line);
    tapKey("Enter");
  }
}

addEventListener("paste", (event) => paste(event, event.clipboardData?.getData("text/plain") ?? "", event.clipboardData?.files[0]));
// The clipboard of a phone's keyboard inserts its text as if it were typed.
field.addEventListener("beforeinput", (event) => paste(event, event.data ?? ""));
