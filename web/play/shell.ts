import { type ArcadeError, asArcadeError } from "../../common/base/errors.ts";
import type { Input } from "../../common/engine/types.ts";
import type { Advance } from "../../common/games/types.ts";
import { Scope } from "../kit/scope.ts";
import { type AutosaveSlot, claimSlot, isAutosave } from "../storage/autosaves.ts";
import { hasSave } from "../storage/saves.ts";
import type { Store, StoreEvent } from "../storage/store.ts";
import { distrustEngine } from "./connection.ts";
import { type ArcadeStatus, type HookList, IDLE } from "./hooks.ts";
import { LiveGame } from "./live-game.ts";
import type { Loaded } from "./load.ts";
import {
  type Effect,
  type Ending,
  type Event,
  isLive,
  isPaused,
  isWorkerDeath,
  LOADING,
  next,
  type State,
} from "./machine.ts";
import type { PlaysNext } from "./next-game.ts";
import { offersOf } from "./offers.ts";
import { firstOpening, type Opened, type Opening, openInWorker } from "./opening.ts";
import type { Offer, Play } from "./play.ts";
import type { Presenter } from "./presenter.ts";
import type { ScoreBook } from "./score-book.ts";
import type { GameView, Summary } from "./view.ts";

/** What play needs from whoever holds it. */
export interface ShellHost extends PlaysNext {
  hooks: HookList;
  hasCase(): boolean;
  /** A game's parts have arrived, and it is about to be opened. */
  inserted(loaded: Loaded): void;
  /** The case shows something new. */
  changed(): void;
  askName(): void;
  /** A cartridge has thrown. */
  gameFailed(error: ArcadeError): void;
}

/** Holds the machine's state, gives it events, and carries out the effects that it returns. */
export class Shell implements Play {
  state: State = LOADING;
  ended: ScoreBook | undefined;
  readonly #store: Store;
  readonly #presenter: Presenter;
  readonly #host: ShellHost;
  /** Keeps the worker running from one load to the next. */
  #scope: Scope | undefined;
  #loaded: Loaded | undefined;
  #slot: AutosaveSlot | undefined;
  #game: LiveGame | undefined;
  /** A record that was set by a game that did not run to its end. Its holder is asked for a name. */
  #unsigned: ScoreBook | undefined;
  #isSaving = false;
  /** Whether the player has been told that the device refuses this game. */
  #hasWarned = false;
  #hasLoaded = false;
  /** The worker's last answer to `open`, and the wait for its next. */
  #opened: Opened | undefined;
  #opening: Promise<void> | undefined;
  /** A stored game that a cartridge's rules fail on. It stays stored, and Start passes it by. */
  #unplayable: { view: GameView; id: string } | undefined;

  constructor(store: Store, presenter: Presenter, host: ShellHost) {
    this.#store = store;
    this.#presenter = presenter;
    this.#host = host;
  }

  get loaded(): Loaded | undefined {
    return this.#game && this.#loaded;
  }

  get scores(): ScoreBook | undefined {
    return this.#game?.scores;
  }

  get levelsName(): string | undefined {
    return this.#game?.levelsName;
  }

  get replay(): Uint8Array | undefined {
    return this.#game?.replay;
  }

  get canMoveOn(): boolean {
    return isLive(this.state) && this.#presenter.canMoveOn;
  }

