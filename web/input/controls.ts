import { TUBE_WIDTH } from "../../assembly/core/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import type { Input, Status } from "../../common/engine/types.ts";
import type { Scope } from "../kit/scope.ts";
import { type Action, type Command, HOLDS, type Hold, isHold, type Listener } from "./actions.ts";
import { listenToCaseKeys } from "./case-keys.ts";
import { onFocusLoss } from "./focus-loss.ts";
import { setPlayedByHand, withPads } from "./gamepads.ts";
import { Gestures } from "./gestures.ts";
import { HandWatch } from "./hand.ts";
import { Held } from "./held.ts";
import { keepFingers, keepKeys } from "./keep-from-page.ts";
import type { Hand } from "./key-names.ts";
import { actionNamed, COMMON_KEYS, type KeyMap, listenToKeys, takenWith } from "./keyboard.ts";
import { listenToMouse } from "./mouse.ts";
import { type Point, planeOf } from "./plane.ts";

/** How one game is steered. */
export interface Scheme {
  keys: KeyMap;
  /** Where on the tube an input's `x` of 0 lies, and how far it is from there to 1. */
  field: readonly [left: number, width: number];
  /** The least and most `x` that the player's piece can reach. */
  reach: readonly [number, number];
  /** The piece goes where the mouse points. If not, the mouse drags it as a finger does. */
  followsMouse?: boolean;
  /** A finger that rests on the case holds Fire. */
  firesWhileTouched?: boolean;
  /** A finger that has dragged fires as it lifts. */
  firesOnRelease?: boolean;
  /** The mouse's left button holds Fire. If not, it serves, and in play it is `up`. */
  clickFires?: boolean;
  /** Left and right are two buttons, as in pinball. A finger on either half of the case holds one. */
  holdsSides?: boolean;
  /** Between levels, a tap on this band of the tube chooses one of a row, and another takes it. */
  tapsChoose?: readonly [top: number, bottom: number];
  /** The piece also goes up and down. */
  lifts?: boolean;
}

/** What the controls need of the case. */
export interface Surface {
  body: HTMLElement;
  frame: HTMLElement;
  canvas: HTMLElement;
  focused: boolean;
  fullScreen: { isOn: boolean };
  keypad: { showDown(actions: Action[]): void };
}

export interface ControlsHost {
  /** Fire and taps come here too, because they also start a game. */
  command(command: Command | "fire" | "tap" | "help"): void;
  /** A device can no longer steer. */
  halt(reason: "padUnplugged" | "mouseFreed" | "focusLost"): void;
  /** Whether a player's game is under way, paused or not. */
  live(): boolean;
  /** The phase of the player's game, while it runs. */
  running(): Status["phase"] | undefined;
  seen(): boolean;
  /** A pad's button went down. The page hears no event for that. */
  padPressed(): void;
  /** Where the player's piece is on the tube. */
  playerX(): number;
  wantsLock(): boolean;
  /** Whether Esc has anything to stop or to leave. */
  canHalt(): boolean;
  /** The keys go by other names now, or another device is in hand. */
  hintsChanged(): void;
}

/** After this long without a key, a finger or the mouse, the player may have picked up a pad. */
const HANDS_OFF_MS = 1500;

