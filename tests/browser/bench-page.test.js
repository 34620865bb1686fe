import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PINNED_HASHES } from "../../bench/scenes/pins.ts";
import { readResult } from "../../bench/scenes/result/file.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import { hashesOf, madeUpResult, VERSION_1 } from "../node/bench/support.js";
import { storedOn } from "../support/arcade.js";
import { open, PHONE } from "../support/browser.js";

const STILL = { reducedMotion: "reduce" };

const button = (within, name) => within.getByRole("button", { name });
const cards = (page, name) => page.locator(".bench-key > li").filter({ hasText: name });

function drop(page, files) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) {
      dataTransfer.items.add(new File([JSON.stringify(content)], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

async function exported(page, card) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(card, "Export").click(),
  ]);
  return readResult(readFileSync(await saved.path(), "utf8"));
}

test("a run is measured and kept; a second that is stopped is kept beside it, marked", async () => {
  const page = await open("site/?bench", STILL);
  await page.getByLabel("Time to spend").selectOption("Quick look");
  await button(page, "Measure this device").click();
  await page.getByText("Every hash is the expected one.").waitFor({ timeout: 280_000 });
  const mine = cards(page, "This device");
  const whole = await exported(page, mine);
  expect([hashesOf(whole), whole.complete]).toEqual([PINNED_HASHES, true]);
  expect(whole.machine.engine).toMatch(/^Chrome \d+$/);
  expect(await page.getByRole("img", { name: /^This device: 100: / }).count()).toBe(1);
  await drop(page, { "again.json": whole });
  await page.getByText("again.json is on the chart already.").waitFor();

  await button(page, "Measure this device").click();
  const stored = () =>
    storedOn(page).then((all) => Object.keys(all).filter((key) => key.includes(":bench:")).length);
  await expect.poll(stored, { timeout: 120_000 }).toBe(2);
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await mine.first().textContent()).toContain("partial");
  expect((await exported(page, mine.first())).complete).toBe(false);
  expect(await exported(page, mine.last())).toEqual(whole);
}, 420_000);

test("dropped results are plotted as text, marked, kept through a change of language, and removable", async () => {
  const page = await open("site/?bench", { ...PHONE, ...STILL });
  await button(page, "Measure this device").waitFor();
  const good = madeUpResult({ cpu: `<b>${"x".repeat(150)}</b>`, hash: "00" });
  const old = JSON.parse(readFileSync(VERSION_1, "utf8"));
  await drop(page, {
    "good.json": good,
    "copy.json": good,
    "old.json": old,
    "other.json": { game: "swarf" },
  });
  await page.getByText("hash differs").waitFor();
  expect(await cards(page, ".json").count()).toBe(2);
  expect(await cards(page, "good.json").textContent()).toContain("<b>xxx");
  expect(await cards(page, "old.json").textContent()).toContain("11 of 11");
  expect(await page.locator(".bench-line", { hasText: /old\.json.*not comparable/ }).count()).toBe(
    11,
  );
  expect(await page.getByRole("alert").textContent()).toMatch(
    /^other\.json .* not a benchmark result/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(cards(page, "good.json"), "Remove").click();
  expect(await page.getByText("hash differs").count()).toBe(0);
  await button(page, "Undo the removal").click();
  await button(cards(page, "old.json"), "Remove").click();
  await page.getByLabel("Language").selectOption("fr");
  await page.getByText("empreinte différente").waitFor();
  expect(await cards(page, ".json").count()).toBe(1);
});

test("the live balls break bricks", async () => {
  const page = await open("site/?bench");
  const counted = async () =>
    Number((await page.getByText(/^Bricks broken/).textContent()).replace(/\D/g, ""));
  await expect.poll(counted).toBeGreaterThan(0);
});

test("a worker that cannot be fetched is reported", async () => {
  const before = (page) => page.context().route("**/*worker-*.js", (route) => route.abort());
  const page = await open("site/?bench", { before, serviceWorkers: "block" });
  await expect.poll(() => page.getByRole("alert").textContent()).toContain("The benchmark failed");
});

test("the frame rate is tested in every game and exported, and Back stops a test", async () => {
  // At this pace every frame seems late, as on a device that is far too slow.
  const page = await open("site/?bench", { ...PHONE, ...STILL, pace: 10 });
  await button(page, "Test the frame rate").click();
  await page.locator(".bench-frames .running").waitFor();
  await page.goBack();
  await page.getByText("Stopped.").waitFor();
  expect(await cards(page, "This device").count()).toBe(0);

  await button(page, "Test the frame rate").click();
  await page.getByRole("status").getByText("This device drops frames").waitFor({ timeout: 90_000 });
  const { version, frames } = await exported(page, cards(page, "Frames dropped: Swarf"));
  expect([version, frames.ballsDrawn, frames.pixelRatio]).toEqual([3, 0, 2]);
  expect(frames.games.map(({ name, dropped }) => dropped > 80 && name)).toEqual(GAME_NAMES);
  expect(Object.keys(await storedOn(page)).filter((key) => /swarf/.test(key))).toEqual([]);
});
