import type { Advance, Outline, Status } from "../../worker/common.ts";
import type { RemoteEngine, RemoteGame } from "../../worker/index.ts";
import type { GameView, Show } from "../games/view.ts";
import { dropSave, listSaves } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import type { ArcadeStatus, HookList } from "./hooks.ts";
import type { Ledger } from "./ledger.ts";
import type { Presence } from "./presence.ts";
import { type Offered, type Outputs, Presenter } from "./presenter.ts";
import type { Programme } from "./programme.ts";
import { Run } from "./run.ts";

/** A game whose parts have all arrived. */
export interface Loaded {
  programme: Programme;
  engine: RemoteEngine;
  view: GameView;
  outlines: Outline[];
}

export interface Wiring extends Outputs {
  store: Store;
  presence: Presence;
  hooks: HookList;
  /** There is something new to draw. */
  wake(): void;
  fail(error: unknown): void;
  openMenu(page: "game" | "name"): void;
}

/** A game that the worker has opened, with its first frame. */
export interface Opened {
  game: RemoteGame;
  first: Advance;
  ledger: Ledger;
  demo: boolean;
}

/** One game on the tube, the pilot's or a player's, from its first frame until it is replaced. */
export class Match {
  readonly demo: boolean;
  readonly ledger: Ledger;
  paused = false;
  endedAt = -Infinity;
  readonly #game: RemoteGame;
  readonly #view: GameView;
  readonly #wiring: Wiring;
  readonly #presenter: Presenter;
  readonly #show: Show;
  readonly #run: Run;
  #status: Status;
  #hasSaves = false;

  constructor({ game, first, ledger, demo }: Opened, { view, outlines }: Loaded, wiring: Wiring) {
    const { controls, screen, hooks, fail } = wiring;
    this.demo = demo;
    this.ledger = ledger;
    this.#game = game;
    this.#view = view;
    this.#wiring = wiring;
    this.#status = first.status;
    this.#presenter = new Presenter(view, ledger, demo, wiring);
    this.#show = view.show(outlines, this.#presenter.venue);
    const listener = { advanced: (next: Advance) => this.#take(next), failed: fail };
    this.#run = new Run(game, listener, demo ? undefined : (now) => controls.next(now));
    screen.begin(this.#show);
    controls.forget();
    this.#take(first);
    this.refresh();
    if (demo) return;
    hooks.call("start", this.status());
    hooks.call("level", this.status());
  }

  status(): ArcadeStatus {
    return { ...this.#status, paused: this.paused, demo: this.demo };
  }

  /** Whether a player's game is under way, paused or not. */
  get live(): boolean {
    return !this.demo && this.#status.phase !== "over";
  }

  get moving(): boolean {
    const { seen, still } = this.#wiring.presence;
    return seen && (this.demo ? !still : this.live && !this.paused);
  }

  /** What the player may do now, beside play. */
  offers(): Offered[] {
    const { hasLevels, keeping } = this.#view;
    const { canSave, canMoveOn } = this.#show;
    const over = !this.demo && !this.live;
    const open: Partial<Record<Offered, boolean>> = {
      save: this.live && canSave,
      load: this.#hasSaves && (!this.live || canSave),
      next: this.live && canMoveOn && !this.paused && keeping === "record",
      restart: over && hasLevels,
      quit: over && hasLevels,
      sign: over && (keeping === "board" || this.#isRecord),
    };
    return (Object.keys(open) as Offered[]).filter((action) => open[action]);
  }

  get canMoveOn(): boolean {
    return this.live && this.#show.canMoveOn === true;
  }

  /** Shows it again, after a change of language or of what is stored. */
  refresh(): void {
    const { store, wake } = this.#wiring;
    this.#hasSaves =
      this.#view.hasLevels && listSaves(store, this.ledger.programme.game).length > 0;
    this.#presenter.show(this.status(), this.offers(), this.#show.offersY);
    wake();
  }

  setPaused(paused: boolean): void {
    const { controls, speaker, hooks } = this.#wiring;
    if (paused === this.paused || !this.live) return;
    this.paused = paused;
    controls.forget();
    if (paused) speaker.rest();
    else speaker.touch();
    if (paused) this.ledger.note(this.#status.score);
    hooks.call("pause", this.status());
    this.notice();
    this.refresh();
  }

  /** Call this when the presence changes. */
  notice(): void {
    if (!this.#wiring.presence.seen) this.setPaused(true);
    if (!this.moving) this.#run.halt();
    this.#wiring.wake();
  }

  /** Plays the ticks that are due. Returns whether there will be more. */
  pump(now: number): boolean {
    if (this.moving) this.#run.pump(now);
    return this.moving;
  }

  /** Returns whether the save reached the device. If not, the game can go on. */
  async save(): Promise<boolean> {
    const { score, lives } = this.#status;
    if (this.ledger.save(await this.#game.save(), score, lives)) return true;
    dropSave(this.#wiring.store, this.ledger.programme.game, this.ledger.id);
    return false;
  }

  /** Logs a game that the player gives up. */
  abandon(): void {
    if (this.live) this.ledger.log(this.#status.score);
  }

  close(): void {
    this.#run.close();
    if (this.live) this.ledger.note(this.#status.score);
  }

  get #isRecord(): boolean {
    return this.#view.keeping === "record" && this.#status.score > this.ledger.toBeat.score;
  }

  #take({ frame, events, status }: Advance): void {
    const { screen, wake } = this.#wiring;
    const before = this.#status;
    this.#status = status;
    if (status.phase !== before.phase) this.#presenter.changePhase();
    this.#show.take?.(frame, status);
    screen.take(frame, performance.now());
    for (const event of events) this.#show.react(event);
    if (!this.demo) this.#follow(before, events);
    this.#presenter.show(this.status(), this.offers(), this.#show.offersY);
    wake();
  }

  /** Acts on what has happened in a player's game. */
  #follow(before: Status, events: Advance["events"]): void {
    const { hooks, controls, openMenu } = this.#wiring;
    const { phase, score, lives } = this.#status;
    // The next life starts afresh, wherever the last was heading.
    if (before.phase === "lost" && phase !== "lost") controls.forget();
    if (lives === 0 && before.lives > 0) this.ledger.log(score);
    if (score !== before.score) hooks.call("score", this.status());
    // The first level was announced with the start, which a brick game's core reports only later.
    const starting = events.some(({ type }) => type === "start");
    for (const { type } of events) {
      if (type === "lost" || type === "over" || (type === "level" && !starting)) {
        hooks.call(type, this.status());
      }
      if (type === "over") this.endedAt = performance.now();
      if (type === "over" && this.#isRecord) openMenu("name");
    }
  }
}
