// "phosphor-arcade/formats": the originals' files, read from and written to bytes.

export { ArcadeError, type ErrorCode } from "../errors.ts";
export { type Board, readBoard, totalOf, writeBoard } from "./board.ts";
export { type DiscFile, listDisc, type NamedBytes } from "./cpm.ts";
export { type Found, type Gathered, gather } from "./gather.ts";
export { inspect, type Report } from "./inspect.ts";
export { type LinkedSet, readLink, writeLink } from "./link.ts";
export { type Patterns, readPatterns, writePatterns } from "./patterns.ts";
export { type Progress, readSave, writeSave } from "./progress.ts";
export { type HighRecord, readRecord, writeRecord } from "./record.ts";
export { readScores, type ScoreEntry, writeScores } from "./scores.ts";
export { boardsOf, stagesOf } from "./sets.ts";
export { minScoreOf, readStage, type Stage, writeStage } from "./stage.ts";
export { readZip, writeZip } from "./zip.ts";
