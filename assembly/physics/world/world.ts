// Round balls, cells that wear away, and bodies drawn as lines. Balls are stored as f32, and each
// tick is worked out in f64, so the only rounding that matters is the last.

import { Edge } from "../../core/contract";
import { Balls } from "./balls";
import { Bodies } from "./bodies";
import { Box } from "./box";
import { Cells } from "./cells";
import { Stop, TOP_SPEED } from "./contract";
import { anyFirstEdition, anyLaterEdition } from "./edition";
import { isExhausted } from "./effort";
import { Finder } from "./finder";
import { KIND_BYTES, Kind } from "./kind";
import { List } from "./list";
import { clamp, NEVER } from "./maths";
import { Movers } from "./movers";
import { Path } from "./path";
import { Scenery } from "./scenery";
import { Shape } from "./shape";
import { TouchList } from "./touch-list";

@unmanaged
export class World {
  cells: Cells;
  balls: Balls;
  bodies: Bodies;
  finder: Finder;
  scenery: Scenery;
  movers: Movers;
  /** `Piece`s, and a `Detail` for each. */
  pieces: List;
  details: List;
  shapes: List;
  kinds: usize;
  kindCount: i32;
  motions: usize;

  // What happened in this step.
  touches: TouchList;
  brokenBodies: List;
  /** Pairs of a cell and a layer. Those from `paintedBefore` on have yet to take effect. */
  painted: List;
  paintedBefore: i32;
  addedIds: List;
  blows: i32;

  /**
   * The touches that resting balls make, and that filed bodies make of each other, in every tick.
   */
  restingTouches: TouchList;
  filedTouches: TouchList;
  /** What leaving the first of those out of order has cost, as `repeats.ts` reckons it. */
  repeatDebt: i32;
  /** A tick's other touches between bodies, before they are put in order among those. */
  looseTouches: TouchList;
  contour: List;
  /** The last of the chain of all the world's lists. */
  lists: List | null;

  width: f64;
  height: f64;
  /** The step between two f32s at the far corner: the unit of every tolerance. */
  grain: f64;
  /** The largest `standoff` of any kind. */
  standoff: f64;
  /**
   * A ball that ends a tick with less speed than this, across and down together, needs no limit.
   */
  slowSpeed: f64;
  /** The closed `Edge`s. */
  closed: i32;
  /** These two lie side by side, for the host to read. */
  gravityX: f32;
  gravityY: f32;
  firstGravityY: f32;
  /** Whether any kind is steered, and whether any has a top speed. */
  steers: bool;
  capsSpeed: bool;
  isFirstEdition: bool;

  /** Whether edits have moved a body that the balls have yet to make room for. */
  bodiesMoved: bool;
  /** Whether edits have changed any body since `finder` was built. */
  bodiesChanged: bool;
  /** While balls are being moved to make room: a kind for which there is none anywhere. */
  fullFor: Kind | null;
  /** Whether any ball may be resting, and whether a body that one counts on has moved or gone. */
  hasResters: bool;
  hasGivenWay: bool;
  /** How many balls had a turn in the last tick. */
  lastTurns: i32;
  /** How often cells have been added of late. `growth.ts` keeps these. */
  growthHeat: i32;
  ghostAge: i32;

  get isLater(): bool {
    return anyLaterEdition && !(anyFirstEdition && this.isFirstEdition);
  }

  /** Whether the call in hand has done all the work that it may. */
  get isSpent(): bool {
    return this.isLater && isExhausted();
  }

  get stop(): Stop {
    return this.isSpent ? Stop.effort : this.touches.stop;
  }

  get hasGravity(): bool {
    return anyLaterEdition && (this.gravityX !== 0 || this.gravityY !== 0);
  }

  shape(outline: i32): Shape {
    return changetype<Shape>(this.shapes.int(outline));
  }

  @inline
  kind(index: i32): Kind {
    assert(index < this.kindCount);
    return changetype<Kind>(this.kinds + index * KIND_BYTES);
  }

  @inline
  kindAt(place: i32): Kind {
    return this.kind(this.balls.kindOf(place));
  }

  /** Whether a centre at this place has left by an open edge. */
  isOutside(x: f32, y: f32): bool {
    return (i32(x < 0) | i32(y < 0) | i32(x > f32(this.width)) | i32(y > f32(this.height))) !== 0;
  }

  /**
   * Sets a box to where the closed edges stop the centre of a disc. An open one is `NEVER` reached.
   */
  fitStops(stops: Box, radius: f64): void {
    stops.left = this.closed & Edge.left ? radius : -NEVER;
    stops.top = this.closed & Edge.top ? radius : -NEVER;
    stops.right = this.closed & Edge.right ? this.width - radius : NEVER;
    stops.bottom = this.closed & Edge.bottom ? this.height - radius : NEVER;
  }

  @inline
  limitSpeed(ball: Path): void {
    const across = TOP_SPEED * this.cells.cellWidth;
    const down = TOP_SPEED * this.cells.cellHeight;
    ball.vx = clamp(ball.vx, -across, across);
    ball.vy = clamp(ball.vy, -down, down);
  }

  setGravity(x: f32, y: f32): void {
    this.gravityX = x + 0;
    this.gravityY = y + 0;
    for (let index = 0; index < this.kindCount; index++) this.kind(index).setGravity(x, y);
  }
}
