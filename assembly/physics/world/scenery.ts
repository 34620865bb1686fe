// A map of the filed bodies. Each tile names the three pieces nearest to it, and says how far away
// all the others are, so a ball learns from one load all that it could meet. Like a countdown, the
// map only saves work.

import { List } from "./list";
import { Parts, partBytes } from "./parts";
import { Tiling } from "./tiling";

/**
 * There are two lists of tiles, for the glance and for the survey. In each, a tile is some u16s
 * that name its nearest pieces, and then the top half of an f32: no other piece is nearer than that
 * to any part of the tile. Read with the last name as its bottom half, it is still no more than the
 * truth.
 */
export const NEAREST_SHIFT = 2;
export const NAMED = 3;
export const NAMED_SHIFT = 3;

@unmanaged
export class Scenery {
  nearest: List;
  named: List;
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

  static bytes(): usize {
    return partBytes<Scenery>() + 3 * partBytes<List>() + partBytes<Tiling>();
  }

  static create(parts: Parts): Scenery {
    const scenery = parts.take<Scenery>();
    scenery.nearest = parts.list(1 << NEAREST_SHIFT);
    scenery.named = parts.list(1 << NAMED_SHIFT);
    scenery.candidates = parts.list(sizeof<u64>());
    scenery.tiling = parts.take<Tiling>();
    return scenery;
  }
}
