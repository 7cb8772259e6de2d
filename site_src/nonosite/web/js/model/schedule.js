// Days, and which puzzle belongs to each. `nonosite/puzzles/schedule.py` is the same rule.
//
// A day is a "YYYY-MM-DD" string. Arithmetic on days is done in UTC, where none is 23 or 25 hours.

/**
 * @typedef {object} Schedule a cycle from `epoch`, or with `dates` a series
 * @property {string} epoch
 * @property {string} start the archive's first day
 * @property {string[]} ids
 * @property {string[]} levels
 * @property {string[]} [dates] may run one past `ids`, to a release that is not in this copy
 * @property {Record<string, string[]>} [credits] by language
 *
 * @typedef {{day: string, id: string, level: string, index: number}} Release
 */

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
 * The release that is in force on a day. A series has none before its first.
 * @param {Schedule} schedule
 * @param {string} day
 * @returns {Release | undefined}
 */
export function dailyOn({ epoch, ids, levels, dates }, day) {
  const days = (Date.parse(day) - Date.parse(epoch)) / DAY_MS;
  const index = dates
    ? dates.findLastIndex((date, at) => date <= day && at < ids.length)
    : ((days % ids.length) + ids.length) % ids.length;
  if (index >= 0)
    return { day: dates?.[index] ?? day, id: ids[index], level: levels[index], index };
}
