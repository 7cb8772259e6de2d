// The win: the squares take their colours, the picture gets its name, and the way on is offered.

import { formatDay, formatTime, msToMidnight, today } from "../lib/clock.js";
import { button, fill, h, icon } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { link, loadData } from "../lib/site.js";
import { addDays, dailyOn } from "../model/schedule.js";
import { streaks } from "../model/streaks.js";
import { figures, timeOrDash } from "../progress/figures.js";
import { copyOffer } from "../progress/keep-safe.js";
import { colourOf, findPicture, nameOf } from "../store/pictures.js";
import { allRecords } from "../store/records.js";
import { bestTime, wonDays, wonHere } from "../store/wins.js";
import { shareWin } from "./share.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../model/schedule.js").Schedule} Schedule */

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
  tellPage(table, isNews);
  const [picture, schedule] = await prepare(game);
  if (signal.aborted) return;
  reveal(table, picture, isNews, signal);

  // Storage may have refused the record, or the database may fail.
  const records = (await allRecords().catch(() => new Map())).set(game.puzzle.id, game.record);
  const [won, pack] = await Promise.all([wonHere(records), inPack(table, records)]);
  if (signal.aborted) return;
  const days = schedule && wonDays(records, schedule);
  const streak = days ? streaks(days.keys(), schedule, today()).current : 0;
  const name = table.board.dataset.name ?? pack?.name ?? nameOf(picture);
  const actions = h("div", { class: "nono-actions" }, ...onward(table, schedule, pack?.next));
  controls.say(
    "won",
    name && h("p", { class: "nono-eyebrow" }, t("win.solved")),
    h("p", { class: "nono-name" }, name ?? t("win.solved")),
    actions,
    pack?.progress,
    figures(
      {
        time: formatTime(game.ms),
        best: timeOrDash(bestTime(won, game.puzzle.id)),
        ...(days ? { streak, wins: days.size } : { solved: won.size }),
      },
      Boolean(schedule?.dates),
    ),
    practiceOffer(game.record.hints),
    game.date && countdown(game.date, schedule, signal),
    copyOffer(streak),
  );
}

/**
 * The way on in the puzzle's pack, on a page that is there to play one.
 * @param {Table} table
 * @param {import("../store/records.js").Records} records
 */
async function inPack({ game, board }, records) {
  const page = board.closest("[data-pack], nono-play:not([data-origin=dealt])");
  if (!page) return;
  const key = page.getAttribute("data-pack") ?? undefined;
  return import("../library/way-on.js")
    .then(({ wayOn }) => wayOn(game.puzzle.id, key, records))
    .catch(() => undefined);
}

/**
 * @param {Table} table
 * @param {boolean} isNews
 */
function tellPage({ game, board }, isNews) {
  const detail = {
    puzzle: game.puzzle.id,
    date: game.date ?? null,
    seconds: Math.floor(game.ms / 1000),
    hints: game.record.hints.length,
    earlier: !isNews,
  };
  board.dispatchEvent(new CustomEvent("nono-solved", { bubbles: true, detail }));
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
      picture?.palette ? colourOf(picture, cell) : (own ?? plain),
    );
    const isFilled = square.dataset.mark === "filled";
    square.style.setProperty("--before", isFilled ? (own ?? "var(--nono-ink)") : "transparent");
    square.style.setProperty("--along", `${along}`);
  });
  board.dataset.reveal = isNews ? "now" : "earlier";
  signal.addEventListener("abort", () => board.removeAttribute("data-reveal"));
}

/**
 * @param {Table} table
 * @param {Schedule} [schedule]
 * @param {Element} [nextInPack]
 */
function onward({ game, board }, schedule, nextInPack) {
  const isUnlimited =
    !nextInPack && board.closest("nono-play[data-unlimited]:not([data-origin=library])");
  const next = () => board.dispatchEvent(new Event("nono-next", { bubbles: true }));
  const [primary, plain] = [{ class: "nono-button nono-primary" }, { class: "nono-button" }];
  const isPast =
    game.date && game.date < ((schedule && dailyOn(schedule, today())?.day) || today());
  const more = game.date && link(isPast ? "archive" : "play");
  const note = h("span", { class: "nono-shared", role: "status" });
  const share = () => shareWin(game, board, note);
  return [
    isUnlimited && button(t("win.next"), next, { ...primary, "data-action": "next" }),
    nextInPack,
    button([icon("share-variant"), t("win.share")], share, {
      ...(isUnlimited || nextInPack ? plain : primary),
      "data-action": "share",
    }),
    more && h("a", { ...plain, href: more }, t(isPast ? "win.archive" : "win.more")),
    !isUnlimited && !nextInPack && !more && button(t("win.again"), () => game.playAgain()),
    note,
  ];
}

/**
 * @param {string} date
 * @param {Schedule | undefined} schedule
 * @param {AbortSignal} signal
 */
function countdown(date, schedule, signal) {
  const line = h("p", { role: "timer", "aria-live": "off" });
  const tick = () => {
    const current = schedule ? dailyOn(schedule, today())?.day : today();
    if (date === current) return fill(line, untilNext(schedule?.dates));
    clearInterval(timer);
    fill(line, h("a", { href: link("daily") }, t(schedule?.dates ? "series.latest" : "win.today")));
  };
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return line;
}

/** @param {string[]} [dates] a series' own */
function untilNext(dates) {
  const time = formatTime(msToMidnight());
  if (!dates) return t("win.countdown", { time });
  const next = dates.find((day) => day > today());
  if (next === addDays(today(), 1)) return t("series.countdown", { time });
  return next ? t("series.next_on", { date: formatDay(next) }) : "";
}

/** @param {string[]} hinted the technique of each hint taken */
function practiceOffer(hinted) {
  const page = link("practice");
  const techniques = hinted.filter((name) => has(`hints.technique.${name}`));
  const name = commonest(techniques);
  if (!page || !name) return null;
  const offer = h("a", { href: `${page}#${name}` }, t(`hints.technique.${name}`));
  return h("p", { class: "nono-practise" }, h("span", {}, t("win.practise")), offer);
}

/** Of two that are as common, the one that came last. @param {string[]} names */
function commonest(names) {
  /** @param {string} name */
  const count = (name) => names.filter((other) => other === name).length;
  return names.toSorted((a, b) => count(a) - count(b)).at(-1);
}
