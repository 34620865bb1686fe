// The balls' part of a tick. Nearly every ball only coasts. One gets a turn if a countdown of its own
// is over, or if a loose body is near it. A glance clears most of those, and the rest are played in
// order.

import { Pointer } from "../../core/arrays";
import { setAlarms } from "./alarms";
import { auditCoasting, auditShot } from "./audit";
import { ballAt } from "./balls";
import { listBits } from "./bits";
import { accelerate, coast, countDown, dueIn, liveIn } from "./coast";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { GRID_TICKS, glance, SCENERY_TICKS } from "./glance";
import { wholeAt } from "./lanes";
import { LOT } from "./list";
import { play, playShot } from "./play";
import { isUnsettled, repeatTouches } from "./rest";
import { canRicochet, ricochet, shotOf } from "./ricochet";
import { BATCH, isSuspect, PLACES, PLAYERS, recordOf, SUSPECTS } from "./turns";
import { World } from "./world";

/** The countdown for scenery where there is none. */
const NO_SCENERY = 255;

/** The places of the balls that need a new countdown for the grid. */
const ALARMS = changetype<Pointer<i32>>(memory.data(BATCH * sizeof<i32>(), 4));

/** How many turns this batch has, and how many of those are in `PLAYERS`. */
let turns = 0;
let players = 0;

export function moveBalls(world: World): void {
  const balls = world.balls;
  world.movers.chart(world, false);
  for (let first = 0, total = balls.count; first < total; first += BATCH)
    moveBatch(world, first, min(total - first, BATCH));
  balls.dropLeavers();
}

function moveBatch(world: World, first: i32, count: i32): void {
  const balls = world.balls;
  if (anyLaterEdition) accelerate(world, first, count);
  world.movers.screen(world, first, count, SUSPECTS);
  giveTurns(world, first, count);
  players = 0;
  if (turns > 0) {
    glance(world, turns);
    choosePlayers(world);
  }
  playAll(world, first, first + count);
  spend(count * Cost.glance + (turns + 2 * players) * Cost.test);

  coast(changetype<usize>(balls.at(first)), count);
  countDown(balls.gridTicks.items + first, count);
  // Without scenery, the other countdown is left to stand.
  if (hasScenery(world)) countDown(balls.sceneryTicks.items + first, count);
  finishTurns(world);
}

function hasScenery(world: World): bool {
  return anyLaterEdition && world.scenery.hasPieces;
}

function giveTurns(world: World, first: i32, count: i32): void {
  const balls = world.balls;
  let next = changetype<usize>(PLACES);
  for (let index = 0; index < count; index += LOT) {
    const due = dueIn(balls, first + index) | load<u64>(SUSPECTS + (index >> 3));
    next = listBits(due & liveIn(balls, first + index), first + index, next);
  }
  const total = i32((next - changetype<usize>(PLACES)) / sizeof<i32>());
  const records = balls.records.items;
  for (let turn = 0; turn < total; turn++) recordOf(turn).copy(ballAt(records, PLACES[turn]));
  turns = total;
}

/** Takes up the countdowns that the glance found, and lists the turns that it could not clear. */
function choosePlayers(world: World): void {
  const gridTicks = world.balls.gridTicks.items;
  const sceneryTicks = world.balls.sceneryTicks.items;
  const isDrawn = anyLaterEdition && world.scenery.isDrawn;
  const undrawn = hasScenery(world) ? 0 : NO_SCENERY;
  let count = 0;
  for (let turn = 0, total = turns; turn < total; turn++) {
    const place = PLACES[turn];
    const grid = max<i32>(load<u8>(gridTicks + place), wholeAt(GRID_TICKS, turn));
    const found = select(wholeAt(SCENERY_TICKS, turn), undrawn, isDrawn);
    const scenery = max<i32>(load<u8>(sceneryTicks + place), found);
    store<u8>(gridTicks + place, grid);
    store<u8>(sceneryTicks + place, scenery);
    PLAYERS[count] = turn;
    count += i32(grid === 0) | i32(scenery === 0) | isSuspect(place);
  }
  players = count;
}

function playAll(world: World, first: i32, end: i32): void {
  const count = players;
  const hasShots = count > 0 && canRicochet(world);
  const mindsOthers = !ASC_NO_ASSERT || (anyLaterEdition && world.hasResters);
  if (hasShots) ricochet(world, count);
  let next = first;
  for (let player = 0; player < count; player++) {
    const place = PLACES[PLAYERS[player]];
    const ball = recordOf(PLAYERS[player]);
    if (mindsOthers) passOver(world, next, place);
    next = place + 1;
    if (hasShots && !shotOf(player).hasGivenUp) {
      if (!ASC_NO_ASSERT) auditShot(world, place, shotOf(player));
      inline.always(playShot(world, place, ball, shotOf(player)));
    } else play(world, place, ball);
  }
  if (mindsOthers) passOver(world, next, end);
}

/** Does what is due, at their place in the order, for balls that have no turn to play. */
function passOver(world: World, first: i32, end: i32): void {
  const balls = world.balls;
  if (!ASC_NO_ASSERT) auditCoasting(world, first, end);
  if (!isUnsettled(world)) {
    if (world.restingTouches.count > 0) repeatTouches(world, first, end);
    return;
  }
  for (let place = first; place < end; place++) {
    if (!balls.isResting(place)) continue;
    PLACES[turns] = place;
    recordOf(turns).copy(balls.at(place));
    play(world, place, recordOf(turns));
    PLAYERS[players++] = turns++;
  }
}

/** Stores the outcomes, over what coasting made of those balls, and looks ahead for them. */
function finishTurns(world: World): void {
  const balls = world.balls;
  const records = balls.records.items;
  const gridTicks = balls.gridTicks.items;
  const sceneryTicks = balls.sceneryTicks.items;
  const leastTicks = hasScenery(world) ? 0 : NO_SCENERY;
  let alarms = 0;
  for (let player = 0, count = players; player < count; player++) {
    const place = PLACES[PLAYERS[player]];
    ballAt(records, place).copy(recordOf(PLAYERS[player]));
    store<u8>(sceneryTicks + place, load<u8>(sceneryTicks + place) | leastTicks);
    ALARMS[alarms] = place;
    alarms += i32(load<u8>(gridTicks + place) === 0);
  }
  // With no cells, the next glance does as well for less.
  if (!world.cells.all.watched.isEmpty) setAlarms(world, changetype<usize>(ALARMS), alarms);
}
