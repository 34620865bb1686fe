// Uses up a capped memory, and prints what the engine did about it.

import { loadEngine } from "phosphor-arcade/engine";

const engine = await loadEngine();
const sizeOf = (side) => ({ columns: side, rows: side, cellWidth: 10, cellHeight: 8 });
const grid = (side) => engine.createBalls(sizeOf(side));
const refusals = [];

function untilRefused(make) {
  const made = [];
  try {
    while (made.length < 100_000) made.push(make());
  } catch (error) {
    refusals.push(error.code ?? `${error}`);
  }
  return made;
}

const kept = grid(4);
kept.setBalls(Float32Array.of(5, 4, 1, 0));
const hits = engine.createHits({ outlines: [new Float32Array(4 * 4096)] });
const world = engine.createWorld(sizeOf(256));
const checkers = Array.from({ length: 256 * 128 }, (_, at) => [2 * at + ((at >> 7) & 1), 1]);
world.step(0, { cells: Int32Array.from(checkers.flat()), add: Float32Array.of(15, 4, 0, 0) });
const hash = world.hash();
// Restoring needs more memory only for a state that is larger than any so far.
const fuller = engine.createWorld(sizeOf(256));
fuller.step(0, { add: new Float32Array(4 * 10_000) });
const snapshot = fuller.snapshot();
fuller.close();

const grids = untilRefused(() => grid(1024));
const rest = [
  ...untilRefused(() => engine.createWorld(sizeOf(512))),
  ...untilRefused(() => engine.createPlate({ columns: 64, rows: 4096 })),
  ...untilRefused(() => grid(1)),
  ...untilRefused(() => engine.start({ game: "swarf", seed: 1 })),
];
untilRefused(() => kept.setBalls(new Float32Array(4 * 1000)));
untilRefused(() => hits.setBodies(Float32Array.of(0, 0, 0, 1, 0)));
untilRefused(() => hits.sweep(new Float32Array(4 * 1000)));
const dig = [{ x: 0, y: 0, radius: 90, strength: 0 }];
untilRefused(() => world.step(1, { carve: dig, add: new Float32Array(4 * 1000) }));
untilRefused(() => world.contour());
untilRefused(() => world.cast(new Float32Array(4 * 100_000)));
untilRefused(() => world.restore(snapshot));
const isWorldKept = world.hash() === hash;
const ball = [...kept.step().balls];

for (const each of [...grids, ...rest]) each.close();
const gridsAgain = untilRefused(() => grid(1024)).length;
console.log(JSON.stringify({ refusals, grids: grids.length, gridsAgain, ball, isWorldKept }));
