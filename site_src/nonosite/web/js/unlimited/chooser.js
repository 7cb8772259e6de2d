// The choices above the board in unlimited play: size, grade, and pictures or patterns.

import { button, fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { LEVELS, SIDES, SOURCES } from "../store/unlimited.js";
import { stock } from "./deal.js";

/** @typedef {import("../store/unlimited.js").Choice} Choice */

/**
 * @param {Element} place
 * @param {(change: Partial<Choice>) => void} onChoose
 * @param {() => void} onNew
 * @returns {(choice: Choice) => void} shows a choice
 */
export function drawChooser(place, onChoose, onNew) {
  const sides = SIDES.map((side) =>
    button(`${side}×${side}`, () => onChoose({ side }), {
      class: null,
      title: t(`play.side.${side}`),
      "data-side": side,
    }),
  );
  const icons = { pictures: icon("image-outline"), patterns: icon("dice-5-outline") };
  const sources = SOURCES.map((source) =>
    button([icons[source], t(`play.${source}`)], () => onChoose({ source }), {
      class: null,
      "data-source": source,
    }),
  );
  const levels = LEVELS.map((value) => h("option", { value }, t(`hints.level.${value}`)));
  const grade = h(
    "select",
    { class: "nono-field", name: "level", "aria-label": t("play.level") },
    h("option", { value: "" }, t("play.any_level")),
    ...levels,
  );
  grade.addEventListener("change", () => onChoose({ level: grade.value }));
  /** @type {(label: string, choices: Element[]) => Element} */
  const group = (label, choices) =>
    h("div", { class: "nono-segments", role: "group", "aria-label": label }, ...choices);
  fill(
    place,
    group(t("play.size"), sides),
    grade,
    group(t("play.source"), sources),
    button([icon("autorenew"), t("play.new")], onNew, { "data-action": "new" }),
  );

  /** @type {Choice} */
  let shown;
  return (choice) => {
    shown = choice;
    for (const option of [...sides, ...sources]) {
      const { side, source } = option.dataset;
      option.ariaPressed = `${side === `${choice.side}` || source === choice.source}`;
    }
    stock(choice).then((offered) => {
      if (shown !== choice) return;
      for (const option of levels) option.disabled = !offered.levels.includes(option.value);
      grade.value = offered.level;
    }, console.warn);
  };
}
