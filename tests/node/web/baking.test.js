import { expect, test, vi } from "vitest";
import { LINE_SIZE, LineField } from "../../../assembly/core/contract.ts";
import peen from "../../../cartridges/peen/game.ts";
import { ring } from "../../../common/drawing/paths.ts";
import { viewOf } from "../../../web/cartridge/view.ts";
import { loadView } from "../../../web/games/list.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { breakUp, burst } from "../../../web/tube/effects.ts";
import { Screen } from "../../../web/tube/screen.ts";
import { write } from "../../../web/tube/text.ts";
import { loadEngine } from "../../../worker/entries/engine.ts";
import { canvases, canvasInNode } from "../../support/canvas.js";
import { engine as ourEngine } from "../../support/play.js";

// With the clock stopped, the count alone limits a frame's baking.
vi.spyOn(performance, "now").mockReturnValue(0);

function bakesOf(act) {
  const before = canvases.bakes;
  act();
  return canvases.bakes - before;
}

function lineOf(group, length) {
  const line = Array(LINE_SIZE).fill(0);
  return Object.assign(line, { [LineField.group]: group, [LineField.x2]: length });
}

/** A second before play, as in a demo. */
function settle(screen) {
  for (let frame = 0; frame < 60; frame++) screen.draw(0, false);
}

/** For each tick of the pilot's play that bakes anything: how many sprites it needs at once. */
async function bakesInPlay(config, ticks, cartridge) {
  const view = cartridge ? viewOf(cartridge) : await loadView(config.game);
  const engine = cartridge ? await loadEngine({ games: [cartridge] }) : ourEngine;
  const screen = new Screen(canvasInNode());
  const earn = (names) => names;
  const show = view.show(engine.outlines(config.game), {
    ...{ screen, config, words: new Phrasebook().words(view.words), demo: false },
    scores: { seed: 1, best: () => ({ score: 0 }), earned: () => new Set(), earn },
    ...{ hand: () => "keys", pointerY() {}, say() {} },
    announce: (banner) => screen.announce(banner),
  });
  screen.begin(show);
  const game = engine.start({ ...config, seed: 1 });
  const counts = {};
  for (let tick = 0; tick < ticks; tick += 2) {
    const { frame, events, status } = game.watch(2);
    const now = (tick * 1000) / 60;
    show.take?.(frame, status);
    screen.take(frame, now);
    for (const event of events) show.react(event);
    const { sprites } = screen.tube;
    sprites.bakeExpected = () => false;
    // Nobody can foresee the shape of a girder that has been worn.
    const worn = events.some(({ type }) => type === "chip" || type === "grind");
    const count = bakesOf(() => screen.draw(now, false)) - Number(worn);
    delete sprites.bakeExpected;
    if (tick === 0) await vi.dynamicImportSettled().then(() => screen.bakeAhead());
    else if (count > 0) counts[`${tick} ${status.phase} ${events.map((it) => it.type)}`] = count;
  }
  expect(game.status().level).toBeGreaterThan(1);
  game.close();
  return counts;
}

test.each([
  [{ game: "swarf" }, 2400],
  [{ game: "swarf", rules: "arcade" }, 1300],
  [{ game: "blockbuster", rules: "arcade" }, 2600],
  [{ game: "blockbuster" }, 3400],
  [{ game: "bouscule", rules: "arcade" }, 2800],
  [{ game: "shotblast" }, 3400],
  [{ game: "shotblast", shot: 400 }, 1600],
])("%j has baked ahead what a level and the start of the next bring up", async (config, ticks) => {
  const counts = await bakesInPlay(config, ticks);
  // A paddle of a new length is baked when it comes.
  expect(Object.entries(counts).filter(([, count]) => count > 1)).toEqual([]);
  expect(Object.keys(counts).length).toBeLessThan(7);
});

test("a cartridge that lists what is upcoming bakes nothing in play", async () => {
  expect(await bakesInPlay({ game: "peen" }, 3000, peen)).toEqual({});
});

test("scenery that crumbles is stroked, and baked one group a frame when it is calm again", () => {
  const screen = new Screen(canvasInNode());
  screen.begin({ paint() {}, shapeOf() {} });
  const bakesAt = (length) => {
    const lines = Float32Array.from([0, 1, 2].flatMap((group) => lineOf(group, length)));
    screen.take({ tick: 0, figures: [], lines }, 0);
    return bakesOf(() => screen.draw(0, false));
  };
  const calm = (length) => Array.from({ length: 10 }, () => bakesAt(length)).join("");
  expect(calm(50)).toBe("3000000000");
  expect([49, 48, 47, 46, 45].map(bakesAt)).toEqual([1, 0, 0, 0, 0]);
  expect(calm(45)).toBe("0000011100");
});

test("bursts and wrecks bake nothing, and one digit brings the other nine", () => {
  const screen = new Screen(canvasInNode());
  let number = 1;
  screen.begin({ paint: (tube) => write(tube, String(number), 9, 9, { size: 9, colour: "red" }) });
  expect(bakesOf(() => settle(screen))).toBe(10);
  number = 9_876_543_210;
  screen.add(burst(9, 9, 77, "#123456"));
  screen.add(breakUp({ segments: ring(0, 0, 30) }, 9, 9));
  for (const now of [0, 200, 400, 800]) expect(bakesOf(() => screen.draw(now, false))).toBe(0);
});

test("what is upcoming is baked a little at a time, never in a pause, and again at a new size", () => {
  const screen = new Screen(canvasInNode());
  const shapes = Array.from({ length: 30 }, (_, size) => ({ segments: [0, 0, size, 0] }));
  screen.begin({ paint() {}, upcoming: () => shapes });
  expect(bakesOf(() => [screen.draw(0, false), screen.draw(0, true)])).toBe(0);
  const first = bakesOf(() => screen.draw(0, false));
  expect(first).toBeLessThan(30);
  expect(first + bakesOf(() => settle(screen))).toBe(90);
  screen.tube.resize(300);
  expect(bakesOf(() => settle(screen))).toBe(90);
});
