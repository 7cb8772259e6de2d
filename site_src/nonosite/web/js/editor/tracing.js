// From an image to a picture.

import { h } from "../lib/dom.js";
import { MAX_SIDE } from "./drawing.js";

const WORKING_SIDE = 480;
const FIRST_SIDE = 15;
// Tones from here up are paper.
const PALE = 235;

/**
 * @typedef {object} Tones an image without its blank margin: 0 is black and 255 is paper
 * @property {number[][]} rows
 * @property {boolean} isPixelArt whether it is small enough to take pixel for square
 */

/**
 * @param {HTMLImageElement} image decoded
 * @param {boolean} isVector
 * @returns {Tones}
 */
export function readTones(image, isVector) {
  // An SVG with only a viewBox has no natural size in some browsers.
  const natural = [image.naturalWidth || WORKING_SIDE, image.naturalHeight || WORKING_SIDE];
  const longest = Math.max(...natural);
  const scale = isVector || longest > WORKING_SIDE ? WORKING_SIDE / longest : 1;
  const [width, height] = natural.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = h("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);

  /** @param {(pixel: Uint8ClampedArray) => number} tone */
  const each = (tone) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => tone(data.subarray(4 * (y * width + x)))),
    );
  // The weakest channel, so that yellow counts as ink against white paper.
  let rows = each(([r, g, b, alpha]) => 255 - ((255 - Math.min(r, g, b)) * alpha) / 255);
  // A white shape on a clear background shows only in its opacity.
  if (!rows.some(hasInk)) rows = each((pixel) => 255 - pixel[3]);
  const isPixelArt = Math.max(width, height) <= MAX_SIDE;
  return { rows: isPixelArt ? rows : trimmed(rows), isPixelArt };
}

/** @param {number[]} tones */
const hasInk = (tones) => tones.some((tone) => tone < PALE);

/** @param {number[][]} rows */
function trimmed(rows) {
  const down = rows.map(hasInk);
  const across = rows[0].map((_, x) => rows.some((row) => row[x] < PALE));
  if (!down.includes(true)) return rows;
  return rows
    .slice(down.indexOf(true), down.lastIndexOf(true) + 1)
    .map((row) => row.slice(across.indexOf(true), across.lastIndexOf(true) + 1));
}

/** Settings that suit the image. @param {Tones} tones */
export function firstSettings({ rows, isPixelArt }) {
  const darkest = Math.min(...rows.map((row) => Math.min(...row)));
  const lightest = Math.max(...rows.map((row) => Math.max(...row)));
  return {
    side: isPixelArt ? Math.max(rows.length, rows[0].length) : FIRST_SIDE,
    threshold: Math.round((darkest + (lightest > darkest ? lightest : 255)) / 2),
  };
}

/**
 * A square is filled when its mean tone is darker than the threshold.
 * @param {Tones} tones
 * @param {{side: number, threshold: number, invert: boolean}} settings `side` is the longer one
 */
export function trace({ rows }, { side, threshold, invert }) {
  const scale = side / Math.max(rows.length, rows[0].length);
  /** The range of pixels under each square. @param {number} pixels */
  const spans = (pixels) => {
    const count = Math.max(1, Math.round(pixels * scale));
    return Array.from({ length: count }, (_, index) => {
      const start = Math.floor((index * pixels) / count);
      return [start, Math.max(start + 1, Math.floor(((index + 1) * pixels) / count))];
    });
  };
  const columns = spans(rows[0].length);
  return spans(rows.length).map(([top, bottom]) => {
    const marks = columns.map(([left, right]) => {
      let sum = 0;
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += rows[y][x];
      const dark = sum / ((bottom - top) * (right - left)) < threshold;
      return dark === invert ? "." : "#";
    });
    return marks.join("");
  });
}
