// Where the draft is kept. The first release shares `nono:draft`, and knows no colour and no side
// over 30. So a history with such a drawing goes whole under a key that it ignores, and
// `nono:draft` has the rest.

import { Slot } from "../store/storage.js";
import { creditsOf } from "./credits.js";
import { drawingOf, isBlank, isDrawing, resized } from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/** @typedef {{version: number, drawing: Drawing, past: Drawing[]}} Stored */

export const DRAFT_KEY = "nono:draft";
const PLAIN_SIDE = 30;
const FIRST_SIDE = 10;
const STORED_UNDOS = 30;

export const FIRST = drawingOf({ picture: resized([], FIRST_SIDE, FIRST_SIDE) });

export class DraftStore {
  #plain = slot(DRAFT_KEY);
  #full = slot(`${DRAFT_KEY}:full`);

  get foundUnreadable() {
    return this.#plain.foundUnreadable || this.#full.foundUnreadable;
  }

  get isNewer() {
    return this.#plain.isNewer || this.#full.isNewer;
  }

  /** Oldest first, and the drawing in hand last. Empty when nothing is stored. */
  read() {
    const [plain, full] = [historyIn(this.#plain), historyIn(this.#full)];
    if (!full.length) return plain;
    // Whatever is only in the plain one was put there since, by an older tab or an import.
    const known = new Set(full.map((drawing) => JSON.stringify(drawing)));
    const added = plain.filter((one) => !known.has(JSON.stringify(one)) && !isBlank(one.picture));
    const isInHand = added.at(-1) === plain.at(-1);
    return isInHand ? [...full, ...added] : full.toSpliced(-1, 0, ...added);
  }

  /**
   * @param {Drawing[]} history
   * @returns {boolean} whether it reached storage
   */
  write(history) {
    const recent = history.slice(-1 - STORED_UNDOS);
    const plain = recent.filter(isPlain);
    const needsFull = plain.length < recent.length || this.#full.read();
    if (needsFull && !this.#full.write(stored(recent))) return false;
    return this.#plain.write(stored(plain.length ? plain : [FIRST]));
  }

  /** Call `listener` when another tab changes the draft. @param {() => void} listener */
  watch(listener) {
    this.#plain.watch(listener);
    this.#full.watch(listener);
  }
}

/** @param {string} key @returns {Slot<Stored>} */
const slot = (key) => new Slot(key, ({ drawing, past }) => [drawing, ...past].every(isDrawing));

/** @param {Drawing} drawing */
const isPlain = ({ picture, palette }) =>
  !palette && Math.max(picture.length, picture[0].length) <= PLAIN_SIDE;

/** @param {Drawing[]} history @returns {Stored} */
const stored = (history) => ({
  version: 1,
  drawing: history[history.length - 1],
  past: history.slice(0, -1),
});

/** @param {Slot<Stored>} slot */
function historyIn(slot) {
  const value = slot.read();
  return (value ? [...value.past, value.drawing] : []).map((drawing) => {
    // The first release has no description, and gets a copyright or licence only from a file.
    const isOpened = drawing.description === undefined && drawing.copyright + drawing.licence;
    const opened = isOpened ? { theirs: creditsOf(drawing), mine: creditsOf({}) } : drawing.opened;
    return drawingOf({ ...drawing, opened });
  });
}
