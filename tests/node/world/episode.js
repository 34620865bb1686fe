// A random world under random edits, on both builds at once. The short property test and the long
// soak both run these.

import { checkAccounts, checkClear, enclosures, hasRoomOutside, wasInCup } from "./checks.js";
import {
  diceOf,
  randomBalls,
  randomBody,
  randomCells,
  randomKinds,
  randomLayers,
  randomOptions,
  randomPlace,
  withAdditions,
} from "./dice.js";
import { ballsIn, posesIn } from "./support.js";

const TICKS = 150;
const LONGEST_MOVE = 9;

/** Bumpers can drive hundreds of balls so fast that a few such worlds would take all the time. */
const isFrantic = ({ touchTicks }, ticks = 1) => touchTicks.length > 5000 * Math.max(ticks, 1);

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
  return edits;
}

/** Edits for a world that has kinds. */
function randomAdditions(dice, options, last, edits) {
  const { between, chance, pick } = dice;
  const more = {};
  if (edits.add) more.addKinds = randomKinds(dice, options, edits.add.length / 4);
  if (chance(0.03)) more.gravity = [pick(0, 0, between(-0.3, 0.3)), pick(0, 0.2, -0.1)];
  if (chance(0.04)) more.cellLayers = randomLayers(dice, options, 0.05);
  const moved = pick(...posesIn(last.bodies));
  if (moved && chance(0.15)) {
    const { id, x, y, angle } = moved;
    const goal = {
      x: x + between(-20, 20),
      y: y + between(-20, 20),
      angle: angle + between(-1, 1),
    };
    more.move = [{ id, ...pick(goal, { x: goal.x }, { angle: goal.angle }) }];
  }
  if (chance(0.08)) {
    const ids = last.ids.filter(() => chance(0.2)).reverse();
    const places = ballsIn(last.balls);
    const steered = [...ids].flatMap((id) => {
      const { x, y } = places[last.ids.indexOf(id)];
      return [x, y, between(-5, 5), between(-5, 5)];
    });
    const balls = pick(undefined, steered, randomBalls(dice, options, ids.length));
    more.set = { ids, balls, kinds: pick(undefined, randomKinds(dice, options, ids.length)) };
  }
  return more;
}

/** Many balls among bodies that mostly stand still, where every shortcut comes into play. */
function calmStart(dice, options) {
  const bodies = Array.from({ length: dice.pick(3, 12, 60) }, (_, id) => {
    const body = randomBody(dice, options, id);
    const motion = dice.chance(0.1)
      ? { vx: body.vx / 20, vy: body.vy / 20 }
      : { vx: 0, vy: 0, spin: 0 };
    return { ...body, ...motion, scale: body.scale * dice.pick(0.25, 0.5, 1) };
  });
  const add = randomBalls(dice, options, dice.pick(100, 600), dice.pick(0, 1, 3));
  return { cells: randomCells(dice, options, dice.pick(0, 0, 0.03)), bodies, add };
}

/**
 * Plays one episode, and returns its ticks. It throws at the first thing that is wrong. In the
 * "first" style it uses only what the first release had. A "calm" one is edited seldom.
 */
export function worldEpisode(engines, seed, style = ["first", "wild", "calm"][(seed >> 2) % 3]) {
  const dice = diceOf(seed);
  const first = { ...randomOptions(dice), open: dice.pick([], [], ["bottom"], ["left", "top"]) };
  const options = style === "first" ? first : withAdditions(dice, first);
  const [world, twin] = engines.map((engine) => engine.createWorld(options));
  const isCalm = style === "calm";
  const bodies = new Map();
  let edits = isCalm
    ? calmStart(dice, options)
    : {
        cells: randomCells(dice, options, dice.pick(0, 0.1, 0.3)),
        add: randomBalls(dice, options, 20),
      };
  let last = world.step(0);
  let inside = [];
  let [step, played] = [0, 0];
  try {
    for (; step < (isCalm ? TICKS / 10 : TICKS); step++) {
      if (options.kinds) Object.assign(edits, randomAdditions(dice, options, last, edits));
      for (const body of edits.bodies ?? []) bodies.set(body.id, body);
      const wanted = isCalm ? dice.pick(1, 9, 60) : dice.pick(0, 1, 1, 1, 1, 1, 1, 1, 1, 7);
      // The twin has the other build, takes its ticks singly, and often forgets what it foresaw.
      if (dice.chance(0.3)) twin.restore(twin.snapshot());
      const isWhole = edits.move !== undefined;
      let ticks = isWhole ? Math.min(wanted, LONGEST_MOVE) : 0;
      const parts = [twin.step(ticks, edits)];
      for (; !isWhole && ticks < wanted && !isFrantic(parts.at(-1)); ticks++)
        parts.push(twin.step(1));
      const result = world.step(ticks, edits);
      if (world.hash() !== twin.hash()) throw new Error("the builds differ");
      const touches = Buffer.concat(parts.map(({ touches }) => bytesOf(touches)));
      if (!touches.equals(bytesOf(result.touches))) throw new Error("the builds' touches differ");

      const state = [options, world.cells(), result, bodies, world.cellLayers()];
      checkClear(...state);
      const hasRoom = options.open.length === 0 && options.radius <= 2 && !options.kinds;
      checkAccounts(last, result, edits, !hasRoom);
      const now = enclosures(options, result, bodies);
      const wasEdited = (ball) => !last.ids.includes(ball) || edits.set?.ids.includes(ball);
      const swallowed = now.find(
        (pair) => !inside.includes(pair) && !wasEdited(Number.parseInt(pair, 10)),
      );
      // A body may be put over all the room that there is. A large circle soon moves off it again.
      const mayCoverAll = edits.bodies?.some(
        ({ outline }) => options.outlines[outline].circle > 10,
      );
      if (swallowed && !isCalm && !mayCoverAll) {
        const [ball, body] = swallowed.split(" in ").map(Number);
        const kind = result.kinds[result.ids.indexOf(ball)];
        const put = edits.bodies?.find(({ id }) => id === body);
        const mayStay = edits.bodies && !hasRoomOutside(...state, kind);
        if (!mayStay && !wasInCup(options, last, put, ball))
          throw new Error(`a body has swallowed a ball: ${swallowed}`);
      }
      [last, inside, played] = [result, now, played + ticks];
      if (isCalm && isFrantic(result, ticks)) break;
      edits = isCalm && dice.chance(0.5) ? {} : randomEdits(dice, options, result, bodies);
    }
  } catch (error) {
    throw new Error(`seed ${seed}, world, step ${step}: ${error.message}`, { cause: error });
  } finally {
    world.close();
    twin.close();
  }
  return played;
}

const bytesOf = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);
