// Territory: each team's balls fly over its own ground, and win the cells that they strike.

import {
  ballsOfKind,
  cos,
  defineGame,
  path,
  readBalls,
  readTouches,
  sin,
  TouchKind,
  UNBREAKABLE,
} from "phosphor-arcade/game";

const GRID = { columns: 32, rows: 40, cellWidth: 15, cellHeight: 15 };
const CELLS = Array.from({ length: GRID.columns * GRID.rows }, (_, cell) => cell);
/** Layers, as bits. A team's balls meet the other team's cells, and pass over their own. */
const [OUR_GROUND, THEIR_GROUND, PADDLE_LAYER] = [1, 2, 4];
const [OURS, THEIRS] = [0, 1];
const [PADDLE_Y, ROUND_TICKS, MOST_BALLS] = [570, 1800, 150];
const PADDLE = path(-60, 8, -54, 0, 54, 0, 60, 8, -60, 8);

/** A ball that goes up, or with a negative speed down, at a random slant. */
function launch(play, x, y, speed) {
  const angle = 1.6 * (play.random() - 0.5);
  return [x, y, speed * sin(angle), -speed * cos(angle)];
}

/** Gives each team half the field, and the other team more balls in each round. */
function newRound(play) {
  const sideOf = (cell) => (cell < CELLS.length / 2 ? THEIR_GROUND : OUR_GROUND);
  const theirs = Array.from({ length: 12 + 8 * play.level }, () => launch(play, 240, 60, -4));
  play.world.step(0, {
    cells: CELLS.flatMap((cell) => [cell, UNBREAKABLE]),
    cellLayers: CELLS.flatMap((cell) => [cell, sideOf(cell)]),
    remove: play.world.latest.ids,
    bodies: [{ id: 0, outline: 0, x: 240, y: PADDLE_Y, steer: 0.5, layer: PADDLE_LAYER }],
    add: theirs.flat(),
    addKinds: theirs.map(() => THEIRS),
  });
  return { x: 240, ticks: ROUND_TICKS };
}

const shareOf = (layers) => layers.filter((layer) => layer === OUR_GROUND).length / layers.length;

export default defineGame({
  name: "territory",
  version: 1,
  title: "Territory",
  help: "Each ball that you catch brings another. Hold over half the field when time is up.",
  sounds: {
    catch: { wave: "triangle", pitch: 330, to: 495, lasts: 0.08 },
    paint: { wave: "sine", pitch: 880, lasts: 0.03, gain: 0.1 },
  },
  world: {
    ...GRID,
    radius: 3,
    maxSpeed: 6,
    open: ["bottom"],
    outlines: [PADDLE],
    kinds: [
      { mask: THEIR_GROUND | PADDLE_LAYER, paints: OUR_GROUND },
      { mask: OUR_GROUND, paints: THEIR_GROUND },
    ],
  },

  start: newRound,

  tick(state, _input, play) {
    state.x = play.steer(state.x, 9, 60);
    const { latest } = play.world;
    const caught = latest.ids.length < MOST_BALLS ? readTouches(latest, TouchKind.ball) : [];
    const add = caught.flatMap(({ x }) => launch(play, x, PADDLE_Y - 8, 5));
    if (state.ticks % 30 === 0) add.push(...launch(play, state.x, PADDLE_Y - 8, 5));
    if (caught.length > 0) play.sound("catch");

    // `painted` has a pair for each cell that changed sides: its index and its new layer.
    const { painted } = play.world.step(1, { move: [{ id: 0, x: state.x }], add });
    const won = painted.filter((value, at) => at % 2 === 1 && value === OUR_GROUND).length;
    play.addScore(won);
    if (won > 0) play.sound("paint", play.tick % 5);

    if (--state.ticks > 0) return;
    if (shareOf(play.world.cellLayers()) <= 0.5) return play.loseLife();
    play.nextLevel();
    Object.assign(state, newRound(play));
  },

  draw({ x, ticks }, tube, { world }) {
    const layers = world.cellLayers();
    tube.cells(layers, GRID, ["#082838", "#3c0f28"]);
    tube.dots(ballsOfKind(world.latest, OURS), { size: 3, colour: "cyan" });
    tube.dots(ballsOfKind(world.latest, THEIRS), { size: 3, colour: "pink" });
    tube.draw(PADDLE, { id: 0, x, y: PADDLE_Y, bright: true, colour: "white" });
    tube.write(`${Math.round(100 * shareOf(layers))}%`, 50, 26, 20, "cyan");
    tube.write(`${Math.ceil(ticks / 60)}`, 440, 26, 20, "white");
  },

  /** Goes for the ball that will come down first. */
  pilot({ x }, { world }) {
    const ticksLeft = ({ y, vy }) => (PADDLE_Y - y) / vy;
    const coming = readBalls(world.latest, OURS).filter(({ y, vy }) => vy > 0 && y < PADDLE_Y);
    const [next] = coming.sort((one, other) => ticksLeft(one) - ticksLeft(other));
    const goal = next ? next.x + next.vx * ticksLeft(next) : 240;
    return { left: goal < x - 20, right: goal > x + 20 };
  },
});
