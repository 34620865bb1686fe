// The player's own piece is placed on this thread, from inputs that the worker has yet to confirm.
// So it answers a key in the very next frame. It decides nothing: each reply corrects it.

import { KEY_RAMP_TICKS, KEY_START_TICKS } from "../../assembly/core/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import type { Input } from "../../common/engine/types.ts";
import type { Scheme } from "../input/controls.ts";

/** How a piece moves, in tube units. */
export interface Steering {
  keySpeed: number;
  /** A paddle gathers speed under a key, and jumps to the pointer. Other pieces do neither. */
  isPaddle: boolean;
  /** How near the field's edge its middle comes. */
  margin: number;
}

export class Predictor {
  #keyTicks = 0;

  confirm(inputs: readonly Input[]): void {
    for (const input of inputs) this.#keyTicks = heldFor(this.#keyTicks, input);
  }

  /** Where a piece last seen at `from` is after the `pending` inputs. */
  place(
    from: number,
    pending: readonly Input[],
    steering: Steering,
    [left, width]: Scheme["field"],
  ): number {
    const { keySpeed, isPaddle, margin } = steering;
    let keyTicks = this.#keyTicks;
    let x = from;
    for (const input of pending) {
      keyTicks = heldFor(keyTicks, input);
      const ramp = Math.min(Math.abs(keyTicks), KEY_RAMP_TICKS) + KEY_START_TICKS;
      const speed = isPaddle ? (keySpeed * ramp) / (KEY_RAMP_TICKS + KEY_START_TICKS) : keySpeed;
      const wanted =
        input.x === undefined ? Math.sign(keyTicks) * speed : left + input.x * width - x;
      x += isPaddle ? wanted : clamp(wanted, -speed, speed);
      x = clamp(x, left + margin, left + width - margin);
    }
    return x;
  }
}

function heldFor(ticks: number, { left, right, x }: Input): number {
  const way = x === undefined ? Number(right ?? false) - Number(left ?? false) : 0;
  return way * ticks > 0 ? ticks + way : way;
}
