// Boards as people save them from a spreadsheet.

import { gather, readBoard } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { fixture } from "../../support/originals.js";
import { thrown } from "../../support/play.js";
import { board } from "../bouscule/support.js";
import { bytesOf, textOf } from "./support.js";

const linesOf = (name) =>
  textOf(fixture(`sheets/${name}.csv`))
    .split(/\r?\n/)
    .slice(0, -1);
const FULL = linesOf("board-blank-line").filter(Boolean);
const USED = linesOf("board-used-range");
const GAPPED = FULL.map((line) => line.replaceAll("0", ""));
const BOAT = { rows: FULL.map((line) => line.replaceAll(",", "")) };

const read = (lines) => gather([{ name: "a.csv", bytes: bytesOf(`${lines.join("\n")}\n`) }]);

test.each(["board-blank-line", "board-used-range"])("%s is the whole board", (name) => {
  expect(readBoard(fixture(`sheets/${name}.csv`))).toEqual(BOAT);
});

test.each([
  ["a title", ["My boat 2", ...FULL]],
  ["a title and an empty row", ["Boat,,,", ",,,", ...FULL]],
  ["a title above empty cells", ["Boat", ...GAPPED]],
  ["numbered columns", [Array.from({ length: 40 }, (_, at) => at + 1).join(), ...GAPPED]],
  ["a blank line after every row", GAPPED.flatMap((line) => [line, ""])],
  ["an empty row among written zeros", FULL.toSpliced(5, 0, ",".repeat(39))],
  ["a blank line for a row of zeros", FULL.with(0, "")],
  ["a blank line in its used range", USED.toSpliced(4, 0, "")],
  ["blank lines for its empty rows", [...GAPPED.map((line) => line.replace(/,+$/, "")), ",,,"]],
  ["a stray separator below it", [...GAPPED, ";"]],
  ["a labelled total", [...GAPPED, "", "Total,2761"]],
  ["a total under its used range", [...USED, "2761,,,"]],
])("a sheet with %s is the same board", (_, lines) => {
  expect(read(lines).found[0].board).toEqual(BOAT);
});

test("a used range of a few cells is a board, and not a save", () => {
  expect(read([",,1,2", ",,3,4,5"]).found[0].board).toEqual(
    board([2, 0, 1], [3, 0, 2], [2, 1, 3], [3, 1, 4], [4, 1, 5]),
  );
});

test("what was left out or added is said", () => {
  expect(read(["Boat", ...USED.slice(1)]).warnings.slice(0, 2)).toEqual([
    'a.csv, line 1: "Boat" was taken for a title, and left out',
    "a.csv: it has 15 rows; the rest are left empty",
  ]);
});

test.each([
  [USED.slice(1, 12).toSpliced(4, 0, ""), "line 5: this empty line may be a row or a gap"],
  [["Boat", ...USED], "line 2: this empty line may be a row or a gap"],
  [[...GAPPED, ",1,1"], "line 20: 20 rows, expected 19"],
  [
    USED.with(2, USED[2].replace("4", "about 4")),
    'line 3: row 3, column 21 has the code "about 4"',
  ],
  [FULL.slice(0, 12), "line 12: it ends after 480 cells"],
  [["", ...FULL.with(2, FULL[2].replace("4", "x"))], 'line 4: row 3, column 21 has the code "x"'],
  [FULL.with(0, FULL[0].replace("0", "o")), 'line 1: row 1, column 1 has the code "o"'],
])("a doubtful or faulty sheet names its line (%#)", (lines, message) => {
  expect(thrown(() => read(lines)).message).toContain(`a.csv, ${message}`);
});
