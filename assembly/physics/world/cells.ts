import { Pointer } from "../../core/arrays";
import { aligned } from "../../core/blocks";
import { Box } from "./box";
import { ALL_LAYERS, FIRST_LAYER, UNBREAKABLE, WorldField } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { List } from "./list";
import { clamp, indexAt } from "./maths";
import { Parts, partBytes } from "./parts";
import { Patches } from "./patches";
import { Plane } from "./plane";
import { Solids } from "./solids";

export const NO_CELL = -1;

/** The most cells that one `fill` takes. */
export const RUN = 32;

/** With tunnelling, a cell that can break is inset by this share of its height, top and bottom. */
const RIM_SHARE = 0.125;

/** A cell's layers are a byte. */
const CELL_LAYERS = 255;

const AREA = changetype<Box>(memory.data(offsetof<Box>(), 8));

/**
 * The grid: a strength and layers for each cell, and planes of bits that say where the cells are.
 */
@unmanaged
export class Cells {
  columns: i32;
  rows: i32;
  cellWidth: f64;
  cellHeight: f64;
  columnsPerUnit: f64;
  rowsPerUnit: f64;
  strengths: usize;
  layers: usize;
  /** How many cells are on other layers than the first alone. */
  layeredCount: i32;
  all: Solids;
  /** The addresses of `all`, and then of the `Solids` of the kinds that meet cells otherwise. */
  views: usize;
  viewCount: i32;
  /** Filled on demand, for the mask of a ray or a body. */
  sieve: Solids;
  /** The cells that went in this step. */
  broken: List;
  /** Holds the cells that have been added, and that no ball was looking out for. */
  added: Patches;
  /** Holds all that have been added since the balls last made room. */
  grown: Box;
  /** Whether one of those was a ghost. */
  hasRevived: bool;
  /** The cells that resting balls count on to stay as they are, and whether one has changed. */
  bearing: Plane;
  hasGivenWay: bool;

  static bytesFor(columns: i32, rows: i32, kindCount: i32): usize {
    const own = partBytes<Cells>() + partBytes<List>() + partBytes<Box>() + Patches.bytes();
    const planes = Solids.bytesFor(columns, rows, true) * 2 + Plane.bytesFor(columns, rows);
    const views = aligned((1 + kindCount) * sizeof<usize>());
    return own + 2 * aligned(columns * rows + RUN) + planes + views;
  }

  /** Takes a record of `WorldField`. */
  static create(parts: Parts, definition: Pointer<f64>, kindCount: i32): Cells {
    const cells = parts.take<Cells>();
    const columns = i32(definition[WorldField.columns]);
    const rows = i32(definition[WorldField.rows]);
    cells.columns = columns;
    cells.rows = rows;
    cells.cellWidth = definition[WorldField.cellWidth];
    cells.cellHeight = definition[WorldField.cellHeight];
    cells.columnsPerUnit = 1 / cells.cellWidth;
    cells.rowsPerUnit = 1 / cells.cellHeight;
    cells.strengths = parts.bytes(columns * rows + RUN);
    cells.layers = parts.bytes(columns * rows + RUN);
    memory.fill(cells.layers, u8(FIRST_LAYER), columns * rows);
    const rim = definition[WorldField.tunnelling] * cells.cellHeight * RIM_SHARE;
    cells.all = Solids.create(parts, columns, rows, rim, false);
    cells.sieve = Solids.create(parts, columns, rows, rim, false);
    cells.views = parts.bytes((1 + kindCount) * sizeof<usize>());
    cells.addView(cells.all);
    cells.bearing = Plane.create(parts, columns, rows, 0);
    cells.broken = parts.list(sizeof<i32>());
    cells.added = Patches.create(parts);
    cells.grown = parts.take<Box>();
    cells.grown.clear();
    return cells;
  }

  get count(): i32 {
    return this.columns * this.rows;
  }

  view(index: i32): Solids {
    return load<Solids>(this.views + index * sizeof<usize>());
  }

  /** The `Solids` for a kind of ball. It makes them if need be, so there must be no cells yet. */
  viewFor(parts: Parts, mask: i32, isPierced: bool): Solids {
    const found = this.findView(mask, isPierced);
    if (found) return found;
    const solids = Solids.create(parts, this.columns, this.rows, this.all.bricks.rim, isPierced);
    solids.mask = narrowed(mask);
    this.addView(solids);
    return solids;
  }

  /** The cells on some layers, at least within a box, or null if there can be none. */
  onLayers(mask: i32, box: Box): Solids | null {
    if (this.layeredCount === 0) return mask & FIRST_LAYER ? this.all : null;
    const found = this.findView(mask, false);
    if (found) return found;
    const sieve = this.sieve;
    const first = max(this.columnAt(box.left) - 1, 0);
    const last = min(this.columnAt(box.right) + 1, this.columns - 1);
    const bottom = min(this.rowAt(box.bottom) + 1, this.rows - 1);
    sieve.mask = narrowed(mask);
    for (let row = max(this.rowAt(box.top) - 1, 0); row <= bottom; row++)
      this.refresh(sieve, row, first, last);
    return sieve;
  }

