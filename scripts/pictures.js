// `npm run pictures`: renews the pictures of the games in the README, in docs/ and in link previews.
// The pilot plays each game in the real element, up to a moment that is chosen here by its looks.

import { join } from "node:path";
import { provideChromium } from "./chromium.js";
import { install, ROOT } from "./install.js";
import { drawPreview } from "./preview.js";
import { build, SHIPPED } from "./products.js";

/** @typedef {{ setup: any, from: number, to: number, merit(state: any, frame: any): number }} Scene */

/** The pilot's last ticks are played one at a time, so that tails build up and old words fade. */
const RUN_UP_TICKS = 150;
const PHONE = { width: 360, height: 604 };
const STRIP = { width: 4 * 328 + 3 * 8, height: 410 };

/** @param {any} _ @param {any} frame */
const mostFigures = (_, frame) => frame.figures.length;

/** Each game's best moment between two ticks. @type {Record<string, Scene>} */
const SCENES = {
  shotblast: {
    setup: { seed: 9, finish: "graphite" },
    from: 600,
    to: 3000,
    merit: ({ shot, pickups, workpiece }) =>
      Math.min(shot, 6000) / 2000 +
      pickups.length -
      12 * Math.abs(workpiece.stripped / workpiece.cells - 0.5),
  },
  swarf: {
    setup: { seed: 3, rules: "arcade", level: 10, finish: "phosphor" },
    from: 300,
    to: 900,
    merit: ({ curls, spanner, pin }) =>
      curls.length + 2 * Number(Boolean(spanner)) + Number(Boolean(pin)),
  },
  blockbuster: {
    setup: { seed: 1, rules: "arcade", level: 12, finish: "cobalt" },
    from: 300,
    to: 900,
    merit: mostFigures,
  },
  bouscule: {
    setup: { seed: 1, rules: "arcade", level: 10, finish: "bakelite" },
    from: 160,
    to: 220,
    merit: mostFigures,
  },
};

install();
const executablePath = await provideChromium();
await build(SHIPPED);
const { chromium } = await import("playwright-core");
const { loadEngine } = await import(new URL("../dist/engine.js", import.meta.url).href);
const engine = await loadEngine();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });

const tubes = [];
for (const [game, scene] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: 1.5, hasTouch: true });
  await page.setContent('<body style="margin: 0; background: #080c0e">');
  await page.addScriptTag({ path: join(ROOT, "dist/phosphor-arcade.js") });
  await page.evaluate(
    `(${playTo})(${JSON.stringify({ game, ...scene.setup })}, ${bestTick(game, scene)}, ${RUN_UP_TICKS})`,
  );
  await page.screenshot({ path: join(ROOT, `docs/${game}.png`) });
  tubes.push(await page.locator(".glass canvas").screenshot());
  await page.close();
}
const strip = await browser.newPage({ viewport: STRIP, deviceScaleFactor: 1.5 });
const images = tubes.map(
  (png) => `<img width="328" src="data:image/png;base64,${png.toString("base64")}">`,
);
await strip.setContent(`<body style="margin: 0; display: flex; gap: 8px">${images.join("")}`);
await strip.screenshot({ path: join(ROOT, "docs/games.png"), omitBackground: true });
await drawPreview(browser);
await browser.close();

/** @param {string} name @param {Scene} scene */
function bestTick(name, { setup: { finish: _, ...setup }, from, to, merit }) {
  const game = engine.start({ game: name, ...setup });
  game.autoplay(from);
  let best = { tick: from, merit: -Infinity };
  for (let left = to - from; left > 0; left--) {
    const { frame, events, status } = game.watch(1);
    const now = merit(game.inspect(), frame) + events.length / 100;
    if (status.phase === "playing" && now > best.merit) best = { tick: status.tick, merit: now };
  }
  // A few ticks on, whatever has just happened is in full burst.
  return best.tick + 4;
}

/**
 * Runs in the page. It holds the clock, and turns the player's calls to the worker into the pilot's.
 * @param {object} options @param {number} tick @param {number} runUp
 */
async function playTo(options, tick, runUp) {
  const page = /** @type {any} */ (globalThis);
  const { postMessage } = page.Worker.prototype;
  const arcade = page.PhosphorArcade.mount(page.document.body, { ...options, storage: false });
  await arcade.ready;
  let ticks = tick - runUp;
  page.Worker.prototype.postMessage = function (
    /** @type {any} */ message,
    /** @type {any} */ moved,
  ) {
    const [, method, args] = message.argumentList ?? [];
    if (method?.value === "advance") {
      [method.value, args.value[0]] = ["watch", ticks];
      ticks = 1;
    }
    postMessage.call(this, message, moved);
  };
  let now = performance.now();
  const waiting = /** @type {((now: number) => void)[]} */ ([]);
  const pause = () => new Promise((done) => setTimeout(done, 25));
  page.requestAnimationFrame = (/** @type {any} */ draw) => waiting.push(draw);
  await pause();
  performance.now = () => now;
  arcade.focus();
  arcade.start();
  while (arcade.status().demo || arcade.status().tick < tick) {
    now += 1000 / 60;
    for (const draw of waiting.splice(0)) draw(now);
    await pause();
  }
}
