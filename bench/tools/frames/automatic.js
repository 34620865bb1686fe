// Whether Automatic sees a weak GPU. SwiftShader is one: it cannot keep up with the best picture.
// The page is composited at pixel ratio 1, because at 2 it cannot keep up with an empty canvas.

import { sceneRows } from "./bench.js";
import { printTable } from "./report.js";
import { measure, withPage } from "./session.js";

/** Automatic takes four seconds over each of its three steps. */
const SECONDS_IN_ALL = 20;

/** @param {import("./bench.js").Bench} bench */
export async function measureAutomatic(bench) {
  const scenes = Object.entries(bench.scenes).filter(([, { needsStorm }]) => !needsStorm);
  const addresses = await sceneRows({ ...bench, scenes: Object.fromEntries(scenes) });
  for (const [label, address] of Object.entries(addresses)) {
    /** @type {Record<string, import("./session.js").Figures>} */
    const rows = {};
    await withPage(
      await bench.browser("gpuAtRatioOne"),
      `${address}&quality=auto`,
      async (page, devtools) => {
        for (const start = Date.now(); Date.now() < start + 1000 * SECONDS_IN_ALL; ) {
          const second = Math.round((Date.now() - start) / 1000);
          const picture = await page.evaluate("probe.describePicture()");
          rows[`${second} s: ${picture}`] = await measure(page, devtools, { seconds: 2 });
        }
      },
    );
    printTable(`${label}, on Automatic over SwiftShader`, rows, ["dropped", "late"]);
  }
}
