import { lazily } from "../../common/base/lazily.ts";
import { Governor, LATE_MS, QUALITIES, type Quality } from "./governor.ts";
import { Screen } from "./screen.ts";
import type { Look } from "./sprites.ts";

/** The coarse picture has this share of the pixels across, and never fewer than a phone's. */
const COARSE_SHARE = 0.5;
const FEWEST_PIXELS = 328;

/** Fits the picture to the device: its size, its look, and as much quality as it can keep up. */
export class Display {
  readonly screen: Screen;
  readonly #governor = new Governor();
  #pixels = 480;
  #look: Look | undefined;
  #pinned: number | undefined;
  #graph: { count(gap: number): void } | undefined;
  #movedAt: number | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.screen = new Screen(canvas);
  }

  resize(pixels: number): void {
    this.#pixels = pixels;
    this.#apply();
  }

  dress(look: Look, { quality, frameGraph }: { quality?: string; frameGraph?: boolean }): void {
    const pinned = QUALITIES.indexOf(quality as Quality);
    this.#look = look;
    this.#pinned = pinned < 0 ? undefined : pinned;
    this.#apply();
    if (!frameGraph) this.#graph = this.screen.overlay = undefined;
    if (!frameGraph || this.#graph) return;
    lazily("the graph", () => import("./frame-graph.ts")).then(
      ({ FrameGraph }) => {
        this.#graph = this.screen.overlay = new FrameGraph();
      },
      () => {},
    );
  }

  /** Call this on each frame, before drawing. */
  time(now: number, moving: boolean): void {
    const gap = now - (this.#movedAt ?? now);
    this.#movedAt = moving ? now : undefined;
    if (gap === 0) return;
    this.#graph?.count(gap);
    if (this.#pinned !== undefined) return;
    if (gap > LATE_MS) {
      // The browser rasters after this callback returns, so the work is timed from a task after it.
      const began = performance.now();
      setTimeout(() => this.#governor.worked(performance.now() - began));
    }
    if (this.#governor.count(gap)) this.#apply();
  }

  #apply(): void {
    const level = this.#pinned ?? this.#governor.level;
    const keeps = (lost: Quality): boolean => level < QUALITIES.indexOf(lost);
    const { screen } = this;
    const coarse = Math.max(this.#pixels * COARSE_SHARE, Math.min(this.#pixels, FEWEST_PIXELS));
    screen.trails = keeps("noTrails");
    screen.tube.resize(keeps("coarse") ? this.#pixels : Math.round(coarse / 4) * 4);
    if (this.#look)
      screen.tube.setLook({ ...this.#look, glow: this.#look.glow && keeps("noGlow") });
  }
}
