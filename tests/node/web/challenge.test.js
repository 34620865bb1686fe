import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { today } from "../../../web/challenge/calendar.ts";
import { readDare, writeDare, writeShortDare } from "../../../web/challenge/code.ts";
import { dailyConfig, standingOn } from "../../../web/challenge/daily.ts";
import { rivalIn } from "../../../web/challenge/rival.ts";
import { loadView } from "../../../web/games/list.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { recordingOf } from "../../../web/replay/recording.ts";
import { messageFor } from "../../../web/share/message.ts";
import { endedRun } from "../../../web/share/run.ts";
import { configOf } from "../../../web/storage/any-game.ts";
import { listGames, logGame } from "../../../web/storage/log.ts";
import { keepChoice } from "../../../web/storage/sets.ts";
import { GAME_NAMES } from "../../../worker/entries/common.ts";
import { deviceWith } from "../../support/device.js";
import { engine } from "../../support/play.js";
import { openTab, remoteFor } from "../../support/tab.js";

const SITE = "https://arcade.example/";
const DAILY = { game: "blockbuster", challenge: "daily" };
const ONE_BALL = { game: "blockbuster", rules: "arcade", balls: 1, seed: 5 };

beforeEach(() => vi.stubEnv("TZ", "America/Los_Angeles"));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
const setClock = (now) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(now) });

/** Serves, and keeps to the left wall until the game is lost. */
async function lose(tab) {
  await tab.press("start");
  while (tab.play.state.name !== "over") {
    tab.held = { fire: !tab.held.fire, left: true };
    await tab.frames(2);
  }
  return tab.play.status().score;
}

/** What Share puts on the clipboard. */
function pasted({ play, store }) {
  vi.stubGlobal("location", { href: SITE });
  return messageFor(endedRun(play), { store, phrasebook: new Phrasebook(), site: SITE }).text;
}

