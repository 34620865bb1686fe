/**
 * The grid lines that run one way. Each keeps the places where its stretches of contour start and
 * end, in order, so a crater only replaces the few that lie under it.
 */
class Lines {
  private readonly ends: Int16Array;
  private readonly counts: Int32Array;
  private readonly found: Int16Array;

  /** @param along From a cell to the next one along a line, and `across` to the next line. */
  constructor(
    lines: number,
    private readonly room: number,
    private readonly along: number,
    private readonly across: number,
  ) {
    this.ends = new Int16Array(lines * room);
    this.counts = new Int32Array(lines);
    this.found = new Int16Array(room);
  }

  /** Finds the ends from `from` to `to` again, on the lines from `first` to `last`. */
  redo(cells: Uint8Array, first: number, last: number, from: number, to: number): void {
    const { ends, counts, found, along, across, room } = this;
    for (let line = first; line <= last; line++) {
      let fresh = 0;
      let at = line * across + from * along;
      let before = cells[at] ^ cells[at + across];
      for (let place = from; place <= to; place++) {
        at += along;
        const edge = cells[at] ^ cells[at + across];
        found[fresh] = place;
        fresh += edge ^ before;
        before = edge;
      }
      const base = line * room;
      const end = base + counts[line];
      const start = firstFrom(ends, base, end, from);
      let stop = start;
      while (stop < end && ends[stop] <= to) stop++;
      if (start + fresh !== stop) ends.copyWithin(start + fresh, stop, end);
      for (let index = 0; index < fresh; index++) ends[start + index] = found[index];
      counts[line] += start + fresh - stop;
    }
  }

  /** @param axis 0 for level lines, and 1 for upright ones. Returns where it stopped. */
  write(segments: Float32Array, from: number, axis: number): number {
    const { ends, counts, room } = this;
    let to = from;
    for (let line = 0; line < counts.length; line++) {
      for (let at = line * room, end = at + counts[line]; at < end; at += 2, to += 4) {
        segments[to + axis] = ends[at];
        segments[to + 1 - axis] = line;
        segments[to + 2 + axis] = ends[at + 1];
        segments[to + 3 - axis] = line;
      }
    }
    return to;
  }
}

function firstFrom(ends: Int16Array, base: number, end: number, place: number): number {
  let low = base;
  let high = end;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ends[middle] < place) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Ground as a grid of bytes, which redoes only the part of its contour that a crater changed. */
export class PlainGround {
  /** With a border of empty cells all round. */
  private readonly cells: Uint8Array;
  private readonly level: Lines;
  private readonly upright: Lines;
  private readonly segments: Float32Array;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.cells = new Uint8Array((columns + 2) * (rows + 2));
    this.level = new Lines(rows + 1, columns + 2, 1, columns + 2);
    this.upright = new Lines(columns + 1, rows + 2, columns + 2, 1);
    this.segments = new Float32Array(4 * this.cells.length);
  }

  carve({ x, y, radius, strength }: Api.Carve): void {
    const { cells, columns, rows } = this;
    const top = Math.max(0, Math.ceil(y - radius - 0.5));
    const bottom = Math.min(rows, Math.floor(y + radius + 0.5));
    let changed = 0;
    for (let row = top; row < bottom; row++) {
      const half = Math.sqrt(radius * radius - (row + 0.5 - y) ** 2);
      const base = (row + 1) * (columns + 2) + 1;
      const end = base + Math.min(columns, Math.floor(x + half + 0.5));
      for (let at = base + Math.max(0, Math.ceil(x - half - 0.5)); at < end; at++) {
        changed |= cells[at] ^ strength;
        cells[at] = strength;
      }
    }
    if (!changed) return;
    const left = Math.max(0, Math.ceil(x - radius - 0.5));
    const right = Math.min(columns, Math.floor(x + radius + 0.5));
    this.level.redo(cells, top, bottom, left, right);
    this.upright.redo(cells, left, right, top, bottom);
  }

  /** A view, good until the next call. */
  contour(): Float32Array {
    const { segments } = this;
    return segments.subarray(0, this.upright.write(segments, this.level.write(segments, 0, 0), 1));
  }
}
