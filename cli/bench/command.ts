import { parseArgs } from "node:util";
import { thisMachine, thisWorkerCurve } from "../../bench/node/machine.ts";
import { report } from "../../bench/node/report.ts";
import { type Result, writeResult } from "../../bench/scenes/result/file.ts";
import { type Job, measure } from "../../bench/scenes/timing/measure.ts";
import { writeBytes } from "../files.ts";
import { positiveFlag } from "../flags.ts";
import { ab } from "./ab.ts";
import { compare } from "./compare.ts";
import { csvOf } from "./csv.ts";
import { scenesNamed } from "./scenes.ts";

/** What `npm run bench` adds to the installed command. */
export interface Extras {
  peersFor?: Job["peersFor"];
  moreTables?(result: Result): Promise<string[]>;
}

/** It is asked for like a scene. */
const SCALING = "scaling";
const SECONDS_A_SCENE = 2;
const MOST_SECONDS = 3600;

export async function bench(args: string[], extras: Extras = {}): Promise<void> {
  if (args[0] === "ab") return ab(args.slice(1));
  if (args[0] === "compare") return compare(args.slice(1));
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      csv: { type: "boolean" },
      out: { type: "string" },
      seconds: { type: "string" },
    },
  });
  if (values.json && values.csv) throw new Error("give --json or --csv, not both");
  const chosen = choose(positionals);
  const seconds =
    values.seconds === undefined
      ? SECONDS_A_SCENE * chosen.scenes.length
      : positiveFlag("seconds", values.seconds, MOST_SECONDS);

  const result = await run({
    ...chosen,
    seconds,
    machine: thisMachine(),
    peersFor: extras.peersFor,
  });
  const text = writeResult(result);
  if (values.json) console.log(text.trim());
  else if (values.csv) process.stdout.write(csvOf([result]));
  else console.log([report(result), ...((await extras.moreTables?.(result)) ?? [])].join("\n\n"));
  if (values.out !== undefined) await writeBytes(values.out, new TextEncoder().encode(text));
  const wrong = result.scenes.filter(({ hash, pinned }) => hash !== pinned).map(({ name }) => name);
  if (wrong.length > 0) throw new Error(`the hash is not the pinned one in ${wrong.join(", ")}`);
}

/** No names means everything. */
function choose(names: string[]): Pick<Job, "scenes" | "scaling"> {
  const scaling = names.length === 0 || names.includes(SCALING);
  return { scenes: scenesNamed(names, [SCALING]), scaling };
}

async function run(job: Job): Promise<Result> {
  const notes = {
    checking: "Checking the hashes…",
    timing: `Timing for about ${job.seconds} s…`,
    scaling: "Measuring how it scales…",
  };
  const steps = measure(job);
  let step = await steps.next();
  for (let said = ""; !step.done; step = await steps.next()) {
    if (step.value.stage !== said) console.error(notes[step.value.stage]);
    said = step.value.stage;
  }
  const { scaling, machine } = step.value;
  if (scaling) scaling.workers = await thisWorkerCurve(machine);
  return step.value;
}
