// The named pictures behind the puzzles, and small drawings of them.

import { h } from "./dom.js";
import { loadData, site } from "./site.js";

/**
 * @typedef {object} Picture
 * @property {string} id
 * @property {Record<string, string>} names by language; empty for a random pattern
 * @property {string[] | null} palette
 * @property {string} squares row after row: hex digits into the palette, or marks without one
 * @property {boolean} unlimited whether unlimited play may offer it
 */

/** @param {string} id */
export const sizeOf = (id) => id.split(":")[0];

/**
 * @param {string} size such as "10x10"
 * @returns {Promise<Picture[]>}
 */
export const picturesOf = async (size) =>
  site.pictureSizes.includes(size) ? loadData(`pictures-${size}`) : [];

/** @param {string} id */
export const findPicture = async (id) =>
  (await picturesOf(sizeOf(id))).find((picture) => picture.id === id);

/** @param {Picture | undefined} picture */
export const nameOf = (picture) => picture?.names[site.language];

/**
 * @param {Pick<Picture, "palette" | "squares">} picture
 * @param {number} cell
 */
export const colourOf = ({ palette, squares }, cell) =>
  palette
    ? palette[Number.parseInt(squares[cell], 16)]
    : squares[cell] === "#"
      ? "#232946"
      : "#fff";

/**
 * A picture, or with no palette a grid's marks, at one pixel a square.
 * @param {Pick<Picture, "id" | "palette" | "squares">} picture
 */
export function thumbnail(picture) {
  const [width, height] = sizeOf(picture.id).split("x").map(Number);
  const canvas = h("canvas", { class: "nono-thumb", width, height, "aria-hidden": true });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (let cell = 0; cell < width * height; cell++) {
    pen.fillStyle = colourOf(picture, cell);
    pen.fillRect(cell % width, Math.floor(cell / width), 1, 1);
  }
  return canvas;
}
