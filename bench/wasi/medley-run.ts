import { Pointer } from "../../assembly/core/arrays";
import { BALL_SIZE, Edge } from "../../assembly/core/contract";
import {
  CAST_SIZE,
  KIND_SIZE,
  MOVE_SIZE,
  POSE_SIZE,
  PUT_SIZE,
  RAY_SIZE,
  RayField,
  SummaryField,
  TOUCH_SIZE,
  WorldField,
} from "../../assembly/physics/world/contract";
import { usualGrid } from "../../assembly/physics/world/create";
import {
  addWorldBalls,
  addWorldCircle,
  addWorldOutline,
  beginStep,
  castWorld,
  createWorld,
  moveWorldBodies,
  putWorldBodies,
  releaseWorld,
  reserveWorld,
  settleWorld,
  setWorldBalls,
  setWorldCellLayers,
  setWorldCells,
  setWorldGravity,
  stepWorld,
  summariseWorld,
} from "../../assembly/physics/world/index";
import { World } from "../../assembly/physics/world/world";
import { Digest } from "../scenes/portable/digest";
import {
  MEDLEY_CELL_SIZE,
  MEDLEY_CELLS,
  MEDLEY_RAYS,
  MEDLEY_TICKS,
  Medley,
  medleyKinds,
  PEG_RADIUS,
  RAY_MASK,
  RAY_RADIUS,
  starOutline,
} from "../scenes/portable/medley";
import { addList, Run } from "./run";
import { need } from "./system";

function pointerTo<Item>(list: ArrayBufferView): Pointer<Item> {
  return changetype<Pointer<Item>>(list.dataStart);
}

/** As `bench/scenes/medley.ts`. */
export class MedleyRun extends Run {
  private readonly medley: Medley = new Medley();
  private readonly rayOptions: Float64Array = new Float64Array(RAY_SIZE);
  private readonly world: World;
  private readonly casts: Float32Array = new Float32Array(MEDLEY_RAYS * CAST_SIZE);

  constructor() {
    super();
    const grid = usualGrid(MEDLEY_CELLS, MEDLEY_CELLS, MEDLEY_CELL_SIZE);
    grid[WorldField.open] = Edge.right;
    const kinds = medleyKinds();
    const world = changetype<World>(
      createWorld(grid, pointerTo<f64>(kinds), kinds.length / KIND_SIZE),
    );
    need(changetype<usize>(world) !== 0);
    this.world = world;
    const star = starOutline();
    need(reserveWorld(world, 0, 0, 0) && addWorldCircle(world, PEG_RADIUS));
    need(addWorldOutline(world, pointerTo<f32>(star), star.length / 4));
    const options = this.rayOptions;
    options[RayField.bodyMask] = options[RayField.cellMask] = RAY_MASK;
    options[RayField.radius] = RAY_RADIUS;
    options[RayField.edges] = options[RayField.solid] = options[RayField.sensors] = 1;
  }

  advance(): void {
    const world = this.world;
    const edits = this.medley;
    edits.next();
    const summary = summariseWorld(world);
    const added = edits.addKinds.length;
    const put = edits.bodies.length / PUT_SIZE;
    const laid = edits.cells.length / 2;
    const balls = summary[SummaryField.ballCount] + added;
    need(reserveWorld(world, balls, summary[SummaryField.bodyCount] + put, laid));
    beginStep(world);
    setWorldGravity(world, f32(edits.gravityX), f32(edits.gravityY));
    setWorldCells(world, pointerTo<i32>(edits.cells), laid);
    setWorldCellLayers(world, pointerTo<i32>(edits.cellLayers), laid);
    putWorldBodies(world, edits.bodies.dataStart, put);
    settleWorld(world);
    moveWorldBodies(world, edits.moves.dataStart, edits.moves.length / MOVE_SIZE, MEDLEY_TICKS);
    const ids = pointerTo<i32>(edits.setIds);
    setWorldBalls(
      world,
      ids,
      edits.setBalls.dataStart,
      edits.setKinds.dataStart,
      edits.setIds.length,
    );
    addWorldBalls(world, edits.add.dataStart, edits.addKinds.dataStart, added);
    stepWorld(world, MEDLEY_TICKS);
    const options = pointerTo<f64>(this.rayOptions);
    castWorld(world, edits.rays.dataStart, MEDLEY_RAYS, options, this.casts.dataStart);
  }

  addOutcome(digest: Digest): void {
    const at = summariseWorld(this.world);
    const balls = at[SummaryField.ballCount];
    const lost = at[SummaryField.lostCount];
    const bodies = at[SummaryField.bodyCount];
    const touches = at[SummaryField.touchCount];
    addList<f32>(digest, at[SummaryField.balls], balls * BALL_SIZE);
    addList<i32>(digest, at[SummaryField.ids], balls);
    addList<u8>(digest, at[SummaryField.kinds], balls);
    addList<i32>(digest, at[SummaryField.added], at[SummaryField.addedCount]);
    addList<i32>(digest, at[SummaryField.broken], at[SummaryField.brokenCount]);
    addList<i32>(digest, at[SummaryField.painted], 2 * at[SummaryField.paintedCount]);
    addList<i32>(digest, at[SummaryField.lost], lost);
    addList<f32>(digest, at[SummaryField.lostBalls], lost * BALL_SIZE);
    addList<u8>(digest, at[SummaryField.lostKinds], lost);
    addList<f32>(digest, at[SummaryField.poses], bodies * POSE_SIZE);
    addList<i32>(digest, at[SummaryField.bodyStrengths], bodies);
    addList<i32>(digest, at[SummaryField.brokenBodies], at[SummaryField.brokenBodyCount]);
    addList<f32>(digest, at[SummaryField.touches], touches * TOUCH_SIZE);
    addList<i32>(digest, at[SummaryField.touchTicks], touches);
    addList<i32>(digest, at[SummaryField.touchDamage], touches);
    addList<u8>(digest, at[SummaryField.cells], MEDLEY_CELLS * MEDLEY_CELLS);
    addList<u8>(digest, at[SummaryField.cellLayers], MEDLEY_CELLS * MEDLEY_CELLS);
    addList<f32>(digest, this.casts.dataStart, this.casts.length);
  }

  close(): void {
    releaseWorld(this.world);
  }
}
