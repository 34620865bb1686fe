// The order of our stages under the arcade rules. Replays depend on it.

import type { Stage } from "./stage-rules.ts";

/** The codes of each kind of brick that has more than one. */
const KINDS = ["23456789", "abcdej", "A^", "W%"];
const KNOWN_AT_FIRST = " #/\\1";

/**
 * From the easiest to the hardest, as `npm run bench:pace` measures them, but that a stage never
 * comes before the bricks that it is about. `teaches` is the one kind of brick that it adds.
 */
export const PATH: readonly { name: string; teaches?: string }[] = [
  { name: "Sunrise", teaches: "L" },
  { name: "Wormhole", teaches: "A" },
  { name: "Jellyfish", teaches: "H" },
  { name: "Vault", teaches: "4" },
  { name: "Slot Machine", teaches: "c" },
  { name: "Zip", teaches: "X" },
  { name: "Venetian", teaches: "W" },
  { name: "Racetrack", teaches: "S" },
  { name: "Pinball", teaches: "0" },
  { name: "Sandwich" },
  { name: "Honeycomb", teaches: "D" },
  { name: "Chimneys", teaches: "E" },
  { name: "Portcullis" },
  { name: "Prism", teaches: "R" },
  { name: "Minefield", teaches: "M" },
  { name: "Fuse" },
  { name: "Rocket", teaches: "T" },
  { name: "Aqueduct" },
  { name: "Mille-feuille" },
  { name: "Anvil" },
  { name: "Ghost", teaches: "I" },
  { name: "Hourglass", teaches: "P" },
  { name: "Lighthouse" },
  { name: "Sisyphus", teaches: "U" },
  { name: "Barbershop", teaches: "C" },
  { name: "Jolly Roger", teaches: "G" },
];

/** The first stage's pallet has this much more half-length, and each later one a little less. */
const FIRST_ALLOWANCE = 16;
const ALLOWANCE_STEP = 4;

/** Puts the stages in order, with a plain brick in place of any that has not been taught yet. */
export function pathThrough(stages: readonly Stage[]): Stage[] {
  let known = KNOWN_AT_FIRST;
  return PATH.map(({ name, teaches }, index) => {
    if (teaches) known += KINDS.find((codes) => codes.includes(teaches)) ?? teaches;
    const { pallet, radius, rows } = stages.find((stage) => stage.name === name) as Stage;
    const longer = pallet + Math.max(FIRST_ALLOWANCE - index * ALLOWANCE_STEP, 0);
    return {
      name,
      pallet: longer,
      radius: Math.max(radius, longer),
      rows: rows.map((row) => row.replace(/./g, (code) => (known.includes(code) ? code : "1"))),
    };
  });
}
