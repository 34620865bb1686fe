import { expect, test } from "vitest";
import { Phrasebook } from "../../../web/kit/words.ts";
import { StatusPanel } from "../../../web/play/status-panel.ts";

test.each([
  [true, "You beat 70"],
  [false, "Score 80"],
])("a challenge gives its verdict only on a game that counts (%s)", (counts, detail) => {
  const banners = [];
  const game = {
    counts,
    contest: { verdict: () => "You beat 70" },
    scores: { isBest: () => false, best: () => ({ score: 0 }) },
  };
  const handheld = { showState() {}, showTally() {} };
  const screen = { announce: (banner) => banners.push(banner) };
  const panel = new StatusPanel(handheld, screen, new Phrasebook().words(), game);
  panel.show({ name: "over" }, { phase: "over", lives: 0, score: 80, tick: 1 }, false);
  expect(banners).toMatchObject([{ detail }]);
});
