import { describe, expect, test } from "vitest";
import {
  Family,
  ShotblastGauge,
  ShotblastShape,
  Upgrade,
} from "../../../assembly/games/shotblast/contract.ts";
import { LOCKED_AT_FIRST } from "../../../common/games/shotblast/feats.ts";
import { TIERS, UPGRADES } from "../../../common/games/shotblast/setup.ts";
import { FAMILIES, Progress } from "../../../web/games/shotblast/progress.ts";
import { SHOWPIECE_SEEDS } from "../../../web/games/shotblast/shelf.ts";
import { recordingOf } from "../../../web/replay/recording.ts";
import { earn, readEarned } from "../../../web/storage/earned.ts";
import { logGame } from "../../../web/storage/log.ts";
import { deviceWith } from "../../support/device.js";
import { engine, figuresOf, playUntil, thrown } from "../../support/play.js";
import { openTab } from "../../support/tab.js";
import { start, untilOffers } from "./support.js";

describe("the setup", () => {
  test("never offers what is locked", () => {
    const locked = UPGRADES.slice(0, 10);
    const { offers } = untilOffers(start({ locked, shot: 10_000 })).inspect();
    expect(offers.filter((offer) => !locked.includes(offer))).toHaveLength(3);
  });

  test("refuses an unknown name, too few upgrades, and either field under the first rules", () => {
    expect(thrown(() => start({ tier: 2 })).message).toMatch(/tier.*foundry/);
    expect(thrown(() => start({ locked: ["laser"] })).message).toMatch(/locked\[0\]/);
    expect(thrown(() => start({ locked: UPGRADES.slice(0, 11) })).message).toMatch(/locked.*10/);
    expect(thrown(() => start({ tier: "forge", rulesVersion: 1 })).message).toMatch(
      /rulesVersion 2/,
    );
  });
});

describe("tiers", () => {
  test("each add one kind of obstacle", () => {
    const obstaclesIn = (tier) =>
      figuresOf(start({ tier }).advance([]).frame)
        .filter(({ outline }) => outline > ShotblastShape.shuttle)
        .map(({ outline }) => ShotblastShape[outline]);
    expect(TIERS.map(obstaclesIn)).toEqual([
      [],
      ["shutter", "shutter"],
      ["shutter", "shutter", "extractor"],
      ["shutter", "shutter", "extractor", "ladle"],
    ]);
  });

  test("the extractor swallows shot before any can have fallen", () => {
    const shotAfter = (tier) => {
      const game = start({ tier, shot: 2000 });
      game.step({ x: 400 / 480, fire: true }, 12);
      return game.inspect().shot;
    };
    expect(shotAfter("foundry")).toBe(2000);
    expect(shotAfter("forge")).toBeLessThan(1800);
  });

  test("the ladle follows the paddle, and pours slag straight down on it", () => {
    const game = start({ tier: "furnace", shot: 200 });
    game.step({ x: 0.25 }, 120);
    game.step({ x: 0.25, fire: true });
    const slag = () => game.inspect().pickups.find(({ kind }) => kind === "slag");
    playUntil(game, slag, () => game.step({ x: 0.25 }));
    game.step({ x: 0.25 }, 30);
    expect(slag().x).toBeCloseTo(120, 0);
  });
});

test("the shelf has a seed for each family", () => {
  const familyOf = (seed) => start({ seed }).inspect().workpiece.family;
  expect(SHOWPIECE_SEEDS.map(familyOf)).toEqual(FAMILIES);
});

