// <nono-board puzzle="ID">: a playable puzzle. Changing the attribute lays out another.

import { Table } from "../board/table.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { BrokenId, readId } from "../model/puzzle.js";
import { warm, watch } from "../python/client.js";

export class NonoBoard extends HTMLElement {
  static observedAttributes = ["puzzle"];
  /** @type {Table | undefined} */
  table;
  /** @type {AbortController | undefined} set while the element is in a page */
  #inPage;

  connectedCallback() {
    this.#layOut();
    warm();
  }

  disconnectedCallback() {
    this.#inPage?.abort();
    this.#inPage = undefined;
  }

  attributeChangedCallback() {
    if (this.#inPage) this.#layOut();
  }

  #layOut() {
    this.#inPage?.abort();
    this.#inPage = new AbortController();
    const { signal } = this.#inPage;
    const stop = watch((status) => this.setAttribute("data-python", status));
    signal.addEventListener("abort", stop);
    this.table = undefined;
    this.removeAttribute("data-solved");
    this.removeAttribute("data-zoomed");
    const id = this.getAttribute("puzzle");
    if (id === null) return;
    try {
      this.table = new Table(this, readId(id), signal);
    } catch (error) {
      if (!(error instanceof BrokenId)) throw error;
      this.showFault(t("board.broken"), error.message);
    }
  }

  /**
   * Say why there is no puzzle to show.
   * @param {string} title
   * @param {string} cause
   */
  showFault(title, cause) {
    const fault = { class: "nono-card nono-fault", role: "alert" };
    this.replaceChildren(h("div", fault, h("strong", {}, title), h("p", {}, cause)));
  }
}

customElements.define("nono-board", NonoBoard);
