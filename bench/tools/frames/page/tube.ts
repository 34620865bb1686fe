// Stands in for web/tube/tube.ts, so that each rival is given the very same stamps.

import { TUBE_HEIGHT, TUBE_WIDTH } from "../../../../assembly/core/contract.ts";
import { remembered, type Shape, type Tone } from "../../../../web/tube/shape.ts";
import { type Look, type Sprite, Sprites } from "../../../../web/tube/sprites.ts";
import { Tube as OurTube, type Placed } from "../../../../web/tube/tube.ts";
import { type Pixi, pixi } from "./pixi.ts";
import { WAY } from "./query.ts";

const lasting = remembered((shape: Shape): Shape => ({ ...shape, fleeting: false }), 4096);

abstract class Rival {
  readonly width = TUBE_WIDTH;
  readonly height = TUBE_HEIGHT;

  /** The rivals bake nothing ahead. */
  readonly sprites = { bakeExpected: () => false };

  rehearse(): void {}

  abstract stamp(shape: Shape, x: number, y: number, alpha: number): void;

  lay(placed: readonly Placed[]): void {
    for (const { shape, x, y, alpha } of placed) this.stamp(shape, x, y, alpha);
  }
}

/** The way that most tutorials teach: blurred strokes over a translucent fade. */
class NaiveTube extends Rival {
  readonly #pen: CanvasRenderingContext2D;
  #look: Look | undefined;
  #faded = false;

  constructor(canvas: HTMLCanvasElement) {
    super();
    this.#pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  resize(width: number): void {
    Object.assign(this.#pen.canvas, { width, height: (width * TUBE_HEIGHT) / TUBE_WIDTH });
  }

  setLook(look: Look): void {
    this.#look = look;
  }

  stamp(
    { segments }: Shape,
    x: number,
    y: number,
    alpha = 1,
    tone: Tone = "lit",
    cos = 1,
    sin = 0,
  ): void {
    // The fade makes its trails.
    if (tone === "ghost" || tone === "shade" || !this.#look) return;
    const pen = this.#pen;
    const scale = pen.canvas.width / TUBE_WIDTH;
    if (!this.#faded) {
      pen.resetTransform();
      Object.assign(pen, { shadowBlur: 0, globalAlpha: 0.4, fillStyle: this.#look.glass });
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
      const { light } = this.#look;
      Object.assign(pen, {
        shadowBlur: 6 * scale,
        shadowColor: light,
        strokeStyle: light,
        lineWidth: 1.5,
      });
      this.#faded = true;
    }
    pen.globalAlpha = Math.min(alpha, 1);
    pen.setTransform(cos * scale, sin * scale, -sin * scale, cos * scale, x * scale, y * scale);
    pen.beginPath();
    for (let at = 0; at < segments.length; at += 4) {
      pen.moveTo(segments[at], segments[at + 1]);
      pen.lineTo(segments[at + 2], segments[at + 3]);
    }
    pen.stroke();
  }

  show(): void {
    this.#faded = false;
  }
}

/** PixiJS's canvas renderer, with our baked sprites as its textures and a pool of its own. */
class PixiTube extends Rival {
  readonly #canvas: HTMLCanvasElement;
  readonly #stage = new pixi.Container();
  readonly #textures = new WeakMap<Sprite, Pixi>();
  #renderer: Pixi;
  #look: Look | undefined;
  #sprites: Sprites | undefined;
  #scale = 1;
  #count = 0;

  constructor(canvas: HTMLCanvasElement) {
    super();
    this.#canvas = canvas;
  }

  resize(width: number): void {
    this.#scale = width / TUBE_WIDTH;
  }

  setLook(look: Look): void {
    this.#look = look;
  }

  stamp(shape: Shape, x: number, y: number, alpha = 1, tone: Tone = "lit", cos = 1, sin = 0): void {
    if (!this.#sprites) return;
    const baked = this.#sprites.of(shape.fleeting ? lasting(shape) : shape, tone);
    if (!this.#textures.has(baked)) this.#textures.set(baked, pixi.Texture.from(baked.image));
    const sprite = this.#stage.children[this.#count++] ?? this.#stage.addChild(new pixi.Sprite());
    sprite.texture = this.#textures.get(baked);
    sprite.pivot.set(-baked.left, -baked.top);
    sprite.position.set(Math.round(x * this.#scale), Math.round(y * this.#scale));
    sprite.rotation = Math.atan2(sin, cos);
    sprite.alpha = Math.min(alpha, 1);
    sprite.visible = true;
  }

  show(): void {
    if (!this.#sprites && this.#look && this.#scale !== 1) this.#start(this.#look);
    const { children } = this.#stage;
    for (let at = this.#count; at < children.length; at++) children[at].visible = false;
    this.#renderer?.render(this.#stage);
    this.#count = 0;
  }

  async #start(look: Look): Promise<void> {
    this.#sprites = new Sprites(look, this.#scale);
    const [width, height] = [TUBE_WIDTH, TUBE_HEIGHT].map((size) => Math.round(size * this.#scale));
    const renderer = new pixi.CanvasRenderer();
    await renderer.init({ canvas: this.#canvas, width, height, background: look.glass });
    this.#renderer = renderer;
  }
}

export const Tube = { naive: NaiveTube, pixi: PixiTube }[WAY] ?? OurTube;
