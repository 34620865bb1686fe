import { afterEach, expect, test, vi } from "vitest";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import { damagedOf } from "../../../web/storage/damaged.ts";
import { earn, readEarned } from "../../../web/storage/earned.ts";
import { deleteRemoved, listLibrary, remove } from "../../../web/storage/library.ts";
import { gameOf, listGames, logGame } from "../../../web/storage/log.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { keepBrought, wholeSet } from "../../../web/storage/set-keeping.ts";
import { listSets } from "../../../web/storage/sets.ts";
import { changeSettings, readSettings } from "../../../web/storage/settings.ts";
import { deviceWith, inTime, pass, quiet } from "../../support/device.js";
import { stage } from "../blockbuster/support.js";

afterEach(() => vi.useRealTimers());
const stopTheClock = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });

function heardBy(store) {
  const heard = [];
  store.watch(({ type }) => heard.push(type));
  return heard;
}

const backupOf = async (store) => readBackup(await writeBackup(store), "backup");
const damagedIn = (store) => store.readAll(damagedOf).map(({ name, text }) => [name, text]);
const log = (store, id, more) => logGame(store, { id, table: "swarf", score: 5, date: 1, ...more });
const ids = (store) => listGames(store).map(({ id }) => id);
const LARGE = { facts: { text: "x".repeat(100_000) } };

test.each(["{", "null", '{"version":1,"name":5}'])(
  "damaged data, %s, is set aside",
  async (text) => {
    const device = await deviceWith({ settings: text });
    const heard = [];
    device.store.reportDamage((name) => heard.push(name));
    expect([readSettings(device.store), changeSettings(device.store, { name: "Ada" })]).toEqual([
      {},
      true,
    ]);
    expect([damagedIn(await device.visit()), heard]).toEqual([[["settings", text]], ["settings"]]);
  },
);

test("a damaged item is listed, goes in a backup as it is, and the rest is read", async () => {
  const device = await deviceWith();
  log(device.store, "good");
  log(device.store, "bad", { score: "many" });
  const text = device.store.text("game:bad");
  const store = await device.visit();
  expect(ids(store)).toEqual(["good"]);
  expect(listLibrary(store)).toMatchObject([{ category: "damaged", name: "game:bad", text }]);
  const other = await deviceWith();
  await mergeBackup(other.store, await backupOf(store));
  expect(damagedIn(other.store)).toEqual([["game:bad", text]]);
});

test("damage that nobody has read yet, or that an earlier release set aside, is in a backup", async () => {
  const { store } = await deviceWith({ "playing:cut": "{", "settings:damaged": "[" });
  const { items } = await backupOf(store);
  expect(
    Object.values(items)
      .map(({ name, text }) => `${name} ${text}`)
      .sort(),
  ).toEqual(["playing:cut {", "settings ["]);
});

test("data from a later release is left alone", async () => {
  const device = await deviceWith({ settings: '{"version":2}' });
  device.store.write({ ...gameOf("new"), version: 2 }, {});
  log(device.store, "new");
  expect(changeSettings(device.store, { name: "Ada" })).toBe(false);
  expect(readSettings(device.store).name).toBe("Ada");
  expect(await device.texts()).toEqual({ settings: '{"version":2}', "game:new": '{"version":2}' });
});

test("a write outlives a page that closes before the database has it", async () => {
  const device = await deviceWith();
  log(device.store, "early");
  device.store.window.leave();
  log(device.store, "late");
  expect(ids(await device.visit())).toEqual(["early", "late"]);
  expect(device.local()).toEqual({});
});

test("a journal that a crash brings back does not undo what came after it", async () => {
  const device = await deviceWith();
  log(device.store, "one");
  device.store.window.leave();
  await quiet();
  const stale = device.local();
  log(await device.visit(), "one", { score: 9 });
  await quiet();
  await device.crash(stale);
  expect([Object.keys(stale).length, listGames(await device.visit())[0].score]).toEqual([1, 9]);
});

test("writes with no await between them reach the device together, or not at all", async () => {
  const device = await deviceWith();
  log(device.store, "old");
  await quiet();
  device.largestText = 1000;
  device.store.remove("game:old");
  log(device.store, "small");
  log(device.store, "large", LARGE);
  expect([await device.store.settled(), ids(await device.visit())]).toEqual([false, ["old"]]);
  log(device.store, "apart");
  expect([await device.store.settled(), ids(await device.visit())]).toEqual([
    true,
    ["apart", "old"],
  ]);
});

