// Options as the records that the core takes. Each is good until the next of its kind is made.

import { Pointer } from "../../../assembly/core/arrays";
import { Edge } from "../../../assembly/core/contract";
import {
  ALL_LAYERS,
  KIND_SIZE,
  KindField,
  MOVE_SIZE,
  MoveField,
  OnHit,
  Override,
  PUT_SIZE,
  PutField,
  RAY_SIZE,
  RayField,
  WORLD_SIZE,
  WorldField,
} from "../../../assembly/physics/world/contract";
import { pointerTo } from "./lists";
import { Body, CastOptions, Move, WorldOptions } from "./types";

const EDGE_NAMES = ["left", "right", "top", "bottom"];
const EDGES: i32[] = [Edge.left, Edge.right, Edge.top, Edge.bottom];
const PUT = pointerTo<f64>(new Float64Array(PUT_SIZE));
const MOVE = pointerTo<f64>(new Float64Array(MOVE_SIZE));
const RAY = pointerTo<f64>(new Float64Array(RAY_SIZE));

function either(value: f64, otherwise: f64): f64 {
  return isNaN(value) ? otherwise : value;
}

export function packWorld(options: WorldOptions): Pointer<f64> {
  const record = pointerTo<f64>(new Float64Array(WORLD_SIZE));
  record[WorldField.columns] = options.columns;
  record[WorldField.rows] = options.rows;
  record[WorldField.cellWidth] = options.cellWidth;
  record[WorldField.cellHeight] = options.cellHeight;
  record[WorldField.gravity] = options.gravity;
  record[WorldField.tunnelling] = f64(options.tunnelling);
  for (let at = 0; at < EDGES.length; at++) {
    if (options.open.includes(EDGE_NAMES[at])) record[WorldField.open] += EDGES[at];
  }
  return record;
}

export function packKinds(options: WorldOptions): Pointer<f64> {
  const records = new Float64Array(options.kinds.length * KIND_SIZE);
  for (let index = 0; index < options.kinds.length; index++) {
    const kind = options.kinds[index];
    const record = records.subarray(index * KIND_SIZE);
    record[KindField.radius] = either(kind.radius, options.radius);
    record[KindField.bounce] = either(kind.bounce, options.bounce);
    record[KindField.friction] = kind.friction;
    record[KindField.drag] = kind.drag;
    record[KindField.maxSpeed] = kind.maxSpeed;
    record[KindField.weight] = kind.weight;
    record[KindField.turn] = kind.turn;
    record[KindField.damage] = kind.damage;
    record[KindField.onHit] =
      kind.onHit === "pierce"
        ? OnHit.pierce
        : kind.onHit === "vanish"
          ? OnHit.vanish
          : OnHit.bounce;
    record[KindField.layer] = kind.layer;
    record[KindField.mask] = kind.mask;
    record[KindField.paints] = kind.paints;
    record[KindField.reports] = f64(kind.reports);
  }
  return pointerTo<f64>(records);
}

export function packBody(body: Body): usize {
  PUT[PutField.id] = body.id;
  PUT[PutField.outline] = body.outline;
  PUT[PutField.x] = body.x;
  PUT[PutField.y] = body.y;
  PUT[PutField.angle] = body.angle;
  PUT[PutField.scale] = body.scale;
  PUT[PutField.vx] = body.vx;
  PUT[PutField.vy] = body.vy;
  PUT[PutField.spin] = body.spin;
  PUT[PutField.sensor] = f64(body.sensor);
  PUT[PutField.layer] = body.layer;
  PUT[PutField.mask] = ALL_LAYERS;
  PUT[PutField.bounce] = either(body.bounce, 0);
  PUT[PutField.friction] = either(body.friction, 0);
  PUT[PutField.overrides] =
    (isNaN(body.bounce) ? 0 : Override.bounce) + (isNaN(body.friction) ? 0 : Override.friction);
  PUT[PutField.kick] = body.kick;
  PUT[PutField.strength] = body.strength;
  return changetype<usize>(PUT);
}

export function packMove(move: Move): usize {
  MOVE[MoveField.id] = move.id;
  MOVE[MoveField.x] = move.x;
  MOVE[MoveField.y] = move.y;
  MOVE[MoveField.angle] = move.angle;
  return changetype<usize>(MOVE);
}

export function packCast(options: CastOptions): Pointer<f64> {
  RAY[RayField.bodyMask] = RAY[RayField.cellMask] = options.mask;
  RAY[RayField.radius] = options.radius;
  RAY[RayField.edges] = f64(options.edges);
  RAY[RayField.solid] = f64(options.solid);
  RAY[RayField.sensors] = 1;
  return RAY;
}
