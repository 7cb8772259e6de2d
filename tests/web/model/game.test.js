import assert from "node:assert/strict";
import { test } from "node:test";
import { readAnyId } from "../../../site_src/nonosite/web/js/model/colour.js";
import { Game } from "../../../site_src/nonosite/web/js/model/game.js";
import { readChanges as changes } from "../../../site_src/nonosite/web/js/model/history.js";

// ### / #.. / ...
const CORNER = "3x3:2/1/1/3/1/";
const open = (id = CORNER) => new Game(readAnyId(id));
const ticksOf = (game) =>
  game.lines.map((_, line) => (game.isTicked(line, 0) ? "x" : "-")).join("");
const shown = (game) => [game.grid, game.pencil, ticksOf(game)];

/** The game in a new tab, after `change` has been made to the stored save alone. */
function reopened(game, change = () => {}) {
  const [save, notes] = JSON.parse(JSON.stringify([game.save, game.notes]));
  change(save);
  const other = new Game(game.puzzle);
  other.load(save, notes);
  return other;
}

test("the win needs the filled squares only, and pencil marks count for nothing", () => {
  const game = open();
  game.playPencil(changes("#0,1,2,3"));
  assert.equal(game.isWon, false);
  game.keepPencil();
  assert.deepEqual([game.isWon, game.canUndo, game.pencil], [true, false, "?????????"]);
});

test("a colour win needs the right colours", () => {
  const game = open("3x2:1a.1b/1a.1b/2b/2a.1b/3b~008080~ffd700");
  game.play(changes("a0,1,2 b3,4,5"));
  assert.equal(game.isWon, false);
  game.play(changes("b2"));
  assert.equal(game.isWon, true);
});

test("crosses for a finished line are a part of the stroke", () => {
  const game = open();
  game.play(changes("#3"), true);
  assert.deepEqual(game.save.moves, ["#3 .4,5"]);
});

test("a move says what it changed", () => {
  const game = open();
  game.takeChanged();
  game.play(changes("#5"));
  game.playPencil(changes(".0"));
  game.toggleTick(2, 0);
  assert.deepEqual(game.takeChanged(), { cells: new Set([5, 0]), lines: new Set([1, 5, 2]) });
});

test("any run of moves, undos and reloads matches a list of whole boards", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const put = (text, at, mark) => text.slice(0, at) + mark + text.slice(at + 1);
  let game = open("3x3:3/3/3/1/1/1");
  let [boards, at] = [[shown(game)], 0];
  const expect = (...board) => {
    if (`${board}` !== `${boards[at]}`) boards = [...boards.slice(0, ++at), board];
  };
  for (let turn = 0; turn < 3000; turn++) {
    const [[grid, pencil, ticks], cell, kind] = [boards[at], random(9), random(12)];
    if (kind < 3) {
      const mark = grid[cell] === "?" ? "#."[random(2)] : "?";
      game.play(changes(mark + cell));
      expect(put(grid, cell, mark), put(pencil, cell, "?"), ticks);
    } else if (kind < 5 && grid[cell] === "?") {
      const mark = pencil[cell] === "?" ? "#."[random(2)] : "?";
      game.playPencil(changes(mark + cell));
      expect(grid, put(pencil, cell, mark), ticks);
    } else if (kind === 5) {
      game.toggleTick(cell % 6, 0);
      expect(grid, pencil, put(ticks, cell % 6, ticks[cell % 6] === "x" ? "-" : "x"));
    } else if (kind === 6) {
      game.keepPencil();
      expect(
        grid.replace(/\?/g, (_, index) => pencil[index]),
        boards[0][1],
        ticks,
      );
    } else if (kind === 7) {
      game.dropPencil();
      expect(grid, boards[0][1], ticks);
    } else if (kind === 8) {
      game.restart();
      expect(...boards[0]);
    } else if (kind === 9) game = reopened(game);
    else {
      at = Math.min(Math.max(at + random(7) - 3, 0), boards.length - 1);
      game.goTo(at);
    }
    assert.deepEqual([game.at, shown(game)], [at, boards[at]]);
    assert.equal(game.canRedo, at < boards.length - 1);
  }
});

test("pencil marks and ticks outlast the moves of a tab that knows nothing of them", () => {
  const game = open();
  game.play(changes("#0"));
  game.play(changes("#1"));
  game.playPencil(changes("#7,8"));
  game.toggleTick(0, 0);
  assert.deepEqual(game.save.moves, ["#0", "#1"]);
  const movedOn = reopened(game, (save) =>
    Object.assign(save, { moves: ["#0", "#1", ".8"], at: 3 }),
  );
  assert.deepEqual(shown(movedOn), ["##??????.", "???????#?", "x-----"]);
  const wentBack = reopened(game, (save) => Object.assign(save, { moves: [".7"], at: 1 }));
  assert.deepEqual(shown(wentBack), ["???????.?", "????????#", "x-----"]);
  wentBack.goTo(0);
  assert.deepEqual(shown(wentBack), shown(open()));
  const began = reopened(game, (save) => Object.assign(save, { moves: [], at: 0, wins: [{}] }));
  assert.deepEqual(shown(began), shown(open()));
});

test("a move, an undo and a redo read only their own move", () => {
  const game = open();
  for (let move = 0; move < 2000; move++) game.play(changes(move % 2 ? "?8" : "#8"));
  const read = new Set();
  game.save.moves = new Proxy(game.save.moves, {
    get(moves, name) {
      if (/^\d/.test(String(name))) read.add(name);
      return moves[name];
    },
  });
  game.play(changes("#0"));
  game.goTo(2000);
  game.goTo(2001);
  assert.deepEqual([game.grid, [...read]], ["#????????", ["2000"]]);
});

test("the last correct position is the latest, not the first before a mistake", () => {
  const game = open();
  for (const move of ["#8", "?8", "#0", ".1", "#2"]) game.play(changes(move));
  game.playPencil(changes("#7"));
  assert.equal(game.lastCorrect("####....."), 3);
  assert.equal(game.lastCorrect("#?##....."), 6);
  assert.equal(game.at, 6);
});

test("a hint that is opened again counts once, after a reload too", () => {
  const game = open();
  game.noteHint("overlap", "row 1");
  const later = reopened(game);
  later.noteHint("overlap", "row 1");
  later.noteHint("overlap", "row 2");
  assert.deepEqual(later.save.hints, ["overlap", "overlap"]);
});
