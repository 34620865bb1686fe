import { least, most, NEVER } from "./maths";

@unmanaged
export class Box {
  left: f64;
  top: f64;
  right: f64;
  bottom: f64;

  get isEmpty(): bool {
    return this.left > this.right;
  }

  clear(): void {
    this.left = this.top = NEVER;
    this.right = this.bottom = -NEVER;
  }

  /** Becomes the box around two points, with a margin. */
  @inline
  span(x1: f64, y1: f64, x2: f64, y2: f64, margin: f64): void {
    this.left = least(x1, x2) - margin;
    this.top = least(y1, y2) - margin;
    this.right = most(x1, x2) + margin;
    this.bottom = most(y1, y2) + margin;
  }

  around(x: f64, y: f64, margin: f64): void {
    this.left = x - margin;
    this.top = y - margin;
    this.right = x + margin;
    this.bottom = y + margin;
  }

  include(left: f64, top: f64, right: f64, bottom: f64): void {
    this.left = least(this.left, left);
    this.top = least(this.top, top);
    this.right = most(this.right, right);
    this.bottom = most(this.bottom, bottom);
  }

  copy(other: Box): void {
    this.left = other.left;
    this.top = other.top;
    this.right = other.right;
    this.bottom = other.bottom;
  }

  /** The area of the box around both. */
  areaWith(other: Box): f64 {
    const width = most(this.right, other.right) - least(this.left, other.left);
    return width * (most(this.bottom, other.bottom) - least(this.top, other.top));
  }

  includeBox(other: Box): void {
    this.include(other.left, other.top, other.right, other.bottom);
  }

  cutTo(other: Box): void {
    this.left = most(this.left, other.left);
    this.top = most(this.top, other.top);
    this.right = least(this.right, other.right);
    this.bottom = least(this.bottom, other.bottom);
  }

  widen(margin: f64): void {
    this.left -= margin;
    this.top -= margin;
    this.right += margin;
    this.bottom += margin;
  }

  @inline
  meets(other: Box): bool {
    const across = i32(this.left <= other.right) & i32(this.right >= other.left);
    return (across & i32(this.top <= other.bottom) & i32(this.bottom >= other.top)) !== 0;
  }
}

export const BOX_BYTES = i32(offsetof<Box>());
