// The waves as a path: the time to beat on each.

import type { GameConfig } from "../../../storage/config.ts";

/** The casual model's median times, from `npm run bench:pace`, rounded up to five seconds. */
export const PARS = [30, 30, 30, 35, 25, 40, 25, 25, 40, 50, 35, 25, 25, 40, 60];

export function isOnPath({ rules, mixed }: GameConfig<"swarf">): boolean {
  return rules === "arcade" && !mixed;
}
