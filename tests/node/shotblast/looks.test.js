import { expect, test } from "vitest";
import { INKS } from "../../../common/formats/picture.ts";
import { channelsOf } from "../../../common/games/shotblast/picture.ts";
import { quantise } from "../../../web/games/shotblast/pictures/quantise.ts";
import { voiceOf } from "../../../web/games/shotblast/voices.ts";
import { start } from "./support.js";

test("a picture keeps its colours closely, and what is clear stays clear", () => {
  const pixelAt = (at) => [4 * (at % 64), 4 * (at >> 6), 90, at === 0 ? 0 : 255];
  const data = Uint8ClampedArray.from([...Array(64 * 64).keys()].flatMap(pixelAt));
  const { colours, rows } = quantise({ data, width: 64 });
  const [clear, ...inks] = rows.join("");
  const errors = inks.flatMap((ink, at) =>
    channelsOf(colours[INKS.indexOf(ink) - 1]).map((level, channel) =>
      Math.abs(level - pixelAt(at + 1)[channel]),
    ),
  );
  expect([clear, colours.length]).toEqual([" ", 32]);
  expect(Math.max(...errors)).toBeLessThan(40);
  expect(quantise({ data: new Uint8ClampedArray(8), width: 2 }).rows).toEqual(["  "]);
});

test("thousands of blows a second take a few dozen voices", () => {
  const game = start({ shot: 12_000 });
  game.autoplay(60);
  const { events } = game.watch(60);
  const blows = events.reduce((sum, { type, value }) => sum + (type === "wash" ? value : 0), 0);
  expect(blows).toBeGreaterThan(5000);
  expect(events.flatMap((event) => voiceOf(event) ?? []).length).toBeLessThan(40);
});
