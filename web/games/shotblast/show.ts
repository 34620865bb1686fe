import { FIGURE_SIZE, FigureField, TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import {
  PADDLE_KEY_SPEED,
  PADDLE_MARGIN,
  PADDLE_Y,
  PICKUP_KINDS,
  Pickup,
  RINSE_TICKS,
  ROUNDS,
  ShotblastGauge,
  ShotblastShape,
} from "../../../assembly/games/shotblast/contract.ts";
import { clamp } from "../../../common/base/clamp.ts";
import { lazily } from "../../../common/base/lazily.ts";
import { TICK_MS } from "../../../common/engine/clock.ts";
import type { Frame, Outline, Status } from "../../../common/engine/types.ts";
import type { GameEvent } from "../../../common/games/types.ts";
import type { Steering } from "../../play/steering.ts";
import type { Show, ShowContext, Summary } from "../../play/view.ts";
import type { GameConfig } from "../../storage/config.ts";
import { stills, type Upcoming } from "../../tube/bakery.ts";
import { burst, type Effect, note, numberNotes } from "../../tube/effects.ts";
import { Plane } from "../../tube/plane.ts";
import { remembered, type Shape, tinted } from "../../tube/shape.ts";
import { write } from "../../tube/text.ts";
import type { Tube } from "../../tube/tube.ts";
import { solidBall } from "../court.ts";
import { paintBars, stampFigures } from "./gauges.ts";
import { portraitsOf } from "./portraits.ts";
import { Progress } from "./progress.ts";
import { PICKUPS, paddleOf, shelfOf, type Turning, turning } from "./shapes.ts";
import type { Earned } from "./upgrades/earnings.ts";
import type { Key } from "./words.ts";
import { Workpiece } from "./workpiece.ts";

const MIDDLE = TUBE_WIDTH / 2;
const STEERING: Steering = { keySpeed: PADDLE_KEY_SPEED, isPaddle: true, margin: PADDLE_MARGIN };
/** A raised floor fades through its last ticks, as a warning. */
const FLOOR_FADING_TICKS = 60;
/** Of the clean workpiece, behind the offers. */
const BACKGROUND_BRIGHTNESS = 0.45;

/** Before a serve, the upgrades are listed down to this height. */
const OWNED_Y = 514;
/** What has just been earned is written from this height down. */
const EARNED_Y = 60;

const FETCH_AGAIN_TICKS = 120;

export const fetchUpgrades = () => lazily("the upgrades", () => import("./upgrades/index.ts"));

/** Once a demo has fetched them, the next game has them from its start. */
let fetchedUpgrades: Awaited<ReturnType<typeof fetchUpgrades>> | undefined;

/** In the order of `Pickup`. */
const CAUGHT: Key[] = [
  "splitCaught",
  "jetCaught",
  "wideCaught",
  "hardCaught",
  "floorCaught",
  "slagCaught",
];

const TEETH: Partial<Record<number, number>> = {
  [ShotblastShape.pinion]: 6,
  [ShotblastShape.gear]: 8,
  [ShotblastShape.vane]: 3,
  [ShotblastShape.extractor]: 5,
};

/** The obstacles that do harm. */
const HARMFUL: readonly number[] = [ShotblastShape.extractor, ShotblastShape.ladle];

/** Each of these can complete a feat. */
const EARNING_EVENTS: readonly GameEvent["type"][] = [
  "storm",
  "cleared",
  "upgrade",
  "lost",
  "over",
];

/** Kept from game to game, and so are their sprites. */
const partsOf = remembered(
  (outlines: Outline[]): Turning[] =>
    outlines.map((outline, shape) =>
      turning(tinted(outline, HARMFUL.includes(shape) ? "red" : undefined), TEETH[shape] ?? 1),
    ),
  4,
);

export class ShotblastShow implements Show<"shotblast"> {
  bannerY = 440;
  steering: Steering | undefined = STEERING;
  readonly #context: ShowContext<Key>;
  readonly #ball: Shape;
  readonly #parts: Turning[];
  readonly #workpiece = new Workpiece();
  /** That of the round before this one. */
  #restored: Workpiece | undefined;
  readonly #plane = new Plane();
  /** Each kind of pick-up is named when it is first caught. */
  readonly #named = new Set<Pickup>();
  #figures = new Float32Array();
  #gauges = new Float32Array();
  #status: Status | undefined;
  #upgrades = fetchedUpgrades;
  #fetchedAt = -Infinity;

  constructor(outlines: Outline[], context: ShowContext<Key>) {
    this.#context = context;
    this.#ball = solidBall(outlines[ShotblastShape.ball]);
    this.#parts = partsOf(outlines);
  }

  shapeOf = (outline: number, scale: number): Shape | undefined => {
    if (outline === ShotblastShape.paddle) return paddleOf(Math.round(scale));
    return outline === ShotblastShape.ball ? this.#ball : undefined;
  };

  upcoming(): Upcoming[] {
    const { words } = this.#context;
    const storms = [1000, 10_000].map((count) => words("stormOf", { count }));
    return [
      this.#ball,
      stills([...PICKUPS, shelfOf(MIDDLE)]),
      ...CAUGHT.map((key, kind) => note(words(key), 0, 0, PICKUPS[kind].colour)),
      ...storms.map((text) => note(text, 0, 0, "white")),
      ...["9", words("outOfAir")].map((text) => note(text, 0, 0, "red")),
      ...numberNotes("yellow", "+"),
      { text: words("stripped") },
      { text: words("roundNumber", { number: 1 }) },
      (tube) => this.#writeAllStripped(tube),
      ...this.#parts.slice(ShotblastShape.shelf + 1).map(({ poses }) => stills(poses())),
      ...this.#upcomingUpgrades(),
    ];
  }

  get isUnfinished(): boolean {
    return this.#workpiece.isStale;
  }

  take({ figures, gauges, dots, cells, hits }: Frame, status: Status): void {
    const { screen, config, say, words } = this.#context;
    const before = this.#status;
    this.#status = status;
    this.#figures = figures.slice();
    this.#gauges = gauges.slice();
    const workpiece = this.#workpiece;
    if (status.level === before?.level) {
      workpiece.take(cells, !screen.still);
    } else {
      const { pictures } = config as GameConfig<"shotblast">;
      if (before) this.#restored = workpiece.copy("as it is");
      workpiece.begin(cells, hits, pictures?.[status.level - 1]?.colours);
    }
    workpiece.light(clamp(gauges[ShotblastGauge.won] / RINSE_TICKS, 0, 1));
    workpiece.dim(this.#isChoosing ? BACKGROUND_BRIGHTNESS : 1);
    this.#plane.add(dots, { colour: gauges[ShotblastGauge.hard] > 0 ? "yellow" : undefined });
    this.#plane.expose(status.tick * TICK_MS);
    // Even an empty list tells this game from those of a release that had nothing to earn.
    if (status.score > 0 && !before?.score) this.#earn();
    // The first picture does not wait for the upgrades, and the demo has time to bake them.
    if (status.tick > 0) this.#fetchUpgrades(status.tick);
    this.steering = this.#isChoosing ? undefined : STEERING;
    this.bannerY = this.#isChoosing ? 130 : 440;
    if (status.phase === "ready" && before?.phase !== "ready") say(words("servePrompt"));
  }

  paint(tube: Tube): void {
    if (!this.#status) return;
    const { words, hand } = this.#context;
    this.#paintPlane(tube);
    this.#stampParts(tube);
    if (this.#status.phase === "over" && this.#gauges[ShotblastGauge.won] >= 0) {
      this.#writeAllStripped(tube);
    }
    if (this.#hasGauges) stampFigures(tube, this.#gauges, words);
    if (this.#isChoosing) this.#upgrades?.stampOffers(tube, this.#gauges, words, hand());
    if (this.#status.phase === "ready")
      this.#upgrades?.stampOwned(tube, this.#gauges, words, OWNED_Y);
  }

  react({ type, x, y, value }: GameEvent<"shotblast">): void {
    const { screen, words, announce, say } = this.#context;
    if (EARNING_EVENTS.includes(type)) this.#earn();
    if (type === "caught") {
      screen.add(burst(x, PADDLE_Y, 30, PICKUPS[value].colour));
      if (value === Pickup.slag) screen.shake();
      if (!this.#named.has(value)) {
        this.#named.add(value);
        screen.add(note(words(CAUGHT[value]), x, PADDLE_Y - 34, PICKUPS[value].colour));
      }
    } else if (type === "blast") {
      screen.add(burst(x, y, 2 * value, "yellow"));
    } else if (type === "storm" && value >= 1000) {
      screen.add(note(words("stormOf", { count: value }), MIDDLE, 482, "white"));
    } else if (type === "air") {
      screen.add(note(value > 0 ? String(value) : words("outOfAir"), MIDDLE, 500, "red"));
    } else if (type === "bonus") {
      screen.add(note(`+${value}`, MIDDLE, 515, "yellow"));
    } else if (type === "offer") {
      if (this.#upgrades) say(this.#upgrades.describe(value, words));
    } else if (type === "level") {
      announce({ text: words("roundNumber", { number: value }), lasts: 1400 });
    } else if (type === "lost") {
      screen.shake();
      say(words("shotLost"));
    } else if (type === "cleared") {
      announce({ text: words("stripped"), lasts: 2400 });
      say(words("stripped"));
    } else if (type === "finished") {
      PICKUPS.forEach(({ colour }, at) => {
        screen.add(burst(65 + 70 * at, at % 2 ? 110 : 290, 90, colour));
      });
    }
  }

  /** The last workpiece that was finished, or else the first as far as it got. */
  scenes(): HTMLCanvasElement[] {
    const isFinished = this.#gauges[ShotblastGauge.won] >= 0;
    return portraitsOf(isFinished ? this.#workpiece : (this.#restored ?? this.#workpiece));
  }

  summary(): Summary {
    const { words, scores, config } = this.#context;
    const { level = 1, phase } = this.#status ?? {};
    const hasWonRound = this.#gauges[ShotblastGauge.won] >= 0;
    const { tier = "bench", locked } = config as GameConfig<"shotblast">;
    return {
      won: phase === "over" && hasWonRound,
      figures: [
        { label: words("restoredCount"), value: `${level - 1 + Number(hasWonRound)}/${ROUNDS}` },
        { label: words("tier"), value: words(tier) },
      ],
      goal: locked && this.#upgrades?.nextGoal(new Progress(scores.earned()), words),
      earned: this.#upgrades?.describeEarned((scores.facts?.earned ?? []) as string[], words),
    };
  }

  #earn(): void {
    const { scores, config, screen, words, say, demo } = this.#context;
    if (demo || !this.#status) return;
    const progress = new Progress(scores.earned());
    const isChallenge = scores.facts?.challenge !== undefined;
    const names = progress.earnedBy(
      config as GameConfig<"shotblast">,
      this.#status,
      this.#gauges,
      isChallenge,
    );
    const fresh = scores.earn(names);
    const news = this.#upgrades?.describeEarned(fresh, words) ?? [];
    for (const each of news.map(noteOfEarned)) screen.add(each);
    if (news.length > 0) say(news[0].text);
  }

  get #hasGauges(): boolean {
    return !this.#isChoosing && this.#status?.phase !== "over";
  }

  get #isChoosing(): boolean {
    return this.#gauges[ShotblastGauge.chosen] >= 0;
  }

  #fetchUpgrades(tick: number): void {
    if (this.#upgrades || tick < this.#fetchedAt + FETCH_AGAIN_TICKS) return;
    this.#fetchedAt = tick;
    fetchUpgrades().then(
      (upgrades) => {
        this.#upgrades = fetchedUpgrades = upgrades;
        this.#context.screen.expect(this.#upcomingUpgrades());
      },
      () => this.#isChoosing && this.#context.say(this.#context.words("missingPart")),
    );
  }

  #upcomingUpgrades(): Upcoming[] {
    if (!this.#upgrades) return [];
    const { words, hand, scores } = this.#context;
    const unearned = this.#upgrades.describeUnearned(new Progress(scores.earned()), words);
    const notes = unearned.map((earned) => noteOfEarned(earned, 0));
    return [...this.#upgrades.upcomingOffers(words, hand()), ...notes];
  }

  #writeAllStripped(tube: Tube): void {
    const style = { size: 24, colour: "yellow", shaded: true } as const;
    write(tube, this.#context.words("allStripped"), MIDDLE, 24, style);
  }

  #paintPlane(tube: Tube): void {
    const raster = this.#plane.rasterFor(tube);
    this.#workpiece.paint(raster, !this.#context.screen.still);
    paintBars(raster, this.#gauges, this.#hasGauges);
    this.#plane.paint(tube, this.#context.screen.phosphor.persists);
  }

  /** These leave no tails, which in a storm would only hide the shot. */
  #stampParts(tube: Tube): void {
    const figures = this.#figures;
    for (let at = 0; at < figures.length; at += FIGURE_SIZE) {
      const outline = figures[at + FigureField.outline];
      const [x, y] = [figures[at + FigureField.x], figures[at + FigureField.y]];
      const [cos, sin] = [figures[at + FigureField.cos], figures[at + FigureField.sin]];
      if (outline < PICKUP_KINDS) {
        tube.stamp(PICKUPS[outline], x, y);
      } else if (outline === ShotblastShape.shelf) {
        const left = x === MIDDLE ? this.#gauges[ShotblastGauge.floor] / FLOOR_FADING_TICKS : 1;
        tube.stamp(shelfOf(cos), x, y, 0.15 + left);
      } else if (outline > ShotblastShape.shelf) {
        tube.stamp(this.#parts[outline].poseAt(Math.atan2(sin, cos)), x, y);
      }
    }
  }
}

function noteOfEarned({ text, shape }: Earned[number], row: number): Effect {
  return { ...note(text, MIDDLE, EARNED_Y + 24 * row, shape?.colour ?? "yellow"), lasts: 2600 };
}