test("a full device is owned up to, and gets the write when it has room again", async () => {
  stopTheClock();
  const device = Object.assign(await deviceWith(), { isFull: true });
  const heard = heardBy(device.store);
  log(device.store, "one");
  expect(await device.store.settled()).toBe(false);
  await pass(30);
  expect([heard, ids(device.store), ids(await device.visit())]).toEqual([["refused"], ["one"], []]);
  device.isFull = false;
  await pass(30);
  expect([device.store.isRefusing, ids(await device.visit())]).toEqual([false, ["one"]]);
});

test("a first open that fails is tried again at once", async () => {
  const device = await deviceWith();
  log(device.store, "one");
  device.opensToFail = 1;
  expect(ids(await device.visit())).toEqual(["one"]);
});

test.each(["opensToFail", "opensToHang"])(
  "with %s, a store is unreadable and not empty, and answers everything",
  async (fault) => {
    stopTheClock();
    const device = await deviceWith();
    log(device.store, "one");
    const backup = await backupOf(device.store);
    device[fault] = Infinity;
    const store = await inTime(device.visit());
    const heard = heardBy(store);
    expect(store.status).toBe("unreadable");
    for (const use of [
      writeBackup,
      (it) => mergeBackup(it, backup),
      (it) => deleteRemoved(it, []),
    ]) {
      await expect(inTime(use(store))).rejects.toThrow("cannot be read");
    }
    log(store, "one", { score: 1 });
    await quiet();
    log(store, "two");
    expect(await store.settled()).toBe(false);

    device[fault] = 0;
    await pass(30);
    expect([store.status, heard.at(-1)]).toEqual(["ready", "reloaded"]);
    // What it wrote blindly has replaced nothing.
    expect(listGames(await device.visit())).toMatchObject([{ id: "one", score: 5 }, { id: "two" }]);
  },
);

test("a tab that has missed a change neither writes over it nor deletes it", async () => {
  const device = await deviceWith();
  for (const id of ["one", "two"]) log(device.store, id);
  const idle = await device.visit();
  idle.window.idle();
  for (const id of ["one", "two"]) log(device.store, id, { score: 9 });
  await quiet();
  log(idle, "one", { score: 6 });
  await quiet();
  idle.remove("game:two");
  await quiet();
  for (const store of [idle, await device.visit()]) {
    expect(listGames(store).map(({ score }) => score)).toEqual([9, 9]);
  }
});

test("levels that another tab has deleted are stored again with what needs them", async () => {
  const device = await deviceWith();
  const levels = { stages: [stage()] };
  keepBrought(device.store, "blockbuster", "Mine", levels);
  const idle = await device.visit();
  idle.window.idle();
  const [set] = listLibrary(device.store);
  remove(device.store, set);
  await deleteRemoved(device.store, [set]);
  keepBrought(idle, "blockbuster", "Mine", levels);
  const store = await device.visit();
  expect(wholeSet(store, listSets(store, "blockbuster")[0]).stages).toHaveLength(1);
});

test("what is earned in two tabs and on another device adds up", async () => {
  const [device, other] = [await deviceWith(), await deviceWith()];
  const idle = await device.visit();
  idle.window.idle();
  earn(device.store, "swarf", "feat:one", "feat:two");
  earn(idle, "swarf", "feat:two", "feat:three");
  earn(other.store, "swarf", "feat:four");
  earn(other.store, "shotblast", "workpiece:1");
  await mergeBackup(device.store, await backupOf(other.store));
  expect(readEarned(await device.visit(), "swarf")).toEqual(
    new Set(["feat:one", "feat:two", "feat:three", "feat:four"]),
  );
});

test("what a page could not write gives way to what another tab writes later", async () => {
  const device = Object.assign(await deviceWith(), { isFull: true });
  changeSettings(device.store, { name: "Held" });
  device.isFull = false;
  changeSettings(await device.visit(), { name: "Later" });
  expect(readSettings(device.store).name).toBe("Later");
});

test("an open tab hears of another's writes, and a sleeping one reads them when it returns", async () => {
  const device = await deviceWith();
  const [open, asleep] = [await device.visit(), await device.visit()];
  asleep.window.leave();
  log(device.store, "one", LARGE);
  await quiet();
  expect([ids(open), ids(asleep)]).toEqual([["one"], []]);
  asleep.window.comeBack();
  await quiet();
  expect(ids(asleep)).toEqual(["one"]);
});
