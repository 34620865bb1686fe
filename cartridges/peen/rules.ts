// A turn: the player aims, the volley flies, and then everything comes a row closer.

import {
  type BodyPose,
  cos,
  type Input,
  type Play,
  readLost,
  readPoses,
  sin,
  TUBE_WIDTH,
} from "phosphor-arcade/game";
import { angleOf, MUZZLE_Y } from "./aim.ts";
import { dealRow, FLOOR, PITCH_Y, type PickUp, pickUpOf, SHOT_RADIUS, Shot } from "./bed.ts";
import { hueOf, MARKS } from "./looks.ts";

export interface State {
  phase: "aiming" | "flying" | "feeding";
  /** Since the phase began. */
  ticks: number;
  /** The rows dealt so far. */
  rows: number;
  /** Where the gun is, and where the volley's first shot came down, which is where it goes next. */
  x: number;
  nextX?: number;
  aim: number;
  /** The ticks for which a key has been turning the gun. */
  turning: number;
  shots: number;
  unfired: number;
  /** The kind of shot in this volley, and in the next. */
  kind: number;
  nextKind: number;
  /** The blocks that this volley has broken. Each is worth more than the last. */
  chain: number;
  isHurried: boolean;
}

/** In units a tick. */
const SPEED = 12;
/** However many shots there are, they have all left the gun after this many ticks. */
const STREAM_TICKS = 72;
/** A volley runs one time faster for each such span, and after two, gravity brings it home. */
const PATIENCE_TICKS = 85;
const FASTEST = 6;
const FEED_TICKS = 14;
const ROWS_A_LEVEL = 10;
/** A block that reaches the floor costs a life, and takes this many rows with it. */
const CRASH_ROWS = 4;

export function start(play: Play): State {
  const state: State = {
    phase: "aiming",
    ticks: 0,
    rows: 3,
    x: TUBE_WIDTH / 2,
    aim: 0.6 * TUBE_WIDTH,
    turning: 0,
    shots: 4,
    unfired: 0,
    kind: Shot.plain,
    nextKind: Shot.plain,
    chain: 0,
    isHurried: false,
  };
  const rowAt = (row: number) =>
    dealRow(row, play).map((body) => ({ ...body, y: body.y + (4 - row) * PITCH_Y }));
  play.world.step(0, { bodies: [1, 2, 3].flatMap(rowAt) });
  return state;
}

export function tick(state: State, input: Input, play: Play): void {
  state.ticks++;
  // A key turns the gun finely at first, and faster the longer it is held.
  state.turning = input.left || input.right ? state.turning + 1 : 0;
  if (state.unfired === 0) state.aim = play.steer(state.aim, Math.min(0.25 * state.turning, 6));
  if (state.phase === "flying") fly(state, play);
  else if (state.phase === "feeding") feed(state, play);
  else if (play.pressed.fire) {
    Object.assign(state, { phase: "flying", ticks: 0, chain: 0, isHurried: false });
    state.unfired = state.shots;
  }
}

function fly(state: State, play: Play): void {
  const { world } = play;
  const angle = angleOf(state.aim);
  const rate = Math.max(state.shots / STREAM_TICKS, 1 / 4);
  const count = Math.min(
    Math.ceil(state.ticks * rate) - Math.ceil((state.ticks - 1) * rate),
    state.unfired,
  );
  const add = Array(count).fill([state.x, MUZZLE_Y, SPEED * sin(angle), -SPEED * cos(angle)]);
  state.unfired -= count;
  if (count > 0) play.sound("fire");

  state.isHurried ||= play.pressed.fire === true;
  const late = Math.floor(state.ticks / PATIENCE_TICKS);
  const pace = state.isHurried ? FASTEST : Math.min(1 + late, FASTEST);
  const before = world.latest;
  const step = world.step(state.unfired > 0 ? 1 : pace, {
    add: add.flat(),
    addKinds: add.map(() => state.kind),
    gravity: [0, late < 2 ? 0 : 0.03 * late],
  });

  const damage = step.touchDamage.reduce((sum, points) => sum + points, 0);
  play.addScore(damage);
  if (damage > 0) play.sound("hit", Math.min(state.chain, 12) + (play.tick % 3));
  state.nextX ??= readLost(step)[0]?.x;
  for (const id of step.brokenBodies) {
    const pose = readPoses(before).find((each) => each.id === id) as BodyPose;
    const pickUp = pickUpOf(pose.outline);
    if (pickUp) collect(pickUp, pose, state, play);
    else shatter(pose, state, play);
  }
  if (state.unfired === 0 && world.latest.ids.length === 0) endVolley(state, play);
}

function shatter({ x, y }: BodyPose, state: State, play: Play): void {
  play.addScore(10 * ++state.chain);
  play.burst(x, y, 36, hueOf(1));
  play.sound("break", Math.min(2 * state.chain, 24));
}

function collect(pickUp: PickUp, { x, y }: BodyPose, state: State, play: Play): void {
  const { world } = play;
  play.burst(x, y, pickUp === "charge" ? 60 : 18, MARKS[pickUp].colour);
  play.sound(pickUp);
  if (pickUp === "shot") state.shots++;
  else if (pickUp === "drill") state.nextKind = Shot.drill;
  else if (pickUp === "heat") {
    const { ids } = world.latest;
    state.kind = Shot.hot;
    world.step(0, { set: { ids, kinds: Array.from(ids, () => Shot.hot) } });
  } else {
    const count = 8 + state.shots;
    const angles = Array.from({ length: count }, (_, at) => (2 * Math.PI * (at + 0.3)) / count);
    const add = angles.flatMap((angle) => [x, y, SPEED * sin(angle), SPEED * cos(angle)]);
    world.step(0, { add, addKinds: angles.map(() => state.kind) });
  }
}

function endVolley(state: State, play: Play): void {
  if (blocksOn(play).length === 0) {
    play.addScore(50 * state.rows);
    play.say(["sweep", { points: 50 * state.rows }]);
    play.sound("sweep");
  }
  Object.assign(state, { phase: "feeding", ticks: 0, kind: state.nextKind, nextKind: Shot.plain });
  play.world.step(0, { bodies: dealRow(++state.rows, play) });
  if (state.rows % ROWS_A_LEVEL === 0) play.nextLevel();
}

function feed(state: State, play: Play): void {
  const goal = Math.max(SHOT_RADIUS, Math.min(state.nextX ?? state.x, TUBE_WIDTH - SHOT_RADIUS));
  const ticksLeft = FEED_TICKS + 1 - state.ticks;
  state.x += (goal - state.x) / ticksLeft;
  const move = readPoses(play.world.latest).map(({ id, y }) => ({
    id,
    y: y + PITCH_Y / FEED_TICKS,
  }));
  const poses = readPoses(play.world.step(1, { move }));
  if (ticksLeft > 1) return;

  const crashes = blocksOn(play).some(({ y }) => y > FLOOR - PITCH_Y);
  const gone = poses.filter(
    ({ y, outline }) => y > FLOOR - PITCH_Y * (crashes && !pickUpOf(outline) ? CRASH_ROWS : 1),
  );
  play.world.step(0, { removeBodies: gone.map(({ id }) => id) });
  Object.assign(state, { phase: "aiming", ticks: 0, nextX: undefined });
  if (!crashes) return;
  for (const { x, y } of gone) play.burst(x, y, 36, "red");
  play.shake();
  play.loseLife();
}

const blocksOn = ({ world }: Play): BodyPose[] =>
  readPoses(world.latest).filter(({ outline }) => !pickUpOf(outline));
