import { type Board, parseBoard } from "./board.ts";
import type { RuleSet } from "./rule-sets.ts";

const FILES = import.meta.glob<string>("./boards/*.TBL", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Drawn with a dot for each empty cell, and played in the order of their names. */
const PICTURES = import.meta.glob<string>("./arcade-boards/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

const PICTURE_FILES = Object.keys(PICTURES).sort();

/** What each of the arcade boards shows, in English and in their order. */
export const ARCADE_BOARD_NAMES = PICTURE_FILES.map((file) => file.replace(/^.*-|\.txt$/g, ""));

let boards: readonly Board[] | undefined;
let arcadeBoards: readonly Board[] | undefined;

/** Replays depend on these. A change to one needs a new rules version, with the old set kept. */
export function ourBoards(rules?: RuleSet): readonly Board[] {
  if (rules === "arcade") {
    arcadeBoards ??= PICTURE_FILES.map((name) => ({
      rows: PICTURES[name].trim().replaceAll(".", "0").split(/\s+/),
    }));
    return arcadeBoards;
  }
  boards ??= Object.keys(FILES).map((_, at) =>
    parseBoard(FILES[`./boards/TABLEAU${at + 1}.TBL`], "ours"),
  );
  return boards;
}
