// The block of the manual's rules.

import { aligned, partOf } from "../../core/blocks";
import { BASE_BYTES, SwarfBase } from "./base";
import { Cubic } from "./geometry";

/** A fastener's slot is `row * COLUMNS + column`, counted from the top left. */
export const COLUMNS = 11;
export const ROWS = 5;
export const CURLS = 8;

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

const FORMATION_AT = BASE_BYTES;
const DIVE_AT = FORMATION_AT + aligned(offsetof<Formation>());
const CURLS_AT = DIVE_AT + aligned(offsetof<Dive>()) + 2 * offsetof<Cubic>();
const CURL_BYTES = aligned(offsetof<Curl>());
export const SWARF_BYTES = CURLS_AT + CURL_BYTES * CURLS;

@unmanaged
export class Swarf extends SwarfBase {
  pinFlying: bool;
  /** The pin's tip. */
  pinX: f32;
  pinY: f32;
  curlWait: i32;

  get formation(): Formation {
    return partOf<Formation, Swarf>(this, FORMATION_AT);
  }

  get dive(): Dive {
    return partOf<Dive, Swarf>(this, DIVE_AT);
  }

  curl(index: i32): Curl {
    assert(u32(index) < u32(CURLS), "no such curl");
    return partOf<Curl, Swarf>(this, CURLS_AT + CURL_BYTES * index);
  }
}
