// A puzzle's clues, from its ID, and the runs that a grid's marks make.
//
// A grid is one string, row after row: "#" filled, "." empty, "?" unknown. A cell is an index in it.

import { t } from "../lib/i18n.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id in its one canonical spelling
 * @property {number} width
 * @property {number} height
 * @property {number[][]} rows
 * @property {number[][]} cols
 * @typedef {{clue: number[], cells: number[]}} Line
 */

const MAX_SIDE = 100;
const MAX_ID_LENGTH = 40_000;

export class BrokenId extends Error {}

/**
 * The same reading as `Puzzle.from_id`, so that a board can be played before Python arrives.
 * @param {string} text
 * @returns {Puzzle}
 */
export function readId(text) {
  if (text.length > MAX_ID_LENGTH) throw new BrokenId(t("errors.id_long"));
  const [, across, down, body] = text.trim().match(/^(\d{1,9})x(\d{1,9}):(.*)$/is) ?? [];
  if (body === undefined) {
    throw new BrokenId(t(/^[^:]*#[^:]*$/.test(text) ? "errors.id_seed" : "errors.id_size"));
  }
  const [width, height] = [Number(across), Number(down)];
  if (![width, height].every((side) => side >= 1 && side <= MAX_SIDE)) {
    throw new BrokenId(t("errors.length", { limit: MAX_SIDE }));
  }
  if (body.includes(",")) throw new BrokenId(t("errors.id_fixed"));
  const parts = body.split("/");
  if (parts.length !== width + height) {
    throw new BrokenId(t("errors.id_count", { expected: width + height, found: parts.length }));
  }
  const clues = parts.map((part, index) => {
    if (part === "" || part === "0") return [];
    const runs = part.split(".");
    if (runs.every((run) => /^\d{1,9}$/.test(run) && Number(run))) return runs.map(Number);
    throw new BrokenId(t("errors.id_clue", { number: index + 1, text: part.slice(0, 20) }));
  });
  const id = `${width}x${height}:${clues.map((clue) => clue.join(".")).join("/")}`;
  return { id, width, height, cols: clues.slice(0, width), rows: clues.slice(width) };
}

/**
 * The rows, then the columns.
 * @param {Pick<Puzzle, "rows" | "cols">} puzzle
 * @returns {Line[]}
 */
export function linesOf({ rows, cols }) {
  return [
    ...rows.map((clue, row) => ({ clue, cells: cols.map((_, col) => row * cols.length + col) })),
    ...cols.map((clue, col) => ({ clue, cells: rows.map((_, row) => row * cols.length + col) })),
  ];
}

/**
 * @param {string} grid
 * @param {Line} line
 */
export const marksOf = (grid, line) => line.cells.map((cell) => grid[cell]).join("");

/** @param {string} marks */
export const runsOf = (marks) => (marks.match(/#+/g) ?? []).map((run) => run.length);

/**
 * @param {string} marks
 * @param {number[]} clue
 */
export const meetsClue = (marks, clue) => runsOf(marks).join() === clue.join();

/**
 * @param {string} grid
 * @param {number} width
 * @returns {string[]}
 */
export const rowsOf = (grid, width) => grid.match(new RegExp(`.{${width}}`, "g")) ?? [];

/**
 * For each run of the clue: whether the line's own marks show it, whole. This is weak on purpose;
 * solving the line would give away steps that the player has yet to find.
 * @param {string} marks
 * @param {number[]} clue
 */
export function finishedRuns(marks, clue) {
  if (meetsClue(marks, clue)) return clue.map(() => true);
  const fromLeft = runsFromEdge(marks, clue);
  const fromRight = runsFromEdge([...marks].reverse().join(""), clue.toReversed());
  // Both ends claiming one run means a wrong mark, and then nothing is certain.
  if (fromLeft + fromRight > clue.length) return clue.map(() => false);
  const longest = Math.max(...clue);
  const whole = [...marks.matchAll(/#+/g)]
    .filter(({ 0: run, index }) => {
      const isClosed = marks[index - 1] !== "?" && marks[index + run.length] !== "?";
      return isClosed || run.length === longest;
    })
    .map(([run]) => run.length);
  return clue.map((run, index) => {
    if (index < fromLeft || index >= clue.length - fromRight) return true;
    /** @param {number[]} runs */
    const once = (runs) => runs.filter((other) => other === run).length === 1;
    return once(clue) && once(whole);
  });
}

/**
 * How many runs stand in order from the line's start, with no room for another among them.
 * @param {string} marks
 * @param {number[]} clue
 */
function runsFromEdge(marks, clue) {
  const next = /\.*(#+).?/y;
  let count = 0;
  while (count < clue.length && next.exec(marks)?.[1].length === clue[count]) count++;
  return count;
}
