// The 1990 listing was run in PC-BASIC with scripted keys, and each of its moves recorded.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixturePath } from "../../support/originals.js";
import { engine, settle } from "../../support/play.js";

const KEYS = { L: { left: true }, R: { right: true }, ".": {} };

test.each(readdirSync(fixturePath("traces")))("the rules of 1990 match %s", (name) => {
  const trace = JSON.parse(readFileSync(fixturePath(`traces/${name}`), "utf8"));
  const { racket, launches: serves } = trace;
  const boards = trace.boards.map((rows) => ({ rows }));
  const game = engine.start({
    game: "bouscule",
    seed: 0,
    rules: "1990",
    pace: 1,
    boards,
    racket,
    serves,
  });
  const events = new Map(trace.events);
  const moves = trace.ticks.slice(0, trace.clearBugAt ?? undefined);
  const played = moves.map((expected, move) => {
    if (game.status().phase === "ready") game.step({ fire: true });
    game.step(KEYS[trace.keys[move]]);
    expect(game.status().phase !== "playing").toBe(events.has(move));
    const { score, lives, level, phase } = settle(game);
    expect(phase === "over").toBe(events.get(move) === "gameover");
    const { ball, racket } = game.inspect();
    return [
      ...(events.has(move) ? expected.slice(0, 2) : [ball.x, ball.y]),
      racket,
      score,
      lives,
      level,
    ];
  });
  expect(played).toEqual(moves);
  if (trace.clearBugAt === null) expect(game.inspect().rows).toEqual(trace.finalBoard);
});
