// The length of the run or gap that is being pointed at.

import { h } from "../lib/dom.js";
import { stretchAt } from "../model/stroke.js";
import { CLEAR_OF_FINGER, hideCounter, showBubble } from "./counter.js";

/** @typedef {import("./counter.js").Point} Point */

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
  const lift = isAsked ? CLEAR_OF_FINGER : CLEAR_OF_FINGER / 2;
  showBubble(
    parts.slice(0, -1),
    "nono-counter nono-measure",
    x,
    y + (y > 1.3 * lift ? -lift : lift),
  );
}
