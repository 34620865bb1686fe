// What a player earns over many runs. Each thing is a name in the store.

import { Family, ROUNDS, ShotblastGauge } from "../../../assembly/games/shotblast/contract.ts";
import { namesIn } from "../../../common/base/names-in.ts";
import type { Status } from "../../../common/engine/types.ts";
import {
  FEATS,
  type Feat,
  hasWonRun,
  LOCKED_AT_FIRST,
} from "../../../common/games/shotblast/feats.ts";
import { TIERS, type TierName } from "../../../common/games/shotblast/setup.ts";
import { type GameConfig, gameOfTable } from "../../storage/config.ts";
import { earn, readEarned } from "../../storage/earned.ts";
import { listGames } from "../../storage/log.ts";
import type { Store } from "../../storage/store.ts";

export type FamilyName = Exclude<keyof typeof Family, "picture">;
export const FAMILIES = namesIn(Family).slice(0, Family.picture) as FamilyName[];

/** Someone who played while every upgrade was free. They keep them all. */
const VETERAN = "veteran";

export const featName = (feat: Feat): string => `feat:${feat}`;
export const pieceName = (family: FamilyName, tier: TierName): string => `piece:${family}:${tier}`;
export const winName = (tier: TierName): string => `win:${tier}`;

export class Progress {
  readonly #earned: ReadonlySet<string>;

  constructor(earned: ReadonlySet<string>) {
    this.#earned = earned;
  }

  /** Games from before there was anything to earn may come at any time, in a backup. */
  static read(store: Store): Progress {
    const early = listGames(store).filter(
      ({ table, score, facts }) =>
        gameOfTable(table) === "shotblast" && score > 0 && !facts?.earned,
    );
    if (early.length > 0) earn(store, "shotblast", VETERAN);
    // The log does not say whether the last round was won.
    if (early.some(({ level }) => level === ROUNDS)) earn(store, "shotblast", winName("bench"));
    return new Progress(readEarned(store, "shotblast"));
  }

  get locked(): Feat[] {
    return this.#earned.has(VETERAN) ? [] : LOCKED_AT_FIRST.filter((feat) => !this.hasDone(feat));
  }

  get restored(): FamilyName[] {
    return FAMILIES.filter((family) => this.tiersOf(family).length > 0);
  }

  hasDone(feat: Feat): boolean {
    return this.#earned.has(featName(feat));
  }

  hasWon(tier: TierName): boolean {
    return this.#earned.has(winName(tier));
  }

  isOpen(tier: TierName): boolean {
    const at = TIERS.indexOf(tier);
    return at === 0 || TIERS.slice(at - 1).some((each) => this.hasWon(each));
  }

  /** The tiers in which a family has been restored. */
  tiersOf(family: FamilyName): TierName[] {
    return TIERS.filter((tier) => this.#earned.has(pieceName(family, tier)));
  }

  /** All that a run has to its name just now, whether it is new or not. */
  earnedBy(
    config: GameConfig<"shotblast">,
    status: Status,
    gauges: Float32Array,
    isChallenge: boolean,
  ): string[] {
    const { tier = "bench", shot = 1, rulesVersion } = config;
    const past = rulesVersion === 1 && !isChallenge ? [VETERAN] : [];
    // A serve of thousands would do any feat.
    if (shot > 1) return past;
    const family =
      gauges[ShotblastGauge.won] >= 0 ? FAMILIES[gauges[ShotblastGauge.family]] : undefined;
    const restored = new Set([...this.restored, ...(family ? [family] : [])]).size;
    const run = { ...status, gauges, tier, restored };
    return [
      ...past,
      ...(family ? [pieceName(family, tier)] : []),
      ...LOCKED_AT_FIRST.filter((feat) => FEATS[feat](run)).map(featName),
      ...(hasWonRun(run) ? [winName(tier)] : []),
    ];
  }
}
