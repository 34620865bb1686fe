// Replays store these hashes, so the list and its order belong to the rules version.

import { Hash } from "../../../core/hash";
import { hashBase, hashBody, hashPoint } from "../hash";
import { Arcade, firstOf, Missiles } from "./state";

export function hashArcade(game: Arcade, hash: Hash): void {
  hashBase(game, hash);
  hashBody(game.driver, hash);
  hashPoint(game.clock, game.sunk, hash);
  hash.int(game.flightWait);
  hash.int(game.shotWait);
  hash.int(game.reloadTicks);
  hash.int(game.chain);
  hash.int(game.toolTicks);
  hash.int(i32(game.hasGuard));
  hash.word(game.alive);
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const member = game.member(firstOf(rest));
    const body = game.targets.at(firstOf(rest));
    hash.int(member.piece);
    hash.int(member.activity);
    hash.int(member.strength);
    if (body.present) hashBody(body, hash);
  }
  hashMissiles(game.pins, hash);
  hashMissiles(game.hazards, hash);
  hashMissiles(game.drops, hash);
  for (let row = 0; row < game.hull.rows; row++) hash.word(game.hull.row(row));
}

function hashMissiles(missiles: Missiles, hash: Hash): void {
  for (let index = 0; index < missiles.count; index++) {
    const missile = missiles.at(index);
    if (missile.flying) hashPoint(missile.x, missile.y, hash);
  }
}
