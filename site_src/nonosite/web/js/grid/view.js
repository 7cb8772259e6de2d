// A grid with its clues. `templates/nono/board.html` writes the same markup at build time.
//
// The squares are real elements, with the boxes, attributes and labels that pointers, scripts and
// screen readers need. What they look like is painted on a canvas behind them.

import { h } from "../lib/dom.js";
import { inOwnFrame } from "../lib/frames.js";
import { has, t } from "../lib/i18n.js";
import { linesOf } from "../model/puzzle.js";
import { Canvas } from "./canvas.js";
import { Clue, written } from "./clues.js";

/**
 * @typedef {Parameters<typeof linesOf>[0]} Clues
 * @typedef {import("../model/stroke.js").Changes} Changes
 */

/** @type {Record<string, string>} */
export const MARK_NAMES = { "#": "filled", ".": "empty", "?": "unknown" };
/** @param {string} mark which may be a colour's letter */
export const markName = (mark) => MARK_NAMES[mark] ?? "filled";

// Up to this side, the squares are as large as a finger needs already.
const FINGER_SIZED = 10;
// Past these a phone cannot show the whole grid with readable clues. `markup/grid.py` has them too.
const [LARGE_SIDE, LONG_CLUE] = [15, 8];

/** Sends "paint" with the cells that changed, "layout", "point" with a cell and "light" with a line. */
export class GridView extends EventTarget {
  /** The cell that the keyboard acts on, and the grid's one tab stop. */
  cursor = 0;
  /** Where the first square is on the stage, scrolled or not, and the side of a square. */
  box = { left: 0, top: 0, size: 0 };
  /** @type {import("./zoom.js").Zoom | undefined} once it has loaded */
  zoom;
  /** @type {import("./overlay.js").Overlay | undefined} once it has loaded */
  overlay;
  /** @type {Element | undefined} what holds a large grid's readout, if it is not to follow the grid */
  readoutPlace;
  /** @type {Promise<import("./zoom.js").Zoom> | undefined} */
  #zooming;
  #tabStop = 0;
  #laidOutAt = "";
  /** @type {{changes: Changes, isPencil?: boolean}} the stroke being drawn */
  #draft = { changes: new Map() };
  /** @type {Map<string, Set<number>>} */
  #flags = new Map();
  /** @type {Map<string, number[]>} */
  #lit = new Map();
  /** @type {number[]} the row and the column being pointed at, among all the lines */
  current = [];
  isTinted = true;
  /** @type {Clue[]} */
  #dueClues = [];

