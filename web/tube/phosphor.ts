// Persistence. Past poses are drawn again, each as faint as its age makes it. Fading the canvas
// itself would leave a residue in 8 bits, and would depend on the screen's refresh rate.

import { FIGURE_SIZE, FigureField, PLAYER_FIGURE } from "../../assembly/core/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import { TICK_MS } from "../../common/engine/clock.ts";
import type { Frame } from "../../common/engine/types.ts";
import type { Shape } from "./shape.ts";
import type { Tube } from "./tube.ts";

export interface Pose {
  shape: Shape;
  x: number;
  y: number;
  cos: number;
  sin: number;
  bright: boolean;
  alpha: number;
  /** Its travel in a tick, and whether that is much as it was before. */
  dx: number;
  dy: number;
  steady: boolean;
}

interface Ghost extends Pose {
  /** When the beam left it, in milliseconds. */
  left: number;
  /** It stepped, and did not glide. */
  stepped: boolean;
}

const FIRST_BRIGHTNESS = 0.42;
/** The time in which a ghost fades to 1/e, and after which it is too faint to see. */
const DECAY_MS = 62;
const LASTS_MS = 2.5 * DECAY_MS;
/** Enough for a whole formation's step beside every trail. */
const MOST_GHOSTS = 160;
/** A thing that moves further than this in a tick has jumped, and leaves no streak between. */
const LONGEST_STRIDE = 24;
/** A guess any further ahead would show a ball inside a wall. */
const MOST_LEAD = 2;

/** Draws a frame's figures, and what remains of those before it. */
export class Phosphor {
  /** Whether moving things leave a tail. */
  persists = true;
  /** What moves less than this in a tick leaves none. */
  slowestTail = 0;
  /** How many ticks past the last frame to draw things. It may be a fraction, or below 0. */
  lead = 0;
  /** Where the player's piece is known to be going, and where it was a tick before. */
  #steered: { x: number; before: number } | undefined;
  #steeredX: number | undefined;
  #between = 0;
  #poses = new Map<number, Pose>();
  #tick = 0;
  readonly #ghosts: Ghost[] = [];

  get settled(): boolean {
    return this.#ghosts.length === 0;
  }

  poseOf(id: number): Pose | undefined {
    return this.#poses.get(id);
  }

  /** Makes a figure of the last frame fainter, and the tail that it will leave. */
  dim(id: number, alpha: number): void {
    const pose = this.#poses.get(id);
    if (pose) pose.alpha = alpha;
  }

  clear(): void {
    this.#poses.clear();
    this.#ghosts.length = 0;
    this.lead = 0;
    this.steer(undefined, undefined);
  }

  take(
    { figures, tick }: Frame,
    shapeOf: (outline: number, scale: number) => Shape | undefined,
    now: number,
  ): void {
    const before = this.#poses;
    const ticks = Math.max(tick - this.#tick, 1);
    this.#tick = tick;
    this.#poses = new Map();
    for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
      const cos = figures[at + FigureField.cos];
      const sin = figures[at + FigureField.sin];
      // A sprite cannot be stretched, so a scaled figure gets a shape of its size.
      const scale = sin === 0 ? Math.abs(cos) : 1;
      const shape = shapeOf(figures[at + FigureField.outline], scale);
      if (!shape) continue;
      const id = figures[at + FigureField.id];
      const x = figures[at + FigureField.x];
      const y = figures[at + FigureField.y];
      const last = before.get(id);
      const jumped = !last || Math.abs(x - last.x) + Math.abs(y - last.y) > LONGEST_STRIDE * ticks;
      const dx = jumped ? 0 : (x - last.x) / ticks;
      const dy = jumped ? 0 : (y - last.y) / ticks;
      const turn = jumped ? 0 : Math.abs(dx - last.dx) + Math.abs(dy - last.dy);
      this.#poses.set(id, {
        shape,
        x,
        y,
        cos: cos / scale,
        sin,
        bright: figures[at + FigureField.bright] !== 0,
        alpha: 1,
        dx,
        dy,
        // A formation's step is not carried on, and a ball is after its bounce.
        steady: !jumped && (turn < (Math.abs(dx) + Math.abs(dy)) / 2 || (last.steady && dy !== 0)),
      });
    }
    if (!this.persists) return;
    for (const [id, pose] of before) this.#leave(pose, this.#poses.get(id), ticks, now);
    this.#ghosts.splice(0, this.#ghosts.length - MOST_GHOSTS);
  }

  draw(tube: Tube, now: number): void {
    let kept = 0;
    for (const ghost of this.#ghosts) {
      const age = now - ghost.left;
      if (age > (ghost.stepped ? DECAY_MS : LASTS_MS)) continue;
      this.#ghosts[kept++] = ghost;
      // A whole formation steps at once. Its afterglow holds one level, so it is painted only twice.
      const alpha = FIRST_BRIGHTNESS * Math.exp(ghost.stepped ? -1 : -age / DECAY_MS);
      tube.stamp(ghost.shape, ghost.x, ghost.y, alpha * ghost.alpha, "ghost", ghost.cos, ghost.sin);
    }
    this.#ghosts.length = kept;
    const lead = clamp(this.lead, -1, MOST_LEAD);
    for (const [id, { shape, x, y, cos, sin, bright, alpha, dx, dy, steady }] of this.#poses) {
      const ahead = lead < 0 || steady ? lead : 0;
      const steered = id === PLAYER_FIGURE ? this.#steeredX : undefined;
      const [atX, atY] = steered === undefined ? [x + dx * ahead, y + dy * ahead] : [steered, y];
      tube.stamp(shape, atX, atY, alpha, bright ? "bright" : "lit", cos, sin);
    }
  }

  /** Stamps each figure and its tail. */
  rehearse(tube: Tube): void {
    for (const { shape, bright } of this.#poses.values()) {
      tube.stamp(shape, 0, 0, 1, bright ? "bright" : "lit");
      tube.stamp(shape, 0, 0, 1, "ghost");
    }
  }

  /** Puts the player's piece ahead of the frame. On a screen `between` ticks, it glides there. */
  steer(x: number | undefined, between: number | undefined): void {
    const last = this.#steered;
    const fresh = between === undefined || between < this.#between;
    const before = fresh ? last?.x : last?.before;
    this.#steered = x === undefined ? undefined : { x, before: before ?? x };
    this.#between = between ?? 0;
    const share = between === undefined ? 1 : clamp(between + 0.5, 0, 1);
    this.#steeredX = x === undefined ? x : x + ((before ?? x) - x) * (1 - share);
  }

  /** Leaves a ghost for each tick, so a slow screen shows the same trail as a fast one. */
  #leave(from: Pose, to: Pose | undefined, ticks: number, now: number): void {
    const dx = to ? to.x - from.x : 0;
    const dy = to ? to.y - from.y : 0;
    if (to && dx === 0 && dy === 0 && to.shape === from.shape && to.sin === from.sin) return;
    if (to && Math.hypot(dx, dy) < this.slowestTail * ticks) return;
    const stepped = to !== undefined && to.shape !== from.shape && !to.steady;
    const steps =
      to && !stepped && Math.hypot(dx, dy) <= LONGEST_STRIDE * ticks ? Math.min(ticks, 4) : 1;
    for (let step = 0; step < steps; step++) {
      const x = from.x + (dx * step) / steps;
      const y = from.y + (dy * step) / steps;
      this.#ghosts.push({ ...from, x, y, stepped, left: now - (steps - 1 - step) * TICK_MS });
    }
  }
}
