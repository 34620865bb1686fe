import { expect, test } from "vitest";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { writeLink } from "../../../common/games/files.ts";
import { writeStage } from "../../../dist/formats.js";
import { arcadeOn, drop, storedOn } from "../../support/arcade.js";
import { ADDRESS } from "../../support/browser.js";
import { axeFaults, openWorkshop, visit, workshopOn } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const STAGE = { ...ourStages()[0], name: MARKUP };

test("levels are ordered, duplicated and deleted, and a set is kept, deleted and played", async () => {
  const shop = await openWorkshop("board");
  const click = async (...names) => {
    for (const name of names) await shop.button(name).click();
  };
  const order = async () => (await shop.draft()).levels.map(({ rows }) => rows[0][0]).join("");
  const sets = async () =>
    Object.entries(await shop.stored()).flatMap(([key, text]) =>
      key.includes(":set:") && !JSON.parse(text).removed ? key : [],
    );
  await shop.keys("1");
  await click("Add");
  await shop.keys("2");
  await click("Earlier", "Duplicate", "Later");
  expect(await order()).toBe("212");
  await shop.keys("PageUp");
  await click("Delete");
  expect(await order()).toBe("22");
  await click("Undo");
  expect(await order()).toBe("212");

  await shop.page.getByLabel("Name of the set").fill("Trio");
  await click("Save", "Keep the set in the library", "Keep the set in the library", "Close");
  expect(await sets()).toHaveLength(1);
  await click("Open", "Delete: Trio");
  expect(await sets()).toHaveLength(0);
  await click("Undo", "Play: Trio");
  await shop.page.waitForURL(/game=bouscule/);
  const choice = JSON.parse((await shop.stored())["phosphor-arcade:choice:bouscule"]);
  expect(await sets()).toEqual([`phosphor-arcade:set:bouscule:${choice.set}`]);
});

test("a bad file changes nothing, and a load can be undone, even after a reload", async () => {
  const shop = await openWorkshop("stage");
  const { page } = shop;
  await shop.keys("7");
  const [mine, stored] = [await shop.level(), await shop.stored()];
  const bytes = writeStage(STAGE);
  await drop(page, [{ name: "stage7", bytes: bytes.slice(0, 200) }]);
  await expect.poll(shop.line).toMatch(/^Nothing was opened. stage7, line/);
  expect(await shop.stored()).toEqual(stored);

  await drop(page, [{ name: `${MARKUP}.txt`, bytes }]);
  await expect.poll(shop.level).toEqual(STAGE);
  await shop.keys("Control+z");
  expect(await shop.level()).toEqual(mine);
  await shop.keys("Control+y");
  await page.reload();
  await shop.button("Open").click();
  expect(await page.locator(".library b").first().textContent()).toBe(`${MARKUP}.txt`);
  expect(await page.locator("img").count()).toBe(0);
  await page.getByRole("button", { name: /^My levels/ }).click();
  expect(await shop.level()).toEqual(mine);
});

test("a link's names are text, and a damaged link says so and changes nothing", async () => {
  const link = writeLink({ name: MARKUP, stages: [STAGE] });
  const page = await visit(`site/${link}`);
  await arcadeOn(page).ready();
  expect(await page.locator("header h1").textContent()).toBe(MARKUP);
  expect(await axeFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Edit" }).click();
  const shop = await workshopOn(page, "stage");
  expect([await page.textContent(".levels"), await page.locator("img").count()]).toEqual([
    MARKUP,
    0,
  ]);

  const stored = await shop.stored();
  for (const [bad, notice] of [
    [link.slice(0, -9), /damaged or cut short/],
    [link.replace("=1.", "=2."), /newer version/],
  ]) {
    await page.goto(`${ADDRESS}site/${bad}`);
    await page.locator("main > .notice").filter({ hasText: notice }).waitFor();
    expect(await shop.stored()).toEqual(stored);
  }
});

test("a damaged draft is put aside, and a full device is owned up to", async () => {
  const KEY = "phosphor-arcade:draft:board:current";
  const damage = (key) => localStorage.setItem(key, '{"version":1,"levels":[{}]}');
  const shop = await openWorkshop("board", { before: (page) => page.addInitScript(damage, KEY) });
  await shop.keys("1");
  expect(Object.keys(await shop.stored()).join()).toContain(":damaged:");
  await shop.page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await shop.keys("Right 2");
  expect(await shop.total()).toBe("Total 7");
  await expect
    .poll(shop.problems)
    .toEqual([
      expect.stringContaining("Worth 150 points or less"),
      expect.stringContaining("cannot keep the draft"),
    ]);
});

test("two tabs that draw on one draft each keep their own, through a reload", async () => {
  const first = await openWorkshop("board");
  await first.keys("1");
  await first.draft();
  const page = await first.page.context().newPage();
  await page.goto(first.page.url());
  const second = await workshopOn(page, "board");
  await second.keys("Right 2");
  await page.getByLabel("Name of the set").fill("Second");
  await second.draft();
  for (const { page } of [first, second]) await page.reload();
  await expect
    .poll(() => Promise.all([first.total(), second.total()]))
    .toEqual(["Total 2", "Total 7"]);
});

test("Undo in the Patterns sheet leaves the board alone, and an empty level is shared with a warning", async () => {
  const shop = await openWorkshop("board");
  await shop.keys("s");
  await shop.page.getByRole("button", { name: "Share this level" }).click();
  await shop.page.getByRole("dialog").getByText("Nothing to clear").waitFor();
  await shop.keys("Escape 1");
  await shop.page.getByRole("button", { name: /^Patterns/ }).click();
  await shop.button("Clear").click();
  expect((await shop.draft()).patterns).toBeDefined();
  await shop.keys("Control+z Control+z");
  expect([(await shop.draft()).patterns, await shop.total()]).toEqual([undefined, "Total 2"]);
});

test("a link that is kept or edited a second time adds nothing, and says what is true", async () => {
  const page = await visit(`site/${writeLink({ name: "First", stages: [STAGE] })}`);
  const press = (name) => page.getByRole("button", { name }).click();
  await press("Keep");
  await page.getByText("In the library: First").waitFor();
  for (const _ of [1, 2]) {
    await page.goto("about:blank");
    await page.goto(`${ADDRESS}site/${writeLink({ name: "Second", stages: [STAGE] })}`);
    await press("Keep");
    await page.getByText("in the library already, as First").waitFor();
    await press("Edit");
    await (await workshopOn(page, "stage")).draft();
  }
  const drafts = async () =>
    Object.keys(await storedOn(page)).filter((it) => it.includes(":draft:"));
  await expect.poll(drafts).toHaveLength(1);
});
