import { RUN_SIZE, WEAR_SIZE, WearField, WearKind } from "../../../assembly/core/contract.ts";
import { checkInteger } from "../../../common/base/checks.ts";
import { Closable } from "../../../common/base/closable.ts";
import type { PhysicsCore } from "../exports.ts";
import { Plate } from "../plate.ts";
import { KERNEL_LIMITS as LIMITS } from "../records.ts";
import type { PlateKernel } from "../types.ts";
import { checkAt, checkOptions, checkRecords } from "./kernel.ts";

const STEPS = { type: Int32Array, size: WEAR_SIZE, most: LIMITS.wearSteps };
const RUNS = { type: Int32Array, size: RUN_SIZE, most: Number.POSITIVE_INFINITY };

export class CheckedPlate extends Closable<Plate> implements PlateKernel {
  constructor(core: PhysicsCore, options: unknown, onClose: () => void) {
    const given = checkOptions(options, ["columns", "rows"]);
    const columns = checkInteger("bad-setup", "columns", given.columns, 1, LIMITS.plateColumns);
    const rows = checkInteger("bad-setup", "rows", given.rows, 1, LIMITS.plateRows);
    super("kernel", new Plate(core, columns, rows), onClose);
  }

  wear(steps: Int32Array, recycle?: Int32Array): Int32Array {
    const plate = this.live;
    checkRecords("bad-input", "steps", steps, STEPS);
    if (recycle !== undefined) checkRecords("bad-input", "recycle", recycle, RUNS);
    // The other fields may be anything, as all that is off the plate is empty.
    for (let at = WearField.kind; at < steps.length; at += WEAR_SIZE) {
      checkAt("steps", steps, at, WearKind.shotDown, WearKind.grind);
    }
    plate.wear(steps);
    return plate.runs(recycle);
  }

  runs(): Int32Array {
    return this.live.runs();
  }

  fill(): void {
    this.live.fill();
  }
}
