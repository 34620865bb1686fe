import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PINNED_HASHES, SCENES_VERSION } from "../../bench/scenes/pins.ts";
import { readResult } from "../../bench/scenes/result.ts";
import { open, PHONE } from "../support/browser.js";
import { ROOT } from "../support/command.js";
import { madeUpResult } from "./support.js";

const RESULTS = join(ROOT, "web/site/bench/results");
const STILL = { reducedMotion: "reduce" };

const hashesOf = ({ scenes }) => Object.fromEntries(scenes.map(({ name, hash }) => [name, hash]));
const button = (page, name) => page.getByRole("button", { name });

function drop(page, files) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) {
      dataTransfer.items.add(new File([JSON.stringify(content)], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

test.each(readdirSync(RESULTS))("our result %s is of today's scenes", (name) => {
  const result = readResult(readFileSync(join(RESULTS, name), "utf8"));
  expect([result.version, hashesOf(result)]).toEqual([SCENES_VERSION, PINNED_HASHES]);
});

test("the page measures every scene, plots it beside ours, and exports it", async () => {
  const page = await open("site/?bench", STILL);
  await button(page, "Measure this device").click();
  await page.getByText("Done. Every hash is the expected one.").waitFor({ timeout: 280_000 });
  const machines = 1 + readdirSync(RESULTS).length;
  expect(await page.getByText("same hash").count()).toBe(
    machines * Object.keys(PINNED_HASHES).length,
  );
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const result = readResult(readFileSync(await saved.path(), "utf8"));
  expect(hashesOf(result)).toEqual(PINNED_HASHES);
  expect(result.machine.engine).toMatch(/^Chrome \d+$/);
}, 300_000);

test("a measurement can be stopped, and its worker goes", async () => {
  const page = await open("site/?bench", STILL);
  await button(page, "Measure this device").click();
  await page.getByText(/^Measuring /).waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await page.getByRole("alert").textContent()).toBe("");
});

test("dropped results are plotted as text, a differing hash is flagged, and the rest are refused", async () => {
  const page = await open("site/?bench", { ...PHONE, ...STILL });
  await button(page, "Add results").waitFor();
  await drop(page, {
    "good.json": madeUpResult({ cpu: `<b>${"x".repeat(150)}</b>`, hash: "00" }),
    "old.json": madeUpResult({ version: 0 }),
    "other.json": { game: "swarf" },
  });
  await page.getByText("hash differs").waitFor();
  expect(await page.getByRole("list", { name: "Machines" }).textContent()).toContain("<b>xxx");
  expect(await page.getByRole("alert").textContent()).toMatch(
    /^old\.json .* scene version 0.*\nother\.json .* not a benchmark result/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the live balls tunnel", async () => {
  const page = await open("site/?bench");
  const counted = async () =>
    Number((await page.getByText(/^Tunnels/).textContent()).replace(/\D/g, ""));
  await expect.poll(counted).toBeGreaterThan(0);
});

test("a core that cannot be fetched is reported", async () => {
  const before = (page) => page.context().route("**/*.wasm", (route) => route.abort());
  const page = await open("site/?bench", { before, serviceWorkers: "block" });
  await expect.poll(() => page.getByRole("alert").textContent()).toContain("could not fetch");
});
