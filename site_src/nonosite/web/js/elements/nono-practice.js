// <nono-practice>: one-line exercises. The page brings the first of each technique, Python the rest.

import { techniqueName } from "../explain/explain.js";
import { working } from "../explain/working.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { lessonLink } from "../lib/site.js";
import { isPerfect, judge, notes, remarks } from "../practice/feedback.js";
import { latest, status, Unavailable, warm, watch } from "../python/client.js";
import { pythonNotice } from "../python/notice.js";
import { StripInput } from "../strip/input.js";

/** @typedef {import("../practice/feedback.js").Exercise} Exercise */

const HARDER_FROM_STREAK = 2;
const LONG_FROM_STREAK = 4;
/** In pixels: a narrower card would have to wrap a long line. */
const WIDTH_FOR_LONG = 560;
const PIPS = 5;

class Practice extends HTMLElement {
  #ask = latest();
  /** @type {Exercise[]} */
  #firsts = [];
  #exercise = /** @type {Exercise} */ ({});
  #input = /** @type {StripInput} */ ({});
  /** @type {"open" | "hinted" | "checked"} */
  #stage = "open";
  #streak = 0;
  /** Whether the next exercise is to be asked for once Python is back. */
  #stranded = false;
  #primary = button("", () => (this.#stage === "checked" ? this.#next() : this.#check()), {
    class: "nono-button nono-primary",
    "data-action": "check",
  });
  #hint = button(t("practice.hint"), () => this.#showHint(), { "data-action": "reason" });
  #waiting = h("div", { class: "nono-practice-waiting", hidden: true }, pythonNotice());

  connectedCallback() {
    if (this.#firsts.length) return;
    this.#firsts = JSON.parse(this.dataset.exercises ?? "");
    this.#part("actions").replaceChildren(this.#primary, this.#hint);
    this.#part("actions").after(this.#waiting);
    const choosing = this.#firsts.length > 1;
    if (choosing) addEventListener("hashchange", () => this.#choose(location.hash.slice(1)));
    if (!(choosing && this.#choose(location.hash.slice(1)))) {
      this.#choose(this.dataset.technique ?? "");
    }
    watch((state) => {
      this.dataset.python = state;
      if (state === "ready" && this.#stranded) this.#next();
    });
    warm();
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.querySelector(`.nono-practice-${name}`));
  }

  /**
   * @param {string} technique
   * @returns {boolean} Whether there is such a technique.
   */
  #choose(technique) {
    const first = this.#firsts.find((exercise) => exercise.technique === technique);
    if (!first) return false;
    this.dataset.technique = technique;
    this.#streak = 0;
    this.#ask.cancel();
    this.#set(first);
    if (this.#firsts.length > 1) this.#introduce(technique);
    return true;
  }

  /** @param {string} technique */
  #introduce(technique) {
    for (const choice of this.#part("choices").querySelectorAll("a")) {
      choice.ariaCurrent = choice.hash === `#${technique}` ? "true" : null;
      if (choice.ariaCurrent) this.#part("choices").scrollTo(choice.offsetLeft - 60, 0);
    }
    const href = lessonLink(technique);
    fill(this.#part("title"), techniqueName(technique));
    fill(
      this.#part("about"),
      t(`practice.about.${technique}`),
      " ",
      href && h("a", { href }, t("practice.lesson")),
    );
  }

  /** @param {Exercise} exercise */
  #set(exercise) {
    this.#exercise = exercise;
    this.#stage = "open";
    this.#stranded = false;
    this.#waiting.hidden = true;
    this.#input = new StripInput(exercise.line, {
      label: t("practice.line"),
      clue: exercise.clue,
      locked: true,
      // Once checked, the remarks follow the marks, so the player can put them right.
      onchange: () => (this.#stage === "checked" ? this.#review() : this.#say()),
    });
    fill(this.#part("line"), this.#input.element);
    fill(this.#part("reasons"));
    this.#say();
    this.#drawControls();
  }

  async #next() {
    const { technique, clue, line } = this.#exercise;
    this.#stranded = false;
    this.#waiting.hidden = status() === "ready";
    try {
      /** @type {Exercise} */
      const exercise = await this.#ask("practice.exercise", {
        technique,
        seed: Math.floor(Math.random() * 2 ** 32),
        harder: this.#streak >= HARDER_FROM_STREAK,
        long: this.#streak >= LONG_FROM_STREAK && this.clientWidth >= WIDTH_FOR_LONG,
      });
      if (exercise.line === line && `${exercise.clue}` === `${clue}`) return void this.#next();
      const focused = this.contains(document.activeElement);
      this.#set(exercise);
      if (focused) this.#input.focus();
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      this.#stranded = true;
      this.#waiting.hidden = false;
    }
  }

  #showHint() {
    this.#stage = "hinted";
    fill(this.#part("reasons"), working(this.#exercise.steps[0], false));
    this.#part("reasons").scrollIntoView({ block: "nearest" });
  }

  #check() {
    if (this.#input.line === this.#exercise.line) return this.#say(t("practice.nothing_marked"));
    const perfect = isPerfect(judge(this.#exercise, this.#input.line));
    if (!perfect) this.#streak = 0;
    else if (this.#stage === "open") this.#streak++;
    this.#stage = "checked";
    this.#review();
    fill(this.#part("reasons"), ...this.#exercise.steps.map((step) => working(step, true)));
    this.#drawControls();
    this.#part("verdict").scrollIntoView({ block: "nearest" });
  }

  #review() {
    const marks = this.#input.line;
    const outcomes = judge(this.#exercise, marks);
    this.#input.annotate(notes(outcomes));
    if (isPerfect(outcomes)) {
      const milestone = this.#streak > 0 && this.#streak % PIPS === 0;
      const praise = t(milestone ? "practice.milestone" : "practice.perfect", {
        count: this.#streak,
      });
      this.#say(h("b", { class: "nono-praise" }, praise));
    } else {
      this.#say(...remarks(this.#exercise, marks, outcomes));
    }
  }

  /** @param {(Node | string)[]} content */
  #say(...content) {
    fill(this.#part("verdict"), ...content);
  }

  #drawControls() {
    const checked = this.#stage === "checked";
    this.#primary.textContent = t(checked ? "practice.next" : "practice.check");
    this.#primary.dataset.action = checked ? "next" : "check";
    this.#hint.hidden = checked;
    const streak = this.#part("streak");
    const lit = this.#streak && ((this.#streak - 1) % PIPS) + 1;
    fill(
      /** @type {Element} */ (streak.firstElementChild),
      t("practice.streak", { count: this.#streak }),
    );
    streak.querySelectorAll("i").forEach((pip, place) => {
      pip.toggleAttribute("data-lit", place < lit);
    });
  }
}

customElements.define("nono-practice", Practice);
