// Plays what the game's mixer renders, through Web Audio, in pieces that follow each other exactly.

/** How far ahead sound is queued, in seconds: enough to survive one missed refresh. */
const LEAD = 0.04;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The number of the first sample that is not queued yet. */
  #next = 0;

  constructor() {
    // A browser allows sound only after the player has done something.
    const wake = () => {
      if (!navigator.userActivation || navigator.userActivation.isActive) void (this.#context ??= new AudioContext()).resume();
    };
    addEventListener("keydown", wake);
    addEventListener("pointerup", wake);
  }

  /** @param {(rate: number, count: number) => Int16Array} mix Gives left and right in turn. */
  feed(mix) {
    const context = this.#context;
    if (context?.state !== "running") return;
    const { sampleRate, currentTime } = context;
    this.#next = Math.max(this.#next, Math.ceil(currentTime * sampleRate));
    const count = Math.floor((currentTime + LEAD) * sampleRate) - this.#next;
    if (count <= 0) return;

    const [samples, buffer] = [mix(sampleRate, count), context.createBuffer(2, count, sampleRate)];
    for (const side of [0, 1]) {
      buffer.getChannelData(side).forEach((_, index, levels) => (levels[index] = samples[2 * index + side] / 32767));
    }
    const piece = new AudioBufferSourceNode(context, { buffer });
    piece.connect(context.destination);
    piece.start(this.#next / sampleRate);
    this.#next += count;
  }
}
