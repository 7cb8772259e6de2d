// What follows the pointer: a tint on the current row and column, and a bubble with a length. Both
// are canvases, which change with no layout, and small ones, since each frame may copy their pixels.

import { h } from "../lib/dom.js";
import { inOwnFrame } from "../lib/frames.js";
import { Bubble } from "./bubble.js";
import { resize } from "./canvas.js";

/** @typedef {{x: number, y: number}} Point in the window */

const CLEAR_OF_FINGER = 64;
// A site's header may cover this much of the window.
const HEADER = 48;
// By then a hint that was asked for at once has had the page to itself.
const SETTLED_MS = 500;

export class Overlay {
  /** One pixel of it covers a square. */
  #tint = h("canvas", { class: "nono-tint", width: 0, height: 0 });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#tint.getContext("2d"));
  #bubbles = [new Bubble(false), new Bubble(true)];
  /** @type {Bubble | undefined} */
  #shown;
  /** Its `data-says` has the bubble's text. */
  element = h("div", { class: "nono-overlay", "aria-hidden": true }, this.#tint);
  /** Where the first square is on it, and how many squares would cover the clues. */
  #box = { left: 0, top: 0, across: 0, down: 0 };
  #view;

  /** @param {import("./view.js").GridView} view */
  constructor(view) {
    this.#view = view;
    this.element.append(...this.#bubbles.map((bubble) => bubble.element));
    view.element.append(this.element);
    this.layOut();
    // Twice, since a canvas has two buffers.
    for (const bubble of [...this.#bubbles, ...this.#bubbles]) {
      setTimeout(inOwnFrame, SETTLED_MS, () => this.#rehearse(bubble));
    }
  }

  /**
   * A bubble's first painting finds a font and makes buffers, which would hold up the first stroke.
   * @param {Bubble} bubble
   */
  #rehearse(bubble) {
    if (this.#shown || !this.#view.box.size) return;
    bubble.paint("0", { x: 0, y: 0 }, this.#view.canvas);
    bubble.rubOut();
  }

  /** It covers what the stage shows, however that is scrolled. */
  layOut() {
    const { element: stage, corner, box, width: cols, height: rows } = this.#view;
    if (!box.size) return;
    const { scrollLeft, scrollTop, clientWidth: width, clientHeight: height } = stage;
    const { width: wide, height: tall } = corner.getBoundingClientRect();
    const [left, top, { size }] = [box.left - scrollLeft, box.top - scrollTop, box];
    const [across, down] = [Math.ceil(wide / size), Math.ceil(tall / size)];
    this.#box = { left, top, across, down };
    this.element.style.cssText = `left:${scrollLeft}px;top:${scrollTop}px`;
    resize(this.#tint, across + cols, down + rows);
    this.#tint.style.cssText = `left:${left - across * size}px;top:${top - down * size}px;
      width:${(across + cols) * size}px;height:${(down + rows) * size}px;
      clip-path:inset(${down * size - tall}px 0 0 ${across * size - wide}px)`;
    this.repaint();
    for (const bubble of this.#bubbles) bubble.layOut({ width, height });
  }

  /** Tint the view's current row and column. */
  repaint() {
    const [pen, view, { across, down }] = [this.#pen, this.#view, this.#box];
    const [width, height] = [across + view.width, down + view.height];
    pen.clearRect(0, 0, width, height);
    if (!view.isTinted || !view.current.length) return;
    [pen.fillStyle, pen.globalAlpha] = [view.canvas.inks.accent, 0.13];
    pen.fillRect(0, down + view.current[0], width, 1);
    pen.fillRect(across + view.current[1] - view.height, 0, 1, height);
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
    this.#shown?.rubOut();
    this.#shown = this.#bubbles[isBeside ? 1 : 0];
    this.#shown.paint(text, { x, y }, this.#view.canvas, isSmall);
  }

  hush() {
    if (!this.#shown) return;
    this.element.removeAttribute("data-says");
    this.#shown.rubOut();
    this.#shown = undefined;
  }
}
