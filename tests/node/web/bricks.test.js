import { expect, test } from "vitest";
import { Code } from "../../../assembly/games/blockbuster/contract.ts";
import { BRICKS } from "../../../common/games/blockbuster/brick-kinds.ts";
import { brickShape } from "../../../web/games/blockbuster/bricks.ts";
import { hitOn } from "../../../web/games/blockbuster/voices.ts";
import { placeCell } from "../../../web/games/blockbuster/wall.ts";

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

test("bricks share a hue with their family alone, and so does all that looks like wall", () => {
  const families = ["1", "23", "456789", "0", "abcdej", "DT", "ELXHP", "SCGM", "RUAW", "#%^"];
  const hues = families.map((codes) => [...codes].map((code) => brickShape(code).colour));
  expect(hues.map(distinct)).toEqual(families.map(() => 1));
  expect(new Set(hues.flat()).size).toBe(families.length);
});

test("the bricks that must go and the bonus bricks are filled, and no wall is", () => {
  const filled = CODES.filter((code) => placeCell(17, code, 0).length === 2);
  expect(filled.join("")).toBe("123456789abcdej");
});

test("a bonus brick is grey", () => {
  const channels = brickShape("c")
    .colour.match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16));
  expect(Math.max(...channels) - Math.min(...channels)).toBeLessThan(16);
});

test("every code has its own sound", () => {
  expect(distinct([...CODES, "I", "%"].map(hitOn))).toBe(CODES.length + 2);
});
