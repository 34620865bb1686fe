// Games in progress. Each is a replay without its checks: a setup, and the inputs so far.

import * as v from "valibot";
import { isBase64 } from "../../common/base/base64.ts";
import type { Bookmark } from "../../common/engine/types.ts";
import { type GameConfig, type StorageSpec, tableOf } from "./config.ts";
import { digest } from "./ids.ts";
import { Count, collection, MaybeText } from "./item.ts";
import { LIBRARY_FIELDS, type LibraryFields } from "./levels.ts";
import { Facts, hasEnded, type LoggedGame } from "./log.ts";
import type { Store, StoreEvent } from "./store.ts";

/** Where a game is on show: what the element was asked for, and which of several such it is. */
export interface AutosaveSlot {
  /** A digest of the game, its seed and its score table. */
  origin: string;
  /** Which of the page's elements with this `origin` it is, from 0. Stored games fix its name. */
  seat: number;
}

export interface AutosavedGame extends LibraryFields, AutosaveSlot {
  id: string;
  /** The input code of a replay, in base 64. */
  inputs: string;
  /** Only saves time. The worker checks it, and plays every input if it is of no use. */
  bookmark?: Bookmark;
  tick: number;
  score: number;
  /** Whether it counts for the score boards. */
  scored: boolean;
  /** The id of the saved game that it went on from. */
  from?: string;
  facts?: LoggedGame["facts"];
  /** The level that was chosen on the map. */
  mapLevel?: number;
  /** New at each writing, so that a tab can tell that another has taken the game over. */
  token: string;
}

export const autosaveOf = collection<Omit<AutosavedGame, "id">>(
  "playing",
  1,
  v.looseObject({
    ...LIBRARY_FIELDS,
    origin: v.string(),
    seat: Count,
    inputs: v.pipe(v.string(), v.check(isBase64)),
    bookmark: v.optional(v.any()),
    tick: Count,
    score: Count,
    scored: v.boolean(),
    from: MaybeText,
    facts: Facts,
    mapLevel: v.optional(Count),
    token: v.string(),
  }),
);

export function originOf(game: StorageSpec, config: GameConfig): string {
  return digest([game.name, config.seed, tableOf(game, config)]);
}

/** Takes the first slot that no element on the page has. Returns it, and the way to leave it. */
export function claimSlot(
  store: Store,
  game: StorageSpec,
  config: GameConfig,
): [AutosaveSlot, () => void] {
  const { claims } = store;
  const slot = { origin: originOf(game, config), seat: 0 };
  while (claims.has(claimOf(slot))) slot.seat++;
  claims.add(claimOf(slot));
  return [slot, () => void claims.delete(claimOf(slot))];
}

/** The latest first. A page that closed just as its game ended may have left that one behind. */
export function listAutosaves(store: Store): AutosavedGame[] {
  return store
    .readAll(autosaveOf)
    .filter(({ id, tick, removed }) => !removed && !hasEnded(store, id, tick))
    .sort((one, other) => other.date - one.date);
}

/** Those that no element on this page has open. */
export function listWaiting(store: Store): AutosavedGame[] {
  return listAutosaves(store).filter(({ id }) => !store.claims.has(id));
}

/** The latest game left unfinished here. The first slot also takes those of slots that are empty. */
export function findAutosave(
  store: Store,
  { origin, seat }: AutosaveSlot,
): AutosavedGame | undefined {
  for (const { id, tick, date, removed } of store.readAll(autosaveOf)) {
    const isLeftBehind = date < performance.timeOrigin && !removed && hasEnded(store, id, tick);
    if (isLeftBehind) store.remove(autosaveOf(id).name);
  }
  const games = listWaiting(store).filter((game) => game.origin === origin);
  const isOrphan = (game: AutosavedGame): boolean => seat === 0 && !store.claims.has(claimOf(game));
  return games.find((game) => game.seat === seat) ?? games.find(isOrphan);
}

export function isAutosave(event: StoreEvent): boolean {
  const start = autosaveOf("").name;
  return event.type === "changed" && event.names.every((name) => name.startsWith(start));
}

function claimOf({ origin, seat }: AutosaveSlot): string {
  return `${origin}:${seat}`;
}
