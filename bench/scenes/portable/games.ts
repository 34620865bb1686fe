// The pilot plays the first minutes of each game. Its thinking is timed too.

import { numbers } from "./lists";
import { Run, Scene } from "./scene";

export const GAME_SEED = 2;
/** Old rules never change, so new ones leave these scenes comparable. */
export const GAME_RULES_VERSION = 1;

export class GameScene extends Scene {
  constructor(
    readonly game: Api.GameName,
    readonly ticks: i32,
  ) {
    super(`game-${game}`, "ticks", ticks, 1);
    this.scored = false;
  }

  start(engine: Api.Engine): Run {
    return new GameRun(engine, this);
  }
}

class GameRun extends Run {
  private ticks: f64 = 0;
  private hash: string = "";

  constructor(
    private readonly engine: Api.Engine,
    private readonly scene: GameScene,
  ) {
    super();
  }

  override advance(): void {
    const game = this.engine.start({
      game: this.scene.game,
      seed: GAME_SEED,
      rulesVersion: GAME_RULES_VERSION,
      record: false,
    });
    game.autoplay(this.scene.ticks);
    this.ticks = game.status().tick;
    this.hash = game.hash();
    game.close();
  }

  override outcome(): Float64Array[] {
    const digits = this.hash.split("").map<f64>((digit: string): f64 => parseInt(digit, 16));
    return [numbers<f64[]>([this.ticks]), numbers(digits)];
  }
}
