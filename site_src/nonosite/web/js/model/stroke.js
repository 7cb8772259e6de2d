// One gesture on a grid. It knows nothing of events, and changes nothing until it is committed.

/** @typedef {Map<number, string>} Changes the new mark of each cell that changes */
/** @typedef {"row" | "column"} Axis */

/**
 * @param {string} grid
 * @param {Changes} changes
 */
export function changed(grid, changes) {
  const marks = [...grid];
  for (const [cell, mark] of changes) marks[cell] = mark;
  return marks.join("");
}

/**
 * How many squares in a row, along one line through a cell, are of a piece with it.
 * @param {{width: number, height: number}} grid
 * @param {number} cell
 * @param {Axis} axis
 * @param {(cell: number) => string} markOf
 */
export function stretchAt({ width, height }, cell, axis, markOf) {
  const [step, at, size] =
    axis === "row" ? [1, cell % width, width] : [width, Math.floor(cell / width), height];
  /** @param {number} place */
  const isAlike = (place) => markOf(cell + (place - at) * step) === markOf(cell);
  let [first, last] = [at, at];
  while (first > 0 && isAlike(first - 1)) first--;
  while (last < size - 1 && isAlike(last + 1)) last++;
  return last - first + 1;
}

/** @param {string} mark */
const isFilled = (mark) => mark !== "?" && mark !== ".";

export class Stroke {
  /** @type {Axis | null} the line it is locked to, once it leaves its first square */
  axis = null;
  #under;

  /**
   * The first square decides: a blank one takes the tool's mark, one of another colour takes the
   * tool's colour, and any other is erased. Marks unlike the first square's are left alone.
   * @param {string} grid the marks that it draws among
   * @param {number} width
   * @param {number} start
   * @param {string} tool a mark
   * @param {string} [under] for a stroke in pencil, the real marks, which it passes over
   */
  constructor(grid, width, start, tool, under) {
    this.width = width;
    this.height = grid.length / width;
    this.start = this.end = start;
    this.#under = under;
    this.from = grid[start];
    const isRecolouring = isFilled(this.from) && isFilled(tool) && this.from !== tool;
    this.to = this.from === "?" || isRecolouring ? tool : "?";
  }

  /** Make this mark instead, whatever the first square holds, or erase it. @param {string} mark */
  turnTo(mark) {
    this.to = this.from === mark ? "?" : mark;
  }

  /**
   * Lock to the line that a movement is mostly along, unless already locked.
   * @param {number} down
   * @param {number} across
   */
  lock(down, across) {
    this.axis ??= Math.abs(across) >= Math.abs(down) ? "row" : "column";
  }

  /**
   * @param {number} row where the pointer is, in squares; may be fractional or off the grid
   * @param {number} col
   */
  reach(row, col) {
    const [startRow, startCol] = [Math.floor(this.start / this.width), this.start % this.width];
    /** @type {(at: number, size: number) => number} */
    const within = (at, size) => Math.min(Math.max(Math.floor(at), 0), size - 1);
    if (this.axis === "row") this.end = startRow * this.width + within(col, this.width);
    if (this.axis === "column") this.end = within(row, this.height) * this.width + startCol;
  }

  /** Every cell from the first to the last, so that a fast swipe leaves no holes. */
  get cells() {
    const step = this.axis === "column" ? this.width : 1;
    const first = Math.min(this.start, this.end);
    const length = Math.abs(this.end - this.start) / step + 1;
    return Array.from({ length }, (_, index) => first + index * step);
  }

  /**
   * @param {string} grid
   * @returns {Changes}
   */
  changes(grid) {
    const reached = this.cells.filter(
      (cell) => [this.from, "?"].includes(grid[cell]) && (this.#under?.[cell] ?? "?") === "?",
    );
    return new Map(reached.filter((cell) => grid[cell] !== this.to).map((cell) => [cell, this.to]));
  }

  /**
   * The length of the whole run at the stroke's head, with the marks that it joins; or of the
   * stroke itself, if it erases.
   * @param {string} grid
   */
  count(grid) {
    const [changes, { cells }] = [this.changes(grid), this];
    /** @param {number} cell */
    const markOf = (cell) => {
      const real = this.#under?.[cell] ?? "?";
      return real === "?" ? (changes.get(cell) ?? grid[cell]) : real;
    };
    const backwards = this.end > this.start ? cells.toReversed() : cells;
    const head = backwards.find((cell) => markOf(cell) === this.to);
    if (this.to === "?" || head === undefined) return cells.length;
    return stretchAt(this, head, this.axis ?? "row", markOf);
  }
}
