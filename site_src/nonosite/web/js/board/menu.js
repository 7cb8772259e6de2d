// The board's settings dialog.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { transferButtons } from "../progress/transfer-buttons.js";
import { changeSetting, SETTINGS, settings } from "../store/settings.js";

/** @param {import("./table.js").Table} table */
export function openMenu({ board, game }) {
  const switches = SETTINGS.map((name) => {
    const input = h("input", { type: "checkbox", name, checked: settings()[name] });
    input.addEventListener("change", () => changeSetting(name, input.checked));
    return h("label", {}, input, t(`menu.${name}`));
  });
  /** @type {(label: string, action: string, then?: () => void, style?: string) => Element} */
  const closing = (label, action, then, style = "nono-button") => {
    const act = () => {
      dialog.close();
      then?.();
    };
    return button(label, act, { class: style, "data-action": action });
  };
  const restart = () => (game.isWon ? game.playAgain() : game.restart());
  const dialog = h(
    "dialog",
    { class: "nono-card nono-menu", "aria-label": t("board.tool.settings") },
    h(
      "div",
      {},
      h("p", { class: "nono-name" }, t("board.tool.settings")),
      ...switches,
      h(
        "div",
        { class: "nono-actions" },
        closing(t(game.isWon ? "win.again" : "menu.restart"), "restart", restart),
        closing(t("menu.print"), "print", () => print()),
      ),
      transferButtons(() => game.reload()),
      closing(t("menu.done"), "close", undefined, "nono-button nono-primary"),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The dialog itself is all backdrop, since its one child fills it.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  board.append(dialog);
  dialog.showModal();
}
