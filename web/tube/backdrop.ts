import type { Placed, Tube } from "./tube.ts";

export type { Placed };

/** A grid of things that seldom change. A cell is worked out again only when its bytes do. */
export class Backdrop {
  readonly #place: (cell: number, code: string, hits: number) => Placed[];
  readonly #keys: number[] = [];
  readonly #cells: Placed[][] = [];
  readonly #fixed: readonly Placed[];
  #all: readonly Placed[] | undefined;
  #brightness = 1;

  constructor(place: (cell: number, code: string, hits: number) => Placed[], fixed: Placed[] = []) {
    this.#place = place;
    this.#fixed = fixed;
  }

  take(codes: Uint8Array, hits: Uint8Array): void {
    for (let cell = 0; cell < codes.length; cell++) {
      const count = cell < hits.length ? hits[cell] : 0;
      const key = codes[cell] + 256 * count;
      if (key === this.#keys[cell]) continue;
      this.#keys[cell] = key;
      this.#cells[cell] = this.#place(cell, String.fromCharCode(codes[cell]), count);
      this.#all = undefined;
    }
  }

  /** It must be the first thing in a picture. */
  draw(tube: Tube, brightness = 1): void {
    if (!this.#all || brightness !== this.#brightness) {
      const all = [...this.#fixed];
      for (const cell of this.#cells) {
        for (const it of cell)
          all.push(brightness === 1 ? it : { ...it, alpha: it.alpha * brightness });
      }
      this.#all = all;
      this.#brightness = brightness;
    }
    tube.lay(this.#all);
  }
}
