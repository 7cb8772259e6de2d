// The list of every puzzle in progress, wherever it came from. It names none of them.

import { formatDay } from "../lib/clock.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { site } from "../lib/site.js";
import { isFinished, mayBeFromHere } from "../store/record.js";
import { allSaves } from "../store/saves.js";
import { originOf } from "./origin.js";
import { marksThumbnail, progressOf, tile, tileList } from "./tiles.js";

/**
 * The last played comes first. With nothing in progress, the place is left empty.
 * @param {Element} place
 * @param {string} [open] the puzzle that is on this page already
 */
export async function drawStarted(place, open) {
  const started = [...allSaves()]
    .filter(([id, save]) => id !== open && !isFinished(save) && mayBeFromHere(id))
    .map(([id, save]) => ({ id, save, ...progressOf(id, save) }))
    .filter(({ isUnderWay }) => isUnderWay)
    .sort((a, b) => b.save.time - a.save.time);
  const tiles = started.map(async ({ id, save, grid, share }) => {
    const { kind, day, href } = await originOf(id, save.date);
    const name = day ? formatDay(day, { dateStyle: "medium" }) : t(`gallery.from.${kind}`);
    const percent = share.toLocaleString(site.formats, { style: "percent" });
    return href && tile({ id, href, name, fact: percent }, marksThumbnail(id, grid));
  });
  const list = tileList(await Promise.all(tiles));
  place.className = "nono-started";
  fill(place, list && h("h2", {}, t("gallery.started")), list);
}
