import type { Input } from "../../worker/common.ts";
import type { Scope } from "../runtime/scope.ts";
import { type Action, type Command, isHold, type Listener } from "./actions.ts";
import { listenToCaseKeys } from "./case-keys.ts";
import { Gestures } from "./gestures.ts";
import { Held } from "./held.ts";
import { COMMON_KEYS, type KeyMap, listenToKeys } from "./keyboard.ts";

/** How one game is steered. */
export interface Scheme {
  keys: KeyMap;
  /** The least and most `x` that the player's piece can reach. */
  reach: readonly [number, number];
}

export interface ControlsHost {
  /** Fire and taps come here too, because they also start a game. */
  command(command: Command | "fire"): void;
  /** Where the player's piece is, from 0 to 1 across the field. */
  playerX(): number;
  tubeWidth(): number;
  /** The actions that are down, so that their keys on the case can sink. */
  showDown(actions: Action[]): void;
}

/** Every way of playing, joined into commands and one input for each tick. */
export class Controls implements Listener {
  scheme: Scheme = { keys: COMMON_KEYS, reach: [0, 1] };
  readonly #host: ControlsHost;
  readonly #held = new Held();
  readonly #gestures: Gestures;
  readonly #down = new Map<string, Action>();

  constructor(scope: Scope, target: HTMLElement, host: ControlsHost) {
    this.#host = host;
    listenToKeys(scope, target, () => this.scheme.keys, this);
    listenToCaseKeys(scope, target, this);
    this.#gestures = new Gestures(scope, target, host.tubeWidth, {
      drag: (by) => this.#drag(by),
      tap: () => {
        this.#held.tap("fire");
        host.command("fire");
      },
      cancel: () => this.#held.forget(),
    });
  }

  press(action: Action, source: string): void {
    this.#down.set(source, action);
    this.#host.showDown([...this.#down.values()]);
    if (isHold(action)) this.#held.press(action, source);
    if (!isHold(action) || action === "fire") this.#host.command(action);
  }

  release(source: string): void {
    this.#held.release(source);
    if (this.#down.delete(source)) this.#host.showDown([...this.#down.values()]);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#gestures.clear();
    this.#down.clear();
    this.#host.showDown([]);
  }

  /** Drops the taps and the aim that were meant for a moment now past. */
  forget(): void {
    this.#held.forget();
    this.#gestures.forgetTaps();
  }

  next(now: number): Input {
    const input = this.#held.next();
    return this.#gestures.hasStillFinger(now) ? { ...input, fire: true } : input;
  }

  #drag(by: number): void {
    const [least, most] = this.scheme.reach;
    const aim = (this.#held.aim ?? this.#host.playerX()) + by;
    this.#held.aim = Math.min(Math.max(aim, least), most);
  }
}
