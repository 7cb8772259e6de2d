import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, dailyOn, isDay } from "../../../site_src/nonosite/web/js/model/schedule.js";

test("the dailies go round, before their epoch too", () => {
  const schedule = { epoch: "2026-03-28", ids: ["a", "b", "c"], levels: [] };
  const days = [-2, -1, 0, 1, 2, 3].map((count) => addDays(schedule.epoch, count));
  assert.equal(days.map((day) => dailyOn(schedule, day).id).join(""), "bcabca");
});

test("a day is a real date in one spelling", () => {
  assert.deepEqual(["2028-02-29", "2026-02-30", "2026-1-5", "soon"].filter(isDay), ["2028-02-29"]);
});
