import type { Engine } from "../../../worker/entries/engine.ts";
import { Ground, OutlineScene, RestScene } from "../../scenes/portable/boxes.ts";
import { GRAVITY } from "../../scenes/portable/bricks.ts";
import { PegScene } from "../../scenes/portable/discs.ts";
import { SCENES } from "../../scenes/portable/list.ts";
import type { Scene } from "../../scenes/portable/scene.ts";
import { inJavaScript, type Rival } from "../../scenes/rivals.ts";
import { pegPeers } from "../peers/list.ts";
import { addTimer, rollbackTimer, setTimer } from "./calls.ts";
import { StillBodyScene } from "./still-bodies.ts";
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

const onWorld = (scene: Scene, engine: Engine, name = "the world"): Timer =>
  sceneTimer(name, scene, () => scene.start(engine));

function againstLoop(scene: Scene, target: number): Ratio {
  const { plan, start } = inJavaScript(scene) as Rival;
  return {
    name: plan.name,
    target,
    timers: ({ engine }) => [onWorld(scene, engine), sceneTimer("its loop", plan, start)],
  };
}

/** For something that should cost nothing, which is to say no more than the noise. */
function againstItsAbsence(scene: Scene, without: Scene): Ratio {
  return {
    name: scene.name,
    target: 0.9,
    timers: ({ engine }) => [onWorld(scene, engine), onWorld(without, engine, "without them")],
  };
}

function againstPeers(scene: PegScene): Ratio {
  return {
    name: scene.name,
    target: 50,
    needs: "peers",
    timers: async ({ engine }) => [
      onWorld(scene, engine),
      ...(await pegPeers(scene.count)).map(({ name, plan, start }) =>
        sceneTimer(name, plan, start),
      ),
    ],
  };
}

function againstEarlier(scene: Scene): Ratio {
  return {
    name: `${scene.name}-earlier`,
    target: 1,
    needs: "against",
    timers: ({ engine, earlier }) => [
      onWorld(scene, engine),
      onWorld(scene, earlier, "the earlier build"),
    ],
  };
}

const named = (name: string): Scene => SCENES.find((scene) => scene.name === name) as Scene;

export const RATIOS: Ratio[] = [
  againstLoop(named("pegs-200"), 1.5),
  againstLoop(named("pegs-2k"), 1.5),
  againstLoop(named("rest"), 1.5),
  againstLoop(new RestScene("rest-on-cells", Ground.cells), 1.5),
  againstLoop(named("rest-on-line"), 1.5),
  againstLoop(named("outline"), 1.5),
  againstLoop(named("moving-bodies"), 1),
  againstLoop(named("curves"), 1),
  againstLoop(named("world-regrow"), 1),
  againstLoop(named("world-1k"), 2),
  againstLoop(named("world-10k"), 2),
  againstItsAbsence(new StillBodyScene(16_000), new StillBodyScene(0)),
  againstItsAbsence(new StillBodyScene(16_000, 1000), new StillBodyScene(0, 1000)),
  againstItsAbsence(new OutlineScene("long-outline", 4096), named("outline")),
  { name: "set", target: 0.5, timers: ({ engine }) => [setTimer(engine), addTimer(engine)] },
  againstPeers(new PegScene("pegs-200-gravity", 200, GRAVITY)),
  againstPeers(new PegScene("pegs-2k-gravity", 2000, GRAVITY)),
  againstEarlier(named("world-1k")),
  againstEarlier(named("world-10k")),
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
