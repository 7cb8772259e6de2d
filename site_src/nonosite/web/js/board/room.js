// Makes room for whatever the panel says: whole, in view, beside the grid, and with nothing moved
// under the finger. It watches the panel, so whoever writes there has nothing more to do.

import { button, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isStill, lastPressed, whenStill } from "../lib/steady.js";

// Heights of the grid, in pixels. Under the first, the readout and the warnings give way to a
// message; under the second, all else does.
const [ROOMY, PLAYABLE] = [260, 200];
// The least that a won picture shrinks to, so that the page need not scroll.
const LEAST_PICTURE = 180;
const MARGIN = 4;

/** @param {Element} part */
const boxOf = (part) => part.getBoundingClientRect();
/** @param {number} top */
const scrollPage = (top) => Math.abs(top) >= 1 && scrollBy({ top, behavior: "instant" });

export class Room {
  /** The board's and the grid's heights, and where the tools were, before the panel last changed. */
  #before = { board: 0, stage: 0, tools: 0 };
  /** Whether the grid is being kept as small as a message made it. */
  #isHeld = false;
  #wasWon = false;
  /** The height of the grid when no message crowds it; 0 until that is measured. */
  #whole = 0;
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    const { board, controls, view, signal } = table;
    const close = button(icon("close"), () => this.#close(), {
      class: "nono-button nono-quiet nono-dismiss",
      "aria-label": t("menu.close"),
      "data-action": "dismiss",
    });
    controls.panel.after(close);

    const changes = new MutationObserver((records) => {
      const isTick = (/** @type {MutationRecord} */ { target }) =>
        /** @type {Element} */ (target).role === "timer";
      if (!records.every(isTick)) this.#follow();
    });
    for (const part of [controls.panel, controls.warnings]) {
      changes.observe(part, { childList: true, subtree: true });
    }
    const zooms = new MutationObserver(() => this.#startOver());
    zooms.observe(view.element, { attributeFilter: ["data-zoomed"] });
    const measure = () => this.#measure();
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, measure, { capture: true, signal });
    }
    // Before the stroke, which may end the message and have the page laid out at once.
    view.grid.addEventListener("pointerdown", () => board.dataset.crowded && this.#hold());
    board.addEventListener("click", () => this.#isHeld && !this.#isOnGrid && this.#fit(), {
      signal,
    });
    // Not on every resize: a phone's address bar comes and goes as the page scrolls.
    let width = innerWidth;
    const turn = () => {
      if (width === innerWidth) return;
      this.#startOver();
      // After the grid has taken its own place on a phone that has been turned.
      requestAnimationFrame(() => setTimeout(() => signal.aborted || this.#show()));
      width = innerWidth;
    };
    addEventListener("resize", turn, { signal });
    signal.addEventListener("abort", () => {
      changes.disconnect();
      zooms.disconnect();
      board.style.minHeight = "";
      for (const name of ["crowded", "arriving"]) delete board.dataset[name];
    });
    addEventListener("nono-toast", () => this.#follow(), { signal });
    this.#fit();
    // A finger may have landed before this loaded.
    this.#before.stage = boxOf(view.element).height;
    // The readout comes with the zoom.
    if (view.isLarge) view.zooming().then(() => signal.aborted || this.#startOver(), console.warn);
  }

  get #tone() {
    return this.#table.controls.panel.dataset.tone;
  }

  get #isOnGrid() {
    return this.#table.view.element.contains(lastPressed() ?? null);
  }

  /** Whether the player is at this board, so that what it says is an answer. */
  get #isAnswer() {
    const { board, controls } = this.#table;
    const pressed = lastPressed();
    if (!pressed) return controls.isKeyboardInUse;
    return !pressed.isConnected || (board.closest(".nono-game") ?? board).contains(pressed);
  }

  /** On a phone the tools are docked under the panel. Elsewhere the panel has room below them. */
  get #isDocked() {
    return getComputedStyle(this.#table.controls.dock).position === "sticky";
  }

  #close() {
    const { help, controls } = this.#table;
    controls.keepFocus();
    help.dismiss();
    controls.rest();
  }

  #measure() {
    const { board, view, controls } = this.#table;
    const [tools, stage] = [boxOf(controls.toolbar).top, boxOf(view.element).height];
    this.#before = { board: boxOf(board).height, stage, tools };
  }

  #startOver() {
    this.#table.board.style.minHeight = "";
    this.#before.board = this.#before.tools = this.#whole = 0;
    this.#fit();
  }

  async #follow() {
    const { board, view, signal } = this.#table;
    const [isWon, isResting] = [this.#tone === "won", this.#tone === "rest"];
    const isNews = isWon !== this.#wasWon;
    this.#wasWon = isWon;
    // These two bring links and buttons that the player did not ask for.
    if ((isNews || isResting) && !isStill()) board.dataset.arriving = "";
    if (isNews) this.#startOver();
    const isZoomed = view.zoom?.isZoomed;
    const mustWait = !isWon && !isStill() && (this.#isOnGrid || (isResting && isZoomed));
    if (mustWait) {
      this.#hold();
      if (isResting) delete board.dataset.crowded;
    } else {
      this.#fit();
      this.#show();
    }
    await whenStill();
    if (signal.aborted) return;
    delete board.dataset.arriving;
    if (!mustWait) return;
    // A whole grid would move its squares by growing, so it waits for a tap elsewhere.
    if (isZoomed) view.zoom?.keepSquares(() => this.#fit());
    else if (this.#tone !== "rest") this.#fit();
    this.#show();
  }

  /** Keep the grid as it was when the finger landed. */
  #hold() {
    const { view } = this.#table;
    if (!this.#isDocked) return;
    this.#isHeld = true;
    view.element.style.maxHeight = view.element.style.minHeight = `${this.#before.stage}px`;
    if (!view.zoom?.isZoomed) this.#keepLength();
  }

  /** Share the screen between the grid and the panel. The style sheet says what gives way. */
  #fit() {
    const { board, view, controls } = this.#table;
    const { element: stage } = view;
    // Measuring the grid afresh for each message would lay the page out twice more.
    if (this.#whole && !this.#isHeld && !["rest", "won"].includes(`${this.#tone}`)) {
      if (!view.zoom?.isZoomed) this.#keepLength();
    } else this.#whole = this.#uncrowd();
    if (!this.#whole || this.#tone === "rest") return;
    const [{ side }, whole] = [controls, this.#whole];
    for (const [level, least] of [ROOMY, PLAYABLE, 0].entries()) {
      board.dataset.crowded = `${level}`;
      const isEnough = stage.clientHeight >= Math.min(least, whole);
      if (isEnough && side.scrollHeight <= side.clientHeight + 1) break;
    }
  }

  /** Give the grid all the room that it has with no message. Returns its height, on a phone. */
  #uncrowd() {
    const { board, view } = this.#table;
    const { element: stage } = view;
    this.#isHeld = false;
    stage.style.maxHeight = stage.style.minHeight = "";
    delete board.dataset.crowded;
    if (!this.#isDocked || this.#tone === "won") return 0;
    if (!view.zoom?.isZoomed) {
      this.#keepLength();
      this.#clearDock();
    }
    return stage.clientHeight;
  }

  /** The board never gets shorter, which would draw the tools up the screen. */
  #keepLength() {
    this.#table.board.style.minHeight = `min(${this.#before.board}px, 100svh - var(--cover))`;
  }

  /** A page opens with its grid whole above the tools, whatever stands over the board. */
  #clearDock() {
    const { board, view, controls } = this.#table;
    const [stage, dock] = [boxOf(view.element), boxOf(controls.dock)];
    const room = document.documentElement.clientHeight - dock.height - stage.top - scrollY;
    const isOver = board.closest(".nono-game") && stage.right > dock.left;
    if (isOver && room >= PLAYABLE) view.element.style.maxHeight = `${room}px`;
  }

  /** Scroll the page as little as shows the grid and the message. The tools stay where they were. */
  #show() {
    const { board, view, controls } = this.#table;
    const { panel, warnings, dock, toolbar } = controls;
    if (!this.#isAnswer) return;
    if (this.#tone === "won") return this.#showWin();
    const message = this.#tone === "rest" ? warnings : panel;
    if (!message.offsetHeight) return;
    if (!this.#isDocked) return message.scrollIntoView({ block: "nearest", behavior: "instant" });
    const cover = Number.parseFloat(getComputedStyle(board).scrollMarginTop);
    const spare = boxOf(board).top - cover;
    const hidden = Math.max(
      boxOf(message).bottom + MARGIN - boxOf(dock).top,
      boxOf(view.element).bottom - innerHeight,
    );
    const isOnTools = this.#before.tools && dock.contains(lastPressed() ?? null);
    const pushed = isOnTools ? boxOf(toolbar).top - this.#before.tools : 0;
    // Tools that are pushed off the screen stick to its edge, so the push is at the board's foot.
    const stuck = pushed > 0 ? boxOf(board).bottom - boxOf(dock).bottom : 0;
    const wanted = Math.max(hidden, pushed + stuck, 0);
    const isCutOff = boxOf(message).top < cover;
    scrollPage(isCutOff ? spare : Math.min(wanted, Math.max(spare, 0)));
  }

  /** The picture shrinks before the page scrolls, and then the heading goes whole or not at all. */
  #showWin() {
    const { board, view, controls } = this.#table;
    const { panel } = controls;
    if (!this.#isDocked) return panel.scrollIntoView({ block: "nearest", behavior: "instant" });
    const beyond = () => boxOf(panel).bottom + MARGIN - innerHeight;
    const spare = boxOf(board).top - Number.parseFloat(getComputedStyle(board).scrollMarginTop);
    if (boxOf(view.element).right <= boxOf(panel).left) return scrollPage(spare);
    if (spare < 0 || view.element.clientHeight - beyond() < LEAST_PICTURE) scrollPage(spare);
    const height = Math.max(view.element.clientHeight - Math.max(beyond(), 0), LEAST_PICTURE);
    view.element.style.maxHeight = `${height}px`;
    scrollPage(Math.max(beyond(), 0));
  }
}
