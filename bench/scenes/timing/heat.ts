import { ArcadeError, type Engine } from "../../../worker/entries/engine.ts";
import { PINNED_HASHES } from "../pins.ts";
import { hashOf } from "../portable/digest.ts";
import { floorOf } from "../portable/floor.ts";
import { Lane, type Latency } from "../portable/lane.ts";
import type { Scene } from "../portable/scene.ts";
import { Rates } from "../portable/statistics.ts";
import type { SceneResult } from "../result/file.ts";
import { agree, inJavaScript, type Rival } from "../rivals.ts";
import { CLOCK, laneOf } from "./clock.ts";

/** One scene, with a lane for each build of the core and for each rival. */
export class Heat {
  readonly lanes: Lane[] = [];
  readonly #scene: Scene;
  readonly #builds: Lane[];
  readonly #javascript: Lane | undefined;
  readonly #floor: Lane | null;
  readonly #peers: [name: string, lane: Lane][];
  readonly #hash: string;
  #latency: Latency | null = null;

  /** @param engines The fastest build first, and the baseline last. */
  constructor(scene: Scene, engines: Engine[], peers: Rival[]) {
    const [plain, floor] = [inJavaScript(scene), floorOf(scene)];
    this.#scene = scene;
    this.#builds = engines.map((engine) => this.#add(laneOf(scene, () => scene.start(engine))));
    this.#javascript = plain && this.#addRival(plain);
    this.#floor = floor && this.#add(new Lane(scene, floor, CLOCK));
    this.#peers = peers.map((peer) => [peer.name, this.#addRival(peer)]);
    const hashes = this.#builds.map(({ run }) => hashOf(run.outcome()));
    // If either build has gone wrong, it is that build's hash that shows.
    this.#hash = hashes.find((hash) => hash !== PINNED_HASHES[scene.name]) ?? hashes[0];
  }

  timeTicks(clockStep: number): void {
    this.#latency = this.#builds[0].latency(clockStep);
  }

  /** Every lane must have a sample. */
  result(): SceneResult {
    const { name, unit } = this.#scene;
    const builds = this.#builds.map(({ rates }) => new Rates(rates));
    const baseline = builds[builds.length - 1];
    const javascript = this.#javascript && new Rates(this.#javascript.rates);
    return {
      name,
      unit,
      hash: this.#hash,
      pinned: PINNED_HASHES[name],
      ...builds[0],
      ...this.#latency,
      baselineRate: baseline.rate,
      baselineSamples: baseline.samples,
      javascriptRate: javascript?.rate ?? null,
      javascriptSamples: javascript?.samples,
      floorRate: this.#floor ? new Rates(this.#floor.rates).rate : undefined,
      peers: this.#peers.map(([name, { rates }]) => {
        const { rate, samples } = new Rates(rates);
        return { name, rate, samples };
      }),
    };
  }

  #add(lane: Lane): Lane {
    this.lanes.push(lane);
    return lane;
  }

  #addRival({ name, plan, start }: Rival): Lane {
    const lane = laneOf(plan, start);
    if (agree(this.#builds[0].run, lane.run)) return this.#add(lane);
    throw new ArcadeError("internal", `${plan.name}: ${name} gives another result`);
  }
}
