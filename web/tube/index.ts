// "phosphor-arcade/tube": our renderer, for a host's own lines.

import { BALL_SIZE, TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/core/contract.ts";
import {
  checkChoice,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
} from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { Frame } from "../../common/engine/types.ts";
import { FINISHES, type Finish, glows, tokensOf, VOLUMES, type Volume } from "../kit/finishes.ts";
import { Dots } from "./dots.ts";
import { burst } from "./effects.ts";
import { type Colour, HUES } from "./hues.ts";
import { Raster } from "./raster.ts";
import { Screen } from "./screen.ts";
import { reachOf, type Shape, scaled, tinted } from "./shape.ts";
import { write } from "./text.ts";

export { TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/core/contract.ts";
export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { FINISHES, type Finish, type Volume } from "../kit/finishes.ts";
export { type Colour, HUES, type Hue } from "./hues.ts";
export { path } from "./shape.ts";

/** x1, y1, x2, y2 for each segment, about an origin. Its glow is baked once: do not change it. */
export type Segments = ArrayLike<number>;

export interface TubeOptions {
  finish?: Finish;
  /** `quiet` takes away the glow. */
  volume?: Volume;
  /** In device pixels. By default, the canvas's width on the page, or else 480. */
  width?: number;
  /** The picture's width and height, in the units that you draw in. By default, 480 by 600. */
  size?: readonly [width: number, height: number];
}

export interface Pose {
  x?: number;
  y?: number;
  /** In radians, clockwise. */
  angle?: number;
  /** Its size, as a multiple of the size that it was drawn at. Its lines stay as wide. */
  scale?: number;
  /** From 0, unseen, to 1. */
  alpha?: number;
  /** By default it is the finish's own light. */
  colour?: Colour;
  bright?: boolean;
  /** A thing that keeps its whole-number `id` from picture to picture leaves a tail. */
  id?: number;
}

export interface HostTube {
  /** Adds lines to the picture, in tube units. */
  draw(segments: Segments, pose?: Pose): void;
  /**
   * Adds points of light, which leave tails. Each is four numbers, as a world's balls are: x, y,
   * and its travel each way in a sixtieth of a second. They are dimmed as they multiply.
   */
  dots(records: ArrayLike<number>, style?: Pick<Pose, "colour" | "alpha">): void;
  /** Starts a burst of rays, which plays out over the next pictures. */
  burst(x: number, y: number, radius?: number, colour?: Colour): void;
  /** Shakes the canvas for a moment, unless the player has asked for reduced motion. */
  shake(): void;
  /** Adds a line of capitals in the stroke font, centred on `x`, `y`. */
  write(text: string, x: number, y: number, size?: number, colour?: Colour): void;
  /** Ends the picture, and paints what differs from the last. `now` is in milliseconds. */
  show(now?: number): void;
  /** Changes only what is given. Call it between pictures. */
  update(options: TubeOptions): void;
}

/** A shape is baked into a canvas of its own, so it cannot be much larger than the tube. */
const FURTHEST = 2000;
const WIDEST_PIXELS = 4096;
const TALLEST_PIXELS = 8192;
const FAR = 1e6;
const [LEAST_SIZE, MOST_SIZE] = [16, 16_384];
const MOST_DOTS = 1_000_000;
const LARGEST_BURST = 200;

/** Takes over a canvas for good. */
export function createTube(canvas: HTMLCanvasElement, options: TubeOptions = {}): HostTube {
  if (typeof canvas?.getContext !== "function") {
    throw new ArcadeError("bad-option", `the tube needs a canvas, not ${quote(canvas)}`);
  }
  const shown = Math.min(canvas.clientWidth * devicePixelRatio, WIDEST_PIXELS);
  let settings = settle(
    {
      finish: FINISHES[0],
      volume: "full",
      width: shown || TUBE_WIDTH,
      size: [TUBE_WIDTH, TUBE_HEIGHT],
    },
    options,
  );
  const screen = new Screen(canvas);
  const { tube, phosphor } = screen;
  const dots = new Dots();
  let raster: Raster | undefined;
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const shapes = new WeakMap<Segments, Shape>();
  let moving: { id: number; shape: Shape; alpha: number }[] = [];
  let figures: number[] = [];

  const update = (change: TubeOptions): void => {
    settings = settle(settings, change);
    const { glass, light } = tokensOf(settings.finish);
    tube.setLook({ glass, light, glow: glows(settings.finish, settings.volume) });
    const [across, down] = settings.size;
    tube.resize(Math.min(settings.width, (TALLEST_PIXELS * across) / down), across, down);
  };
  update({});

  return {
    update,
    draw(segments, pose = {}) {
      const { x = 0, y = 0, angle = 0, scale = 1, alpha = 1, colour, bright = false, id } = pose;
      const drawn = shapes.get(segments) ?? { segments: checkSegments(segments) };
      shapes.set(segments, drawn);
      if (scale !== 1) checkNumber("bad-input", "scale", scale, 0, FURTHEST / reachOf(drawn));
      checkNumber("bad-input", "alpha", alpha, 0, 1);
      const shape = tinted(scaled(drawn, scale), checkColour(colour));
      checkPlace(x, y);
      checkNumber("bad-input", "angle", angle, -FAR, FAR);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      if (id === undefined)
        return tube.stamp(shape, x, y, alpha, bright ? "bright" : "lit", cos, sin);
      checkNumber("bad-input", "id", id, 0, 2 ** 24);
      // In the order of `FigureField`.
      figures.push(id, moving.push({ id, shape, alpha }) - 1, x, y, cos, sin, Number(bright));
    },
    dots(records, { colour, alpha = 1 } = {}) {
      if (typeof records !== "object" || records?.length % BALL_SIZE !== 0) {
        throw new ArcadeError("bad-input", "dots must be a list with 4 numbers for each dot");
      }
      checkNumber("bad-input", "the number of dots", records.length / BALL_SIZE, 0, MOST_DOTS);
      dots.add(records, checkColour(colour), checkNumber("bad-input", "alpha", alpha, 0, 1));
    },
    burst(x, y, radius = 24, colour) {
      checkPlace(x, y);
      checkNumber("bad-input", "radius", radius, 1, LARGEST_BURST);
      screen.add(burst(x, y, Math.round(radius), checkColour(colour)));
    },
    shake() {
      screen.still = stillness.matches;
      screen.shake();
    },
    write(text, x, y, size = 16, colour) {
      checkPlace(x, y);
      write(tube, String(text), x, y, {
        size: checkNumber("bad-input", "size", size, 4, 200),
        colour: checkColour(colour),
      });
    },
    show(now = performance.now()) {
      screen.still = stillness.matches;
      phosphor.persists = !screen.still;
      dots.expose(now);
      if (!dots.isEmpty) {
        if (!raster?.suits(tube)) raster = new Raster(tube);
        raster.wipe();
        dots.draw(raster, phosphor.persists);
        tube.spread(raster);
      }
      const frame = { tick: 0, figures: new Float32Array(figures) } as Frame;
      phosphor.take(frame, (index) => moving[index].shape, now);
      for (const { id, alpha } of moving) phosphor.dim(id, alpha);
      screen.draw(now, false);
      [moving, figures] = [[], []];
    },
  };
}

function settle(before: Required<TubeOptions>, change: unknown): Required<TubeOptions> {
  const given = checkObject("bad-option", "options", change);
  checkKeys("bad-option", "options", given, Object.keys(before));
  return {
    finish: checkChoice("bad-option", "finish", given.finish ?? before.finish, FINISHES),
    volume: checkChoice("bad-option", "volume", given.volume ?? before.volume, VOLUMES),
    width: checkNumber("bad-option", "width", given.width ?? before.width, 1, WIDEST_PIXELS),
    size: checkList("bad-option", "size", given.size ?? before.size, 2, 2).map((side, at) =>
      checkNumber("bad-option", `size[${at}]`, side, LEAST_SIZE, MOST_SIZE),
    ) as [number, number],
  };
}

function checkPlace(x: number, y: number): void {
  checkNumber("bad-input", "x", x, -FAR, FAR);
  checkNumber("bad-input", "y", y, -FAR, FAR);
}

function checkColour(colour: Colour | undefined): Colour | undefined {
  if (colour === undefined || Object.keys(HUES).includes(colour)) return colour;
  if (/^#[\da-f]{6}$/i.test(colour)) return colour;
  const wanted = `#rrggbb or one of ${Object.keys(HUES).join(", ")}`;
  throw new ArcadeError("bad-input", `colour must be ${wanted}, not ${quote(colour)}`);
}

function checkSegments(segments: Segments): number[] {
  if (typeof segments !== "object" || segments?.length % 4 !== 0) {
    throw new ArcadeError("bad-input", "segments must be a list with 4 numbers for each segment");
  }
  return Array.from(segments, (value, at) =>
    checkNumber("bad-input", `segments[${at}]`, value, -FURTHEST, FURTHEST),
  );
}
