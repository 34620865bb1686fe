import { expect, test } from "vitest";
import { arcadeOn } from "../support/arcade.js";
import { ADDRESS, open } from "../support/browser.js";

const PLAINLY = "Une partie de l’arcade ne s’est pas chargée";

const press =
  (...names) =>
  async (page) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).click();
  };

/** The file that goes missing, the page, the way to want it, and what it shows. */
const PARTS = [
  ["menu", "?game=bouscule", press("Menu"), ".sheet"],
  ["help", "?game=bouscule", press("Menu", "Aide"), ".legend"],
  ["atlas", "?game=bouscule", press("Carte"), ".map"],
  ["panel", "?game=bouscule", press("Intégrer"), ".embed"],
  ["library-page", "?library", press(), ".holdings"],
];

test("a part that does not arrive is owned up to in plain words, and can be tried again", async () => {
  const page = await open("site/icon-192.png", { locale: "fr", reducedMotion: "reduce" });
  for (const [file, query, want, shows] of PARTS) {
    const [note, shown] = [page.getByText(PLAINLY), page.locator(shows)];
    const load = async () => {
      await page.locator("h1, dialog").first().waitFor({ state: "attached" });
      if (query.startsWith("?game")) await arcadeOn(page).ready();
      await want(page);
    };
    await page.route(new RegExp(`/${file}-[^/]+\\.js$`), (route) => route.abort());
    await page.goto(`${ADDRESS}site/${query}`);
    await load();
    await note.waitFor();
    await page.unrouteAll();

    // It comes at once, or else the page loads again because the browser will not ask twice.
    await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
    await press("Réessayer")(page);
    const isReloaded = () => page.evaluate(() => !window.isFirstLoad);
    await expect.poll(async () => (await shown.isVisible()) || isReloaded()).toBe(true);
    if (await isReloaded()) await load();
    await shown.waitFor();
    expect(await note.count(), file).toBe(0);
  }
});
