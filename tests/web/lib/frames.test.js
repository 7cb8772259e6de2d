import assert from "node:assert/strict";
import { test } from "node:test";
import { inOwnFrame, takeFrame } from "../../../site_src/nonosite/web/js/lib/frames.js";

const asked = [];
globalThis.requestAnimationFrame = (callback) => asked.push(callback);

/** The frames, from 0, in which two pieces of work run when a stroke takes those given. */
async function framesOfWork(taken) {
  const ran = [];
  let frame = 0;
  for (const _ of [1, 2]) inOwnFrame(() => ran.push(frame));
  for (; frame < 8; frame++) {
    if (taken.includes(frame)) takeFrame();
    for (const callback of asked.splice(0)) callback();
    await new Promise((go) => setTimeout(go));
  }
  return ran;
}

test("each piece of work has a later frame to itself", async () => {
  assert.deepEqual(await framesOfWork([]), [1, 2]);
});

test("work lets the frames of a stroke pass", async () => {
  assert.deepEqual(await framesOfWork([1, 2, 4]), [3, 5]);
});

test("a frame that was taken with nothing due delays nothing", async () => {
  takeFrame();
  assert.deepEqual(await framesOfWork([]), [1, 2]);
});
