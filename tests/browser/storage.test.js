// Storage in a real browser that is killed, cleared or slow to answer.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { writeStage } from "../../common/games/blockbuster/stage.ts";
import { stage } from "../node/blockbuster/support.js";
import { arcadeOn, drop, openGame } from "../support/arcade.js";
import { ADDRESS, LAUNCH } from "../support/browser.js";

const stageFile = (name) => ({ name, bytes: writeStage(stage({ 3: "# 11111111 #" }, { name })) });
const keyOn = (page) => (name) => page.getByRole("button", { name, exact: true });

async function visit(context, query) {
  const page = await context.newPage();
  await page.goto(`${ADDRESS}site/?${query}`);
  return page;
}

test("a killed browser has the game that went on from a save, less five seconds at most", async () => {
  const profile = mkdtempSync(join(tmpdir(), "arcade-"));
  let context;
  const launch = async () => {
    context = await chromium.launchPersistentContext(profile, {
      ...LAUNCH,
      serviceWorkers: "block",
    });
    const arcade = arcadeOn(await visit(context, "game=bouscule"));
    await arcade.ready();
    return arcade;
  };
  onTestFinished(async () => {
    await context.close();
    rmSync(profile, { recursive: true, force: true });
  });
  const first = await launch();
  await first.page.keyboard.press("Enter");
  await first.key("Save").click();
  await first.nameSave();
  await first.until({ demo: true });
  await first.loadFirst();
  await expect.poll(first.status).toSatisfy(({ demo, tick }) => !demo && tick > 6 * 60);
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { tick } = await first.status();
  // Playwright starts the browser as the leader of a group of processes.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await context.close();

  const after = await (await launch()).status();
  expect(after).toMatchObject({ demo: false, paused: true });
  expect(after.tick).toBeGreaterThan(tick - 5 * 60);
});

test("while the database does not answer, play starts, all else says so, and nothing is lost", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      const open = indexedDB.open.bind(indexedDB);
      const never = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
      indexedDB.open = (...args) => (window.answers ? open(...args) : never());
    });
  const arcade = await openGame("game=bouscule", { before });
  const { page, element } = arcade;
  expect(await arcade.notice()).toContain("cannot be read just now");
  await page.keyboard.press("Enter");
  await arcade.key("Save").click();
  await arcade.nameSave();
  await expect.poll(arcade.notice).toContain("cannot save");
  await page.keyboard.press("h");
  await arcade.key("Library").click();
  await element.getByText("cannot be read just now. The arcade keeps trying").last().waitFor();
  page.on("download", () => expect.fail("an empty backup was given"));
  await arcade.key("Export everything").click();
  await element.getByText("Try again in a moment").waitFor();
  await element.evaluate(async (it) => {
    const picture = await (await fetch("icon-192.png")).blob();
    await it.open([new File([picture], "a.png", { type: "image/png" })]);
  });
  await expect.poll(arcade.notice).toContain("cannot store them");

  await page.evaluate("window.answers = true");
  await expect
    .poll(async () => Object.keys(await arcade.stored()).join())
    .toMatch(/:playing:.*:set:shotblast:/);
});

test("play goes on when the site's data is cleared, and what is stored next is whole", async () => {
  const arcade = await openGame("game=blockbuster");
  const { page } = arcade;
  await drop(page, [stageFile("mine")]);
  await expect.poll(arcade.notice).toContain("mine");
  await arcade.ready();
  await page.keyboard.press("Space");
  await arcade.until({ demo: false, phase: "playing" });
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(ADDRESS);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await page.keyboard.press("p");
  await arcade.until({ demo: false, paused: true });
  await expect.poll(async () => Object.keys(await arcade.stored()).join()).toContain(":playing:");
  const left = await arcade.status();

  await page.goto(`${ADDRESS}site/?library`);
  await page.getByRole("button", { name: /^Open: / }).click();
  await page.waitForURL(/game=blockbuster/);
  await arcade.until(left);
  await page.reload();
  await arcade.until(left);
});

test("the Library takes a double click for one removal, and dates the last backup", async () => {
  const arcade = await openGame("game=blockbuster");
  const { page } = arcade;
  const key = keyOn(page);
  for (const name of ["one", "two", "three"]) {
    await drop(page, [stageFile(name)]);
    await expect.poll(arcade.notice).toContain(name);
  }
  await page.goto(`${ADDRESS}site/?library`);
  await key("Remove: three").dblclick();
  await key("Bring back: three").waitFor();
  expect(await page.getByRole("button", { name: /^Remove: / }).count()).toBe(2);
  const advice = () => page.locator(".last-backup").textContent();
  expect(await advice()).toMatch(/in no backup. You have made no backup/);
  await key("Export everything").click();
  await expect.poll(advice).toMatch(/^Last backup: .*\d/);
});

test("a second tab takes up new keys at once", async () => {
  const arcade = await openGame("game=swarf");
  const other = await visit(arcade.page.context(), "library");
  const settings = JSON.stringify({ version: 1, keys: { swarf: { fire: ["KeyX"] } } });
  await other.evaluate((it) => localStorage.setItem("phosphor-arcade:settings", it), settings);
  await expect.poll(() => arcade.page.locator(".bar p").textContent()).toMatch(/\bX\b/);
});
