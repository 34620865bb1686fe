import { expect, test } from "vitest";
import { Code } from "../../../assembly/games/blockbuster/contract.ts";
import { BRICKS } from "../../../common/games/blockbuster/brick-kinds.ts";
import { brickShape } from "../../../web/games/blockbuster/bricks.ts";
import { hitOn } from "../../../web/games/blockbuster/voices.ts";

const CODES = [..."#0123456789abcdejACDEGHLMPRSTUWX"];
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

test("a kind of one code has the same name and letter in the core", () => {
  const singles = Object.entries(BRICKS).filter(([, { codes }]) => codes.length === 1);
  expect(singles.map(([, { codes }]) => Code[codes.charCodeAt(0)])).toEqual(
    singles.map(([kind]) => kind),
  );
});

test("every code has its own shape, except that I has none and % and ^ look like wall", () => {
  expect(distinct(CODES.map((code) => brickShape(code).segments))).toBe(CODES.length);
  expect([..."I%^"].map((code) => brickShape(code))).toEqual([
    undefined,
    brickShape("#"),
    brickShape("#"),
  ]);
  expect(brickShape("5", 2)).toBe(brickShape("3"));
});

test("bricks share a hue with their family alone, and what looks like wall has none", () => {
  const families = ["1", "23", "456789", "0", "abcdejDT", "ELXHP", "SCGM", "RUAW"];
  const hues = families.map((codes) => [...codes].map((code) => brickShape(code).colour));
  expect(hues.map(distinct)).toEqual(families.map(() => 1));
  expect(new Set([...hues.flat(), brickShape("%").colour]).size).toBe(families.length + 1);
  expect(brickShape("%").colour).toBeUndefined();
});

test("every code has its own sound", () => {
  expect(distinct([...CODES, "I", "%"].map(hitOn))).toBe(CODES.length + 2);
});
