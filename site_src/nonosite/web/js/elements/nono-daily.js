// <nono-daily>: gives the board inside it a day's puzzle, and offers the next when midnight passes.

import { formatDay, today } from "../lib/clock.js";
import { t } from "../lib/i18n.js";
import { link } from "../lib/site.js";
import { offer } from "../lib/toast.js";
import { dailyOn, isDay } from "../model/schedule.js";
import "./nono-board.js";

const LOOK_EVERY_MS = 5000;

class NonoDaily extends HTMLElement {
  connectedCallback() {
    const board = /** @type {import("./nono-board.js").NonoBoard} */ (
      this.querySelector("nono-board")
    );
    const time = /** @type {HTMLTimeElement} */ (this.querySelector("time"));
    // Offline, one shell serves every dated address.
    const inPath = location.pathname.match(/\/(\d{4}-\d\d-\d\d)\/(index\.html)?$/)?.[1];
    const named = board.dataset.date ?? inPath ?? new URLSearchParams(location.search).get("date");
    const day = named ?? today();
    if (!isDay(day)) {
      return board.showFault(
        t("daily.no_such_day"),
        t("daily.not_a_date", { text: day.slice(0, 20) }),
      );
    }
    if (!board.dataset.date) {
      const { id, level } = dailyOn(JSON.parse(this.querySelector("script")?.text ?? ""), day);
      Object.assign(board.dataset, { date: day, level });
      board.setAttribute("puzzle", id);
      time.dateTime = day;
      time.textContent = formatDay(day);
    }
    if (day === today()) this.#watchForMidnight(day, named === null);
    else retitle();
    // No page leads here, but a friend further east may have shared the link.
    if (day > today()) board.warn("early", t("daily.early"));
  }

  /**
   * @param {string} day
   * @param {boolean} followsClock whether this address shows another puzzle tomorrow
   */
  #watchForMidnight(day, followsClock) {
    const timer = setInterval(() => {
      if (today() === day) return;
      clearInterval(timer);
      retitle();
      // So that a reload, or a change of language, keeps the board that is being played.
      if (followsClock) history.replaceState(history.state, "", `?date=${day}`);
      const words = {
        text: t("daily.new_day"),
        accept: t("daily.play"),
        decline: t("daily.later"),
      };
      offer(words, link("daily") ?? "");
    }, LOOK_EVERY_MS);
  }
}

/** The heading must not call another day's puzzle today's. */
function retitle() {
  const heading = document.querySelector("h1[data-other-day]");
  if (heading) heading.textContent = heading.getAttribute("data-other-day");
}

customElements.define("nono-daily", NonoDaily);
