import { fieldOptions } from "../../scenes/portable/bricks.ts";
import { polygon } from "../../scenes/portable/polygon.ts";
import { type Run, Scene } from "../../scenes/portable/scene.ts";
import { WorldRun } from "../../scenes/portable/world-run.ts";

const ACROSS = 160;
const PITCH = 16;

/** One ball, which flies to and fro along the top of a world, above any number of still bodies. */
export class StillBodyScene extends Scene {
  /** Each call's result lists every body. With many `ticks` in a call, that counts for little. */
  constructor(
    private readonly count: number,
    private readonly ticks = 1,
  ) {
    super(ticks > 1 ? "still-bodies-ticks" : "still-bodies", "ball-ticks", 1, 60);
  }

  start(engine: Api.Engine): Run {
    const options = { ...fieldOptions(0, [polygon(6, 4, 4, 1)]), columns: 330, rows: 220 };
    const bodies = Array.from({ length: this.count }, (_, id) => ({
      id,
      outline: 0,
      x: PITCH * (2 + (id % ACROSS)),
      y: PITCH * (6 + Math.floor(id / ACROSS)),
    }));
    const add = Float32Array.of(20, 20, 4, 0);
    const run = new WorldRun(engine.createWorld(options), { bodies, add });
    run.ticks = this.ticks;
    return run;
  }
}
