// The band above the field: the stage, the multiplier, the speeds and the pallet's shrinkage.

import {
  BlockbusterGauge,
  BRICKS_A_CHAIN_STEP,
  SPEED_LIMIT,
  TOP_LAUNCH_SPEED,
} from "../../../assembly/games/blockbuster/contract.ts";
import type { Words } from "../../kit/words.ts";
import type { Upcoming } from "../../tube/bakery.ts";
import { remembered, type Shape } from "../../tube/shape.ts";
import { write } from "../../tube/text.ts";
import type { Tube } from "../../tube/tube.ts";
import { chainMultiplier } from "../arcade-show.ts";
import { box } from "../court.ts";
import type { Key } from "./words.ts";

const LEFT = 14;
const RIGHT = 466;
const BAR_LEFT = 84;
const BAR_LENGTH = 192;
const BAR_Y = 57;

const LIMIT: Shape = { segments: [0, 0, BAR_LENGTH, 0], weight: 2.6, glow: 0.4 };
const speedLine = remembered(
  (length: number): Shape => ({ segments: [0, 0, length, 0], weight: 0.8, fleeting: true }),
  16,
);
/** Hollow below the top launch speed, and filled at it. */
const RISING: Shape = { segments: box(-2.5, -6, 2.5, 6), weight: 0.7 };
const TOPPED: Shape = { segments: [0, -5, 0, 5], weight: 3.6 };

/** What the chain multiplies points by. The classic rules have no such gauge. */
export function chainedIn(gauges: Float32Array): number {
  return chainMultiplier(gauges[BlockbusterGauge.chain] ?? 0, BRICKS_A_CHAIN_STEP);
}

export function upcomingStageName(name: string): Upcoming {
  return (tube) => writeStageName(tube, name);
}

function writeStageName(tube: Tube, name: string): void {
  write(tube, name, LEFT, 20, { size: 16, anchor: 0, room: 330 });
}

export function drawDashboard(
  tube: Tube,
  gauges: Float32Array,
  stage: string,
  words: Words<Key>,
): void {
  const along = (speed: number): number => Math.round((speed / SPEED_LIMIT) * BAR_LENGTH);
  const multiplier = gauges[BlockbusterGauge.multiplier] * chainedIn(gauges);
  writeStageName(tube, stage);
  const style = { size: 16, anchor: 1, room: 110, alpha: multiplier > 1 ? 1 : 0.5 };
  write(tube, `×${multiplier}`, RIGHT, 20, style);

  write(tube, words("speed"), LEFT, BAR_Y - 4, { size: 11, anchor: 0, alpha: 0.8, room: 62 });
  tube.stamp(LIMIT, BAR_LEFT, BAR_Y, 0.45);
  for (let ball = 0; ball < 3; ball++) {
    const speed = gauges[BlockbusterGauge.speed0 + ball];
    if (speed > 0) tube.stamp(speedLine(along(speed)), BAR_LEFT, BAR_Y - 9 - 4.5 * ball);
  }
  const launch = gauges[BlockbusterGauge.launchSpeed];
  tube.stamp(launch < TOP_LAUNCH_SPEED ? RISING : TOPPED, BAR_LEFT + along(launch), BAR_Y);

  const amount = Math.round(2 * gauges[BlockbusterGauge.shrinkage]);
  const shrinkage = { size: 11, anchor: 1, alpha: amount > 0 ? 1 : 0.6, room: 170 };
  write(tube, words("shrinkage", { amount }), RIGHT, BAR_Y - 4, shrinkage);
}
