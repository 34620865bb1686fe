import { expect, test } from "vitest";
import { configOf } from "../../../web/storage/any-game.ts";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import * as library from "../../../web/storage/library.ts";
import { logGame } from "../../../web/storage/log.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { fetchReplay, keepReplay } from "../../../web/storage/replays.ts";
import { keepSave } from "../../../web/storage/saves.ts";
import { keepBrought, wholeSet } from "../../../web/storage/set-keeping.ts";
import { listSets } from "../../../web/storage/sets.ts";
import { deviceWith } from "../../support/device.js";
import { engine } from "../../support/play.js";
import { stage } from "../blockbuster/support.js";
import { board } from "../bouscule/support.js";

const stagesOf = (count) => Array.from({ length: count }, (_, at) => stage({}, { name: `S${at}` }));
const categories = (store) =>
  library
    .listLibrary(store)
    .map((it) => it.category + (it.removed ? "-" : ""))
    .sort();

/** A set, and short games on it. */
async function played(stages, games) {
  const device = await deviceWith();
  keepBrought(device.store, "blockbuster", "Mine", { stages });
  const game = engine.start({ game: "blockbuster", seed: 1, stages });
  game.autoplay(200);
  const replay = game.replay();
  for (let at = 0; at < games; at++) {
    logGame(device.store, { id: `g${at}`, table: "blockbuster:x", score: 1, date: at });
    keepReplay(device.store, `g${at}`, replay, { score: 1, date: at });
  }
  const set = library.listLibrary(device.store).find(({ category }) => category === "set");
  return { ...device, set, replay };
}

test("games on 1,000 stages share one copy of them, in a backup too, and removal frees it", async () => {
  const { store, set, replay, kinds } = await played(stagesOf(1000), 12);
  const backup = await writeBackup(store);
  expect(Math.max(library.roomInUse(store), backup.length)).toBeLessThan(replay.length + 12 * 1000);
  const other = await deviceWith();
  await mergeBackup(other.store, readBackup(backup, "backup"));
  expect(Buffer.compare(await fetchReplay(await other.visit(), "g11"), replay)).toBe(0);

  library.remove(store, set);
  await library.deleteRemoved(store, [set]);
  expect(await kinds()).toEqual(Array(12).fill("game"));
  expect(await store.fetchText("tape:g0")).toBeUndefined();
});

test("a set is removed with its replays and brought back with them, even in a later visit", async () => {
  const { store, set, visit } = await played(stagesOf(2), 2);
  library.rename(store, set, "Renamed");
  library.remove(store, set);
  const later = await visit();
  expect([categories(later), listSets(later, "blockbuster")]).toEqual([
    ["replay-", "replay-", "set-"],
    [],
  ]);
  library.restore(later, set);
  await library.deleteRemoved(later, library.listLibrary(later));
  expect([categories(later), listSets(later, "blockbuster")[0].name]).toEqual([
    ["replay", "replay", "set"],
    "Renamed",
  ]);
});

test("a save keeps the levels of a set that is deleted", async () => {
  const stages = stagesOf(2);
  const { store, set, kinds } = await played(stages, 0);
  const save = {
    level: 2,
    score: 1,
    balls: 1,
    order: 1,
    launchSpeed: 5,
    shrinkage: 0,
    expansion: 0,
  };
  keepSave(store, "one", configOf({ game: "blockbuster", stages, save }));
  library.remove(store, set);
  await library.deleteRemoved(store, [set]);
  expect(await kinds()).toEqual(["levels", "save"]);
});

test("one thing is exported with its levels, and a set's boards keep their names", async () => {
  const { store } = await played(stagesOf(2), 1);
  const boards = [{ name: "First", ...board([1, 1, 1]) }, board([2, 2, 2])];
  const { id } = keepBrought(store, "bouscule", "Boards", { boards });
  const other = await deviceWith();
  await mergeBackup(
    other.store,
    readBackup(await writeBackup(store, [`set:bouscule:${id}`]), "one"),
  );
  expect(await other.kinds()).toEqual(["levels", "set"]);
  expect(wholeSet(other.store, listSets(other.store, "bouscule")[0])).toEqual({
    name: "Boards",
    boards,
  });
});