  status(): ArcadeStatus {
    if (!this.#game) return { ...IDLE };
    return {
      ...this.#game.status,
      // The core does not know of a game that was given up.
      ...(this.state.name === "over" && { phase: "over" }),
      paused: isPaused(this.state),
      demo: this.#game.role !== "player",
    };
  }

  offers(): Offer[] {
    if (!this.#game || !this.#loaded) return [];
    const { canSave, canMoveOn } = this.#presenter;
    const allowed = { canSave, canMoveOn, hasCase: this.#host.hasCase() };
    return offersOf(this.state, this.#loaded, this.#game, allowed);
  }

  summary(): Summary {
    return this.#presenter.summary();
  }

  scenes(): HTMLCanvasElement[] {
    return this.#presenter.scenes();
  }

  send(event: Event): void {
    // A game must not move on from what is being saved.
    if (this.#isSaving && (event.type === "press" || event.type === "resume")) return;
    const [state, ...effects] = next(this.state, event);
    this.state = state;
    for (const effect of effects) this.#perform(effect);
    const isRoutine = event.type === "ticked" || event.type === "autosaveDue";
    if (effects.length > 0 && !isRoutine) this.refresh();
  }

  /** Resolves when a game is on the tube, or when another load has taken this one's place. */
  async load(fetchGame: (scope: Scope) => Promise<Loaded>): Promise<void> {
    const scope = new Scope();
    // The worker is borrowed before the last game lets go of it, so that it lives on.
    const arriving = fetchGame(scope);
    const isFirst = !this.#hasLoaded;
    this.#hasLoaded = true;
    this.close();
    this.#scope = scope;
    scope.onClose(this.#store.watch((event) => this.#hear(event)));
    try {
      const loaded = await arriving;
      if (this.#scope !== scope) return;
      const [slot, leave] = claimSlot(this.#store, loaded.view, loaded.config);
      scope.onClose(leave);
      this.#slot = slot;
      this.#loaded = loaded;
      this.#host.inserted(loaded);
      await this.open();
      // A page that is allowed no storage has lost nothing.
      const isUnread = this.#store.status === "unreadable" && !this.#store.local.isBlocked;
      // Later loads follow something that the player did, which has a notice of its own.
      if (isUnread && isFirst) this.#presenter.notify("unreadable");
    } catch (error) {
      if (this.#scope !== scope) return;
      this.send({ type: "fail", error: asArcadeError(error) });
    }
    if (this.state.name === "failed") throw this.state.error;
  }

  /** Ends the game in hand for good, and lets go of the worker. */
  close(): void {
    // The page ends this one, and its player is not stopped for a name.
    const unsigned = this.#unsigned;
    this.send({ type: "unload", ending: "finished" });
    this.#unsigned = unsigned;
    this.#release();
  }

  async open(opening?: Opening): Promise<void> {
    if (!this.#loaded) return;
    const slot = this.#slot as AutosaveSlot;
    const { view } = this.#loaded;
    const wanted = opening ?? firstOpening(this.#store, view, slot);
    const isHopeless =
      view === this.#unplayable?.view && wanted.current?.id === this.#unplayable.id;
    this.send({ type: "ask", opening: isHopeless && !opening ? { role: "demo" } : wanted });
    await this.#opening;
  }

  async save(name?: string): Promise<void> {
    const game = this.#game;
    if (this.#isSaving || !isLive(this.state) || this.state.ended) return;
    this.send({ type: "halt", reason: "saving" });
    this.#isSaving = true;
    try {
      const saved = await game?.save(name);
      if (game !== this.#game) return;
      this.#presenter.notify(
        saved ? (this.#store.isLasting ? "saved" : "savedForNow") : "notSaved",
      );
      this.send({ type: saved ? "saved" : "autosaveDue" });
      this.refresh();
    } catch (error) {
      if (game === this.#game) this.complain(asArcadeError(error));
    } finally {
      this.#isSaving = false;
    }
  }

  /** Shows an error. Play goes on after one that has done no harm. */
  complain(error: ArcadeError): void {
    const harmless = error.code === "cannot-save" || error.code === "load-failed";
    if (harmless) this.#presenter.warn(error);
    else this.send({ type: "fail", error });
  }

  moveOn(): void {
    this.send({ type: "resume" });
    this.#presenter.tap("next");
  }

  step(): void {
    this.send({ type: "halt", reason: "player" });
    this.#game?.pump.step();
  }

  setSpeed(speed: number): void {
    if (this.#game) this.#game.pump.speed = speed;
  }

  refresh(): void {
    this.#game?.readDevice();
    this.#present();
  }

  /** Call this when the tube comes into view or leaves it. */
  checkPresence(): void {
    if (!this.#presenter.seen) this.send({ type: "halt", reason: "unseen" });
    if (!this.#isMoving) this.#game?.pump.halt();
  }

  /** Asks the worker for the ticks that are due. Returns whether more will come. */
  frame(now: number): boolean {
    if (!this.#game) return false;
    const moving = this.#isMoving;
    if (moving) this.#game.pump.pump(now);
    this.#presenter.predict(this.#game.pump, moving, isLive(this.state));
    return moving;
  }

  get #isMoving(): boolean {
    const { name } = this.state;
    if (!this.#game || !this.#presenter.seen || isPaused(this.state)) return false;
    if (name === "demo") return !this.#presenter.still;
    return name === "playing" || this.#game.status.tick < (this.#game.script?.length ?? 0);
  }

  #perform(effect: Effect): void {
    const [game, presenter, host] = [this.#game, this.#presenter, this.#host];
    switch (effect.type) {
      case "open":
        this.#opening = this.#open(effect.opening);
        break;
      case "show":
        this.#show(this.#opened as Opened, this.#loaded as Loaded);
        break;
      case "serve":
        if (this.#loaded?.view.waitsForServe) presenter.tap("fire");
        break;
      case "keep":
        this.#keep(game as LiveGame);
        break;
      case "end":
        if (game) this.#end(game, effect.ending);
        break;
      case "hold":
        presenter.hold(effect.paused);
        this.checkPresence();
        break;
      case "hook":
        host.hooks.call(effect.name, this.status());
        break;
      case "conclude":
        void this.#conclude(game as LiveGame);
        break;
      case "notice":
        presenter.notify(effect.key);
        break;
      case "clear":
        game?.pump.close();
        this.#game = this.#loaded = undefined;
        presenter.clear();
        break;
      case "report":
        if (isWorkerDeath(effect.error) || effect.error.code === "game-stuck") distrustEngine();
        if (effect.error.code === "game-failed") host.gameFailed(effect.error);
        this.#release();
        host.hooks.call("error", effect.error);
        break;
      case "reload":
        host.playNext();
        break;
    }
  }

  async #open(opening: Opening): Promise<void> {
    const loaded = this.#loaded as Loaded;
    // Yesterday's challenge may be finished, but not begun again.
    const challenge = opening.recording || opening.save ? undefined : loaded.contest?.successor?.();
    if (challenge) {
      this.#host.playNext({ challenge, ending: "finished" });
      if (opening.role === "player") this.send({ type: "press", key: "start", now: 0 });
      return;
    }
    // A game that comes back has nothing to give way to, so only a replay can be cancelled.
    const progress = opening.recording && this.#presenter.showCatchingUp(opening.role === "replay");
    const report = (share: number): boolean =>
      this.state.coming?.opening === opening && progress?.report(share) !== false;
    try {
      // A game that was started from the map is tried again from the same place.
      const isRetry =
        this.state.name === "over" &&
        opening.role === "player" &&
        !opening.save &&
        !opening.recording;
      const level = opening.level ?? (isRetry ? this.#opened?.opening.level : undefined);
      const opened = await openInWorker(this.#store, loaded, { ...opening, level }, report);
      // A save is played once, and another tab may have got to it first.
      const isSpent = opening.save && !hasSave(this.#store, opening.save.id);
      if (!opened || isSpent || this.state.coming?.opening !== opening) {
        opened?.remote.close();
        this.send({ type: "refused", opening });
        this.refresh();
        return;
      }
      this.#opened = opened;
      this.send({ type: "opened", opening, status: opened.first.status });
      this.checkPresence();
      if (this.#unsigned) this.#askName();
    } catch (cause) {
      const error = asArcadeError(cause);
      if (opening.current && (error.code === "game-failed" || error.code === "game-stuck")) {
        this.#unplayable = { view: loaded.view, id: opening.current.id };
      }
      if (loaded === this.#loaded) this.send({ type: "fail", error });
    } finally {
      progress?.close();
    }
  }

  #show(opened: Opened, loaded: Loaded): void {
    const inputFor = (tick: number, now: number): Input | undefined =>
      game.script ? game.script[tick] : this.#presenter.input(now);
    const game: LiveGame = new LiveGame(
      opened,
      loaded,
      this.#slot as AutosaveSlot,
      this.#store.pinned(),
      {
        ...(opened.opening.role !== "demo" && { inputFor }),
        advanced: (advance, inputs) => this.#take(game, advance, inputs),
        failed: (error) => this.send({ type: "fail", error: asArcadeError(error) }),
      },
    );
    const saved = this.#game?.scores.entry?.balls ? this.#game.scores : undefined;
    this.#game?.pump.close();
    this.#game = game;
    this.#hasWarned = false;
    game.readDevice();
    this.#presenter.begin(loaded, game, saved);
    this.#presenter.take(opened.first, game.status, []);
    if (game.role === "player" && this.state.name === "playing") this.#presenter.bakeAhead();
  }

  #take(game: LiveGame, advance: Advance, inputs: Input[]): void {
    const [before, after] = [game.status, advance.status];
    game.advance(after, inputs);
    this.#presenter.take(advance, before, inputs);
    const reports = advance.events.map(({ type }) => type);
    this.send({ type: "ticked", before, after, reports, now: performance.now() });
    if (game.autosave?.isDue) this.send({ type: "autosaveDue" });
    // Most ticks change nothing on the case.
    const isNews = reports.length > 0 || after.phase !== before.phase;
    if (isNews || game.script || game.contest?.rival) this.#present();
  }

  #keep(game: LiveGame): void {
    if (!game.keep()) {
      this.send({ type: "takenOver" });
      return;
    }
    // A player who pauses may be about to leave, and expect the game to wait.
    if (this.state.name === "paused") game.scores.note(game.status);
  }

  #end(game: LiveGame, ending: Ending): void {
    const { scores, status } = game;
    game.end(ending);
    if (!scores.entry) return;
    this.ended = scores;
    this.#unsigned = scores.setsRecord(status.score) ? scores : undefined;
  }

  #askName(): void {
    this.#unsigned = undefined;
    this.#host.askName();
  }

  #hear(event: StoreEvent): void {
    const game = this.#game;
    if (event.type === "refused" && isLive(this.state)) {
      if (!this.#hasWarned || this.state.name === "paused") this.#presenter.notify("notSaved");
      this.#hasWarned = true;
    }
    // Later visits may have gone on with this game, begun another or chosen other levels.
    const isIdle = this.state.name === "demo" && this.state.coming?.opening.role !== "player";
    const isOutdated = isLive(this.state) ? !game?.autosave?.isOurs : isIdle || !game;
    if (event.type === "reloaded" && isOutdated) this.#host.playNext();
    else if (!game) return;
    // An autosave changes no score, and comes too often for them all to be read again.
    else if (isAutosave(event)) this.#present();
    else this.refresh();
  }

  async #conclude(game: LiveGame): Promise<void> {
    const status = this.status();
    // The ending asks for the name.
    this.#unsigned = undefined;
    // A game whose replay is lost with its worker is over all the same.
    await game.fetchReplay().catch(() => {});
    this.refresh();
    if (game.status.phase !== "over") return;
    this.#host.hooks.call("over", { ...status, replay: game.replay?.slice() });
  }

  /** Keys that stay on the case, dimmed, while they are not on offer. */
  #standingOffers(): Offer[] {
    const stand = this.loaded?.view.saves?.named && this.#host.hasCase();
    return stand && this.state.name !== "replay" ? ["save", "load"] : [];
  }

  #present(): void {
    this.#presenter.show(this.state, this.status(), this.offers(), this.#standingOffers());
    this.#host.changed();
  }

  #release(): void {
    this.#scope?.close();
    this.#scope = undefined;
  }
}
