// The bubble that gives a length: of the run being drawn, or of the run or gap being pointed at.

import { fill, h } from "../lib/dom.js";

/** @typedef {{x: number, y: number}} Point in the window */

export const CLEAR_OF_FINGER = 64;
const bubble = h("div", { "aria-hidden": true });
// Changed in place, which spares each step of a stroke a new box.
const count = new Text();

export const hideCounter = () => bubble.remove();

/**
 * Beside the line being drawn, so that neither the line nor the hand hides the number.
 * @param {number} length
 * @param {Point} point
 * @param {string | null} axis
 */
export function showCount(length, { x, y }, axis) {
  count.data = `${length}`;
  const isAbove = axis !== "column" && y > 1.3 * CLEAR_OF_FINGER;
  const side = x > 2 * CLEAR_OF_FINGER ? -CLEAR_OF_FINGER : CLEAR_OF_FINGER;
  showBubble(
    [count],
    "nono-counter",
    isAbove ? x : x + side,
    y - CLEAR_OF_FINGER / (isAbove ? 1 : 2),
  );
}

/**
 * @param {(Node | string)[]} content
 * @param {string} kind
 * @param {number} x of its centre; the style sheet keeps it on the screen
 * @param {number} y
 */
export function showBubble(content, kind, x, y) {
  if (bubble.firstChild !== content[0]) fill(bubble, ...content);
  if (bubble.className !== kind) bubble.className = kind;
  bubble.style.translate = `clamp(2px,${x}px - 50%,100vw - 100% - 18px) clamp(2px,${y}px - 50%,100dvh - 100% - 2px)`;
  if (!bubble.isConnected) document.body.append(bubble);
}
