// Streak, wins and best times, worked out from the saves each time, so that they cannot drift.

import { today } from "../lib/clock.js";
import { isColourId, sizeOf } from "../model/puzzle.js";
import { addDays, dailyOn } from "../model/schedule.js";
import { findPicture } from "./pictures.js";
import { allSaves, notesSlot, THIS_SITE } from "./saves.js";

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
 * @param {string} like an ID or a size; colour puzzles are timed apart
 */
export function bestTime(saves, like) {
  const firsts = [...saves].flatMap(([id, { wins }]) =>
    sizeOf(id) === sizeOf(like) && isColourId(id) === isColourId(like) ? wins.slice(0, 1) : [],
  );
  const unaided = firsts.filter((win) => !win.hints);
  const times = (unaided.length ? unaided : firsts).map((win) => win.ms);
  return times.length ? Math.min(...times) : null;
}

/** Whether its last move won it. @param {import("../model/game.js").Save | null} save */
export const isFinished = (save) =>
  Boolean(save?.moves.length) && save?.wins.at(-1)?.time === save?.time;

/** The first release did not note where a puzzle was played. @param {string} id */
const sitesOf = (id) => notesSlot(id).read()?.sites ?? [];

/** @param {string} id */
export function mayBeFromHere(id) {
  const sites = sitesOf(id);
  return !sites.length || sites.includes(THIS_SITE);
}

/**
 * The saves with a win, without those of other sites on this host.
 * @param {Saves} saves
 * @returns {Promise<Saves>}
 */
export async function wonHere(saves = allSaves()) {
  const won = [...saves].filter(([, { wins }]) => wins.length);
  const areOurs = await Promise.all(
    won.map(([id, { wins }]) => {
      const sites = sitesOf(id);
      if (sites.length) return sites.includes(THIS_SITE);
      const mayBePattern = !wins[0].date && /^(5x5|10x10|15x15)$/.test(sizeOf(id));
      return mayBePattern || findPicture(id).catch(() => true);
    }),
  );
  return new Map(won.filter((_, index) => areOurs[index]));
}
