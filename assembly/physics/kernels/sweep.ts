// The exact sweep of a ball through a grid. It crosses one boundary at a time, x first on a tie,
// so it cannot slip through a corner at any speed. Only a contact moves the point from which it
// measures, so clear space adds no rounding: a tick without a contact is exactly `x + vx`.

import { CellPart, Contact } from "../../core/contract";
import { Ball, NO_CELL, Paddle } from "./ball";
import { BEYOND, Grid, OPEN, Strip } from "./grid";

/** Moves a ball until it meets something or its `time` is spent. Call again after a contact. */
export function sweep(grid: Grid, cells: usize, ball: Ball, paddle: Paddle): Contact {
  if (!ASC_NO_ASSERT) ball.validate(grid);
  const x = ball.x;
  const y = ball.y;
  const vx = ball.vx;
  const vy = ball.vy;
  const endX = x + vx * ball.time;
  const endY = y + vy * ball.time;
  const left = vx < 0;
  const up = vy < 0;
  const stepX = 1 - 2 * i32(left);
  const stepY = 1 - 2 * i32(up);
  const lanes = grid.lanes;
  const bands = grid.bands;
  let lane = ball.lane;
  let band = ball.band;

  while (true) {
    const across = lanes.strip(lane);
    const down = bands.strip(band);
    const edgeX = across.ahead(left);
    const edgeY = down.ahead(up);
    // Touching a boundary counts as crossing it, so a tick never ends with a contact pending.
    const crossesX = i32((endX - edgeX) * f32(stepX) >= 0) & i32(vx !== 0);
    const crossesY = i32((endY - edgeY) * f32(stepY) >= 0) & i32(vy !== 0);
    if ((crossesX | crossesY) === 0) break;
    let sideways = false;
    let nextLane = lane;
    let nextBand = band + stepY;
    // A fast ball crosses several bands for each lane, so this branch is mostly guessed right.
    if (crossesX) {
      sideways = (i32(abs((edgeX - x) * vy) <= abs((edgeY - y) * vx)) | (crossesY ^ 1)) !== 0;
      nextLane = lane + select(stepX, 0, sideways);
      nextBand = band + select(0, stepY, sideways);
    }

    const nextAcross = lanes.strip(nextLane);
    const nextDown = bands.strip(nextBand);
    const needs = nextAcross.needs | nextDown.needs;
    const cell = nextDown.index * grid.columns + nextAcross.index;
    const parts = i32(load<u8>(cells + cell));
    const solid = (parts & needs) === needs;
    const atPaddle = band === paddle.band && nextBand > band;
    if (i32(solid) | (needs & BEYOND) | i32(atPaddle)) {
      const time = select(edgeX - x, edgeY - y, sideways) / select(vx, vy, sideways);
      const hitX = select(edgeX, within(across, x + vx * time), sideways);
      const here = inline.always(solidCell(grid, cells, across, down));
      const onPaddle = atPaddle && hitX >= paddle.left && hitX <= paddle.right;
      // A ball that finds itself inside a cell ignores that cell until it leaves.
      if (i32(onPaddle) | (needs & BEYOND) | (i32(solid) & i32(cell !== here))) {
        ball.x = hitX;
        ball.y = select(within(down, y + vy * time), edgeY, sideways);
        ball.time = max<f32>(ball.time - time, 0);
        ball.lane = lane;
        ball.band = band;
        ball.cell = select(cell, NO_CELL, solid);
        if (onPaddle) return Contact.paddle;
        // A ball that was put inside a side wall must come out on the field's side of it.
        if (needs & OPEN && !blocks(cells, here)) return Contact.out;
        if (parts & CellPart.passable && solid) {
          ball.lane = nextLane;
          ball.band = nextBand;
          return Contact.entered;
        }
        ball.vx = select(-vx, vx, sideways);
        ball.vy = select(vy, -vy, sideways);
        const upright = 2 * (nextAcross.index + i32(left));
        const level = 2 * (nextDown.index + i32(up)) + 1;
        const isBrick = (i32(solid) & i32((parts & CellPart.rims) === 0)) !== 0;
        const tunnels = inline.always(ball.extendRun(select(upright, level, sideways), isBrick));
        return select(Contact.tunnelled, Contact.reflected, tunnels);
      }
    }
    lane = nextLane;
    band = nextBand;
  }
  ball.x = endX;
  ball.y = endY;
  ball.time = 0;
  ball.lane = lane;
  ball.band = band;
  return Contact.none;
}

/** Moves a ball sideways by up to `distance`. It stops at anything, and meets nothing. */
export function slide(grid: Grid, cells: usize, ball: Ball, distance: f32): void {
  const down = grid.bands.strip(ball.band);
  const step = distance < 0 ? -1 : 1;
  const wanted = ball.x + distance;
  while (true) {
    ball.x = within(grid.lanes.strip(ball.lane), wanted);
    const next = grid.lanes.strip(ball.lane + step);
    const stopped = (next.needs & BEYOND) !== 0 || solidCell(grid, cells, next, down) !== NO_CELL;
    if (stopped || ball.x === wanted) return;
    ball.lane += step;
  }
}

/** The cell that fills the crossing of two strips, if any. */
export function solidCell(grid: Grid, cells: usize, across: Strip, down: Strip): i32 {
  const needs = across.needs | down.needs;
  const cell = down.index * grid.columns + across.index;
  return (i32(load<u8>(cells + cell)) & needs) === needs ? cell : NO_CELL;
}

/** Whether a cell turns balls back. */
export function blocks(cells: usize, cell: i32): bool {
  return cell !== NO_CELL && (load<u8>(cells + cell) & CellPart.passable) === 0;
}

function within(strip: Strip, position: f32): f32 {
  const above = select(position, strip.from, position > strip.from);
  return select(above, strip.to, above < strip.to);
}
