// Which letter or digit a shortcut's key stands for, on any keyboard layout.

/**
 * The letter printed on the key, where it is a Latin one, as on AZERTY. On a layout with none, it
 * is the letter that QWERTY has in that place. The top row gives its digits without Shift.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 * @returns {string} in lower case; for any other key, its name
 */
export function letterOf({ key, code }) {
  const [, row, inPlace] = code.match(/^(Key|Digit)(.)$/) ?? [];
  const isForeign = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (row === "Digit" || (row && isForeign) ? inPlace : key).toLowerCase();
}
