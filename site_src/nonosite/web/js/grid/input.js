// Turns pointer and key events on a grid into strokes.

import { h } from "../lib/dom.js";
import { changed, Stroke } from "../model/stroke.js";

/**
 * @typedef {object} Sheet what is being drawn on
 * @property {() => string} grid
 * @property {() => string | null} tool "#" or "."; null while nothing may be drawn
 * @property {(changes: import("../model/stroke.js").Changes) => void} commit called once for a stroke
 * @typedef {import("./view.js").GridView} GridView
 */

const CLEAR_OF_FINGER = 64;
// A finger rolls a little as it lands. Under this many pixels, or 0.4 of a square, it is still a tap.
const WOBBLE = 8;
/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-5, 0],
  PageDown: [5, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {string} tool */
export const otherTool = (tool) => (tool === "#" ? "." : "#");

/**
 * @param {GridView} view
 * @param {Sheet} sheet
 */
export function attachInput(view, sheet) {
  const { grid } = view;
  const counter = h("div", { class: "nono-counter", "aria-hidden": true });
  /** @type {{stroke: Stroke, pointer: number | null, listeners: AbortController} | null} */
  let active = null;
  let landed = { x: 0, y: 0 };

  /**
   * @param {Stroke} stroke
   * @param {number | null} pointer null for the keyboard
   */
  function begin(stroke, pointer) {
    active = { stroke, pointer, listeners: new AbortController() };
    const { signal } = active.listeners;
    // A second finger means a pinch or a slip, wherever it lands.
    addEventListener("pointerdown", () => end(false), { capture: true, signal });
    preview(stroke);
    return stroke;
  }

  /** @param {Stroke} stroke */
  function preview(stroke) {
    view.paint(changed(sheet.grid(), stroke.changes(sheet.grid())));
    view.moveCursor(stroke.end, stroke.axis);
  }

  /** @param {boolean} keep */
  function end(keep) {
    if (!active) return;
    const changes = active.stroke.changes(sheet.grid());
    if (grid.contains(document.activeElement)) focusCursor(false);
    active.listeners.abort();
    active = null;
    counter.remove();
    if (keep && changes.size) sheet.commit(changes);
    view.paint(sheet.grid());
  }

  /** @param {boolean} byKey */
  function focusCursor(byKey) {
    view.squares[view.cursor].focus({ preventScroll: !byKey });
  }

  grid.addEventListener("pointerdown", (event) => {
    const [cell, tool] = [view.cellOf(event.target), sheet.tool()];
    if (cell === null || !tool || !event.isPrimary || ![0, 2].includes(event.button)) return;
    grid.setPointerCapture(event.pointerId);
    landed = { x: event.clientX, y: event.clientY };
    const mark = event.button === 2 || event.ctrlKey ? "." : tool;
    begin(new Stroke(sheet.grid(), view.width, cell, mark), event.pointerId);
  });

  grid.addEventListener("pointermove", (event) => {
    if (event.pointerId !== active?.pointer) {
      if (!active && event.pointerType !== "touch") view.highlight(view.cellOf(event.target));
      return;
    }
    const { stroke } = active;
    const first = view.squares[0].getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    const [row, col] = [(y - first.top) / first.height, (x - first.left) / first.width];
    const hasLeft = Math.floor(row) * view.width + Math.floor(col) !== stroke.start;
    if (hasLeft && Math.hypot(y - landed.y, x - landed.x) >= Math.max(WOBBLE, 0.4 * first.width)) {
      stroke.lock(y - landed.y, x - landed.x);
    }
    if (!stroke.axis) return;
    stroke.reach(row, col);
    preview(stroke);
    // Beside the line being drawn, so that neither it nor the hand hides the number.
    const side = x > 2 * CLEAR_OF_FINGER ? -1 : 1;
    const [left, top] = stroke.axis === "row" ? [0, -1] : [side, -0.5];
    const length = `${stroke.cells.length}`;
    if (counter.textContent !== length) counter.textContent = length;
    counter.style.translate = `${x + left * CLEAR_OF_FINGER}px ${y + top * CLEAR_OF_FINGER}px`;
    if (!counter.isConnected) document.body.append(counter);
  });

  /** @type {(keep: boolean) => (event: PointerEvent) => void} */
  const release = (keep) => (event) => event.pointerId === active?.pointer && end(keep);
  grid.addEventListener("pointerup", release(true));
  grid.addEventListener(
    "lostpointercapture",
    (event) => event.target === grid && release(true)(event),
  );
  grid.addEventListener("pointercancel", release(false));
  grid.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || view.highlight(null),
  );
  grid.addEventListener("contextmenu", (event) => sheet.tool() && event.preventDefault());

  // A screen reader's "activate" is a click with no pointer behind it.
  grid.addEventListener("click", (event) => {
    const cell = view.cellOf(event.target);
    if (cell !== null && !(/** @type {PointerEvent} */ (event).pointerType) && !event.detail) {
      press(cell, sheet.tool());
    }
  });

  /**
   * @param {number} cell
   * @param {string | null} tool
   */
  function press(cell, tool) {
    if (tool) sheet.commit(new Stroke(sheet.grid(), view.width, cell, tool).changes(sheet.grid()));
  }

  grid.addEventListener("focusin", (event) => {
    view.moveCursor(view.cellOf(event.target) ?? 0, active?.stroke.axis);
  });
  grid.addEventListener("focusout", (event) => {
    if (active?.pointer === null && view.cellOf(event.relatedTarget) === null) end(true);
  });

  // Holding Space is pressing the button, and the arrows then drag.
  grid.addEventListener("keydown", (event) => {
    const { key } = event;
    const tool = sheet.tool();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in STEPS) step(STEPS[key]);
    else if (key === "Escape" && active) end(false);
    else if (key === "Delete" || key === "Backspace") {
      if (tool && sheet.grid()[view.cursor] !== "?") press(view.cursor, tool);
    } else if (key === " " || key === "Enter") {
      if (tool && !active && !event.repeat) {
        const mark = event.shiftKey ? otherTool(tool) : tool;
        begin(new Stroke(sheet.grid(), view.width, view.cursor, mark), null);
      }
    } else return;
    event.preventDefault();
  });

  grid.addEventListener("keyup", ({ key }) => {
    if (active?.pointer === null && (key === " " || key === "Enter")) end(true);
  });

  /** @param {number[]} by rows and columns */
  function step([down, across]) {
    const [row, col] = view.position(view.cursor);
    const toRow = Math.min(Math.max(row + down, 0), view.height - 1);
    const toCol = Math.min(Math.max(col + across, 0), view.width - 1);
    if (active) {
      active.stroke.lock(down, across);
      active.stroke.reach(toRow, toCol);
      preview(active.stroke);
    } else view.moveCursor(toRow * view.width + toCol);
    focusCursor(true);
  }
}
