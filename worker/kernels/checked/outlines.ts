import { checkList } from "../../../common/base/checks.ts";
import { KERNEL_LIMITS as LIMITS } from "../records.ts";
import { checkAt, checkRecords } from "./kernel.ts";

const SEGMENTS = { type: Float32Array, size: 4, most: LIMITS.segments };
const FAR = LIMITS.coordinate;

/** Returns copies of the outlines. */
export function checkOutlines(outlines: unknown): Float32Array[] {
  return checkList("bad-setup", "outlines", outlines, 1, LIMITS.outlines).map((value, index) => {
    const name = `outlines[${index}]`;
    checkRecords("bad-setup", name, value, SEGMENTS);
    const segments = value as Float32Array;
    return segments.map((_, at) => checkAt(name, segments, at, -FAR, FAR, "bad-setup"));
  });
}
