import { writeStage } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { stage } from "../node/blockbuster/support.js";
import { arcadeOn } from "../support/arcade.js";
import { openHost } from "../support/browser.js";
import { engine } from "../support/play.js";

async function mounted(options, pageOptions) {
  const page = await openHost(pageOptions);
  await page.evaluate((options) => api.mount(host, options).ready, options);
  return arcadeOn(page);
}

test("properties and attributes mirror each other, even when set before the element is defined", async () => {
  const page = await openHost();
  const seen = await page.evaluate(async () => {
    const early = document.implementation.createHTMLDocument().createElement("phosphor-arcade");
    Object.assign(early, { game: "bouscule", seed: 7 });
    await host.appendChild(early).ready;
    early.bare = true;
    early.setAttribute("finish", "plum");
    return [early.getAttribute("seed"), early.hasAttribute("bare"), early.finish, early.setup()];
  });
  expect(seen).toEqual([
    "7",
    true,
    "plum",
    expect.objectContaining({ game: "bouscule", seed: 7, balls: 3 }),
  ]);
});

test("a page starts, steers, pauses and resumes a game, and events bring it a replay that verifies", async () => {
  const arcade = await mounted(
    { game: "blockbuster", seed: 1, balls: 1, stages: [stage()] },
    { pace: 3 },
  );
  await arcade.element.evaluate((it) => {
    window.heard = [];
    for (const name of ["start", "level", "pause", "lost", "over"]) {
      document.addEventListener(`arcade-${name}`, ({ detail }) =>
        heard.push([name, [...(detail.replay ?? [])]]),
      );
    }
    it.start();
  });
  await arcade.until({ demo: false, phase: "ready" });
  await arcade.element.evaluate((it) => it.pause());
  await arcade.until({ paused: true });
  await arcade.element.evaluate((it) => {
    it.resume();
    it.send({ fire: true, x: 0.5 });
  });
  const heard = () => arcade.page.evaluate(() => window.heard);
  await expect
    .poll(async () => (await heard()).map(([name]) => name).join())
    .toBe("start,level,pause,pause,lost,over");
  const verdict = engine.verify(Uint8Array.from((await heard()).at(-1)[1]));
  expect(verdict).toMatchObject({
    phase: "over",
    tick: (await arcade.status()).tick,
    assisted: false,
  });
});

test("levels are fetched from an address, and a bad address is named", async () => {
  const body = Buffer.from(writeStage(stage({}, { name: "Fetched" })));
  const before = (page) => page.route("**/mine", (route) => route.fulfill({ body }));
  const arcade = await mounted({ game: "blockbuster", levels: "./mine" }, { before });
  expect(await arcade.element.evaluate((it) => it.setup().stages[0].name)).toBe("Fetched");
  await arcade.element.evaluate((it) => it.setAttribute("levels", "./gone"));
  await expect(arcade.ready()).rejects.toThrow("could not fetch ./gone: status 404");
});

test.each([
  ["mine:", ["mine:settings"]],
  [false, []],
])("with storage %j, the device gets %j", async (storage, keys) => {
  const arcade = await mounted({ storage });
  await arcade.element.getByRole("switch").click();
  expect(Object.keys(await arcade.stored())).toEqual(keys);
});

test("a page gives its own keys and colours", async () => {
  const page = await openHost({ reducedMotion: "reduce" });
  await page.evaluate(async () => {
    host.style.setProperty("--phosphor-glass", "rgb(40, 0, 0)");
    await api.mount(host, { keys: { start: ["p"] } }).ready;
    host.firstChild.focus();
  });
  await expect.poll(() => page.evaluate(() => [...pixelsOf(5, 5, 1, 1)])).toEqual([40, 0, 0, 255]);
  const arcade = arcadeOn(page);
  await page.keyboard.press("Enter");
  await arcade.settles();
  expect((await arcade.status()).demo).toBe(true);
  await page.keyboard.press("p");
  await arcade.until({ demo: false });
});

test("loading shifts nothing on the page", async () => {
  const page = await openHost();
  const tops = await page.evaluate(async () => {
    const arcade = api.mount(host, { game: "bouscule" });
    const before = field.offsetTop;
    await arcade.ready;
    return [before, field.offsetTop];
  });
  expect(tops).toEqual([604, 604]);
});
