// <nono-play>: opens the puzzle in the address, and with `data-unlimited` deals new ones.

import { button, fill, h, icon } from "../lib/dom.js";
import { errorText, t } from "../lib/i18n.js";
import { sizeOf } from "../model/puzzle.js";
import { ask, Refusal, status } from "../python/client.js";
import { pythonNotice } from "../python/notice.js";
import { findPicture } from "../store/pictures.js";
import { saveSlot } from "../store/saves.js";
import {
  changeUnlimited,
  currentPuzzle,
  dealPicture,
  SIDES,
  SOURCES,
  setCurrentPuzzle,
  unlimited,
} from "../store/unlimited.js";
import "./nono-board.js";

class NonoPlay extends HTMLElement {
  #board = /** @type {import("./nono-board.js").NonoBoard} */ (this.querySelector("nono-board"));
  #isUnlimited = this.hasAttribute("data-unlimited");
  #notice = pythonNotice();
  /** Counts requests, so that a slow deal cannot replace a later one. */
  #turn = 0;

  connectedCallback() {
    if (this.#isUnlimited) this.#drawChooser();
    this.addEventListener("nono-next", () => this.#deal());
    addEventListener("hashchange", () => this.#openAddress());
    this.#openAddress();
  }

  #openAddress() {
    this.#turn++;
    const id = idInAddress();
    if (id) this.#open(id, Object.values(unlimited().current).includes(id));
    else if (this.#isUnlimited) this.#resume();
    else this.#board.showFault(t("board.broken"), t("errors.id_size"));
  }

  /** Each size and source keeps its puzzle until it is won, or a new one is asked for. */
  #resume() {
    this.#turn++;
    const id = currentPuzzle();
    if (!id || isFinished(id)) this.#deal();
    else this.#goTo(id);
  }

  /** @param {string} id */
  #goTo(id) {
    const hadFocus = this.#board.contains(document.activeElement);
    const before = idInAddress();
    history[before && before !== id ? "pushState" : "replaceState"](null, "", `#${id}`);
    this.#open(id, true);
    if (hadFocus) this.#board.focusGrid();
  }

  /**
   * @param {string} id
   * @param {boolean} isOurs whether it is known to be line-solvable
   */
  #open(id, isOurs) {
    this.#board.toggleAttribute("data-unproved", !isOurs);
    this.#board.setAttribute("puzzle", id);
    this.#showChoices();
    if (isOurs) return;
    findPicture(id).then((picture) => {
      if (!picture) return;
      this.#board.removeAttribute("data-unproved");
      this.#board.warn("logic", null);
    }, console.warn);
  }

  async #deal() {
    const turn = ++this.#turn;
    const { side, source } = unlimited();
    try {
      const id =
        (source === "pictures" && (await dealPicture(side))) || (await this.#pattern(side));
      if (turn !== this.#turn) return;
      setCurrentPuzzle(id);
      this.#goTo(id);
      if (isFinished(id)) this.#board.playAgain();
    } catch (error) {
      if (turn !== this.#turn) return;
      const cause = error instanceof Refusal ? errorText(error) : t("play.failed");
      this.#board.say(
        h("p", {}, cause),
        button(t("python.retry"), () => this.#deal()),
      );
    }
  }

  /**
   * @param {number} size
   * @returns {Promise<string>}
   */
  #pattern(size) {
    if (status() !== "ready") this.#board.say(this.#notice);
    return ask("unlimited.pattern", { size, seed: crypto.getRandomValues(new Uint32Array(1))[0] });
  }

  #drawChooser() {
    /** @type {(name: string, value: string | number, ...label: (Element | string)[]) => Element} */
    const choice = (name, value, ...label) => {
      const choose = () => {
        changeUnlimited({ [name]: value });
        this.#resume();
        this.#showChoices();
      };
      return button(label, choose, { class: null, [`data-${name}`]: value });
    };
    /** @type {(label: string, choices: Element[]) => Element} */
    const group = (label, choices) =>
      h("div", { class: "nono-segments", role: "group", "aria-label": label }, ...choices);
    const sides = SIDES.map((side) =>
      choice("side", side, t(`play.side.${side}`), h("small", {}, `${side}×${side}`)),
    );
    const pictures = { pictures: icon("image-outline"), patterns: icon("dice-5-outline") };
    const sources = SOURCES.map((source) =>
      choice("source", source, pictures[source], h("small", {}, t(`play.${source}`))),
    );
    fill(
      /** @type {Element} */ (this.querySelector(".nono-chooser")),
      group(t("play.size"), sides),
      group(t("play.source"), sources),
      button([icon("autorenew"), t("play.new")], () => this.#deal(), { "data-action": "new" }),
    );
    this.#showChoices();
  }

  #showChoices() {
    const { side, source } = unlimited();
    const size = sizeOf(this.#board.getAttribute("puzzle") ?? `${side}x${side}`);
    for (const choice of this.querySelectorAll(".nono-chooser .nono-segments button")) {
      const data = /** @type {HTMLElement} */ (choice).dataset;
      choice.ariaPressed = `${data.source === source || `${data.side}x${data.side}` === size}`;
    }
  }
}

/** Whether the last move at this puzzle won it. @param {string} id */
function isFinished(id) {
  const save = saveSlot(id).read();
  return Boolean(save?.moves.length) && save?.wins.at(-1)?.time === save?.time;
}

function idInAddress() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

customElements.define("nono-play", NonoPlay);
