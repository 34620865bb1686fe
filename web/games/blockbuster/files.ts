import { baseName, only } from "../../../common/formats/file.ts";
import { stagesOf } from "../../../common/games/blockbuster/files.ts";
import { writeScores } from "../../../common/games/blockbuster/scores.ts";
import { withLevels } from "../../files/with-levels.ts";
import type { GameFile, Intake, Taken } from "../../play/view.ts";
import { tableOf } from "../../storage/config.ts";
import { type Entry, nameOf } from "../../storage/score-board.ts";
import { SPEC } from "./storage-spec.ts";
import type { Key } from "./words.ts";

/** Takes stages and score files. Scores belong to the stages that came with them. */
export function takeFiles({ found, title, words, config }: Intake<"blockbuster", Key>): Taken {
  const stages = stagesOf(found);
  const levels = stages.length > 0 ? { stages } : undefined;
  const played = levels ? withLevels(SPEC, config, levels) : config;
  // The original had no other rules.
  const classic = { ...played, rules: undefined };
  const files = only(found, "scores").map(({ entries, file }) => {
    return { tables: [tableOf(SPEC, classic)], entries, name: baseName(file) };
  });
  const count = files.reduce((sum, { entries }) => sum + entries.length, 0);
  const scores = files.length > 0 ? { files, config: classic } : undefined;
  const lines = [
    ...(levels ? [words("readStages", { name: title, count: stages.length })] : []),
    ...(scores ? [words("readScores", { count })] : []),
  ];
  return { levels, scores, lines };
}

export function scoreFile(entries: Entry[]): GameFile {
  const named = entries.map((entry) => ({ ...entry, name: nameOf(entry) }));
  return { name: "scores", bytes: writeScores(named) };
}
