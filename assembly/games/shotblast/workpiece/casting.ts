// Makes a round's workpiece: sketches it, gives each cell its strength, and puts it in the world.

import { scramble } from "../../../core/game";
import { UNBREAKABLE } from "../../../physics/world/contract";
import { resetWorld } from "../../../physics/world/state";
import {
  COLUMNS,
  Family,
  HOLLOW,
  Metal,
  PIECE_ROWS,
  SHADES,
  ShotblastField,
  ShotblastShape,
} from "../contract";
import { addGear, addShuttle } from "../parts";
import { Shotblast } from "../state";
import { quotaPercent, toughness } from "../tuning";
import { fish, helmet, owl, robot } from "./creatures";
import { darknessOf, sketchPicture } from "./picture";
import { beginSketch } from "./sketch";
import { locomotive, rocket, tractor } from "./vehicles";
import { bell, camera, clock, kettle, padlock } from "./wares";

/** In the order of `Family`. */
const SKETCHES: StaticArray<() => void> = [
  robot,
  padlock,
  kettle,
  locomotive,
  owl,
  clock,
  helmet,
  fish,
  tractor,
  bell,
  rocket,
  camera,
];

/** Each metal's strength as a percentage of iron's, in the order of `Metal`. */
const HARDNESS: StaticArray<i32> = [100, 80, 130, 80, 80, 55, 160];
/** Rust this many cells deep goes at a touch. Beneath it, strength builds up over the next. */
const CRUST = 4;
const BUILD_UP = 14;

/** From these rounds on, more parts stand between the paddle and the workpiece. */
const VANES_FROM = 4;
const SHUTTLE_FROM = 7;
const VANE_Y = 424;

export function castWorkpiece(game: Shotblast): void {
  const world = game.world;
  const casting = changetype<usize>(game.casting);
  resetWorld(world, casting);
  const isOwn = game.level <= game.setting(ShotblastField.pictures);
  game.family = isOwn ? Family.picture : familyOf(game);
  beginSketch(game);
  if (isOwn) sketchPicture(game);
  else SKETCHES[game.family]();
  measureDepths(game);
  pour(game);
  game.quota = (game.cellCount * quotaPercent(game)) / 100;

  if (game.level >= SHUTTLE_FROM) addShuttle(game);
  else if (game.level >= VANES_FROM) {
    addGear(game, ShotblastShape.vane, game.randomBetween(90, 390), VANE_Y, 0.02);
  }
}

/** A run takes the families in an order shuffled by its seed, so none comes twice. */
function familyOf(game: Shotblast): Family {
  let used = 0;
  let family = 0;
  for (let round = 0, lot = u32(game.setting(ShotblastField.seed)); round < game.level; ) {
    lot += 0x9e3779b9;
    family = scramble(lot) % Family.picture;
    if (used & (1 << family)) continue;
    used |= 1 << family;
    round++;
  }
  return family;
}

/** Leaves in `casting` how many steps each cell is from the outside air. */
function measureDepths(game: Shotblast): void {
  const depths = game.casting;
  const last = COLUMNS * PIECE_ROWS - 1;
  for (let cell = COLUMNS; cell <= last; cell++) {
    if (game.paint[cell] > 0) depths[cell] = min(depths[cell - 1], depths[cell - COLUMNS]) + 1;
  }
  for (let cell = last; cell >= 0; cell--) {
    depths[cell] = min(depths[cell], min(depths[cell + 1], depths[cell + COLUMNS]) + 1);
  }
}

function pour(game: Shotblast): void {
  const casting = game.casting;
  for (let cell = 0; cell < COLUMNS * PIECE_ROWS; cell++) {
    if (casting[cell] === 0) continue;
    const strength = strengthOf(game, game.paint[cell], casting[cell]);
    casting[cell] = u8(strength);
    if (strength === 0) continue;
    game.world.cells.set(cell % COLUMNS, cell / COLUMNS, strength);
    game.cellCount += i32(strength < UNBREAKABLE);
  }
}

function strengthOf(game: Shotblast, paint: i32, depth: i32): i32 {
  if (paint & HOLLOW) return 0;
  const metal = paint / SHADES;
  if (metal === Metal.steel) return UNBREAKABLE;
  const hardness =
    game.family === Family.picture ? 55 + darknessOf(game, paint) / 3 : HARDNESS[metal];
  const core = (toughness(game) * hardness * game.randomBetween(75, 125)) / 10_000;
  const buried = max(0, min(depth - CRUST, BUILD_UP));
  return min(1 + (core * buried) / BUILD_UP, UNBREAKABLE - 1);
}
