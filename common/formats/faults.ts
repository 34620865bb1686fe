// What can be wrong with a file of any kind, and the form of a complaint.

import { ArcadeError } from "../base/errors.ts";
import { type Wording, wordingsOf } from "../base/wording.ts";

export const FILE_FAULTS = {
  inFile: "{file}: {cause}",
  atPlace: "{file}, {place}: {cause}",
  line: "line {line}",
  track: "track {track}",
  header: "header",
  directory: "the directory",
  theFiles: "the files",
  theLink: "the link",
  listed: "{first}, {rest}",
  either: "{first} or {rest}",
  disc: "disc",

  empty: "it is empty",
  notOurs: "it is not a {kinds}",
  onlyReplays: "this game opens only replays and backups",
  holdsNone: "it holds no {kinds}",
  noneAmong: "there is no {kinds}",
  noLevelsFor: "it has no levels for {game}",
  tooLarge: "larger than {megabytes} MB",
  tooLargeInAll: "larger than {megabytes} MB in all",
  tooManyFiles: "more than 1,000 files",
  tooManyLevels: "more than 1,000 levels",

  zipDamaged: "the zip is truncated or damaged",
  archiveDamaged: "the archive is truncated or damaged",
  entryDamaged: "it is damaged",
  entriesOverlap: "its files overlap",
  password: "it needs a password",
  packingMethod: "it is packed by method {method}; zip it again with deflate",

  notDisc: "it is not a disc image",
  discTruncated: "the image is truncated",
  discShape: "it claims {tracks} tracks on {sides} sides",
  sectorsDamaged: "its list of sectors is damaged",
  discFormat: "it is not in a format of the PCW",
  blockMissing: "block {block} is not on the disc",
  discOfOthers: "this disc has no files of {games}",

  backupDamaged: "the backup is damaged",
  backupCut: "the backup is damaged, or was cut short",
  backupNewer: "this backup needs a newer release",
  storeUnreadable: "What this browser has stored cannot be read just now. Try again in a moment.",

  linkDamaged: "it is damaged or cut short",
  linkEmpty: "it holds no levels",
  linkNewer: "link version {version} needs a newer release",
};

export const fault = wordingsOf(FILE_FAULTS);

/** A line's number, a name, or words such as "track 3". */
type Place = number | string | Wording | null;

/** "stage7, line 12: 13 cells, expected 12". */
export function about(file: string | Wording, place: Place, cause: string | Wording): Wording {
  if (place === null) return fault("inFile", { file, cause });
  const where = typeof place === "number" ? fault("line", { line: place }) : place;
  return fault("atPlace", { file, place: where, cause });
}

export function badFile(
  file: string | Wording,
  place: Place,
  cause: string | Wording,
): ArcadeError {
  return new ArcadeError("bad-file", about(file, place, cause));
}

export function tooLarge(file: string | Wording, cause: Wording): ArcadeError {
  return new ArcadeError("too-large", about(file, null, cause));
}

/** "one, two or three". */
export function anyOf([first, ...rest]: Wording[]): Wording {
  if (rest.length === 0) return first;
  return fault(rest.length === 1 ? "either" : "listed", { first, rest: anyOf(rest) });
}
