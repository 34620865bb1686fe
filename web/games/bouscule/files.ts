import { cpmStem } from "../../../common/formats/cpm.ts";
import { baseName, only } from "../../../common/formats/file.ts";
import { boardsOf, patternsOf } from "../../../common/games/bouscule/files.ts";
import { type Progress, writeSave } from "../../../common/games/bouscule/progress.ts";
import { writeRecord } from "../../../common/games/bouscule/record.ts";
import { CLASSIC_RULE_SETS } from "../../../common/games/bouscule/setup.ts";
import type { GameFile, Intake, NamedSave, Taken } from "../../play/view.ts";
import { programmeOf } from "../../storage/any-game.ts";
import { digest } from "../../storage/names.ts";
import { type Fields, type Programme, tableOf } from "../../storage/programme.ts";
import { keepSave } from "../../storage/saves.ts";
import type { Best } from "../../storage/score-board.ts";
import { importRecord } from "../../storage/score-files.ts";
import { view } from "./view.ts";
import type { Key } from "./words.ts";

type Ours = Intake<"bouscule", Key>;

/** Stores boards, patterns, records and saves. The last two belong to the boards that came too. */
export function takeFiles(intake: Ours): Taken {
  return [
    ...takeLevels(intake),
    ...only(intake.found, "record").map(({ record }) => takeRecord(intake, record)),
    ...only(intake.found, "save").map(({ save, file }) => takeSave(intake, save, file)),
  ];
}

/** Patterns that come alone dress the boards that are being played. */
function takeLevels({ found, title: name, words, programme, keepLevels }: Ours): Taken {
  const boards = boardsOf(found);
  const patterns = patternsOf(found);
  const count = boards.length;
  if (count === 0 && !patterns) return [];
  keepLevels({ boards: count > 0 ? boards : programme.boards, patterns });
  return [words(count > 0 ? "readBoards" : "readPatterns", { count, name })];
}

/** An original's file knows nothing of the arcade rules, or of their boards. */
function classic(programme: Programme<"bouscule">): Fields {
  if (programme.rules !== "arcade") return programme;
  return { ...programme, rules: undefined, level: undefined, boardCount: undefined };
}

/** A disc does not say which classic rule set it means, so its record stands for both. */
function takeRecord(
  { store, words, programme }: Ours,
  record: { score: number; name: string },
): string {
  for (const rules of CLASSIC_RULE_SETS) {
    importRecord(store, tableOf(view, programmeOf({ ...classic(programme), rules })), record);
  }
  return words("readRecord", { ...record });
}

function takeSave({ store, words, explain, programme }: Ours, save: object, file: string): string {
  try {
    const saved = programmeOf({ ...classic(programme), seed: undefined, save });
    const id = digest([saved.game, "boards" in saved && saved.boards, save]);
    keepSave(store, id, saved, { anyRules: true, name: baseName(file) });
    return words("readSave", { name: baseName(file) });
  } catch (error) {
    return `${file}: ${explain(error)}`;
  }
}

export function recordFile({ score, name = "" }: Best): GameFile {
  return { name: "RECORD.BUT", bytes: writeRecord({ score, name }) };
}

export function saveFile({ save, name = "" }: NamedSave): GameFile {
  const stem = cpmStem(name.replace(/\.PEC$/i, "")) || "PARTIE";
  return { name: `${stem}.PEC`, bytes: writeSave(save as Progress) };
}
