// A row of the player's figures: streak, wins, best times.

import { formatTime } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";

/** @param {number | null} ms */
export const timeOrDash = (ms) => (ms === null ? "–" : formatTime(ms));

/** A series counts releases, which need not be days. @returns {Record<string, string>} */
const seriesLabels = () => ({ streak: t("series.streak"), wins: t("record.solved") });

/** @param {Record<string, string | number>} values by the name of their message in `record` */
export function figures(values, isSeries = false) {
  const labels = isSeries ? seriesLabels() : {};
  const entries = Object.entries(values).map(([name, value]) =>
    h(
      "div",
      { "data-figure": name },
      h(
        "dt",
        {},
        /^\d/.test(name)
          ? t("record.best_at", { size: name.replace("x", "×") })
          : (labels[name] ?? t(`record.${name}`)),
      ),
      h("dd", {}, typeof value === "number" ? formatNumber(value) : value),
    ),
  );
  return h("dl", { class: "nono-figures" }, ...entries);
}
