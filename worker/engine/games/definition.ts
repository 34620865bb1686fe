import type { GameId } from "../../../assembly/contract.ts";

/** The names of an enum's members, by value. */
export type Names = Readonly<Record<number, string>>;

/** What the engine must know of a game, beyond the calls that all games answer. */
export interface GameDefinition<Settings, Save = never> {
  id: GameId;
  rulesVersion: number;
  eventNames: Names;
  shapeNames: Names;
  /** The keys that its setup may have beyond the common ones. */
  settingKeys: readonly string[];
  /** Checks those keys, and returns a copy with every default filled in. */
  settle(setup: Record<string, unknown>): Settings;
  /** Lays settled settings out as its `contract.ts` says, if it has any. */
  pack?(settings: Settings, seed: number): Uint8Array;
  /** Makes a whole save from the part that the core reports. */
  save?(reported: object, settings: Settings): Save;
}
