import type { Colour } from "../../common/drawing/hues.ts";
import type { DotStyle, Grid } from "../../common/drawing/types.ts";
import { cssOf } from "./hues.ts";
import { Plane } from "./plane.ts";
import type { Raster } from "./raster.ts";
import { blend, lightnessOf, rgbOf } from "./rgb.ts";
import type { Tube } from "./tube.ts";

type ColouredGrid = Grid & { colours: readonly Colour[] };

/** What lies under a host's lines: a grid of coloured cells, and dots over that. */
export class Ground {
  /** Made when it is first needed, so that a picture of lines alone takes no wasm. */
  #plane: Plane | undefined;
  #grid: ColouredGrid | undefined;
  #values = new Uint8Array(0);
  /** The cells that are on the raster, so that only those that change are painted again. */
  #painted: { raster: Raster; layout: string; values: Uint8Array } | undefined;

  /** Copies records of `BallField` for the next picture. */
  addDots(records: ArrayLike<number>, style: DotStyle): void {
    this.#plane ??= new Plane();
    this.#plane.add(records, style);
  }

  /** Copies the cells for the pictures to come. Without a grid there are none. */
  setCells(values: ArrayLike<number>, grid: ColouredGrid | undefined): void {
    this.#grid = grid;
    if (!grid) return;
    this.#plane ??= new Plane();
    if (values.length !== this.#values.length) this.#values = new Uint8Array(values.length);
    this.#values.set(values);
  }

  /** Makes a picture of the cells, and of the dots added since the last. `now` is in milliseconds. */
  expose(now: number): void {
    this.#plane?.expose(now);
  }

  paint(tube: Tube, persists: boolean): void {
    if (!this.#plane) return;
    const raster = this.#plane.rasterFor(tube);
    const layout = JSON.stringify([this.#grid, this.#values.length]);
    if (raster !== this.#painted?.raster || layout !== this.#painted.layout) {
      raster.fill(0, 0, tube.width, tube.height, rgbOf(raster.look.glass));
      this.#painted = { raster, layout, values: new Uint8Array(this.#values.length) };
    }
    if (this.#grid) paintCells(raster, this.#grid, this.#values, this.#painted.values);
    this.#plane.paint(tube, persists);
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
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] === painted[cell]) continue;
    painted[cell] = values[cell];
    const x = (cell % columns) * cellWidth;
    const y = Math.floor(cell / columns) * cellHeight;
    const rgb = palette[Math.min(values[cell], colours.length)];
    raster.fill(x, y, x + cellWidth, y + cellHeight, rgb);
  }
}
