import assert from "node:assert/strict";
import { test } from "node:test";
import { hasUnaidedWin, nextStage } from "../../../site_src/nonosite/web/js/course/path.js";

const stages = ["start", "rules", "overlap", "unaided"].map((name) => ({ name }));
const next = (done, current) => nextStage(stages, done, current)?.name;

test("the course goes on from the furthest lesson, then returns to those skipped", () => {
  assert.equal(next([]), "start");
  assert.equal(next(["rules"]), "overlap");
  assert.equal(next(["unaided"]), "start");
  assert.equal(next(["overlap", "unaided"]), "start");
  assert.equal(next(["rules"], "start"), "overlap");
  assert.equal(next(["start", "rules", "overlap", "unaided"]), undefined);
});

test("only a first win of 15 a side with no hints is unaided", () => {
  const won = (size, ...hints) =>
    hasUnaidedWin(new Map([[`${size}:`, { wins: hints.map((count) => ({ hints: count })) }]]));
  assert.ok(won("15x15", 0));
  assert.ok(won("20x15", 0, 3));
  assert.ok(!won("15x15", 2, 0));
  assert.ok(!won("15x10", 0));
  assert.ok(!won("15x15"));
});
