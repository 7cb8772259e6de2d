// One puzzle laid out for play: it joins the game to the grid, the controls and the help.

import { attachInput, otherTool } from "../grid/input.js";
import { pinClues } from "../grid/pinning.js";
import { GridView, MARK_NAMES } from "../grid/view.js";
import { formatTime } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ask, Refusal, watch } from "../python/client.js";
import { settings, watchSettings } from "../store/settings.js";
import { Controls } from "./controls.js";
import { Help } from "./help.js";
import { SavedGame } from "./saved-game.js";
import { attachShortcuts } from "./shortcuts.js";

const loadWin = () => import("./win.js");

export class Table {
  #tool = "#";
  #settings = settings();
  /** @type {AbortController | null} set while the win is on show */
  #celebration = null;

  /**
   * @param {HTMLElement} board
   * @param {import("../model/puzzle.js").Puzzle} puzzle
   * @param {AbortSignal} signal clears the table
   */
  constructor(board, puzzle, signal) {
    this.board = board;
    this.view = new GridView(puzzle);
    const game = new SavedGame(puzzle, board, () => this.#draw(true), signal);
    this.game = game;
    const actions = {
      fill: () => this.#useTool("#"),
      cross: () => this.#useTool("."),
      tool: () => this.#useTool(otherTool(this.#tool), true),
      undo: () => this.#step(game.canUndo, -1, t("board.undone")),
      redo: () => this.#step(game.canRedo, 1, t("board.redone")),
      check: () => this.help.check(),
      hint: () => this.help.hint(),
      grid: () => this.controls.keepFocus(),
      dismiss: () => this.help.dismiss(),
      zoom: () => {
        this.controls.buttons.zoom.ariaPressed = `${board.toggleAttribute("data-zoomed")}`;
      },
      pause: async () => (await import("./pause.js")).pause(board, game.timer),
      settings: async () => (await import("./menu.js")).openMenu(this),
    };
    /** @type {Controls} */
    this.controls = new Controls(this.view, actions);
    /** @type {Help} */
    this.help = new Help(this);
    board.replaceChildren(...this.controls.parts);

    const tool = () => (game.isWon ? null : this.#tool);
    attachInput(this.view, { grid: () => game.grid, tool, commit: this.commit });
    attachShortcuts(board, actions, signal);
    pinClues(this.view, signal);
    for (const type of ["keydown", "pointerdown"]) {
      const note = () => {
        this.controls.isKeyboardInUse = type === "keydown";
      };
      addEventListener(type, note, { capture: true, signal });
    }
    watchSettings(() => {
      this.#settings = settings();
      if (!this.#settings.showMistakes) this.help.hideMistakes();
      this.#draw(false);
    }, signal);
    const ticking = setInterval(() => this.#drawTime(), 250);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.help.dismiss();
      this.#celebration?.abort();
    });
    this.#useTool("#");
    this.#grade(signal);
    this.#draw(false);
  }

  /** @param {import("../model/stroke.js").Changes} changes */
  commit = (changes) => {
    const [mark] = changes.values();
    this.controls.announce(t(`board.made.${MARK_NAMES[mark]}`, { count: changes.size }));
    this.game.play(changes, this.#settings.autoCross);
    // Fetched while there is play to hide it behind, and in case the connection goes.
    if (this.game.save.moves.length < 4) {
      loadWin().then((win) => win.prepare(this.game), console.warn);
    }
  };

  /**
   * @param {string} tool
   * @param {boolean} announce
   */
  #useTool(tool, announce = false) {
    this.#tool = tool;
    const { fill, cross } = this.controls.buttons;
    fill.ariaPressed = `${tool === "#"}`;
    cross.ariaPressed = `${tool === "."}`;
    if (announce) this.controls.announce((tool === "#" ? fill : cross).title);
  }

  /**
   * @param {boolean} isPossible
   * @param {number} by
   * @param {string} announcement
   */
  #step(isPossible, by, announcement) {
    if (!isPossible) return;
    this.game.goTo(this.game.at + by);
    this.controls.announce(announcement);
  }

  /** @param {boolean} isNews whether a win that shows now has only just happened */
  #draw(isNews) {
    const { game, view, controls } = this;
    view.paint(game.grid);
    view.dimClues(this.#settings.dimClues ? game.grid : null);
    controls.buttons.undo.ariaDisabled = `${!game.canUndo}`;
    controls.buttons.redo.ariaDisabled = `${!game.canRedo}`;
    const unsaved = game.slot.isNewer ? t("board.newer") : !game.isSaved && t("board.unsaved");
    controls.warn("unsaved", unsaved || null);
    controls.warn("aside", game.slot.foundUnreadable ? t("board.set_aside") : null);
    controls.warn("full", game.isWon || game.grid.includes("?") ? null : t("board.full"));
    this.#drawTime();
    this.help.follow(this.#settings.showMistakes);
    if (game.isWon === Boolean(this.#celebration)) return;
    this.#celebration?.abort();
    this.#celebration = game.isWon ? new AbortController() : null;
    const hadFocus = this.board.contains(document.activeElement);
    this.board.toggleAttribute("data-solved", game.isWon);
    if (!this.#celebration) return controls.rest();
    const { signal } = this.#celebration;
    view.highlight(null);
    // The tools have just gone, and the focus may have been on one.
    if (hadFocus) controls.keepFocus();
    controls.say("won", h("p", { class: "nono-name" }, t("win.solved")));
    loadWin().then((win) => win.celebrate(this, isNews, signal), console.warn);
  }

  #drawTime() {
    const { timer, buttons } = this.controls;
    const text = formatTime(this.game.ms);
    if (timer.textContent !== text) timer.textContent = text;
    timer.hidden = !this.#settings.showTimer;
    buttons.pause.hidden = timer.hidden || !this.game.canUndo;
  }

  /**
   * The build grades the puzzles it knows. Python grades the rest, and so learns whether a link
   * from elsewhere can be solved at all.
   * @param {AbortSignal} signal
   */
  #grade(signal) {
    const { controls, game, board } = this;
    /** @param {string} level */
    const show = (level) => {
      controls.level.dataset.level = level;
      controls.level.textContent = t(`hints.level.${level}`);
    };
    if (board.dataset.level) show(board.dataset.level);
    let isAsked = false;
    const stop = watch(async (status) => {
      if (isAsked) return;
      const isUnproved = status === "failed" && board.hasAttribute("data-unproved");
      controls.warn("logic", isUnproved ? t("board.unproved") : null);
      if (status !== "ready") return;
      isAsked = true;
      this.help.thinkAhead(); // This also readies the code that every later hint needs.
      if (board.dataset.level) return;
      try {
        const { level, solvable } = await ask("hints.grade", { id: game.puzzle.id });
        if (solvable) show(level);
        controls.warn("logic", solvable ? null : t("board.needs_guessing"));
      } catch (error) {
        if (error instanceof Refusal) controls.warn("logic", t("errors.contradiction"));
      }
    });
    signal.addEventListener("abort", stop);
  }
}
