// The choice of an upgrade between rounds. The paddle stands under one offer, and Fire takes it.

import { Button, TICKS_PER_SECOND, TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import {
  FEWEST_UPGRADES,
  MOST_GRADES,
  OFFERS,
  ShotblastEvent,
  ShotblastField,
  UPGRADE_KINDS,
  Upgrade,
} from "./contract";
import { placePaddle } from "./paddle";
import { Shotblast } from "./state";

/** An offer that is not taken in this time takes itself, so that a run has a longest length. */
export const PATIENCE_TICKS = 30 * TICKS_PER_SECOND;

/** A press in the first moment was meant for the round before. */
const GUARD_TICKS = 15;

const OFFER_WIDTH = f32(TUBE_WIDTH / OFFERS);

export function chosenOffer(game: Shotblast): i32 {
  return i32(game.paddleX / OFFER_WIDTH);
}

export function offerX(offer: i32): f32 {
  return (f32(offer) + 0.5) * OFFER_WIDTH;
}

/** Deals the offers that will follow this round. */
export function dealOffers(game: Shotblast): void {
  let dealt = game.setting(ShotblastField.locked);
  assert(UPGRADE_KINDS - popcnt(dealt) >= FEWEST_UPGRADES, "too few upgrades to deal");
  for (let place = 0; place < OFFERS; ) {
    const upgrade = game.randomBelow(UPGRADE_KINDS);
    if (dealt & (1 << upgrade) || game.grade(upgrade) === MOST_GRADES) continue;
    dealt |= 1 << upgrade;
    game.offers[place++] = upgrade;
  }
}

export function announceOffer(game: Shotblast): void {
  const chosen = chosenOffer(game);
  placePaddle(game, offerX(chosen));
  emit(ShotblastEvent.offer, game.paddleX, 0, game.offers[chosen]);
}

/** Returns whether an upgrade was taken. A tap on another offer only moves to it. */
export function choose(game: Shotblast, waited: i32): bool {
  const before = chosenOffer(game);
  const step = i32(game.pressed(Button.right)) - i32(game.pressed(Button.left));
  const keyed = offerX(max(0, min(before + step, OFFERS - 1)));
  placePaddle(game, game.hasPointer ? game.pointer * f32(TUBE_WIDTH) : keyed);
  if (chosenOffer(game) !== before) {
    announceOffer(game);
    return false;
  }
  if (waited < GUARD_TICKS) return false;
  // A mouse's left button raises a paddle in play, so it comes as Up.
  if (!game.pressed(Button.fire) && !game.pressed(Button.up) && waited < PATIENCE_TICKS) {
    return false;
  }
  const upgrade = game.offers[before];
  game.grades += 1 << (2 * upgrade);
  if (upgrade === Upgrade.spare) game.lives++;
  emit(ShotblastEvent.upgrade, game.paddleX, 0, upgrade);
  return true;
}
