// The ruler: while it is in hand, a finger measures runs and gaps, and marks nothing. A large board
// has it from the start, and any other once it is asked for in the settings.

import { button, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {import("./table.js").Table} table */
export function attachRuler({ board, view, tools, controls }) {
  if (board.querySelector("[data-action=ruler]")) return;
  const ruler = button(icon("ruler"), () => tools.choose({ isRuler: !tools.isRuler }), {
    class: "nono-button nono-bare nono-quiet",
    title: t("keys.ruler"),
    "aria-label": t("keys.ruler"),
    "aria-pressed": false,
    "data-action": "ruler",
  });
  tools.addEventListener("change", () => {
    ruler.ariaPressed = `${tools.isRuler}`;
  });
  (view.isLarge ? controls.toolbar : controls.buttons.pencil).before(ruler);
}
