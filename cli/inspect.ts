import { parseArgs } from "node:util";
import { inspect as inspectBytes, reportAll } from "../common/games/inspect.ts";
import { gatherPath, isFolder, readBytes } from "./files.ts";
import { printJson, warn } from "./output.ts";

export async function inspect(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("inspect takes one FILE");
  const [path] = positionals;
  const report = (await isFolder(path))
    ? reportAll(await gatherPath(path), "folder")
    : inspectBytes(await readBytes(path), path, warn);
  printJson(report, 2);
}
