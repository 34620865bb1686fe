import { expect, test } from "vitest";
import { write } from "../../../web/tube/text.ts";

/** Each piece that the browser is asked to set, and how many of our own letters there are. */
function written(text) {
  const shapes = [];
  write({ width: 480, stamp: (shape) => shapes.push(shape) }, text, 240, 300, { size: 12 });
  const set = shapes.flatMap(({ letter }) => letter?.replace(/[\u2068\u2069]/g, "") ?? []);
  return [set, shapes.length - set.length];
}

test.each([
  ["Record 12 محمد علي", ["محمد علي"], 8],
  ["שרה (2) Ann", ["שרה (2)"], 3],
  ["श्रीकांत", ["श्रीकांत"], 0],
  ["A👩‍🚀🇫🇷太郎", ["👩‍🚀", "🇫🇷", "太", "郎"], 1],
])("letters that join, stack or run leftwards are set whole: %s", (text, pieces, own) => {
  expect(written(text)).toEqual([pieces, own]);
});
