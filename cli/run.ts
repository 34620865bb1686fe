import { parseArgs } from "node:util";
import { checkChoice } from "../worker/checks.ts";
import { GAME_NAMES, loadEngine } from "../worker/engine/index.ts";
import { MAX_TICKS } from "../worker/engine/input.ts";
import { MAX_SEED } from "../worker/engine/setup.ts";
import { writeBytes } from "./files.ts";
import { integerFlag } from "./flags.ts";

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seed: { type: "string" }, ticks: { type: "string" }, record: { type: "string" } },
  });
  const [name, ...files] = positionals;
  const game = checkChoice("bad-setup", "GAME", name, GAME_NAMES);
  if (files.length > 0) throw new Error(`${game} takes no files`);
  const seed = integerFlag("seed", values.seed, MAX_SEED);
  const ticks = integerFlag("ticks", values.ticks, MAX_TICKS);

  const played = (await loadEngine()).start({ game, seed, record: values.record !== undefined });
  played.autoplay(ticks);
  if (values.record !== undefined) await writeBytes(values.record, played.replay());
  console.log(JSON.stringify({ ...played.status(), hash: played.hash() }));
}
