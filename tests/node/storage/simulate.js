// One random history of two devices and their tabs, with real play, a real desk and the real store.

import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import * as library from "../../../web/storage/library.ts";
import { signGame } from "../../../web/storage/log.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { replayOf } from "../../../web/storage/replays.ts";
import { listSaves } from "../../../web/storage/saves.ts";
import { importEntries } from "../../../web/storage/score-files.ts";
import { keepBrought, keepMade } from "../../../web/storage/set-keeping.ts";
import { chooseSet } from "../../../web/storage/sets.ts";
import { draftOf } from "../../../web/workshop/draft.ts";
import { closedDevice, quiet } from "../../support/device.js";
import { openTab } from "../../support/tab.js";
import { Desk, KINDS, listDrafts } from "../../support/workshop.js";
import { stage } from "../blockbuster/support.js";
import { randomOf } from "../soak/simulate.js";
import { Promises, setKey, strokesIn } from "./promises.js";

const KIND = KINDS.find(({ name }) => name === "stage");
const GAME = { game: "blockbuster", seed: 1, balls: 2 };
/** The first ball clears it, and the game can then be saved. */
const STAGE = stage({ 0: "############", 37: "# 1        #" });
/** So many stages are too large for the journal. */
const LARGE_SET = 110;

const isLive = ({ play }) => ["playing", "paused"].includes(play.state.name) && !play.state.ended;

/**
 * Each takes a tab, and resolves to what the device has now been trusted with: `[kind, key, facts]`.
 * Under a fault, that counts only for the steps that tell the player whether they worked.
 */
const STEPS = {
  async play({ tab, random }) {
    if (tab.play.state.name !== "playing") await tab.press("start");
    tab.held = { fire: true };
    await tab.frames(2);
    tab.held = {};
    let left = random() < 0.7 ? 200 : random() * 60;
    while (left-- > 0 && !tab.play.offers().includes("save")) await tab.frames(1);
    tab.play.send({ type: "halt", reason: "player" });
    const { tick, score } = tab.play.status();
    return isLive(tab) && score > 0 ? [["run", tab.play.scores.id, { tick }]] : [];
  },

  end: ({ tab }) => tab.play.open({ role: "demo" }),

  async save({ tab, trust }) {
    if (!tab.play.offers().includes("save")) return;
    const id = tab.play.scores.idAt(tab.play.status());
    tab.notice = "";
    await tab.play.save();
    if (tab.notice.includes("is saved")) trust("save", id);
  },

  async load({ tab, pick }) {
    const save = pick(listSaves(tab.store, GAME.game));
    if (save) await tab.play.open({ role: "player", save });
  },

  sign({ tab, promises, pick, word }) {
    const game = pick([...promises.all.values()].filter(({ kind }) => kind === "game"));
    if (!game) return [];
    promises.add("game", game.key, { score: game.score });
    signGame(tab.store, game.key, word);
    return [["game", game.key, { score: game.score, name: word }]];
  },

  async bringSet({ tab, random, word, trust }) {
    const levels = { stages: Array(random() < 0.4 ? LARGE_SET : 2).fill({ ...STAGE, name: word }) };
    const id = keepBrought(tab.store, GAME.game, word, levels);
    chooseSet(tab.store, KIND.game, id);
    if (await tab.store.settled()) trust("set", setKey(word, levels));
    tab.play.send({ type: "unload", ending: "shelved" });
    await tab.load();
  },

  async bringScores({ tab, word, trust }) {
    importEntries(tab.store, tab.play.scores.table, [{ score: 7, balls: 0, name: word }]);
    if (await tab.store.settled()) trust("score", word);
  },

  async draw({ tab: { desk }, word, trust }) {
    if (desk.draft.levels[0].name.length > 180) return;
    desk.turnTo(0);
    desk.changeLevel({ name: `${desk.level.name} ${word}` });
    await quiet();
    if (desk.isStored) trust("stroke", word);
  },

  openDraft({ tab: { desk, store }, pick, word }) {
    const copy = draftOf(KIND, { name: word, stages: Array(pick([2, LARGE_SET])).fill(STAGE) });
    desk.load(pick([copy, ...listDrafts(store, KIND)]));
    desk.turnTo(1);
  },

  async keepDraft({ tab: { desk, store }, promises, pick, trust }) {
    const name = pick(["One", "Two"]);
    const set = { name, stages: [{ ...STAGE, name: desk.draft.levels[0].name }] };
    promises.markRemoved(({ kind, key }) => kind === "set" && key.startsWith(`${name}/`));
    keepMade(store, GAME.game, desk.draft.id, set);
    if (await store.settled()) trust("set", setKey(name, set));
  },

  remove({ tab: { store }, promises, pick }) {
    const things = library
      .listLibrary(store)
      .filter((it) => !it.removed && it.category !== "playing");
    const thing = pick(things);
    if (!thing) return;
    const isMeant = {
      set: ({ kind, key, levels }) =>
        kind === "set" ? key.startsWith(`${thing.name}/`) : levels === thing.setup.stages.$levels,
      draft: ({ kind, key }) => kind === "stroke" && strokesIn(thing).includes(key),
      scores: ({ kind, key }) => kind === "score" && key === thing.rows[0][2],
    }[thing.category];
    promises.markRemoved(
      isMeant ?? (({ kind, key }) => kind === thing.category && key === thing.id),
    );
    library.remove(store, thing);
  },

  bringBack({ tab: { store }, promises, pick }) {
    const thing = pick(library.listLibrary(store).filter(({ removed }) => removed));
    if (!thing) return [];
    library.restore(store, thing);
    const promised = promises.all.get(`${thing.category} ${thing.id}`);
    return promised ? [[thing.category, thing.id, { ...promised, removed: false }]] : [];
  },

  async deleteForGood({ tab: { store }, promises }) {
    promises.forgetRemoved();
    await library.deleteRemoved(store, library.listLibrary(store));
  },

  async exportAll({ tab, promises, backups }) {
    backups.push([await writeBackup(tab.store), new Map(promises.all)]);
  },

  async importOne({ tab, promises, backups, pick, device }) {
    const [bytes, promised] = pick(backups) ?? [];
    if (!bytes) return;
    // A backup may correct a name.
    for (const it of [...promises.all.values()])
      promises.add(it.kind, it.key, { ...it, name: undefined });
    const { stored } = await mergeBackup(tab.store, readBackup(bytes, "backup"));
    const unnamed = [...promised].map(([name, it]) => [name, { ...it, name: undefined }]);
    if (stored && device.writesLeft >= 0) promises.takeOver(unnamed);
  },

  /** The page closes in good order, or goes to the back/forward cache. */
  leave({ tab, device, random }) {
    tab.play.send({ type: "halt", reason: "pageClosing" });
    tab.store.window.isAsleep = true;
    if (random() < 0.5) device.tabs[device.tabs.indexOf(tab)] = undefined;
  },
};

