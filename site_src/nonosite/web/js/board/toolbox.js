// What the player has in hand: fill or cross, in ink or in pencil, or else the ruler.

/** Sends "change". It is the part of a grid's `Sheet` that chooses marks. */
export class Toolbox extends EventTarget {
  isCross = false;
  isPencil = false;
  isRuler = false;

  /** @param {string} ink the mark that fills: "#", or a colour's letter */
  constructor(ink) {
    super();
    this.ink = ink;
  }

  get mark() {
    return this.isCross ? "." : this.ink;
  }

  get otherMark() {
    return this.isCross ? this.ink : ".";
  }

  /**
   * Taking up anything else puts the ruler down.
   * @param {Partial<Pick<Toolbox, "ink" | "isCross" | "isPencil" | "isRuler">>} choice
   */
  choose(choice) {
    Object.assign(this, { isRuler: false }, choice);
    this.dispatchEvent(new Event("change"));
  }
}
