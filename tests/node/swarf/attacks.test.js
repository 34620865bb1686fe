import { expect, test } from "vitest";
import { engine, figuresOf, seeds, ticksOf } from "../../support/play.js";
import { cellsOf, idle, piloted, played, started, where, withEvent } from "./support.js";

const diverOf = ({ fasteners }) => fasteners.find(({ diving }) => diving);
const pacing = (_, { tick }) => (tick % 240 < 120 ? { left: true } : { right: true });
const unarmed = [...played(seeds(12), 3000, pacing)];

test("one diver at a time peels off an end, and is drawn brighter", () => {
  for (const { after } of withEvent(unarmed, "dive")) {
    const columns = after.fasteners.map(({ column }) => column);
    expect([Math.min(...columns), Math.max(...columns)]).toContain(diverOf(after).column);
  }
  for (const { after, frame } of where(unarmed, ({ after }) => diverOf(after))) {
    const bright = figuresOf(frame).filter(({ bright }) => bright);
    expect(bright.map(({ x, y }) => [x, y])).toEqual([[diverOf(after).x, diverOf(after).y]]);
  }
});

test("a diver loops over the top, drops a curl, and if it misses comes round to its place", () => {
  const flights = [];
  for (const tick of unarmed) {
    if (tick.event("dive")) flights.push([]);
    if (diverOf(tick.before)) flights.at(-1).push(tick);
  }
  const whole = flights.filter((flight) => flight.every(({ was }) => was.phase === "playing"));
  const missed = where(whole, (flight) => flight.at(-1)?.status.phase === "playing");
  for (const flight of missed.filter((flight) => !diverOf(flight.at(-1).after))) {
    const heights = flight.map(({ before }) => diverOf(before).y);
    const lowest = heights.indexOf(Math.max(...heights));
    expect(Math.min(...heights.slice(0, lowest))).toBeLessThan(flight[0].before.formation.y - 30);
    expect(heights[lowest]).toBeGreaterThan(600);
    expect(heights[lowest + 1]).toBeLessThan(0);
    const drops = flight.filter(({ after }) =>
      after.curls.some(({ x }) => x === diverOf(after)?.x),
    );
    expect(drops.length).toBeGreaterThan(0);
    expect(flight.at(-1).after.fasteners).toHaveLength(flight[0].before.fasteners.length);
  }
});

test("a dive passes in front of the girders", () => {
  const over = ({ x, y }, girder) => x > girder.x && x < girder.x + 56 && Math.abs(y - 485) < 15;
  const passing = where(
    unarmed,
    ({ after, event }) =>
      !event("chip") && diverOf(after) && after.girders.some((it) => over(diverOf(after), it)),
  );
  for (const { before, after } of passing) expect(after.girders).toEqual(before.girders);
});

test.each(["hit", "rammed"])("being %s costs a life, and pays nothing", (cause) => {
  for (const { was, status, after, event } of withEvent(unarmed, cause)) {
    expect(status).toMatchObject({ phase: "lost", lives: was.lives - 1, score: was.score });
    expect(event("lost").value).toBe(status.lives);
    expect([after.driver, after.curls]).toEqual([null, []]);
  }
});

test("the next driver starts in the middle of the rail", () => {
  const returns = where(unarmed, (t) => t.was.phase === "lost" && t.status.phase === "playing");
  for (const { after } of returns) expect(after.driver.x).toBe(240);
});

test("the third loss ends the game, and nothing moves after it", () => {
  const game = started();
  const types = [...ticksOf(game, 20_000, idle)].flatMap(({ events }) => events.map((e) => e.type));
  expect(types.filter((type) => /lost|over/.test(type))).toEqual(["lost", "lost", "lost", "over"]);
  const hash = game.hash();
  game.step({ fire: true }, 100);
  expect([game.status().phase, game.hash()]).toEqual(["over", hash]);
});

test("a curl wears a small chip out of a girder, and goes no further", () => {
  for (const { before, after, event } of withEvent(unarmed, "chip")) {
    const chips = cellsOf(before) - cellsOf(after);
    expect(chips).toBeGreaterThan(0);
    expect(chips).toBeLessThanOrEqual(26);
    const { x, y } = event("chip");
    expect(after.curls.filter((curl) => curl.x === x && Math.abs(curl.y - y) < 10)).toEqual([]);
  }
});

test("pins wear a girder from below, until one gets through", () => {
  const game = started();
  game.step({ x: 0.39 }, 20);
  const ticks = [...ticksOf(game, 70, () => ({ fire: true }))];
  const depths = withEvent(ticks, "chip").map(({ event }) => event("chip").y);
  expect(depths.length).toBeGreaterThan(3);
  expect(depths).toEqual(depths.toSorted((a, b) => b - a));
  expect(ticks.some(({ after }) => after.pin?.y < 450)).toBe(true);
});

test("the beam draws each run of a girder's cells as one line", () => {
  const { after, frame } = withEvent(unarmed, "chip").at(-1);
  const lines = after.girders.flatMap(({ x, y, rows }, girder) =>
    rows.flatMap((cells, row) =>
      [...cells.matchAll(/#+/g)].flatMap(({ index, 0: run }) => {
        const height = y + (row + 0.5) * 3.5;
        return [girder, x + index * 2, height, x + (index + run.length) * 2, height];
      }),
    ),
  );
  expect(after.girders).toHaveLength(4);
  expect([...frame.lines]).toEqual(lines);
});

test("the spanner tumbles across the top, only while eight or more fasteners are left", () => {
  const spanner = engine.outlines("swarf").findIndex(({ name }) => name === "spanner");
  const ticks = where(piloted(seeds(2), 8000), ({ after }) => after.spanner);
  for (const { before } of where(ticks, ({ before }) => !before.spanner)) {
    expect(before.fasteners.length).toBeGreaterThanOrEqual(8);
  }
  const poses = ticks.map(({ frame }) => figuresOf(frame).find((it) => it.outline === spanner));
  expect(new Set(poses.map(({ y }) => y))).toEqual(new Set([46]));
  expect(new Set(poses.map(({ cos }) => Math.round(cos) + 0))).toEqual(new Set([-1, 0, 1]));
});

test("the spanner pays 50, 100, 150 or 300", () => {
  const prizes = new Set();
  for (const seed of seeds(20)) {
    if (prizes.size === 4) break;
    const { events } = started(seed).watch(12_000);
    for (const { type, value } of events) if (type === "prize") prizes.add(value);
  }
  expect(prizes).toEqual(new Set([50, 100, 150, 300]));
});
