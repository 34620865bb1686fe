import { parseArgs } from "node:util";
import { checkChoice } from "../common/base/checks.ts";
import { MAX_TICKS } from "../common/engine/input.ts";
import { MAX_SEED } from "../common/engine/saves.ts";
import { type Found, filesOf } from "../common/games/files.ts";
import { GAME_NAMES, type GameName, loadEngine, type Setup } from "../worker/entries/engine.ts";
import { isCartridgeFile, loadCartridge } from "./cartridge/load.ts";
import { gatherPath, writeBytes } from "./files.ts";
import { integerFlag } from "./flags.ts";
import { printJson } from "./output.ts";

const TEXT = { type: "string" } as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seed: TEXT, ticks: TEXT, rules: TEXT, record: TEXT },
  });
  const [name, ...files] = positionals;
  const games = name && isCartridgeFile(name) ? [await loadCartridge(name)] : [];
  const game = games[0]?.name ?? checkChoice("bad-setup", "GAME", name, GAME_NAMES);
  const seed = integerFlag("seed", values.seed, MAX_SEED);
  const ticks = integerFlag("ticks", values.ticks, MAX_TICKS);

  const record = values.record !== undefined;
  const rules = values.rules === undefined ? {} : { rules: values.rules };
  const setup = { game, seed, record, ...rules, ...(await fieldsFrom(game, files)) };
  const played = (await loadEngine({ games })).start(setup as Setup);
  try {
    played.autoplay(ticks);
  } finally {
    // A cartridge that throws leaves a replay of its fault.
    if (values.record !== undefined) await writeBytes(values.record, played.replay());
  }
  printJson({ ...played.status(), hash: played.hash() });
}

/** Levels are played in the order given. */
async function fieldsFrom(game: string, paths: string[]): Promise<object> {
  if (paths.length === 0) return {};
  const files = filesOf(game as GameName);
  if (!files) throw new Error(`${game} takes no files`);
  const found: Found[] = [];
  for (const path of paths) found.push(...(await gatherPath(path)).found);
  const fields = files.setupOf(
    found,
    found.filter(({ file }) => paths.includes(file)),
  );
  if (Object.keys(fields).length > 0) return fields;
  const level = files.formats.find(({ role }) => role === "level")?.noun.english;
  throw new Error(`${paths.join(", ")}: no ${level} for ${game}`);
}
