import assert from "node:assert/strict";
import { test } from "node:test";
import { canFit, finishedRuns, meetsClue } from "../../../site_src/nonosite/web/js/model/marks.js";

const every = (marks, length) =>
  length ? every(marks, length - 1).flatMap((rest) => [...marks].map((mark) => rest + mark)) : [""];

/** A finished line's clue, and where each run starts, by walking along it. */
function read(picture) {
  const line = { clue: [], colours: [], starts: [] };
  for (const [at, mark] of [...picture].entries()) {
    if (mark === ".") continue;
    if (mark !== picture[at - 1]) {
      line.clue.push(0);
      line.colours.push(mark);
      line.starts.push(at);
    }
    line.clue[line.clue.length - 1]++;
  }
  return line;
}

const dimmed = (marks, picture) =>
  finishedRuns(marks, read(picture))
    .map((isDone) => (isDone ? "x" : "-"))
    .join("");

test("a number dims only when the marks show its run", () => {
  assert.equal(dimmed("?.#.?", "#.#"), "--");
  assert.equal(dimmed(".###.?????", "###.#"), "x-");
  assert.equal(dimmed("#?##?????", "#.##.###"), "xx-");
  assert.equal(dimmed("aab????", "aab.b"), "xx-");
  assert.equal(dimmed("??aa???", "bbbaa"), "-x");
  assert.equal(dimmed("??bb???", "bbbaa"), "--");
});

for (const [colours, length] of [
  ["#", 7],
  ["ab", 5],
]) {
  test(`every line of ${length} in ${colours} agrees with its placements`, () => {
    const nameOf = ({ clue, colours }) => `${clue} ${colours}`;
    const byClue = new Map();
    for (const picture of every(`.${colours}`, length)) {
      const name = nameOf(read(picture));
      byClue.set(name, [...(byClue.get(name) ?? []), picture]);
    }
    for (const marks of every(`?.${colours}`, length)) {
      const pattern = new RegExp(marks.replaceAll(".", "\\.").replaceAll("?", "."));
      const drawn = nameOf(read(marks.replaceAll("?", ".")));
      for (const [name, pictures] of byClue) {
        const [line, fitting] = [read(pictures[0]), pictures.filter((p) => pattern.test(p))];
        assert.equal(canFit(marks, line), fitting.length > 0, `${marks} ${name}`);
        assert.equal(meetsClue(marks, line), drawn === name);
        if (drawn === name) continue;
        finishedRuns(marks, line).forEach((isDone, run) => {
          // However the line is finished, a dimmed run is one that is drawn already.
          for (const { starts } of isDone ? fitting.map(read) : []) {
            const squares = marks.slice(starts[run], starts[run] + line.clue[run]);
            assert.ok(!squares.includes("?"), `${marks} ${name} run ${run}`);
          }
        });
      }
    }
  });
}
