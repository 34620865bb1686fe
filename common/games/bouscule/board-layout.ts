// Finds a board's numbers in a file as BASIC wrote it, a person typed it or a spreadsheet saved it.

import {
  BOARD_CELLS,
  BOARD_COLUMNS,
  BOARD_ROWS,
} from "../../../assembly/games/bouscule/contract.ts";
import { quote } from "../../base/errors.ts";
import { about, badFile } from "../../formats/faults.ts";
import type { Warn } from "../../formats/file.ts";
import { linesOf } from "../../formats/text.ts";
import { boardFault } from "./faults.ts";
import { wholeNumber } from "./mallard.ts";

export interface Field {
  text: string;
  line: number;
}

/** One line of a spreadsheet. */
interface Row {
  cells: string[];
  line: number;
}

/** A sheet is looked for in this many lines. One whose every line is doubled still fits. */
const MOST_SHEET_LINES = 4 * BOARD_ROWS;
/** Excel may name its separator on a line of its own. */
const SEPARATOR_LINE = /^"?sep=.?"?$/i;
/** A word before the total, as in "Total: 127". */
const TOTAL_LABEL = /^[\s",;]*\p{L}{3}[\p{L} :=]{0,30}[\s",;]+(?=\d+[\s",;]*$)/u;

/** The cells in reading order, and then whatever follows them. */
export function fieldsOf(text: string, file: string, warn?: Warn): Field[] {
  const all = linesOf(text);
  while (all.length > MOST_SHEET_LINES && isEmpty(all[all.length - 1])) all.pop();
  const last = lastIndex(all, (line) => !isEmpty(line));
  if (last > 0 && all[last].length < 200) all[last] = all[last].replace(TOTAL_LABEL, "");

  const start = endOfHeading(all);
  const title = all
    .slice(0, start)
    .findIndex((line) => !isEmpty(line) && !SEPARATOR_LINE.test(line));
  if (title >= 0) {
    warn?.(
      about(
        file,
        title + 1,
        boardFault("titleSkipped", { text: quote(wordsOf(all[title]).join(" ")) }),
      ),
    );
  }
  const lines = all.slice(start);
  const sheet = sheetOf(lines, start + 1);
  if (!sheet) return typedFields(lines, start + 1);
  const [rows, total] = boardRows(sheet, title >= 0, file);
  if (rows.length < BOARD_ROWS && hasGaps(rows)) {
    warn?.(about(file, null, boardFault("rowsAdded", { count: rows.length })));
    while (rows.length < BOARD_ROWS) rows.push({ cells: [], line: all.length });
  }
  return [...rows.flatMap((row, at) => rowFields(row, at, file)), ...total];
}

/** How many lines at the top are titles or headings of columns. */
function endOfHeading(lines: string[]): number {
  const head = lines.slice(0, BOARD_ROWS);
  const first = head.findIndex((line) => !isEmpty(line) && !isHeading(line));
  return first < 0 ? 0 : lastIndex(head.slice(0, first), isHeading) + 1;
}

function isHeading(line: string): boolean {
  const words = wordsOf(line);
  const counts =
    words.length > 9 && words.every((word, at) => Number(word) === Number(words[0]) + at);
  const lettered = words.filter((word) => /\p{L}/u.test(word) && wholeNumber(word) === undefined);
  // A row with a slip of the finger in it has many more codes than words.
  const codes = words.filter((word) => /^\d$|\d{20}/.test(word));
  return counts || (lettered.length > 0 && lettered.length >= codes.length && !/\d{20}/.test(line));
}

/** Numbers with any white space, commas or semicolons between them, however many to a line. */
function typedFields(lines: string[], firstLine: number): Field[] {
  const fields: Field[] = [];
  for (let at = 0; at < lines.length && fields.length <= BOARD_CELLS + 1; at++) {
    for (const word of wordsOf(lines[at])) {
      // A row typed as 40 digits needs no spaces.
      const texts = /^\d{40}$/.test(word) ? [...word] : [word];
      fields.push(...texts.map((text) => ({ text, line: firstLine + at })));
    }
  }
  return fields;
}

/** The rows, if this is a spreadsheet's grid, where an empty cell is a 0. */
function sheetOf(lines: string[], firstLine: number): Row[] | undefined {
  if (lines.length > MOST_SHEET_LINES) return undefined;
  const written = lines.filter((line) => !isEmpty(line));
  const spread = (mark: string): number => written.filter((line) => line.includes(mark)).length;
  const [separator] = [";", "\t", ","].sort((one, other) => spread(other) - spread(one));
  if (spread(separator) === 0) return undefined;
  const rows = lines.map((line, at) => ({
    cells: line
      .split(separator, 2 * BOARD_CELLS)
      .map((cell) => (isEmpty(cell) ? "" : unquoted(cell))),
    line: firstLine + at,
  }));
  // Several codes in one cell were typed, and the separator is only a stray.
  if (rows.some(({ cells }) => cells.some((cell) => /^\d\S*\s+\d|^\d{40}$/.test(cell))))
    return undefined;
  const filled = rows.filter(isFilled).length;
  const isTall = rows.length >= BOARD_ROWS && filled <= BOARD_ROWS + 1;
  const isNarrow = rows.every(({ cells }) => widthOf(cells) <= 2 * BOARD_COLUMNS);
  return isTall || (hasGaps(rows) && isNarrow) ? rows : undefined;
}

/** Parts a sheet into the board's rows and its total, without the empty lines that are no rows. */
function boardRows(sheet: Row[], hasTitle: boolean, file: string): [Row[], Field[]] {
  const last = lastIndex(sheet, isFilled);
  const hasTotal = last >= 0 && isTotal(sheet[last], last);
  const total = hasTotal ? [{ text: sheet[last].cells.join(""), line: sheet[last].line }] : [];
  let rows = hasTotal ? sheet.slice(0, last) : [...sheet];

  // Where zeros are written out, no row is empty. Elsewhere an empty row still has its separators.
  const isSpacer = hasGaps(rows) ? isBlank : (row: Row): boolean => !isFilled(row);
  const written = rows.filter((row) => !isSpacer(row));
  const used = written.slice(0, lastIndex(written, isFilled));
  const isPadded = used.some((row) => isFilled(row) && widthOf(row.cells) < row.cells.length);
  const marksEmptyRows = isPadded && !used.every(isFilled);
  const isFull = lastIndex(rows, (row) => !isBlank(row)) + 1 === BOARD_ROWS;
  if (written.length >= BOARD_ROWS || (marksEmptyRows && !isFull)) rows = written;
  const isSpare = (row: Row): boolean => (rows.length > BOARD_ROWS ? !isFilled(row) : isBlank(row));
  const afterTitle = hasTitle && rows.length !== BOARD_ROWS && !isFilled(rows[0] ?? sheet[0]);
  const doubtful = afterTitle ? sheet[0] : undefined;
  while (rows.length !== BOARD_ROWS && rows.length > 0 && isSpare(rows[rows.length - 1]))
    rows.pop();

  const gap = doubtful ?? (rows.length === BOARD_ROWS ? undefined : rows.find(isSpacer));
  if (gap) throw badFile(file, gap.line, boardFault("doubtfulLine"));
  if (rows.length <= BOARD_ROWS) return [rows, total];
  const cause = boardFault("boardRows", { count: rows.length, expected: BOARD_ROWS });
  throw badFile(file, rows[BOARD_ROWS].line, cause);
}

/** A lone number that is no code, or that starts a line below the board. */
function isTotal({ cells }: Row, index: number): boolean {
  const [text, another] = cells.filter(Boolean);
  const isCode = Number(wholeNumber(text)) <= 8;
  const starts = cells[0] !== "";
  if (another !== undefined) return false;
  return index < BOARD_ROWS ? starts && Number(wholeNumber(text)) > 9 : starts || !isCode;
}

function rowFields({ cells, line }: Row, index: number, file: string): Field[] {
  const width = widthOf(cells);
  // The total may end the last row. A short row is only believed where cells are left empty.
  const most = BOARD_COLUMNS + Number(index === BOARD_ROWS - 1);
  if (width > most || (cells.every(Boolean) && width === BOARD_COLUMNS - 1)) {
    throw badFile(file, line, boardFault("boardCells", { count: width, expected: BOARD_COLUMNS }));
  }
  const length = Math.max(width, BOARD_COLUMNS);
  return Array.from({ length }, (_, column) => ({ text: cells[column] || "0", line }));
}

/** Whether any cell is left empty before a filled one. */
function hasGaps(rows: Row[]): boolean {
  return rows.some(({ cells }) => cells.slice(0, widthOf(cells)).includes(""));
}

const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
const isBlank = ({ cells }: Row): boolean => cells.length === 1 && cells[0] === "";
const isEmpty = (line: string): boolean => !/[^\s,;"]/.test(line);
const widthOf = (cells: string[]): number => lastIndex(cells, Boolean) + 1;

function wordsOf(line: string): string[] {
  return line.split(/[\s,;"]+/, 2 * BOARD_CELLS).filter(Boolean);
}

function unquoted(cell: string): string {
  return cell
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .trim();
}

function lastIndex<Item>(items: Item[], holds: (item: Item) => boolean): number {
  let at = items.length - 1;
  while (at >= 0 && !holds(items[at])) at--;
  return at;
}
