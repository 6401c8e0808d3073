// Makes the elements of the on-screen controls. style.css arranges them by their kind.

import { element } from "./page.js";

/**
 * @typedef {object} Control
 * @property {string} line The game's description, such as "arrow-Left A Turn". It identifies the control.
 * @property {string} kind "hold", "lift", "corner", "arrow" or "stick".
 * @property {string} direction For an arrow or a stick, it is "Left", "Right", "Up" or "Down".
 * @property {string} key
 * @property {HTMLElement} view
 */

export const [pad, stick, actions, corner] = ["pad", "stick", "actions", "corner"].map(element);
/** How many buttons fit in a row of an upright phone, alone and beside the pad. */
const BUTTONS_IN_ROW = { alone: 4, besidePad: 3 };
/** How many buttons fit in a column when the phone is held sideways. */
const BUTTONS_IN_COLUMN = 5;

/** The most rows that the game has shown. We keep that much space, so that a pause does not move the picture. */
let maxRows = 0;

/** @type {(line: string) => Control} */
function makeControl(line) {
  const [type, key, ...label] = line.split(" ");
  const [kind, direction = ""] = type.split("-");
  const view = document.createElement(kind === "stick" ? "span" : "button");
  Object.assign(view, { textContent: label.join(" "), tabIndex: -1 });
  Object.assign(view.dataset, { kind, direction, key });
  return { line, kind, direction, key, view };
}

/**
 * Replaces all the controls.
 * @param {string[]} lines
 */
export function layOutControls(lines) {
  const controls = lines.map(makeControl);
  const viewsOf = (/** @type {string[]} */ ...kinds) => controls.filter((it) => kinds.includes(it.kind)).map((it) => it.view);
  const [directions, corners] = [viewsOf("stick"), viewsOf("corner")];
  // The stick and the arrows need the same space. If a game shows both, its arrows join the other buttons.
  const arrows = directions.length > 0 ? [] : viewsOf("arrow");
  const buttons = viewsOf("hold", "lift", "arrow").filter((view) => !arrows.includes(view));
  stick.replaceChildren(...directions);
  stick.hidden = directions.length === 0;
  pad.replaceChildren(stick, ...arrows);
  actions.replaceChildren(...buttons);
  corner.replaceChildren(...corners);

  const hasArrow = (/** @type {string[]} */ ...names) => arrows.some((view) => names.includes(view.dataset.direction ?? ""));
  const arrowRows = [hasArrow("Up"), hasArrow("Left", "Right"), hasArrow("Down")].filter(Boolean).length;
  const padRows = stick.hidden ? Math.min(arrowRows, 2) : 2;
  if (padRows > 0) pad.dataset.shape = stick.hidden ? (arrowRows === 3 ? "cross" : "rows") : "stick";
  pad.classList.toggle("used", "shape" in pad.dataset);
  if (buttons.length > 0) actions.classList.add("used");
  if (corners.length > 0) corner.classList.add("used");

  const inRow = pad.classList.contains("used") ? BUTTONS_IN_ROW.besidePad : BUTTONS_IN_ROW.alone;
  maxRows = Math.max(maxRows, padRows, Math.ceil(buttons.length / inRow));
  const sideColumns = Math.ceil(buttons.length / BUTTONS_IN_COLUMN);
  document.body.style.setProperty("--rows", `${maxRows}`);
  document.body.style.setProperty("--side-rows", `${Math.ceil(buttons.length / sideColumns) || 1}`);
  buttons.forEach((view, index) => view.style.setProperty("--index", `${index}`));
  // The first button is the most important, so it gets the cells that are left over.
  buttons[0]?.style.setProperty("--span", `${maxRows - ((buttons.length - 1) % maxRows)}`);
  return controls;
}