  /**
   * @param {Clues} clues
   * @param {import("./colouring.js").Colouring} [colouring] for a colour puzzle
   */
  constructor(clues, colouring) {
    super();
    this.width = clues.cols.length;
    this.height = clues.rows.length;
    this.colouring = colouring;
    this.marks = this.pencil = "?".repeat(this.width * this.height);
    /** One for each line: the rows, then the columns. */
    this.clues = [
      ...clues.rows.map(() => new Clue("rowheader", colouring)),
      ...clues.cols.map(() => new Clue("columnheader", colouring)),
    ];
    this.headers = this.clues.map((clue) => clue.element);
    const rows = clues.rows.map((_, row) =>
      clues.cols.map((_, col) =>
        h("div", {
          role: "gridcell",
          "data-row": row,
          "data-col": col,
          "data-mark": "unknown",
          tabindex: row || col ? -1 : 0,
        }),
      ),
    );
    this.squares = rows.flat();
    const caption = h("span", { class: "nono-sr" }, t("board.corner"));
    this.corner = h("div", { role: "columnheader" }, caption);
    const label = t("board.grid", { width: this.width, height: this.height });
    this.grid = h(
      "div",
      { class: "nono-grid", role: "grid", "aria-label": label, "data-coloured": !!colouring },
      h("div", { role: "row" }, this.corner, ...this.headers.slice(this.height)),
      ...rows.map((squares, row) => h("div", { role: "row" }, this.headers[row], ...squares)),
    );
    const side = Math.max(this.width, this.height);
    this.isZoomable = side > FINGER_SIZED;
    this.isLarge =
      side > LARGE_SIDE || [...clues.rows, ...clues.cols].some((clue) => clue.length > LONG_CLUE);
    this.canvas = new Canvas(this);
    const { element: canvas } = this.canvas;
    const stage = { class: "nono-stage", "data-large": this.isLarge };
    this.element = h("div", stage, canvas, this.grid);
    this.setClues(clues);
    this.#watchLayout();
    import("./overlay.js").then(({ Overlay }) => {
      this.overlay = new Overlay(this);
    }, console.warn);
    import("../lib/steady.js").catch(console.warn);

    const load = () => this.zooming().catch(console.warn);
    if (this.isZoomable || this.isLarge) load();
    // A small grid fetches its zoom when a second finger lands, or a wheel turns with Ctrl.
    this.element.addEventListener("pointerdown", (event) => event.isPrimary || load());
    this.element.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      load();
    });
  }

  get isDrawing() {
    return this.#draft.changes.size > 0;
  }

  zooming() {
    this.#zooming ??= import("./zoom.js").then(({ Zoom }) => {
      this.zoom = new Zoom(this);
      return this.zoom;
    });
    return this.#zooming;
  }

  /** @param {Clues} clues of a grid of the same size */
  setClues(clues) {
    const changed = linesOf(clues).filter((line, index) => this.clues[index].write(line));
    const widths = clues.rows.map(written).map((clue) => clue.join("").length + clue.length);
    const measures = {
      cols: this.width,
      rows: this.height,
      across: Math.max(...widths),
      down: Math.max(...clues.cols.map((clue) => written(clue).length)),
    };
    for (const [name, value] of Object.entries(measures)) {
      this.grid.style.setProperty(`--${name}`, `${value}`);
    }
    for (const cell of new Set(changed.flatMap((line) => line.cells))) this.#label(cell);
  }

  /**
   * @param {number} line rows count from 0, and columns from the height
   * @param {import("./clues.js").ClueState} state
   * @param {boolean} [canWait] whether to draw it in a later frame
   */
  showClue(line, state, canWait) {
    const clue = this.clues[line];
    if (clue.take(state)) for (const cell of clue.line.cells) this.#label(cell);
    if (!canWait) return clue.draw();
    inOwnFrame(this.#drawDueClues);
    this.#dueClues.push(clue);
  }

  #drawDueClues = () => {
    for (const clue of this.#dueClues.splice(0)) clue.draw();
  };

  /**
   * @param {string} marks
   * @param {string} pencil
   * @param {Iterable<number>} cells those that may have changed, if that is known
   */
  paint(marks, pencil = this.pencil, cells = this.squares.keys()) {
    const changed = [...cells].filter(
      (cell) => marks[cell] !== this.marks[cell] || pencil[cell] !== this.pencil[cell],
    );
    [this.marks, this.pencil] = [marks, pencil];
    for (const cell of changed) this.#mark(cell);
    this.#send("paint", changed);
  }

  /**
   * Show a stroke that is still being drawn, in place of the last one shown.
   * @param {Changes} changes
   * @param {boolean} [isPencil]
   */
  preview(changes, isPencil) {
    const before = this.#draft.changes;
    this.#draft = { changes, isPencil };
    for (const cell of new Set([...before.keys(), ...changes.keys()])) {
      if (before.get(cell) !== changes.get(cell)) this.#mark(cell);
    }
  }

  /**
   * Give just these cells the attribute `data-NAME`. Their labels gain `board.flag.NAME`, if any.
   * @param {string} name
   * @param {Iterable<number>} cells
   */
  flag(name, cells) {
    const [before, now] = [this.#flags.get(name) ?? new Set(), new Set(cells)];
    this.#flags.set(name, now);
    for (const cell of [...before, ...now]) {
      if (before.has(cell) === now.has(cell)) continue;
      this.squares[cell].toggleAttribute(`data-${name}`, now.has(cell));
      this.canvas.paint(cell);
      if (has(`board.flag.${name}`)) this.#label(cell);
    }
  }

  /**
   * Give just these lines, and their clues, the attribute `data-NAME`.
   * @param {string} name
   * @param {number[]} lines
   */
  light(name, lines) {
    for (const line of [...(this.#lit.get(name) ?? []), ...lines]) {
      this.headers[line].toggleAttribute(`data-${name}`, lines.includes(line));
    }
    this.#lit.set(name, lines);
    const cells = lines.flatMap((line) => this.clues[line].line.cells);
    this.flag(name, cells);
    if (lines.length) this.#send("light", lines[0]);
  }

  /** Highlight a cell's row and column; with `null`, none. @param {number | null} cell */
  highlight(cell) {
    const [row, col] = this.position(cell ?? 0);
    this.current = cell === null ? [] : [row, this.height + col];
    this.overlay?.repaint();
    if (cell !== null) this.#send("point", cell);
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cursor = cell;
    this.highlight(cell);
  }

  /** Tab will arrive at the cursor's square. */
  moveTabStop() {
    this.squares[this.#tabStop].tabIndex = -1;
    this.#tabStop = this.cursor;
    this.squares[this.cursor].tabIndex = 0;
  }

  focus() {
    this.moveTabStop();
    this.squares[this.cursor].focus({ preventScroll: true });
  }

  /** Bring a square or a clue into view, if the grid is zoomed. @param {Element} [part] */
  scrollTo(part) {
    if (part) this.zoom?.reveal(part);
  }

  /** @param {number} cell */
  position(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** Such as "Row 3". @param {number} line */
  nameOf(line) {
    return line < this.height
      ? t("board.line.row", { number: line + 1 })
      : t("board.line.column", { number: line - this.height + 1 });
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    const { row, col } = /** @type {HTMLElement | null} */ (target)?.dataset ?? {};
    const cell = Number(row) * this.width + Number(col);
    return this.squares[cell] === target ? cell : null;
  }

  /** Paint for the size and the scroll that the squares have now. */
  layOut() {
    const { element: stage } = this;
    const [outer, first] = [stage, this.squares[0]].map((part) => part.getBoundingClientRect());
    if (!first.width) return;
    this.#laidOutAt = this.#scroll;
    const left = first.left - outer.left + stage.scrollLeft;
    this.box = { left, top: first.top - outer.top + stage.scrollTop, size: first.width };
    this.canvas.paintAll();
    this.overlay?.layOut();
    this.#send("layout");
  }

  /** Scroll the page to a grid that is meant to fill the screen, as its scroll margin tells. */
  fillScreen() {
    const margin = Number.parseFloat(getComputedStyle(this.element).scrollMarginTop);
    const top = this.element.getBoundingClientRect().top - margin;
    if (margin) scrollBy({ top, behavior: "instant" });
  }

  get #scroll() {
    return `${this.element.scrollLeft} ${this.element.scrollTop}`;
  }

  #watchLayout() {
    const layOut = () => this.layOut();
    let width = 0;
    const observer = new ResizeObserver(() => {
      // A new width is a new page, or a phone that has been turned.
      if (width !== this.element.clientWidth) this.fillScreen();
      width = this.element.clientWidth;
      layOut();
    });
    for (const part of [this.element, this.grid, this.corner]) observer.observe(part);
    this.element.addEventListener("scroll", () => this.#laidOutAt === this.#scroll || layOut());
    // The canvas has a transition of its colour, for no reason but to tell of a change of theme.
    this.canvas.element.addEventListener("transitionrun", layOut);
    this.canvas.element.addEventListener("contextrestored", layOut);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #send(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Bring a square's attributes up to date with its marks. @param {number} cell */
  #mark(cell) {
    const { changes, isPencil } = this.#draft;
    const drawn = changes.get(cell);
    const mark = (!isPencil && drawn) || this.marks[cell];
    const pencil = mark === "?" ? (isPencil && drawn) || this.pencil[cell] : "?";
    const square = this.squares[cell];
    const { dataset } = square;
    const isRecoloured = [
      this.colouring?.dress(square, mark, "colour"),
      this.colouring?.dress(square, pencil, "pencilColour"),
    ].includes(true);
    const isSame =
      dataset.mark === markName(mark) && (dataset.pencil ?? "unknown") === markName(pencil);
    if (isSame && !isRecoloured) return;
    dataset.mark = markName(mark);
    if (pencil === "?") delete dataset.pencil;
    else dataset.pencil = markName(pencil);
    this.canvas.paint(cell);
    this.#label(cell);
  }

  /** @param {number} cell */
  #label(cell) {
    const [row, col] = this.position(cell);
    const { mark, pencil, pencilColour, colour = pencilColour } = this.squares[cell].dataset;
    const states = [t(pencil ? `board.pencil.${pencil}` : `board.mark.${mark}`)];
    if (colour && this.colouring) states.push(this.colouring.names[colour]);
    for (const [name, cells] of this.#flags) {
      if (cells.has(cell) && has(`board.flag.${name}`)) states.push(t(`board.flag.${name}`));
    }
    this.squares[cell].ariaLabel = t("board.square", {
      row: row + 1,
      column: col + 1,
      mark: states.join(", "),
      row_clue: this.clues[row].spoken,
      column_clue: this.clues[this.height + col].spoken,
    });
  }
}
