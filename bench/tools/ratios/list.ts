import type { Engine } from "../../../worker/entries/engine.ts";
import { BRICK_SCENES } from "../../scenes/bricks.ts";
import * as boxes from "../../scenes/open/boxes.ts";
import * as discs from "../../scenes/open/discs.ts";
import { tickPlan } from "../../scenes/open/field.ts";
import { stillBodies } from "../../scenes/open/still-bodies.ts";
import type { Scene } from "../../scenes/scene.ts";
import { pegPeers } from "../peers/list.ts";
import { addTimer, rollbackTimer, setTimer } from "./calls.ts";
import { sceneTimer, type Timer } from "./timers.ts";

export interface Engines {
  engine: Engine;
  /** Of the build that `--against` names. */
  earlier: Engine;
}

/** How many times as fast the world is as the best of its rivals. */
export interface Ratio {
  name: string;
  target: number;
  /** The flag without which it cannot run. */
  needs?: "peers" | "against";
  /** The world's, and then its rivals'. */
  timers(engines: Engines): Timer[] | Promise<Timer[]>;
}

const onWorld = ({ plan, start }: Scene, engine: Engine, name = "the world"): Timer =>
  sceneTimer(name, plan, () => start(engine));

function againstLoop(scene: Scene, target: number, loopsPlan = scene.plan): Ratio {
  const { plan, inJavaScript } = scene as Required<Scene>;
  return {
    name: plan.name,
    target,
    timers: ({ engine }) => [
      onWorld(scene, engine),
      sceneTimer("its loop", loopsPlan, inJavaScript),
    ],
  };
}

/** For something that should cost nothing, which is to say no more than the noise. */
function againstItsAbsence(scene: Scene, without: Scene): Ratio {
  return {
    name: scene.plan.name,
    target: 0.9,
    timers: ({ engine }) => [onWorld(scene, engine), onWorld(without, engine, "without them")],
  };
}

function againstPeers(scene: Scene, pegs: number): Ratio {
  return {
    name: scene.plan.name,
    target: 50,
    needs: "peers",
    timers: async ({ engine }) => [
      onWorld(scene, engine),
      ...(await pegPeers(pegs)).map(({ name, plan, start }) => sceneTimer(name, plan, start)),
    ],
  };
}

function againstEarlier(scene: Scene): Ratio {
  return {
    name: `${scene.plan.name}-earlier`,
    target: 1,
    needs: "against",
    timers: ({ engine, earlier }) => [
      onWorld(scene, engine),
      onWorld(scene, earlier, "the earlier build"),
    ],
  };
}

const bricks = (name: string): Scene =>
  BRICK_SCENES.find(({ plan }) => plan.name === name) as Scene;

export const RATIOS: Ratio[] = [
  againstLoop(discs.FEW_PEGS, 1.5),
  againstLoop(discs.MANY_PEGS, 1.5),
  againstLoop(boxes.REST_ON_EDGE, 1.5),
  againstLoop(boxes.REST_ON_CELLS, 1.5),
  againstLoop(boxes.REST_ON_LINE, 1.5),
  againstLoop(boxes.INSIDE_OUTLINE, 1.5),
  // The loop is never set up afresh, because its second closure would be slower than its first.
  againstLoop(discs.DRIFTERS_SCENE, 1, tickPlan("moving-bodies")),
  againstLoop(boxes.CURVES, 1),
  againstLoop(bricks("world-regrow"), 1),
  againstLoop(bricks("world-1k"), 2),
  againstLoop(bricks("world-10k"), 2),
  againstItsAbsence(stillBodies(16_000), stillBodies(0)),
  againstItsAbsence(stillBodies(16_000, 10_000), stillBodies(0, 10_000)),
  againstItsAbsence(boxes.INSIDE_LONG_OUTLINE, boxes.INSIDE_OUTLINE),
  { name: "set", target: 0.5, timers: ({ engine }) => [setTimer(engine), addTimer(engine)] },
  againstPeers(discs.FALLING_AMONG_FEW_PEGS, 200),
  againstPeers(discs.FALLING_AMONG_MANY_PEGS, 2000),
  againstEarlier(bricks("world-1k")),
  againstEarlier(bricks("world-10k")),
  {
    name: "rollback",
    target: 2,
    needs: "against",
    timers: ({ engine, earlier }) => [
      rollbackTimer("the world", engine),
      rollbackTimer("the earlier build", earlier),
    ],
  },
];
