import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GAME_NAMES } from "phosphor-arcade/engine";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, serve } from "../support/command.js";
import { engine } from "../support/play.js";
import { BROWSERS } from "./drivers.js";

const ARCADE = 'document.querySelector("phosphor-arcade")';

describe.each(BROWSERS)("in %s", (name, launch) => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  test.each(GAME_NAMES)(
    "%s is played by keys to its end, and Node agrees",
    { timeout: 300_000 },
    async (game) => {
      const status = () => browser.run(`${ARCADE}?.status()`);
      await browser.go(`${await serve("--port", "0")}?game=${game}&seed=3`);
      await expect.poll(status).toMatchObject({ demo: true });
      await browser.run(
        `${ARCADE}.hooks({ over: ({ replay }) => { window.replay = [...replay]; } }) && 0`,
      );
      for (const down of [true, false]) await browser.key("Enter", down);
      await expect.poll(status).toMatchObject({ demo: false });
      await browser.key("Space", true);
      await expect.poll(async () => (await status()).score).toBeGreaterThan(0);
      writeFileSync(join(ROOT, `build/${name}-${game}.png`), await browser.screenshot());
      // A parked racket can return a ball for ever, and a parked driver lasts for minutes.
      for (let turn = 0; !(await browser.run("window.replay")); turn++) {
        const key = turn % 2 ? "ArrowRight" : "ArrowLeft";
        await browser.key(key, true);
        await sleep(1500);
        await browser.key(key, false);
      }
      await browser.key("Space", false);
      writeFileSync(join(ROOT, `build/${name}-${game}-over.png`), await browser.screenshot());
      const { tick, score } = await status();
      expect(engine.verify(Uint8Array.from(await browser.run("window.replay")))).toMatchObject({
        tick,
        score,
      });
    },
  );
});
