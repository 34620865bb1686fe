import { Box } from "./box";
import { Kind } from "./kind";
import { cosine, lengthOf, most, sine } from "./maths";
import { Shape } from "./shape";
import { LEAST_TOUCH, TOUCH_SHARE } from "./tolerances";

@unmanaged
export class Pose {
  x: f64;
  y: f64;
  angle: f64;
  scale: f64;
  cos: f64;
  sin: f64;

  set(x: f64, y: f64, angle: f64, scale: f64): void {
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.scale = scale;
    this.cos = cosine(angle);
    this.sin = angle === 0 ? 0 : sine(angle);
  }

  copy(other: Pose): void {
    this.x = other.x;
    this.y = other.y;
    this.angle = other.angle;
    this.scale = other.scale;
    this.cos = other.cos;
    this.sin = other.sin;
  }

  /** A point of the world, in the outline's own frame. */
  ownX(x: f64, y: f64): f64 {
    return ((x - this.x) * this.cos + (y - this.y) * this.sin) / this.scale;
  }

  ownY(x: f64, y: f64): f64 {
    return ((y - this.y) * this.cos - (x - this.x) * this.sin) / this.scale;
  }

  /** A direction in the outline's own frame, in the world. */
  turnedX(x: f64, y: f64): f64 {
    return x * this.cos - y * this.sin;
  }

  turnedY(x: f64, y: f64): f64 {
    return x * this.sin + y * this.cos;
  }

  worldX(x: f64, y: f64): f64 {
    return this.x + this.turnedX(x, y) * this.scale;
  }

  worldY(x: f64, y: f64): f64 {
    return this.y + this.turnedY(x, y) * this.scale;
  }
}

const BETWEEN = changetype<Pose>(memory.data(offsetof<Pose>(), 8));
const DISCS = changetype<Box>(memory.data(offsetof<Box>(), 8));

/** In a tick, or when an edit moves it, a body goes evenly from one pose to another. */
@unmanaged
export class Body {
  id: i32;
  outline: i32;
  shape: Shape;
  layer: i32;
  mask: i32;
  sensor: bool;
  /** An edit has set it down, and the balls under it have yet to be moved. */
  landed: bool;
  /** It has been removed or broken. Nothing meets it, and it will soon be off the lists. */
  isLeaving: bool;
  /** It stands still, and is part of the scenery. Any other body is loose. */
  isFiled: bool;
  /** Whether any kind of ball meets it. */
  meetsBalls: bool;
  /** Whether every kind that does not pierce bounces off it. */
  stopsAll: bool;
  /** Whether a resting ball has counted on it. */
  bears: bool;
  /** A `move` takes it to `goal` by the step's end. */
  hasGoal: bool;
  /** The ticks for which it must yet stand still before it is worth filing. */
  restlessTicks: i32;
  /** Its `Piece`s in the scenery. */
  firstPiece: i32;
  endPiece: i32;
  overrides: i32;
  /** The points that it has left. 0 never breaks. */
  strength: i32;
  /** For one that has landed: the outline that it had before, at the pose `former`. */
  formerShape: Shape | null;
  bounce: f64;
  friction: f64;
  kick: f64;
  vx: f64;
  vy: f64;
  spin: f64;
  steer: f64;
  /** The angle from `from` to `to`. */
  turn: f64;
  /** Like `box`, the disc of this radius about `to` holds all of its way. */
  sway: f64;

  get from(): Pose {
    return changetype<Pose>(changetype<usize>(this) + offsetof<Body>());
  }

  get to(): Pose {
    return changetype<Pose>(changetype<usize>(this.from) + offsetof<Pose>());
  }

  /** Holds all of its way. */
  get box(): Box {
    return changetype<Box>(changetype<usize>(this.to) + offsetof<Pose>());
  }

  get former(): Pose {
    return changetype<Pose>(changetype<usize>(this.box) + offsetof<Box>());
  }

  get goal(): Pose {
    return changetype<Pose>(changetype<usize>(this.former) + offsetof<Pose>());
  }

  @inline
  meets(kind: Kind): bool {
    return kind.meets(this.layer, this.mask);
  }

  /** Whether such a ball bounces off it. */
  stops(kind: Kind): bool {
    return this.meets(kind) && !this.sensor && !(kind.pierces && this.strength > 0);
  }

