// The files of all our games. A game that has any describes them in its own `files.ts`.

import { inEnglish, type Say } from "../base/wording.ts";
import type * as Any from "../formats/file.ts";
import * as gathering from "../formats/gather.ts";
import * as link from "../formats/link.ts";
import { GAME_NAMES, type GameName, type Games } from "./list.ts";

/** The `files` of each game's types. */
export type FileTypes = Extract<Games, { files: object }>["files"];

/** The fields of all the members of a union, each optional. */
type Merged<Union extends object> = {
  [Key in Union extends unknown ? keyof Union : never]?: Union extends { [Own in Key]?: unknown }
    ? Union[Key & keyof Union]
    : never;
};

export type Found = Any.Found<FileTypes["content"]>;
export type Gathered = gathering.Gathered<FileTypes["content"]>;
/** The fields of a setup that hold one game's levels. */
export type Levels = Merged<FileTypes["levels"]>;
/** A name, the levels of one game, and any rule set of that game that they were made for. */
export type LinkedSet = { name: string; rules?: string } & Merged<FileTypes["linked"]>;

const BY_PATH = import.meta.glob<Any.GameFiles<Levels>>("./*/files.ts", {
  import: "files",
  eager: true,
});

export function filesOf(game: GameName): Any.GameFiles<Levels> | undefined {
  return BY_PATH[`./${game}/files.ts`];
}

const ALL = GAME_NAMES.flatMap((game) => filesOf(game) ?? []);

/**
 * Reads files, archives and discs, with one inside another. Any bad file makes it throw. `folder`
 * names the folder that they came from, if the player did not choose each one.
 */
export function gather(
  files: readonly Any.NamedBytes[],
  folder?: string,
  say: Say = inEnglish,
): Gathered {
  return gathering.gather(ALL, files, folder, say) as Gathered;
}

export function formatOf({ kind }: Found): Any.FileFormat {
  return ALL.flatMap(({ formats }) => formats).find((it) => it.kind === kind) as Any.FileFormat;
}

export function gameOf(found: Found): GameName {
  const format = formatOf(found);
  return GAME_NAMES.find((game) => filesOf(game)?.formats.includes(format)) as GameName;
}

export function isLevel(found: Found): boolean {
  return formatOf(found).role === "level";
}

/** A game's levels, if there are any for it. */
export function levelsOf(found: readonly Found[], game: GameName): Levels | undefined {
  return filesOf(game)?.levelsOf(found);
}

/** The fragment of an address that holds the set. */
export function writeLink(set: LinkedSet): string {
  return link.writeLink(ALL, set);
}

/** Takes a fragment, or a whole address. */
export function readLink(address: string): LinkedSet {
  return link.readLink(ALL, address);
}