  strength(cell: i32): i32 {
    return load<u8>(this.strengths + cell);
  }

  layer(cell: i32): i32 {
    return load<u8>(this.layers + cell);
  }

  /** The column at any `x`. Off the grid, it is the one just beyond. */
  columnAt(x: f64): i32 {
    return indexAt(clamp(x * this.columnsPerUnit, -0.5, this.columns + 0.5));
  }

  rowAt(y: f64): i32 {
    return indexAt(clamp(y * this.rowsPerUnit, -0.5, this.rows + 0.5));
  }

  set(column: i32, row: i32, strength: i32): void {
    assert(u32(column) < u32(this.columns) && u32(row) < u32(this.rows));
    const cell = row * this.columns + column;
    store<u8>(this.strengths + cell, strength);
    this.noteChanged(row, column, column);
    spend(this.viewCount * Cost.test);
    for (let index = 0; index < this.viewCount; index++) {
      const solids = this.view(index);
      const seen = solids.strengthOf(strength, this.layer(cell));
      if (solids.growsWith(column, row, seen)) {
        const isExpected = solids.isHaunted && solids.ghosts.has(column, row);
        this.noteAdded(column, row, column, row, isExpected);
      }
      solids.mark(row, column, column, seen);
    }
  }

  /** `set`, by a cell's index. */
  setStrength(cell: i32, strength: i32): void {
    const row = cell / this.columns;
    this.set(cell - row * this.columns, row, strength);
  }

  setLayer(cell: i32, layer: i32): void {
    if (layer === this.layer(cell)) return;
    this.layeredCount += i32(layer !== FIRST_LAYER) - i32(this.layer(cell) !== FIRST_LAYER);
    store<u8>(this.layers + cell, layer);
    const row = cell / this.columns;
    const column = cell - row * this.columns;
    this.set(column, row, this.strength(cell));
    // A still body may meet it now, though no ball does.
    if (this.strength(cell) > 0) this.noteAdded(column, row, column, row, true);
  }

  /** Gives a run of one row's cells a strength. Unless that is 0, call `noteAdded` too. */
  @inline
  fill(row: i32, first: i32, last: i32, strength: i32): void {
    fillRun(this.strengths + row * this.columns + first, last - first + 1, u8(strength));
    this.all.mark(row, first, last, strength);
    this.noteChanged(row, first, last);
    for (let index = 1; index < this.viewCount; index++)
      this.refresh(this.view(index), row, first, last);
  }

  noteAdded(left: i32, top: i32, right: i32, bottom: i32, isExpected: bool = false): void {
    const width = this.cellWidth;
    const height = this.cellHeight;
    AREA.span(left * width, top * height, (right + 1) * width, (bottom + 1) * height, 0);
    this.grown.includeBox(AREA);
    if (isExpected) this.hasRevived = true;
    else this.added.add(AREA);
  }

  /** Takes up to this many points from a cell, and returns how many it took. */
  @inline
  wear(column: i32, row: i32, points: i32): i32 {
    const cell = row * this.columns + column;
    const strength = this.strength(cell);
    const taken = select(0, min(points, strength), strength === UNBREAKABLE);
    store<u8>(this.strengths + cell, strength - taken);
    if (taken === strength) {
      this.set(column, row, 0);
      this.broken.pushInt(cell);
    }
    return taken;
  }

  @inline
  private noteChanged(row: i32, first: i32, last: i32): void {
    if (anyLaterEdition && this.bearing.window(row, first, last)) this.hasGivenWay = true;
  }

  private refresh(solids: Solids, row: i32, first: i32, last: i32): void {
    spend((last - first + 1) * 2 * Cost.glance);
    for (let column = first, cell = row * this.columns + first; column <= last; column++, cell++)
      solids.mark(row, column, column, solids.strengthOf(this.strength(cell), this.layer(cell)));
  }

  private findView(mask: i32, isPierced: bool): Solids | null {
    for (let index = 0; index < this.viewCount; index++) {
      const solids = this.view(index);
      if (solids.mask === narrowed(mask) && solids.isPierced === isPierced) return solids;
    }
    return null;
  }

  private addView(solids: Solids): void {
    store<Solids>(this.views + this.viewCount++ * sizeof<usize>(), solids);
  }
}

/** Drops the layers that no cell can be on. The mask of all layers meets even a cell on none. */
function narrowed(mask: i32): i32 {
  return mask === ALL_LAYERS ? mask : mask & CELL_LAYERS;
}

/** For so few bytes, `memory.fill` costs several times as much. */
function fillRun(at: usize, count: i32, value: u8): void {
  if (!ASC_FEATURE_SIMD) {
    for (let index = 0; index < count; index++) store<u8>(at + index, value);
    return;
  }
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const values = i8x16.splat(value);
  const near = i8x16.lt_s(places, i8x16.splat(i8(count)));
  const far = i8x16.lt_s(places, i8x16.splat(i8(count - 16)));
  v128.store(at, v128.bitselect(values, v128.load(at), near));
  v128.store(at, v128.bitselect(values, v128.load(at, 16), far), 16);
}
