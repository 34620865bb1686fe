import "../../../assembly/games/list";
import { Game as CoreGame } from "../../../assembly/core/game";
import * as core from "../../../assembly/core/index";
import { GAME_IDS, GAME_NAMES, SETUPS } from "../../../build/wasi/facts";
import { granted } from "../system";
import { BallKernel, HitKernel, HitsOptions, PlateKernel } from "./kernels";
import { WorldOptions } from "./types";
import { World } from "./world";

export class Engine {
  createWorld(options: WorldOptions): World {
    return new World(options);
  }

  createBalls(options: WorldOptions): BallKernel {
    return new BallKernel(options);
  }

  createHits(options: HitsOptions): HitKernel {
    return new HitKernel(options);
  }

  createPlate(options: WorldOptions): PlateKernel {
    return new PlateKernel(options);
  }

  start(setup: Setup): Game {
    const index = GAME_NAMES.indexOf(setup.game);
    const bytes = SETUPS[index];
    const packed = granted(core.allocate(bytes.length));
    memory.copy(packed, changetype<usize>(bytes), bytes.length);
    return new Game(granted(core.start(GAME_IDS[index], setup.rulesVersion, setup.seed, packed)));
  }
}

class Setup {
  game!: string;
  seed: i32;
  rulesVersion: i32;
  record: bool;
}

class Game {
  constructor(private readonly game: CoreGame) {}

  autoplay(ticks: i32): void {
    while (ticks > 0 && core.step(this.game, core.pilot(this.game))) ticks--;
  }

  status(): CoreGame {
    return this.game;
  }

  hash(): string {
    return core.readHash(this.game).state.toString(16).padStart(16, "0");
  }

  close(): void {
    core.close(this.game);
  }
}
