// One pointer draws. A second finger takes the stroke back, and the two pan and zoom.

import { stopFlings } from "../kit/flings.ts";
import type { Desk } from "./desk.ts";
import { holds, wholeOf } from "./drawing.ts";
import type { Grid } from "./grid.ts";
import type { Point } from "./kind.ts";
import type { Pen } from "./pen.ts";

const RIGHT_BUTTON = 2;
/** The wheel's travel, in pixels, that doubles the zoom. */
const WHEEL_DOUBLING = 200;

export function listenToPointers(desk: Desk, pen: Pen, grid: Grid): void {
  const { drawing, element } = grid;
  const down = new Map<number, Point>();
  stopFlings(drawing);

  drawing.onpointerdown = ({ pointerId, clientX, clientY, button }) => {
    if (button !== 0 && button !== RIGHT_BUTTON) return;
    drawing.setPointerCapture(pointerId);
    element.focus({ preventScroll: true });
    down.set(pointerId, { x: clientX, y: clientY });
    if (pen.isDown) pen.cancel();
    const point = grid.pointAt(clientX, clientY);
    if (down.size > 1 || !holds(wholeOf(desk.kind), point)) return;
    pen.moveTo(point);
    pen.press(button === RIGHT_BUTTON ? desk.kind.empty : pen.code);
  };

  drawing.onpointermove = ({ pointerId, clientX: x, clientY: y }) => {
    const before = down.get(pointerId);
    if (!before) return;
    down.set(pointerId, { x, y });
    if (pen.isDown) {
      const point = grid.pointAt(x, y);
      if (point.x !== pen.cursor.x || point.y !== pen.cursor.y) pen.moveTo(point);
      return;
    }
    const other = [...down].find(([id]) => id !== pointerId)?.[1];
    if (!other && pen.tool !== "pan") return;
    element.scrollBy((before.x - x) / down.size, (before.y - y) / down.size);
    if (!other) return;
    const gap = (from: Point): number => Math.hypot(from.x - other.x, from.y - other.y) || 1;
    grid.zoomBy(gap({ x, y }) / gap(before), { x: (x + other.x) / 2, y: (y + other.y) / 2 });
  };

  drawing.onpointerup = ({ pointerId }) => {
    if (down.delete(pointerId) && pen.isDown) pen.lift();
  };
  drawing.onpointercancel = ({ pointerId }) => {
    if (down.delete(pointerId) && pen.isDown) pen.cancel();
  };
  drawing.oncontextmenu = (event) => event.preventDefault();

  // A pinch on a trackpad comes as a wheel with Ctrl held.
  const zoomByWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    grid.zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING), { x: event.clientX, y: event.clientY });
  };
  element.addEventListener("wheel", zoomByWheel, { passive: false });
}
