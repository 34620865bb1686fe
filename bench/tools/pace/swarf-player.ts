// A model of a person at Swarf. It sees the tube late, carries things on in straight lines, misjudges
// them, and now and then overlooks one. It is not calibrated on people: use it to compare waves.

import {
  FIGURE_SIZE,
  FigureField,
  PLAYER_FIGURE,
  TUBE_WIDTH,
} from "../../../assembly/core/contract.ts";
import {
  ARCADE_PACE,
  LINE_Y,
  RAIL_MARGIN,
  RAIL_Y,
  SwarfShape,
} from "../../../assembly/games/swarf/contract.ts";
import { clamp } from "../../../common/base/clamp.ts";
import type { Frame, Input } from "../../../worker/entries/common.ts";
import type { Random } from "../../scenes/portable/random.ts";
import { gauss, type Skill } from "./model-player.ts";

interface Thing {
  id: number;
  role: "target" | "hazard" | "tool";
  x: number;
  y: number;
  vx: number;
  vy: number;
}

const PIN_SPEED = 12;
/** It judges a thing's speed over this many ticks. */
const GLANCE_TICKS = 6;
/** It moves its hand this often. */
const DECIDE_TICKS = 3;
/** It chooses a target, and misjudges everything afresh, this often. */
const RETHINK_TICKS = 24;
/** It minds what will reach the rail within this time, and keeps this far from it. */
const WORRY_TICKS = 55;
const BERTHS = { hazard: 28, target: 44 };
/** The steps aside that it thinks of. */
const DODGES = [0, -20, 20, -40, 40, -60, 60, -90, 90];

export class SwarfPlayer {
  readonly #skill: Skill;
  readonly #random: Random;
  readonly #seen: Float32Array[] = [];
  #input: Input = {};
  /** For each thing, until it thinks again: its error, and whether it has noticed it. */
  readonly #judged = new Map<number, { error: number; isNoticed: boolean }>();
  #target: number | undefined;
  #x = TUBE_WIDTH / 2;

  constructor(skill: Skill, random: Random) {
    this.#skill = skill;
    this.#random = random;
  }

  /** Call this once a tick. */
  respond(frame: Frame): Input {
    this.#seen.push(frame.figures.slice());
    if (this.#seen.length > this.#skill.delay + GLANCE_TICKS) this.#seen.shift();
    if (frame.tick % DECIDE_TICKS !== 0) return this.#input;
    if (frame.figures[FigureField.id] === PLAYER_FIGURE) this.#x = frame.figures[FigureField.x];
    const things = this.#look();
    if (frame.tick % RETHINK_TICKS === 0) {
      this.#judged.clear();
      this.#target = undefined;
    }
    const aim = this.#aimAmong(things);
    const tool = things.find(({ role, vy }) => role === "tool" && vy > 0);
    const goal = this.#safeNear(tool?.x ?? aim ?? this.#x, things);
    // The less steady its hand, the sooner it is content to fire.
    const fire = aim !== undefined && Math.abs(aim - this.#x) < 1.5 * this.#skill.handError;
    this.#input = { x: goal / TUBE_WIDTH, fire };
    return this.#input;
  }

  /** Where it takes things to be now, from where they were. It always knows its own place. */
  #look(): Thing[] {
    const { delay } = this.#skill;
    const [before, after] = [0, GLANCE_TICKS].map((at) =>
      thingsIn(this.#seen[at] ?? this.#seen[0]),
    );
    return [...after.values()].map((thing) => {
      const earlier = before.get(thing.id) ?? thing;
      const [vx, vy] = [(thing.x - earlier.x) / GLANCE_TICKS, (thing.y - earlier.y) / GLANCE_TICKS];
      return {
        id: thing.id,
        role: thing.role,
        vx,
        vy,
        x: thing.x + vx * delay,
        y: thing.y + vy * delay,
      };
    });
  }

  #judge({ id }: Thing): { error: number; isNoticed: boolean } {
    const judged = this.#judged.get(id) ?? {
      error: gauss(this.#random),
      isNoticed: this.#random.next() > this.#skill.slopeError,
    };
    this.#judged.set(id, judged);
    return judged;
  }

  /** It keeps to one target for a while, and then takes the one that is nearest to hand. */
  #aimAmong(things: Thing[]): number | undefined {
    const leadOf = ({ x, y, vx, vy }: Thing): number =>
      x + (vx * (LINE_Y - y)) / Math.max(PIN_SPEED + vy, 1);
    const effortOf = (thing: Thing): number =>
      Math.abs(leadOf(thing) - this.#x) + 20 * Math.abs(thing.vx);
    const targets = things.filter(
      (it) => it.role === "target" && it.y < LINE_Y && onRail(leadOf(it)) === leadOf(it),
    );
    const target =
      targets.find(({ id }) => id === this.#target) ??
      targets.sort((a, b) => effortOf(a) - effortOf(b))[0];
    this.#target = target?.id;
    return target && leadOf(target) + 0.7 * this.#judge(target).error * this.#skill.handError;
  }

  /** The place that it wants, or else the nearest that it can reach without meeting anything. */
  #safeNear(wanted: number, things: Thing[]): number {
    const dangers = things.flatMap((thing) => {
      const ticks = Math.max((LINE_Y - thing.y) / thing.vy, 0);
      const isComing = thing.vy > 1 && ticks < WORRY_TICKS && thing.y < RAIL_Y + 10;
      if (thing.role === "tool" || !isComing || !this.#judge(thing).isNoticed) return [];
      const x =
        thing.x + thing.vx * (ticks + 4) + 0.5 * this.#judge(thing).error * this.#skill.handError;
      return [{ x, ticks, berth: BERTHS[thing.role] }];
    });
    const riskOf = (goal: number): number =>
      dangers.reduce((risk, { x, ticks, berth }) => {
        const reach = ARCADE_PACE * (ticks + 4);
        const then = this.#x + clamp(goal - this.#x, -reach, reach);
        return risk + Math.max(berth - Math.abs(x - then), 0) / (ticks + 10);
      }, 0);
    const goals = [wanted, ...DODGES.map((step) => this.#x + step)].map(onRail);
    return goals.reduce((best, goal) => (riskOf(goal) < riskOf(best) ? goal : best));
  }
}

const onRail = (x: number): number => clamp(x, RAIL_MARGIN, TUBE_WIDTH - RAIL_MARGIN);

function thingsIn(figures: Float32Array): Map<number, Thing> {
  const things = new Map<number, Thing>();
  for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
    const id = figures[at + FigureField.id];
    const role = id !== PLAYER_FIGURE && roleOf(figures[at + FigureField.outline]);
    const [x, y] = [figures[at + FigureField.x], figures[at + FigureField.y]];
    if (role) things.set(id, { id, role, x, y, vx: 0, vy: 0 });
  }
  return things;
}

function roleOf(shape: SwarfShape): Thing["role"] | undefined {
  if (shape === SwarfShape.pin || shape === SwarfShape.shield) return undefined;
  if (shape >= SwarfShape.fan && shape <= SwarfShape.spare) return "tool";
  const isCurl = shape >= SwarfShape.curl0 && shape <= SwarfShape.curl3;
  return isCurl || shape === SwarfShape.spark ? "hazard" : "target";
}
