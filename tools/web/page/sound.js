// Plays what the game's mixer renders, through Web Audio, in pieces that follow each other exactly.
//
// The browser takes a whole output buffer of sound at a time, and the page can add sound only between
// two frames. So the queue must hold one buffer and one frame. Any more would only delay the sound.

/** The mixer's samples a second. */
const RATE = 44100;
/** The queue holds this many seconds more than it needs, to survive one missed refresh. */
const SPARE = 0.017;
/** The queue stays long enough for the slow frames among this many latest ones. */
const REMEMBERED_FRAMES = 240;
/** In seconds. If the browser took more than this beyond the frame's own time, the tab was hidden. */
const LARGEST_BUFFER = 0.25;
/** After a gap, sound begins this many samples ahead, since a piece that starts late overlaps the next. */
const RESTART_DELAY = 256;

/** @type {AudioContext | undefined} */
let context;
/** The number of the first sample that is not queued yet. */
let next = 0;
/** The context's time at the latest frame. */
let lastAudioTime = 0;
/** @type {number[]} How many seconds of sound each of the latest frames needed in the queue. */
const needs = [];

// A browser allows sound only after the player has done something.
function wake() {
  if (!navigator.userActivation || navigator.userActivation.isActive) void (context ??= new AudioContext({ sampleRate: RATE })).resume();
}
addEventListener("keydown", wake);
addEventListener("pointerup", wake);

/**
 * How many seconds of sound the queue should hold now.
 * @type {(context: AudioContext, frameSeconds: number) => number}
 */
function queueLength({ currentTime, baseLatency }, frameSeconds) {
  // Not every browser tells its buffer's size, but the steps of its clock show it.
  const taken = currentTime - lastAudioTime;
  lastAudioTime = currentTime;
  const need = Math.max((baseLatency || 0) + frameSeconds, taken < frameSeconds + LARGEST_BUFFER ? taken : 0);
  if (needs.push(need) > REMEMBERED_FRAMES) needs.shift();
  // The largest is left out, so that one slow frame, such as the loading of a level, adds no lasting delay.
  const [, secondLargest = 0] = [...needs].sort((a, b) => b - a);
  return Math.max(need, secondLargest) + SPARE;
}

/**
 * @param {(count: number) => Int16Array} mix Gives left and right in turn.
 * @param {number} seconds The time since the last call.
 */
export function feedSpeaker(mix, seconds) {
  // Until then the mixer plays to nobody, so that a loop goes on and an effect does not wait.
  if (context?.state !== "running") return void mix(Math.round(seconds * RATE));
  const now = Math.round(context.currentTime * RATE);
  if (next <= now) next = now + RESTART_DELAY;
  const count = now + Math.ceil(queueLength(context, seconds) * RATE) - next;
  if (count <= 0) return;

  const [samples, buffer] = [mix(count), context.createBuffer(2, count, RATE)];
  for (const side of [0, 1]) {
    buffer.getChannelData(side).forEach((_, index, levels) => (levels[index] = samples[2 * index + side] / 32767));
  }
  const piece = new AudioBufferSourceNode(context, { buffer });
  piece.connect(context.destination);
  piece.start(next / RATE);
  next += count;
}
