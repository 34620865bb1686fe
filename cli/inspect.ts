import { parseArgs } from "node:util";
import { gather } from "../worker/formats/gather.ts";
import { inspect as inspectBytes, reportAll } from "../worker/formats/inspect.ts";
import { isFolder, readBytes, readFolder, warn } from "./files.ts";

export async function inspect(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("inspect takes one FILE");
  const [path] = positionals;
  if (await isFolder(path)) {
    const gathered = gather(await readFolder(path), path);
    for (const warning of gathered.warnings) warn(warning);
    console.log(JSON.stringify(reportAll(gathered, "folder"), null, 2));
  } else {
    console.log(JSON.stringify(inspectBytes(await readBytes(path), path, warn), null, 2));
  }
}
