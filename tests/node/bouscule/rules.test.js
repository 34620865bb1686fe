import { describe, expect, test } from "vitest";
import {
  baseline,
  engine,
  playUntil,
  settle,
  thrown,
  ticksOf,
  withEvent,
} from "../../support/play.js";
import { board, miss, playOut, start } from "./support.js";

const EASY = board([18, 10, 8]);
/** Worth 400, with 100 in the first ball's way. */
const HARD = board([18, 10, 8], [0, 0, 8], [1, 0, 8], [2, 0, 8]);

describe.each(["modern", "1990"])("under the %s rules", (rules) => {
  const fourth = rules === "modern" ? 1 : 0;

  test("the eight targets pay 2 to 100, and each goes in one hit", () => {
    const paid = [1, 2, 3, 4, 5, 6, 7, 8].map((code) =>
      miss(start(rules, [board([18, 9, code], [0, 0, 8])])),
    );
    expect(paid.map(({ score }) => score)).toEqual([2, 5, 10, 20, 25, 50, 75, 100]);
  });

  test("three balls lost short of the qualifying score end the game", () => {
    const game = start(rules, [HARD]);
    expect(game.inspect().qualifying).toBe(250);
    expect([0, 1, 2].map(() => miss(game) && settle(game).phase)).toEqual([
      "ready",
      "ready",
      "over",
    ]);
  });

  test("the qualifying score, exactly, earns the next board when the last ball goes", () => {
    for (const [margin, level] of [
      [300, 2],
      [299, 1],
    ]) {
      const game = start(rules, [HARD, HARD], { margin, balls: 1 });
      miss(game);
      expect(settle(game)).toMatchObject({ level, score: 100, lives: level - 1 });
    }
  });

  test("a full clear pays 500, the last board 700 more, and then board 1 comes again", () => {
    const game = start(rules, [EASY, EASY]);
    playOut(game);
    expect(settle(game)).toMatchObject({ score: 600, level: 2, lives: 3 + fourth });
    expect(game.inspect().qualifying).toBe(rules === "modern" ? 50 : -100);
    playOut(game);
    expect(settle(game)).toMatchObject({ score: 1900, level: 3, lives: 3 + fourth });
    expect(game.inspect()).toMatchObject({ board: 1, rows: EASY.rows, qualifying: 150 });
  });

  test("a board is cleared when no target is left, even after one that was only qualified", () => {
    const game = start(rules, [board([0, 0, 1]), board(), EASY], { balls: 1 });
    miss(game);
    settle(game);
    expect(playOut(game)).toMatchObject({ phase: "cleared", score: 500 });
  });

  test("once qualified, next moves on at once, but not in 1990", () => {
    const game = start(rules, [HARD, HARD], { margin: 300 });
    game.advance([{ next: true }, {}]);
    expect(game.status().phase).toBe("ready");
    miss(game);
    settle(game);
    game.step({ next: true });
    expect(settle(game)).toMatchObject(fourth ? { level: 2, lives: 3 } : { level: 1, lives: 2 });
  });

  test("the number of boards, the balls and the bonuses are settings", () => {
    const game = start(rules, [EASY, HARD], {
      boardCount: 1,
      balls: 7,
      clearBonus: 11,
      lapBonus: 2000,
    });
    expect(playOut(game)).toMatchObject({ score: 2111, lives: 7 + fourth });
    settle(game);
    expect(game.inspect().rows).toEqual(EASY.rows);
  });

  test("speed is a setting", () => {
    const [slow, fast] = [1, 2].map((speed) => playOut(start(rules, [EASY], { speed })).tick);
    expect(slow / fast).toBeCloseTo(2, 0);
  });

  test("a save is open until a ball is lost, and keeps the rules, settings, boards and fourth ball", () => {
    const game = start(rules, [EASY, HARD], { margin: 40 });
    playOut(game);
    settle(game);
    const save = JSON.parse(JSON.stringify(game.save()));
    expect(save).toMatchObject({ level: 2, board: 2, score: 600, earlierTotal: 100, clears: 1 });
    const resumed = engine.start({ game: "bouscule", seed: 9, racket: 18, save });
    expect(resumed.status()).toMatchObject({ score: 600, level: 2, lives: 3 + fourth });
    expect(resumed.inspect()).toEqual(game.inspect());
    miss(game);
    settle(game);
    expect(thrown(() => game.save()).code).toBe("cannot-save");
  });

  test("the pilot qualifies on each of our twelve boards", () => {
    const boards = Array.from({ length: 12 }, (_, at) => {
      const save = { level: 1, board: at + 1, score: 0, earlierTotal: 0, clears: 0 };
      // The listing's margin grows with the board's number; this holds each board to 150.
      const margin = fourth ? 150 : Math.floor(150 / (at + 1));
      const game = engine.start({ game: "bouscule", seed: at, rules, save, margin });
      const rows = game.inspect().rows.join();
      playUntil(
        game,
        ({ level }) => level > 1,
        () => game.autoplay(10),
      );
      expect(game.status().level).toBeGreaterThan(1);
      return rows;
    });
    expect(new Set(boards).size).toBe(12);
  });

  test("one pinned hash holds on both builds, and the pilot plays on alike after a restore", () => {
    for (const [one, other] of [
      [engine, baseline],
      [baseline, engine],
    ]) {
      const game = one.start({ game: "bouscule", seed: 1990, rules, balls: 60 });
      for (let tick = 0; tick < 9000; tick++) game.step({ fire: true, x: (tick % 197) / 196 });
      expect(game.hash()).toBe({ modern: "4b1fc00ccf3a74f0", 1990: "0a8d197e737a6385" }[rules]);
      game.autoplay(777);
      const restored = other.restore(game.replay());
      for (const each of [game, restored]) each.autoplay(5000);
      expect(restored.hash()).toBe(game.hash());
    }
  });
});

