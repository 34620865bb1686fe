// A cartridge beside the same game written directly on the world and the tube, and Peen resumed.

import { ask, inTurns } from "./bench.js";
import { ms, printTable, report } from "./report.js";

/** @param {import("./bench.js").Bench} bench */
export async function measureCartridges(bench) {
  const ways = ["alone", "bare", "case"].map((way) => [
    way,
    `${bench.ours}?scene=swarm&way=${way}`,
  ]);
  const rows = await inTurns(bench, "software", Object.fromEntries(ways), { hand: "none" });
  printTable("A game with 10,000 balls", rows, ["dropped", "main", "all"]);
  for (const way of ["bare", "case"]) {
    const more = 100 * (rows[way].all / rows.alone.all - 1);
    report(
      `A cartridge, ${way}`,
      `${more.toFixed(0)}% more on all threads; the target is 10%`,
      more <= 10,
    );
  }

  const { ms: time, rows: dealt, shots } = await ask(bench, bench.ours, "timeResume()");
  const figures = `${ms(time)} for ${dealt} rows and ${shots} shots; the target is a second`;
  report("Ten minutes of Peen", figures, time < 1000);
}
