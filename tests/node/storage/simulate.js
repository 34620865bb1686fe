// One random history of two devices and their tabs, with real play, a real desk and the real store.

import { vi } from "vitest";
import { writeStage } from "../../../common/games/blockbuster/stage.ts";
import { readBackup, writeBackup } from "../../../web/storage/backup.ts";
import { unpack } from "../../../web/storage/levels.ts";
import * as library from "../../../web/storage/library.ts";
import { signGame } from "../../../web/storage/log.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { replayOf } from "../../../web/storage/replays.ts";
import { listSaves } from "../../../web/storage/saves.ts";
import { keepBrought, keepMade } from "../../../web/storage/set-keeping.ts";
import { chooseSet, chooseTerms } from "../../../web/storage/sets.ts";
import { draftOf } from "../../../web/workshop/draft.ts";
import { closedDevice, inTime, pass, quiet } from "../../support/device.js";
import { openTab } from "../../support/tab.js";
import { Desk, KINDS, listDrafts } from "../../support/workshop.js";
import { stage } from "../blockbuster/support.js";
import { randomOf } from "../soak/simulate.js";
import { Promises, setKey, strokesIn } from "./promises.js";
import { checkShown, shownOn } from "./shown.js";

const KIND = KINDS.find(({ name }) => name === "stage");
const GAME = { game: "blockbuster", seed: 1, welcome: true };
/** The first ball clears it, and the game can then be saved. */
const STAGE = stage({ 0: "############", 37: "# 1        #" });
/** So many stages do not fit on a device that is short of room. */
const LARGE_SET = 110;

const SHORT_OF_ROOM = 50_000;
const DAY_MS = 86_400_000;
/** A store tries a write again at least this often. */
const RETRY_SECONDS = 32;

const scoreFile = (word) => ({ name: "scores", bytes: Buffer.from(`7:0:${word}\n`) });
const isKept = (lines) => !/cannot store|not added/.test(lines.join());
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

  async save({ tab, trust, random }) {
    if (!tab.play.offers().includes("save")) await STEPS.play({ tab, random });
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
    const { id } = keepBrought(tab.store, GAME.game, word, levels);
    chooseSet(tab.store, KIND.game, id);
    if (await tab.store.settled()) trust("set", setKey(word, levels));
    await tab.reload();
  },

  async bringScores({ tab, word, trust }) {
    if (isKept(await tab.bring(scoreFile(word)))) trust("score", word);
  },

  /** Levels and the scores that were made on them, as on an original's disc. */
  async bringDisc({ tab, word, trust }) {
    const stage = { name: "stage0", bytes: writeStage({ ...STAGE, name: word }) };
    if (isKept(await tab.bring(stage, scoreFile(word)))) trust("score", word);
  },

  async chooseOurs({ tab }) {
    chooseSet(tab.store, KIND.game, undefined);
    await tab.reload();
  },

  async chooseRules({ tab, pick }) {
    const terms = { rules: pick(["arcade", "classic"]) };
    chooseTerms(tab.store, KIND.game, tab.play.loaded.config, terms);
    await tab.reload();
  },

  async draw({ tab: { desk, store }, word, trust }) {
    if (desk.draft.levels[0].name.length > 180) return;
    desk.turnTo(0);
    desk.changeLevel({ name: `${desk.level.name} ${word}` });
    await store.settled();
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
      .filter((it) => !it.removed && !["playing", "imported"].includes(it.category));
    const thing = pick(things);
    if (!thing) return;
    const isMeant = {
      set: ({ kind, key, levels }) =>
        kind === "set"
          ? key === setKey(thing.name, unpack(store, thing.setup))
          : levels === thing.setup.stages.$levels,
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
    await library.deleteRemoved(store, library.listLibrary(store)).catch(ifUnreadable);
  },

  async exportAll({ tab, promises, backups }) {
    const bytes = await writeBackup(tab.store).catch(ifUnreadable);
    if (!bytes) return;
    backups.push([bytes, new Map(promises.all)]);
    const blank = await closedDevice().visit();
    await mergeBackup(blank, readBackup(bytes, "backup"));
    await promises.check(blank);
  },

  async importOne({ tab, promises, backups, pick, device }) {
    const [bytes, promised] = pick(backups) ?? [];
    if (!bytes) return;
    // A backup may correct a name.
    for (const it of [...promises.all.values()])
      promises.add(it.kind, it.key, { ...it, name: undefined });
    const lines = await tab.bring({ name: "backup", bytes }).catch(ifUnreadable);
    const unnamed = [...promised].map(([name, it]) => [name, { ...it, name: undefined }]);
    if (lines && isKept(lines) && device.writesLeft >= 0) promises.takeOver(unnamed);
  },

  /** In the middle of play the page closes in good order, or goes to the back/forward cache. */
  async leave({ tab, device, random }) {
    await STEPS.play({ tab, random });
    tab.play.send({ type: "resume" });
    await tab.frames(3);
    const wasLive = isLive(tab);
    tab.store.window.leave();
    tab.play.send({ type: "halt", reason: "pageClosing" });
    if (random() < 0.5) device.tabs[device.tabs.indexOf(tab)] = undefined;
    const { tick, score } = tab.play.status();
    return wasLive && isLive(tab) && score > 0 ? [["run", tab.play.scores.id, { tick }]] : [];
  },

  /** A page closes, the game goes on in the next, and a crash brings back the first one's journal. */
  async crashToJournal(context) {
    const { device, place } = context;
    await STEPS.leave(context);
    await quiet();
    const local = device.local();
    const trusted = await STEPS.play({ ...context, tab: await tabOf(device, place) });
    await quiet();
    device.tabs = [];
    await device.crash(local);
    return trusted;
  },

  /** It hears nothing of the other tabs until it is used again. */
  idle: ({ tab }) => tab.store.window.idle(),

  /** A daily challenge is left paused as the day ends. */
  async midnight(context) {
    const tab = await openTab(context.device, { game: GAME.game, challenge: "daily" });
    const trusted = await STEPS.play({ ...context, tab });
    vi.setSystemTime(Date.now() + DAY_MS);
    await quiet();
    tab.store.window.leave();
    return trusted;
  },

  /** The tabs stay open. A game that one of them has in hand must go on. */
  async clearSiteData({ tab, device, promises }) {
    if (isLive(tab)) await STEPS.resume({ tab });
    const run = isLive(tab) && tab.play.scores.id;
    await device.clear();
    promises.all.clear();
    device.pastLocals = [{}];
    if (!run) return [];
    await STEPS.resume({ tab });
    if (tab.play.scores.id !== run) throw new Error("the game in hand was thrown away");
    return [["run", run, { tick: tab.play.status().tick }]];
  },

  async resume({ tab }) {
    tab.play.send({ type: "resume" });
    tab.play.send({ type: "halt", reason: "player" });
    await quiet();
  },
};

