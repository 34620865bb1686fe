// What the engine promises to the author of a game.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { GAME_NAMES } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { DEFINITIONS } from "../../../common/games/definitions.ts";
import { GAMES } from "../../../scripts/cores.js";
import { Core } from "../../../worker/core/core.ts";
import { LocalEngine } from "../../../worker/engine/engine.ts";
import { ROOT } from "../../support/command.js";
import { bytesAt, fixture } from "../../support/originals.js";
import { engine } from "../../support/play.js";

const coreAt = (path) => Core.load(bytesAt(join(ROOT, "build", path)));

test("every game has a folder in the core and a line in the list, and no id has changed", () => {
  expect(GAME_NAMES.toSorted()).toEqual(GAMES.toSorted());
  const ids = Object.fromEntries(DEFINITIONS.map(({ name, id }) => [name, id]));
  expect(ids).toMatchObject({ swarf: 0, blockbuster: 1, bouscule: 2 });
  expect(new Set(Object.values(ids)).size).toBe(GAME_NAMES.length);
});

/** The site and the script tag have cores of their own, which are compiled for size. */
async function smallEngines(game) {
  const paths = [`games/${game}`, "all-games"].flatMap((folder) =>
    ["simd", "baseline"].map((target) => `${folder}/core.${target}.wasm`),
  );
  const cores = await Promise.all(paths.map(coreAt));
  return cores.map((core, at) => new LocalEngine(core, paths[at].includes("simd"), DEFINITIONS));
}

test.each([
  ...GAME_NAMES.map((game) => ({ game })),
  { game: "blockbuster", rules: "arcade" },
  { game: "bouscule", rules: "arcade" },
  { game: "bouscule", rules: "1990" },
])("the small cores play %o as the whole core does, by the pilot and by keys", async (setup) => {
  const playOn = (each) => {
    const game = each.start({ ...setup, seed: 5 });
    const hashes = [{ left: true }, { right: true }, { x: 0.9 }].map((input) => {
      game.advance(Array(30).fill({ ...input, fire: true }));
      return game.hash();
    });
    return [hashes, game.watch(2000), game.inspect(), game.hash(), each.outlines(setup.game)];
  };
  const expected = playOn(engine);
  for (const small of await smallEngines(setup.game)) expect(playOn(small)).toEqual(expected);
});

test.each(readdirSync(join(ROOT, "tests/fixtures/replays")))(
  "the small cores verify the first release's %s",
  async (name) => {
    const replay = fixture(`replays/${name}`);
    const verdict = engine.verify(replay);
    for (const small of await smallEngines(verdict.setup.game)) {
      expect(small.verify(replay)).toEqual(verdict);
    }
  },
);

test("after a change of rules, an old replay takes its own version to the levels and the core", async () => {
  const [today] = DEFINITIONS;
  const [old, next] = [today.rulesVersion, today.rulesVersion + 1];
  const packed = [];
  const pack = (setup) => packed.push(setup.rulesVersion) && today.pack?.(setup);
  const core = await coreAt("core.simd.wasm");
  const { start } = core.exports;
  // The version is the second word of a game's block.
  const kept = [];
  core.exports = {
    ...core.exports,
    start(...args) {
      const game = start(...args);
      kept.push(core.int(game, 1));
      return game;
    },
  };
  const later = new LocalEngine(core, true, [{ ...today, rulesVersion: next, pack }]);
  const setup = { game: today.name, seed: 1 };
  later.start(setup);
  later.restore(engine.start(setup).replay());
  expect({ packed, kept }).toEqual({ packed: [next, old], kept: [next, old] });
});
