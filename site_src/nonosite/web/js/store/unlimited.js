// What unlimited play remembers: the player's choices, and which puzzles have been dealt.

import { areTexts } from "./saves.js";
import { Slot } from "./storage.js";

/**
 * @typedef {object} Choice
 * @property {number} side the longer one
 * @property {"pictures" | "patterns"} source
 * @property {string} level "" for any
 * @typedef {object} Dealing
 * @property {1} version
 * @property {number} side
 * @property {Choice["source"]} source
 * @property {Record<string, string>} current the ID last dealt for each choice, as "10 pictures"
 * @property {string[]} dealt pictures' IDs, until their choice is used up
 * @typedef {object} Extras what the first release has no place for
 * @property {1} version
 * @property {number | null} side a large one, which stands before the other
 * @property {string} level
 * @property {[id: string, level: string][]} patterns the last that were dealt
 */

export const SMALL_SIDES = [5, 10, 15];
export const SIDES = [...SMALL_SIDES, 20, 25, 30];
export const SOURCES = /** @type {const} */ (["pictures", "patterns"]);
export const LEVELS = ["gentle", "steady", "tricky", "tough"];
const PATTERNS_KEPT = 20;

/** @type {Slot<Dealing>} */
const dealingSlot = new Slot(
  "nono:unlimited",
  ({ side, source, current, dealt }) =>
    SMALL_SIDES.includes(side) &&
    SOURCES.includes(source) &&
    areTexts([...Object.values(current), ...dealt]),
);

/** @type {Slot<Extras>} */
const extrasSlot = new Slot(
  "nono:unlimited-extras",
  (/** @type {Extras} */ { side, level, patterns }) =>
    [null, ...SIDES].includes(side) &&
    ["", ...LEVELS].includes(level) &&
    patterns.every(([id, level]) => typeof id === "string" && LEVELS.includes(level)),
);

/** @returns {Dealing} */
const dealing = () =>
  dealingSlot.read() ?? { version: 1, side: 5, source: "pictures", current: {}, dealt: [] };

/** @returns {Extras} */
const extras = () => extrasSlot.read() ?? { version: 1, side: null, level: "", patterns: [] };

/** @returns {Choice} */
export function choice() {
  const [{ side, source }, more] = [dealing(), extras()];
  return { side: more.side ?? side, source, level: more.level };
}

/** @param {Partial<Choice>} change */
export function choose(change) {
  const { side, source, level } = { ...choice(), ...change };
  const isSmall = SMALL_SIDES.includes(side);
  dealingSlot.write({ ...dealing(), source, ...(isSmall && { side }) });
  extrasSlot.write({ ...extras(), side: isSmall ? null : side, level });
}

/** @param {Choice} choice */
const nameOf = ({ side, source, level }) => `${side} ${source} ${level}`.trim();

/** The puzzle last dealt for the present choice. @returns {string | undefined} */
export const currentPuzzle = () => dealing().current[nameOf(choice())];

/** @param {string} id */
export function setCurrentPuzzle(id) {
  const before = dealing();
  dealingSlot.write({ ...before, current: { ...before.current, [nameOf(choice())]: id } });
}

export const dealtPictures = () => dealing().dealt;

/** @param {string[]} dealt */
export const setDealtPictures = (dealt) => dealingSlot.write({ ...dealing(), dealt });

/**
 * @param {string} id
 * @param {string} level
 */
export function notePattern(id, level) {
  const before = extras();
  before.patterns.push([id, level]);
  extrasSlot.write({ ...before, patterns: before.patterns.slice(-PATTERNS_KEPT) });
}

/** @param {string} id */
export const patternLevel = (id) => new Map(extras().patterns).get(id);

/** @param {string} id */
export function wasDealt(id) {
  const { current, dealt } = dealing();
  return [...Object.values(current), ...dealt].includes(id) || Boolean(patternLevel(id));
}
