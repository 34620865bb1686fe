// What a pin does to a member.

import { emit } from "../../../core/output";
import { Piece, SwarfEvent } from "../contract";
import { sendOut, setLoose } from "./flights";
import { throwSparks } from "./hazards";
import { cogStrengthLeft, wreckMachine } from "./machine";
import { removeMember } from "./members";
import { pay } from "./score";
import { Activity, Arcade } from "./state";
import { traitsOf } from "./traits";

/** A member in flight pays double, and double again below this height, where it is a danger. */
const CLOSE_Y: f32 = 410;

/** Returns whether it broke. */
export function knock(game: Arcade, slot: i32, force: i32): bool {
  const member = game.member(slot);
  const body = game.targets.at(slot);
  member.strength -= force;
  member.dentTick = game.tick;
  if (member.strength > 0) {
    emit(SwarfEvent.dent, body.x, body.y);
    return false;
  }
  const risk = member.isFlying ? (body.y > CLOSE_Y ? 4 : 2) : 1;
  const points = pay(game, risk * traitsOf(member.piece).points);
  emit(member.isFlying ? SwarfEvent.intercept : SwarfEvent.knock, body.x, body.y, points);
  emit(SwarfEvent.bust, body.x, body.y, body.outline.id);
  if (member.piece !== Piece.lockNut) {
    breakApart(game, slot);
    return true;
  }
  // Without its collar it is a hex nut, and comes for the driver.
  member.piece = Piece.hexNut;
  member.strength = 1;
  if (member.activity === Activity.settled) sendOut(game, slot);
  return false;
}

function breakApart(game: Arcade, slot: i32): void {
  const piece = game.member(slot).piece;
  const x = game.targets.at(slot).x;
  const y = game.targets.at(slot).y;
  removeMember(game, slot);
  game.knocked++;
  if (piece === Piece.rivet) {
    // They fall to either side of the pin's path.
    throwSparks(game, x, y, x, 2);
  } else if (piece === Piece.coupling) {
    setLoose(game, Piece.hexNut, x - 14, y, -1);
    setLoose(game, Piece.hexNut, x + 14, y, 1);
  } else if (piece === Piece.cog && cogStrengthLeft(game) === 0) {
    wreckMachine(game);
  }
}
