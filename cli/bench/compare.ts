import { parseArgs } from "node:util";
import { table } from "../../bench/node/table.ts";
import {
  type Change,
  changesBetween,
  driftBetween,
  meanChange,
  slowdowns,
} from "../../bench/scenes/result/compare.ts";
import { type Result, readResult, scoreVersionOf } from "../../bench/scenes/result/file.ts";
import { describeMachine, formatRate } from "../../bench/scenes/result/words.ts";
import { messageOf } from "../../common/base/errors.ts";
import { decodeText } from "../../common/formats/text.ts";
import { about, readBytes } from "../files.ts";
import { positiveFlag } from "../flags.ts";
import { complain, harmless, printJson, warn } from "../output.ts";
import { csvOf } from "./csv.ts";

/** A result, and how it differs from the first. */
interface Column {
  file: string;
  result: Result;
  changes: Change[];
}

const GATE = "fail-below";
/** A gate keeps status 1 for a slowdown. */
const GATE_TROUBLE = 2;

export async function compare(args: string[]): Promise<void> {
  try {
    await compareFiles(args);
  } catch (error) {
    if (!args.some((arg) => arg.startsWith(`--${GATE}`))) throw error;
    fail(messageOf(error), GATE_TROUBLE);
  }
}

async function compareFiles(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: "boolean" }, csv: { type: "boolean" }, [GATE]: { type: "string" } },
  });
  const least = values[GATE] === undefined ? undefined : positiveFlag(GATE, values[GATE], 1);
  if (values.json && values.csv) throw new Error("give --json or --csv, not both");
  if (files.length < (values.csv ? 1 : 2))
    throw new Error("bench compare needs two result files or more");
  if (least && files.length !== 2)
    throw new Error(`--${GATE} needs two files: the old and the new`);

  const columns = await readColumns(files);
  const slow = least ? slowdowns(columns[1].changes, least) : [];
  if (values.csv) process.stdout.write(csvOf(columns.map(({ result }) => result)));
  else if (values.json) printJson(dataOf(columns, least, slow), 2);
  else console.log(textOf(columns));
  checkSameWork(columns);
  if (least) judge(columns, least, slow);
}

async function readColumns(files: string[]): Promise<Column[]> {
  const columns: Column[] = [];
  for (const file of files) {
    const text = decodeText(file, await readBytes(file));
    const result = await about(file, () => readResult(text));
    const [first] = columns;
    const changes = first ? changesBetween(first.result, result) : [];
    if (first && changes.length === 0) throw new Error(`${first.file} and ${file} share no scene`);
    columns.push({ file, result, changes });
  }
  return columns;
}

function checkSameWork(columns: Column[]): void {
  const differing = columns.flatMap(({ result }, at) =>
    columns.slice(at + 1).flatMap((later) => changesBetween(result, later.result)),
  );
  const names = differing
    .filter(({ verdict }) => verdict === "hash differs")
    .map(({ name }) => name);
  if (names.length > 0) throw new Error(`the hash differs in ${[...new Set(names)].join(", ")}`);
  for (const { file, changes } of columns.slice(1)) {
    if (changes.some(({ verdict }) => verdict !== "not comparable")) continue;
    throw new Error(`every scene has changed between ${columns[0].file} and ${file}`);
  }
}

function judge([old, { changes, result }]: Column[], least: number, slow: Change[]): void {
  const isSettled = (change?: Change): boolean =>
    change !== undefined && (slow.includes(change) || (change.low ?? 0) >= least);
  const open = old.result.scenes
    .map(({ name }) => name)
    .filter((name) => !isSettled(changes.find((change) => change.name === name)));
  if (open.length > 0) warn(`these may or may not be below ${least}: ${open.join(", ")}`);
  if (slow.length === 0) return;
  const drift = driftBetween(old.result, result) ?? 1;
  if (drift < least) {
    warn(`plain JavaScript also fell, to ${drift.toFixed(2)}: the machine may have been slower`);
  }
  fail(`below ${least} of the old rate: ${slow.map(({ name }) => name).join(", ")}`, 1);
}

function fail(message: string, status: number): void {
  complain(message);
  process.exitCode = status;
}

function dataOf(columns: Column[], failBelow: number | undefined, slow: Change[]): object {
  const [base, ...others] = columns.map(({ file, result, changes }, at) => {
    const { machine, complete, score } = result;
    return {
      file,
      machine,
      complete,
      ...(score !== undefined && { score, scoreVersion: scoreVersionOf(result) }),
      ...(at > 0 && { mean: meanChange(changes), scenes: changes }),
    };
  });
  const gate = failBelow && { failBelow, slowdowns: slow.map(({ name }) => name) };
  return { base, others, ...gate };
}

function textOf(columns: Column[]): string {
  const key = columns.map(({ file, result }, at) => {
    return `${at + 1}: ${describeMachine(result.machine)} (${harmless(file)}${result.complete ? "" : ", stopped early"})`;
  });
  const scenes = new Map(
    columns.flatMap(({ result }) => result.scenes.map(({ name, unit }) => [name, unit])),
  );
  const rows = Array.from(scenes, ([name, unit]) => [
    name,
    unit,
    ...columns.map((column) => cellOf(column, name)),
  ]);
  const means = columns.map(({ changes }, at) => (at > 0 ? wordsFor(meanChange(changes)) : ""));
  const head = ["Scene", "Unit, a second", ...columns.map((_, at) => `${at + 1}`)];
  return `${key.join("\n")}\n\n${table([head, ...rows, ["Geometric mean", "", ...means]])}`;
}

function cellOf({ result, changes }: Column, name: string): string {
  const scene = result.scenes.find((each) => each.name === name);
  if (!scene) return "-";
  const change = changes.find((each) => each.name === name);
  return formatRate(scene.rate) + (change ? ` (${wordsFor(change)})` : "");
}

/** A ratio that the samples do not support is not shown. */
function wordsFor({ verdict, ratio, low, high }: Omit<Change, "name">): string {
  if (!ratio || !low || !high || verdict === "too noisy to tell") return verdict;
  return `${ratio.toFixed(2)}×, ${low.toFixed(2)} to ${high.toFixed(2)}: ${verdict}`;
}
