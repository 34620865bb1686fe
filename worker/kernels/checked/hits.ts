import { SWEEP_SIZE } from "../../../assembly/core/contract.ts";
import { checkInteger } from "../../../common/base/checks.ts";
import { Closable } from "../../../common/base/closable.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import type { PhysicsCore } from "../exports.ts";
import { HitScene, type PosedOutline } from "../hits.ts";
import { BODY_SIZE, BodyField, KERNEL_LIMITS as LIMITS } from "../records.ts";
import type { HitKernel } from "../types.ts";
import { checkAt, checkCoordinates, checkOptions, checkRecords } from "./kernel.ts";
import { checkOutlines } from "./outlines.ts";

const BODIES = { type: Float32Array, size: BODY_SIZE, most: LIMITS.bodies };
const SWEEPS = { type: Float32Array, size: SWEEP_SIZE, most: LIMITS.queries };
const PAIRS = { type: Int32Array, size: 2, most: LIMITS.queries };
const FAR = LIMITS.coordinate;
/** A pose that stretched its outline by more would outgrow the box of the quick test. */
const TURN_TOLERANCE = 0.005;

export class CheckedHits extends Closable<HitScene> implements HitKernel {
  readonly #outlines: Float32Array[];
  #count = 0;

  constructor(core: PhysicsCore, options: unknown, onClose: () => void) {
    const { outlines } = checkOptions(options, ["outlines"]);
    const copies = checkOutlines(outlines);
    super("kernel", new HitScene(core, []), onClose);
    this.#outlines = copies;
  }

  setBodies(bodies: Float32Array): void {
    const scene = this.live;
    checkRecords("bad-input", "bodies", bodies, BODIES);
    const posed: PosedOutline[] = [];
    for (let at = 0; at < bodies.length; at += BODY_SIZE) posed.push(this.#bodyAt(bodies, at));
    scene.place(posed);
    this.#count = posed.length;
  }

  sweep(sweeps: Float32Array): Float32Array {
    const scene = this.live;
    checkRecords("bad-input", "sweeps", sweeps, SWEEPS);
    checkCoordinates("sweeps", sweeps, LIMITS.coordinate);
    return scene.sweep(sweeps);
  }

  touching(pairs: Int32Array): Uint8Array {
    const scene = this.live;
    checkRecords("bad-input", "pairs", pairs, PAIRS);
    for (let at = 0; at < pairs.length; at++) checkAt("pairs", pairs, at, 0, this.#count - 1);
    scene.checkPairs(pairs);
    return new Uint8Array(pairs.length / 2).map((_, pair) =>
      Number(scene.touching(pairs[2 * pair], pairs[2 * pair + 1])),
    );
  }

  #bodyAt(bodies: Float32Array, at: number): PosedOutline {
    const outline = bodies[at + BodyField.outline];
    const segments = this.#outlines[outline];
    if (!segments)
      checkInteger("bad-input", `bodies[${at}]`, outline, 0, this.#outlines.length - 1);
    const x = checkAt("bodies", bodies, at + BodyField.x, -FAR, FAR);
    const y = checkAt("bodies", bodies, at + BodyField.y, -FAR, FAR);
    const cos = bodies[at + BodyField.cos];
    const sin = bodies[at + BodyField.sin];
    if (!(Math.abs(cos * cos + sin * sin - 1) <= TURN_TOLERANCE)) {
      const message = `body ${at / BODY_SIZE} has cos ${cos} and sin ${sin}, which are of no angle`;
      throw new ArcadeError("bad-input", message);
    }
    return { segments, x, y, cos, sin };
  }
}
