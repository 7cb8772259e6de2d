// What a line's own marks say about its clue. Nothing here looks at a solution.
//
// A grid is one string, row after row: "." empty, "?" unknown, and "#" or a colour's letter filled.

/** @typedef {Pick<import("./puzzle.js").Line, "clue" | "colours">} Clue */

const RUN = /([^.?])\1*/g;

/**
 * @param {string | string[]} grid
 * @param {{cells: number[]}} line
 */
export const marksOf = (grid, line) => line.cells.map((cell) => grid[cell]).join("");

/**
 * @param {string} grid
 * @param {number} width
 * @returns {string[]}
 */
export const rowsOf = (grid, width) => grid.match(new RegExp(`.{${width}}`, "g")) ?? [];

/** Their lengths. @param {string} marks */
export const runsOf = (marks) => (marks.match(RUN) ?? []).map((run) => run.length);

/** Each run as it is drawn, such as "###". No line is long enough to tell the cap. @param {Clue} line */
const drawn = ({ clue, colours }) => clue.map((run, at) => colours[at].repeat(Math.min(run, 999)));

/**
 * @param {string} marks
 * @param {Clue} line
 */
export const meetsClue = (marks, line) => `${marks.match(RUN) ?? ""}` === `${drawn(line)}`;

/**
 * Whether the unknown squares could still be marked so that the line meets its clue.
 * @param {string} marks
 * @param {Clue} line
 */
export function canFit(marks, { clue, colours }) {
  /** @type {(at: number, mark: string) => boolean} */
  const may = (at, mark) => marks[at] === mark || marks[at] === "?";
  // For each count of squares from the start: whether they can hold just the runs so far.
  let holds = [true];
  for (let at = 0; at < marks.length; at++) holds.push(holds[at] && may(at, "."));
  clue.forEach((length, run) => {
    const [before, needsGap] = [holds, colours[run] === colours[run - 1]];
    holds = [false];
    for (let at = 0, room = 0; at < marks.length; at++) {
      room = may(at, colours[run]) ? room + 1 : 0;
      const start = at + 1 - length;
      const canStart = needsGap ? before[start - 1] && may(start - 1, ".") : before[start];
      holds.push((room >= length && canStart) || (holds[at] && may(at, ".")));
    }
  });
  return holds[marks.length];
}

/**
 * For each run of the clue: whether the line's own marks show it, whole. This is weak on purpose;
 * solving the line would give away steps that the player has yet to find.
 * @param {string} marks
 * @param {Clue} line
 */
export function finishedRuns(marks, line) {
  const runs = drawn(line);
  if (meetsClue(marks, line)) return runs.map(() => true);
  const fromLeft = runsFromEdge(marks, runs);
  const fromRight = runsFromEdge([...marks].reverse().join(""), runs.toReversed());
  // Both ends claiming one run means a wrong mark, and then nothing is certain.
  if (fromLeft + fromRight > runs.length) return runs.map(() => false);
  const whole = [...marks.matchAll(RUN)]
    .filter(({ 0: run, index }) => {
      const isClosed = marks[index - 1] !== "?" && marks[index + run.length] !== "?";
      return isClosed || !runs.some((longer) => longer.startsWith(run + run[0]));
    })
    .map(([run]) => run);
  return runs.map((run, index) => {
    if (index < fromLeft || index >= runs.length - fromRight) return true;
    /** @param {string[]} among */
    const once = (among) => among.filter((other) => other === run).length === 1;
    return once(runs) && once(whole);
  });
}

/**
 * How many runs stand in order from the line's start, with no room for another among them.
 * @param {string} marks
 * @param {string[]} runs
 */
function runsFromEdge(marks, runs) {
  const next = /\.*(([^.?])\2*)/y;
  let count = 0;
  while (count < runs.length && next.exec(marks)?.[1] === runs[count]) {
    count++;
    // Between two runs of one colour, the gap need not be marked.
    if (runs[count]?.[0] === runs[count - 1][0]) next.lastIndex++;
  }
  return count;
}
