// Sparks: dodge them while they break the roof. Each brick scores, and every eighth frees another.
// The ball kernel moves them, the hit kernel finds those that strike, and the armour is a plate.

import { createTube, path, TUBE_HEIGHT, TUBE_WIDTH } from "phosphor-arcade/tube";
import * as Arcade from "phosphor-arcade/worker";

const { BALL_SIZE, Cell, CONTACT_SIZE, ContactField, HIT_SIZE, RunField, WearKind } = Arcade;
const GRID = { columns: 12, rows: 30, cellWidth: 40, cellHeight: 20, tunnelling: true };
const ARMOUR = { columns: 40, rows: 1 };
const SHIP = new Float32Array(path(0, -16, 13, 12, 0, 6, -13, 12, 0, -16));
const BRICK = path(3, 3, 37, 3, 37, 17, 3, 17, 3, 3);
const SPARK = path(0, -3, 3, 0, 0, 3, -3, 0, 0, -3);
const SCALE = [0, -5, 0, 5];
const SHIELD_TICKS = 45;

const canvas = document.querySelector("canvas");
const tube = createTube(canvas, { finish: "bakelite" });
const ship = { x: TUBE_WIDTH / 2, y: 520 };
let pressed = false;
canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY, type }) => {
  ship.x = clamp((offsetX / canvas.clientWidth) * TUBE_WIDTH, 16, TUBE_WIDTH - 16);
  ship.y = clamp((offsetY / canvas.clientHeight) * TUBE_HEIGHT, 220, TUBE_HEIGHT - 40);
  pressed ||= type === "pointerdown";
};

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const spark = (index) => [TUBE_WIDTH / 2, 230, 4 * Math.cos(index + 1), -3 - (index % 3)];
const roof = () => new Uint8Array(GRID.columns * GRID.rows).fill(Cell.brick, 36, 108);

async function newGame({ grid, armour }) {
  const cells = roof();
  const balls = new Float32Array([0, 1, 2, 3].flatMap(spark));
  await Promise.all([grid.setCells(cells), grid.setBalls(balls), armour.fill()]);
  return { cells, balls, runs: await armour.runs(), score: 0, shield: 0 };
}

async function breakBricks({ grid }, game, contacts) {
  for (let at = 0; at < contacts.length; at += CONTACT_SIZE) {
    const cell = contacts[at + ContactField.cell];
    if (game.cells[cell] !== Cell.brick) continue;
    game.cells[cell] = Cell.empty;
    if (++game.score % 8 > 0) continue;
    game.balls = new Float32Array([...game.balls, ...spark(game.score)]);
  }
  if (!game.cells.includes(Cell.brick)) game.cells = roof();
  await Promise.all([grid.setCells(game.cells), grid.setBalls(game.balls)]);
}

async function play(kernels, game, ticks) {
  const { grid, hits, armour } = kernels;
  const before = game.balls;
  const { balls, contacts } = await grid.step(ticks);
  // A ball and a sweep are both four numbers: x, y, vx, vy becomes x1, y1, x2, y2.
  const sweeps = before.map((value, at) => (at % BALL_SIZE < 2 ? value : balls[at - 2]));
  const pose = new Float32Array([0, ship.x, ship.y, 1, 0]);
  const [, met] = await Promise.all([hits.setBodies(pose), hits.sweep(sweeps)]);
  game.balls = balls;
  game.shield -= ticks;
  if (game.shield <= 0 && met.some((body, at) => at % HIT_SIZE === 0 && body >= 0)) {
    const end = game.runs[RunField.end];
    game.runs = await armour.wear(new Int32Array([WearKind.grind, end - 8, 0, end, 0]));
    game.shield = SHIELD_TICKS;
  }
  if (contacts.length > 0) await breakBricks(kernels, game, contacts);
}

function draw({ cells, balls, runs, score, shield }, playing) {
  cells.forEach((cell, at) => {
    const [column, row] = [at % GRID.columns, Math.floor(at / GRID.columns)];
    if (cell) tube.draw(BRICK, { x: column * GRID.cellWidth, y: row * GRID.cellHeight });
  });
  for (let at = 0; at < balls.length; at += BALL_SIZE) {
    tube.draw(SPARK, { id: at + 1, x: balls[at], y: balls[at + 1], bright: true });
  }
  tube.draw(SHIP, { id: 0, ...ship, bright: shield > 0 });
  for (let at = 0; at < (runs[RunField.end] ?? 0); at++) {
    tube.draw(SCALE, { x: 84 + at * 8, y: TUBE_HEIGHT - 16 });
  }
  tube.write(`Sparks ${score}`, TUBE_WIDTH / 2, 28, 20);
  if (!playing) tube.write("Press, then dodge", TUBE_WIDTH / 2, 360, 18);
  tube.show();
  canvas.textContent = score;
}

async function run() {
  const engine = await Arcade.connect();
  const kernels = {
    grid: await engine.createBalls(GRID),
    hits: await engine.createHits({ outlines: [SHIP] }),
    armour: await engine.createPlate(ARMOUR),
  };
  const clock = new Arcade.TickClock();
  let game = await newGame(kernels);
  let playing = false;
  while (true) {
    const ticks = clock.due(await new Promise(requestAnimationFrame));
    if (playing) await play(kernels, game, ticks);
    else if (pressed) game = await newGame(kernels);
    playing = (playing || pressed) && game.runs.length > 0;
    pressed = false;
    draw(game, playing);
  }
}

run();
