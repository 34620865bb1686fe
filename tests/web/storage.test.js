import { beforeEach, expect, test, vi } from "vitest";
import { offerBest, readBest } from "../../web/storage/best.ts";
import { importEntries, logEntry, nameOf, readEntries } from "../../web/storage/score-board.ts";
import { Store } from "../../web/storage/store.ts";

let kept;
let store;
let key;
let count = 0;

beforeEach(() => {
  kept = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    removeItem: (key) => kept.delete(key),
    setItem: (key, value) => kept.set(key, value),
  });
  store = new Store(`test${++count}:`);
  key = `test${count}:best:swarf`;
});

const best = () => readBest(store, "swarf").score;
const offer = (score) => offerBest(store, "swarf", { score });

test("a best score of format 1 is read, and only a better one replaces it", () => {
  kept.set(key, '{"version":1,"score":500}');
  offer(400);
  expect(best()).toBe(500);
  offer(600);
  expect(JSON.parse(kept.get(key))).toEqual({ version: 1, score: 600 });
});

test.each(["{", "null", '{"version":1,"score":"many"}'])(
  "damaged data, %s, is set aside",
  (text) => {
    kept.set(key, text);
    expect([best(), offer(10)]).toEqual([0, true]);
    expect([kept.get(`${key}:damaged`), best()]).toEqual([text, 10]);
  },
);

test("data from a later release is left alone", () => {
  kept.set(key, '{"version":2,"scores":[1]}');
  expect(offer(10)).toBe(false);
  expect([kept.get(key), best()]).toEqual(['{"version":2,"scores":[1]}', 10]);
});

const alive = new Set();
const log = (id, score, name, balls = 0) =>
  logEntry(store, "b", { id, score, name, balls }, (it) => alive.has(it));
const board = () =>
  readEntries(store, "b", (id) => alive.has(id)).map(
    (it) => `${it.score} ${it.balls} ${nameOf(it)}`,
  );

test("the score board holds twelve, best first, and the earlier of equals stays ahead", () => {
  for (let game = 1; game <= 13; game++) log(`g${game}`, 10 * game, `N${game}`);
  log("late", 130, "Late");
  expect(board()).toHaveLength(12);
  expect([board()[0], board()[1], board()[11]]).toEqual(["130 0 N13", "130 0 Late", "30 0 N3"]);
});

test("a name has three places at most", () => {
  for (const score of [5, 9, 7, 8, 1]) log(`g${score}`, score, "Ada");
  expect(board()).toEqual(["9 0 Ada", "8 0 Ada", "7 0 Ada"]);
});

test("a saved game shows its balls, is replaced as it goes on, and gets a + if its save dies", () => {
  alive.add("one").add("two");
  log("one", 50, "Ada", 2);
  log("two", 40, "Bob", 3);
  expect(board()).toEqual(["50 2 Ada", "40 3 Bob"]);
  log("one", 90, "Ada");
  alive.clear();
  expect(board()).toEqual(["90 0 Ada", "40 0 Bob+"]);
});

test("imported entries are all kept, however many share a name, and count once", () => {
  const imported = Array(12).fill({ score: 100, balls: 0, name: "computer" });
  for (const _ of [1, 2]) importEntries(store, "b", [imported]);
  log("mine", 101, "computer");
  log("poor", 5, "Ada");
  expect(board()).toEqual(["101 0 computer", ...Array(12).fill("100 0 computer")]);
});
