/** A line drawn as squares. templates/nono/strip.html writes the same markup at build time. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @typedef {import("./line-colours.js").LineColours} LineColours
 * @typedef {readonly (number | [number, string])[]} Clue In colour, a run is a length and a letter.
 */

/**
 * Fetches the code for colour, which only a line with a palette needs.
 * @param {import("../lib/colours.js").Palette | null | undefined} palette
 */
export const loadColours = async (palette) =>
  palette ? new (await import("./line-colours.js")).LineColours(palette) : undefined;

/** @param {string} mark */
export const markName = (mark) => ({ ".": "empty", "?": "unknown" })[mark] ?? "filled";

/**
 * Words about a mark, followed by its colour if it has one.
 * @param {string | number} words
 * @param {string} mark
 * @param {LineColours} [colours]
 */
export const withColour = (words, mark, colours) =>
  colours?.names[mark] ? `${words} (${colours.names[mark]})` : words;

/**
 * @param {Clue} clue
 * @param {LineColours} [colours]
 */
export function clueSentence(clue, colours) {
  const runs = clue.map((run) => (Array.isArray(run) ? withColour(...run, colours) : run));
  return t("strip.clue", { clue: runs.join(", ") || "0" });
}

/**
 * @param {Clue} clue
 * @param {LineColours} [colours]
 */
export const clueRuns = (clue, colours) =>
  (clue.length ? clue : [0]).map((run) => {
    const [length, mark] = Array.isArray(run) ? run : [run, "#"];
    const number = h("b", {}, `${length}`);
    return colours?.dress(number, mark) ?? number;
  });

/**
 * The clue, if there is one, and the squares beside it.
 * @param {HTMLElement[]} squares
 * @param {Clue | null | undefined} clue
 * @param {boolean | undefined} ruler
 * @param {LineColours | undefined} colours
 */
export function stripFrame(squares, clue, ruler, colours) {
  return h(
    "span",
    { class: ruler ? "nono-strip nono-ruled" : "nono-strip", style: `--length:${squares.length}` },
    clue && h("span", { class: "nono-strip-clue" }, ...clueRuns(clue, colours)),
    h("span", { class: "nono-strip-room" }, h("span", { class: "nono-squares" }, ...squares)),
  );
}

/**
 * @param {string} line Marks as text: `#` or a colour's letter, `.` and `?`.
 * @param {object} [options]
 * @param {Clue | null} [options.clue]
 * @param {readonly number[]} [options.fresh] Squares to pick out, counted from 0.
 * @param {boolean} [options.runs] Write each run's number on its squares, in black and white.
 * @param {string} [options.label] A sentence spoken before the description of the squares.
 * @param {boolean} [options.ruler] Number the squares.
 * @param {LineColours} [options.colours] For a line in colour.
 * @returns {HTMLElement}
 */
export function stripFigure(line, { clue, fresh = [], runs, label, ruler, colours } = {}) {
  /** @type {(string | number)[]} */
  const stretches = [];
  let run = 0;
  let count = 0;
  const squares = [...line].map((mark, cell) => {
    if (mark === "#" && line[cell - 1] !== "#") run++;
    count++;
    const isFresh = fresh.includes(cell);
    if (mark !== line[cell + 1] || isFresh !== fresh.includes(cell + 1)) {
      const words = t(`strip.${isFresh ? "fresh" : "stretch"}.${markName(mark)}`, { count });
      stretches.push(withColour(words, mark, colours));
      count = 0;
    }
    const square = h("i", { "data-holds": markName(mark) }, runs && mark === "#" ? `${run}` : "");
    square.toggleAttribute("data-fresh", isFresh);
    return colours?.dress(square, mark) ?? square;
  });
  const description = t("strip.figure", { count: line.length, stretches: stretches.join(", ") });
  const strip = stripFrame(squares, clue, ruler, colours);
  strip.role = "img";
  strip.ariaLabel = [label, clue && clueSentence(clue, colours), description]
    .filter(Boolean)
    .join(" ");
  return strip;
}
