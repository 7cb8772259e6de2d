// Help from what Python has already worked out: a solution to compare with, and steps to replay.

/**
 * @typedef {[row: number, col: number, mark: string]} Mark
 * @typedef {object} Hint as `nonocore.calls.hints.next` gives it; a deduction is also explained
 * @property {"mistake" | "deduction"} kind
 * @property {"row" | "column"} axis
 * @property {number} index
 * @property {string | null} technique
 * @property {Mark[]} cells
 * @property {Record<string, string>} [palette] of a deduction in colour
 * @typedef {{solution: string, steps: Hint[]}} Recording the hints from a blank grid to the win
 */

/**
 * @param {string} grid
 * @param {string} solution a grid, with "?" where line logic proves nothing
 */
export function wrongCells(grid, solution) {
  const wrong = [];
  for (let cell = 0; cell < grid.length; cell++) {
    const [mark, right] = [grid[cell], solution[cell]];
    if (mark !== right && mark !== "?" && right !== "?") wrong.push(cell);
  }
  return wrong;
}

/**
 * A mistake if there is one, else the first step that is not yet made. Every step before it is on
 * the board, so its reason holds.
 * @param {Recording} recording
 * @param {string} grid not yet won
 * @param {number} width
 * @returns {Hint | undefined}
 */
export function recordedHint({ solution, steps }, grid, width) {
  const corrections = wrongCells(grid, solution).map(
    (cell) => /** @type {Mark} */ ([Math.floor(cell / width), cell % width, solution[cell]]),
  );
  if (corrections.length) return mistake(corrections);
  return steps.find(({ cells }) => cells.some(([row, col]) => grid[row * width + col] === "?"));
}

/**
 * The line with most wrong marks, as Python would choose it.
 * @param {Mark[]} corrections
 * @returns {Hint}
 */
function mistake(corrections) {
  const lines = /** @type {const} */ (["row", "column"]).flatMap((axis, part) =>
    [...new Set(corrections.map((mark) => Number(mark[part])))].map((index) => ({
      axis,
      index,
      cells: corrections.filter((mark) => mark[part] === index),
    })),
  );
  const worst = lines.reduce((most, line) => (line.cells.length > most.cells.length ? line : most));
  return { kind: "mistake", technique: null, ...worst };
}
