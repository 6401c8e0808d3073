// Draws a character that the game's font lacks, with the browser's own fonts. So a game can show Hangul, kana and
// accents without a download of the large font.

const GLYPH_HEIGHT = 16;
/** A pixel of a glyph is either on or off. It is on if the browser covers at least this much of it, out of 255. */
const LEAST_COVERAGE = 100;
/** The built-in letters stand on this row. */
const GLYPH_BASELINE = 14;

/**
 * Returns the glyph's width, and then a number for each row. Bit 0 of a row is its left pixel. The answer is empty
 * for a character that has no picture.
 * @param {string} cluster A character with its accents.
 */
export function drawGlyph(cluster) {
  const text = cluster.normalize();
  if (!/^[\p{L}\p{N}\p{P}\p{S}\p{Zs}]/u.test(text)) return "";
  // Latin, Greek, Cyrillic and half-width kana are narrow.
  const width = /^[ -\u058f\u1e00-\u20cf\uff61-\uffdc]/.test(text) ? 8 : 16;
  const canvas = Object.assign(document.createElement("canvas"), { width, height: GLYPH_HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(context, { font: width === 8 ? "bold 13px monospace" : "16px sans-serif", textAlign: "center" });
  // A letter with a tail moves up until it fits.
  const baseline = Math.min(GLYPH_BASELINE, GLYPH_HEIGHT - Math.round(context.measureText(text).actualBoundingBoxDescent));
  context.fillText(text, width / 2, baseline, width);
  const { data } = context.getImageData(0, 0, width, GLYPH_HEIGHT);
  const rows = Array(GLYPH_HEIGHT).fill(0);
  for (let at = 0; at < width * GLYPH_HEIGHT; at += 1) {
    if (data[4 * at + 3] >= LEAST_COVERAGE) rows[Math.floor(at / width)] |= 1 << at % width;
  }
  return [width, ...rows].join(" ");
}
