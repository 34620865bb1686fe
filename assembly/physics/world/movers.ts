// Where the loose bodies go in this tick. A host can put one anywhere, so no countdown allows for
// them, and every ball is screened on every tick. If a few small boxes hold them all, those are
// enough. Otherwise they are stamped on a map.

import { BOX_BYTES, Box } from "./box";
import { List } from "./list";
import { Parts, partBytes } from "./parts";
import { Tiling } from "./tiling";

/** A tile is two u16s, which name pieces. If more are near it, one of them is `ANYTHING`. */
export const MOVER_SLOTS = 2;
export const MOVER_TILE_SHIFT = 2;

export const MOST_BOXES = 4;

@unmanaged
export class Movers {
  /** Holds the ways of all the bodies in question. */
  area: Box;
  /** With no map, these are what balls are screened against: `area`, or a box for each body. */
  boxes: usize;
  boxCount: i32;
  isMapped: bool;
  hasSegments: bool;
  hasCircles: bool;
  tiles: List;
  tiling: Tiling;
  /** A tile tells of any leg whose middle is in it, and whose half is no longer than this. */
  half: f32;

  static bytes(): usize {
    return (
      partBytes<Movers>() +
      partBytes<Box>() * (1 + MOST_BOXES) +
      partBytes<List>() +
      partBytes<Tiling>()
    );
  }

  static create(parts: Parts): Movers {
    const movers = parts.take<Movers>();
    movers.area = parts.take<Box>();
    movers.boxes = parts.bytes(MOST_BOXES * BOX_BYTES);
    movers.tiles = parts.list(1 << MOVER_TILE_SHIFT);
    movers.tiling = parts.take<Tiling>();
    return movers;
  }

  box(index: i32): Box {
    return changetype<Box>(this.boxes + index * BOX_BYTES);
  }
}
