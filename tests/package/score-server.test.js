// The example score board, installed as its user would install it, and asked over loopback.

import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { readReplay, writeReplay } from "../../common/engine/replay/file.ts";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { arcadeOn } from "../support/arcade.js";
import { ROOT } from "../support/command.js";
import { visit } from "./hosts.js";
import { INSTALLED, npm, PROJECT } from "./project.js";

const FOLDER = join(PROJECT, "score-server");
const inFolder = (name) => join(FOLDER, name);
const load = (path) => import(pathToFileURL(path).href);

cpSync(join(ROOT, "docs/examples/score-server"), FOLDER, {
  recursive: true,
  filter: (path) => !path.endsWith("node_modules"),
});
const manifest = JSON.parse(readFileSync(inFolder("package.json"), "utf8"));
delete manifest.dependencies["phosphor-arcade"];
writeFileSync(inFolder("package.json"), JSON.stringify(manifest));
npm("install --prefer-offline --ignore-scripts --no-audit --no-fund", FOLDER);
symlinkSync(INSTALLED, inFolder("node_modules/phosphor-arcade"), "junction");

const { scoreBoard } = await load(inFolder("app.js"));
const { openLedger } = await load(inFolder("ledger.js"));
const local = await (await load(join(INSTALLED, "dist/engine.js"))).loadEngine();
const worker = await (await load(join(INSTALLED, "dist/worker.node.js"))).connect();
afterAll(() => worker.close());

async function serve({ file = ":memory:", mostSeeds = 100, engine = worker } = {}) {
  const ledger = openLedger(file, mostSeeds);
  const server = scoreBoard({ ledger, engine, mostWaiting: 2 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    ledger.close();
    vi.useRealTimers();
  });
  const address = `http://127.0.0.1:${server.address().port}/`;
  const post = async (path, body) => {
    const response = await fetch(address + path, { method: "POST", body });
    return { status: response.status, ...(await response.json()) };
  };
  return {
    address,
    post,
    send: ({ replay }, name = "Ada") => post(`scores?${new URLSearchParams({ name })}`, replay),
    best: async () => (await fetch(`${address}scores`)).json(),
    async setup() {
      const { status, ...setup } = await post("setups");
      expect(status).toBe(201);
      return setup;
    },
  };
}

function played(setup, ticks = 540) {
  const game = local.start(setup);
  game.autoplay(ticks);
  const result = { replay: game.replay(), score: game.status().score };
  game.close();
  return result;
}

const hoursPass = (hours) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + hours * 36e5 });

test("a game goes on the board once, with the score that the server got, and outlasts a restart", async () => {
  const file = inFolder("kept.db");
  const board = await serve({ file });
  const [game, later] = [played(await board.setup()), played(await board.setup(), 1)];
  expect(game.score).toBeGreaterThan(0);
  const twice = await Promise.all([board.send(game, "Zoë'); --"), board.send(game, "Zoë'); --")]);
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);

  const again = await serve({ file });
  expect([(await again.send(game)).status, (await again.send(later)).status]).toEqual([409, 201]);
  expect(await again.best()).toEqual([
    { name: "Zoë'); --", score: game.score },
    { name: "Ada", score: 0 },
  ]);
});

test("what is refused without being played leaves the seed good", async () => {
  const board = await serve();
  const setup = await board.setup();
  const long = played(setup, 3600);
  const answers = [
    await board.send(played({ ...setup, seed: (setup.seed ^ 1) >>> 0 })),
    await board.send(played({ game: "bouscule", seed: setup.seed })),
    await board.send(long),
    await board.send(long, " "),
    await board.send({ replay: "not a replay" }),
    await board.send({}),
    await board.send({ replay: new Uint8Array(300_000) }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([409, 422, 422, 400, 422, 422, 413]);
  expect([answers[1].error, answers[2].error].join()).toMatch(/bouscule.*3600 ticks/);
  hoursPass(1);
  expect(await board.send(long)).toEqual({ status: 201, score: long.score });
});

test("a replay that claims more than its inputs give is refused, and spends its seed", async () => {
  const board = await serve();
  const game = played(await board.setup());
  const replay = writeReplay({ ...readReplay(DEFINITIONS, game.replay), score: 99_999 });
  const forged = await board.send({ replay });
  expect([forged.status, (await board.send(game)).status]).toEqual([422, 409]);
  expect(await board.best()).toEqual([]);
});

test("only so many seeds are out at once, and each lasts a day", async () => {
  const board = await serve({ mostSeeds: 1 });
  const game = played(await board.setup());
  expect((await board.post("setups")).status).toBe(503);
  hoursPass(25);
  expect([(await board.send(game)).status, (await board.post("setups")).status]).toEqual([
    409, 201,
  ]);
});

test("a full queue turns a game away at once, and takes it later", async () => {
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  const verify = vi.fn((...args) => gate.then(() => worker.verify(...args)));
  const board = await serve({ engine: { verify } });
  const games = [];
  while (games.length < 3) games.push(played(await board.setup()));
  const queued = games.slice(0, 2).map((game) => board.send(game));
  await expect.poll(() => verify.mock.calls.length).toBe(2);
  expect((await board.send(games[2])).status).toBe(503);
  open();
  const answers = [...(await Promise.all(queued)), await board.send(games[2])];
  expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
});

test("its page sends a game when it ends, shows the name as text, and takes a new seed", async () => {
  const page = await visit((await serve()).address);
  const arcade = arcadeOn(page);
  const seed = () => arcade.element.evaluate((it) => it.seed);
  await expect.poll(seed).toEqual(expect.any(Number));
  const first = await seed();
  await arcade.ready();
  await page.getByLabel("Your name").fill("<b>Ada</b>");
  // A whole game takes minutes, so this one is played here, from the setup that the case was given.
  const { replay, score } = played(await arcade.element.evaluate((it) => it.setup()));
  await arcade.element.evaluate((it, bytes) => {
    it.dispatchEvent(
      new CustomEvent("arcade-over", { detail: { replay: Uint8Array.from(bytes) } }),
    );
  }, Array.from(replay));
  const rows = () => page.locator("body > ol > li").allTextContents();
  await expect.poll(rows).toEqual([`<b>Ada</b>: ${score}`]);
  await expect.poll(seed).not.toBe(first);
});
