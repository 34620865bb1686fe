import { PLAYER_FIGURE, TUBE_WIDTH } from "../../assembly/contract.ts";
import type { GameName } from "../../worker/common.ts";
import { type ArcadeError, asArcadeError } from "../../worker/errors.ts";
import { type Appearance, Handheld } from "../case/handheld.ts";
import { type Brought, listenToDrops } from "../files/drop.ts";
import { VIEWS } from "../games/list.ts";
import type { GameView } from "../games/view.ts";
import type { Command } from "../input/actions.ts";
import { Controls } from "../input/controls.ts";
import { unlockMouse } from "../input/mouse.ts";
import type { Menu, Page } from "../menu/menu.ts";
import { Speaker } from "../sound/speaker.ts";
import { LEVEL_FIELDS } from "../storage/sets.ts";
import { readSettings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Words } from "../strings/words.ts";
import { Screen } from "../tube/screen.ts";
import { borrowEngine, distrustEngine } from "./connection.ts";
import { Director } from "./director.ts";
import { FrameLoop } from "./frame-loop.ts";
import { type ArcadeStatus, type HookList, IDLE } from "./hooks.ts";
import { lazily } from "./lazily.ts";
import type { Wiring } from "./match.ts";
import { Presence } from "./presence.ts";
import type { Programme } from "./programme.ts";
import { Scope } from "./scope.ts";

export interface Owner {
  hooks: HookList;
  store: Store;
  words: Words;
  /** The player moved the sound switch. */
  toggleSound(): void;
  /** Loads again, with the player's stored choice in place of the page's `overruled` fields. */
  reload(game?: GameName, overruled?: string[]): void;
}

/** Joins the case, the tube, the controls and the speaker, and loads a game into them. */
export class Cabinet {
  readonly wiring: Wiring;
  readonly owner: Owner;
  director: Director | undefined;
  readonly #scope = new Scope();
  readonly #loop = new FrameLoop((now) => this.#frame(now));
  /** Lasts from one `load` to the next. */
  #tenancy: Scope | undefined;
  #menu: Menu | undefined;
  #failed = false;
  /** Start was pressed before the game had loaded. */
  #eager = false;

