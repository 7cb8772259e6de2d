// One gesture on a grid. It knows nothing of events, and changes nothing until it is committed.

/** @typedef {Map<number, string>} Changes the new mark of each cell that changes */

/**
 * @param {string} grid
 * @param {Changes} changes
 */
export function changed(grid, changes) {
  const marks = [...grid];
  for (const [cell, mark] of changes) marks[cell] = mark;
  return marks.join("");
}

export class Stroke {
  /** @type {"row" | "column" | null} the line it is locked to, once it leaves its first square */
  axis = null;

  /**
   * The first square decides: a blank one takes the tool's mark, and a marked one is erased.
   * Either way, the stroke changes only squares that are like its first.
   * @param {string} grid
   * @param {number} width
   * @param {number} start
   * @param {string} tool "#" or "."
   */
  constructor(grid, width, start, tool) {
    this.width = width;
    this.height = grid.length / width;
    this.start = this.end = start;
    this.from = grid[start];
    this.to = this.from === "?" ? tool : "?";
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
    const like = this.cells.filter((cell) => grid[cell] === this.from);
    return new Map(like.map((cell) => [cell, this.to]));
  }
}
