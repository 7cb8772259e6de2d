// What unlimited play remembers: the player's choices, and which pictures have been dealt.

import { picturesOf } from "./pictures.js";
import { saveSlot } from "./saves.js";
import { Slot } from "./storage.js";

/**
 * @typedef {object} Unlimited
 * @property {1} version
 * @property {number} side
 * @property {"pictures" | "patterns"} source
 * @property {Record<string, string>} current the ID last dealt for each choice, as "10 pictures"
 * @property {string[]} dealt IDs, until their size is used up
 */

export const SIDES = [5, 10, 15];
export const SOURCES = /** @type {const} */ (["pictures", "patterns"]);

/** @type {Slot<Unlimited>} */
const slot = new Slot(
  "nono:unlimited",
  ({ version, side, source, current, dealt }) =>
    version === 1 &&
    SIDES.includes(side) &&
    SOURCES.includes(source) &&
    [...Object.values(current), ...dealt].every((id) => typeof id === "string"),
);

/** @returns {Unlimited} */
export const unlimited = () =>
  slot.read() ?? { version: 1, side: 5, source: "pictures", current: {}, dealt: [] };

/** @param {Partial<Unlimited>} change */
export const changeUnlimited = (change) => slot.write({ ...unlimited(), ...change });

/** The puzzle last dealt for the chosen size and source. */
export function currentPuzzle() {
  const { side, source, current } = unlimited();
  return current[`${side} ${source}`];
}

/** @param {string} id */
export function setCurrentPuzzle(id) {
  const { side, source, current } = unlimited();
  changeUnlimited({ current: { ...current, [`${side} ${source}`]: id } });
}

/**
 * A picture that has not been dealt, until all of its size have; null when the site has none.
 * @param {number} side
 */
export async function dealPicture(side) {
  const all = await picturesOf(`${side}x${side}`);
  const ids = all.filter((picture) => picture.unlimited).map((picture) => picture.id);
  if (!ids.length) return null;
  let { dealt } = unlimited();
  const current = currentPuzzle();
  if (ids.every((id) => dealt.includes(id))) dealt = dealt.filter((id) => !ids.includes(id));
  const fresh = ids.filter((id) => !dealt.includes(id));
  // Wins may have come from a link or an import.
  const best = fresh.filter((id) => id !== current && !saveSlot(id).read()?.wins.length);
  const pool = best.length ? best : fresh;
  const id = pool[Math.floor(Math.random() * pool.length)];
  changeUnlimited({ dealt: [...dealt, id] });
  return id;
}
