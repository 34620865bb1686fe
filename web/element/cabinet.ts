import { asArcadeError } from "../../common/base/errors.ts";
import type { Appearance } from "../case/handheld.ts";
import type { Action, Command } from "../input/actions.ts";
import { hintFor } from "../input/key-names.ts";
import type { KeyMap } from "../input/keyboard.ts";
import { askForFiles, listenToDrops, picked } from "../kit/drop.ts";
import { reloadIfMissing } from "../kit/retry.ts";
import { Scope } from "../kit/scope.ts";
import { type Loaded, type LoadRequest, loadGame } from "../play/load.ts";
import { isActive, isLive, isPaused } from "../play/machine.ts";
import type { Offer } from "../play/play.ts";
import { Presenter } from "../play/presenter.ts";
import { Shell } from "../play/shell.ts";
import { listSaves } from "../storage/saves.ts";
import { changeSettings, isChangeOfSettings, readSettings } from "../storage/settings.ts";
import { Features, type FeaturesHost } from "./features.ts";
import { Hardware } from "./hardware.ts";

/** What the page has asked for, beside the game. */
export interface CabinetOptions extends Appearance {
  sound: boolean;
  keys?: KeyMap;
  /** The address of a site that opens replay links. */
  site?: string;
}

/** What a cabinet needs from its element, which outlives it. */
export type CabinetHost = Omit<FeaturesHost, "applySettings" | "command" | "site">;

/** Joins the hardware, play and the features, and sends each command to the one that it is for. */
export class Cabinet {
  readonly hardware: Hardware;
  readonly play: Shell;
  readonly features: Features;
  readonly #host: CabinetHost;
  readonly #scope = new Scope();
  #options: CabinetOptions | undefined;
  /** The game that the case is dressed for. It stays while the next one loads. */
  #game: Loaded | undefined;
  #hints = "";

