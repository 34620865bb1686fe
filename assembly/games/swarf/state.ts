// Swarf's block. Distances are in tube units, speeds in units a tick, and waits in ticks.

import { aligned, partOf } from "../../core/blocks";
import { Game } from "../../core/game";
import { Bodies, Body } from "../../physics/kernels/bodies";
import { Plate } from "../../physics/kernels/plate";

export const COLUMNS = 11;
export const ROWS = 5;
/** A fastener's slot is `row * COLUMNS + column`, counted from the top left. */
export const SLOTS = ROWS * COLUMNS;
/** The spanner follows the fasteners among the things that a pin can hit. */
export const SPANNER = SLOTS;
export const CURLS = 8;
export const GIRDERS = 4;
export const GIRDER_COLUMNS = 28;
export const GIRDER_ROWS = 11;

@unmanaged
export class Formation {
  /** One bit a slot. A diver keeps its bit. */
  alive: u64;
  /** The middle of slot 0. */
  x: f32;
  y: f32;
  direction: i32;
  pose: i32;
  sinceStep: i32;

  get left(): i32 {
    return i32(popcnt(this.alive));
  }

  has(slot: i32): bool {
    return ((this.alive >> u64(slot)) & 1) !== 0;
  }
}

export enum Flight {
  none,
  loop,
  swoop,
  /** Past the driver, and on out of the bottom of the tube. */
  overshoot,
  homing,
}

/** One axis of a cubic Bézier curve. */
@unmanaged
export class Cubic {
  from: f32;
  lead: f32;
  trail: f32;
  to: f32;

  set(from: f32, lead: f32, trail: f32, to: f32): void {
    this.from = from;
    this.lead = lead;
    this.trail = trail;
    this.to = to;
  }

  at(t: f32): f32 {
    const s: f32 = 1 - t;
    return s * s * (s * this.from + 3 * t * this.lead) + t * t * (3 * s * this.trail + t * this.to);
  }

  slopeAt(t: f32): f32 {
    const s: f32 = 1 - t;
    const early = s * s * (this.lead - this.from);
    return 3 * (early + 2 * s * t * (this.trail - this.lead) + t * t * (this.to - this.trail));
  }
}

@unmanaged
export class Dive {
  flight: i32;
  slot: i32;
  wait: i32;
  /** From 0 to 1 along the present curve. */
  progress: f32;
  curlDropped: bool;

  get pathX(): Cubic {
    return partOf<Cubic, Dive>(this, aligned(offsetof<Dive>()));
  }

  get pathY(): Cubic {
    return partOf<Cubic, Dive>(this, aligned(offsetof<Dive>()) + offsetof<Cubic>());
  }

  has(slot: i32): bool {
    return this.flight !== Flight.none && this.slot === slot;
  }
}

@unmanaged
export class Curl {
  x: f32;
  y: f32;
  falling: bool;
}

const FORMATION_AT = aligned(offsetof<Swarf>());
const DIVE_AT = FORMATION_AT + aligned(offsetof<Formation>());
const CURLS_AT = DIVE_AT + aligned(offsetof<Dive>()) + 2 * offsetof<Cubic>();
const CURL_BYTES = aligned(offsetof<Curl>());
const GIRDERS_AT = CURLS_AT + CURL_BYTES * CURLS;
const GIRDER_BYTES = Plate.bytesFor(GIRDER_ROWS);
const DRIVER_AT = aligned(GIRDERS_AT + GIRDER_BYTES * GIRDERS);
const TARGETS_AT = DRIVER_AT + Bodies.bytesFor(1);
export const SWARF_BYTES = TARGETS_AT + Bodies.bytesFor(SPANNER + 1);

@unmanaged
export class Swarf extends Game {
  pinFlying: bool;
  /** The pin's tip. */
  pinX: f32;
  pinY: f32;
  curlWait: i32;
  spannerWait: i32;
  /** -1 or 1 while the spanner crosses, else 0. */
  spannerDirection: i32;
  spannerTicks: i32;

  get formation(): Formation {
    return partOf<Formation, Swarf>(this, FORMATION_AT);
  }

  get dive(): Dive {
    return partOf<Dive, Swarf>(this, DIVE_AT);
  }

  get driver(): Body {
    return partOf<Bodies, Swarf>(this, DRIVER_AT).first;
  }

  /** The fasteners by slot, then the spanner: drawn and hit from this one list. */
  get targets(): Bodies {
    return partOf<Bodies, Swarf>(this, TARGETS_AT);
  }

  curl(index: i32): Curl {
    return partOf<Curl, Swarf>(this, CURLS_AT + CURL_BYTES * index);
  }

  girder(index: i32): Plate {
    return partOf<Plate, Swarf>(this, GIRDERS_AT + GIRDER_BYTES * index);
  }
}
