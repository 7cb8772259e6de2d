// What follows the pointer: a tint on the current row and column, and a bubble with a length. It is
// a canvas, since elements that moved would have the browser arrange its layers again at each step.

import { h } from "../lib/dom.js";
import { resize } from "./canvas.js";

/** @typedef {{x: number, y: number}} Point in the window */

const CLEAR_OF_FINGER = 64;
// A site's header may cover this much of the window.
const HEADER = 48;
// The width of a bold digit, in ems.
const DIGIT = 0.6;

/** @type {(middle: number, extent: number, room: number) => number} where it starts, kept inside */
const startOf = (middle, extent, room) => Math.max(Math.min(middle - extent / 2, room - extent), 0);

export class Overlay {
  /** Its `data-says` has the bubble's text. A child node would cost each step a pass of styles. */
  element = h("canvas", { class: "nono-overlay", "aria-hidden": true });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.element.getContext("2d"));
  /** Its size, where the first square is on it, and the room that the clues take. */
  #box = { width: 0, height: 0, left: 0, top: 0, wide: 0, tall: 0 };
  /** @type {(Point & {text: string, size: number}) | null} on the canvas, with the size of its type */
  #bubble = null;
  #isStale = false;
  #font = "";
  #view;

  /** @param {import("./view.js").GridView} view */
  constructor(view) {
    this.#view = view;
    view.element.append(this.element);
    this.layOut();
  }

  /** It covers what the stage shows, however that is scrolled. */
  layOut() {
    const { element: stage, corner, box } = this.#view;
    const { scrollLeft, scrollTop, clientWidth: width, clientHeight: height } = stage;
    const { width: wide, height: tall } = corner.getBoundingClientRect();
    const [left, top, scale] = [box.left - scrollLeft, box.top - scrollTop, devicePixelRatio];
    this.#box = { width, height, left, top, wide, tall };
    const across = Math.floor(width * scale);
    resize(this.element, across, Math.floor(height * scale));
    [this.#font, this.#pen.textAlign] = ["", "center"];
    this.element.style.cssText = `left:${scrollLeft}px;top:${scrollTop}px;width:${across / scale}px`;
    this.repaint();
  }

  /**
   * Show a length where neither the hand nor the line that it draws hides it.
   * @param {string} text
   * @param {Point} point
   * @param {Point} first the corner of the first square
   * @param {{isBeside?: boolean, isSmall?: boolean}} style
   */
  say(text, point, first, { isBeside, isSmall }) {
    let [x, y] = [point.x - first.x + this.#box.left, point.y - first.y + this.#box.top];
    const clear = isSmall ? CLEAR_OF_FINGER / 2 : CLEAR_OF_FINGER;
    const isAbove = !isBeside && Math.min(y, point.y - HEADER) > clear + 10;
    if (!isAbove) x += x > 2 * CLEAR_OF_FINGER ? -CLEAR_OF_FINGER : CLEAR_OF_FINGER;
    y -= isAbove ? clear : clear / 2;
    this.element.setAttribute("data-says", text);
    this.#bubble = { x, y, text, size: isSmall ? 13 : 19 };
    this.repaint();
  }

  hush() {
    if (!this.#bubble) return;
    this.element.removeAttribute("data-says");
    this.#bubble = null;
    this.repaint();
  }

  /** Once, however many changes an event brings. */
  repaint() {
    if (!this.#isStale) queueMicrotask(() => this.#paint());
    this.#isStale = true;
  }

  #paint() {
    const [pen, view] = [this.#pen, this.#view];
    const { width, height, left, top, wide, tall } = this.#box;
    const { inks, fontFamily } = view.canvas;
    this.#isStale = false;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.fillStyle = inks.accent;
    if (view.isTinted && view.current.length) {
      const [row, col, { size }] = [view.current[0], view.current[1] - view.height, view.box];
      pen.globalAlpha = 0.13;
      pen.fillRect(left - wide, top + row * size, wide + view.width * size, size);
      pen.fillRect(left + col * size, top - tall, size, tall + view.height * size);
      pen.globalAlpha = 1;
    }
    if (!this.#bubble) return;
    const { x, y, text, size } = this.#bubble;
    // Setting a font and measuring both have the browser work out styles, so a count does neither.
    const font = `700 ${size}px ${fontFamily}`;
    if (font !== this.#font) pen.font = this.#font = font;
    const extent = text.length > 2 ? pen.measureText(text).width : text.length * size * DIGIT;
    const depth = 2 * size;
    const length = Math.max(extent + size * 1.3, size * 2.5);
    const [start, above] = [startOf(x, length, width), startOf(y, depth, height)];
    pen.beginPath();
    pen.roundRect(start + 1, above + 1, length - 2, depth - 2, size);
    pen.fill();
    // The rim parts it from the filled squares.
    pen.strokeStyle = inks.paper;
    pen.stroke();
    pen.fillStyle = inks["on-accent"];
    pen.fillText(text, start + length / 2, above + size * 1.35);
  }
}
