import { parseArgs } from "node:util";
import { loadEngine } from "../worker/entries/engine.ts";
import { isCartridgeFile, loadCartridge } from "./cartridge/load.ts";
import { about, readBytes } from "./files.ts";
import { printJson } from "./output.ts";

export async function verify(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  const paths = positionals.filter((path) => !isCartridgeFile(path));
  if (paths.length !== 1)
    throw new Error("verify takes one FILE, and a cartridge's if it needs one");
  const [path] = paths;
  const games = await Promise.all(positionals.filter(isCartridgeFile).map(loadCartridge));
  const [engine, replay] = await Promise.all([loadEngine({ games }), readBytes(path)]);
  printJson(await about(path, () => engine.verify(replay)));
}
