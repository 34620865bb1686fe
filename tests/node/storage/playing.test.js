// What play leaves on the device when it is interrupted, shared or slowed down.

import { expect, test } from "vitest";
import { goingOn } from "../../../web/play/opening.ts";
import { configOf } from "../../../web/storage/any-game.ts";
import { listAutosaves } from "../../../web/storage/autosaves.ts";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import { tableOf } from "../../../web/storage/config.ts";
import { listGames } from "../../../web/storage/log.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { fetchReplay } from "../../../web/storage/replays.ts";
import { request } from "../../../web/storage/requests.ts";
import { keepSave, listSaves } from "../../../web/storage/saves.ts";
import { readBest } from "../../../web/storage/score-board.ts";
import { changeSettings, readSettings } from "../../../web/storage/settings.ts";
import { Store } from "../../../web/storage/store.ts";
import { deviceWith, quiet } from "../../support/device.js";
import { engine } from "../../support/play.js";
import { openTab } from "../../support/tab.js";

const SWARF = { game: "swarf", seed: 3 };
const PROGRESS = { level: 2, board: 2, score: 900, earlierTotal: 1000, clears: 0 };

async function started(device, setup = SWARF, store = undefined) {
  const tab = await openTab(device, setup, store);
  tab.held = { fire: true };
  await tab.press("start");
  return tab;
}

/** A device with a save of 900 points, and a tab that has loaded it. */
async function loaded({ items, about, fields } = {}) {
  const device = await deviceWith(items);
  keepSave(device.store, "mine", configOf({ game: "bouscule", save: PROGRESS }), about);
  await quiet();
  const tab = await openTab(device, { game: "bouscule", ...fields });
  await tab.play.open({ role: "player", save: listSaves(tab.store, "bouscule")[0] });
  await quiet();
  return [tab, device];
}

function practise({ store, play }, practice) {
  changeSettings(store, { practice });
  play.refresh();
}

test("practice that is ticked and unticked in a pause leaves the game counting", async () => {
  const tab = await started(await deviceWith());
  await tab.press("pause");
  practise(tab, true);
  expect(tab.line).toBe("Paused · Off the boards");
  practise(tab, false);
  await tab.press("pause");
  await tab.frames(5);
  expect([tab.line, tab.play.scores.scored]).toEqual(["Wave 1", true]);
});

test("a game that has been played slowly says so from then on", async () => {
  const tab = await started(await deviceWith());
  practise(tab, true);
  await tab.frames(5);
  practise(tab, false);
  expect([tab.line, tab.play.scores.scored]).toEqual(["Off the boards", false]);
});

test("a save that is loaded in practice stays", async () => {
  const [tab, device] = await loaded({ items: { settings: { version: 1, practice: true } } });
  await tab.frames(5);
  await tab.play.open({ role: "demo" });
  expect(listSaves(await device.visit(), "bouscule")).toHaveLength(1);
});

test("a save from an original's file is played under the rules chosen, and ours under its own", async () => {
  const fields = { rules: "1990" };
  const tabs = [await loaded({ fields, about: { anyRules: true } }), await loaded({ fields })];
  expect(tabs.map(([{ play }]) => play.scores.config.rules)).toEqual(["1990", "modern"]);
  const [[{ play }]] = tabs;
  expect(play.scores.table).toBe(tableOf(play.loaded.view, play.loaded.config));
});

test.each([
  ["ended", (play) => play.open({ role: "demo" })],
  ["saved", (play) => play.save()],
])("the holder of a record whose game is %s is asked for a name", async (_, end) => {
  const [tab, device] = await loaded({ items: { settings: { version: 1, name: "Before" } } });
  await end(tab.play);
  await quiet();
  expect([tab.askedName, tab.play.state.name]).toEqual([true, "demo"]);
  tab.play.ended.sign("Ada");
  const best = readBest(await device.visit(), tab.play.scores.table);
  expect(best).toMatchObject({ score: 900, name: "Ada" });
});

test("two presses of Save make one save", async () => {
  const [{ play }, device] = await loaded();
  await Promise.all([play.save(), play.save()]);
  await play.save();
  expect(listSaves(await device.visit(), "bouscule")).toHaveLength(1);
});

test("a save where nothing is kept says that it lasts as long as the page", async () => {
  const tab = await openTab(undefined, { game: "bouscule" }, new Store(false));
  await tab.press("start");
  await tab.play.save();
  expect(tab.notice).toContain("only until this page closes");
});

test("a game that went on from a save travels in a backup", async () => {
  const [tab] = await loaded();
  const other = await deviceWith();
  await mergeBackup(other.store, readBackup(await writeBackup(tab.store), "backup"));
  expect((await openTab(other, { game: "bouscule" })).play.status()).toMatchObject({
    score: 900,
    paused: true,
  });
});

