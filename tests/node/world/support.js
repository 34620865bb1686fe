import { BallField, CastField, PoseField, TouchField } from "phosphor-arcade/engine";

/** Turns a typed array of records into objects, by the names of an enum of fields. */
function reader(fields) {
  const names = Object.keys(fields).filter((key) => Number.isNaN(Number(key)));
  return (values) => {
    const records = [];
    for (let at = 0; at < values.length; at += names.length) {
      const record = {};
      for (const name of names) record[name] = values[at + fields[name]];
      records.push(record);
    }
    return records;
  };
}

export const ballsIn = reader(BallField);
export const posesIn = reader(PoseField);
export const touchesIn = reader(TouchField);
export const castsIn = reader(CastField);

/** An outline through these points. */
export function path(...points) {
  const corners = points.length / 2;
  const segments = Array.from({ length: corners - 1 }, (_, at) => points.slice(2 * at, 2 * at + 4));
  return Float32Array.from(segments.flat());
}

export const box = (x, y) => path(-x, -y, x, -y, x, y, -x, y, -x, -y);

/** A closed outline whose corners lie at these distances from its middle. */
export function star(...distances) {
  const corners = [...distances, distances[0]].flatMap((distance, corner) => {
    const angle = (2 * Math.PI * corner) / distances.length;
    return [distance * Math.cos(angle), distance * Math.sin(angle)];
  });
  return path(...corners);
}

/** The `cells` edit that draws a picture: a digit is a strength, `#` a wall and `.` empty. */
export function cellsOf(...rows) {
  const strengths = [...rows.join("")].map((mark) => (mark === "#" ? 255 : Number(mark) || 0));
  return Int32Array.from(strengths.flatMap((strength, cell) => [cell, strength]));
}

/** A world of cells 10 units square, drawn as in `cellsOf`. */
export function drawn(engine, rows, options = {}) {
  const grid = { columns: rows[0].length, rows: rows.length, cellWidth: 10, cellHeight: 10 };
  const world = engine.createWorld({ ...grid, ...options });
  world.step(0, { cells: cellsOf(...rows) });
  return world;
}

/** An empty world 400 units square. */
export const room = (engine, options = {}) =>
  engine.createWorld({ columns: 40, rows: 40, cellWidth: 10, cellHeight: 10, ...options });

export const floats = (...values) => Float32Array.from(values);
