// A path is a game's own levels, in a fixed order, with three medals to win on each.

import type { Colour } from "../../common/drawing/hues.ts";
import { path, ring } from "../../common/drawing/paths.ts";
import { gameOfTable } from "../storage/config.ts";
import { type LoggedGame, listGames } from "../storage/log.ts";
import type { Store } from "../storage/store.ts";
import type { Shape } from "../tube/shape.ts";

/** As bits. */
export enum Medal {
  cleared = 1,
  faultless = 2,
  quick = 4,
}

/** For each level that has been reached, by its number: the medals won there. */
export type Medals = Record<string, number>;

/** The best of every game that was played, and of the one `inHand`. A challenge opens no level. */
export function medalsOf(store: Store, game: string, inHand?: LoggedGame["facts"]): Medals {
  const logged = listGames(store).filter(({ table }) => gameOfTable(table) === game);
  const all: Medals = {};
  for (const facts of [...logged.map(({ facts }) => facts), inHand]) {
    if (!facts || facts.challenge) continue;
    for (const [level, won] of Object.entries(facts.medals ?? {})) all[level] |= won;
  }
  return all;
}

const RIM = ring(0, 0, 10);

const struck = (mark: number[], colour: Colour): Shape => ({ segments: [...RIM, ...mark], colour });

/** They show a tick, a ball and a clock. */
export const MEDALS = [
  { bit: Medal.cleared, key: "medalCleared", shape: struck(path(-5, 0, -2, 4, 5, -4), "green") },
  { bit: Medal.faultless, key: "medalFaultless", shape: struck(ring(0, 0, 3.5), "cyan") },
  { bit: Medal.quick, key: "medalQuick", shape: struck(path(0, -6, 0, 0, 4, 3), "yellow") },
] as const;

/** A level, as the map shows it. */
export interface Waypoint {
  name?: string;
  /** The time to beat for the third medal, in seconds. */
  par: number;
  /** A character for each cell. */
  rows: readonly string[];
}

export interface Atlas {
  levels: Waypoint[];
  /** A thumbnail's width, for each unit of its height. */
  aspect: number;
  /** What a cell is painted with, if anything. */
  inkOf(code: string): Colour | undefined;
}
