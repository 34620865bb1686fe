import {
  KIND_SIZE,
  KindField,
  MOVE_SIZE,
  MoveField,
  OnHit,
  PUT_SIZE,
  PutField,
} from "../../assembly/physics/world/contract.ts";
import type { BallKind, Body, Move, WorldStep } from "../../worker/entries/engine.ts";
import * as scene from "./portable/medley.ts";
import type { Scene } from "./scene.ts";

/** Each record as an object, with the names that an enum gives its fields. */
function named(records: Float64Array, size: number, names: Record<number, string>) {
  return Array.from({ length: records.length / size }, (_, record): Record<string, number> => {
    const fields = records.subarray(record * size, (record + 1) * size);
    return Object.fromEntries(Array.from(fields, (value, field) => [names[field], value]));
  });
}

const kindsOf = (records: Float64Array): BallKind[] =>
  named(records, KIND_SIZE, KindField).map((kind) => ({
    ...kind,
    maxSpeed: kind.maxSpeed || undefined,
    onHit: OnHit[kind.onHit] as BallKind["onHit"],
    paints: kind.paints || undefined,
    reports: kind.reports === 1,
  }));

const bodiesOf = (records: Float64Array): Body[] =>
  named(records, PUT_SIZE, PutField).map(({ overrides, bounce, friction, ...body }) => ({
    ...(body as unknown as Body),
    ...(overrides !== 0 && { bounce, friction }),
    sensor: body.sensor === 1,
    strength: body.strength || undefined,
  }));

export const MEDLEY_SCENE: Scene = {
  plan: scene.MEDLEY_PLAN,

  start(engine) {
    const world = engine.createWorld({
      columns: scene.MEDLEY_CELLS,
      rows: scene.MEDLEY_CELLS,
      cellWidth: scene.MEDLEY_CELL_SIZE,
      cellHeight: scene.MEDLEY_CELL_SIZE,
      open: ["right"],
      outlines: [{ circle: scene.PEG_RADIUS }, scene.starOutline()],
      kinds: kindsOf(scene.medleyKinds()),
    });
    const medley = new scene.Medley();
    const rayOptions = { mask: scene.RAY_MASK, radius: scene.RAY_RADIUS, edges: true, solid: true };
    let last: WorldStep;
    let casts: Float32Array;
    return {
      advance() {
        medley.next();
        const { cells, cellLayers, add, addKinds } = medley;
        last = world.step(scene.MEDLEY_TICKS, {
          gravity: [medley.gravityX, medley.gravityY],
          cells,
          cellLayers,
          bodies: bodiesOf(medley.bodies),
          move: named(medley.moves, MOVE_SIZE, MoveField) as unknown as Move[],
          set: { ids: medley.setIds, balls: medley.setBalls, kinds: medley.setKinds },
          add,
          addKinds,
          recycle: last,
        });
        casts = world.cast(medley.rays, rayOptions);
      },
      outcome: () => [
        ...[last.balls, last.ids, last.kinds, last.added, last.broken, last.painted],
        ...[last.lost, last.lostBalls, last.lostKinds, last.bodies, last.bodyStrengths],
        ...[last.brokenBodies, last.touches, last.touchTicks, last.touchDamage],
        ...[world.cells(), world.cellLayers(), casts],
      ],
      close: () => world.close(),
    };
  },
};
