// Games in progress. Each is a replay without its checks: a setup, and the inputs so far.

import * as v from "valibot";
import { isBase64 } from "../../common/base/base64.ts";
import type { Bookmark } from "../../common/engine/types.ts";
import { Count, family, MaybeText } from "./kept.ts";
import { HOLDING, type Holding } from "./levels.ts";
import { Facts, hasEnded, type LoggedGame } from "./log.ts";
import { digest } from "./names.ts";
import { type Filing, type Programme, tableOf } from "./programme.ts";
import type { Store } from "./store.ts";

/** Where a game is on show: what the element was asked for, and which of several such it is. */
export interface Place {
  origin: string;
  seat: number;
}

export interface Current extends Holding, Place {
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
  /** New at each writing, so that a tab can tell that another has taken the game over. */
  token: string;
}

export const currentOf = family<Omit<Current, "id">>(
  "playing",
  1,
  v.looseObject({
    ...HOLDING,
    origin: v.string(),
    seat: Count,
    inputs: v.pipe(v.string(), v.check(isBase64)),
    bookmark: v.optional(v.any()),
    tick: Count,
    score: Count,
    scored: v.boolean(),
    from: MaybeText,
    facts: Facts,
    token: v.string(),
  }),
);

export function originOf(game: Filing, programme: Programme): string {
  return digest([game.name, programme.seed, tableOf(game, programme)]);
}

/** Takes the first seat that no element on the page has. Returns it, and the way to leave it. */
export function takePlace(store: Store, game: Filing, programme: Programme): [Place, () => void] {
  const { claims } = store.area;
  const place = { origin: originOf(game, programme), seat: 0 };
  while (claims.has(claimOf(place))) place.seat++;
  claims.add(claimOf(place));
  return [place, () => void claims.delete(claimOf(place))];
}

/** The latest first. A page that closed just as its game ended may have left that one behind. */
export function listCurrents(store: Store): Current[] {
  return store
    .readAll(currentOf)
    .filter(({ id, tick, removed }) => !removed && !hasEnded(store, id, tick))
    .sort((one, other) => other.date - one.date);
}

/** Those that no element on this page has open. */
export function listWaiting(store: Store): Current[] {
  return listCurrents(store).filter(({ id }) => !store.area.claims.has(id));
}

/** The latest game left unfinished here. The first seat also takes those of seats that are empty. */
export function findCurrent(store: Store, { origin, seat }: Place): Current | undefined {
  for (const { id, tick, date, removed } of store.readAll(currentOf)) {
    const isLeftBehind = date < performance.timeOrigin && !removed && hasEnded(store, id, tick);
    if (isLeftBehind) store.remove(currentOf(id).name);
  }
  const games = listWaiting(store).filter((game) => game.origin === origin);
  const isOrphan = (game: Current): boolean => seat === 0 && !store.area.claims.has(claimOf(game));
  return games.find((game) => game.seat === seat) ?? games.find(isOrphan);
}

function claimOf({ origin, seat }: Place): string {
  return `${origin}:${seat}`;
}
