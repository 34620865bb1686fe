// What a game tells the engine about itself. The engine knows no game in any other way.

import { checkChoice } from "../base/checks.ts";

/** The types that differ from game to game. */
export interface GameTypes {
  name: string;
  /** The fields of a setup beyond the common ones. */
  settings: object;
  /** What `inspect()` returns. */
  state: object;
  event: string;
  save: object;
}

/** The names of an enum's members, by value. */
export type Names = Readonly<Record<number, string>>;

/** How a game's setup is checked. The page needs this much of a game, so it holds no levels. */
export interface SetupRules<Types extends GameTypes = GameTypes, Settled extends object = object> {
  name: Types["name"];
  /** The newest. Every earlier one must still play as it did. */
  rulesVersion: number;
  /** A cartridge has only its newest rules. */
  isCartridge?: boolean;
  /** The keys that it may have beyond the common ones. */
  keys: readonly string[];
  /** For a game that cannot last longer, and is slow to check. A longer replay is refused unplayed. */
  longestTicks?: number;
  /** Checks those keys, and returns a copy with every default filled in. */
  settle(setup: Record<string, unknown>, rulesVersion: number): Settled;
}

/** All that the engine needs to play a game. */
export interface GameDefinition<Settled extends object = object, Save extends object = object>
  extends SetupRules<GameTypes, Settled> {
  /** The number under which it is registered in the core. */
  id: number;
  eventNames: Names;
  shapeNames: Names;
  /** Lays its settings and levels out as its `contract.ts` says, if it has any. */
  pack?(setup: Settled & { seed: number; rulesVersion: number }): Uint8Array;
  /** Makes a whole save from the part that the core reports. Without it, the game has no saves. */
  save?(reported: object, settings: Settled): Save;
}

/**
 * Stored items are named after their game, with a colon or a slash before the rest. So one name that
 * passes here cannot reach the items of another.
 */
export function isGameName(name: unknown): name is string {
  // "constructor" is a key of every object, and so of every table by game.
  return typeof name === "string" && /^[a-z][a-z\d-]{0,39}$/.test(name) && !(name in {});
}

/** Finds a game by a name from anywhere. */
export function gameNamed<Game extends SetupRules>(games: readonly Game[], name: unknown): Game {
  const names = games.map((game) => game.name);
  return games[names.indexOf(checkChoice("bad-setup", "game", name as string, names))];
}
