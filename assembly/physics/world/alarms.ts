// Gives balls new countdowns to the next cell or edge.

import { Pointer } from "../../core/arrays";
import { anyLaterEdition } from "./edition";
import { LOT } from "./list";
import { clearTimeCurving, clearTimeFalling, HORIZON, Scan } from "./lookahead";
import { wholeTicks } from "./maths";
import { World } from "./world";

const SCANS = memory.data(LOT * offsetof<Scan>(), 8);
/** The scans that still need work. Each is written here, and kept only by counting it. */
const PENDING = changetype<Pointer<usize>>(memory.data(LOT * sizeof<usize>(), 4));

/** `places` is a list of i32s. */
export function setAlarms(world: World, places: usize, count: i32): void {
  for (let first = 0; first < count; first += LOT)
    setLot(
      world,
      changetype<Pointer<i32>>(places + first * sizeof<i32>()),
      min(count - first, LOT),
    );
}

function setLot(world: World, places: Pointer<i32>, count: i32): void {
  const balls = world.balls;
  let searches = 0;
  for (let index = 0; index < count; index++) {
    const kind = world.kindAt(places[index]);
    const scan = scanAt(index);
    scan.follow(world, kind, balls.at(places[index]));
    if (!kind.isBallistic) scan.time = clearTimeCurving(world, kind, scan);
    else if (anyLaterEdition && kind.pullY !== 0) scan.time = clearTimeFalling(world, kind, scan);
    else {
      PENDING[searches] = changetype<usize>(scan);
      searches += scan.aim(world, kind.leeway, HORIZON);
    }
  }
  for (let index = 0; index < searches; index++) changetype<Scan>(PENDING[index]).search(world);
  for (let index = 0; index < count; index++)
    store<u8>(balls.gridTicks.items + places[index], wholeTicks(scanAt(index).time));
}

function scanAt(index: i32): Scan {
  return changetype<Scan>(SCANS + index * offsetof<Scan>());
}
