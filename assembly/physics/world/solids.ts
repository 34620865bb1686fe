import { ALL_LAYERS, UNBREAKABLE } from "./contract";
import { anyLaterEdition } from "./edition";
import { Parts, partBytes } from "./parts";
import { Plane } from "./plane";

/**
 * The cells on some layers, as planes of bits. Kinds of ball that meet the same cells share one.
 */
@unmanaged
export class Solids {
  mask: i32;
  /** Whether its balls go through the cells that can break. */
  isPierced: bool;
  live: Plane;
  /**
   * The cells that can break, and the rest. If both act alike, `bricks` is `live`, with no walls.
   */
  bricks: Plane;
  walls: Plane | null;
  /** What balls look ahead for: `live`, or `ghosts`. */
  watched: Plane;
  /**
   * Every cell that has been live of late. Where cells keep coming back, it is cheaper for balls to
   * expect them than to be told of each one.
   */
  ghosts: Plane;

  static bytesFor(columns: i32, rows: i32, hasWalls: bool): usize {
    return partBytes<Solids>() + Plane.bytesFor(columns, rows) * (hasWalls ? 4 : 2);
  }

  /** `rim` is how far the cells that can break are inset. */
  static create(parts: Parts, columns: i32, rows: i32, rim: f64, isPierced: bool): Solids {
    const solids = parts.take<Solids>();
    solids.mask = ALL_LAYERS;
    solids.isPierced = isPierced;
    solids.live = solids.bricks = solids.watched = Plane.create(parts, columns, rows, 0);
    solids.ghosts = Plane.create(parts, columns, rows, 0);
    if (rim > 0 || isPierced) {
      solids.bricks = Plane.create(parts, columns, rows, rim);
      solids.walls = Plane.create(parts, columns, rows, 0);
    }
    return solids;
  }

  get isHaunted(): bool {
    return anyLaterEdition && this.watched !== this.live;
  }

  /** A cell's strength as its balls see it. */
  strengthOf(strength: i32, layer: i32): i32 {
    return this.mask === ALL_LAYERS || (this.mask & layer) !== 0 ? strength : 0;
  }

  /** Whether a cell would cover any new ground. A brick that becomes a wall does. */
  growsWith(column: i32, row: i32, strength: i32): bool {
    const walls = this.walls;
    const covering = walls && strength === UNBREAKABLE ? changetype<Plane>(walls) : this.live;
    return strength > 0 && !covering.has(column, row);
  }

  /** The columns must fit in a window. */
  @inline
  mark(row: i32, first: i32, last: i32, strength: i32): void {
    if (strength === 0) this.live.clear(row, first, last);
    else {
      this.live.set(row, first, last);
      if (this.isHaunted) this.ghosts.set(row, first, last);
    }
    if (anyLaterEdition && this.walls) this.sort(row, first, last, strength);
  }

  private sort(row: i32, first: i32, last: i32, strength: i32): void {
    const walls = changetype<Plane>(this.walls);
    if (strength === UNBREAKABLE) walls.set(row, first, last);
    else walls.clear(row, first, last);
    if (strength > 0 && strength < UNBREAKABLE) this.bricks.set(row, first, last);
    else this.bricks.clear(row, first, last);
  }
}
