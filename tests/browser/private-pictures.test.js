import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readReplayLink } from "../../common/engine/replay/link.ts";
import { readDare } from "../../web/challenge/code.ts";
import { drop, openGame } from "../support/arcade.js";
import { ADDRESS } from "../support/browser.js";
import { engine } from "../support/play.js";

const COLOURS = [..."12345678"].map((digit) => `#${digit.repeat(2)}0000`);
const PICTURES = COLOURS.map((fill, at) => ({
  name: `${at}.svg`,
  bytes: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="${fill}"/></svg>`,
  ),
}));
const coloursIn = ({ pictures }) => pictures.map(({ colours }) => colours[0]);

test("of eight pictures, only the one that was played leaves, and only once it is agreed", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const arcade = await openGame("game=shotblast&seed=1", { pace: 8, permissions });
  const { page, element } = arcade;
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const pasted = () => page.evaluate(() => navigator.clipboard.readText());
  const lastFile = async (count) => {
    await expect.poll(() => downloads.length).toBe(count);
    return new Uint8Array(readFileSync(await downloads[count - 1].path()));
  };
  /** Presses the key, counts the pictures that are shown, and answers. */
  const leave = async (key, count, answer = "Agree and go on") => {
    await key.press("Enter");
    await expect.poll(() => page.locator(".gallery canvas").count()).toBe(count);
    await page.getByRole("button", { name: answer }).press("Enter");
  };

  // Earlier tests in this browser have left their links on the clipboard.
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await drop(page, PICTURES);
  await expect.poll(arcade.notice).toMatch(/: 8/);
  const handedOut = await element.evaluate(async (it) => {
    await it.ready;
    it.start();
    let turn = 0;
    const firing = setInterval(() => it.send({ x: 0, fire: ++turn % 2 === 1 }), 20);
    const { replay } = await new Promise((over) => it.hooks({ over }));
    clearInterval(firing);
    it.send({});
    return [...replay];
  });
  const first = COLOURS.slice(0, 1);
  expect(coloursIn(engine.verify(Uint8Array.from(handedOut)).setup)).toEqual(first);

  const embed = page.getByRole("button", { name: "Embed" });
  await arcade.key("Watch").waitFor();
  await leave(arcade.key("Share"), 1, "Cancel");
  await leave(embed, 8, "Cancel");
  expect([await pasted(), downloads, await page.locator(".embed, .share").count()]).toEqual([
    "",
    [],
    0,
  ]);

  await leave(arcade.key("Share"), 1);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await press("Copy the replay’s link");
  await expect.poll(pasted).toContain("#replay=");
  expect(coloursIn(engine.verify(readReplayLink(await pasted())).setup)).toEqual(first);
  await press("Copy");
  await expect.poll(pasted).toContain("#challenge=");
  expect(coloursIn(readDare((await pasted()).split("#challenge=")[1]).config)).toEqual(first);
  await press("Save the replay");
  expect(coloursIn(engine.verify(await lastFile(1)).setup)).toEqual(first);

  await page.goto(`${ADDRESS}site/?library`);
  await leave(page.getByRole("button", { name: "Export everything" }), 8, "Cancel");
  const replay = page.locator("li", { has: page.getByRole("button", { name: /^Watch/ }) });
  await leave(replay.getByRole("button", { name: /^Export/ }), 1);
  expect(coloursIn(engine.verify(await lastFile(2)).setup)).toEqual(first);

  // Nor does the address gain one, from a replay or from the challenge that is made of it.
  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await replay.getByRole("button", { name: /^Watch/ }).click();
  await arcade.key("Beat this").click();
  await expect.poll(() => element.getAttribute("challenge")).toBeTruthy();
  await arcade.ready();
  expect(addresses.join()).toMatch(/^[^#]+$/);
});
