// A picture and its credits. A drawing is never changed: each function gives a new one.

import { runsOf } from "../model/marks.js";

export const MAX_SIDE = 30;
const CREDITS = /** @type {const} */ (["title", "author", "copyright", "licence"]);

/**
 * @typedef {object} Drawing
 * @property {string[]} picture rows of `#` and `.`
 * @property {string} title
 * @property {string} author
 * @property {string} copyright only ever from an opened file, and saved again with it
 * @property {string} licence likewise
 */

/**
 * @param {string[]} picture
 * @param {Partial<Drawing>} credits
 * @returns {Drawing}
 */
export function drawingOf(picture, { title = "", author = "", copyright = "", licence = "" } = {}) {
  return { picture, title, author, copyright, licence };
}

/** @param {any} value */
export function isDrawing(value) {
  const { picture } = value;
  /** @param {unknown} row */
  const isRow = (row) =>
    typeof row === "string" && /^[#.]+$/.test(row) && row.length === picture[0].length;
  return (
    picture.every(isRow) &&
    Math.max(picture.length, picture[0].length) <= MAX_SIDE &&
    CREDITS.every((name) => typeof value[name] === "string")
  );
}

/** @param {string[]} picture */
export const isBlank = (picture) => !picture.join("").includes("#");

/**
 * Cut or extended at the right and the bottom.
 * @param {string[]} picture
 * @param {number} width
 * @param {number} height
 */
export const resized = (picture, width, height) =>
  Array.from({ length: height }, (_, row) =>
    (picture[row] ?? "").slice(0, width).padEnd(width, "."),
  );

/**
 * @param {string[]} picture
 * @param {number} row
 * @param {number} col
 * @param {string} mark
 */
export const painted = (picture, row, col, mark) =>
  picture.map((marks, at) =>
    at === row ? marks.slice(0, col) + mark + marks.slice(col + 1) : marks,
  );

/** @param {string[]} picture */
export function cluesOf(picture) {
  const columns = [...picture[0]].map((_, col) => picture.map((row) => row[col]).join(""));
  return { rows: picture.map(runsOf), cols: columns.map(runsOf) };
}

/** @param {string[]} picture */
export function idOf(picture) {
  const { rows, cols } = cluesOf(picture);
  const clues = [...cols, ...rows].map((clue) => clue.join("."));
  return `${cols.length}x${rows.length}:${clues.join("/")}`;
}
