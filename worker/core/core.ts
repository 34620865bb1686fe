import { LIST_HEADER_BYTES, ListField, ViewField } from "../../assembly/core/contract.ts";
import { ArcadeError, messageOf } from "../../common/base/errors.ts";
import { Report } from "./report.ts";

/** A place in the core's memory. */
export type Address = number;

/** What every build of the core exports. */
export interface CoreExports {
  memory: WebAssembly.Memory;
  events: WebAssembly.Global;
  figures: WebAssembly.Global;
  lines: WebAssembly.Global;
  gauges: WebAssembly.Global;
  cells: WebAssembly.Global;
  hits: WebAssembly.Global;
  dots: WebAssembly.Global;
  bookmark: WebAssembly.Global;

  /** Runs the modules' top-level code. Left to instantiation, a fault in it could not be read. */
  initialise(): void;
  allocate(bytes: number): Address;
  release(block: Address): void;

  start(id: number, rulesVersion: number, seed: number, setup: Address): Address;
  close(game: Address): void;
  step(game: Address, input: number): 0 | 1;
  pilot(game: Address): number;
  draw(game: Address): void;
  drawOutlines(id: number): void;
  readStatus(game: Address): Address;
  readHash(game: Address): Address;
  inspect(game: Address): void;
  save(game: Address): 0 | 1;
  showBookmark(game: Address): number;
  skipTo(game: Address, tick: number, mark: Address, bytes: number): 0 | 1;
}

/** Checks the answer of a call that allocates. The core gives 0 when its memory cannot grow. */
export function granted(answer: number): number {
  if (answer !== 0) return answer;
  throw new ArcadeError("too-large", "the engine is out of memory; close a game or a kernel");
}

/** One instance of the wasm, and the ways to read its memory. `Extra` is what else it exports. */
export class Core<Extra = unknown> {
  readonly exports: CoreExports & Extra;
  readonly report: Report;
  #ints = new Int32Array(0);

  /** Compiles from bytes, so that a server's wrong MIME type does no harm. */
  static async load<Extra>(bytes: BufferSource): Promise<Core<Extra>> {
    let core: Core<Extra>;
    const report = new Report((address) => core.#stringAt(address));
    // Only the checked build calls this: for a failed assertion, or an index out of range.
    const abort = (message: Address, file: Address, line: number): never => {
      const text = message === 0 ? "an assertion failed" : core.#stringAt(message);
      throw new Error(`${core.#stringAt(file)}:${line}: ${text}`);
    };
    try {
      const imports = { report: report.imports, env: { abort } };
      const { instance } = await WebAssembly.instantiate(bytes, imports);
      core = new Core(instance.exports as unknown as CoreExports & Extra, report);
      core.exports.initialise();
    } catch (cause) {
      throw new ArcadeError("wasm-failed", `the core did not load: ${messageOf(cause)}`, { cause });
    }
    return core;
  }

  private constructor(exports: CoreExports & Extra, report: Report) {
    this.exports = exports;
    this.report = report;
  }

  /** The i32 `field` of the record at `address`. */
  int(address: Address, field: number): number {
    // Growing the memory empties every view of it.
    if (this.#ints.length === 0) this.#ints = new Int32Array(this.exports.memory.buffer);
    return this.#ints[(address >>> 2) + field];
  }

  /** A view, good until the core next allocates. */
  ints(address: Address, length: number): Int32Array {
    return new Int32Array(this.exports.memory.buffer, address, length);
  }

  /** A view, good until the core next allocates. */
  floats(address: Address, length: number): Float32Array {
    return new Float32Array(this.exports.memory.buffer, address, length);
  }

  /** A view, good until the core next allocates. */
  bytes(address: Address, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  /** A new block of zeros, for the caller to release. */
  allocate(bytes: number): Address {
    return granted(this.exports.allocate(bytes));
  }

  /** Copies data into a new block, for the caller to release. */
  store({ buffer, byteOffset, byteLength }: ArrayBufferView): Address {
    const block = this.allocate(byteLength);
    this.bytes(block, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
    return block;
  }

  /** A view of one of the core's output lists, good until the next call into the core. */
  list(name: "events" | "figures" | "lines" | "gauges"): Float32Array {
    const address: Address = this.exports[name].value;
    return this.floats(address + LIST_HEADER_BYTES, this.int(address, ListField.length));
  }

  byteList(name: "cells" | "hits" | "dots" | "bookmark"): Uint8Array {
    const address: Address = this.exports[name].value;
    return this.bytes(this.int(address, ViewField.address), this.int(address, ViewField.length));
  }

  /** AssemblyScript keeps a string as UTF-16, with its size in bytes just before it. */
  #stringAt(address: Address): string {
    const length = this.int(address, -1) >>> 1;
    return String.fromCharCode(...new Uint16Array(this.exports.memory.buffer, address, length));
  }
}
