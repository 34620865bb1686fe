// A map of the filed bodies. Each tile names the pieces nearest to it, and says how far away all
// the others are, so a ball soon learns all that it could meet. It only saves work.

import { List } from "./list";
import { Parts, partBytes } from "./parts";
import { TILE_BYTES, Tiling } from "./tiling";

/**
 * The map has a sheet for each rank: the nearest piece, the second nearest, and so on. On it a tile
 * names that piece, and has the distance of the next.
 */
export const RANKS = 3;

@unmanaged
export class Scenery {
  sheets: List;
  /** How many of the world's pieces are its own, or come before those. */
  pieceCount: i32;
  /** The usual distance from a place to its second nearest piece. */
  meanRoom: f32;
  tiling: Tiling;
  /** Used only while it is being drawn. */
  candidates: List;
  /** Whether any filed body meets balls. */
  hasPieces: bool;
  /** Whether bodies have been filed since it was drawn. */
  isStale: bool;
  /** Whether there was room to draw it. If not, every ball is taken to be near something. */
  isDrawn: bool;
  hasSegments: bool;
  hasCircles: bool;
  /** What leaving bodies unfiled has cost, as `filing.ts` reckons it. */
  debt: i32;
  /** How many filed bodies have since gone or come loose. */
  gaps: i32;

  sheet(rank: i32): usize {
    return this.sheets.items + rank * this.tiling.sheetBytes;
  }

  static bytes(): usize {
    return partBytes<Scenery>() + 2 * partBytes<List>() + partBytes<Tiling>();
  }

  static create(parts: Parts): Scenery {
    const scenery = parts.take<Scenery>();
    scenery.sheets = parts.list(TILE_BYTES);
    scenery.candidates = parts.list(sizeof<u64>());
    scenery.tiling = parts.take<Tiling>();
    return scenery;
  }
}
