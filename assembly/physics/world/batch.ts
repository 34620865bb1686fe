// The balls' part of a tick. Nearly every ball only coasts. One gets a turn if a countdown of its
// own is over, or if a loose body is near it. A glance clears most of those, a survey clears more,
// and the rest are played in order.

import { setAlarms } from "./alarms";
import { auditCoasting } from "./audit";
import { ballAt } from "./balls";
import { listBits } from "./bits";
import { chartMovers } from "./chart-movers";
import { accelerate, coast, countDown, dueIn, liveIn } from "./coast";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { GRID_TICKS, glance, SCENERY_TICKS } from "./glance";
import { wholeAt } from "./lanes";
import { LOT } from "./list";
import { MET } from "./outcomes";
import { play } from "./play";
import { repeatTouches } from "./repeats";
import { isUnsettled } from "./rest";
import { canRicochet, commit, ricochet } from "./ricochet";
import { screen } from "./screen";
import { doubt, NO_EXCEPTIONS, PICKED, pickMeeting, survey } from "./survey";
import { BATCH, clearSuspects, isSuspect, PLACES, RECORDS, recordOf, SUSPECTS } from "./turns";
import { World } from "./world";

/** The countdown for scenery where there is none. */
const NO_SCENERY = 255;

/** Where a ball has less room than this many ticks' travel, a countdown is not worth finding. */
const CRAMPED_TICKS = 2;

/** Fewer than one in the first of these is few, and more than one in the second is many. */
const FEW = 6;
const MANY = 4;

/** The places of the balls that need a new countdown for the grid. */
const ALARMS = memory.data(BATCH * sizeof<i32>(), 4);

/** How many turns this batch has. */
let turns = 0;

export function moveBalls(world: World): void {
  const balls = world.balls;
  chartMovers(world, false);
  const ricochets = canRicochet(world);
  const isCramped = ricochets && isEverywhereCramped(world);
  world.lastTurns = 0;
  for (let first = 0, total = balls.count; first < total && !world.isSpent; first += BATCH) {
    moveBatch(world, first, min(total - first, BATCH), ricochets, isCramped);
    world.lastTurns += turns;
  }
  balls.dropLeavers();
}

/** Whether so few balls would get a countdown that it is quicker to survey them all. */
function isEverywhereCramped(world: World): bool {
  if (!world.scenery.isDrawn || world.hasResters) return false;
  // Among cells, surveying them all would itself give many a turn.
  if (world.lastTurns > world.balls.count / MANY && world.cells.all.live.isEmpty) return true;
  return world.scenery.meanRoom < world.standoff + CRAMPED_TICKS * world.balls.usualSpeed();
}

function moveBatch(world: World, first: i32, count: i32, ricochets: bool, isCramped: bool): void {
  const balls = world.balls;
  const records = changetype<usize>(balls.at(first));
  if (anyLaterEdition) accelerate(world, first, count);
  if (!(anyLaterEdition && isCramped)) chooseTurns(world, first, count);
  const sifted = isCramped ? count : turns;
  if (anyLaterEdition && ricochets && sifted > 0) {
    if (ASC_FEATURE_SIMD) sift<v128>(world, first, sifted, isCramped);
    else sift<f32>(world, first, sifted, isCramped);
  }
  playAll(world, first, first + count, anyLaterEdition && ricochets && turns > 0);
  spend(count * Cost.glance + turns * 3 * Cost.test);

  coast(records, count);
  countDown(balls.gridTicks.items + first, count);
  // Without scenery, the other countdown is left to stand.
  if (hasScenery(world)) countDown(balls.sceneryTicks.items + first, count);
  // The outcomes go over what coasting made of those balls.
  for (let turn = 0, total = turns; turn < total; turn++)
    ballAt(records, PLACES[turn] - first).copy(recordOf(turn));
  // With no cells, the next glance does as well for less.
  if (!isCramped && !world.cells.all.watched.isEmpty) lookAheadForTurns(world);
}

function hasScenery(world: World): bool {
  return anyLaterEdition && world.scenery.hasPieces;
}

function chooseTurns(world: World, first: i32, count: i32): void {
  // A map picks out many suspects, which need no glance. So those that do are seen to beforehand.
  const isMapped = world.movers.isMapped;
  if (isMapped) clearSuspects();
  else screen(world, first, count);
  giveTurns(world, first, count);
  // Among cells alone, the few that are due have nearly all come up to one.
  const isInVain = !hasScenery(world) && turns < count / FEW && !world.cells.all.watched.isEmpty;
  if (turns > 0 && !isInVain) keepUncleared(world);
  if (!isMapped) return;
  screen(world, first, count);
  giveTurns(world, first, count);
}

