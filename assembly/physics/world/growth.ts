// Cells have been added: the balls that were bound for them look ahead again, and those that they
// have landed on are moved.

import { Pointer } from "../../core/arrays";
import { setAlarms } from "./alarms";
import { listBits, OVERRUN } from "./bits";
import { aimAtPatches, boundForPatches } from "./bound";
import { liveIn, zerosIn } from "./coast";
import { Cost, spend } from "./effort";
import { LOT } from "./list";
import { isClearOfGrid } from "./overlap";
import { findRefuge, stepAside } from "./refuge";
import { isUnsettled, wakeResters } from "./rest";
import { moveTo, refreshFinder, standing } from "./shove";
import { DRIFT_GRAINS } from "./tolerances";
import { World } from "./world";

/** Adding cells makes this much heat, and a tick takes 1 away. So much heat keeps the ghosts. */
const HEAT = 8;
const HAUNTING_HEAT = 32;
const MOST_HEAT = 64;
/** So often, the ghosts of cells that have not come back are laid. */
const GHOST_TICKS = 128;

const CAUGHT = changetype<Pointer<i32>>(memory.data((LOT + OVERRUN) * sizeof<i32>(), 4));

export function makeRoomForCells(world: World): void {
  const balls = world.balls;
  const cells = world.cells;
  const added = cells.added;
  if (cells.grown.isEmpty) return;
  if (isUnsettled(world)) wakeResters(world);
  refreshFinder(world);
  world.fullFor = null;
  aimAtPatches(world, world.standoff + DRIFT_GRAINS * world.grain);
  for (let first = 0; first < balls.count; first += LOT) {
    const live = liveIn(balls.count - first);
    let near = added.count > 0 ? warn(world, first, boundForPatches(world, first) & live) : u64(0);
    if (cells.hasRevived) near = live;
    // A ball that has a clear tick ahead of it cannot be on a cell now.
    const countdowns = balls.gridTicks.items + first;
    if (near) near &= zerosIn(countdowns, countdowns);
    for (; near; near &= near - 1) freeBall(world, first + i32(ctz(near)));
  }
  spend(balls.count * Cost.glance * (1 + added.count));
  balls.dropLeavers();
  forgetGrowth(world);
  if (world.isLater) warm(world);
}

/** Call this when no ball needs to hear of the cells that were added. Filed bodies still do. */
export function forgetGrowth(world: World): void {
  const cells = world.cells;
  const filed = world.finder.filed;
  if (world.isLater) {
    for (let body = filed.first(cells.grown); body; body = filed.next())
      world.bodies.grounded.add(body);
  }
  cells.added.count = 0;
  cells.grown.clear();
  cells.hasRevived = false;
}

/** Gives new countdowns to the balls of a lot that are caught, and returns their bits. */
function warn(world: World, first: i32, caught: u64): u64 {
  const count = i32(popcnt(caught));
  listBits(caught, first, changetype<usize>(CAUGHT));
  for (let index = 0; index < count; index++) {
    if (world.balls.isResting(CAUGHT[index])) world.balls.wake(CAUGHT[index]);
  }
  setAlarms(world, changetype<usize>(CAUGHT), count);
  return caught;
}

function freeBall(world: World, place: i32): void {
  const ball = world.balls.at(place);
  if (world.isSpent || isClearOfGrid(world, world.kindAt(place), ball.x, ball.y)) return;
  const flight = standing(world, place);
  moveTo(world, place, flight, stepAside(world, flight) || findRefuge(world, flight));
}

function warm(world: World): void {
  world.growthHeat = min(world.growthHeat + HEAT, MOST_HEAT);
  if (world.growthHeat >= HAUNTING_HEAT && !world.cells.all.isHaunted) haunt(world, true);
}

/** Call this as a tick ends. */
export function ageGhosts(world: World): void {
  if (world.growthHeat === 0) return;
  world.growthHeat--;
  if (world.cells.all.isHaunted && (world.growthHeat === 0 || ++world.ghostAge >= GHOST_TICKS))
    haunt(world, world.growthHeat > 0);
}

/**
 * Starts the ghosts afresh from the live cells, or stops watching them. A countdown never outlasts
 * the way to a ghost, so it stays good either way.
 */
function haunt(world: World, isOn: bool): void {
  const cells = world.cells;
  world.ghostAge = 0;
  for (let index = 0; index < cells.viewCount; index++) {
    const solids = cells.view(index);
    if (isOn) solids.ghosts.copy(solids.live);
    solids.watched = isOn ? solids.ghosts : solids.live;
  }
}
