// Messages in the page's language. `nonosite/i18n/messages.py` does the same at build time.

import { site } from "./site.js";

/** @type {Intl.NumberFormat | undefined} */
let numbers;
/** @type {Intl.PluralRules | undefined} */
let plurals;

/** @param {number | bigint} number */
export function formatNumber(number) {
  // These have no separators, and the first use of Intl is slow enough to delay a board.
  if (Number.isInteger(number) && number >= 0 && number < 1000) return `${number}`;
  numbers ??= new Intl.NumberFormat(site.formats);
  return numbers.format(number);
}

/** @param {Iterable<string>} items */
export const formatList = (items) => new Intl.ListFormat(site.formats).format(items);

/** @param {string} key */
export const has = (key) => key in site.messages;

/**
 * @param {string} key
 * @param {Record<string, unknown>} values `count` also chooses the plural form
 * @returns {string} plain text
 */
export function t(key, values = {}) {
  let message = site.messages[key];
  if (message === undefined) throw new Error(`no message ${key}`);
  if (typeof message !== "string") {
    plurals ??= new Intl.PluralRules(site.formats);
    message = message[plurals.select(Number(values.count))] ?? message.other;
  }
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" || typeof value === "bigint"
      ? formatNumber(value)
      : String(value);
  });
}

/**
 * Why Python refused some input: in this language when there is a message for its code.
 * @param {{code: string, message: string, details?: Record<string, unknown>}} refusal
 */
export function errorText({ code, message, details }) {
  const general = `errors.${code}`;
  const key = Object.keys(site.messages).find((key) => key.endsWith(`.${general}`)) ?? general;
  return has(key) ? t(key, details) : message;
}
