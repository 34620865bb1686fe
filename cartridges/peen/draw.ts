import {
  ballsOfKind,
  type CartridgeTube,
  type PlayView,
  path,
  readPoses,
  readTouches,
  ring,
  TouchKind,
  TUBE_WIDTH,
} from "phosphor-arcade/game";
import { angleOf, MUZZLE_Y, trace } from "./aim.ts";
import { BLOCKS, FLOOR, Layer, PITCH_X, PITCH_Y, pickUpOf, SHOT_RADIUS, Shot } from "./bed.ts";
import { BLOCK_HUES, hueOf, MARKS, SHOT_HUES } from "./looks.ts";
import type { State } from "./rules.ts";

const SHOT = ring(0, 0, SHOT_RADIUS);
const DOT = ring(0, 0, 1);
const BARREL = path(-7, 0, -4, -26, 4, -26, 7, 0);
const MOUNT = path(-16, 5, -10, -3, 10, -3, 16, 5);
/** One column's length of the floor, hatched like a section in a drawing. */
const SILL = [0, 0, PITCH_X, 0, ...[0, 15, 30, 45].flatMap((x) => [x + 10, 0, x + 2, 8])];
const DOT_PITCH = 15;
/** How far the preview goes on after its first bounce. */
const GLIMPSE = 110;

/** What a long game brings up, beside the legend's marks. */
export const UPCOMING = [
  ...BLOCKS.flatMap(({ lines }) => BLOCK_HUES.map((colour) => ({ segments: lines, colour }))),
  ...[11, 16].map((size) => ({ text: "0", size, colour: "white" as const })),
  ...SHOT_HUES.flatMap((colour) => [
    ...[MOUNT, BARREL, SHOT, DOT].map((segments) => ({ segments, colour })),
    { text: "×0", colour },
  ]),
  { segments: SILL, colour: "red" as const },
  { segments: SHOT },
];

export function draw(state: State, tube: CartridgeTube, play: PlayView): void {
  const { latest } = play.world;
  const struck = state.phase === "flying" ? readTouches(latest, TouchKind.ball) : [];
  let isClose = false;
  for (const { id, outline, x, y, strength } of readPoses(latest)) {
    const pickUp = pickUpOf(outline);
    if (pickUp) {
      tube.draw(MARKS[pickUp].segments, { x, y, colour: MARKS[pickUp].colour });
      continue;
    }
    const { lines, label } = BLOCKS[outline];
    const colour = hueOf(strength / state.shots);
    tube.draw(lines, { x, y, colour, bright: struck.some(({ body }) => body === id) });
    tube.write(`${strength}`, x + label[0], y + label[1], label[0] ? 11 : 16, "white");
    isClose ||= y > FLOOR - 2 * PITCH_Y;
  }
  for (let x = 0; x < TUBE_WIDTH; x += PITCH_X) {
    tube.draw(SILL, { x, y: FLOOR, colour: isClose ? "red" : undefined, alpha: isClose ? 1 : 0.6 });
  }
  for (const [kind, colour] of SHOT_HUES.entries()) {
    tube.dots(ballsOfKind(latest, kind), { size: SHOT_RADIUS - 1, colour });
  }
  drawGun(state, tube);
  if (state.phase === "aiming") drawPreview(state, tube, play);
}

function drawGun({ phase, x, nextX, aim, kind, shots, unfired }: State, tube: CartridgeTube): void {
  const colour = SHOT_HUES[kind];
  tube.draw(MOUNT, { x, y: MUZZLE_Y, colour });
  tube.draw(BARREL, { x, y: MUZZLE_Y, angle: angleOf(aim), colour, bright: true });
  if (nextX !== undefined) tube.draw(SHOT, { x: nextX, y: MUZZLE_Y, alpha: 0.6 });
  const loaded = phase === "flying" ? unfired : shots;
  if (loaded > 0) tube.write(`×${loaded}`, x, FLOOR + 28, 16, colour);
}

/** A dotted line to the first thing that the shot will strike, and a glimpse of the rebound. */
function drawPreview({ x, aim, kind }: State, tube: CartridgeTube, play: PlayView): void {
  const colour = SHOT_HUES[kind];
  const legs = trace(play, x, aim, 2, kind === Shot.drill ? 0 : Layer.block);
  for (const [bounces, { x, y, dx, dy, length, hit }] of legs.entries()) {
    const shown = bounces > 0 ? Math.min(length, GLIMPSE) : length;
    for (
      let far = (bounces > 0 ? 1 : 2.5) * DOT_PITCH;
      far < shown - SHOT_RADIUS;
      far += DOT_PITCH
    ) {
      tube.draw(DOT, { x: x + far * dx, y: y + far * dy, colour, alpha: bounces > 0 ? 0.5 : 1 });
    }
    if (hit && bounces === 0) tube.draw(SHOT, { x: hit.x, y: hit.y, colour });
  }
}
