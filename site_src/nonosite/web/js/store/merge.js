// What this device keeps, when an import brings a value that it has too.

import { notesFor } from "../model/game.js";
import { areTexts } from "./saves.js";

/**
 * @typedef {object} Played
 * @property {import("../model/game.js").Save} save
 * @property {import("../model/game.js").Notes | null} notes
 */

/** @type {(mine: string[], theirs: string[]) => string[]} */
const union = (mine = [], theirs = []) => [...new Set([...mine, ...theirs])];

/**
 * The wins of both, and the board of the one that has a win, or else was played last.
 * @param {Played} mine
 * @param {Played} theirs
 */
export function mergedGame(mine, theirs) {
  const byTime = new Map(
    [...mine.save.wins, ...theirs.save.wins].map((win) => [`${win.time} ${win.date}`, win]),
  );
  const wins = [...byTime.values()].sort((a, b) => a.time - b.time);
  /** @param {Played} played */
  const hasWin = ({ save }) => Math.sign(save.wins.length);
  const lead = hasWin(theirs) - hasWin(mine) || theirs.save.time - mine.save.time;
  const { save, notes } = lead > 0 ? theirs : mine;
  const sites = union(mine.notes?.sites ?? [], theirs.notes?.sites ?? []);
  return {
    save: { ...save, wins },
    notes: { ...notesFor(save, notes), attempt: wins.length, sites },
  };
}

/**
 * This device's choices stand, and lists of names are joined.
 * @param {Record<string, any>} mine
 * @param {Record<string, any>} theirs
 */
function withLists(mine, theirs) {
  const lists = Object.entries(theirs).filter(([, list]) => Array.isArray(list) && areTexts(list));
  const joined = lists.map(([name, list]) => [name, union(mine[name], list)]);
  return { ...mine, ...Object.fromEntries(joined) };
}

/**
 * The drawing in hand stays, and theirs is one Undo away.
 * @param {{drawing: object, past: object[]}} mine
 * @param {{drawing: object}} theirs
 */
function withDrawing(mine, { drawing }) {
  const text = JSON.stringify(drawing);
  const isKnown = [mine.drawing, ...mine.past].some((other) => JSON.stringify(other) === text);
  return isKnown || !drawing ? mine : { ...mine, past: [...mine.past, drawing] };
}

/** @type {[RegExp, (mine: any, theirs: any) => object][]} */
const RULES = [
  [/^nono:(course|dailies|unlimited|copy-offer)/, withLists],
  [/^nono:draft/, withDrawing],
];

/**
 * @param {string} key
 * @param {string} mine
 * @param {string} theirs
 * @returns {string | null} null when no rule can join them
 */
export function mergedText(key, mine, theirs) {
  const [, rule] = RULES.find(([keys]) => keys.test(key)) ?? [];
  try {
    const [own, other] = [JSON.parse(mine), JSON.parse(theirs)];
    if (rule && own.version === 1 && other.version === 1) return JSON.stringify(rule(own, other));
  } catch {}
  return null;
}
