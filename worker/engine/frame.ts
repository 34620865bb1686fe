import type { Frame } from "../../common/engine/types.ts";

/** A frame's buffer is this many bytes, doubled until it fits, so a recycled one nearly always does. */
const LEAST_FRAME_BYTES = 4096;

/** Hands out the arrays of a `Frame` from one buffer, so that it moves between threads in one piece. */
export class FrameBuffer {
  readonly #buffer: ArrayBuffer;
  #offset = 0;

  /** It is to hold this many floats, and after them this many bytes. */
  constructor(floats: number, bytes: number, spare: ArrayBufferLike | undefined) {
    const size = floats * Float32Array.BYTES_PER_ELEMENT + bytes;
    this.#buffer =
      spare instanceof ArrayBuffer && spare.byteLength > size
        ? spare
        : new ArrayBuffer(Math.max(2 ** (32 - Math.clz32(size)), LEAST_FRAME_BYTES));
  }

  floats(values: ArrayLike<number>): Frame["figures"] {
    return this.#fill(new Float32Array(this.#buffer, this.#offset, values.length), values);
  }

  bytes(values: ArrayLike<number>): Frame["cells"] {
    return this.#fill(new Uint8Array(this.#buffer, this.#offset, values.length), values);
  }

  #fill<View extends Float32Array | Uint8Array>(view: View, values: ArrayLike<number>): View {
    view.set(values);
    this.#offset += view.byteLength;
    return view;
  }
}

export function lengthOf(lists: readonly ArrayLike<number>[]): number {
  return lists.reduce((sum, { length }) => sum + length, 0);
}
