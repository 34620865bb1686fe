// A random world under random edits, on both builds at once. The short property test and the long
// soak both run these.

import { randomOf } from "../soak/simulate.js";
import { distanceToLine, distanceToRectangle, encloses, linesOf, rectanglesOf } from "./oracle.js";
import { ballsIn, box, path, posesIn, star } from "./support.js";

const TICKS = 150;
/** Outlines before this index are closed. */
const FIRST_OPEN = 3;

/** Draws numbers for a world. Some worlds get only round ones, which make ties and exact fits. */
export function diceOf(seed) {
  const random = randomOf(seed);
  const isRound = seed % 3 === 0;
  const between = (low, high) => {
    const value = low + (high - low) * random();
    return isRound ? Math.min(Math.max(Math.round(value), low), high) : value;
  };
  const whole = (count) => Math.floor(random() * count);
  return {
    between,
    whole,
    chance: (odds) => random() < odds,
    pick: (...list) => list[whole(list.length)],
  };
}

export function randomOptions({ between, whole, chance, pick }) {
  const [cellWidth, cellHeight] = [between(4, 16), between(4, 12)];
  return {
    columns: 8 + whole(pick(10, 10, 70)),
    rows: 8 + whole(10),
    cellWidth,
    cellHeight,
    radius: pick(0, cellWidth / 2, cellHeight / 2, between(0.5, 3), between(0.5, 9)),
    gravity: pick(0, 0, 0.05, 0.5, -0.25),
    bounce: pick(1, 1, 0.9, 0.5, 0),
    tunnelling: chance(0.25),
    outlines: [
      box(14, 3),
      star(20, 9, 20, 9, 20, 9, 20, 9),
      star(9, 12, 7),
      path(-25, 0, 25, 0),
      path(-12, -9, 0, 9, 12, -9),
    ],
  };
}

export function randomCells({ whole, chance, pick }, { columns, rows }, share) {
  const chosen = Array.from({ length: columns * rows }, (_, cell) => cell).filter(() =>
    chance(share),
  );
  return Int32Array.from(chosen.flatMap((cell) => [cell, pick(1, 1 + whole(9), 255)]));
}

function randomPlace({ between }, { columns, rows, cellWidth, cellHeight }) {
  return { x: between(0, columns * cellWidth), y: between(0, rows * cellHeight) };
}

export function randomBalls(dice, options, count, speed = dice.pick(0, 1, 5, 5, 40, 900)) {
  const ball = () => [
    ...Object.values(randomPlace(dice, options)),
    dice.between(-speed, speed),
    dice.between(-speed, speed),
  ];
  return Float32Array.from(Array.from({ length: count }, ball).flat());
}

export function randomBody(dice, options, id) {
  const { between, whole, chance, pick } = dice;
  const speed = pick(0, 0.5, 3, 20);
  return {
    id,
    outline: whole(options.outlines.length),
    ...randomPlace(dice, options),
    angle: pick(0, between(-4, 4)),
    scale: pick(1, between(0.5, 2)),
    vx: between(-speed, speed),
    vy: between(-speed, speed),
    spin: pick(0, 0, 0.02, -0.2, 2),
    steer: pick(0, 0, 0.8),
    sensor: chance(0.15),
  };
}

function randomEdits(dice, options, last, bodies) {
  const { between, whole, chance, pick } = dice;
  const edits = {};
  if (chance(0.06)) edits.cells = randomCells(dice, options, 0.03);
  if (chance(0.06))
    edits.carve = [
      { ...randomPlace(dice, options), radius: between(1, 25), strength: pick(0, 0, 2, 255) },
    ];
  if (chance(0.06) && last.ids.length < 60) edits.add = randomBalls(dice, options, 4);
  if (chance(0.03)) edits.remove = last.ids.filter(() => chance(0.2));
  if (chance(0.02)) edits.removeBodies = [whole(4)];
  const nudged = pick(...posesIn(last.bodies));
  if (chance(0.08)) edits.bodies = [randomBody(dice, options, whole(4))];
  else if (nudged && chance(0.3)) {
    const { x, y, angle } = nudged;
    const pose = {
      x: x + between(-9, 9),
      y: y + between(-9, 9),
      angle: angle + pick(0, 0.3),
      scale: pick(nudged.scale, 1),
    };
    edits.bodies = [{ ...bodies.get(nudged.id), ...pose }];
  }
  for (const body of edits.bodies ?? []) bodies.set(body.id, body);
  return edits;
}

