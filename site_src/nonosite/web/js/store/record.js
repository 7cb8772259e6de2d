// Streak, wins and best times, worked out from the saves each time, so that they cannot drift.

import { addDays, formatTime, today } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";
import { dailyOn } from "../lib/schedule.js";

/** @typedef {Map<string, import("./saves.js").Save>} Saves */

/**
 * The days up to today whose own puzzle is won. Other sites on this host may share the storage.
 * @param {Saves} saves
 * @param {import("../lib/schedule.js").Schedule} schedule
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
 * The best first solve of a size: a second go at a known picture is no fair time. Once there
 * is one without hints, those with hints no longer count.
 * @param {Saves} saves
 * @param {string} size
 */
export function bestTime(saves, size) {
  const firsts = [...saves].flatMap(([id, { wins }]) =>
    id.startsWith(`${size}:`) ? wins.slice(0, 1) : [],
  );
  const unaided = firsts.filter((win) => !win.hints);
  const times = (unaided.length ? unaided : firsts).map((win) => win.ms);
  return times.length ? formatTime(Math.min(...times)) : "–";
}

/** @param {Saves} saves */
export const solvedCount = (saves) => [...saves.values()].filter(({ wins }) => wins.length).length;

/** @param {Record<string, string | number>} values by the name of their message in `record` */
export function figures(values) {
  const entries = Object.entries(values).map(([name, value]) =>
    h(
      "div",
      { "data-figure": name },
      h(
        "dt",
        {},
        /^\d/.test(name)
          ? t("record.best_at", { size: name.replace("x", "×") })
          : t(`record.${name}`),
      ),
      h("dd", {}, typeof value === "number" ? formatNumber(value) : value),
    ),
  );
  return h("dl", { class: "nono-figures" }, ...entries);
}
