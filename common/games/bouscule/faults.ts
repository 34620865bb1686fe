import { wordingsOf } from "../../base/wording.ts";

export const BOUSCULE_FAULTS = {
  board: "board",
  save: "save",
  record: "record",
  patterns: "patterns",
  unknownTarget: "row {row}, column {column} has the code {code}, expected 0 to 8",
  shortOfTotal: "{count} cells before the total, expected {expected}",
  boardEnds: "it ends after {count} cells, expected {expected}",
  boardGoesOn: "more than {expected} cells and a total",
  boardCells: "{count} cells, expected {expected}",
  boardRows: "{count} rows, expected {expected}",
  doubtfulLine: "this empty line may be a row or a gap; delete it, or put a 0 in it",
  titleSkipped: "{text} was taken for a title, and left out",
  rowsAdded: "it has {count} rows; the rest are left empty",
  noTotal: "it has no total; it is worth {total}",
  wrongTotal: "its total is {text}; it is worth {total}",
  saveNumbers: "{count} numbers, expected {expected}",
  numberAt: "number {index}",
  saveValue: "{field} is {text}, expected {least} to {most}",
  levelField: "level",
  boardField: "board",
  scoreField: "score",
  earlierTotalField: "earlierTotal",
  clearsField: "clears",
  notScore: "expected a score, not {text}",
  recordLines: "expected one line, with a score and a name",
  noPatterns: "expected DATA for each of the codes {first} to {last}",
};

export const boardFault = wordingsOf(BOUSCULE_FAULTS);
