// Checks bodies and their moves, and packs them as the core takes them. A game may put a thousand
// on every tick, so the usual case builds no names. They may be the game's own objects, so any
// other fields that they have are ignored.

import {
  ALL_LAYERS,
  FIRST_LAYER,
  MOVE_SIZE,
  MoveField,
  Override,
  PUT_SIZE,
  PutField,
} from "../../../assembly/physics/world/contract.ts";
import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
} from "../../../common/base/checks.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { LEAST_BITS, MOST_BITS } from "./lists.ts";

const FAR = LIMITS.coordinate;
/** A body can drift further than it can be put, but not this far in any number of ticks. */
const FURTHEST = 1e30;

type Fields = Record<string, unknown>;

/** Records are packed here on their way to any world. */
class Packer {
  private records = new Float64Array(0);

  constructor(
    private readonly name: string,
    private readonly size: number,
  ) {}

  roomFor(list: readonly unknown[]): Float64Array {
    const length = list.length * this.size;
    if (this.records.length === length) return this.records;
    const bytes = length * Float64Array.BYTES_PER_ELEMENT;
    const { buffer } = this.records;
    this.records = new Float64Array(
      buffer.byteLength >= bytes ? buffer : new ArrayBuffer(2 * bytes),
      0,
      length,
    );
    return this.records;
  }

  item(list: readonly unknown[], index: number): Fields {
    const item = list[index];
    if (typeof item === "object" && item !== null) return item as Fields;
    return checkObject("bad-input", `${this.name}[${index}]`, item);
  }

  within(value: unknown, least: number, most: number, index: number, field: string): number {
    // Adding zero turns -0 into 0, so that equal worlds have equal hashes.
    if (typeof value === "number" && value >= least && value <= most) return value + 0;
    return checkNumber("bad-input", `${this.name}[${index}].${field}`, value, least, most);
  }

  whole(value: unknown, least: number, most: number, index: number, field: string): number {
    if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most)
      return value as number;
    return checkInteger("bad-input", `${this.name}[${index}].${field}`, value, least, most);
  }
}

const BODIES = new Packer("bodies", PUT_SIZE);
const MOVES = new Packer("move", MOVE_SIZE);

/** Returns records of `PutField`, which are good until the next call. */
export function packBodies(bodies: readonly unknown[], outlines: number): Float64Array {
  const records = BODIES.roomFor(bodies);
  for (let index = 0; index < bodies.length; index++)
    packBody(BODIES.item(bodies, index), index, outlines, records, index * PUT_SIZE);
  return records;
}

function packBody(
  body: Fields,
  index: number,
  outlines: number,
  into: Float64Array,
  at: number,
): void {
  if (outlines === 0)
    throw new ArcadeError(
      "bad-input",
      "a body needs an outline, and this world was made with none",
    );
  const { angle = 0, scale = 1, vx = 0, vy = 0, spin = 0, steer = 0, kick = 0 } = body;
  const {
    sensor = false,
    layer = FIRST_LAYER,
    mask = ALL_LAYERS,
    bounce,
    friction,
    strength,
  } = body;
  if (typeof sensor !== "boolean")
    checkChoice("bad-input", `bodies[${index}].sensor`, sensor, [true, false]);
  into[at + PutField.id] = BODIES.whole(body.id, 0, LIMITS.id, index, "id");
  into[at + PutField.outline] = BODIES.whole(body.outline, 0, outlines - 1, index, "outline");
  into[at + PutField.x] = BODIES.within(body.x, -FAR, FAR, index, "x");
  into[at + PutField.y] = BODIES.within(body.y, -FAR, FAR, index, "y");
  into[at + PutField.angle] = BODIES.within(angle, -FAR, FAR, index, "angle");
  into[at + PutField.scale] = BODIES.within(scale, 1 / LIMITS.scale, LIMITS.scale, index, "scale");
  into[at + PutField.vx] = BODIES.within(vx, -FAR, FAR, index, "vx");
  into[at + PutField.vy] = BODIES.within(vy, -FAR, FAR, index, "vy");
  into[at + PutField.spin] = BODIES.within(spin, -Math.PI, Math.PI, index, "spin");
  into[at + PutField.steer] = BODIES.within(steer, -Math.PI / 2, Math.PI / 2, index, "steer");
  into[at + PutField.sensor] = sensor ? 1 : 0;
  into[at + PutField.layer] = BODIES.whole(layer, LEAST_BITS, MOST_BITS, index, "layer") | 0;
  into[at + PutField.mask] = BODIES.whole(mask, LEAST_BITS, MOST_BITS, index, "mask") | 0;
  into[at + PutField.bounce] =
    bounce === undefined ? 0 : BODIES.within(bounce, 0, 1, index, "bounce");
  into[at + PutField.friction] =
    friction === undefined ? 0 : BODIES.within(friction, 0, LIMITS.friction, index, "friction");
  into[at + PutField.overrides] =
    (bounce === undefined ? 0 : Override.bounce) | (friction === undefined ? 0 : Override.friction);
  into[at + PutField.kick] = BODIES.within(kick, 0, FAR, index, "kick");
  into[at + PutField.strength] =
    strength === undefined ? 0 : BODIES.whole(strength, 1, LIMITS.strength, index, "strength");
}

/** Returns records of `MoveField`, which are good until the next call. */
export function packMoves(moves: readonly unknown[]): Float64Array {
  const records = MOVES.roomFor(moves);
  const optional = (value: unknown, index: number, field: string): number =>
    value === undefined ? Number.NaN : MOVES.within(value, -FAR, FAR, index, field);
  for (let index = 0, at = 0; index < moves.length; index++, at += MOVE_SIZE) {
    const { id, x, y, angle } = MOVES.item(moves, index);
    records[at + MoveField.id] = MOVES.whole(id, 0, LIMITS.id, index, "id");
    records[at + MoveField.x] = optional(x, index, "x");
    records[at + MoveField.y] = optional(y, index, "y");
    records[at + MoveField.angle] = optional(angle, index, "angle");
  }
  return records;
}

/** Checks the records of a snapshot, by the rules for the bodies that they stand for. */
export function checkPacked(records: Float64Array, outlines: number): void {
  const scratch = new Float64Array(PUT_SIZE);
  for (let index = 0, at = 0; at < records.length; index++, at += PUT_SIZE) {
    const field = (name: PutField): number => records[at + name];
    BODIES.whole(field(PutField.overrides), 0, 3, index, "overrides");
    BODIES.within(field(PutField.x), -FURTHEST, FURTHEST, index, "x");
    BODIES.within(field(PutField.y), -FURTHEST, FURTHEST, index, "y");
    const body = {
      id: field(PutField.id),
      outline: field(PutField.outline),
      x: 0,
      y: 0,
      angle: field(PutField.angle),
      scale: field(PutField.scale),
      vx: field(PutField.vx),
      vy: field(PutField.vy),
      spin: field(PutField.spin),
      steer: field(PutField.steer),
      layer: field(PutField.layer),
      mask: field(PutField.mask),
      bounce: field(PutField.bounce),
      friction: field(PutField.friction),
      kick: field(PutField.kick),
      strength: field(PutField.strength) === 0 ? undefined : field(PutField.strength),
    };
    packBody(body, index, outlines, scratch, 0);
  }
}
