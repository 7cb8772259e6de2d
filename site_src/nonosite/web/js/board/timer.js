// Playing time. It stands while the tab is hidden or paused, and soon after the player has left.

const IDLE_MS = 180_000;

export class Timer {
  #ms = 0;
  /** @type {number | null} the last sign of the player; null while the timer stands */
  #since = null;
  #isInPlay = false;
  #isPaused = false;

  /**
   * @param {Element} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    const tick = () => this.#tick();
    for (const type of ["pointerdown", "pointermove", "keydown"]) {
      board.addEventListener(type, tick, { capture: true, signal });
    }
    document.addEventListener("visibilitychange", tick, { signal });
  }

  get ms() {
    const lately = this.#since === null ? 0 : performance.now() - this.#since;
    return this.#ms + Math.min(lately, IDLE_MS);
  }

  /**
   * @param {number} ms
   * @param {boolean} isInPlay
   */
  set(ms, isInPlay) {
    this.#isInPlay = isInPlay;
    this.#tick(ms);
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.#tick();
  }

  #tick(ms = this.ms) {
    this.#ms = ms;
    this.#since = this.#isInPlay && !this.#isPaused && !document.hidden ? performance.now() : null;
  }
}
