/** In field units: 656 wide and 688 high, with y running down. */
export interface BlockbusterState {
  balls: { x: number; y: number; vx: number; vy: number }[];
  /** The codes as they stand. A numbered brick keeps its number until it goes. */
  rows: string[];
  /** The hits that each cell has taken, as a hexadecimal digit. */
  hits: string[];
  pallet: { x: number; y: number; halfLength: number; radius: number; shrinkage: number };
  /** The index of the stage in its set. */
  stage: number;
  multiplier: number;
  launchSpeed: number;
}
