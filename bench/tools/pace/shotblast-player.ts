// Has the model play Shotblast through the public engine, and notes how each round went.

import {
  FIGURE_SIZE,
  FigureField,
  TICKS_PER_SECOND,
  TUBE_WIDTH,
} from "../../../assembly/core/contract.ts";
import {
  OFFERS,
  PADDLE_Y,
  PICKUP_KINDS,
  ShotblastGauge,
  ShotblastShape,
  Upgrade,
} from "../../../assembly/games/shotblast/contract.ts";
import type { Settings } from "../../../common/games/shotblast/setup.ts";
import type { Engine, Frame, Input } from "../../../worker/entries/common.ts";
import { Random } from "../../scenes/portable/random.ts";
import { ModelPlayer, type Sight, type Skill } from "./model-player.ts";

/** The upgrades that it takes when it can, best first. Failing those, it takes the middle offer. */
export type Liking = readonly (keyof typeof Upgrade)[];

export const LIKINGS = {
  any: [],
  /** Those that build on each other, and those that cost more than they give. */
  good: ["sieve", "shrapnel", "caps", "grinder", "feeder", "quench", "reclaimer", "hopper"],
  poor: ["temper", "sill", "spare", "broad", "baffles", "magnet", "piecework"],
} satisfies Record<string, Liking>;

/** It minds the balls only while there are no more than this. */
const PRECIOUS = 3;
/** It passes slag at this distance. */
const BERTH = 80;
/** It presses Fire on one tick in this many. */
const FIRE_TICKS = 30;

export interface RoundPlayed {
  won: boolean;
  /** From the first serve. */
  seconds: number;
  livesLost: number;
  peak: number;
}

export interface RunPlayed {
  score: number;
  rounds: RoundPlayed[];
}

/** Without a `skill`, the pilot plays, and chooses for itself. */
export function playRun(
  engine: Engine,
  seed: number,
  skill?: Skill,
  liking: Liking = [],
  terms: Settings = {},
): RunPlayed {
  const game = engine.start({ game: "shotblast", seed, record: false, ...terms });
  const player = skill && new ModelPlayer(skill, { left: 0, right: TUBE_WIDTH }, new Random(seed));
  const rounds: RoundPlayed[] = [];
  let { frame, status } = game.advance([]);
  while (status.phase !== "over") {
    const options = { recycle: frame };
    const fire = (status.tick + 1) % FIRE_TICKS === 0;
    const input: Input = { x: choiceIn(frame, liking) ?? player?.pointer, fire };
    const tick = player ? game.advance([input], options) : game.watch(1, options);
    ({ frame, status } = tick);
    player?.see(sightOf(frame));
    rounds[status.level - 1] ??= { won: false, seconds: 0, livesLost: 0, peak: 0 };
    const round = rounds[status.level - 1];
    round.won ||= status.phase === "cleared";
    round.peak = Math.max(round.peak, frame.gauges[ShotblastGauge.shot]);
    if (!round.won && round.peak > 0) round.seconds += 1 / TICKS_PER_SECOND;
    if (tick.events.some(({ type }) => type === "lost")) round.livesLost++;
  }
  game.close();
  return { score: status.score, rounds };
}

/** The pointer's place under the offer that it likes best, while there are any. */
function choiceIn({ gauges }: Frame, liking: Liking): number | undefined {
  if (gauges[ShotblastGauge.chosen] < 0) return undefined;
  const offers = gauges.subarray(ShotblastGauge.offers, ShotblastGauge.offers + OFFERS);
  const places = liking.map((name) => offers.indexOf(Upgrade[name]));
  return ((places.find((place) => place >= 0) ?? 1) + 0.5) / OFFERS;
}

/** It goes for a pick-up as it would for a ball, and for a place beside slag that is coming its way. */
function sightOf({ figures, gauges }: Frame): Sight {
  const sight: Sight = { floor: PADDLE_Y, balls: new Map() };
  const paddleX = figures[FigureField.x];
  for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
    const outline = figures[at + FigureField.outline];
    const isPrecious = outline === ShotblastShape.ball && gauges[ShotblastGauge.shot] <= PRECIOUS;
    if (outline >= PICKUP_KINDS && !isPrecious) continue;
    const x = figures[at + FigureField.x];
    const isSlag = outline === ShotblastShape.slag;
    if (isSlag && Math.abs(x - paddleX) > BERTH) continue;
    const aside = isSlag ? (x < TUBE_WIDTH / 2 ? BERTH : -BERTH) : 0;
    sight.balls.set(figures[at + FigureField.id], { x: x + aside, y: figures[at + FigureField.y] });
  }
  return sight;
}
