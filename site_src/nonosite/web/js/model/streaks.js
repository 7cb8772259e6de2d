// Runs of wins. A cycle has a release every day, and a series one on each of its dates.

import { addDays } from "./schedule.js";

/**
 * The release in force can still be won, so a streak that reached the one before it stands.
 * @param {Iterable<string>} won days up to today; one that has since lost its release still counts
 * @param {import("./schedule.js").Schedule} schedule
 * @param {string} today
 */
export function streaks(won, { dates, ids }, today) {
  const days = new Set(won);
  const released = dates?.slice(0, ids.length).filter((day) => day <= today);
  const missable = released ?? [today, ...[...days].map((day) => addDays(day, 1))];
  const inForce = released ? released.at(-1) : today;
  let [current, longest] = [0, 0];
  for (const day of [...new Set([...days, ...missable])].sort()) {
    if (days.has(day)) longest = Math.max(longest, ++current);
    else if (day !== inForce && day <= today) current = 0;
  }
  return { current, longest };
}
