import { checkText } from "../../common/cartridge/text.ts";
import {
  checkCells,
  checkDots,
  checkPose,
  checkSegments,
  checkWriting,
} from "../../common/drawing/checks.ts";
import type { Colour } from "../../common/drawing/hues.ts";
import { type Drawing, STYLE_SIZE, type Text } from "../../common/drawing/recording.ts";
import type { DotStyle, Grid, Pose, Segments } from "../../common/drawing/types.ts";
import type { Frame } from "../../common/engine/types.ts";
import { FrameBuffer, lengthOf } from "../engine/frame.ts";
import type { CartridgeTube } from "./types.ts";

/** A shape's place in the frame's segments, and the style that it was last drawn in. */
interface Copied {
  start: number;
  end: number;
  reach: number;
  last?: { style: number; scale: number; alpha: number; colour: Colour | undefined };
}

/**
 * The tube that a cartridge draws on. It records a frame for the page to paint. Each frame holds all
 * its own shapes, so any may be dropped, and an array of segments may change between frames.
 */
export class Recorder implements CartridgeTube {
  #copied = new Map<Segments, Copied>();
  #segments: number[] = [];
  #styles: number[] = [];
  #stills: number[] = [];
  #figures: number[] = [];
  #dots = new Float32Array(0);
  #cells: ArrayLike<number> = [];
  #notes = noNotes();

  // These are fields, so that a cartridge may write `draw(state, { draw, dots })`.

  readonly draw = (segments: Segments, pose: Pose = {}): void => {
    const shape = this.#copied.get(segments) ?? this.#copy(segments);
    const { x, y, angle, scale, alpha, colour, bright, id } = checkPose(pose, shape.reach);
    let { last } = shape;
    if (last?.scale !== scale || last.alpha !== alpha || last.colour !== colour) {
      last = shape.last = { style: this.#styles.length / STYLE_SIZE, scale, alpha, colour };
      // In the order of `StyleField`.
      this.#styles.push(shape.start, shape.end, scale, alpha, this.#notes.colours.push(colour) - 1);
    }
    // In the order of `FigureField`.
    const list = id === undefined ? this.#stills : this.#figures;
    list.push(id ?? 0, last.style, x, y, Math.cos(angle), Math.sin(angle), Number(bright));
  };

  readonly dots = (records: ArrayLike<number>, style?: DotStyle): void => {
    const checked = checkDots(records, style);
    const start = this.#dotsLength;
    const end = start + records.length;
    if (end > this.#dots.length) {
      const larger = new Float32Array(2 * end);
      larger.set(this.#dots);
      this.#dots = larger;
    }
    this.#dots.set(records, start);
    this.#notes.batches.push({ end, ...checked });
  };

  readonly cells = (values: ArrayLike<number>, grid: Grid, colours: readonly Colour[]): void => {
    this.#notes.grid = checkCells(values, grid, colours);
    this.#cells = values;
  };

  readonly write = (text: Text, x: number, y: number, size = 16, colour?: Colour): void => {
    checkWriting(x, y, size, colour);
    this.#notes.texts.push({ text: checkText(text), x, y, size, colour });
  };

  /** Calls `paint`, which draws on this tube, and returns what it drew. */
  record(paint: () => void, tick: number, spare: ArrayBufferLike | undefined): Frame {
    this.#copied.clear();
    this.#segments.length = this.#styles.length = this.#stills.length = this.#figures.length = 0;
    this.#cells = [];
    this.#notes = noNotes();
    paint();
    const drawnDots = this.#dots.subarray(0, this.#dotsLength);
    const lists = [this.#figures, drawnDots, this.#styles, this.#segments, this.#stills, []];
    const buffer = new FrameBuffer(lengthOf(lists), this.#cells.length, spare);
    const [figures, dots, styles, segments, stills, none] = lists.map((it) => buffer.floats(it));
    const [cells, hits] = [this.#cells, []].map((it) => buffer.bytes(it));
    const drawing = { styles, segments, stills, ...this.#notes };
    return { tick, figures, lines: none, gauges: none, dots, cells, hits, drawing };
  }

  get #dotsLength(): number {
    const { batches } = this.#notes;
    return batches[batches.length - 1]?.end ?? 0;
  }

  #copy(segments: Segments): Copied {
    const reach = checkSegments(segments);
    const start = this.#segments.length;
    for (let at = 0; at < segments.length; at++) this.#segments.push(segments[at]);
    const shape = { start, end: this.#segments.length, reach };
    this.#copied.set(segments, shape);
    return shape;
  }
}

function noNotes(): Pick<Drawing, "batches" | "grid" | "texts" | "colours"> {
  return { batches: [], texts: [], colours: [] };
}