const WEIGHTS = { play: 6, save: 4, load: 2, draw: 3, openDraft: 2, leave: 2, remove: 2 };
const BAG = Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));

/** It throws, with the history so far, if anything is gone. Returns each kind of thing that it saw. */
export async function simulate(seed, length) {
  const random = randomOf(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const devices = [0, 1].map(() =>
    Object.assign(closedDevice(), { tabs: [], promises: new Promises() }),
  );
  const [backups, history, kinds] = [[], [], new Set()];
  try {
    for (let turn = 0; turn < length; turn++) {
      const [which, seat] = [random() < 0.75 ? 0 : 1, random() < 0.75 ? 0 : 1];
      const device = devices[which];
      const name = turn < 2 ? "bringSet" : pick(BAG);
      const fault = pick([
        ...Array(12),
        { isFull: true },
        { isDatabaseFull: true },
        ...crashes(random),
      ]);
      history.push(`device ${which}, tab ${seat}: ${name} ${JSON.stringify(fault) ?? ""}`);
      const tab = await tabOf(device, seat);
      await take(STEPS[name], fault, { device, tab, random, pick, backups, word: `w${turn}` });
      const visit = await device.visit();
      await device.promises.check(visit);
      await quiet();
      device.pages.delete(visit.window);
      for (const { kind } of device.promises.all.values()) kinds.add(kind);
    }
  } catch (error) {
    error.message = `seed ${seed}:\n${history.join("\n")}\n${error.message}`;
    throw error;
  }
  for (const device of devices) device.pages.clear();
  return kinds;
}

/** The power goes between two of a step's writes. */
const crashes = (random) => [0, 1, 2].map(() => ({ writesLeft: Math.floor(random() ** 2 * 12) }));

async function tabOf(device, seat) {
  if (!device.tabs[seat]) {
    const tab = await openTab(device, GAME);
    device.tabs[seat] = Object.assign(tab, { desk: new Desk(KIND, tab.store) });
  }
  const { window } = device.tabs[seat].store;
  if (window.isAsleep) window.hear("pageshow", { persisted: true });
  window.isAsleep = false;
  await quiet();
  return device.tabs[seat];
}

async function take(step, fault, context) {
  const { device, tab } = context;
  const { promises } = device;
  const trust = (...promise) => device.writesLeft >= 0 && promises.add(...promise);
  const endedBefore = tab.play.ended;
  Object.assign(device, fault);
  const trusted = await step({ ...context, promises, trust });
  await quiet();
  if (fault?.writesLeft !== undefined) {
    device.tabs = [];
    device.pages.clear();
  }
  Object.assign(device, { isFull: false, isDatabaseFull: false, writesLeft: Infinity });
  if (fault) return;
  for (const promise of trusted ?? []) trust(...promise);
  const { entry } = tab.play.ended ?? {};
  if (tab.play.ended === endedBefore || entry.score === 0) return;
  const levels = tab.store.read(replayOf(entry.id))?.setup.stages?.$levels;
  trust("game", entry.id, { score: entry.score });
  trust("replay", entry.id, { score: entry.score, levels });
}
