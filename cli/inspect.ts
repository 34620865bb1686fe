import { parseArgs } from "node:util";
import { inspect as inspectBytes, reportAll } from "../worker/formats/inspect.ts";
import { gatherPath, isFolder, readBytes, warn } from "./files.ts";

export async function inspect(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("inspect takes one FILE");
  const [path] = positionals;
  const report = (await isFolder(path))
    ? reportAll(await gatherPath(path), "folder")
    : inspectBytes(await readBytes(path), path, warn);
  console.log(JSON.stringify(report, null, 2));
}
