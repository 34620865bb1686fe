import { Pointer } from "../../core/arrays";
import { listBits } from "./bits";
import { Cells, RUN } from "./cells";
import { LOT } from "./list";
import { exactly } from "./maths";

/** The columns that a disc covers in each row of a lot. */
const FIRSTS = changetype<Pointer<i32>>(memory.data(LOT * sizeof<i32>(), 4));
const LASTS = changetype<Pointer<i32>>(memory.data(LOT * sizeof<i32>(), 4));

/** Gives a strength to each cell whose centre is in a disc. Those that it digs count as broken. */
export function carve(cells: Cells, x: f64, y: f64, radius: f64, strength: i32): void {
  const width = cells.cellWidth;
  const height = cells.cellHeight;
  const top = firstCentre((y - radius) / height);
  const bottom = lastCentre((y + radius) / height, cells.rows);
  // A square root is slow to arrive, so each lot of rows is measured before any is filled.
  for (let start = top; start <= bottom; start += LOT) {
    const count = min(bottom - start + 1, LOT);
    for (let index = 0; index < count; index++) {
      const down = (start + index + 0.5) * height - y;
      const half = sqrt(abs(radius * radius - down * down));
      FIRSTS[index] = firstCentre((x - half) / width);
      LASTS[index] = lastCentre((x + half) / width, cells.columns);
    }
    for (let index = 0; index < count; index++) {
      for (let from = FIRSTS[index], last = LASTS[index]; from <= last; from += RUN) {
        const to = min(from + RUN - 1, last);
        if (strength === 0) noteBroken(cells, start + index, from, to);
        cells.fill(start + index, from, to, strength);
      }
    }
  }
  const left = firstCentre((x - radius) / width);
  const right = lastCentre((x + radius) / width, cells.columns);
  if (strength > 0 && left <= right && top <= bottom) cells.noteAdded(left, top, right, bottom);
}

function noteBroken(cells: Cells, row: i32, first: i32, last: i32): void {
  const broken = cells.broken;
  const live = cells.all.live.window(row, first, last);
  listBits(live, row * cells.columns + first, broken.at(broken.count));
  broken.count += i32(popcnt(live));
  assert(broken.count <= broken.capacity);
}

/** The first cell whose centre is at `place` or beyond. */
function firstCentre(place: f64): i32 {
  return max(exactly(ceil(place - 0.5)), 0);
}

function lastCentre(place: f64, count: i32): i32 {
  return min(exactly(floor(place - 0.5)), count - 1);
}
