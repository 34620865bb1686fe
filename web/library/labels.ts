// What the Library says of each thing.

import type { Phrasebook } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import { unpack } from "../storage/levels.ts";
import type { LibraryEntry } from "../storage/library.ts";
import type { StoredSave } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import { Describer, dotted } from "./describe.ts";
import { WORDS } from "./words.ts";

export interface Label {
  title: string;
  detail: string;
}

/** The game that a thing is for. One from a later release may have none here. */
export function viewOf(
  views: readonly GameView[],
  { setup, id }: LibraryEntry,
): GameView | undefined {
  // A draft's id begins with its workshop, and a score file's with its game.
  const [head] = id.split(":");
  return views.find(({ name, workshop }) =>
    setup ? name === setup.game : name === head || workshop?.name === head,
  );
}

export function labelOf(
  entry: LibraryEntry,
  view: GameView | undefined,
  { store, phrasebook }: { store: Store; phrasebook: Phrasebook },
): Label {
  const words = phrasebook.words(WORDS);
  const own = phrasebook.words(view?.words);
  const describer = new Describer(store, phrasebook);
  const { category, name, setup, levelsName } = entry;
  const save = category === "save" ? (setup as StoredSave["setup"]).save : undefined;
  const score = save?.score ?? entry.score;
  const set =
    category === "set" && setup && view?.levels && unpack(store, setup)?.[view.levels.field];
  const levels = entry.levels ?? set;
  const content = dotted(
    save && view && `${own(view.captions.level)} ${save.level}`,
    score !== undefined && describer.points(score),
    Array.isArray(levels) && words("levelsInIt", { count: levels.length }),
    entry.items && words("itemsInIt", { count: entry.items.length }),
    entry.rows && words("scoresInIt", { count: entry.rows.length }),
  );
  const title = name || (score === undefined ? words("unnamed") : content);
  const detail = dotted(
    view ? own(view.captions.name) : setup?.game,
    title !== content && content,
    view && setup && category !== "set" && describer.terms(view, { setup, levelsName }),
    describer.date(entry.date),
    describer.size(entry.bytes),
  );
  return { title, detail };
}
