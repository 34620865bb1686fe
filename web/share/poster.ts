// The picture of a run that goes with its link.

import { h } from "../kit/dom.ts";
import { strokesOf } from "../page/wordmark.ts";
import { GLYPH_HEIGHT } from "../tube/font.ts";

export interface PosterText {
  title: string;
  score: number;
  /** Under the score. */
  detail: string;
  /** Where to play, short enough to type. */
  address: string;
}

const SIDE = 1080;
const MARGIN = 48;
/** The band in which the scenes stand side by side. */
const STAGE = { top: 150, height: 600, gap: 24 };
const [GLASS, LIGHT, PRINT] = ["#031010", "#4fe3ff", "#e6f1f4"];

export function drawPoster(
  text: PosterText,
  scenes: readonly HTMLCanvasElement[],
): HTMLCanvasElement {
  const poster = h("canvas", { width: String(SIDE), height: String(SIDE) });
  const pen = poster.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = GLASS;
  pen.fillRect(0, 0, SIDE, SIDE);
  drawScenes(pen, scenes);
  const print = (line: string, y: number, size: number, colour: string): void => {
    Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: colour });
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    pen.fillText(line, SIDE / 2, y, SIDE - 2 * MARGIN);
  };
  const isAlone = scenes.length === 0;
  print(text.title.toUpperCase(), isAlone ? 250 : 84, 64, PRINT);
  drawScore(pen, text.score, isAlone ? 510 : 842, isAlone ? 230 : 110);
  print(text.detail, isAlone ? 750 : 956, 40, PRINT);
  print(text.address, 1022, 32, LIGHT);
  return poster;
}

function drawScenes(pen: CanvasRenderingContext2D, scenes: readonly HTMLCanvasElement[]): void {
  const room = (SIDE - 2 * MARGIN - STAGE.gap * (scenes.length - 1)) / scenes.length;
  scenes.forEach((scene, place) => {
    const scale = Math.min(room / scene.width, STAGE.height / scene.height);
    const [width, height] = [scene.width * scale, scene.height * scale];
    const x = MARGIN + place * (room + STAGE.gap) + (room - width) / 2;
    const y = STAGE.top + (STAGE.height - height) / 2;
    pen.drawImage(scene, x, y, width, height);
    Object.assign(pen, { strokeStyle: `${LIGHT}66`, lineWidth: 3 });
    pen.strokeRect(x, y, width, height);
  });
}

/** In the tube's own strokes. */
function drawScore(pen: CanvasRenderingContext2D, score: number, y: number, height: number): void {
  const { path, width } = strokesOf(String(score));
  const scale = Math.min(height / GLYPH_HEIGHT, (SIDE - 4 * MARGIN) / width);
  pen.save();
  pen.translate((SIDE - width * scale) / 2, y - (GLYPH_HEIGHT * scale) / 2);
  pen.scale(scale, scale);
  Object.assign(pen, { strokeStyle: LIGHT, lineWidth: 0.7, lineCap: "round" });
  Object.assign(pen, { shadowColor: LIGHT, shadowBlur: 30 });
  pen.stroke(new Path2D(path));
  pen.restore();
}
