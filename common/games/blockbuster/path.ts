// The order of our stages under the arcade rules. Replays depend on it.

import { BELONGS_WITH, type BrickKind, codeOf, kindOf } from "./brick-kinds.ts";
import type { Stage } from "./stage-rules.ts";

const KNOWN_AT_FIRST: BrickKind[] = ["empty", "wall", "launchLeft", "launchRight", "oneHit"];

/**
 * From the easiest to the hardest, as `npm run bench:pace` measures them, but that a stage never
 * comes before the bricks that it is about. `teaches` is the one kind of brick that it adds.
 */
export const PATH: readonly { name: string; teaches?: BrickKind }[] = [
  { name: "Sunrise", teaches: "launchBall" },
  { name: "Wormhole", teaches: "absorber" },
  { name: "Jellyfish", teaches: "halt" },
  { name: "Vault", teaches: "barred" },
  { name: "Slot Machine", teaches: "bonus" },
  { name: "Zip", teaches: "expander" },
  { name: "Venetian", teaches: "openWindow" },
  { name: "Racetrack", teaches: "speeder" },
  { name: "Pinball", teaches: "solid" },
  { name: "Sandwich" },
  { name: "Honeycomb", teaches: "double" },
  { name: "Chimneys", teaches: "extraBall" },
  { name: "Portcullis" },
  { name: "Prism", teaches: "refractor" },
  { name: "Minefield", teaches: "mine" },
  { name: "Fuse" },
  { name: "Rocket", teaches: "triple" },
  { name: "Aqueduct" },
  { name: "Mille-feuille" },
  { name: "Anvil" },
  { name: "Ghost", teaches: "invisible" },
  { name: "Hourglass", teaches: "pause" },
  { name: "Lighthouse" },
  { name: "Sisyphus", teaches: "undo" },
  { name: "Barbershop", teaches: "clipper" },
  { name: "Jolly Roger", teaches: "gap" },
];

/** The first stage's pallet has this much more half-length, and each later one a little less. */
const FIRST_ALLOWANCE = 16;
const ALLOWANCE_STEP = 4;

/** Puts the stages in order, with a plain brick in place of any that has not been taught yet. */
export function pathThrough(stages: readonly Stage[]): Stage[] {
  const known = new Set(KNOWN_AT_FIRST);
  const taught = (code: string): string =>
    known.has(BELONGS_WITH[kindOf(code)] ?? kindOf(code)) ? code : codeOf("oneHit");
  return PATH.map(({ name, teaches }, index) => {
    if (teaches) known.add(teaches);
    const { pallet, radius, rows } = stages.find((stage) => stage.name === name) as Stage;
    const longer = pallet + Math.max(FIRST_ALLOWANCE - index * ALLOWANCE_STEP, 0);
    return {
      name,
      pallet: longer,
      radius: Math.max(radius, longer),
      rows: rows.map((row) => row.replace(/./g, taught)),
    };
  });
}
