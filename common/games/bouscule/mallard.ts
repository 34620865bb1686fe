// How Mallard BASIC writes and reads a sequential file.

import { RECORD_BYTES } from "../../formats/cpm.ts";
import { END_OF_FILE, encodeText } from "../../formats/text.ts";

const ZONE = 15;

/** What `PRINT #` makes of values with commas between them. */
export function printed(...values: (number | string)[]): string {
  let line = "";
  values.forEach((value, index) => {
    if (index > 0) line = line.padEnd((Math.floor(line.length / ZONE) + 1) * ZONE);
    line += typeof value === "string" ? value : `${value < 0 ? "" : " "}${value} `;
  });
  return `${line}\r\n`;
}

export function mallardFile(text: string, encode = encodeText): Uint8Array {
  const body = encode(text);
  const bytes = new Uint8Array((Math.floor(body.length / RECORD_BYTES) + 1) * RECORD_BYTES);
  bytes.set(body);
  bytes[body.length] = END_OF_FILE;
  return bytes;
}

/** `INPUT #` parts numbers by any white space or a comma. A spreadsheet adds `;` and quotes. */
export function fieldsOf(text: string): string[] {
  return text.split(/[\s,;"]+/).filter((field) => field !== "");
}

/** BASIC writes a large number with an exponent, as in `1.25E+07`. */
export function wholeNumber(field: string): number | undefined {
  if (field.length > 24 || !/^[+-]?\d+(\.\d*)?([ED][+-]?\d+)?$/i.test(field)) return undefined;
  const value = Number(field.replace(/d/i, "e"));
  return Number.isSafeInteger(value) ? value + 0 : undefined;
}
