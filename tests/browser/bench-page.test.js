import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PINNED_HASHES } from "../../bench/scenes/pins.ts";
import { rankedScore, readResult, SCORE_VERSION } from "../../bench/scenes/result/file.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import COUNTS from "../../web/site/bench/instructions.json";
import { hashesOf, madeUpResult, VERSION_1 } from "../node/bench/support.js";
import { storedOn } from "../support/arcade.js";
import { open, PHONE } from "../support/browser.js";
import { ROOT } from "../support/command.js";

const STILL = { reducedMotion: "reduce" };

const button = (within, name) => within.getByRole("button", { name });
const cards = (page, name) => page.locator(".bench-card").filter({ hasText: name });
const ranking = (page) => page.getByRole("list", { name: "Ranking by score" }).locator("li");
const scored = (score, scoreVersion = SCORE_VERSION) =>
  madeUpResult({ top: { version: 3, score, scoreVersion } });

const SHIPPED = join(ROOT, "web/site/bench/results");
const SHIPPED_SCORES = readdirSync(SHIPPED).flatMap(
  (name) => rankedScore(readResult(readFileSync(join(SHIPPED, name), "utf8"))) ?? [],
);

function drop(page, files) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) {
      dataTransfer.items.add(new File([JSON.stringify(content)], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

async function download(page, within) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(within, "Export").click(),
  ]);
  return saved;
}

async function exported(page, within) {
  return readResult(readFileSync(await (await download(page, within)).path(), "utf8"));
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
  expect(await exported(page, page.locator(".bench-desk"))).toEqual(whole);

  await drop(page, { "fast.json": scored(whole.score * 1000), "old.json": scored(1e12, 1) });
  const place = 2 + SHIPPED_SCORES.filter((score) => score > whole.score).length;
  const sentence = `This device is number ${place} of ${SHIPPED_SCORES.length + 2}, with 0.1% of the best score.`;
  await page.getByText(sentence).waitFor();
  expect(
    await ranking(page)
      .nth(place - 1)
      .textContent(),
  ).toMatch(`${place}This device`);

  await button(page, "Measure this device").click();
  const stored = () =>
    storedOn(page).then((all) => Object.keys(all).filter((key) => key.includes(":bench:")).length);
  await expect.poll(stored, { timeout: 120_000 }).toBe(4);
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await mine.first().textContent()).toContain("partial");
  expect((await exported(page, mine.first())).complete).toBe(false);
  expect(await exported(page, mine.last())).toEqual(whole);
  expect(await page.getByText(sentence).count()).toBe(1);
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
  await cards(page, "old.json").waitFor();
  await page.getByText("Scene by scene").click();
  expect(await page.getByText("hash differs").isVisible()).toBe(false);
  await page.locator("summary", { hasText: /^erosion $/ }).press("Enter");
  await page.getByText("hash differs").waitFor();
  expect(await cards(page, ".json").count()).toBe(2);
  expect(await cards(page, "good.json").textContent()).toContain("<b>xxx");
  expect(await cards(page, "old.json").textContent()).toContain("11 of 11");
  expect(
    await page.locator(".bench-bars li", { hasText: /old\.json.*not comparable/ }).count(),
  ).toBe(11);
  expect(await page.getByRole("alert").textContent()).toMatch(
    /^other\.json .* not a benchmark result/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(cards(page, "good.json"), "Remove").click();
  expect(await page.getByText("hash differs").count()).toBe(0);
  await button(page, "Undo the removal").click();
  await button(cards(page, "old.json"), "Remove").click();
  await page.getByLabel("Language").selectOption("fr");
  await page.getByText("Scène par scène").click();
  await page.locator("summary", { hasText: /^erosion $/ }).click();
  await page.getByText("empreinte différente").waitFor();
  expect(await cards(page, ".json").count()).toBe(1);
});

test("only scores of today's version are ranked, in every tab, and no two exports share a name", async () => {
  const page = await open("site/?bench", STILL);
  await page.getByText("Measure it to find out.").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  const files = { "b.json": scored(8e9), "a.json": scored(9e9), "c.json": scored(8e9) };
  files["c.json"].machine.cpu = "Twin";
  await drop(page, { ...files, "old.json": scored(1e12, 1), "next.json": scored(1e12, 99) });
  for (const tab of [page, other]) {
    await cards(tab, "next.json").getByText("it is not ranked").waitFor();
    const rows = await ranking(tab).allTextContents();
    expect(rows.length).toBe(4 + SHIPPED_SCORES.length);
    expect(
      rows
        .slice(0, 4)
        .map((row) => row.split(" ")[0])
        .sort(),
    ).toEqual(["1a.json", "2b.json", "2c.json", "This"]);
  }
  const names = new Set();
  for (const card of await cards(page, ".json").all()) {
    names.add((await download(page, card)).suggestedFilename());
  }
  expect(names.size).toBe(5);
  for (const name of names) expect(name).toMatch(/^phosphor-arcade-bench-node-20-\w{6}\.json$/);
});

test("a refused file is reported inside the window, in the visitor's language", async () => {
  const page = await open("site/?bench&lang=de", { ...PHONE, ...STILL });
  await page.getByText("Szene für Szene").scrollIntoViewIfNeeded();
  await drop(page, { "a.json": [], "b.json": { version: 99 }, "c.json": "x".repeat(2e6) });
  await button(page, "Schließen").waitFor();
  const alert = page.getByRole("alert");
  expect(await alert.locator("p").allTextContents()).toEqual([
    "a.json wurde nicht hinzugefügt: die Datei ist kein Benchmark-Ergebnis oder ist beschädigt",
    "b.json wurde nicht hinzugefügt: die Datei braucht eine neuere Version",
    "c.json wurde nicht hinzugefügt: zu groß für ein Ergebnis",
  ]);
  const { y, height } = await alert.boundingBox();
  expect([y > 0, y + height < PHONE.viewport.height]).toEqual([true, true]);
  await button(page, "Schließen").click();
  expect(await alert.textContent()).toBe("");
});

test("the live balls break bricks, and instructions are plotted as counts", async () => {
  const page = await open("site/?bench");
  const counted = async () =>
    Number((await page.getByText(/^Bricks broken/).textContent()).replace(/\D/g, ""));
  await expect.poll(counted).toBeGreaterThan(0);

  const counts = page.locator("section", { hasText: "These are counts, not speeds." });
  const figures = () => counts.locator("li b").allTextContents();
  expect((await figures())[0]).toBe("1.00\u00a0×");
  const { instructions, units } = COUNTS.scenes.find(({ name }) => name === "world-10k");
  await counts.getByLabel("Scene").selectOption("world-10k");
  await counts.getByText("instructions a ball-tick").waitFor();
  expect(await figures()).toEqual(
    Object.values(instructions).map((count) => (count / units).toPrecision(3)),
  );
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
