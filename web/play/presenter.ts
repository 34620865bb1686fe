import { PLAYER_FIGURE } from "../../assembly/core/contract.ts";
import { MissingPart } from "../../common/base/lazily.ts";
import type { Input, Status } from "../../common/engine/types.ts";
import type { Advance } from "../../common/games/types.ts";
import type { Handheld } from "../case/handheld.ts";
import type { Presence } from "../case/presence.ts";
import type { Progress } from "../case/progress.ts";
import type { Vibrator } from "../case/vibrator.ts";
import type { Hold } from "../input/actions.ts";
import type { Controls } from "../input/controls.ts";
import { keysInHand } from "../input/key-names.ts";
import type { CommonKey } from "../kit/common-words.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { SoundOffer } from "../sound/offer.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { Screen } from "../tube/screen.ts";
import type { ArcadeStatus } from "./hooks.ts";
import type { LiveGame } from "./live-game.ts";
import type { Loaded } from "./load.ts";
import { isLive, type State } from "./machine.ts";
import { ON_THE_CARD } from "./offers.ts";
import type { Role } from "./opening.ts";
import type { Offer } from "./play.ts";
import type { ScoreBook } from "./score-book.ts";
import { StatusPanel } from "./status-panel.ts";
import { Predictor } from "./steering.ts";
import type { TickPump } from "./tick-pump.ts";
import type { Show, Summary } from "./view.ts";

export interface Devices {
  handheld: Handheld;
  screen: Screen;
  speaker: Speaker;
  soundOffer: SoundOffer;
  vibrator: Vibrator;
  controls: Controls;
  presence: Presence;
}

/** What is made afresh for each game. */
interface Showing {
  show: Show;
  panel: StatusPanel;
  predictor: Predictor;
  role: Role;
  /** From the end of one level to the end of the next. */
  offersSound?: boolean;
}

/** The only part of play that touches the devices. It shows and sounds, and decides nothing. */
export class Presenter {
  readonly #devices: Devices;
  readonly #phrasebook: Phrasebook;
  readonly #words: Words;
  readonly #redraw: () => void;
  #showing: Showing | undefined;

  constructor(devices: Devices, phrasebook: Phrasebook, redraw: () => void) {
    this.#devices = devices;
    this.#phrasebook = phrasebook;
    this.#words = phrasebook.words();
    this.#redraw = redraw;
  }

  get seen(): boolean {
    return this.#devices.presence.seen;
  }

  get still(): boolean {
    return this.#devices.presence.still;
  }

  get canSave(): boolean {
    return this.#showing?.show.canSave === true;
  }

  get canMoveOn(): boolean {
    return this.#showing?.show.canMoveOn === true;
  }

  summary(): Summary {
    return this.#showing?.show.summary?.() ?? {};
  }

  scenes(): HTMLCanvasElement[] {
    return this.#showing?.show.scenes?.() ?? [this.#devices.handheld.canvas];
  }

  input(now: number): Input {
    return this.#devices.controls.next(now);
  }

  tap(hold: Hold): void {
    this.#devices.controls.tap(hold);
  }

  notify(key: CommonKey): void {
    this.#devices.handheld.glass.showNotice(this.#words(key));
  }

  /** Whoever asked for a missing part has said so already, with a key to try again. */
  warn(error: Error): void {
    if (!(error instanceof MissingPart)) this.#devices.handheld.glass.showNotice(error.message);
  }

  showCatchingUp(canCancel: boolean): Progress {
    const cancel = canCancel ? this.#words("cancel") : undefined;
    return this.#devices.handheld.glass.showProgress(this.#words("catchingUp"), cancel);
  }

