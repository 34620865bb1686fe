import { CELL, COLUMNS, HOLLOW, PIECE_ROWS } from "../../../assembly/games/shotblast/contract.ts";
import { UNBREAKABLE } from "../../../assembly/physics/world/contract.ts";
import type { Raster } from "../../tube/raster.ts";
import { blend } from "../../tube/rgb.ts";
import { Palette } from "./palette.ts";

type Ground = Pick<Raster, "look" | "fill">;

const CELLS = COLUMNS * PIECE_ROWS;
/** A struck cell cools in this many steps, and a cell is cooled on one frame in `COOLING_TURNS`. */
const HEAT = 5;
const COOLING_TURNS = 3;
/** Painting every cell at once would take several frames' time on a phone. */
const SWEEP_ROWS = 12;
/** How brightly the stripped metal shows while shot still flies over it. */
const BARE_BRIGHTNESS = 0.66;
const CHAMBER_BRIGHTNESS = 0.13;

/** Paints the cells on a raster's ground. A cell is painted again only when it changes. */
export class Workpiece {
  readonly #strengths = new Uint8Array(CELLS);
  readonly #paint = new Uint8Array(CELLS);
  readonly #heat = new Uint8Array(CELLS);
  /** The cells to paint next, and the cells that are cooling, by their turn. */
  readonly #stale = new CellSet();
  readonly #cooling = Array.from({ length: COOLING_TURNS }, () => new CellSet());
  #turn = 0;
  #colours: readonly string[] | undefined;
  #raster: Ground | undefined;
  #palette: Palette | undefined;
  /** The rows above this one have been painted since the whole piece last changed. */
  #freshRows = PIECE_ROWS;
  /** The rows from this one down are shown in their full colour. */
  #litFrom = PIECE_ROWS;
  #brightness = 1;

  /** `colours` are those of a player's picture. */
  begin(strengths: Uint8Array, paint: Uint8Array, colours: readonly string[] | undefined): void {
    this.#strengths.set(strengths);
    this.#paint.set(paint);
    this.#heat.fill(0);
    this.#colours = colours;
    this.#litFrom = PIECE_ROWS;
    this.#palette = undefined;
    this.#freshRows = 0;
  }

