import { expect, test } from "vitest";
import { multiplierOf } from "../../../assembly/games/bouscule/contract.ts";
import { ourBoards } from "../../../common/games/bouscule/boards.ts";
import { TEACHES } from "../../../web/games/bouscule/route.ts";
import { engine, seeds, settle, ticksOf, withEvent } from "../../support/play.js";
import { board, miss, start } from "./support.js";

const run = (row, code, from = 0, to = 40) =>
  Array.from({ length: to - from }, (_, at) => [from + at, row, code]);
/** Keeps a board from being cleared, and from reaching its last targets. */
const ROOF = [...run(0, 3), ...run(1, 3)];

/** The first second after a serve has met these targets. */
function struck(...targets) {
  const game = start("arcade", [board(...ROOF, ...targets)]);
  const ticks = [...ticksOf(game, 60, () => ({ fire: true }))];
  const events = ticks.flatMap((tick) => tick.events);
  return { ticks, count: (type) => events.filter((event) => event.type === type).length };
}

test("a frame falls alone, and a run of rails falls as one", () => {
  expect(struck(...run(18, 3)).count("bust")).toBeLessThan(3);
  expect(struck(...run(18, 2, 10, 28)).count("bust")).toBe(18);
});

test("a ball goes through studs, and rebounds from a frame", () => {
  const height = (code) => Math.min(...struck(...run(18, code)).ticks.map((it) => it.after.ball.y));
  expect(height(1)).toBeLessThan(15);
  expect(height(3)).toBeGreaterThan(21);
});

test("a cross topples its neighbours, and a safe all that is near", () => {
  const behind = (code) => struck(...run(18, code), ...run(16, 3)).ticks.at(-1).after.rows[16];
  expect(struck(...run(18, 4)).count("bust")).toBeGreaterThan(20);
  expect(behind(4)).not.toContain("0");
  expect(behind(8)).toContain("000");
});

test("a diamond adds a ball, up to three", () => {
  const { ticks } = struck(...run(18, 6), ...run(17, 6), ...run(16, 6));
  expect(Math.max(...ticks.map(({ after }) => after.balls.length))).toBe(3);
});

test.each(seeds(2))("with the racket still, no ball goes 10 s without scoring (%i)", (seed) => {
  const game = start("arcade", [board(...run(0, 3, 0, 9))], { seed, balls: 20 });
  let [scoredAt, longest] = [0, 0];
  for (const { was, status } of ticksOf(game, 1500, () => ({ fire: true }))) {
    if (status.score > was.score || status.phase !== "playing") scoredAt = status.tick;
    longest = Math.max(longest, status.tick - scoredAt);
  }
  expect(game.status().score).toBeGreaterThan(0);
  expect(longest).toBeLessThan(10 * 60);
});

test.each([
  ["an empty board", board()],
  ["a board worth less than the margin", board([3, 3, 8])],
])("%s is lost in the end, and pays little", (_, cheap) => {
  const game = start("arcade", [cheap]);
  game.step({ fire: true }, 200_000);
  const { phase, score, level } = game.status();
  expect(phase).toBe("over");
  expect(score).toBeLessThanOrEqual(300 * level);
});

test("the balls last the game, and a faultless board wins one back", () => {
  const game = start("arcade", [board(...run(0, 3, 0, 4))], { serves: [1] });
  miss(game);
  expect(settle(game).lives).toBe(2);
  const [{ status }] = withEvent(ticksOf(game, 2500), "ballBack");
  expect(status).toMatchObject({ lives: 3, level: 3 });
});

test("our 24 boards fill the court, and bring in one target at a time", () => {
  const boards = ourBoards("arcade").map(({ rows }) => rows);
  expect(new Set(boards.map(String)).size).toBe(24);
  const met = new Set("03");
  boards.forEach((rows, index) => {
    const codes = [...rows.join("")];
    expect(codes.filter((code) => code !== "0").length).toBeGreaterThan(220);
    const fresh = [...new Set(codes)].filter((code) => !met.has(code));
    expect(fresh.map(Number)).toEqual(TEACHES.slice(index, index + 1));
    for (const code of fresh) met.add(code);
  });
  const last = engine.start({ game: "bouscule", seed: 1, rules: "arcade", level: 24 });
  expect(last.inspect().rows).toEqual(boards[23]);
});

test("a chain goes on to ×8 in growing steps, and stopped at ×4 under the first rules", () => {
  const links = [14, 15, 45, 74, 75, 120, 180, 254, 255, 999];
  expect(links.map((chain) => multiplierOf(chain, 2))).toEqual([1, 2, 4, 4, 5, 6, 7, 7, 8, 8]);
  const [first, second] = [1, 2].map((rulesVersion) => {
    const game = engine.start({
      game: "bouscule",
      rules: "arcade",
      level: 3,
      seed: 4,
      rulesVersion,
    });
    return game.watch(250).events.filter(({ type }) => type === "bust");
  });
  const gains = second.map(({ value }, at) => value / first[at].value);
  expect([gains[73], gains[gains.length - 1]]).toEqual([1, 5 / 4]);
});
