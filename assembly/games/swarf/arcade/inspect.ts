// What is on the tube, as plain data. Its type is `SwarfState`, with `arcade` filled in.

import * as report from "../../../core/report";
import { POSES, SwarfShape } from "../contract";
import { KIND_NAMES, openAt, reportBase, reportPlating, reportPoint } from "../inspect";
import { middleOf, STEP_BEATS, tempoOf } from "./formation";
import { hullOf } from "./machine";
import { Activity, Arcade, firstOf, Missiles } from "./state";

/** In the order of `Tool`. */
const TOOL_NAMES: StaticArray<string> = ["fan", "punch", "oil", "guard", "spare"];

export function inspectArcade(game: Arcade): void {
  reportBase(game);
  reportFirstPin(game.pins);
  reportFormation(game);
  report.openList("fasteners");
  for (let rest = game.alive; rest; rest &= rest - 1) reportMember(game, firstOf(rest));
  report.close();
  reportMissiles("curls", game.hazards);

  report.openObject("arcade");
  reportMissiles("pins", game.pins);
  reportMissiles("drops", game.drops);
  report.number("left", game.left);
  report.number("chain", game.chain);
  report.flag("guard", game.hasGuard);
  if (game.toolTicks > 0) report.text("tool", TOOL_NAMES[game.tool]);
  else report.absent("tool");
  if (game.hull.rows > 0) reportPlating("plating", hullOf(game));
  else report.absent("plating");
  report.close();
}

function reportFirstPin(pins: Missiles): void {
  let index = 0;
  while (index < pins.count - 1 && !pins.at(index).flying) index++;
  reportPoint("pin", pins.at(index).flying, pins.at(index).x, pins.at(index).y);
}

function reportFormation(game: Arcade): void {
  const nextX = middleOf(game, game.clock + STEP_BEATS).x;
  const middle = middleOf(game, game.clock);
  openAt("formation", middle.x, middle.y);
  report.number("direction", nextX < middle.x ? -1 : 1);
  report.number("pose", i32(game.clock / STEP_BEATS) % POSES);
  report.number("interval", STEP_BEATS / max<f32>(tempoOf(game), 1));
  report.close();
}

function reportMember(game: Arcade, slot: i32): void {
  const member = game.member(slot);
  const body = game.targets.at(slot);
  if (!body.present) return;
  openAt("", body.x, body.y);
  report.text("kind", KIND_NAMES[member.piece]);
  report.number("row", member.row);
  report.number("column", member.column);
  report.flag("diving", member.activity === Activity.attacking);
  report.number("strength", member.strength);
  report.close();
}

function reportMissiles(key: string, missiles: Missiles): void {
  report.openList(key);
  for (let index = 0; index < missiles.count; index++) {
    const missile = missiles.at(index);
    if (!missile.flying) continue;
    openAt("", missile.x, missile.y);
    if (missile.shape >= SwarfShape.fan)
      report.text("tool", TOOL_NAMES[missile.shape - SwarfShape.fan]);
    report.close();
  }
  report.close();
}
