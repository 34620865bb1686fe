// Where each member's place is. A place depends only on its cell and on the formation's clock, so
// a member that is away can find it, and the pilot can look ahead.

import { TUBE_WIDTH } from "../../../core/contract";
import { emit } from "../../../core/output";
import { Motion, POSES, SwarfEvent, WAVE_COLUMNS, WAVE_ROWS, WaveField } from "../contract";
import { length } from "../geometry";
import { TURN } from "../shapes";
import { sinkRate } from "./heat";
import { Arcade } from "./state";

export const MIDDLE_X: f32 = f32(TUBE_WIDTH) / 2;
const MIDDLE_Y: f32 = 196;
/** The size of a cell of a wave's picture, and of a machine's. */
const PITCH_X: f32 = 34;
const PITCH_Y: f32 = 32;
export const BLOCK_WIDTH: f32 = 20;
export const BLOCK_HEIGHT: f32 = 14;
/** No place comes nearer the side of the tube, so the driver can stand under any. */
const SIDE_MARGIN: f32 = 26;

/** The formation stands still until its last member has arrived. */
export const FORMED_TICK = 240;
/** Beats of the clock from one step of a march, or one click of the ratchet, to the next. */
export const STEP_BEATS: f32 = 26;
const STEP: f32 = 9;
const DROP: f32 = 14;
/** A machine is lowered from this far above its place. Until it is there, pins glance off it. */
const LOWERING: f32 = 280;
export const LOWERED_TICK = 170;

@unmanaged
export class Point {
  x: f32;
  y: f32;

  /** Turns it about (x, y). */
  turn(x: f32, y: f32, angle: f32): void {
    const cos = Mathf.cos(angle);
    const sin = Mathf.sin(angle);
    const across = this.x - x;
    const down = this.y - y;
    this.x = x + across * cos - down * sin;
    this.y = y + across * sin + down * cos;
  }
}

const PLACE = changetype<Point>(memory.data(offsetof<Point>()));

export function columnX(game: Arcade, column: i32): f32 {
  return f32(column - WAVE_COLUMNS / 2) * (isMachine(game) ? BLOCK_WIDTH : PITCH_X);
}

export function rowY(game: Arcade, row: i32): f32 {
  return f32(row - WAVE_ROWS / 2) * (isMachine(game) ? BLOCK_HEIGHT : PITCH_Y);
}

export function isMachine(game: Arcade): bool {
  return game.wave(WaveField.motion) === Motion.machine;
}

export function roomBeside(halfWidth: f32): f32 {
  return max<f32>(MIDDLE_X - SIDE_MARGIN - halfWidth, 0);
}

/** Beats a tick: from one for a full formation, to two for its last member. */
export function tempoOf(game: Arcade): f32 {
  if (game.waveTicks < FORMED_TICK) return 0;
  return 2 - min<f32>(f32(game.left) / f32(game.members), 1);
}

export function moveFormation(game: Arcade): void {
  const tempo = tempoOf(game);
  const step = i32(game.clock / STEP_BEATS);
  game.clock += tempo;
  game.sunk += tempo * sinkRate(game);
  if (i32(game.clock / STEP_BEATS) > step) {
    emit(SwarfEvent.march, MIDDLE_X, MIDDLE_Y + game.sunk, (step + 1) % POSES);
  }
}

/** The formation's middle, valid until the next call. */
export function middleOf(game: Arcade, clock: f32): Point {
  const motion = game.wave(WaveField.motion);
  PLACE.x = MIDDLE_X;
  PLACE.y = MIDDLE_Y + game.sunk;
  if (motion === Motion.march) {
    PLACE.x += zigzag(floor(clock / STEP_BEATS) * STEP, game.room);
    PLACE.y = MIDDLE_Y + floor(game.sunk / DROP) * DROP;
  } else if (motion === Motion.machine) {
    const toCome = max<f32>(1 - f32(game.waveTicks) / f32(LOWERED_TICK), 0);
    const above = LOWERING * toCome * toCome - 10 * Mathf.sin(clock * 0.023);
    // Quarters are exact in an f32, so the tube can tell that the plating has only moved.
    PLACE.x += nearest<f32>(4 * game.room * Mathf.sin(clock * 0.011)) / 4;
    PLACE.y = nearest<f32>(4 * (PLACE.y - above)) / 4;
  } else if (motion === Motion.sway || motion === Motion.ripple || motion === Motion.wheel) {
    PLACE.x += 0.8 * game.room * Mathf.sin(clock * 0.011);
  }
  return PLACE;
}

/** A member's place when the clock reads `clock`, valid until the next call. */
export function placeOf(game: Arcade, slot: i32, clock: f32): Point {
  const member = game.member(slot);
  assert(!member.isLoose, "a loose fastener has no place");
  const across = columnX(game, member.column);
  const down = rowY(game, member.row);
  const way: f32 = member.row & 1 ? 1 : -1;
  const place = middleOf(game, clock);
  const x = place.x;
  const y = place.y;
  place.x += across;
  place.y += down;
  switch (game.wave(WaveField.motion)) {
    case Motion.sway:
      place.y += abs(across) * 0.22 * Mathf.sin(clock * 0.035);
      break;
    case Motion.ripple:
      place.y += 26 * Mathf.sin(clock * 0.04 + across * 0.022);
      break;
    case Motion.shear:
      place.x += way * game.room * Mathf.sin(clock * 0.014);
      break;
    case Motion.swing:
      place.turn(x, y - 260, 0.26 * Mathf.sin(clock * 0.018));
      break;
    case Motion.wheel:
      place.turn(x, y, clock * 0.007);
      break;
    case Motion.belt:
      place.x = x + wrapped(across + way * clock * 0.8, f32(WAVE_COLUMNS) * PITCH_X);
      break;
    case Motion.gears:
      place.turn(x + copysign<f32>(3 * PITCH_X, across), y, copysign(clock * 0.01, across));
      break;
    case Motion.whirl:
      place.turn(x, y, clock * (length(across, down) < 2.6 * PITCH_X ? -0.016 : 0.006));
      break;
    case Motion.eight: {
      const angle = (TURN * f32(slot)) / f32(game.members) + clock * 0.005;
      place.x = x + 200 * Mathf.sin(angle);
      place.y = y + 92 * Mathf.sin(2 * angle);
      break;
    }
  }
  return place;
}

/** The same place on a loop of this length, counted from its middle. */
function wrapped(distance: f32, loop: f32): f32 {
  return distance - loop * nearest(distance / loop);
}

/** Where a walk of this length ends, if it turns back at `reach` to either side. */
function zigzag(distance: f32, reach: f32): f32 {
  assert(reach > 0, "a march has no room");
  return reach - abs(wrapped(distance - reach, 4 * reach));
}
