// The input log: a byte code in which a held key costs nothing and a moving pointer a byte a tick.

import {
  BUTTON_MASK,
  POINTER_SHIFT,
  POINTER_STEPS,
  TICKS_PER_SECOND,
} from "../../../assembly/core/contract.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { damaged } from "./faults.ts";

/** A day of play. It bounds the time that a stranger's replay can take to check. */
export const MAX_REPLAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

/** Below `SET_BUTTONS`: move the pointer by the byte minus this, and play one tick. */
const NUDGE_BIAS = 0x40;
/** Plus the six button bits. */
const SET_BUTTONS = 0x80;
/** Plus the number of ticks to play, less one. */
const SHORT_RUN = 0xc0;
/** Followed by a count of ticks. */
const LONG_RUN = 0xfe;
/** Followed by a count: 0 for no pointer, else 1 + its position. */
const SET_POINTER = 0xff;

export class InputLog {
  readonly #code = new ByteWriter();
  #input = 0;
  /** Ticks of `#input` that are not written yet. */
  #run = 0;

  push(input: number): void {
    if (input === this.#input) {
      this.#run++;
      return;
    }
    const code = this.#code;
    writeRun(code, this.#run);
    if ((input ^ this.#input) & BUTTON_MASK) code.byte(SET_BUTTONS | (input & BUTTON_MASK));
    const pointer = input >> POINTER_SHIFT;
    const nudge = pointer - (this.#input >> POINTER_SHIFT);
    const small = nudge !== 0 && Math.abs(nudge) < NUDGE_BIAS;
    if (small) {
      code.byte(nudge + NUDGE_BIAS);
    } else if (nudge !== 0) {
      code.byte(SET_POINTER);
      code.count(pointer);
    }
    this.#input = input;
    this.#run = small ? 0 : 1;
  }

  /** How many bytes at its start no later input will change. */
  get settledBytes(): number {
    return this.#code.written.length;
  }

  /** `from` is at most `settledBytes`. */
  toBytes(from = 0): Uint8Array {
    const copy = new ByteWriter();
    copy.bytes(this.#code.written.subarray(from));
    writeRun(copy, this.#run);
    return copy.written;
  }
}

function writeRun(code: ByteWriter, ticks: number): void {
  if (ticks > LONG_RUN - SHORT_RUN) {
    code.byte(LONG_RUN);
    code.count(ticks);
  } else if (ticks > 0) {
    code.byte(SHORT_RUN + ticks - 1);
  }
}

/** Calls `play` for each stretch of ticks with one input. */
export function readInputs(bytes: Uint8Array, play: (input: number, ticks: number) => void): void {
  const code = new ByteReader(bytes);
  let buttons = 0;
  let pointer = 0;
  while (!code.done) {
    const byte = code.byte();
    let ticks = 0;
    if (byte < SET_BUTTONS) {
      pointer += byte - NUDGE_BIAS;
      ticks = 1;
    } else if (byte < SHORT_RUN) buttons = byte & BUTTON_MASK;
    else if (byte < LONG_RUN) ticks = byte - SHORT_RUN + 1;
    else if (byte === LONG_RUN) ticks = code.count();
    else pointer = code.count();
    if (pointer < 0 || pointer > POINTER_STEPS + 1) throw damaged("pointerOutside");
    if (ticks > 0) play(buttons | (pointer << POINTER_SHIFT), ticks);
  }
}
