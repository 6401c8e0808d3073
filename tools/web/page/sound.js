// Plays the output of the game's mixer through Web Audio, as short pieces without gaps between them.
//
// The browser takes a whole output buffer of sound at a time, and the page can add sound only between two
// frames. So the queue must hold one buffer and one frame. A longer queue would only delay the sound.

/** The sample rate of the mixer. */
const RATE = 44100;
/** The queue holds this many seconds more than it needs, in case one refresh is missed. */
const SPARE_SECONDS = 0.017;
/** The length of the queue is calculated from this many recent frames. */
const REMEMBERED_FRAMES = 240;
/** If the browser has played this many seconds more than the frame lasted, we assume that the tab was hidden. */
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
function startAudio() {
  if (!navigator.userActivation || navigator.userActivation.isActive) void (context ??= new AudioContext({ sampleRate: RATE })).resume();
}
addEventListener("keydown", startAudio);
addEventListener("pointerup", startAudio);

/**
* Returns how many seconds of sound the queue should hold now.
 * @type {(context: AudioContext, frameSeconds: number) => number}
 */
function queueLength({ currentTime, baseLatency }, frameSeconds) {
  // Not every browser reports the size of its buffer, but the steps of the audio clock show that size.
  const taken = currentTime - lastAudioTime;
  lastAudioTime = currentTime;
  const need = Math.max((baseLatency || 0) + frameSeconds, taken < frameSeconds + LARGEST_BUFFER ? taken : 0);
  if (needs.push(need) > REMEMBERED_FRAMES) needs.shift();
  // Ignore the largest value, so that one slow frame, such as the loading of a level, does not add a lasting
  // delay.
  const [, secondLargest = 0] = [...needs].sort((a, b) => b - a);
  return Math.max(need, secondLargest) + SPARE_SECONDS;
}

/**
 * @param {(count: number) => Int16Array} mix Returns left and right levels, interleaved.
 * @param {number} seconds The time since the last call.
 */
export function feedSpeaker(mix, seconds) {
  // Until the audio starts, we mix and discard the samples. So loops advance, and old effects do not play
  // late.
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
