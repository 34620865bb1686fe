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

/** Its SIMD build, with one sub-step. Any body is swept against static ones; a bullet costs more. */
export async function box2d(): Promise<Simulator> {
  const b2 = await (await library("box2d3-wasm")).default();
  const shapeDef = (group: number, meets: number, reports = false): Library => {
    const def = b2.b2DefaultShapeDef();
    def.material.friction = 0;
    def.material.restitution = 1;
    def.filter.categoryBits = group;
    def.filter.maskBits = meets;
    def.enableHitEvents = reports;
    return def;
  };
  const wallShape = shapeDef(Group.block, Group.ball);
  const brickShape = shapeDef(Group.block, Group.ball, true);
  const ballShape = shapeDef(Group.ball, Group.block);
  const vector = (x: number, y: number): Library => new b2.b2Vec2(x, y);
  const circleOf = (radius: number): Library =>
    Object.assign(new b2.b2Circle(), { center: vector(0, 0), radius });

  return (layout) => {
    const worldDef = b2.b2DefaultWorldDef();
    worldDef.gravity = vector(0, layout.gravity);
    worldDef.enableSleep = false;
    worldDef.enableContinuous = true;
    worldDef.restitutionThreshold = worldDef.hitEventThreshold = 0;
    const world = b2.b2CreateWorld(worldDef);
    const bodyDef = b2.b2DefaultBodyDef();
    const bodyAt = ({ x, y }: { x: number; y: number }): Library => {
      bodyDef.position = vector(x, y);
      return b2.b2CreateBody(world, bodyDef);
    };
    const addBox = (body: Library, def: Library, { halfWidth, halfHeight }: Block): Library =>
      b2.b2CreatePolygonShape(body, def, b2.b2MakeBox(halfWidth, halfHeight));

    const bricks: Library[] = [];
    const cellOfShape = new Map<number, number>();
    for (const wall of layout.walls) addBox(bodyAt(wall), wallShape, wall);
    for (const [cell, brick] of layout.bricks) {
      bricks[cell] = bodyAt(brick);
      cellOfShape.set(addBox(bricks[cell], brickShape, brick).index1, cell);
    }
    const peg = circleOf(PEG_RADIUS);
    for (const place of layout.pegs) b2.b2CreateCircleShape(bodyAt(place), wallShape, peg);
    b2.b2World_RebuildStaticTree(world);

    bodyDef.type = b2.b2BodyType.b2_kinematicBody;
    const paddle = layout.paddle && bodyAt(layout.paddle);
    const line = new b2.b2Segment();
    line.point1 = vector(-PADDLE_HALF, 0);
    line.point2 = vector(PADDLE_HALF, 0);
    if (paddle) b2.b2CreateSegmentShape(paddle, wallShape, line);
    const paddleVelocity = vector(0, 0);

    const circle = circleOf(RADIUS);
    bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    bodyDef.motionLocks.angularZ = true;
    const balls = layout.balls.map((ball) => {
      bodyDef.linearVelocity = vector(ball.vx, ball.vy);
      const body = bodyAt(ball);
      b2.b2CreateCircleShape(body, ballShape, circle);
      return body;
    });

    return {
      setBrick: (cell, present) => (present ? b2.b2Body_Enable : b2.b2Body_Disable)(bricks[cell]),
      step(paddleSpeed, strike) {
        paddleVelocity.x = paddleSpeed;
        if (paddle) b2.b2Body_SetLinearVelocity(paddle, paddleVelocity);
        b2.b2World_Step(world, TICK_SECONDS, 1);
        const events = b2.b2World_GetContactEvents(world);
        for (let at = 0, count = events.hitCount; at < count; at++) {
          const hit = events.GetHitEvent(at);
          // Of a polygon and a circle, the polygon is always shape A.
          strike(cellOfShape.get(hit.shapeIdA.index1) as number);
          hit.delete();
        }
        events.delete();
      },
      balls: () =>
        balls.map((body) => {
          const place = b2.b2Body_GetPosition(body);
          const velocity = b2.b2Body_GetLinearVelocity(body);
          const motion = { x: place.x, y: place.y, vx: velocity.x, vy: velocity.y };
          place.delete();
          velocity.delete();
          return motion;
        }),
      close: () => b2.b2DestroyWorld(world),
    };
  };
}
