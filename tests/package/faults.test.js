// What embedded games are known to do to the pages that they are on.

import { expect, test } from "vitest";
import { arcadeOn } from "../support/arcade.js";
import { openHost } from "../support/browser.js";
import { startOn } from "./hosts.js";

test("of two games and a text area, only the one with the focus takes keys", async () => {
  const page = await openHost({ viewport: { width: 800, height: 760 } });
  await page.evaluate(() => {
    host.style.display = "flex";
    window.games = ["swarf", "blockbuster"].map((game) => api.mount(host, { game }));
    host.after(document.createElement("textarea"));
    return Promise.all(games.map(({ ready }) => ready));
  });
  const demos = () => page.evaluate(() => games.map((game) => game.status().demo));
  const area = page.locator("body > textarea");
  await area.pressSequentially("a p\nd");
  expect([await area.inputValue(), await demos()]).toEqual(["a p\nd", [true, true]]);

  await startOn(page);
  for (const key of ["Space", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await arcadeOn(page).ticks(10);
  expect([await page.evaluate(() => scrollY), await demos()]).toEqual([0, [false, true]]);

  const focusAfterTab = async () => {
    await page.keyboard.press("Tab");
    return page.evaluate(() => document.activeElement.tagName);
  };
  await expect.poll(focusAfterTab).toBe("TEXTAREA");
});

test("a hundred mounts, some destroyed as they load, leave nothing running", async () => {
  const page = await openHost();
  const arcade = arcadeOn(page);
  const listeners = await arcade.count("listeners");
  await page.evaluate(async () => {
    for (let round = 0; round < 100; round++) {
      const each = api.mount(host, { game: api.GAME_NAMES[round % 3], sound: true });
      if (round % 20 === 0) await each.ready;
      else if (round % 4 === 0) await new Promise((done) => setTimeout(done, round / 4));
      each.destroy();
    }
    window.last = api.mount(host, { game: "swarf", sound: true });
  });
  await startOn(page);
  await expect.poll(() => arcade.count("notes")).toBeGreaterThan(0);
  await page.evaluate(() => last.destroy());
  await arcade.settles();
  const left = () => ({ ...counts, sounding: audio.filter((it) => it.state === "running").length });
  await expect
    .poll(() => page.evaluate(left))
    .toMatchObject({ workers: 0, listeners, sounding: 0 });
});

test("mounting, unmounting and mounting in one task, then a move, leaves one game", async () => {
  const page = await openHost();
  await page.evaluate(() => {
    api.mount(host, { game: "swarf" }).destroy();
    const element = api.mount(host, { game: "swarf" });
    element.remove();
    host.append(element);
  });
  const arcade = await startOn(page);
  await arcade.element.evaluate((it) => document.body.prepend(it));
  expect(await arcade.status()).toMatchObject({ demo: false });
  expect(await page.locator("phosphor-arcade .glass canvas").count()).toBe(1);
  await expect.poll(() => arcade.count("workers")).toBe(1);
});

test("a worker that is killed in mid-call rejects that call, and all later ones", async () => {
  const page = await openHost();
  const codes = await page.evaluate(async () => {
    const { connect } = await load("./worker.js");
    const worker = new Worker("standalone/worker.js");
    const engine = await connect({ createWorker: () => worker });
    const game = await engine.start({ game: "swarf", seed: 1 });
    const waiting = [game.autoplay(1_000_000), game.status()];
    worker.terminate();
    const calls = await Promise.allSettled([...waiting, game.hash()]);
    return [...calls.map(({ reason }) => reason?.code), counts.workers];
  });
  expect(codes).toEqual(["worker-failed", "worker-failed", "worker-failed", 0]);
});

test("a game takes its room at once, so loading moves nothing", async () => {
  const page = await openHost();
  const tops = await page.evaluate(async () => {
    const { ready } = api.mount(host, { game: "bouscule" });
    const before = field.offsetTop;
    await ready;
    return [before, field.offsetTop];
  });
  expect(tops[0]).toBeGreaterThan(400);
  expect(tops[1]).toBe(tops[0]);
});

test("a page's own buttons start a game with sound, steer it, and toggle its pause", async () => {
  const page = await openHost();
  await page.evaluate(() => {
    const game = api.mount(host, { game: "swarf", sound: true });
    const acts = {
      Go: () => game.start(),
      Shoot: () => game.send({ fire: true }),
      Toggle: () => (game.status().paused ? game.resume() : game.pause()),
    };
    for (const [textContent, onclick] of Object.entries(acts)) {
      host.before(Object.assign(document.createElement("button"), { textContent, onclick }));
    }
    return game.ready;
  });
  const arcade = arcadeOn(page);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  await click("Go");
  await expect.poll(() => arcade.count("notes")).toBeGreaterThan(0);
  await arcade.element.evaluate((it) => it.focus());
  for (const paused of [true, false]) {
    await click("Toggle");
    await arcade.until({ paused });
  }
  await click("Shoot");
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
});
