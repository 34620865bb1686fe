// Tells the files of Le Bouscule Tout from each other, and from notes that happen to hold numbers.

import { BOARD_COLUMNS, BOARD_ROWS } from "../../../assembly/games/bouscule/contract.ts";
import { type FileFormat, type Sample, share } from "../../formats/file.ts";
import { PROGRESS_KEYS } from "./board-rules.ts";
import { fieldsOf, wholeNumber } from "./mallard.ts";

type Match = ReturnType<FileFormat["recognise"]>;

const isNumber = (field: string): boolean => wholeNumber(field) !== undefined;
const isCode = (field: string): boolean => /^(\d(\.0+)?|\d{39,41})$/.test(field);
const isRow = (line: string): boolean =>
  /^[\d\s,;"]*$/.test(line) && /^\s*\d{40}\s*$|([,;\t][^,;\t]*){30}/.test(line);

export function recogniseBoard({ name, text, lines, filled, alone }: Sample): Match {
  const fields = fieldsOf(text);
  if (fields.length >= BOARD_COLUMNS && share(fields, isCode) >= 0.9) return "sure";
  if (lines.length >= BOARD_ROWS - 4 && share(filled.slice(0, BOARD_ROWS), isRow) >= 0.8) {
    return "sure";
  }
  // A spreadsheet saves only the part that is in use, which may hold very few targets.
  const isSheet = (alone || /\.[ct]sv$/i.test(name)) && filled.length > 1 && /[,;\t]{2}/.test(text);
  return isSheet && share(fields, isCode) >= 0.75 ? "sure" : undefined;
}

export function recogniseSave({ text, filled, named, alone }: Sample): Match {
  const fields = fieldsOf(text);
  const slips = fields.filter((field) => !isNumber(field)).length;
  // With a slip in one of its numbers, a save would pass for a record with an odd name.
  const mostSlips = alone || named === "save" ? 1 : 0;
  if (fields.length === PROGRESS_KEYS.length && slips <= mostSlips) {
    return named === "record" ? undefined : "sure";
  }
  return alone && slips === 0 && fields.length > 2 && filled.length === 1 ? "maybe" : undefined;
}

export function recogniseRecord({ text, filled, named, alone }: Sample): Match {
  const written = filled.filter((line) => /[^\s,;]/.test(line));
  if (written.length !== 1 || written[0].length >= 300) return undefined;
  const fields = fieldsOf(text);
  if (!isNumber(fields[0] ?? "")) return undefined;
  if (named !== undefined) return fields.every(isNumber) ? "maybe" : "sure";
  // Any note that starts with a number reads as a record, so a stray one must be laid out as one.
  return alone || /^ \d+ {2}/.test(text) ? "maybe" : undefined;
}
