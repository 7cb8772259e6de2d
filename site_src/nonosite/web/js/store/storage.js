// Versioned values in localStorage. One that cannot be read is set aside, never overwritten.

const ASIDE = "nono:aside:";

/** The stored keys that start with `prefix`; none when storage is blocked. @param {string} prefix */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The texts that were set aside, by key. */
export const setAside = () =>
  Object.fromEntries(storedKeys(ASIDE).map((key) => [key, localStorage.getItem(key) ?? ""]));

/**
 * Keep a text under a key of its own, unless it is kept already. Throws when storage is full.
 * @param {string} key
 * @param {string} text
 */
export function keepAside(key, text) {
  if (Object.values(setAside()).includes(text)) return;
  const stem = key.startsWith(ASIDE) ? key : ASIDE + key;
  let free = stem;
  for (let copy = 2; localStorage.getItem(free) !== null; copy++) free = `${stem}:${copy}`;
  localStorage.setItem(free, text);
}

/** @template {{version: number}} Value */
export class Slot {
  /** Whether an unreadable value was found here. */
  foundUnreadable = false;
  /** @type {Value | null} the latest value, while storage refuses it */
  #unsaved = null;
  /** @type {{text: string, value: Value} | undefined} spares a long save being checked at each stroke */
  #known;
  #isValid;

  /**
   * @param {string} key
   * @param {(value: any) => boolean} isValid checks the version and the shape; may throw
   */
  constructor(key, isValid) {
    this.key = key;
    this.#isValid = isValid;
  }

  /** @returns {Value | null} */
  read() {
    try {
      return this.#unsaved ?? this.#stored();
    } catch {
      return null;
    }
  }

  /**
   * @param {Value} value
   * @returns {boolean} false when storage is blocked or full; `read` still gives the value
   */
  write(value) {
    try {
      this.#stored(); // Throws rather than let an unreadable value be lost.
      const text = JSON.stringify(value);
      localStorage.setItem(this.key, text);
      this.#known = { text, value };
      this.#unsaved = null;
    } catch {
      this.#unsaved = value;
    }
    return !this.#unsaved;
  }

  /**
   * Call `listener` when another tab changes the value.
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    addEventListener("storage", ({ key }) => key === this.key && listener(), { signal });
  }

  /** @returns {Value | null} */
  #stored() {
    const text = localStorage.getItem(this.key);
    if (text === null) return null;
    if (text === this.#known?.text) return this.#known.value;
    try {
      const value = JSON.parse(text);
      if (this.#isValid(value)) return value;
    } catch {}
    this.foundUnreadable = true;
    keepAside(this.key, text);
    localStorage.removeItem(this.key);
    return null;
  }
}
