// Strokes by mouse, pen and finger, and measuring by pointing.

import { settings } from "../store/settings.js";

// A finger rolls a little as it lands. Under this many pixels, or 0.4 of a square, it is still a tap.
const WOBBLE = 8;
const LONG_PRESS_MS = 450;

/** @type {Promise<typeof import("./measure.js") | void> | undefined} */
let measuring;

/** @param {import("./input.js").Hand} hand */
export function attachPointer(hand) {
  const { view, sheet } = hand;
  const { grid } = view;
  /** @type {number | null} */
  let pointedAt = null;

  grid.addEventListener("pointerdown", (event) => {
    const [cell, tool] = [view.cellOf(event.target), sheet.tool()];
    if (cell === null || !tool || !event.isPrimary || ![0, 2].includes(event.button)) return;
    pointedAt = null;
    if (sheet.isRuler?.()) return point(event);
    view.overlay?.hush();
    grid.setPointerCapture(event.pointerId);
    const cross = sheet.other ? "." : "?";
    draw(hand, event, cell, event.button === 2 || event.ctrlKey ? cross : tool);
  });

  grid.addEventListener("pointermove", (event) => {
    if (!hand.stroke && (event.pointerType !== "touch" || sheet.isRuler?.())) point(event);
  });

  /** @param {PointerEvent} event */
  function point({ target, pointerType, clientX: x, clientY: y }) {
    // A finger's events all go to the square where it landed.
    const isFinger = pointerType === "touch";
    const cell = view.cellOf(isFinger ? document.elementFromPoint(x, y) : target);
    if (cell === pointedAt) return;
    pointedAt = cell;
    if (cell === null || !sheet.tool()) return rest();
    view.highlight(cell);
    measuring ??= import("./measure.js").catch(console.warn);
    measuring.then((loaded) => {
      if (cell === pointedAt) loaded?.showMeasure(view, cell, { x, y }, sheet.isRuler?.() ?? false);
    });
  }

  function rest() {
    pointedAt = null;
    view.highlight(null);
    view.overlay?.hush();
  }

  /** @type {(keep: boolean) => (event: PointerEvent) => void} */
  const release = (keep) => (event) => {
    if (event.pointerId !== hand.pointer) return;
    pointedAt = view.cursor;
    hand.end(keep);
  };
  grid.addEventListener("pointerup", release(true));
  grid.addEventListener("pointercancel", release(false));
  grid.addEventListener(
    "lostpointercapture",
    (event) => event.target === grid && release(true)(event),
  );
  grid.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") return rest();
    pointedAt = null;
    view.overlay?.hush();
  });
  // What was measured may be gone.
  view.addEventListener("paint", () => hand.stroke || view.overlay?.hush());
  grid.addEventListener("contextmenu", (event) => sheet.tool() && event.preventDefault());
  // Left alone, Chromium takes a quick stroke for a fling, and swallows the tap that follows it.
  const isOurs = (/** @type {Event} */ { target }) => sheet.tool() && view.cellOf(target) !== null;
  grid.addEventListener("touchmove", (event) => isOurs(event) && event.preventDefault(), {
    passive: false,
  });

  // A screen reader's "activate" is a click with no pointer behind it.
  grid.addEventListener("click", (event) => {
    const cell = view.cellOf(event.target);
    if (cell !== null && !(/** @type {PointerEvent} */ (event).pointerType) && !event.detail) {
      hand.tap(cell);
    }
  });
}

/**
 * Follow one pointer from its press to its release.
 * @param {import("./input.js").Hand} hand
 * @param {PointerEvent} press
 * @param {number} cell
 * @param {string} mark
 */
function draw(hand, press, cell, mark) {
  const { view, sheet } = hand;
  // Read once, and again only when the grid moves: reading it makes the browser lay the page out.
  let first = view.squares[0].getBoundingClientRect();
  const stroke = hand.begin(cell, mark, press.pointerId);
  const [{ signal }, { to }] = [hand, stroke];
  const at = { x: press.clientX, y: press.clientY };
  const landed = { x: at.x - first.x, y: at.y - first.y };
  let [counted, movedAt] = [-1, press.timeStamp];

  const longPress = setTimeout(() => {
    if (signal.aborted || !sheet.other || press.button) return;
    stroke.turnTo(sheet.other());
    hand.show();
    if (press.pointerType === "touch" && settings().vibrate) navigator.vibrate?.(12);
  }, LONG_PRESS_MS);
  /** A busy page may run that timer before it hears that the finger moved or lifted in time. */
  const undoIfQuick = (/** @type {number} */ time) => {
    if (time - press.timeStamp < LONG_PRESS_MS) stroke.to = to;
  };

  function follow() {
    const { x, y } = view.zoom?.withinView(at) ?? at;
    const [row, col] = [(y - first.top) / first.height, (x - first.left) / first.width];
    const [down, across] = [at.y - press.clientY, at.x - press.clientX];
    if (!stroke.axis) {
      const hasLeft = Math.floor(row) * view.width + Math.floor(col) !== stroke.start;
      if (!hasLeft || Math.hypot(down, across) < Math.max(WOBBLE, 0.4 * first.width)) return;
      clearTimeout(longPress);
      // A hand on a mouse often presses, thinks, and only then drags.
      if (press.pointerType === "mouse") stroke.to = to;
      undoIfQuick(movedAt);
      stroke.lock(down, across);
      view.zoom?.scrollAtEdge(at, { x: press.clientX, y: press.clientY }, stroke.axis, signal);
    }
    stroke.reach(row, col);
    if (stroke.end === counted) return;
    counted = stroke.end;
    hand.show();
    // The count keeps level with the line, however the hand wanders.
    const level = stroke.axis === "row" ? { y: first.y + landed.y } : { x: first.x + landed.x };
    hand.showCount({ ...at, ...level }, first);
  }

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== press.pointerId) return;
    Object.assign(at, { x: event.clientX, y: event.clientY });
    movedAt = event.timeStamp;
    follow();
  };
  const measure = () => {
    first = view.squares[0].getBoundingClientRect();
  };
  const scrolled = () => {
    measure();
    follow();
  };
  view.addEventListener("layout", measure, { signal });
  view.grid.addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", (lift) => undoIfQuick(lift.timeStamp), { capture: true, signal });
  addEventListener("scroll", scrolled, { capture: true, signal });
}
