// Streak, wins and best times, worked out from the saves each time, so that they cannot drift.

import { today } from "../lib/clock.js";
import { sizeOf } from "../model/puzzle.js";
import { addDays, dailyOn } from "../model/schedule.js";

/** @typedef {Map<string, import("../model/game.js").Save>} Saves */

/**
 * The days up to today whose own puzzle is won. Other sites on this host may share the storage.
 * @param {Saves} saves
 * @param {import("../model/schedule.js").Schedule} schedule
 */
export function wonDays(saves, schedule) {
  const days = [...saves].flatMap(([id, { wins }]) =>
    wins.flatMap(({ date }) => (date && dailyOn(schedule, date).id === id ? [date] : [])),
  );
  return new Set(days.filter((day) => day <= today()));
}

/**
 * Today is not over, so a streak that reached yesterday still stands.
 * @param {Set<string>} days
 */
export function streaks(days) {
  /** @param {string} last */
  const endingOn = (last) => {
    let length = 0;
    while (days.has(addDays(last, -length))) length++;
    return length;
  };
  const ends = [...days].filter((day) => !days.has(addDays(day, 1)));
  const current = endingOn(today()) || endingOn(addDays(today(), -1));
  return { current, longest: Math.max(0, ...ends.map(endingOn)) };
}

/**
 * The best first solve of a size, in ms: a second go at a known picture is no fair time. Once there
 * is one without hints, those with hints no longer count.
 * @param {Saves} saves
 * @param {string} size
 */
export function bestTime(saves, size) {
  const firsts = [...saves].flatMap(([id, { wins }]) =>
    sizeOf(id) === size ? wins.slice(0, 1) : [],
  );
  const unaided = firsts.filter((win) => !win.hints);
  const times = (unaided.length ? unaided : firsts).map((win) => win.ms);
  return times.length ? Math.min(...times) : null;
}

/** @param {Saves} saves */
export const solvedCount = (saves) => [...saves.values()].filter(({ wins }) => wins.length).length;
