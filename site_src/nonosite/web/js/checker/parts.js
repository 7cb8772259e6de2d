/** Fills the `data-part` elements of templates/nono/line.html with the parts of a report. */

import { h } from "../dom.js";
import { formatList, t } from "../i18n.js";
import { stripFigure } from "../strip/figure.js";

/**
 * @typedef {{key: string, values: Record<string, string | string[] | {number: string}>}} Message
 * @typedef {{line: string, fresh: number[], label: Message}} Figure
 * @typedef {Record<string, (Message | Figure)[] | undefined>} Parts
 */

/** @param {Message} message */
function sentence({ key, values }) {
  const entries = Object.entries(values).map(([name, value]) => {
    if (Array.isArray(value)) return [name, formatList(value)];
    return [name, typeof value === "string" ? value : BigInt(value.number)];
  });
  return t(`checker.${key}`, Object.fromEntries(entries));
}

/**
 * @param {HTMLElement} root
 * @param {Parts} parts
 */
export function showParts(root, parts) {
  for (const part of root.querySelectorAll("[data-part]")) {
    const name = part.getAttribute("data-part") ?? "";
    const style = { runs: name === "placements", ruler: name === "answer" };
    const items = (parts[name] ?? []).map((item) =>
      "key" in item
        ? h("span", {}, sentence(item))
        : stripFigure(item.line, { ...style, fresh: item.fresh, label: sentence(item.label) }),
    );
    // Writing the same words again would make a screen reader repeat them.
    if (part.innerHTML !== items.map((item) => item.outerHTML).join("")) {
      part.replaceChildren(...items);
    }
  }
}
