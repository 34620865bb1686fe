import { expect, test } from "vitest";
import { writeReplay } from "../../../common/engine/replay/file.ts";
import { readReplay } from "../../../common/games/setups.ts";
import { checkReplay } from "../../../web/replay/check.ts";
import { recordingOf } from "../../../web/replay/recording.ts";
import { deviceWith } from "../../support/device.js";
import { baseline, engine, thrown } from "../../support/play.js";
import { openTab } from "../../support/tab.js";
import { start, untilOffers } from "./support.js";

const SETUP = { game: "shotblast", seed: 1, shot: 10_000 };
const played = untilOffers(start(SETUP));
played.autoplay(240);
const { inputs } = recordingOf(played.replay());
const bookmark = played.bookmark();

test("a game taken up from a bookmark is the same game, and its replay verifies on the other build", () => {
  const game = start(SETUP);
  expect(game.bookmark()).toBeUndefined();
  expect(game.skipTo(bookmark, inputs.slice(0, bookmark.tick))).toBe(true);
  game.advance(inputs.slice(bookmark.tick));
  expect([game.status().level, game.hash()]).toEqual([2, played.hash()]);
  expect(baseline.verify(game.replay()).hash).toBe(played.hash());
});

test("a check tells how far it is, can be stopped, and leaves bookmarks for quick seeking", async () => {
  const shares = [];
  const { bookmarks } = await checkReplay(
    played.replay(),
    () => engine,
    (share) => shares.push(share),
  );
  expect([...bookmarks.keys()]).toContain(bookmark.tick);
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(
    await checkReplay(
      played.replay(),
      () => engine,
      (share) => share === 0,
    ),
  ).toBeUndefined();
});

test.each(["score", "hash", "ticks", "checkpoints"])(
  "a check refuses a false %s",
  async (claim) => {
    const game = start({ ...SETUP, shot: 1 });
    game.autoplay(400);
    const lies = { score: 999_999, hash: [1, 2], ticks: 399, checkpoints: [1] };
    const replay = writeReplay({ ...readReplay(game.replay()), [claim]: lies[claim] });
    await expect(
      checkReplay(
        replay,
        () => engine,
        () => true,
      ),
    ).rejects.toMatchObject({
      code: "false-replay",
    });
  },
);

test("a bookmark that does not fit changes nothing", () => {
  const game = start(SETUP);
  const [before, upTo] = [game.hash(), inputs.slice(0, bookmark.tick)];
  const unfit = [
    null,
    { ...bookmark, tick: 5 },
    { ...bookmark, checkpoints: [] },
    { ...bookmark, state: "state" },
    { ...bookmark, state: bookmark.state.map((byte, at) => (at < 4 ? byte : 255)) },
  ];
  expect(unfit.map((each) => game.skipTo(each, upTo))).toEqual(unfit.map(() => false));
  expect(engine.start({ game: "swarf", seed: 1 }).skipTo(bookmark, upTo)).toBe(false);
  expect(game.hash()).toBe(before);
});

test("a reload goes on from the start of the round, and plays nothing before it", async () => {
  const device = await deviceWith();
  const tab = await openTab(device, SETUP);
  const recording = { setup: SETUP, inputs, bookmarks: new Map() };
  await tab.play.open({ role: "player", recording });
  await tab.frames(5);
  await tab.press("pause");
  const again = await openTab(device, SETUP);
  expect(again.play.status()).toEqual(tab.play.status());
  expect(again.ticksPlayed()).toBe(tab.play.status().tick - bookmark.tick);
});

test("a replay that is longer than any run is refused without being played", () => {
  const ticks = 200_000;
  const checkpoints = Array(Math.floor(ticks / 300)).fill(0);
  const long = writeReplay({ ...readReplay(played.replay()), ticks, checkpoints });
  expect(thrown(() => engine.verify(long)).message).toMatch(/never lasts more than 108000 ticks/);
});
