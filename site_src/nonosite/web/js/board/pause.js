// A pause stops the timer, and hides the puzzle so that the time stays fair.

import { formatTime } from "../lib/clock.js";
import { button, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {HTMLElement} board
 * @param {import("./timer.js").Timer} timer
 */
export function pause(board, timer) {
  timer.pause(true);
  const dialog = h(
    "dialog",
    { class: "nono-card nono-pause", "aria-label": t("menu.paused") },
    h("p", {}, t("menu.paused")),
    h("p", { class: "nono-name" }, formatTime(timer.ms)),
    button(t("menu.resume"), () => dialog.close(), {
      class: "nono-button nono-primary",
      "data-action": "resume",
    }),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    timer.pause(false);
  });
  board.append(dialog);
  dialog.showModal();
}
