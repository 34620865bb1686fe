// The one-minute test: does this device hold its frame rate in each game, and how many balls can it
// draw? It counts animation callbacks, which the tube's canvas holds back when the screen lags.

import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import type { Frames } from "../../../bench/scenes/result/file.ts";
import { droppedOf, MOST_DROPPED, mostThatHolds } from "../../../bench/scenes/timing/frames.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { TICK_MS } from "../../../common/engine/clock.ts";
import { GAME_NAMES, type GameName } from "../../../common/games/list.ts";
import { h } from "../../kit/dom.ts";
import { language } from "../../page/visitor.ts";
import { createTube, type HostTube } from "../../tube/index.ts";
import { mount } from "../arcade.ts";
import { BUSIEST } from "./busiest.ts";
import { type BenchThread, startBenchThread } from "./thread.ts";
import { recycled } from "./whirl.ts";

/** Each game is played afresh this often. A round ends before Automatic could lessen the picture. */
const ROUNDS = 2;
const WARM_UP_MS = 500;
const ROUND_MS = 3300;
/** Each number of balls is tried for this long. */
const TRIAL_MS = 1500;
const TRIALS = 11;

export class FrameTest {
  readonly #stage: HTMLElement;
  readonly #report: (share: number) => void;
  #steps = 0;
  #isStopped = false;

  /** It plays on `stage`, and reports the share of its work that is done. */
  constructor(stage: HTMLElement, report: (share: number) => void) {
    this.#stage = stage;
    this.#report = report;
  }

  /** Rejects as `closed` if it is stopped. */
  async run(): Promise<Frames> {
    const idle = (await this.#gapsOver(WARM_UP_MS)).sort((one, other) => one - other);
    const games = [];
    for (const name of GAME_NAMES) {
      const gaps = [];
      for (let round = 0; round < ROUNDS; round++) gaps.push(...(await this.#play(name)));
      games.push({ name, dropped: droppedOf(gaps), longestGap: Math.round(Math.max(...gaps)) });
    }
    const screenHz = Math.round(1000 / Math.max(idle[idle.length >> 1], 1));
    return { screenHz, pixelRatio: devicePixelRatio, games, ballsDrawn: await this.#countBalls() };
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #play(game: GameName): Promise<number[]> {
    const options = { ...BUSIEST[game], seed: 1, storage: false as const, sound: false };
    const arcade = mount(this.#stage, { ...options, lang: language });
    const steer = (now: number): void => {
      arcade.send({ x: TUBE_WIDTH * (0.5 + 0.3 * Math.sin(now / 300)), fire: now % 400 < 200 });
    };
    try {
      await arcade.ready;
      arcade.start();
      while (arcade.status().demo) await this.#nextFrame();
      await this.#gapsOver(WARM_UP_MS, steer);
      return await this.#gapsOver(ROUND_MS, steer);
    } finally {
      arcade.destroy();
      this.#stepDone();
    }
  }

  async #countBalls(): Promise<number> {
    const tube = createTube(this.#stage.appendChild(h("canvas")));
    const thread = startBenchThread();
    try {
      return await mostThatHolds(TRIALS, (balls) => this.#holds(balls, tube, thread));
    } finally {
      thread.close();
    }
  }

  /** A world in the worker moves the balls, as it would in a game. */
  async #holds(balls: number, tube: HostTube, thread: BenchThread): Promise<boolean> {
    let latest = await thread.send((bench) => bench.startWhirl(balls));
    const gaps = [];
    const start = await this.#nextFrame();
    for (let shown = start; shown < start + WARM_UP_MS + TRIAL_MS; ) {
      const now = await this.#nextFrame();
      // A screen that is quicker than 60 Hz waits for the next tick.
      if (now - shown < 0.6 * TICK_MS) continue;
      if (shown > start + WARM_UP_MS) gaps.push(now - shown);
      shown = now;
      tube.dots(latest.balls);
      const stepped = thread.send((bench) => bench.stepWhirl(recycled(latest)));
      tube.show(now);
      latest = await stepped;
    }
    this.#stepDone();
    return droppedOf(gaps) <= MOST_DROPPED;
  }

  /** The gaps between the screen's frames, in milliseconds. */
  async #gapsOver(ms: number, act?: (now: number) => void): Promise<number[]> {
    const gaps = [];
    const start = await this.#nextFrame();
    for (let last = start; last < start + ms; ) {
      const now = await this.#nextFrame();
      act?.(now);
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  }

  async #nextFrame(): Promise<number> {
    const now = await new Promise(requestAnimationFrame);
    if (this.#isStopped) throw new ArcadeError("closed", "this test was stopped");
    return now;
  }

  #stepDone(): void {
    this.#report(++this.#steps / (GAME_NAMES.length * ROUNDS + TRIALS));
  }
}
