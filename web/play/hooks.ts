import { checkKeys, checkObject } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { Status } from "../../common/engine/types.ts";

export interface ArcadeStatus extends Status {
  paused: boolean;
  /** Whether the demo or a replay is on the tube, and not a player's game. */
  demo: boolean;
}

/** The status while no game is loaded. */
export const IDLE: Readonly<ArcadeStatus> = {
  ...{ phase: "ready", tick: 0, score: 0, lives: 0, level: 1 },
  ...{ paused: false, demo: false },
};

/** The demo calls only `hints` and `error`. */
export interface Hooks {
  start(status: ArcadeStatus): void;
  score(status: ArcadeStatus): void;
  lost(status: ArcadeStatus): void;
  /** A level begins, the first included. */
  level(status: ArcadeStatus): void;
  /** Called on resuming too: see `status.paused`. */
  pause(status: ArcadeStatus): void;
  /** There is no `replay` if the setup has `record: false`. */
  over(status: ArcadeStatus & { replay: Uint8Array | undefined }): void;
  /** The viewer shows a replay, or has closed. */
  watch(shown: { replay: Uint8Array | undefined }): void;
  /** A line that says how to play, with the keys or the device in use. Called when it changes. */
  hints(line: string): void;
  error(error: ArcadeError): void;
}

/** Each hook is also a DOM event, with the same value as its `detail`. */
export type ArcadeEvents = {
  [Name in keyof Hooks as `arcade-${Name}`]: CustomEvent<Parameters<Hooks[Name]>[0]>;
};

const NAMES = ["start", "score", "lost", "level", "pause", "over", "watch", "hints", "error"];

/** The handlers that a page has given. */
export class HookList {
  readonly #sets = new Set<Partial<Hooks>>();
  #target: EventTarget | undefined;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add(handlers: Partial<Hooks>): () => void {
    const given = checkObject("bad-option", "hooks", handlers);
    checkKeys("bad-option", "hooks", given, NAMES);
    for (const [name, handler] of Object.entries(given)) {
      if (handler === undefined || typeof handler === "function") continue;
      throw new ArcadeError("bad-option", `${name} must be a function, not ${quote(handler)}`);
    }
    const set = { ...handlers };
    this.#sets.add(set);
    return () => void this.#sets.delete(set);
  }

  /**
   * Each handler runs in a microtask of its own. So it may call anything, `destroy` included, and
   * an error that it throws reaches the console and not the game.
   */
  call<Name extends keyof Hooks>(name: Name, value: Parameters<Hooks[Name]>[0]): void {
    for (const set of this.#sets) {
      const handler = set[name] as ((given: typeof value) => void) | undefined;
      if (handler) queueMicrotask(() => this.#sets.has(set) && handler(value));
    }
    const event = new CustomEvent(`arcade-${name}`, {
      detail: value,
      bubbles: true,
      composed: true,
    });
    queueMicrotask(() => this.#target?.dispatchEvent(event));
  }

  clear(): void {
    this.#sets.clear();
    this.#target = undefined;
  }
}
