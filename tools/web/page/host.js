// The JavaScript side of gamelib/src/platform/web. It starts the game, runs the frames, and answers the
// game's calls.

import { showControls } from "./controls.js";
import { DownloadError } from "./download.js";
import { events, pauseGame, tapKey, useTouch } from "./events.js";
import { keepTaken, markOpenedAsTaken, opened, reopen, takeFiles } from "./files.js";
import { pollGamepads } from "./gamepads.js";
import { drawGlyph } from "./glyphs.js";
import { forgetKeptFile } from "./kept-file.js";
import { sendHeldControlKey } from "./keyboard.js";
import { element, isPhone, screen, showMessage } from "./page.js";
import { captureMouse } from "./pointer-lock.js";
import "./pointer.js";
import { markSavesAsTaken, protectSavesDuringGame, readSave, savesMayDiffer, writeSave } from "./saves.js";
import { noteFrameTime, offerCompactScreen, paint } from "./screen.js";
import { feedSpeaker } from "./sound.js";
import { showTextFields } from "./typing.js";
import { keepOffline, loadModule } from "./updates.js";

/**
 * @typedef {object} Game
 * @property {WebAssembly.Memory} memory
 * @property {(count: number, address: number) => number} main
 * @property {() => void} gamelib_tick
 * @property {(count: number) => number} gamelib_mix
 */

/** If more milliseconds than this pass between two frames, we assume that the tab was hidden. */
const MAX_FRAME_GAP = 250;
const options = new URLSearchParams(location.search);

/** @type {Game} */
let game;
let isRunning = true;
/** The total milliseconds in which the tab was hidden. The game's clock does not count this time. */
let hiddenTime = 0;
/** The time on the game's clock at which the last frame ended. */
let lastFrameEnd = 0;

function stop() {
  isRunning = false;
  document.body.classList.add("ended");
  element("again").hidden = false;
  element("loading").hidden = true;
  showControls([]);
  captureMouse(false);
}

/** @param {string} text */
function fail(text) {
  // After a panic, a more useful message is already visible.
  if (isRunning) showMessage(text);
  stop();
}

/** @type {(text: string) => string[]} */
const linesOf = (text) => text.split("\n").filter(Boolean);

/** @type {Record<string, (text: string) => void>} The game sends these topics in every frame. */
const STATE_HANDLERS = {
  controls: (text) => showControls(linesOf(text)),
  "text-fields": (text) => showTextFields(linesOf(text)),
  cursor: (text) => (screen.style.cursor = text),
  "captures-mouse": (text) => captureMouse(text === "true"),
  inspecting: (text) => document.body.classList.toggle("inspecting", text === "true"),
  muted(text) {
    element("mute").textContent = text === "true" ? "Unmute" : "Mute";
    element("mute").setAttribute("aria-pressed", text);
    document.body.classList.toggle("muted", text === "true");
  },
};
/** @type {Record<string, string>} */
const lastState = {};

/** @type {Record<string, (text: string) => void>} */
const MESSAGE_HANDLERS = {
  title: (text) => (document.title = text),
  compact: (text) => offerCompactScreen(text.split(" ").map(Number)),
  "takes-files": (text) => takeFiles(parseInt(text), text.endsWith("true")),
  "keep-file": keepTaken,
  "forget-file": forgetKeptFile,
  "took-file": markOpenedAsTaken,
  "took-saves": markSavesAsTaken,
  "took-events": () => (events.length = 0),
  notice: showMessage,
  error: (text) => fail(`The game stopped: ${text}`),
  "wrong-address"(text) {
    fail(text);
    Object.assign(element("again"), { textContent: "Play without options", onclick: () => location.replace(location.pathname) });
  },
  left: () => options.has("report") || location.replace("../index.html"),
  ended(report) {
    stop();
    if (options.has("report")) showMessage(report);
  },
};

/** @type {(topic: string, text: string) => void} */
function handleMessage(topic, text) {
  if (topic in STATE_HANDLERS && lastState[topic] !== text) STATE_HANDLERS[topic]((lastState[topic] = text));
  MESSAGE_HANDLERS[topic]?.(text);
  if (!topic.startsWith("stored ")) return;
  try {
    writeSave(topic, text);
  } catch (cause) {
    showMessage(`This browser does not let the game save: ${cause}`);
  }
}

/** @type {(topic: string) => string} */
function answerQuery(topic) {
  if (topic === "events") return events.join("\n");
  if (topic === "saves-changed") return savesMayDiffer ? "true" : "";
  if (topic === "phone-room") return isPhone ? `${element("stage").clientWidth} ${element("stage").clientHeight}` : "";
  if (topic === "file-name") return opened[0]?.name ?? "";
  if (topic.startsWith("glyph ")) return drawGlyph(topic.slice("glyph ".length));
  if (topic === "options") {
    // The inspector's history would use too much memory on a phone. An option in the URL overrides this
    // default.
    const defaults = isPhone && !options.has("inspect-at") ? [["history", "0"]] : [];
    return [...defaults, ...options].map((pair) => pair.map(encodeURIComponent).join(" ")).join("\n");
  }
  return readSave(topic);
}

