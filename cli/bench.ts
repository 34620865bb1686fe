import { cpus, release, type } from "node:os";
import { parseArgs } from "node:util";
import { hasSimd } from "../bench/scenes/cores.ts";
import { scenesNamed } from "../bench/scenes/list.ts";
import { measure, type PeerSource } from "../bench/scenes/measure.ts";
import { SCENES_VERSION } from "../bench/scenes/pins.ts";
import { describeMachine, type Machine, type Result, writeResult } from "../bench/scenes/result.ts";
import { compare } from "./bench-compare.ts";
import { isAsPinned, ratesTable } from "./bench-tables.ts";
import { writeBytes } from "./files.ts";

/** What `npm run bench` adds to the installed command. */
export interface Extras {
  peersFor?: PeerSource;
  moreTables?(result: Result): Promise<string[]>;
}

export async function bench(args: string[], extras: Extras = {}): Promise<void> {
  if (args[0] === "compare") return compare(args.slice(1));
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: "boolean" }, out: { type: "string" } },
  });
  const scenes = scenesNamed(positionals);

  const result: Result = { version: SCENES_VERSION, machine: await thisMachine(), scenes: [] };
  for (const scene of scenes) {
    console.error(`Measuring ${scene.name} (${result.scenes.length + 1} of ${scenes.length})…`);
    result.scenes.push(await measure(scene, extras.peersFor));
  }

  const text = writeResult(result);
  const tables = [ratesTable(result), ...((await extras.moreTables?.(result)) ?? [])];
  console.log(
    values.json ? text.trim() : [describeMachine(result.machine), ...tables].join("\n\n"),
  );
  if (values.out !== undefined) await writeBytes(values.out, new TextEncoder().encode(text));
  const wrong = result.scenes.filter((scene) => !isAsPinned(scene)).map(({ name }) => name);
  if (wrong.length > 0) throw new Error(`the hash is not the pinned one in ${wrong.join(", ")}`);
}

async function thisMachine(): Promise<Machine> {
  return {
    cpu: cpus()[0]?.model.trim() || "Unknown CPU",
    architecture: process.arch,
    os: `${type()} ${/^[\d.]*/.exec(release())?.[0]}`.trim(),
    engine: `Node ${process.versions.node} (V8 ${process.versions.v8.split(".", 2).join(".")})`,
    simd: await hasSimd(),
  };
}
