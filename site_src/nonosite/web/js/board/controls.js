// The board's bar, tools and message panel.

import { button, fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { link } from "../lib/site.js";

/** @typedef {"fill" | "cross" | "undo" | "redo" | "check" | "hint" | "pause" | "zoom" | "settings"} Action */

const KEYS = ["move", "mark", "other", "drag", "cross", "tool", "hint", "undo", "redo"];
// Any smaller, and the squares are as large as a finger needs already.
const ZOOM_FROM = 11;

export class Controls {
  /** Whether the last input was a key, so that focus should follow what appears. */
  isKeyboardInUse = false;
  level = h("span", { class: "nono-level" });
  timer = h("span", { class: "nono-timer", role: "timer", "aria-label": t("board.time") });
  panel = h("div", { class: "nono-panel", "aria-live": "polite" });
  /** What the player should know about this puzzle or its save, whatever the panel says. */
  warnings = h("div", { class: "nono-warnings", role: "status" });
  #announcer = h("div", { class: "nono-sr", role: "status" });
  #view;

  /**
   * @param {import("../grid/view.js").GridView} view
   * @param {Record<Action, () => void>} actions
   */
  constructor(view, actions) {
    this.#view = view;
    /** @type {(action: Action, picture: Element, style?: string) => HTMLButtonElement} */
    const tool = (action, picture, style = "nono-button") =>
      button([picture, h("span", {}, t(`board.tool.${action}`))], actions[action], {
        class: style,
        title: t(`board.tool.${action}`),
        "data-action": action,
      });
    const bare = "nono-button nono-bare";
    this.buttons = {
      fill: tool("fill", icon("square-rounded"), ""),
      cross: tool("cross", icon("close-thick"), ""),
      undo: tool("undo", icon("undo"), bare),
      redo: tool("redo", icon("redo"), bare),
      check: tool("check", icon("check-bold")),
      hint: tool("hint", icon("lightbulb-outline")),
      pause: tool("pause", icon("pause"), `${bare} nono-quiet`),
      zoom: tool("zoom", icon("magnify-plus-outline"), `${bare} nono-quiet`),
      settings: tool("settings", icon("tune-variant"), `${bare} nono-quiet`),
    };
    const { fill, cross, undo, redo, check, hint, pause, zoom, settings } = this.buttons;
    zoom.hidden = Math.max(view.width, view.height) < ZOOM_FROM;
    zoom.ariaPressed = "false";
    const marks = { class: "nono-segments", role: "group", "aria-label": t("board.tool.group") };
    const keys = KEYS.map((key) => [
      h("dt", {}, h("kbd", {}, t(`board.keys.${key}.key`))),
      h("dd", {}, t(`board.keys.${key}.does`)),
    ]);
    this.parts = [
      h("div", { class: "nono-bar" }, this.level, pause, this.timer, zoom, settings),
      view.element,
      h("div", { class: "nono-tools" }, h("div", marks, fill, cross), undo, redo, check, hint),
      h(
        "div",
        { class: "nono-side" },
        this.warnings,
        this.panel,
        h(
          "details",
          { class: "nono-keys" },
          h("summary", {}, t("board.keys.title")),
          h("dl", {}, ...keys.flat()),
        ),
        this.#announcer,
      ),
    ];
    this.rest();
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
    view.squares[view.cursor].focus({ preventScroll: true });
    if (!this.isKeyboardInUse) view.highlight(null);
  }

  /** With nothing else to say, the panel gives the rules. */
  rest() {
    const href = link("learn/rules");
    const rules = href && h("a", { href }, t("board.rules_link"));
    this.say("rest", h("p", {}, t("board.rules"), " ", rules));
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

  /** For screen readers alone. @param {string} text */
  announce(text) {
    fill(this.#announcer, h("span", {}, text));
  }

  /** @param {string} text */
  labelHint(text) {
    const { hint } = this.buttons;
    hint.title = /** @type {Element} */ (hint.lastChild).textContent = text;
  }
}
