import { measureAutomatic } from "./automatic.js";
import { measureCartridges } from "./cartridges.js";
import { measureDots } from "./dots.js";
import * as games from "./games.js";
import { measureMemory } from "./memory.js";
import { measureStorm } from "./storm.js";

/** @type {Record<string, (bench: import("./bench.js").Bench) => Promise<void>>} */
export const SUITES = {
  costs: games.measureCosts,
  "one-core": games.measureOneCore,
  moments: games.measureMoments,
  dots: measureDots,
  gpu: games.measureGpu,
  touch: games.measureTouch,
  presenters: games.measurePresenters,
  automatic: measureAutomatic,
  rivals: games.measureRivals,
  storm: measureStorm,
  cartridges: measureCartridges,
  memory: measureMemory,
};

/** Those that run when none is named. */
export const USUAL_SUITES = ["costs", "one-core", "moments", "dots", "gpu"];
