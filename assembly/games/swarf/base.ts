// What the manual's rules and the arcade rules both keep. Each one's block begins with it.
// Distances are in tube units, speeds in units a tick, and waits in ticks.

import { aligned, partOf } from "../../core/blocks";
import { Game } from "../../core/game";
import { Bodies, Body } from "../../physics/kernels/bodies";
import { Plate } from "../../physics/kernels/plate";
import { SLOTS } from "./contract";

/** The spanner follows the fasteners among the things that a pin can hit. */
export const SPANNER = SLOTS;
export const GIRDERS = 4;
export const GIRDER_COLUMNS = 28;
export const GIRDER_ROWS = 11;

/** Room for the fields of either subclass. */
export const HEAD_BYTES: usize = 256;
const GIRDER_BYTES = Plate.bytesFor(GIRDER_ROWS);
const DRIVER_AT = aligned(HEAD_BYTES + GIRDER_BYTES * GIRDERS);
const TARGETS_AT = DRIVER_AT + Bodies.bytesFor(1);
export const BASE_BYTES = aligned(TARGETS_AT + Bodies.bytesFor(SPANNER + 1));

@unmanaged
export class SwarfBase extends Game {
  spannerWait: i32;
  /** -1 or 1 while the spanner crosses, else 0. */
  spannerDirection: i32;
  spannerTicks: i32;

  get driver(): Body {
    return partOf<Bodies, SwarfBase>(this, DRIVER_AT).first;
  }

  /** The fasteners by slot, then the spanner: drawn and hit from this one list. */
  get targets(): Bodies {
    return partOf<Bodies, SwarfBase>(this, TARGETS_AT);
  }

  girder(index: i32): Plate {
    assert(u32(index) < u32(GIRDERS), "no such girder");
    return partOf<Plate, SwarfBase>(this, HEAD_BYTES + GIRDER_BYTES * index);
  }
}
