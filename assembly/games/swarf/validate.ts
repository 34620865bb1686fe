// What must hold between ticks. Only the checked core has these.

import { Phase } from "../../core/contract";
import { Activity, Arcade } from "./arcade/state";
import { traitsOf } from "./arcade/traits";
import { SwarfBase } from "./base";
import { SLOTS } from "./contract";
import { onRail } from "./driver";
import { Flight, Swarf } from "./state";

export function validateSwarf(game: Swarf): void {
  validateDriver(game);
  const isDiving = game.dive.flight !== Flight.none;
  assert(!isDiving || game.formation.has(game.dive.slot), "a diver flies on after it was hit");
  for (let slot = 0; slot < SLOTS; slot++) {
    assert(
      game.targets.at(slot).present === game.formation.has(slot),
      "a slot and its body disagree",
    );
  }
}

export function validateArcade(game: Arcade): void {
  validateDriver(game);
  assert(game.chain >= 0 && game.toolTicks >= 0, "a count has run below zero");
  assert(game.phase !== Phase.cleared || game.alive === 0, "a wave ended with members left");
  for (let slot = 0; slot < SLOTS; slot++) {
    const member = game.member(slot);
    const body = game.targets.at(slot);
    if (((game.alive >> u64(slot)) & 1) === 0) {
      assert(!body.present, "a broken member can still be hit");
      continue;
    }
    assert(
      member.strength > 0 && member.strength <= traitsOf(member.piece).strength,
      "a member's strength is wrong",
    );
    assert(
      !member.isLoose || member.activity === Activity.attacking,
      "a loose fastener is going home",
    );
    assert(!body.present || (isFinite(body.x) && isFinite(body.y)), "a member is nowhere");
  }
}

function validateDriver(game: SwarfBase): void {
  const isWrecked = game.phase === Phase.lost || game.phase === Phase.over;
  assert(game.driver.present !== isWrecked, "the driver and the phase disagree");
  assert(game.driver.x === onRail(game.driver.x), "the driver has left its rail");
}
