import { ArcadeError, connect } from "phosphor-arcade/worker";
import { afterAll, expect, test, vi } from "vitest";
import { engine } from "../../support/play.js";
import { PINNED, scriptedInputs } from "../../support/scripts.js";

const remote = await connect();
afterAll(() => remote.close());

test("a game in a worker is the game on this thread", async () => {
  const inputs = scriptedInputs(PINNED.ticks);
  const [there, here] = [await remote.start(PINNED.setup), engine.start(PINNED.setup)];
  expect(await there.advance(inputs)).toEqual(here.advance(inputs));
  expect(await there.inspect()).toEqual(here.inspect());
  const replay = await there.replay();
  expect(await remote.verify(replay)).toEqual(engine.verify(replay));
  expect(await (await remote.restore(replay)).hash()).toBe(PINNED.hash);
});

test("calls take effect in the order made", async () => {
  const game = await remote.start(PINNED.setup);
  const calls = [game.step({}, 2), game.status(), game.autoplay(3), game.status()];
  expect((await Promise.all(calls)).map((status) => status?.tick)).toEqual([
    undefined,
    2,
    undefined,
    5,
  ]);
});

test("a recycled frame's buffer is handed over, not copied", async () => {
  const game = await remote.start(PINNED.setup);
  const { frame } = await game.advance([{}]);
  const figures = [...frame.figures];
  const next = await game.advance([{}], { recycle: frame });
  expect(frame.figures.length).toBe(0);
  expect([...next.frame.figures]).toEqual(figures);
});

test("calls leave nothing to be finalised, which would cost a page its place in the Back cache", async () => {
  const play = async () => {
    await remote.outlines("swarf");
    const game = await remote.start(PINNED.setup);
    await game.advance([{}]);
    await game.close();
  };
  await play();
  const register = vi.spyOn(FinalizationRegistry.prototype, "register");
  await play();
  const count = register.mock.calls.length;
  register.mockRestore();
  expect(count).toBe(0);
});

test("errors keep their class and code, and the worker goes on", async () => {
  const error = await remote.start({ game: "swarf", seed: -1 }).catch((error) => error);
  expect(error).toBeInstanceOf(ArcadeError);
  expect(error.code).toBe("bad-setup");
  const game = await remote.start(new Proxy(PINNED.setup, {}));
  await game.step(new Proxy({ fire: true }, {}));
  expect((await game.status()).phase).toBe("playing");
  await game.close();
  await expect(game.status()).rejects.toMatchObject({ code: "closed" });
});

test("closing the engine rejects the calls that wait, and all later ones", async () => {
  const own = await connect({ simd: false });
  expect(own.simd).toBe(false);
  const game = await own.start(PINNED.setup);
  const waiting = expect(game.autoplay(100_000)).rejects.toMatchObject({ code: "closed" });
  await own.close();
  await waiting;
  await expect(game.status()).rejects.toMatchObject({ code: "closed" });
});
