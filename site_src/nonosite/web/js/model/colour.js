// The IDs of colour puzzles, such as 3x2:1a.1b/1a.1b/2b/2a.1b/3b~008080~ffd700.

import { BrokenId, coloursOf, isColourId, readId, splitId } from "./puzzle.js";

const LETTERS = "abcdefghijkl";

/**
 * @param {string} text an ID in colour or in black and white
 * @returns {import("./puzzle.js").Puzzle}
 */
export function readAnyId(text) {
  if (!isColourId(text)) return readId(text);
  const id = text.trim().toLowerCase();
  const [head, hexes] = [id.slice(0, id.indexOf("~")), coloursOf(id)];
  if (hexes.length > LETTERS.length || !hexes.every((hex) => /^#[\da-f]{6}$/.test(hex))) {
    throw new BrokenId("id_palette");
  }
  const run = new RegExp(`^\\d{1,9}[${LETTERS.slice(0, hexes.length)}]$`);
  const { width, height, clues } = splitId(head, run);
  const lengths = clues.map((clue) => clue.map((each) => Number.parseInt(each, 10)));
  const letters = clues.map((clue) => clue.map((each) => each.slice(-1)));
  const written = lengths.map((clue, line) =>
    clue.map((length, at) => length + letters[line][at]).join("."),
  );
  return {
    id: `${width}x${height}:${written.join("/")}${id.slice(head.length)}`,
    width,
    height,
    cols: lengths.slice(0, width),
    rows: lengths.slice(width),
    palette: Object.fromEntries(hexes.map((hex, index) => [LETTERS[index], hex])),
    colours: [...letters.slice(width), ...letters.slice(0, width)],
  };
}
