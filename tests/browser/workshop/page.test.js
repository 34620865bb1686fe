import { expect, test } from "vitest";
import { WORDS as BOARD_WORDS } from "../../../web/games/bouscule/workshop/words.ts";
import * as es from "../../../web/languages/es/workshop.ts";
import * as fr from "../../../web/languages/fr/workshop.ts";
import { WORDS } from "../../../web/workshop/words.ts";
import { openGame } from "../../support/arcade.js";
import { PHONE } from "../../support/browser.js";
import { axeFaults, DESK, openWorkshop, visit } from "./support.js";

test.each([
  ["board", "fr", PHONE, ["patternsButton", "save", "open"]],
  ["stage", "es", PHONE, ["keys"]],
  ["stage", "en", DESK, []],
])("the %s workshop in %s fits its screen and passes axe", async (kind, lang, screen, sheets) => {
  const en = { workshop: WORDS.en, boardEditor: BOARD_WORDS.en };
  const { workshop, boardEditor } = { en, fr, es }[lang];
  const strings = { ...workshop, ...boardEditor };
  const shop = await openWorkshop(kind, { ...screen, query: `&lang=${lang}` });
  const { page } = shop;
  expect(await page.getAttribute("html", "lang")).toBe(lang);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    screen.viewport.width,
  );
  const { y, height } = await shop.button(strings.tryLevel).boundingBox();
  expect(y + height).toBeLessThan(screen.viewport.height);
  const entries = await page
    .locator(".codes .text")
    .evaluateAll((all) => all.map((it) => [it.firstChild.textContent, it.lastChild.textContent]));
  expect(new Set(entries.map(([name]) => name)).size).toBe(kind === "board" ? 9 : 38);
  expect(entries.filter(([, effect]) => effect.length < 5)).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
  for (const sheet of sheets) {
    await shop.button(strings[sheet]).click();
    expect(await axeFaults(page)).toEqual([]);
    await shop.keys("Escape");
  }
});

test("a game's page fetches neither the workshop nor the front page", async () => {
  const texts = [];
  const before = (page) => page.on("response", (response) => texts.push(response.text()));
  await openGame("game=blockbuster", { before, serviceWorkers: "block" });
  const fetched = (await Promise.all(texts)).join("");
  const marks = ["Warming up", WORDS.en.backToEditor, ".cards"];
  expect(marks.filter((mark) => fetched.includes(mark))).toEqual(["Warming up"]);
});

test("an address that names no workshop says so", async () => {
  const page = await visit("site/?workshop=swarf");
  expect(await page.locator("main > .notice").textContent()).toContain('stage, board, not "swarf"');
});

test("the front page leads to the benchmark", async () => {
  const page = await visit("site/");
  await page.getByRole("link", { name: "Benchmark this device" }).click();
  await expect.poll(() => page.title()).toBe("Benchmark · Phosphor Arcade");
});
