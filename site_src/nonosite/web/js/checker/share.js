/** The tool page's buttons that copy a link to the line, or the HTML that embeds it. */

import { h } from "../lib/dom.js";
import { embedCode } from "../lib/embed-code.js";
import { t } from "../lib/i18n.js";

/** @param {string} src */
const snippet = (src) => embedCode({ src, title: t("checker.title"), width: 400, height: 640 });

/**
 * @param {HTMLElement} panel
 * @param {() => string} query The query string of the line now in the checker.
 * @returns {() => void} Puts away what was copied, for when the line changes.
 */
export function connectShare(panel, query) {
  const box = h("textarea", { class: "nono-field", readonly: true, hidden: true });
  box.ariaLabel = t("checker.share.text");
  const status = h("div", { role: "status" });
  panel.append(status, box);
  for (const button of panel.querySelectorAll("button")) {
    button.onclick = async () => {
      const { copy, href = "" } = button.dataset;
      const address = new URL(href + query(), location.href).href;
      box.value = copy === "snippet" ? snippet(address) : address;
      box.rows = copy === "snippet" ? 5 : 2;
      box.hidden = false;
      try {
        await navigator.clipboard.writeText(box.value);
        status.textContent = t(`checker.share.${copy}-copied`);
      } catch {
        box.focus();
        box.select();
        status.textContent = t("checker.share.by-hand");
      }
    };
  }
  return () => {
    box.hidden = true;
    status.textContent = "";
  };
}
