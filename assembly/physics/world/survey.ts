// Which piece each leg may meet: `NOTHING`, just one, or `ANYTHING`. `nearness.ts` has the tests.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, ballAt } from "./balls";
import { listBits, OVERRUN } from "./bits";
import { liveIn } from "./coast";
import { Cost, spend } from "./effort";
import { atMost, LANES, lower, plus, ROUNDER, splat } from "./lanes";
import { LEG_LIST_BYTES, STRIDE, takeLegs } from "./legs";
import { LOT } from "./list";
import { measure } from "./measure";
import { MOVER_SHEETS } from "./movers";
import { addNear, checkBox, checkCells, checkEdges, checkUnnamed, SEVERAL, SUMS } from "./nearness";
import { TAG_BASE } from "./pieces";
import { RANKS } from "./scenery";
import { readTiles, Tiling } from "./tiling";
import { BATCH } from "./turns";
import { World } from "./world";

/** Given as the pieces to leave out, it leaves out none. */
export const NO_EXCEPTIONS = memory.data(LEG_LIST_BYTES, 16);

/** The legs that the last `pick` found, by their indexes. */
export const PICKED = changetype<Pointer<i32>>(memory.data((BATCH + OVERRUN) * sizeof<i32>(), 4));

/** The legs that need a second look. `ANSWERS` holds their exceptions until it has been taken. */
const DOUBTFUL = memory.data((BATCH + 4) * BALL_BYTES, 16);
const ANSWERS = changetype<Pointer<i32>>(memory.data(LEG_LIST_BYTES, 16));

/**
 * Takes legs as balls, and stores each one's piece in `met`, for `wholeAt`. A leg that may meet a
 * cell or an edge gets `ANYTHING`. `except` is an earlier `met`, whose pieces are left out.
 *
 * The nearest piece alone settles most legs, and only the rest are tried against the others.
 */
export function survey<Lanes>(
  world: World,
  legs: usize,
  count: i32,
  except: usize,
  met: usize,
): void {
  look<Lanes>(world, legs, count, except, false);
  conclude<Lanes>(count * 4, met);
  const doubts = pick<Lanes>(met, count, SEVERAL);
  if (doubts === 0) return;
  for (let at = 0; at < doubts; at++) {
    ballAt(DOUBTFUL, at).copy(ballAt(legs, PICKED[at]));
    ANSWERS[at] = load<i32>(except + PICKED[at] * 4);
  }
  look<Lanes>(world, DOUBTFUL, doubts, changetype<usize>(ANSWERS), true);
  conclude<Lanes>(doubts * 4, changetype<usize>(ANSWERS));
  for (let at = 0; at < doubts; at++) store<i32>(met + PICKED[at] * 4, ANSWERS[at]);
}

/** Makes a leg's answer `ANYTHING`. */
export function doubt(met: usize, index: i32): void {
  store<f32>(met + index * 4, f32(SEVERAL) + ROUNDER);
}

/** Lists in `PICKED` the legs that may meet some piece, and returns their number. */
export function pickMeeting<Lanes>(met: usize, count: i32): i32 {
  return pick<Lanes>(met, count, TAG_BASE);
}

function pick<Lanes>(met: usize, count: i32, leastSum: i32): i32 {
  const least = splat<Lanes>(f32(leastSum) + ROUNDER);
  let next = changetype<usize>(PICKED);
  for (let first = 0; first < count; first += LOT) {
    let bits: u64 = 0;
    for (let index = first + LOT - LANES; index >= first; index -= LANES)
      bits = (bits << LANES) | u64(atMost(least, load<Lanes>(met + index * 4)));
    next = listBits(bits & liveIn(count - first), first, next);
  }
  return i32((next - changetype<usize>(PICKED)) / sizeof<i32>());
}

function look<Lanes>(world: World, legs: usize, count: i32, except: usize, isThorough: bool): void {
  const end = takeLegs<Lanes>(legs, count);
  const scenery = world.scenery;
  checkEdges<Lanes>(world, end);
  if (!world.cells.all.live.isEmpty) checkCells(world, end);
  if (scenery.isDrawn) {
    addRanks<Lanes>(
      world,
      end,
      scenery.tiling,
      scenery.sheet(0),
      isThorough ? RANKS : 1,
      scenery.hasSegments,
      except,
    );
    checkUnnamed<Lanes>(world, end, scenery.tiling);
  }
  const movers = world.movers;
  if (movers.isMapped) {
    const ranks = isThorough ? MOVER_SHEETS - 1 : 1;
    addRanks<Lanes>(world, end, movers.tiling, movers.sheet(0), ranks, movers.hasSegments, except);
    readTiles<Lanes>(end, movers.sheet(ranks));
    checkUnnamed<Lanes>(world, end, movers.tiling);
  } else {
    for (let box = 0; box < movers.boxCount; box++) checkBox<Lanes>(movers.box(box), end);
  }
}

/** Tries each leg against the pieces that the first sheets of a map name. */
function addRanks<Lanes>(
  world: World,
  end: i32,
  tiling: Tiling,
  sheets: usize,
  ranks: i32,
  hasSegments: bool,
  except: usize,
): void {
  tiling.locate<Lanes>(end);
  spend((end >> 2) * ranks * Cost.glance * 4);
  for (let rank = 0; rank < ranks; rank++) {
    readTiles<Lanes>(end, sheets + rank * tiling.sheetBytes);
    measure<Lanes>(world, end, hasSegments);
    addNear<Lanes>(world, end, except);
  }
}

function conclude<Lanes>(end: i32, met: usize): void {
  let at = 0;
  do {
    const sum = lower(load<Lanes>(at, SUMS), splat<Lanes>(f32(SEVERAL)));
    store<Lanes>(met + at, plus(sum, splat<Lanes>(ROUNDER)));
    at += STRIDE;
  } while (at < end);
}
