import { clamp } from "../../common/base/clamp.ts";
import type { Desk } from "./desk.ts";
import {
  type Area,
  areaBetween,
  flipped,
  holds,
  lineBetween,
  moved,
  painted,
  patchAround,
  pointsIn,
  wholeOf,
} from "./drawing.ts";
import type { Level, Point } from "./kind.ts";

export const TOOLS = ["paint", "line", "rectangle", "fill", "select", "pan"] as const;
export type Tool = (typeof TOOLS)[number];

interface Stroke {
  from: Point;
  code: string;
  trail: Point[];
  /** The selection that it is moving. */
  carried?: Area;
}

/** The cursor and the tool in hand. Mouse, finger and keys all `press`, `moveTo` and `lift` it. */
export class Pen {
  cursor: Point;
  tool: Tool = "paint";
  code = "1";
  mirrored = false;
  selection: Area | undefined;
  readonly #desk: Desk;
  #stroke: Stroke | undefined;
  /** The level that the stroke and the selection belong to. */
  #level: Level;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#level = desk.level;
    this.cursor = desk.kind.home;
    desk.watch(() => {
      if (this.#level !== desk.level) this.#stroke = this.selection = undefined;
      this.#level = desk.level;
    });
  }

  get isDown(): boolean {
    return this.#stroke !== undefined;
  }

  /** The level's rows, with the stroke so far. */
  get rows(): string[] {
    const { kind, level } = this.#desk;
    const stroke = this.#stroke;
    if (stroke?.carried)
      return moved(kind, level.rows, stroke.carried, this.#shift(stroke.carried));
    if (!stroke || this.tool === "select") return level.rows;
    return painted(kind, level.rows, this.#pointsOf(stroke), stroke.code, this.mirrored);
  }

  take(change: Partial<Pick<Pen, "tool" | "code" | "mirrored">>): void {
    if (change.tool) this.#stroke = this.selection = undefined;
    if (change.code && this.#stroke) this.#stroke.code = change.code;
    Object.assign(this, change);
    this.#desk.say("");
  }

  press(code = this.code): void {
    if (this.tool === "pan") return;
    const { cursor, selection } = this;
    const carried = selection && holds(selection, cursor) ? selection : undefined;
    this.#stroke = { from: cursor, code, trail: [cursor], carried };
    this.moveTo(cursor);
  }

  moveTo({ x, y }: Point): void {
    const { columns, rows } = this.#desk.kind;
    const [from, stroke] = [this.cursor, this.#stroke];
    this.cursor = { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
    stroke?.trail.push(...lineBetween(from, this.cursor));
    if (stroke?.carried) {
      const { left, top, right, bottom } = stroke.carried;
      const { x, y } = this.#shift(stroke.carried);
      this.selection = { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
    } else if (stroke && this.tool === "select") {
      this.selection = areaBetween(stroke.from, this.cursor);
    }
    this.#desk.say("");
  }

  lift(): void {
    const { rows } = this;
    this.#stroke = undefined;
    this.#commit(rows);
  }

  /** Gives up the stroke, or else the selection. */
  cancel(): void {
    this.selection = this.#stroke?.carried;
    this.#stroke = undefined;
    this.#desk.say("");
  }

  /** Puts a code under the cursor, or all over the selection. */
  stamp(code: string): void {
    const { kind, level } = this.#desk;
    const points = this.selection ? pointsIn(this.selection) : [this.cursor];
    this.#commit(painted(kind, level.rows, points, code, this.mirrored));
  }

  flip(way: "across" | "over"): void {
    const { kind, level } = this.#desk;
    this.#commit(flipped(kind, level.rows, this.selection ?? wholeOf(kind), way));
  }

  /** The selection outlives the pen's own changes, and no others. */
  #commit(rows: string[]): void {
    const { selection } = this;
    this.#desk.changeLevel({ rows });
    this.selection = selection;
    this.#desk.say("");
  }

  #pointsOf({ from, trail }: Stroke): Point[] {
    if (this.tool === "line") return lineBetween(from, this.cursor);
    if (this.tool === "rectangle") return pointsIn(areaBetween(from, this.cursor));
    return this.tool === "fill" ? patchAround(this.#desk.level.rows, this.cursor) : trail;
  }

  /** How far the carried area has gone. It stops at the edges, so that nothing falls off. */
  #shift({ left, top, right, bottom }: Area): Point {
    const { columns, rows } = this.#desk.kind;
    const from = this.#stroke?.from ?? this.cursor;
    return {
      x: clamp(this.cursor.x - from.x, -left, columns - 1 - right),
      y: clamp(this.cursor.y - from.y, -top, rows - 1 - bottom),
    };
  }
}
