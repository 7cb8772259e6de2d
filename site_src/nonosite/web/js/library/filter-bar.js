// The controls that choose among the library's puzzles.

import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {import("./filters.js").Facet} Facet */

/** @type {Record<string, (value: string) => string>} */
const LABELS = {
  size: (side) => t("library.across", { side }),
  grade: (level) => t(`hints.level.${level}`),
  state: (state) => t(`library.states.${state}`),
};

export class FilterBar {
  #kinds;
  #menus;

  /** @param {(facet: Facet, value: string) => void} choose */
  constructor(choose) {
    const kinds = ["", "plain", "colour"].map((kind) =>
      button(t(`library.kinds.${kind || "any"}`), () => choose("kind", kind), {
        class: null,
        name: "kind",
        value: kind,
      }),
    );
    const group = { class: "nono-segments", role: "group", "aria-label": t("library.kind") };
    this.#kinds = h("div", { ...group, hidden: true }, ...kinds);
    this.#menus = /** @type {Facet[]} */ (Object.keys(LABELS)).map((name) => {
      const menu = h("select", { class: "nono-field", name });
      menu.addEventListener("change", () => choose(name, menu.value));
      return menu;
    });
    const fields = this.#menus.map((menu) => h("label", {}, t(`library.${menu.name}`), menu));
    this.element = h("div", { class: "nono-filters" }, this.#kinds, ...fields);
  }

  /**
   * @param {Record<Facet, string[]>} offered
   * @param {import("./filters.js").Choices} choices
   */
  show(offered, choices) {
    this.#kinds.hidden = offered.kind.length < 2;
    for (const kind of this.#kinds.querySelectorAll("button")) {
      kind.ariaPressed = `${kind.value === (choices.kind ?? "")}`;
    }
    for (const menu of this.#menus) {
      const name = /** @type {Facet} */ (menu.name);
      const options = offered[name].map((value) => new Option(LABELS[name](value), value));
      fill(menu, new Option(t("library.any"), ""), ...options);
      menu.value = choices[name] ?? "";
    }
  }
}
