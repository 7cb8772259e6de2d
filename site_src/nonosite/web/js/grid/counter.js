// The bubble that gives a length: of the run being drawn, or of the run or gap being pointed at.

import { fill, h } from "../lib/dom.js";
import { stretchAt } from "../model/stroke.js";

/** @typedef {{x: number, y: number}} Point in the window */

const CLEAR_OF_FINGER = 64;
const bubble = h("div", { "aria-hidden": true });
// Changed in place, which spares each step of a stroke a new box.
const count = new Text();

export const hideCounter = () => bubble.remove();

/**
 * Beside the line being drawn, so that neither the line nor the hand hides the number.
 * @param {number} length
 * @param {Point} point
 * @param {string | null} axis
 */
export function showCount(length, { x, y }, axis) {
  count.data = `${length}`;
  if (bubble.firstChild !== count) fill(bubble, count);
  const isAbove = axis !== "column" && y > 1.3 * CLEAR_OF_FINGER;
  const side = x > 2 * CLEAR_OF_FINGER ? -CLEAR_OF_FINGER : CLEAR_OF_FINGER;
  place("nono-counter", isAbove ? x : x + side, y - CLEAR_OF_FINGER / (isAbove ? 1 : 2));
}

/**
 * The lengths, across and down, of the run or the gap that a square is part of.
 * @param {import("./view.js").GridView} view
 * @param {number} cell
 */
export const measure = (view, cell) =>
  /** @type {const} */ (["row", "column"]).map((axis) =>
    stretchAt(view, cell, axis, (other) => view.marks[other]),
  );

/**
 * @param {import("./view.js").GridView} view
 * @param {number} cell
 * @param {Point} point
 * @param {boolean} isAsked otherwise it keeps quiet about single squares and untouched lines
 */
export function showMeasure(view, cell, { x, y }, isAsked) {
  const untouched = view.marks[cell] === "?" ? [view.width, view.height] : [];
  const parts = measure(view, cell).flatMap((length, way) =>
    isAsked || (length > 1 && length !== untouched[way])
      ? [h("span", { "data-way": way ? "down" : "across" }, `${length}`), " "]
      : [],
  );
  if (!parts.length) return hideCounter();
  fill(bubble, ...parts.slice(0, -1));
  const lift = isAsked ? CLEAR_OF_FINGER : CLEAR_OF_FINGER / 2;
  place("nono-counter nono-measure", x, y > 1.3 * lift ? y - lift : y + lift);
}

/**
 * @param {string} kind
 * @param {number} x of its centre; the style sheet keeps it on the screen
 * @param {number} y
 */
function place(kind, x, y) {
  if (bubble.className !== kind) bubble.className = kind;
  bubble.style.translate = `clamp(2px,${x}px - 50%,100vw - 100% - 18px) clamp(2px,${y}px - 50%,100dvh - 100% - 2px)`;
  if (!bubble.isConnected) document.body.append(bubble);
}
