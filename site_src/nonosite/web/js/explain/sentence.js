// `nonocore`'s messages as sentences. `nonosite/i18n/sentences.py` does the same at build time.

import { formatList, t } from "../lib/i18n.js";

/**
 * A count too large for a JavaScript number travels as `{number}`.
 * @typedef {number | string | (number | string)[] | {number: string}} Value
 * @typedef {{key: string, values: Record<string, Value>}} Message
 */

/** @param {Value} value */
function text(value) {
  if (Array.isArray(value)) return formatList(value.map(String));
  return typeof value === "object" ? BigInt(value.number) : value;
}

/**
 * @param {string} area The start of the message's key, with its dot.
 * @param {Message} message
 */
export function sentence(area, { key, values }) {
  const texts = Object.entries(values).map(([name, value]) => [name, text(value)]);
  return t(area + key, Object.fromEntries(texts));
}
