// Blockbuster's files: how each is recognised, and what a game makes of them.

import { checkList } from "../../base/checks.ts";
import { MOST_LEVELS } from "../../engine/saves.ts";
import {
  type FileFormat,
  type Found,
  type GameFiles,
  only,
  type Sample,
  share,
} from "../../formats/file.ts";
import { stageFault } from "./faults.ts";
import { RULE_SETS } from "./rule-sets.ts";
import { readScores, SCORE_LINE, type ScoreEntry } from "./scores.ts";
import { checkStage, minScoreOf, readStage, type Stage } from "./stage.ts";

type StageFile = { kind: "stage"; stage: Stage };
type ScoreFile = { kind: "scores"; entries: ScoreEntry[] };

export interface BlockbusterFiles {
  content: StageFile | ScoreFile;
  report: ({ kind: "stage"; minScore: number } & Stage) | ScoreFile;
  levels: { stages: Stage[] };
  linked: { stages: Stage[] };
}

const stage: FileFormat<StageFile> = {
  kind: "stage",
  noun: stageFault("stage"),
  role: "level",
  names: /^stage\d+$/i,
  recognise: (sample) => (looksLikeStage(sample) ? "sure" : undefined),
  read: (bytes, file) => ({ kind: "stage", stage: readStage(bytes, file) }),
  report: ({ kind, stage }) => ({ kind, ...stage, minScore: minScoreOf(stage) }),
  nameKey: "title",
};

const scores: FileFormat<ScoreFile> = {
  kind: "scores",
  noun: stageFault("scoreFile"),
  role: "other",
  names: /^scores$/i,
  recognise: ({ filled }) =>
    share(filled, (line) => SCORE_LINE.test(line)) >= 0.5 ? "sure" : undefined,
  read: (bytes, file) => ({ kind: "scores", entries: readScores(bytes, file) }),
  report: ({ kind, entries }) => ({ kind, entries }),
};

export const files: GameFiles<BlockbusterFiles["levels"]> = {
  title: "Blockbuster",
  formats: [stage, scores],
  levelsOf,
  setupOf: (found) => levelsOf(found) ?? {},
  linkKey: "stages",
  ruleSets: RULE_SETS,
  checkLinked: (code, set) => ({
    stages: checkList(code, "stages", set.stages, 1, MOST_LEVELS).map((each, at) =>
      checkStage(code, `stages[${at}]`, each),
    ),
  }),
};

export function stagesOf(found: readonly Found[]): Stage[] {
  return only(found as Found<StageFile>[], "stage").map(({ stage }) => stage);
}

function levelsOf(found: readonly Found[]): BlockbusterFiles["levels"] | undefined {
  const stages = stagesOf(found);
  return stages.length > 0 ? { stages } : undefined;
}

function looksLikeStage({ lines }: Sample): boolean {
  const rows = lines.slice(2, 45);
  const walled = share(rows, (row) => /^[#/\\].{9,11}[#/\\]\s*$/.test(row));
  if (rows.length >= 10 && walled >= 0.5) return true;
  const sized = /^\s*\d+\s+\d+\s*$/.test(lines[1] ?? "");
  const narrow = share(rows, (row) => row.trimEnd().length <= 13) >= 0.9;
  return sized && narrow && rows.some((row) => /[#/\\]/.test(row));
}
