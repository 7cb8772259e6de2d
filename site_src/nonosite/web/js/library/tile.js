// A puzzle of the library, as a link. Until it is won, it shows only what its board would.

import { formatTime } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { link, site } from "../lib/site.js";
import { coloursOf, sidesOf } from "../model/puzzle.js";
import { marksThumbnail, thumbnail } from "../progress/tiles.js";
import { nameOf } from "../store/pictures.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} level
 * @property {number} number from 1, as `nono library` counts
 * @property {"new" | "started" | "won"} state
 * @property {string} grid the player's marks
 * @property {number} share
 * @property {{picture?: import("../store/pictures.js").Picture, ms: number}} [win]
 */

/** @param {string} id */
export const playLink = (id) => `${link("play")}#${id}`;

/** @param {Entry} entry */
export function tile(entry) {
  const { id, level, number, state, share, win } = entry;
  const title = nameOf(win?.picture) ?? t("library.number", { number });
  const percent = () => share.toLocaleString(site.formats, { style: "percent" });
  const face = win?.picture
    ? thumbnail(win.picture)
    : state === "started"
      ? marksThumbnail(id, entry.grid)
      : blank(id);
  const anchor = h(
    "a",
    { class: "nono-tile", href: playLink(id), "data-state": state, "data-level": level },
    h("span", { class: "nono-cover" }, face),
    h("strong", {}, title),
    h("small", {}, `${sidesOf(id).join("×")} · ${t(`hints.level.${level}`)}`),
    state === "started" && h("small", {}, t("library.filled", { percent: percent() })),
    win && h("small", {}, t("library.solved_in", { time: formatTime(win.ms) })),
  );
  if (state === "started") anchor.style.setProperty("--share", `${share}`);
  return h("div", { role: "listitem" }, anchor);
}

/** An empty grid of the puzzle's shape, with its colours if it has any. @param {string} id */
function blank(id) {
  const [width, height] = sidesOf(id);
  const swatches = coloursOf(id).map((colour) => {
    const swatch = h("i");
    swatch.style.background = colour;
    return swatch;
  });
  const label = swatches.length > 0 && t("library.colours", { count: swatches.length });
  const grid = h("span", { class: "nono-blank", role: label && "img" }, ...swatches);
  if (label) grid.ariaLabel = label;
  grid.style.setProperty("--width", `${width}`);
  grid.style.setProperty("--height", `${height}`);
  return grid;
}
