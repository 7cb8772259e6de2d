// <nono-gallery>: the puzzles in progress, then every one that the player has won, newest first.

import { formatTime } from "../lib/clock.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { link } from "../lib/site.js";
import { figures, timeOrDash } from "../progress/figures.js";
import { keepDrawn } from "../progress/keep-drawn.js";
import { originOf } from "../progress/origin.js";
import { drawStarted } from "../progress/started.js";
import { marksThumbnail, progressOf, thumbnail, tile, tileList } from "../progress/tiles.js";
import { transferButtons } from "../progress/transfer-buttons.js";
import { nameOf } from "../store/pictures.js";
import { bestTime, wonHere } from "../store/record.js";
import { SMALL_SIDES } from "../store/unlimited.js";

const EMPTY_FRAMES = 6;

class NonoGallery extends HTMLElement {
  #record = h("div", { class: "nono-record" });
  #started = h("section");
  #wall = h("div");

  connectedCallback() {
    const transfer = transferButtons(keepDrawn(this.#wall, () => this.#draw()));
    fill(this, this.#record, this.#started, this.#wall, transfer);
  }

  async #draw() {
    const won = await wonHere();
    const newestFirst = [...won].sort(([, a], [, b]) => b.wins[0].time - a.wins[0].time);
    const list = tileList(await Promise.all(newestFirst.map(wonTile)));
    await drawStarted(this.#started);
    const sizes = SMALL_SIDES.map((side) => `${side}x${side}`);
    const bests = sizes.map((size) => [size, timeOrDash(bestTime(won, size))]);
    fill(this.#record, figures({ solved: won.size, ...Object.fromEntries(bests) }));
    const heading = this.#started.hasChildNodes() && h("h2", {}, t("record.solved"));
    fill(this.#wall, heading, ...(list ? [list] : emptyWall()));
  }
}

/** @param {[string, import("../model/game.js").Save]} won */
async function wonTile([id, save]) {
  const [{ date, ms }] = save.wins;
  const { picture, href } = await originOf(id, date);
  const drawing = picture ? thumbnail(picture) : marksThumbnail(id, progressOf(id, save).grid);
  const name = nameOf(picture) ?? t("gallery.untitled");
  return tile({ id, href, name, fact: formatTime(ms) }, drawing);
}

function emptyWall() {
  const frames = Array.from({ length: EMPTY_FRAMES }, () => h("span", { class: "nono-thumb" }));
  const start = { class: "nono-button nono-primary", href: link("daily") ?? link("play") };
  return [
    h("div", { class: "nono-tiles", "aria-hidden": true }, ...frames),
    h("p", {}, t("gallery.empty")),
    h("a", start, t("gallery.start")),
  ];
}

customElements.define("nono-gallery", NonoGallery);
