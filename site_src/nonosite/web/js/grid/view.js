// Draws a grid with its clues. `templates/nono/board.html` writes the same markup at build time.

import { fill, h } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { finishedRuns, marksOf, meetsClue } from "../model/marks.js";
import { linesOf } from "../model/puzzle.js";

/** @type {Record<string, string>} */
export const MARK_NAMES = { "#": "filled", ".": "empty", "?": "unknown" };

export class GridView {
  /** The cell that the keyboard acts on, and the grid's one tab stop. */
  cursor = 0;
  /** @type {import("../model/puzzle.js").Line[]} */
  #lines = [];
  #shown;
  /** @type {(string | null)[]} each line's marks when its clue was last dimmed */
  #dimmedFor = [];
  /** @type {Map<string, Set<number>>} */
  #flags = new Map();
  /** @type {Map<string, Set<Element>>} */
  #lit = new Map();

  /** @param {{rows: number[][], cols: number[][]}} clues */
  constructor(clues) {
    this.width = clues.cols.length;
    this.height = clues.rows.length;
    this.#shown = "?".repeat(this.width * this.height);
    const rowClues = clues.rows.map(() => h("div", { role: "rowheader" }));
    const colClues = clues.cols.map(() => h("div", { role: "columnheader" }));
    /** One for each line: the rows, then the columns. */
    this.headers = [...rowClues, ...colClues];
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
    const corner = h("span", { class: "nono-sr" }, t("board.corner"));
    const label = t("board.grid", { width: this.width, height: this.height });
    this.grid = h(
      "div",
      { class: "nono-grid", role: "grid", "aria-label": label },
      h("div", { role: "row" }, h("div", { role: "columnheader" }, corner), ...colClues),
      ...rows.map((squares, row) => h("div", { role: "row" }, rowClues[row], ...squares)),
    );
    this.element = h("div", { class: "nono-stage" }, this.grid);
    this.setClues(clues);
  }

  /** @param {{rows: number[][], cols: number[][]}} clues of a grid of the same size */
  setClues({ rows, cols }) {
    const before = this.#lines;
    this.#lines = linesOf({ rows, cols });
    /** @param {number[]} clue */
    const written = (clue) => (clue.length ? clue : [0]);
    const relabel = new Set();
    this.#lines.forEach(({ clue, cells }, index) => {
      if (before[index]?.clue.join() === clue.join()) return;
      for (const cell of cells) relabel.add(cell);
      const runs = written(clue).map((run) =>
        h("span", run > 9 ? { class: "nono-wide" } : {}, `${run}`),
      );
      fill(this.headers[index], ...runs.flatMap((run) => [run, " "]));
    });
    const widths = rows.map(written).map((clue) => clue.join("").length + clue.length);
    const measures = {
      cols: this.width,
      rows: this.height,
      across: Math.max(...widths),
      down: Math.max(...cols.map((clue) => written(clue).length)),
    };
    for (const [name, value] of Object.entries(measures)) {
      this.grid.style.setProperty(`--${name}`, `${value}`);
    }
    for (const cell of relabel) this.#label(cell);
  }

  /** @param {string} grid */
  paint(grid) {
    const before = this.#shown;
    this.#shown = grid;
    this.squares.forEach((square, cell) => {
      if (grid[cell] === before[cell]) return;
      square.dataset.mark = MARK_NAMES[grid[cell]];
      this.#label(cell);
    });
  }

  /** Dim the runs that the marks show to be finished; with `null`, none. @param {string | null} grid */
  dimClues(grid) {
    this.#lines.forEach((line, index) => {
      const marks = grid && marksOf(grid, line);
      if (marks === this.#dimmedFor[index]) return;
      this.#dimmedFor[index] = marks;
      let finished = marks ? finishedRuns(marks, line) : [];
      if (marks && !line.clue.length) finished = [meetsClue(marks, line) && !marks.includes("?")];
      [...this.headers[index].children].forEach((run, at) => {
        run.toggleAttribute("data-done", finished[at] ?? false);
      });
    });
  }

  /**
   * Give just these cells the attribute `data-NAME`. Their labels gain `board.flag.NAME`, if any.
   * @param {string} name
   * @param {Iterable<number>} cells
   */
  flag(name, cells) {
    const [before, now] = [this.#flags.get(name) ?? [], new Set(cells)];
    this.#flags.set(name, now);
    for (const cell of new Set([...before, ...now])) {
      this.squares[cell].toggleAttribute(`data-${name}`, now.has(cell));
      this.#label(cell);
    }
  }

  /**
   * Give just these lines, and their clues, the attribute `data-NAME`.
   * @param {string} name
   * @param {number[]} lines rows count from 0, and columns from the height
   * @param {number[]} clues lines of which only the clue is to have it
   */
  light(name, lines, clues = []) {
    /** @type {Set<Element>} */
    const elements = new Set([
      ...[...lines, ...clues].map((line) => this.headers[line]),
      ...lines.flatMap((line) => this.#lines[line].cells.map((cell) => this.squares[cell])),
    ]);
    for (const element of [...(this.#lit.get(name) ?? []), ...elements]) {
      element.toggleAttribute(`data-${name}`, elements.has(element));
    }
    this.#lit.set(name, elements);
  }

  /**
   * Highlight a cell's row and column; with `null`, none.
   * @param {number | null} cell
   * @param {string | null} along a stroke's axis. Of the line across it only the clue is lit,
   *   since sweeping that whole line along would repaint the grid at every step.
   */
  highlight(cell, along = null) {
    const [row, col] = this.position(cell ?? 0);
    const both = cell === null ? [] : [row, this.height + col];
    this.light("current", along ? [both[along === "row" ? 0 : 1]] : both, both);
  }

  /**
   * @param {number} cell
   * @param {string | null} along as for `highlight`
   */
  moveCursor(cell, along = null) {
    if (cell !== this.cursor) {
      this.squares[this.cursor].tabIndex = -1;
      this.squares[cell].tabIndex = 0;
    }
    this.cursor = cell;
    this.highlight(cell, along);
  }

  /** Bring a square or a clue into view, if the stage scrolls. @param {Element} [part] */
  scrollTo(part) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    if (scrollWidth > clientWidth || scrollHeight > clientHeight) {
      part?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** @param {number} cell */
  position(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    const cell = this.squares.indexOf(/** @type {HTMLDivElement} */ (target));
    return cell < 0 ? null : cell;
  }

  /** @param {number} cell */
  #label(cell) {
    const [row, col] = this.position(cell);
    const states = [t(`board.mark.${MARK_NAMES[this.#shown[cell]]}`)];
    for (const [name, cells] of this.#flags) {
      if (cells.has(cell) && has(`board.flag.${name}`)) states.push(t(`board.flag.${name}`));
    }
    const label = t("board.square", {
      row: row + 1,
      column: col + 1,
      mark: states.join(", "),
      row_clue: this.#lines[row].clue.join(", ") || "0",
      column_clue: this.#lines[this.height + col].clue.join(", ") || "0",
    });
    this.squares[cell].setAttribute("aria-label", label);
  }
}
