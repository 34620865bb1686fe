import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeReplayLink } from "../../common/engine/replay/link.ts";
import { packText } from "../../common/formats/packed.ts";
import { stage } from "../node/blockbuster/support.js";
import { arcadeOn, drop, openGame } from "../support/arcade.js";
import { ADDRESS, open } from "../support/browser.js";
import { fixture } from "../support/originals.js";
import { engine } from "../support/play.js";

const SWARF = fixture("replays/swarf-pilot.replay");
/** The first ball scores 1, and is then missed. */
const SHORT = { rules: "classic", balls: 1, stages: [stage({ 37: "# 1        #" })] };

async function finished(options) {
  const arcade = await openGame("game=blockbuster&seed=1", { pace: 2, ...options });
  await arcade.element.evaluate((it, setup) => it.update(setup), SHORT);
  await arcade.ready();
  await arcade.page.keyboard.press("Space");
  await arcade.until({ demo: false, phase: "over", score: 1 });
  return arcade;
}

async function downloaded(arcade, name) {
  const [download] = await Promise.all([
    arcade.page.waitForEvent("download"),
    arcade.page.getByRole("button", { name }).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    bytes: new Uint8Array(readFileSync(await download.path())),
  };
}

test("at game over the replay is watched, saved and shared, and its score-board entry keeps it", async () => {
  const arcade = await finished({ permissions: ["clipboard-read", "clipboard-write"] });
  const { tick } = await arcade.status();
  await arcade.key("Watch").waitFor();
  // A notice shows in the ending's place, and the tap that dismisses it starts no game.
  await drop(arcade.page, [{ name: "a.replay", bytes: SWARF.slice(0, 300) }]);
  await arcade.element.locator(".notice p").first().click();
  await arcade.key("Share").click();
  const { name, bytes } = await downloaded(arcade, "Save the replay");
  expect([name, engine.verify(bytes)]).toMatchObject(["blockbuster-1.replay", { tick, score: 1 }]);
  await arcade.page.getByRole("button", { name: "Copy the replay’s link" }).click();
  await arcade.page.getByText("The link is copied.").waitFor();
  await arcade.page.keyboard.press("Escape");
  const link = await arcade.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${ADDRESS}site/?game=blockbuster${writeReplayLink(bytes)}`);

  await arcade.key("Watch").click();
  await arcade.until({ demo: true, tick, phase: "over" });
  await arcade.key("Close").click();
  await expect.poll(arcade.line).toBe("Press start");
  await arcade.key("Menu").click();
  await arcade.key("Scores").click();
  await arcade.key("Watch").click();
  await expect.poll(arcade.line).toBe("Replay");
});

test("a phone's share sheet gets a picture and a challenge, also from Scores, the Library and the viewer", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files: [file] }) => {
        const { width } = await createImageBitmap(file);
        window.sent = { text, name: file.name, width };
      };
    });
  const arcade = await finished({ before });
  const { page, element } = arcade;
  const sentBy = async (key) => {
    await key.press("Enter");
    await page.getByRole("button", { name: "Send…" }).press("Enter");
    const sent = await (await page.waitForFunction(() => window.sent)).jsonValue();
    await page.evaluate(() => delete window.sent);
    await page.keyboard.press("Escape");
    await page.locator(".share").waitFor({ state: "detached" });
    return sent;
  };
  await expect
    .poll(() => element.locator(".spoken").textContent())
    .toBe("Game over. Score 1. New best");
  const sent = await sentBy(arcade.key("Share"));
  const text = expect.stringMatching(/^Beat this: 1 at Blockbuster\n.*#challenge=1\./);
  expect(sent).toEqual({ text, name: "blockbuster-1.png", width: 1080 });

  await arcade.key("Watch").click();
  expect(await sentBy(arcade.key("Share"))).toEqual(sent);
  await arcade.key("Menu").click();
  for (const tab of ["Scores", "Library"]) {
    await arcade.key(tab).click();
    expect(
      await sentBy(element.getByRole("dialog").getByRole("button", { name: /^Share/ })),
      tab,
    ).toEqual(sent);
  }
  await page.goto(`${ADDRESS}site/?library`);
  expect(await sentBy(page.getByRole("button", { name: /^Share/ }))).toEqual(sent);
});

test("a link that a chat program would cut comes with a warning", async () => {
  const game = engine.start({ game: "blockbuster", seed: 1, balls: 999 });
  for (let tick = 0; tick < 2000; tick++) game.step({ x: Math.abs(Math.sin(tick * tick)) });
  const link = writeReplayLink(game.replay());
  const page = await open(`site/?game=blockbuster${link}`);
  await page.getByRole("button", { name: "Share" }).click();
  const { length } = await page.getByRole("textbox", { name: "Replay" }).inputValue();
  expect(await page.locator(".share p").textContent()).toContain(`${length} characters`);
});

test("a link opens the viewer, which pauses, steps, seeks, speeds up and plays on off the boards", async () => {
  const arcade = arcadeOn(await open(`site/?game=bouscule#replay=${packText(SWARF)}`));
  await expect.poll(arcade.line).toBe("Replay · Assisted");
  await arcade.key("Pause").click();
  await arcade.element.getByRole("slider").fill("6000");
  await arcade.until({ tick: 6000, paused: true });
  await arcade.key("Step").click();
  await arcade.until({ tick: 6001, paused: true });
  const slider = arcade.element.getByRole("slider");
  for (const paused of [false, true]) {
    await slider.press("Space");
    await arcade.until({ paused });
  }
  const { tick } = await arcade.status();
  await arcade.key("Step").click();
  await arcade.until({ tick: tick + 1, paused: true });

  await arcade.page.reload();
  await expect.poll(arcade.line).toBe("Replay · Assisted");
  await slider.press("End");
  await arcade.until({ tick: 9000 });
  await arcade.key("Watch").click();
  await arcade.key("Pause").click();
  await slider.fill("8000");
  await arcade.until({ tick: 8000, paused: true });
  await arcade.element.getByLabel("Speed").selectOption("8");
  await arcade.key("Watch").click();
  await arcade.until({ tick: 9000, score: 5510 });

  await arcade.element.getByRole("slider").fill("3000");
  await arcade.key("Pause").click();
  await arcade.key("Play on").click();
  await arcade.until({ demo: false, paused: true });
  await expect.poll(() => arcade.page.url()).not.toContain("#");
  await arcade.page.keyboard.press("p");
  await expect.poll(arcade.line).toBe("Off the boards");
  await arcade.page.keyboard.press("p");
  expect(Object.keys(await arcade.stored()).join()).not.toContain(":game:");
});

test("a slow check or seek shows its progress, and gives way to Cancel, Pause and Close", async () => {
  const arcade = await openGame("game=swarf", { reducedMotion: "reduce" });
  const { page, element } = arcade;
  /** Keeps the worker from hearing anything until `meanwhile` is done. */
  const slowly = async (begin, meanwhile) => {
    await page.evaluate(() => {
      const [{ postMessage }, held] = [Worker.prototype, []];
      Worker.prototype.postMessage = function (...message) {
        held.push(() => postMessage.apply(this, message));
      };
      window.letThrough = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) send();
      };
    });
    await begin();
    await element.getByRole("progressbar").waitFor();
    await arcade.key(meanwhile).click();
    await page.evaluate(() => letThrough());
    await element.locator(".progress").waitFor({ state: "detached" });
  };
  const bring = () => drop(page, [{ name: "a.replay", bytes: SWARF }]);
  const seek = (tick) => () => element.getByRole("slider").fill(tick);
  const heard = await element.evaluateHandle((it) => {
    const replays = [];
    it.hooks({ watch: ({ replay }) => replays.push(Boolean(replay)) });
    return replays;
  });

  await slowly(bring, "Cancel");
  await bring();
  await expect.poll(arcade.line).toBe("Replay · Assisted");
  await slowly(seek("6000"), "Pause");
  await arcade.until({ tick: 6000, paused: true });
  await slowly(seek("8000"), "Cancel");
  await expect.poll(() => element.getByRole("slider").inputValue()).toBe("6000");
  await slowly(seek("8000"), "Close");
  await expect.poll(arcade.line).toBe("Press start");
  expect(await heard.jsonValue()).toEqual([true, false]);
});

