import type { Place } from "./panel-canvas.ts";

const COLOURS = { off: "#4a4f4c", green: "#2fe05a", amber: "#ffb01f", red: "#ff3b2f" };
export type Lamp = keyof typeof COLOURS;

/** In the pixels of the style sheets: the dark ring round the lamp, and how far its light spreads. */
const [RIM, HALO] = [1.5, 8];

/** Unless it `glows`, it has no halo and no gleam. */
export function drawLamp(
  pen: CanvasRenderingContext2D,
  place: Place,
  lamp: Lamp,
  glows: boolean,
): void {
  const radius = place.width / 2;
  const [x, y] = [place.x + radius, place.y + radius];
  const disc = (reach: number, fill: string | CanvasGradient): void => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.arc(x, y, reach, 0, 2 * Math.PI);
    pen.fill();
  };
  const fading = (atX: number, atY: number, reach: number, stops: string[]): CanvasGradient => {
    const gradient = pen.createRadialGradient(atX, atY, 0, atX, atY, reach);
    for (const [at, stop] of stops.entries()) gradient.addColorStop(at / (stops.length - 1), stop);
    return gradient;
  };
  const colour = COLOURS[lamp];
  if (glows && lamp !== "off") {
    const stops = ["ff", "ff", "90", "28", "00"].map((alpha) => colour + alpha);
    disc(radius + HALO, fading(x, y, radius + HALO, stops));
  }
  disc(radius + RIM, "#000a");
  disc(radius, colour);
  if (!glows) return;
  disc(radius, fading(x - 0.3 * radius, y - 0.4 * radius, 0.85 * radius, ["#fffc", "#fff0"]));
}
