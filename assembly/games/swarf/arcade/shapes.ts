// Every line that the arcade rules add. The hit test and the tube both use these.

import { Outline } from "../../../core/outline";
import { firstPoseOf, PIECES, Piece, POSES, SHAPE_COUNT, SwarfShape } from "../contract";
import { SHAPES, TURN, trace, traceMirrored } from "../shapes";

export const COG_RADIUS: f32 = 22;
const TOOL_RADIUS: f32 = 14;
const MOST_SEGMENTS = 56;

for (let shape: i32 = SwarfShape.spark; shape < SHAPE_COUNT; shape++) {
  SHAPES[shape] = Outline.create(shape, MOST_SEGMENTS);
}
for (let piece: i32 = Piece.washer; piece < PIECES; piece++) {
  for (let pose = 0; pose < POSES; pose++) {
    const outline = SHAPES[firstPoseOf(piece) + pose];
    tracePiece(outline, piece, pose);
    assert(outline.count <= MOST_SEGMENTS, "an outline has too many segments");
  }
}
traceSmallThings();

function tracePiece(outline: Outline, piece: Piece, pose: i32): void {
  // From 0 up to 1 over the poses, and a beat that goes 0, 1, 2, 1.
  const phase = f32(pose) / f32(POSES);
  const beat = f32(min(pose, POSES - pose));
  switch (piece) {
    case Piece.washer:
      traceWasher(outline, beat);
      break;
    case Piece.lockNut:
      outline.addPolygon(0, 13.5, 6, 0);
      outline.addPolygon(0, 9, 6, 0);
      outline.addPolygon(0, 4, 4, (phase * TURN) / 4);
      break;
    case Piece.screw:
      traceScrew(outline, phase);
      break;
    case Piece.spring:
      traceSpring(outline, 12 - 2 * beat);
      break;
    case Piece.rivet:
      traceMirrored(outline, [0, -12, 6, -11, 10.5, -7.5, 12, -3, 0, -3]);
      traceMirrored(outline, [4, -3, 4, 5]);
      traceSplay(outline, 6 + 1.5 * beat);
      break;
    case Piece.capNut:
      traceCapNut(outline, phase * TURN);
      break;
    case Piece.starWasher:
      traceTeeth(outline, 6, 6.5, 14, phase, [0, 1, 0.5, 0]);
      outline.addPolygon(0, 3, 4, 0);
      break;
    case Piece.coupling:
      outline.addPolygon(-7.5, 7.5, 6, (phase * TURN) / 6);
      outline.addPolygon(7.5, 7.5, 6, (-phase * TURN) / 6);
      traceMirrored(outline, [0, -11, 8, -11, 8, -7]);
      traceMirrored(outline, [0, 11, 8, 11, 8, 7]);
      break;
    case Piece.cog:
      traceTeeth(outline, 8, COG_RADIUS - 6, COG_RADIUS, phase, [0, 0, 0.15, 1, 0.45, 1, 0.6, 0]);
      traceTeeth(outline, 8, 4, 10, phase, [0, 1, 0.5, 0]);
      break;
    case Piece.nozzle:
      traceMirrored(outline, [0, -12, 15, -12, 15, -4, 0, -4]);
      traceMirrored(outline, [11, -4, 5, 9, 8, 15, 0, 15]);
      outline.add(beat - 9, 3 * beat - 1, 9 - beat, 3 * beat - 1);
      break;
    case Piece.saw:
      traceTeeth(outline, 10, 14, 20, phase, [0, 0, 0.05, 1]);
      outline.addPolygon(0, 5, 6, (phase * TURN) / 6);
      break;
    case Piece.hammer:
      traceMirrored(outline, [0, -2, 14, -2, 18, 2, 18, 12, 14, 16, 0, 16]);
      traceMirrored(outline, [10, -2, 10, 16]);
      traceMirrored(outline, [0, -16, 4, -16, 4, -2]);
      outline.add(-8, 2 * beat - 11, 8, 2 * beat - 11);
      break;
    case Piece.hopper:
      traceMirrored(outline, [0, -12, 19, -12, 19, -6, 8, 6, 8, 12]);
      outline.add(-8, 12, -3 * beat, 12 + 2 * beat);
      outline.add(8, 12, 3 * beat, 12 + 2 * beat);
      outline.addPolygon(0, 5, 6, (phase * TURN) / 6);
      break;
  }
}

/** It spins on its edge, so there is less and less of it to hit. */
function traceWasher(outline: Outline, beat: f32): void {
  const width: f32 = 1 - 0.2 * beat * beat;
  traceOval(outline, 12 * width, 12, 12);
  traceOval(outline, 6 * width, 6, 8);
}

