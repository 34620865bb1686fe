// Prints, as AssemblyScript, what the WASI program needs and only TypeScript can work out.

import type { SettledSetup } from "../../common/engine/types.ts";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { GAME_NAMES, type GameName } from "../../common/games/list.ts";
import { settleSetup } from "../../common/games/setups.ts";
import { version } from "../../package.json";
import { setupOf } from "../scenes/games.ts";
import { PINNED_HASHES } from "../scenes/pins.ts";
import { GAME_PLANS } from "../scenes/portable/games.ts";
import { RESULT_VERSION, SCORE_VERSION } from "../scenes/result/file.ts";

const games = GAME_PLANS.map(({ game }) => {
  const definition = DEFINITIONS[GAME_NAMES.indexOf(game as GameName)];
  const setup = settleSetup(setupOf(game)) as SettledSetup;
  const packed = definition.pack?.(setup) ?? new Uint8Array();
  const bytes = [...new Uint8Array(packed.buffer, packed.byteOffset, packed.byteLength)];
  return { id: definition.id, bytes };
});

const facts = {
  "PACKAGE_VERSION: string": version,
  "RESULT_VERSION: i32": RESULT_VERSION,
  "SCORE_VERSION: i32": SCORE_VERSION,
  "PINNED_NAMES: string[]": Object.keys(PINNED_HASHES),
  "PINNED_HASHES: string[]": Object.values(PINNED_HASHES),
  "GAME_IDS: i32[]": games.map(({ id }) => id),
  "SETUPS: StaticArray<u8>[]": games.map(({ bytes }) => bytes),
};
for (const [name, value] of Object.entries(facts)) {
  console.log(`export const ${name} = ${JSON.stringify(value)};`);
}
