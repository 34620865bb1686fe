import { availableParallelism, cpus, loadavg, release, type } from "node:os";
import { Port } from "../../worker/client/port.ts";
import { nodeSpawn } from "../../worker/client/spawn/node.ts";
import type { Machine, Scaling } from "../scenes/result/file.ts";
import type { Job } from "../scenes/timing/measure.ts";
import { workerCurve } from "../scenes/timing/workers.ts";
import type { BenchThread } from "./thread.ts";

/** Where the build puts `bench-thread.ts`. */
const THREAD = "./bench-thread.js";

export function thisMachine(): Job["machine"] {
  return {
    cpu: cpus()[0]?.model.trim() || "Unknown CPU",
    architecture: process.arch,
    os: `${type()} ${/^[\d.]*/.exec(release())?.[0]}`.trim(),
    engine: runtimeOf(process.versions),
    cores: availableParallelism(),
    // Windows keeps no load average.
    load: process.platform === "win32" ? undefined : Math.round(100 * loadavg()[0]) / 100,
  };
}

/** Bun and Deno give a version of Node too, and Bun one of V8, which it does not have. */
export function runtimeOf({ bun, deno, node, v8 }: Record<string, string | undefined>): string {
  if (bun) return `Bun ${bun} (JavaScriptCore)`;
  return `${deno ? `Deno ${deno}` : `Node ${node}`} (V8 ${v8?.split(".", 2).join(".")})`;
}

export async function thisWorkerCurve(machine: Machine): Promise<Scaling["workers"]> {
  return workerCurve(machine, startThread);
}

export function startThread(): Port<BenchThread> {
  return new Port(nodeSpawn(new URL(THREAD, import.meta.url)));
}
