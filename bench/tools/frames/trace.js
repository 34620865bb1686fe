// Reads Chromium's trace of some frames: what reached the screen, and what every thread spent.

/** @typedef {{ name: string, cat: string, ph: string, pid: number, tid: number, ts: number, dur?: number, tts?: number, tdur?: number, args?: { name?: string, src_file?: string, src_func?: string } }} TraceEvent */

/** What to trace for the swaps alone, and for the threads' time too. */
export const SWAPS = ["viz", "blink.user_timing"];
export const COSTS = [...SWAPS, "toplevel"];
export const FRAME_MS = 1000 / 60;

/** These threads work only because they are being watched. */
const WATCHERS = /^(Perfetto|DevTools|MemoryInfra)/;
/** Chromium opens and tidies databases of its own in bursts of up to 60 ms, whatever the page does. */
const CHORES = /^(chrome|components\/(leveldb_proto|segmentation_platform|omnibox|blocklist))\//;
/** V8 optimises hot code on other threads, in single tasks of up to 20 ms. */
const COMPILER = /OptimizingCompile|Maglev|Baseline|Wasm|wasm/;

/**
 * Covers the time between the page's marks `first` and `last`. Times are milliseconds of CPU.
 * @param {TraceEvent[]} events
 */
export function readTrace(events) {
  const [first, last] = ["first", "last"].map((mark) => {
    const found = events.find(({ name, cat }) => name === mark && cat === "blink.user_timing");
    if (!found) throw new Error(`the trace lacks the mark "${mark}"`);
    return found;
  });
  const within = events.filter(({ ts }) => ts >= first.ts && ts < last.ts);
  const names = new Map(
    events.filter(({ name }) => name === "thread_name").map((it) => [threadOf(it), it.args?.name]),
  );
  /** What all threads spent in each of the screen's turns. */
  const turns = Array(Math.ceil((last.ts - first.ts) / 1000 / FRAME_MS)).fill(0);
  const turnsLessCompiler = [...turns];
  const totals = { main: 0, raster: 0, padPolls: 0 };
  for (const { task, ms } of spendingIn(within)) {
    const thread = names.get(threadOf(task)) ?? "";
    if (WATCHERS.test(thread) || CHORES.test(task.args?.src_file ?? "")) continue;
    const turn = Math.floor((task.ts - first.ts) / 1000 / FRAME_MS);
    turns[turn] += ms;
    if (!COMPILER.test(task.args?.src_func ?? "")) turnsLessCompiler[turn] += ms;
    if (threadOf(task) === threadOf(first)) totals.main += ms;
    if (thread.startsWith("Gamepad")) totals.padPolls++;
  }
  for (const { name, tdur = 0 } of within) {
    if (name === "TaskGraphRunner::RunTask") totals.raster += tdur / 1000;
  }
  const swaps = within.filter(({ name }) => name === "Display::DrawAndSwap").length;
  return { ...totals, turns, turnsLessCompiler, swaps };
}

/** @param {TraceEvent} event */
const threadOf = ({ pid, tid }) => `${pid}:${tid}`;

/**
 * Each outermost task, with the CPU that its thread has used since the one before. That includes
 * waking up for it, which the task's own time leaves out.
 * @param {TraceEvent[]} events
 */
function* spendingIn(events) {
  const tasks = events.filter(({ cat, ph }) => cat === "toplevel" && ph === "X");
  tasks.sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
  /** @type {Map<string, { end: number, used: number }>} */
  const threads = new Map();
  for (const task of tasks) {
    const { ts, dur = 0, tts, tdur = 0 } = task;
    const before = threads.get(threadOf(task));
    if (tts === undefined || (before && ts < before.end)) continue;
    threads.set(threadOf(task), { end: ts + dur, used: tts + tdur });
    yield { task, ms: (tts + tdur - (before?.used ?? tts)) / 1000 };
  }
}
