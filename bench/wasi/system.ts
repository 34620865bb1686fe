// The five calls that the program makes on WASI. `bench/tools/native/main.c` has them in C.

import { Clock } from "../scenes/portable/clock";
import { Run } from "../scenes/portable/scene";
import {
  args_get,
  args_sizes_get,
  clock_time_get,
  fd_write,
  proc_exit,
} from "./wasi_snapshot_preview1";

const REAL_TIME = 0;
const MONOTONIC = 1;
const OUTPUT = 1;
const ERRORS = 2;
/** Where the calls leave their answers. */
const WORDS = memory.data(16, 8);

function read(clock: i32): f64 {
  clock_time_get(clock, 1, WORDS);
  return f64(load<u64>(WORDS)) / 1e6;
}

class SystemClock extends Clock {
  now(): f64 {
    return read(MONOTONIC);
  }

  time(run: Run, calls: i32, ms: f64, least: i32): f64[] {
    const times: f64[] = [];
    for (let spent: f64 = 0; spent < ms || times.length < least; spent += times[times.length - 1]) {
      const before = this.now();
      for (let call = 0; call < calls; call++) run.advance();
      times.push(this.now() - before);
    }
    return times;
  }
}

export const CLOCK = new SystemClock();

export function today(): string {
  return new Date(i64(read(REAL_TIME))).toISOString();
}

/** Without the program's own name. */
export function commandLine(): string[] {
  args_sizes_get(WORDS, WORDS + 4);
  const count = load<i32>(WORDS);
  const starts = new Uint32Array(count);
  const text = new Uint8Array(load<i32>(WORDS, 4));
  args_get(starts.dataStart, text.dataStart);
  const args: string[] = [];
  for (let at = 1; at < count; at++)
    args.push(String.UTF8.decodeUnsafe(starts[at], text.length, true));
  return args;
}

function write(file: i32, line: string): void {
  const bytes = String.UTF8.encode(`${line}\n`);
  for (let done = 0; done < bytes.byteLength; done += load<i32>(WORDS, 8)) {
    store<usize>(WORDS, changetype<usize>(bytes) + done);
    store<i32>(WORDS, bytes.byteLength - done, 4);
    if (fd_write(file, WORDS, 1, WORDS + 8) !== 0) proc_exit(1);
  }
}

export function print(line: string): void {
  write(OUTPUT, line);
}

export function note(line: string): void {
  write(ERRORS, line);
}

export function fail(cause: string): void {
  note(`bench.wasm: ${cause}`);
  proc_exit(1);
}

/** Takes the answer of a call that allocates. */
export function need(hasRoom: bool): void {
  if (!hasRoom) fail("there is not enough memory");
}

export function granted<Block>(block: Block): Block {
  need(changetype<usize>(block) !== 0);
  return block;
}