  copy(state: "rusty" | "as it is"): Workpiece {
    const rusty = (strength: number, cell: number): number =>
      strength || Number(this.#paint[cell] > 0 && !(this.#paint[cell] & HOLLOW));
    const copy = new Workpiece();
    const strengths = state === "rusty" ? this.#strengths.map(rusty) : this.#strengths;
    copy.begin(strengths, this.#paint, this.#colours);
    return copy;
  }

  /** With `glows`, the cells that have been struck since the last call light up. */
  take(strengths: Uint8Array, glows: boolean): void {
    this.#cool();
    const known = this.#strengths;
    const knownWords = new Int32Array(known.buffer);
    const words = new Int32Array(strengths.buffer, strengths.byteOffset, CELLS / 4);
    for (let word = 0; word < CELLS / 4; word++) {
      if (words[word] === knownWords[word]) continue;
      for (let cell = 4 * word; cell < 4 * word + 4; cell++) {
        if (strengths[cell] !== known[cell]) this.#strike(cell, strengths[cell], glows);
      }
    }
  }

  /** Lights the clean piece from the bottom up, as `share` goes from 0 to 1. */
  light(share: number): void {
    const from = Math.floor(PIECE_ROWS * (1 - share));
    for (let cell = from * COLUMNS; cell < this.#litFrom * COLUMNS; cell++) this.#stale.add(cell);
    this.#litFrom = from;
  }

  dim(brightness: number): void {
    if (brightness !== this.#brightness) this.#freshRows = 0;
    this.#brightness = brightness;
  }

  /** Whether some rows are still to be painted afresh. */
  get isStale(): boolean {
    return this.#freshRows < PIECE_ROWS;
  }

  /** If it `sweeps`, a new piece or brightness comes down the tube over a few calls. */
  paint(raster: Ground, sweeps = false): void {
    const isBare = this.#raster !== raster;
    this.#raster = raster;
    if (isBare || !this.#palette) this.#palette = new Palette(raster.look, this.#colours);
    const from = isBare ? 0 : this.#freshRows;
    this.#freshRows = sweeps && !isBare ? Math.min(from + SWEEP_ROWS, PIECE_ROWS) : PIECE_ROWS;
    for (let cell = from * COLUMNS; cell < this.#freshRows * COLUMNS; cell++) this.#stale.add(cell);
    const palette = this.#palette;
    const { cells, count } = this.#stale;
    for (let at = 0; at < count; at++) {
      const cell = cells[at];
      const x = (cell % COLUMNS) * CELL;
      const y = ((cell / COLUMNS) | 0) * CELL;
      raster.fill(x, y, x + CELL, y + CELL, this.#colourOf(cell, palette));
    }
    this.#stale.clear();
  }

  #strike(cell: number, strength: number, glows: boolean): void {
    this.#strengths[cell] = strength;
    this.#stale.add(cell);
    if (glows && this.#heat[cell] === 0) this.#cooling[this.#turn].add(cell);
    if (glows) this.#heat[cell] = HEAT;
    if (strength > 0) return;
    // No workpiece reaches the edge of the grid.
    this.#stale.add(cell - 1);
    this.#stale.add(cell + 1);
    this.#stale.add(cell - COLUMNS);
    this.#stale.add(cell + COLUMNS);
  }

  #cool(): void {
    this.#turn = (this.#turn + 1) % COOLING_TURNS;
    const cooling = this.#cooling[this.#turn];
    const { cells, count } = cooling;
    cooling.clear();
    for (let at = 0; at < count; at++) {
      const cell = cells[at];
      this.#stale.add(cell);
      if (this.#heat[cell] > 0 && --this.#heat[cell] > 0) cooling.add(cell);
    }
  }

  #colourOf(cell: number, palette: Palette): number {
    const paint = this.#paint[cell];
    if (paint === 0) return palette.glass;
    const strengths = this.#strengths;
    const strength = strengths[cell];
    const clean = palette.clean[paint & ~HOLLOW];
    const heat = this.#heat[cell] / HEAT;
    if (strength === UNBREAKABLE) return blend(clean, palette.steel, 0.4);
    if (strength === 0) {
      const unlit = paint & HOLLOW ? CHAMBER_BRIGHTNESS : BARE_BRIGHTNESS;
      const bare = blend(
        palette.glass,
        clean,
        cell >= this.#litFrom * COLUMNS ? this.#brightness : unlit,
      );
      return blend(bare, palette.rim, 0.8 * heat);
    }
    const isInside =
      strengths[cell - 1] &&
      strengths[cell + 1] &&
      strengths[cell - COLUMNS] &&
      strengths[cell + COLUMNS];
    const rust = blend(palette.rusty[paint], 0, mottleOf(cell));
    return blend(isInside ? rust : blend(rust, palette.rim, 0.8), palette.hot, 0.85 * heat);
  }
}

/** From 0 to about a third: a fine grain, over flakes of a few cells. */
function mottleOf(cell: number): number {
  const row = (cell / COLUMNS) | 0;
  const flake = (((cell % COLUMNS) + (row & 3)) >> 2) + 64 * ((row + (cell & 1)) >> 2);
  return 0.2 * noiseOf(cell) + 0.16 * noiseOf(flake);
}

function noiseOf(seed: number): number {
  const mixed = Math.imul(seed, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24) / 256;
}

/** A set that makes no garbage. */
class CellSet {
  readonly cells = new Uint16Array(CELLS);
  count = 0;
  readonly #has = new Uint8Array(CELLS);

  add(cell: number): void {
    if (this.#has[cell] !== 0) return;
    this.#has[cell] = 1;
    this.cells[this.count++] = cell;
  }

  clear(): void {
    while (this.count > 0) this.#has[this.cells[--this.count]] = 0;
  }
}
