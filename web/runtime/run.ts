import { type Advance, type Frame, type Input, TickClock } from "../../worker/common.ts";
import type { RemoteGame } from "../../worker/index.ts";

export interface RunListener {
  /** The frame is lent: its buffer goes back to the worker with the next call. */
  advanced(advance: Advance): void;
  failed(error: unknown): void;
}

/** Ticks that may wait for a slow worker. Any more are dropped, as the clock drops a stall's. */
const MOST_OWED = 6;

/** Keeps one game in the worker in time with the screen, with one call in flight. */
export class Run {
  readonly #game: RemoteGame;
  readonly #listener: RunListener;
  readonly #nextInput: ((now: number) => Input) | undefined;
  readonly #clock = new TickClock();
  #owed = 0;
  #calling = false;
  #halted = false;
  #closed = false;
  /** A reply that came after a halt. It waits, so that nothing moves in a pause. */
  #late: Advance | undefined;
  #spare: Frame | undefined;

  /** Without `nextInput`, the pilot plays. */
  constructor(game: RemoteGame, listener: RunListener, nextInput?: (now: number) => Input) {
    this.#game = game;
    this.#listener = listener;
    this.#nextInput = nextInput;
  }

  /** Asks for the ticks that are due at `now`. */
  pump(now: number): void {
    this.#halted = false;
    if (this.#late) this.#receive(this.#late);
    this.#owed = Math.min(this.#owed + this.#clock.due(now), MOST_OWED);
    if (this.#calling || this.#halted || this.#owed === 0) return;

    const next = this.#nextInput;
    const options = { recycle: this.#spare };
    const inputs = next && Array.from({ length: this.#owed }, () => next(now));
    const reply = inputs
      ? this.#game.advance(inputs, options)
      : this.#game.watch(this.#owed, options);
    this.#owed = 0;
    this.#calling = true;
    reply.then(this.#receive).catch((error) => this.#closed || this.#listener.failed(error));
  }

  /** Stops time until the next `pump`. */
  halt(): void {
    this.#halted = true;
    this.#owed = 0;
    this.#clock.reset();
  }

  close(): void {
    this.halt();
    this.#closed = true;
    this.#game.close();
  }

  #receive = (advance: Advance): void => {
    this.#late = this.#halted ? advance : undefined;
    if (this.#late) return;
    this.#calling = false;
    this.#spare = advance.frame;
    this.#listener.advanced(advance);
  };
}
