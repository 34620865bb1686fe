import { clamp } from "../../common/base/clamp.ts";
import { pathOf } from "../kit/controls.ts";
import { h, svg } from "../kit/dom.ts";
import type { Desk } from "./desk.ts";
import { type Area, areaBetween } from "./drawing.ts";
import type { Kind, Patterns, Point } from "./kind.ts";
import { inkOf, onChange } from "./parts.ts";
import type { Pen } from "./pen.ts";
import { phrase } from "./phrases.ts";

const MOST_ZOOM = 6;
/** In pixels, around the drawing. */
const MARGIN = 4;

/** The level as a drawing that zooms and scrolls, with the cursor and other marks over it. */
export class Grid {
  /** Scrolls, and takes the keys. */
  readonly element: HTMLElement;
  readonly drawing: SVGElement;
  readonly #kind: Kind;
  readonly #size: Point;
  readonly #cells: SVGElement[];
  readonly #heat = svg("g", { class: "heat" });
  readonly #faults = svg("path", { class: "faults" });
  readonly #selection = svg("path", { class: "selection" });
  readonly #axis = svg("path", { class: "axis" });
  readonly #cursor = svg("path", { class: "cursor" });
  readonly #underline = svg("path", { class: "underline" });
  #shown = "";
  #patterns: Patterns | undefined;
  #zoom = 1;

  constructor(desk: Desk, pen: Pen) {
    const { kind } = desk;
    const [width, height] = [kind.edges[kind.columns], kind.rows * kind.cellHeight];
    this.#kind = kind;
    this.#size = { x: width, y: height };
    this.#cells = Array.from({ length: kind.columns * kind.rows }, (_, cell) => {
      const { x, y, across, down } = this.#boxOf(this.#areaOf(cell));
      return svg("path", { transform: `translate(${x + across / 2} ${y + down / 2})` });
    });
    const uprights = kind.edges.map((x) => `M${x} 0V${height}`);
    const levels = Array.from(Array(kind.rows + 1), (_, y) => `M0 ${y * kind.cellHeight}H${width}`);
    this.drawing = svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      svg("path", { class: "rules", d: [...uprights, ...levels].join("") }),
      ...[this.#heat, svg("g", { class: "cells" }, ...this.#cells), this.#axis],
      ...[this.#faults, this.#selection, this.#cursor, this.#underline],
    );
    const about = { role: "application", "aria-label": phrase("grid"), "aria-describedby": "hint" };
    this.element = h("div", { class: "grid", tabindex: "0", ...about }, this.drawing);
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });

    const follow = onChange((cursor: Point) => this.#placeCursor(cursor));
    desk.watch(() => {
      const { rows } = pen;
      this.#drawCells(rows.join(""), desk.draft.patterns);
      const faults = kind.problems({ ...desk.level, rows }).flatMap(({ cell }) => cell ?? []);
      this.#faults.setAttribute("d", faults.map((at) => this.#outline(this.#areaOf(at))).join(""));
      this.#selection.setAttribute("d", pen.selection ? this.#outline(pen.selection) : "");
      this.#axis.setAttribute("d", pen.mirrored ? `M${width / 2} 0V${height}` : "");
      this.element.dataset.tool = pen.tool;
      follow(pen.cursor);
    });
  }

  /** The cell at a place in the window. It may lie outside the grid. */
  pointAt(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.drawing.getBoundingClientRect();
    const x = ((clientX - left) / width) * this.#size.x;
    return {
      x: this.#kind.edges.filter((edge) => edge <= x).length - 1,
      y: Math.floor(((clientY - top) / height) * this.#kind.rows),
    };
  }

  /** Keeps `about`, a place in the window, over the same cell. By default it follows the cursor. */
  zoomBy(factor: number, about?: Point): void {
    const before = this.drawing.getBoundingClientRect();
    const cursor = this.#cursor.getBoundingClientRect();
    const { x, y } = about ?? { x: cursor.x + cursor.width / 2, y: cursor.y + cursor.height / 2 };
    this.#zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    this.#fit();
    const after = this.drawing.getBoundingClientRect();
    const growth = after.width / before.width;
    this.element.scrollBy(
      after.x + (x - before.x) * growth - x,
      after.y + (y - before.y) * growth - y,
    );
  }

  revealCursor(): void {
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** For each cell that is a brick: 0 if it was never reached, and up to 1 the sooner it was. */
  showHeat(heat: ReadonlyMap<number, number>): void {
    // The shades span the values that there are, or a level's bricks would all look alike.
    const reached = [...heat.values()].filter((warmth) => warmth > 0);
    const [least, most] = [Math.min(...reached), Math.max(...reached)];
    const shade = (warmth: number): string =>
      (0.08 + 0.67 * (most > least ? (warmth - least) / (most - least) : 1) ** 2).toFixed(2);
    const marks = [...heat].map(([cell, warmth]) => {
      const d = this.#outline(this.#areaOf(cell));
      if (warmth > 0) return svg("path", { d, "fill-opacity": shade(warmth) });
      const { x, y, across, down } = this.#boxOf(this.#areaOf(cell));
      const cross = `M${x} ${y}l${across} ${down}m0 ${-down}l${-across} ${down}`;
      return svg("path", { class: "unreached", d: d + cross });
    });
    this.#heat.replaceChildren(...marks);
  }

  #fit(): void {
    const { offsetWidth, offsetHeight } = this.element;
    const { x, y } = this.#size;
    const fitting = Math.min((offsetWidth - 2 * MARGIN) / x, (offsetHeight - 2 * MARGIN) / y);
    const scale = Math.max(fitting, 0) * this.#zoom;
    this.drawing.style.width = `${Math.floor(x * scale)}px`;
    this.drawing.style.height = `${Math.floor(y * scale)}px`;
  }

  #drawCells(codes: string, patterns: Patterns | undefined): void {
    const before = patterns === this.#patterns ? this.#shown : "";
    this.#cells.forEach((path, cell) => {
      if (codes[cell] === before[cell]) return;
      const look = this.#kind.look(codes[cell], patterns, cell % this.#kind.columns);
      path.setAttribute("d", pathOf(look.segments));
      path.setAttribute("stroke", inkOf(look));
    });
    [this.#shown, this.#patterns] = [codes, patterns];
  }

  #placeCursor(cursor: Point): void {
    const area = areaBetween(cursor, cursor);
    const { x, y, across, down } = this.#boxOf(area);
    this.#cursor.setAttribute("d", this.#outline(area));
    this.#underline.setAttribute("d", `M${x} ${y + down - 1}h${across}`);
  }

  #areaOf(cell: number): Area {
    const point = { x: cell % this.#kind.columns, y: Math.floor(cell / this.#kind.columns) };
    return areaBetween(point, point);
  }

  #boxOf({ left, top, right, bottom }: Area): Point & { across: number; down: number } {
    const { edges, cellHeight } = this.#kind;
    const [across, down] = [edges[right + 1] - edges[left], (bottom + 1 - top) * cellHeight];
    return { x: edges[left], y: top * cellHeight, across, down };
  }

  #outline(area: Area): string {
    const { x, y, across, down } = this.#boxOf(area);
    return `M${x} ${y}h${across}v${down}h${-across}z`;
  }
}
