// A binary arithmetic coder. A bit that was thought likely takes much less room than one bit.

import { ByteWriter } from "./bytes.ts";

/** Writes or reads bits, so that one model can drive both. */
export interface BitCoder {
  /** `chance` is that of a 1. An encoder writes `bit` and returns it; a decoder returns what it reads. */
  code(bit: number, chance: number): number;
}

const CHANCE_STEPS = 4096;

/** The codes that are still possible. Bytes on which both ends agree are shifted out. */
class Range {
  low = 0;
  high = 0xffff_ffff;

  /** Codes up to this one mean a 1. */
  middle(chance: number): number {
    const steps = Math.min(Math.max(Math.floor(chance * CHANCE_STEPS), 1), CHANCE_STEPS - 1);
    return this.low + Math.floor(((this.high - this.low) * steps) / CHANCE_STEPS);
  }

  narrow(bit: number, middle: number, shift: (byte: number) => void): number {
    if (bit) this.high = middle;
    else this.low = middle + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      shift(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }
}

export class BitEncoder implements BitCoder {
  readonly #range = new Range();
  readonly #out = new ByteWriter();

  code(bit: number, chance: number): number {
    return this.#range.narrow(bit, this.#range.middle(chance), (byte) => this.#out.byte(byte));
  }

  /** The decoder reads zeros past the end, so one more byte is enough to fall inside the range. */
  finish(): Uint8Array {
    this.#out.byte(this.#range.high >>> 24);
    return this.#out.written;
  }
}

export class BitDecoder implements BitCoder {
  readonly #range = new Range();
  readonly #bytes: Uint8Array;
  #at = 0;
  #code = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    for (let left = 4; left > 0; left--) this.#shift();
  }

  code(_bit: number, chance: number): number {
    const middle = this.#range.middle(chance);
    return this.#range.narrow(Number(this.#code <= middle), middle, this.#shift);
  }

  readonly #shift = (): void => {
    this.#code = ((this.#code << 8) | (this.#bytes[this.#at++] ?? 0)) >>> 0;
  };
}
