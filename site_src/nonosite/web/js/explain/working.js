// A step set out in full, for practice and worked solutions. templates/nono/working.html has the
// same without the figure.

import { h } from "../lib/dom.js";
import { conclusion, figure, reason, techniqueName } from "./explain.js";

/**
 * @param {import("./explain.js").Explanation} step
 * @param {boolean} concluded Whether to say which squares to mark.
 */
export function working(step, concluded) {
  return h(
    "div",
    { class: "nono-working" },
    h(
      "p",
      {},
      h("b", { class: "nono-technique" }, techniqueName(step.technique)),
      " ",
      reason(step),
    ),
    figure(step),
    concluded && h("p", {}, h("b", {}, conclusion(step))),
  );
}
