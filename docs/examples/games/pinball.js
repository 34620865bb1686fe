// Pinball: two flippers, bumpers that kick, and five targets that earn another ball.

import {
  arc,
  defineGame,
  path,
  readBalls,
  readPoses,
  readTouches,
  ring,
  TouchKind,
} from "phosphor-arcade/game";

const mirrored = (segments) => segments.map((value, at) => (at % 2 ? value : -value));
const DOME = arc(0, 230, 220, Math.PI, 2 * Math.PI);
const SIDE = path(-220, 230, -220, 300, -190, 345, -220, 390, -220, 440, -92, 522);
const FLIPPER = path(0, -8, 72, -4, 76, 0, 72, 4, 0, 8, -7, 4, -7, -4, 0, -8);
const PARTS = [
  { lines: [...DOME, ...SIDE, ...mirrored(SIDE)], colour: "blue" },
  { lines: FLIPPER, colour: "white" },
  { lines: mirrored(FLIPPER), colour: "white" },
  { lines: [...ring(0, 0, 26), ...ring(0, 0, 14)], solid: { circle: 26 }, colour: "pink" },
  { lines: path(-22, -40, 22, 36, -22, 10, -22, -40), colour: "green" },
  { lines: path(22, -40, -22, 36, 22, 10, 22, -40), colour: "green" },
  { lines: path(-18, 0, 0, -11, 18, 0, 0, 11, -18, 0), colour: "yellow" },
];
const [WALLS, LEFT, RIGHT, BUMPER, LEFT_SLING, RIGHT_SLING, TARGET] = PARTS.keys();
const [DOWN, UP, SWING, BALL] = [0.5, -0.45, 0.19, ring(0, 0, 8)];
const GRID = { columns: 12, rows: 15, cellWidth: 40, cellHeight: 40 };
const PHYSICS = { radius: 8, gravity: 0.15, bounce: 0.5, maxSpeed: 15, open: ["bottom"] };

const TABLE = [
  { outline: WALLS, x: 240, y: 0 },
  { outline: LEFT, x: 148, y: 531, angle: DOWN, bounce: 0.3 },
  { outline: RIGHT, x: 332, y: 531, angle: -DOWN, bounce: 0.3 },
  { outline: LEFT_SLING, x: 104, y: 432, kick: 2 },
  { outline: RIGHT_SLING, x: 376, y: 432, kick: 2 },
  ...[160, 240, 320].map((x) => ({ outline: BUMPER, x, y: x === 240 ? 260 : 180, kick: 5 })),
].map((body, id) => ({ id, ...body }));
const TARGETS = [250, 110, 90, 110, 250].map((y, at) => {
  return { id: 10 + at, outline: TARGET, x: 80 + 80 * at, y, strength: 1 };
});

const serve = (play) => [240, 40, (play.random() < 0.5 ? -1 : 1) * (2 + 3 * play.random()), 0];
const swing = (angle, held) => (held ? Math.max(angle - SWING, UP) : Math.min(angle + SWING, DOWN));

export default defineGame({
  name: "pinball",
  version: 1,
  title: "Pinball",
  help: "Left and right work the flippers. Break all five targets for another ball.",
  lives: 3,
  controls: { pointer: false },
  sounds: {
    bump: { wave: "square", pitch: 220, to: 440, lasts: 0.09, gain: 0.2 },
    target: { wave: "triangle", pitch: 880, lasts: 0.25 },
  },
  world: { ...GRID, ...PHYSICS, outlines: PARTS.map(({ lines, solid }) => solid ?? lines) },

  start(play) {
    play.world.step(0, { bodies: [...TABLE, ...TARGETS] });
    return { left: DOWN, right: DOWN, wait: 60 };
  },

  tick(state, input, play) {
    state.left = swing(state.left, input.left || input.fire);
    state.right = swing(state.right, input.right || input.fire);
    // A flipper that is moved strikes with the speed of its swing.
    const move = [
      { id: LEFT, angle: state.left },
      { id: RIGHT, angle: -state.right },
    ];
    const step = play.world.step(1, { move, add: --state.wait === 0 ? serve(play) : [] });
    for (const { body, damage, x, y } of readTouches(step, TouchKind.ball)) {
      if (body <= RIGHT) continue;
      play.addScore((damage > 0 ? 100 : 10) * play.level);
      play.burst(x, y, 24, damage > 0 ? "yellow" : "pink");
      play.sound(damage > 0 ? "target" : "bump", body % 10);
    }
    if (readPoses(step).length === TABLE.length) {
      play.world.step(0, { bodies: TARGETS, add: step.ids.length < 3 ? serve(play) : [] });
      play.nextLevel();
    } else if (step.lost.length > 0 && step.ids.length === 0) {
      state.wait = 90;
      play.loseLife();
    }
  },

  draw(_state, tube, { world }) {
    for (const { outline, x, y, angle } of readPoses(world.latest)) {
      tube.draw(PARTS[outline].lines, { x, y, angle, colour: PARTS[outline].colour });
    }
    for (const { id, x, y } of readBalls(world.latest)) {
      tube.draw(BALL, { id: id + 1, x, y, bright: true, colour: "cyan" });
    }
  },

  pilot(_state, { world }) {
    const isNear = ({ x, y, vy }) => Math.abs(x - 240) < 68 && y + 3 * vy > 520;
    const near = readBalls(world.latest).filter(isNear);
    return { left: near.some(({ x }) => x < 240), right: near.some(({ x }) => x >= 240) };
  },
});
