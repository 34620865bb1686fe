// What the engine promises to the author of a game.

import { GAME_NAMES } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { DEFINITIONS } from "../../../common/games/definitions.ts";
import { GAMES } from "../../../scripts/cores.js";
import { Core } from "../../../worker/core/core.ts";
import { wholeCore } from "../../../worker/core/whole.ts";
import { LocalEngine } from "../../../worker/engine/engine.ts";
import { engine } from "../../support/play.js";

test("every game has a folder in the core and a line in the list, and no id has changed", () => {
  expect(GAME_NAMES.toSorted()).toEqual(GAMES.toSorted());
  const ids = Object.fromEntries(DEFINITIONS.map(({ name, id }) => [name, id]));
  expect(ids).toMatchObject({ swarf: 0, blockbuster: 1, bouscule: 2 });
  expect(new Set(Object.values(ids)).size).toBe(GAME_NAMES.length);
});

test("after a change of rules, an old replay takes its own version to the levels and the core", async () => {
  const [today] = DEFINITIONS;
  const [old, next] = [today.rulesVersion, today.rulesVersion + 1];
  const packed = [];
  const pack = (setup) => packed.push(setup.rulesVersion) && today.pack?.(setup);
  const core = await Core.load(await wholeCore(true));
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
