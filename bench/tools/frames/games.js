// The games' frames, set against their targets.

import { setTimeout as sleep } from "node:timers/promises";
import { ask, besideRelease, inTurns, LEAD_IN_SECONDS, sceneRows } from "./bench.js";
import { canPinToOneCore } from "./browsers.js";
import { OUT } from "./pages.js";
import { ms, percent, printTable, report } from "./report.js";
import { withPage } from "./session.js";

/** @typedef {import("./bench.js").Bench} Bench */

/** What a frame costs, with no throttle. @param {Bench} bench */
export async function measureCosts(bench) {
  const rows = await inTurns(bench, "software", await sceneRows(bench));
  printTable("No throttle, keys", rows, [
    "dropped",
    "main",
    "all",
    "worst",
    "worstLessCompiler",
    "raster",
    "bakes",
    "padPolls",
  ]);
}

/** @param {Bench} bench */
export async function measureOneCore(bench) {
  if (!canPinToOneCore) return report("4× on one core", "not run: it needs taskset");
  const rows = await inTurns(bench, "oneCore", await sceneRows(bench), { throttle: 4 });
  printTable("4× on one core, keys", rows, ["dropped", "late"]);
  for (const scene of Object.keys(bench.scenes)) {
    report(
      scene,
      `${percent(rows[scene].dropped)} dropped; the target is under 1%`,
      rows[scene].dropped < 1,
    );
  }
}

/** @param {Bench} bench */
export async function measureTouch(bench) {
  const rows = await inTurns(bench, "software", await sceneRows(bench), {
    throttle: 4,
    hand: "touch",
  });
  printTable("4×, touch", rows, ["dropped", "late"]);
}

/** How long before each phase the count starts, as a share of its seconds. Play ends at `over`. */
const MOMENTS = { cleared: 0.1, lost: 0.2, over: 0.9 };

/** @param {Bench} bench */
export async function measureMoments(bench) {
  /** @type {import("./bench.js").Rows} */
  const addresses = {};
  const labels = [];
  for (const [scene, { game }] of Object.entries(bench.scenes)) {
    if (!game) continue;
    for (const [moment, share] of Object.entries(MOMENTS)) {
      /** @param {string} site */
      const queryFor = async (site) => {
        const tick = await ask(
          bench,
          site,
          `findMoment({ game: "${game}", seed: 1 }, "${moment}")`,
        );
        const from = Math.round(tick - 60 * (LEAD_IN_SECONDS + share * bench.seconds));
        return `scene=${scene}&moment=${moment}&from=${Math.max(from, 0)}`;
      };
      labels.push(`${scene} ${moment}`);
      Object.assign(addresses, await besideRelease(bench, `${scene} ${moment}`, queryFor));
    }
  }
  const rows = await inTurns(bench, "software", addresses);
  printTable("The worst moments, no throttle", rows, [
    "dropped",
    "all",
    "worst",
    "worstLessCompiler",
    "raster",
    "bakes",
  ]);
  for (const label of labels) {
    const times = rows[label].worst / rows[label].all;
    report(
      label,
      `the worst frame is ${times.toFixed(1)} times the mean; the target is 2`,
      times <= 2,
    );
  }
}

/** Over SwiftShader, only the main thread's time and the counts mean anything. @param {Bench} bench */
export async function measureGpu(bench) {
  /** @param {string} label */
  const picture = (label) => `${OUT}/pictures/${label.replace(/\W+/g, "-")}.png`;
  const rows = await inTurns(bench, "gpu", await sceneRows(bench), { picture });
  printTable("The GPU path, keys", rows, [
    "main",
    "calls",
    "kilobytes",
    "bakes",
    "late",
    "dropped",
  ]);
  report("Its pictures", `${OUT}/pictures/`);
}

/** Our way to the screen, beside a plain canvas and one that is transferred. @param {Bench} bench */
export async function measurePresenters(bench) {
  const scenes = Object.entries(await sceneRows({ ...bench, release: undefined }));
  const addresses = scenes.flatMap(([scene, address]) =>
    ["ours", "plain", "transferred"].map((way) => [`${scene}, ${way}`, `${address}&way=${way}`]),
  );
  const rows = await inTurns(bench, "software", Object.fromEntries(addresses));
  printTable("Ways to the screen", rows, ["dropped", "late", "main", "all"]);
}

/** The same stamps drawn in other ways, and the game without its worker. @param {Bench} bench */
export async function measureRivals(bench) {
  for (const [scene, { needsStorm, isNew }] of Object.entries(bench.scenes)) {
    // The rivals draw only lines.
    if (needsStorm || isNew) continue;
    const ways = ["ours", "direct", "naive", "pixi"];
    const addresses = ways.map((way) => [way, `${bench.ours}?scene=${scene}&way=${way}`]);
    const rows = await inTurns(bench, "software", Object.fromEntries(addresses));
    const { ours, direct, naive, pixi } = rows;
    printTable(`${scene} beside its rivals`, rows, ["dropped", "main", "all"]);
    report(
      "Main thread",
      "a third of naive's, and no more than PixiJS's",
      ours.main <= Math.min(naive.main / 3, pixi.main),
    );
    const guessed = `${percent(ours.guessed)} drawn ahead of a late reply`;
    report("No tick or two", `${percent(ours.uneven)}; ${guessed}`, ours.uneven <= 1);
    const latencies = `${ms(ours.latency)}; no worker ${ms(direct.latency)}`;
    report("Key to drawing", latencies, ours.latency <= 1.2 * direct.latency);
    const idle = await countPaused(bench, scene);
    report("Paused", `${idle[0]} frames, ${idle[1]} timers, ${idle[2]} ticks`, !idle.some(Boolean));
  }
}

/** @param {Bench} bench @param {string} scene */
async function countPaused({ browser, ours }, scene) {
  return withPage(await browser("software"), `${ours}?scene=${scene}&pace=1`, async (page) => {
    const counts = () =>
      page.evaluate("[probe.asked.frames, probe.asked.timers, arcade.status().tick]");
    await sleep(500);
    await page.evaluate("arcade.pause()");
    await sleep(1500);
    const before = /** @type {number[]} */ (await counts());
    await sleep(1000);
    return /** @type {number[]} */ (await counts()).map((count, at) => count - before[at]);
  });
}
