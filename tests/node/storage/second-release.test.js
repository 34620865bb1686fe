// fixtures/release-2 was made by playing the second release in a browser. Never change it.

import { expect, test } from "vitest";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import { listLibrary } from "../../../web/storage/library.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { fetchReplay } from "../../../web/storage/replays.ts";
import { listSaves } from "../../../web/storage/saves.ts";
import { refileOldRecords } from "../../../web/storage/score-files.ts";
import { chooseSet } from "../../../web/storage/sets.ts";
import { readSettings } from "../../../web/storage/settings.ts";
import { closedDevice, deviceWith } from "../../support/device.js";
import { fixture } from "../../support/originals.js";
import { engine } from "../../support/play.js";
import { openTab } from "../../support/tab.js";
import { KINDS, listDrafts } from "../../support/workshop.js";

const { local, database } = JSON.parse(Buffer.from(fixture("release-2/device.json")));

async function upgraded() {
  const device = closedDevice(local);
  await device.setDatabase(database);
  return device;
}

async function restored(bytes = fixture("release-2/backup.json")) {
  const device = await deviceWith();
  const merged = await mergeBackup(device.store, readBackup(bytes, "backup"));
  expect(merged).toMatchObject({ skipped: 0, stored: true });
  return device;
}

test.each([
  ["store", upgraded],
  ["backup", restored],
  [
    "store, in a backup of today,",
    async () => restored(await writeBackup(await (await upgraded()).visit())),
  ],
])("its %s shows what it showed", async (_, makeDevice) => {
  const device = await makeDevice();
  const open = async (game) => (await openTab(device, { game, welcome: true })).play;
  const shown = ({ loaded, scores }) => [loaded.config.rules, scores.toBeat.score];
  const swarf = await open("swarf");
  expect(swarf.status()).toMatchObject({ tick: 40, score: 10, paused: true, demo: false });
  const blockbuster = await open("blockbuster");
  expect([blockbuster.levelsName, ...shown(blockbuster)]).toEqual(["stage3…", undefined, 900]);
  expect(shown(await open("bouscule"))).toEqual(["modern", 12345]);

  const store = await device.visit();
  chooseSet(store, blockbuster.loaded.view, undefined);
  expect(shown(await open("blockbuster"))).toEqual(["arcade", 1]);
  const replays = await Promise.all(store.list("replay:").map((id) => fetchReplay(store, id)));
  expect(replays.map((replay) => engine.verify(replay).score)).toEqual([10, 1, 0]);
  expect(listSaves(store, "bouscule").map(({ name }) => name)).toEqual([undefined, "PARTIE.PEC"]);
  const boards = KINDS.find(({ name }) => name === "board");
  expect(listDrafts(store, boards)).toMatchObject([{ name: "Brouillon" }]);
  expect([readSettings(store), store.list("bench:").length]).toEqual([{ sound: true }, 1]);
});

test("all but its settings leave localStorage, with the write that it had not finished", async () => {
  const device = await upgraded();
  const entries = listLibrary(await device.visit());
  expect(Object.keys(device.local())).toEqual(["settings"]);
  expect(entries).toContainEqual(expect.objectContaining({ category: "draft", name: "Late" }));
  expect(entries).toContainEqual(
    expect.objectContaining({ name: "settings", text: local["settings:damaged"] }),
  );
});

test("what a crash brings back to localStorage does not undo a later choice", async () => {
  const device = await upgraded();
  const { store, play } = await openTab(device, { game: "blockbuster" });
  chooseSet(store, play.loaded.view, undefined);
  await store.settled();
  await device.crash(local);
  expect((await openTab(device, { game: "blockbuster" })).play.levelsName).toBeUndefined();
});

test("a record that it took in becomes one that can be removed", async () => {
  const { store, play } = await openTab(await upgraded(), { game: "bouscule", rules: "1990" });
  refileOldRecords(store);
  play.refresh();
  const files = listLibrary(store).filter(({ id }) => id.startsWith("bouscule:"));
  expect(files).toMatchObject([{ rows: [[12345, 0, "Cyril Henard"]] }]);
  expect(play.scores.toBeat).toMatchObject({ score: 12345, name: "Cyril Henard" });
});