  get isIdle(): bool {
    return this.vx === 0 && this.vy === 0 && this.spin === 0 && !this.hasGoal;
  }

  get hasMoved(): bool {
    return this.bendsPaths || this.from.x !== this.to.x || this.from.y !== this.to.y;
  }

  /** Whether balls must look out for it: at all, or for what an edit has done with it. */
  concernsBalls(ifMoved: bool): bool {
    return this.meetsBalls && !this.isLeaving && (!ifMoved || this.landed || this.hasMoved);
  }

  /** No point of it goes further than this on its way. */
  get stride(): f64 {
    const from = this.from;
    const to = this.to;
    const turn = this.shape.isCircle ? 0 : abs(this.turn) * most(from.scale, to.scale);
    const shift = lengthOf(to.x - from.x, to.y - from.y);
    return shift + this.shape.reach * (turn + abs(to.scale - from.scale));
  }

  /** Whether a straight path through the world is bent, as the body sees it. */
  get bendsPaths(): bool {
    return this.turn !== 0 || this.from.scale !== this.to.scale;
  }

  get reach(): f64 {
    return this.shape.reach * this.to.scale;
  }

  get touchMargin(): f64 {
    return this.reach * TOUCH_SHARE + LEAST_TOUCH;
  }

  /** `time` runs from 0 to 1. The answer is good until the next call, on any body. */
  poseAt(time: f64): Pose {
    const from = this.from;
    const to = this.to;
    if (time <= 0) return from;
    if (time >= 1) return to;
    const x = from.x + (to.x - from.x) * time;
    const y = from.y + (to.y - from.y) * time;
    if (this.bendsPaths) {
      BETWEEN.set(x, y, from.angle + this.turn * time, from.scale + (to.scale - from.scale) * time);
    } else {
      BETWEEN.copy(to);
      BETWEEN.x = x;
      BETWEEN.y = y;
    }
    return BETWEEN;
  }

  /** 1 if such a ball might meet it, or else 0. The ball stays in `way`, which meets `box`. */
  @inline
  threatens(kind: Kind, way: Box): i32 {
    const to = this.to;
    const across = most(most(way.left - to.x, to.x - way.right), 0);
    const down = most(most(way.top - to.y, to.y - way.bottom), 0);
    const isInReach = i32(across * across + down * down <= this.sway * this.sway);
    return isInReach & i32(this.meets(kind));
  }

  halt(): void {
    this.vx = this.vy = this.spin = 0;
    this.hasGoal = false;
  }

  arrive(): void {
    this.from.copy(this.to);
    this.turn = 0;
    this.landed = false;
    this.formerShape = null;
  }

  fitBox(): void {
    const from = this.from;
    const to = this.to;
    this.box.clear();
    this.boxPose(from);
    if (this.hasMoved) this.boxPose(to);
    // A turning corner bulges past the straight line between its two places by this much at most.
    const turn = abs(this.turn);
    const bulge = turn * (most(from.scale, to.scale) * turn + 2 * abs(to.scale - from.scale));
    this.box.widen((this.shape.reach * bulge) / 8);
    // The box of a turned wheel is up to twice its area, and would outgrow its zone as it turns.
    const reach = this.shape.reach * most(from.scale, to.scale);
    DISCS.span(from.x, from.y, to.x, to.y, reach);
    this.box.cutTo(DISCS);
    this.box.widen(this.touchMargin);
    this.sway = reach + abs(to.x - from.x) + abs(to.y - from.y) + this.touchMargin;
  }

  private boxPose(pose: Pose): void {
    const bounds = this.shape.bounds;
    const middleX = (bounds.left + bounds.right) / 2;
    const middleY = (bounds.top + bounds.bottom) / 2;
    const halfX = (bounds.right - middleX) * pose.scale;
    const halfY = (bounds.bottom - middleY) * pose.scale;
    const x = pose.worldX(middleX, middleY);
    const y = pose.worldY(middleX, middleY);
    const across = halfX * abs(pose.cos) + halfY * abs(pose.sin);
    const down = halfX * abs(pose.sin) + halfY * abs(pose.cos);
    this.box.include(x - across, y - down, x + across, y + down);
  }
}

export const BODY_BYTES = i32(offsetof<Body>() + 4 * offsetof<Pose>() + offsetof<Box>());
