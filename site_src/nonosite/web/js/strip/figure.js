/** A line drawn as squares. templates/nono/strip.html writes the same markup at build time. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @type {Record<string, string>} */
export const MARK_NAMES = { "#": "filled", ".": "empty", "?": "unknown" };

/** @param {readonly number[]} clue */
export const clueSentence = (clue) => t("strip.clue", { clue: clue.join(", ") || "0" });

/**
 * The clue, if there is one, and the squares beside it.
 * @param {HTMLElement[]} squares
 * @param {readonly number[] | null | undefined} clue
 * @param {boolean | undefined} ruler
 */
export function stripFrame(squares, clue, ruler) {
  const runs = clue && (clue.length ? clue : [0]).map((run) => h("b", {}, String(run)));
  return h(
    "span",
    { class: ruler ? "nono-strip nono-ruled" : "nono-strip", style: `--length:${squares.length}` },
    ...(runs ? [h("span", { class: "nono-strip-clue" }, ...runs)] : []),
    h("span", { class: "nono-strip-room" }, h("span", { class: "nono-squares" }, ...squares)),
  );
}

/**
 * @param {string} line Marks as text: `#`, `.` and `?`.
 * @param {object} [options]
 * @param {readonly number[] | null} [options.clue]
 * @param {readonly number[]} [options.fresh] Squares to pick out, counted from 0.
 * @param {boolean} [options.runs] Write each run's number on its squares.
 * @param {string} [options.label] A sentence spoken before the description of the squares.
 * @param {boolean} [options.ruler] Number the squares.
 * @returns {HTMLElement}
 */
export function stripFigure(line, { clue, fresh = [], runs, label, ruler } = {}) {
  /** @param {number} cell */
  const kind = (cell) => `${fresh.includes(cell) ? "fresh" : "stretch"}.${MARK_NAMES[line[cell]]}`;
  /** @type {string[]} */
  const stretches = [];
  let run = 0;
  let count = 0;
  const squares = [...line].map((mark, cell) => {
    if (mark === "#" && line[cell - 1] !== "#") run++;
    count++;
    if (kind(cell) !== kind(cell + 1)) {
      stretches.push(t(`strip.${kind(cell)}`, { count }));
      count = 0;
    }
    const square = h("i", { "data-mark": MARK_NAMES[mark] }, runs && mark === "#" ? `${run}` : "");
    square.toggleAttribute("data-fresh", fresh.includes(cell));
    return square;
  });
  const description = t("strip.figure", { count: line.length, stretches: stretches.join(", ") });
  const strip = stripFrame(squares, clue, ruler);
  strip.role = "img";
  strip.ariaLabel = [label, clue && clueSentence(clue), description].filter(Boolean).join(" ");
  return strip;
}
