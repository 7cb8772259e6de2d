// A button and a key for each colour of a palette.

import { colourNames, wear } from "../lib/colours.js";
import { button } from "../lib/dom.js";

// One for each letter. 0 shows the whole grid.
export const COLOUR_KEYS = "123456789jkl";

/**
 * @param {import("../lib/colours.js").Palette} palette
 * @param {(letter: string) => void} pick
 */
export function swatches(palette, pick) {
  return Object.entries(colourNames(palette)).map(([letter, name], at) => {
    const swatch = button([], () => pick(letter), {
      class: null,
      title: name,
      "aria-label": name,
      "aria-keyshortcuts": COLOUR_KEYS[at].toUpperCase(),
      "data-action": "colour",
      "data-colour": letter,
    });
    return wear(swatch, letter, palette);
  });
}
