import { gather, minScoreOf, stagesOf } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { hasOriginals, originalFiles } from "../../support/originals.js";
import {
  baseline,
  engine,
  playUntil,
  seeds,
  settle,
  thrown,
  ticksOf,
  where,
  withEvent,
} from "../../support/play.js";
import { eventsOn, inRoom, miss, OURS, serving, speedOf, stage, start } from "./support.js";

const palletOf = (game) => game.inspect().pallet;

/** A game whose ball is falling, and will be at `y` or below it after one more tick. */
function falling(y, more) {
  const game = start(stage({ 20: "/          #" }, more));
  game.step({ fire: true });
  for (;;) {
    const [ball] = game.inspect().balls;
    if (ball.vy > 0 && ball.y + ball.vy >= y) return [game, ball];
    game.step({ x: ball.x > 328 ? 0 : 1 });
  }
}

function returned(offset, more) {
  const [game, ball] = falling(688, more);
  game.step({
    x: (ball.x + (ball.vx * (688 - ball.y)) / ball.vy - offset * Math.sign(ball.vx)) / 656,
  });
  return [ball, game.inspect().balls[0]];
}

test("the pallet follows the pointer at once, and the keys gently at first", () => {
  const game = start(stage());
  game.step({ x: 0.25 });
  expect(palletOf(game).x).toBe(164);
  game.step({ right: true });
  expect(palletOf(game).x - 164).toBeCloseTo(13 / 3);
  game.step({ right: true }, 100);
  expect(palletOf(game).x).toBe(648);
});

test("each press raises the pallet a row, up to eight, and down drops it all the way", () => {
  const game = start(stage());
  game.step({ up: true }, 5);
  expect(palletOf(game).y).toBe(672);
  for (const _ of seeds(12)) game.advance([{}, { up: true }]);
  expect(palletOf(game).y).toBe(560);
  game.step({ down: true });
  expect(palletOf(game).y).toBe(688);
});

test("the pallet is convex: its middle mirrors, its far end flattens, and a tight arc sends the ball back", () => {
  const [ball, mirrored] = returned(0);
  expect(mirrored).toMatchObject({
    vx: expect.closeTo(ball.vx, 1),
    vy: expect.closeTo(-ball.vy, 1),
  });
  expect(Math.abs(returned(45)[1].vx)).toBeGreaterThan(Math.abs(ball.vx) + 0.2);
  expect(returned(-45, { radius: 70 })[1].vx * ball.vx).toBeLessThan(0);
  expect(returned(52)[1].vy).toBeGreaterThan(0);
});

test("from any point of any arc the ball leaves upward, at its speed, a quarter of it vertical", () => {
  for (const radius of [50, 70, 200]) {
    for (let offset = -49; offset < 50; offset += 7) {
      const [, ball] = returned(offset, { radius });
      expect(-ball.vy).toBeGreaterThanOrEqual(1.2499);
      expect(speedOf(ball)).toBeCloseTo(5, 4);
    }
  }
});

test.each([
  ["sideways", 694, {}],
  ["up", 680, { up: true }],
])("a pallet that jumps %s onto the ball gives one clean rebound", (_, y, input) => {
  const [game, ball] = falling(y);
  const { events } = game.advance(Array(30).fill({ ...input, x: ball.x / 656 }));
  expect(events.filter(({ type }) => type === "rebound")).toHaveLength(1);
  expect(game.inspect().balls[0].y).toBeLessThan(640);
});

test("a raised pallet lets a rising ball through", () => {
  const game = start(stage({}, { pallet: 400 }));
  for (const _ of seeds(8)) game.advance([{}, { up: true }]);
  const { events } = game.advance(Array(60).fill({ fire: true }));
  expect(events.map(({ type }) => type)).not.toContain("rebound");
  expect(game.inspect().balls[0].y).toBeLessThan(500);
});

test("a ball is lost through a gap in a side wall, and the top edge always reflects", () => {
  const open = Object.fromEntries(seeds(30).map((row) => [row, "#"]));
  const [{ event, status }] = withEvent(ticksOf(start(stage(open)), 400, serving), "drop");
  expect([event("drop").x > 470, status.lives]).toEqual([true, 2]);
  const roofless = stage({
    0: "#          #",
    1: "#          #",
    5: "##1#       #",
    4: "####       #",
    6: "####       #",
  });
  const tops = [...ticksOf(start(roofless), 1000)].flatMap(({ after }) =>
    after.balls.map(({ y }) => y),
  );
  expect(Math.min(...tops)).toBeGreaterThanOrEqual(0);
  expect(Math.min(...tops)).toBeLessThan(5);
});

test("three lost balls end the game; next gives up a stage for a ball", () => {
  const game = start([stage(), stage()]);
  miss(game);
  game.step({ next: true });
  expect(settle(game)).toMatchObject({ phase: "ready", level: 2, lives: 1 });
  miss(game);
  expect(game.status()).toMatchObject({ phase: "over", lives: 0 });
});

