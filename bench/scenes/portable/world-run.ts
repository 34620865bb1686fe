import { turnBack } from "./bodies";
import { numbers } from "./lists";
import { Run } from "./scene";

/** Plays a world as a game does: it steps, and hands each result back to be used again. */
export class WorldRun extends Run {
  /** For each call. */
  ticks: i32 = 1;
  protected readonly edits: Api.Edits = {};
  protected last: Api.WorldStep;

  constructor(
    protected readonly world: Api.World,
    first: Api.Edits,
  ) {
    super();
    this.last = world.step(0, first);
  }

  override advance(): void {
    this.step(this.edits);
  }

  override outcome(): Float64Array[] {
    return [numbers(this.last.balls)];
  }

  override close(): void {
    this.world.close();
  }

  protected step(edits: Api.Edits): void {
    edits.recycle = this.last;
    this.last = this.world.step(this.ticks, edits);
  }
}

/** The same, among bodies that drift to and fro. */
export class DriftRun extends WorldRun {
  private readonly turned: Api.MovingBody[] = [];
  private tick: i32 = 0;

  constructor(
    world: Api.World,
    private readonly bodies: Api.MovingBody[],
    add: Float32Array,
  ) {
    super(world, { bodies, add });
  }

  override advance(): void {
    turnBack(this.bodies, this.tick++, this.turned);
    this.edits.bodies = this.turned;
    this.step(this.edits);
  }
}
