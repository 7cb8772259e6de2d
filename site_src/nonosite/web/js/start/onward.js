// Where a new player goes after the guided puzzles.

import { today } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { link, loadData } from "../lib/site.js";
import { dailyOn } from "../model/schedule.js";

/** Today's grade, if it can be had. @returns {Promise<string | undefined>} */
export async function todaysLevel() {
  const schedule = link("daily") && (await loadData("schedule").catch(console.warn));
  return schedule ? dailyOn(schedule, today())?.level : undefined;
}

/**
 * Today's puzzle comes first if it is Gentle, and otherwise one that is.
 * @param {string | undefined} level today's
 * @param {string | undefined} gentle the address of a Gentle puzzle
 */
export function onwardLinks(level, gentle) {
  const grade = level ? ` (${t(`hints.level.${level}`)})` : "";
  const ways = [
    [level === "gentle" ? null : gentle, t("start.gentler")],
    [link("daily"), t("pages.title.daily") + grade],
    [link("learn"), t("start.course")],
  ];
  return ways
    .filter(([href]) => href)
    .map(([href, text], at) =>
      h("a", { class: at ? "nono-button" : "nono-button nono-primary", href }, text),
    );
}
