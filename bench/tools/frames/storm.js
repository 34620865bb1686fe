// What Shotblast's rules cost in a browser, beside its drawing.

import { ask, findStorm } from "./bench.js";
import { ms, report } from "./report.js";
import { withPage } from "./session.js";

/** @typedef {import("./bench.js").Bench} Bench */

/** @param {Bench} bench */
export async function measureStorm(bench) {
  const { seed, from, ticks } = await findStorm(bench, bench.ours);
  const tick = await ask(bench, bench.ours, `timeTicks(${seed}, ${from}, ${ticks})`);
  console.log(`\nshotblast, seed ${seed} from tick ${from}`);
  report(
    "A tick and its frame",
    `${ms(tick.ms)} for ${Math.round(tick.balls)} balls`,
    tick.ms <= 0.5,
  );
  await measureWholeRun(bench);
}

/** @param {Bench} bench */
async function measureWholeRun({ browser, ours: site }) {
  await withPage(await browser("software"), `${site}?way=empty`, async (page) => {
    const run = /** @type {{ seed: number, ms: number, ticks: number }} */ (
      await page.evaluate("probe.timeWholeRun()")
    );
    const length = `${(run.ticks / 3600).toFixed(1)} minutes of play`;
    report("Verifying a whole run", `${Math.round(run.ms)} ms for ${length}`, run.ms <= 5000);

    // Taking the replay over at its end leaves it on the device as a game in progress.
    const slider = page.getByRole("slider");
    const end = Number(await slider.getAttribute("max"));
    await slider.fill(String(end));
    const status = 'document.querySelector("phosphor-arcade")?.status()';
    await page.waitForFunction(`${status}.tick === ${end}`);
    await page.getByRole("button", { name: "Play on" }).click();
    await slider.waitFor({ state: "detached" });
    await page.keyboard.press("Enter");
    await page.waitForFunction(`${status}.tick > ${end}`);
    await page.goto(`${site}?scene=shotblast&seed=${run.seed}`);
    const resumed = await page.waitForFunction(`${status}?.tick > ${end} && performance.now()`);
    const time = Number(await resumed.jsonValue());
    report("Resuming its last round", `${Math.round(time)} ms from the reload`, time <= 1000);
  });
}
