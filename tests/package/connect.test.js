import { connect } from "phosphor-arcade/worker";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { openHost } from "../support/browser.js";
import { node } from "../support/command.js";
import { PINNED, scriptedInputs } from "../support/scripts.js";

/** Plays the pinned game through `connect`, with `script` as the page's own worker. */
async function play({ script, before, ...options } = {}) {
  const page = await openHost({ before });
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url().split("/where/")[1]));
  const outcome = await page.evaluate(
    async ([script, options, setup, inputs]) => {
      const { connect } = await load("./worker.js");
      if (script) options.createWorker = () => new Worker(script);
      try {
        const game = await (await connect(options)).start(setup);
        await game.advance(inputs);
        return { hash: await game.hash(), workers: counts.workers };
      } catch ({ code, message }) {
        return { code, message, workers: counts.workers };
      }
    },
    [script, options, PINNED.setup, scriptedInputs(PINNED.ticks)],
  );
  return { ...outcome, wasm: fetched.filter((path) => path?.endsWith(".wasm")) };
}

const STANDALONE = "standalone/worker.js";
const answering = (pattern, answer) => (page) => page.context().route(pattern, answer);

test.each([
  [true, "standalone/core.simd.wasm"],
  [false, "standalone/core.baseline.wasm"],
])("the stand-alone worker fetches one wasm from beside it (simd: %s)", async (simd, wasm) => {
  expect(await play({ script: STANDALONE, simd })).toEqual({
    hash: PINNED.hash,
    workers: 1,
    wasm: [wasm],
  });
});

test("a stand-alone worker left from another version is refused", async () => {
  const before = answering("**/standalone/worker.js", async (route) => {
    const script = await (await route.fetch()).text();
    const body = script.replaceAll(version, "0.0.1");
    await route.fulfill({ contentType: "text/javascript", body });
  });
  expect(await play({ script: STANDALONE, before })).toMatchObject({
    code: "worker-failed",
    message: expect.stringContaining("0.0.1"),
  });
});

test("wasm served as octet-stream plays", async () => {
  const before = answering("**/*.wasm", async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ contentType: "application/octet-stream", body });
  });
  expect((await play({ script: STANDALONE, before })).hash).toBe(PINNED.hash);
});

test.each([200, 404])("an HTML page with status %i for wasm is a named error", async (status) => {
  const page = { status, contentType: "text/html", body: "<!doctype html><h1>Sorry</h1>" };
  const before = answering("**/*.wasm", (route) => route.fulfill(page));
  const outcome = await play({ script: STANDALONE, before });
  expect(outcome).toMatchObject({ code: "wasm-failed", workers: 0 });
});

test("slow wasm is waited for", async () => {
  const before = answering("**/*.wasm", (route) => void setTimeout(() => route.continue(), 700));
  expect((await play({ script: STANDALONE, before })).hash).toBe(PINNED.hash);
});

test("a worker whose script is missing rejects, and is not replaced by this thread", async () => {
  expect(await play({ script: "missing.js" })).toMatchObject({ code: "worker-failed", workers: 0 });
});

test("with `worker: false`, or with no Worker, the core runs on this thread", async () => {
  const before = (page) => page.addInitScript(() => delete window.Worker);
  for (const options of [{ worker: false }, { before }]) {
    expect(await play(options)).toMatchObject({ hash: PINNED.hash, workers: 0 });
  }
});

test.each(["worker", "createWorker", "simd"])("a bad `%s` is refused by name", async (name) => {
  const refusal = { code: "bad-option", message: expect.stringContaining(name) };
  await expect(connect({ [name]: "yes" })).rejects.toMatchObject(refusal);
});

test("in Node, an idle engine on this thread lets the process end", () => {
  const script = `import { connect } from "phosphor-arcade/worker";
    const game = await (await connect({ worker: false })).start({ game: "swarf", seed: 1 });
    console.log((await game.status()).phase);`;
  expect(node("--input-type=module", "-e", script)).toMatchObject({ status: 0, stdout: "ready\n" });
});
