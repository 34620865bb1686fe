// The first half of a double tap may open, close or move something. The second half was aimed at
// what used to be there, so it must not work what has taken its place.

import type { Scope } from "./scope.ts";

/** From the start of one tap to the start of the next, as most systems time a double click. */
const DOUBLE_TAP_MS = 500;
/** How far a pointer strays between the two, in CSS pixels. */
const STRAY = { mouse: 6, finger: 30 };

/** What a tap is aimed at. All that is drawn inside one of these counts as the same thing. */
const THINGS =
  "button, a, input, select, textarea, label, summary, dialog, [aria-live], [role=dialog], [role=application]";

interface Tap {
  x: number;
  y: number;
  time: number;
  thing: Element | null;
}

/**
 * Swallows a tap that comes soon after another, at about the same place, if something else lies
 * there by now. Quick taps on one key, or on keys side by side, all count. In a host's page, only
 * a first tap on the `frame` or on one of our dialogs is ours to guard.
 */
export function guardDoubleTaps(scope: Scope, frame?: Element): void {
  let last: Tap | undefined;
  /** Set while the tap under way is the second of two. */
  let first: Tap | undefined;

  const note = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: time, pointerType } = event;
    const stray = pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
    const isSecond =
      last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) <= stray;
    first = isSecond ? last : undefined;
    const isOurs = !frame || event.composedPath().some((it) => it === frame || isOwnDialog(it));
    last = isOurs ? { x, y, time, thing: thingAt(x, y) } : undefined;
  };
  // The change may come while the finger is down, so each event of the tap is judged afresh.
  const judge = (event: MouseEvent): void => {
    const isByKey = event.type === "click" && event.detail === 0;
    if (!first || isByKey || thingAt(first.x, first.y) === first.thing) return;
    event.stopImmediatePropagation();
    if (event.type !== "pointerdown") event.preventDefault();
  };
  // Two taps with a key or Back between them are not one gesture.
  const forget = (): void => {
    last = undefined;
  };
  for (const type of ["keydown", "popstate"]) scope.listen(window, type, forget, { capture: true });
  scope.listen(window, "pointerdown", note, { capture: true });
  for (const type of ["pointerdown", "mousedown", "click"]) {
    scope.listen(window, type, judge, { capture: true });
  }
}

function isOwnDialog(target: EventTarget): boolean {
  return target instanceof Element && target.matches("dialog.phosphor-dialog");
}

function thingAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (inner === element) break;
    element = inner;
  }
  return element?.closest(THINGS) ?? element;
}
