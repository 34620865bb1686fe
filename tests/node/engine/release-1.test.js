// What the first release exported and stored. Its fixtures were made by that release: never renew them.

import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { fixture } from "../../support/originals.js";
import { baseline, engine } from "../../support/play.js";
import { textOf } from "../formats/support.js";

const frozen = (name) => JSON.parse(textOf(fixture(`release-1/${name}.json`)));
const digestOf = (data) => createHash("sha256").update(JSON.stringify(data)).digest("hex");

/** Functions have no value to compare, so the fixture says only that they are functions. */
const described = (value) => (typeof value === "function" ? "function" : value);

test.each(Object.entries(frozen("exports")))(
  "%s still exports all that it did",
  async (entry, was) => {
    const now = Object.entries(await import(entry)).map(([name, value]) => [
      name,
      described(value),
    ]);
    const { GAME_NAMES: games = [], ...rest } = was;
    const found = Object.fromEntries(now);
    expect(found).toMatchObject(rest);
    expect((found.GAME_NAMES ?? []).filter((name) => games.includes(name))).toEqual(games);
  },
);

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  test.each(Object.entries(frozen("verdicts")))(
    "%s gives the verdict that it did",
    (name, verdict) => {
      const replay = fixture(`replays/${name}`);
      expect(each.verify(replay)).toMatchObject(verdict);
    },
  );

  test.each(frozen("saves"))("a save of $setup.game goes on as it did (%#)", ({ setup, later }) => {
    const game = each.start({ ...setup, rulesVersion: 1 });
    expect(game.save()).toMatchObject(setup.save);
    for (let tick = 0; tick < 3000; tick++)
      game.step({ fire: tick % 60 < 5, x: (tick % 200) / 200 });
    expect({ ...game.status(), hash: game.hash() }).toEqual(later);
  });
});

test.each(Object.entries(frozen("levels")))(
  "version 1 of %s has the levels that it had",
  (game, was) => {
    const digests = was.saves.map((save) =>
      digestOf(engine.start({ game, seed: 1, rulesVersion: 1, save }).inspect().rows),
    );
    expect(digests).toEqual(was.digests);
  },
);
