import { expect, test } from "vitest";
import { engine, figuresOf, seeds, ticksOf } from "../../support/play.js";
import { cellsOf, fresh, idle, piloted, played, where, withEvent } from "./support.js";

const firstWaves = where(piloted([1], 16_000), (tick) => tick.events.length > 0);

test("a row of wing nuts stands over two of hex nuts and two of bolts", () => {
  const { fasteners } = fresh().inspect();
  const kinds = ["wingNut", "hexNut", "hexNut", "bolt", "bolt"];
  expect(fasteners.map(({ kind }) => kind)).toEqual(kinds.flatMap((kind) => Array(11).fill(kind)));
});

test("the formation steps as one, and drops and turns at each edge", () => {
  const drops = new Set();
  for (const { before, after } of withEvent(firstWaves, "march")) {
    const [from, to] = [before.formation, after.formation];
    const turned = to.direction !== from.direction;
    expect([to.x - from.x, to.y - from.y]).toEqual(turned ? [0, 16] : [6 * from.direction, 0]);
    if (turned) drops.add(from.direction);
    for (const { x, y, row, column } of after.fasteners.filter(({ diving }) => !diving)) {
      expect([x, y]).toEqual([to.x + column * 34, to.y + row * 32]);
      expect(Math.abs(x - 240)).toBeLessThanOrEqual(216);
    }
  }
  expect(drops.size).toBe(2);
});

test("each step gives every kind of fastener its next pose", () => {
  const outlines = engine.outlines("swarf");
  for (const { frame, after } of withEvent(played([1], 130, idle), "march")) {
    const names = figuresOf(frame).map(({ outline }) => outlines[outline].name);
    const { pose } = after.formation;
    expect(pose).toBe(((frame.tick - 1) / 30) % 4);
    const worn = new Set(names.filter((name) => /Nut|bolt/.test(name)));
    expect([...worn]).toEqual([`wingNut${pose}`, `hexNut${pose}`, `bolt${pose}`]);
  }
});

test("the formation steps faster as it thins", () => {
  const wave = withEvent(firstWaves, "knock").filter(({ status }) => status.level === 1);
  const intervals = wave.slice(0, -1).map(({ after }) => after.formation.interval);
  expect(intervals).toEqual(intervals.toSorted((a, b) => b - a));
  expect([intervals[0], intervals.at(-1)]).toEqual([29, 2]);
});

test("each wave starts lower and faster, down to a floor, with its girders whole", () => {
  const starts = withEvent(firstWaves, "level").slice(0, 7);
  expect(starts.map(({ event }) => event("level").value)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(starts.map(({ after }) => after.formation.y)).toEqual([108, 124, 140, 156, 172, 188, 188]);
  expect(starts.map(({ after }) => after.formation.interval)).toEqual([30, 26, 23, 21, 19, 18, 17]);
  for (const { after } of starts) {
    expect(after.fasteners).toHaveLength(55);
    expect(cellsOf(after)).toBe(cellsOf(fresh().inspect()));
  }
});

test("the last fastener clears the wave, and play goes on after a moment", () => {
  const [cleared] = withEvent(firstWaves, "cleared");
  expect(cleared.status.phase).toBe("cleared");
  expect([cleared.after.fasteners, cleared.after.curls]).toEqual([[], []]);
  const { status } = withEvent(firstWaves, "level")[1];
  expect(status).toMatchObject({ phase: "playing", tick: cleared.status.tick + 90, level: 2 });
});

/** The pilot thins a wave, and then the driver only hides, so that the rest come down. */
function* landings() {
  const hide = ({ driver, curls, fasteners }) => {
    const threats = [...curls, ...fasteners.filter(({ diving }) => diving)];
    const near = threats.find(({ x, y }) => driver && y > 380 && Math.abs(x - driver.x) < 45);
    return near ? { x: near.x > 400 || (near.x > 80 && near.x > driver.x) ? 0 : 1 } : {};
  };
  for (const seed of seeds(12)) {
    const game = fresh(seed);
    while (game.inspect().fasteners.length > 3) game.autoplay(10);
    yield* ticksOf(game, 6000, hide);
  }
}

const landed = where(landings(), ({ event }) => event("grind") ?? event("overrun"));

test("the formation grinds away the girders that it comes down over", () => {
  for (const { before, after } of withEvent(landed, "grind")) {
    expect(cellsOf(after)).toBeLessThan(cellsOf(before));
  }
});

test("a formation that reaches the line ends the game, whatever lives are left", () => {
  const overruns = withEvent(landed, "overrun");
  expect(overruns.some(({ was }) => was.lives > 1)).toBe(true);
  for (const { after, status } of overruns) {
    expect(status.lives).toBe(0);
    expect(Math.max(...after.fasteners.map(({ y }) => y))).toBeGreaterThan(520);
  }
});
