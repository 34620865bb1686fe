// What a host can call on a world. `worker/kernels/world/exports.ts` has the same list.

import { Pointer } from "../../core/arrays";
import { castRays } from "./cast";
import { traceContour } from "./contour";
import { Stop } from "./contract";
import { resetEffort } from "./effort";
import { List } from "./list";
import { refreshFinder } from "./shove";
import { summariseWorld } from "./state";
import { tickWorld } from "./tick";
import { World } from "./world";

export { addWorldCircle, addWorldOutline, createWorld, releaseWorld, reserveWorld } from "./create";
export {
  addWorldBalls,
  beginStep,
  carveWorld,
  removeWorldBalls,
  settleWorld,
  setWorldBalls,
  setWorldCellLayers,
  setWorldCells,
  setWorldGravity,
} from "./edits";
export { moveWorldBodies, putWorldBodies, removeWorldBody } from "./put";
export {
  checksumBytes,
  hashBytes,
  hashWorld,
  readWorldBodies,
  restoreWorld,
  summariseWorld,
} from "./state";

/** Returns a record of `SummaryField`. A step that is stopped ends after the tick in hand. */
export function stepWorld(world: World, ticks: i32): Pointer<i32> {
  world.touches.stamp(0);
  let tick = 0;
  while (tick < ticks && world.stop === Stop.none) {
    tickWorld(world, ticks - tick);
    world.touches.stamp(++tick);
  }
  const loose = world.bodies.loose;
  for (let place = 0; tick < ticks && place < loose.count; place++) {
    if (loose.at(place).hasGoal) loose.at(place).halt();
  }
  return summariseWorld(world);
}

/** As `castRays`. Returns false if it was stopped, for the effort that it took. */
export function castWorld(
  world: World,
  rays: usize,
  count: i32,
  options: Pointer<f64>,
  answers: usize,
): bool {
  resetEffort();
  refreshFinder(world);
  castRays(world, rays, count, options, answers);
  return !world.isSpent;
}

/** Returns a record of `ContourField`, or null if memory is full. */
export function traceWorld(world: World): List | null {
  return traceContour(world.cells, world.contour) ? world.contour : null;
}
