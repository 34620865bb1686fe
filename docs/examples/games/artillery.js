// Artillery: lob shells through the wind at tanks, over ground that craters.

import {
  ballsOfKind,
  cos,
  defineGame,
  path,
  readCasts,
  readLost,
  readPoses,
  ring,
  sin,
} from "phosphor-arcade/game";

const GRID = { columns: 120, rows: 150, cellWidth: 4, cellHeight: 4 };
const [SHELL, SPLINTER, GROUND_LAYER, TANK_LAYER] = [0, 1, 1, 2];
const KINDS = [{ radius: 3, damage: 8 }, { weight: 0.5 }].map((kind) => ({
  ...kind,
  onHit: "vanish",
}));
const TANK = path(-12, 0, -16, -7, -7, -8, -5, -15, 5, -15, 7, -8, 16, -7, 12, 0, -12, 0);
const GUN = [...ring(0, 0, 10), ...path(-3, -10, -2, -30, 2, -30, 3, -10)];

const angleOf = (aim) => (aim - 240) / 1000;
const flying = (x, y, angle, speed) => [x, y, speed * sin(angle), -speed * cos(angle)];

/** The height of the ground, by a ray from the sky that passes through tanks. */
function groundAt(world, x) {
  const ray = [x, 1, x, 601];
  return readCasts(ray, world.cast(ray, { mask: GROUND_LAYER, edges: true }))[0].y;
}

/** Heaps up new hills, in layers that get harder with depth, and turns the wind. */
function newWave(play) {
  const hills = [0, 120, 240, 360, 480].map((x) => ({ x, y: 560 + 110 * play.random() }));
  const layer = (radius, strength) => hills.map((hill) => ({ ...hill, radius, strength }));
  const wind = Math.round(8 * (play.random() - 0.5));
  const carve = [...layer(400, 0), ...layer(170, 1), ...layer(160, 2), ...layer(125, 3)];
  play.world.step(0, { carve, gravity: [wind * 0.003, 0.3] });
  return { wind, toCome: 3 + play.level };
}

/** A shell vanishes where it strikes. It leaves a crater there, and throws splinters. */
function explode(play, { x, y }) {
  const splinter = () => flying(x, y, 3 * (play.random() - 0.5), 1 + 3 * play.random());
  const add = Array.from({ length: 80 }, splinter);
  const carve = [{ x, y, radius: 17, strength: 0 }];
  play.world.step(0, { carve, add: add.flat(), addKinds: add.map(() => SPLINTER) });
  play.burst(x, y, 30, "orange");
  play.sound("blast");
}

export default defineGame({
  name: "artillery",
  version: 1,
  title: "Artillery",
  help: "Tilt the gun and fire. Mind the wind, and stop the tanks before they reach you.",
  lives: 3,
  controls: { fire: "hold" },
  sounds: { blast: { wave: "rumble", pitch: 400, to: 80, lasts: 0.5, gain: 0.6 } },
  world: { ...GRID, outlines: [TANK], kinds: KINDS },

  start: (play) => ({ aim: 330, loadedAt: 0, ...newWave(play) }),

  tick(state, input, play) {
    const { world, tick, level } = play;
    state.aim = play.steer(state.aim, 4);
    const fires = input.fire && tick >= state.loadedAt;
    if (fires) state.loadedAt = tick + 36;
    const add = fires ? flying(240, groundAt(world, 240) - 20, angleOf(state.aim), 14) : [];
    const onGround = (id, x) => ({ id, x, y: groundAt(world, x) });
    const speed = 0.18 + 0.07 * level;
    const move = readPoses(world.latest).map(({ id, x }) =>
      onGround(id, x + Math.sign(240 - x) * speed),
    );
    const arrived = move.filter(({ x }) => Math.abs(x - 240) < 24).map(({ id }) => id);
    const bodies = [];
    if (state.toCome > 0 && tick % 150 === 1) {
      const place = onGround(state.toCome--, play.random() < 0.5 ? 16 : 464);
      bodies.push({ ...place, outline: 0, strength: 8, layer: TANK_LAYER });
    }
    const step = world.step(1, { add, bodies, move, removeBodies: arrived });
    for (const shell of readLost(step, SHELL)) explode(play, shell);
    for (const { x, y } of move.filter(({ id }) => step.brokenBodies.includes(id))) {
      play.addScore(100 * level);
      play.burst(x, y, 50, "red");
    }
    if (arrived.length > 0) play.loseLife();
    if (state.toCome > 0 || step.bodies.length > 0) return;
    play.nextLevel();
    Object.assign(state, newWave(play));
  },

  draw({ aim, wind }, tube, { world }) {
    tube.cells(world.cells(), GRID, ["#3fd06a", "#54381c", "#2a2230"]);
    tube.draw(GUN, { x: 240, y: groundAt(world, 240) - 10, angle: angleOf(aim), colour: "white" });
    for (const { x, y, strength } of readPoses(world.latest)) {
      tube.draw(TANK, { x, y, colour: strength > 4 ? "red" : "orange" });
    }
    tube.dots(ballsOfKind(world.latest, SHELL), { size: 3, colour: "white" });
    tube.dots(ballsOfKind(world.latest, SPLINTER), { colour: "yellow" });
    const arrows = (wind < 0 ? "<" : ">").repeat(Math.abs(wind));
    tube.write(`Wind ${arrows || 0}`, 240, 26, 16, "cyan");
  },

  /** Aims ahead of the nearest tank, by a rule of thumb. */
  pilot({ wind }, { world }) {
    const gaps = readPoses(world.latest).map(({ x }) => x - 240);
    const [gap] = gaps.sort((one, other) => Math.abs(one) - Math.abs(other));
    return gap ? { x: 0.5 + (gap - 30 * Math.sign(gap) - 14 * wind) / 640, fire: true } : {};
  },
});
