import * as formats from "phosphor-arcade/formats";
import { describe, expect, test } from "vitest";
import { fixture, hasOriginals, originalFiles } from "../../support/originals.js";
import { thrown } from "../../support/play.js";
import { stage } from "../blockbuster/support.js";
import { board } from "../bouscule/support.js";
import { bytesOf, DISGUISES, textOf } from "./support.js";

const { inspect, readBoard, readStage, writeBoard, writeStage } = formats;

const STAGE = stage({ 5: " ".repeat(12), 6: "# 39       ".padEnd(12) }, { name: "Crème brûlée" });
const STAGE_TEXT = textOf(writeStage(STAGE));
const BOARD = board([0, 0, 8], [39, 0, 1], [7, 18, 5]);
const laidOut = (mark, empty = "0") =>
  `${BOARD.rows.map((row) => [...row].map((code) => (code === "0" ? empty : code)).join(mark)).join("\n")}\n`;
const BOARD_REPORT = { kind: "board", ...BOARD, total: 127 };

describe.each(Object.entries(DISGUISES))("a file %s", (_, disguise) => {
  test.each([
    [STAGE_TEXT, { kind: "stage", ...STAGE, minScore: 52 }],
    [
      "90:2:Zoé: B\n5:0:\n",
      {
        kind: "scores",
        entries: [
          { score: 90, balls: 2, name: "Zoé: B" },
          { score: 5, balls: 0, name: "" },
        ],
      },
    ],
    [`${laidOut(" ")}127\n`, BOARD_REPORT],
    [
      " 7  1  2500  900  3 \n",
      { kind: "save", level: 7, board: 1, score: 2500, earlierTotal: 900, clears: 3 },
    ],
    [" 1200          José Luis\n", { kind: "record", score: 1200, name: "José Luis" }],
    [" 1200          \n", { kind: "record", score: 1200, name: "" }],
  ])("is known by its content, and reads the same (%#)", (text, report) => {
    expect(inspect(disguise(text), "notes.txt")).toEqual(report);
  });
});

test.each([
  ["commas", laidOut(",")],
  ["commas and spaces", laidOut(", ")],
  ["empty cells between commas", laidOut(",", "")],
  ["empty cells between semicolons", `${laidOut(";", "")}127${";".repeat(39)}\n`],
  ["empty cells between tabs", laidOut("\t", "")],
  ["quoted cells", laidOut(",").replace(/\d/g, '"$&"')],
  ["a point in each number", laidOut(",").replace(/\d/g, "$&.0")],
  ["rows of 40 digits", laidOut("")],
  ["one long line", laidOut(",").replaceAll("\n", ",")],
])("a board with %s is the same board", (_, text) => {
  expect(inspect(bytesOf(text))).toEqual(BOARD_REPORT);
});

test("a wrong or missing total is corrected, with a warning", () => {
  const warnings = [];
  for (const total of ["127", "", "9999"])
    readBoard(bytesOf(laidOut(" ") + total), "B", (text) => warnings.push(text));
  expect(warnings).toEqual([
    "B: it has no total; it is worth 127",
    'B, line 20: its total is "9999"; it is worth 127',
  ]);
});

test("what Mallard BASIC wrote is read, stale tail and all, and written back the same", () => {
  const [tbl, pec, but] = ["TABLEAU1.TBL", "PARTIE.PEC", "RECORD.BUT"].map((name) =>
    fixture(`mallard/${name}`),
  );
  expect(inspect(tbl).total).toBe(7689);
  expect(formats.readSave(pec)).toEqual({
    level: 2,
    board: 2,
    score: 1234,
    earlierTotal: 1350,
    clears: 0,
  });
  expect(formats.readRecord(but)).toEqual({ score: 12_345, name: "Cyril Henard" });
  const upToEnd = (bytes) => bytes.slice(0, bytes.indexOf(0x1a) + 1);
  expect(upToEnd(writeBoard(readBoard(tbl)))).toEqual(upToEnd(tbl));
  expect(formats.writeSave(formats.readSave(pec))).toEqual(pec);
  expect(formats.writeRecord(formats.readRecord(but))).toEqual(but);
});

test.skipIf(!hasOriginals)(
  "the original's stages and scores are written back byte for byte",
  () => {
    for (const { name, bytes } of originalFiles()) {
      const again =
        name === "scores"
          ? formats.writeScores(formats.readScores(bytes))
          : writeStage(readStage(bytes));
      expect(again).toEqual(bytes);
    }
  },
);

test("a name cannot break out of its line", () => {
  expect(readStage(writeStage({ ...STAGE, name: "a\nb\x1ac" })).name).toBe("a b c");
  expect(
    formats.readScores(formats.writeScores([{ score: 1, balls: 0, name: "x\n9:0:y" }])),
  ).toHaveLength(1);
});

test("patterns are read from DATA lines in any order, and written as DATA lines", () => {
  const patterns = Array.from({ length: 8 }, (_, index) => [index, 206, 2, 3, 4, 5, 6, 255]);
  const lines = textOf(formats.writePatterns(patterns)).split("\x1a")[0].split("\r\n");
  expect(formats.readPatterns(bytesOf(lines.reverse().join("\n")))).toEqual(patterns);
});

const edited = (line, text) =>
  STAGE_TEXT.split("\n")
    .with(line - 1, text)
    .join("\n");

test.each([
  [edited(12, "#           #"), "stage7, line 12: 13 cells, expected 12"],
  [edited(12, "#   Z      #"), 'stage7, line 12: unknown code "Z" in column 5'],
  [edited(12, "#   A      #"), "stage7, line 12: an absorber, but no emitter (^)"],
  [edited(12, "\\          #"), "stage7, line 45: a second launchpad"],
  [edited(45, "#          #"), "stage7: no launchpad (/ or \\)"],
  [edited(2, "50"), `stage7, line 2: expected the pallet's half-length and radius, not "50"`],
  [
    edited(2, "50 20"),
    "stage7, line 2: the radius is 20, expected 50 (the half-length) to 1000000",
  ],
  [STAGE_TEXT.split("\n").slice(0, 30).join("\n"), "stage7, line 31: 28 rows, expected 43"],
  [`${STAGE_TEXT}#\n`, "stage7, line 46: 44 rows, expected 43"],
  ["", "stage7: it is empty"],
  ["1:0:a\n2:0:b\nthree\n", 'stage7, line 3: expected score:balls:name, not "three"'],
  [
    laidOut(" ").replace("5", "9"),
    "stage7, line 19: row 19, column 8 has the code 9, expected 0 to 8",
  ],
  [laidOut(" ").slice(0, 800), "stage7, line 10: it ends after 400 cells, expected 760"],
  [`${laidOut(" ").slice(2)}127`, "stage7, line 20: 759 cells before the total, expected 760"],
  [laidOut(",").replace("8", "8,0"), "stage7, line 1: 41 cells, expected 40"],
  ["1 0 5 5 5", 'stage7, number 2: board is "0", expected 1 to 2000000000'],
])("a bad file gets one message with its name, the place and the cause (%#)", (text, message) => {
  expect(thrown(() => inspect(bytesOf(text), "stage7"))).toMatchObject({
    code: "bad-file",
    message,
  });
});

test("a spreadsheet's sep= line counts when a fault's line is named", () => {
  const rows = Array.from({ length: 19 }, (_, row) => `${row === 2 ? 9 : 1}${";1".repeat(39)}\n`);
  const error = thrown(() => formats.readBoard(bytesOf(`sep=;\n${rows.join("")}`), "a.csv"));
  expect(error.message).toBe("a.csv, line 4: row 3, column 1 has the code 9, expected 0 to 8");
});
