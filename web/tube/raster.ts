import { MOST_PIXELS, TILE } from "../../assembly/light/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import type { Box } from "./damage.ts";
import type { Light } from "./light.ts";
import { lightnessOf, rgbOf, WHITE } from "./rgb.ts";
import type { Look } from "./sprites.ts";
import { type Pen, scratchPen } from "./surface.ts";
import type { Tube, Underlay } from "./tube.ts";

/** The pixels of a plane of light, for one size and look of a tube. At first they are bare glass. */
export class Raster implements Underlay {
  readonly width: number;
  readonly height: number;
  /** Pixels for each unit. */
  readonly scale: number;
  readonly look: Look;
  readonly #light: Light;
  readonly #suited: { width: number; height: number; scale: number };
  /** Light cannot be added to white. Dark on a pale glass is worked out as its negative. */
  readonly #isNegative: boolean;
  readonly #stretched: Pen | undefined;
  #image: ImageData | undefined;

  constructor(light: Light, { width, height, scale, look }: Tube) {
    this.#light = light;
    this.#suited = { width, height, scale };
    this.look = look;
    this.scale = Math.min(scale, Math.sqrt(MOST_PIXELS / (width * height)));
    this.width = Math.max(Math.round(width * this.scale), 1);
    this.height = Math.max(Math.round(height * this.scale), 1);
    this.#isNegative = lightnessOf(rgbOf(look.light)) < lightnessOf(rgbOf(look.glass));
    light.resize(this.width, this.height, this.onPlane(rgbOf(look.glass)));
    if (this.scale < scale) {
      this.#stretched = scratchPen(this.width, this.height);
      this.#stretched.putImageData(this.#pixels, 0, 0);
    }
  }

  suits({ width, height, scale, look }: Tube): boolean {
    const suited = this.#suited;
    const isSameSize = width === suited.width && height === suited.height;
    return isSameSize && scale === suited.scale && look === this.look;
  }

  /** What to put on the plane for this colour to be seen. */
  onPlane(rgb: number): number {
    return this.#isNegative ? rgb ^ WHITE : rgb;
  }

  /** Colours a box of the ground, given in units. What lies off the picture is left out. */
  fill(left: number, top: number, right: number, bottom: number, rgb: number): void {
    const { scale, width, height } = this;
    this.#light.fill(
      clamp(left * scale + 0.5, 0, width),
      clamp(top * scale + 0.5, 0, height),
      clamp(right * scale + 0.5, 0, width),
      clamp(bottom * scale + 0.5, 0, height),
      this.onPlane(rgb),
    );
  }

  takeChanges(): Box[] {
    const [columns, rows] = [Math.ceil(this.width / TILE), Math.ceil(this.height / TILE)];
    const { memory, changes } = this.#light;
    const changed = new Uint8Array(memory.buffer, changes.value, columns * rows);
    const side = (TILE * this.#suited.scale) / this.scale;
    // Stretching smears a pixel into its neighbours.
    const smear = this.#stretched ? side / TILE : 0;
    const boxes: Box[] = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const first = column;
        while (column < columns && changed[row * columns + column]) column++;
        if (column === first) continue;
        const [left, right] = [first * side - smear, column * side + smear];
        boxes.push({ left, top: row * side - smear, right, bottom: (row + 1) * side + smear });
      }
    }
    changed.fill(0);
    if (boxes.length > 0) this.#stretched?.putImageData(this.#pixels, 0, 0);
    return boxes;
  }

  paint(pen: Pen, { left, top, right, bottom }: Box): void {
    const stretched = this.#stretched?.canvas;
    if (stretched) pen.drawImage(stretched, 0, 0, pen.canvas.width, pen.canvas.height);
    else pen.putImageData(this.#pixels, 0, 0, left, top, right - left, bottom - top);
    if (!this.#isNegative) return;
    pen.save();
    pen.globalCompositeOperation = "difference";
    pen.fillStyle = "#fff";
    pen.fillRect(left, top, right - left, bottom - top);
    pen.restore();
  }

  /** A view of the wasm's own memory. Growing the memory empties it, and then another is made. */
  get #pixels(): ImageData {
    if (!this.#image?.data.length) {
      const { memory, pixels } = this.#light;
      const bytes = new Uint8ClampedArray(
        memory.buffer,
        pixels.value,
        4 * this.width * this.height,
      );
      this.#image = new ImageData(bytes, this.width, this.height);
    }
    return this.#image;
  }
}
