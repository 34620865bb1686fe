import { FrameLoop } from "../kit/frame-loop.ts";

const LASTS_MS = 400;
/** It jumps thirty times a second. Gliding would cost a style pass on every frame. */
const JUMPS = 12;
/** As a share of the canvas's width. */
const REACH = 0.015;

/**
 * Moves the canvas about by whole pixels, so that nothing is repainted or resampled. An animation of
 * the browser's own would make it raster the page again as it starts.
 */
export class Shake {
  readonly #canvas: HTMLCanvasElement;
  readonly #loop = new FrameLoop((now) => this.#frame(now));
  /** While it shakes: when it began, and the canvas's own transform. */
  #shaking: { began?: number; transform: string } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  start(): void {
    this.#shaking = { transform: this.#shaking?.transform ?? this.#canvas.style.transform };
    this.#loop.wake();
  }

  stop(): void {
    if (this.#shaking) this.#canvas.style.transform = this.#shaking.transform;
    this.#shaking = undefined;
  }

  #frame(now: number): boolean {
    if (!this.#shaking) return false;
    this.#shaking.began ??= now;
    const left = Math.ceil(JUMPS * (1 - (now - this.#shaking.began) / LASTS_MS));
    if (left <= 0) {
      this.stop();
      return false;
    }
    const { width, height, style } = this.#canvas;
    const reach = (REACH * width * left) / JUMPS;
    const [x, y] = [Math.sin(left * 2.7), Math.cos(left * 2)].map((way) => Math.round(way * reach));
    style.transform = `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;
    return true;
  }
}
