// The Library, and the menu's part in losing nothing.

import { readFileSync } from "node:fs";
import { writeLink, writeStage } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { stage } from "../node/blockbuster/support.js";
import { board } from "../node/bouscule/support.js";
import { arcadeOn, drop, openGame, storedOn } from "../support/arcade.js";
import { ADDRESS, open } from "../support/browser.js";
import { fixture } from "../support/originals.js";

const rowsOf = (holder, heading) =>
  holder.locator(`section:has(h2:text-is("${heading}")) li`).allInnerTexts();

test("a set is listed, renamed, removed and brought back, and a name is given late", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
    });
  const arcade = await openGame("game=blockbuster&seed=1", { pace: 2, before });
  const { page, element } = arcade;
  const hasAsked = () => page.evaluate(() => window.askedToPersist);
  await drop(page, [{ name: "mine", bytes: writeStage(stage({ 37: "# 1        #" })) }]);
  await expect.poll(arcade.notice).toContain("mine");
  await element.evaluate((it) => it.update({ rules: "classic", balls: 1 }));
  await arcade.ready();
  await page.keyboard.press("Space");
  await arcade.until({ demo: false, phase: "over", score: 1 });
  await arcade.key("Watch").click();
  await arcade.key("Close").click();
  await arcade.key("Menu").click();
  await arcade.key("Scores").click();
  await element.getByRole("button", { name: /correct the name on 1$/ }).click();
  await element.getByLabel("Name", { exact: true }).fill("Zoé");
  await page.keyboard.press("Enter");
  await arcade.key("Zoé: correct the name on 1").waitFor();
  await arcade.key("Library").click();
  await expect
    .poll(() => rowsOf(element, "Replays"))
    .toEqual([
      expect.stringMatching(
        /^1 point\nBlockbuster · mine · Rules: Classic · Balls: 1 · .*\d.* kB/s,
      ),
    ]);
  expect([await hasAsked(), await arcade.key("Ask the browser to keep it").count()]).toEqual([
    undefined,
    0,
  ]);

  await page.goto(`${ADDRESS}site/?library`);
  const key = (name) => page.getByRole("button", { name, exact: true });
  await key("Ask the browser to keep it").click();
  await page.getByText("This browser has agreed").waitFor();
  await key("Rename: mine").click();
  await page.getByRole("textbox").fill("<b>Ours");
  await page.keyboard.press("Enter");
  await key("Remove: <b>Ours").click();
  expect(await rowsOf(page, "Removed")).toHaveLength(2);
  await key("Undo").click();
  await page.reload();
  await expect
    .poll(() => rowsOf(page, "Sets of levels"))
    .toEqual([expect.stringMatching(/^<b>Ours.*Blockbuster · Levels: 1/s)]);
  expect(await page.textContent("main")).toMatch(/In use on this device: \d.*seven days/s);
  await key("Remove: <b>Ours").click();
  await key("Delete for good…").click();
  await key("Delete").click();
  await expect
    .poll(async () => Object.keys(await storedOn(page)).join())
    .not.toMatch(/:(set|levels|replay):/);
});

test("on a link's page a save is real, made once, and in the backup", async () => {
  const boards = [board([18, 10, 8], [0, 0, 8]), board([0, 0, 8])];
  const arcade = arcadeOn(await open(`site/${writeLink({ name: "Gift", boards })}`, { pace: 2 }));
  const { page, element } = arcade;
  const sheet = () => element.getByRole("dialog").innerText();
  await arcade.until({ demo: false, phase: "ready" });
  await arcade.key("Save").dblclick();
  await arcade.nameSave();
  await arcade.until({ demo: true });

  await page.reload();
  await arcade.ready();
  await element.evaluate((it) => it.update({ racket: 18, serves: [0] }));
  await arcade.ready();
  await element.evaluate((it) => it.start());
  await arcade.until({ demo: false, phase: "ready" });
  await page.keyboard.press("Space");
  await arcade.until({ score: 100 });
  await arcade.key("Menu").click();
  await expect
    .poll(sheet)
    .toMatch(/^Gift · Rules: Modern$.*^SAVED GAMES\nBoard 1.*\nGift · Rules: Modern/ms);
  await arcade.key("Library").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    arcade.key("Export everything").click(),
  ]);
  const { items } = JSON.parse(readFileSync(await download.path()));
  expect(Object.keys(items).map((name) => name.split(":")[0])).toEqual(
    expect.arrayContaining(["levels", "save", "playing"]),
  );
});

test("with no save, Load asks for a file, and a save that is brought loads at the serve", async () => {
  const arcade = await openGame("game=bouscule&seed=1");
  const { page } = arcade;
  const bring = {
    name: "PARTIE.PEC",
    mimeType: "",
    buffer: Buffer.from(fixture("mallard/PARTIE.PEC")),
  };
  const chooser = page.waitForEvent("filechooser");
  await page.keyboard.press("Enter");
  await arcade.until({ demo: false, phase: "ready" });
  await page.keyboard.press("c");
  await (await chooser).setFiles(bring);
  await expect.poll(arcade.notice).toContain("PARTIE.PEC");
  await arcade.loadFirst();
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);

  const inHand = await arcade.status();
  await drop(page, [{ name: "OTHER.PEC", bytes: Buffer.from("1\n1\n0\n0\n0\n") }]);
  await expect.poll(arcade.notice).toContain("OTHER.PEC");
  await arcade.loadFirst();
  await arcade.key("End it, and load").waitFor();
  expect(await arcade.status()).toMatchObject({ score: inHand.score, paused: true });
  await arcade.key("End it, and load").click();
  await arcade.until({ score: 0, level: 1, demo: false });
});
