import { bytesOf, type Read, readFiles, remarksOn } from "../files/import.ts";
import type { Brought } from "../kit/drop.ts";
import { phrasebook, store, words } from "../page/visitor.ts";
import { freshId } from "../storage/ids.ts";
import { keepBrought } from "../storage/set-keeping.ts";
import type { Desk } from "./desk.ts";
import { ARCHIVE, draftOf } from "./draft.ts";
import { type Kind, levelsIn, patternsIn } from "./kind.ts";
import { captionOf, phrase } from "./phrases.ts";

const MOST_NAMED = 3;

/** Puts a player's levels in the library and on the grid. A bad file changes nothing. */
export async function takeFiles(
  desk: Desk,
  kinds: readonly Kind[],
  brought: Brought | Promise<Brought>,
): Promise<void> {
  try {
    const given = await brought;
    const read = readFiles(await bytesOf(given), given.folder, phrasebook.say);
    const lines = kinds.flatMap((kind) => takeShare(desk, kind, read));
    if (lines.length === 0) lines.push(phrase("noLevels"));
    if (!(await store.settled())) lines.push(words("notKept"));
    desk.say([...lines, ...remarksOn(read, words, MOST_NAMED)].join(" · "));
  } catch (error) {
    desk.say(`${words("notOpened")} ${phrasebook.explain(error)}`);
  }
}

function takeShare(desk: Desk, kind: Kind, { found, title: name }: Read): string[] {
  const set = kind.files.among(found);
  const [levels, patterns] = [levelsIn(kind, set), patternsIn(set)];
  if (levels.length === 0) {
    if (!patterns || kind !== desk.kind) return [];
    desk.change({ patterns });
    return [kind.text.read(name, 0)];
  }
  const lines = [kind.text.read(name, levels.length)];
  keepBrought(store, kind.game.name, name, set);
  if (kind !== desk.kind)
    return [...lines, phrase("otherLibrary", { game: captionOf(kind, "name") })];
  if (levels.length > 1 || patterns || ARCHIVE.test(name)) {
    desk.load(draftOf(kind, { ...set, name }));
  } else {
    // One file takes the place of the level on the grid, and gives it its name.
    const level = {
      ...levels[0],
      name: levels[0].name || (kind.files.levelNameOf?.(name) ?? ""),
    };
    const { levels: all, at } = desk.draft;
    const mixed = all.map((old, index) => (index === at ? level : old));
    desk.load({ ...desk.draft, slot: freshId(), levels: mixed, untouched: undefined });
  }
  return lines;
}