function ifUnreadable(error) {
  if (error.wording?.key !== "storeUnreadable") throw error;
}

const WEIGHTS = { play: 7, save: 5, load: 3, draw: 3, openDraft: 2, leave: 3, remove: 2, idle: 2 };
/** Scores come while a newcomer is on our levels. Then comes a set on which a game can be saved. */
const FIRST_STEPS = ["bringScores", "bringSet", "bringSet"];
const OWN_FAULTS = ["clearSiteData", "crashToJournal"];
const BAG = Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));

/** Each lasts for one step. With a `writesLeft`, the browser is killed between two of its writes. */
const faults = (random) => [
  { isFull: true },
  { largestText: SHORT_OF_ROOM },
  { opensToFail: 1 },
  { opensToFail: Infinity },
  { opensToHang: Infinity },
  ...[0, 1, 2].map(() => ({ writesLeft: Math.floor(random() ** 2 * 5) })),
];
const NO_FAULT = { isFull: false, largestText: Infinity, opensToFail: 0, opensToHang: 0 };

/** It throws, with the history so far, if anything is gone. Returns each kind of thing that it saw. */
export async function simulate(seed, length) {
  const random = randomOf(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const devices = [0, 1].map(() =>
    Object.assign(closedDevice(), { tabs: [], promises: new Promises(), pastLocals: [{}] }),
  );
  const [backups, history, kinds] = [[], [], new Set()];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  try {
    for (let turn = 0; turn < length; turn++) {
      const [which, place] = [random() < 0.75 ? 0 : 1, random() < 0.75 ? 0 : 1];
      const device = devices[which];
      const name = FIRST_STEPS[turn] ?? pick(BAG);
      const fault = OWN_FAULTS.includes(name) ? undefined : pick([...Array(18), ...faults(random)]);
      history.push(`device ${which}, tab ${place}: ${name} ${Object.entries(fault ?? {})}`);
      device.shown ??= shownOn(await device.visit(), KIND.game);
      await take(STEPS[name], fault, { device, place, random, pick, backups, word: `w${turn}` });
      const visit = await device.visit();
      await device.promises.check(visit);
      const shown = shownOn(visit, KIND.game);
      checkShown(name, device.shown, shown);
      device.shown = shown;
      await quiet();
      visit.window.leave();
      device.pages.delete(visit.window);
      for (const { kind } of device.promises.all.values()) kinds.add(kind);
    }
  } catch (error) {
    error.message = `seed ${seed}:\n${history.join("\n")}\n${error.message}`;
    throw error;
  } finally {
    for (const device of devices) await device.crash();
    vi.useRealTimers();
  }
  return kinds;
}

async function tabOf(device, place) {
  if (!device.tabs[place]) {
    const tab = await openTab(device, GAME);
    device.tabs[place] = Object.assign(tab, { desk: new Desk(KIND, tab.store) });
  }
  device.tabs[place].store.window.comeBack();
  await quiet();
  return device.tabs[place];
}

async function take(step, fault, context) {
  const { device, place, pick } = context;
  const { promises } = device;
  const trust = (...promise) => device.writesLeft >= 0 && promises.add(...promise);
  const isHardToOpen = fault?.opensToFail || fault?.opensToHang;
  if (isHardToOpen) {
    Object.assign(device, fault);
    device.disconnect();
    if (context.random() < 0.5) {
      device.tabs[place]?.store.window.leave();
      device.tabs[place] = undefined;
    }
  }
  const tab = await inTime(tabOf(device, place));
  const endedBefore = tab.play.ended;
  Object.assign(device, fault);
  const trusted = await inTime(Promise.resolve(step({ ...context, tab, promises, trust })));
  if (isHardToOpen) await inTime(STEPS.exportAll({ ...context, tab, promises }));
  // The browser writes localStorage about once a minute, so a crash takes it back some steps.
  device.pastLocals = [...device.pastLocals.slice(-3), device.local()];
  if (fault?.writesLeft !== undefined) {
    device.tabs = [];
    await device.crash(pick(device.pastLocals));
  }
  Object.assign(device, NO_FAULT);
  await pass(RETRY_SECONDS);
  vi.advanceTimersByTime(1);
  if (fault) return;
  for (const promise of trusted ?? []) trust(...promise);
  const { entry } = tab.play.ended ?? {};
  if (tab.play.ended === endedBefore || entry.score === 0) return;
  const levels = tab.store.read(replayOf(entry.id))?.setup.stages?.$levels;
  trust("game", entry.id, { score: entry.score });
  trust("replay", entry.id, { score: entry.score, levels });
}
