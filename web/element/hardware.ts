import { PLAYER_FIGURE, TUBE_WIDTH } from "../../assembly/core/contract.ts";
import type { Face } from "../case/face.ts";
import { type Appearance, Handheld } from "../case/handheld.ts";
import { Presence } from "../case/presence.ts";
import { Vibrator } from "../case/vibrator.ts";
import { WakeLock } from "../case/wake-lock.ts";
import { Controls, type ControlsHost } from "../input/controls.ts";
import type { KeyMap } from "../input/keyboard.ts";
import { unlockMouse } from "../input/mouse.ts";
import { ONE_COLOUR, suitsHues } from "../kit/finishes.ts";
import { FrameLoop } from "../kit/frame-loop.ts";
import type { Scope } from "../kit/scope.ts";
import type { Words } from "../kit/words.ts";
import type { Loaded } from "../play/load.ts";
import type { Halt } from "../play/machine.ts";
import type { Devices } from "../play/presenter.ts";
import { loudnessOf } from "../sound/loudness.ts";
import { SoundOffer } from "../sound/offer.ts";
import { type Sounds, Speaker } from "../sound/speaker.ts";
import type { Settings } from "../storage/settings.ts";
import { Display } from "../tube/display.ts";
import type { Screen } from "../tube/screen.ts";

export interface HardwareHost
  extends Pick<ControlsHost, "command" | "running" | "live" | "wantsLock" | "hintsChanged"> {
  halt(reason: Halt): void;
  presenceChanged(): void;
  /** Called before each drawing. Returns whether the game is moving. */
  frame(now: number): boolean;
  paused(): boolean;
  /** Whether a player's game or a replay is under way, and not paused. */
  active(): boolean;
}

/** Builds the devices, connects them to each other, and runs the frame loop. */
export class Hardware implements Devices {
  readonly handheld: Handheld;
  readonly screen: Screen;
  readonly speaker = new Speaker();
  readonly soundOffer = new SoundOffer();
  readonly vibrator = new Vibrator();
  readonly controls: Controls;
  readonly presence: Presence;
  readonly #display: Display;
  readonly #host: HardwareHost;
  readonly #wakeLock = new WakeLock();
  readonly #loop = new FrameLoop((now) => this.#frame(now));

  constructor(scope: Scope, root: ShadowRoot, words: Words, host: HardwareHost) {
    this.#host = host;
    this.handheld = new Handheld(scope, root, words, (pixels) => {
      this.#display.resize(pixels);
      // Resizing wipes the canvas, and the next frame would come too late to hide that.
      this.#draw(performance.now());
      this.redraw();
    });
    this.#display = new Display(this.handheld.canvas);
    this.screen = this.#display.screen;
    this.controls = new Controls(scope, this.handheld, {
      ...host,
      seen: () => this.presence.seen,
      padPressed: () => host.paused() || this.speaker.touch("byPad"),
      canHalt: () => host.active() || this.handheld.fullScreen.isOn,
      playerX: () => this.screen.phosphor.poseOf(PLAYER_FIGURE)?.x ?? TUBE_WIDTH / 2,
    });
    this.presence = new Presence(scope, this.handheld.canvas, () => {
      if (!this.presence.seen) this.controls.releaseAll();
      host.presenceChanged();
      this.redraw();
    });
    for (const type of ["keydown", "pointerup", "click"]) {
      scope.listen(this.handheld.body, type, () => host.paused() || this.speaker.touch());
      // A page may start and steer the game with buttons of its own.
      scope.listen(window, type, () => host.active() && this.speaker.touch(), { capture: true });
    }
    this.handheld.fullScreen.onLost = () => host.halt("fullScreenLost");
    scope.listen(window, "pagehide", () => host.halt("pageClosing"));
    scope.onClose(() => {
      this.speaker.close();
      this.#wakeLock.hold(false);
      this.#loop.stop();
    });
  }

  readonly redraw = (): void => this.#loop.wake();

  dress(
    options: Appearance & { sound: boolean; keys?: KeyMap },
    settings: Settings,
    game: Loaded | undefined,
  ): void {
    const { handheld, speaker, controls } = this;
    const { wideView, leftHanded, vibration = false } = settings;
    const look = handheld.dress({ ...options, wideView, leftHanded }, game && faceOf(game));
    const oneColour = settings.oneColour === true || !suitsHues(options.finish, look);
    this.#display.dress({ ...look, oneColour }, settings);
    handheld.frame.style.setProperty(ONE_COLOUR, oneColour ? "var(--light)" : null);
    handheld.keypad.showSound(options.sound);
    speaker.tune(options.sound, game && soundsOf(game, settings));
    speaker.loudness = loudnessOf(settings.loudness);
    const hasChosen = options.sound || settings.sound !== undefined || settings.soundOffered;
    this.soundOffer.isDue = !hasChosen && !options.bare;
    this.vibrator.on = vibration;
    if (game) controls.scheme = game.view.scheme;
    controls.bind(options.keys, game && settings.keys?.[game.view.name]);
  }

  #frame(now: number): boolean {
    this.controls.pollPads();
    // The worker is asked first, so that it works while this thread draws.
    const moving = this.#host.frame(now);
    this.#display.time(now, moving);
    this.#wakeLock.hold(moving && this.#host.active());
    const settled = this.#draw(now);
    if (!this.#host.running()) unlockMouse(this.handheld.frame);
    const goesOn = this.presence.seen && (moving || !settled);
    if (!goesOn) this.screen.rest();
    return goesOn;
  }

  #draw(now: number): boolean {
    this.screen.still = this.presence.still;
    return this.screen.draw(now, this.#host.paused());
  }
}

function soundsOf({ view }: Loaded, { soundSets }: Settings): Sounds {
  return view.soundSets?.choices[soundSets?.[view.name] ?? ""]?.sounds ?? view.sounds;
}

function faceOf({ view: { captions, lifeMark, scheme }, words }: Loaded): Face {
  return {
    name: words(captions.name),
    help: words(captions.help),
    fire: words(captions.fire),
    level: words(captions.level),
    lives: words(captions.lives),
    lifeMark,
    lifts: scheme.lifts === true,
  };
}
