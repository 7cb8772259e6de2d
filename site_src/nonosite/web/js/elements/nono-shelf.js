// <nono-shelf>: the index of a site's own puzzles. Each one that is won shows its picture.

import { thumbnail } from "../progress/tiles.js";
import { findPicture } from "../store/pictures.js";
import { saveSlot } from "../store/saves.js";

class NonoShelf extends HTMLElement {
  connectedCallback() {
    for (const tile of this.querySelectorAll("[data-puzzle]")) {
      const id = tile.getAttribute("data-puzzle") ?? "";
      if (!saveSlot(id).read()?.wins.length) continue;
      findPicture(id).then((picture) => {
        if (picture) tile.firstElementChild?.replaceWith(thumbnail(picture));
      }, console.warn);
    }
  }
}

customElements.define("nono-shelf", NonoShelf);
