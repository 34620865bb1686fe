import type { SetupRules } from "../../common/engine/definition.ts";
import { settleSetup } from "../../common/engine/setup.ts";
import type { GameName } from "../../common/games/list.ts";
import type { SetupOf } from "../../common/games/types.ts";
import { digest } from "./ids.ts";

/** A setup whose seed, if absent, is drawn afresh for each game. */
export type GameConfig<Name extends GameName = GameName> = {
  [Each in Name]: Omit<SetupOf<Each>, "seed"> & { seed?: number };
}[Name];

export type Fields = Record<string, unknown>;

/** What storage needs to know of a game. */
export interface StorageSpec<Name extends GameName = GameName> {
  name: Name;
  setupRules: SetupRules;
  /**
   * For each field of its setup: whether games that differ in it keep separate scores. Stored scores
   * are found by these, so keep their order, and let a new field be absent unless it is chosen.
   */
  table: Record<OwnField<Name>, boolean>;
  levels?: LevelFields;
  /** The fields that a newcomer gets, on a page that welcomes newcomers. */
  welcome?: Fields;
}

type OwnField<Name extends GameName> = Exclude<
  keyof SetupOf<Name>,
  "game" | "seed" | "rulesVersion" | "record"
>;

export interface LevelFields {
  /** The field of the setup that lists the levels. */
  field: string;
  /** Other fields that belong to one set of levels, and mean nothing with the next. */
  dependents?: readonly string[];
}

export function defined(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** Checks a game's fields as the engine will, and returns a copy with defaults filled in. */
export function configFor({ setupRules }: StorageSpec, fields: Fields): GameConfig {
  return configAmong([setupRules], fields);
}

export function configAmong(games: readonly SetupRules[], fields: Fields): GameConfig {
  const { seed, ...config } = settleSetup(games, { seed: 0, ...defined(fields) });
  return (fields.seed === undefined ? config : { ...config, seed }) as GameConfig;
}

export function gameOfTable(table: string): string {
  return table.split(":")[0];
}

/** Each set of levels and settings has its own scores. This names them. */
export function tableOf({ table }: StorageSpec, config: GameConfig): string {
  const fields: Fields = config;
  const terms = Object.entries(table)
    .filter(([key, counts]) => counts && fields[key] !== undefined)
    .map(([key]) => [key, fields[key]]);
  return terms.length === 0 ? config.game : `${config.game}:${digest(terms)}`;
}
