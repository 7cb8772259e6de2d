/** What the checker is asked, as text, and its form in an address. Python reads it strictly. */

/** @typedef {{clue: string, length: string, filled: string, empty: string}} Question */

export const MAX_LENGTH = 100;
const FIELDS = /** @type {const} */ (["clue", "length", "filled", "empty"]);

/** @param {string} text */
const words = (text) => text.split(/[\s,]+/).filter(Boolean);

/**
 * The question in a query string, with the preset's clue or length where it gives none.
 * @param {string} search
 * @param {Question} preset
 * @returns {Question}
 */
export function fromQuery(search, preset) {
  const query = new URLSearchParams(search);
  if (!FIELDS.some((field) => query.has(field))) return preset;
  return {
    clue: query.get("clue")?.replace(/(\d[a-z]?),(?=\d)/gi, "$1 ") ?? preset.clue,
    length: query.get("length") ?? preset.length,
    filled: query.get("filled") ?? "",
    empty: query.get("empty") ?? "",
  };
}

/** @param {Question} question */
export function toQuery(question) {
  /** @param {keyof Question} field */
  const pair = (field) =>
    `${new URLSearchParams({ [field]: words(question[field]).join() })}`.replaceAll("%2C", ",");
  const given = FIELDS.filter((field, index) => index < 2 || question[field]);
  return `?${given.map(pair).join("&")}`;
}

/**
 * How many squares to draw; 0 when the text is not a length.
 * @param {string} text
 */
export function squaresIn(text) {
  const digits = words(text).join(" ");
  return /^\d+$/.test(digits) && Number(digits) <= MAX_LENGTH ? Number(digits) : 0;
}

/**
 * The question's marks on the longest line, leaving out whatever is not a square's number.
 * @param {Question} question
 */
export function marksOf({ filled, empty }) {
  const marks = Array(MAX_LENGTH + 1).fill("?");
  for (const word of words(empty)) marks[squaresIn(word)] = ".";
  for (const word of words(filled.toLowerCase())) {
    const [, square = "", letter] = word.match(/^(\d+)([a-l])?$/) ?? [];
    marks[squaresIn(square)] = letter ?? "#";
  }
  return marks.slice(1).join("");
}

/**
 * The letters of the colours in a clue as it was typed, and in its line, each once.
 * @param {string} clue
 */
export function lettersIn(clue, line = "") {
  const runs = clue.toLowerCase().match(/\d[a-l]/g) ?? [];
  return [...new Set(`${runs}${line}`.match(/[a-l]/g))].sort();
}

/**
 * Marks as a clue can have them: in colour only if it is.
 * @param {string} line
 * @param {string} clue
 */
export function marksFor(line, clue) {
  const [first] = lettersIn(clue);
  return first ? line.replaceAll("#", first) : line.replace(/[a-l]/g, "#");
}

/** @param {string} line */
export function listsOf(line) {
  /** @param {RegExp} marks */
  const list = (marks) =>
    [...line.matchAll(marks)].map(({ 1: letter = "", index }) => `${index + 1}${letter}`).join();
  return { filled: list(/#|([a-l])/g), empty: list(/\./g) };
}