/** @type {(address: number, length: number) => string} */
const textAt = (address, length) => new TextDecoder().decode(new Uint8Array(game.memory.buffer, address, length));
/** @type {(address: number, width: number, height: number) => ImageData} */
const pictureAt = (address, width, height) => new ImageData(new Uint8ClampedArray(game.memory.buffer, address, 4 * width * height), width, height);

const gamelib = {
  now_milliseconds: () => performance.now() - hiddenTime,
  random_bits: () => crypto.getRandomValues(new Uint32Array(1))[0],
  /** @type {(topic: number, topicLength: number, text: number, length: number) => void} */
  tell: (topic, topicLength, text, length) => handleMessage(textAt(topic, topicLength), textAt(text, length)),
  /** @type {(topic: number, topicLength: number, buffer: number, room: number) => number} */
  ask(topic, topicLength, buffer, room) {
    const name = textAt(topic, topicLength);
    const bytes = name === "file" && opened[0] ? opened[0].bytes : new TextEncoder().encode(answerQuery(name));
    if (bytes.length <= room) new Uint8Array(game.memory.buffer, buffer, room).set(bytes);
    return bytes.length;
  },
  /** @type {(address: number, width: number, height: number) => void} */
  show: (address, width, height) => paint(screen, pictureAt(address, width, height)),
  /** @type {(address: number, width: number, height: number) => void} */
  save_picture(address, width, height) {
    const canvas = document.createElement("canvas");
    paint(canvas, pictureAt(address, width, height));
    Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${document.title}.png` }).click();
  },
};

/** @param {number} count */
function mixSamples(count) {
  const address = game.gamelib_mix(count);
  return new Int16Array(game.memory.buffer, address, 2 * count);
}

function refresh() {
  if (!isRunning) return;
  // Request the next frame first. If the display refreshes during a slow frame, the next frame then starts
  // immediately.
  requestAnimationFrame(refresh);
  const gap = gamelib.now_milliseconds() - lastFrameEnd;
  if (gap > MAX_FRAME_GAP) hiddenTime += gap;
  try {
    const began = gamelib.now_milliseconds();
    pollGamepads();
    sendHeldControlKey();
    game.gamelib_tick();
    const now = gamelib.now_milliseconds();
    noteFrameTime(now - began);
    if (isRunning) feedSpeaker(mixSamples, (now - lastFrameEnd) / 1000);
    lastFrameEnd = now;
  } catch (cause) {
    fail(`The game stopped: ${cause}`);
  }
}

async function start() {
  await reopen();
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const module = await loadModule((share) => (bar.value = share ?? bar.value));
  const { instance } = await WebAssembly.instantiate(module, { gamelib });
  game = /** @type {Game} */ (/** @type {unknown} */ (instance.exports));
  element("loading").hidden = true;
  game.main(0, 0);
  lastFrameEnd = gamelib.now_milliseconds();
  if (isRunning) requestAnimationFrame(refresh);
  protectSavesDuringGame();
  void keepOffline();
}

/** @param {unknown} cause */
function failToStart(cause) {
  if (cause instanceof DownloadError) {
    element("again").textContent = "Try again";
    fail(`The game could not be downloaded: ${cause.message}. Check your connection, and try again in a moment.`);
  } else if (cause instanceof WebAssembly.CompileError) {
    fail(`This browser cannot run the game, which needs WebAssembly SIMD: Safari 16.4, Chrome 91, Firefox 89 or later.\n${cause}`);
  } else {
    fail(`The game stopped: ${cause}`);
  }
}

element("again").onclick = () => location.reload();
element("mute").onclick = () => tapKey("F4");
element("inspect").onclick = () => tapKey("F12");
element("full-screen").hidden = !document.fullscreenEnabled;
element("full-screen").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
// The browser uses Escape to leave the full screen, and does not pass that key on.
document.addEventListener("fullscreenchange", () => document.fullscreenElement || pauseGame());
// Turning the phone moves every control. A browser bar or a keyboard changes only the size of the page.
window.screen.orientation?.addEventListener("change", pauseGame);
addEventListener("click", ({ target }) => {
  const isOpen = document.body.classList.toggle("menu", target === element("more") && !document.body.classList.contains("menu"));
  // The menu covers part of the picture, so the game should pause.
  if (isOpen) pauseGame();
});
useTouch(isPhone);

element("no-script").remove();
if (location.protocol === "file:") {
  element("loading").textContent = "A browser loads the game only from a web server. In the site's folder, run: python3 -m http.server";
} else {
  start().catch(failToStart);
}
