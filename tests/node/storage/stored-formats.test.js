// store-1.json holds the first version of everything that is kept on a device. Never change it.

import { expect, test } from "vitest";
import { loadView } from "../../../web/games/list.ts";
import { recordingOfAutosave } from "../../../web/play/recording.ts";
import { configOf } from "../../../web/storage/any-game.ts";
import { findAutosave } from "../../../web/storage/autosaves.ts";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import { tableOf } from "../../../web/storage/config.ts";
import { digest } from "../../../web/storage/ids.ts";
import { unpack } from "../../../web/storage/levels.ts";
import { logGame } from "../../../web/storage/log.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { fetchReplay } from "../../../web/storage/replays.ts";
import { listSaves, spendSave } from "../../../web/storage/saves.ts";
import { readBest, readEntries } from "../../../web/storage/score-board.ts";
import { wholeSet } from "../../../web/storage/set-keeping.ts";
import { chosenConfig, listSets, readChoice } from "../../../web/storage/sets.ts";
import { readSettings } from "../../../web/storage/settings.ts";
import { deviceWith } from "../../support/device.js";
import { fixture } from "../../support/originals.js";
import { engine } from "../../support/play.js";

const { items: ITEMS } = readBackup(fixture("store-1.json"), "store-1.json");

const [blockbuster, bouscule] = await Promise.all(["blockbuster", "bouscule"].map(loadView));
const BOARD = tableOf(blockbuster, configOf({ game: "blockbuster" }));

const backupOf = async (store) => readBackup(await writeBackup(store), "backup");
const scoresOn = (store) => readEntries(store, BOARD).map(({ score }) => score);

test("everything stored by the first release opens whole", async () => {
  const { store } = await deviceWith(ITEMS);
  const { version: _, ...settings } = ITEMS.settings;
  expect(readSettings(store)).toEqual(settings);
  expect(readBest(store, "swarf")).toEqual({ score: 460, id: "one" });
  expect(engine.verify(await fetchReplay(store, "one")).phase).toBe("over");
  expect(readEntries(store, BOARD)).toMatchObject([{ balls: 2 }, { score: 50 }]);
  const resumed = ["blockbuster", "bouscule"].map((game) =>
    engine.start({ ...unpack(store, listSaves(store, game)[0].setup), seed: 1 }).status(),
  );
  expect(resumed).toMatchObject([
    { level: 2, score: 90, lives: 2 },
    { level: 2, score: 900 },
  ]);
  expect(wholeSet(store, listSets(store, "blockbuster")[0]).stages[0].name).toBe("Mine");
  expect(chosenConfig(store, bouscule)).toMatchObject({
    balls: 5,
    boardCount: 1,
    patterns: { length: 8 },
  });
  expect(store.list("spent:")).toEqual(["six:1798000000000"]);
  const current = findAutosave(store, { origin: "here", seat: 0 });
  expect(recordingOfAutosave(store, await loadView(current.setup.game), current).inputs).toEqual(
    Array(100).fill({ fire: true }),
  );
});

test("of its saves, only one from an original's file takes the rules that are chosen", async () => {
  const own = ITEMS["save:bouscule:three"];
  const { store } = await deviceWith({ ...ITEMS, [`save:bouscule:${digest(own.programme)}`]: own });
  const free = listSaves(store, "bouscule").filter(({ anyRules }) => anyRules);
  expect(free.map(({ id }) => id)).toEqual([digest(own.programme)]);
});

test("a backup carries everything to an empty device, and importing it again adds nothing", async () => {
  const [one, other] = [await deviceWith(ITEMS), await deviceWith()];
  const backup = await backupOf(one.store);
  for (const _ of [1, 2]) await mergeBackup(other.store, backup);
  const { practice: _, ...settings } = backup.items.settings;
  expect((await backupOf(await other.visit())).items).toEqual({ ...backup.items, settings });
});

test("a save that has been loaded on either device is spent on both", async () => {
  const [one, other] = [await deviceWith(ITEMS), await deviceWith(ITEMS)];
  const before = await backupOf(one.store);
  spendSave(one.store, listSaves(one.store, "bouscule")[0]);
  await mergeBackup(one.store, before);
  await mergeBackup(other.store, await backupOf(one.store));
  expect([one, other].map(({ store }) => listSaves(store, "bouscule"))).toEqual([[], []]);
});

test("a backup is merged: the better record stands, boards are joined, and settings stay", async () => {
  const { store } = await deviceWith();
  logGame(store, { id: "best", table: "swarf", score: 900, date: 1 });
  logGame(store, { id: "mine", table: BOARD, score: 70, date: 1, name: "Here" });
  const items = { ...ITEMS, settings: { ...ITEMS.settings, practice: true } };
  for (const _ of [1, 2]) await mergeBackup(store, { version: 1, items });
  expect([readSettings(store), readChoice(store, "bouscule")]).toEqual([{}, { terms: {} }]);
  expect([readBest(store, "swarf").score, scoresOn(store)]).toEqual([900, [90, 70, 50]]);
});

test("a damaged item in a backup is counted, and never takes the place of a good one", async () => {
  const device = await deviceWith(ITEMS);
  const before = await device.texts();
  const [levels] = Object.keys(before).filter((name) => name.startsWith("levels:"));
  const old = {
    "best:swarf": { version: 1, score: "99999" },
    "save:bouscule:three": { version: 1, date: 1_900_000_000_000, programme: { balls: -1 } },
    settings: { version: 1, practice: "yes" },
    spent: { version: 1, saves: 3 },
    [`scores:${BOARD}`]: { version: 1, entries: [null] },
  };
  const recent = {
    [levels]: { version: 1, list: [] },
    "game:one": { version: 1, score: 99999 },
    "set:bouscule:lost": {
      version: 2,
      date: 1,
      name: "",
      setup: { game: "bouscule", boards: { $levels: "none" } },
    },
  };
  expect(await mergeBackup(device.store, { version: 1, items: old })).toMatchObject({
    added: [],
    skipped: 5,
  });
  expect(await mergeBackup(device.store, { version: 2, items: recent })).toMatchObject({
    added: [],
    skipped: 3,
  });
  expect(await device.texts()).toEqual(before);
});

test("an old backup brings what was done elsewhere: a game gone on, and a set edited", async () => {
  const { store } = await deviceWith(ITEMS);
  const set = ITEMS["set:blockbuster:four"];
  const items = {
    ...ITEMS,
    [`scores:${BOARD}`]: {
      version: 1,
      entries: [{ id: "two", score: 5000, balls: 0, name: "Zoé" }],
    },
    "set:blockbuster:four": { ...set, name: "Edited", stages: [...set.stages, ...set.stages] },
  };
  for (const _ of [1, 2]) await mergeBackup(store, { version: 1, items });
  expect(scoresOn(store)).toEqual([5000, 50]);
  const sets = listSets(store, "blockbuster").map(({ name }) => name);
  expect([sets.sort(), listSets(store, "bouscule").length]).toEqual([["Edited", "Stages"], 1]);
});
