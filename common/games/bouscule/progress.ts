// A saved game of Le Bouscule Tout (.PEC): five numbers.

import { quote } from "../../base/errors.ts";
import { badFile } from "../../formats/faults.ts";
import { decodeText } from "../../formats/text.ts";
import {
  checkProgress,
  LEAST,
  MOST,
  PROGRESS_KEYS,
  type Progress,
  progressOf,
} from "./board-rules.ts";
import { boardFault } from "./faults.ts";
import { fieldsOf, mallardFile, printed, wholeNumber } from "./mallard.ts";

export type { Progress };

export function readSave(bytes: Uint8Array, file = "the save"): Progress {
  const fields = fieldsOf(decodeText(file, bytes));
  if (fields.length !== PROGRESS_KEYS.length) {
    throw badFile(
      file,
      1,
      boardFault("saveNumbers", { count: fields.length, expected: PROGRESS_KEYS.length }),
    );
  }
  return progressOf((key, index) => {
    const value = wholeNumber(fields[index]);
    if (value !== undefined && value >= LEAST[key] && value <= MOST) return value;
    const cause = boardFault("saveValue", {
      field: boardFault(`${key}Field`),
      text: quote(fields[index]),
      least: LEAST[key],
      most: MOST,
    });
    throw badFile(file, boardFault("numberAt", { index: index + 1 }), cause);
  });
}

export function writeSave(save: Progress): Uint8Array {
  return mallardFile(printed(...Object.values(checkProgress("bad-input", save))));
}
