// Opens a file that the player chooses, drops or pastes. The browser stores the last file for a reload. It
// deletes the file when the player next opens the game without reloading.

import { tapKey, type } from "./events.js";
import { element, field, showMessage } from "./page.js";
import { finishTyping, takesText } from "./typing.js";

/** A photograph is shrunk to this many pixels along its longer side. */
const MAX_PHOTO_SIDE = 2048;
const FILE_CACHE = "gamelib opened files";
const fileNameKey = `gamelib opened ${location.pathname}`;
const picker = /** @type {HTMLInputElement} */ (element("picker"));

/** @type {{maxBytes: number, readsPictures: boolean} | undefined} */
let fileOptions;
/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} OpenedFile */
/** @type {OpenedFile[]} The files that the game has not received yet. It gets one file in each frame. */
export const opened = [];
/** @type {OpenedFile | undefined} The file that the game has received. The game may ask us to store it. */
let taken;

export const markOpenedAsTaken = () => void (taken = opened.shift());

/**
 * Converts a picture to uncompressed DDS. The browser has decoded it, so the game needs no codecs of its own.
 * @param {ImageBitmap} picture
 */
function asDds(picture) {
  const scale = Math.min(1, MAX_PHOTO_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  const bytes = new Uint8Array(128 + 4 * width * height);
  const header = new Uint32Array(bytes.buffer);
  // "DDS ", the header's size, which fields are set, and the picture's size and pitch.
  header.set([0x20534444, 124, 0x100f, height, width, 4 * width]);
  // The pixel format: 32 bits with alpha, in the byte order red, green, blue, alpha. Then the flag for a texture.
  header.set([32, 0x41, 0, 32, 0xff, 0xff00, 0xff0000, 0xff000000, 0x1000], 19);
  bytes.set(context.getImageData(0, 0, width, height).data, 128);
  return bytes;
}

/** @type {(file: File) => Promise<OpenedFile | undefined>} */
async function read(file) {
  try {
    if (!fileOptions) throw new Error("this game opens no files");
    if (file.size > fileOptions.maxBytes) throw new Error(`it has ${file.size} bytes, and the limit is ${fileOptions.maxBytes}`);
    const picture = fileOptions.readsPictures ? undefined : await createImageBitmap(file).catch(() => undefined);
    return { name: file.name, bytes: picture ? asDds(picture) : new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    showMessage(`${file.name}: ${/** @type {Error} */ (cause).message}`);
    return undefined;
  }
}

/** @param {Iterable<File> | null | undefined} files */
async function open(files) {
  const wanted = [...(files ?? [])].slice(0, picker.multiple ? Infinity : 1);
  opened.push(...(await Promise.all(wanted.map(read))).filter((file) => file !== undefined));
}

/** Stores the file for a reload, because the game says that it still uses the file. */
export async function storeOpened() {
  if (!taken) return;
  const { name, bytes } = taken;
  try {
    await (await caches.open(FILE_CACHE)).put(location.pathname, new Response(bytes));
    sessionStorage.setItem(fileNameKey, name);
  } catch {
    // The game will start with its own picture or levels.
  }
}

/** After a reload, opens the stored file before the game's first frame. */
export async function reopen() {
  try {
    const cache = await caches.open(FILE_CACHE);
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (visit.type === "navigate") return void (await cache.delete(location.pathname));
    const name = sessionStorage.getItem(fileNameKey);
    const cached = name && (await cache.match(location.pathname));
    if (cached) opened.push({ name, bytes: new Uint8Array(await cached.arrayBuffer()) });
  } catch {
    // No file was stored.
  }
}

/** @type {(maxBytes: number, readsPictures: boolean) => void} */
export function takeFiles(maxBytes, readsPictures) {
  fileOptions = { maxBytes, readsPictures };
  element("open").hidden = false;
}

element("open").onclick = () => picker.click();
picker.onchange = async () => {
  await open(picker.files);
  picker.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void open(event.dataTransfer?.files);
});

/**
 * The text field handles a single line itself. Several lines become a file if the game takes files.
 * Otherwise they are typed, with Enter after each line.
 * @type {(event: Event, text: string, files?: FileList) => void}
 */
function paste(event, text, files) {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  if (lines.length <= 1 && takesText()) return;
  event.preventDefault();
  finishTyping();
  if (fileOptions) return void open(text ? [new File([text], "the pasted text")] : files);
  for (const line of takesText() ? lines : []) {
    type(line);
    tapKey("Enter");
  }
}

addEventListener("paste", (event) => paste(event, event.clipboardData?.getData("text/plain") ?? "", event.clipboardData?.files));
// The clipboard of a phone's keyboard inserts its text as if it were typed.
field.addEventListener("beforeinput", (event) => paste(event, event.data ?? ""));
