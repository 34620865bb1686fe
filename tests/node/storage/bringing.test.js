// What a player brings adds to what they have, and never changes the rules that they play by.

import { expect, test } from "vitest";
import { writeStage } from "../../../common/games/blockbuster/stage.ts";
import { scoreFile } from "../../../web/games/blockbuster/files.ts";
import { recordFile } from "../../../web/games/bouscule/files.ts";
import { writeBackup } from "../../../web/storage/backup.ts";
import { earn, readEarned } from "../../../web/storage/earned.ts";
import * as library from "../../../web/storage/library.ts";
import { listGames, logGame } from "../../../web/storage/log.ts";
import { fetchReplay } from "../../../web/storage/replays.ts";
import { readEntries } from "../../../web/storage/score-board.ts";
import { keepBrought } from "../../../web/storage/set-keeping.ts";
import { chooseSet, chooseTerms, listSets } from "../../../web/storage/sets.ts";
import { deviceWith } from "../../support/device.js";
import { fixture } from "../../support/originals.js";
import { engine } from "../../support/play.js";
import { openTab } from "../../support/tab.js";
import { stage } from "../blockbuster/support.js";

const DISC = { name: "jeu.dsk", bytes: fixture("discs/standard.dsk") };
const RECORD = { name: "RECORD.BUT", bytes: fixture("mallard/RECORD.BUT") };
const SCORES = { name: "scores", bytes: Buffer.from("900:0:Old hand\n") };
const STAGE = { name: "stage0", bytes: writeStage(stage({ 37: "# 1        #" }, { name: "One" })) };

const shownOn = ({ play }) => [play.loaded.config.rules ?? "classic", play.scores.toBeat.score];

/** A newcomer to the site, with one game of 50 points behind them. */
async function onArcadeRules(game) {
  const device = await deviceWith();
  const tab = await openTab(device, { game, welcome: true });
  const { table } = tab.play.scores;
  logGame(tab.store, { id: "own", table, score: 50, seed: 1, date: 1, name: "Zoé" });
  return Object.assign(tab, { visit: () => openTab(device, { game, welcome: true }) });
}

/** The backup of somebody who has played a stage of their own, under the classic rules. */
async function friendsBackup() {
  const tab = await openTab(await deviceWith(), { game: "blockbuster", seed: 1 });
  await tab.bring(STAGE, SCORES);
  await tab.press("start");
  tab.held = { fire: true };
  await tab.until(({ score }) => score > 0);
  await tab.play.open({ role: "demo" });
  await expect.poll(() => tab.store.list("replay:")).toHaveLength(1);
  chooseSet(tab.store, tab.play.loaded.view, undefined);
  await tab.reload();
  chooseTerms(tab.store, tab.play.loaded.view, tab.play.loaded.config, { rules: "classic" });
  logGame(tab.store, { id: "usual", table: tab.play.scores.table, score: 700, seed: 1, date: 1 });
  earn(tab.store, "blockbuster", "feat:theirs");
  return { name: "friend.json", bytes: await writeBackup(tab.store) };
}

test.each([
  ["score file", "blockbuster", () => SCORES, /listed under: The arcade’s own · Rules: Classic/],
  ["record", "bouscule", () => RECORD, /listed under: The arcade’s own · Rules: Modern/],
  ["backup", "blockbuster", friendsBackup, /listed under: Blockbuster · stage0… · Rules: Classic/],
])(
  "a %s leaves the rules and the record, and says where it went",
  async (_, game, file, notice) => {
    const tab = await onArcadeRules(game);
    expect((await tab.bring(await file())).join("\n")).toMatch(notice);
    for (const it of [tab, await tab.visit()]) expect(shownOn(it)).toEqual(["arcade", 50]);
  },
);

test("a disc is played under its own rules, which can be changed apart from the player's", async () => {
  const tab = await onArcadeRules("bouscule");
  const { view } = tab.play.loaded;
  expect((await tab.bring(DISC)).join("\n")).toMatch(/listed under: jeu.dsk · Rules: Modern/);
  expect(shownOn(await tab.visit())).toEqual(["modern", 1950]);
  chooseTerms(tab.store, view, tab.play.loaded.config, { rules: "1990" });
  expect(shownOn(await tab.visit())).toEqual(["1990", 1950]);
  chooseSet(tab.store, view, undefined);
  expect(shownOn(await tab.visit())).toEqual(["arcade", 50]);
});

test("levels that come alone follow the player's rules, and a workshop's have their own", async () => {
  const tab = await onArcadeRules("blockbuster");
  await tab.bring(STAGE);
  expect(shownOn(tab)).toEqual(["arcade", 0]);
  const made = { stages: [stage()], rules: "classic" };
  chooseSet(
    tab.store,
    tab.play.loaded.view,
    keepBrought(tab.store, "blockbuster", "Made", made).id,
  );
  expect(shownOn(await tab.visit())).toEqual(["classic", 0]);
});

