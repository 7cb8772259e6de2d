// The worker's side of the conversation with client.js: one start, then questions.

import { startPython } from "./interpreter.js";
import { workerObstacle } from "./obstacle.js";

/** @type {import("./interpreter.js").Answer} */
let answer;

/** @param {import("./session.js").Report} message */
const report = (message) => postMessage(message);

/** @param {unknown} error */
const crash = (error) => report({ crash: String(error) });

/** @param {MessageEvent<import("./session.js").Order>} event */
async function obey({ data }) {
  if ("call" in data) {
    report({ answer: answer(data.call, data.args) });
  } else {
    const obstacle = workerObstacle();
    if (obstacle) return report({ crash: obstacle, obstacle });
    answer = await startPython(data.runtime, data.afresh, report);
    report({ ready: true });
  }
}

addEventListener("message", (event) => obey(event).catch(crash));
addEventListener("unhandledrejection", (event) => crash(event.reason));
