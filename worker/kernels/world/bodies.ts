// Checks bodies, and packs them as the core takes them. A game may put a thousand on every tick,
// so the usual case builds no names and no lists of keys.

import { FIRST_LAYER, PUT_SIZE, PutField } from "../../../assembly/physics/world/contract.ts";
import {
  checkChoice,
  checkInteger,
  checkKeys,
  checkNumber,
  checkObject,
} from "../../../common/base/checks.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { KERNEL_LIMITS } from "../records.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";

const FAR = KERNEL_LIMITS.coordinate;
const FIELDS = Array.from({ length: PUT_SIZE }, (_, field) => PutField[field]);
const KNOWN = new Set(FIELDS);

/** Bits may be written signed or not: `~2` and `0xfffffffd` are one mask. */
export const LEAST_BITS = -(2 ** 31);
export const MOST_BITS = 2 ** 32 - 1;
export const ALL_LAYERS = -1;

export function packBodies(bodies: readonly unknown[], outlines: number, into: Float64Array): void {
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index] as Record<string, unknown>;
    if (!hasOnlyFields(body)) {
      checkKeys(
        "bad-input",
        `bodies[${index}]`,
        checkObject("bad-input", `bodies[${index}]`, body),
        FIELDS,
      );
    }
    packBody(body, index, outlines, into);
  }
}

function hasOnlyFields(body: unknown): boolean {
  if (typeof body !== "object" || body === null) return false;
  for (const key in body) if (!KNOWN.has(key)) return false;
  return true;
}

function packBody(
  body: Record<string, unknown>,
  index: number,
  outlines: number,
  into: Float64Array,
): void {
  if (outlines === 0)
    throw new ArcadeError(
      "bad-input",
      "a body needs an outline, and this world was made with none",
    );
  const { angle = 0, scale = 1, vx = 0, vy = 0, spin = 0, steer = 0 } = body;
  const { sensor = false, layer = FIRST_LAYER, mask = ALL_LAYERS } = body;
  if (typeof sensor !== "boolean")
    checkChoice("bad-input", `bodies[${index}].sensor`, sensor, [true, false]);
  const at = index * PUT_SIZE;
  into[at + PutField.id] = whole(body.id, 0, LIMITS.id, index, PutField.id);
  into[at + PutField.outline] = whole(body.outline, 0, outlines - 1, index, PutField.outline);
  into[at + PutField.x] = within(body.x, -FAR, FAR, index, PutField.x);
  into[at + PutField.y] = within(body.y, -FAR, FAR, index, PutField.y);
  into[at + PutField.angle] = within(angle, -FAR, FAR, index, PutField.angle);
  into[at + PutField.scale] = within(scale, 1 / LIMITS.scale, LIMITS.scale, index, PutField.scale);
  into[at + PutField.vx] = within(vx, -FAR, FAR, index, PutField.vx);
  into[at + PutField.vy] = within(vy, -FAR, FAR, index, PutField.vy);
  into[at + PutField.spin] = within(spin, -Math.PI, Math.PI, index, PutField.spin);
  into[at + PutField.steer] = within(steer, -Math.PI / 2, Math.PI / 2, index, PutField.steer);
  into[at + PutField.sensor] = sensor ? 1 : 0;
  into[at + PutField.layer] = whole(layer, LEAST_BITS, MOST_BITS, index, PutField.layer) | 0;
  into[at + PutField.mask] = whole(mask, LEAST_BITS, MOST_BITS, index, PutField.mask) | 0;
}

/** Checks the records of a snapshot, whose bodies may have drifted further than one can be put. */
export function checkPacked(records: Float64Array, outlines: number): void {
  const scratch = new Float64Array(records.length);
  for (let index = 0, at = 0; at < records.length; index++, at += PUT_SIZE) {
    const body = Object.fromEntries(FIELDS.map((name, field) => [name, records[at + field]]));
    for (const field of [PutField.x, PutField.y])
      within(records[at + field], -(FAR ** 3), FAR ** 3, index, field);
    packBody({ ...body, x: 0, y: 0, sensor: body.sensor !== 0 }, index, outlines, scratch);
  }
}

function within(
  value: unknown,
  least: number,
  most: number,
  index: number,
  field: PutField,
): number {
  // Adding zero turns -0 into 0, so that equal worlds have equal hashes.
  if (typeof value === "number" && value >= least && value <= most) return value + 0;
  return checkNumber("bad-input", `bodies[${index}].${PutField[field]}`, value, least, most);
}

function whole(
  value: unknown,
  least: number,
  most: number,
  index: number,
  field: PutField,
): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most)
    return value as number;
  return checkInteger("bad-input", `bodies[${index}].${PutField[field]}`, value, least, most);
}