/** Every way of playing, joined into commands and one input for each tick. */
export class Controls implements Listener {
  scheme: Scheme = { keys: COMMON_KEYS, field: [0, TUBE_WIDTH], reach: [0, 1] };
  /** The mouse's height on the tube, while it steers. */
  pointerY: number | undefined;
  /** The scheme's keys, under those that the page and the player have chosen. */
  keys: KeyMap = COMMON_KEYS;
  /** Asks the pads at once. Until there is one, it says whether to look out for one. */
  pollPads = (): void => {
    const isInHand = this.#down.size > 0 || performance.now() - this.#usedAt < HANDS_OFF_MS;
    setPlayedByHand(this, isInHand && this.#host.running() !== undefined);
  };
  readonly #host: ControlsHost;
  readonly #case: Surface;
  readonly #held = new Held();
  readonly #gestures: Gestures;
  readonly #hand: HandWatch;
  readonly #down = new Map<string, Action>();
  #sentX: number | undefined;
  /** When a key, a finger or the mouse last did something. */
  #usedAt = -Infinity;
  /** Whether a tap has chosen among what is on offer between these levels. */
  #hasChosen = false;
  /** A page that steers by `send` has no need of the focus. */
  #steeredByPage = false;

  constructor(scope: Scope, handheld: Surface, host: ControlsHost) {
    const { body, frame, canvas } = handheld;
    const onTube = planeOf(canvas);
    const drag = (from: Point, to: Point): void => this.#drag(onTube(to).x - onTube(from).x);
    const steers = (): boolean =>
      this.scheme.followsMouse === true && host.running() !== undefined && handheld.focused;
    this.#host = host;
    this.#case = handheld;
    this.#hand = new HandWatch(scope, body, host.hintsChanged);
    listenToKeys(scope, body, {
      keys: () => this.keys,
      wants: (action) => action !== "halt" || host.canHalt(),
      press: (action, key) => this.#pressBound(action, key),
      release: (key) => this.release(key),
      releaseAll: () => this.releaseAll(),
    });
    listenToCaseKeys(scope, body, this);
    this.#gestures = new Gestures(scope, body, {
      ignores: ({ pointerType }) => pointerType === "mouse" && steers(),
      drag,
      tap: (place) => {
        const band = host.running() === "cleared" && this.scheme.tapsChoose;
        if (band) this.#choose(onTube(place), band);
        else if (!this.scheme.holdsSides) this.tap("fire");
        host.command("tap");
      },
      touch: (finger, place) => {
        if (!this.scheme.holdsSides || !host.running()) return;
        this.press(onTube(place).x < TUBE_WIDTH / 2 ? "left" : "right", `finger ${finger}`);
      },
      untouch: (finger) => this.release(`finger ${finger}`),
      dragged: () => this.scheme.firesOnRelease && this.tap("fire"),
      cancel: () => this.#held.forget(),
    });
    this.#listenToPads(scope);
    listenToMouse(scope, frame, {
      steers,
      startsOn: (target) => target === canvas && this.scheme.followsMouse === true,
      start: () => host.command("fire"),
      wantsLock: host.wantsLock,
      point: (place) => {
        const { x, y } = onTube(place);
        this.#aimAt((x - this.scheme.field[0]) / this.scheme.field[1]);
        this.pointerY = y;
      },
      drag,
      button: (button) => {
        const serves = button === "right" || (button === "left" && host.running() === "ready");
        if (this.scheme.clickFires && button === "left") this.press("fire", "mouse");
        else this.tap(serves ? "fire" : button === "left" ? "up" : "down");
      },
      tap: (hold) => this.tap(hold),
      lockLost: () => host.halt("mouseFreed"),
    });
    scope.listen(window, "mouseup", () => this.release("mouse"), { capture: true });
    keepKeys(scope, frame, body);
    keepFingers(scope, frame, body, () => host.running() !== undefined);
    const needsFocus = (): boolean => host.running() !== undefined && !this.#steeredByPage;
    onFocusLoss(scope, frame, needsFocus, () => host.halt("focusLost"));
    scope.listen(window, "blur", () => {
      // A game in a frame may be steered from the page around it.
      if (!this.#steeredByPage || window === window.top) host.halt("focusLost");
    });
  }

  get hand(): Hand {
    return this.#hand.hand;
  }

  /** A key given to one action is taken from any other. */
  bind(...choices: (KeyMap | undefined)[]): void {
    this.keys = this.scheme.keys;
    for (const chosen of choices) {
      const taken = Object.values(chosen ?? {})
        .flat()
        .flatMap(takenWith);
      const rest = Object.entries(this.keys).map(([action, names]) => [
        action,
        names.filter((name) => !taken.includes(name)),
      ]);
      this.keys = { ...Object.fromEntries(rest), ...chosen };
    }
  }

