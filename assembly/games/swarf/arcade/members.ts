// The fasteners and parts of a wave: how they join it, show themselves, and leave it.

import { Outline } from "../../../core/outline";
import { firstPoseOf, Piece, POSES, SLOTS } from "../contract";
import { SHAPES } from "../shapes";
import { Activity, Arcade, bitOf, firstOf, Member } from "./state";
import { traitsOf } from "./traits";

/** A cap nut rolls over this often, and takes this long about it. */
const CAP_TICKS = 90;
const ROLL_TICKS = 9;
/** A member is lit up for this long after a hit. */
const DENT_TICKS = 6;

export function hasFreeSlot(game: Arcade): bool {
  return game.left < SLOTS;
}

/** Returns its slot. A `row` of -1 makes it loose. */
export function addMember(game: Arcade, piece: Piece, row: i32, column: i32): i32 {
  assert(hasFreeSlot(game), "a wave has too many members");
  const slot = firstOf(~game.alive);
  const member = game.member(slot);
  memory.fill(changetype<usize>(member), 0, offsetof<Member>());
  member.piece = piece;
  member.strength = traitsOf(piece).strength;
  member.dentTick = -DENT_TICKS;
  member.row = row;
  member.column = column;
  game.alive |= bitOf(slot);
  return slot;
}

export function removeMember(game: Arcade, slot: i32): void {
  game.alive &= ~bitOf(slot);
  game.targets.at(slot).remove();
}

export function standUpright(game: Arcade, slot: i32, x: f32, y: f32): void {
  game.targets.at(slot).place(outlineOf(game, game.member(slot)), x, y);
}

export function outlineOf(game: Arcade, member: Member): Outline {
  return SHAPES[firstPoseOf(member.piece) + poseOf(game, member)];
}

export function isJustDented(game: Arcade, member: Member): bool {
  return game.tick - member.dentTick < DENT_TICKS;
}

/** Whether a pin would glance off it. */
export function showsDome(game: Arcade, member: Member): bool {
  return member.piece === Piece.capNut && poseOf(game, member) === 0;
}

/** Neighbours are out of step, so that poses run across the formation in waves. */
function poseOf(game: Arcade, member: Member): i32 {
  const ticks = game.waveTicks + 7 * member.column;
  if (member.piece === Piece.capNut) {
    return (2 * (ticks / CAP_TICKS) + i32(ticks % CAP_TICKS >= CAP_TICKS - ROLL_TICKS)) % POSES;
  }
  const haste = member.activity === Activity.attacking ? 2 : 1;
  return ((ticks * haste) / traitsOf(member.piece).ticksPerPose) % POSES;
}
