// What the WASI program needs and only TypeScript can work out.

import type { SettledSetup } from "../../common/engine/types.ts";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import { settleSetup } from "../../common/games/setups.ts";
import { version } from "../../package.json";
import { PINNED_HASHES } from "../scenes/pins.ts";
import { GAME_RULES_VERSION, GAME_SEED, GameScene } from "../scenes/portable/games.ts";
import { SCENES } from "../scenes/portable/list.ts";
import { RESULT_VERSION, SCORE_VERSION } from "../scenes/result/file.ts";

const games = SCENES.filter((scene) => scene instanceof GameScene).map(({ game }) => {
  const definition = DEFINITIONS[GAME_NAMES.indexOf(game)];
  const setup = settleSetup({
    game,
    seed: GAME_SEED,
    rulesVersion: GAME_RULES_VERSION,
  }) as SettledSetup;
  const packed = definition.pack?.(setup) ?? new Uint8Array();
  const bytes = [...new Uint8Array(packed.buffer, packed.byteOffset, packed.byteLength)];
  return { game, id: definition.id, bytes };
});

const facts = {
  "PACKAGE_VERSION: string": version,
  "RESULT_VERSION: i32": RESULT_VERSION,
  "SCORE_VERSION: i32": SCORE_VERSION,
  "PINNED_NAMES: string[]": Object.keys(PINNED_HASHES),
  "PINNED_HASHES: string[]": Object.values(PINNED_HASHES),
  "GAME_NAMES: string[]": games.map(({ game }) => game),
  "GAME_IDS: i32[]": games.map(({ id }) => id),
  "SETUPS: StaticArray<u8>[]": games.map(({ bytes }) => bytes),
};

/** As AssemblyScript. */
export const SOURCE = Object.entries(facts)
  .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
  .join("");
