import { TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/core/contract.ts";
import { type Box, Damage, mix } from "./damage.ts";
import type { Shape, Tone } from "./shape.ts";
import { type Look, type Sprite, Sprites, Strokes } from "./sprites.ts";
import { type Pen, pensFor } from "./surface.ts";

interface Stamp extends Box {
  shape: Shape;
  tone: Tone;
  sprite: Sprite;
  x: number;
  y: number;
  cos: number;
  sin: number;
  alpha: number;
}

export interface Placed {
  shape: Shape;
  x: number;
  y: number;
  alpha: number;
}

/** Pixels that take the place of the bare glass. */
export interface Underlay {
  /** The boxes that have changed since it was last asked. */
  takeChanges(): Box[];
  paint(pen: Pen, box: Box): void;
}

/** Brightness goes in steps, so that a slow fade is not repainted on every frame. */
const ALPHA_STEPS = 48;

/**
 * The glass. Stamp the whole picture for each frame, then `show` it: only the parts that differ
 * from the last picture are painted.
 */
export class Tube {
  /** The size of the picture, in its own units. */
  width: number;
  height: number;
  readonly #pens: { page: Pen; offscreen: Pen };
  #look: Look = { glass: "#031010", light: "#4fe3ff", glow: true };
  #scale = 1;
  #sprites!: Sprites;
  #damage!: Damage;
  /** Kept from frame to frame, so that drawing makes no garbage. */
  readonly #stamps: Stamp[] = [];
  #count = 0;
  #isRehearsing = false;
  /** How many of them the picture on the glass has. */
  #shown = 0;
  #underlay: Underlay | undefined;
  #shownUnderlay: Underlay | undefined;
  /** What the last picture began with. Its stamps are still at the head of the list. */
  #ground: { placed: readonly Placed[]; count: number; hashes: Int32Array } | undefined;

  constructor(canvas: HTMLCanvasElement, width = TUBE_WIDTH, height = TUBE_HEIGHT) {
    this.width = width;
    this.height = height;
    this.#pens = pensFor(canvas);
    for (const pen of Object.values(this.#pens)) {
      pen.canvas.addEventListener("contextrestored", () => this.#restore());
    }
    this.#startAfresh();
  }

  get look(): Look {
    return this.#look;
  }

  /** A new size or look has new sprites. */
  get sprites(): Sprites {
    return this.#sprites;
  }

  /** Device pixels for each unit. */
  get scale(): number {
    return this.#scale;
  }

  /** Sets the width in device pixels, and the size in units. The next picture is painted whole. */
  resize(across: number, width = this.width, height = this.height): void {
    const scale = Math.max(Math.round(across), 1) / width;
    if (scale === this.#scale && width === this.width && height === this.height) return;
    [this.#scale, this.width, this.height] = [scale, width, height];
    this.#startAfresh();
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.#look)) return;
    this.#look = { ...look };
    this.#startAfresh();
  }

  /** Begins a picture with many things. While it is given the same list, that costs next to nothing. */
  lay(placed: readonly Placed[]): void {
    if (this.#ground?.placed === placed) {
      this.#count = this.#ground.count;
      this.#damage.resume(this.#ground.hashes);
      return;
    }
    for (const { shape, x, y, alpha } of placed) this.stamp(shape, x, y, alpha);
    this.#ground = { placed, count: this.#count, hashes: this.#damage.snapshot() };
  }

  /** Puts pixels under all the stamps of this picture. */
  spread(underlay: Underlay): void {
    this.#underlay = underlay;
    for (const box of underlay.takeChanges()) this.#damage.spoil(box);
  }

  /** Adds a shape to the picture, turned about its origin and then moved to `x`, `y`. */
  stamp(shape: Shape, x: number, y: number, alpha = 1, tone: Tone = "lit", cos = 1, sin = 0): void {
    const level = Math.round(Math.min(alpha, 1) * ALPHA_STEPS);
    if (!(level > 0)) return;
    if (this.#isRehearsing) {
      this.#sprites.expect(shape, tone);
      return;
    }
    const sprite = this.#sprites.of(shape, tone);
    if (this.#count === 0) this.#ground = undefined;
    this.#stamps[this.#count] ??= {} as Stamp;
    const stamp = this.#stamps[this.#count++];
    stamp.shape = shape;
    stamp.tone = tone;
    stamp.sprite = sprite;
    // On whole pixels an upright sprite is a plain copy: sharp, and several times faster.
    stamp.x = Math.round(x * this.#scale);
    stamp.y = Math.round(y * this.#scale);
    stamp.cos = cos;
    stamp.sin = sin;
    stamp.alpha = level / ALPHA_STEPS;
    enclose(stamp);
    const place = mix(mix(mix(sprite.id, level << 24), stamp.x), stamp.y);
    this.#damage.cover(stamp, mix(mix(place, cos * 65536), sin * 65536));
  }

  /** What `draw` stamps is not shown. Its sprites are only expected, to be baked in spare time. */
  rehearse(draw: () => void): void {
    this.#isRehearsing = true;
    try {
      draw();
    } finally {
      this.#isRehearsing = false;
    }
  }

  /** Ends the picture, and paints it. */
  show(): void {
    const { page, offscreen } = this.#pens;
    if (this.#underlay !== this.#shownUnderlay) {
      const { width: right, height: bottom } = page.canvas;
      this.#damage.spoil({ left: 0, top: 0, right, bottom });
    }
    // An underlay is off the screen already, and is often all new. A second copy would tax a weak GPU.
    const pen = this.#underlay ? page : offscreen;
    const boxes = this.#damage.settle();
    for (const box of boxes) this.#paint(pen, box);
    if (pen !== page) for (const box of boxes) copy(box, pen, page);
    this.#shown = this.#count;
    this.#count = 0;
    this.#shownUnderlay = this.#underlay;
    this.#underlay = undefined;
  }

  /** A lost context takes the picture and the sprites with it, and no new picture may be coming. */
  #restore(): void {
    const shown = this.#stamps.slice(0, this.#shown);
    const scale = this.#scale;
    this.#startAfresh();
    this.#underlay = this.#shownUnderlay;
    for (const { shape, x, y, alpha, tone, cos, sin } of shown) {
      this.stamp(shape, x / scale, y / scale, alpha, tone, cos, sin);
    }
    this.show();
  }

  #paint(pen: Pen, box: Box): void {
    const { left, top, right, bottom } = box;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    if (this.#underlay) this.#underlay.paint(pen, box);
    else pen.fillRect(left, top, right - left, bottom - top);
    let alpha = 1;
    for (let index = 0; index < this.#count; index++) {
      const stamp = this.#stamps[index];
      if (stamp.right <= left || stamp.left >= right) continue;
      if (stamp.bottom <= top || stamp.top >= bottom) continue;
      if (stamp.alpha !== alpha) pen.globalAlpha = alpha = stamp.alpha;
      const { sprite, cos, sin } = stamp;
      const { image } = sprite;
      if (cos === 1 && sin === 0 && !(image instanceof Strokes)) {
        pen.drawImage(image, stamp.left, stamp.top);
      } else {
        pen.setTransform(cos, sin, -sin, cos, stamp.x, stamp.y);
        if (image instanceof Strokes) image.draw(pen);
        else pen.drawImage(image, sprite.left, sprite.top);
        pen.resetTransform();
      }
    }
    pen.restore();
  }

  #startAfresh(): void {
    const width = Math.round(this.width * this.#scale);
    const height = Math.max(Math.round(this.height * this.#scale), 1);
    for (const pen of Object.values(this.#pens)) {
      Object.assign(pen.canvas, { width, height });
      pen.fillStyle = this.#look.glass;
    }
    this.#sprites = new Sprites(this.#look, this.#scale);
    this.#damage = new Damage(width, height);
    this.#count = this.#shown = 0;
    this.#ground = undefined;
  }
}

function copy({ left, top, right, bottom }: Box, from: Pen, to: Pen): void {
  const [width, height] = [right - left, bottom - top];
  to.drawImage(from.canvas, left, top, width, height, left, top, width, height);
}

/** Sets a stamp's box to hold its turned sprite. */
function enclose(stamp: Stamp): void {
  const { sprite, cos, sin } = stamp;
  const middleX = sprite.left + sprite.width / 2;
  const middleY = sprite.top + sprite.height / 2;
  const width = Math.abs(cos) * sprite.width + Math.abs(sin) * sprite.height;
  const height = Math.abs(sin) * sprite.width + Math.abs(cos) * sprite.height;
  stamp.left = stamp.x + middleX * cos - middleY * sin - width / 2;
  stamp.top = stamp.y + middleX * sin + middleY * cos - height / 2;
  stamp.right = stamp.left + width;
  stamp.bottom = stamp.top + height;
}
