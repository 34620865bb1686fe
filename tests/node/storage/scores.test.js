import { readScores } from "phosphor-arcade/formats";
import { beforeEach, expect, test } from "vitest";
import { scoreFile } from "../../../web/games/blockbuster/files.ts";
import { configOf } from "../../../web/storage/any-game.ts";
import { logGame, signGame } from "../../../web/storage/log.ts";
import { keepSave } from "../../../web/storage/saves.ts";
import { nameOf, placed, readBest, readEntries } from "../../../web/storage/score-board.ts";
import { importScores } from "../../../web/storage/score-files.ts";
import { deviceWith } from "../../support/device.js";

const importEntries = (store, table, entries) => importScores(store, { tables: [table], entries });

let store;
let date = 0;

beforeEach(async () => {
  ({ store } = await deviceWith());
});

function log(score, name, more) {
  const id = `game${++date}`;
  logGame(store, { id, table: "b", score, name, date, ...more });
  return id;
}

function save(score, name, more) {
  const id = log(score, name, { balls: 2, ...more });
  const progress = { level: 1, board: 1, score, earlierTotal: 0, clears: 0 };
  keepSave(store, id, configOf({ game: "bouscule", save: progress }));
  return id;
}

const board = () =>
  placed(readEntries(store, "b")).map((it) => `${it.score} ${it.balls} ${nameOf(it)}`);

test("the best comes first, and the earlier of equals stays ahead", () => {
  for (const [score, name] of [
    [5, "A"],
    [9, "B"],
    [9, "C"],
  ])
    log(score, name);
  expect([board(), readBest(store, "b").name]).toEqual([["9 0 B", "9 0 C", "5 0 A"], "B"]);
});

test("a name has three places, saves included, and the rest are only hidden", () => {
  for (const score of [1, 2, 7]) log(score, "Ada");
  for (const score of [3, 4, 5, 6]) save(score, "Ada");
  expect(board()).toEqual(["7 0 Ada", "6 2 Ada", "5 2 Ada"]);
  expect(readEntries(store, "b")).toHaveLength(7);
});

test("a game that is signed by a second player gives the first their place back", () => {
  for (const score of [4, 3, 2]) log(score, "Ada");
  signGame(store, log(5, "Ada"), "Bob");
  expect(board()).toEqual(["5 0 Bob", "4 0 Ada", "3 0 Ada", "2 0 Ada"]);
});

test("a saved game shows its balls, gives way as it goes on, and gets a + if its save dies", () => {
  const [from, dying] = [save(50, "Ada"), save(40, "Bob")];
  log(70, "Ada", { from, unfinished: true });
  expect([board(), readBest(store, "b").score]).toEqual([["50 2 Ada", "40 2 Bob"], 70]);
  log(90, "Ada", { from });
  store.remove(`save:${dying}`);
  expect(board()).toEqual(["90 0 Ada", "40 0 Bob+"]);
});

test("a score file's rows are all kept, however many share a name, and count once", () => {
  const rows = Array(18).fill({ score: 100, balls: 0, name: "computer" });
  for (const list of [rows, rows, rows.slice(5)]) importEntries(store, "b", list);
  log(100, "computer");
  expect([board(), store.list("scores:").length]).toEqual([Array(19).fill("100 0 computer"), 1]);
});

test("our own score file, dropped back, changes nothing", () => {
  importEntries(store, "b", [{ score: 8, balls: 1, name: "Old" }]);
  for (const score of [4, 4, 3, 2]) log(score, "Ada");
  save(9, "Bob");
  log(7, "Cy", { balls: 1 });
  const before = readEntries(store, "b");
  importEntries(store, "b", readScores(scoreFile(before).bytes));
  expect([readEntries(store, "b"), store.list("scores:").length]).toEqual([before, 1]);
});

test("of 130,000 scores, the top rows are found", () => {
  importEntries(
    store,
    "b",
    Array.from({ length: 130_000 }, (_, score) => ({ score, balls: 0, name: "N" })),
  );
  expect(readEntries(store, "b", 2).map(({ score }) => score)).toEqual([129_999, 129_998]);
});

test("a record that is brought must beat the one here to stand, and is kept once", () => {
  log(50, "Ada");
  for (const score of [50, 40, 40]) importEntries(store, "b", [{ score, balls: 0, name: "Old" }]);
  expect([readBest(store, "b").name, store.list("scores:").length]).toEqual(["Ada", 2]);
});
