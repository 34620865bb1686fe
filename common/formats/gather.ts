// Reads whatever a player brings: files, a folder, an archive or a disc, with one inside another.

import type { Say, Wording } from "../base/wording.ts";
import { listDisc } from "./cpm.ts";
import { anyOf, badFile, fault, tooLarge } from "./faults.ts";
import type { Content, FileFormat, Found, GameFiles, NamedBytes } from "./file.ts";
import { readTarOrGzip } from "./gzip.ts";
import { checkAmount, checkBytes, MOST_COUNTED_FILES } from "./limits.ts";
import { containerByName, containerOf, formatOf, isNamed } from "./recognise.ts";
import { readZip } from "./zip.ts";

export interface Gathered<Read extends Content = Content> {
  /** In the order of their names, with numbers counted as numbers. */
  found: Found<Read>[];
  /** The files that belong to no game. */
  skipped: string[];
  warnings: string[];
}

interface Source extends NamedBytes {
  /** The path that a message should give for it. */
  label: string;
  /** How the player brought it: by itself, among others, or inside an archive or a disc. */
  came: "alone" | "together" | "packed";
  disc?: string;
}

/**
 * Any bad file makes it throw, so a caller keeps all or nothing. `folder` names the folder that the
 * files came from, if the player did not choose each one. `say` words the warnings.
 */
export function gather(
  games: readonly GameFiles[],
  files: readonly NamedBytes[],
  folder: string | undefined,
  say: Say,
): Gathered {
  const alone = folder === undefined && files.length === 1;
  const holder = alone ? files[0].name : (folder ?? fault("theFiles"));
  checkAmount(
    holder,
    files.map(({ name, bytes }) => checkBytes(name, bytes).length),
  );
  const gathering = new Gathering(games);
  for (const file of inOrder(files)) {
    gathering.take({ ...file, label: file.name, came: alone ? "alone" : "together" });
  }
  gathering.checkCounts(holder, files.length);

  const { found, skipped, warnings, formats } = gathering;
  if (found.length > 0) return { found, skipped, warnings: warnings.map(say) };
  const nouns = formats.filter(({ role }) => role !== "companion").map(({ noun }) => noun);
  const kinds = anyOf([...nouns, fault("disc")]);
  if (alone) {
    if (files[0].bytes.length === 0) throw badFile(holder, null, fault("empty"));
    throw badFile(
      holder,
      null,
      fault(containerOf(files[0].bytes) ? "holdsNone" : "notOurs", { kinds }),
    );
  }
  const names = folder ?? files.map(({ name }) => name).join(", ");
  throw badFile(names, null, fault("noneAmong", { kinds }));
}

class Gathering {
  readonly found: Found[] = [];
  readonly skipped: string[] = [];
  readonly warnings: Wording[] = [];
  readonly formats: FileFormat[];
  readonly #games: readonly GameFiles[];
  /** The size of each file out of an archive or a disc. The limits are for all of them together. */
  readonly #unpacked: number[] = [];

  constructor(games: readonly GameFiles[]) {
    this.#games = games;
    this.formats = games.flatMap(({ formats }) => formats);
  }

  take(source: Source): void {
    const { name, label, bytes, came, disc } = source;
    const packing = containerOf(bytes);
    const format = packing ? undefined : formatOf(this.formats, source, came === "alone");
    // A chosen file with a container's name gets that reader's message, however damaged it is.
    const container = packing ?? (came === "alone" ? containerByName(name) : undefined);
    // Among others, a zip may well be a document, so only its name shows it to be an archive.
    const mayUnpack = came === "alone" || (came === "together" && containerByName(name));
    if (format) {
      const content = format.read(bytes, label, (warning) => this.warnings.push(warning));
      this.found.push({ ...content, file: name, ...(disc && { disc }) });
    } else if (container === "disc" && !disc) {
      this.#takeDisc(source);
    } else if (container && container !== "disc" && mayUnpack) {
      const files = (container === "zip" ? readZip : readTarOrGzip)(bytes, label);
      for (const file of inOrder(files)) this.#takeUnpacked(file, label);
    } else {
      this.skipped.push(name);
    }
  }

  /** Only now is it known which files are levels, and whether one too many is a companion. */
  checkCounts(holder: string | Wording, brought: number): void {
    const countOf = ({ kind }: FileFormat): number =>
      this.found.filter((file) => file.kind === kind).length;
    const some = (role: FileFormat["role"], least: number): boolean =>
      this.formats.some((format) => format.role === role && countOf(format) > least);
    if (Math.max(brought, this.#unpacked.length) > MOST_COUNTED_FILES && !some("companion", 0)) {
      throw tooLarge(holder, fault("tooManyFiles"));
    }
    if (some("level", MOST_COUNTED_FILES)) throw tooLarge(holder, fault("tooManyLevels"));
  }

  #takeUnpacked(file: NamedBytes, holder: string, disc?: string): void {
    const label = `${holder}, ${file.name}`;
    this.#unpacked.push(file.bytes.length);
    checkAmount(label, this.#unpacked);
    this.take({ ...file, label, came: "packed", disc });
  }

  #takeDisc({ name, label, bytes, came }: Source): void {
    const before = this.found.length;
    for (const file of inOrder(listDisc(bytes, label))) {
      // A disc is full of other programs' data, and its names can be trusted.
      if (this.formats.some(({ names, namesOnDisc }) => isNamed(file.name, namesOnDisc ?? names))) {
        this.#takeUnpacked({ name: file.name, bytes: file.read() }, label, name);
      } else {
        this.skipped.push(file.name);
      }
    }
    if (this.found.length > before) return;
    if (came === "alone")
      throw badFile(label, null, fault("discOfOthers", { games: this.#onDiscs() }));
    this.skipped.push(name);
  }

  #onDiscs(): string {
    const games = this.#games.filter(({ formats }) => formats.some((it) => it.namesOnDisc));
    return games.map(({ title }) => title).join(", ");
  }
}

function inOrder<File extends { name: string }>(files: readonly File[]): File[] {
  const keyed = files.map((file) => ({
    file,
    key: file.name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0")),
  }));
  keyed.sort((one, other) => (one.key < other.key ? -1 : +(one.key > other.key)));
  return keyed.map(({ file }) => file);
}
