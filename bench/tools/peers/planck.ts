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

/** One iteration of each solver. Any body is swept against static ones; a bullet costs more. */
export async function planck(): Promise<Simulator> {
  const { Box, Circle, Edge, Settings, World } = await library("planck");
  Settings.velocityThreshold = 0;
  const elastic = (group: number, meets: number): object => ({
    density: 1,
    friction: 0,
    restitution: 1,
    filterCategoryBits: group,
    filterMaskBits: meets,
  });
  const solid = elastic(Group.block, Group.ball);

  return (layout) => {
    const gravity = { x: 0, y: layout.gravity };
    const world = new World({ gravity, allowSleep: false, continuousPhysics: true });
    // Each step walks over every body, so all the blocks are fixtures of one.
    const ground = world.createBody();
    const addBox = ({ x, y, halfWidth, halfHeight }: Block, userData?: number): Library =>
      ground.createFixture(new Box(halfWidth, halfHeight, { x, y }), { ...solid, userData });
    for (const wall of layout.walls) addBox(wall);
    const bricks: Library[] = [];
    for (const [cell, brick] of layout.bricks) bricks[cell] = addBox(brick, cell);
    for (const place of layout.pegs) ground.createFixture(new Circle(place, PEG_RADIUS), solid);

    const paddle = layout.paddle && world.createKinematicBody(layout.paddle);
    paddle?.createFixture(new Edge({ x: -PADDLE_HALF, y: 0 }, { x: PADDLE_HALF, y: 0 }), solid);
    const balls = layout.balls.map(({ x, y, vx, vy }) => {
      const body = world.createDynamicBody({
        position: { x, y },
        linearVelocity: { x: vx, y: vy },
        fixedRotation: true,
      });
      body.createFixture(new Circle(RADIUS), elastic(Group.ball, Group.block));
      return body;
    });
    const struck: number[] = [];
    world.on("begin-contact", (contact: Library) => {
      const cell = contact.getFixtureA().getUserData();
      if (typeof cell === "number") struck.push(cell);
    });

    return {
      setBrick(cell, present) {
        if (present) bricks[cell] = addBox(layout.bricks.get(cell) as Block, cell);
        else ground.destroyFixture(bricks[cell]);
      },
      step(paddleSpeed, strike) {
        paddle?.setLinearVelocity({ x: paddleSpeed, y: 0 });
        world.step(TICK_SECONDS, 1, 1);
        for (const cell of struck.splice(0)) strike(cell);
      },
      balls: () =>
        balls.map((body) => {
          const [place, velocity] = [body.getPosition(), body.getLinearVelocity()];
          return { x: place.x, y: place.y, vx: velocity.x, vy: velocity.y };
        }),
      close: () => {},
    };
  };
}
