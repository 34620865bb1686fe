import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import {
  ARCADE_KEY_SPEED,
  BOUSCULE_RULES_VERSION,
  BousculeGauge,
  BousculeShape,
  multiplierOf,
  NO_TARGET,
  RACKET_HALF_LENGTH,
  RACKET_KEY_SPEED,
  Target,
  targetsFor,
  topMultiplier,
} from "../../../assembly/games/bouscule/contract.ts";
import type { Frame, Outline, Status } from "../../../common/engine/types.ts";
import { worthOf } from "../../../common/games/bouscule/board-rules.ts";
import type { RuleSet } from "../../../common/games/bouscule/rule-sets.ts";
import type { GameEvent } from "../../../common/games/types.ts";
import type { Steering } from "../../play/steering.ts";
import type { Show, ShowContext, Summary } from "../../play/view.ts";
import type { GameConfig } from "../../storage/config.ts";
import type { Best } from "../../storage/score-board.ts";
import { Backdrop } from "../../tube/backdrop.ts";
import { stills, type Upcoming } from "../../tube/bakery.ts";
import { burst, note, numberNotes } from "../../tube/effects.ts";
import { remembered, type Shape, scaled } from "../../tube/shape.ts";
import { write } from "../../tube/text.ts";
import type { Tube } from "../../tube/tube.ts";
import { ArcadeShow, haloOf } from "../arcade-show.ts";
import { box, solidBall, spread } from "../court.ts";
import { Guide } from "../guide.ts";
import { drawPips } from "../pips.ts";
import { cellAt, frameOf, targetPlacer } from "./court.ts";
import { type Fittings, fittingsOf } from "./fittings.ts";
import { isOnPath, routeOf } from "./route.ts";
import { OUR_PATTERNS, TARGET_HUES } from "./targets.ts";
import type { Key } from "./words.ts";

const LEFT = 14;
const CHAIN_PIPS = 10;
const RIGHT = TUBE_WIDTH - LEFT;

export const RULE_NAMES = {
  arcade: "rulesArcade",
  modern: "rulesModern",
  1990: "rules1990",
} as const;
/** The racket shows its zones: each returns the ball at its own angle. */
const ZONES = { arcade: 6, modern: 5, 1990: 3 };
/** The reach of the ring that a target's power makes, by its code. */
const BLASTS: Record<number, number> = {
  [Target.peak - NO_TARGET]: 30,
  [Target.diamond - NO_TARGET]: 30,
  [Target.hourglass - NO_TARGET]: 30,
  [Target.safe - NO_TARGET]: 54,
};

/** The points of such a target are written where it was. */
const isDear = (code: number): boolean => worthOf(code) >= 50;

export class BousculeShow implements Show<"bouscule"> {
  readonly bannerY = 400;
  readonly steering: Steering | undefined;
  canSave = false;
  canMoveOn = false;
  readonly #context: ShowContext<Key>;
  readonly #fittings: Fittings;
  readonly #ball: Shape;
  readonly #rules: RuleSet;
  readonly #arcade: ArcadeShow;
  readonly #guide: Guide | undefined;
  readonly #placeTarget: ReturnType<typeof targetPlacer>;
  readonly #targets: Backdrop;
  /** The board before its last serve. A target has left the frame by the time of its event. */
  #board: Uint8Array | undefined;
  readonly #rulesVersion: number;
  #chain = 0;
  #qualifying = 0;
  #status: Status | undefined;
  #bonus = 0;

  constructor(outlines: Outline[], context: ShowContext<Key>) {
    const config = context.config as GameConfig<"bouscule">;
    const { patterns = OUR_PATTERNS, rules = "modern", speed = 1 } = config;
    this.#context = context;
    this.#fittings = fittingsOf(patterns);
    this.#ball = this.#fittings.ball ?? solidBall(outlines[BousculeShape.ball]);
    this.#rules = rules;
    this.#rulesVersion = config.rulesVersion ?? BOUSCULE_RULES_VERSION;
    this.#arcade = new ArcadeShow(
      context,
      (links) => multiplierOf(links, this.#rulesVersion),
      this.bannerY,
    );
    if (isOnPath(config)) this.#guide = new Guide(context, routeOf(config, context.words));
    const keySpeed =
      (rules === "arcade" ? ARCADE_KEY_SPEED : RACKET_KEY_SPEED) * Math.max(speed, 1);
    if (rules !== "1990") this.steering = { keySpeed, isPaddle: true, margin: RACKET_HALF_LENGTH };
    this.#placeTarget = targetPlacer(patterns);
    this.#targets = new Backdrop(this.#placeTarget, frameOf(this.#fittings.link));
  }

  shapeOf = (outline: number, scale: number): Shape => {
    if (outline === BousculeShape.ball) return scaled(this.#ball, Math.round(scale));
    if (outline === BousculeShape.halo) return haloOf(scale);
    if (this.steering) this.steering.margin = scale;
    return this.#rackets(scale);
  };

  readonly #rackets = remembered((half: number): Shape => {
    const zones = ZONES[this.#rules];
    const joints = spread(zones - 1, half - (2 * half) / zones, (x) => [x, 0, x, 8]);
    const ours = { segments: [...box(-half, 0, half, 8), ...joints], weight: 1.1 };
    return this.#fittings.racket?.(half) ?? ours;
  });

