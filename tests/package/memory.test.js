import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { connect, GAME_NAMES } from "phosphor-arcade/worker";
import { expect, onTestFinished, test, vi } from "vitest";

test("two thousand games and kernels, opened and closed, leave the core's memory flat", async () => {
  // The worker's host runs on this thread, where its instance of the core can be seen.
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const engine = await connect({ worker: false });
  onTestFinished(() => engine.close());
  const { memory } = (await instantiate.mock.results[0].value).instance.exports;

  const use = async (seed) => {
    // Casting a workpiece takes a hundred times as long as starting any other game.
    const names = GAME_NAMES.filter((name) => name !== "shotblast" || seed % 100 < 4);
    const game = await engine.start({ game: names[seed % names.length], seed });
    await game.close();
    if (seed % 10 !== 0) return;
    const balls = await engine.createBalls({ columns: 30, rows: 30, cellWidth: 1, cellHeight: 1 });
    const hits = await engine.createHits({ outlines: [new Float32Array(400)] });
    const plate = await engine.createPlate({ columns: 64, rows: 8 });
    const world = await engine.createWorld({ columns: 30, rows: 30, cellWidth: 1, cellHeight: 1 });
    await world.step(1, { add: new Float32Array(400), cells: Int32Array.of(99, 1) });
    await Promise.all([world.contour(), world.close()]);
    await balls.setBalls(new Float32Array(400));
    await hits.setBodies(new Float32Array([0, 0, 0, 1, 0]));
    await Promise.all([balls.step(), balls.close(), hits.close(), plate.close()]);
  };
  for (let seed = 0; seed < 100; seed++) await use(seed);
  const warm = memory.buffer.byteLength;
  for (let seed = 0; seed < 2000; seed++) await use(seed);
  expect(memory.buffer.byteLength).toBe(warm);
});

test("when memory runs out, each call is refused by name, and closing makes room again", () => {
  const pages = (64 << 20) >> 16;
  const script = new URL("run-out.js", import.meta.url);
  const run = spawnSync(process.execPath, [`--wasm-max-mem-pages=${pages}`, fileURLToPath(script)]);
  expect(`${run.stderr}`).toBe("");
  const { refusals, grids, gridsAgain, ball, isWorldKept } = JSON.parse(run.stdout);
  expect(refusals).toEqual(Array(13).fill("too-large"));
  expect(isWorldKept).toBe(true);
  expect(grids).toBeGreaterThanOrEqual(6);
  expect([gridsAgain, ball]).toEqual([grids, [6, 4, 1, 0]]);
});