test("a damaged link or a false replay says so, and changes nothing", async () => {
  const arcade = arcadeOn(await open(`site/?game=swarf#replay=${packText(SWARF).slice(0, -9)}`));
  await expect.poll(arcade.notice).toContain("the link is damaged");
  await drop(arcade.page, [{ name: "a.replay", bytes: SWARF.with(200, SWARF[200] ^ 3) }]);
  await expect.poll(arcade.notice).toContain("the replay is false");
  expect([await arcade.line(), Object.keys(await arcade.stored())]).toEqual([
    "Press start",
    ["phosphor-arcade:welcome:swarf"],
  ]);
});

test("a link whose # was escaped opens, and a bad file is explained in the player's language", async () => {
  const link = `${encodeURIComponent(writeReplayLink(SWARF))}).`;
  const arcade = arcadeOn(await open(`site/?lang=fr&game=swarf${link}`));
  await expect.poll(arcade.line).toBe("Rediffusion · Assistée");
  await drop(arcade.page, [{ name: "a.replay", bytes: SWARF.slice(0, 300) }]);
  await expect.poll(arcade.notice).toContain("il s’arrête trop tôt");
  await drop(arcade.page, [{ name: "A.TBL", bytes: Buffer.from("1 9") }]);
  await expect
    .poll(arcade.notice)
    .toContain("A.TBL, ligne 1\u00a0: la rangée 1, colonne 2 a le code 9");
});

test("everything is exported to a file, and merged into another device", async () => {
  const one = await finished();
  await one.key("Menu").click();
  await one.key("Settings").click();
  const backup = await downloaded(one, "Export everything");
  const other = await openGame("game=swarf");
  await other.page.getByRole("switch").click();
  const own = await other.stored();
  await drop(other.page, [{ ...backup, bytes: backup.bytes.slice(0, -5) }]);
  await expect.poll(other.notice).toContain("the backup is damaged");
  await drop(other.page, [backup]);
  await expect
    .poll(other.notice)
    .toMatch(/^Items added from the backup: 2Its scores are listed under/);
  const parsed = (texts) =>
    Object.entries(texts)
      .filter(([name]) => !/:(exported|(imported|welcome):.*)$/.test(name))
      .sort()
      .map(([name, text]) => [name, JSON.parse(text)]);
  expect(parsed(await other.stored())).toEqual(parsed({ ...(await one.stored()), ...own }));
});
