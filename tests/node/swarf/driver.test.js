import { expect, test } from "vitest";
import { crossing, grazes, posed } from "../../support/geometry.js";
import { engine, figuresOf, seeds } from "../../support/play.js";
import { fresh, piloted, played, started, where, withEvent } from "./support.js";

const POINTS = { wingNut: 30, hexNut: 20, bolt: 10 };

function driverAfter(input, ticks) {
  const game = started();
  game.step(input, ticks);
  return game.inspect().driver.x;
}

test("a game waits in ready, with three lives, until fire", () => {
  const game = fresh();
  const waiting = game.inspect();
  game.step({ left: true }, 500);
  expect(game.status()).toEqual({ phase: "ready", tick: 500, score: 0, lives: 3, level: 1 });
  expect(game.inspect()).toEqual(waiting);
  const { events, status } = game.advance([{ fire: true }]);
  expect(status.phase).toBe("playing");
  expect(events.map(({ type }) => type)).toEqual(["start", "level"]);
});

test("the driver moves while a key is held, and a tap moves it a little", () => {
  expect(driverAfter({}, 10)).toBe(240);
  expect(driverAfter({ left: true }, 1)).toBe(236.75);
  expect(driverAfter({ right: true }, 10)).toBe(272.5);
  expect(driverAfter({ left: true, right: true }, 10)).toBe(240);
});

test("the driver stops at the ends of the rail", () => {
  expect(driverAfter({ left: true }, 90)).toBe(24);
  expect(driverAfter({ right: true }, 90)).toBe(456);
});

test("the pointer is approached at key speed, and overrides the keys", () => {
  expect(driverAfter({ x: 0.75, left: true }, 10)).toBe(272.5);
  expect(driverAfter({ x: 0.75 }, 60)).toBe(360);
  expect(driverAfter({ x: 0.7503 }, 60)).toBe(360);
  expect(driverAfter({ x: 7 }, 90)).toBe(456);
});

test("held fire keeps one pin in the air, and sends the next as soon as it can", () => {
  const ticks = played([1], 1500, () => ({ fire: true }));
  const inPlay = where(ticks, ({ was }) => was.phase === "playing");
  for (const { before, event } of inPlay) expect(Boolean(event("shot"))).toBe(before.pin === null);
  expect(withEvent(inPlay, "shot").length).toBeGreaterThan(10);
});

test("a wing nut pays 30, a hex nut 20 and a bolt 10, and a diver double", () => {
  const paid = new Set();
  const knocks = where(piloted(seeds(4), 5000), (t) => t.event("knock") ?? t.event("intercept"));
  for (const { before, after, was, status, event } of knocks) {
    const gone = before.fasteners.filter(
      (one) => !after.fasteners.some(({ row, column }) => row === one.row && column === one.column),
    );
    expect(gone).toHaveLength(1);
    const { type, value } = event("knock") ?? event("intercept");
    expect(value).toBe(POINTS[gone[0].kind] * (type === "intercept" ? 2 : 1));
    expect(status.score - was.score).toBe(value);
    paid.add(`${type} ${value}`);
  }
  expect([...paid].sort()).toEqual(
    expect.arrayContaining(["intercept 60", "knock 10", "knock 20", "knock 30"]),
  );
});

test("a pin hits exactly when it crosses a line that is drawn", () => {
  const outlines = engine.outlines("swarf");
  const targets = (frame, x) =>
    figuresOf(frame)
      .filter((figure) => Math.abs(figure.x - x) < 40)
      .map((figure) => ({ ...figure, ...outlines[figure.outline] }))
      .filter(({ name }) => /Nut|bolt/.test(name));
  const [pin] = posed({
    ...outlines.find(({ name }) => name === "pin"),
    x: 0,
    y: 0,
    cos: 1,
    sin: 0,
  });
  const pinLength = Math.abs(pin[3] - pin[1]);
  const sweeper = (_, { tick }) => ({ fire: true, x: (tick % 700) / 700 });
  const seen = { hits: 0, insideBox: 0 };
  let last;
  for (const { before, frame, event, was } of played(seeds(12), 1500, sweeper)) {
    const drawn = last;
    last = frame;
    if (!before.pin || was.phase !== "playing" || event("march") || event("dive")) continue;
    if (before.fasteners.some(({ diving }) => diving)) continue;
    const { x, y } = before.pin;
    const sweep = [x, y + pinLength, x, y - 10];
    const bodies = targets(drawn, x).map(posed);
    if (bodies.flat().some((line) => grazes(sweep, line))) continue;
    const crosses = bodies.flat().some((line) => crossing(sweep, line) < Infinity);
    expect(Boolean(event("knock"))).toBe(crosses);
    const spans = (lines, axis, at) =>
      lines.some((line) => line[axis] < at) && lines.some((line) => line[axis] > at);
    if (crosses) seen.hits++;
    else if (bodies.some((lines) => spans(lines, 0, x) && spans(lines, 1, y - 10)))
      seen.insideBox++;
  }
  expect(seen.hits).toBeGreaterThan(50);
  expect(seen.insideBox).toBeGreaterThan(10);
});
