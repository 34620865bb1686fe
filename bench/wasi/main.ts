// The benchmark as a WASI program, for a machine with no JavaScript. It is AssemblyScript: the core,
// and the scenes and timing of `bench/scenes/portable/`.

import "./api/index";
import { PINNED_HASHES, PINNED_NAMES } from "../../build/wasi/facts";
import { hashOf } from "../scenes/portable/digest";
import { floorOf } from "../scenes/portable/floor";
import { Lane, Runner } from "../scenes/portable/lane";
import { Rounds } from "../scenes/portable/rounds";
import { Run, Scene } from "../scenes/portable/scene";
import { Rates } from "../scenes/portable/statistics";
import { Engine } from "./api/engine";
import { Options } from "./options";
import { Heat, hashLineOf, resultOf } from "./result";
import { CLOCK, commandLine, fail, note, print } from "./system";

class OnCore extends Runner {
  constructor(private readonly scene: Scene) {
    super();
  }

  start(): Run {
    return this.scene.start(new Engine());
  }
}

main(new Options(commandLine()));

function main(options: Options): void {
  const rounds = new Rounds(CLOCK, options.seconds);
  const heats = options.scenes.map<Heat>((scene: Scene): Heat => heatOf(scene));
  if (options.check || options.calls >= 0) check(heats, options.calls);
  else measure(heats, rounds, options.machine);
  const wrong = heats.filter((heat: Heat): bool => heat.hash !== heat.pinned);
  const names = wrong.map<string>((heat: Heat): string => heat.scene.name);
  if (names.length > 0) fail(`the hash is not the pinned one in ${names.join(", ")}`);
}

function heatOf(scene: Scene): Heat {
  const lane = new Lane(scene, new OnCore(scene), CLOCK);
  const pinned = PINNED_HASHES[PINNED_NAMES.indexOf(scene.name)];
  return { scene, lane, hash: hashOf(lane.run.outcome()), pinned };
}

/** As `scripts/machines/verdict.js` reads it. Nothing is timed. */
function check(heats: Heat[], calls: i32): void {
  for (let at = 0; at < heats.length; at++) {
    for (let call = 0; call < calls; call++) heats[at].lane.run.advance();
    print(hashLineOf(heats[at], calls));
  }
  print("finished");
}

function measure(heats: Heat[], rounds: Rounds, machine: string[]): void {
  const lanes: Lane[] = [];
  for (let at = 0; at < heats.length; at++) {
    const heat = heats[at];
    const floor = floorOf(heat.scene);
    lanes.push(heat.lane);
    if (floor) heat.floor = new Lane(heat.scene, floor, CLOCK);
    if (floor) lanes.push(heat.floor as Lane);
  }
  const clockStep = CLOCK.step();
  rounds.warmUp(lanes, clockStep);
  while (!rounds.isOver) rounds.take();
  for (let at = 0; at < heats.length; at++) {
    const scene = heats[at].scene;
    const rate = i64(new Rates(heats[at].lane.rates).rate).toString();
    note(`${scene.name.padEnd(17)} ${heats[at].hash} ${rate.padStart(11)} ${scene.unit} a second`);
  }
  print(resultOf(heats, machine, clockStep));
}
