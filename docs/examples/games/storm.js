// Storm: slip between curving bullets, wear the mill down, and turn its storm to gold.

import {
  ballsOfKind,
  cos,
  defineGame,
  path,
  readBalls,
  readPoses,
  readTouches,
  ring,
  sin,
  TouchKind,
} from "phosphor-arcade/game";

const GRID = { columns: 24, rows: 30, cellWidth: 20, cellHeight: 20 };
const PHYSICS = { radius: 2.5, gravity: 0.12, open: ["left", "right", "top", "bottom"] };
const [SHOT, CLOCKWISE, ANTICLOCKWISE, GOLD] = [0, 1, 2, 3];
/** Bodies. Each is on a layer of its own, so a kind's mask says which one it can meet. */
const [HEART, SCOOP, MILL] = [0, 1, 2];
const layerOf = (body) => 2 << body;
const KINDS = [
  { onHit: "vanish", mask: layerOf(MILL), weight: 0 },
  { onHit: "vanish", mask: layerOf(HEART), weight: 0, turn: 0.003 },
  { onHit: "vanish", mask: layerOf(HEART), weight: 0, turn: -0.003 },
  { onHit: "vanish", mask: layerOf(SCOOP), drag: 0.02 },
];
const SHIP = [...path(0, -16, 12, 11, 0, 6, -12, 11, 0, -16), ...ring(0, 0, 2)];
const [SAIL, SHIP_Y] = [path(14, 0, 42, 0, 28, 20, 7, 12, 14, 0), 545];

const put = (id, x, y, strength) => ({ id, outline: id, layer: layerOf(id), x, y, strength });
const millAt = (tick) => ({ x: 240 + 140 * sin(tick / 110), y: 130 + 30 * sin(tick / 47) });
const newMill = ({ tick, level }) => ({ ...put(MILL, 0, 0, 40 + 20 * level), ...millAt(tick) });

export default defineGame({
  name: "storm",
  version: 1,
  title: "Storm",
  help: "Your ship fires by itself. Only the dot at its heart can be hit. Catch the gold.",
  lives: 3,
  sounds: { ping: { wave: "sine", pitch: 330, lasts: 0.06, gain: 0.15 } },
  world: { ...GRID, ...PHYSICS, kinds: KINDS, outlines: [2, 36, 38].map((circle) => ({ circle })) },

  start(play) {
    const bodies = [put(HEART, 240, SHIP_Y), put(SCOOP, 240, SHIP_Y), newMill(play)];
    play.world.step(0, { bodies });
    return { x: 240, calm: 30, twist: 50 + 50 * play.random() };
  },

  tick(state, _input, play) {
    const { world, tick, level } = play;
    state.x = play.steer(state.x, 4, 14);
    const [{ x }, mill] = [state, millAt(tick)];
    const [add, addKinds] = tick % 5 === 0 ? [[x, SHIP_Y - 16, 0, -9], [SHOT]] : [[], []];
    const arms = --state.calm < 0 && tick % 8 === 0 ? 6 + 4 * level : 0;
    for (let arm = 0; arm < arms; arm++) {
      const angle = (2 * Math.PI * arm) / arms + (arm % 2 ? tick : -tick) / state.twist;
      add.push(mill.x + 40 * cos(angle), mill.y + 40 * sin(angle), 2 * cos(angle), 2 * sin(angle));
      addKinds.push(arm % 2 ? CLOCKWISE : ANTICLOCKWISE);
    }
    const move = [HEART, SCOOP, MILL].map((id) => (id === MILL ? { id, ...mill } : { id, x }));
    const step = world.step(1, { add, addKinds, move });
    const struck = readTouches(step, TouchKind.ball).map(({ body }) => body);
    for (const body of struck.filter((body) => body !== HEART)) {
      play.addScore(body === SCOOP ? 10 : 1);
      play.sound("ping", body === SCOOP ? 24 + (tick % 7) : 0);
    }
    if (step.brokenBodies.includes(MILL)) {
      play.burst(mill.x, mill.y, 120, "orange");
      play.nextLevel();
      // Every ball keeps its place and its speed, but is now gold, which falls and does no harm.
      const set = { ids: step.ids, kinds: step.kinds.map(() => GOLD) };
      world.step(0, { set, bodies: [newMill(play)] });
    } else if (struck.includes(HEART)) {
      play.burst(x, SHIP_Y, 60, "white");
      play.loseLife();
      world.step(0, { remove: step.ids });
    } else return;
    Object.assign(state, { calm: 120, twist: 50 + 50 * play.random() });
  },

  draw(state, tube, { world, tick }) {
    for (const [kind, colour] of ["cyan", "pink", "violet", "yellow"].entries()) {
      tube.dots(ballsOfKind(world.latest, kind), { size: 2.5, colour });
    }
    const { x, y, strength } = readPoses(world.latest)[MILL];
    for (let sail = 0; sail < 6; sail++) {
      tube.draw(SAIL, { x, y, angle: tick / 40 + (sail * Math.PI) / 3, colour: "orange" });
    }
    tube.write(`${strength}`, x, y - 58, 14, "orange");
    tube.draw(SHIP, { id: 0, x: state.x, y: SHIP_Y, bright: true, colour: "white" });
  },

  /** Stays ahead of the mill, but steps away from any bullet that is about to arrive. */
  pilot({ x }, { world, tick }) {
    const isNear = (ball) => Math.abs(ball.x - x) < 16 && Math.abs(ball.y - SHIP_Y + 8) < 14;
    const threat = readBalls(world.latest).find((ball) => KINDS[ball.kind].turn && isNear(ball));
    const way = threat ? 99 * (x - threat.x - 2 * threat.vx) : millAt(tick + 40).x - x;
    return { left: way < -4, right: way > 4 };
  },
});
