import type { Edits, World, WorldStep } from "../kernels/world/types.ts";
import type { PlayWorld } from "./types.ts";

/** A cartridge's world. It hands old results back to be filled again, so a tick allocates no buffer. */
export class RecyclingWorld {
  readonly world: World;
  readonly forPlay: PlayWorld;
  #latest: WorldStep;
  /** The results of this tick, of the one before, and those that nobody may read any more. */
  #fresh: WorldStep[] = [];
  #recent: WorldStep[] = [];
  readonly #spent: WorldStep[] = [];

  /** `checkMayChange` throws outside `start` and `tick`. */
  constructor(world: World, checkMayChange: (call: string) => void) {
    this.world = world;
    this.#latest = world.step(0);
    const latest = (): WorldStep => this.#latest;
    this.forPlay = {
      get latest() {
        return latest();
      },
      step: (ticks, edits) => {
        checkMayChange("world.step");
        return this.#step(ticks, edits);
      },
      restore: (snapshot) => {
        checkMayChange("world.restore");
        world.restore(snapshot);
        this.#step(0);
      },
      cells: world.cells.bind(world),
      cellLayers: world.cellLayers.bind(world),
      contour: world.contour.bind(world),
      cast: world.cast.bind(world),
      hash: world.hash.bind(world),
      snapshot: world.snapshot.bind(world),
    };
  }

  /** Call this between ticks. While the world is not stepped, its last results stay whole. */
  retire(): void {
    if (this.#fresh.length === 0) return;
    this.#spent.push(...this.#recent);
    this.#recent = this.#fresh;
    this.#fresh = [];
  }

  #step(ticks?: number, edits?: Edits): WorldStep {
    this.#latest = this.world.step(ticks, { ...edits, recycle: this.#spent.pop() });
    if (this.#fresh.length < MOST_SPENT) this.#fresh.push(this.#latest);
    return this.#latest;
  }
}

/** A tick that steps more often than this leaves the other results to the garbage collector. */
const MOST_SPENT = 8;
