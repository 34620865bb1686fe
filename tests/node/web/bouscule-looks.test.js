import { readAllPatterns, readPatterns, writePatterns } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { patternsOf } from "../../../common/games/bouscule/files.ts";
import { settleSetup } from "../../../common/games/setups.ts";
import { fittingsOf, OUR_FITTINGS } from "../../../web/games/bouscule/fittings.ts";
import { OUR_PATTERNS, targetShape } from "../../../web/games/bouscule/targets.ts";
import { view } from "../../../web/games/bouscule/view.ts";

const OURS = [...OUR_PATTERNS, ...OUR_FITTINGS];
const SOLID = Array(8).fill(255);

test("each target has its own hue, and its own shape without it", () => {
  const shapes = OUR_PATTERNS.map(targetShape);
  expect(new Set(shapes.map(({ colour }) => colour)).size).toBe(8);
  expect(new Set(shapes.map(({ segments }) => String(segments))).size).toBe(8);
});

test("only the fitting that was redrawn is drawn from its dots", () => {
  const redrawn = (at) => Object.keys(fittingsOf(OURS.with(at, SOLID)));
  expect([0, 8, 11, 12, 13].map(redrawn)).toEqual([[], ["link"], ["link"], ["ball"], ["racket"]]);
  expect(fittingsOf(OUR_PATTERNS)).toEqual({});
  const across = fittingsOf(OURS.with(13, SOLID))
    .racket(33)
    .segments.filter((_, at) => at % 2 === 0);
  expect([Math.min(...across), Math.max(...across)]).toEqual([-32.45, 32.45]);
});

test("the fittings go on the listing's own lines, and come back after the targets", () => {
  const file = writePatterns(OURS);
  const heads = Buffer.from(file)
    .toString("latin1")
    .match(/\d+ DATA \d+/g);
  expect(heads).toEqual([0, 1, 2, 3, 4, 5, 6].map((at) => `${120 + 10 * at} DATA ${200 + 2 * at}`));
  expect([readAllPatterns(file), readPatterns(file)]).toEqual([OURS, OUR_PATTERNS]);
  const editor = { kind: "patterns", patterns: OUR_PATTERNS };
  expect(patternsOf([editor, { ...editor, fittings: OUR_FITTINGS }])).toEqual(OURS);
});

test("a setup has all the fittings or none", () => {
  const settled = (patterns) => settleSetup({ game: "bouscule", seed: 1, patterns }).patterns;
  expect(settled(OURS)).toEqual(OURS);
  expect(() => settled(OURS.slice(1))).toThrow(/patterns.*14/);
});

test("each set of sounds sounds a target in its own way", async () => {
  const sets = await Promise.all(Object.values(view.soundSets.choices).map((it) => it.sounds()));
  const voices = sets.map(({ voiceOf }) => JSON.stringify(voiceOf({ type: "bust", value: 20 })));
  expect(new Set(voices.filter(Boolean)).size).toBe(4);
});
