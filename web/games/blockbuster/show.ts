import { TICKS_PER_SECOND, TUBE_HEIGHT, TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import {
  BlockbusterGauge,
  BlockbusterShape,
  BRICKS_A_CHAIN_STEP,
  FIELD_TOP,
  PALLET_KEY_SPEED,
  SIDE_WIDTH,
} from "../../../assembly/games/blockbuster/contract.ts";
import { clamp } from "../../../common/base/clamp.ts";
import { path } from "../../../common/drawing/paths.ts";
import type { Frame, Outline, Status } from "../../../common/engine/types.ts";
import {
  type BrickKind,
  codeOf,
  kindOf,
  STAGE_CODES,
} from "../../../common/games/blockbuster/brick-kinds.ts";
import { sagOf, TO_TUBE } from "../../../common/games/blockbuster/field.ts";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import type { GameEvent } from "../../../common/games/types.ts";
import type { Steering } from "../../play/steering.ts";
import type { Show, ShowContext } from "../../play/view.ts";
import type { GameConfig } from "../../storage/config.ts";
import { Backdrop } from "../../tube/backdrop.ts";
import { stills, type Upcoming } from "../../tube/bakery.ts";
import { breakUp, burst, type Effect, note, numberNotes } from "../../tube/effects.ts";
import { remembered, type Shape } from "../../tube/shape.ts";
import type { Tube } from "../../tube/tube.ts";
import { ArcadeShow, chainMultiplier, haloOf } from "../arcade-show.ts";
import { flash, solidBall } from "../court.ts";
import { Guide } from "../guide.ts";
import { brickShape, hueOf } from "./bricks.ts";
import { chainedIn, drawDashboard, upcomingStageName } from "./dashboard.ts";
import { isOnPath, routeOf } from "./route.ts";
import { ScoreList, upcomingScores } from "./score-list.ts";
import { isNarrow, type Paint, placeCell, SUNRISE, upcomingBrick } from "./wall.ts";
import type { Key } from "./words.ts";

const CROSSHAIR: Shape = { segments: [-14, 0, 14, 0], weight: 1.4 };
/** Along a side wall, and between rows. */
const SPARKS: Shape[] = [
  { segments: [0, -9, 0, 9, -3, -5, 3, -7, -3, 7, 3, 5], weight: 0.9 },
  { segments: [-9, 0, 9, 0, -5, -3, -7, 3, 7, -3, 5, 3], weight: 0.9 },
];
const BANNER_Y = 440;
const BANNER_OVER_BOARD = 104;
/** After a save, the score board stands over the demo for this long. */
const BOARD_TICKS = 10 * TICKS_PER_SECOND;
const PALLET_THICKNESS = 7;
/** The arc is drawn no deeper than this, so that the ball seems to meet it. */
const DEEPEST_ARC = 12;

/** What a brick does as it goes, in a word or two. */
const NOTES: Partial<Record<BrickKind, Key | "×2" | "×3">> = {
  clipper: "clipped",
  double: "×2",
  triple: "×3",
  extraBall: "extraBall",
  pause: "slower",
  expander: "longer",
};

export class BlockbusterShow implements Show<"blockbuster"> {
  bannerY = BANNER_Y;
  readonly steering: Steering = {
    keySpeed: PALLET_KEY_SPEED * TO_TUBE,
    isPaddle: true,
    margin: SIDE_WIDTH * TO_TUBE,
  };
  canSave = false;
  canMoveOn = false;
  readonly #context: ShowContext<Key>;
  readonly #ball: Shape;
  #wall = new Backdrop(placeCell);
  #paint: Paint | undefined;
  readonly #scores: ScoreList;
  readonly #arcade: ArcadeShow;
  readonly #guide: Guide | undefined;
  readonly #stageNames: string[];
  #gauges = new Float32Array();
  #phase: Status["phase"] | undefined;
  #ended = false;

  constructor(outlines: Outline[], context: ShowContext<Key>) {
    this.#context = context;
    this.#ball = solidBall(outlines[BlockbusterShape.ball]);
    this.#scores = new ScoreList((context.demo && context.saved) || context.scores);
    this.#arcade = new ArcadeShow(
      context,
      (links) => chainMultiplier(links, BRICKS_A_CHAIN_STEP),
      this.bannerY,
    );
    const { rules, stages = ourStages(rules) } = this.#config;
    this.#stageNames = stages.map(({ name }) => name.slice(0, 40));
    if (isOnPath(this.#config)) this.#guide = new Guide(context, routeOf(context.words));
  }

  shapeOf = (outline: number, scale: number): Shape => {
    if (outline === BlockbusterShape.ball) return this.#ball;
    if (outline === BlockbusterShape.halo) return haloOf(scale);
    return pallets(this.#gauges[BlockbusterGauge.radius])(Math.round(scale * 2) / 2);
  };

  upcoming(): Upcoming[] {
    const { words } = this.#context;
    return [
      this.#ball,
      ...[...STAGE_CODES].map(upcomingBrick),
      ...Object.keys(NOTES).flatMap((kind) => this.#noteOn(codeOf(kind as BrickKind), 0, 0) ?? []),
      stills([CROSSHAIR, ...SPARKS], "bright"),
      ...numberNotes("yellow"),
      note(words("tunnelReward"), 0, 0, "green"),
      { text: words("stageCleared") },
      ...this.#arcade.upcoming(),
      ...(this.#guide?.upcoming() ?? []),
      upcomingScores,
      // A shuffled set may bring up any of them next.
      ...this.#stageNames.flatMap((text) => [{ text }, upcomingStageName(text)]),
    ];
  }

  take({ cells, hits, gauges }: Frame, status: Status): void {
    const { phase, lives, tick } = status;
    const { words, announce, say, demo, saved } = this.#context;
    const isSunrise = isOnPath(this.#config) && gauges[BlockbusterGauge.stage] === 0;
    const paint = isSunrise ? SUNRISE : undefined;
    if (paint !== this.#paint) this.#wall = new Backdrop((...cell) => placeCell(...cell, paint));
    this.#paint = paint;
    this.#wall.take(cells, hits);
    this.#guide?.take(status);
    if (this.#gauges.length === 0) this.#gauges = gauges.slice();
    this.#gauges.set(gauges);
    this.canSave = phase === "ready" && gauges[BlockbusterGauge.canSave] > 0;
    this.canMoveOn = phase === "ready" || phase === "playing";
    this.#ended = demo ? saved !== undefined && tick < BOARD_TICKS : lives === 0;
    this.bannerY = this.#ended ? BANNER_OVER_BOARD : BANNER_Y;
    if (phase === this.#phase) return;
    if (phase === "ready") say(words("launchPrompt"));
    if (this.canSave) announce({ text: this.#stageName, lasts: 1800 });
    this.#phase = phase;
  }

  paint(tube: Tube): void {
    const { words, pointerY } = this.#context;
    this.#wall.draw(tube, this.#ended ? 0.12 : 1);
    drawDashboard(tube, this.#gauges, this.#stageName, words);
    this.#guide?.paint(tube);
    if (this.#ended) this.#scores.draw(tube);
    const y = pointerY();
    if (y === undefined || this.#ended) return;
    const shown = clamp(y, FIELD_TOP, TUBE_HEIGHT - 4);
    for (const x of [0, TUBE_WIDTH]) tube.stamp(CROSSHAIR, x, shown, 1, "bright");
  }

  react(event: GameEvent<"blockbuster">): void {
    const { type, x, y, value } = event;
    const { screen, words, announce, say } = this.#context;
    const code = String.fromCharCode(value);
    this.#arcade.react(event);
    this.#guide?.react(event);

    if (type === "tunnel" || type === "spark") {
      screen.add(flash(SPARKS[value], x, y, 420));
    } else if (type === "hit" && kindOf(code) !== "wall") {
      screen.add(burst(x, y, 6, hueOf(code)));
    } else if (type === "bust") {
      this.#bust(code, x, y);
    } else if (type === "points" && value >= 10 * this.#chained) {
      screen.add(note(String(value), x, y, "yellow"));
    } else if (type === "restore" || type === "emerge" || type === "launch" || type === "nudge") {
      screen.add(burst(x, y, 18));
    } else if (type === "reward") {
      screen.add(note(words("tunnelReward"), x, y - 18, "green"));
    } else if (type === "drop") {
      screen.add(burst(x, Math.min(y, TUBE_HEIGHT - 10), 26));
    } else if (type === "lost") {
      screen.shake();
      say(words("ballLost"));
    } else if (type === "cleared") {
      announce({ text: words("stageCleared"), lasts: 1300 });
      say(words("stageCleared"));
    }
  }

  #bust(code: string, x: number, y: number): void {
    const { screen } = this.#context;
    const kind = kindOf(code);
    const shape = brickShape(code, 9, isNarrow(x));
    if (shape) screen.add(kind === "mine" ? breakUp(shape, x, y) : flash(shape, x, y));
    if (kind === "mine") {
      screen.add(burst(x, y, 60, hueOf(code)));
      screen.shake();
    }
    const said = this.#noteOn(code, x, y);
    if (said) screen.add(said);
  }

  #noteOn(code: string, x: number, y: number): Effect | undefined {
    const said = NOTES[kindOf(code)];
    if (!said) return undefined;
    return note(
      said === "×2" || said === "×3" ? said : this.#context.words(said),
      x,
      y,
      hueOf(code),
    );
  }

  /** A chain makes plain hits pay more, and they would crowd the tube with figures. */
  get #chained(): number {
    return chainedIn(this.#gauges);
  }

  get #config(): GameConfig<"blockbuster"> {
    return this.#context.config as GameConfig<"blockbuster">;
  }

  get #stageName(): string {
    return this.#stageNames[this.#gauges[BlockbusterGauge.stage]];
  }
}

/** For each radius and half-length: the arc, closed underneath. Old sizes seldom come back. */
const pallets = remembered(
  (radius: number) =>
    remembered((half: number): Shape => {
      const sag = (x: number): number => sagOf(radius * TO_TUBE, x);
      const squash = Math.min(DEEPEST_ARC / sag(half), 1);
      const across = Array.from({ length: 9 }, (_, at) => (at / 4 - 1) * half);
      const top = across.flatMap((x) => [x, sag(x) * squash]);
      const foot = Math.max(sag(half) * squash + 3, PALLET_THICKNESS);
      return { segments: path(...top, half, foot, -half, foot, top[0], top[1]), weight: 1.2 };
    }, 8),
  8,
);
