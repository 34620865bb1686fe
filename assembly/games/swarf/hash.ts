// Replays store these hashes, so the list and its order belong to the rules version.

import { Hash } from "../../core/hash";
import { Body } from "../../physics/kernels/bodies";
import { GIRDER_ROWS, GIRDERS, SwarfBase } from "./base";
import { Cubic } from "./geometry";
import { CURLS, Flight, Swarf } from "./state";

export function hashSwarf(game: Swarf, hash: Hash): void {
  hashBody(game.driver, hash);
  hash.int(i32(game.pinFlying));
  if (game.pinFlying) hashPoint(game.pinX, game.pinY, hash);

  const formation = game.formation;
  hash.word(formation.alive);
  hashPoint(formation.x, formation.y, hash);
  hash.int(formation.direction);
  hash.int(formation.pose);
  hash.int(formation.sinceStep);

  const dive = game.dive;
  hash.int(dive.wait);
  hash.int(dive.flight);
  if (dive.flight !== Flight.none) {
    hash.int(dive.slot);
    hash.float(dive.progress);
    hashCubic(dive.pathX, hash);
    hashCubic(dive.pathY, hash);
    hashBody(game.targets.at(dive.slot), hash);
  }

  hash.int(game.curlWait);
  for (let index = 0; index < CURLS; index++) {
    const curl = game.curl(index);
    if (curl.falling) hashPoint(curl.x, curl.y, hash);
  }
  hashBase(game, hash);
}

export function hashBase(game: SwarfBase, hash: Hash): void {
  hash.int(game.spannerWait);
  hash.unsigned(u32(game.spannerDirection * game.spannerTicks));

  for (let index = 0; index < GIRDERS; index++) {
    for (let row = 0; row < GIRDER_ROWS; row++) hash.word(game.girder(index).row(row));
  }
}

export function hashPoint(x: f32, y: f32, hash: Hash): void {
  hash.float(x);
  hash.float(y);
}

export function hashBody(body: Body, hash: Hash): void {
  hashPoint(body.x, body.y, hash);
  hashPoint(body.cos, body.sin, hash);
}

function hashCubic(cubic: Cubic, hash: Hash): void {
  hashPoint(cubic.from, cubic.lead, hash);
  hashPoint(cubic.trail, cubic.to, hash);
}
