import {
  type Block,
  Group,
  PADDLE_HALF,
  PEG_RADIUS,
  RADIUS,
  type Simulator,
  TICK_SECONDS,
} from "./court.ts";
import { type Library, library } from "./library.ts";

/** What `World.step` hands to the pipeline. Older builds have no soft bodies. */
const STEP_ARGUMENTS = [
  "gravity",
  "integrationParameters",
  "islands",
  "broadPhase",
  "narrowPhase",
  "bodies",
  "colliders",
  "softBodies",
  "impulseJoints",
  "multibodyJoints",
  "ccdSolver",
];

/**
 * One solver iteration, stepped through the pipeline to spare `World.step`'s walk over its bodies.
 * @param needsAsking Whether this build sweeps a body against fixed ones only if told to. Telling a
 * newer one makes it sweep against other balls too, which costs more.
 */
export async function rapier(build: string, needsAsking: boolean): Promise<Simulator> {
  const loaded = await library(build);
  const rapier = loaded.default ?? loaded;
  await rapier.init();
  const elastic = (shape: Library, group: number, meets: number): Library =>
    shape
      .setFriction(0)
      .setRestitution(1)
      .setCollisionGroups((group << 16) | meets);
  const boxOf = ({ x, y, halfWidth, halfHeight }: Block): Library =>
    elastic(
      rapier.ColliderDesc.cuboid(halfWidth, halfHeight),
      Group.block,
      Group.ball,
    ).setTranslation(x, y);

  return (layout) => {
    const world = new rapier.World({ x: 0, y: layout.gravity });
    world.timestep = TICK_SECONDS;
    world.numSolverIterations = 1;
    for (const wall of layout.walls) world.createCollider(boxOf(wall));
    const bricks: Library[] = [];
    const cellOfCollider = new Map<number, number>();
    for (const [cell, brick] of layout.bricks) {
      bricks[cell] = world.createCollider(
        boxOf(brick).setActiveEvents(rapier.ActiveEvents.COLLISION_EVENTS),
      );
      cellOfCollider.set(bricks[cell].handle, cell);
    }
    for (const { x, y } of layout.pegs) {
      const peg = rapier.ColliderDesc.ball(PEG_RADIUS).setTranslation(x, y);
      world.createCollider(elastic(peg, Group.block, Group.ball));
    }

    const paddle =
      layout.paddle &&
      world.createRigidBody(
        rapier.RigidBodyDesc.kinematicVelocityBased().setTranslation(
          layout.paddle.x,
          layout.paddle.y,
        ),
      );
    const line = rapier.ColliderDesc.segment({ x: -PADDLE_HALF, y: 0 }, { x: PADDLE_HALF, y: 0 });
    if (paddle) world.createCollider(elastic(line, Group.block, Group.ball), paddle);
    const balls = layout.balls.map(({ x, y, vx, vy }) => {
      const moving = rapier.RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(vx, vy);
      const body = world.createRigidBody(
        moving.lockRotations().setCanSleep(false).setCcdEnabled(needsAsking),
      );
      world.createCollider(
        elastic(rapier.ColliderDesc.ball(RADIUS), Group.ball, Group.block),
        body,
      );
      return body;
    });
    const parts = STEP_ARGUMENTS.filter((name) => name in world).map((name) => world[name]);
    const events = new rapier.EventQueue(true);

    return {
      setBrick: (cell, present) => bricks[cell].setEnabled(present),
      step(paddleSpeed, strike) {
        paddle?.setLinvel({ x: paddleSpeed, y: 0 }, true);
        world.physicsPipeline.step(...parts, events);
        events.drainCollisionEvents((one: number, other: number, began: boolean) => {
          if (began) strike((cellOfCollider.get(one) ?? cellOfCollider.get(other)) as number);
        });
      },
      balls: () =>
        balls.map((body) => {
          const [place, velocity] = [body.translation(), body.linvel()];
          return { x: place.x, y: place.y, vx: velocity.x, vy: velocity.y };
        }),
      close() {
        events.free();
        world.free();
      },
    };
  };
}
