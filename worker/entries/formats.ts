// "phosphor-arcade/formats": the originals' files, read from and written to bytes.

export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { type DiscFile, listDisc } from "../../common/formats/cpm.ts";
export type { NamedBytes } from "../../common/formats/file.ts";
export { readZip, writeZip } from "../../common/formats/zip.ts";
export { stagesOf } from "../../common/games/blockbuster/files.ts";
export { readScores, type ScoreEntry, writeScores } from "../../common/games/blockbuster/scores.ts";
export {
  minScoreOf,
  readStage,
  type Stage,
  writeStage,
} from "../../common/games/blockbuster/stage.ts";
export { type Board, readBoard, totalOf, writeBoard } from "../../common/games/bouscule/board.ts";
export { boardsOf } from "../../common/games/bouscule/files.ts";
export {
  type Patterns,
  readAllPatterns,
  readPatterns,
  writePatterns,
} from "../../common/games/bouscule/patterns.ts";
export { type Progress, readSave, writeSave } from "../../common/games/bouscule/progress.ts";
export { type HighRecord, readRecord, writeRecord } from "../../common/games/bouscule/record.ts";
export {
  type Found,
  type Gathered,
  gather,
  type LinkedSet,
  readLink,
  writeLink,
} from "../../common/games/files.ts";
export { inspect, type Report } from "../../common/games/inspect.ts";
