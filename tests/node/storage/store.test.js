import { expect, test } from "vitest";
import { gameOf, listGames, logGame } from "../../../web/storage/log.ts";
import { changeSettings, readSettings } from "../../../web/storage/settings.ts";
import { deviceWith, quiet } from "../../support/device.js";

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
    expect([device.local()["settings:damaged"], heard]).toEqual([text, ["settings"]]);
  },
);

test("a damaged item in the database is set aside too, and the rest is read", async () => {
  const device = await deviceWith();
  log(device.store, "good");
  log(device.store, "bad", { score: "many" });
  expect(ids(await device.visit())).toEqual(["good"]);
  expect(Object.keys(await device.texts()).sort()).toEqual(["game:bad:damaged", "game:good"]);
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
  log(device.store, "late");
  device.writesLeft = 0;
  await quiet();
  device.writesLeft = Infinity;
  expect(ids(await device.visit())).toEqual(["late"]);
  await quiet();
  expect(device.local()).toEqual({});
});

test("a removal is not noted ahead of the large write that it depends on", async () => {
  const device = await deviceWith();
  log(device.store, "old");
  await quiet();
  log(device.store, "new", LARGE);
  device.store.remove("game:old");
  device.isDatabaseFull = true;
  expect(await device.store.settled()).toBe(false);
  expect(ids(await device.visit())).toEqual(["old"]);
});

test("where only localStorage has room, small things are kept there", async () => {
  const device = Object.assign(await deviceWith(), { isDatabaseFull: true });
  log(device.store, "small");
  expect([await device.store.settled(), ids(await device.visit())]).toEqual([true, ["small"]]);
});

test("a full device is owned up to, and the page keeps what it could not write", async () => {
  const device = Object.assign(await deviceWith(), { isFull: true });
  const heard = [];
  device.store.watch(({ type }) => heard.push(type));
  log(device.store, "one");
  expect([await device.store.settled(), heard]).toEqual([false, ["refused"]]);
  expect([ids(device.store), ids(await device.visit())]).toEqual([["one"], []]);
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
  asleep.window.isAsleep = true;
  log(device.store, "one", LARGE);
  await quiet();
  expect([ids(open), ids(asleep)]).toEqual([["one"], []]);
  asleep.window.hear("pageshow", { persisted: true });
  await quiet();
  expect(ids(asleep)).toEqual(["one"]);
});
