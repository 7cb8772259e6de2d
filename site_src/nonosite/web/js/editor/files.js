// Opening puzzle files and images, and saving the drawing.

import { download, h } from "../lib/dom.js";
import { errorText, t } from "../lib/i18n.js";
import { ask, Refusal, Unavailable } from "../python/client.js";
import { drawingOf, MAX_SIDE } from "./drawing.js";
import { pictureFromImage } from "./image-dialog.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {(...words: import("../lib/dom.js").Child[]) => void} Say
 */

const MEGABYTE = 1_000_000;
const FILE_MEGABYTES = 2;
const IMAGE_MEGABYTES = 20;
const KEEPS_CREDITS = ["non", "xml"];

/**
 * @param {File} file
 * @param {Draft} draft
 * @param {HTMLElement} host where a dialog may go
 * @param {Say} say
 */
export async function openFile(file, draft, host, say) {
  const { name } = file;
  /** @type {Say} */
  const refuse = (...why) => say(t("editor.files.not_opened", { name }), ...why);
  const isImage = file.type.startsWith("image/");
  const limit = isImage ? IMAGE_MEGABYTES : FILE_MEGABYTES;
  if (file.size > limit * MEGABYTE) return refuse(t("editor.errors.file_large", { limit }));
  try {
    say(t("editor.files.opening", { name }));
    const found = isImage ? await pictureFromImage(file, host) : await readPuzzle(file);
    if (!found) return say();
    draft.change(drawingOf(found.picture, found));
    say(
      t("editor.files.opened", { name }),
      found.count > 1 && t("editor.files.first_of", found),
      found.ambiguous && t("editor.files.ambiguous"),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) {
      const isImageFault = isImage && !(error instanceof Unavailable);
      return refuse(t(isImageFault ? "editor.image.unreadable" : "editor.files.unavailable"));
    }
    const hasCause = ["file_broken", "file_no_solution"].includes(error.code);
    const cause = error.message.replace(/^line \d+: /, "");
    refuse(errorText(error), hasCause && h("span", { lang: "en" }, `(${cause})`));
  }
}

/** Python gets the bytes, since it is the one to work out their encoding. @param {File} file */
async function readPuzzle(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const data = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return ask("files.read", { data, max_side: MAX_SIDE });
}

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {string} format
 * @param {Say} say
 */
export async function saveFile(drawing, format, say) {
  const { picture, title, author, copyright, licence } = drawing;
  const question = { format, picture, title, author, copyright, licence };
  const file = await ask("files.write", question).catch(() => null);
  if (!file) return say(t("editor.files.unavailable"));
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["nonogram"];
  const name = words.join("-").slice(0, 60) + file.suffix;
  // With a text type, some browsers add .txt to the name.
  download(name, new Blob([file.text], { type: "application/octet-stream" }));
  const losesCredits = (title || author) && !KEEPS_CREDITS.includes(format);
  say(t(losesCredits ? "editor.files.saved_bare" : "editor.files.saved", { name }));
}
