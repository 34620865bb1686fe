import { Phase, TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import { SwarfBase } from "./base";
import { LINE_Y, RAIL_MARGIN, SwarfEvent, SwarfShape } from "./contract";
import { clamp } from "./geometry";
import { DRIVER_TIP, SHAPES } from "./shapes";

export const DRIVER_Y: f32 = f32(LINE_Y) + DRIVER_TIP;
export const LIVES = 3;
/** From the loss of a driver to the next one. */
export const LOST_TICKS = 100;

export function mountDriver(game: SwarfBase): void {
  game.driver.place(SHAPES[SwarfShape.driver], f32(TUBE_WIDTH) / 2, DRIVER_Y);
}

export function steerDriver(game: SwarfBase, pace: f32): void {
  const driver = game.driver;
  const wanted = game.hasPointer
    ? game.pointer * f32(TUBE_WIDTH) - driver.x
    : f32(game.steering) * pace;
  if (wanted === 0) return;
  driver.place(driver.outline, onRail(driver.x + clamp(wanted, -pace, pace)), DRIVER_Y);
}

/** The nearest place that the driver can reach. */
export function onRail(x: f32): f32 {
  return clamp(x, f32(RAIL_MARGIN), f32(TUBE_WIDTH - RAIL_MARGIN));
}

export function wreckDriver(game: SwarfBase, cause: SwarfEvent, livesLeft: i32): void {
  game.lives = livesLeft;
  emit(cause, game.driver.x, game.driver.y);
  game.driver.remove();
  game.enter(Phase.lost);
}
