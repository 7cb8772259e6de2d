// One puzzle being played: its history, its clock and its save.

import { linesOf, marksOf, meetsClue } from "../model/puzzle.js";
import { changed } from "../model/stroke.js";
import { blankSave, replay, saveSlot, writeMove } from "../store/saves.js";

/** @typedef {import("../store/saves.js").Save} Save */

export class Game {
  grid = "";
  isWon = false;
  /** False once storage has refused a save. */
  isSaved = true;
  save = blankSave();
  /** @type {number | null} when the clock last started; null while it stands */
  #since = null;
  #lines;
  #onChange;

  /**
   * @param {import("../model/puzzle.js").Puzzle} puzzle
   * @param {string | null} date the day it is the daily of
   * @param {() => void} onChange
   * @param {AbortSignal} signal ends the game's hold on the page
   */
  constructor(puzzle, date, onChange, signal) {
    this.puzzle = puzzle;
    this.date = date;
    this.slot = saveSlot(puzzle.id);
    this.#lines = linesOf(puzzle);
    this.#onChange = onChange;
    this.#load();
    const pause = () => this.#since !== null && this.#update(() => {});
    const pauseOrResume = () => {
      pause();
      this.reload();
    };
    this.slot.watch(() => this.reload(), signal);
    document.addEventListener("visibilitychange", pauseOrResume, { signal });
    addEventListener("pagehide", pause, { signal });
    signal.addEventListener("abort", pause);
  }

  get ms() {
    return this.save.ms + (this.#since === null ? 0 : Math.round(performance.now() - this.#since));
  }

  get canUndo() {
    return !this.isWon && this.save.at > 0;
  }

  get canRedo() {
    return !this.isWon && this.save.at < this.save.moves.length;
  }

  /** Every grid from the blank one to the present. */
  get history() {
    /** @type {string[]} */
    const grids = [];
    grids.push(replay(this.save, this.puzzle.id, (marks) => grids.push(marks.join(""))));
    return grids;
  }

  /**
   * @param {import("../model/stroke.js").Changes} changes
   * @param {boolean} autoCross also cross out the rest of each line that this finishes
   */
  play(changes, autoCross = false) {
    if (!changes.size || this.isWon) return;
    const move = writeMove(autoCross ? this.#withCrosses(changes) : changes);
    this.#move((save) => {
      save.moves = [...save.moves.slice(0, save.at), move];
      save.at++;
    });
  }

  /** Undo or redo until `at` moves are made. @param {number} at */
  goTo(at) {
    if (this.isWon) return;
    this.#move((save) => {
      save.at = Math.min(Math.max(at, 0), save.moves.length);
    });
  }

  /** Clear the board as one more move, so that it can be undone. */
  restart() {
    const marked = [...this.grid].flatMap((mark, cell) => (mark === "?" ? [] : [cell]));
    this.play(new Map(marked.map((cell) => [cell, "?"])));
  }

  /** Begin a new attempt. The wins stay. */
  playAgain() {
    this.#move((save) => Object.assign(save, blankSave(), { wins: save.wins }));
  }

  /** Take up what another tab, or an import, has stored. */
  reload() {
    this.#load();
    this.#onChange();
  }

  /** @param {string} technique */
  noteHint(technique) {
    this.#update((save) => save.hints.push(technique));
  }

  /**
   * Crosses for the blank squares of those lines that meet their clues.
   * @returns {import("../model/stroke.js").Changes}
   */
  crossesForFinished(lines = this.#lines, grid = this.grid) {
    const finished = lines.filter((line) => meetsClue(marksOf(grid, line), line.clue));
    const blank = finished.flatMap((line) => line.cells).filter((cell) => grid[cell] === "?");
    return new Map(blank.map((cell) => [cell, "."]));
  }

  /** @param {import("../model/stroke.js").Changes} changes */
  #withCrosses(changes) {
    const drawn = this.#lines.filter((line) =>
      line.cells.some((cell) => changes.get(cell) === "#"),
    );
    return new Map([...changes, ...this.crossesForFinished(drawn, changed(this.grid, changes))]);
  }

  /** @param {(save: Save) => void} change */
  #move(change) {
    this.#update((save) => {
      change(save);
      save.date = this.date ?? save.date;
      save.time = Date.now();
      this.#adopt(save);
      if (this.isWon) {
        save.wins.push({ date: save.date, time: save.time, ms: save.ms, hints: save.hints.length });
      }
    });
    this.#onChange();
  }

  /**
   * Change what is stored now, not what this tab saw last: another tab may have moved since.
   * @param {(save: Save) => void} change
   */
  #update(change) {
    const unsavedMs = this.ms - this.save.ms;
    this.#since = null;
    this.#load();
    if (!this.isWon) this.save.ms += unsavedMs;
    change(this.save);
    this.isSaved = this.slot.write(this.save);
  }

  #load() {
    const stored = this.slot.read() ?? blankSave();
    if (stored === this.save) return this.#runClock();
    this.#adopt(stored);
    // The cycle brings a puzzle round again, and a win on one day is no win on another.
    if (this.isWon && this.date && stored.date !== this.date) {
      const wasWonThen = stored.wins.some((win) => win.date === this.date);
      if (!wasWonThen) this.#adopt({ ...blankSave(), wins: stored.wins });
    }
  }

  /** @param {Save} save */
  #adopt(save) {
    this.save = save;
    this.grid = replay(save, this.puzzle.id);
    this.isWon = this.#lines.every((line) => meetsClue(marksOf(this.grid, line), line.clue));
    this.#runClock();
  }

  #runClock() {
    const isRunning = this.save.moves.length > 0 && !this.isWon && !document.hidden;
    this.#since = isRunning ? (this.#since ?? performance.now()) : null;
  }
}
