/** A strip that the player marks, by tap, drag or keyboard. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { clueSentence, markName, stripFrame } from "./figure.js";

/**
 * A remark on one square: a badge (✓ right, + missed, ! unproved) and a sentence that says the same.
 * @typedef {{kind: "right" | "missed" | "unproved", text: string}} Note
 */

/** @type {Record<string, string>} */
const MARK_OF_KEY = { x: ".", ".": ".", "?": "?", delete: "?", backspace: "?" };
const BADGES = { right: "✓", missed: "+", unproved: "!" };

export class StripInput {
  /** @type {HTMLElement} */
  element;
  #line;
  #given;
  #onchange;
  #squares;
  #colours;
  /** The mark that fills a square: `#`, or the colour that is picked. */
  #ink = "#";
  #picker;
  #spoken = h("span", { class: "nono-sr", "aria-live": "polite" });
  /** @type {ReadonlyMap<number, Note>} */
  #notes = new Map();
  /** @type {{from: number, mark: string, line: string | null} | null} */
  #stroke = null;
  #dragged = false;

  /**
   * @param {string} line The marks to start from.
   * @param {object} options
   * @param {string} options.label The strip's name, for screen readers.
   * @param {import("./figure.js").Clue | null} [options.clue]
   * @param {import("./figure.js").LineColours} [options.colours] For a line in colour.
   * @param {boolean} [options.locked] The marks it starts with are given, and cannot be changed.
   * @param {boolean} [options.ruler] Number the squares.
   * @param {(line: string) => void} [options.onchange] Called once for each change by the player.
   */
  constructor(line, { label, clue, colours, locked = false, ruler = true, onchange }) {
    this.#line = line;
    this.#given = [...line].map((mark) => locked && mark !== "?");
    this.#onchange = onchange;
    this.#squares = [...line].map((_, cell) => this.#square(cell));
    const strip = stripFrame(this.#squares, clue, ruler, colours);
    this.#colours = colours;
    this.#picker = colours?.picker((letter) => this.#pick(letter));
    if (this.#picker) strip.prepend(this.#picker.element);
    if (colours) this.#pick(Object.keys(colours.palette)[0]);
    strip.classList.add("nono-editable");
    strip.role = "toolbar";
    strip.ariaLabel = clue ? `${label} ${clueSentence(clue, colours)}` : label;
    strip.setAttribute("aria-description", t("strip.keys"));
    strip.append(this.#spoken);
    this.element = strip;
    this.#draw();
  }

  /** The marks as text. Setting them, to a line of the same length, does not call `onchange`. */
  get line() {
    return this.#line;
  }

  set line(line) {
    this.#line = line;
    this.#draw();
  }

  /**
   * Replaces all the notes; with no argument, removes them.
   * @param {ReadonlyMap<number, Note>} [notes] By square, counted from 0.
   */
  annotate(notes = new Map()) {
    this.#notes = notes;
    this.#draw();
  }

  focus() {
    this.#squares.find((square) => square.tabIndex === 0)?.focus();
  }

  /** @param {string} ink */
  #pick(ink) {
    this.#ink = ink;
    this.#picker?.show(ink);
  }

  /** What a tap makes of a square: filled, then empty, then unknown. @param {number} cell */
  #nextMark(cell) {
    return { [this.#ink]: ".", ".": "?" }[this.#line[cell]] ?? this.#ink;
  }

  /** @param {number} cell */
  #square(cell) {
    const square = h("button", { type: "button", tabindex: cell ? "-1" : "0" });
    if (this.#given[cell]) square.ariaDisabled = "true";
    square.onfocus = () => {
      for (const other of this.#squares) other.tabIndex = other === square ? 0 : -1;
    };
    square.onclick = (event) => {
      // The click that ends a drag is not a tap. One from the keyboard has no detail.
      if (!(this.#dragged && event.detail)) this.#mark(cell, this.#nextMark(cell));
    };
    square.oncontextmenu = (event) => {
      event.preventDefault();
      this.#mark(cell, this.#line[cell] === "." ? "?" : ".");
    };
    square.onkeydown = (event) => this.#key(event, cell);
    square.onpointerdown = (event) => {
      this.#dropStroke();
      this.#dragged = false;
      if (event.button || !event.isPrimary) return;
      square.setPointerCapture(event.pointerId);
      this.#stroke = { from: cell, mark: this.#nextMark(cell), line: null };
    };
    square.onpointermove = (event) => this.#drag(event);
    square.onpointercancel = () => this.#dropStroke();
    square.onpointerup = () => {
      const line = this.#stroke?.line;
      this.#stroke = null;
      if (line) this.#commit(line);
    };
    return square;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const to = this.#squares.findIndex((square) => square.contains(under));
    if (to < 0 || (to === stroke.from && !stroke.line)) return;
    this.#dragged = true;
    stroke.line = this.#painted(Math.min(stroke.from, to), Math.max(stroke.from, to), stroke.mark);
    this.#draw();
  }

  #dropStroke() {
    this.#stroke = null;
    this.#draw();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  #key(event, cell) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const last = this.#line.length - 1;
    const top = this.#squares[0].offsetTop;
    const across = this.#squares.filter((square) => square.offsetTop === top).length;
    /** @type {Record<string, number>} */
    const moves = {
      arrowleft: cell - 1,
      arrowright: cell + 1,
      arrowup: cell - across,
      arrowdown: cell + across,
      home: 0,
      end: last,
    };
    // As on a board, a digit picks a colour.
    const colour = Object.keys(this.#colours?.palette ?? {})[Number(key) - 1];
    if (key in moves) this.#squares[moves[key]]?.focus();
    else if (key === "f" || key === "#") this.#mark(cell, this.#ink);
    else if (colour) {
      this.#pick(colour);
      this.#mark(cell, colour);
    } else if (key in MARK_OF_KEY) this.#mark(cell, MARK_OF_KEY[key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {number} first
   * @param {number} last
   * @param {string} mark
   */
  #painted(first, last, mark) {
    return [...this.#line]
      .map((old, cell) => (cell < first || cell > last || this.#given[cell] ? old : mark))
      .join("");
  }

  /**
   * @param {number} cell
   * @param {string} mark
   */
  #mark(cell, mark) {
    this.#commit(this.#painted(cell, cell, mark));
    // Not every screen reader speaks a new label on the button that already has the focus.
    this.#spoken.textContent = this.#squares[cell].ariaLabel;
  }

  /** @param {string} line */
  #commit(line) {
    if (line === this.#line) return;
    this.line = line;
    this.#onchange?.(line);
  }

  #draw() {
    const line = this.#stroke?.line ?? this.#line;
    this.#squares.forEach((square, cell) => {
      const mark = markName(line[cell]);
      const note = this.#notes.get(cell);
      const name = t(`strip.square.${mark}`, { square: cell + 1 });
      square.dataset.holds = mark;
      this.#colours?.dress(square, line[cell]);
      const colour = this.#colours?.names[line[cell]];
      square.ariaLabel = [
        name,
        colour && `(${colour})`,
        this.#given[cell] && t("strip.given"),
        note?.text,
      ]
        .filter(Boolean)
        .join(" ");
      if (square.dataset.note === note?.kind) return;
      if (note) square.dataset.note = note.kind;
      else delete square.dataset.note;
      square.replaceChildren(...(note ? [noteBadge(note.kind)] : []));
    });
  }
}

/**
 * The badge that a note puts on its square; it can also stand in a legend.
 * @param {Note["kind"]} kind
 */
export function noteBadge(kind) {
  return h("span", { class: "nono-note", "data-note": kind, "aria-hidden": "true" }, BADGES[kind]);
}
