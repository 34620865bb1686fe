/** In the PCW's screen cells: a target's x is its column + 4, and its y is its row + 3. */
export interface BousculeState {
  ball: { x: number; y: number };
  /** The arcade rules: every ball in play. `ball` is the first. */
  balls?: { x: number; y: number }[];
  /** It covers the cells from `racket + 2` to `racket + 7`. An arcade racket has that middle. */
  racket: number;
  rows: string[];
  /** Counted from 1. */
  board: number;
  qualifying: number;
}
