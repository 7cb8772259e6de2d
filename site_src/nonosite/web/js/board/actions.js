// What a board's buttons and keys do. A button's `data-action` is its name here.

import { t } from "../lib/i18n.js";

const loadKeys = () => import("./more-keys.js");

/** @param {import("./table.js").Table} table */
export function actionsOf(table) {
  const { board, game, view, tools } = table;
  /** @param {string} text */
  const announce = (text) => table.controls.announce(text);
  /** @type {(isPossible: boolean, by: number, announcement: string) => void} */
  const step = (isPossible, by, announcement) => {
    if (!isPossible) return;
    game.goTo(game.at + by);
    announce(announcement);
  };
  return {
    fill: () => tools.choose({ isCross: false }),
    cross: () => tools.choose({ isCross: true }),
    tool: () => {
      tools.choose({ isCross: !tools.isCross });
      announce(t(tools.isCross ? "board.tool.cross" : "board.tool.fill"));
    },
    pencil: () => {
      tools.choose({ isPencil: !tools.isPencil });
      table.addPencilBar();
      announce(t(tools.isPencil ? "board.pencil.on" : "board.pencil.off"));
    },
    undo: () => step(game.canUndo, -1, t("board.undone")),
    redo: () => step(game.canRedo, 1, t("board.redone")),
    check: () => table.help.check(),
    hint: () => table.help.hint(),
    dismiss: () => table.help.dismiss(),
    grid: () => table.controls.keepFocus(),
    zoom: async () => (await view.zooming()).closer(),
    fit: () => view.zoom?.fit(),
    pause: async () => (await import("./pause.js")).pause(board, game.timer),
    settings: async () => (await import("./menu.js")).openMenu(table),
    keys: async () => (await loadKeys()).listKeys(table),
    measure: async () => (await loadKeys()).sayMeasure(table),
    "row-clue": async () => (await loadKeys()).enterClue(table, "row"),
    "column-clue": async () => (await loadKeys()).enterClue(table, "column"),
  };
}
