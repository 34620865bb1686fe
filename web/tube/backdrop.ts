import type { Shape } from "./shape.ts";
import type { Tube } from "./tube.ts";

export interface Placed {
  shape: Shape;
  x: number;
  y: number;
  alpha: number;
}

/** A grid of things that seldom change. A cell is worked out again only when its bytes do. */
export class Backdrop {
  readonly #place: (cell: number, code: string, hits: number) => Placed[];
  readonly #keys: number[] = [];
  readonly #cells: Placed[][] = [];
  #all: readonly Placed[] = [];

  constructor(place: (cell: number, code: string, hits: number) => Placed[]) {
    this.#place = place;
  }

  take(codes: Uint8Array, hits: Uint8Array): void {
    let changed = false;
    for (let cell = 0; cell < codes.length; cell++) {
      const count = cell < hits.length ? hits[cell] : 0;
      const key = codes[cell] + 256 * count;
      if (key === this.#keys[cell]) continue;
      this.#keys[cell] = key;
      this.#cells[cell] = this.#place(cell, String.fromCharCode(codes[cell]), count);
      changed = true;
    }
    if (changed) this.#all = this.#cells.flat();
  }

  draw(tube: Tube, brightness = 1): void {
    for (const { shape, x, y, alpha } of this.#all) tube.stamp(shape, x, y, alpha * brightness);
  }
}
