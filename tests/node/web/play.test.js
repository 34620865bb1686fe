import { expect, test } from "vitest";
import { recordingOf } from "../../../web/replay/recording.ts";
import { listGames } from "../../../web/storage/log.ts";
import { listSaves } from "../../../web/storage/saves.ts";
import { GAME_NAMES } from "../../../worker/entries/common.ts";
import { deviceWith, quiet } from "../../support/device.js";
import { fixture } from "../../support/originals.js";
import { engine } from "../../support/play.js";
import { openTab } from "../../support/tab.js";
import { stage } from "../blockbuster/support.js";
import { board } from "../bouscule/support.js";

const SWARF = { game: "swarf", seed: 3 };
const BOUSCULE = { game: "bouscule", seed: 3 };
/** The first ball scores 1, and is then missed. */
const SHORT = { game: "blockbuster", seed: 1, balls: 1, stages: [stage({ 37: "# 1        #" })] };

async function playing(device, setup, until = ({ score }) => score > 0) {
  const tab = await openTab(device, setup);
  tab.held = { fire: true };
  await tab.press("start");
  await tab.until(until);
  return tab;
}

const isOver = ({ phase }) => phase === "over";

test.each(GAME_NAMES)(
  "a paused game of %s comes back in the next visit, to the tick",
  async (game) => {
    const device = await deviceWith();
    const tab = await playing(device, { game, seed: 3 }, ({ tick }) => tick > 100);
    await tab.press("pause");
    const again = await openTab(device, { game, seed: 3 });
    expect(again.play.status()).toEqual(tab.play.status());
    expect(again.play.status()).toMatchObject({ paused: true, demo: false });
  },
);

test("a game that ends is logged once, keeps its replay, and does not come back", async () => {
  const device = await deviceWith();
  const tab = await playing(device, SHORT, isOver);
  expect(tab.heard.map(({ name }) => name).join()).toBe("start,level,score,lost,over");
  expect(engine.verify(tab.heard.at(-1).replay)).toMatchObject({ score: 1, assisted: false });
  const { scores } = tab.play;
  tab.play.close();
  expect(scores.entries()).toMatchObject([{ score: 1, name: "Player" }]);
  expect(await device.kinds()).toEqual(["game", "levels", "replay"]);
});

test("a page that takes its game away logs the score so far", async () => {
  const device = await deviceWith();
  const tab = await playing(device, SWARF);
  const { score } = tab.play.status();
  tab.play.close();
  expect(listGames(await device.visit())).toMatchObject([{ score, table: "swarf", seed: 3 }]);
  expect(await device.kinds()).not.toContain("playing");
});

test("a record's holder is asked for a name, and one who only equals it is not", async () => {
  const device = await deviceWith();
  const boards = [board([18, 10, 8], [0, 0, 8], [1, 0, 8], [2, 0, 8])];
  const setup = { ...BOUSCULE, boards, balls: 1, racket: 18, serves: [0] };
  const asked = [];
  for (const _ of [1, 2]) {
    const tab = await playing(device, setup);
    tab.held = { right: true };
    await tab.until(isOver);
    asked.push(tab.play.offers().includes("sign"));
  }
  expect(asked).toEqual([true, false]);
});

test("practice is slower, marks its replay as assisted, and leaves no score", async () => {
  const device = await deviceWith({ settings: { version: 1, practice: true } });
  const tab = await playing(device, SHORT, () => true);
  await tab.frames(51);
  expect(tab.play.status().tick).toBe(30);
  await tab.until(isOver);
  expect([engine.verify(tab.play.replay).assisted, await device.kinds()]).toEqual([
    true,
    ["levels", "settings"],
  ]);
});

test("an unfinished game waits while a replay is watched", async () => {
  const tab = await playing(await deviceWith(), SWARF);
  const unfinished = tab.play.status();
  const recording = recordingOf(fixture("replays/swarf-keys.replay"));
  await tab.play.open({ role: "replay", recording, upTo: 0 });
  await tab.frames(5);
  expect(tab.line).toBe("Replay");
  await tab.play.open();
  expect(tab.play.status()).toEqual({ ...unfinished, paused: true });
});

async function saved(device) {
  const tab = await openTab(device, BOUSCULE);
  await tab.press("start");
  await tab.play.save();
  await tab.frames(1);
  return [tab, listSaves(await device.visit(), "bouscule")[0]];
}

test("a save ends the game in hand, and is loaded by one tab only", async () => {
  const device = await deviceWith();
  const [first, save] = await saved(device);
  expect([first.play.state.name, await device.kinds()]).toEqual([
    "demo",
    ["game", "replay", "save"],
  ]);
  const second = await openTab(device, BOUSCULE);
  for (const { play } of [first, second]) await play.open({ role: "player", save }).then(quiet);
  expect([first.play.state.name, second.play.state.name]).toEqual(["playing", "demo"]);
  expect(second.play.offers()).toEqual([]);
});

test("a game that goes on in another tab is given up here, and is not logged twice", async () => {
  const device = await deviceWith();
  const first = await playing(device, SWARF);
  await first.press("pause");
  const second = await openTab(device, SWARF);
  await second.press("pause");
  const stored = await device.texts();
  await first.press("pause");
  expect([first.play.state.name, first.notice]).toEqual([
    "demo",
    "This game has gone on in another tab.",
  ]);
  expect([second.play.state.name, await device.texts()]).toEqual(["playing", stored]);
});

test("on a full device the first write, a pause and a save all say so, and the game goes on", async () => {
  const device = Object.assign(await deviceWith(), { isFull: true });
  const tab = await openTab(device, BOUSCULE);
  await tab.press("start");
  expect([tab.notice, tab.line]).toEqual([
    expect.stringContaining("cannot save"),
    "Cannot save here",
  ]);
  for (const act of [() => tab.press("pause"), () => tab.play.save()]) {
    tab.notice = "";
    await act();
    await tab.store.settled();
    expect(tab.notice).toContain("cannot save");
  }
  expect([tab.play.state.name, tab.play.offers(), await device.kinds()]).toEqual([
    "paused",
    ["save"],
    [],
  ]);
});

test("a score that cannot be stored says so at game over", async () => {
  const device = Object.assign(await deviceWith(), { isFull: true });
  expect((await playing(device, SHORT, isOver)).line).toBe("Cannot save here");
});

test("the demo calls no hook, stores nothing, and starts again before its third level", async () => {
  const device = await deviceWith();
  const tab = await openTab(device, SWARF);
  await tab.until(({ level }) => level === 2);
  await tab.until(({ level }) => level === 1);
  expect([tab.heard, await device.kinds(), tab.line]).toEqual([[], [], "Press start"]);
});
