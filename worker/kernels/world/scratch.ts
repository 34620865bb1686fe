import type { Address } from "../../core/core.ts";
import type { WorldCore } from "./exports.ts";

type Values = Uint8Array | Int32Array | Float32Array | Float64Array;

/** Each argument starts at a multiple of this, and so may take up to this much more room. */
const ALIGNMENT = 16;

/** A block of the core's memory that a call's arguments pass through, and views of that memory. */
export class Scratch {
  private block: Address = 0;
  private size = 0;
  private used = 0;
  private views = viewsOf(new ArrayBuffer(0));

  constructor(private readonly core: WorldCore) {}

  get heap(): Heap {
    // Growing the memory empties every view of it.
    if (this.views.ints.length === 0) this.views = viewsOf(this.core.exports.memory.buffer);
    return this.views;
  }

  /** Starts a call whose arguments have this many bytes in all. Only this can fail. */
  begin(bytes: number, count: number): void {
    const size = bytes + count * ALIGNMENT;
    this.used = 0;
    if (size <= this.size) return;
    const larger = this.core.allocate(size);
    this.core.exports.release(this.block);
    this.block = larger;
    this.size = size;
  }

  /** Sets some bytes aside, until the next `begin`. */
  take(bytes: number): Address {
    const address = this.block + this.used;
    this.used += (bytes + ALIGNMENT - 1) & -ALIGNMENT;
    return address;
  }

  /** Copies an argument into the core. One that is missing gets the address 0. */
  pass(values: Values | undefined): Address {
    if (!values) return 0;
    const address = this.take(values.byteLength);
    const { bytes, ints, floats, doubles } = this.heap;
    const width = values.BYTES_PER_ELEMENT;
    const isFloats = values[Symbol.toStringTag] === "Float32Array";
    const heap = width === 8 ? doubles : width === 1 ? bytes : isFloats ? floats : ints;
    heap.set(values, address / width);
    return address;
  }

  /** `begin` and `pass`, for a call with one argument. */
  passAlone(values: Values): Address {
    this.begin(values.byteLength, 1);
    return this.pass(values);
  }

  close(): void {
    this.core.exports.release(this.block);
  }
}

interface Heap {
  bytes: Uint8Array;
  ints: Int32Array;
  floats: Float32Array;
  doubles: Float64Array;
}

function viewsOf(buffer: ArrayBuffer): Heap {
  return {
    bytes: new Uint8Array(buffer),
    ints: new Int32Array(buffer),
    floats: new Float32Array(buffer),
    doubles: new Float64Array(buffer),
  };
}
