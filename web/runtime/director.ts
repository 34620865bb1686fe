import { PLAYER_FIGURE, TUBE_WIDTH } from "../../assembly/contract.ts";
import type { Advance, Outline, Setup, Status } from "../../worker/common.ts";
import type { RemoteEngine } from "../../worker/index.ts";
import type { GameView, Show } from "../games/view.ts";
import type { Controls } from "../input/controls.ts";
import type { ArcadeStatus, HookList } from "./hooks.ts";
import type { Presence } from "./presence.ts";
import { type Outputs, Presenter } from "./presenter.ts";
import { Run } from "./run.ts";

/** A setup whose seed, if absent, is drawn afresh for each game. */
export type Programme = Omit<Setup, "seed"> & { seed?: number };

/** A game whose parts have all arrived. */
export interface Loaded {
  programme: Programme;
  engine: RemoteEngine;
  view: GameView;
  outlines: Outline[];
}

export interface Wiring extends Outputs {
  controls: Controls;
  presence: Presence;
  hooks: HookList;
  /** There is something new to draw. */
  wake(): void;
  fail(error: unknown): void;
}

export const NO_GAME: Status = { phase: "ready", tick: 0, score: 0, lives: 0, level: 1 };

/** The demo starts again before it gives the harder levels away. */
const DEMO_LEVELS = 2;
/** A player who is still firing as the game ends should see the score before a new one starts. */
const RESTART_AFTER_MS = 600;

/** Decides what is on the tube: the demo, a game, a pause or the end. */
export class Director {
  readonly #loaded: Loaded;
  readonly #wiring: Wiring;
  readonly #presenter: Presenter;
  #run: Run | undefined;
  #status = NO_GAME;
  #demo = true;
  #paused = false;
  #endedAt = -Infinity;
  /** The game being opened, if any. A later one takes its place. */
  #opening: { demo: boolean } | undefined;

  constructor(loaded: Loaded, wiring: Wiring) {
    this.#loaded = loaded;
    this.#wiring = wiring;
    this.#presenter = new Presenter(loaded.programme.game, loaded.view, wiring);
  }

  status(): ArcadeStatus {
    return { ...this.#status, paused: this.#paused, demo: this.#demo };
  }

  /** From 0 to 1 across the field. */
  playerX(): number {
    const pose = this.#wiring.screen.phosphor.poseOf(PLAYER_FIGURE);
    return pose ? pose.x / TUBE_WIDTH : 0.5;
  }

  /** Starts the demo, or a game for the player. */
  async open(demo: boolean): Promise<void> {
    const { programme, engine, view, outlines } = this.#loaded;
    const { controls, screen, fail } = this.#wiring;
    const opening = { demo };
    this.#opening = opening;
    const seed = programme.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const game = await engine.start({ ...programme, seed, ...(demo && { record: false }) });
    const first = await game.advance(demo ? [] : [{ fire: true }]);
    if (this.#opening !== opening) return game.close();

    this.#opening = undefined;
    this.#run?.close();
    const show = view.show(outlines, this.#presenter.begin(demo));
    const listener = { advanced: (next: Advance) => this.#take(next, show), failed: fail };
    this.#run = new Run(game, listener, demo ? undefined : (now) => controls.next(now));
    this.#demo = demo;
    this.#paused = false;
    this.#status = first.status;
    screen.begin(show);
    controls.forget();
    this.#take(first, show);
    this.notice();
  }

  command(command: "start" | "fire" | "pause" | "halt"): void {
    if (this.#inGame) {
      const wanted = { start: !this.#paused, pause: !this.#paused, halt: true, fire: false };
      this.#setPaused(wanted[command]);
    } else if (command === "start" || command === "fire") {
      const tooSoon = command === "fire" && performance.now() < this.#endedAt + RESTART_AFTER_MS;
      if (!tooSoon && this.#opening?.demo !== false) this.open(false).catch(this.#wiring.fail);
    }
  }

  /** Call this when the presence changes. */
  notice(): void {
    if (this.#inGame && !this.#wiring.presence.seen) this.#setPaused(true);
    if (!this.#moving) this.#run?.halt();
    this.#wiring.wake();
  }

  /** Plays the ticks that are due. Returns whether there will be more. */
  pump(now: number): boolean {
    if (this.#moving) this.#run?.pump(now);
    return this.#moving;
  }

  close(): void {
    this.#opening = undefined;
    this.#run?.close();
    this.#presenter.keepBest(this.status());
  }

  get #inGame(): boolean {
    return !this.#demo && this.#status.phase !== "over";
  }

  get #moving(): boolean {
    const { seen, still } = this.#wiring.presence;
    return seen && (this.#demo ? !still : this.#inGame && !this.#paused);
  }

  #setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#wiring.controls.forget();
    this.#presenter.pause(this.status());
    this.#wiring.hooks.call("pause", this.status());
    this.notice();
  }

  #take({ frame, events, status }: Advance, show: Show): void {
    const { screen, hooks, controls, wake, fail } = this.#wiring;
    const before = this.#status;
    this.#status = status;
    screen.take(frame, performance.now());
    if (status.phase !== before.phase) this.#presenter.changePhase();
    for (const event of events) show.react(event);
    this.#presenter.show(this.status());
    wake();

    if (this.#demo) {
      const done = status.phase === "over" || status.level > DEMO_LEVELS;
      if (done && !this.#opening) this.open(true).catch(fail);
      return;
    }
    // The next life starts in the middle, wherever the last was heading.
    if (before.phase === "lost" && status.phase !== "lost") controls.forget();
    if (status.phase === "over") this.#endedAt = performance.now();
    if (status.score !== before.score) hooks.call("score", this.status());
    for (const { type } of events) {
      if (type === "start" || type === "level" || type === "lost" || type === "over") {
        hooks.call(type, this.status());
      }
    }
  }
}
