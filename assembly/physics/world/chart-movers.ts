// Marks where the loose bodies go in a tick.

import { drawMovers } from "./draw-movers";
import { clamp } from "./maths";
import { MOST_BOXES } from "./movers";
import { ROUGH_GRAINS } from "./tolerances";
import { World } from "./world";

/**
 * The map is worth drawing if the box covers this share of the field, and there are enough balls.
 */
const LEAST_SHARE: f64 = 1.0 / 64;
const FEWEST_BALLS = 64;
const BALLS_A_BODY = 2;

/** Takes in the loose bodies, or only those that an edit has moved. Their boxes must be fitted. */
export function chartMovers(world: World, movedOnly: bool): void {
  const movers = world.movers;
  const loose = world.bodies.loose;
  const area = movers.area;
  let count = 0;
  let covered: f64 = 0;
  area.clear();
  for (let place = 0; place < loose.count; place++) {
    if (!loose.at(place).concernsBalls(movedOnly)) continue;
    const box = movers.box(min(count++, MOST_BOXES - 1));
    box.copy(loose.at(place).box);
    box.widen(world.standoff + ROUGH_GRAINS * world.grain);
    // Near the field, f32s are fine enough for it.
    box.left = clamp(box.left, -world.width, world.width);
    box.top = clamp(box.top, -world.height, world.height);
    box.right = clamp(box.right, 0, 2 * world.width);
    box.bottom = clamp(box.bottom, 0, 2 * world.height);
    covered += box.areaWith(box);
    area.includeBox(box);
  }
  const small = LEAST_SHARE * world.width * world.height;
  movers.isMapped = movers.hasCircles = false;
  movers.boxCount = count;
  if (count === 0) return;
  const isCompact = area.areaWith(area) <= small;
  if (!isCompact && count <= MOST_BOXES && covered <= small) return;
  movers.box(0).copy(area);
  movers.boxCount = 1;
  // An edit looks at every ball in a body's box, so a finer map could change results.
  if (!movedOnly && !isCompact && world.balls.count >= FEWEST_BALLS + BALLS_A_BODY * count)
    movers.isMapped = drawMovers(world);
}
