// "phosphor-arcade/tube": our renderer, for a host's own lines.

import { TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/core/contract.ts";
import {
  checkChoice,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
} from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import {
  checkBurst,
  checkCells,
  checkDots,
  checkPose,
  checkSegments,
  checkWriting,
} from "../../common/drawing/checks.ts";
import type { Colour } from "../../common/drawing/hues.ts";
import type { DrawingTube, Segments } from "../../common/drawing/types.ts";
import type { Frame } from "../../common/engine/types.ts";
import { FINISHES, type Finish, glows, tokensOf, VOLUMES, type Volume } from "../kit/finishes.ts";
import { burst } from "./effects.ts";
import { Ground } from "./ground.ts";
import { Screen } from "./screen.ts";
import { type Shape, scaled, tinted } from "./shape.ts";
import { write } from "./text.ts";

export { TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/core/contract.ts";
export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { type Colour, HUES, type Hue } from "../../common/drawing/hues.ts";
export { path, ring } from "../../common/drawing/paths.ts";
export type { Grid, Pose, Segments } from "../../common/drawing/types.ts";
export { FINISHES, type Finish, type Volume } from "../kit/finishes.ts";

export interface TubeOptions {
  finish?: Finish;
  /** `quiet` takes away the glow. */
  volume?: Volume;
  /** In device pixels. By default, the canvas's width on the page, or else 480. */
  width?: number;
  /** The picture's width and height, in the units that you draw in. By default, 480 by 600. */
  size?: readonly [width: number, height: number];
}

export interface HostTube extends DrawingTube {
  /** Starts a burst of rays, which plays out over the next pictures. */
  burst(x: number, y: number, radius?: number, colour?: Colour): void;
  /** Shakes the canvas for a moment, unless the player has asked for reduced motion. */
  shake(): void;
  /** Ends the picture, and paints what differs from the last. `now` is in milliseconds. */
  show(now?: number): void;
  /** Changes only what is given. Call it between pictures. */
  update(options: TubeOptions): void;
}

const WIDEST_PIXELS = 4096;
const TALLEST_PIXELS = 8192;
const [LEAST_SIZE, MOST_SIZE] = [16, 16_384];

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
  const ground = new Ground();
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const shapes = new WeakMap<Segments, Shape & { reach: number }>();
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
      const drawn = shapes.get(segments) ?? {
        reach: checkSegments(segments),
        segments: Array.from(segments),
      };
      shapes.set(segments, drawn);
      const { x, y, angle, scale, alpha, colour, bright, id } = checkPose(pose, drawn.reach);
      const shape = tinted(scaled(drawn, scale), colour);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      if (id === undefined)
        return tube.stamp(shape, x, y, alpha, bright ? "bright" : "lit", cos, sin);
      // In the order of `FigureField`.
      figures.push(id, moving.push({ id, shape, alpha }) - 1, x, y, cos, sin, Number(bright));
    },
    dots(records, style) {
      ground.addDots(records, checkDots(records, style));
    },
    cells(values, grid, colours) {
      ground.setCells(values, checkCells(values, grid, colours));
    },
    burst(x, y, radius = 24, colour) {
      checkBurst(x, y, radius, colour);
      screen.add(burst(x, y, Math.round(radius), colour));
    },
    shake() {
      screen.still = stillness.matches;
      screen.shake();
    },
    write(text, x, y, size = 16, colour) {
      checkWriting(x, y, size, colour);
      write(tube, String(text), x, y, { size, colour });
    },
    show(now = performance.now()) {
      screen.still = stillness.matches;
      phosphor.persists = !screen.still;
      ground.expose(now);
      ground.paint(tube, phosphor.persists);
      const frame = { tick: 0, figures: new Float32Array(figures) } as Frame;
      phosphor.take(frame, (index) => moving[index].shape, now);
      for (const { id, alpha } of moving) phosphor.dim(id, alpha);
      screen.draw(now, false);
      [moving, figures] = [[], []];
      ground.setCells([], undefined);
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
