import { TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import { SPANNER, SwarfBase } from "./base";
import { SwarfEvent, SwarfShape } from "./contract";
import { SHAPES } from "./shapes";

export const SPANNER_SPEED: f32 = 1.75;
/** It starts and ends this far off the tube, wholly out of sight. */
const OFFSTAGE: f32 = 24;
const TICKS_PER_HALF_TURN = 28;
export const TOP_PRIZE = 300;
const PRIZES: StaticArray<i32> = [50, 50, 50, 100, 100, 150, 150, TOP_PRIZE];

export function sendSpanner(game: SwarfBase): void {
  game.spannerDirection = game.randomSign();
  game.spannerTicks = 0;
}

export function tumbleSpanner(game: SwarfBase, y: f32): void {
  if (game.spannerDirection === 0) return;
  const ticks = game.spannerTicks++;
  const direction = f32(game.spannerDirection);
  const halfWay = f32(TUBE_WIDTH) / 2 + OFFSTAGE;
  const fromMiddle = f32(ticks) * SPANNER_SPEED - halfWay;
  if (fromMiddle > halfWay) {
    removeSpanner(game);
    return;
  }
  const x = f32(TUBE_WIDTH) / 2 + direction * fromMiddle;
  const angle = (direction * Mathf.PI * f32(ticks)) / f32(TICKS_PER_HALF_TURN);
  const body = game.targets.at(SPANNER);
  body.place(SHAPES[SwarfShape.spanner], x, y, Mathf.cos(angle), Mathf.sin(angle));
  if (ticks % TICKS_PER_HALF_TURN === 0) emit(SwarfEvent.tumble, x, y);
}

export function knockSpanner(game: SwarfBase): void {
  const body = game.targets.at(SPANNER);
  const points = PRIZES[game.randomBelow(PRIZES.length)];
  game.score += points;
  emit(SwarfEvent.prize, body.x, body.y, points);
  removeSpanner(game);
}

export function removeSpanner(game: SwarfBase): void {
  game.spannerDirection = 0;
  game.targets.at(SPANNER).remove();
}
