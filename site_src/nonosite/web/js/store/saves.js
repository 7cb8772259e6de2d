// What is stored for each puzzle. The format is described in docs/manual/saves.md.

import { siteUrl } from "../lib/site.js";
import { readChanges } from "../model/history.js";
import { isColourId, MAX_SIDE, sidesOf } from "../model/puzzle.js";
import { Slot, storedKeys } from "./storage.js";

/**
 * @typedef {import("../model/game.js").Save} Save
 * @typedef {import("../model/game.js").Notes} Notes
 */

/** Sites on one host share their storage, and are told apart by their paths. */
export const THIS_SITE = new URL(siteUrl("")).pathname;

// The first release would set aside a colour save that it found among its own.
const [PLAIN, COLOUR] = ["nono:save:", "nono:colour:"];

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @param {unknown[]} values */
export const areTexts = (values) => values.every((value) => typeof value === "string");
/** @param {any} value a save or a win */
const isTimed = ({ date, ms, time }) =>
  isCount(ms) && isCount(time) && (date === null || /^\d{4}-\d\d-\d\d$/.test(date));
/** @param {{moves: unknown[], at: number}} list */
const isWithin = ({ moves, at }) => isCount(at) && at <= moves.length;

/**
 * @param {string} marks those that a move may make, besides "?"
 * @param {number} count how many places there are for them
 * @returns {(move: string) => boolean}
 */
function moveCheck(marks, count) {
  const shape = new RegExp(`^([?${marks}]\\d+(,\\d+)*( |$))+$`);
  return (move) => shape.test(move) && [...readChanges(move).keys()].every((at) => at < count);
}

/** @param {string} id */
function strokeCheck(id) {
  const [width, height] = sidesOf(id);
  return moveCheck(isColourId(id) ? ".a-l" : ".#", width * height);
}

/**
 * @param {Save} save unchecked, so this may throw instead
 * @param {string} id
 */
export const isSave = (save, id) =>
  save.version === 1 &&
  save.moves.every(strokeCheck(id)) &&
  isWithin(save) &&
  isTimed(save) &&
  areTexts(save.hints) &&
  save.wins.every((win) => isTimed(win) && isCount(win.hints));

/**
 * @param {Notes} notes unchecked, so this may throw instead
 * @param {string} id
 */
export function areNotes(notes, id) {
  const [width, height] = sidesOf(id);
  const [isStroke, isTick] = [strokeCheck(id), moveCheck("#", (width + height) * MAX_SIDE)];
  return (
    notes.version === 1 &&
    notes.moves.every(
      ({ after, pencil, ticks }, index) =>
        isCount(after) &&
        after >= (notes.moves[index - 1]?.after ?? 0) &&
        isStroke(pencil ?? "?0") &&
        isTick(ticks ?? "?0"),
    ) &&
    isWithin(notes) &&
    isCount(notes.attempt) &&
    areTexts(notes.sites) &&
    areTexts(notes.hinted)
  );
}

/** @type {(id: string) => Slot<Save>} */
export const saveSlot = (id) =>
  new Slot((isColourId(id) ? COLOUR : PLAIN) + id, (save) => isSave(save, id));

/** @type {(id: string) => Slot<Notes>} */
export const notesSlot = (id) => new Slot(`nono:notes:${id}`, (notes) => areNotes(notes, id));

/** The IDs of those keys that name a save. */
export const savedIds = (keys = storedKeys("nono:")) =>
  keys.flatMap((key) =>
    [PLAIN, COLOUR].flatMap((prefix) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
  );

/** @returns {Map<string, Save>} by puzzle ID, from every site on this host */
export function allSaves() {
  const saves = new Map();
  for (const id of savedIds()) {
    const save = saveSlot(id).read();
    if (save) saves.set(id, save);
  }
  return saves;
}