  constructor(root: ShadowRoot, host: CabinetHost) {
    const { hooks, store, phrasebook } = host;
    const scope = this.#scope;
    const words = phrasebook.words();
    const hardware = new Hardware(scope, root, words, {
      command: (command) => this.command(command),
      halt: (reason) => play.send({ type: "halt", reason }),
      presenceChanged: () => play.checkPresence(),
      frame: (now) => play.frame(now),
      running: () => (play.state.name === "playing" ? play.status().phase : undefined),
      paused: () => isPaused(play.state),
      active: () => isActive(play.state),
      live: () => isLive(play.state),
      hintsChanged: () => this.#apply(),
      wantsLock: () => readSettings(store).pointerLock === true,
    });
    const play: Shell = new Shell(store, new Presenter(hardware, phrasebook, hardware.redraw), {
      hooks,
      hasCase: () => !this.#options?.bare,
      inserted: (game) => {
        this.#game = game;
        this.#apply();
      },
      changed: () => this.features.follow(),
      askName: () => this.features.openMenu("name"),
      gameFailed: (error) => this.features.reportFault(error),
      playNext: host.playNext,
    });
    const { controls } = hardware;
    phrasebook.nameKey = (action, which) =>
      hintFor(controls.keys[action as Action], which, controls.hand, phrasebook.language);
    hardware.speaker.onChange = () => play.refresh();
    hardware.soundOffer.onMade = () => changeSettings(store, { soundOffered: true });
    this.#host = host;
    this.hardware = hardware;
    this.play = play;
    this.features = new Features(play, hardware, {
      ...host,
      applySettings: () => this.#apply(),
      command: (command) => this.command(command),
      site: () => this.#options?.site,
    });

    const { frame, glass, forcedColours } = hardware.handheld;
    scope.listen(forcedColours, "change", () => this.#apply());
    listenToDrops(scope, frame, (brought) => this.features.openFiles(brought).catch(() => {}));
    // Another tab may change the keys or the picture.
    scope.onClose(store.watch((event) => isChangeOfSettings(event) && this.#apply()));
    store.reportDamage((name) => glass.showNotice(words("setAside", { name })));
  }

  dress(options: CabinetOptions): void {
    this.#options = options;
    this.#apply();
  }

  /** Resolves when a game is on the tube, or when another load has taken this one's place. */
  async load(request: LoadRequest): Promise<void> {
    try {
      await this.play.load((scope) => loadGame(scope, request, this.#host.phrasebook));
    } finally {
      this.features.refreshMenu();
    }
  }

  command(command: Command | "fire" | "tap" | "help"): void {
    const { play } = this;
    const { fullScreen, glass } = this.hardware.handheld;
    const dismisses = command === "tap" && glass.hasNotice && play.state.name !== "playing";
    glass.showNotice();
    if (dismisses) return;
    switch (command) {
      case "sound":
        this.#host.toggleSound();
        break;
      case "fullScreen":
        fullScreen.toggle();
        break;
      case "menu":
        this.features.openMenu();
        break;
      case "help":
        this.features.openMenu("help");
        break;
      case "halt":
        fullScreen.leave();
        play.send({ type: "halt", reason: "player" });
        break;
      case "start":
      case "pause":
      case "fire":
      case "tap":
        if (play.state.name === "failed" && command === "start")
          void reloadIfMissing(play.state.error);
        if (!this.features.toggleReplay()) {
          play.send({ type: "press", key: command, now: performance.now() });
        }
        // Safari starts sound only inside the press, which may be on a button of the page's own.
        if (!isPaused(play.state)) this.hardware.speaker.touch();
        break;
      default:
        if (play.state.coming?.opening.role === "player") break;
        if (play.offers().includes(command)) {
          this.features
            .withRetry(() => this.#accept(command))
            .catch((error) => play.complain(asArcadeError(error)));
        } else if (command === "load") this.#askForSave();
    }
  }

  close(): void {
    this.#options = undefined;
    this.play.close();
    this.#scope.close();
  }

  /** Does something that is on offer. */
  async #accept(offer: Offer): Promise<void> {
    const { play, features } = this;
    const replay = play.replay as Uint8Array;
    if (offer === "sign") features.openMenu("name");
    if (offer === "restart") await play.open({ role: "player" });
    if (offer === "quit") await play.open({ role: "demo" });
    const isNamed = play.loaded?.view.saves?.named;
    if (offer === "save" && isNamed) features.openMenu("save");
    if (offer === "save" && !isNamed) await play.save();
    if (offer === "watch") await features.view(replay);
    if (offer === "keepReplay") await features.download(replay);
    if (offer === "share" || offer === "dare") await features.shareEnded();
    if (offer === "result") await features.showEnding();
    if (offer === "map" || offer === "shelf") features.openMenu(offer);
    if (offer === "photo") this.#askForFiles("image/*");
    if (offer === "load") {
      const saves = listSaves(this.#host.store, (play.loaded as Loaded).view.name);
      const hasPoints = isLive(play.state) && play.status().score > 0;
      if (isNamed || saves.length > 1) features.openMenu("saves");
      else if (hasPoints) features.openMenu("load");
      else await play.open({ role: "player", save: saves[0] });
    }
  }

  /** In a game whose saves are also files, Load with none on the device asks for one. */
  #askForSave(): void {
    const { view } = this.play.loaded ?? {};
    if (!view?.saves?.download || listSaves(this.#host.store, view.name).length > 0) return;
    this.play.send({ type: "halt", reason: "menu" });
    this.#askForFiles();
  }

  #askForFiles(accept?: string): void {
    const open = (files: File[]) => this.features.openFiles(Promise.resolve(picked(files)));
    askForFiles((files) => open(files).catch(() => {}), accept);
  }

  /** The player's settings outrank the page's options, which outrank the game's defaults. */
  #apply(): void {
    if (!this.#options) return;
    this.hardware.dress(this.#options, readSettings(this.#host.store), this.#game);
    this.play.refresh();
    this.#tellHints();
  }

  #tellHints(): void {
    if (!this.#game) return;
    const { view, words } = this.#game;
    const hints = words(view.captions[this.hardware.controls.hand === "touch" ? "touch" : "keys"]);
    if (hints !== this.#hints) this.#host.hooks.call("hints", hints);
    this.#hints = hints;
  }
}
