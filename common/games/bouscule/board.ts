// A board of Le Bouscule Tout (.TBL): 19 rows of 40 codes, and then their total.

import { BOARD_CELLS, BOARD_COLUMNS } from "../../../assembly/games/bouscule/contract.ts";
import { quote } from "../../base/errors.ts";
import { about, badFile } from "../../formats/faults.ts";
import type { Warn } from "../../formats/file.ts";
import { decodeText } from "../../formats/text.ts";
import { type Field, fieldsOf } from "./board-layout.ts";
import { type Board, checkBoard, worthOf } from "./board-rules.ts";
import { boardFault } from "./faults.ts";
import { mallardFile, printed, wholeNumber } from "./mallard.ts";

export { type Board, checkBoard, worthOf };

export function totalOf({ rows }: Board): number {
  return [...rows.join("")].reduce((sum, code) => sum + worthOf(code), 0);
}

/** A wrong or missing total is corrected, and `warn` is told. */
export function readBoard(
  bytes: Uint8Array,
  file = "the board",
  warn?: (warning: string) => void,
): Board {
  return parseBoard(decodeText(file, bytes), file, ({ english }) => warn?.(english));
}

export function parseBoard(text: string, file: string, warn?: Warn): Board {
  const fields = fieldsOf(text, file, warn);
  const board = { rows: codesOf(fields, file).join("").match(/.{40}/g) as string[] };
  const [written, extra] = fields.slice(BOARD_CELLS);
  if (extra) throw badFile(file, extra.line, boardFault("boardGoesOn", { expected: BOARD_CELLS }));

  const total = totalOf(board);
  if (!written) warn?.(about(file, null, boardFault("noTotal", { total })));
  else if (wholeNumber(written.text) !== total) {
    warn?.(
      about(file, written.line, boardFault("wrongTotal", { text: quote(written.text), total })),
    );
  }
  return board;
}

function codesOf(fields: Field[], file: string): number[] {
  const expected = BOARD_CELLS;
  const codes = fields.slice(0, BOARD_CELLS).map(({ text, line }, cell) => {
    const code = wholeNumber(text);
    if (code !== undefined && code >= 0 && code <= 8) return code;
    // The last number of a short file is its total, and the shortness is the fault.
    if (cell === fields.length - 1 && Number(code) > 9) {
      throw badFile(file, line, boardFault("shortOfTotal", { count: cell, expected }));
    }
    const [row, column] = [Math.floor(cell / BOARD_COLUMNS) + 1, (cell % BOARD_COLUMNS) + 1];
    throw badFile(
      file,
      line,
      boardFault("unknownTarget", { row, column, code: code ?? quote(text) }),
    );
  });
  if (codes.length === BOARD_CELLS) return codes;
  const line = fields[fields.length - 1]?.line ?? null;
  throw badFile(file, line, boardFault("boardEnds", { count: codes.length, expected }));
}

export function writeBoard(given: Board): Uint8Array {
  const board = checkBoard("bad-input", "the board", given);
  const numbers = [...Array.from(board.rows.join(""), Number), totalOf(board)];
  return mallardFile(numbers.map((number) => printed(number)).join(""));
}
