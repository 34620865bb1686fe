import { PLAYER_FIGURE } from "../../../core/contract";
import { drawOutline, gauges } from "../../../core/output";
import { GIRDERS, SPANNER } from "../base";
import { SwarfShape } from "../contract";
import { curlAt, drawBody } from "../draw";
import { drawGirders } from "../girders";
import { SHAPES } from "../shapes";
import { BAND_ROWS, cogStrengthLeft, hullOf } from "./machine";
import { isJustDented } from "./members";
import { percentOf } from "./score";
import { Activity, Arcade, HAZARDS, Missiles, PINS } from "./state";
import { TOOL_TICKS } from "./tools";

const SHIELD_FIGURE = PLAYER_FIGURE + 1;
const FIRST_TARGET_FIGURE = SHIELD_FIGURE + 1;
const FIRST_PIN_FIGURE = FIRST_TARGET_FIGURE + SPANNER + 1;
const FIRST_HAZARD_FIGURE = FIRST_PIN_FIGURE + PINS;
const FIRST_DROP_FIGURE = FIRST_HAZARD_FIGURE + HAZARDS;

export function drawArcade(game: Arcade): void {
  const driver = game.driver;
  drawGirders(game);
  if (game.hull.rows > 0) hullOf(game).draw(GIRDERS, BAND_ROWS);
  drawBody(PLAYER_FIGURE, driver, game.safeTicks > 0);
  if (game.hasGuard) drawOutline(SHIELD_FIGURE, SHAPES[SwarfShape.shield], driver.x, driver.y);
  for (let slot = 0; slot < SPANNER; slot++) {
    const member = game.member(slot);
    const isBright = member.activity === Activity.attacking || isJustDented(game, member);
    drawBody(FIRST_TARGET_FIGURE + slot, game.targets.at(slot), isBright);
  }
  drawBody(FIRST_TARGET_FIGURE + SPANNER, game.targets.at(SPANNER));
  drawMissiles(game.pins, FIRST_PIN_FIGURE);
  drawMissiles(game.hazards, FIRST_HAZARD_FIGURE);
  drawMissiles(game.drops, FIRST_DROP_FIGURE);

  // In the order of `SwarfGauge`.
  gauges.push(f32(game.chain));
  gauges.push(f32(game.tool));
  gauges.push(f32(game.toolTicks) / f32(TOOL_TICKS));
  gauges.push(f32(cogStrengthLeft(game)) / f32(max(game.cogStrength, 1)));
  gauges.push(f32(game.left));
  gauges.push(f32(game.knocked));
  gauges.push(f32(percentOf(game.allHits, game.allMisses)));
}

function drawMissiles(missiles: Missiles, firstFigure: i32): void {
  for (let index = 0; index < missiles.count; index++) {
    const missile = missiles.at(index);
    if (!missile.flying) continue;
    const isCurl = missile.shape === SwarfShape.curl0;
    const outline = isCurl ? curlAt(max<f32>(missile.y, 0)) : SHAPES[missile.shape];
    drawOutline(firstFigure + index, outline, missile.x, missile.y, 1, 0, !isCurl);
  }
}
