import { defineGame, type Play, path, readBalls, ring } from "phosphor-arcade/game";

// The tube is 480 wide and 600 high, with y running down.
const GRID = { columns: 12, rows: 30, cellWidth: 40, cellHeight: 20 };
const PADDLE_Y = 550;
const PADDLE = path(-40, 0, 40, 0, 34, 8, -34, 8, -40, 0);
const BRICK = path(3, 3, 37, 3, 37, 17, 3, 17, 3, 3);
const BALL = ring(0, 0, 5);
const HUES = ["red", "orange", "yellow", "green", "cyan"] as const;
const TOP_ROW = 4;

export default defineGame({
  name: "my-game",
  version: 1,
  title: "My game",
  help: "Break every brick. Keep a ball above the paddle.",
  lives: 3,
  world: { ...GRID, radius: 5, open: ["bottom"], outlines: [PADDLE] },
  sounds: { brick: { wave: "triangle", pitch: 660, lasts: 0.12 } },

  // All that changes in play belongs in the state, or in the world.
  start(play) {
    play.world.step(0, { bodies: [{ id: 0, outline: 0, x: 240, y: PADDLE_Y, steer: 0.9 }] });
    return { x: 240, bricks: buildWall(play) };
  },

  tick(state, _input, play) {
    state.x = play.steer(state.x, 8, 40);
    const serves = play.pressed.fire && play.world.latest.ids.length === 0;
    const { broken, lost, ids } = play.world.step(1, {
      move: [{ id: 0, x: state.x }],
      add: serves ? [state.x, PADDLE_Y - 10, play.random() * 4 - 2, -4 - play.level] : [],
    });
    for (const cell of broken) {
      const { x, y, colour } = placeOf(cell);
      play.addScore(10);
      play.burst(x + 20, y + 10, 18, colour);
      play.sound("brick", (400 - y) / 20 - 12);
    }
    state.bricks -= broken.length;
    if (lost.length > 0) play.loseLife();
    if (state.bricks > 0) return;
    play.nextLevel();
    play.say(`Level ${play.level}`);
    play.world.step(0, { remove: ids });
    state.bricks = buildWall(play);
  },

  draw(state, tube, play) {
    play.world.cells().forEach((strength, cell) => {
      if (strength > 0) tube.draw(BRICK, placeOf(cell));
    });
    tube.draw(PADDLE, { id: 0, x: state.x, y: PADDLE_Y });
    const [ball = { x: state.x, y: PADDLE_Y - 10 }] = readBalls(play.world.latest);
    tube.draw(BALL, { id: 1, x: ball.x, y: ball.y, bright: true });
  },

  pilot(_state, play) {
    const [ball] = readBalls(play.world.latest);
    return ball ? { x: (ball.x + play.random() * 8 - 4) / 480 } : { fire: play.tick % 60 === 30 };
  },
});

/** Returns the number of bricks. */
function buildWall(play: Play): number {
  const count = HUES.length * GRID.columns;
  const pairs = Array.from({ length: count }, (_, at) => [TOP_ROW * GRID.columns + at, 1]);
  play.world.step(0, { cells: pairs.flat() });
  return count;
}

function placeOf(cell: number) {
  const row = Math.floor(cell / GRID.columns);
  const x = (cell % GRID.columns) * GRID.cellWidth;
  return { x, y: row * GRID.cellHeight, colour: HUES[row - TOP_ROW] };
}
