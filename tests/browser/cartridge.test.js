// Somebody else's game, in the bare case.

import { readFileSync } from "node:fs";
import { loadEngine } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { writeReplayLink } from "../../common/engine/replay/link.ts";
import { arcadeOn, fingerOn } from "../support/arcade.js";
import { open, PHONE } from "../support/browser.js";
import { counter } from "../support/cartridges.js";

const SOURCE = readFileSync(new URL("../support/cartridges.js", import.meta.url), "utf8");
const FILES = {
  "maker.html": `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>Maker</title><body style="margin:0"><script type="module">
    import { mount } from "./case.js";
    import { counter } from "./counter.js";
    const createWorker = () => new Worker("./serve.js", { type: "module" });
    window.put = ({ change, inWorker, ...options }) => {
      const game = { ...counter, ...change };
      window.arcade = mount(document.body, { game, ...(inWorker && { createWorker }), ...options });
      arcade.focus();
    };
    window.cartridge = counter;</script>`,
  "counter.js": SOURCE,
  "serve.js": `import { serveGames } from "./game.js";
    import { counter } from "./counter.js";
    const tick = (state, input, play) => { while (input.up); counter.tick(state, input, play); };
    serveGames([{ ...counter, tick }]);`,
};

async function openMaker(options) {
  const before = (page) =>
    page.context().route(/(maker\.html|counter\.js|serve\.js)$/, (route) => {
      const name = route.request().url().split("/").pop();
      const contentType = `text/${name.endsWith("js") ? "javascript" : "html"}; charset=utf-8`;
      return route.fulfill({ body: FILES[name], contentType });
    });
  const page = await open("maker.html", {
    viewport: { width: 800, height: 700 },
    before,
    ...options,
  });
  const arcade = arcadeOn(page);
  return {
    ...arcade,
    /** Mounts it on a fresh page. */
    async put(given = {}) {
      if (await page.evaluate(() => window.arcade !== undefined)) await page.reload();
      await page.waitForFunction(() => window.put);
      await page.evaluate((given) => put(given), given);
    },
    fault: () => arcade.element.getByRole("alert").textContent(),
    async press(key) {
      await page.keyboard.press(key);
      await arcade.ticks(2);
    },
    async menu(tab) {
      await page.keyboard.press("h");
      await arcade.key(tab).click();
      return arcade.element.locator(".page");
    },
  };
}

test("it gets the keys, words, autosave, a score board and a replay that verifies", async () => {
  const arcade = await openMaker();
  const { page } = arcade;
  await arcade.put({ inWorker: true, lang: "fr" });
  await arcade.until({ demo: true, phase: "playing" });
  await page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await arcade.press("Space");
  expect(await arcade.line()).toBe("Reçu 1");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => arcade.middleOf(545, 10)).toBeLessThan(40);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.press("p");
  await arcade.until({ paused: true });
  const left = await arcade.status();

  await arcade.put({ inWorker: true });
  await arcade.until(left);
  await page.evaluate(() => {
    window.over = new Promise((over) => arcade.hooks({ over }));
  });
  await arcade.press("p");
  await arcade.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  const replay = Uint8Array.from(await page.evaluate(async () => [...(await over).replay]));
  const engine = await loadEngine({ games: [counter] });
  expect(engine.verify(replay)).toMatchObject({ phase: "over", score: 10, assisted: false });

  // Another version has no score to beat, and refuses the replay, which stays stored.
  await arcade.put({ change: { version: 3 } });
  await arcade.until({ demo: true });
  expect((await arcade.lcd()).join()).toContain("Best 0");
  const watch = (bytes) => page.evaluate((it) => arcade.watch(Uint8Array.from(it)), [...bytes]);
  await expect(watch(replay)).rejects.toThrow("from version 2 of counter, and this is version 3");
  const ours = engine.start({ game: "swarf", seed: 1 }).replay();
  await expect(watch(ours)).rejects.toThrow("it is a game of swarf, which is not here");
  await arcade.put();
  await expect.poll(async () => (await arcade.lcd()).join()).toContain("Best 10");
  await watch(replay);
  expect(await arcade.line()).toBe("Replay");
});

