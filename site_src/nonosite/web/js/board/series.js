// A series' page: the release that is in force, and none before its date.

import { formatDay, today } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { link, loadData } from "../lib/site.js";
import { dailyOn } from "../model/schedule.js";

/** @typedef {import("../model/schedule.js").Schedule} Schedule */

const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** The last date that has begun anywhere. */
const latestDay = () => new Date(Date.now() + EARLIEST_ZONE_MS).toISOString().slice(0, 10);

/**
 * @param {import("../elements/nono-daily.js").NonoDaily} daily
 * @param {Schedule | null} inPage some of the releases
 * @param {string | null} named the day in the page's address
 */
export async function openSeries(daily, inPage, named) {
  const { board } = daily;
  const day = named ?? today();
  if (day > latestDay()) return notOut(daily, named, day);
  /** @type {Schedule} */
  const schedule = inPage && settles(inPage, day) ? inPage : await loadData("schedule");
  if (!board.dataset.date) {
    if (day < schedule.epoch) {
      if (!named) return notOut(daily, named, schedule.epoch);
      const first = t("series.first", { date: formatDay(schedule.epoch) });
      return board.showFault(t("daily.no_such_day"), first);
    }
    // Under an embargo, a release may be due before a build has brought it.
    const isHeldBack = named ? isPastEnd(schedule, day) : !schedule.ids.length;
    if (isHeldBack) return notOut(daily, named);
    daily.show(schedule, day);
  }
  const current = () => dailyOn(schedule, today())?.day;
  daily.follow(board.dataset.date ?? day, current, !named, t("series.new"));
}

/** @type {(schedule: Schedule, day: string) => boolean} */
const isPastEnd = ({ dates = [], ids }, day) => dates[ids.length] <= day;

/** @type {(some: Schedule, day: string) => boolean} */
const settles = (some, day) => Boolean(dailyOn(some, day)) && !isPastEnd(some, day);

/**
 * @param {import("../elements/nono-daily.js").NonoDaily} daily
 * @param {string | null} named
 * @param {string} [due]
 */
function notOut({ board }, named, due) {
  const latest = h("a", { class: "nono-button", href: link("daily") }, t("series.latest"));
  board.removeAttribute("puzzle");
  board.say(
    h("strong", {}, t("series.not_yet")),
    ...(due ? [h("p", {}, t("series.come_back", { date: formatDay(due) }))] : []),
    ...(named ? [latest] : []),
  );
}
