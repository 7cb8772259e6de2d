// Drawing on a grid: the stroke in hand, and the pointers and keys that drive it.

import { takeFrame } from "../lib/frames.js";
import { Stroke } from "../model/stroke.js";
import { attachKeys } from "./keys.js";
import { attachPointer } from "./pointer.js";

/**
 * @typedef {object} Sheet what is being drawn on
 * @property {() => string | null} tool the mark to make; null while nothing may be drawn
 * @property {() => string} [other] the mark of a long press, or of Shift; without it, no crosses
 * @property {() => boolean} [isPencil]
 * @property {() => boolean} [isRuler] whether a press only measures
 * @property {(changes: Changes, isPencil: boolean) => void} commit called once for a stroke
 * @typedef {import("../model/stroke.js").Changes} Changes
 * @typedef {import("./view.js").GridView} GridView
 */

/**
 * @param {GridView} view
 * @param {Sheet} sheet
 */
export function attachInput(view, sheet) {
  const hand = new Hand(view, sheet);
  attachPointer(hand);
  attachKeys(hand);
}

export class Hand {
  /** @type {Stroke | null} */
  stroke = null;
  /** @type {number | null} the pointer that is drawing; null for the keyboard */
  pointer = null;
  #isPencil = false;
  #during = new AbortController();

  /**
   * @param {GridView} view
   * @param {Sheet} sheet
   */
  constructor(view, sheet) {
    this.view = view;
    this.sheet = sheet;
  }

  /** The marks that a stroke is drawn among. */
  get layer() {
    return this.#isPencil ? this.view.pencil : this.view.marks;
  }

  /** Aborted when the stroke ends. */
  get signal() {
    return this.#during.signal;
  }

  /**
   * @param {number} cell
   * @param {string} mark
   * @param {number | null} pointer
   */
  begin(cell, mark, pointer) {
    const { view } = this;
    this.#isPencil = this.sheet.isPencil?.() ?? false;
    const under = this.#isPencil ? view.marks : undefined;
    this.stroke = new Stroke(this.layer, view.width, cell, mark, under);
    this.pointer = pointer;
    this.#during = new AbortController();
    // A second finger means a pinch or a slip, wherever it lands.
    addEventListener("pointerdown", () => this.end(false), { capture: true, signal: this.signal });
    this.show();
    return this.stroke;
  }

  show() {
    if (!this.stroke) return;
    takeFrame();
    this.view.preview(this.stroke.changes(this.layer), this.#isPencil);
    this.view.moveCursor(this.stroke.end);
  }

  /**
   * @param {import("./overlay.js").Point} point of the stroke's head
   * @param {import("./overlay.js").Point} first the corner of the first square
   */
  showCount(point, first) {
    const isBeside = this.stroke?.axis === "column";
    this.view.overlay?.say(`${this.stroke?.count(this.layer)}`, point, first, { isBeside });
  }

  /** @param {boolean} keep */
  end(keep) {
    if (!this.stroke) return;
    takeFrame();
    const changes = this.stroke.changes(this.layer);
    this.stroke = this.pointer = null;
    this.#during.abort();
    this.view.overlay?.hush();
    if (keep && changes.size) this.sheet.commit(changes, this.#isPencil);
    this.view.preview(new Map());
  }

  /** A whole stroke of one square. @param {number} cell */
  tap(cell) {
    const tool = this.sheet.tool();
    if (!tool || this.stroke) return;
    this.begin(cell, tool, null);
    this.end(true);
  }
}
