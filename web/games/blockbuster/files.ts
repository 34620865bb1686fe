import { baseName, only } from "../../../common/formats/file.ts";
import { stagesOf } from "../../../common/games/blockbuster/files.ts";
import { writeScores } from "../../../common/games/blockbuster/scores.ts";
import type { GameFile, Intake, Taken } from "../../play/view.ts";
import { tableOf } from "../../storage/programme.ts";
import { type Entry, nameOf } from "../../storage/score-board.ts";
import { importEntries } from "../../storage/score-files.ts";
import { view } from "./view.ts";
import type { Key } from "./words.ts";

/** Stores stages and score files. Scores belong to the stages that came with them. */
export function takeFiles(intake: Intake<"blockbuster", Key>): Taken {
  const { found, title: name, store, words } = intake;
  const taken: Taken = [];
  const stages = stagesOf(found);
  if (stages.length > 0) {
    intake.keepLevels({ stages });
    taken.push(words("readStages", { name, count: stages.length }));
  }
  // The original had no other rules.
  const classic = { ...intake.programme, rules: undefined };
  const files = only(found, "scores");
  for (const { entries, file } of files) {
    importEntries(store, tableOf(view, classic), entries, baseName(file));
  }
  const count = files.reduce((sum, { entries }) => sum + entries.length, 0);
  if (files.length > 0) taken.push(words("readScores", { count }));
  return taken;
}

export function scoreFile(entries: Entry[]): GameFile {
  const named = entries.map((entry) => ({ ...entry, name: nameOf(entry) }));
  return { name: "scores", bytes: writeScores(named) };
}