test("our stages come in a seeded order, each once before any repeats; a player's come as given", () => {
  const order = (setup, count) => {
    const game = engine.start({ game: "blockbuster", balls: 99, ...setup });
    return seeds(count).map(() => {
      const { stage } = game.inspect();
      game.step({ next: true });
      settle(game);
      return stage;
    });
  };
  const played = order({ seed: 1 }, 2 * OURS.length);
  const rounds = [played.slice(0, OURS.length), played.slice(OURS.length)];
  expect(rounds.map((round) => new Set(round).size)).toEqual([OURS.length, OURS.length]);
  expect(rounds[0]).not.toEqual(rounds[1]);
  expect(order({ seed: 2 }, OURS.length)).not.toEqual(rounds[0]);
  expect(order({ seed: 2, stages: OURS.slice(0, 3) }, 5)).toEqual([0, 1, 2, 0, 1]);
});

test("a game saves between stages only, and goes on from its save, through JSON", () => {
  const game = engine.start({ game: "blockbuster", seed: 5 });
  game.autoplay(100);
  expect(thrown(() => game.save()).code).toBe("cannot-save");
  playUntil(game, ({ phase }) => phase === "cleared");
  const save = JSON.parse(JSON.stringify(game.save()));
  const { tick: _, ...status } = settle(game);
  expect(game.save()).toEqual(save);
  const resumed = engine.start({ game: "blockbuster", seed: 77, save });
  for (const each of [game, resumed]) each.step({ x: 0.5 });
  expect(resumed.status()).toMatchObject(status);
  expect(resumed.inspect()).toEqual(game.inspect());
  expect(start(stage()).save().stages).toEqual([stage()]);
  expect(thrown(() => start(stage(), { save: { ...save, version: 2 } })).code).toBe(
    "newer-version",
  );
  expect(thrown(() => start(stage(), { save: { ...save, balls: 0 } })).message).toMatch(
    /save.balls/,
  );
});

test("in a run each solid brick pays once, however often it is hit", () => {
  const rows = Object.fromEntries(
    seeds(12).map((row) => [row + 3, row % 3 ? "#0000  0000#" : "#          #"]),
  );
  const ticks = [...ticksOf(start(stage(rows)), 20_000)];
  const sparks = where(ticks, (tick) => tick.event("spark") && eventsOn(tick, "hit", "0").length);
  const hits = sparks.flatMap((tick) => eventsOn(tick, "hit", "0")).length;
  const paid = sparks.reduce((sum, { was, status }) => sum + status.score - was.score, 0);
  expect(paid).toBeGreaterThan(0);
  expect(paid).toBeLessThan(hits / 4);
});

test("the loop guard shifts after 100 idle hits, turns at 20 and 40 s, and serves again at 60 s", () => {
  const game = start(stage({ 38: "############", 41: "/          #", 42: "############" }));
  const nudges = withEvent(ticksOf(game, 3700, serving), "nudge");
  const ofKind = (kind) => nudges.filter(({ event }) => event("nudge").value === kind);
  const [{ before, after }] = ofKind(1);
  expect(after.balls[0].x - before.balls[0].x).toBeCloseTo(-before.balls[0].vx, 3);
  expect(ofKind(2).map(({ status }) => Math.floor(status.tick / 100))).toEqual([12, 24]);
  for (const { vx, vy } of ofKind(2).map(({ after }) => after.balls[0])) {
    expect(Math.abs((Math.atan(Math.abs(vy / vx)) * 180) / Math.PI - 45)).toBeLessThanOrEqual(
      25.01,
    );
  }
  expect(ofKind(3).map(({ status }) => [status.tick, status.lives])).toEqual([[3601, 3]]);
  expect(inRoom().flatMap((tick) => eventsOn(tick, "hit", "#")).length).toBeGreaterThan(100);
});

function clears(one, balls) {
  const game = start(one, { balls });
  for (let left = 120; left > 0 && game.status().level === 1; left--) game.autoplay(600);
  return game.status().level > 1;
}

test("there are at least 24 stages of our own, they use every code, and the pilot clears each", () => {
  expect(new Set(OURS.map(({ name }) => name)).size).toBeGreaterThanOrEqual(24);
  expect(new Set(OURS.flatMap(({ rows }) => [...rows.join("")])).size).toBe(38);
  expect(OURS.filter((one) => !clears(one, 3)).map(({ name }) => name)).toEqual([]);
});

test.skipIf(!hasOriginals)(
  "the pilot clears the original's stages, and Zebra's numbers pay 574",
  () => {
    const stages = stagesOf(gather(originalFiles()).found);
    expect(stages.map((one) => clears(one, 99))).toEqual(Array(7).fill(true));
    const [zebra] = stages;
    expect([zebra.name, minScoreOf(zebra)]).toEqual(["Zebra", 574]);
    const game = start(
      { ...zebra, rows: zebra.rows.map((row) => row.replace(/[MI]/g, " ")) },
      { balls: 99 },
    );
    playUntil(game, ({ level }) => level > 1);
    expect(game.status().score).toBe(574);
  },
);

test("one pinned hash holds on both builds, and the pilot plays on alike after a restore", () => {
  for (const [one, other] of [
    [engine, baseline],
    [baseline, engine],
  ]) {
    const game = one.start({ game: "blockbuster", seed: 1990, balls: 30 });
    for (let tick = 0; tick < 9000; tick++)
      game.step({ fire: true, x: (tick % 97) / 96, up: tick % 500 === 0 });
    expect(game.hash()).toBe("b250569132dff777");
    const restored = other.restore(game.replay());
    for (const each of [game, restored]) each.autoplay(5000);
    expect(restored.hash()).toBe(game.hash());
  }
});
