import { ARRAY_HEADER_BYTES, arrayAt } from "../../core/arrays";
import { partOf } from "../../core/blocks";
import { COURT_BYTES, Court, FIELD_BYTES } from "../../court/court";
import { STAGE_CELLS } from "./contract";

/** Older clippings are swept away. */
export const MOST_CLIPPINGS = 16;

@unmanaged
export class Clipping {
  x: f32;
  y: f32;
  length: f32;
}

const CLIPPINGS_AT = COURT_BYTES;
const CODES_AT = CLIPPINGS_AT + MOST_CLIPPINGS * offsetof<Clipping>();
const HITS_AT = CODES_AT + ARRAY_HEADER_BYTES + STAGE_CELLS;
const PARTS_AT = HITS_AT + ARRAY_HEADER_BYTES + STAGE_CELLS;
const RESTORED_AT = PARTS_AT + ARRAY_HEADER_BYTES + STAGE_CELLS;
export const BLOCKBUSTER_BYTES = RESTORED_AT + ARRAY_HEADER_BYTES + STAGE_CELLS;

@unmanaged
export class Blockbuster extends Court {
  /** The speed of the next launch. */
  launchSpeed: f32;
  /** Lost from the pallet's half-length, for the rest of the game. */
  shrinkage: f32;
  /** Added to it on this stage, and earned for the next. */
  expansion: f32;
  nextExpansion: f32;

  // The rest is set afresh for each stage.
  stage: i32;
  launchpad: i32;
  emitter: i32;
  /** The hits that its numbered bricks still need. */
  hitsLeft: i32;
  multiplier: i32;
  /** How many rows the pallet is raised. */
  raised: i32;
  clippings: i32;
  /** The share of the pallet that clippers have left. */
  unclipped: f32;
  lastBusted: i32;
  lastBustedCode: i32;
  launched: bool;
  givenUp: bool;
  /** The arcade rules: whether this chain has earned its ball. */
  chainRewarded: bool;

  // Only the pilot reads these.
  /** Whether a ball can leave by a side, in the rows that the pallet can rise through. */
  hasLowGap: bool;
  lastWearTick: i32;

  get isCleared(): bool {
    return this.hitsLeft === 0 && !this.owesReturn;
  }

  get codes(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + CODES_AT, STAGE_CELLS);
  }

  get hits(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + HITS_AT, STAGE_CELLS);
  }

  /** The cells as the physics sees them. */
  get parts(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + PARTS_AT, STAGE_CELLS);
  }

  /** 1 where an undo has put a brick back. */
  get restored(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + RESTORED_AT, STAGE_CELLS);
  }

  clipping(index: i32): Clipping {
    const at = CLIPPINGS_AT + (index % MOST_CLIPPINGS) * offsetof<Clipping>();
    return partOf<Clipping, Blockbuster>(this, at);
  }
}

if (offsetof<Blockbuster>() > FIELD_BYTES) ERROR("Blockbuster's fields overrun the court's");
