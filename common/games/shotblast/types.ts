import type { Family, Pickup, Upgrade } from "../../../assembly/games/shotblast/contract.ts";

export interface ShotblastState {
  /** The balls now live, and the most that have been at once in this run. */
  shot: number;
  peak: number;
  /** The ticks left in which to finish the round. */
  air: number;
  paddle: { x: number; y: number; halfLength: number };
  /** In cells. The round is won when `stripped` reaches `quota`. */
  workpiece: { family: keyof typeof Family; cells: number; quota: number; stripped: number };
  /** The ticks left of each. */
  powers: { wide: number; hard: number; floor: number };
  pickups: { kind: keyof typeof Pickup; x: number; y: number }[];
  /** How often each has been taken. */
  upgrades: Partial<Record<keyof typeof Upgrade, number>>;
  /** From left to right, while the player is choosing. */
  offers: (keyof typeof Upgrade)[];
}
