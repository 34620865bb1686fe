import { describe, expect, test } from "vitest";
import { Piece } from "../../../assembly/games/swarf/contract.ts";
import { mixWaves } from "../../../common/games/swarf/mix.ts";
import { WAVE_COUNT } from "../../../common/games/swarf/setup.ts";
import { LETTERS, WAVES } from "../../../common/games/swarf/waves.ts";
import { PARS } from "../../../web/games/swarf/arcade/route.ts";
import { view } from "../../../web/games/swarf/view.ts";
import { Scenery } from "../../../web/tube/scenery.ts";
import { engine, playUntil, seeds, thrown, ticksOf } from "../../support/play.js";
import { idle, where, withEvent } from "./support.js";

const fresh = (terms) => engine.start({ game: "swarf", rules: "arcade", seed: 1, ...terms });
const eventsIn = ({ events }, ...types) => events.filter(({ type }) => types.includes(type));
const piecesIn = ({ rows }) => [...rows.join("")].filter((letter) => LETTERS.includes(letter));
const cellsOf = ({ arcade }) => arcade.plating.rows.join("").replaceAll(" ", "").length;

function started(terms) {
  const game = fresh(terms);
  game.step({ fire: true });
  return game;
}

/** Every tick of one wave, as the pilot plays it. */
function waveOf(level) {
  const ticks = [];
  for (const tick of ticksOf(started({ level }), 9000)) {
    ticks.push(tick);
    if (tick.status.level > level) break;
  }
  return ticks;
}

const played = new Map();
const wave = (level) => played.get(level) ?? played.set(level, waveOf(level)).get(level);
const busted = (ticks, kind) => {
  const names = engine.outlines("swarf").map(({ name }) => name);
  return where(ticks, (tick) => {
    const busts = eventsIn(tick, "bust");
    return busts.length === 1 && names[busts[0].value].startsWith(kind) && tick.event("link");
  });
};

describe("the setup", () => {
  test("without rules is the manual's, with the fields and the score table that it always had", () => {
    const { setup } = engine.verify(fresh({ rules: "classic" }).replay());
    expect(setup).toEqual({ game: "swarf", seed: 1, rulesVersion: 1, record: true });
    expect(fresh({ rules: undefined }).inspect().fasteners).toHaveLength(55);
  });

  test("refuses a wave that is not there, and arcade fields under the manual's rules", () => {
    expect(thrown(() => fresh({ level: 16 })).message).toMatch(/level.*15/);
    expect(thrown(() => fresh({ rules: "classic", level: 2 })).message).toMatch(/arcade rules/);
    expect(thrown(() => fresh({ rules: "classic", mixed: true })).message).toMatch(/arcade rules/);
  });
});

