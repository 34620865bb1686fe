import peen from "../../../../cartridges/peen/game.ts";
import type { Options } from "../../../../web/element/index.ts";
import { BUSIEST } from "../../../../web/site/bench/busiest.ts";
import { createWorker } from "../../../../web/site/cartridges/list.ts";

export interface Scene {
  /** What to mount. */
  options: Options;
  /** The pilot plays it up to a storm, because scripted keys cannot keep one alive. */
  needsStorm?: boolean;
  /** The pilot plays it from this tick on, because it grows busy only with time. */
  from?: number;
  /** The last release cannot play it. */
  isNew?: boolean;
}

/** Each is measured in every condition. To add one, add a line. */
export const SCENES: Record<string, Scene> = {
  shotblast: { options: { game: "shotblast" }, needsStorm: true },
  swarf: { options: BUSIEST.swarf },
  blockbuster: { options: BUSIEST.blockbuster },
  bouscule: { options: BUSIEST.bouscule },
  peen: { options: { game: peen, createWorker }, isNew: true, from: 9000 },
};

/** As plain data, for the runner. A cartridge has no `game` here. */
export function describeScenes(): Record<string, object> {
  const entries = Object.entries(SCENES).map(([name, { options, ...rest }]) => {
    return [name, { ...rest, game: typeof options.game === "string" ? options.game : undefined }];
  });
  return Object.fromEntries(entries);
}
