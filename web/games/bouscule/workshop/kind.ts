import {
  BOARD_COLUMNS,
  BOARD_ROWS,
  CELL_HEIGHT,
  CELL_WIDTH,
} from "../../../../assembly/games/bouscule/contract.ts";
import { cpmStem } from "../../../../common/formats/cpm.ts";
import { totalOf, worthOf, writeBoard } from "../../../../common/games/bouscule/board.ts";
import { ourBoards } from "../../../../common/games/bouscule/boards.ts";
import { boardsOf, patternsOf } from "../../../../common/games/bouscule/files.ts";
import { checkPatterns, writePatterns } from "../../../../common/games/bouscule/patterns.ts";
import { RANGES } from "../../../../common/games/bouscule/setup.ts";
import { button } from "../../../kit/controls.ts";
import { language } from "../../../page/visitor.ts";
import type { GameView } from "../../../play/view.ts";
import type { EditedKind } from "../../../workshop/level-panel.ts";
import { phrase } from "../../../workshop/phrases.ts";
import { cellAt } from "../court.ts";
import { view } from "../view.ts";
import { openPatterns } from "./patterns-sheet.ts";
import { gameWords, ownWords } from "./phrases.ts";
import "./kind.css";
import { OUR_PATTERNS, targetShape } from "../targets.ts";

export const kind: EditedKind = {
  name: "board",
  game: view as GameView,
  text: {
    tab: ownWords("boards"),
    hint: ownWords("boardHint"),
    read: (name, count) => gameWords(count > 0 ? "readBoards" : "readPatterns", { name, count }),
  },
  columns: BOARD_COLUMNS,
  rows: BOARD_ROWS,
  edges: Array.from({ length: BOARD_COLUMNS + 1 }, (_, column) => column * CELL_WIDTH),
  cellHeight: CELL_HEIGHT,
  home: { x: 0, y: 0 },
  empty: "0",
  codes: "012345678",
  singles: [],
  scenery: "0",
  reflections: {},
  patterns: {
    check: (given) => checkPatterns("bad-file", given),
    file: (patterns) => ({ name: "PATTERNS.BAS", bytes: writePatterns(patterns) }),
  },
  // The keys of CREATION, the original's editor.
  keys: {
    bindings: { e: "erase", " ": "clear", c: "open", g: "save" },
    occupied: ownWords("occupied"),
    help: {
      drawing: [
        ["1 … 8", ownWords("keyTarget")],
        ["E  ⌫", phrase("keyErase")],
        [phrase("spaceKey"), phrase("clear")],
      ],
      open: "C",
      save: "S  G",
      quit: "Q",
    },
  },
  // With no margin, a board is left only when its last target has gone.
  checkTerms: { margin: 0 },
  blank: () => ({ name: "", rows: Array(BOARD_ROWS).fill("0".repeat(BOARD_COLUMNS)) }),
  ours: () => ({ boards: [...ourBoards()] }),
  look: (code, patterns = OUR_PATTERNS) =>
    code === "0" ? { segments: [] } : targetShape(patterns[+code - 1], +code - 1),
  describe: (code) =>
    code === "0"
      ? { name: phrase("empty"), effect: phrase("emptyEffect") }
      : {
          name: ownWords("target", { code }),
          effect: gameWords("points", { points: worthOf(code) }),
        },
  vacated: () => "0",
  worth: totalOf,
  problems: (level) =>
    totalOf(level) > 0 ? [] : [{ text: ownWords("noTargets"), writable: true }],
  warnings(level) {
    const margin = RANGES.margin[1];
    const isFree = totalOf(level) > 0 && totalOf(level) <= margin;
    return isFree ? [ownWords("tooCheap", { margin })] : [];
  },
  pack: (levels, patterns) => ({
    boards: levels.map(({ name, rows }) => (name ? { name, rows } : { rows })),
    patterns,
  }),
  files: {
    stems: ["TABLEAU", "TABLERO"],
    usualStem: language === "es" ? "TABLERO" : "TABLEAU",
    among: (found) => ({ boards: boardsOf(found), patterns: patternsOf(found) }),
    write: (level, index, stem) => ({ name: nameInSet(stem, index + 1), bytes: writeBoard(level) }),
    tidyName,
    fileNameOf: ({ name }) => (/^\w{1,8}$/.test(name) ? tidyName(name) : undefined),
    levelNameOf: (fileName) => /^(\w{1,9})\.TBL$/i.exec(fileName)?.[1],
  },
  buttons: (desk, pen) => [button(ownWords("patternsButton"), () => openPatterns(desk, pen.code))],
  tracker: () => (event) => (event.type === "bust" ? [cellAt(event.x, event.y)] : []),
};

/** Eight capitals at most, and the extension, as CREATION has it. */
function tidyName(typed: string): string {
  const stem = cpmStem(typed.trim().replace(/\.TBL$/i, ""));
  return stem && `${stem}.TBL`;
}

/** The tenth board's number would be a ninth letter, so it takes a shorter stem that sorts later. */
function nameInSet(stem: string, number: number): string {
  return `${number < 10 ? stem : "TBL"}${number}.TBL`;
}
