// Which puzzle belongs to which day. `nonosite/puzzles/schedule.py` is the same rule.

import { daysBetween } from "./clock.js";
import { link } from "./site.js";

/** @typedef {{epoch: string, start: string, ids: string[], levels: string[]}} Schedule */

/**
 * @param {Schedule} schedule
 * @param {string} day
 */
export function dailyOn({ epoch, ids, levels }, day) {
  const index = ((daysBetween(epoch, day) % ids.length) + ids.length) % ids.length;
  return { id: ids[index], level: levels[index] };
}

/**
 * A day's own page, or `daily/` with the date for a day that the build wrote no page for.
 * @param {string} day
 * @param {DOMStringMap} built the `first` and the `last` day that have pages
 */
export function dayLink(day, { first = "", last = "" }) {
  const hasPage = first <= day && day <= last;
  return new URL(hasPage ? `${day}/` : `?date=${day}`, link("daily") ?? "").href;
}
