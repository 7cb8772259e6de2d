// The dialog where an image's size and threshold are chosen.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { latest } from "../python/client.js";
import { isBlank, MAX_SIDE } from "./drawing.js";
import { thumbnail } from "./thumbnail.js";
import { firstSettings, readTones, trace } from "./tracing.js";

const SMALLEST_SIDE = 5;

/**
 * The browser runs no script of an SVG shown as an image, and fetches nothing for it.
 * @param {Blob} file
 * @param {HTMLElement} host
 * @returns {Promise<string[] | null>} null when cancelled; rejects when the image cannot be read
 */
export async function pictureFromImage(file, host) {
  const source = URL.createObjectURL(file);
  try {
    const image = h("img", { src: source, alt: t("editor.image.original") });
    await image.decode();
    return await choose(image, readTones(image, file.type === "image/svg+xml"), host);
  } finally {
    URL.revokeObjectURL(source);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {import("./tracing.js").Tones} tones
 * @param {HTMLElement} host
 * @returns {Promise<string[] | null>}
 */
function choose(image, tones, host) {
  const first = firstSettings(tones);
  const min = Math.min(SMALLEST_SIDE, first.side);
  const side = h("input", { type: "range", min, max: MAX_SIDE, value: first.side });
  const threshold = h("input", { type: "range", min: 1, max: 255, value: first.threshold });
  const invert = h("input", { type: "checkbox" });
  const sizeLabel = h("span");
  const preview = h("div", { role: "img", "aria-label": t("editor.image.preview") });
  const verdict = h("p", { role: "status" });
  const ask = latest();
  /** @type {string[]} */
  let picture = [];

  const update = async () => {
    picture = trace(tones, {
      side: side.valueAsNumber,
      threshold: threshold.valueAsNumber,
      invert: invert.checked,
    });
    const size = { width: picture[0].length, height: picture.length };
    sizeLabel.textContent = t("editor.image.size", size);
    preview.replaceChildren(thumbnail(picture));
    const answer = await ask("editor.check", { picture }).catch(() => null);
    const state = isBlank(picture) ? "blank" : answer?.unsettled ? "stalled" : "fair";
    verdict.textContent = answer && t(`editor.verdict.${state}`);
  };

  const dialog = h(
    "dialog",
    { class: "nono-card nono-tracing", "aria-labelledby": "nono-tracing", oninput: update },
    h("h2", { id: "nono-tracing" }, t("editor.image.heading")),
    h("p", {}, t("editor.image.private")),
    h("div", { class: "nono-tracing-pair" }, image, preview),
    verdict,
    h("label", {}, sizeLabel, side),
    h("label", {}, h("span", {}, t("editor.image.threshold")), threshold),
    h("label", {}, invert, t("editor.image.invert")),
    h(
      "div",
      { class: "nono-actions" },
      button(t("editor.image.use"), () => dialog.close("use"), {
        class: "nono-button nono-primary",
      }),
      button(t("editor.image.cancel"), () => dialog.close()),
    ),
  );
  host.append(dialog);
  update();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      ask.cancel();
      dialog.remove();
      resolve(dialog.returnValue ? picture : null);
    };
  });
}
