// A step in words and as a figure. `nonocore.techniques.explanation` decides what they say.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stripFigure } from "../strip/figure.js";
import { wordsOf } from "./sentence.js";

/**
 * @typedef {import("./sentence.js").Message} Message
 * @typedef {object} Explanation Part of every hint that is a deduction.
 * @property {string} technique
 * @property {number[]} clue
 * @property {Message} reason
 * @property {Message[]} conclusion
 * @property {{label: string, line: string, focus: number[]}[]} figure
 */

/** Past this many squares the figure numbers only every fifth, and may have to scroll. */
const SHORT = 20;

/** @param {Message} message */
const say = (message) => t(`hints.${message.key}`, wordsOf(message));

/** @param {string} technique */
export const techniqueName = (technique) => t(`hints.technique.${technique}`);

/** @param {Explanation} hint */
export const reason = (hint) => say(hint.reason);

/** @param {Explanation} hint */
export const conclusion = (hint) => hint.conclusion.map(say).join(" ");

/**
 * The line as it is, and below it the tries that show the reason.
 * @param {Explanation} hint
 * @returns {HTMLElement}
 */
export function figure(hint) {
  const rows = hint.figure.flatMap(({ label, line, focus }, row) => {
    const name = t(`hints.figure.${label}`);
    const strip = stripFigure(line, { label: `${name}.` });
    const squares = strip.querySelectorAll("i");
    strip.dataset.shows = label;
    for (const cell of focus) squares[cell].toggleAttribute("data-focus");
    // Only whole runs get their length written on them.
    if (row || hint.technique === "complete") {
      for (const { 0: run, index } of line.matchAll(/#+/g)) {
        squares[index + ((run.length - 1) >> 1)].append(`${run.length}`);
      }
    }
    const margin = row ? name : h("b", {}, hint.clue.join(" ") || "0");
    return [h("span", { "aria-hidden": true }, margin), strip];
  });
  const { length } = hint.figure[0].line;
  const long = length > SHORT;
  return h(
    "div",
    {
      class: long ? "nono-why nono-long" : "nono-why",
      style: `--length:${length}`,
      role: "group",
      "aria-label": t("hints.figure.name"),
      tabindex: long && "0",
    },
    ...rows,
  );
}
