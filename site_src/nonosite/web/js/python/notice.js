// The line that stands in for an answer while Python is loading, or when it could not start.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { obstacle, retry, watch } from "./client.js";

/** The sentence for a cause that trying again cannot mend, if there is one. */
export const obstacleText = () => obstacle() && t(`python.obstacle.${obstacle()}`);

/** @returns {HTMLElement} Keeps itself up to date, and is hidden once Python is ready. */
export function pythonNotice() {
  const words = h("span", { role: "status" });
  const bar = document.createElement("progress");
  bar.setAttribute("aria-label", t("python.loading"));
  const button = h("button", { type: "button", class: "nono-button" }, t("python.retry"));
  const notice = h("div", { class: "nono-python", tabindex: "-1" }, words);
  button.addEventListener("click", () => {
    // The button is about to go, and the keyboard's place would go with it.
    notice.focus();
    retry();
  });

  watch((status, progress) => {
    notice.hidden = status === "ready";
    const [text, control] =
      status === "failed"
        ? [obstacleText() ?? t("python.unavailable"), button]
        : [t("python.loading"), bar];
    if (words.textContent !== text) {
      words.textContent = text;
      words.nextElementSibling?.remove();
      if (status !== "failed" || !obstacle()) notice.append(control);
    }
    // With every byte here and Python still starting, there is no figure to show.
    if (progress < 1) bar.value = progress;
    else bar.removeAttribute("value");
  });
  return notice;
}
