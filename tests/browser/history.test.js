// Back and Forward, with the cache that keeps a page alive. Playwright turns it off unless told.

import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { LAUNCH, open } from "../support/browser.js";

const on = await chromium.launch({
  ...LAUNCH,
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
});
afterAll(() => on.close());

const ARCADE = 'document.querySelector("phosphor-arcade")';
const STATUS = `${ARCADE}?.status()`;
const LOAD = 'performance.getEntriesByType("navigation")[0].type';
const CARD = 'document.querySelector(".card[href*=swarf]")';

/** Playwright loses track of a page that comes back from the cache, so this drives it by hand. */
async function visit() {
  const page = await open("site/", { on, reducedMotion: "reduce" });
  const devtools = await page.context().newCDPSession(page);
  let [arrivals, refusals] = [[], []];
  await devtools.send("Page.enable");
  devtools.on("Page.frameNavigated", ({ type }) => arrivals.push(type));
  devtools.on("Page.backForwardCacheNotUsed", ({ notRestoredExplanations }) =>
    refusals.push(...notRestoredExplanations.map(({ reason }) => reason)),
  );
  const run = (expression) =>
    devtools.send("Runtime.evaluate", { expression, returnByValue: true }).then(
      ({ result }) => result.value,
      () => undefined,
    );

  // A page that is dropped in the middle of its return is also said to have cancelled it.
  const causes = () => refusals.filter((reason) => reason !== "NavigationCancelledWhileRestoring");
  const loads = () => arrivals.filter((type) => type === "Navigation").length;

  /**
   * Goes Back or Forward, and says whether the page came from the cache. If it did, it must reload
   * if and only if it is stale. Chromium drops a page in which a script was still due to run, and
   * that alone may keep one of ours out of the cache.
   */
  const go = async (way, { isStale }) => {
    [arrivals, refusals] = [[], []];
    await run(`history.${way}()`);
    await expect.poll(() => arrivals.length).toBeGreaterThan(0);
    // A page can reload before DevTools has told of its return. A load by Back is of another type.
    const isCached = arrivals[0] === "BackForwardCacheRestore" || (await run(LOAD)) === "reload";
    if (isCached) await expect.poll(loads).toBe(isStale ? 1 : 0);
    else await expect.poll(causes).toEqual(["JavaScriptExecution"]);
    return isCached;
  };
  return { page, run, go, sees: (expression) => expect.poll(() => run(expression)) };
}

/** Repeats a round trip until the return that it tests has come from the cache. */
async function untilCached(roundTrip) {
  for (let trips = 0; trips < 8; trips++) if (await roundTrip(trips)) return;
  throw new Error("the page never came from the cache");
}

test("a page that comes back from the cache goes on where it was, unless it is stale", async () => {
  const { page, run, go, sees } = await visit();
  const toFrontPage = async () => {
    const isCached = await go("back", { isStale: true });
    await sees(`!location.search && ${STATUS}.demo`).toBe(true);
    return isCached;
  };
  const toPausedGame = async (isStale) => {
    const isCached = await go("forward", { isStale });
    await sees(`location.search && ${STATUS}`).toMatchObject({ demo: false, paused: true });
    return isCached;
  };

  await page.locator(".card[href*=swarf]").click();
  await sees(`location.search && ${ARCADE}.setup().game`).toBe("swarf");
  await run(`${ARCADE}.start(); ${ARCADE}.send({ fire: true })`);
  await sees(`!${STATUS}.demo && ${STATUS}.score`).toBeGreaterThan(0);

  // The front page shows the score that was made since it was left.
  await untilCached(async () => {
    const isCached = await toFrontPage();
    await sees(`${CARD}.textContent`).toContain("Your best");
    await toPausedGame(false);
    return isCached;
  });

  // The game is the very one that was left, and its worker still answers.
  const { tick } = await run(STATUS);
  await untilCached(async () => {
    await run("window.isSamePage = true");
    await toFrontPage();
    return toPausedGame(false);
  });
  await run(`${ARCADE}.resume()`);
  await sees(STATUS).toMatchObject({ demo: false, paused: false });
  await sees(`${STATUS}.tick`).toBeGreaterThan(tick + 5);
  expect(await run("isSamePage")).toBe(true);

  // The game takes the finish that was chosen meanwhile.
  await untilCached(async (trip) => {
    const finish = trip % 2 === 0 ? "Plum" : "Brass";
    await toFrontPage();
    await run(`document.querySelector("[title=${finish}]").click()`);
    const isCached = await toPausedGame(true);
    await sees(`${ARCADE}.finish`).toBe(finish.toLowerCase());
    return isCached;
  });
});
