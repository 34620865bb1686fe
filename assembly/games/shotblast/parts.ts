// The bodies in the world: the paddle, the floor, the baffles, and the parts that turn and slide.

import { Pointer } from "../../core/arrays";
import { TUBE_WIDTH } from "../../core/contract";
import { FIRST_LAYER, PUT_SIZE, PutField } from "../../physics/world/contract";
import { putWorldBodies, removeWorldBody } from "../../physics/world/put";
import { PADDLE_Y, ShotblastShape, Upgrade } from "./contract";
import { Shotblast } from "./state";

/** The ids of bodies, and of the figures that show them. */
export enum Part {
  paddle,
  floor,
  leftBaffle,
  rightBaffle,
  shuttle,
  /** And those above it, up to the obstacles. */
  gear,
  leftShutter = 24,
  rightShutter,
  extractor,
  ladle,
}

/** How far a rebound turns at the paddle's very end, in radians. */
const STEER = 0.85;
/** Just under the paddle's line: the paddle is met first, and no ball fits between the two. */
const SHELF_Y = PADDLE_Y + 0.5;
const BAFFLE_LENGTH = 44;
const SHUTTLE_Y = 432;
const SHUTTLE_SPEED = 0.9;
/** What slides turns back this far from the end of its way. */
const SLIDE_MARGIN = 60;

const RECORD = changetype<Pointer<f64>>(memory.data(PUT_SIZE * sizeof<f64>(), 8));

/** Fills the record, for the caller to add to and `put`. */
function describe(id: i32, shape: ShotblastShape, x: f64, y: f64, scale: f64): void {
  memory.fill(changetype<usize>(RECORD), 0, PUT_SIZE * sizeof<f64>());
  RECORD[PutField.id] = id;
  RECORD[PutField.outline] = shape;
  RECORD[PutField.x] = x;
  RECORD[PutField.y] = y;
  RECORD[PutField.scale] = scale;
  RECORD[PutField.layer] = RECORD[PutField.mask] = FIRST_LAYER;
}

function put(game: Shotblast): void {
  putWorldBodies(game.world, changetype<usize>(RECORD), 1);
}

export function putPaddle(game: Shotblast): void {
  describe(Part.paddle, ShotblastShape.paddle, game.paddleX, PADDLE_Y, game.halfLength);
  RECORD[PutField.steer] = STEER;
  put(game);
}

export function raiseFloor(game: Shotblast): void {
  putShelf(game, Part.floor, 0, TUBE_WIDTH);
}

export function lowerFloor(game: Shotblast): void {
  removeWorldBody(game.world, Part.floor);
}

export function putBaffles(game: Shotblast): void {
  const length = BAFFLE_LENGTH * game.grade(Upgrade.baffles);
  if (length === 0) return;
  putShelf(game, Part.leftBaffle, 0, length);
  putShelf(game, Part.rightBaffle, TUBE_WIDTH - length, TUBE_WIDTH);
}

function putShelf(game: Shotblast, id: Part, left: f64, right: f64): void {
  describe(id, ShotblastShape.shelf, (left + right) / 2, SHELF_Y, (right - left) / 2);
  put(game);
}

/** `spin` is in radians a tick. */
export function addGear(game: Shotblast, shape: ShotblastShape, x: f64, y: f64, spin: f64): void {
  assert(Part.gear + game.world.bodies.count < Part.leftShutter, "too many gears");
  describe(Part.gear + game.world.bodies.count, shape, x, y, 1);
  RECORD[PutField.spin] = spin;
  put(game);
}

export function addShuttle(game: Shotblast): void {
  addSlider(game, Part.shuttle, ShotblastShape.shuttle, SLIDE_MARGIN, SHUTTLE_Y, SHUTTLE_SPEED, 0);
}

export function addSlider(
  game: Shotblast,
  id: Part,
  shape: ShotblastShape,
  x: f64,
  y: f64,
  speed: f64,
  spin: f64,
): void {
  describe(id, shape, x, y, 1);
  RECORD[PutField.vx] = speed;
  RECORD[PutField.spin] = spin;
  put(game);
}

/** Keeps a sliding part, if it is there, between `left` and `right`. */
export function turnBack(game: Shotblast, id: Part, left: f64 = 0, right: f64 = TUBE_WIDTH): void {
  const slider = game.world.bodies.find(id);
  if (!slider) return;
  if (slider.to.x < left + SLIDE_MARGIN) slider.vx = abs(slider.vx);
  if (slider.to.x > right - SLIDE_MARGIN) slider.vx = -abs(slider.vx);
}