describe("the waves", () => {
  test("all differ in how they move or enter, and every fifth is a machine", () => {
    expect([WAVES.length, PARS.length]).toEqual([WAVE_COUNT, WAVE_COUNT]);
    const machines = seeds(15).filter((level) => fresh({ level }).inspect().arcade.plating);
    expect(machines).toEqual([5, 10, 15]);
    const formations = WAVES.filter(({ entry }) => entry !== undefined);
    expect(new Set(formations.map(({ motion, entry }) => `${motion} ${entry}`)).size).toBe(12);
  });

  test("bring in fasteners one at a time, each with its lesson", () => {
    const met = new Set("hb");
    for (const each of WAVES.filter(({ entry }) => entry !== undefined)) {
      const news = new Set(piecesIn(each).filter((letter) => !met.has(letter)));
      expect([...news]).toEqual(each.teaches === undefined ? [] : [LETTERS[each.teaches]]);
      for (const letter of news) met.add(letter);
    }
    expect(met.size).toBe(Piece.cog);
  });

  test.each(seeds(15))("the pilot clears wave %i, which has all that its picture has", (level) => {
    const game = started({ level });
    expect(game.inspect().arcade.left).toBe(piecesIn(WAVES[level - 1]).length);
    playUntil(
      game,
      (status) => status.level > level,
      () => game.autoplay(60),
    );
  });

  test("a player who does nothing loses the guard, and then each life", () => {
    const { events, status } = started().advance(Array(30_000).fill({}));
    const blows = eventsIn({ events }, "parry", "lost").map(({ type }) => type);
    expect([blows, status.phase]).toEqual([["parry", "lost", "lost", "lost"], "over"]);
  });

  test("a formation that reaches the line costs one life, and goes back up", () => {
    const standing = Array(15_000).fill({ fire: true });
    const [[seed, { tick }]] = seeds(6).flatMap((seed) =>
      eventsIn(started({ seed }).advance(standing), "overrun").map((event) => [seed, event]),
    );
    const game = started({ seed });
    game.step({ fire: true }, tick - 2);
    const [{ before, after, was, status }] = ticksOf(game, 1, idle);
    expect(status.lives).toBe(was.lives - 1);
    expect(after.formation.y).toBeLessThan(before.formation.y - 200);
  });

  test("the daily challenge deals other waves each day, with machines in their places", () => {
    const days = seeds(30).map((day) => mixWaves(20270100 + day));
    expect(new Set(days.map((waves) => JSON.stringify(waves.slice(0, 3)))).size).toBe(30);
    expect(new Set(days.map(([first]) => first.name)).size).toBeGreaterThan(8);
    for (const waves of days) {
      expect(waves.flatMap(({ entry }, at) => (entry === undefined ? at + 1 : []))).toEqual([
        5, 10, 15,
      ]);
    }
    const game = fresh({ ...view.daily(0), seed: 20270101 });
    expect(game.inspect().arcade.left).toBe(piecesIn(days[0][0]).length);
  });
});

describe("fasteners", () => {
  const count = ({ fasteners }, kind) => fasteners.filter((it) => it.kind === kind).length;

  test("a lock nut turns into a hex nut at its first hit", () => {
    for (const { before, after } of busted(wave(4), "lockNut")) {
      expect(count(after, "lockNut")).toBe(count(before, "lockNut") - 1);
      expect(after.arcade.left).toBe(before.arcade.left);
    }
  });

  test("a screw holds its place for 40 ticks before it falls straight", () => {
    const ticks = [...ticksOf(started({ level: 6 }), 900, idle)];
    const at = ticks.findIndex((tick) => tick.event("poise"));
    const { x, y } = ticks[at].event("poise");
    const screwAt = (later) =>
      ticks[at + later].after.fasteners.find(
        (it) => it.kind === "screw" && it.diving && Math.abs(it.x - x) < 4,
      );
    expect(screwAt(39).y).toBeLessThan(y);
    expect(screwAt(55).y).toBeGreaterThan(y + 80);
  });

  test("a rivet bursts into two sparks, and a coupling into two nuts", () => {
    const [rivet] = busted(wave(8), "rivet");
    expect(rivet.after.curls.length).toBe(rivet.before.curls.length + 2);
    const [coupling] = busted(wave(12), "coupling");
    expect(count(coupling.after, "hexNut")).toBe(count(coupling.before, "hexNut") + 2);
  });

  test("a pin that glances off a cap nut pays nothing, and leaves the chain alone", () => {
    const ticks = ticksOf(started({ level: 9 }), 900, () => ({ fire: true, x: 0.5 }));
    const [{ before, after, was, status }] = withEvent(ticks, "glance");
    expect([status.score, after.arcade.chain]).toEqual([was.score, before.arcade.chain]);
  });
});

