// Strokes by keyboard. Holding Space is pressing the button, and the arrows then drag.

import { letterOf } from "../lib/keys.js";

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
/** @type {Record<string, "closer" | "further" | "fit">} */
const ZOOMS = { "+": "closer", "=": "closer", "-": "further", 0: "fit" };

/** @param {import("./input.js").Hand} hand */
export function attachKeys(hand) {
  const { view, sheet } = hand;
  const { grid } = view;
  const isDrawing = () => hand.stroke && hand.pointer === null;

  grid.addEventListener("focusin", (event) => {
    const cell = view.cellOf(event.target);
    if (cell === null || hand.stroke) return;
    view.moveCursor(cell);
    if (view.squares[cell].matches(":focus-visible")) view.scrollTo(view.squares[cell]);
  });
  grid.addEventListener("focusout", (event) => {
    if (isDrawing() && view.cellOf(event.relatedTarget) === null) hand.end(true);
    if (!hand.stroke) view.overlay?.hush();
  });

  grid.addEventListener("keydown", (event) => {
    if (view.cellOf(event.target) === null) return;
    // A pointer's stroke moves the cursor and not the focus, which would cost it a layout.
    view.focus();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ key }, tool] = [event, sheet.tool()];
    const zoom = ZOOMS[key] ?? ZOOMS[letterOf(event)];
    if (key in STEPS) step(STEPS[key]);
    else if (zoom) view.zooming().then((all) => all[zoom](), console.warn);
    else if (key === "Escape" && hand.stroke) hand.end(false);
    else if (key === "Delete" || key === "Backspace") {
      if (!tool || hand.stroke) return;
      hand.begin(view.cursor, "?", null);
      hand.end(true);
    } else if (key === " " || key === "Enter") {
      const mark = event.shiftKey ? (sheet.other?.() ?? "?") : tool;
      if (tool && mark && !hand.stroke && !event.repeat) hand.begin(view.cursor, mark, null);
    } else return;
    event.preventDefault();
  });

  grid.addEventListener("keyup", ({ key }) => {
    if (isDrawing() && (key === " " || key === "Enter")) hand.end(true);
  });

  /** @param {number[]} by rows and columns */
  function step([down, across]) {
    const [row, col] = view.position(view.cursor);
    const toRow = Math.min(Math.max(row + down, 0), view.height - 1);
    const toCol = Math.min(Math.max(col + across, 0), view.width - 1);
    const { stroke } = hand;
    view.overlay?.hush();
    if (stroke) {
      stroke.lock(down, across);
      stroke.reach(toRow, toCol);
      hand.show();
    } else view.moveCursor(toRow * view.width + toCol);
    view.focus();
    const square = view.squares[view.cursor];
    view.scrollTo(square);
    square.scrollIntoView({ block: "nearest" });
    if (stroke)
      hand.showCount(square.getBoundingClientRect(), view.squares[0].getBoundingClientRect());
  }
}