  upcoming(): Upcoming[] {
    const { words } = this.#context;
    const codes = TARGET_HUES.map((_, at) => at + 1);
    const dearHues = codes.filter(isDear).map((code) => TARGET_HUES[code - 1]);
    return [
      this.#ball,
      stills(codes.flatMap((code) => this.#placeTarget(0, String(code)).map(({ shape }) => shape))),
      ...dearHues.flatMap((hue) => numberNotes(hue).slice(0, 4)),
      (tube) => this.#paintChain(tube),
      // A longer goal is written smaller.
      ...[1e2, 1e3, 1e4, 1e5].map((score) => (tube: Tube) => {
        for (const key of ["qualifyAt", "qualifiedAt"] as const) this.#writeGoal(tube, key, score);
      }),
      note(words("ballBack"), 0, 0, "green"),
      { text: words("qualified") },
      { text: words("boardNumber", { number: 1 }) },
      { text: words("nextBoard"), detail: words("bonus", { points: 100 }) },
      ...this.#arcade.upcoming(),
      ...(this.#guide?.upcoming() ?? []),
    ];
  }

  take({ cells, hits, gauges }: Frame, status: Status): void {
    const { words, say } = this.#context;
    this.#targets.take(cells, hits);
    this.#guide?.take(status);
    if (!this.#board || status.phase === "ready") this.#board = cells.slice();
    this.#chain = gauges[BousculeGauge.chain] ?? 0;
    this.#qualifying = Math.max(gauges[BousculeGauge.qualifying], 0);
    this.canSave = status.phase === "ready" && gauges[BousculeGauge.canSave] > 0;
    this.canMoveOn = gauges[BousculeGauge.canMoveOn] > 0;
    if (status.phase === "ready") say(words("servePrompt"));
    this.#status = status;
  }

  paint(tube: Tube): void {
    const { words, scores } = this.#context;
    const score = this.#status?.score ?? 0;
    this.#targets.draw(tube, this.#status?.lives === 0 ? 0.4 : 1);

    this.#writeGoal(tube, score >= this.#qualifying ? "qualifiedAt" : "qualifyAt");
    const corner = { size: 11, anchor: 1, alpha: 0.7, room: 100 };
    if (this.#chain > 0) this.#paintChain(tube);
    else write(tube, words(RULE_NAMES[this.#rules]), RIGHT, 46, corner);
    const record = recordText(scores.best(score), words("record"));
    write(tube, record, LEFT, 46, { size: 12, anchor: 0, alpha: 0.85, room: 320 });
    const hints = words(this.#context.hand() === "touch" ? "bousculeTouch" : "bousculeKeysLine");
    write(tube, hints, TUBE_WIDTH / 2, 587, { size: 11, alpha: 0.75 });
    this.#guide?.paint(tube);
  }

  summary(): Summary {
    const { score = 0, level = 1 } = this.#status ?? {};
    const points = this.#qualifying - score;
    return points > 0
      ? { goal: this.#context.words("shortOfBoard", { points, number: level + 1 }) }
      : {};
  }

  #writeGoal(tube: Tube, key: "qualifiedAt" | "qualifyAt", score = this.#qualifying): void {
    const { words } = this.#context;
    const qualifying = words(key, { score });
    const goal = words("forBoard", { qualifying, number: (this.#status?.level ?? 1) + 1 });
    write(tube, goal, LEFT, 18, { size: 15, anchor: 0 });
  }

  /** The multiplier, and the way to the next. */
  #paintChain(tube: Tube): void {
    const times = multiplierOf(this.#chain, this.#rulesVersion);
    const [from, to] = [targetsFor(times), targetsFor(times + 1)];
    const share =
      times === topMultiplier(this.#rulesVersion) ? 1 : (this.#chain - from) / (to - from);
    write(tube, `×${times}`, RIGHT, 46, { size: 16, anchor: 1, colour: "orange" });
    drawPips(tube, RIGHT - 120, 46, CHAIN_PIPS, share * CHAIN_PIPS, "orange");
  }

  react(event: GameEvent<"bouscule">): void {
    const { type, x, y, value } = event;
    const { screen, words, announce, say } = this.#context;
    this.#arcade.react(event);
    this.#guide?.react(event);
    if (type === "bust") {
      const code = (this.#board as Uint8Array)[cellAt(x, y)] - NO_TARGET;
      screen.add(burst(x, y, isDear(code) ? 22 : 11, TARGET_HUES[code - 1]));
      if (isDear(code)) screen.add(note(String(value), x, y, TARGET_HUES[code - 1]));
    } else if (type === "power" && BLASTS[value]) {
      screen.add(burst(x, y, BLASTS[value], TARGET_HUES[value - 1]));
    } else if (type === "ballBack") {
      screen.add(note(words("ballBack"), TUBE_WIDTH / 2, this.bannerY + 72, "green"));
    } else if (type === "qualified") {
      // Under the arcade rules the play is too quick for a banner across it.
      if (this.#rules !== "arcade") announce({ text: words("qualified"), lasts: 1200 });
      say(words("qualified"));
    } else if (type === "drop") {
      screen.add(burst(x, y, 24));
    } else if (type === "lost") {
      screen.shake();
      say(words("ballLost"));
    } else if (type === "level") {
      announce({ text: words("boardNumber", { number: value }), lasts: 1400 });
      this.#bonus = 0;
    } else if (type === "cleared" || type === "clearBonus" || type === "lapBonus") {
      if (type !== "cleared") this.#bonus += value;
      const detail = this.#bonus > 0 ? words("bonus", { points: this.#bonus }) : undefined;
      announce({ text: words("nextBoard"), detail, lasts: 1600 });
      say(words("nextBoard"));
    }
  }
}

function recordText({ score, name }: Best, caption: string): string {
  return [`${caption} ${score}`, name?.slice(0, 24)].filter(Boolean).join(" · ");
}