function giveTurns(world: World, first: i32, count: i32): void {
  const balls = world.balls;
  let next = changetype<usize>(PLACES);
  for (let index = 0; index < count; index += LOT) {
    const due = dueIn(balls, first + index) | load<u64>(SUSPECTS + (index >> 3));
    next = listBits(due & liveIn(count - index), first + index, next);
  }
  const total = i32((next - changetype<usize>(PLACES)) / sizeof<i32>());
  const records = balls.records.items;
  for (let turn = 0; turn < total; turn++) recordOf(turn).copy(ballAt(records, PLACES[turn]));
  turns = total;
}

/** Takes up the countdowns that a glance finds, and keeps the turns that it cannot clear. */
function keepUncleared(world: World): void {
  const gridTicks = world.balls.gridTicks.items;
  const sceneryTicks = world.balls.sceneryTicks.items;
  const isDrawn = anyLaterEdition && world.scenery.isDrawn;
  const undrawn = hasScenery(world) ? 0 : NO_SCENERY;
  const total = turns;
  let kept = 0;
  glance(world, total);
  spend(total * Cost.glance * 4);
  for (let turn = 0; turn < total; turn++) {
    const place = PLACES[turn];
    const grid = max<i32>(load<u8>(gridTicks + place), wholeAt(GRID_TICKS, turn));
    const found = select(wholeAt(SCENERY_TICKS, turn), undrawn, isDrawn);
    const scenery = max<i32>(load<u8>(sceneryTicks + place), found);
    store<u8>(gridTicks + place, grid);
    store<u8>(sceneryTicks + place, scenery);
    PLACES[kept] = place;
    recordOf(kept).copy(recordOf(turn));
    kept += i32(grid * scenery === 0) | isSuspect(place);
  }
  turns = kept;
}

/**
 * Surveys the turns, or with `isWhole` a whole batch from `first` on, and gives turns to those that
 * may meet something.
 */
function sift<Lanes>(world: World, first: i32, count: i32, isWhole: bool): void {
  const records = isWhole ? changetype<usize>(world.balls.at(first)) : RECORDS;
  survey<Lanes>(world, records, count, NO_EXCEPTIONS, MET);
  if (world.hasResters && !isWhole) return;
  // A ball that has come up to a cell keeps its turn, to be given its next countdown.
  for (let turn = 0; !isWhole && !world.cells.all.watched.isEmpty && turn < count; turn++) {
    if (world.balls.gridTicksOf(PLACES[turn]) === 0) doubt(MET, turn);
  }
  const kept = pickMeeting<Lanes>(MET, count);
  for (let turn = 0; turn < kept; turn++) {
    const index = PICKED[turn];
    PLACES[turn] = select(first + index, PLACES[index], isWhole);
    recordOf(turn).copy(ballAt(records, index));
    store<i32>(MET + turn * sizeof<i32>(), load<i32>(MET + index * sizeof<i32>()));
  }
  turns = kept;
}

function playAll(world: World, first: i32, end: i32, ricochets: bool): void {
  const count = turns;
  const mindsOthers = !ASC_NO_ASSERT || (anyLaterEdition && world.hasResters);
  if (ricochets) ricochet(world, count);
  let next = first;
  for (let turn = 0; turn < count; ) {
    const place = PLACES[turn];
    if (mindsOthers) passOver(world, next, place);
    next = place + 1;
    const unsettled = ricochets ? commit(world, turn, mindsOthers ? turn + 1 : count) : turn;
    if (unsettled > turn) turn = unsettled;
    else play(world, place, recordOf(turn++));
  }
  if (mindsOthers) passOver(world, next, end);
}

/** Does what is due, at their place in the order, for balls that have no turn. */
function passOver(world: World, first: i32, end: i32): void {
  const balls = world.balls;
  if (!ASC_NO_ASSERT) auditCoasting(world, first, end);
  if (!isUnsettled(world)) {
    if (world.restingTouches.count > 0) repeatTouches(world, first, end);
    return;
  }
  for (let place = first; place < end; place++) {
    if (!balls.isResting(place)) continue;
    assert(turns < BATCH);
    PLACES[turns] = place;
    recordOf(turns).copy(balls.at(place));
    play(world, place, recordOf(turns++));
  }
}

function lookAheadForTurns(world: World): void {
  const balls = world.balls;
  const count = turns;
  const gridTicks = balls.gridTicks.items;
  const sceneryTicks = balls.sceneryTicks.items;
  const leastTicks = hasScenery(world) ? 0 : NO_SCENERY;
  let alarms = 0;
  for (let turn = 0; turn < count; turn++) {
    const place = PLACES[turn];
    store<u8>(sceneryTicks + place, load<u8>(sceneryTicks + place) | leastTicks);
    store<i32>(ALARMS + alarms * sizeof<i32>(), place);
    alarms += i32(load<u8>(gridTicks + place) === 0);
  }
  setAlarms(world, ALARMS, alarms);
}
