import { expect, test, vi } from "vitest";
import { listLibrary, rename } from "../../../web/storage/library.ts";
import { keepMade } from "../../../web/storage/set-keeping.ts";
import { chooseSet, listSets, readChoice } from "../../../web/storage/sets.ts";
import { blankDraft, draftOf } from "../../../web/workshop/draft.ts";
import { quiet } from "../../support/device.js";
import { Desk, deskOn, heldLocks, KINDS, listDrafts } from "../../support/workshop.js";

const kinds = KINDS.map((kind) => [kind.name, kind]);
const [KIND] = KINDS;
const GAME = KIND.game.name;

const drawn = (store) =>
  listDrafts(store, KIND).flatMap(({ untouched, levels }) => (untouched ? [] : levels[0].name));
const ours = (name) => ({ name, ...KIND.ours() });

test.each(kinds)("the game of a %s has a door to its workshop", (name, { game }) => {
  expect(game.workshop.name).toBe(name);
});

test.each(kinds)(
  "a draft of a %s comes back, and a damaged one is put aside",
  async (name, kind) => {
    const key = `draft:${name}:current`;
    const [desk, device] = await deskOn(kind, { [key]: { version: 1, name: "", levels: [{}] } });
    desk.changeLevel({ name: "Mine" });
    expect(
      Object.keys(await device.texts())
        .map((it) => it.startsWith("damaged:"))
        .sort(),
    ).toEqual([false, true]);
    expect(new Desk(kind, await device.visit()).draft.levels).toEqual(desk.draft.levels);
  },
);

test("a draft stays on a device that has no room for its next change", async () => {
  const [desk, device] = await deskOn(KIND);
  desk.changeLevel({ name: "Mine" });
  const mine = await device.texts();
  device.isFull = true;
  desk.changeLevel({ name: "More" });
  desk.load(blankDraft(KIND));
  await quiet();
  expect([desk.isStored, await device.texts()]).toEqual([false, mine]);
});

test("a stale tab that turns to another level writes nothing, and one that draws keeps both", async () => {
  const [busy, { store }] = await deskOn(KIND);
  busy.change({ levels: [KIND.blank(), KIND.blank()] });
  const stale = new Desk(KIND, store);
  busy.changeLevel({ name: "Busy" });
  for (const at of [1, 0]) stale.turnTo(at);
  expect(drawn(store)).toEqual(["Busy"]);
  stale.changeLevel({ name: "Stale" });
  expect(drawn(store).sort()).toEqual(["Busy", "Stale"]);
});

test("a drawing outlasts any number of loads, and copies that nobody drew on do not pile up", async () => {
  const [desk, { store }] = await deskOn(KIND);
  desk.changeLevel({ name: "Mine" });
  for (const name of ["One", "Two", "Three"]) desk.load(draftOf(KIND, ours(name)));
  expect([drawn(store), listDrafts(store, KIND).length]).toEqual([["Mine"], 2]);
  for (const _ of [1, 2, 3]) desk.undo();
  expect([desk.level.name, drawn(store), listDrafts(store, KIND).length]).toEqual([
    "Mine",
    ["Mine"],
    1,
  ]);
});

test("a draft kept under another name is another set, and under the same one puts the last by", async () => {
  const [, { store }] = await deskOn(KIND);
  const blank = { name: "One", ...KIND.pack([KIND.blank()]) };
  const replaced = [ours("One"), ours("One"), ours("Two")].map(
    (it) => keepMade(store, GAME, "draft", it).hasReplaced,
  );
  chooseSet(store, KIND.game, listSets(store, GAME).find(({ name }) => name === "One").id);
  replaced.push(keepMade(store, GAME, "draft", blank).hasReplaced);
  expect([replaced, store.list("set:").length]).toEqual([[false, false, false, true], 3]);
  const chosen = listSets(store, GAME).find(({ id }) => id === readChoice(store, GAME).set);
  expect([listSets(store, GAME).length, chosen.name]).toEqual([2, "One"]);
});

test("a draft that is open in one tab outlives a second tab's drawing over it", async () => {
  const [first, device] = await deskOn(KIND);
  first.changeLevel({ name: "First" });
  device.store.window.idle();
  const second = new Desk(KIND, await device.visit());
  second.change({ name: "Renamed" });
  second.changeLevel({ name: "Second" });
  expect(drawn(await device.visit()).sort()).toEqual(["First", "Second"]);
});

test("a draft whose tab has closed is gone on with, and not copied", async () => {
  const [first, device] = await deskOn(KIND);
  first.changeLevel({ name: "Yesterday" });
  heldLocks.clear();
  new Desk(KIND, await device.visit()).changeLevel({ name: "Today" });
  expect(drawn(await device.visit())).toEqual(["Today"]);
});

test("a name that is given in the Library lasts through a stroke and an undo", async () => {
  const [desk, device] = await deskOn(KIND);
  desk.change({ name: "Old" });
  desk.changeLevel({ name: "One" });
  const other = await device.visit();
  rename(other, listLibrary(other)[0], "New");
  await quiet();
  desk.changeLevel({ name: "Two" });
  for (const _ of [1, 2]) desk.undo();
  expect(listDrafts(await device.visit(), KIND)).toMatchObject([{ name: "New" }]);
});

test("a tab reloads onto its own draft, even a blank one, and never onto another's", async () => {
  const session = new Map();
  const marks = { getItem: (key) => session.get(key), setItem: (...it) => session.set(...it) };
  const [other, device] = await deskOn(KIND);
  vi.stubGlobal("sessionStorage", marks);
  const mine = new Desk(KIND, device.store);
  vi.stubGlobal("sessionStorage", undefined);
  other.changeLevel({ name: "Theirs" });
  vi.stubGlobal("sessionStorage", marks);
  const reloaded = new Desk(KIND, await device.visit());
  vi.stubGlobal("sessionStorage", undefined);
  expect(reloaded.draft.levels).toEqual(mine.draft.levels);
});
