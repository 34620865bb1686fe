// A file as the plain data that `phosphor-arcade inspect` prints.

import { isReplay } from "../engine/replay/file.ts";
import type { Claim } from "../engine/types.ts";
import { containerOf } from "../formats/recognise.ts";
import { readClaim } from "./claim.ts";
import { type FileTypes, type Found, formatOf, type Gathered, gather } from "./files.ts";

export type FileReport = FileTypes["report"];

/** In a list `name` is the file's, so a level's own is its `title` and a record's its `holder`. */
export type ListedFile = FileReport & { name: string; title?: string; holder?: string };

export type Report =
  | FileReport
  | ({ kind: "replay" } & Claim)
  | { kind: "disc"; files: ListedFile[] }
  | { kind: "archive" | "folder"; files: ListedFile[]; skipped: string[] };

export function inspect(
  bytes: Uint8Array,
  file = "the file",
  warn?: (text: string) => void,
): Report {
  if (isReplay(bytes)) return { kind: "replay", ...readClaim(bytes) };
  const gathered = gather([{ name: file, bytes }]);
  for (const warning of gathered.warnings) warn?.(warning);
  return containerOf(bytes) ? reportAll(gathered, "archive") : reportOne(gathered.found[0]);
}

export function reportAll({ found, skipped }: Gathered, kind: "archive" | "folder"): Report {
  const discs = new Set(found.map(({ disc }) => disc));
  if (kind === "archive" && discs.size === 1 && !discs.has(undefined)) {
    const own = found.filter((file) => formatOf(file).role !== "companion");
    return { kind: "disc", files: own.map(listed) };
  }
  return { kind, files: found.map(listed), skipped };
}

function listed(found: Found): ListedFile {
  const report = reportOne(found);
  const { nameKey } = formatOf(found);
  const ownName = nameKey && "name" in report ? { [nameKey]: report.name } : {};
  return Object.assign({ name: "" }, report, ownName, { name: found.file });
}

function reportOne(found: Found): FileReport {
  return formatOf(found).report(found) as FileReport;
}
