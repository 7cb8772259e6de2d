// One puzzle laid out for play: it joins the game to the grid, the controls and the help.

import { attachInput } from "../grid/input.js";
import { GridView, markName } from "../grid/view.js";
import { h } from "../lib/dom.js";
import { inOwnFrame, isFrameWorkDue } from "../lib/frames.js";
import { t } from "../lib/i18n.js";
import { canFit, finishedRuns, marksOf } from "../model/marks.js";
import { settings, watchSettings } from "../store/settings.js";
import { actionsOf } from "./actions.js";
import { Controls } from "./controls.js";
import { Help } from "./help.js";
import { SavedGame } from "./saved-game.js";
import { attachShortcuts } from "./shortcuts.js";
import { Toolbox } from "./toolbox.js";

const loadWin = () => import("./win.js");

export class Table {
  settings = settings();
  /** @type {AbortController | null} set while the win is on show */
  #celebration = null;
  /** @type {Promise<void> | undefined} */
  #pencilBar;
  /** @type {Set<number>} the lines of a stroke that has just ended */
  #dueLines = new Set();

  /**
   * @param {HTMLElement} board
   * @param {import("../model/puzzle.js").Puzzle} puzzle
   * @param {import("../model/record.js").GameRecord | null} record
   * @param {AbortSignal} signal clears the table
   * @param {import("./colour-picker.js").ColourPicker} [picker] for a colour puzzle
   */
  constructor(board, puzzle, record, signal, picker) {
    const view = new GridView(puzzle, picker);
    const game = new SavedGame(
      puzzle,
      record,
      board,
      (changed) => this.#draw(changed, true),
      signal,
    );
    const tools = new Toolbox(picker ? "a" : "#");
    this.board = board;
    this.view = view;
    this.game = game;
    this.tools = tools;
    this.signal = signal;
    const actions = actionsOf(this);
    /** @type {Controls} */
    this.controls = new Controls(view, tools, actions, signal);
    /** @type {Help} */
    this.help = new Help(this);
    board.replaceChildren(...this.controls.parts);

    attachInput(view, {
      tool: () => (game.isWon ? null : tools.mark),
      other: () => tools.otherMark,
      isPencil: () => tools.isPencil,
      isRuler: () => tools.isRuler,
      commit: (changes, isPencil) => this.commit(changes, isPencil),
    });
    view.grid.addEventListener("click", (click) => this.#tapClue(click));
    attachShortcuts(board, { ...actions, ...picker?.attach(this) }, signal);
    import("./room.js").then(({ Room }) => signal.aborted || new Room(this), console.warn);
    if (view.isLarge) import("./ruler.js").then((ruler) => ruler.attachRuler(this), console.warn);
    watchSettings(() => {
      this.settings = settings();
      if (!this.settings.showMistakes) this.help.hideMistakes();
      this.#draw({ cells: new Set(), lines: new Set(game.lines.keys()) }, false);
    }, signal);
    const ticking = setInterval(() => isFrameWorkDue() || this.#drawTime(), 250);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.help.dismiss();
      this.#celebration?.abort();
    });
    if (board.dataset.level) this.controls.showLevel(board.dataset.level);
    this.#draw(game.takeChanged(), false);
  }

  /** @param {import("../model/stroke.js").Changes} changes */
  commit = (changes, isPencil = false) => {
    const { game, controls } = this;
    const [mark] = changes.values();
    const tool = isPencil ? `${t("board.tool.pencil")}: ` : "";
    controls.announce(() => tool + t(`board.made.${markName(mark)}`, { count: changes.size }));
    if (isPencil) game.playPencil(changes);
    else game.play(changes, this.settings.autoCross);
    // Fetched after the stroke shows, while there is play to hide it and before the connection goes.
    const prepareWin = () => loadWin().then((win) => win.prepare(game), console.warn);
    if (game.record.moves.length < 4) setTimeout(prepareWin, 50);
  };

  /** It loads when the pencil is first taken up, or its marks are first met. */
  addPencilBar() {
    this.#pencilBar ??= import("./pencil-bar.js").then(
      ({ attachPencilBar }) => attachPencilBar(this),
      () => {
        this.#pencilBar = undefined;
      },
    );
  }

  /** A tap on a number takes up its colour or, if that is in hand, ticks it. @param {MouseEvent} click */
  #tapClue(click) {
    const { view, game, tools } = this;
    const header = /** @type {Element} */ (click.target).closest("[role$=header]");
    const line = view.headers.indexOf(/** @type {HTMLDivElement} */ (header));
    const run = view.clues[line]?.numberAt(click) ?? -1;
    if (run < 0) return;
    const ink = view.colouring && game.lines[line].colours[run];
    if (ink && ink !== tools.mark && click.detail) tools.choose({ ink, isCross: false });
    else game.toggleTick(line, run);
  }

  /**
   * @param {import("../model/game.js").Changed} changed
   * @param {boolean} isNews whether what shows now has only just happened
   */
  #draw({ cells, lines }, isNews) {
    const { game, view, controls } = this;
    if (view.isDrawing && !game.isWon) {
      for (const index of lines) this.#dueLines.add(index);
      inOwnFrame(this.#judgeDueLines);
    } else for (const index of lines) this.#drawClue(index, isNews);
    view.paint(game.grid, game.pencil, cells);
    if (game.hasPencil) this.addPencilBar();
    controls.showGame(game);
    this.#drawTime();
    this.help.follow(this.settings.showMistakes);
    if (game.isWon !== Boolean(this.#celebration)) this.#drawWin(isNews);
  }

  #judgeDueLines = () => {
    for (const index of this.#dueLines) this.#drawClue(index, true, true);
    this.#dueLines.clear();
  };

  /** Not in a stroke, where laying out the digits would cost a frame. */
  #drawTime = () => {
    if (!this.view.isDrawing) this.controls.showTime(this.game, this.settings.showTimer);
  };

  /**
   * @param {number} index
   * @param {boolean} isNews
   * @param {boolean} [canWait]
   */
  #drawClue(index, isNews, canWait) {
    const { game, view } = this;
    const line = game.lines[index];
    const marks = marksOf(game.grid, line);
    const isBroken = !canFit(marks, line);
    if (isBroken && isNews && !view.clues[index].isBroken) {
      this.controls.announce(t("board.clue.broken", { clue: view.nameOf(index) }), true);
    }
    const done = line.clue.length ? finishedRuns(marks, line) : [!/[^.]/.test(marks)];
    const ticked = done.map((_, run) => game.isTicked(index, run));
    const state = { done: this.settings.dimClues && !isBroken ? done : [], ticked, isBroken };
    view.showClue(index, state, canWait);
  }

  /** Put the win on show, or take it down. @param {boolean} isNews */
  #drawWin(isNews) {
    const { game, view, controls, board } = this;
    this.#celebration?.abort();
    this.#celebration = game.isWon ? new AbortController() : null;
    const hadFocus = board.contains(document.activeElement);
    board.toggleAttribute("data-solved", game.isWon);
    if (!this.#celebration) return controls.rest();
    const { signal } = this.#celebration;
    view.zoom?.fit();
    // The tools have just gone, and the focus may have been on one.
    if (hadFocus) controls.keepFocus();
    view.highlight(null);
    controls.say("won", h("p", { class: "nono-name" }, t("win.solved")));
    loadWin().then((win) => win.celebrate(this, isNews, signal), console.warn);
  }
}