function traceOval(outline: Outline, halfWidth: f32, halfHeight: f32, sides: i32): void {
  for (let side = 0; side < sides; side++) {
    const from = (f32(side) * TURN) / f32(sides);
    const to = (f32((side + 1) % sides) * TURN) / f32(sides);
    const x = Mathf.sin(from) * halfWidth;
    const y = Mathf.cos(from) * halfHeight;
    outline.add(x, y, Mathf.sin(to) * halfWidth, Mathf.cos(to) * halfHeight);
  }
}

function traceScrew(outline: Outline, phase: f32): void {
  traceMirrored(outline, [0, -9.5, 2, -12, 11, -12, 4.5, -5, 4, 5, 0, 14]);
  for (let turn: f32 = 0; turn < 3; turn++) {
    const y: f32 = 4.5 * (turn + phase) - 3;
    const half: f32 = 7.5 - (turn + phase);
    outline.add(-half, y, half, y - 3);
  }
}

function traceSpring(outline: Outline, half: f32): void {
  const turns = 5;
  const pitch: f32 = (2 * half) / f32(turns);
  outline.add(-10, -half, 10, -half);
  outline.add(-10, half, 10, half);
  for (let turn = 0; turn < turns; turn++) {
    const x: f32 = turn & 1 ? -10 : 10;
    outline.add(x, f32(turn) * pitch - half, -x, f32(turn + 1) * pitch - half);
  }
}

/** A rivet's split tail. */
function traceSplay(outline: Outline, half: f32): void {
  for (let side: f32 = -1; side <= 1; side += 2) {
    outline.add(4 * side, 5, half * side, 12);
    outline.add(half * side, 12, 0, 6);
  }
}

/** At no angle its dome faces the driver. */
function traceCapNut(outline: Outline, angle: f32): void {
  const dome: StaticArray<f32> = [10, -2, 9.5, 4, 6, 9.5, 0, 12, -6, 9.5, -9.5, 4, -10, -2];
  const lining: StaticArray<f32> = [6, 2, 4, 6, 0, 8, -4, 6, -6, 2];
  const nut: StaticArray<f32> = [
    -5, -2, -5, -11, -12, -11, -12, -2, 12, -2, 12, -11, 5, -11, 5, -2,
  ];
  traceTurned(outline, dome, angle);
  traceTurned(outline, lining, angle);
  traceTurned(outline, nut, angle);
}

function traceTurned(outline: Outline, points: StaticArray<f32>, angle: f32): void {
  const cos = Mathf.cos(angle);
  const sin = Mathf.sin(angle);
  for (let at = 2; at < points.length; at += 2) {
    outline.add(
      points[at - 2] * cos - points[at - 1] * sin,
      points[at - 2] * sin + points[at - 1] * cos,
      points[at] * cos - points[at + 1] * sin,
      points[at] * sin + points[at + 1] * cos,
    );
  }
}

/**
 * A toothed wheel, turned by `phase` of a tooth.
 * @param profile Each corner of a tooth: how far round the tooth it is, and how far out.
 */
function traceTeeth(
  outline: Outline,
  teeth: i32,
  root: f32,
  tip: f32,
  phase: f32,
  profile: StaticArray<f32>,
): void {
  const corners = profile.length / 2;
  let lastX: f32 = 0;
  let lastY: f32 = 0;
  for (let corner = 0; corner <= teeth * corners; corner++) {
    const at = 2 * (corner % corners);
    const angle = ((f32((corner / corners) % teeth) + profile[at] + phase) * TURN) / f32(teeth);
    const radius = root + (tip - root) * profile[at + 1];
    const x = Mathf.cos(angle) * radius;
    const y = Mathf.sin(angle) * radius;
    if (corner > 0) outline.add(lastX, lastY, x, y);
    lastX = x;
    lastY = y;
  }
}

function traceSmallThings(): void {
  trace(SHAPES[SwarfShape.spark], [0, -6, 3.5, 0, 0, 6, -3.5, 0, 0, -6, 0, 6]);
  traceMirrored(SHAPES[SwarfShape.shield], [0, -25, 11, -22, 19, -14, 23, -3, 23, 8]);
  for (let shape: i32 = SwarfShape.fan; shape <= SwarfShape.spare; shape++) {
    SHAPES[shape].addPolygon(0, TOOL_RADIUS, 12, 0);
  }
  traceMirrored(SHAPES[SwarfShape.fan], [2.5, 6, 7.5, -5]);
  trace(SHAPES[SwarfShape.fan], [0, 7, 0, -9]);
  traceMirrored(SHAPES[SwarfShape.punch], [0, -9, 6, -1, 2, -1, 2, 8, 0, 8]);
  traceMirrored(SHAPES[SwarfShape.oil], [0, -9, 5, 1, 5, 4, 2.5, 7.5, 0, 8]);
  traceMirrored(SHAPES[SwarfShape.guard], [0, -7, 6.5, -6, 6, 3, 0, 9]);
  traceMirrored(SHAPES[SwarfShape.spare], [0, -9, 2.5, -4, 2.5, 2, 7, 2, 7, 7, 0, 7]);
}
