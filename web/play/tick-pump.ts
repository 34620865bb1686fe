import { TICK_MS, TickClock } from "../../common/engine/clock.ts";
import type { Frame, Input } from "../../common/engine/types.ts";
import type { Advance } from "../../common/games/types.ts";
import type { RemoteGame } from "../../worker/entries/worker.ts";

export interface PumpListener {
  /** The input for a tick, or `undefined` if there are no more. Without this, the pilot plays. */
  inputFor?(tick: number, now: number): Input | undefined;
  /** The frame is lent: its buffer goes back to the worker with the next call. */
  advanced(advance: Advance, inputs: Input[]): void;
  failed(error: unknown): void;
}

/** Ticks that may wait for a slow worker. Any more are dropped, as the clock drops a stall's. */
const MOST_WAITING = 8;
/** A screen this near to 60 Hz shows each tick as it is, with nothing in between. */
const LOCKED_WITHIN_MS = 0.7;

/** Keeps one game in the worker in time with the screen, with one call in flight. */
export class TickPump {
  /** Of the usual speed: any fraction, or a whole multiple. */
  speed = 1;
  /** A replay shows a reply that comes in a pause, so that a step from there is one tick. */
  showsLate = false;
  /** The inputs that no reply has confirmed: first those in flight, then those that wait. */
  pending: Input[] = [];
  readonly #game: RemoteGame;
  readonly #listener: PumpListener;
  readonly #clock = new TickClock();
  #tick: number;
  #inFlight = 0;
  #justDue = 0;
  #time = 0;
  #pumpedAt: number | undefined;
  #meanGap = TICK_MS;
  #halted = true;
  #closed = false;
  /** A reply that came after a halt. It waits, so that nothing moves in a pause. */
  #late: Advance | undefined;
  #spare: Frame | undefined;

  constructor(game: RemoteGame, tick: number, listener: PumpListener) {
    this.#game = game;
    this.#tick = tick;
    this.#listener = listener;
  }

  /** How far the time is past the last tick due, in ticks. A screen in step with them has 0. */
  get between(): number | undefined {
    const locked = Math.abs(this.#meanGap - TICK_MS) < LOCKED_WITHIN_MS;
    return locked || this.#halted ? undefined : this.#clock.owed;
  }

  /**
   * How many ticks past the last reply the picture should be. A reply is shown a frame after it was
   * asked for, so this is 0 unless one is late or the screen falls between ticks.
   */
  get lead(): number {
    if (this.#halted) return 0;
    return this.pending.length - Math.max(this.#justDue, 1) + (this.between ?? 0);
  }

  /** Asks for the ticks that are due at `now`. */
  pump(now: number): void {
    const gap = (now - (this.#pumpedAt ?? now)) * Math.min(this.speed, 1);
    // A dropped frame says nothing of the screen's rate.
    if (gap > 0 && gap < 1.5 * TICK_MS) this.#meanGap += (gap - this.#meanGap) / 16;
    this.#pumpedAt = now;
    this.#time += gap;
    this.#justDue = this.#clock.due(this.#time) * Math.max(this.speed, 1);
    this.#halted = false;
    if (this.#late) this.#receive(this.#late);
    this.#ask(this.#justDue, now);
  }

  /** Plays one tick of a replay that is halted. */
  step(): void {
    this.#ask(1, 0);
  }

  #ask(ticks: number, now: number): void {
    const { inputFor } = this.#listener;
    const most = MOST_WAITING * Math.max(this.speed, 1);
    for (let left = ticks; left > 0 && this.pending.length < most; left--) {
      const input = inputFor ? inputFor(this.#tick + this.pending.length, now) : {};
      if (input) this.pending.push(input);
    }
    this.#send();
  }

  /** Stops time until the next `pump`. */
  halt(): void {
    this.#halted = true;
    this.pending.length = this.#inFlight;
    this.#pumpedAt = undefined;
    this.#clock.reset();
  }

  close(): void {
    this.halt();
    this.#closed = true;
    this.#game.close();
  }

  #send(): void {
    if (this.#inFlight > 0 || this.#closed || this.pending.length === 0) return;
    const options = { recycle: this.#spare };
    this.#inFlight = this.pending.length;
    const reply = this.#listener.inputFor
      ? this.#game.advance(this.pending, options)
      : this.#game.watch(this.#inFlight, options);
    reply.then(this.#receive).catch((error) => this.#closed || this.#listener.failed(error));
  }

  #receive = (advance: Advance): void => {
    this.#late = this.#closed || (this.#halted && !this.showsLate) ? advance : undefined;
    if (this.#late) return;
    const inputs = this.pending.splice(0, this.#inFlight);
    this.#inFlight = 0;
    this.#tick = advance.status.tick;
    this.#spare = advance.frame;
    this.#listener.advanced(advance, inputs);
    // Ticks that fell due meanwhile go at once, and are back for the next frame.
    this.#send();
  };
}
