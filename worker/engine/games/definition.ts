import type { GameId } from "../../../assembly/contract.ts";

/** The names of an enum's members, by value. */
export type Names = Readonly<Record<number, string>>;

/** What the engine must know of a game, beyond the calls that all games answer. */
export interface GameDefinition<Settings> {
  id: GameId;
  rulesVersion: number;
  eventNames: Names;
  shapeNames: Names;
  /** The keys that its setup may have beyond the common ones. */
  settingKeys: readonly string[];
  /** Checks those keys, and returns a copy with every default filled in. */
  settle(setup: Record<string, unknown>): Settings;
}
