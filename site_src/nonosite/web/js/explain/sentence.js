// `nonocore`'s messages as sentences. `nonosite/i18n/sentences.py` does the same at build time.

import { formatList } from "../lib/i18n.js";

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
 * A message's values, ready for `t`. The caller names the area, so that the build ships no other.
 * @param {Message} message
 * @param {Record<string, string>} [colours] names by letter, for the value `colour`
 */
export const wordsOf = ({ values }, colours) => ({
  ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, text(value)])),
  colour: colours?.[`${values.colour}`],
});
