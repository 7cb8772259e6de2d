// Versioned values in localStorage, which older and newer releases share with this one. A value
// that cannot be read is set aside, never overwritten. One of a newer version is left alone.

export const ASIDE = "nono:aside:";

/** The stored keys that start with `prefix`; none when storage is blocked. @param {string} prefix */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The texts of those keys. @param {string} prefix */
export const storedTexts = (prefix) =>
  Object.fromEntries(storedKeys(prefix).map((key) => [key, localStorage.getItem(key) ?? ""]));

/** The texts that were set aside, by key. */
export const setAside = () => storedTexts(ASIDE);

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
  /** Whether a newer release's value is here. Nothing is written until it goes. */
  isNewer = false;
  /** @type {Value | null} the latest value, while storage refuses it */
  #unsaved = null;
  /** @type {{text: string, value: Value} | undefined} spares a long save being checked at each stroke */
  #known;
  #isValid;
  #upgrades;

  /**
   * @param {string} key starts with "nono:", which puts it in exports
   * @param {(value: any) => boolean} isValid checks the present version's shape; may throw
   * @param {((value: any) => object)[]} upgrades from version 1 to 2, from 2 to 3, and so on
   */
  constructor(key, isValid, upgrades = []) {
    this.key = key;
    this.#isValid = isValid;
    this.#upgrades = upgrades;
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
   * @returns {boolean} false when storage is blocked, full or newer; `read` still gives the value
   */
  write(value) {
    this.#unsaved = value;
    try {
      this.#stored(); // Throws rather than let an unreadable value be lost.
      if (this.isNewer) return false;
      const text = JSON.stringify(value);
      localStorage.setItem(this.key, text);
      this.#known = { text, value };
      this.#unsaved = null;
    } catch {}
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
    this.isNewer = false;
    if (text === null) return null;
    if (text === this.#known?.text) return this.#known.value;
    try {
      let value = JSON.parse(text);
      const version = this.#upgrades.length + 1;
      this.isNewer = value.version > version;
      if (this.isNewer) return this.#known?.value ?? null;
      while (value.version < version) {
        value = { ...this.#upgrades[value.version - 1](value), version: value.version + 1 };
      }
      if (value.version === version && this.#isValid(value)) {
        this.#known = { text, value };
        return value;
      }
    } catch {}
    this.foundUnreadable = true;
    keepAside(this.key, text);
    localStorage.removeItem(this.key);
    return null;
  }
}
