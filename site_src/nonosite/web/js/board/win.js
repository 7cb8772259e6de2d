// The win: the squares take their colours, the picture gets its name, and the way on is offered.

import { formatDay, formatTime, msToMidnight, today } from "../lib/clock.js";
import { button, fill, h, icon } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { dayLink, link, loadData } from "../lib/site.js";
import { sizeOf } from "../model/puzzle.js";
import { figures, timeOrDash } from "../progress/figures.js";
import { colourOf, findPicture, nameOf } from "../store/pictures.js";
import { bestTime, solvedCount, streaks, wonDays } from "../store/record.js";
import { allSaves } from "../store/saves.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * Load what the win will show. Whatever cannot be had is left out, and the win stands without it.
 * @param {import("./saved-game.js").SavedGame} game
 */
export function prepare({ puzzle, date }) {
  const missing = () => undefined;
  return Promise.all([
    findPicture(puzzle.id).catch(missing),
    date && loadData("schedule").catch(missing),
  ]);
}

/**
 * @param {Table} table
 * @param {boolean} isNews false for a puzzle that was won before the page opened
 * @param {AbortSignal} signal takes the celebration down
 */
export async function celebrate(table, isNews, signal) {
  const { game, controls } = table;
  const [picture, schedule] = await prepare(game);
  if (signal.aborted) return;
  reveal(table, picture, isNews, signal);

  const saves = allSaves().set(game.puzzle.id, game.save);
  const days = schedule && wonDays(saves, schedule);
  const name = nameOf(picture);
  controls.say(
    "won",
    name && h("p", { class: "nono-eyebrow" }, t("win.solved")),
    h("p", { class: "nono-name" }, name ?? t("win.solved")),
    figures({
      time: formatTime(game.ms),
      best: timeOrDash(bestTime(saves, sizeOf(game.puzzle.id))),
      ...(days
        ? { streak: streaks(days).current, wins: days.size }
        : { solved: solvedCount(saves) }),
    }),
    h("div", { class: "nono-actions" }, ...onward(table)),
    game.date && countdown(game.date, signal),
    practiceOffer(game.save.hints),
  );
}

/**
 * @param {Table} table
 * @param {import("../store/pictures.js").Picture | undefined} picture
 * @param {boolean} isNews
 * @param {AbortSignal} signal
 */
function reveal({ view, game, board }, picture, isNews, signal) {
  const { width, height } = view;
  view.squares.forEach((square, cell) => {
    const [row, col] = view.position(cell);
    const along = (row + col) / (width + height);
    // A pattern has no colours of its own, so it takes a sweep of them.
    const plain =
      game.grid[cell] === "#" ? `oklch(62% 0.14 ${190 + along * 160})` : "var(--nono-surface)";
    const own = game.puzzle.palette?.[game.grid[cell]];
    square.style.setProperty(
      "--reveal",
      own ?? (picture?.palette ? colourOf(picture, cell) : plain),
    );
    square.style.setProperty("--along", `${along}`);
  });
  board.dataset.reveal = isNews ? "now" : "earlier";
  signal.addEventListener("abort", () => board.removeAttribute("data-reveal"));
}

/** @param {Table} table */
function onward({ game, board }) {
  const isUnlimited = board.closest("nono-play[data-unlimited]");
  const next = () => board.dispatchEvent(new Event("nono-next", { bubbles: true }));
  const [primary, plain] = [{ class: "nono-button nono-primary" }, { class: "nono-button" }];
  const isPast = game.date && game.date < today();
  const more = game.date && link(isPast ? "archive" : "play");
  const note = h("span", { class: "nono-shared", role: "status" });
  const share = () => shareWin(shareText(game, board), note);
  return [
    isUnlimited && button(t("win.next"), next, { ...primary, "data-action": "next" }),
    button([icon("share-variant"), t("win.share")], share, {
      ...(isUnlimited ? plain : primary),
      "data-action": "share",
    }),
    more && h("a", { ...plain, href: more }, t(isPast ? "win.archive" : "win.more")),
    !isUnlimited && !more && button(t("win.again"), () => game.playAgain()),
    note,
  ];
}

/**
 * One line and a link, with nothing of the picture in them.
 * @param {import("./saved-game.js").SavedGame} game
 * @param {HTMLElement} board
 */
function shareText({ date, puzzle, ms, save }, board) {
  const daily = /** @type {HTMLElement | null} */ (board.closest("nono-daily"));
  const play = link("play");
  const own = play ? `${play}#${puzzle.id}` : location.href;
  const count = save.hints.length;
  const line = t(count ? "win.shared.with_hints" : "win.shared.unaided", {
    puzzle: date ? formatDay(date, { dateStyle: "medium" }) : `${puzzle.width}×${puzzle.height}`,
    time: formatTime(ms),
    count,
  });
  return `${line}\n${date && daily ? dayLink(date, daily.dataset) : own}`;
}

/**
 * @param {string} text
 * @param {HTMLElement} note
 */
async function shareWin(text, note) {
  try {
    if (matchMedia("(pointer: coarse)").matches && navigator.share)
      return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    fill(note, t("win.copied"));
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    const field = h(
      "textarea",
      { class: "nono-field", readonly: true, "aria-label": t("win.share") },
      text,
    );
    fill(note, field);
    field.select();
  }
}

/**
 * @param {string} date
 * @param {AbortSignal} signal
 */
function countdown(date, signal) {
  const line = h("p", { role: "timer", "aria-live": "off" });
  const tick = () => {
    if (date === today())
      return fill(line, t("win.countdown", { time: formatTime(msToMidnight()) }));
    clearInterval(timer);
    fill(line, h("a", { href: link("daily") }, t("win.today")));
  };
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return line;
}

/** @param {string[]} hinted the technique of each hint taken */
function practiceOffer(hinted) {
  const page = link("practice");
  const techniques = [...new Set(hinted)].filter((name) => has(`hints.technique.${name}`));
  if (!page || !techniques.length) return null;
  const links = techniques.map((name) =>
    h("a", { href: `${page}#${name}` }, t(`hints.technique.${name}`)),
  );
  return h("p", { class: "nono-practise" }, h("span", {}, t("win.practise")), ...links);
}
