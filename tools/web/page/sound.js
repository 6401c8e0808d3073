// Plays what the game's mixer renders, through Web Audio, in pieces that follow each other exactly.

/** The mixer's samples a second. */
const RATE = 44100;
/** How far ahead sound is queued, in seconds: enough to survive one missed refresh. */
const LEAD = 0.04;

/** @type {AudioContext | undefined} */
let context;
/** The number of the first sample that is not queued yet. */
let next = 0;

// A browser allows sound only after the player has done something.
function wake() {
  if (!navigator.userActivation || navigator.userActivation.isActive) void (context ??= new AudioContext({ sampleRate: RATE })).resume();
}
addEventListener("keydown", wake);
addEventListener("pointerup", wake);

/**
 * @param {(count: number) => Int16Array} mix Gives left and right in turn.
 * @param {number} seconds The time since the last call.
 */
export function feedSpeaker(mix, seconds) {
  // Until then the mixer plays to nobody, so that a loop goes on and an effect does not wait.
  if (context?.state !== "running") return void mix(Math.round(seconds * RATE));
  next = Math.max(next, Math.ceil(context.currentTime * RATE));
  const count = Math.floor((context.currentTime + LEAD) * RATE) - next;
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
