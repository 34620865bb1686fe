import { SWEEP_SIZE } from "../../../assembly/core/contract.ts";
import { ALL_LAYERS, RAY_SIZE, RayField } from "../../../assembly/physics/world/contract.ts";
import { checkChoice, checkKeys, checkNumber, checkObject } from "../../../common/base/checks.ts";
import { checkCoordinates } from "../checked/kernel.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { checkBits, checkNumbers } from "./lists.ts";

const RAYS = { type: Float32Array, size: SWEEP_SIZE, most: LIMITS.rays };
const OPTIONS = ["mask", "radius", "edges", "solid", "sensors"];
const RECORD = new Float64Array(RAY_SIZE);

export function checkRays(value: unknown): Float32Array {
  const rays = checkNumbers("rays", value, RAYS);
  checkCoordinates("rays", rays, LIMITS.coordinate);
  return rays;
}

/** Returns a record of `RayField`, which is good until the next call. */
export function checkCastOptions(value: unknown): Float64Array {
  const isMask = typeof value === "number";
  const given = isMask ? { mask: value } : checkObject("bad-input", "a cast's options", value);
  checkKeys("bad-input", "a cast's options", given, OPTIONS);
  const { mask = ALL_LAYERS, radius = 0, edges = false, solid = false, sensors = true } = given;
  const flag = (name: string, choice: unknown): number =>
    Number(checkChoice("bad-input", name, choice, [true, false]));
  RECORD[RayField.bodyMask] = checkBits("bad-input", "mask", mask);
  RECORD[RayField.cellMask] = isMask ? ALL_LAYERS : RECORD[RayField.bodyMask];
  RECORD[RayField.radius] = checkNumber("bad-input", "radius", radius, 0, LIMITS.coordinate);
  RECORD[RayField.edges] = flag("edges", edges);
  RECORD[RayField.solid] = flag("solid", solid);
  RECORD[RayField.sensors] = flag("sensors", sensors);
  return RECORD;
}
