// What each piece is worth, and how it attacks.

import { Piece } from "../contract";

/** How it leaves the formation. */
export enum Flight {
  none,
  /** Up, over and down on the driver. */
  swoop,
  /** Down, from side to side. */
  weave,
  /** It takes aim from above, shivers, and falls straight through the girders. */
  drill,
  /** Along the rail, in arcs. */
  bounce,
}

export enum Weapon {
  none,
  curl,
  /** One spark, or a fan of three, thrown at the driver. */
  spark,
  sparks,
  /** A loose wing nut. */
  wingNut,
}

export class Traits {
  points: i32 = 0;
  strength: i32 = 1;
  flight: Flight = Flight.none;
  weapon: Weapon = Weapon.none;
  ticksPerPose: i32 = 9;
}

/** In the order of `Piece`. What sets the lock nut, rivet and coupling apart is in `knock.ts`. */
const TRAITS: StaticArray<Traits> = [
  /* wingNut */ { points: 30, flight: Flight.swoop },
  /* hexNut */ { points: 20, weapon: Weapon.curl },
  /* bolt */ { points: 10, weapon: Weapon.curl },
  /* washer */ { points: 40, flight: Flight.weave },
  /* lockNut */ { points: 30, weapon: Weapon.curl },
  /* screw */ { points: 40, flight: Flight.drill, ticksPerPose: 5 },
  /* spring */ { points: 50, flight: Flight.bounce },
  /* rivet */ { points: 50, weapon: Weapon.curl },
  /* capNut */ { points: 60, weapon: Weapon.spark },
  /* starWasher */ { points: 70, weapon: Weapon.sparks, ticksPerPose: 6 },
  /* coupling */ { points: 40, flight: Flight.swoop },
  /* cog */ { points: 300, strength: 14, ticksPerPose: 4 },
  /* nozzle */ { points: 150, strength: 6, weapon: Weapon.sparks },
  /* saw */ { points: 150, strength: 6, flight: Flight.bounce, ticksPerPose: 2 },
  /* hammer */ { points: 150, strength: 6, flight: Flight.drill },
  /* hopper */ { points: 150, strength: 6, weapon: Weapon.wingNut },
];

export function traitsOf(piece: Piece): Traits {
  assert(u32(piece) < u32(TRAITS.length), "no such piece");
  return TRAITS[piece];
}

export function isMachinePart(piece: Piece): bool {
  return piece >= Piece.cog;
}