/** The most by which rounding may leave a ball inside anything: four steps of an f32. */
function toleranceOf({ columns, rows, cellWidth, cellHeight }) {
  return 4 * 2 ** (Math.floor(Math.log2(Math.max(columns * cellWidth, rows * cellHeight))) - 23);
}

/** Throws if any ball overlaps a cell, a closed edge or a solid body's line. */
export function checkClear(options, cells, step, isSolid = () => true) {
  const { radius = 0, open = [], columns, rows, cellWidth, cellHeight } = options;
  const least = radius - toleranceOf(options);
  const rectangles = rectanglesOf(options, cells);
  const lines = posesIn(step.bodies)
    .filter(({ id }) => isSolid(id))
    .flatMap((pose) => linesOf(options, pose));
  for (const ball of ballsIn(step.balls)) {
    const { x, y } = ball;
    const fail = (what) => {
      throw new Error(`${JSON.stringify(ball)} is in ${what}`);
    };
    if (!Object.values(ball).every(Number.isFinite)) fail("no place");
    const edges = {
      left: x,
      top: y,
      right: columns * cellWidth - x,
      bottom: rows * cellHeight - y,
    };
    for (const [edge, room] of Object.entries(edges))
      if (room < (open.includes(edge) ? least - radius : least)) fail(`the ${edge} edge`);
    for (const each of rectangles)
      if (distanceToRectangle(each, x, y) < least) fail(`cell ${each.cell}`);
    for (const line of lines) if (distanceToLine(line, x, y) < least) fail(`the line ${line}`);
  }
}

/** The pairs of a ball and a closed, solid body that it is inside. */
function enclosures(options, step, bodies) {
  const closed = posesIn(step.bodies).filter(
    ({ id, outline }) => outline < FIRST_OPEN && !bodies.get(id).sensor,
  );
  const balls = ballsIn(step.balls);
  return closed.flatMap((pose) => {
    const lines = linesOf(options, pose);
    return [...step.ids]
      .filter((_, at) => encloses(lines, balls[at].x, balls[at].y))
      .map((ball) => ({ ball, body: pose.id }));
  });
}

function checkAccounts(before, after, edits, mayLose) {
  if (!mayLose && after.lost.length > 0)
    throw new Error("a ball was lost in a closed world with room for it");
  const kept = [...before.ids].filter(
    (id) => !edits.remove?.includes(id) && !after.lost.includes(id),
  );
  const added =
    (edits.add?.length ?? 0) / 4 - after.lost.filter((id) => !before.ids.includes(id)).length;
  if (
    `${after.ids.slice(0, kept.length)}` !== `${kept}` ||
    after.ids.length !== kept.length + added
  ) {
    throw new Error("a ball is unaccounted for");
  }
}

/** Plays one episode, and returns its ticks. It throws at the first thing that is wrong. */
export function worldEpisode(engines, seed) {
  const dice = diceOf(seed);
  const options = { ...randomOptions(dice), open: dice.pick([], [], ["bottom"], ["left", "top"]) };
  const [world, twin] = engines.map((engine) => engine.createWorld(options));
  const bodies = new Map();
  let edits = {
    cells: randomCells(dice, options, dice.pick(0, 0.1, 0.3)),
    add: randomBalls(dice, options, 20),
  };
  let last = world.step(0);
  let inside = [];
  let tick = 0;
  try {
    for (; tick < TICKS; tick++) {
      const ticks = dice.pick(0, 1, 1, 1, 1, 1, 1, 1, 1, 7);
      const step = world.step(ticks, edits);
      // The twin has the other build, takes its ticks singly, and often forgets what it foresaw.
      if (dice.chance(0.3)) twin.restore(twin.snapshot());
      twin.step(0, edits);
      for (let left = ticks; left > 0; left--) twin.step(1);
      if (world.hash() !== twin.hash()) throw new Error("the builds differ");

      checkClear(options, world.cells(), step, (id) => !bodies.get(id).sensor);
      checkAccounts(last, step, edits, options.open.length > 0 || options.radius > 2);
      const now = enclosures(options, step, bodies);
      const isNew = ({ ball, body }) =>
        last.ids.includes(ball) && !inside.some((was) => was.ball === ball && was.body === body);
      if (now.some(isNew))
        throw new Error(`a body has swallowed a ball: ${JSON.stringify(now.find(isNew))}`);
      [last, inside] = [step, now];
      edits = randomEdits(dice, options, step, bodies);
    }
  } catch (error) {
    throw new Error(`seed ${seed}, world, step ${tick}: ${error.message}`, { cause: error });
  } finally {
    world.close();
    twin.close();
  }
  return TICKS;
}
