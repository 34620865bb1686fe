import type { Frame } from "../../common/engine/types.ts";
import { Bakery, type Upcoming } from "./bakery.ts";
import { type Banner, drawBanner } from "./banner.ts";
import type { Effect } from "./effects.ts";
import { Phosphor } from "./phosphor.ts";
import { Scenery } from "./scenery.ts";
import { Shake } from "./shake.ts";
import type { Shape } from "./shape.ts";
import { Tube } from "./tube.ts";

/** A game's own part of the picture. */
export interface Painter {
  /** The height at which words across the tube hide least. */
  bannerY: number;
  /** A figure that moves less than this in a tick leaves no tail. */
  slowestTail?: number;
  /** Gives nothing for a figure that `paint` will stamp. */
  shapeOf(outline: number, scale: number): Shape | undefined;
  /** Stamps what a frame's figures and lines leave out. */
  paint(tube: Tube): void;
  /** It has more to paint, though the game may stand still. */
  readonly isUnfinished?: boolean;
  /** Samples of all that play may bring up. Their sprites are baked before they are needed. */
  upcoming?(): Upcoming[];
}

const MOST_EFFECTS = 40;

/** All that is on the tube: the game's frame, its afterglow, effects and words. */
export class Screen {
  readonly tube: Tube;
  readonly phosphor = new Phosphor();
  /** Reduced motion: no shake, no tails, and nothing eased. */
  still = false;
  trails = true;
  /** Painted over everything. */
  overlay: Pick<Painter, "paint"> | undefined;
  readonly #shake: Shake;
  readonly #bakery: Bakery;
  #scenery = new Scenery();
  #painter: Painter | undefined;
  #effects: { effect: Effect; age: number }[] = [];
  #banner: { banner: Banner; age: number } | undefined;
  #drawnAt: number | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.tube = new Tube(canvas);
    this.#shake = new Shake(canvas);
    this.#bakery = new Bakery(this.tube);
  }

  /** Wipes the tube for a new game. */
  begin(painter: Painter | undefined): void {
    this.#painter = painter;
    this.#effects = [];
    this.#bakery.begin(painter?.upcoming?.() ?? []);
    this.#scenery = new Scenery();
    this.phosphor.clear();
    this.phosphor.slowestTail = painter?.slowestTail ?? 0;
  }

  /** Adds to what the painter said was upcoming. */
  expect(upcoming: Upcoming[]): void {
    this.#bakery.add(upcoming);
  }

  /** Bakes at once what the demo has left, and the tails of the figures. Call it as play starts or resumes. */
  bakeAhead(): void {
    this.#bakery.add([(tube) => this.phosphor.rehearse(tube)]);
    this.#bakery.finish();
  }

  take(frame: Frame, now: number): void {
    if (!this.#painter) return;
    this.phosphor.persists = this.trails && !this.still;
    this.phosphor.take(frame, this.#painter.shapeOf, now);
    this.#scenery.take(frame.lines);
  }

  add(effect: Effect): void {
    if (this.#effects.push({ effect, age: 0 }) > MOST_EFFECTS) this.#effects.shift();
  }

  /** Writes words across the tube, in place of any before. */
  announce(banner: Banner | undefined): void {
    this.#banner = banner && { banner, age: 0 };
  }

  shake(): void {
    if (!this.still) this.#shake.start();
  }

  /** Paints the tube. While `frozen`, effects stand still. Returns whether it has settled. */
  draw(now: number, frozen: boolean): boolean {
    // A resize draws between frames, and the next frame can be stamped earlier than that.
    const passed = Math.max(now - (this.#drawnAt ?? now), 0);
    const { tube, phosphor } = this;
    this.#painter?.paint(tube);
    this.#scenery.draw(tube);
    phosphor.draw(tube, now);
    this.#drawEffects(frozen ? 0 : passed);
    const writing = this.#drawBanner(passed);
    this.overlay?.paint(tube);
    tube.show();
    if (frozen) this.#shake.stop();
    // The first picture after a rest is the one that somebody is waiting for.
    const baking = !frozen && (this.#drawnAt === undefined || this.#bakery.work());

    const moving = !frozen && this.#effects.length > 0;
    const working = baking || this.#painter?.isUnfinished;
    const settled = phosphor.settled && !writing && !moving && !working;
    this.#drawnAt = now;
    return settled;
  }

  /** Forgets the time, so that what begins after a rest is not born old. */
  rest(): void {
    this.#drawnAt = undefined;
  }

  #drawEffects(passed: number): void {
    let kept = 0;
    for (const shown of this.#effects) {
      shown.age += passed / shown.effect.lasts;
      if (shown.age >= 1) continue;
      shown.effect.draw(this.tube, shown.age, this.still);
      this.#effects[kept++] = shown;
    }
    this.#effects.length = kept;
  }

  #drawBanner(passed: number): boolean {
    const shown = this.#banner;
    if (!shown || !this.#painter) return false;
    shown.age += passed;
    return drawBanner(this.tube, shown.banner, this.#painter.bannerY, shown.age, this.still);
  }
}
