// One page of the frame benchmark, in a Chromium that stands in for a cheap phone.

import { setTimeout as sleep } from "node:timers/promises";
import { COSTS, FRAME_MS, readTrace, SWAPS } from "./trace.js";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").CDPSession} Devtools */
/** @typedef {Record<"gaps" | "strides" | "latencies", number[]> & Record<"pictures" | "calls" | "bakes" | "bytes" | "guesses", number>} Tally */
/** @typedef {{ seconds: number, throttle?: number, hand?: "keys" | "touch" | "none" }} Plan */
/** @typedef {Awaited<ReturnType<typeof measure>>} Figures */

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** Before a measurement: for the page to warm up, and then for the trace and the throttle to start. */
export const WARM_UP_MS = 1000;
export const SETTLING_MS = 500;

/**
 * @template Result
 * @param {Browser} browser
 * @param {string} address
 * @param {(page: Page, devtools: Devtools) => Promise<Result>} use
 */
export async function withPage(browser, address, use) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(address);
  await page.waitForFunction("window.probe", undefined, { timeout: 120_000 });
  await page.keyboard.down("Space");
  const result = await use(page, await context.newCDPSession(page));
  await context.close();
  return result;
}

/**
 * Short presses left and right, from rest, and out of step with the frames.
 * @param {Page} page
 * @param {number} until
 */
export async function pressKeys(page, until) {
  for (let count = 0; Date.now() < until; count++) {
    const key = count % 2 ? "ArrowLeft" : "ArrowRight";
    await page.keyboard.down(key);
    await sleep(70 + (count % 17));
    await page.keyboard.up(key);
    await sleep(50);
  }
}

/**
 * One finger, to and fro, sixty times a second.
 * @param {Devtools} devtools
 * @param {number} until
 */
async function dragFinger(devtools, until) {
  /** @param {"touchStart" | "touchMove"} type */
  const touch = (type) => {
    const touchPoints = [{ x: 170 + 110 * Math.sin(Date.now() / 250), y: 380 }];
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart");
  while (Date.now() < until) await Promise.all([touch("touchMove"), sleep(FRAME_MS)]);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Plays for some seconds under a trace. Shares are in percent, and costs are for each frame.
 * @param {Page} page
 * @param {Devtools} devtools
 * @param {Plan} plan
 */
export async function measure(page, devtools, { seconds, throttle = 1, hand = "keys" }) {
  const browser = /** @type {Browser} */ (page.context().browser());
  // A throttle is a busy loop, so CPU time means nothing under it, and tracing that would cost frames.
  await browser.startTracing(page, { categories: throttle > 1 ? SWAPS : COSTS });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: throttle });
  const until = Date.now() + seconds * 1000 + SETTLING_MS;
  const [counted] = await Promise.all([
    sleep(SETTLING_MS).then(() => page.evaluate(`probe.countFor(${seconds})`)),
    hand === "keys" && pressKeys(page, until),
    hand === "touch" && dragFinger(devtools, until),
  ]);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const trace = readTrace(JSON.parse(String(await browser.stopTracing())).traceEvents);
  const { gaps, pictures, strides, latencies, ...counts } = /** @type {Tally} */ (counted);
  const turns = sum(gaps.map((gap) => Math.max(Math.round(gap / FRAME_MS), 1)));
  const late = turns - gaps.length;
  // A frame in which nothing changed needs no swap.
  const unseen = Math.max(pictures - trace.swaps, 0);
  return {
    late: (100 * late) / turns,
    dropped: (100 * (late + unseen)) / turns,
    main: trace.main / gaps.length,
    all: sum(trace.turns) / gaps.length,
    worst: Math.max(...trace.turns),
    worstLessCompiler: Math.max(...trace.turnsLessCompiler),
    raster: trace.raster,
    padPolls: trace.padPolls / seconds,
    bakes: counts.bakes,
    calls: counts.calls / gaps.length,
    kilobytes: counts.bytes / 1000 / gaps.length,
    uneven: (100 * strides.filter((stride) => Math.abs(stride - 1) > 0.5).length) / strides.length,
    guessed: (100 * counts.guesses) / strides.length,
    latency: sum(latencies) / latencies.length,
  };
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
