// Recorded games. They were played once and must play the same for ever: never record them again.

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { SwarfEvent } from "../../../assembly/games/swarf/contract.ts";
import { STAGE_CODES } from "../../../common/games/blockbuster/brick-kinds.ts";
import { recordingOf } from "../../../web/replay/recording.ts";
import { fixture, fixturePath } from "../../support/originals.js";
import { baseline, engine, thrown } from "../../support/play.js";

const NAMES = readdirSync(fixturePath("replays"));

function eventsOf(game) {
  return NAMES.filter((name) => name.startsWith(game)).flatMap((name) => {
    const { setup, inputs } = recordingOf(fixture(`replays/${name}`));
    return engine.start(setup).advance(inputs).events;
  });
}

test.each(NAMES)("%s verifies on both builds", (name) => {
  const replay = fixture(`replays/${name}`);
  expect(engine.verify(replay).tick).toBeGreaterThan(500);
  expect(baseline.verify(replay)).toEqual(engine.verify(replay));
});

test("the library covers every brick code, and everything that happens in Swarf", () => {
  const hits = eventsOf("blockbuster").filter(({ type }) => type === "hit");
  const codes = new Set(hits.map(({ value }) => String.fromCharCode(value)));
  expect([...STAGE_CODES].filter((code) => !codes.has(code))).toEqual([" "]);
  const types = new Set(eventsOf("swarf").map(({ type }) => type));
  const all = Object.values(SwarfEvent).filter((name) => typeof name === "string");
  expect(
    [...all, "start", "level", "lost", "cleared", "over"].filter((type) => !types.has(type)),
  ).toEqual([]);
});

function tenMinutes(inputAt) {
  const game = engine.start({ game: "blockbuster", seed: 1, balls: 9999 });
  for (let tick = 0; tick < 36_000; tick++) game.step(inputAt(tick));
  expect(game.status().tick).toBe(36_000);
  return game.replay();
}

test("ten minutes take under 10 KB by keys, and 50 KB by pointer", () => {
  const keys = (tick) => ({ left: tick % 47 < 15, right: tick % 47 > 30, fire: tick % 60 < 5 });
  expect(tenMinutes(keys).length).toBeLessThan(10_000);
  const pointer = (tick) => ({ x: 0.5 + 0.45 * Math.sin(tick / 9), fire: tick % 60 < 5 });
  expect(tenMinutes(pointer).length).toBeLessThan(50_000);
});

test("an altered input is refused at the first checkpoint after it", () => {
  const [honest, altered] = [100, 101].map((ticks) => {
    const game = engine.start({ game: "blockbuster", seed: 1 });
    game.step({}, 1000);
    game.step({ x: ticks / 1024 }, 1000);
    return game.replay();
  });
  const at = honest.findIndex(
    (byte, at) => honest[at - 1] === 0xff && byte === 101 && altered[at] === 102,
  );
  expect(thrown(() => engine.verify(honest.with(at, 102)))).toMatchObject({
    code: "false-replay",
    message: expect.stringContaining("at tick 1200"),
  });
});

test("verify reports a home-made level, so it cannot pass for ours", () => {
  const setupOf = (name) => engine.verify(fixture(`replays/blockbuster-${name}.replay`)).setup;
  expect([setupOf("every-code").stages[0].name, setupOf("our-stages").stages]).toEqual([
    "Every code",
    undefined,
  ]);
});
