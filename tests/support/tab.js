// Play as a tab runs it, with the real engine and the real games' views, but with no browser.

import { loadEngine } from "phosphor-arcade/engine";
import { viewOf } from "../../web/cartridge/view.ts";
import { contestOf } from "../../web/challenge/contest.ts";
import { takeIn } from "../../web/files/intake.ts";
import { loadEveryView, loadView } from "../../web/games/list.ts";
import { Phrasebook } from "../../web/kit/words.ts";
import { Presenter } from "../../web/play/presenter.ts";
import { Shell } from "../../web/play/shell.ts";
import { openStore } from "../../web/storage/open.ts";
import { chosenConfig } from "../../web/storage/sets.ts";
import { settleWelcome, welcomingConfig } from "../../web/storage/welcome.ts";
import { engine } from "./play.js";

/** Any part of a device that a test does not look at does nothing. */
const quiet = (parts) =>
  new Proxy(parts, { get: (it, name) => (name in it ? it[name] : () => {}) });

const settled = () => new Promise(setImmediate);

/** The engine as the worker's client gives it: each call is answered later. */
export const remoteFor = (tally, on = engine) => ({
  async start(setup) {
    const game = on.start(setup);
    const advance = game.advance.bind(game);
    game.advance = (inputs, options) => {
      tally.ticks += inputs.length;
      return advance(inputs, options);
    };
    const calls = ["advance", "watch", "save", "replay", "bookmark", "skipTo", "close"];
    return Object.fromEntries(calls.map((name) => [name, async (...args) => game[name](...args)]));
  },
});

/** Each tab is a page of its own, unless it is given the `store` of one. */
export async function openTab(
  device,
  { game, challenge, welcome, ...fields },
  store = device.newPage(),
) {
  await openStore(store);
  const isOurs = typeof game === "string";
  const view = isOurs ? await loadView(game) : viewOf(game);
  const rules = isOurs ? engine : await loadEngine({ games: [game] });
  const phrasebook = new Phrasebook();
  const tab = { store, held: {}, heard: [], line: "", notice: "", askedName: false };
  const tally = { ticks: 0 };
  const devices = {
    handheld: quiet({
      showState: (_lamp, line) => Object.assign(tab, { line }),
      showTally: (lcd) => Object.assign(tab, { lcd }),
      offers: quiet({}),
      glass: quiet({
        showNotice: (notice) => Object.assign(tab, { notice }),
        showProgress: () => quiet({}),
      }),
    }),
    screen: quiet({ phosphor: quiet({}) }),
    vibrator: quiet({}),
    soundOffer: quiet({}),
    speaker: quiet({ isHeldBack: false }),
    controls: quiet({ keys: {}, scheme: view.scheme, next: () => tab.held }),
    presence: { seen: true, still: false },
  };
  const play = new Shell(
    store,
    new Presenter(devices, phrasebook, () => {}),
    quiet({
      hooks: { call: (name, value) => tab.heard.push({ name, ...value }) },
      hasCase: () => true,
      playNext: (next) => load(next?.challenge),
      askName: () => Object.assign(tab, { askedName: true }),
    }),
  );
  const choose = () => {
    if (!welcome) return chosenConfig(store, view, fields);
    settleWelcome(store, view);
    return welcomingConfig(store, view, fields);
  };
  const load = (code = challenge) => {
    const contest = code && contestOf(code, view, store, phrasebook);
    return play.load(async () => ({
      view,
      words: phrasebook.words(view.words),
      config: contest?.config ?? choose(),
      contest,
      engine: remoteFor(tally, rules),
      outlines: rules.outlines(view.name),
    }));
  };
  await load();

  let now = 0;
  return Object.assign(tab, {
    play,
    load,
    ticksPlayed: () => tally.ticks,
    async press(key) {
      play.send({ type: "press", key, now: performance.now() });
      await settled();
    },
    /** Takes files, each `{ name, bytes }`, as a drop does. Resolves to what the player is told. */
    async bring(...files) {
      const brought = {
        files: files.map(({ name, bytes }) => ({ name, blob: new Blob([bytes]) })),
      };
      const { lines, next } = await takeIn(brought, play, {
        store,
        phrasebook,
        views: loadEveryView,
        readers: () => import("../../web/files/readers.ts"),
      });
      if (next) await tab.reload();
      return lines;
    },
    async reload() {
      play.send({ type: "unload", ending: "shelved" });
      await load();
    },
    async frames(count) {
      for (let left = count; left > 0; left--) {
        now += 1000 / 60;
        play.frame(now);
        await settled();
      }
    },
    async until(wanted) {
      for (let left = 50_000; !wanted(play.status()); left--) {
        if (left === 0) throw new Error(`stopped at ${JSON.stringify(play.status())}`);
        await tab.frames(1);
      }
    },
  });
}
