import assert from "node:assert/strict";
import { test } from "node:test";
import { streaks } from "../../../site_src/nonosite/web/js/model/streaks.js";

const day = (number) => `2027-01-${`${number}`.padStart(2, "0")}`;
const weekly = { dates: [3, 10, 17, 24].map(day), ids: ["a", "b", "c", "d"] };

for (const [name, schedule, won, today, current, longest] of [
  ["today is not over", { ids: [] }, [1, 2, 4], 5, 1, 2],
  ["a missed day ends it", { ids: [] }, [1, 2], 4, 0, 2],
  ["a series counts releases", weekly, [3, 10], 23, 2, 2],
  ["a missed release ends it", weekly, [3, 10], 24, 0, 2],
  ["a release that was withdrawn still counts", weekly, [3, 5, 10], 10, 3, 3],
  ["one that no build has brought is not missed", { ...weekly, ids: ["a"] }, [3], 30, 1, 1],
]) {
  test(name, () => {
    assert.deepEqual(streaks(won.map(day), schedule, day(today)), { current, longest });
  });
}
