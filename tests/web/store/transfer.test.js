import assert from "node:assert/strict";
import { test } from "node:test";
import { blankSave, notesFor } from "../../../site_src/nonosite/web/js/model/game.js";
import { storage, stored } from "./browser.js";

const { THIS_SITE } = await import("../../../site_src/nonosite/web/js/store/saves.js");
const { exportProgress, importProgress } = await import(
  "../../../site_src/nonosite/web/js/store/transfer.js"
);

const PLAIN = "3x3:2/1/1/3/1/";
const COLOUR = "3x2:1a.1b/1a.1b/2b/2a.1b/3b~008080~ffd700";
const save = (move, time) => ({ ...blankSave(), moves: [move], at: 1, time });
const notes = (pencil, site = THIS_SITE) => ({
  ...notesFor(blankSave()),
  sites: [site],
  moves: [{ after: 1, pencil }],
  at: 1,
});
const DEVICE = {
  [`nono:save:${PLAIN}`]: save("#0", 5),
  [`nono:notes:${PLAIN}`]: notes("#1"),
  [`nono:colour:${COLOUR}`]: save("a0,1", 5),
  [`nono:notes:${COLOUR}`]: notes("b2"),
  "nono:save:1x1:1/1": { version: 2 },
  "nono:settings": { version: 1, showTimer: false },
  "nono:unlimited": { version: 1, side: 10, current: { "10 pictures": "a" }, dealt: ["a"] },
  "nono:course": { version: 1, lessons: ["rules"] },
  "nono:draft": { version: 1, drawing: { title: "theirs" }, past: [] },
  "nono:not-yet-invented": { version: 1, answer: 1 },
};

function exported(values) {
  storage.become(values);
  return exportProgress();
}
const bring = (text) => importProgress(new Blob([text]));

test("an export carries every key of ours, and no other", async () => {
  storage.become(DEVICE);
  const before = { ...storage };
  const file = exported({ ...DEVICE, theme: "dark" });
  assert.deepEqual(Object.keys(JSON.parse(file).saves), [PLAIN]);
  storage.become({});
  assert.equal(await bring(file), 2);
  assert.deepEqual({ ...storage }, before);
});

test("an import merges each kind, loses none, and changes nothing the second time", async () => {
  const file = exported(DEVICE);
  storage.become({
    [`nono:save:${PLAIN}`]: save("#3", 9),
    [`nono:notes:${PLAIN}`]: notes(".8"),
    [`nono:colour:${COLOUR}`]: save("b5", 1),
    [`nono:notes:${COLOUR}`]: notes("a3"),
    "nono:unlimited": { version: 1, side: 5, current: {}, dealt: ["b"] },
    "nono:course": { version: 1, lessons: ["overlap"] },
    "nono:draft": { version: 1, drawing: { title: "mine" }, past: [] },
    "nono:not-yet-invented": { version: 1, answer: 2 },
  });
  await bring(file);
  assert.deepEqual(stored(`nono:save:${PLAIN}`), save("#3", 9));
  assert.deepEqual(stored(`nono:notes:${PLAIN}`), notes(".8"));
  assert.deepEqual(stored(`nono:colour:${COLOUR}`), save("a0,1", 5));
  assert.deepEqual(stored(`nono:notes:${COLOUR}`), notes("b2"));
  assert.deepEqual(
    [stored("nono:unlimited").side, stored("nono:unlimited").dealt],
    [5, ["b", "a"]],
  );
  assert.deepEqual(stored("nono:course").lessons, ["overlap", "rules"]);
  assert.deepEqual(stored("nono:draft").past, [{ title: "theirs" }]);
  assert.equal(stored("nono:not-yet-invented").answer, 2);
  assert.equal(stored("nono:aside:nono:not-yet-invented").answer, 1);
  const once = { ...storage };
  await bring(file);
  assert.deepEqual({ ...storage }, once);
});

test("an import leaves a newer save alone", async () => {
  const file = exported(DEVICE);
  storage.become({ [`nono:save:${PLAIN}`]: { version: 2 } });
  await bring(file);
  assert.deepEqual(stored(`nono:save:${PLAIN}`), { version: 2 });
  assert.deepEqual(stored(`nono:aside:nono:save:${PLAIN}`), save("#0", 5));
});

test("what was played on the site that exported belongs to the site that imports", async () => {
  const file = exported({ ...DEVICE, [`nono:notes:${COLOUR}`]: notes("b2", "/neighbour/") });
  storage.become({});
  await bring(file.replaceAll(`${THIS_SITE}`, "/moved/"));
  assert.deepEqual(stored(`nono:notes:${PLAIN}`).sites, ["/moved/", THIS_SITE]);
  assert.deepEqual(stored(`nono:notes:${COLOUR}`).sites, ["/neighbour/"]);
});

test("an import that does not fit, or names a key that is not ours, changes nothing", async () => {
  const file = exported(DEVICE);
  storage.become({ [`nono:save:${PLAIN}`]: save("#3", 1) }, 6);
  const before = { ...storage };
  await assert.rejects(bring(file), { message: "no_room" });
  await assert.rejects(bring(file.replace("nono:course", "theme")), { message: "wrong_kind" });
  assert.deepEqual({ ...storage }, before);
});
