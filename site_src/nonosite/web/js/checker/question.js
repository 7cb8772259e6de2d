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
    clue: query.get("clue")?.replace(/(\d),(?=\d)/g, "$1 ") ?? preset.clue,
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
  const [fills, crosses] = [filled, empty].map((list) => words(list).map(squaresIn));
  return Array.from({ length: MAX_LENGTH }, (_, cell) => {
    if (fills.includes(cell + 1)) return "#";
    return crosses.includes(cell + 1) ? "." : "?";
  }).join("");
}

/** @param {string} line */
export function listsOf(line) {
  /** @param {string} mark */
  const list = (mark) => [...line].flatMap((m, cell) => (m === mark ? [cell + 1] : [])).join();
  return { filled: list("#"), empty: list(".") };
}
