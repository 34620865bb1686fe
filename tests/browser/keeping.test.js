import { writeStage } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { stage } from "../node/blockbuster/support.js";
import { drop, openGame } from "../support/arcade.js";
import { fixture } from "../support/originals.js";

async function scoring(query = "game=swarf&seed=3") {
  const arcade = await openGame(query, { pace: 2 });
  await arcade.page.keyboard.down("Space");
  await expect
    .poll(async () => (await arcade.status()).demo || (await arcade.status()).score === 0)
    .toBe(false);
  return arcade;
}

test("a game survives a reload in mid-play, to the tick, and comes back paused", async () => {
  const arcade = await scoring();
  await arcade.element.evaluate((it) =>
    addEventListener("pagehide", () => sessionStorage.setItem("last", JSON.stringify(it.status()))),
  );
  await arcade.page.reload();
  await arcade.ready();
  expect(await arcade.status()).toEqual(
    await arcade.page.evaluate(() => JSON.parse(sessionStorage.last)),
  );
  expect(await arcade.status()).toMatchObject({ paused: true, demo: false });
  await arcade.page.keyboard.press("Enter");
  await arcade.ticks(10);
});

test("a game survives the death of its worker, and comes back paused", async () => {
  const arcade = await scoring();
  const { tick, score } = await arcade.status();
  await arcade.page.workers()[0].evaluate(() =>
    setTimeout(() => {
      throw new Error("the worker dies");
    }),
  );
  await arcade.until({ paused: true, demo: false });
  expect((await arcade.status()).tick).toBeGreaterThanOrEqual(tick);
  expect((await arcade.status()).score).toBeGreaterThanOrEqual(score);
  await arcade.page.keyboard.press("Enter");
  await arcade.ticks(10);
});

async function pausedIn(query) {
  const arcade = await scoring(query);
  await arcade.page.keyboard.up("Space");
  await arcade.page.keyboard.press("p");
  await arcade.until({ paused: true });
  const { score, lives } = await arcade.status();
  return [arcade, { score, lives, paused: true, demo: false }];
}

test("an unfinished game waits while another game's replay or levels are opened", async () => {
  const [arcade, unfinished] = await pausedIn("game=swarf&seed=3");
  const address = arcade.page.url();
  for (const bytes of [fixture("replays/bouscule-modern.replay"), writeStage(stage())]) {
    await drop(arcade.page, [{ name: "brought", bytes }]);
    await expect.poll(() => arcade.element.getAttribute("game")).not.toBe("swarf");
    await arcade.page.goto(address);
    await arcade.ready();
    expect(await arcade.status()).toMatchObject(unfinished);
  }
});

test("new terms end the game in hand only by the button that says so", async () => {
  const [arcade, unfinished] = await pausedIn("game=bouscule&seed=3");
  for (const [button, status] of [
    ["Usual values", unfinished],
    ["Apply, and end this game", { demo: true }],
  ]) {
    await arcade.page.keyboard.press("h");
    await arcade.key("Settings").click();
    await arcade.key(button).click();
    await arcade.ready();
    expect(await arcade.status()).toMatchObject(status);
    await arcade.page.keyboard.press("Escape");
  }
});

test("a damaged record is set aside with a message, and the rest loads", async () => {
  const arcade = await openGame("game=swarf");
  const items = {
    "phosphor-arcade:settings": "{oops",
    "phosphor-arcade:best:swarf": '{"version":1,"score":70}',
  };
  await arcade.page.evaluate((items) => Object.assign(localStorage, items), items);
  await arcade.page.reload();
  await arcade.ready();
  expect([await arcade.notice(), (await arcade.lcd())[2]]).toEqual([
    expect.stringMatching(/set aside: settings/),
    "Best 70",
  ]);
  expect(Object.values(await arcade.stored()).map(JSON.parse)).toContainEqual(
    expect.objectContaining({ name: "settings", text: "{oops" }),
  );
});
