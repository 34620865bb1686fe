import { connect } from "phosphor-arcade/worker";
import { expect, onTestFinished, test, vi } from "vitest";

test("ten thousand games and kernels, opened and closed, leave the core's memory flat", async () => {
  // The worker's host runs on this thread, where its instance of the core can be seen.
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const engine = await connect({ worker: false });
  onTestFinished(() => engine.close());
  const { memory } = (await instantiate.mock.results[0].value).instance.exports;

  const use = async (seed) => {
    const game = await engine.start({ game: ["swarf", "blockbuster", "bouscule"][seed % 3], seed });
    await game.close();
    if (seed % 10 !== 0) return;
    const balls = await engine.createBalls({ columns: 30, rows: 30, cellWidth: 1, cellHeight: 1 });
    const hits = await engine.createHits({ outlines: [new Float32Array(400)] });
    const plate = await engine.createPlate({ columns: 64, rows: 8 });
    await balls.setBalls(new Float32Array(400));
    await hits.setBodies(new Float32Array([0, 0, 0, 1, 0]));
    await Promise.all([balls.step(), balls.close(), hits.close(), plate.close()]);
  };
  for (let seed = 0; seed < 100; seed++) await use(seed);
  const warm = memory.buffer.byteLength;
  for (let seed = 0; seed < 10_000; seed++) await use(seed);
  expect(memory.buffer.byteLength).toBe(warm);
});
