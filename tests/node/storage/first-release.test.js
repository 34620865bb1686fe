// fixtures/release-1 was made by playing the first release in a browser. Never change it.

import { readLink } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { readReplayLink } from "../../../common/engine/replay/link.ts";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import { damagedOf } from "../../../web/storage/damaged.ts";
import { unpack } from "../../../web/storage/levels.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { firstReleaseItems } from "../../../web/storage/outdated.ts";
import { fetchReplay } from "../../../web/storage/replays.ts";
import { listSaves } from "../../../web/storage/saves.ts";
import { wholeSet } from "../../../web/storage/set-keeping.ts";
import { listSets } from "../../../web/storage/sets.ts";
import { readSettings } from "../../../web/storage/settings.ts";
import { closedDevice, deviceWith, quiet } from "../../support/device.js";
import { fixture } from "../../support/originals.js";
import { engine } from "../../support/play.js";
import { openTab } from "../../support/tab.js";
import { deskOn, KINDS, listDrafts } from "../../support/workshop.js";

const json = (name) => JSON.parse(Buffer.from(fixture(`release-1/${name}`)));
const LINKS = json("links.json");
const STORED = Object.fromEntries(
  Object.entries(json("local-storage.json")).map(([key, text]) => [
    key.replace("phosphor-arcade:", ""),
    text,
  ]),
);
const BACKUP = readBackup(fixture("release-1/backup.json"), "backup.json");

async function restored(backup = BACKUP) {
  const device = await deviceWith();
  expect(await mergeBackup(device.store, backup)).toMatchObject({ skipped: 0, stored: true });
  return device;
}

async function exportedAgain() {
  const { store } = await deviceWith(STORED);
  return restored(readBackup(await writeBackup(store), "again"));
}

test.each([
  ["store", () => deviceWith(STORED)],
  ["backup", restored],
  ["store, in a backup of today,", exportedAgain],
])("its %s gives back the settings, scores, replays, sets and saves", async (_, makeDevice) => {
  const device = await makeDevice();
  const store = await device.visit();
  expect(readSettings(store)).toMatchObject({
    finish: "brass",
    quality: "noTrails",
    name: "Hélène",
  });
  expect(readSettings(store).keys.swarf.fire).toContain("KeyX");

  const scoresOf = async (game) => (await openTab(device, { game, seed: 1 })).play.scores;
  const replayed = async ({ toBeat }) => engine.verify(await fetchReplay(store, toBeat.id)).score;
  const swarf = await scoresOf("swarf");
  expect([swarf.toBeat.score, await replayed(swarf)]).toEqual([330, 330]);
  const blockbuster = await scoresOf("blockbuster");
  expect(blockbuster.config.stages).toMatchObject([{ name: "Chimneys" }]);
  expect(blockbuster.entries()).toMatchObject([{ score: 1, name: "Zoé" }]);
  const bouscule = await scoresOf("bouscule");
  expect(bouscule.config).toMatchObject({ balls: 2, boardCount: 6 });
  expect(bouscule.toBeat).toMatchObject({ score: 291, name: "Hélène" });
  expect(await replayed(bouscule)).toBe(291);

  const games = ["blockbuster", "bouscule"];
  expect(
    games.map((game) =>
      listSets(store, game)
        .map(({ name }) => name)
        .sort(),
    ),
  ).toEqual([
    ["My stages", "stage3"],
    ["My boards", "jeu.dsk"],
  ]);
  const resumed = games.map((game) =>
    engine.start({ ...unpack(store, listSaves(store, game)[0].setup), seed: 1 }).status(),
  );
  expect(resumed).toMatchObject([
    { level: 2, score: 1 },
    { level: 2, score: 600 },
  ]);
  expect(Object.keys(await device.texts()).join()).not.toContain("damaged");
});

test("its replays come back byte for byte, and its old items leave localStorage", async () => {
  const device = await deviceWith(STORED);
  for (const name of Object.keys(STORED).filter((it) => it.startsWith("replay:"))) {
    const replay = await fetchReplay(device.store, name.split(":")[1]);
    expect(Buffer.from(replay).toString("base64url")).toBe(JSON.parse(STORED[name]).bytes);
  }
  const kinds = Object.keys(device.local()).map((name) => name.split(":")[0]);
  expect([...new Set(kinds)].sort()).toEqual(["settings"]);
});

test("a move that is cut short at any write, or has no room, is finished by a later visit", async () => {
  const undated = async (device) =>
    JSON.stringify(Object.entries(await device.texts()).sort()).replace(/date[\\":]+\d+/g, "");
  const whole = await undated(await deviceWith(STORED));
  const faults = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12].map((writesLeft) => ({ writesLeft }));
  for (const fault of [...faults, { isFull: true }, { largestText: 500 }]) {
    const device = Object.assign(closedDevice(STORED), fault);
    expect(listSets(await device.visit(), "bouscule")).toHaveLength(2);
    await quiet();
    await device.crash();
    Object.assign(device, { isFull: false, largestText: Infinity });
    expect(await undated(device)).toBe(whole);
  }
});

test("a damaged item of its store is set aside, and one of a later release is left", async () => {
  const odd = { "best:a": "{", "best:b": '{"version":9}' };
  const device = await deviceWith({ ...STORED, ...odd });
  expect(device.store.readAll(damagedOf)).toMatchObject([{ name: "best:a", text: "{" }]);
  expect(firstReleaseItems(device.store)).toEqual(["best:b"]);
});

test.each([
  ["swarf", { tick: 37, score: 10, lives: 3 }],
  ["bouscule", { tick: 20, score: 0, lives: 2 }],
])("its game of %s in progress comes back, to the tick", async (game, status) => {
  const { play } = await openTab(await deviceWith(STORED), { game, seed: 3 });
  expect(play.status()).toMatchObject({ ...status, paused: true, demo: false });
});

test.each(["stage", "board"])("its draft of a %s opens", async (name) => {
  const [desk, { store }] = await deskOn(
    KINDS.find((kind) => kind.name === name),
    STORED,
  );
  const stored = ["current", "replaced"].map((slot) => JSON.parse(STORED[`draft:${name}:${slot}`]));
  expect({ version: 1, ...desk.draft }).toMatchObject(stored[0]);
  expect(listDrafts(store, desk.kind).map((draft) => ({ version: 1, ...draft }))).toMatchObject(
    stored,
  );
  expect(desk.level.rows.join("")).toContain("4");
});

test("its link to a replay opens", () => {
  const replay = readReplayLink(new URL(LINKS.replay, "http://localhost/").hash);
  expect(engine.verify(replay)).toMatchObject({ phase: "over", tick: 1921, score: 330 });
});

test.each([
  ["blockbuster", "stages"],
  ["bouscule", "boards"],
])("its link to a set for %s opens", async (game, field) => {
  const { store } = await deviceWith(STORED);
  const kept = listSets(store, game).find(({ name }) => name === `My ${field}`);
  expect(readLink(LINKS[field])).toEqual(wholeSet(store, kept));
});
