// A length in a pill. It is painted on a strip of canvas that lies along the stroke, so that a step
// neither moves an element nor has the browser copy a large canvas.

import { h } from "../lib/dom.js";
import { resize } from "./canvas.js";

/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {{inks: Record<string, string>, fontFamily: string}} Theme
 */

// Sizes of type, and the width of a strip that runs down, in pixels.
const [LARGE, SMALL, COLUMN] = [19, 13, 64];

/** @type {(middle: number, extent: number, room: number) => number} where it starts, kept inside */
const startOf = (middle, extent, room) => Math.max(Math.min(middle - extent / 2, room - extent), 0);

const newPen = () => /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));

/** The ten digits, painted once. Setting text costs a step more than copying it. */
const digits = { pen: newPen(), style: "", pitch: 0 };

/** @type {(font: string, ink: string, size: number) => typeof digits} */
function digitsIn(font, ink, size) {
  const { pen } = digits;
  if (digits.style === font + ink) return digits;
  pen.font = font;
  [digits.style, digits.pitch] = [font + ink, Math.ceil(pen.measureText("0").width)];
  Object.assign(pen.canvas, { width: 10 * digits.pitch, height: 2 * size });
  Object.assign(pen, { font, fillStyle: ink, textAlign: "center" });
  for (let n = 0; n < 10; n++) pen.fillText(`${n}`, (n + 0.5) * digits.pitch, 1.35 * size);
  return digits;
}

/** It works in the screen's own pixels, and in whole ones, or the digits would blur. */
export class Bubble {
  #pen = newPen();
  element = this.#pen.canvas;
  /** @type {Size} */
  #room = { width: 0, height: 0 };
  #shift = -1;
  #isDown;

  /** @param {boolean} isDown whether it travels down, and not across */
  constructor(isDown) {
    this.#isDown = isDown;
    this.element.className = "nono-bubble";
  }

  /** @param {Size} room */
  layOut({ width, height }) {
    const scale = devicePixelRatio;
    const [wide, tall] = this.#isDown ? [COLUMN, height] : [width, 2 * LARGE + 1];
    resize(this.element, Math.floor(wide * scale), Math.floor(tall * scale));
    this.element.style.width = `${this.element.width / scale}px`;
    [this.#room, this.#shift] = [{ width: width * scale, height: height * scale }, -1];
  }

  /**
   * @param {string} text
   * @param {import("./overlay.js").Point} middle in the room
   * @param {Theme} theme
   * @param {boolean} [isSmall]
   */
  paint(text, middle, { inks, fontFamily }, isSmall) {
    const [pen, scale] = [this.#pen, devicePixelRatio];
    const size = Math.round((isSmall ? SMALL : LARGE) * scale);
    const font = `700 ${size}px ${fontFamily}`;
    const count = Number(text) ? digitsIn(font, inks["on-accent"], size) : null;
    if (!count) pen.font = font;
    const extent = count ? text.length * count.pitch : pen.measureText(text).width;
    const [length, depth] = [Math.max(extent + size * 1.1, size * 2.5), 2 * size];
    const left = Math.round(startOf(middle.x * scale, length, this.#room.width));
    const top = Math.round(startOf(middle.y * scale, depth, this.#room.height));
    const [x, y] = this.#isDown ? [0, top] : [left, 0];
    this.#moveTo(this.#isDown ? left : top);

    // The rim parts it from the filled squares.
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [inks.accent, inks.paper, scale];
    pen.beginPath();
    pen.roundRect(x + scale, y + scale, length - 2 * scale, depth - 2 * scale, size);
    pen.fill();
    pen.stroke();
    const start = Math.round(x + (length - extent) / 2);
    if (count) {
      const { pitch } = count;
      [...text].forEach((digit, at) => {
        const [from, to] = [Number(digit) * pitch, start + at * pitch];
        pen.drawImage(count.pen.canvas, from, 0, pitch, depth, to, y, pitch, depth);
      });
    } else {
      pen.fillStyle = inks["on-accent"];
      pen.fillText(text, start, y + size * 1.35);
    }
  }

  rubOut() {
    this.#pen.clearRect(0, 0, this.#room.width, this.#room.height);
  }

  /** @param {number} shift of the strip, sideways */
  #moveTo(shift) {
    if (shift === this.#shift) return;
    this.#shift = shift;
    const way = this.#isDown ? "X" : "Y";
    this.element.style.transform = `translate${way}(${shift / devicePixelRatio}px)`;
  }
}
