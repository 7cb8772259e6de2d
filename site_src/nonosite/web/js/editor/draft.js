// The drawing in hand, with undo. It is stored at every change, and other tabs follow it.

import { DraftStore, FIRST } from "./draft-store.js";
import { drawingOf, isSame } from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

export class Draft {
  /** Whether the latest change reached storage. */
  stored = true;
  #store = new DraftStore();
  /** @type {Drawing[]} */
  #future = [];
  /** @type {string | undefined} */
  #lastGroup;
  #past;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const history = this.#store.read();
    this.drawing = history.at(-1) ?? FIRST;
    this.#past = history.slice(0, -1);
    this.#onChange = onChange;
    this.#store.watch(() => {
      const theirs = this.#store.read().at(-1);
      if (theirs && this.#record(theirs, "another tab")) onChange();
    });
  }

  get foundUnreadable() {
    return this.#store.foundUnreadable;
  }

  /** Whether a newer release's draft is stored, which this one must leave alone. */
  get foundNewer() {
    return this.#store.isNewer;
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
    if (this.#record(drawingOf({ ...this.drawing, ...changes }), group)) this.#save();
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
    if (isSame(drawing, this.drawing)) return false;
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
    this.stored = this.#store.write([...this.#past, this.drawing]);
    this.#onChange();
  }
}
