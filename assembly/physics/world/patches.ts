// Where cells have been added, as a few boxes.

import { BOX_BYTES, Box } from "./box";
import { NEVER } from "./maths";
import { Parts, partBytes } from "./parts";

export const MOST_PATCHES = 8;

@unmanaged
export class Patches {
  count: i32;
  boxes: usize;
  /** The one that grew last. Cells mostly come side by side. */
  last: Box;

  static bytes(): usize {
    return partBytes<Patches>() + MOST_PATCHES * BOX_BYTES;
  }

  static create(parts: Parts): Patches {
    const patches = parts.take<Patches>();
    patches.boxes = parts.bytes(MOST_PATCHES * BOX_BYTES);
    return patches;
  }

  add(box: Box): void {
    if (this.count === 0 || !this.last.meets(box)) {
      if (this.count < MOST_PATCHES) {
        this.last = this.at(this.count++);
        this.last.clear();
      } else this.last = this.nearestTo(box);
    }
    this.last.includeBox(box);
  }

  at(index: i32): Box {
    return changetype<Box>(this.boxes + index * BOX_BYTES);
  }

  private nearestTo(box: Box): Box {
    let nearest = this.last;
    let leastGrowth = NEVER;
    for (let index = 0; index < this.count; index++) {
      const patch = this.at(index);
      const growth = patch.areaWith(box) - patch.areaWith(patch);
      nearest = select(patch, nearest, growth < leastGrowth);
      leastGrowth = min(growth, leastGrowth);
    }
    return nearest;
  }
}
