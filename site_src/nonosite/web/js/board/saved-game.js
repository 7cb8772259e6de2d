// A game in a page: it is timed, stored at every move, and follows what other tabs store.

import { blankSave, Game, MISTAKES_SHOWN } from "../model/game.js";
import { notesSlot, saveSlot, THIS_SITE } from "../store/saves.js";
import { settings, watchSettings } from "../store/settings.js";
import { Timer } from "./timer.js";

export class SavedGame extends Game {
  /** False once storage has refused a save. */
  isSaved = true;
  /** @type {unknown[]} the save and the notes that storage last gave or took */
  #seen = [null, null];
  #notesSlot;
  #onChange;

  /**
   * @param {import("../model/puzzle.js").Puzzle} puzzle
   * @param {HTMLElement} board its `data-date` is the day that this is the daily of
   * @param {(changed: import("../model/game.js").Changed) => void} onChange
   * @param {AbortSignal} signal ends the game's hold on the page
   */
  constructor(puzzle, board, onChange, signal) {
    super(puzzle);
    this.date = board.dataset.date ?? null;
    this.timer = new Timer(board, signal);
    this.slot = saveSlot(puzzle.id);
    this.#notesSlot = notesSlot(puzzle.id);
    this.#onChange = onChange;
    this.#catchUp();
    const keep = () => this.#isInPlay && this.#update(() => {});
    const reload = () => this.reload();
    this.slot.watch(reload, signal);
    this.#notesSlot.watch(reload, signal);
    watchSettings(() => settings().showMistakes && keep(), signal);
    document.addEventListener("visibilitychange", () => (document.hidden ? keep() : reload()), {
      signal,
    });
    addEventListener("pagehide", keep, { signal });
    signal.addEventListener("abort", keep);
  }

  get ms() {
    return Math.round(this.timer.ms);
  }

  /** @param {() => void} move */
  make(move) {
    this.#update(() => {
      if (this.isWon) return;
      move();
      const { save, notes } = this;
      save.date = this.date ?? save.date;
      save.time = Date.now();
      if (!notes.sites.includes(THIS_SITE)) notes.sites.push(THIS_SITE);
      if (!this.isWon) return;
      this.#noteSettings();
      save.wins.push({ date: save.date, time: save.time, ms: save.ms, hints: save.hints.length });
      this.load(save, notes);
    });
    this.#onChange(this.takeChanged());
  }

  /** Begin a new attempt. The wins stay. */
  playAgain() {
    this.#update(() => this.load(blankSave(this.save.wins), this.notes));
    this.#onChange(this.takeChanged());
  }

  /** Take up what another tab, or an import, has stored. */
  reload() {
    this.#catchUp();
    this.#onChange(this.takeChanged());
  }

  /**
   * @param {string} technique
   * @param {string} [key]
   */
  noteHint(technique, key) {
    this.#update(() => super.noteHint(technique, key));
  }

  get #isInPlay() {
    return (this.canUndo || this.canRedo) && !this.isWon;
  }

  #noteSettings() {
    if (settings().showMistakes) super.noteHint(MISTAKES_SHOWN, MISTAKES_SHOWN);
  }

  /**
   * Change what is stored now, not what this tab saw last: another tab may have moved since.
   * @param {() => void} change
   */
  #update(change) {
    this.#catchUp();
    this.save.ms = this.ms;
    change();
    if (this.#isInPlay) this.#noteSettings();
    this.timer.set(this.save.ms, this.#isInPlay);
    this.#seen[0] = this.save;
    this.isSaved = this.slot.write(this.save);
    // Notes make no sense without their save.
    if (!this.isSaved) return;
    this.#seen[1] = this.notes;
    this.isSaved = this.#notesSlot.write(this.notes);
  }

  #catchUp() {
    const [save, notes] = [this.slot.read(), this.#notesSlot.read()];
    if (save === this.#seen[0] && notes === this.#seen[1]) return;
    this.#seen = [save, notes];
    const timed = this.#isInPlay ? this.notes.attempt : null;
    this.load(save ?? blankSave(), notes);
    const { date, wins } = this.save;
    // The cycle brings a puzzle round again, and a win on one day is no win on another.
    const isNewDay = this.date && date !== this.date && !wins.some((win) => win.date === this.date);
    if (this.isWon && isNewDay) this.load(blankSave(wins), notes);
    // Two windows time the same seconds, so their times are not added.
    const own = this.#isInPlay && timed === wins.length ? this.ms : 0;
    this.timer.set(Math.max(this.save.ms, own), this.#isInPlay);
  }
}
