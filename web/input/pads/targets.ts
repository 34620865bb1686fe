// Where a pad may go: into each game on the page, and on our own site into the page around them.

import type { Action } from "../actions.ts";
import { around, isUsable, stopsIn } from "./focus.ts";
import { LETTERS_SELECTOR } from "./letters.ts";

/** One element, as the pads see it. */
export interface PadTarget {
  frame: HTMLElement;
  body: HTMLElement;
  seen(): boolean;
  fillsScreen(): boolean;
  /** What the player's game is doing, if there is one. */
  game(): "running" | "paused" | undefined;
  actionOf(name: string): Action | undefined;
  press(name: string): void;
  release(name: string): void;
  /** Called at every press, whatever it goes to. */
  used(): void;
}

/** The pad has its own buttons for these keys of the case. */
const PLAYING_KEYS = ".key.left, .key.right, .key.up, .key.down, .key.fire, .key.start";
const CASE_KEYS = ".key, .switch";

export class PadTargets {
  readonly all = new Set<PadTarget>();
  /** A host's own page is not ours to work. */
  ownsPage = false;

  holding(element: Element): PadTarget | undefined {
    return [...this.all].find(({ frame }) => frame.contains(element));
  }

  /** All that the focus may move to from here. Another game counts as one stop. */
  stopsFrom(at: HTMLElement): HTMLElement[] {
    const target = this.holding(at);
    const sheet = at.closest(`${LETTERS_SELECTOR}, [role=dialog]`);
    if (sheet) return stopsIn(sheet);
    const own = target ? stopsIn(target.frame).filter((stop) => !stop.matches(PLAYING_KEYS)) : [];
    if (!this.ownsPage || target?.fillsScreen()) return own;
    const dialog = around(at, "dialog[open]") ?? document.querySelector("dialog[open]");
    const games = [...this.all]
      .filter((other) => other !== target && (!dialog || around(other.frame, "dialog") === dialog))
      .flatMap(({ frame, body }) => (isUsable(body) ? body : (stopsIn(frame)[0] ?? [])));
    return [...games, ...own, ...stopsIn(dialog ?? document)];
  }
}

/** From the case itself, up leads out to the page. Any other way leads to what is on offer. */
export function firstStop(
  target: PadTarget,
  stops: HTMLElement[],
  up: boolean,
): HTMLElement | undefined {
  const own = stops.filter((stop) => target.frame.contains(stop));
  const outside = up ? stops.find((stop) => !own.includes(stop)) : undefined;
  return outside ?? own.find((stop) => !stop.matches(CASE_KEYS)) ?? own[0];
}
