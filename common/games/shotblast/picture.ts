// A player's picture as a workpiece. The darker a colour is, the tougher its cells.

import {
  PICTURE_COLOURS,
  PICTURE_COLUMNS,
  PICTURE_ROWS,
} from "../../../assembly/games/shotblast/contract.ts";
import { checkKeys, checkList, checkObject } from "../../base/checks.ts";
import { ArcadeError, quote } from "../../base/errors.ts";
import { INKS, type Picture } from "../../formats/picture.ts";

export type { Picture };

export function checkPicture(name: string, given: unknown): Picture {
  const picture = checkObject("bad-setup", name, given);
  checkKeys("bad-setup", name, picture, ["colours", "rows"]);
  const colours = checkList("bad-setup", `${name}.colours`, picture.colours, 1, PICTURE_COLOURS);
  checkTexts(`${name}.colours`, colours, /^#[\da-f]{6}$/i, "#rrggbb");

  const rows = checkList("bad-setup", `${name}.rows`, picture.rows, 1, PICTURE_ROWS);
  const width = Math.min(String(rows[0]).length, PICTURE_COLUMNS) || 1;
  const inks = INKS.slice(0, colours.length + 1);
  const wanted = `${width} characters out of "${inks}"`;
  checkTexts(`${name}.rows`, rows, new RegExp(`^[${inks}]{${width}}$`), wanted);
  return { colours, rows } as Picture;
}

function checkTexts(name: string, texts: unknown[], pattern: RegExp, wanted: string): void {
  const at = texts.findIndex((text) => typeof text !== "string" || !pattern.test(text));
  if (at < 0) return;
  throw new ArcadeError("bad-setup", `${name}[${at}] must be ${wanted}, not ${quote(texts[at])}`);
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
