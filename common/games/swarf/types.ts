import type { Piece, SwarfEvent, Tool } from "../../../assembly/games/swarf/contract.ts";

interface Point {
  x: number;
  y: number;
}

export interface Settings {
  /** A settled setup leaves out `"classic"`, the default, which is the manual's rules. */
  rules?: "classic" | "arcade";
  /** The arcade rules: the wave to start from, counted from 1. */
  level?: number;
  /** The arcade rules: the seed deals the waves afresh, as in the daily challenge. */
  mixed?: boolean;
}

/** The top left corner, and the cells: `#` is solid and a space is worn away. */
type Plating = Point & { rows: string[] };

export interface SwarfState {
  /** `null` while it is lost. */
  driver: Point | null;
  /** Its tip. */
  pin: Point | null;
  spanner: Point | null;
  /** Where the top left fastener stands or stood, and the ticks between steps. */
  formation: Point & { direction: -1 | 1; pose: number; interval: number };
  fasteners: (Point & {
    kind: keyof typeof Piece;
    row: number;
    column: number;
    diving: boolean;
    /** The arcade rules: the hits that it can still take. */
    strength?: number;
  })[];
  /** Under the arcade rules, sparks too. */
  curls: Point[];
  girders: Plating[];
  /** Only under the arcade rules. There `pin` is one of `pins`, and `formation` is at its middle. */
  arcade?: {
    pins: Point[];
    drops: (Point & { tool: keyof typeof Tool })[];
    /** The fasteners and parts that are left, with those that have yet to fly in. */
    left: number;
    chain: number;
    guard: boolean;
    tool: keyof typeof Tool | null;
    /** A machine's. */
    plating: Plating | null;
  };
}

export interface SwarfTypes {
  name: "swarf";
  settings: Settings;
  state: SwarfState;
  event: keyof typeof SwarfEvent;
  save: never;
}
