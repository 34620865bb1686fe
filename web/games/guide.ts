// A player's way along a path: the lesson that begins a level, and the medals that end it.

import { TICKS_PER_SECOND, TUBE_WIDTH } from "../../assembly/core/contract.ts";
import type { Status } from "../../common/engine/types.ts";
import type { GameEvent } from "../../common/games/types.ts";
import { MEDALS, Medal, type Medals } from "../play/path.ts";
import type { LegendEntry, ShowContext } from "../play/view.ts";
import type { Fields } from "../storage/config.ts";
import type { Upcoming } from "../tube/bakery.ts";
import { scaled } from "../tube/shape.ts";
import { wrap, write } from "../tube/text.ts";
import type { Tube } from "../tube/tube.ts";
import type { ArcadeKey } from "./arcade-words.ts";

export interface Route {
  /** For each level, the time to beat, in seconds. */
  pars: readonly number[];
  /** The brick that a level is the first to have. */
  lessonOn(level: number): LegendEntry | undefined;
  /** The events that send a ball off, and that say that nothing is left to break. */
  serve: GameEvent["type"];
  clear: GameEvent["type"];
  /** Heights on the tube that a level leaves empty. */
  lessonY: number;
  /** Whether `lessonY` is outside the court. There a lesson is one compact strip, and never dims. */
  isLessonOutside?: boolean;
  medalsY: number;
}

/** How the level in hand is going. It is kept with the game, so that a reload forgives nothing. */
interface Attempt {
  level: number;
  servedAt?: number;
  lostABall?: boolean;
}

/** A lesson stays until this long after the first serve. */
const LESSON_TICKS = 5 * TICKS_PER_SECOND;
const LESSON_LETTERS = 32;
const LESSON_PITCH = 20;
const [STRIP_LETTERS, STRIP_PITCH] = [40, 17];
const MEDAL_PITCH = 140;

/** Seven has no factor in common with the counts in use, so every level has its turn. */
const DAILY_STRIDE = 7;

/** The daily challenge starts each day from another of a path's first `count` levels. */
export function dailyOnPath(day: number, count: number): Fields {
  return { rules: "arcade", level: 1 + ((day * DAILY_STRIDE) % count) };
}

export class Guide {
  readonly #context: ShowContext<ArcadeKey>;
  readonly #route: Route;
  #attempt: Attempt;
  #status: Status | undefined;
  /** The medals of the level that has just been cleared. */
  #won = 0;

  constructor(context: ShowContext<ArcadeKey>, route: Route) {
    this.#context = context;
    this.#route = route;
    this.#attempt = { level: 0, ...(context.scores.facts?.attempt as Attempt | undefined) };
  }

  /** Comes before the frame's events. */
  take(status: Status): void {
    this.#status = status;
    if (status.phase === "cleared" || status.level === this.#attempt.level) return;
    // A game that is taken up in the middle of a level has an unknown past.
    const isFresh = status.phase === "ready" || status.tick <= 1 || this.#attempt.level > 0;
    this.#attempt = isFresh
      ? { level: status.level }
      : { level: status.level, servedAt: -LESSON_TICKS, lostABall: true };
    this.#won = 0;
    const next = this.#route.lessonOn(status.level + 1);
    if (next) this.#context.screen.expect([(tube) => this.#paintLesson(tube, next, 1)]);
    // Only a serve or a clear opens a level on the map, and a game never served has nothing to log.
    const { scores } = this.#context;
    if (scores.facts?.attempt) scores.facts = { ...scores.facts, attempt: { ...this.#attempt } };
  }

  react({ type, tick }: GameEvent): void {
    const attempt = this.#attempt;
    const { serve, clear, pars } = this.#route;
    if (type === serve && attempt.servedAt === undefined) {
      attempt.servedAt = tick;
      this.#note(0);
    } else if (type === "lost") {
      attempt.lostABall = true;
      this.#note(0);
    } else if (type === clear && attempt.level <= pars.length) {
      const seconds = (tick - (attempt.servedAt ?? 0)) / TICKS_PER_SECOND;
      this.#won =
        Medal.cleared |
        (attempt.lostABall ? 0 : Medal.faultless) |
        (seconds <= pars[attempt.level - 1] ? Medal.quick : 0);
      this.#note(this.#won);
    }
  }

  paint(tube: Tube): void {
    if (this.#context.demo || !this.#status || this.#status.lives === 0) return;
    const { phase, tick, level } = this.#status;
    const { servedAt } = this.#attempt;
    if (phase === "cleared") {
      if (this.#won) this.#paintMedals(tube);
    } else if (tick < (servedAt ?? tick) + LESSON_TICKS) {
      const lesson = this.#route.lessonOn(level);
      // It is fainter once there is a ball to watch.
      if (lesson) this.#paintLesson(tube, lesson, servedAt === undefined ? 1 : 0.7);
    }
  }

  upcoming(): Upcoming[] {
    return [(tube) => this.#paintMedals(tube)];
  }

  #note(won: number): void {
    const { scores } = this.#context;
    const { level } = this.#attempt;
    const medals = { ...(scores.facts?.medals as Medals | undefined) };
    if (level <= this.#route.pars.length) medals[level] |= won;
    // A level's clearing also reaches the next, even if the game ends before that is shown.
    if (won && level < this.#route.pars.length) medals[level + 1] |= 0;
    scores.facts = { ...scores.facts, medals, attempt: { ...this.#attempt } };
  }

  #paintMedals(tube: Tube): void {
    const y = this.#route.medalsY;
    MEDALS.forEach(({ bit, key, shape }, place) => {
      const x = TUBE_WIDTH / 2 + (place - 1) * MEDAL_PITCH;
      const alpha = this.#won & bit ? 1 : 0.18;
      tube.stamp(scaled(shape, 2), x, y, alpha);
      write(tube, this.#context.words(key), x, y + 38, { size: 10, alpha, room: MEDAL_PITCH - 10 });
    });
  }

  #paintLesson(tube: Tube, lesson: LegendEntry, alpha: number): void {
    const y = this.#route.lessonY;
    if (this.#route.isLessonOutside) {
      paintStrip(tube, lesson, y);
      return;
    }
    tube.stamp(scaled(lesson.shape, 1.5), TUBE_WIDTH / 2, y, alpha);
    wrap(lesson.text, LESSON_LETTERS).forEach((line, at) => {
      const style = { size: 12, alpha, colour: "white", shaded: true } as const;
      write(tube, line, TUBE_WIDTH / 2, y + 26 + at * LESSON_PITCH, style);
    });
  }
}

/** The picture stands to the left of the words. */
function paintStrip(tube: Tube, { shape, text }: LegendEntry, y: number): void {
  const lines = wrap(text, STRIP_LETTERS);
  tube.stamp(scaled(shape, 2), 30, y);
  lines.forEach((line, at) => {
    const lineY = y + (at - (lines.length - 1) / 2) * STRIP_PITCH;
    write(tube, line, 52, lineY, { size: 11, anchor: 0, colour: "white", room: TUBE_WIDTH - 66 });
  });
}
