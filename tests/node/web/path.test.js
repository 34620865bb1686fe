import { describe, expect, test } from "vitest";
import { PARS } from "../../../web/games/blockbuster/route.ts";
import { Guide } from "../../../web/games/guide.ts";
import { loadView } from "../../../web/games/list.ts";
import { Medal } from "../../../web/play/path.ts";
import { listGames } from "../../../web/storage/log.ts";
import { keepChoice } from "../../../web/storage/sets.ts";
import { welcomingConfig } from "../../../web/storage/welcome.ts";
import { deviceWith } from "../../support/device.js";
import { fixture } from "../../support/originals.js";
import { openTab } from "../../support/tab.js";

const BRICK_GAMES = ["blockbuster", "bouscule"];

async function serve(tab, until) {
  while (!until(tab.play.status())) {
    // On some deals every ball is lost without a point.
    if (tab.play.status().phase === "over") await tab.press("start");
    tab.held = { fire: !tab.held.fire, left: true };
    await tab.frames(2);
  }
}

describe.each([...BRICK_GAMES, "swarf"])("%s welcomes", (game) => {
  const rulesOn = async (device, page) =>
    welcomingConfig(await device.visit(), await loadView(game), page).rules;

  test("a newcomer with the arcade rules, unless the page or the player chose others", async () => {
    const device = await deviceWith();
    const rules = game === "bouscule" ? "1990" : "classic";
    expect(await rulesOn(device)).toBe("arcade");
    expect(await rulesOn(device, { rules })).not.toBe("arcade");
    keepChoice(device.store, game, { terms: { rules } });
    expect(await rulesOn(device)).not.toBe("arcade");
  });

  test("nobody with them who has a game or a score under the usual rules", async () => {
    const device = await deviceWith();
    const tab = await openTab(device, { game });
    await tab.press("start");
    await tab.frames(2);
    expect(await rulesOn(device)).not.toBe("arcade");
    await serve(tab, ({ score }) => score > 0);
    tab.play.close();
    expect(await rulesOn(device)).not.toBe("arcade");
  });

  test("nobody with them who played the first release", async () => {
    const stored = JSON.parse(new TextDecoder().decode(fixture("release-1/local-storage.json")));
    const items = Object.entries(stored)
      .map(([key, text]) => [key.replace("phosphor-arcade:", ""), text])
      .filter(([name]) => /^(best|scores):/.test(name));
    expect(await rulesOn(await deviceWith(Object.fromEntries(items)))).not.toBe("arcade");
  });
});

test.each(BRICK_GAMES)("a game of %s from the map is tried again from there", async (game) => {
  const tab = await openTab(await deviceWith(), { game, rules: "arcade", balls: 1 });
  expect(tab.play.offers()).toContain("map");
  await tab.play.open({ role: "player", level: 9 });
  await serve(tab, ({ phase }) => phase === "over");
  expect(listGames(tab.store)[0].facts.medals).toHaveProperty("9");
  await tab.press("start");
  expect(tab.play.status().level).toBe(9);
  await tab.play.open({ role: "demo" });
  await tab.press("start");
  expect(tab.play.status().level).toBe(1);
});

test.each(BRICK_GAMES)("%s remembers the level from the map through a reload", async (game) => {
  const [device, fields] = [await deviceWith(), { game, rules: "arcade", balls: 1 }];
  await (await openTab(device, fields)).play.open({ role: "player", level: 9 });
  const tab = await openTab(device, fields);
  await tab.press("start");
  await serve(tab, ({ phase }) => phase === "over");
  await tab.press("start");
  expect(tab.play.status()).toMatchObject({ level: 9, phase: "ready" });
});

test("Swarf's first wave, which starts at once, can win every medal", async () => {
  const tab = await openTab(await deviceWith(), { game: "swarf", rules: "arcade", seed: 3 });
  expect(tab.play.offers()).toContain("map");
  await tab.press("start");
  await tab.frames(200);
  tab.play.close();
  expect(listGames(tab.store)[0].facts).toEqual({
    medals: { 1: 0 },
    attempt: { level: 1, servedAt: 171 },
  });
});

describe("medals", () => {
  const ROUTE = { pars: PARS, serve: "launch", clear: "cleared", lessonOn: () => undefined };
  const PAR = PARS[0] * 60;

  /** Each list of events is a visit, and the page is reloaded between them. */
  function medalsAfter(...visits) {
    const scores = {};
    for (const events of visits) {
      const guide = new Guide({ scores }, ROUTE);
      guide.take({ phase: "ready", level: 1 });
      for (const [type, tick] of Object.entries(events)) guide.react({ type, tick });
    }
    return scores.facts.medals;
  }

  test("par runs from the first serve, and a clear reaches the next level", () => {
    const { cleared, faultless, quick } = Medal;
    expect(medalsAfter({ launch: 500, cleared: 500 + PAR })).toEqual({
      1: cleared | faultless | quick,
      2: 0,
    });
    expect(medalsAfter({ launch: 500, cleared: 501 + PAR })[1]).toBe(cleared | faultless);
    expect(medalsAfter({ launch: 500 })).toEqual({ 1: 0 });
  });

  test("moving on opens a level only once a ball is served there", () => {
    const scores = {};
    const guide = new Guide({ scores }, ROUTE);
    guide.take({ phase: "ready", level: 1 });
    guide.react({ type: "launch", tick: 0 });
    for (const level of [2, 3]) guide.take({ phase: "ready", level });
    expect(scores.facts.medals).toEqual({ 1: 0 });
  });

  test("a reload forgives neither a lost ball nor the time gone", () => {
    const medals = medalsAfter({ launch: 0, lost: PAR }, { launch: PAR, cleared: PAR + 60 });
    expect(medals[1]).toBe(Medal.cleared);
  });
});