describe("scoring", () => {
  test("a hit pays its points times the chain, doubled in flight and again when close", () => {
    const ticks = [2, 4, 7, 8, 9, 12].flatMap(wave);
    const risks = Object.entries({ wingNut: 30, hexNut: 20 }).flatMap(([kind, points]) =>
      busted(ticks, kind).map(({ event, after }) => {
        const { value, y } = event("knock") ?? event("intercept");
        const risk = event("knock") ? 1 : y > 410 ? 4 : 2;
        expect(value).toBe(points * risk * Math.min(1 + Math.floor(after.arcade.chain / 4), 5));
        return risk;
      }),
    );
    expect(new Set(risks)).toEqual(new Set([1, 2, 4]));
  });

  test("a miss halves the chain, but not one made with a tool", () => {
    const misses = withEvent([...wave(7), ...wave(9)], "miss").filter(
      ({ event }) => !event("link"),
    );
    for (const { before, after } of withEvent(misses, "slip")) {
      expect(after.arcade.chain).toBe(before.arcade.chain >> 1);
    }
    where(
      misses,
      ({ after, event }) => after.arcade.tool && after.arcade.chain > 0 && !event("slip"),
    );
  });

  test("a wave pays 20 for each hundredth of accuracy over a half", () => {
    const [{ event }] = withEvent(wave(2), "accuracy");
    expect(event("accuracy").value).toBeGreaterThan(50);
    expect(event("bonus").value).toBe(20 * (event("accuracy").value - 50));
  });

  test("the first life is earned at 5,000 points", () => {
    const game = started();
    let was;
    const status = playUntil(
      game,
      ({ score }) => score >= 5000,
      () => {
        was = game.status();
        game.autoplay(1);
      },
    );
    expect(status.lives).toBe(was.lives + 1);
  });
});

test("the spanner drops each tool in turn, and a fan fires three pins for ten seconds", () => {
  const game = started({ level: 6 });
  const { events } = game.watch(12_000);
  const caught = eventsIn({ events }, "caught");
  expect(new Set(caught.map(({ value }) => value))).toEqual(new Set([0, 1, 2, 3, 4]));
  const again = started({ level: 6 });
  again.autoplay(caught.find(({ value }) => value === 0).tick - 1);
  const ticks = [...ticksOf(again, 900)].filter(({ was }) => was.phase === "playing");
  const fanning = ticks.filter(({ after }) => after.arcade.tool === "fan");
  expect(fanning).toHaveLength(599);
  expect(Math.max(...fanning.map(({ after }) => after.arcade.pins.length))).toBeGreaterThanOrEqual(
    6,
  );
});

describe("a machine", () => {
  test("is dug open a few cells at a time, and only then can its cog be hit", () => {
    const ticks = wave(5);
    const strength = ({ fasteners }) => fasteners.find(({ kind }) => kind === "cog")?.strength;
    const firstDent = ticks.findIndex(({ before, after }) => strength(after) < strength(before));
    const bites = ticks
      .slice(0, firstDent)
      .map(({ before, after }) => cellsOf(before) - cellsOf(after))
      .filter(Boolean);
    expect(bites.length).toBeGreaterThanOrEqual(5);
    expect(Math.max(...bites)).toBeLessThan(20);
  });

  test("is wrecked with its last cog, and drops a life", () => {
    const ticks = wave(5);
    const [{ after }] = withEvent(ticks, "wreck");
    expect(after.fasteners).toEqual([]);
    expect(after.arcade.drops.map(({ tool }) => tool)).toContain("spare");
    const [{ was, status }] = where(ticks, ({ event }) => event("caught")?.value === 4);
    expect(status.lives).toBe(Math.min(was.lives + 1, 5));
    expect(cellsOf(ticks.at(-2).after)).toBe(0);
  });

  test("moves without its plating being baked again", () => {
    const scenery = new Scenery();
    const game = started({ level: 5 });
    const stamps = [];
    for (const ticks of [60, 240]) {
      scenery.take(game.advance(Array(ticks).fill({})).frame.lines);
      const shown = [];
      scenery.draw({ stamp: (shape, x, y) => shown.push({ shape, x, y }) });
      stamps.push(shown.at(-1));
    }
    expect(stamps[1].shape).toBe(stamps[0].shape);
    expect(Math.min(stamps[1].x, stamps[1].y)).toBeGreaterThan(20);
  });
});
