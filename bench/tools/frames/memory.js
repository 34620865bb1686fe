// Whether a game's memory grows as it is played.

import { weighHeap } from "./heap.js";
import { report } from "./report.js";
import { pressKeys, withPage } from "./session.js";

/** @typedef {import("./bench.js").Bench} Bench */

/** The page's clock is this much faster than real time. */
const PACE = 5;

/** @param {Bench} bench */
export async function measureMemory(bench) {
  await Promise.all(Object.keys(bench.scenes).map((scene) => weighScene(bench, scene)));
}

/**
 * Without a worker, so that one heap holds both threads' objects and the wasm can be seen.
 * @param {Bench} bench
 * @param {string} scene
 */
async function weighScene({ browser, ours, scenes }, scene) {
  const sizes = await withPage(
    await browser("software"),
    `${ours}?scene=${scene}&way=direct&pace=${PACE}${scenes[scene].needsStorm ? "&from=0" : ""}`,
    async (page, devtools) => {
      const start = Date.now();
      /** @param {number} minute */
      const at = async (minute) => {
        await pressKeys(page, start + (minute * 60_000) / PACE);
        const wasm = Number(await page.evaluate("probe.wasmBytes()"));
        return { ...(await weighHeap(devtools)), wasm };
      };
      return [await at(1), await at(5), await at(10)];
    },
  );
  console.log(`\n${scene}, at minutes 1, 5 and 10`);
  /** @param {"data" | "code" | "wasm"} part */
  const kilobytes = (part) => `${sizes.map((size) => Math.round(size[part] / 1000)).join(", ")} KB`;
  report("Heap, data", kilobytes("data"));
  report("Heap, compiled code", kilobytes("code"));
  report("Wasm memory", kilobytes("wasm"), sizes[0].wasm === sizes[2].wasm);
}
