// The slow way, in f64, written with no knowledge of how the core does it.

/** An outline's segments where its pose puts them, each as [x1, y1, x2, y2]. */
export function posed({ segments, x, y, cos, sin }) {
  const point = (at) => [
    x + segments[at] * cos - segments[at + 1] * sin,
    y + segments[at] * sin + segments[at + 1] * cos,
  ];
  return Array.from({ length: segments.length / 4 }, (_, n) => [
    ...point(n * 4),
    ...point(n * 4 + 2),
  ]);
}

/** How far along `sweep` it crosses `line`, or Infinity. */
export function crossing([ax, ay, bx, by], [cx, cy, dx, dy]) {
  const determinant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const along = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / determinant;
  const across = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / determinant;
  return along >= 0 && along <= 1 && across >= 0 && across <= 1 ? along : Infinity;
}

/** Whether an end of one lies so near the other that rounding may decide a crossing. */
export function grazes(one, other, margin = 0.005) {
  const near = (line, ends) => [0, 2].some((at) => distance(line, ends[at], ends[at + 1]) < margin);
  return near(one, other) || near(other, one);
}

function distance([ax, ay, bx, by], x, y) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const clamped = Math.min(Math.max(along || 0, 0), 1);
  return Math.hypot(ax + (bx - ax) * clamped - x, ay + (by - ay) * clamped - y);
}
