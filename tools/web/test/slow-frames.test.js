// Pictures and sound when frames are slow or the sound's buffer is large. All clocks are the test's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, started } from "./support.js";

const RATE = 44100;
/** Its screen is small, so that simulating many frames takes little real time. */
const SMALL_GAME = "singleton/index.html";

/**
 * A display at 60 Hz, and a speaker that takes a whole buffer at a time. As in Chromium and Firefox, a
 * callback runs at the first refresh after it was asked for, or as soon after that as the page is free.
 */
function simulatedMachine() {
  const [RATE, REFRESH] = [44100, 1000 / 60];
  // The game starts just before a refresh, so that only one frame is due at that refresh.
  let [now, waiting, pictureTime, pictures] = [REFRESH - 1, undefined, () => 0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting = { callback, due: (Math.floor(now / REFRESH + 1e-6) + 1) * REFRESH });
  window.isStarted = () => waiting !== undefined;
  CanvasRenderingContext2D.prototype.putImageData = () => (now += pictureTime(pictures++));
  CanvasRenderingContext2D.prototype.drawImage = () => {};

  const speaker = { buffer: 512, tellsBuffer: true, pieces: [] };
  const taken = () => (Math.floor((now * RATE) / 1000 / speaker.buffer) + 1) * speaker.buffer;
  window.AudioContext = class {
    state = "running";
    baseLatency = speaker.tellsBuffer ? speaker.buffer / RATE : 0;
    get currentTime() {
      return taken() / RATE;
    }
    resume() {}
    createBuffer = (numberOfChannels, length, sampleRate) => new AudioBuffer({ numberOfChannels, length, sampleRate });
  };
  window.AudioBufferSourceNode = function (_, { buffer }) {
    const start = (when) => speaker.pieces.push({ start: Math.round(when * RATE), length: buffer.length, taken: taken() });
    return { connect() {}, start };
  };
  window.setSpeaker = (settings) => Object.assign(speaker, settings);

  /** The pictures take these `times` in turn. */
  window.simulate = (milliseconds, times) => {
    [pictures, speaker.pieces, pictureTime] = [0, [], (number) => times[number % times.length]];
    let refreshes = 0;
    for (const end = now + milliseconds; waiting && now < end; refreshes += 1) {
      const { callback, due } = waiting;
      [now, waiting] = [Math.max(now, due), undefined];
      callback();
    }
    return { pictures, refreshes, pieces: speaker.pieces };
  };
}

async function openSimulated(t, path, speaker = {}) {
  const page = await open(t, path, { scripts: [simulatedMachine] });
  await started(page);
  await page.evaluate((settings) => window.setSpeaker(settings), speaker);
  // Q does nothing in the game, but allows sound.
  await page.keyboard.press("q");
  return (milliseconds, ...times) => page.evaluate((pair) => window.simulate(...pair), [milliseconds, times]);
}

/** Each piece begins where the last one ended, and before the speaker has taken that place. */
function assertUnbroken({ pieces }, milliseconds, what) {
  pieces.forEach(({ start, taken }, index) => assert(start >= taken && (index === 0 || start === pieces[index - 1].start + pieces[index - 1].length), `${what}: piece ${index}`));
  assert(pieces.reduce((sum, { length }) => sum + length, 0) >= ((milliseconds - 250) * RATE) / 1000, what);
}

const longestQueue = ({ pieces }) => Math.max(...pieces.map(({ start, length, taken }) => (1000 * (start + length - taken)) / RATE));

test("with pictures of 17, 25, 50 or 300 ms, at least 90% of those that could be drawn are shown", async (t) => {
  const simulate = await openSimulated(t, SMALL_GAME);
  for (const time of [17, 25, 50, 300]) {
    const { pictures, refreshes } = await simulate(60 * time, time);
    assert(pictures >= 0.9 * 60, `${pictures} pictures of ${time} ms`);
    assert(pictures <= refreshes, "a picture that another covers before the next refresh is never seen");
  }
});

test("a game with a pure draw keeps its speed, and any other game shows every frame", async (t) => {
  const picturesOf = async (game) => (await (await openSimulated(t, `${game}frames=60`))(10_000, 50)).pictures;
  // 60 frames are one second, which has room for 20 pictures after the first.
  assert([20, 21].includes(await picturesOf("tetris/index.html?play&")));
  assert.equal(await picturesOf(`${SMALL_GAME}?`), 60);
});

test("a key counts in the very next picture, however slow the pictures are", async (t) => {
  const page = await open(t, SMALL_GAME, { scripts: [simulatedMachine] });
  await started(page);
  await page.evaluate(() => window.simulate(200, [50]));
  await page.keyboard.press("F4");
  assert.equal((await page.evaluate(() => window.simulate(1, [50]))).pictures, 1);
  assert.equal(await page.textContent("#mute"), "Unmute");
});

test("the picture is not enlarged a second time while frames are slow", async (t) => {
  const page = await open(t, SMALL_GAME, { scripts: [simulatedMachine] });
  await started(page);
  for (const [milliseconds, time, isSharpened] of [[200, 1, true], [1, 200, true], [600, 17, false], [600, 1, true]]) {
    await page.evaluate((pair) => window.simulate(...pair), [milliseconds, [time]]);
    assert.equal(await page.isVisible("#sharp"), isSharpened, `pictures of ${time} ms`);
  }
});

test("sound is unbroken with a buffer of up to 200 ms, also when frames are slow", async (t) => {
  for (const buffer of [128, 2048, 4096, 8820]) {
    const simulate = await openSimulated(t, SMALL_GAME, { buffer });
    assertUnbroken(await simulate(1000, 1), 1000, `${buffer} samples`);
    for (const times of [[17], [25], [50], [2, 17, 50, 2, 2, 33]]) {
      // The first frames of a much slower kind cannot be foreseen.
      await simulate(100, ...times);
      assertUnbroken(await simulate(1000, ...times), 1000, `${buffer} samples, pictures of ${times} ms`);
    }
  }
});

test("sound is unbroken when the browser does not tell the size of its buffer", async (t) => {
  const simulate = await openSimulated(t, SMALL_GAME, { buffer: 8192, tellsBuffer: false });
  await simulate(400, 1);
  assertUnbroken(await simulate(2000, 1), 2000, "8192 samples");
});

test("with a buffer of 10 ms, at most 45 ms of sound is queued, also soon after slow frames", async (t) => {
  const simulate = await openSimulated(t, SMALL_GAME, { buffer: 441 });
  assert(longestQueue(await simulate(500, 1)) <= 45);
  await simulate(1, 200);
  await simulate(300, 1);
  assert(longestQueue(await simulate(500, 1)) <= 45, "after one very slow frame");
  await simulate(500, 50);
  await simulate(4200, 1);
  assert(longestQueue(await simulate(500, 1)) <= 45, "after many slow frames");
});
