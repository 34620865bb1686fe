// How a game describes a kind of file that it reads.

import type { ErrorCode } from "../base/errors.ts";
import type { Wording } from "../base/wording.ts";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What was read from a file. */
export interface Content {
  kind: string;
}

/** `disc` is the image that the file came off, if any. */
export type Found<Read extends Content = Content> = Read & { file: string; disc?: string };

/** A file whose kind is not known yet. */
export interface Sample {
  /** Without its folders. */
  name: string;
  bytes: Uint8Array;
  /** Its start, as text and as lines, and those of the lines that are not blank. */
  text: string;
  lines: string[];
  filled: string[];
  /** The kind that its name suggests. */
  named: string | undefined;
  /** Whether the player chose this very file, and not a folder that holds it. */
  alone: boolean;
}

export type Warn = (warning: Wording) => void;

export interface FileFormat<Read extends Content = Content> {
  kind: Read["kind"];
  /** What to call it in a message. */
  noun: Wording;
  /** A companion only goes with other files, so messages and the listing of a disc leave it out. */
  role: "level" | "other" | "companion";
  /** A name that claims a file, so that one too damaged to recognise still gets this reader's message. */
  names?: RegExp;
  /** The files of a disc that are worth a look. */
  namesOnDisc?: RegExp;
  /** `sure` outranks a file's name, and a name outranks `maybe`. Among equals the first format wins. */
  recognise(sample: Sample): "sure" | "maybe" | undefined;
  /** `file` is the name for messages to give. */
  read(bytes: Uint8Array, file: string, warn: Warn): Read;
  /** What `inspect` prints. */
  report(content: Read): Content;
  /** In a listing `name` is the file's, so a `name` in the report moves to this key. */
  nameKey?: string;
}

/** All the files of one game. */
export interface GameFiles<Levels extends object = object> {
  title: string;
  formats: FileFormat[];
  /** The fields of a setup for the levels among what was found, if there are any. */
  levelsOf(found: readonly Found[]): Levels | undefined;
  /** The fields of a setup for the command line, given the files and which of them were named. */
  setupOf(found: readonly Found[], named: readonly Found[]): object;
  /** The key under which a link holds its levels. */
  linkKey: string;
  /** The `rules` that a link may name. */
  ruleSets: readonly string[];
  /** Checks the levels of a link's set, and returns a copy of them. */
  checkLinked(code: ErrorCode, set: Record<string, unknown>): object;
}

export function only<Each extends Found, Kind extends Each["kind"]>(
  found: readonly Each[],
  kind: Kind,
): Extract<Each, { kind: Kind }>[] {
  return found.filter((file): file is Extract<Each, { kind: Kind }> => file.kind === kind);
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function startsWith(bytes: Uint8Array, magic: string, at = 0): boolean {
  return [...magic].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
}

/** The share of `items` for which `holds`, from 0 to 1. */
export function share(items: readonly string[], holds: (item: string) => boolean): number {
  return items.filter(holds).length / Math.max(items.length, 1);
}
