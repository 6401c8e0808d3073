// Opens a file that the player chooses, drops or pastes.

import { tapKey, type } from "./events.js";
import { keepFile, loadKeptFile } from "./kept-file.js";
import { element, field, showMessage } from "./page.js";
import { finishTyping, takesText } from "./typing.js";

/** @import { OpenedFile } from "./kept-file.js" */

/** A photograph is shrunk to this many pixels along its longer side. An SVG drawing gets this size. */
const MAX_PHOTO_SIDE = 2048;
/** An SVG file has its first tag within this many bytes. */
const FILE_START_BYTES = 1024;
/** The first bytes of PNG, JPEG and BMP, in hexadecimal. A game with the feature `codecs` reads these formats itself. */
const CODEC_SIGNATURES = /^(89504e47|ffd8ff|424d.{8}0000)/;
const picker = /** @type {HTMLInputElement} */ (element("picker"));

/** @type {{maxBytes: number, readsPictures: boolean} | undefined} */
let fileOptions;
/** @type {OpenedFile[]} The files that the game has not received yet. It gets one file in each frame. */
export const opened = [];
/** @type {OpenedFile | undefined} The file that the game has received. The game may ask us to keep it. */
let taken;
/** @type {OpenedFile | undefined} The file of an earlier visit. It need not be stored again. */
let restored;

export const markOpenedAsTaken = () => void (taken = opened.shift());

/**
 * Converts a picture to uncompressed DDS. The browser has decoded it, so the game needs no codecs of its own.
 * @param {ImageBitmap | HTMLImageElement} picture
 */
function asDds(picture) {
  const scale = Math.min(picture instanceof ImageBitmap ? 1 : Infinity, MAX_PHOTO_SIDE / Math.max(picture.width, picture.height));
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

/** @param {File} file */
async function decodeSvg(file) {
  // With a blob's address, some browsers would not let us read the pixels.
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(await file.text())}` });
  await image.decode();
  // A drawing need not state its size.
  return image.width && image.height ? image : Object.assign(image, { width: 1, height: 1 });
}

/**
 * Converts a picture that the game cannot read itself. For a file that is no picture, the game gets the bytes.
 * @type {(file: File, readsPictures: boolean) => Promise<Uint8Array<ArrayBuffer>>}
 */
async function bytesForGame(file, readsPictures) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isForCodecs = CODEC_SIGNATURES.test(Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join(""));
  if (isForCodecs && readsPictures) return bytes;
  const isSvg = file.type === "image/svg+xml" || new TextDecoder().decode(bytes.subarray(0, FILE_START_BYTES)).includes("<svg");
  const picture = await createImageBitmap(file)
    .catch(() => (isSvg ? decodeSvg(file) : undefined))
    .catch(() => undefined);
  if (!picture && isForCodecs) throw new Error("this picture is damaged or too large for this browser: save a smaller copy, and open the copy");
  return picture ? asDds(picture) : bytes;
}

/** @type {(file: File) => Promise<OpenedFile | undefined>} */
async function read(file) {
  try {
    if (!fileOptions) throw new Error("this game opens no files");
    if (file.size > fileOptions.maxBytes) throw new Error(`it has ${file.size} bytes, and the limit is ${fileOptions.maxBytes}`);
    return { name: file.name, bytes: await bytesForGame(file, fileOptions.readsPictures) };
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

export function keepTaken() {
  if (taken && taken !== restored) void keepFile(taken);
  taken = undefined;
}

/** Opens the file of an earlier visit. Call this before the game's first frame. */
export async function reopen() {
  restored = await loadKeptFile();
  if (restored) opened.push(restored);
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
 * The text field handles a single line itself, but it would lose tabs. Other text becomes a file if the game
 * takes files. Otherwise the text is typed, with Tab between the cells and Enter after each line.
 * @type {(event: Event, text: string, files?: FileList) => void}
 */
function paste(event, text, files) {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  if (lines.length <= 1 && !text.includes("\t") && takesText()) return;
  event.preventDefault();
  finishTyping();
  if (fileOptions) return void open(text ? [new File([text], "the pasted text")] : files);
  for (const line of takesText() ? lines : []) {
    line.split("\t").forEach((cell, index, cells) => {
      type(cell);
      tapKey(index + 1 < cells.length ? "Tab" : "Enter");
    });
  }
}

addEventListener("paste", (event) => paste(event, event.clipboardData?.getData("text/plain") ?? "", event.clipboardData?.files));
// The clipboard of a phone's keyboard inserts its text as if it were typed.
field.addEventListener("beforeinput", (event) => paste(event, event.data ?? ""));
