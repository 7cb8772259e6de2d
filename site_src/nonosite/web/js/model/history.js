// A board's moves, and the marks that they leave. No move, undo or redo replays the others.
//
// Moves of real marks are in the save, which the first release can read and change. Moves of pencil
// marks and ticks are in the notes, and each says how many real moves come before it.

/**
 * @typedef {import("./stroke.js").Changes} Changes
 * @typedef {"marks" | "pencil" | "ticks"} Layer
 * @typedef {Partial<Record<Layer, Changes>>} Move
 * @typedef {{after: number, joined?: boolean, pencil?: string, ticks?: string}} Note
 *   one that is `joined` is a part of the real move before it
 */

/**
 * "#3,4 .7" fills cells 3 and 4 and crosses cell 7.
 * @param {Changes} changes
 */
function writeChanges(changes) {
  /** @type {Record<string, string>} */
  const groups = {};
  for (const [cell, mark] of changes) groups[mark] = `${groups[mark]?.concat(",") ?? mark}${cell}`;
  return Object.values(groups).join(" ");
}

/**
 * @param {string} text
 * @returns {Changes}
 */
export function readChanges(text = "") {
  const changes = new Map();
  for (const group of text.match(/\S+/g) ?? []) {
    for (const cell of group.slice(1).split(",")) changes.set(Number(cell), group[0]);
  }
  return changes;
}

export class History {
  /** @type {Record<Layer, Changes>} all that is not "?" */
  layers = { marks: new Map(), pencil: new Map(), ticks: new Map() };
  /** @type {{inverse: Record<Layer, Changes>, real: number, noted: number}[]} for each move made */
  undos = [];
  #real;
  #noted;
  #onSet;

  /**
   * Both lists are changed in place from here on.
   * @param {{moves: string[], at: number}} real
   * @param {{moves: Note[], at: number}} noted
   * @param {(layer: Layer, index: number, mark: string) => void} onSet
   */
  constructor(real, noted, onSet) {
    this.#real = real;
    this.#noted = noted;
    this.#onSet = onSet;
    // A tab of the first release may have moved without them. They follow, and none is lost.
    noted.moves = noted.moves.map((note, index) => {
      const [first, last] = index < noted.at ? [0, real.at] : [real.at, real.moves.length];
      const after = Math.min(Math.max(note.after, first), last);
      return after === note.after ? note : { ...note, after, joined: false };
    });
    const [realAt, notedAt] = [real.at, noted.at];
    real.at = noted.at = 0;
    while (real.at < realAt || noted.at < notedAt) this.redo();
  }

  get canRedo() {
    return this.#real.at < this.#real.moves.length || this.#noted.at < this.#noted.moves.length;
  }

  /** @param {Move} move with no empty part */
  add({ marks, pencil, ticks }) {
    const [real, noted] = [this.#real, this.#noted];
    real.moves.length = real.at;
    noted.moves.length = noted.at;
    if (marks) real.moves.push(writeChanges(marks));
    if (pencil || ticks) {
      noted.moves.push({
        after: real.moves.length,
        joined: marks && true,
        pencil: pencil && writeChanges(pencil),
        ticks: ticks && writeChanges(ticks),
      });
    }
    this.redo();
  }

  redo() {
    const [real, noted] = [this.#real, this.#noted];
    const inverse = { marks: new Map(), pencil: new Map(), ticks: new Map() };
    this.undos.push({ inverse, real: real.at, noted: noted.at });
    /** @type {(layer: Layer, index: number, mark: string) => void} */
    const set = (layer, index, mark) => {
      const undo = inverse[layer];
      if (!undo.has(index)) undo.set(index, this.layers[layer].get(index) ?? "?");
      this.#set(layer, index, mark);
    };
    const note = noted.moves[noted.at];
    if (!(note?.after <= real.at)) {
      for (const [cell, mark] of readChanges(real.moves[real.at++])) {
        set("marks", cell, mark);
        if (this.layers.pencil.has(cell)) set("pencil", cell, "?");
      }
      if (!note?.joined || note.after > real.at) return;
    }
    noted.at++;
    for (const [run, mark] of readChanges(note.ticks)) set("ticks", run, mark);
    for (const [cell, mark] of readChanges(note.pencil)) {
      if (!this.layers.marks.has(cell)) set("pencil", cell, mark);
    }
  }

  undo() {
    const last = this.undos.pop();
    if (!last) return;
    [this.#real.at, this.#noted.at] = [last.real, last.noted];
    for (const [layer, changes] of Object.entries(last.inverse)) {
      for (const [index, mark] of changes) this.#set(/** @type {Layer} */ (layer), index, mark);
    }
  }

  /**
   * @param {Layer} layer
   * @param {number} index
   * @param {string} mark
   */
  #set(layer, index, mark) {
    if (mark === "?") this.layers[layer].delete(index);
    else this.layers[layer].set(index, mark);
    this.#onSet(layer, index, mark);
  }
}
