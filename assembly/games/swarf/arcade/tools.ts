// What falls from the spanner and from a wrecked machine, and what it does once it is caught.

import { TICKS_PER_SECOND, TUBE_HEIGHT } from "../../../core/contract";
import { emit } from "../../../core/output";
import { SPANNER } from "../base";
import { SwarfEvent, SwarfShape, Tool } from "../contract";
import { DRIVER_Y } from "../driver";
import { knockSpanner, sendSpanner, tumbleSpanner } from "../spanner";
import { MIDDLE_X } from "./formation";
import { addLife } from "./score";
import { Arcade, DROPS } from "./state";

export const TOOL_TICKS = 10 * TICKS_PER_SECOND;
/** The spanner has the tools before the spare. */
export const SPANNER_TOOLS = Tool.spare;

/** It crosses below the formation, where it can be hit. */
const SPANNER_Y: f32 = 396;
export const FIRST_SPANNER_WAIT = 9 * TICKS_PER_SECOND;
const SPANNER_WAIT = 16 * TICKS_PER_SECOND;

const GRAVITY: f32 = 0.06;
const FALL_SPEED: f32 = 2.2;
const DRIFT: f32 = 0.5;
const CATCH_REACH: f32 = 26;

export function moveSpanner(game: Arcade): void {
  if (game.spannerDirection === 0 && --game.spannerWait <= 0) {
    sendSpanner(game);
    game.spannerWait = SPANNER_WAIT;
  }
  tumbleSpanner(game, SPANNER_Y);
}

export function breakSpanner(game: Arcade): void {
  const body = game.targets.at(SPANNER);
  dropTool(game, game.nextTool, body.x, body.y);
  game.nextTool = (game.nextTool + 1) % SPANNER_TOOLS;
  knockSpanner(game);
}

/** It is tossed toward the middle, so that it must be fetched and never leaves by a side. */
export function dropTool(game: Arcade, tool: Tool, x: f32, y: f32): void {
  game.drops.launch(SwarfShape.fan + tool, x, y, copysign(DRIFT, MIDDLE_X - x), -FALL_SPEED);
}

export function fallTools(game: Arcade): void {
  for (let index = 0; index < DROPS; index++) {
    const drop = game.drops.at(index);
    if (!drop.flying) continue;
    drop.vy = min(drop.vy + GRAVITY, FALL_SPEED);
    drop.x += drop.vx;
    drop.y += drop.vy;
    const isCaught = max(abs(drop.x - game.driver.x), abs(drop.y - DRIVER_Y)) < CATCH_REACH;
    drop.flying = !isCaught && drop.y < f32(TUBE_HEIGHT);
    if (isCaught) take(game, drop.shape - SwarfShape.fan);
  }
}

function take(game: Arcade, tool: Tool): void {
  emit(SwarfEvent.caught, game.driver.x, DRIVER_Y, tool);
  if (tool === Tool.spare) {
    addLife(game);
  } else if (tool === Tool.guard) {
    game.hasGuard = true;
  } else {
    game.tool = tool;
    game.toolTicks = TOOL_TICKS;
  }
}
