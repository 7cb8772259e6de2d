// The grid that is drawn on: the board's own, with clues that follow the picture.

import { attachInput } from "../grid/input.js";
import { GridView } from "../grid/view.js";
import { formatNumber, t } from "../lib/i18n.js";
import { cluesOf, painted } from "./drawing.js";
import { thumbnail } from "./thumbnail.js";

export class Easel {
  /** @type {string[]} */
  #picture = [];
  /** @type {GridView | undefined} */
  #view;
  #host;
  #onStroke;

  /**
   * @param {HTMLElement} host
   * @param {(picture: string[]) => void} onStroke
   */
  constructor(host, onStroke) {
    this.#host = host;
    this.#onStroke = onStroke;
  }

  /** @param {string[]} picture */
  show(picture) {
    if (picture.join() === this.#picture.join()) return;
    this.#picture = picture;
    const clues = cluesOf(picture);
    let view = this.#view;
    if (view?.width === picture[0].length && view.height === picture.length) view.setClues(clues);
    else view = this.#replaceView(new GridView(clues));
    view.paint(this.#marks());
    reserveRoom(view);
    view.grid.querySelector("svg")?.remove();
    view.corner.append(thumbnail(picture));
    this.#number([]);
  }

  async zoomIn() {
    (await this.#view?.zooming())?.closer();
  }

  fit() {
    this.#view?.zoom?.fit();
  }

  /**
   * @param {string[]} settled rows with `?` where line logic stalls
   * @param {import("./verdict.js").Fix[]} fixes
   */
  mark(settled, fixes) {
    const marks = settled.join("");
    const description = t("editor.stuck_square");
    this.#view?.squares.forEach((square, cell) => {
      const isStuck = marks[cell] === "?";
      if (isStuck === square.hasAttribute("data-stuck")) return;
      square.toggleAttribute("data-stuck", isStuck);
      square.ariaDescription = isStuck ? description : null;
    });
    this.#number(fixes);
  }

  /** @param {import("./verdict.js").Fix[]} fixes */
  #number(fixes) {
    const view = this.#view;
    if (!view) return;
    for (const square of view.squares) square.removeAttribute("data-fix");
    fixes.forEach(([row, col], index) => {
      view.squares[row * view.width + col].dataset.fix = formatNumber(index + 1);
    });
  }

  /** To the board, a blank square is one that is still unknown. */
  #marks() {
    return this.#picture.join("").replaceAll(".", "?");
  }

  /** @param {GridView} view */
  #replaceView(view) {
    this.#view = view;
    const hadFocus = this.#host.contains(document.activeElement);
    view.grid.ariaLabel = t("editor.grid", { width: view.width, height: view.height });
    this.#host.replaceChildren(view.element);
    if (hadFocus) view.squares[0].focus();
    attachInput(view, {
      tool: () => "#",
      commit: (changes) => {
        let picture = this.#picture;
        for (const [cell, mark] of changes) {
          const [row, col] = view.position(cell);
          picture = painted(picture, row, col, mark === "#" ? "#" : ".");
        }
        this.#onStroke(picture);
      },
    });
    return view;
  }
}

/**
 * Leave room for a typical picture's clues, so that the grid stays put between strokes.
 * @param {GridView} view
 */
function reserveRoom({ grid: { style }, width, height }) {
  const typical = {
    "--across": 1.75 * Math.ceil(1.5 + width / 7),
    "--down": Math.ceil(1.5 + height / 7),
  };
  for (const [name, least] of Object.entries(typical)) {
    style.setProperty(name, `${Math.max(least, Number(style.getPropertyValue(name)))}`);
  }
}
