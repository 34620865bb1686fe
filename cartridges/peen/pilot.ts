import {
  type BodyPose,
  type Input,
  type PlayView,
  readPoses,
  TUBE_WIDTH,
} from "phosphor-arcade/game";
import { type Leg, trace } from "./aim.ts";
import { FLOOR, pickUpOf } from "./bed.ts";
import type { State } from "./rules.ts";

const AIMS = Array.from({ length: 29 }, (_, step) => 16 + 16 * step);
/** In tube units a tick: slow enough for a watcher to follow. */
const SWING = 8;

/** The aim whose first `foresight` legs strike the lowest blocks and pass the most pick-ups. */
export function bestAim({ x }: State, play: PlayView, foresight: number): number {
  const poses = readPoses(play.world.latest);
  const pickUps = poses.filter(({ outline }) => pickUpOf(outline));
  const worths = AIMS.map((aim) => {
    const legs = trace(play, x, aim, foresight);
    let worth = 2 * pickUps.filter((pickUp) => legs.some((leg) => passes(leg, pickUp))).length;
    for (const { hit } of legs) {
      const depth = hit && hit.body >= 0 ? 0.5 + hit.y / FLOOR : 0;
      worth += depth * depth * depth * depth + Math.min(depth, 0.5);
    }
    return worth;
  });
  return AIMS[worths.indexOf(Math.max(...worths))];
}

function passes({ x, y, dx, dy, length }: Leg, pickUp: BodyPose): boolean {
  const along = (pickUp.x - x) * dx + (pickUp.y - y) * dy;
  return along > 0 && along < length && Math.abs((pickUp.x - x) * dy - (pickUp.y - y) * dx) < 18;
}

export function pilot(state: State, play: PlayView): Input {
  if (state.phase !== "aiming") return {};
  const gap = bestAim(state, play, 10) - state.aim;
  const x = (state.aim + Math.max(-SWING, Math.min(gap, SWING))) / TUBE_WIDTH;
  return { x, fire: Math.abs(gap) < 1 && state.ticks > 20 };
}
