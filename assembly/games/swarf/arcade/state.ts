// The block of the arcade rules.

import { Pointer } from "../../../core/arrays";
import { aligned, partOf } from "../../../core/blocks";
import { Plate } from "../../../physics/kernels/plate";
import { BASE_BYTES, SwarfBase } from "../base";
import {
  SLOTS,
  SWARF_HEAD_BYTES,
  SwarfField,
  Tool,
  WAVE_BYTES,
  WAVE_COLUMNS,
  WAVE_HEAD_BYTES,
  WAVE_ROWS,
  WaveCell,
  WaveField,
} from "../contract";
import { MOST_ROWS } from "../plating";

/** A fan of three, at the quickest rate, has this many in the air at most. */
export const PINS = 12;
/** Curls and sparks. While there are this many, nothing more is thrown. */
export const HAZARDS = 24;
/** One from the spanner, and one from a machine. */
export const DROPS = 2;

export enum Activity {
  waiting,
  entering,
  settled,
  attacking,
  homing,
}

/** A fastener, or a part of a machine. Its place and outline are in the body of the same slot. */
@unmanaged
export class Member {
  piece: i32;
  activity: i32;
  /** Ticks spent in this activity. */
  ticks: i32;
  /** The hits that it can still take, and when it last took one. */
  strength: i32;
  dentTick: i32;
  /** Its cell in the wave's picture. One that has none is loose, and never comes back. */
  row: i32;
  column: i32;
  /** Its travel in a tick, while it attacks. */
  vx: f32;
  vy: f32;
  /** The x that its attack is bound for. */
  aim: f32;
  bounces: i32;

  get isLoose(): bool {
    return this.row < 0;
  }

  get isFlying(): bool {
    return this.activity !== Activity.settled;
  }

  begin(activity: Activity): void {
    this.activity = activity;
    this.ticks = 0;
  }
}

/** A pin, a curl, a spark or a falling tool. */
@unmanaged
export class Missile {
  flying: bool;
  /** Whether a pin leaves the chain and the wave's accuracy alone. */
  excused: bool;
  /** A hazard's or a tool's `SwarfShape`. */
  shape: i32;
  /** How many more things a pin can go through. */
  punches: i32;
  x: f32;
  y: f32;
  vx: f32;
  vy: f32;
}

const MISSILE_BYTES = offsetof<Missile>();

/** A fixed number of places for missiles. */
@unmanaged
export class Missiles {
  count: i32;

  static bytesFor(count: i32): usize {
    return aligned(offsetof<Missiles>() + usize(count) * MISSILE_BYTES);
  }

  reset(count: i32): void {
    memory.fill(changetype<usize>(this), 0, Missiles.bytesFor(count));
    this.count = count;
  }

  at(index: i32): Missile {
    assert(u32(index) < u32(this.count), "no such missile");
    return partOf<Missile, Missiles>(this, offsetof<Missiles>() + usize(index) * MISSILE_BYTES);
  }

  get inFlight(): i32 {
    let flying = 0;
    for (let index = 0; index < this.count; index++) flying += i32(this.at(index).flying);
    return flying;
  }

  /** There must be a free place. */
  launch(shape: i32, x: f32, y: f32, vx: f32, vy: f32): Missile {
    let index = 0;
    while (this.at(index).flying) index++;
    const missile = this.at(index);
    missile.flying = true;
    missile.excused = false;
    missile.shape = shape;
    missile.punches = 0;
    missile.x = x;
    missile.y = y;
    missile.vx = vx;
    missile.vy = vy;
    return missile;
  }
}

const MEMBER_BYTES = offsetof<Member>();
const PINS_AT = aligned(BASE_BYTES + MEMBER_BYTES * SLOTS);
const HAZARDS_AT = PINS_AT + Missiles.bytesFor(PINS);
const DROPS_AT = HAZARDS_AT + Missiles.bytesFor(HAZARDS);
const HULL_AT = DROPS_AT + Missiles.bytesFor(DROPS);
export const ARCADE_BYTES = HULL_AT + Plate.bytesFor(MOST_ROWS);

@unmanaged
export class Arcade extends SwarfBase {
  /** One bit for each slot that has a member. */
  alive: u64;
  /** How many the wave began with. They have the first slots, in reading order. */
  members: i32;
  waveTicks: i32;
  /** Drives the formation's motion. It runs faster as the formation thins. */
  clock: f32;
  /** How far the formation has come down, and how far it can move to either side. */
  sunk: f32;
  room: f32;
  /** The strength that a machine's cogs began with, or 0 where there is no machine. */
  cogStrength: i32;
  flightWait: i32;
  shotWait: i32;

  reloadTicks: i32;
  /** Fire was pressed during the reload. */
  wantsToFire: bool;
  chain: i32;
  /** This wave's pins that hit or missed. */
  hits: i32;
  misses: i32;
  /** The same for the whole game, and the members that it has broken. */
  allHits: i32;
  allMisses: i32;
  knocked: i32;
  livesEarned: i32;

  tool: i32;
  toolTicks: i32;
  /** The spanner gives its tools in turn. */
  nextTool: i32;
  hasGuard: bool;
  /** Nothing harms the driver for this long. */
  safeTicks: i32;

  get left(): i32 {
    return i32(popcnt(this.alive));
  }

  uses(tool: Tool): bool {
    return this.toolTicks > 0 && this.tool === tool;
  }

  member(slot: i32): Member {
    assert(u32(slot) < u32(SLOTS), "no such slot");
    return partOf<Member, Arcade>(this, BASE_BYTES + MEMBER_BYTES * slot);
  }

  get pins(): Missiles {
    return partOf<Missiles, Arcade>(this, PINS_AT);
  }

  get hazards(): Missiles {
    return partOf<Missiles, Arcade>(this, HAZARDS_AT);
  }

  get drops(): Missiles {
    return partOf<Missiles, Arcade>(this, DROPS_AT);
  }

  /** A machine's plating. It has no rows where there is no machine. */
  get hull(): Plate {
    return partOf<Plate, Arcade>(this, HULL_AT);
  }

  wave(field: WaveField): i32 {
    return changetype<Pointer<i32>>(this.waveAddress)[field];
  }

  /** A `WaveCell` of the wave's picture. All is empty beyond it. */
  cell(row: i32, column: i32): i32 {
    if (u32(row) >= u32(WAVE_ROWS) || u32(column) >= u32(WAVE_COLUMNS)) return WaveCell.empty;
    const cells = changetype<Pointer<u8>>(this.waveAddress + WAVE_HEAD_BYTES);
    return cells[row * WAVE_COLUMNS + column];
  }

  /** After the last wave they come round again. */
  private get waveAddress(): usize {
    const index = (this.level - 1) % this.setting(SwarfField.waves);
    return this.setup + SWARF_HEAD_BYTES + index * WAVE_BYTES;
  }
}

/** The first slot of a set that is not empty. To walk a set, take that bit away each time. */
export function firstOf(slots: u64): i32 {
  return i32(ctz(slots));
}

export function bitOf(slot: i32): u64 {
  return u64(1) << u64(slot);
}
