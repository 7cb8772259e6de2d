// The length of the run or gap that is being pointed at.

import { stretchAt } from "../model/stroke.js";

/** @typedef {import("./overlay.js").Point} Point */

// As text, not as emoji.
const ARROWS = ["↔\ufe0e", "↕\ufe0e"];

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
export function showMeasure(view, cell, point, isAsked) {
  const untouched = view.marks[cell] === "?" ? [view.width, view.height] : [];
  const parts = measure(view, cell).flatMap((length, way) =>
    isAsked || (length > 1 && length !== untouched[way]) ? [ARROWS[way] + length] : [],
  );
  if (!parts.length) return view.overlay?.hush();
  const first = view.squares[0].getBoundingClientRect();
  view.overlay?.say(parts.join(" "), point, first, { isSmall: !isAsked });
}
