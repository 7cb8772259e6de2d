// The board's bar, tools and message panel.

import { formatTime } from "../lib/clock.js";
import { button, fill, h, icon } from "../lib/dom.js";
import { inOwnFrame } from "../lib/frames.js";
import { t } from "../lib/i18n.js";
import { link } from "../lib/site.js";

/**
 * @typedef {ReturnType<typeof import("./actions.js").actionsOf>} Actions
 * @typedef {import("./saved-game.js").SavedGame} Game
 */

export class Controls {
  /** Whether the last input was a key, so that focus should follow what appears. */
  isKeyboardInUse = false;
  panel = h("div", { class: "nono-panel", "aria-live": "polite" });
  /** What the player should know about this puzzle or its save, whatever the panel says. */
  warnings = h("div", { class: "nono-warnings", role: "status" });
  keyList = h("dl");
  rules = { text: t("board.rules"), href: link("learn/rules") };
  #level = h("span", { class: "nono-level" });
  // Rewritten in place: a new node would restyle every ancestor that has a `:has()` rule.
  #time = new Text();
  #timer = h(
    "span",
    { class: "nono-timer", role: "timer", "aria-label": t("board.time") },
    this.#time,
  );
  #announcer = h("div", { class: "nono-sr nono-announcer", role: "status" });
  /** @type {(string | (() => string))[]} */
  #toSay = [];
  #view;

  /**
   * @param {import("../grid/view.js").GridView} view
   * @param {import("./toolbox.js").Toolbox} tools
   * @param {Actions} actions
   * @param {AbortSignal} signal
   */
  constructor(view, tools, actions, signal) {
    this.#view = view;
    /** @type {(action: keyof Actions, picture: Element, style?: string) => HTMLButtonElement} */
    const tool = (action, picture, style = "nono-button") =>
      button([picture, h("span", {}, t(`board.tool.${action}`))], actions[action], {
        class: style,
        title: t(`board.tool.${action}`),
        "data-action": action,
      });
    const [bare, quiet] = ["nono-button nono-bare", "nono-button nono-bare nono-quiet"];
    this.buttons = {
      fill: tool("fill", icon("square-rounded"), ""),
      cross: tool("cross", icon("close-thick"), ""),
      undo: tool("undo", icon("undo"), bare),
      redo: tool("redo", icon("redo"), bare),
      check: tool("check", icon("check-bold")),
      hint: tool("hint", icon("lightbulb-outline")),
      pause: tool("pause", icon("pause"), quiet),
      pencil: tool("pencil", icon("pencil-outline"), quiet),
      zoom: tool("zoom", icon("magnify-plus-outline"), quiet),
      fit: tool("fit", icon("fit-to-screen-outline"), quiet),
      settings: tool("settings", icon("tune-variant"), quiet),
    };
    const { fill, cross, undo, redo, check, hint, pause, pencil, zoom, fit } = this.buttons;
    const marks = { class: "nono-segments", role: "group", "aria-label": t("board.tool.group") };
    const toolbar = { class: "nono-tools" };
    this.toolbar = h("div", toolbar, h("div", marks, fill, cross), undo, redo, check, hint);
    const size = h("span", {}, `${view.width}×${view.height}`);
    const about = h("span", { class: "nono-about" }, this.#level, size);
    const summary = h("summary", { onclick: actions.keys }, t("board.keys.title"));
    const keys = h("details", { class: "nono-keys" }, summary, this.keyList);
    const bar = [about, pause, this.#timer, pencil, zoom, fit, this.buttons.settings];
    this.bar = h("div", { class: "nono-bar" }, ...bar);
    this.dock = view.readoutPlace = h("div", { class: "nono-dock" }, this.toolbar);
    this.side = h("div", { class: "nono-side" }, this.warnings, this.panel, keys, this.#announcer);
    this.parts = [this.bar, view.element, this.dock, this.side];

    const showTools = () => {
      fill.ariaPressed = `${!tools.isCross && !tools.isRuler}`;
      cross.ariaPressed = `${tools.isCross && !tools.isRuler}`;
      pencil.ariaPressed = `${tools.isPencil}`;
      this.toolbar.classList.toggle("nono-in-pencil", tools.isPencil);
    };
    const showZoom = () => {
      zoom.hidden = !view.isZoomable;
      fit.hidden = !view.isZoomable && !view.zoom?.isZoomed;
    };
    tools.addEventListener("change", showTools);
    view.addEventListener("layout", showZoom);
    for (const type of ["keydown", "pointerdown"]) {
      const note = () => {
        this.isKeyboardInUse = type === "keydown";
      };
      addEventListener(type, note, { capture: true, signal });
    }
    showTools();
    showZoom();
    this.rest();
  }

  /** @param {Game} game */
  showGame(game) {
    this.buttons.undo.ariaDisabled = `${!game.canUndo}`;
    this.buttons.redo.ariaDisabled = `${!game.canRedo}`;
    const unsaved = game.slot.isNewer ? t("board.newer") : !game.isSaved && t("board.unsaved");
    this.warn("unsaved", unsaved || null);
    this.warn("aside", game.slot.foundUnreadable ? t("board.set_aside") : null);
    this.warn("full", game.isWon || game.grid.includes("?") ? null : t("board.full"));
  }

  /**
   * @param {Game} game
   * @param {boolean} isWanted
   */
  showTime(game, isWanted) {
    const text = formatTime(game.ms);
    if (this.#time.data !== text) this.#time.data = text;
    this.#timer.toggleAttribute("hidden", !isWanted);
    this.buttons.pause.toggleAttribute("hidden", !isWanted || !(game.canUndo || game.canRedo));
  }

  /** @param {string} level */
  showLevel(level) {
    this.#level.dataset.level = level;
    this.#level.textContent = t(`hints.level.${level}`);
  }

  /**
   * @param {string} tone
   * @param {import("../lib/dom.js").Child[]} content
   */
  say(tone, ...content) {
    const hadFocus = this.panel.contains(document.activeElement);
    this.panel.dataset.tone = tone;
    fill(this.panel, ...content);
    if (hadFocus) this.keepFocus();
    this.panel.ariaLive = tone === "rest" ? "off" : "polite";
  }

  /** What had the focus is going: hand it to the grid, so that the keyboard keeps its place. */
  keepFocus() {
    const view = this.#view;
    view.focus();
    if (!this.isKeyboardInUse) view.highlight(null);
  }

  /** With nothing else to say, the panel gives the rules. */
  rest() {
    const { text, href } = this.rules;
    const rules = href && h("a", { href }, t("board.rules_link"));
    this.say("rest", h("p", {}, text, " ", rules));
  }

  /**
   * @param {string} topic one warning stands for each
   * @param {string | null} text
   */
  warn(topic, text) {
    const old = this.warnings.querySelector(`[data-topic=${topic}]`);
    if (old?.textContent === text) return;
    old?.remove();
    if (text) this.warnings.append(h("p", { "data-topic": topic }, text));
  }

  /**
   * For screen readers alone.
   * @param {string | (() => string)} text
   * @param {boolean} isMore said after the last announcement, and not in its place
   */
  announce(text, isMore = false) {
    const say = () => {
      const texts = this.#toSay.splice(0).map((one) => (typeof one === "string" ? one : one()));
      fill(this.#announcer, texts.join(". "));
    };
    // Together, and after the frame that shows the move, which finding the words would delay.
    if (!this.#toSay.length) setTimeout(inOwnFrame, 50, say);
    this.#toSay = isMore ? [...this.#toSay, text] : [text];
  }

  /** @param {string} text */
  labelHint(text) {
    const { hint } = this.buttons;
    hint.title = /** @type {Element} */ (hint.lastChild).textContent = text;
  }
}
