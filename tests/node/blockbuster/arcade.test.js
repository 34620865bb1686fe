import { readStage } from "phosphor-arcade/formats";
import { describe, expect, test } from "vitest";
import { codeOf } from "../../../common/games/blockbuster/brick-kinds.ts";
import { PATH } from "../../../common/games/blockbuster/path.ts";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { hasOriginals, originalFiles } from "../../support/originals.js";
import { engine, playUntil, seeds, thrown, ticksOf, withEvent } from "../../support/play.js";
import { serving, speedOf, stage, start } from "./support.js";

const ARCADE = { rules: "arcade" };
const ours = (more) => engine.start({ game: "blockbuster", seed: 1, ...ARCADE, ...more });
const piloted = [...ticksOf(ours({ level: 2 }), 1200)];

describe("the arcade rules", () => {
  test("each return quickens the ball, up to a top speed", () => {
    const ticks = ticksOf(start(stage({ 2: "#9999999999#" }), ARCADE), 1900);
    const speeds = withEvent(ticks, "rebound").map(({ after }) => speedOf(after.balls[0]));
    expect(speeds[0]).toBeCloseTo(6.8);
    expect(speeds[1]).toBeCloseTo(7.1);
    expect(Math.max(...speeds)).toBeCloseTo(8.5);
  });

  test("a chain multiplies points, by one more for each five bricks", () => {
    const paid = withEvent(piloted, "link").flatMap(({ events, before }) => {
      const [link] = events.filter(({ type }) => type === "link");
      const points = events.find(({ type }) => type === "points");
      return before.stage === 1 && points ? [[link.value, points.value]] : [];
    });
    expect(Math.max(...paid.map(([links]) => links))).toBeGreaterThan(5);
    for (const [links, points] of paid) expect(points).toBe(Math.min(Math.ceil(links / 5), 4));
  });

  test("a tunnel in a chain earns another ball", () => {
    const [{ before, after }] = withEvent(piloted, "reward");
    expect(after.balls.length).toBeGreaterThan(before.balls.length);
  });

  test("a charged ball strikes even a brick that is sealed in", () => {
    const game = start(stage(), ARCADE);
    const [{ event }] = withEvent(ticksOf(game, 600), "strike");
    expect(event("bust")).toMatchObject({ x: event("strike").x, y: event("strike").y });
  });

  test.each(seeds(2))("with the pallet still, no ball goes 15 s without scoring (%i)", (seed) => {
    const game = start(stage({ 2: "#1111111111#", 42: "/###########" }), { ...ARCADE, seed });
    let [scoredAt, longest] = [0, 0];
    for (const { was, status } of ticksOf(game, 1500, serving)) {
      if (status.score > was.score || status.phase !== "playing") scoredAt = status.tick;
      longest = Math.max(longest, status.tick - scoredAt);
    }
    expect(game.status().score).toBeGreaterThan(2);
    expect(longest).toBeLessThan(15 * 60);
  });

  test.each([
    ["no brick", { 0: "############" }],
    ["one brick and many extra balls", { 30: "#EEEEEEEEEE#" }],
  ])("a set with %s is lost by a player who only launches", (_, rows) => {
    const game = start(stage(rows), ARCADE);
    game.step({ fire: true, x: 0 }, 100_000);
    expect(game.status().phase).toBe("over");
  });

  test("a game starts from any level, and a save keeps the rules", () => {
    const game = ours({ level: 7 });
    expect([game.status().level, game.inspect().stage]).toEqual([7, 6]);
    const later = engine.start({ game: "blockbuster", seed: 2, save: game.save() });
    expect(later.inspect()).toEqual(game.inspect());
    expect(thrown(() => ours({ level: 27 })).message).toMatch(/level.*26/);
    expect(thrown(() => ours({ rules: "classic", level: 2 })).message).toMatch(/arcade rules/);
  });
});

test("each stage of the path brings in the one kind of brick that it teaches, or none", () => {
  const kindOf = (code) =>
    ["23456789", "abcdej", "A^", "W%"].find((it) => it.includes(code)) ?? code;
  const met = new Set(" #/\\1");
  ourStages("arcade").forEach(({ rows }, index) => {
    const fresh = new Set([...rows.join("")].map(kindOf).filter((kind) => !met.has(kind)));
    const { teaches } = PATH[index];
    expect([...fresh]).toEqual(teaches ? [kindOf(codeOf(teaches))] : []);
    for (const kind of fresh) met.add(kind);
  });
  expect(new Set(PATH.map(({ name }) => name)).size).toBe(ourStages().length);
});

describe("the pilot", () => {
  /** The launch falls towards a gap at the foot of the right wall. */
  const leaky = stage({ 29: "#9##########", 38: "#    /     #", 41: "#", 42: "#" });
  const heights = (game, ticks) =>
    new Set([...ticksOf(game, ticks)].map(({ after }) => after.pallet.y));

  test("raises the pallet only where a gap calls for it", () => {
    expect(heights(start(stage({ 2: "#9999999999#" })), 600).size).toBe(1);
    const game = start(leaky);
    expect(heights(game, 100).size).toBeGreaterThan(1);
    expect(game.status().lives).toBe(3);
    const flat = start(leaky);
    flat.step({ fire: true, x: 1 }, 100);
    expect(flat.status().lives).toBe(2);
  });

  test.skipIf(!hasOriginals)("keeps its balls through the start of every original stage", () => {
    for (const { name, bytes } of originalFiles().filter(({ name }) => /^stage\d+$/.test(name))) {
      const game = start(readStage(bytes));
      playUntil(game, ({ tick, phase }) => tick >= 900 || phase === "over");
      expect([name, game.status().lives > 1]).toEqual([name, true]);
    }
  });
});
