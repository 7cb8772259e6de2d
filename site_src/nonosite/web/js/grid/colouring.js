// What a grid needs in order to show a colour puzzle. Each colour goes with its symbol everywhere.

import { colourNames, inkOn, SYMBOLS, wear } from "../lib/colours.js";

export class Colouring {
  #symbols;

  /** @param {import("../lib/colours.js").Palette} palette */
  constructor(palette) {
    this.palette = palette;
    this.names = colourNames(palette);
    const symbols = Object.keys(palette).map((letter) => ({
      outline: new Path2D(`M${SYMBOLS[letter]}z`),
      ink: inkOn(palette[letter]),
    }));
    this.#symbols = new Map(Object.keys(palette).map((letter, at) => [letter, symbols[at]]));
  }

  /**
   * Give a square or a clue's number the colour of a mark, or none if the mark is no colour.
   * @param {HTMLElement} element
   * @param {string} mark
   * @param {string} name its key in `dataset`
   * @returns {boolean} whether that is a change
   */
  dress(element, mark, name) {
    const letter = mark in this.palette ? mark : undefined;
    if (element.dataset[name] === letter) return false;
    if (letter) wear(element, letter, this.palette).dataset[name] = letter;
    else delete element.dataset[name];
    return true;
  }

  /**
   * Finish a mark whose shape is the pen's path.
   * @param {CanvasRenderingContext2D} pen
   * @param {DOMStringMap} square
   * @param {Record<string, string>} inks
   * @param {number[]} place the square's centre and side
   */
  stamp(pen, { colour, pencilColour, wrong }, inks, [x, y, size]) {
    const letter = colour ?? pencilColour ?? "";
    const symbol = this.#symbols.get(letter);
    if (!symbol) return;
    pen.save();
    // A colour may be the paper's own, so one that is as light or as dark gets an edge.
    const isFaint = symbol.ink === inkOn(inks.paper.trim());
    if (pencilColour) pen.setLineDash([size / 9]);
    pen.strokeStyle = wrong === undefined ? inks.muted : inks.wrong;
    pen.lineWidth = wrong === undefined ? Math.max(size / 16, 1.5) : size / 6;
    pen.lineCap = "butt";
    pen.save();
    pen.clip(); // Nothing may reach the rules, which are not painted again.
    if (pencilColour || wrong !== undefined || isFaint) pen.stroke();
    pen.restore();
    const side = size * (pencilColour ? 0.5 : 0.36);
    pen.setTransform(side / 100, 0, 0, side / 100, x - side / 2, y - side / 2);
    pen.fillStyle = pencilColour ? this.palette[letter] : symbol.ink;
    pen.globalAlpha = pencilColour ? 1 : 0.62;
    pen.fill(symbol.outline);
    pen.setLineDash([]);
    pen.lineWidth = 6;
    if (pencilColour) pen.stroke(symbol.outline);
    pen.restore();
  }
}