test("a fault is shown as text, and its replay is kept and plays it again", async () => {
  const arcade = await openMaker(PHONE);
  const { page } = arcade;
  await arcade.put({ change: { title: "<i>Counter</i>" } });
  await arcade.ready();
  await page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await arcade.press("Space");
  await page.keyboard.press("n");
  await expect.poll(arcade.fault).toMatch(/counter\.tick threw at tick \d+: <b>out of cheese<\/b>/);
  const [, message] = /(counter\.tick.*<\/b>)/.exec(await arcade.fault());
  expect(await arcade.element.locator("b:text('cheese'), i:text('Counter')").count()).toBe(0);
  const downloading = page.waitForEvent("download");
  await arcade.key("Download").click();
  const engine = await loadEngine({ games: [counter] });
  const replay = readFileSync(await (await downloading).path());
  expect(() => engine.verify(replay)).toThrow(message);

  // The game itself waits, just short of the fault.
  await page.evaluate(() => arcade.start());
  await arcade.until({ demo: false, paused: true, score: 10 });
  const library = await arcade.menu("Library");
  await library.getByRole("button", { name: /^Watch/ }).waitFor();
  await library.getByRole("button", { name: /^Watch/ }).click();
  await expect.poll(arcade.fault).toContain(message);
});

test("new rules take over the game in hand, and Start passes by one that they fail on", async () => {
  const arcade = await openMaker();
  const { page } = arcade;
  await arcade.put({ challenge: "daily" });
  await arcade.ready();
  expect(await page.evaluate(() => arcade.setup().seed)).toBeGreaterThan(20_000_000);
  await page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await arcade.press("Space");
  await page.evaluate(() => {
    arcade.game = { ...cartridge, tick: (_, __, play) => play.pressed.fire && play.addScore(7) };
  });
  await arcade.until({ demo: false, paused: true, score: 7 });
  await page.evaluate(() => {
    arcade.game = { ...cartridge, pilot: undefined, tick: (_, input) => input.fire && missing };
  });
  await expect.poll(arcade.fault).toContain("missing is not defined");
  await page.keyboard.press("Enter");
  await arcade.until({ demo: true, phase: "playing" });
  await page.evaluate(() => arcade.update({ game: cartridge }));
  await arcade.until({ demo: false, paused: true, score: 10 });
});

test("a tick that never returns stops its worker, and the game can go on", async () => {
  const arcade = await openMaker();
  await arcade.put({ inWorker: true });
  await arcade.ready();
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await arcade.press("Space");
  await arcade.page.keyboard.press("ArrowUp");
  await expect.poll(arcade.fault).toContain("stuck in one tick for 5 seconds");
  await expect.poll(() => arcade.page.workers().length).toBe(0);
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false, paused: true, score: 10 });
});

test("a finger fires as it lifts, or holds a side, as the cartridge asks", async () => {
  const arcade = await openMaker(PHONE);
  const finger = await fingerOn(arcade.page);
  const begin = async (controls) => {
    await arcade.put({ change: { controls }, storage: false });
    await arcade.page.evaluate(() => arcade.start());
    await arcade.until({ demo: false, phase: "playing" });
    return arcade.tubeBox();
  };
  const { x, y, width } = await begin({ fire: "release" });
  await finger.down(x + 100, y + 100);
  for (const by of [10, 40, 80]) await finger.move(x + 100 + by, y + 100);
  await expect.poll(() => arcade.middleOf(545, 10)).toBeGreaterThan(300);
  expect((await arcade.status()).score).toBe(0);
  await finger.up();
  await arcade.until({ score: 10 });

  await begin({ pointer: false });
  await finger.down(x + width - 20, y + 100);
  await expect.poll(() => arcade.middleOf(545, 10)).toBeGreaterThan(440);
  await finger.up();
  await arcade.ticks(2);
  expect((await arcade.status()).score).toBe(0);
});

test("with links, a maker's page opens the replay or the challenge in its address", async () => {
  const game = (await loadEngine({ games: [counter] })).start({ game: "counter", seed: 9 });
  game.autoplay(900);
  const arcade = await openMaker();
  await arcade.page.evaluate((hash) => (location.hash = hash), writeReplayLink(game.replay()));
  await arcade.put({ links: true });
  await expect.poll(arcade.line).toBe("Replay · Assisted");
  await arcade.page.evaluate(() => (location.hash = "challenge=daily-2026-12-24"));
  await expect.poll(() => arcade.page.evaluate(() => arcade.setup()?.seed)).toBe(20261224);
});

test("the bare case knows no game by name, and reads none of their files", async () => {
  const arcade = await openMaker();
  await expect(arcade.put({ game: "swarf" })).rejects.toThrow("game must be a cartridge here");
  await expect(arcade.put({ change: { tick: 3 } })).rejects.toThrow("tick must be a function");
  await arcade.put();
  await arcade.ready();
  const opening = arcade.page.evaluate(() => arcade.open([new File(["1 2"], "stage0")]));
  await expect(opening).rejects.toThrow("stage0: this game opens only replays and backups");
});
