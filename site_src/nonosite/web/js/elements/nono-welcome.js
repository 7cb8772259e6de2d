// <nono-welcome>: shows its offer of the guided first puzzle to a visitor who has won nothing.

import { addToCourse, course } from "../store/course.js";
import { savedIds, saveSlot } from "../store/saves.js";

class Welcome extends HTMLElement {
  connectedCallback() {
    this.#update();
    // On a phone held sideways, the board may have scrolled the page already.
    if (!this.hidden && scrollY < innerHeight) scrollTo({ top: 0, behavior: "instant" });
    // Going back from the guided puzzle may bring this page as it was left.
    addEventListener("pageshow", this.#update);
    this.querySelector("button")?.addEventListener("click", () => {
      addToCourse("declined", "start");
      this.#update();
    });
  }

  #update = () => {
    const { lessons, declined } = course();
    this.hidden =
      [...lessons, ...declined].includes("start") ||
      savedIds().some((id) => saveSlot(id).read()?.wins.length);
  };
}

customElements.define("nono-welcome", Welcome);
