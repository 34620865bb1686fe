import { Clock, shortestSample } from "./clock";
import { Lane } from "./lane";

const LEAST_ROUNDS = 3;
const WANTED_ROUNDS = 40;
const MOST_ROUNDS = 200;

/**
 * Lanes take turns in short rounds. A noisy spell then falls on all alike, and each one's samples
 * are spread over the whole run.
 */
export class Rounds {
  private readonly started: f64;
  private lanes: Lane[] = [];
  private sampleMs: f64 = 0;
  private taken: i32 = 0;

  /** The time starts now, so setting the lanes up counts towards it. */
  constructor(
    private readonly clock: Clock,
    private readonly seconds: f64,
  ) {
    this.started = clock.now();
  }

  /** How much of the time has gone, from 0 to 1. */
  get share(): f64 {
    return Math.min(1, (this.clock.now() - this.started) / (1000 * this.seconds));
  }

  get isOver(): boolean {
    return this.taken >= (this.share < 1 ? MOST_ROUNDS : LEAST_ROUNDS);
  }

  /** Takes a round that does not count. */
  warmUp(lanes: Lane[], clockStep: f64): void {
    const fair = (1000 * this.seconds) / (WANTED_ROUNDS * lanes.length);
    this.lanes = lanes;
    this.sampleMs = Math.max(shortestSample(clockStep), fair);
    this.take();
    this.taken = 0;
    for (let at = 0; at < lanes.length; at++) lanes[at].rates.length = 0;
  }

  take(): void {
    for (let at = 0; at < this.lanes.length; at++) this.lanes[at].sample(this.sampleMs);
    this.taken++;
  }
}
