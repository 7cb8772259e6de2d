// The game's keys, which work anywhere in a board, and on the bare page for the last board used.

/** @type {Map<Element, Record<string, () => void>>} */
const boards = new Map();
/** @type {Element | undefined} */
let lastUsed;

/**
 * @param {HTMLElement} board
 * @param {Record<"tool" | "hint" | "undo" | "redo" | "dismiss" | "grid", () => void>} actions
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
function actionOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey) return undefined;
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo" }[letter];
  return { x: "tool", h: "hint", escape: "dismiss" }[letter];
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
  if (!action || event.defaultPrevented || target.closest("input, textarea, dialog")) return;
  event.preventDefault();
  actions[action]();
});
