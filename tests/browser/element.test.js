import { expect, test } from "vitest";
import { arcadeOn } from "../support/arcade.js";
import { openHost } from "../support/browser.js";
import { PINNED, scriptedInputs } from "../support/scripts.js";

async function mounted(options = {}, pageOptions = {}) {
  const page = await openHost(pageOptions);
  await page.evaluate((options) => {
    window.arcade = api.mount(host, { game: "swarf", seed: 3, ...options });
    return arcade.ready;
  }, options);
  return arcadeOn(page);
}

async function start(arcade) {
  await arcade.element.evaluate((it) => it.focus());
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false });
}

test("the browser's worker gives the pinned hash on both builds", async () => {
  const page = await openHost();
  const play = async ([setup, inputs]) => {
    const { connect } = await load("./worker.js");
    const hashOn = async (simd) => {
      const game = await (await connect({ simd })).start(setup);
      await game.advance(inputs);
      return game.hash();
    };
    return [await hashOn(true), await hashOn(false)];
  };
  const hashes = await page.evaluate(play, [PINNED.setup, scriptedInputs(PINNED.ticks)]);
  expect(hashes).toEqual([PINNED.hash, PINNED.hash]);
});

test("a tag is enough, and its label names the case", async () => {
  const page = await openHost();
  await page.evaluate(() => {
    host.innerHTML = '<phosphor-arcade game="swarf" label="<i>Lunch</i> break"></phosphor-arcade>';
  });
  await arcadeOn(page).until({ demo: true });
  expect(await page.getByRole("application").getAttribute("aria-label")).toBe("<i>Lunch</i> break");
});

test("bad options throw by name and change nothing; a bad attribute shows in the case", async () => {
  const arcade = await mounted({ finish: "brass" });
  const messages = await arcade.page.evaluate(() =>
    [{ finish: "tartan" }, { finish: "plum", seed: -1 }, { colour: 1 }, { sound: "yes" }].map(
      (bad) => {
        try {
          return arcade.update(bad);
        } catch (error) {
          return error instanceof api.ArcadeError && error.message;
        }
      },
    ),
  );
  expect(messages).toEqual(
    [/tartan/, /seed/, /colour/, /sound/].map((it) => expect.stringMatching(it)),
  );
  expect(await arcade.element.getAttribute("finish")).toBe("brass");
  await arcade.element.evaluate((it) => it.setAttribute("game", "pong"));
  await expect(arcade.ready()).rejects.toThrow(/"pong"/);
  expect(await arcade.element.getByRole("alert").textContent()).toContain('"pong"');
});

test("twelve finishes light the tube differently, and the game goes on through them", async () => {
  const arcade = await mounted();
  await start(arcade);
  await arcade.page.keyboard.press("p");
  const { tick } = await arcade.status();
  const colours = new Set();
  const railColour = () => arcade.page.evaluate(() => pixelsOf(100, 569, 1, 1).join());
  for (const finish of await arcade.page.evaluate(() => api.FINISHES)) {
    await arcade.element.evaluate((it, finish) => it.update({ finish }), finish);
    await expect.poll(async () => colours.has(await railColour())).toBe(false);
    await arcade.settles();
    colours.add(await railColour());
  }
  expect(colours.size).toBe(12);
  expect(await arcade.status()).toMatchObject({ tick, paused: true });
});

test("the quiet volume takes away the glow", async () => {
  const arcade = await mounted({}, { reducedMotion: "reduce" });
  const glow = () =>
    arcade.page.evaluate(() => pixelsOf(100, 566, 1, 1)[1] - pixelsOf(5, 5, 1, 1)[1]);
  await expect.poll(glow).toBeGreaterThan(5);
  await arcade.element.evaluate((it) => it.setAttribute("volume", "quiet"));
  await expect.poll(glow).toBe(0);
});

test("bare shows the tube alone", async () => {
  const arcade = await mounted({ bare: true });
  expect(await arcade.tubeBox()).toMatchObject({ x: 0, y: 0, width: 360, height: 450 });
  expect(await arcade.key("Fire").count()).toBe(0);
});

test("scrolling away pauses a game, and stops the demo until it is back", async () => {
  const arcade = await mounted();
  const scroll = (y) => arcade.page.evaluate((y) => scrollTo(0, y), y);
  await scroll(2000);
  await arcade.settles();
  await scroll(0);
  await arcade.ticks(5);
  await start(arcade);
  await scroll(2000);
  await arcade.until({ paused: true });
});

test("only the game with the focus takes keys, and Tab leaves it", async () => {
  const arcade = await mounted();
  const { keyboard } = arcade.page;
  await arcade.page.locator("#field").pressSequentially("a p\n");
  expect(await arcade.page.locator("#field").inputValue()).toBe("a p");
  expect((await arcade.status()).demo).toBe(true);
  await start(arcade);
  await keyboard.press("Space");
  expect(await arcade.page.evaluate(() => scrollY)).toBe(0);
  for (const key of ["Tab", "Tab", "Space", "Tab"]) await keyboard.press(key);
  expect(await arcade.page.getByRole("switch").isChecked()).toBe(true);
  expect(await arcade.page.evaluate(() => document.activeElement.id)).toBe("field");
});

test("a hook can be stopped, and one may destroy the arcade", async () => {
  const arcade = await mounted();
  await arcade.page.evaluate(() => {
    window.heard = [];
    arcade.hooks({ start: () => heard.push("stopped") })();
    arcade.hooks({ start: () => heard.push("kept"), pause: () => arcade.destroy() });
  });
  await start(arcade);
  await arcade.page.keyboard.press("p");
  expect(await arcade.page.evaluate(() => [heard, host.children.length])).toEqual([["kept"], 0]);
});

test("a moved element plays on, and one put back later loads again", async () => {
  const arcade = await mounted();
  await start(arcade);
  await arcade.element.evaluate((it) => document.body.prepend(it));
  await arcade.ticks(5);
  expect((await arcade.status()).demo).toBe(false);
  await arcade.element.evaluate((it) => it.remove());
  await expect.poll(() => arcade.count("workers")).toBe(0);
  await arcade.page.evaluate(() => host.appendChild(arcade).ready);
  await arcade.ticks(5);
});

test("games share one worker, and destroying them leaves nothing running", async () => {
  const page = await openHost();
  const arcade = arcadeOn(page);
  const listeners = await arcade.count("listeners");
  const outcome = await page.evaluate(async () => {
    const all = Array.from({ length: 20 }, () => api.mount(host, { game: "swarf" }));
    all[0].destroy();
    const early = await all[0].ready.catch(({ code }) => code);
    await Promise.all(all.slice(1).map(({ ready }) => ready));
    const { workers } = counts;
    for (const each of all) each.destroy();
    return { early, workers, left: host.children.length };
  });
  expect(outcome).toEqual({ early: "closed", workers: 1, left: 0 });
  await arcade.settles();
  expect([await arcade.count("workers"), await arcade.count("listeners")]).toEqual([0, listeners]);
});
