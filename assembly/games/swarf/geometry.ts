/** One axis of a cubic Bézier curve. */
@unmanaged
export class Cubic {
  from: f32;
  lead: f32;
  trail: f32;
  to: f32;

  set(from: f32, lead: f32, trail: f32, to: f32): void {
    this.from = from;
    this.lead = lead;
    this.trail = trail;
    this.to = to;
  }

  at(t: f32): f32 {
    const s: f32 = 1 - t;
    return s * s * (s * this.from + 3 * t * this.lead) + t * t * (3 * s * this.trail + t * this.to);
  }

  slopeAt(t: f32): f32 {
    const s: f32 = 1 - t;
    const early = s * s * (this.lead - this.from);
    return 3 * (early + 2 * s * t * (this.trail - this.lead) + t * t * (this.to - this.trail));
  }
}

export function length(x: f32, y: f32): f32 {
  return sqrt<f32>(x * x + y * y);
}

export function clamp(value: f32, least: f32, most: f32): f32 {
  return max(least, min(value, most));
}
