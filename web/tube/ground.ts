import type { Grid } from "../../common/drawing/types.ts";
import { Dots } from "./dots.ts";
import { type Colour, cssOf } from "./hues.ts";
import { Raster } from "./raster.ts";
import { blend, lightnessOf, OPAQUE, rgbOf } from "./rgb.ts";
import type { Tube } from "./tube.ts";

type ColouredGrid = Grid & { colours: readonly Colour[] };

/** What lies under a host's lines: a grid of coloured cells, and dots over that. */
export class Ground {
  readonly dots = new Dots();
  #raster: Raster | undefined;
  #grid: ColouredGrid | undefined;
  #values = new Uint8Array(0);
  /** The cells that are on the raster, so that only those that change are painted again. */
  #painted: { layout: string; values: Uint8Array } | undefined;
  #isStale = true;

  /** Copies the cells for the pictures to come. Without a grid there are none. */
  setCells(values: ArrayLike<number>, grid: ColouredGrid | undefined): void {
    this.#grid = grid;
    if (!grid) return;
    if (values.length !== this.#values.length) this.#values = new Uint8Array(values.length);
    this.#values.set(values);
  }

  /** Makes a picture of the cells, and of the dots added since the last. `now` is in milliseconds. */
  expose(now: number): void {
    this.dots.expose(now);
    this.#isStale = true;
  }

  paint(tube: Tube, persists: boolean): void {
    if (this.dots.isEmpty && !this.#grid) return;
    const layout = JSON.stringify([this.#grid, this.#values.length]);
    const raster = this.#raster?.suits(tube) ? this.#raster : new Raster(tube);
    if (raster !== this.#raster || layout !== this.#painted?.layout) {
      raster.ground.fill(rgbOf(raster.look.glass) | OPAQUE);
      this.#raster = raster;
      this.#painted = { layout, values: new Uint8Array(this.#values.length) };
      this.#isStale = true;
    }
    if (this.#isStale) {
      if (this.#grid) paintCells(raster, this.#grid, this.#values, this.#painted.values);
      raster.wipe();
      this.dots.draw(raster, persists);
    }
    this.#isStale = false;
    tube.spread(raster);
  }
}

/** Paints the cells in which `values` differs from `painted`, and makes that the same. */
function paintCells(
  raster: Raster,
  { columns, cellWidth, cellHeight, colours }: ColouredGrid,
  values: Uint8Array,
  painted: Uint8Array,
): void {
  const { look } = raster;
  const glass = rgbOf(look.glass);
  const palette = colours.map((colour) => {
    const rgb = rgbOf(cssOf(colour));
    return look.oneColour ? blend(glass, rgbOf(look.light), lightnessOf(rgb)) : rgb;
  });
  palette.unshift(glass);
  const [right, bottom] = [raster.width / raster.scale, raster.height / raster.scale];
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] === painted[cell]) continue;
    painted[cell] = values[cell];
    const x = (cell % columns) * cellWidth;
    const y = Math.floor(cell / columns) * cellHeight;
    const rgb = palette[Math.min(values[cell], colours.length)];
    raster.fill(x, y, Math.min(x + cellWidth, right), Math.min(y + cellHeight, bottom), rgb);
  }
}
