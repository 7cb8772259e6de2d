// <nono-gallery>: every picture the player has won, newest first.

import { formatTime } from "../lib/clock.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { link } from "../lib/site.js";
import { sizeOf } from "../model/puzzle.js";
import { figures, timeOrDash } from "../progress/figures.js";
import { keepDrawn } from "../progress/keep-drawn.js";
import { thumbnail } from "../progress/tiles.js";
import { transferButtons } from "../progress/transfer-buttons.js";
import { findPicture, nameOf } from "../store/pictures.js";
import { bestTime, solvedCount } from "../store/record.js";
import { allSaves } from "../store/saves.js";
import { SIDES } from "../store/unlimited.js";

const EMPTY_FRAMES = 6;

class NonoGallery extends HTMLElement {
  #record = h("div", { class: "nono-record" });
  #wall = h("div");

  connectedCallback() {
    fill(
      this,
      this.#record,
      this.#wall,
      transferButtons(keepDrawn(this.#wall, () => this.#draw())),
    );
  }

  async #draw() {
    const saves = allSaves();
    const bests = SIDES.map((side) => `${side}x${side}`).map((size) => [
      size,
      timeOrDash(bestTime(saves, size)),
    ]);
    fill(this.#record, figures({ solved: solvedCount(saves), ...Object.fromEntries(bests) }));
    const won = [...saves].filter(([, save]) => save.wins.length);
    won.sort(([, a], [, b]) => b.wins[0].time - a.wins[0].time);
    const pictures = await Promise.all(won.map(([id]) => findPicture(id)));
    const tiles = won.flatMap(([id, { wins }], index) => {
      const picture = pictures[index];
      if (!picture) return [];
      const facts = h("small", {}, `${sizeOf(id).replace("x", "×")} · ${formatTime(wins[0].ms)}`);
      const name = h("strong", {}, nameOf(picture));
      const href = link("play")?.concat(`#${id}`);
      const tile = h("a", { class: "nono-tile", href }, thumbnail(picture), name, facts);
      return h("div", { role: "listitem" }, tile);
    });
    if (tiles.length)
      return fill(this.#wall, h("div", { class: "nono-tiles", role: "list" }, ...tiles));
    const frames = Array.from({ length: EMPTY_FRAMES }, () => h("span", { class: "nono-thumb" }));
    const start = { class: "nono-button nono-primary", href: link("daily") ?? link("play") };
    fill(
      this.#wall,
      h("div", { class: "nono-tiles", "aria-hidden": true }, ...frames),
      h("p", {}, t("gallery.empty")),
      h("a", start, t("gallery.start")),
    );
  }
}

customElements.define("nono-gallery", NonoGallery);
