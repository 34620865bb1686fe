import type { SwarfEvent } from "../../../assembly/games/swarf/contract.ts";

interface Point {
  x: number;
  y: number;
}

export interface SwarfState {
  /** `null` while it is lost. */
  driver: Point | null;
  /** Its tip. */
  pin: Point | null;
  spanner: Point | null;
  /** Where the top left fastener stands or stood, and the ticks between steps. */
  formation: Point & { direction: -1 | 1; pose: number; interval: number };
  fasteners: (Point & {
    kind: "wingNut" | "hexNut" | "bolt";
    row: number;
    column: number;
    diving: boolean;
  })[];
  curls: Point[];
  /** The top left corner, and the cells: `#` is solid and a space is worn away. */
  girders: (Point & { rows: string[] })[];
}

export interface SwarfTypes {
  name: "swarf";
  settings: object;
  state: SwarfState;
  event: keyof typeof SwarfEvent;
  save: never;
}