test("the modern racket returns the ball at five angles", () => {
  const slants = [-2.9, -2.4, -1.2, -0.4, 0, 0.4, 1.2, 2.4, 2.9].map((offset) => {
    const game = start("modern", [HARD]);
    const follow = ({ ball }) => ({ fire: true, x: (ball.x - 3.5 - offset) / 40 });
    for (const { event } of ticksOf(game, 999, (state, { phase }) =>
      phase === "ready" ? { fire: true } : follow(state),
    )) {
      if (event("rebound")) break;
    }
    const [{ before, after }] = ticksOf(game, 1, () => ({}));
    return (((after.ball.x - before.ball.x) * 11) / ((before.ball.y - after.ball.y) * 17)).toFixed(
      1,
    );
  });
  expect(slants).toEqual(["-1.3", "-1.3", "-0.5", "0.0", "0.0", "0.0", "0.5", "1.3", "1.3"]);
});

test("the modern ball never tunnels: it breaks only targets that it can reach", () => {
  const full = { rows: Array(19).fill("1".repeat(40)) };
  for (const { before, after } of withEvent(
    ticksOf(engine.start({ game: "bouscule", seed: 3, boards: [full] }), 6000),
    "bust",
  )) {
    const gone = (rows, x, y) => (y > 18 ? true : rows[y]?.[x] === "0");
    after.rows.forEach((row, y) => {
      const x = [...row].findIndex((code, at) => code !== before.rows[y][at]);
      const around = [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ];
      if (x >= 0 && y > 0)
        expect(around.some(([dx, dy]) => gone(after.rows, x + dx, y + dy))).toBe(true);
    });
  }
});

test("in 1990 the ball moves ten times a second, a tap waits for its move, and a pointer goes at key speed", () => {
  const game = start("1990", [board([0, 0, 8])]);
  game.step({ fire: true });
  game.advance([{}, { left: true }, {}, {}, {}]);
  expect(game.inspect()).toMatchObject({ racket: 18, ball: { y: 25 } });
  game.step({});
  expect(game.inspect()).toMatchObject({ racket: 16, ball: { y: 24 } });
  game.step({ x: 1 }, 18);
  expect(game.inspect()).toMatchObject({ racket: 22, ball: { y: 21 } });
});

test.each([
  [{ rules: "1989" }, /rules/],
  [{ racket: 7 }, /even/],
  [{ serves: [2] }, /serves\[0\]/],
  [{ boards: [] }, /boards/],
  [{ boards: [{ rows: Array(19).fill("9".repeat(40)) }] }, /boards\[0\].rows\[0\]/],
  [{ boardCount: 13 }, /boardCount/],
  [{ save: { level: 1, board: 13, score: 0, earlierTotal: 0, clears: 0 } }, /board 13/],
])("the setup %j is refused by name", (fields, message) => {
  expect(() => engine.start({ game: "bouscule", seed: 1, ...fields })).toThrow(message);
});
