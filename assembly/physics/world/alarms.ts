// Gives balls new countdowns to the next cell or edge. A ball's way is followed as chords, each
// with a box that holds the true path. All of a lot's balls take their first chord together, and
// then those that are still clear take the next.

import { Pointer } from "../../core/arrays";
import { Ball } from "./balls";
import { anyLaterEdition } from "./edition";
import { Kind } from "./kind";
import { LOT } from "./list";
import { Chord, chordAt, HORIZON, lookAhead } from "./lookahead";
import { least, lengthOf, most, wholeTicks } from "./maths";
import { World } from "./world";

/** How far to look ahead for a ball whose velocity changes. Rounding adds up faster for it. */
const CURVING_HORIZON: f32 = 96;

/** `places` is a list of i32s. */
export function setAlarms(world: World, places: usize, count: i32): void {
  for (let first = 0; first < count; first += LOT) {
    const lot = changetype<Pointer<i32>>(places + first * sizeof<i32>());
    setLot(world, lot, min(count - first, LOT));
  }
}

function setLot(world: World, places: Pointer<i32>, count: i32): void {
  const balls = world.balls;
  const gridTicks = balls.gridTicks.items;
  const curves = anyLaterEdition && (world.steers || world.hasGravity);
  for (let index = 0; index < count; index++) {
    const place = places[index];
    const kind = world.kindAt(place);
    const chord = chordAt(index);
    changetype<Ball>(chord).copy(balls.at(place));
    chord.halfX = chord.halfY = f32(kind.leeway);
    chord.ticks = f32(HORIZON);
    chord.plane = kind.solids.watched;
    chord.place = place;
    chord.passed = chord.gravity = 0;
    if (!curves) continue;
    if (!kind.isBallistic) curve(world, kind, chord);
    else if (kind.pullY !== 0) fall(world, kind, chord);
  }
  for (let live = count; live > 0; ) {
    lookAhead(world, live);
    let next = 0;
    for (let index = 0; index < live; index++) {
      const chord = chordAt(index);
      store<u8>(gridTicks + chord.place, wholeTicks(chord.passed + chord.clear));
      if (curves) next += goOn(chord, chordAt(next));
    }
    live = next;
  }
}

/**
 * After n ticks of gravity g a ball has fallen vy·n + g·n(n + 1)/2. So a chord of n ticks has the
 * speed vy + g(n + 1)/2, and lies at most g(n² - 1)/8 from the arc, all on one side. The box is
 * moved that way by half of this, and made that much taller. n is odd, and makes it about a cell.
 */
function fall(world: World, kind: Kind, chord: Chord): void {
  const gravity = kind.pullY;
  const ticks = f64(
    i32(least(sqrt((8 * world.cells.cellHeight) / abs(gravity)), CURVING_HORIZON)) | 1,
  );
  const bulge = (gravity * (ticks * ticks - 1)) / 8;
  chord.y -= f32(bulge / 2);
  chord.vy += f32((gravity * (ticks + 1)) / 2);
  chord.halfY += f32(abs(bulge) / 2);
  chord.ticks = f32(ticks);
  chord.gravity = f32(gravity);
}

/**
 * If a tick changes a ball's velocity by at most a, then after n ticks it is within a·n(n + 1)/2 of
 * the straight line. It takes one chord, of as many ticks as make that about half a cell.
 */
function curve(world: World, kind: Kind, chord: Chord): void {
  const change = kind.pull + kind.motion.bend * lengthOf(chord.vx, chord.vy);
  const cell = least(world.cells.cellWidth, world.cells.cellHeight);
  const ticks = least(sqrt(cell / most(change, world.grain)), CURVING_HORIZON);
  chord.halfX = chord.halfY = f32(kind.leeway + (change * ticks * (ticks + 1)) / 2);
  chord.ticks = f32(ticks);
}

/** Writes a falling ball's next chord. Returns 1 if it is to be taken, and otherwise 0. */
function goOn(chord: Chord, next: Chord): i32 {
  const ticks = chord.ticks;
  const passed = chord.passed + ticks;
  const goesOn =
    i32(chord.gravity !== 0) & i32(chord.clear >= ticks) & i32(passed + ticks <= CURVING_HORIZON);
  next.x = chord.x + chord.vx * ticks;
  next.y = chord.y + chord.vy * ticks;
  next.vx = chord.vx;
  next.vy = chord.vy + chord.gravity * ticks;
  next.halfX = chord.halfX;
  next.halfY = chord.halfY;
  next.ticks = ticks;
  next.plane = chord.plane;
  next.place = chord.place;
  next.passed = passed;
  next.gravity = chord.gravity;
  return goesOn;
}
