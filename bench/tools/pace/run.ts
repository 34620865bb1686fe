// `npm run bench:pace`: how quick and how hard the games are for a model of a player.
// It counts ticks, not time, so every machine prints the same figures.

import { parseArgs } from "node:util";
import { checkChoice } from "../../../common/base/checks.ts";
import { messageOf } from "../../../common/base/errors.ts";
import { loadEngine } from "../../../worker/entries/engine.ts";
import { peenTable } from "./peen.ts";
import { shotblastTable, tierTable } from "./shotblast.ts";
import { swarfTable, waveTable } from "./swarf.ts";
import { levelTable, paceTable } from "./tables.ts";
import { targetsOf } from "./targets.ts";

const USUAL_GAMES = 41;
const PATH_GAMES = ["blockbuster", "bouscule", "swarf", "shotblast"] as const;

async function run(): Promise<void> {
  const { values } = parseArgs({
    options: {
      levels: { type: "string" },
      classic: { type: "boolean" },
      shotblast: { type: "boolean" },
      swarf: { type: "boolean" },
      peen: { type: "boolean" },
      games: { type: "string" },
    },
  });
  const games = Number(values.games ?? USUAL_GAMES);
  if (!Number.isInteger(games) || games < 1) {
    throw new Error(`--games must be a whole number from 1, not ${values.games}`);
  }
  const engine = await loadEngine();
  if (values.shotblast || values.swarf || values.peen) {
    const { text, met } = values.peen
      ? await peenTable(games)
      : (values.swarf ? swarfTable : shotblastTable)(engine, games);
    if (!met) process.exitCode = 1;
    return console.log(text);
  }
  if (values.levels !== undefined) {
    const game = checkChoice("bad-option", "--levels", values.levels, PATH_GAMES);
    if (game === "shotblast") return console.log(tierTable(engine, games));
    return console.log(
      game === "swarf" ? waveTable(engine, games) : levelTable(engine, game, games),
    );
  }
  const { text, rows } = paceTable(engine, games, values.classic === true);
  if (values.classic) return console.log(text);
  const targets = targetsOf(rows, games);
  console.log(`${text}\n\n${targets.text}`);
  if (!targets.met) process.exitCode = 1;
}

run().catch((error) => {
  console.error(`bench:pace: ${messageOf(error)}`);
  process.exitCode = 1;
});
