// Hints and checks. Python does the reasoning; this asks, and gives the answer away in stages.

import { conclusion, figure, reason, techniqueName } from "../explain/explain.js";
import { button, h } from "../lib/dom.js";
import { errorText, t } from "../lib/i18n.js";
import { lessonLink } from "../lib/site.js";
import { rowsOf } from "../model/marks.js";
import { latest, Refusal, status } from "../python/client.js";
import { pythonNotice } from "../python/notice.js";

/**
 * @typedef {object} Desk what help may do to the board
 * @property {import("./saved-game.js").SavedGame} game
 * @property {import("../grid/view.js").GridView} view
 * @property {import("./controls.js").Controls} controls
 * @property {(changes: import("../model/stroke.js").Changes) => void} commit
 */

const [LINE, REASON, SQUARES] = [1, 2, 3];

export class Help {
  /** @type {any} the hint on show, as `hints.next` gave it */
  #hint = null;
  #stage = 0;
  /** @type {(() => void) | null} how to ask again for the answer that is awaited */
  #awaited = null;
  /** @type {number[]} */
  #wrong = [];
  #isSpeaking = false;
  #grid;
  #desk;
  #ask = latest();
  #askMistakes = latest();
  #askAhead = latest();
  /** @type {{grid: string, hint: any} | undefined} */
  #ahead;
  #notice = pythonNotice();

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#grid = desk.game.grid;
  }

  /** Ask for a hint, or for more of the one on show. */
  hint() {
    const { game } = this.#desk;
    if (this.#hint) {
      this.#stage = this.#hint.kind === "mistake" ? SQUARES : Math.min(this.#stage + 1, SQUARES);
      this.#show();
      return;
    }
    if (this.#ahead?.grid !== game.grid)
      return this.#request("hints.next", this.#position, this.#begin);
    this.dismiss();
    this.#begin(this.#ahead.hint);
  }

  /** @param {any} hint */
  #begin = (hint) => {
    this.#desk.game.noteHint(hint.kind === "mistake" ? "mistake" : hint.technique);
    [this.#hint, this.#stage] = [hint, LINE];
    this.#show();
  };

  /** Have the next hint ready, unseen, so that it shows at once if it is asked for. */
  thinkAhead() {
    const { grid, isWon } = this.#desk.game;
    if (isWon || status() !== "ready") return;
    const keep = (/** @type {any} */ hint) => {
      this.#ahead = { grid, hint };
    };
    // A refusal is told when the hint is really asked for.
    this.#askAhead("hints.next", this.#position()).then(keep, () => {});
  }

  check() {
    this.#request("hints.mistakes", this.#position, (wrong) => {
      this.#flagWrong(wrong.map(this.#cell));
      const count = wrong.length;
      const { game, view } = this.#desk;
      if (count) game.noteHint("mistake");
      view.scrollTo(view.squares[this.#wrong[0]]);
      const words = h("p", {}, count ? t("board.check.wrong", { count }) : t("board.check.none"));
      this.#say(count ? "wrong" : "good", words, count > 0 && this.#rewindButton());
    });
  }

  /** Call after every change to the board or the settings. @param {boolean} showMistakes */
  follow(showMistakes) {
    const { game } = this.#desk;
    const moved = [...game.grid].flatMap((mark, cell) => (mark === this.#grid[cell] ? [] : [cell]));
    this.#grid = game.grid;
    this.#flagWrong(game.isWon ? [] : this.#wrong.filter((cell) => !moved.includes(cell)));
    this.#askMistakes.cancel();
    if (game.isWon) return this.dismiss();
    if (showMistakes) {
      this.#askMistakes("hints.mistakes", this.#position()).then(
        (wrong) => this.#flagWrong(wrong.map(this.#cell)),
        () => status() === "failed" && this.#say("", this.#notice),
      );
    }
    if (!moved.length) return;
    // An answer for the board as it was is dropped, and the question is put again.
    if (this.#awaited) return this.#awaited();
    this.thinkAhead();
    const marks = this.#hintedMarks();
    const isFollowing = moved.every((cell) => marks.get(cell) === game.grid[cell]);
    if (isFollowing && this.#marksToMake().size) this.#flagHint();
    else this.dismiss();
  }

  hideMistakes() {
    this.#flagWrong([]);
  }

  dismiss() {
    this.#ask.cancel();
    [this.#hint, this.#stage, this.#awaited] = [null, 0, null];
    this.#flagHint();
    if (this.#isSpeaking) this.#desk.controls.rest();
    this.#isSpeaking = false;
  }

  #position = () => {
    const { puzzle, grid } = this.#desk.game;
    return { id: puzzle.id, grid: rowsOf(grid, puzzle.width) };
  };

  /** @param {[number, number]} square */
  #cell = ([row, col]) => row * this.#desk.game.puzzle.width + col;

  /**
   * @param {string} call
   * @param {() => object} question
   * @param {(answer: any) => void} use
   */
  async #request(call, question, use) {
    this.dismiss();
    if (this.#desk.game.isWon) return;
    const again = () => this.#request(call, question, use);
    this.#awaited = again;
    if (status() !== "ready") this.#say("", this.#notice);
    let answer;
    try {
      answer = await this.#ask(call, question());
    } catch (error) {
      this.#awaited = null;
      const words = error instanceof Refusal ? errorText(error) : t("python.unavailable");
      const retry = !(error instanceof Refusal) && button(t("python.retry"), again);
      return this.#say("wrong", h("p", {}, words), retry);
    }
    this.#awaited = null;
    use(answer);
  }

  #hintedMarks() {
    /** @type {[number, number, string][]} */
    const cells = this.#hint?.cells ?? [];
    return new Map(cells.map(([row, col, mark]) => [this.#cell([row, col]), mark]));
  }

  #marksToMake() {
    const { grid } = this.#desk.game;
    return new Map([...this.#hintedMarks()].filter(([cell, mark]) => grid[cell] !== mark));
  }

  #flagHint() {
    const { view, controls } = this.#desk;
    const hint = this.#hint;
    view.light("hint-line", hint ? [this.#line()] : []);
    const marks = this.#stage === SQUARES ? this.#marksToMake() : new Map();
    const isMistake = hint?.kind === "mistake";
    if (isMistake && marks.size) this.#flagWrong([...marks.keys()]);
    const toMake = isMistake ? [] : [...marks.keys()];
    view.flag(
      "hint-fill",
      toMake.filter((cell) => marks.get(cell) === "#"),
    );
    view.flag(
      "hint-cross",
      toMake.filter((cell) => marks.get(cell) === "."),
    );
    const next = ["hint", isMistake ? "show" : "why", "show", "hint"][this.#stage];
    controls.labelHint(t(`board.tool.${next}`));
  }

  /** @param {number[]} cells */
  #flagWrong(cells) {
    this.#wrong = cells;
    this.#desk.view.flag("wrong", cells);
  }

  #show() {
    const [hint, stage] = [this.#hint, this.#stage];
    const number = hint.index + 1;
    const applyLabel = t(hint.kind === "mistake" ? "board.hint.correct" : "board.hint.apply");
    const apply =
      stage === SQUARES &&
      button(applyLabel, () => this.#desk.commit(this.#marksToMake()), {
        class: "nono-button nono-primary",
        "data-action": "apply",
      });
    this.#flagHint();
    if (hint.kind === "mistake") {
      const words = h("p", {}, t(`board.hint.mistake.${hint.axis}`, { number }));
      this.#say("wrong", words, h("div", { class: "nono-actions" }, apply, this.#rewindButton()));
    } else if (stage === LINE) {
      const look = h("strong", {}, t(`board.hint.look.${hint.axis}`, { number }));
      this.#say("hint", h("p", {}, look, " ", t("board.hint.more")));
    } else {
      const href = lessonLink(hint.technique);
      const name = techniqueName(hint.technique);
      const lesson = href ? h("a", { href, title: t("board.hint.lesson") }, name) : name;
      const line = t(`board.line.${hint.axis}`, { number });
      const heading = h("strong", {}, `${line} · `, lesson, ". ");
      if (stage === REASON) this.#say("hint", h("p", {}, heading, reason(hint)), figure(hint));
      else
        this.#say(
          "hint",
          h("p", {}, heading, conclusion(hint)),
          h("div", { class: "nono-actions" }, apply, this.#crossAllButton()),
        );
    }
    const { view } = this.#desk;
    const [first] = this.#marksToMake().keys();
    view.scrollTo(stage === SQUARES ? view.squares[first] : view.headers[this.#line()]);
    if (stage > LINE) this.#desk.controls.panel.scrollIntoView({ block: "nearest" });
    if (apply && this.#desk.controls.isKeyboardInUse) apply.focus();
  }

  /** A player who never crosses out would otherwise need a hint for each finished line. */
  #crossAllButton() {
    const { game, commit } = this.#desk;
    const isAboutCrosses = ["zero", "complete"].includes(this.#hint.technique);
    if (!isAboutCrosses || game.crossesForFinished().size <= this.#marksToMake().size) return null;
    const crossAll = () => commit(game.crossesForFinished());
    return button(t("board.hint.cross_all"), crossAll, { "data-action": "cross-finished" });
  }

  #line() {
    return this.#hint.index + (this.#hint.axis === "row" ? 0 : this.#desk.view.height);
  }

  #rewindButton() {
    const { game } = this.#desk;
    const { id, width } = game.puzzle;
    const history = () => ({ id, grids: game.history.map((grid) => rowsOf(grid, width)) });
    const rewind = () => this.#request("hints.last_correct", history, (at) => game.goTo(at));
    return button(t("board.hint.rewind"), rewind, { "data-action": "rewind" });
  }

  /**
   * @param {string} tone
   * @param {import("../lib/dom.js").Child[]} content
   */
  #say(tone, ...content) {
    this.#isSpeaking = true;
    this.#desk.controls.say(tone, ...content);
  }
}
