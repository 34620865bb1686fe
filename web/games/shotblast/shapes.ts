// What is drawn in lines: the paddle, the pick-ups and the parts that turn.

import { Pickup } from "../../../assembly/games/shotblast/contract.ts";
import type { Hue } from "../../../common/drawing/hues.ts";
import { path } from "../../../common/drawing/paths.ts";
import { remembered, type Shape } from "../../tube/shape.ts";

/** The segments of a regular polygon with a corner at the top. */
export function polygon(radius: number, corners: number, x = 0, y = 0): number[] {
  const points = Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = (2 * Math.PI * (corner % corners)) / corners;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  return path(...points.flat());
}

/** Lines from text: strokes are parted by commas, and each is the x and y of its points. */
export function strokes(text: string): number[] {
  return text.split(",").flatMap((stroke) => path(...stroke.trim().split(" ").map(Number)));
}

export const SIGNS = {
  split: strokes("0 8 0 -8, -7 -5 0 3 7 -5"),
  jet: strokes("0 8 0 2, 0 -2 0 -9, -4 5 -5 -1, 4 5 5 -1, -5.5 -5 -5.5 -6, 5.5 -5 5.5 -6"),
  wide: strokes("-9 0 9 0, -5 -4 -9 0 -5 4, 5 -4 9 0 5 4"),
  hard: strokes("3 -8 -4 1 4 -1 -3 8"),
  floor: strokes("-8 5 8 5, -6 -5 0 4 6 -5"),
  slag: strokes("-4 -4 4 4, 4 -4 -4 4"),
};

const HUES: Record<keyof typeof Pickup, Hue> = {
  split: "lime",
  jet: "green",
  wide: "violet",
  hard: "yellow",
  floor: "white",
  slag: "red",
};

/** In the order of `Pickup`. Slag has corners, so that it is told from the rest without colour. */
export const PICKUPS = Object.entries(SIGNS).map(([name, sign], kind): Shape => {
  const rim = kind === Pickup.slag ? polygon(16, 4) : polygon(14, 24);
  const colour = HUES[name as keyof typeof Pickup];
  return { segments: [...rim, ...sign], colour, weight: 1.35, opaque: true };
});

export const paddleOf = remembered((half: number): Shape => {
  const rim = path(-half, 0, half, 0, half - 3, 9, 3 - half, 9, -half, 0);
  const core = [7 - half, 4.5, half - 7, 4.5];
  return { segments: [...rim, ...core], colour: "white", weight: 1.3, opaque: true };
}, 32);

export const shelfOf = remembered((half: number): Shape => {
  return { segments: [-half, 0, half, 0], colour: "white", weight: 1.5 };
}, 8);

/** A turning part is baked at this many angles between one tooth and the next. */
const POSES = 16;

export interface Turning {
  poseAt(angle: number): Shape;
  poses(): Shape[];
}

/** Gives a part at any angle. Without a GPU, a sprite costs ten times as much to draw turned. */
export function turning({ segments, colour }: Shape, teeth: number): Turning {
  const pitch = (2 * Math.PI) / teeth;
  const poses = teeth === 1 ? 1 : POSES * Math.ceil(6 / teeth);
  const poseOf = remembered((pose: number): Shape => {
    const [cos, sin] = [Math.cos((pitch * pose) / poses), Math.sin((pitch * pose) / poses)];
    const turned = Array.from(segments, (value, at) =>
      at % 2 ? segments[at - 1] * sin + value * cos : value * cos - segments[at + 1] * sin,
    );
    return {
      segments: [...turned, ...polygon(3.5, 10)],
      colour,
      weight: 1.1,
      glow: 0.7,
      opaque: true,
    };
  });
  return {
    poseAt: (angle) => poseOf(Math.round((angle / pitch + teeth) * poses) % poses),
    poses: () => Array.from({ length: poses }, (_, pose) => poseOf(pose)),
  };
}

/** The middle of the row of upgrades that is offered between rounds. */
export const CARD_Y = 366;
