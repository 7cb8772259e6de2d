import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf } from "../../../site_src/nonosite/web/js/lib/keys.js";

const CASES = [
  ["QWERTY, with Shift", "Z", "KeyZ", "z"],
  ["AZERTY", "z", "KeyW", "z"],
  ["AZERTY, where QWERTY has Z", "w", "KeyZ", "w"],
  ["AZERTY, where QWERTY has M", ",", "KeyM", ","],
  ["AZERTY's top row", "à", "Digit0", "0"],
  ["Russian", "я", "KeyZ", "z"],
  ["Greek", "η", "KeyH", "h"],
  ["Arabic, two letters on one key", "لا", "KeyB", "b"],
  ["Thai, a vowel sign", "ั", "KeyY", "y"],
  ["a key with a name", "Escape", "Escape", "escape"],
];

for (const [layout, key, code, letter] of CASES) {
  test(`a shortcut's letter: ${layout}`, () => assert.equal(letterOf({ key, code }), letter));
}
