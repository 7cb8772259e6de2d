// Progress as a file: exporting it, and merging one back in. An import is all or nothing.

import { today } from "../lib/clock.js";
import { button, download, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { readId } from "../model/puzzle.js";
import { allSaves, isSave, saveSlot } from "./saves.js";
import { changeSetting, isSettings, SETTINGS, settingsSlot } from "./settings.js";
import { keepAside, setAside } from "./storage.js";

/** @typedef {import("./saves.js").Save} Save */

const FORMAT = "nono-progress";
const MAX_MB = 10;

class Refused extends Error {}

function exportProgress() {
  const progress = {
    format: FORMAT,
    version: 1,
    saves: Object.fromEntries(allSaves()),
    settings: settingsSlot.read() ?? { version: 1 },
    aside: setAside(),
  };
  const file = new Blob([JSON.stringify(progress)], { type: "application/json" });
  download(`nono-progress-${today()}.json`, file);
}

/**
 * An editor may have saved the file again as UTF-16.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/**
 * @param {() => unknown} check
 * @param {string} refusal given when the check fails or throws
 */
function insist(check, refusal) {
  try {
    if (check()) return;
  } catch {}
  throw new Refused(refusal);
}

/**
 * @param {File} file
 * @returns {Promise<{saves: Record<string, Save>, settings: any, aside: Record<string, string>}>}
 */
async function readProgress(file) {
  insist(() => file.size <= MAX_MB * 1_000_000, t("transfer.too_big", { limit: MAX_MB }));
  const progress = await textOf(file)
    .then(JSON.parse)
    .catch(() => null);
  const wrongKind = t("transfer.wrong_kind");
  insist(() => progress.format === FORMAT, wrongKind);
  insist(() => !(progress.version > 1), t("transfer.newer"));
  insist(() => progress.version === 1 && progress.saves.constructor === Object, wrongKind);
  insist(() => isSettings(progress.settings), wrongKind);
  insist(() => Object.values(progress.aside).every((text) => typeof text === "string"), wrongKind);
  Object.entries(progress.saves).forEach(([id, save], index) => {
    const damaged = t("transfer.damaged", { number: index + 1 });
    insist(() => readId(id).id === id && isSave(save, id), damaged);
  });
  return progress;
}

/**
 * The wins of both, and the board of the one that has a win, or else was played last.
 * @param {Save | null} mine
 * @param {Save} theirs
 * @returns {Save}
 */
function merged(mine, theirs) {
  if (!mine) return theirs;
  const wins = new Map(
    [...mine.wins, ...theirs.wins].map((win) => [`${win.time} ${win.date}`, win]),
  );
  /** @param {Save} save */
  const hasWin = (save) => Math.sign(save.wins.length);
  const lead = hasWin(theirs) - hasWin(mine) || theirs.time - mine.time;
  return {
    ...(lead > 0 ? theirs : mine),
    wins: [...wins.values()].sort((a, b) => a.time - b.time),
  };
}

/**
 * @param {File} file
 * @returns {Promise<number>} how many puzzles it held
 */
async function importProgress(file) {
  const { saves, settings, aside } = await readProgress(file);
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [id, save] of Object.entries(saves)) {
      const slot = saveSlot(id);
      const next = merged(slot.read(), save);
      const before = localStorage.getItem(slot.key);
      if (!slot.write(next)) throw new Error("storage is full");
      replaced.unshift([slot.key, before]);
    }
    for (const [key, text] of Object.entries(aside)) keepAside(key, text);
  } catch {
    for (const [key, before] of replaced) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    throw new Refused(t("transfer.no_room"));
  }
  // A choice made on this device stands.
  const chosen = { ...settings, ...settingsSlot.read() };
  for (const name of SETTINGS) if (name in chosen) changeSetting(name, chosen[name]);
  return Object.keys(saves).length;
}

/** @param {() => void} onImport */
export function transferButtons(onImport) {
  const result = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      result.textContent = t("transfer.imported", { count: await importProgress(file) });
      onImport();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      result.textContent = `${error.message} ${t("transfer.unchanged")}`;
    }
    picker.value = "";
  });
  return h(
    "div",
    { class: "nono-transfer" },
    h("p", {}, t("transfer.about")),
    h(
      "div",
      { class: "nono-actions" },
      button(t("transfer.export"), exportProgress, { "data-action": "export" }),
      button(t("transfer.import"), () => picker.click(), { "data-action": "import" }),
      picker,
    ),
    result,
  );
}
