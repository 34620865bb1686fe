// A model of a person at a paddle game. It sees the tube late, judges angles roughly, has an unsteady
// hand and never aims. It is not calibrated on people: use it to compare levels and rules.

import {
  FIGURE_SIZE,
  FigureField,
  PLAYER_FIGURE,
  TUBE_WIDTH,
} from "../../../assembly/core/contract.ts";
import { clamp } from "../../../common/base/clamp.ts";
import type { Frame } from "../../../common/engine/types.ts";
import type { Random } from "../../scenes/portable/random.ts";

export interface Skill {
  /** In ticks: how old the picture is that it acts on. */
  delay: number;
  /** The spread of its error in judging where a ball will land, for each unit of the way there. */
  slopeError: number;
  /** In tube units, and tube units a tick. */
  handError: number;
  handSpeed: number;
}

export const CASUAL: Skill = { delay: 18, slopeError: 0.18, handError: 13, handSpeed: 14 };
export const PRACTISED: Skill = { delay: 12, slopeError: 0.08, handError: 7, handSpeed: 24 };

/** The tube's x at the pointer's 0 and 1. */
export interface Walls {
  left: number;
  right: number;
}

/** What it takes in from one frame: the paddle's height, and each ball by its id. */
export interface Sight {
  floor: number;
  balls: Map<number, { x: number; y: number }>;
}

/** The share of the way to its goal that the hand moves in a tick. */
const EAGERNESS = 0.35;
const MIDDLE = TUBE_WIDTH / 2;

export class ModelPlayer {
  readonly #skill: Skill;
  readonly #walls: Walls;
  readonly #random: Random;
  readonly #seen: Sight[] = [];
  #hand = MIDDLE;
  /** The ball that it is going for, and which way that flies. It misjudges each one afresh. */
  #threat = "";
  #slopeBias = 0;
  #handBias = 0;

  constructor(skill: Skill, walls: Walls, random: Random) {
    this.#skill = skill;
    this.#walls = walls;
    this.#random = random;
  }

  /** The `x` of its next input. */
  get pointer(): number {
    const { left, right } = this.#walls;
    return (this.#hand - left) / (right - left);
  }

  /** Call this once a tick. */
  see(sight: Sight): void {
    const { delay, slopeError, handError, handSpeed } = this.#skill;
    if (this.#seen.push(sight) > delay + 2) this.#seen.shift();
    const { goal, threat } = this.#judge();
    if (threat !== this.#threat) {
      this.#slopeBias = gauss(this.#random) * slopeError;
      this.#handBias = gauss(this.#random) * handError;
    }
    this.#threat = threat;
    this.#hand += clamp((goal - this.#hand) * EAGERNESS, -handSpeed, handSpeed);
  }

  /** It goes for the ball that will land first. While none is falling, it drifts after them. */
  #judge(): { goal: number; threat: string } {
    const [before, after = before] = this.#seen;
    let [goal, soonest, threat] = [this.#hand, Infinity, ""];
    for (const [id, ball] of after.balls) {
      const earlier = before.balls.get(id) ?? ball;
      const [vx, vy] = [ball.x - earlier.x, ball.y - earlier.y];
      const ticks = (after.floor - ball.y) / vy;
      if (vy <= 0 && soonest === Infinity) goal = (MIDDLE + ball.x) / 2;
      if (vy <= 0 || ticks < 0 || ticks > soonest) continue;
      [soonest, threat] = [ticks, `${id} ${Math.sign(vx)}`];
      const unseen = Math.hypot(vx, vy) * Math.max(ticks, this.#skill.delay);
      goal = fold(ball.x + vx * ticks + this.#slopeBias * unseen, this.#walls) + this.#handBias;
    }
    return { goal, threat };
  }
}

/** A draw from the normal distribution. */
export function gauss(random: Random): number {
  const size = Math.sqrt(-2 * Math.log(1 - random.next()));
  return size * Math.cos(2 * Math.PI * random.next());
}

/** For a game whose balls are figures, drawn with the outline numbered `ballOutline`. */
export function sightOf({ figures }: Frame, ballOutline: number): Sight {
  const sight: Sight = { floor: 0, balls: new Map() };
  for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
    const [id, y] = [figures[at + FigureField.id], figures[at + FigureField.y]];
    if (id === PLAYER_FIGURE) sight.floor = y;
    else if (figures[at + FigureField.outline] === ballOutline) {
      sight.balls.set(id, { x: figures[at + FigureField.x], y });
    }
  }
  return sight;
}

/** Where a ball that would reach `x` in the open gets to between two walls. */
function fold(x: number, { left, right }: Walls): number {
  const span = right - left;
  const along = (((x - left) % (2 * span)) + 2 * span) % (2 * span);
  return left + (along < span ? along : 2 * span - along);
}
