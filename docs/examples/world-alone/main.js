// The world with no case and no tube: balls pour through pegs, in a worker, onto a plain canvas.

import { connect, random, readBalls, TickClock } from "phosphor-arcade/world";

const PEGS = Array.from({ length: 120 }, (_, id) => {
  const row = Math.floor(id / 12);
  return { id, outline: 0, x: 10 + 40 * (id % 12) + 20 * (row % 2), y: 120 + 44 * row };
});

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
let spout = 240;
canvas.onpointermove = ({ offsetX }) => {
  spout = Math.min(Math.max(offsetX, 2), 478);
};

function draw(step) {
  pen.fillStyle = "#000";
  pen.fillRect(0, 0, 480, 600);
  pen.fillStyle = "#fc4";
  for (const { x, y } of readBalls(step)) pen.fillRect(x - 1, y - 1, 2, 2);
  for (const { x, y } of PEGS) {
    pen.beginPath();
    pen.arc(x, y, 8, 0, 2 * Math.PI);
    pen.fill();
  }
}

async function pour() {
  const engine = await connect();
  const world = await engine.createWorld({
    columns: 12,
    rows: 15,
    cellWidth: 40,
    cellHeight: 40,
    radius: 1,
    gravity: 0.1,
    bounce: 0.6,
    open: ["bottom"],
    outlines: [{ circle: 8 }],
  });
  const [clock, next] = [new TickClock(), random(1)];
  const drop = () => [spout, 20, 2 * next() - 1, next()];
  let [step, through] = [await world.step(0, { bodies: PEGS }), 0];
  while (true) {
    const ticks = clock.due(await new Promise(requestAnimationFrame));
    const add = Array.from({ length: 10 * ticks }, drop).flat();
    // The last result goes back with the call, so its buffer is used again.
    step = await world.step(ticks, { add, recycle: step });
    through += step.lost.length;
    document.querySelector("output").textContent = through;
    draw(step);
  }
}

pour();
