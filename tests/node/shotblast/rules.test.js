import { BALL_SIZE } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { Family, Pickup, Upgrade } from "../../../assembly/games/shotblast/contract.ts";
import { playUntil, seeds, thrown, ticksOf, where } from "../../support/play.js";
import { slab, start, untilOffers, withUpgrades } from "./support.js";

test("a serve has one ball, or the setup's shot, and a frame has each as a dot", () => {
  for (const shot of [undefined, 12_345]) {
    const game = start({ shot });
    const { frame } = game.advance([{ fire: true }]);
    expect([game.inspect().shot, frame.dots.length / BALL_SIZE]).toEqual([shot ?? 1, shot ?? 1]);
  }
  for (const shot of [0, 1.5, 20_001]) expect(thrown(() => start({ shot })).code).toBe("bad-setup");
});

test("there are twelve families, each of over 10,000 cells of differing strength, with a gear", () => {
  const families = new Set();
  for (const seed of seeds(80)) {
    const game = start({ seed });
    const { family, cells } = game.inspect().workpiece;
    const { frame } = game.advance([]);
    families.add(family);
    expect(cells).toBeGreaterThan(10_000);
    expect(new Set(frame.cells).size).toBeGreaterThan(10);
    // The paddle, the ball on it, and at least one gear.
    expect(frame.figures.length).toBeGreaterThanOrEqual(3 * 7);
    game.close();
  }
  expect(families.size).toBe(Family.picture);
});

test("each pick-up does what the legend says", () => {
  const ticks = Array.from(ticksOf(withUpgrades([Upgrade.spare], { seed: 3 }), 1500), (tick) => ({
    ...tick,
    frame: undefined,
  }));
  const [split, jet, wide, hard, floor] = ["split", "jet", "wide", "hard", "floor"].map(
    (kind) => where(ticks, ({ event }) => event("caught")?.value === Pickup[kind])[0],
  );
  const later = (tick, by) => ticks[ticks.indexOf(tick) + by].after;
  expect(split.after.shot).toBe(3 * split.before.shot);
  expect(later(jet, 75).shot).toBeGreaterThan(jet.before.shot + 15);
  expect(later(wide, 1).paddle.halfLength).toBeGreaterThan(1.5 * wide.before.paddle.halfLength);
  expect(hard.after.powers.hard).toBeGreaterThan(0);
  expect(later(floor, 200).shot).toBeGreaterThanOrEqual(floor.after.shot);
});

test("slag costs half the shot", () => {
  const chaseSlag = ({ pickups }) => {
    const [lowest] = pickups.filter(({ kind }) => kind === "slag").sort((a, b) => b.y - a.y);
    return { fire: true, x: (lowest?.x ?? 240) / 480 };
  };
  const game = withUpgrades([Upgrade.spare], { shot: 500 });
  for (const { event } of ticksOf(game, 1500, chaseSlag)) {
    if (event("caught")?.value === Pickup.slag) break;
  }
  const before = game.inspect().shot;
  game.step({}, 3);
  expect(game.inspect().shot / before).toBeCloseTo(0.5, 1);
});

test("a life goes with the last ball, and a run that is left alone ends by itself", () => {
  const game = start({});
  game.step({ fire: true });
  const lost = playUntil(
    game,
    ({ phase }) => phase === "lost",
    () => game.step({ x: 0 }),
  );
  expect([lost.lives, game.inspect().shot]).toEqual([2, 0]);
  game.step({ x: 0 }, 20_000);
  expect(game.status()).toMatchObject({ phase: "over", lives: 0 });
});

test("a round ends at its quota, and a tap takes an offer only once the paddle is under it", () => {
  const game = untilOffers(start({ shot: 10_000 }));
  const { workpiece, offers } = game.inspect();
  expect(workpiece.stripped).toBeGreaterThanOrEqual(workpiece.quota);
  expect(workpiece.stripped).toBeLessThan(0.8 * workpiece.cells);
  expect(new Set(offers).size).toBe(3);
  game.step({ x: 0.1 }, 30);
  game.advance([{ x: 0.9, fire: true }, {}]);
  expect(game.status().level).toBe(1);
  game.advance([{ left: true }, {}, { fire: true }]);
  expect([game.status().level, game.inspect().upgrades]).toEqual([2, { [offers[1]]: 1 }]);
});

test("every upgrade changes how a round goes, and they all differ", () => {
  const names = Object.keys(Upgrade).filter((name) => Number.isNaN(Number(name)));
  const outcomes = names.map((name) => {
    const game = withUpgrades([Upgrade[name]], { seed: 2, shot: 300 });
    game.autoplay(800);
    const { shot, workpiece, powers } = game.inspect();
    const outcome = JSON.stringify([shot, workpiece.stripped, powers, game.status().score]);
    game.close();
    return outcome;
  });
  expect(names.filter((_, at) => outcomes.lastIndexOf(outcomes[at]) !== at)).toEqual([]);
});

test("a picture is a workpiece of at least 10,000 cells, and the darker it is the tougher", () => {
  const strengthOf = (picture) => {
    const game = start({ pictures: [picture] });
    expect(game.inspect().workpiece.family).toBe("picture");
    expect(game.inspect().workpiece.cells).toBeGreaterThan(10_000);
    return game.advance([]).frame.cells.reduce((sum, strength) => sum + strength, 0);
  };
  for (const rows of [[" "], ["A".repeat(208)], Array(168).fill("A")]) {
    strengthOf({ colours: ["#808080"], rows });
  }
  expect(strengthOf(slab("#000000"))).toBeGreaterThan(1.5 * strengthOf(slab("#ffffff")));
  const ragged = { colours: ["#000000"], rows: ["AA", "B"] };
  expect(thrown(() => start({ pictures: [ragged] })).message).toMatch(/pictures\[0\].rows\[1\]/);
});
