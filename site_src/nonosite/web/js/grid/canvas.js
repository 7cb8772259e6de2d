// Paints what the squares' attributes say, on a canvas behind them. Were the squares to paint
// themselves, each step of a stroke would have the browser style and paint much of the grid again.

import { h } from "../lib/dom.js";

const INKS = "paper ink rule rule-strong muted wrong accent on-accent hint-soft".split(" ");
// Under this many pixels a square has no room for margins and heavy rules.
const SMALL = 13;

/**
 * Setting a canvas's size, even to the same, has the browser make it anew.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => void}
 */
export function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export class Canvas {
  element = h("canvas", { "aria-hidden": true, width: 0, height: 0 });
  /** @type {Record<string, string>} the theme's colours */
  inks = {};
  fontFamily = "";
  #pen = /** @type {CanvasRenderingContext2D} */ (this.element.getContext("2d"));
  /** @type {number[][][]} for rows, then columns: where each one's paper starts, and its extent */
  #spans = [[], []];
  /** The width of a thin rule, in the canvas's pixels. */
  #hair = 1;
  #margin = 0;
  #view;

  /** @param {import("./view.js").GridView} view */
  constructor(view) {
    this.#view = view;
  }

  /** Paint afresh. The canvas covers only the squares in view, so a zoom never makes it larger. */
  paintAll() {
    const { element: stage, grid, corner, box, width, height } = this.#view;
    const [pen, scale, style] = [this.#pen, devicePixelRatio, getComputedStyle(grid)];
    for (const name of INKS) this.inks[name] = style.getPropertyValue(`--nono-${name}`);
    this.fontFamily = style.fontFamily;
    const [outer, clues] = [stage, corner].map((part) => part.getBoundingClientRect());
    const [wide, tall] = [clues.right - outer.left, clues.bottom - outer.top];
    const [left, top] = [stage.scrollLeft + wide, stage.scrollTop + tall];
    /** @type {(all: number, room: number) => number} */
    const extent = (all, room) => Math.max(Math.round(Math.min(all, room) * scale), 0);
    const across = extent(width * box.size, stage.clientWidth - wide);
    const down = extent(height * box.size, stage.clientHeight - tall);
    resize(this.element, across, down);
    pen.clearRect(0, 0, across, down);
    this.element.style.cssText = `left:${left}px;top:${top}px;width:${across / scale}px`;

    const isSmall = box.size < SMALL;
    this.#hair = Math.max(1, Math.floor(isSmall ? scale / 2 : scale));
    this.#margin = isSmall ? 0 : this.#hair;
    const heavy = isSmall ? Math.round(scale) : Math.round(2 * scale);
    /** @type {(count: number, from: number) => number[][]} */
    const spans = (count, from) =>
      Array.from({ length: count }, (_, at) => {
        const [start, end] = [at, at + 1].map((n) => Math.round((from + n * box.size) * scale));
        const isHeavy = at % 5 === 4 || at === count - 1;
        return [start, end - start - (isHeavy ? heavy : this.#hair), isHeavy ? heavy : 0];
      });
    const [rows, cols] = [spans(height, box.top - top), spans(width, box.left - left)];
    this.#spans = [rows, cols];

    pen.fillStyle = this.inks.rule;
    const [bottom, right] = [rows, cols].map((all) => all[all.length - 1].reduce((a, b) => a + b));
    pen.fillRect(0, 0, right, bottom);
    pen.fillStyle = this.inks["rule-strong"];
    for (const [y, extent, rule] of rows) pen.fillRect(0, y + extent, right, rule);
    for (const [x, extent, rule] of cols) pen.fillRect(x + extent, 0, rule, bottom);
    /** @type {(all: number[][], room: number) => number[]} */
    const inView = (all, room) =>
      all.flatMap(([start, extent], at) => (start <= room && start + extent >= 0 ? [at] : []));
    const seenCols = inView(cols, across);
    for (const row of inView(rows, down)) for (const col of seenCols) this.paint(row * width + col);
  }

  /** @param {number} cell */
  paint(cell) {
    const [pen, inks, view] = [this.#pen, this.inks, this.#view];
    const [row, col] = view.position(cell);
    if (!this.#spans[0].length) return;
    const [[top, tall], [left, wide]] = [this.#spans[0][row], this.#spans[1][col]];
    const { width, height } = this.element;
    if (left > width || top > height || left + wide < 0 || top + tall < 0) return;
    const { dataset } = view.squares[cell];
    const { mark, pencil, wrong, hintLine, colour, pencilColour } = dataset;
    pen.fillStyle = hintLine === undefined ? inks.paper : inks["hint-soft"];
    pen.fillRect(left, top, wide, tall);
    if (mark === "unknown" && !pencil) return;

    const [x, y, size] = [left + wide / 2, top + tall / 2, Math.min(wide, tall)];
    const isWrong = wrong !== undefined;
    /** @param {number} inset */
    const block = (inset) =>
      pen.roundRect(left + inset, top + inset, wide - 2 * inset, tall - 2 * inset, radius);
    const radius = this.#margin && size * 0.11;
    /** @type {(...steps: number[][]) => void} from the centre, in squares */
    const trace = (...steps) => {
      steps.forEach(([across, down], at) => {
        pen[at ? "lineTo" : "moveTo"](x + across * size, y + down * size);
      });
    };
    const own = colour && view.colouring?.palette[colour];
    const plain = { filled: inks.ink, empty: inks.muted }[mark ?? ""] ?? inks.accent;
    pen.fillStyle = pen.strokeStyle = own || (isWrong ? inks.wrong : plain);
    pen.lineWidth = Math.max(this.#hair, size / 20);
    pen.lineCap = "round";
    pen.beginPath();
    // Each state has a shape of its own: block, cross, diamond, ringed cross, hatching, dot.
    if (mark === "filled") {
      if (isWrong) trace([0, -0.43], [0.43, 0], [0, 0.43], [-0.43, 0], [0, -0.43]);
      else block(this.#margin);
      pen.fill();
    } else if (mark === "empty") {
      if (isWrong) pen.arc(x, y, size * 0.41, 0, 2 * Math.PI);
      const arm = this.#margin ? 0.2 : 0.25;
      trace([-arm, -arm], [arm, arm]);
      trace([-arm, arm], [arm, -arm]);
      pen.stroke();
    } else if (pencilColour) block(size * 0.1);
    else if (pencil === "filled") {
      block(size * 0.16);
      trace([-0.3, 0.3], [0.3, -0.3]);
      trace([-0.32, 0], [0, -0.32]);
      trace([0, 0.32], [0.32, 0]);
      pen.stroke();
    } else {
      pen.arc(x, y, size * 0.13, 0, 2 * Math.PI);
      pen.fill();
    }
    view.colouring?.stamp(pen, dataset, inks, [x, y, size]);
  }
}
