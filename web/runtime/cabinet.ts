import { ArcadeError, asArcadeError, messageOf } from "../../worker/errors.ts";
import { type Appearance, Handheld } from "../case/handheld.ts";
import { VIEWS } from "../games/list.ts";
import type { GameView } from "../games/view.ts";
import type { Command } from "../input/actions.ts";
import { Controls } from "../input/controls.ts";
import { Speaker } from "../sound/speaker.ts";
import { en } from "../strings/en.ts";
import { wordsOf } from "../strings/words.ts";
import { Screen } from "../tube/screen.ts";
import { borrowEngine, distrustEngine } from "./connection.ts";
import { Director, NO_GAME, type Programme, type Wiring } from "./director.ts";
import { FrameLoop } from "./frame-loop.ts";
import type { ArcadeStatus, HookList } from "./hooks.ts";
import { Presence } from "./presence.ts";
import { Scope } from "./scope.ts";

export interface Owner {
  hooks: HookList;
  /** The player moved the sound switch. */
  toggleSound(): void;
  /** The player pressed Start on a case that is out of order. */
  retry(): void;
}

export const IDLE: ArcadeStatus = { ...NO_GAME, paused: false, demo: false };

/** Joins the case, the tube, the controls and the speaker, and loads a game into them. */
export class Cabinet {
  readonly #scope = new Scope();
  readonly #owner: Owner;
  readonly #wiring: Wiring;
  readonly #loop = new FrameLoop((now) => this.#frame(now));
  /** Lasts from one `load` to the next. */
  #tenancy: Scope | undefined;
  #director: Director | undefined;
  #failed = false;
  /** Start was pressed before the game had loaded. */
  #eager = false;

  constructor(root: ShadowRoot, owner: Owner) {
    const scope = this.#scope;
    const words = wordsOf(en);
    const wake = (): void => this.#loop.wake();
    const handheld = new Handheld(scope, root, words, (pixels) => {
      screen.tube.resize(pixels);
      // Resizing wipes the canvas, and the next frame would come too late to hide that.
      this.#draw(performance.now());
      wake();
    });
    const screen = new Screen(handheld.canvas);
    const speaker = new Speaker();
    const controls = new Controls(scope, handheld.body, {
      command: (command) => this.#command(command),
      playerX: () => this.#director?.playerX() ?? 0.5,
      tubeWidth: () => handheld.fit.tubeWidth,
      showDown: (actions) => handheld.keypad.showDown(actions),
    });
    const presence = new Presence(scope, handheld.canvas, () => {
      if (!presence.seen) controls.releaseAll();
      this.#director?.notice();
    });
    for (const type of ["keydown", "pointerup", "click"]) {
      scope.listen(handheld.body, type, () => this.status().paused || speaker.touch());
    }
    scope.listen(window, "pagehide", () => this.#director?.command("halt"));
    const fail = (error: unknown): void => this.fail(asArcadeError(error));
    const { hooks } = owner;
    this.#owner = owner;
    this.#wiring = { handheld, screen, speaker, words, controls, presence, hooks, wake, fail };
  }

  status(): ArcadeStatus {
    return this.#director?.status() ?? { ...IDLE };
  }

  focus(options?: FocusOptions): void {
    this.#wiring.handheld.focus(options);
  }

  dress(appearance: Appearance, sound: boolean): void {
    const { handheld, screen, speaker, wake } = this.#wiring;
    screen.tube.setLook(handheld.dress(appearance));
    handheld.keypad.showSound(sound);
    speaker.on = sound;
    wake();
  }

  /** Resolves when the demo is on the tube, or when another load has taken this one's place. */
  async load(programme: Programme): Promise<void> {
    const { handheld, controls, words } = this.#wiring;
    const tenancy = new Scope();
    // Borrowed before the last game lets go, so that the worker lives on.
    const arriving = Promise.all([borrowEngine(tenancy), loadView(programme)]);
    this.#unload();
    this.#tenancy = tenancy;
    this.#failed = false;
    handheld.showFault(undefined);
    handheld.showState("off", words("loading"), false);
    const current = (): boolean => this.#tenancy === tenancy;
    const fail = (error: unknown): void => void (current() && this.#wiring.fail(error));
    try {
      const [engine, view] = await arriving;
      const outlines = await engine.outlines(programme.game);
      if (!current()) return;
      handheld.showGame(view);
      controls.scheme = view.scheme;
      const loaded = { programme, engine, view, outlines };
      const director = new Director(loaded, { ...this.#wiring, fail });
      tenancy.onClose(() => director.close());
      await director.open(true);
      if (!current()) return;
      this.#director = director;
      if (this.#eager) director.command("start");
      this.#eager = false;
    } catch (error) {
      if (!current()) return;
      fail(error);
      throw asArcadeError(error);
    }
  }

  /** Stops the game, and says why on the glass. */
  fail(error: ArcadeError): void {
    const { handheld, words, hooks } = this.#wiring;
    if (error.code === "worker-failed" || error.code === "wasm-failed") distrustEngine();
    this.#unload();
    this.#failed = true;
    this.#eager = false;
    handheld.showFault(error.message);
    handheld.showState("red", words("failed"), false);
    hooks.call("error", error);
  }

  close(): void {
    this.#unload();
    this.#scope.close();
    this.#wiring.speaker.close();
    this.#loop.stop();
  }

  #unload(): void {
    const { screen, wake } = this.#wiring;
    this.#tenancy?.close();
    this.#tenancy = undefined;
    this.#director = undefined;
    screen.begin(undefined);
    screen.announce(undefined);
    wake();
  }

  #command(command: Command | "fire"): void {
    const { fullScreen } = this.#wiring.handheld;
    if (command === "halt") fullScreen.leave();
    if (command === "sound") this.#owner.toggleSound();
    else if (command === "fullScreen") fullScreen.toggle();
    else if (this.#director) this.#director.command(command);
    else if (command === "start" && this.#failed) this.#owner.retry();
    else if (command === "start") this.#eager = true;
  }

  #frame(now: number): boolean {
    const { screen, presence } = this.#wiring;
    // The worker is asked first, so that it works while this thread draws.
    const moving = this.#director?.pump(now) ?? false;
    const settled = this.#draw(now);
    const goesOn = presence.seen && (moving || !settled);
    if (!goesOn) screen.rest();
    return goesOn;
  }

  #draw(now: number): boolean {
    const { screen, presence } = this.#wiring;
    screen.still = presence.still;
    return screen.draw(now, this.status().paused);
  }
}

async function loadView({ game }: Programme): Promise<GameView> {
  try {
    return (await VIEWS[game]()).view;
  } catch (cause) {
    throw new ArcadeError("load-failed", `could not load ${game}: ${messageOf(cause)}`, { cause });
  }
}
