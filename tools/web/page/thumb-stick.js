// The on-screen stick. It turns the position of a thumb into a tilt and into one of four directions.

/** @type {Record<string, number[]>} */
const DIRECTIONS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
/** The stick is fully tilted when the thumb is this many CSS pixels from its centre. */
const STICK_TRAVEL = 36;
/** A direction begins above the first tilt and ends below the second, so a trembling thumb changes nothing. */
const DIRECTION_TILT = { press: 0.4, release: 0.25 };
/** Another direction takes over when its tilt is this many times larger. That is 60° from the held direction. */
const TAKEOVER_RATIO = Math.sqrt(3);

/**
 * Returns the stick's x and y, from −1 to 1. The thumb may be far outside the stick.
 * @type {(stick: Element, thumb: {clientX: number, clientY: number}) => number[]}
 */
export function tiltOf(stick, { clientX, clientY }) {
  const { left, top, width, height } = stick.getBoundingClientRect();
  const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
  return [x, y].map((part) => part / Math.max(STICK_TRAVEL, Math.hypot(x, y)));
}

/**
 * Chooses the direction that the stick holds now. `held` is the direction that it held before.
 * @template {{direction: string}} T
 * @param {number[]} tilt
 * @param {T[]} choices
 * @param {T | undefined} held
 */
export function chooseDirection([x, y], choices, held) {
  const towards = (/** @type {T | undefined} */ it) => (it ? x * DIRECTIONS[it.direction][0] + y * DIRECTIONS[it.direction][1] : 0);
  const [best] = [...choices].sort((a, b) => towards(b) - towards(a));
  if (towards(best) > Math.max(DIRECTION_TILT.press, TAKEOVER_RATIO * towards(held))) return best;
  return towards(held) > DIRECTION_TILT.release ? held : undefined;
}
