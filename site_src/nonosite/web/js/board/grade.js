// A board's grade. The build grades the puzzles it knows. Python grades the rest, and so learns
// whether a link from elsewhere can be solved at all.

import { t } from "../lib/i18n.js";
import { ask, Refusal, watch } from "../python/client.js";

/**
 * @param {import("./table.js").Table} table
 * @param {AbortSignal} signal
 */
export function showGrade({ controls, game, board, help }, signal) {
  if (board.dataset.level) controls.showLevel(board.dataset.level);
  let isAsked = false;
  const stop = watch(async (status) => {
    if (isAsked) return;
    const isUnproved = status === "failed" && board.hasAttribute("data-unproved");
    controls.warn("logic", isUnproved ? t("board.unproved") : null);
    if (status !== "ready") return;
    isAsked = true;
    help.thinkAhead(); // This also readies the code that every later hint needs.
    if (board.dataset.level) return;
    try {
      const { level, solvable } = await ask("hints.grade", { id: game.puzzle.id });
      if (solvable) controls.showLevel(level);
      controls.warn("logic", solvable ? null : t("board.needs_guessing"));
    } catch (error) {
      if (error instanceof Refusal) controls.warn("logic", t("errors.contradiction"));
    }
  });
  signal.addEventListener("abort", stop);
}
