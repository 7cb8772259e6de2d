// Under a pinch zoom `position: sticky` does nothing, so the clues are moved into view by hand.

/**
 * @param {import("./view.js").GridView} view
 * @param {AbortSignal} signal
 */
export function pinClues(view, signal) {
  const viewport = visualViewport;
  if (!viewport) return;
  const pin = () => {
    const stage = view.element.getBoundingClientRect();
    const grid = view.grid.getBoundingClientRect();
    /** @type {(edge: number, from: number, size: number) => string} */
    const shift = (edge, from, size) =>
      viewport.scale > 1.01 ? `${Math.min(Math.max(edge - from, 0), size * 0.7)}px` : "";
    const { style } = view.grid;
    const [left, top] = [Math.max(stage.left, grid.left), Math.max(stage.top, grid.top)];
    style.setProperty("--pin-x", shift(viewport.offsetLeft, left, stage.width));
    style.setProperty("--pin-y", shift(viewport.offsetTop, top, stage.height));
  };
  viewport.addEventListener("resize", pin, { signal });
  viewport.addEventListener("scroll", pin, { signal });
}