  begin(loaded: Loaded, game: LiveGame, saved?: ScoreBook): void {
    const { role, scores } = game;
    const { handheld, screen, controls } = this.#devices;
    const demo = role === "demo";
    const panel = new StatusPanel(handheld, screen, loaded.words, game);
    screen.announce(undefined);
    const show = loaded.view.show(loaded.outlines, {
      screen,
      scores,
      saved,
      demo,
      words: loaded.words,
      config: scores.config,
      pointerY: () => (role === "player" ? controls.pointerY : undefined),
      hand: () => controls.hand,
      announce: (banner) => demo || screen.announce(banner),
      say: (text) => panel.say(text),
    });
    this.#showing = { show, panel, predictor: new Predictor(), role };
    screen.begin(show);
    screen.expect(panel.upcoming());
    controls.forget();
  }

  bakeAhead(): void {
    this.#devices.screen.bakeAhead();
  }

  clear(): void {
    const { handheld, screen } = this.#devices;
    this.#showing = undefined;
    screen.begin(undefined);
    screen.announce(undefined);
    handheld.offers.show([]);
  }

  hold(paused: boolean): void {
    const { controls, speaker } = this.#devices;
    controls.forget();
    if (paused) speaker.rest();
    else speaker.touch();
    // Nothing is baked in a pause, in which the tube may have changed its size or its look.
    if (!paused && this.#showing?.role === "player") this.bakeAhead();
  }

  /** Draws and sounds the ticks that the worker has played on these inputs. */
  take({ frame, events, status }: Advance, before: Status, inputs: readonly Input[]): void {
    const { screen, speaker, soundOffer, vibrator, controls } = this.#devices;
    const showing = this.#showing as Showing;
    const { show, panel, predictor, role } = showing;
    if (status.phase !== before.phase) panel.say(undefined);
    show.take?.(frame, status);
    screen.take(frame, performance.now());
    predictor.confirm(inputs);
    for (const event of events) {
      show.react(event);
      if (role === "player") vibrator.feel(event);
    }
    if (role !== "demo") speaker.sound(events);
    if (role === "player" && status.phase === "cleared" && before.phase !== "cleared") {
      showing.offersSound = soundOffer.take();
    }
    // The next life starts afresh, wherever the last was heading.
    if (before.phase === "lost" && status.phase !== "lost") controls.forget();
    this.#redraw();
  }

  /** Tells the tube how far things have moved since the worker's last reply. */
  predict(pump: TickPump, moving: boolean, live: boolean): void {
    const { screen, controls } = this.#devices;
    const { show, predictor } = this.#showing as Showing;
    const { steering } = show;
    const from = screen.phosphor.poseOf(PLAYER_FIGURE)?.x;
    const steered = moving && live && steering && from !== undefined;
    screen.phosphor.lead = moving ? pump.lead : 0;
    screen.phosphor.steer(
      steered ? predictor.place(from, pump.pending, steering, controls.scheme.field) : undefined,
      pump.between,
    );
  }

  show(state: State, status: ArcadeStatus, offers: Offer[], standing: Offer[]): void {
    const { handheld, controls, speaker } = this.#devices;
    const words = this.#words;
    if (state.name === "failed") {
      const cause = this.#phrasebook.explain(state.error);
      handheld.glass.showFault(words("failed"), cause, words("tryAgain"));
      handheld.showState("red", words("failed"), false);
    } else if (this.#showing) {
      const keys = [...new Set([...standing, ...offers])]
        .filter((action) => !ON_THE_CARD.includes(action))
        .map((action) => {
          const [name] = keysInHand(controls.keys[action], controls.hand);
          const key =
            name && controls.hand !== "touch" ? this.#phrasebook.nameKey(action, "") : undefined;
          return { action, label: words(action), key, isDimmed: !offers.includes(action) };
        });
      const isWon = status.phase === "over" && this.summary().won === true;
      this.#showing.panel.show(state, status, speaker.isHeldBack, isWon);
      const offersSound = this.#showing.offersSound && !speaker.on && isLive(state);
      const sound = { action: "sound", label: words("trySound") } as const;
      handheld.offers.show(offersSound ? [...keys, sound] : keys);
    } else {
      handheld.glass.showFault();
      handheld.showState("off", words("loading"), false);
    }
    this.#redraw();
  }
}