  /** Holds a page's own input until the next. */
  send(input: Input): void {
    for (const hold of HOLDS) {
      if (!input[hold]) this.release(`sent ${hold}`);
      else if (!this.#down.has(`sent ${hold}`)) this.press(hold, `sent ${hold}`);
    }
    this.#sentX = input.x;
    this.#steeredByPage = true;
  }

  press(action: Action, source: string): void {
    this.#down.set(source, action);
    this.#showDown();
    if (action === "left" || action === "right") this.pointerY = undefined;
    if (isHold(action)) this.#held.press(action, source);
    if (!isHold(action) || action === "fire") this.#host.command(action);
  }

  release(source: string): void {
    this.#held.release(source);
    if (this.#down.delete(source)) this.#showDown();
  }

  releaseAll(): void {
    this.#held.clear();
    this.#gestures.clear();
    this.#down.clear();
    this.#showDown();
  }

  tap(hold: Hold): void {
    this.#held.tap(hold);
  }

  /** Drops the taps and the aim that were meant for a moment now past. */
  forget(): void {
    this.#held.forget();
    this.#gestures.forgetTaps();
  }

  next(now: number): Input {
    const input = this.#held.next(this.scheme.holdsSides);
    this.#hasChosen &&= this.#host.running() === "cleared";
    if (this.#sentX !== undefined) input.x = this.#sentX;
    const firing = this.scheme.firesWhileTouched && this.#gestures.hasStillFinger(now);
    return firing ? { ...input, fire: true } : input;
  }

  /** The hints offer the keyboard's and the pad's way into the menu "for help". */
  #pressBound(action: Action, source: string): void {
    if (action === "menu") this.#host.command("help");
    else this.press(action, source);
  }

  #listenToPads(scope: Scope): void {
    const [host, { frame, body, fullScreen }] = [this.#host, this.#case];
    const actionOf = (name: string): Action | undefined => actionNamed(this.keys, name);
    for (const type of ["keyup", "pointerdown", "pointermove"]) {
      scope.listen(frame, type, () => {
        this.#usedAt = performance.now();
      });
    }
    scope.onClose(() => setPlayedByHand(this, false));
    withPads(scope, ({ addTarget }) => {
      setPlayedByHand(this, false);
      scope.listen(window, "gamepaddisconnected", () => host.halt("padUnplugged"));
      this.pollPads = addTarget(scope, {
        frame,
        body,
        actionOf,
        seen: host.seen,
        fillsScreen: () => fullScreen.isOn,
        game: () => (host.running() ? "running" : host.live() ? "paused" : undefined),
        used: () => {
          this.#hand.take("pad");
          host.padPressed();
        },
        press: (name) => {
          const action = actionOf(name);
          if (action) this.#pressBound(action, name);
        },
        release: (name) => this.release(name),
      });
    });
  }

  /** One of the row is lit from the start, and the first tap must not take even that. */
  #choose({ x, y }: Point, [top, bottom]: readonly [number, number]): void {
    if (y < top || y > bottom) return;
    this.#aimAt(x / TUBE_WIDTH);
    if (this.#hasChosen) this.tap("fire");
    this.#hasChosen = true;
  }

  /** `by` is in tube units. */
  #drag(by: number): void {
    if (this.scheme.holdsSides) return;
    const [left, width] = this.scheme.field;
    this.pointerY = undefined;
    this.#aimAt((this.#held.aim ?? (this.#host.playerX() - left) / width) + by / width);
  }

  #aimAt(x: number): void {
    // A tube that is seen edge on has no place for the pointer.
    if (!Number.isNaN(x)) this.#held.aim = clamp(x, ...this.scheme.reach);
  }

  #showDown(): void {
    this.#case.keypad.showDown([...this.#down.values()]);
  }
}
