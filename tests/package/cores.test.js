// The tests of tests/node run on the checked core. An optimiser can be wrong too, so these hold the
// cores that we ship to the same results.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import { BUILDS, wasmOf } from "../../scripts/cores.js";
import { Core } from "../../worker/core/core.ts";
import { LocalEngine } from "../../worker/engine/engine.ts";
import { KERNEL_CLASSES } from "../../worker/kernels/classes.ts";
import { worldEpisode } from "../node/world/episode.js";
import { ROOT } from "../support/command.js";
import { bytesAt, fixture } from "../support/originals.js";
import { seeds } from "../support/play.js";

async function engineOn(name, build) {
  const core = await Core.load(bytesAt(join(ROOT, wasmOf(name, build))));
  return new LocalEngine(core, build === "simd", DEFINITIONS).withKernels(KERNEL_CLASSES);
}

const checked = await engineOn("checked", "simd");

const shippedEngines = (game) =>
  Promise.all(
    ["whole", `games/${game}`].flatMap((name) => BUILDS.map((build) => engineOn(name, build))),
  );

test.each([
  ...GAME_NAMES.map((game) => ({ game })),
  { game: "blockbuster", rules: "arcade" },
  { game: "bouscule", rules: "arcade" },
  { game: "bouscule", rules: "1990" },
])(
  "the shipped cores play %o as the checked core does, by the pilot and by keys",
  async (setup) => {
    const playOn = (each) => {
      const game = each.start({ ...setup, seed: 5 });
      const hashes = [{ left: true }, { right: true }, { x: 0.9 }].map((input) => {
        game.advance(Array(30).fill({ ...input, fire: true }));
        return game.hash();
      });
      return [hashes, game.watch(2000), game.inspect(), game.hash(), each.outlines(setup.game)];
    };
    const expected = playOn(checked);
    for (const shipped of await shippedEngines(setup.game))
      expect(playOn(shipped)).toEqual(expected);
  },
);

test.each(readdirSync(join(ROOT, "tests/fixtures/replays")))(
  "the shipped cores verify the first release's %s",
  async (name) => {
    const replay = fixture(`replays/${name}`);
    const verdict = checked.verify(replay);
    for (const shipped of await shippedEngines(verdict.setup.game)) {
      expect(shipped.verify(replay)).toEqual(verdict);
    }
  },
);

test.each(["whole", "world"].flatMap((name) => BUILDS.map((build) => [name, build])))(
  "the %s core's %s build plays random worlds as the checked core does",
  async (name, build) => {
    const engines = [checked, await engineOn(name, build)];
    for (const seed of seeds(6)) expect(worldEpisode(engines, seed)).toBeGreaterThan(0);
  },
);
