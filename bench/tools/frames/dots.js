// Dots alone: on our tube, on the last release's, and in PixiJS.

import { besideRelease, EMPTY, inTurns } from "./bench.js";
import { ms, percent, printTable, report } from "./report.js";

/** @typedef {import("./bench.js").Bench} Bench */

/** @param {Bench} bench */
export async function measureDots(bench) {
  /** @param {string} label @param {string} query */
  const both = (label, query) => besideRelease(bench, label, () => query);
  const hand = "none";

  const few = await inTurns(bench, "software", await both("ours", "dots=10000"), { hand });
  printTable("10,000 dots", few, ["dropped", "main", "all"]);
  const released = few["ours, released"];
  if (released) report("All threads", "no more than the release's", few.ours.all <= released.all);

  const pixi = `${bench.ours}?dots=100000&way=pixi`;
  const many = await inTurns(
    bench,
    "gpu",
    { ...(await both("ours", "dots=100000")), pixi },
    { hand },
  );
  printTable("100,000 dots, on the GPU path", many, ["main", "calls", "kilobytes"]);
  const [ours, theirs] = [many.ours, many.pixi].map(({ main }) => main - many[EMPTY].main);
  report(
    "Above an empty canvas",
    `${ms(ours)}; the target is half of PixiJS's ${ms(theirs)}`,
    ours <= theirs / 2,
  );

  const live = await inTurns(bench, "software", await both("ours", "dots=100000&live"), {
    hand,
    throttle: 4,
  });
  printTable("100,000 balls on the world, at 4×", live, ["dropped", "late"]);
  report("Dropped", `${percent(live.ours.dropped)}; the target is under 1%`, live.ours.dropped < 1);
}
