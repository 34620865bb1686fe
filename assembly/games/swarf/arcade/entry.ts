// The flights by which a wave's fasteners come to their places.

import { Entry, WaveField } from "../contract";
import { Cubic } from "../geometry";
import { TURN } from "../shapes";
import { columnX, FORMED_TICK, MIDDLE_X, Point, placeOf } from "./formation";
import { Arcade } from "./state";

export const ENTRY_TICKS = 110;
const FIRST_TICK = 20;

/**
 * For each `Entry`, x and y of the first three points of a curve that ends at the member's place.
 * Each x is from the middle of the tube, and is mirrored for half of the members. None of the
 * curves comes down to the girders.
 */
// biome-ignore format: one entry a line
const CURVES: StaticArray<f32> = [
  0, -30, 0, 260, 0, 420,
  270, 420, -120, 470, -330, 200,
  24, -30, 30, 620, 440, 360,
  280, 0, 0, 0, -200, 0,
  0, -30, 0, -20, 0, 20,
  260, -20, -460, 360, -80, 560,
];
const CURVE_SIZE = 6;
/** A spiral winds up this much as it comes. */
const SPIRAL_TURNS: f32 = 1.25;
const SPIRAL_Y: f32 = 200;

const AXIS = changetype<Cubic>(memory.data(offsetof<Cubic>()));

/** The tick of the wave on which a member sets out. */
export function entryTickOf(game: Arcade, slot: i32): i32 {
  return FIRST_TICK + (slot * (FORMED_TICK - ENTRY_TICKS - FIRST_TICK)) / game.members;
}

/** Where an entering member is, valid until the next call to `placeOf`. */
export function entryPoint(game: Arcade, slot: i32): Point {
  const member = game.member(slot);
  const entry = game.wave(WaveField.entry);
  const at = entry * CURVE_SIZE;
  assert(at < CURVES.length, "no such entry");
  const across = columnX(game, member.column);
  const isMirrored = entry === Entry.zip ? (member.row & 1) === 1 : across < 0;
  const side: f32 = isMirrored ? -1 : 1;
  const share = f32(member.ticks) / f32(ENTRY_TICKS);
  // It slows as it arrives.
  const along = share * (1.5 - 0.5 * share * share);
  const point = placeOf(game, slot, game.clock);
  // Rain keeps to its column, and a zip to its row.
  const x = entry === Entry.rain ? point.x : MIDDLE_X;
  const y: f32 = entry === Entry.zip ? point.y : 0;
  AXIS.set(x + side * CURVES[at], x + side * CURVES[at + 2], x + side * CURVES[at + 4], point.x);
  point.x = AXIS.at(along);
  AXIS.set(y + CURVES[at + 1], y + CURVES[at + 3], y + CURVES[at + 5], point.y);
  point.y = AXIS.at(along);
  if (entry === Entry.spiral) point.turn(MIDDLE_X, SPIRAL_Y, (along - 1) * SPIRAL_TURNS * TURN);
  return point;
}
