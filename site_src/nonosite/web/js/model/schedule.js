// Days, and which puzzle belongs to each. `nonosite/puzzles/schedule.py` is the same rule.
//
// A day is a "YYYY-MM-DD" string. Arithmetic on days is done in UTC, where none is 23 or 25 hours.

/** @typedef {{epoch: string, start: string, ids: string[], levels: string[]}} Schedule */

const DAY_MS = 86_400_000;

/** @param {number} ms since 1970, in UTC */
const dayAt = (ms) => new Date(ms).toISOString().slice(0, 10);

/** @param {string} text */
export const isDay = (text) => Date.parse(text) >= 0 && dayAt(Date.parse(text)) === text;

/**
 * @param {string} day
 * @param {number} count
 */
export const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/**
 * @param {Schedule} schedule
 * @param {string} day
 */
export function dailyOn({ epoch, ids, levels }, day) {
  const days = (Date.parse(day) - Date.parse(epoch)) / DAY_MS;
  const index = ((days % ids.length) + ids.length) % ids.length;
  return { id: ids[index], level: levels[index] };
}
