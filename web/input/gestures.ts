import type { Scope } from "../kit/scope.ts";
import { type Point, placeOf } from "./plane.ts";

export interface GestureListener {
  ignores(event: PointerEvent): boolean;
  /** A finger moved between these places in the window. */
  drag(from: Point, to: Point): void;
  tap(place: Point): void;
  /** A finger came down, or has gone. */
  touch(finger: number, place: Point): void;
  untouch(finger: number): void;
  /** A finger that has moved was lifted. */
  dragged(): void;
  /** The browser took the finger away. */
  cancel(): void;
}

interface Finger {
  at: Point;
  /** Where and when it last came to rest. */
  rest: Point & { since: number };
  moved: boolean;
  /** Whether lifting it is a tap. */
  taps: boolean;
}

/** A finger that stays within this many CSS pixels has not moved. */
const TREMBLE = 6;
/** Longer than the turn of a drag, and shorter than a pin's flight. */
const STILL_AFTER_MS = 180;

/** Drags, taps and still fingers, anywhere on the case but its keys. A mouse counts as a finger. */
export class Gestures {
  readonly #fingers = new Map<number, Finger>();

  constructor(scope: Scope, target: HTMLElement, to: GestureListener) {
    const fingers = this.#fingers;
    scope.listen(target, "pointerdown", (event: PointerEvent) => {
      const isOnKey = (event.target as Element).closest("button");
      if (event.button !== 0 || isOnKey || to.ignores(event)) return;
      const finger = { at: placeOf(event), rest: restOf(event), moved: false, taps: true };
      fingers.set(event.pointerId, finger);
      to.touch(event.pointerId, finger.at);
    });
    // On the window, so that a drag goes on beyond the case.
    const follow = (type: string, handler: (event: PointerEvent, finger: Finger) => void): void => {
      const known = (event: PointerEvent): void => {
        const finger = fingers.get(event.pointerId);
        if (finger) handler(event, finger);
      };
      scope.listen(window, type, known, { capture: true, passive: true });
    };
    follow("pointermove", (event, finger) => {
      if (Math.hypot(event.clientX - finger.rest.x, event.clientY - finger.rest.y) > TREMBLE) {
        finger.rest = restOf(event);
        finger.moved = true;
      }
      if (!finger.moved) return;
      to.drag(finger.at, placeOf(event));
      finger.at = placeOf(event);
    });
    follow("pointerup", (event, finger) => {
      fingers.delete(event.pointerId);
      to.untouch(event.pointerId);
      if (finger.taps && !finger.moved) to.tap(placeOf(event));
      else if (finger.taps) to.dragged();
    });
    follow("pointercancel", (event) => {
      fingers.delete(event.pointerId);
      to.untouch(event.pointerId);
      to.cancel();
    });
  }

  hasStillFinger(now: number): boolean {
    for (const { rest } of this.#fingers.values()) {
      if (now - rest.since > STILL_AFTER_MS) return true;
    }
    return false;
  }

  /** A finger that was firing as play stopped must not start it again by lifting. */
  forgetTaps(): void {
    for (const finger of this.#fingers.values()) finger.taps = false;
  }

  /** Fingers that are down now count for nothing until they are lifted. */
  clear(): void {
    this.#fingers.clear();
  }
}

function restOf(event: PointerEvent): Finger["rest"] {
  return { ...placeOf(event), since: performance.now() };
}
