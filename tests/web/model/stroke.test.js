import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, Stroke, stretchAt } from "../../../site_src/nonosite/web/js/model/stroke.js";

/** A stroke along a grid of one row. */
function along(row, tool, from, to, under) {
  const stroke = new Stroke(row, row.length, from, tool, under);
  stroke.lock(0, 1);
  stroke.reach(0, to);
  return stroke;
}

const drawn = (row, ...rest) => changed(row, along(row, ...rest).changes(row));

test("the first square decides, and other marks are left alone", () => {
  assert.equal(drawn("??.?#?", "#", 0, 5), "##.###");
  assert.equal(drawn("##.?##", "#", 1, 4), "#?.??#");
  assert.equal(drawn("#..#.?", ".", 1, 99), "#??#??");
});

test("a colour leaves other colours alone, unless the stroke starts on one", () => {
  assert.equal(drawn("?bc.?", "a", 0, 4), "abc.a");
  assert.equal(drawn("bbc?b", "a", 0, 4), "aacaa");
  assert.equal(drawn("abaca", "a", 0, 4), "?b?c?");
});

test("a pencil passes over real marks", () => {
  assert.equal(drawn("?????", "#", 0, 4, "?#?.?"), "#?#?#");
});

test("the count is the whole run that the stroke makes", () => {
  const count = (row, ...rest) => along(row, ...rest).count(row);
  assert.equal(count(`${"#".repeat(10)}???????`, "#", 14, 10), 15);
  assert.equal(count("??#??##?", "#", 0, 4), 7);
  assert.equal(count("??.???", "#", 0, 4), 2);
  assert.equal(count("b???aa", "a", 1, 3), 5);
  assert.equal(count("######", "#", 1, 3), 3);
  assert.equal(count("?????", "#", 0, 1, "??##."), 4);
});

test("a stretch stops at the edge of its line", () => {
  const grid = "?##" + "##?" + "?#?";
  const stretch = (cell, axis) => stretchAt({ width: 3, height: 3 }, cell, axis, (at) => grid[at]);
  assert.deepEqual([stretch(2, "row"), stretch(3, "row"), stretch(4, "column")], [2, 2, 3]);
});
