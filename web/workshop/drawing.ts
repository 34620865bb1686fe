// What the tools do to a grid. Each function takes rows and returns new ones.

import type { Kind, Point } from "./kind.ts";

/** Its sides are cells of its own. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function areaBetween(one: Point, other: Point): Area {
  const [left, right] = [Math.min(one.x, other.x), Math.max(one.x, other.x)];
  return { left, right, top: Math.min(one.y, other.y), bottom: Math.max(one.y, other.y) };
}

export function holds({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function pointsIn({ left, top, right, bottom }: Area): Point[] {
  const width = right - left + 1;
  return Array.from({ length: width * (bottom - top + 1) }, (_, at) => ({
    x: left + (at % width),
    y: top + Math.floor(at / width),
  }));
}

export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (steps || 1)),
    y: Math.round(from.y + ((to.y - from.y) * step) / (steps || 1)),
  }));
}

/** The cells that hold the same code as `start`, and join it side to side. */
export function patchAround(rows: string[], start: Point): Point[] {
  const unseen = rows.map((row) => [...row].map((code) => code === rows[start.y][start.x]));
  const patch: Point[] = [];
  const visit = (x: number, y: number): void => {
    if (!unseen[y]?.[x]) return;
    unseen[y][x] = false;
    patch.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of patch) {
    for (const step of [-1, 1]) {
      visit(x + step, y);
      visit(x, y + step);
    }
  }
  return patch;
}

export function painted(
  kind: Kind,
  rows: string[],
  points: Point[],
  code: string,
  mirrored = false,
): string[] {
  const single = kind.singles.find((codes) => codes.includes(code));
  return edited(rows, (cells) => {
    if (single) {
      for (const { x, y } of pointsIn(wholeOf(kind))) {
        if (single.includes(cells[y][x])) cells[y][x] = kind.vacated(y * kind.columns + x);
      }
    }
    for (const { x, y } of single ? points.slice(-1) : points) {
      cells[y][x] = code;
      if (mirrored && !single) cells[y][kind.columns - 1 - x] = code;
    }
  });
}

/** Empty cells of the area are see-through: they rub nothing out where they land. */
export function moved(kind: Kind, rows: string[], area: Area, by: Point): string[] {
  const filled = pointsIn(area).filter(({ x, y }) => rows[y][x] !== kind.empty);
  return edited(rows, (cells) => {
    for (const { x, y } of filled) cells[y][x] = kind.empty;
    for (const { x, y } of filled) cells[y + by.y][x + by.x] = rows[y][x];
  });
}

export function flipped(kind: Kind, rows: string[], area: Area, way: "across" | "over"): string[] {
  return edited(rows, (cells) => {
    for (const { x, y } of pointsIn(area)) {
      const opposite = rows[y][area.left + area.right - x];
      const reflection = kind.reflections[opposite] ?? opposite;
      cells[y][x] = way === "across" ? reflection : rows[area.top + area.bottom - y][x];
    }
  });
}

export function wholeOf({ columns, rows }: Kind): Area {
  return { left: 0, top: 0, right: columns - 1, bottom: rows - 1 };
}

function edited(rows: string[], edit: (cells: string[][]) => void): string[] {
  const cells = rows.map((row) => [...row]);
  edit(cells);
  return cells.map((row) => row.join(""));
}