describe("feats", () => {
  function earnedBy({ earned = [], config, status, grades = {}, ...shown }) {
    const gauges = new Float32Array(32);
    for (const [name, value] of Object.entries({ won: -1, ...shown }))
      gauges[ShotblastGauge[name]] = value;
    for (const [name, grade] of Object.entries(grades))
      gauges[ShotblastGauge.grades + Upgrade[name]] = grade;
    const run = { level: 1, lives: 2, score: 1, ...status };
    return new Progress(new Set(earned)).earnedBy(
      { rulesVersion: 2, ...config },
      run,
      gauges,
      false,
    );
  }
  const others = FAMILIES.slice(1).map((family) => `piece:${family}:bench`);

  test.each([
    ["shrapnel", { shot: 10_000 }, { shot: 9999 }],
    ["baffles", { won: 0, status: { level: 5 } }, { status: { level: 5 } }],
    [
      "spring",
      { won: 0, air: 0.5, status: { level: 3 } },
      { won: 0, air: 0.49, status: { level: 3 } },
    ],
    ["caps", { grades: { sill: 3 } }, { grades: { sill: 2, sieve: 2 } }],
    [
      "reclaimer",
      { won: 0, status: { level: 7, lives: 3 } },
      { won: 0, grades: { spare: 1 }, status: { level: 7, lives: 3 } },
    ],
    ["quench", { status: { score: 80_000 } }, { status: { score: 79_999 } }],
    ["grinder", { won: 0, earned: others }, { won: 0, family: Family.picture, earned: others }],
    [
      "piecework",
      { won: 0, status: { level: 10 }, config: { tier: "foundry" } },
      { won: 0, status: { level: 10 } },
    ],
  ])("%s is unlocked by its feat, and not by a near miss", (feat, done, missed) => {
    expect(earnedBy(done)).toContain(`feat:${feat}`);
    expect(earnedBy(missed)).not.toContain(`feat:${feat}`);
  });

  test("a larger serve earns nothing", () => {
    expect(earnedBy({ won: 0, shot: 10_000, config: { shot: 10_000 } })).toEqual([]);
  });

  test("a win opens the next tier, and no more", () => {
    const progress = new Progress(new Set(earnedBy({ won: 0, status: { level: 10 } })));
    expect(TIERS.filter((tier) => progress.isOpen(tier))).toEqual(["bench", "foundry"]);
  });
});

describe("a new game", () => {
  async function lockedOn(device, fields) {
    const tab = await openTab(device, { game: "shotblast", ...fields });
    await tab.press("start");
    return tab.play.scores.config.locked ?? [];
  }

  test("has what the player has unlocked, in its setup", async () => {
    const device = await deviceWith();
    expect(new Set(await lockedOn(device))).toEqual(new Set(LOCKED_AT_FIRST));
    const other = await deviceWith();
    earn(other.store, "shotblast", "feat:caps");
    await other.store.settled();
    expect(await lockedOn(other)).toHaveLength(7);
  });

  test("has every upgrade in a challenge, and on a seed that the page gave", async () => {
    expect(await lockedOn(await deviceWith(), { challenge: "daily" })).toEqual([]);
    expect(await lockedOn(await deviceWith(), { seed: 5 })).toEqual([]);
  });

  test("has every upgrade for someone who played before any was locked", async () => {
    const device = await deviceWith();
    logGame(device.store, {
      id: "old",
      table: "shotblast:x",
      score: 900,
      level: 10,
      seed: 1,
      date: 1,
    });
    await device.store.settled();
    expect(await lockedOn(device)).toEqual([]);
    expect(Progress.read(await device.visit()).isOpen("foundry")).toBe(true);
  });

  test("puts its first workpiece on the shelf, and does not make its player a veteran", async () => {
    const setup = { game: "shotblast", seed: 4, locked: LOCKED_AT_FIRST };
    const played = engine.start(setup);
    playUntil(played, ({ phase }) => phase === "cleared");
    const { inputs } = recordingOf(played.replay());
    const tab = await openTab(await deviceWith(), setup);
    const recording = { setup, inputs, bookmarks: new Map() };
    await tab.play.open({ role: "player", recording, upTo: inputs.length - 1 });
    tab.held = inputs.at(-1);
    await tab.frames(5);
    tab.play.close();
    expect(readEarned(tab.store, "shotblast")).toContain("piece:robot:bench");
    expect(Progress.read(tab.store).locked).toContain("piecework");
  });
});
