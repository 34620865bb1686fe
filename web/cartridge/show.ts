import { FIGURE_SIZE, FigureField } from "../../assembly/core/contract.ts";
import type { ShapeSample, TextSample } from "../../common/cartridge/types.ts";
import { type Drawing, STYLE_SIZE, StyleField, type Text } from "../../common/drawing/recording.ts";
import { TICK_MS } from "../../common/engine/clock.ts";
import type { Frame, GameEvent } from "../../common/engine/types.ts";
import type { Show, ShowContext, Summary } from "../play/view.ts";
import type { Upcoming } from "../tube/bakery.ts";
import { burst } from "../tube/effects.ts";
import { Ground } from "../tube/ground.ts";
import { type Shape, scaled, tinted } from "../tube/shape.ts";
import { write } from "../tube/text.ts";
import type { Tube } from "../tube/tube.ts";
import type { ShapeCache } from "./shapes.ts";

const SAYING_MS = 1600;
/** What a cartridge will say is not known, so these are the letters of any banner. */
const BANNERS = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ0!"].map((text) => ({ text }));

type Samples = readonly (ShapeSample | TextSample)[];

/** Paints what a cartridge's `draw` recorded, and shows what its rules asked for. */
export class CartridgeShow implements Show {
  readonly bannerY = 330;
  readonly #context: ShowContext;
  readonly #translate: (text: Text) => string;
  readonly #shapes: ShapeCache;
  readonly #samples: Samples;
  readonly #ground = new Ground();
  #styles: { shape: Shape; alpha: number }[] = [];
  #stills = new Float32Array(0);
  #won = false;
  #texts: Drawing["texts"] = [];
  /** The id and alpha of each figure that is not at its brightest. */
  #dimmed: [id: number, alpha: number][] = [];

  constructor(
    context: ShowContext,
    translate: (text: Text) => string,
    shapes: ShapeCache,
    samples: Samples,
  ) {
    this.#shapes = shapes;
    this.#samples = samples;
    this.#context = context;
    this.#translate = translate;
  }

  take({ drawing, figures, dots, cells, tick }: Frame): void {
    const { stills, batches, grid, texts } = drawing as Drawing;
    this.#takeStyles(drawing as Drawing);
    this.#stills = stills.slice();
    this.#texts = texts;
    this.#dimmed = [];
    for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
      const { alpha } = this.#styles[figures[at + FigureField.outline]];
      if (alpha < 1) this.#dimmed.push([figures[at + FigureField.id], alpha]);
    }
    let start = 0;
    for (const { end, ...style } of batches) {
      this.#ground.addDots(dots.subarray(start, end), style);
      start = end;
    }
    this.#ground.setCells(cells, grid);
    this.#ground.expose(tick * TICK_MS);
  }

  upcoming(): Upcoming[] {
    const samples = this.#samples.map((sample): Upcoming => {
      if ("text" in sample) {
        const { text, size = 16, colour } = sample;
        return (tube) => write(tube, this.#translate(text), 0, 0, { size, colour });
      }
      // A frame holds its numbers in 32 bits.
      const shape = this.#shapes.shapeOf(Float32Array.from(sample.segments));
      return tinted(scaled(shape, Math.fround(sample.scale ?? 1)), sample.colour);
    });
    return [...samples, ...BANNERS];
  }

  shapeOf = (style: number): Shape => this.#styles[style].shape;

  paint(tube: Tube): void {
    const { phosphor } = this.#context.screen;
    this.#ground.paint(tube, phosphor.persists);
    for (const [id, alpha] of this.#dimmed) phosphor.dim(id, alpha);
    const stills = this.#stills;
    const { outline, x, y, cos, sin, bright } = FigureField;
    for (let at = 0; at < stills.length; at += FIGURE_SIZE) {
      const { shape, alpha } = this.#styles[stills[at + outline]];
      const tone = stills[at + bright] ? "bright" : "lit";
      const [turnX, turnY] = [stills[at + cos], stills[at + sin]];
      tube.stamp(shape, stills[at + x], stills[at + y], alpha, tone, turnX, turnY);
    }
    for (const { text, x, y, size, colour } of this.#texts) {
      write(tube, this.#translate(text), x, y, { size, colour });
    }
  }

  react({ type, x, y, value, text = "", colour }: GameEvent): void {
    const { screen, announce, say } = this.#context;
    if (type === "burst") screen.add(burst(x, y, value, colour));
    else if (type === "shake") screen.shake();
    else if (type === "won") this.#won = true;
    else if (type === "say") {
      announce({ text: this.#translate(text), lasts: SAYING_MS });
      say(this.#translate(text));
    }
  }

  summary(): Summary {
    return { won: this.#won };
  }

  #takeStyles({ styles, segments, colours }: Drawing): void {
    const byStart = new Map<number, Shape>();
    this.#styles = [];
    for (let at = 0; at < styles.length; at += STYLE_SIZE) {
      const [start, end] = [styles[at + StyleField.start], styles[at + StyleField.end]];
      let drawn = byStart.get(start);
      // An empty shape starts where the next one does.
      if (drawn?.segments.length !== end - start) {
        drawn = this.#shapes.shapeOf(segments.subarray(start, end));
        byStart.set(start, drawn);
      }
      const sized = scaled(drawn, styles[at + StyleField.scale]);
      const shape = tinted(sized, colours[styles[at + StyleField.colour]]);
      this.#styles.push({ shape, alpha: styles[at + StyleField.alpha] });
    }
  }
}