test("a game that was left on other terms is gone on with, and the one in hand waits", async () => {
  const device = await deviceWith();
  const first = await started(device, { ...SWARF, seed: 4 });
  await first.frames(9);
  await first.press("pause");
  const { play, store } = await started(device);
  await play.open(
    goingOn(
      store,
      play.loaded.view,
      listAutosaves(store).find(({ setup }) => setup.seed === 4),
    ),
  );
  expect([play.status(), listAutosaves(store).length]).toEqual([first.play.status(), 2]);
});

test("two elements on one page each get their own game back", async () => {
  const device = await deviceWith();
  const ticks = [];
  for (const frames of [30, 121]) {
    const tab = await started(device, SWARF, device.store);
    await tab.frames(frames);
    await tab.press("pause");
    ticks.push(tab.play.status().tick);
  }
  const page = await device.visit();
  const tabs = await Promise.all([1, 2].map(() => openTab(device, SWARF, page)));
  for (const tab of tabs) await tab.press("pause");
  expect(tabs.map(({ play, notice }) => [play.status().tick, notice])).toEqual(
    ticks.map((it) => [it, ""]),
  );
});

test("a page that comes back from the cache shows the game as it is now, with no complaint", async () => {
  const device = await deviceWith();
  const old = await started(device);
  await old.press("pause");
  old.store.window.leave();
  const later = await started(device);
  await later.until(({ score }) => score > 0);
  await later.press("pause");
  old.store.window.comeBack();
  await expect.poll(() => old.play.status()).toEqual(later.play.status());
  expect(old.notice).toBe("");
});

test("a page that closes as the last life is lost has kept the best and its replay", async () => {
  const device = await deviceWith();
  const tab = await started(device);
  await tab.until(({ lives }) => lives === 0);
  const { score, phase } = tab.play.status();
  const store = await device.visit();
  const best = readBest(store, "swarf");
  const replayed = engine.verify(await fetchReplay(store, best.id));
  expect([phase, best.score, replayed.score, listAutosaves(store)]).toEqual([
    "lost",
    score,
    score,
    [],
  ]);
});

test("a game's facts last through a reload and a save, and are logged", async () => {
  const [first, device] = await loaded();
  first.play.scores.facts = { medal: 1 };
  await first.press("pause");
  const { play, store } = await openTab(device, { game: "bouscule" });
  await play.save();
  await quiet();
  await play.open({ role: "player", save: listSaves(store, "bouscule")[0] });
  expect([play.scores.facts, listGames(store).at(-1).facts]).toEqual([{ medal: 1 }, { medal: 1 }]);
});

test("a save is spent only in the transaction that keeps its game", async () => {
  const device = await deviceWith();
  keepSave(device.store, "mine", configOf({ game: "bouscule", save: PROGRESS }));
  const { play, store } = await openTab(device, { game: "bouscule" });
  device.writesLeft = 0;
  await play.open({ role: "player", save: listSaves(store, "bouscule")[0] });
  await device.crash({});
  expect(await device.kinds()).toEqual(["save"]);
  const [, later] = await loaded();
  await later.crash({});
  expect(await later.kinds()).toEqual(["playing", "spent"]);
});

test.each([false, true])("a crash loses under five seconds (practice: %s)", async (practice) => {
  const device = await deviceWith({ settings: { version: 1, practice } });
  const tab = await started(device, { game: "bouscule" });
  tab.held = {};
  const ticks = [];
  for (let second = 0; second < 12; second++) {
    await tab.frames(60);
    ticks.push(tab.play.status().tick);
    const [{ tick }] = listAutosaves(await device.visit());
    expect(tick).toBeGreaterThanOrEqual(ticks.at(-5) ?? 0);
  }
});

test("a name that is typed under Scores names the next game, and a game that has none", async () => {
  const tab = await started(await deviceWith(), { game: "shotblast", seed: 1 });
  await tab.until(({ score }) => score > 0);
  await tab.play.open({ role: "demo" });
  for (const name of ["Alice", "Bert"]) tab.play.ended.introduce(name);
  expect([listGames(tab.store)[0].name, readSettings(tab.store).name]).toEqual(["Alice", "Bert"]);
});

test("a save that is picked in the Library opens paused, and is still there after a reload", async () => {
  const device = await deviceWith();
  keepSave(device.store, "mine", configOf({ game: "bouscule", rules: "1990", save: PROGRESS }), {
    anyRules: true,
  });
  request(device.store, "bouscule", "save", "mine");
  device.store.window.leave();
  for (const _ of [1, 2]) {
    const { play, store } = await openTab(device, { game: "bouscule", welcome: true });
    expect([play.status(), play.scores.config]).toMatchObject([
      { score: 900, paused: true },
      { rules: "1990" },
    ]);
    store.window.leave();
  }
});

test("a demo that began without the store gives way to the game that was waiting in it", async () => {
  const device = await deviceWith();
  const first = await started(device);
  await first.press("pause");
  device.opensToFail = 2;
  const late = await openTab(device, SWARF);
  expect([late.play.state.name, late.notice]).toEqual(["demo", expect.stringMatching(/be read/)]);
  await late.store.refresh();
  await expect.poll(() => late.play.status()).toEqual(first.play.status());
});
