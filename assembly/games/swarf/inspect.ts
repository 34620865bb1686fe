// What is on the tube, as plain data. Its type is `SwarfState`, in the worker.

import * as report from "../../core/report";
import { GIRDERS, SPANNER, SwarfBase } from "./base";
import { SLOTS } from "./contract";
import { stepInterval } from "./difficulty";
import { kindOf } from "./formation";
import { platingOf } from "./girders";
import { Plating } from "./plating";
import { COLUMNS, CURLS, Swarf } from "./state";

/** In the order of `Piece`. */
export const KIND_NAMES: StaticArray<string> = [
  "wingNut",
  "hexNut",
  "bolt",
  "washer",
  "lockNut",
  "screw",
  "spring",
  "rivet",
  "capNut",
  "starWasher",
  "coupling",
  "cog",
  "nozzle",
  "saw",
  "hammer",
  "hopper",
];
const SOLID = 0x23; // #
const WORN = 0x20; // space

export function inspectSwarf(game: Swarf): void {
  reportBase(game);
  reportPoint("pin", game.pinFlying, game.pinX, game.pinY);

  openAt("formation", game.formation.x, game.formation.y);
  report.number("direction", game.formation.direction);
  report.number("pose", game.formation.pose);
  report.number("interval", stepInterval(game));
  report.close();

  report.openList("fasteners");
  for (let slot = 0; slot < SLOTS; slot++) {
    if (game.formation.has(slot)) reportFastener(game, slot);
  }
  report.close();

  report.openList("curls");
  for (let index = 0; index < CURLS; index++) {
    const curl = game.curl(index);
    if (curl.falling) reportPoint("", true, curl.x, curl.y);
  }
  report.close();
}

export function reportBase(game: SwarfBase): void {
  const spanner = game.targets.at(SPANNER);
  reportPoint("driver", game.driver.present, game.driver.x, game.driver.y);
  reportPoint("spanner", spanner.present, spanner.x, spanner.y);
  report.openList("girders");
  for (let index = 0; index < GIRDERS; index++) reportPlating("", platingOf(game, index));
  report.close();
}

function reportFastener(game: Swarf, slot: i32): void {
  const body = game.targets.at(slot);
  openAt("", body.x, body.y);
  report.text("kind", KIND_NAMES[kindOf(slot)]);
  report.number("row", slot / COLUMNS);
  report.number("column", slot % COLUMNS);
  report.flag("diving", game.dive.has(slot));
  report.close();
}

export function reportPlating(key: string, plating: Plating): void {
  const plate = plating.plate;
  openAt(key, plating.left, plating.top);
  report.openList("rows");
  for (let row = 0; row < plate.rows; row++) {
    for (let column = 0; column < plate.columns; column++) {
      report.letter(plate.solid(column, row) ? SOLID : WORN);
    }
    report.spelled("");
  }
  report.close();
  report.close();
}

export function reportPoint(key: string, present: bool, x: f32, y: f32): void {
  if (present) {
    openAt(key, x, y);
    report.close();
  } else {
    report.absent(key);
  }
}

export function openAt(key: string, x: f32, y: f32): void {
  report.openObject(key);
  report.number("x", x);
  report.number("y", y);
}
