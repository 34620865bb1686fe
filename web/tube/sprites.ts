// A blur costs too much to do every frame, so each shape's glow is baked once into a sprite.

import { cssOf } from "./hues.ts";
import { type Shape, TONES, type Tone, tinted } from "./shape.ts";
import { imageOf, type Pen, scratchPen } from "./surface.ts";

export interface Look {
  /** CSS colours. */
  glass: string;
  light: string;
  /** Without it the lines are flat, as if printed. */
  glow: boolean;
  /** Every shape is drawn in `light`, whatever colour it asks for. */
  oneColour?: boolean;
}

export interface Sprite {
  id: number;
  /** A fleeting shape has strokes in place of an image. */
  image: CanvasImageSource | Strokes;
  /** Its box about the shape's origin, in pixels. */
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A path about the shape's origin, and the passes of the pen along it. */
export class Strokes {
  readonly #path = new Path2D();
  readonly #passes: Pass[];

  constructor(ends: number[], passes: Pass[]) {
    trace(this.#path, ends);
    this.#passes = passes;
  }

  draw(pen: Pen): void {
    const brightness = pen.globalAlpha;
    // A mitred corner could reach outside the sprite's box, and would never be wiped.
    pen.lineJoin = "bevel";
    for (const [colour, width, alpha] of this.#passes) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.globalAlpha = alpha * brightness;
      pen.stroke(this.#path);
    }
    pen.globalAlpha = brightness;
  }
}

type Pass = [colour: string, width: number, alpha: number];

/** In tube units. */
const BEAM_WIDTH = 1.5;
const GLOW_REACH = 8;
/** A thinner line would flicker and grey as it crosses pixels. */
const THINNEST_PIXELS = 1.05;

/** More sprites than this are not kept waiting, so that ever-changing text fills no memory. */
const MOST_EXPECTED = 2000;

let nextId = 0;

/** The sprites for one look at one size. */
export class Sprites {
  readonly #look: Look;
  readonly #scale: number;
  readonly #baked = new WeakMap<Shape, Partial<Record<Tone, Sprite>>>();
  readonly #expected: Record<Tone, Set<Shape>> = {
    lit: new Set(),
    bright: new Set(),
    ghost: new Set(),
    shade: new Set(),
  };
  #scratch: Pen | undefined;

  /** `scale` is in pixels for each tube unit. */
  constructor(look: Look, scale: number) {
    this.#look = look;
    this.#scale = scale;
  }

  of(shape: Shape, tone: Tone): Sprite {
    let tones = this.#baked.get(shape);
    if (!tones) {
      tones = {};
      this.#baked.set(shape, tones);
    }
    if (!tones[tone]) {
      tones[tone] = this.#bake(shape, tone);
      if (!this.#expected[tone].delete(shape)) this.expect(shape, tone);
    }
    return tones[tone];
  }

  /** Notes a sprite that will be wanted later, and its kin. */
  expect(shape: Shape, tone: Tone): void {
    const expected = this.#expected[tone];
    if (shape.fleeting || expected.size >= MOST_EXPECTED) return;
    const kin = shape.kin?.().map((each) => tinted(each, shape.colour)) ?? [];
    for (const each of [shape, ...kin]) if (!this.#baked.get(each)?.[tone]) expected.add(each);
  }

  /** Bakes one of the sprites that are expected. Returns false if there is none. */
  bakeExpected(): boolean {
    for (const tone of TONES) {
      for (const shape of this.#expected[tone]) {
        this.of(shape, tone);
        return true;
      }
    }
    return false;
  }

  #bake(shape: Shape, tone: Tone): Sprite {
    const scale = this.#scale;
    const { glass, glow } = this.#look;
    const hue = this.#look.oneColour ? undefined : shape.colour;
    const light = cssOf(hue ?? this.#look.light);
    // A flat line has no glow to carry it, so it is drawn wider.
    const weight = (shape.weight ?? 1) * (tone === "bright" ? 1.35 : 1) * (glow ? 1 : 1.25);
    const line = Math.max(BEAM_WIDTH * weight * scale, THINNEST_PIXELS);
    const halo = tone === "bright" ? 1.25 : (shape.glow ?? 1);
    const blurred = tone === "shade" || (glow && tone !== "ghost");
    const reach = blurred ? GLOW_REACH * Math.min(halo, 1) * scale : 0;
    const ends = Array.from(shape.segments, (value) => value * scale);
    const box = boxAround(ends, line / 2 + reach + 1);
    // A white core would wash a hue out, and hues must be told apart.
    const core = hue ? 0.3 : 0.72;
    if (shape.fleeting) {
      const glowing: Pass[] = [
        [light, line + 0.5 * reach, 0.2],
        [light, line * 1.3, 1],
        ["#fff", line * 0.5, core],
      ];
      const image = new Strokes(ends, reach > 0 ? glowing : [[light, line, 1]]);
      return { id: nextId++, image, ...box };
    }

    const pen = scratchPen(box.width, box.height, this.#scratch);
    this.#scratch = pen;
    pen.translate(-box.left, -box.top);
    pen.lineCap = pen.lineJoin = "round";

    const pass = (colour: string, width: number, alpha: number, blur = 0): void => {
      pen.strokeStyle = pen.fillStyle = pen.shadowColor = colour;
      pen.lineWidth = width;
      pen.globalAlpha = alpha;
      pen.shadowBlur = blur;
      if (shape.letter) setLetter(pen, shape.letter, ends);
      else pen.stroke();
    };
    pen.beginPath();
    trace(pen, ends);
    if (shape.opaque && tone !== "ghost") {
      pass(glass, line + reach, 1);
      pen.fill();
    }
    if (tone === "shade") {
      pass(glass, line, 1, reach);
    } else if (reach === 0) {
      pass(light, line, 1);
    } else {
      pass(light, line * 1.3, 0.8 * halo, reach);
      pass(light, line, 1, reach * 0.3);
      pass("#fff", line * 0.5, tone === "bright" ? core + 0.28 : core);
      // The beam dwells where it turns, so corners burn brighter.
      if (!shape.letter) burnEnds(pen, ends, line * 0.5, core);
    }
    return { id: nextId++, image: imageOf(pen), ...box };
  }
}

function boxAround(ends: number[], margin: number): Omit<Sprite, "id" | "image"> {
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    let least = ends[axis] ?? 0;
    let most = least;
    for (let at = axis; at < ends.length; at += 2) {
      least = Math.min(least, ends[at]);
      most = Math.max(most, ends[at]);
    }
    const start = Math.floor(least - margin);
    return [start, Math.ceil(most + margin) - start];
  });
  return { left, top, width, height };
}

function trace(pen: CanvasPath, ends: number[]): void {
  for (let at = 0; at < ends.length; at += 4) {
    if (ends[at] !== ends[at - 2] || ends[at + 1] !== ends[at - 1]) {
      pen.moveTo(ends[at], ends[at + 1]);
    }
    // A segment of no length would be dropped, and it is meant as a dot.
    pen.lineTo(ends[at + 2] + 0.01, ends[at + 3]);
  }
}

function burnEnds(pen: Pen, ends: number[], radius: number, alpha: number): void {
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 2) {
    pen.moveTo(ends[at] + radius, ends[at + 1]);
    pen.arc(ends[at], ends[at + 1], radius, 0, 2 * Math.PI);
  }
  pen.globalAlpha = alpha;
  pen.fill();
}

function setLetter(pen: Pen, letter: string, [left, top, right, bottom]: number[]): void {
  pen.font = `${(bottom - top) * 0.85}px sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(letter, (left + right) / 2, (top + bottom) / 2, right - left);
}
