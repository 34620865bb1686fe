// Our rules in the worker, and the host's own drawing: one round trip a frame.

import {
  connect,
  FIGURE_SIZE,
  FigureField,
  LINE_SIZE,
  LineField,
  TickClock,
} from "phosphor-arcade/worker";

const pen = document.querySelector("canvas").getContext("2d");
const KEYS = { ArrowLeft: "left", ArrowRight: "right", Space: "fire" };
let held = {};
for (const type of ["keydown", "keyup"]) {
  addEventListener(type, (event) => {
    if (!KEYS[event.code]) return;
    held[KEYS[event.code]] = type === "keydown";
    event.preventDefault();
  });
}
addEventListener("blur", () => {
  held = {};
});

function trace(ends, at) {
  pen.moveTo(ends[at], ends[at + 1]);
  pen.lineTo(ends[at + 2], ends[at + 3]);
}

function draw({ figures, lines }, outlines) {
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.beginPath();
  for (let at = 0; at < lines.length; at += LINE_SIZE) trace(lines, at + LineField.x1);
  for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
    const field = (name) => figures[at + FigureField[name]];
    const { segments } = outlines[field("outline")];
    const [cos, sin] = [field("cos"), field("sin")];
    pen.setTransform(cos, sin, -sin, cos, field("x"), field("y"));
    for (let end = 0; end < segments.length; end += 4) trace(segments, end);
  }
  pen.resetTransform();
  pen.stroke();
}

async function play() {
  const engine = await connect();
  const outlines = await engine.outlines("swarf");
  const game = await engine.start({ game: "swarf", seed: 7, record: false });
  const clock = new TickClock();
  let spent;
  while (true) {
    const ticks = clock.due(await new Promise(requestAnimationFrame));
    const { frame, status } = await game.advance(Array(ticks).fill(held), { recycle: spent });
    draw(frame, outlines);
    document.querySelector("output").value = status.score;
    spent = frame;
  }
}

play();
