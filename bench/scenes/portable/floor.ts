import { BrickScene, firstBalls } from "./bricks";
import { Runner } from "./lane";
import { Run, Scene } from "./scene";

/** The least that any engine must do. It is timed beside one scene. */
export function floorOf(scene: Scene): Runner | null {
  return scene.name === "world-10k" ? new Floor(scene as BrickScene) : null;
}

class Floor extends Runner {
  constructor(private readonly scene: BrickScene) {
    super();
  }

  start(): Run {
    return new FloorRun(firstBalls(this.scene));
  }
}

/** Adds each ball's velocity to its place, where the caller can read it. It meets nothing. */
class FloorRun extends Run {
  constructor(private readonly balls: Float32Array) {
    super();
  }

  override advance(): void {
    const balls = this.balls;
    for (let at = 0, end = balls.length | 0; at < end; at += 4) {
      balls[at] += balls[at + 2];
      balls[at + 1] += balls[at + 3];
    }
  }
}
