// Volley: aim a stream of balls at numbered bricks, which come a row closer each turn.

import { cos, defineGame, path, readCasts, readLost, ring, sin } from "phosphor-arcade/game";

const [COLUMNS, SIZE, FLOOR, RADIUS, SPEED] = [10, 48, 570, 4, 12];
const GRID = { columns: COLUMNS, rows: 12, cellWidth: SIZE, cellHeight: SIZE };
const BRICK = path(-21, -21, 21, -21, 21, 21, -21, 21, -21, -21);
const [BALL, DASH] = [ring(0, 0, RADIUS), path(0, -2, 0, 2)];
const HUES = ["green", "cyan", "blue", "violet", "pink", "red", "orange", "yellow"];

const middleOf = (cell) =>
  [cell % COLUMNS, Math.floor(cell / COLUMNS)].map((at) => (at + 0.5) * SIZE);
/** In radians from straight up, for a pointer anywhere across the tube. */
const angleOf = (aim) => (aim - 240) / 180;
const ballsAt = (level) => 4 + level;

/** Moves every brick down a row, and lays new ones under the empty top row. */
function comeCloser(play) {
  const fresh = () => (play.random() < 0.45 ? Math.min(Math.ceil(1.3 * play.level), 254) : 0);
  const top = [...Array(COLUMNS).fill(0), ...Array.from({ length: COLUMNS }, fresh)];
  const strengths = [...top, ...play.world.cells().subarray(COLUMNS, -COLUMNS)];
  play.world.step(0, { cells: strengths.flatMap((strength, cell) => [cell, strength]) });
  if (strengths.slice(-COLUMNS).some((strength) => strength > 0)) play.loseLife();
}

export default defineGame({
  name: "volley",
  version: 1,
  title: "Volley",
  help: "Aim, and fire. Break the bricks before they reach the floor.",
  controls: { fire: "release" },
  sounds: {
    hit: { wave: "triangle", pitch: 440, lasts: 0.04, gain: 0.15 },
    break: { wave: "square", pitch: 660, to: 990, lasts: 0.1, gain: 0.15 },
  },
  world: { ...GRID, radius: RADIUS, open: ["bottom"], kinds: [{ reports: true }] },

  start(play) {
    for (let row = 0; row < 3; row++) comeCloser(play);
    // `flown` counts the ticks of a volley, and is -1 while the player aims.
    return { x: 240, aim: 300, flown: -1, landed: [] };
  },

  tick(state, _input, play) {
    if (state.flown < 0) {
      state.aim = play.steer(state.aim, 2);
      if (play.pressed.fire) state.flown = 0;
      return;
    }
    const [angle, balls] = [angleOf(state.aim), ballsAt(play.level)];
    const fires = state.flown % 4 === 0 && state.flown < 4 * balls;
    // Two seconds after the last is fired, time runs faster, and gravity brings the balls home.
    const isLate = ++state.flown > 4 * balls + 120;
    const step = play.world.step(isLate ? 3 : 1, {
      add: fires ? [state.x, FLOOR, SPEED * sin(angle), -SPEED * cos(angle)] : [],
      gravity: [0, isLate ? 0.03 : 0],
    });
    if (step.touchDamage.some((points) => points > 0)) play.sound("hit", state.flown % 12);
    for (const cell of step.broken) {
      play.addScore(10 * play.level);
      play.burst(...middleOf(cell), 30, "yellow");
      play.sound("break");
    }
    // The next volley starts from where the first ball came down.
    state.landed.push(...readLost(step).map(({ x }) => x));
    if (state.landed.length < balls) return;
    Object.assign(state, { x: state.landed[0], flown: -1, landed: [] });
    play.nextLevel();
    comeCloser(play);
  },

  draw({ x, aim, flown }, tube, { world, level }) {
    world.cells().forEach((strength, cell) => {
      if (strength === 0) return;
      const [x, y] = middleOf(cell);
      tube.draw(BRICK, { x, y, colour: HUES[Math.floor(strength / 3) % HUES.length] });
      tube.write(`${strength}`, x, y, 14, "white");
    });
    tube.dots(world.latest.balls, { size: RADIUS, colour: "white" });
    tube.draw(BALL, { x, y: FLOOR, bright: true, colour: "white" });
    tube.write(`×${ballsAt(level)}`, x, FLOOR + 18, 12);
    if (flown >= 0) return;
    // A ray as wide as a ball finds where the first one will strike.
    const angle = angleOf(aim);
    const ray = [x, FLOOR, x + 800 * sin(angle), FLOOR - 800 * cos(angle)];
    const [hit] = readCasts(ray, world.cast(ray, { radius: RADIUS, edges: true }));
    for (let far = 20; far < 800 * hit.along; far += 16) {
      tube.draw(DASH, { x: x + far * sin(angle), y: FLOOR - far * cos(angle), angle });
    }
    tube.draw(BALL, { x: hit.x, y: hit.y });
  },

  pilot: (_state, { tick }) => ({ x: 0.5 + 0.4 * sin(tick / 70), fire: tick % 50 === 0 }),
});
