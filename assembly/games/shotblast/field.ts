// The world that the game is played in. It has all its memory from the start.

import { Pointer } from "../../core/arrays";
import { Edge } from "../../core/contract";
import { Outline } from "../../core/outline";
import { WorldField } from "../../physics/world/contract";
import {
  addWorldOutline,
  createFirstEdition,
  reserveWorld,
  usualGrid,
} from "../../physics/world/create";
import { usualKind } from "../../physics/world/define-kind";
import { World } from "../../physics/world/world";
import { CELL, COLUMNS, MOST_SHOT, ROWS, ShotblastField } from "./contract";
import { SHAPES } from "./shapes";
import { BALL_RADIUS } from "./shot";
import { Shotblast } from "./state";

const MOST_BODIES = 16;
const MOST_SEGMENTS = 32;

const ENDS = changetype<Pointer<f32>>(memory.data(4 * MOST_SEGMENTS * sizeof<f32>(), 4));

/** Returns false if memory is full. */
export function createField(game: Shotblast): bool {
  const grid = usualGrid(COLUMNS, ROWS, CELL);
  grid[WorldField.open] = Edge.bottom;
  const made = createFirstEdition(grid, usualKind(BALL_RADIUS));
  if (!made) return false;
  const world = changetype<World>(made);
  game.world = world;
  for (let shape = 0; shape < SHAPES.length; shape++) {
    if (!addShape(world, SHAPES[shape])) return false;
  }
  const most = max(game.setting(ShotblastField.shot), MOST_SHOT);
  // Balls are lost and born in one tick, and the world lists them all.
  return reserveWorld(world, 2 * most, MOST_BODIES, 0) && world.touches.reserve(most);
}

function addShape(world: World, outline: Outline): bool {
  for (let index = 0; index < outline.count; index++) {
    const segment = outline.segment(index);
    ENDS[4 * index] = segment.x1;
    ENDS[4 * index + 1] = segment.y1;
    ENDS[4 * index + 2] = segment.x2;
    ENDS[4 * index + 3] = segment.y2;
  }
  return addWorldOutline(world, ENDS, outline.count);
}
