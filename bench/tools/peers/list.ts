import { targetList } from "../../scenes/plain/hits.ts";
import { BrickRun, BrickScene, type Court } from "../../scenes/portable/bricks.ts";
import { BALLS } from "../../scenes/portable/field.ts";
import { HitRun, HitScene } from "../../scenes/portable/hits.ts";
import { RockScene } from "../../scenes/portable/rocks.ts";
import { Plan, type Scene } from "../../scenes/portable/scene.ts";
import type { Rival } from "../../scenes/rivals.ts";
import { box2d } from "./box2d.ts";
import { check2dRocks, check2dSweeper } from "./check2d.ts";
import { peerCourt, peerPegs, type Simulator } from "./court.ts";
import { library } from "./library.ts";
import { dependencies } from "./package.json";
import { planck } from "./planck.ts";
import { rapier } from "./rapier.ts";

type Name = keyof typeof dependencies;

const ENGINES: [Name, (name: string) => Promise<Simulator>][] = [
  ["box2d3-wasm", box2d],
  ["@dimforge/rapier2d-compat", (name) => rapier(name, false)],
  ["@dimforge/rapier2d-simd-compat", (name) => rapier(name, true)],
  ["planck", planck],
];

/** With more balls, one tick of a general engine takes many seconds. */
const MOST_BALLS = 10_000;
/** The first ticks build an engine's tree and its pairs, which it is not charged for. */
const SETTLING_TICKS = 3;

const label = (name: Name): string => `${name.replace("@dimforge/", "")} ${dependencies[name]}`;

/** Each general engine's name, and a way to set it up. */
export async function courtsFor(plan: BrickScene): Promise<[string, () => Court][]> {
  const courts: [string, () => Court][] = [];
  for (const [name, load] of plan.balls > MOST_BALLS || plan.regrows ? [] : ENGINES) {
    const simulate = await load(name);
    courts.push([label(name), () => peerCourt(simulate, plan)]);
  }
  return courts;
}

/** Each general engine, with the balls falling among this many pegs. */
export async function pegPeers(count: number): Promise<Rival[]> {
  const peers: Rival[] = [];
  for (const [name, load] of ENGINES) {
    const simulate = await load(name);
    const plan = new Plan("pegs", "ball-ticks", BALLS, SETTLING_TICKS);
    peers.push({ name: label(name), plan, start: () => peerPegs(simulate, count) });
  }
  return peers;
}

export async function peersFor(plan: Scene): Promise<Rival[]> {
  if (plan instanceof BrickScene) {
    const tickByTick = new Plan(plan.name, plan.unit, plan.units, SETTLING_TICKS);
    const courts = await courtsFor(plan);
    return courts.map(([name, make]) => ({
      name,
      plan: tickByTick,
      start: () => new BrickRun(make(), plan),
    }));
  }
  const name = label("check2d");
  const check2d = await library("check2d");
  if (plan instanceof RockScene) return [{ name, plan, start: () => check2dRocks(check2d) }];
  if (!(plan instanceof HitScene)) return [];
  return [{ name, plan, start: () => new HitRun(check2dSweeper(check2d, targetList())) }];
}
