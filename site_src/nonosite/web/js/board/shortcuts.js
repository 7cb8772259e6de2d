// The game's keys, which work anywhere in a board, and on the bare page for the last board used.

import { letterOf } from "../lib/keys.js";

/** @type {Record<string, string>} */
const KEYS = {
  x: "tool",
  h: "hint",
  d: "pencil",
  m: "measure",
  r: "row-clue",
  c: "column-clue",
  escape: "dismiss",
};

/** @type {Map<Element, Record<string, () => void>>} */
const boards = new Map();
/** @type {Element | undefined} */
let lastUsed;

/**
 * @param {HTMLElement} board
 * @param {Record<string, () => void>} actions by name, or by their own key
 * @param {AbortSignal} signal
 */
export function attachShortcuts(board, actions, signal) {
  boards.set(board, actions);
  if (board.closest(".nono-game")) lastUsed ??= board;
  signal.addEventListener("abort", () => boards.delete(board));
  const use = () => {
    lastUsed = board;
  };
  board.addEventListener("focusin", use, { signal });
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey) return undefined;
  const letter = letterOf(event);
  if (ctrlKey || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo" }[letter];
  return letter.length === 1 ? (KEYS[letter] ?? letter) : KEYS[letter];
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const around =
    target.closest("nono-board") ?? target.closest(".nono-game")?.querySelector("nono-board");
  const board = target === document.body ? lastUsed : around;
  const actions = board && boards.get(board);
  if (!actions) return;
  // Material listens on the window, and would take n, p, f and the like to leave the page.
  if (target !== document.body) event.stopPropagation();
  // From a button the arrows lead back to the grid. On the bare page they scroll, as ever.
  const action =
    around && event.key.startsWith("Arrow") && target.matches("button") ? "grid" : actionOf(event);
  const act = action && actions[action];
  if (!act || event.defaultPrevented || target.closest("input, textarea, dialog")) return;
  event.preventDefault();
  act();
});
