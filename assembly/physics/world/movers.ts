// Where the loose bodies go in this tick. A host can put one anywhere, so no countdown allows for
// them, and every ball is screened on every tick. If a few small boxes hold them all, those are
// enough. Otherwise they are stamped on a map.

import { BOX_BYTES, Box } from "./box";
import { List } from "./list";
import { Parts, partBytes } from "./parts";
import { TILE_BYTES, Tiling } from "./tiling";

/**
 * The map has a sheet for the nearest piece, and one for each of the next two. On it a tile names
 * that piece, and has its distance. The last sheet is only read for its distances.
 */
export const MOVER_SHEETS = 3;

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
  sheets: List;
  tiling: Tiling;

  sheet(rank: i32): usize {
    return this.sheets.items + rank * this.tiling.sheetBytes;
  }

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
    movers.sheets = parts.list(TILE_BYTES);
    movers.tiling = parts.take<Tiling>();
    return movers;
  }

  box(index: i32): Box {
    return changetype<Box>(this.boxes + index * BOX_BYTES);
  }
}
