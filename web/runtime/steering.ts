// The player's own piece is placed on this thread, from inputs that the worker has yet to confirm.
// So it answers a key in the very next frame. It decides nothing: each reply corrects it.

import { KEY_RAMP_TICKS, KEY_START_TICKS } from "../../assembly/contract.ts";
import type { Input } from "../../worker/common.ts";

/** How a piece moves, in tube units. */
export interface Steering {
  keySpeed: number;
  /** A paddle gathers speed under a key, and jumps to the pointer. A driver does neither. */
  isPaddle: boolean;
  /** Where an input's `x` of 0 lies, and how far it is from there to 1. */
  field: readonly [left: number, width: number];
  /** How near the field's edge its middle comes. */
  margin: number;
}

export class Predictor {
  #keyTicks = 0;

  confirm(inputs: readonly Input[]): void {
    for (const input of inputs) this.#keyTicks = heldFor(this.#keyTicks, input);
  }

  /** Where a piece last seen at `from` is after the `pending` inputs. */
  place(from: number, pending: readonly Input[], steering: Steering): number {
    const { keySpeed, isPaddle, margin } = steering;
    const [left, width] = steering.field;
    let keyTicks = this.#keyTicks;
    let x = from;
    for (const input of pending) {
      keyTicks = heldFor(keyTicks, input);
      const ramp = Math.min(Math.abs(keyTicks), KEY_RAMP_TICKS) + KEY_START_TICKS;
      const speed = isPaddle ? (keySpeed * ramp) / (KEY_RAMP_TICKS + KEY_START_TICKS) : keySpeed;
      const wanted =
        input.x === undefined ? Math.sign(keyTicks) * speed : left + input.x * width - x;
      x += isPaddle ? wanted : Math.min(Math.max(wanted, -speed), speed);
      x = Math.min(Math.max(x, left + margin), left + width - margin);
    }
    return x;
  }
}

function heldFor(ticks: number, { left, right, x }: Input): number {
  const way = x === undefined ? Number(right ?? false) - Number(left ?? false) : 0;
  return way * ticks > 0 ? ticks + way : way;
}