test("a device with nothing on it takes a backup's rules, even after a look at the game", async () => {
  const tab = await openTab(await deviceWith(), { game: "blockbuster", welcome: true });
  await tab.bring(await friendsBackup());
  expect(shownOn(tab)).toEqual(["classic", 700]);
});

test.each([
  ["blockbuster", ({ store, play }) => scoreFile(readEntries(store, play.scores.table))],
  ["bouscule", () => recordFile({ score: 50, name: "Zoé" })],
])("the file of %s's arcade scores, dropped back, adds nothing", async (game, download) => {
  const tab = await onArcadeRules(game);
  const before = tab.store.list();
  expect(await tab.bring(download(tab))).toContain("Its scores are here already.");
  expect(tab.store.list()).toEqual(before);
});

test("scores are not merged into a store that cannot be read", async () => {
  const device = Object.assign(await deviceWith(), { opensToFail: 2 });
  const tab = await openTab(device, { game: "blockbuster", welcome: true });
  expect((await tab.bring(SCORES)).join()).toContain("not added");
  await tab.store.refresh();
  await tab.reload();
  expect([shownOn(tab), tab.store.list("scores:")]).toEqual([["arcade", 0], []]);
});

test("a record that was brought can be removed, and brought back", async () => {
  const tab = await openTab(await deviceWith(), { game: "bouscule" });
  await tab.bring(RECORD);
  const entries = library.listLibrary(tab.store);
  expect(entries).toMatchObject([{ name: "RECORD.BUT" }]);
  for (const [act, score] of [
    [library.remove, 0],
    [library.restore, 12345],
  ]) {
    act(tab.store, entries[0]);
    await tab.store.settled();
    expect(shownOn(tab)).toEqual(["modern", score]);
  }
});

test("all that a backup added can be removed at once, brought back, and deleted", async () => {
  const tab = await onArcadeRules("blockbuster");
  const { store } = tab;
  const counts = () => [
    listGames(store).length,
    readEarned(store, "blockbuster").size,
    library.listLibrary(store).filter(({ removed }) => !removed).length,
  ];
  await tab.bring(await friendsBackup());
  const entry = library.listLibrary(store).find(({ name }) => name === "friend.json");
  library.remove(store, entry);
  expect(counts()).toEqual([1, 0, 0]);
  library.restore(store, entry);
  expect(counts()).toEqual([3, 1, 4]);
  library.remove(store, entry);
  await library.deleteRemoved(store, [entry]);
  expect(store.list().filter((name) => !name.startsWith("welcome:"))).toEqual(["game:own"]);
});

test("a backup whose keys were sorted opens whole, and a second import says that it adds nothing", async () => {
  const backup = await friendsBackup();
  const isObject = (it) => it?.constructor === Object;
  const sorted = JSON.stringify(
    JSON.parse(Buffer.from(backup.bytes)),
    (_, it) => (isObject(it) ? Object.fromEntries(Object.entries(it).sort().reverse()) : it),
    2,
  );
  const tab = await onArcadeRules("blockbuster");
  const lines = await tab.bring({ name: "tidy.json", bytes: sorted });
  expect([lines[0], lines.length]).toEqual(["Items added from the backup: 6", 2]);
  const replay = await fetchReplay(tab.store, tab.store.list("replay:")[0]);
  expect(engine.verify(replay).setup.stages).toMatchObject([{ name: "One" }]);
  expect(await tab.bring(backup)).toEqual(["The backup has nothing new."]);
});

test("the items of a game that this page lacks are kept, listed and backed up whole", async () => {
  const setup = { game: "pegs@1", seed: 1, anything: true };
  const game = { origin: "o", seat: 0, inputs: "", tick: 0, score: 0, scored: true, token: "t" };
  const items = {
    "earned:pegs@1:feat": { version: 1, date: 1 },
    "game:one": { version: 1, table: "pegs@1", score: 5, date: 1, seed: 1 },
    "playing:two": { version: 1, date: 2, setup, ...game },
    "replay:one": { version: 2, date: 1, setup, score: 5, size: 4 },
    "tape:one": { version: 1, bytes: "AAAA" },
  };
  const bytes = JSON.stringify({ format: "phosphor-arcade-backup", version: 2, items });
  const tab = await openTab(await deviceWith(), { game: "swarf" });
  await tab.bring({ name: "pegs.json", bytes });
  await library.deleteRemoved(tab.store, []);
  const listed = library.listLibrary(tab.store).filter((it) => it.setup?.game === "pegs@1");
  expect(listed.map(({ category }) => category)).toEqual(["playing", "replay"]);
  expect(JSON.parse(Buffer.from(await writeBackup(tab.store))).items).toMatchObject(items);
});

test("two sets of one name can be told apart, and one that is brought again keeps its own", async () => {
  const { store } = await deviceWith();
  const keep = (name, title) =>
    keepBrought(store, "blockbuster", name, { stages: [stage({}, { name: title })] });
  for (const title of ["A", "B"]) keep("From a link", title);
  expect(keep("New name", "B")).toMatchObject({ name: "From a link (2)", wasKnown: true });
  expect(listSets(store, "blockbuster")).toHaveLength(2);
});
