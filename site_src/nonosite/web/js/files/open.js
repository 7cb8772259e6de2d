// Reading a puzzle from a file or from pasted text, with notes and errors in the page's language.

import { has, t } from "../lib/i18n.js";
import { ask, Refusal } from "../python/client.js";
import { obstacleText } from "../python/notice.js";

/**
 * @typedef {object} Opened the first puzzle of a file
 * @property {string} id
 * @property {any[]} rows as Python's `Puzzle` has them
 * @property {any[]} cols
 * @property {Record<string, string> | null} palette
 * @property {string[] | null} picture
 * @property {string[] | null} marks squares given in advance, or a saved position
 * @property {number} count how many puzzles the file holds
 * @property {string[]} notes how the file was read, where there was another way
 * @property {string} title
 * @property {string} author
 * @property {string} copyright
 * @property {string} licence
 * @property {string} description
 */

const MEGABYTE = 1_000_000;
const TEXT_MEGABYTES = 2;
const HEAD_BYTES = 20_000;
// The notes that tell of a choice between ways to read a file.
const READINGS = /^(rows_first|columns_first|heading|doubled|spaced|margin|blank_)/;

/** Other kinds of image go to Python, which names them and says what to save instead. */
export const isImage = (/** @type {File} */ file) =>
  /^image\/(png|jpeg|svg\+xml|webp|gif|avif|(x-ms-)?bmp)$/.test(file.type);

/**
 * The clues as they stand, whether or not they have a solution. Rejects with what `whyUnread` takes.
 * @param {Blob | string} source
 * @returns {Promise<Opened>}
 */
export const readPuzzle = (source) => read("files.read", source);

/**
 * The same, with a picture that fits the clues. It is `ambiguous` when others do too.
 * @param {Blob | string} source
 * @param {number} maxSide
 * @returns {Promise<Opened & {picture: string[], ambiguous: boolean}>}
 */
export const readPicture = (source, maxSide) =>
  read("files.picture", source, { max_side: maxSide });

/** @param {{code: string, details: Record<string, number>}} note as Python gives it */
export const noteText = ({ code, details }) => t(`files.notes.${code}`, details);

/** @param {unknown} error */
export function whyUnread(error) {
  if (error instanceof DOMException) return t("files.unreadable");
  if (!(error instanceof Refusal)) return obstacleText() ?? t("editor.files.unavailable");
  const { code, details } = error;
  if (code === "file_side") {
    return t(details.line ? "editor.errors.file_side" : "editor.errors.file_sides", details);
  }
  const cause = t(`editor.errors.${has(`editor.errors.${code}`) ? code : "file_layout"}`, details);
  return details.line ? `${t("editor.errors.file_broken", details)} ${cause}` : cause;
}

/**
 * @param {string} call
 * @param {Blob | string} source
 * @param {object} [more]
 */
async function read(call, source, more) {
  const given = typeof source === "string" ? { text: source } : await contentsOf(source);
  const found = await ask(call, { ...given, ...more });
  const isOneReading = found.notes.some((/** @type {any} */ note) => READINGS.test(note.code));
  return { ...found, isOneReading, notes: found.notes.map(noteText) };
}

/**
 * Python gets the first bytes too, so as to name a file that is not text before its size.
 * @param {Blob} file
 */
async function contentsOf(file) {
  const bytes = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const limit = TEXT_MEGABYTES * MEGABYTE;
  const text = file.size > limit ? " ".repeat(limit + 1) : await textOf(file);
  return { text, head: String.fromCharCode(...bytes) };
}

/**
 * The browser goes by a byte-order mark where there is one, and else by the encoding it is given.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  const reader = new FileReader();
  // Only UTF-8 keeps its size when it is read and written as UTF-8.
  const isUtf8 = new Blob([await file.text()]).size === file.size;
  reader.readAsText(file, isUtf8 ? "utf-8" : "windows-1252");
  return new Promise((resolve, reject) => {
    // UTF-16 with no mark leaves a zero beside each letter.
    reader.onload = () => resolve(String(reader.result).replaceAll("\0", ""));
    reader.onerror = () => reject(reader.error);
  });
}
