// What a score board can learn of a replay, and ask of it, before playing it.

import { readReplay } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { writeReplay } from "../../../common/engine/replay/file.ts";
import { readReplay as readParts } from "../../../common/games/setups.ts";
import { engine, thrown } from "../../support/play.js";

function replayOf(setup) {
  const game = engine.start({ game: "blockbuster", seed: 4, ...setup });
  game.autoplay(900);
  return game.replay();
}

const REPLAY = replayOf({});

test("readReplay gives what a replay claims, true or not", () => {
  const { setup, tick, score, hash } = engine.verify(REPLAY);
  expect(readReplay(REPLAY)).toEqual({ setup, ticks: tick, score, hash, assisted: true });
  expect(readReplay(writeReplay({ ...readParts(REPLAY), score: 99_999 })).score).toBe(99_999);
  const damaged = REPLAY.map((byte, at) => (at === REPLAY.length - 1 ? ~byte : byte));
  expect(thrown(() => readReplay(damaged)).code).toBe("bad-replay");
});

test.each([
  [{}, {}],
  [{}, { game: "blockbuster", seed: 4, balls: 3 }],
  [{ rules: "arcade" }, { rules: "arcade" }],
])("a replay of %j is what %j expects", (setup, wanted) => {
  expect(engine.verify(replayOf(setup), { expect: wanted, maxTicks: 900 }).tick).toBe(900);
});

test.each([
  [
    {},
    { expect: { game: "swarf" } },
    'other-setup: the replay\'s game is "blockbuster", not "swarf"',
  ],
  [{}, { expect: { seed: 5 } }, "other-setup: the replay's seed is 4, not 5"],
  [{ balls: 99 }, { expect: { seed: 4 } }, "other-setup: the replay's balls is 99, not 3"],
  [{}, { maxTicks: 899 }, "too-long: the replay has 900 ticks, and maxTicks is 899"],
  [{}, { maxticks: 1 }, 'bad-option: options has no "maxticks"; it takes expect, maxTicks'],
])("a replay of %j is refused unplayed by %j", (setup, options, refusal) => {
  // Playing it would find this lie first.
  const lying = writeReplay({ ...readParts(replayOf(setup)), checkpoints: [0, 0, 0] });
  const { code, message } = thrown(() => engine.verify(lying, options));
  expect(`${code}: ${message}`).toBe(refusal);
});
