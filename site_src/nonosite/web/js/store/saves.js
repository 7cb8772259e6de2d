// What is stored for each puzzle. The format is described in docs/manual/saves.md.

import { Slot, storedKeys } from "./storage.js";

/**
 * @typedef {object} Win
 * @property {string | null} date the daily's own date, whenever it was finished
 * @property {number} time when it was won
 * @property {number} ms
 * @property {number} hints
 * @typedef {object} Save
 * @property {1} version
 * @property {string[]} moves
 * @property {number} at how many of the moves are made; the rest can be redone
 * @property {number} ms
 * @property {string[]} hints the technique of each hint taken
 * @property {string | null} date the day whose puzzle this attempt is at
 * @property {number} time of the last move
 * @property {Win[]} wins
 */

const PREFIX = "nono:save:";
const MOVE = /^[#.?]\d+(,\d+)*( [#.?]\d+(,\d+)*)*$/;

/** @returns {Save} */
export function blankSave() {
  return { version: 1, moves: [], at: 0, ms: 0, hints: [], date: null, time: 0, wins: [] };
}

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @param {any} value a save or a win */
const isTimed = ({ date, ms, time }) =>
  isCount(ms) && isCount(time) && (date === null || /^\d{4}-\d\d-\d\d$/.test(date));

/** @param {string} id */
function cellCount(id) {
  const [width, height] = id.split(/[x:]/, 2).map(Number);
  return width * height;
}

/**
 * @param {Save} save unchecked, so this may throw instead
 * @param {string} id
 */
export function isSave(save, id) {
  const cells = cellCount(id);
  return (
    save.version === 1 &&
    save.moves.every(
      (move) => MOVE.test(move) && [...readMove(move).keys()].every((c) => c < cells),
    ) &&
    isCount(save.at) &&
    save.at <= save.moves.length &&
    isTimed(save) &&
    save.hints.every((technique) => typeof technique === "string") &&
    save.wins.every((win) => isTimed(win) && isCount(win.hints))
  );
}

/**
 * @param {string} id
 * @returns {Slot<Save>}
 */
export const saveSlot = (id) => new Slot(PREFIX + id, (save) => isSave(save, id));

/** @returns {Map<string, Save>} by puzzle ID */
export function allSaves() {
  const saves = new Map();
  for (const key of storedKeys(PREFIX)) {
    const id = key.slice(PREFIX.length);
    const save = saveSlot(id).read();
    if (save) saves.set(id, save);
  }
  return saves;
}

/**
 * A move as text: "#3,4 .7" fills cells 3 and 4 and crosses cell 7.
 * @param {import("../model/stroke.js").Changes} changes
 */
export function writeMove(changes) {
  const groups = [..."#.?"].map((mark) => {
    const cells = [...changes.keys()].filter((cell) => changes.get(cell) === mark);
    return cells.length ? mark + cells.join() : "";
  });
  return groups.filter(Boolean).join(" ");
}

/** @param {string} move */
function readMove(move) {
  const changes = new Map();
  for (const group of move.split(" ")) {
    for (const cell of group.slice(1).split(",")) changes.set(Number(cell), group[0]);
  }
  return changes;
}

/**
 * The grid after the moves that are made.
 * @param {Save} save
 * @param {string} id
 * @param {(marks: string[]) => void} [onStep] sees the grid before each move
 */
export function replay(save, id, onStep) {
  const marks = Array(cellCount(id)).fill("?");
  for (const move of save.moves.slice(0, save.at)) {
    onStep?.(marks);
    for (const [cell, mark] of readMove(move)) marks[cell] = mark;
  }
  return marks.join("");
}
