// The simulation's model: a plain list of what a device has been trusted with, and how to find each.

import { expect } from "vitest";
import { loadEveryView } from "../../../web/games/list.ts";
import { recordingOfAutosave } from "../../../web/play/recording.ts";
import { listAutosaves } from "../../../web/storage/autosaves.ts";
import { unpack } from "../../../web/storage/levels.ts";
import { listLibrary } from "../../../web/storage/library.ts";
import { listGames } from "../../../web/storage/log.ts";
import { fetchReplay } from "../../../web/storage/replays.ts";
import { engine } from "../../support/play.js";

export class Promises {
  /** By kind and key. Each may be marked as `removed`, and must then still be there to bring back. */
  all = new Map();

  add(kind, key, facts = {}) {
    this.all.set(`${kind} ${key}`, { kind, key, ...facts });
  }

  markRemoved(isMeant) {
    for (const [name, it] of this.all)
      if (isMeant(it)) this.all.set(name, { ...it, removed: true });
  }

  forgetRemoved() {
    for (const [name, { removed }] of this.all) if (removed) this.all.delete(name);
  }

  /** Which of two names stands depends on the clock, so that is left open. */
  takeOver(others) {
    for (const [name, theirs] of others) {
      const ours = this.all.get(name) ?? theirs;
      this.all.set(name, {
        ...ours,
        removed: ours.removed && theirs.removed,
        name: ours.name === theirs.name ? ours.name : undefined,
        tick: Math.max(ours.tick, theirs.tick),
      });
    }
  }

  /** Looks for each in the store of a new visit. */
  async check(store) {
    const [things, games, currents] = [listLibrary(store), listGames(store), listAutosaves(store)];
    const among = (category, { removed }) =>
      things.filter((it) => it.category === category && (removed || !it.removed));
    const finders = {
      game: ({ key, score, name }) =>
        games.some((it) => it.id === key && it.score === score && (!name || it.name === name)),
      replay: async (it) =>
        among("replay", it).some(({ id }) => id === it.key) &&
        engine.verify(await fetchReplay(store, it.key)).score >= it.score,
      // A save is there, or else the game that went on from it is.
      save: (it) =>
        among("save", it).some(({ id, setup }) => id === it.key && unpack(store, setup)) ||
        currents.some((game) => game.from === it.key && isWhole(store, game)) ||
        games.some(({ from, unfinished }) => from === it.key && !unfinished),
      // A game in progress has got at least as far, or has been played to an end from there.
      run: ({ key, tick }) =>
        currents.some((game) => game.id === key && game.tick >= tick && isWhole(store, game)) ||
        games.some(({ id }) => id.startsWith(`${key}-`) && Number(id.split("-")[1]) >= tick),
      set: (it) =>
        among("set", it).some((set) => setKey(set.name, unpack(store, set.setup)) === it.key),
      stroke: (it) => among("draft", it).some((draft) => strokesIn(draft).includes(it.key)),
      score: (it) => among("scores", it).some(({ rows }) => rows.some((row) => row[2] === it.key)),
    };
    const lost = [];
    for (const [name, it] of this.all) if (!(await finders[it.kind](it))) lost.push(name);
    expect(lost).toEqual([]);
  }
}

export const setKey = (name, levels) =>
  `${name.replace(/ \(\d+\)$/, "")}/${levels?.stages[0].name}`;

const VIEWS = await loadEveryView();

/** A stroke is a word that is added to the name of a draft's first level. */
export const strokesIn = (draft) => draft.levels[0].name.split(" ");

function isWhole(store, game) {
  try {
    return (
      recordingOfAutosave(
        store,
        VIEWS.find(({ name }) => name === game.setup.game),
        game,
      ).inputs.length === game.tick
    );
  } catch {
    return false;
  }
}
