// The drawing in hand, with undo. It is stored at every change, and other tabs follow it.

import { Slot } from "../store/storage.js";
import { drawingOf, isDrawing, resized } from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

export const DRAFT_KEY = "nono:draft";
const VERSION = 1;
const FIRST_SIDE = 10;
const STORED_UNDOS = 30;

export class Draft {
  /** Whether the latest change reached storage. */
  stored = true;
  /** @type {Slot<{version: number, drawing: Drawing, past: Drawing[]}>} */
  #slot = new Slot(
    DRAFT_KEY,
    ({ version, drawing, past }) => version === VERSION && [drawing, ...past].every(isDrawing),
  );
  /** @type {Drawing[]} */
  #future = [];
  /** @type {string | undefined} */
  #lastGroup;
  #past;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const saved = this.#slot.read();
    this.drawing = saved?.drawing ?? drawingOf(resized([], FIRST_SIDE, FIRST_SIDE));
    this.#past = saved?.past ?? [];
    this.#onChange = onChange;
    this.#slot.watch(() => {
      const theirs = this.#slot.read();
      if (theirs && this.#record(theirs.drawing, "another tab")) onChange();
    });
  }

  get foundUnreadable() {
    return this.#slot.foundUnreadable;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Partial<Drawing>} changes
   * @param {string} [group] changes in a row that share one, as in typing, are undone together
   */
  change(changes, group) {
    if (this.#record({ ...this.drawing, ...changes }, group)) this.#save();
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /**
   * @param {Drawing} drawing
   * @param {string} [group]
   */
  #record(drawing, group) {
    if (JSON.stringify(drawing) === JSON.stringify(this.drawing)) return false;
    if (!group || group !== this.#lastGroup) this.#past.push(this.drawing);
    this.#lastGroup = group;
    this.#future = [];
    this.drawing = drawing;
    return true;
  }

  /**
   * @param {Drawing[]} from
   * @param {Drawing[]} to
   */
  #step(from, to) {
    const drawing = from.pop();
    if (!drawing) return;
    to.push(this.drawing);
    this.drawing = drawing;
    this.#lastGroup = undefined;
    this.#save();
  }

  #save() {
    const past = this.#past.slice(-STORED_UNDOS);
    this.stored = this.#slot.write({ version: VERSION, drawing: this.drawing, past });
    this.#onChange();
  }
}