describe("the daily challenge", () => {
  test.each(GAME_NAMES)(
    "of %s is one game for a whole day of the player's calendar",
    async (game) => {
      const view = await loadView(game);
      const at = (now) => {
        setClock(now);
        return dailyConfig(view, today());
      };
      const config = at("2027-03-01T00:00:00-08:00");
      expect(config).toMatchObject({ game, seed: 20270301 });
      expect(at("2027-03-01T23:59:59-08:00")).toEqual(config);
      expect(at("2027-03-02T00:00:00-08:00").seed).toBe(20270302);
      for (let day = 0; day < 30; day++) engine.start(dailyConfig(view, day)).close();
    },
  );

  test("ignores the player's settings, has its own scores, and gives a result to paste", async () => {
    setClock("2027-03-01T12:00:00Z");
    const device = await deviceWith();
    keepChoice(device.store, "blockbuster", { terms: { balls: 99 } });
    const tab = await openTab(device, { game: "blockbuster", challenge: "daily" });
    expect(tab.lcd.lives).toBe(3);
    const score = await lose(tab);
    expect(pasted(tab).split("\n")).toEqual([
      "Blockbuster · Daily challenge · 2027-03-01",
      `${score} points · Stage ${tab.play.status().level} · Streak 1`,
      `${SITE}?game=blockbuster#challenge=daily-2027-03-01`,
    ]);
    const usual = await openTab(device, { game: "blockbuster", rules: "arcade", balls: 3 });
    expect(usual.lcd.best).toBe(0);
  });

  test("a streak counts each game's days in a row, and waits for today's", async () => {
    const { store } = await deviceWith();
    const log = (date, score, more) =>
      logGame(store, {
        id: `${date}-${score}`,
        table: `swarf:daily-${date}`,
        score,
        date: 1,
        facts: { challenge: `daily-${date}`, begun: date },
        ...more,
      });
    const on = (date, game = "swarf") => standingOn(store, game, Date.parse(date) / 86_400_000);
    for (const date of ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"]) log(date, 10);
    log("2027-01-01", 40);
    log("2027-01-02", 5, { unfinished: true });
    // An old link does not fill a gap.
    log("2026-12-29", 10, { facts: { challenge: "daily-2026-12-29", begun: "2027-01-01" } });
    expect(on("2027-01-01")).toEqual({ best: 40, streak: 3 });
    expect(on("2027-01-02")).toEqual({ best: 0, streak: 3 });
    expect(on("2027-01-03")).toEqual({ best: 0, streak: 0 });
    expect(on("2027-01-01", "shotblast")).toEqual({ best: 0, streak: 0 });
  });

  test.each([
    ["America/Los_Angeles", ["2027-03-01T10:00", "2027-03-01T18:00", "2027-03-02T18:00"]],
    ["Australia/Sydney", ["2027-02-28T09:00", "2027-02-28T20:00", "2027-03-02T09:00"]],
    ["UTC", ["2027-02-28T09:00", "2027-03-01T09:00", "2027-03-02T09:00"]],
  ])("a streak of three UTC dates goes on the next day in %s", async (zone, times) => {
    vi.stubEnv("TZ", zone);
    const device = await deviceWith();
    for (const date of times.map((time) => new Date(time))) {
      const challenge = `daily-${date.toISOString().slice(0, 10)}`;
      const table = `blockbuster:${challenge}`;
      logGame(device.store, { id: challenge, table, score: 9, date: +date, facts: { challenge } });
    }
    await device.store.settled();
    setClock("2027-03-03T17:00");
    const tab = await openTab(device, DAILY);
    expect(standingOn(tab.store, "blockbuster", today()).streak).toBe(3);
    await lose(tab);
    expect(standingOn(tab.store, "blockbuster", today()).streak).toBe(4);
  });

  test("a link stays on the day that it names, however a mail program has broken it", async () => {
    setClock("2027-03-05T12:00");
    const device = await deviceWith();
    const seedOf = async (challenge) =>
      (await openTab(device, { ...DAILY, challenge })).play.loaded.config.seed;
    expect(await seedOf("daily-2027-03-01")).toBe(20270301);
    expect(await seedOf("daily-2027-%0A%2003-01).")).toBe(20270301);
    expect(await seedOf("daily.")).toBe(20270305);
    for (const cut of ["daily-2027-03-0", "daily-2027-03", "daily-", "daily-2027-02-30"]) {
      await expect(seedOf(cut)).rejects.toThrow(/cut short/);
    }
  });

  test("a game outlasts midnight and a reload, counts for its own day, and is followed by today's", async () => {
    const session = new Map();
    vi.stubGlobal("sessionStorage", {
      getItem: (key) => session.get(key),
      setItem: (key, text) => session.set(key, text),
      removeItem: (key) => session.delete(key),
    });
    setClock("2027-03-01T23:59");
    const device = await deviceWith();
    const tab = await openTab(device, DAILY);
    await tab.press("start");
    await tab.frames(5);
    expect(tab.play.offers()).not.toContain("save");
    await tab.press("pause");
    const paused = tab.play.status();
    setClock("2027-03-02T00:01");
    await tab.reload();
    expect(tab.play.status()).toEqual(paused);
    await lose(tab);
    expect(listGames(tab.store).at(-1).facts.challenge).toBe("daily-2027-03-01");
    expect(pasted(tab)).toMatch(/Streak 1\n.*#challenge=daily-2027-03-01$/);

    await tab.play.open({ role: "player" });
    await expect.poll(() => tab.play.state.name).toBe("playing");
    expect(tab.play.scores.seed).toBe(20270302);
  });
});

describe("a score to beat", () => {
  test("starts the same game on another device, and shows the score", async () => {
    const { seed: _, ...unseeded } = ONE_BALL;
    const first = await openTab(await deviceWith(), { ...unseeded, level: 7 });
    // A game with no points makes no challenge.
    let score = 0;
    while (score === 0) score = await lose(first);
    const [, challenge] = pasted(first).split("#challenge=");
    const second = await openTab(await deviceWith(), { game: "blockbuster", challenge });
    expect(second.lcd).toMatchObject({ level: 7, lives: 1, best: score, bestCaption: "To beat" });
    expect(await lose(second)).toBe(score);
    expect(second.play.scores.seed).toBe(first.play.scores.seed);
  });

  test.each(GAME_NAMES)("of %s takes under 150 letters, and outlives a full stop", (game) => {
    const dare = {
      config: configOf({ game, seed: 2 ** 32 - 1 }),
      score: 123456,
      name: "Zoé",
    };
    const code = writeDare(dare);
    expect(code.length).toBeLessThan(150);
    expect(readDare(`${code}.`)).toEqual(dare);
  });

  test("a link of version 1 still opens", () => {
    const code =
      "1.NQAAAGgLRxmLVkrKyU_OTiotLkktUtIx1DExMDcxMzQ3NjfQqVYqKs1JLVayUkosSk5MSVWq1TE011FSigUA";
    expect(readDare(code)).toMatchObject({
      config: { game: "blockbuster", rules: "arcade", seed: 4074617370, balls: 3 },
      score: 17,
    });
  });

  test("a large set is cut to fit a chat, but never before the levels that were played", async () => {
    const [view, stages] = [await loadView("blockbuster"), [...ourStages()]];
    const dare = { config: configOf({ ...ONE_BALL, stages }), score: 9, name: "" };
    const kept = (reached) => readDare(writeShortDare(dare, view, reached)).config.stages;
    expect(writeShortDare(dare, view, 3).length).toBeLessThanOrEqual(1700);
    expect(kept(3)).toEqual(stages.slice(0, Math.max(kept(3).length, 4)));
    expect(kept(24)).toEqual(stages.slice(0, 25));
  });

  test("from a replay, the rival's score runs beside the player's", async () => {
    const game = engine.start(ONE_BALL);
    const scores = [0];
    for (let left = 600; left > 0; left--) scores.push(game.watch(1).status.score);
    const challenge = await rivalIn(recordingOf(game.replay()), remoteFor({ ticks: 0 }));
    const tab = await openTab(await deviceWith(), { game: "blockbuster", challenge });
    expect(tab.lcd).toMatchObject({ best: scores[600], bestCaption: "Rival" });
    await tab.press("start");
    for (const at of [150, 300, 600]) {
      await tab.until(({ tick }) => tick >= at);
      expect(tab.lcd.best).toBe(scores[at]);
    }
    expect(scores[150]).toBeLessThan(scores[600]);
  });

  test("a bad link says what is wrong with it", async () => {
    const code = writeDare({ config: configOf(ONE_BALL), score: 9, name: "" });
    const device = await deviceWith();
    const opening = (challenge) => expect(openTab(device, { game: "swarf", challenge })).rejects;
    await opening(code.slice(0, -9)).toThrow(/damaged/);
    await opening("nonsense").toThrow(/damaged/);
    await opening(code.replace("1.", "2.")).toThrow(/newer version/);
    await opening(code).toThrow(/another game/);
  });
});