  constructor(root: ShadowRoot, owner: Owner) {
    const scope = this.#scope;
    const { hooks, store, words } = owner;
    const wake = (): void => this.#loop.wake();
    const handheld = new Handheld(scope, root, words, (pixels) => {
      screen.tube.resize(pixels);
      // Resizing wipes the canvas, and the next frame would come too late to hide that.
      this.#draw(performance.now());
      wake();
    });
    const screen = new Screen(handheld.canvas);
    const speaker = new Speaker();
    const controls = new Controls(scope, handheld, {
      command: (command) => this.command(command),
      running: () => (this.#running ? this.status().phase : undefined),
      playerX: () => screen.phosphor.poseOf(PLAYER_FIGURE)?.x ?? TUBE_WIDTH / 2,
      wantsLock: () => readSettings(store).pointerLock === true,
    });
    const presence = new Presence(scope, handheld.canvas, () => {
      if (!presence.seen) controls.releaseAll();
      this.director?.match?.notice();
    });
    for (const type of ["keydown", "pointerup", "click"]) {
      scope.listen(handheld.body, type, () => this.status().paused || speaker.touch());
    }
    scope.listen(window, "pagehide", () => this.director?.command("halt"));
    listenToDrops(scope, handheld.frame, (brought) => this.open(brought).catch(() => {}));
    this.owner = owner;
    this.wiring = {
      ...{ handheld, screen, speaker, words, controls, presence, hooks, store, wake },
      fail: (error) => this.fail(asArcadeError(error)),
      openMenu: (page) => this.#openMenu(page),
    };
  }

  status(): ArcadeStatus {
    return this.director?.match?.status() ?? { ...IDLE };
  }

  dress(appearance: Appearance, sound: boolean): void {
    const { handheld, screen, speaker, wake } = this.wiring;
    screen.tube.setLook(handheld.dress(appearance));
    handheld.keypad.showSound(sound);
    speaker.on = sound;
    this.director?.match?.refresh();
    wake();
  }

  /** Resolves when the demo is on the tube, or when another load has taken this one's place. */
  async load(programme: Programme, alsoAwaited: Promise<void>): Promise<void> {
    const { handheld, controls, words } = this.wiring;
    const tenancy = new Scope();
    const loading = lazily<{ view: object }>(programme.game, VIEWS[programme.game]);
    // Borrowed before the last game lets go, so that the worker lives on.
    const arriving = Promise.all([borrowEngine(tenancy), loading, alsoAwaited]);
    this.#unload();
    this.#tenancy = tenancy;
    this.#failed = false;
    handheld.glass.showFault();
    handheld.showState("off", words("loading"), false);
    const current = (): boolean => this.#tenancy === tenancy;
    const fail = (error: unknown): void => void (current() && this.wiring.fail(error));
    try {
      const [engine, module] = await arriving;
      const view = module.view as GameView;
      const outlines = await engine.outlines(programme.game);
      if (!current()) return;
      handheld.showGame(view);
      controls.scheme = view.scheme;
      const director = new Director(
        { programme, engine, view, outlines },
        { ...this.wiring, fail },
      );
      tenancy.onClose(() => director.close());
      await director.open({ demo: true });
      if (!current()) return;
      this.director = director;
      this.#menu?.refresh();
      if (this.#eager) director.command("start");
      this.#eager = false;
    } catch (error) {
      if (!current()) return;
      fail(error);
      throw asArcadeError(error);
    }
  }

  /** Takes in a player's files, and says on the glass how that went. */
  async open(brought: Promise<Brought>): Promise<void> {
    const { handheld, store, words, hooks } = this.wiring;
    try {
      const [{ importFiles, readBrought }, files] = await Promise.all([
        lazily("files", () => import("../files/import.ts")),
        brought,
      ]);
      const read = await readBrought(files);
      const { game, lines, levels } = importFiles(
        read,
        store,
        words,
        this.director?.loaded.programme,
      );
      this.#menu?.close();
      if (levels || !this.director?.match?.live)
        this.owner.reload(game, levels ? LEVEL_FIELDS : []);
      handheld.glass.showNotice(...lines);
      handheld.focus();
    } catch (error) {
      this.#menu?.close();
      this.director?.command("halt");
      handheld.glass.showNotice(words("notOpened"), asArcadeError(error).message);
      hooks.call("error", asArcadeError(error));
      throw asArcadeError(error);
    }
  }

  command(command: Command | "fire" | "tap"): void {
    const { fullScreen, glass } = this.wiring.handheld;
    glass.showNotice();
    if (command === "halt") fullScreen.leave();
    if (command === "sound") this.owner.toggleSound();
    else if (command === "fullScreen") fullScreen.toggle();
    else if (command === "menu")
      this.#openMenu(this.director?.loaded.view.hasLevels ? "game" : "help");
    else if (this.director) this.director.command(command);
    else if (command === "start" && this.#failed) this.owner.reload();
    else if (command === "start") this.#eager = true;
  }

  /** Stops the game, and says why on the glass. */
  fail(error: ArcadeError): void {
    const { handheld, words, hooks } = this.wiring;
    if (error.code === "worker-failed" || error.code === "wasm-failed") distrustEngine();
    this.#menu?.close();
    this.#unload();
    this.#failed = true;
    this.#eager = false;
    handheld.glass.showFault(words("failed"), error.message, words("tryAgain"));
    handheld.showState("red", words("failed"), false);
    hooks.call("error", error);
  }

  close(): void {
    this.#unload();
    this.#scope.close();
    this.wiring.speaker.close();
    this.#loop.stop();
  }

  get #running(): boolean {
    const match = this.director?.match;
    return match?.live === true && !match.paused;
  }

  #openMenu(page: Page): void {
    if (!this.director) return;
    this.director.command("halt");
    lazily("menu", () => import("../menu/menu.ts")).then(
      ({ Menu }) => {
        this.#menu ??= new Menu(this);
        this.#menu.open(page);
      },
      (error: ArcadeError) => this.wiring.handheld.glass.showNotice(error.message),
    );
  }

  #unload(): void {
    const { screen, handheld, wake } = this.wiring;
    this.#tenancy?.close();
    this.#tenancy = undefined;
    this.director = undefined;
    screen.begin(undefined);
    screen.announce(undefined);
    handheld.glass.showOffers([], 0);
    wake();
  }

  #frame(now: number): boolean {
    const { screen, presence, handheld } = this.wiring;
    // The worker is asked first, so that it works while this thread draws.
    const moving = this.director?.pump(now) ?? false;
    const settled = this.#draw(now);
    if (!this.#running) unlockMouse(handheld.frame);
    const goesOn = presence.seen && (moving || !settled);
    if (!goesOn) screen.rest();
    return goesOn;
  }

  #draw(now: number): boolean {
    const { screen, presence } = this.wiring;
    screen.still = presence.still;
    return screen.draw(now, this.director?.match?.paused ?? false);
  }
}
