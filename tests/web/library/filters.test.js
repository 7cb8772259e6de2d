import assert from "node:assert/strict";
import { test } from "node:test";
import {
  matching,
  offers,
  readChoices,
  writeChoices,
} from "../../../site_src/nonosite/web/js/library/filters.js";

const tall = { id: "12x20:", level: "tough", state: "new" };
const wide = { id: "25x14:", level: "tough", state: "won" };
const colour = { id: "9x8:~ff0000", level: "gentle", state: "new" };
const puzzles = [wide, tall, colour];

test("a size is the longer side, and every choice must hold", () => {
  assert.deepEqual(matching(puzzles, {}), puzzles);
  assert.deepEqual(matching(puzzles, { size: "20" }), [tall]);
  assert.deepEqual(matching(puzzles, { grade: "tough", state: "won" }), [wide]);
  assert.deepEqual(matching(puzzles, { kind: "colour" }), [colour]);
  assert.deepEqual(matching(puzzles, { kind: "plain", grade: "gentle" }), []);
});

test("only the kinds and sizes that are there are offered", () => {
  assert.deepEqual(offers(puzzles).size, ["9", "20", "25"]);
  assert.deepEqual(offers(puzzles, "plain").size, ["20", "25"]);
  assert.deepEqual(offers([tall]).kind, ["plain"]);
});

test("choices survive the address, and those not on offer are dropped", () => {
  const choices = { kind: "plain", size: "25", grade: "tough", state: "won" };
  assert.deepEqual(readChoices(writeChoices(choices), puzzles), choices);
  assert.deepEqual(readChoices("kind=colour&size=25&grade=%&top", puzzles), { kind: "colour" });
  assert.equal(writeChoices({ size: "", grade: "tough" }), "grade=tough");
});
