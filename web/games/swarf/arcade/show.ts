import { TUBE_WIDTH } from "../../../../assembly/core/contract.ts";
import {
  ARCADE_PACE,
  Motion,
  SwarfGauge,
  Tool,
} from "../../../../assembly/games/swarf/contract.ts";
import type { Frame, Outline, Status } from "../../../../common/engine/types.ts";
import { wavesOf } from "../../../../common/games/swarf/mix.ts";
import type { Wave } from "../../../../common/games/swarf/waves.ts";
import type { GameEvent } from "../../../../common/games/types.ts";
import type { Steering } from "../../../play/steering.ts";
import type { Show, ShowContext, Summary } from "../../../play/view.ts";
import type { GameConfig } from "../../../storage/config.ts";
import type { Upcoming } from "../../../tube/bakery.ts";
import { burst, type Effect, note, numberNotes } from "../../../tube/effects.ts";
import type { Shape } from "../../../tube/shape.ts";
import { write } from "../../../tube/text.ts";
import type { Tube } from "../../../tube/tube.ts";
import { flash } from "../../court.ts";
import { Guide } from "../../guide.ts";
import { SwarfShow } from "../show.ts";
import type { Key } from "../words.ts";
import {
  CHAIN_HUES,
  drawDashboard,
  hueOfChain,
  multiplierOf,
  upcomingOnDashboard,
} from "./dashboard.ts";
import { lessonOf, nameIn, sentenceOn, TOOLS } from "./legend.ts";
import { inHue, shatter } from "./looks.ts";
import { isOnPath, PARS } from "./route.ts";

const MIDDLE = TUBE_WIDTH / 2;
/** A banner stands under the formation, or in its place while that is empty. */
const [LOW_BANNER_Y, HIGH_BANNER_Y] = [400, 200];
const TALLY_Y = 290;
const MEDALS_Y = 350;
const LESSON_Y = 378;
/** Words about the driver stand clear of the girders. */
const NOTE_Y = 520;
/** Fewer points than this are not written, or figures would hide the formation. */
const NOTED_POINTS = 60;
/** Shows where a screw or a hammer will fall. */
const PLUMB_LINE: Shape = {
  segments: Array.from({ length: 13 }, (_, at) => [0, 24 + at * 17, 0, 31 + at * 17]).flat(),
  colour: "red",
  weight: 0.6,
  glow: 0.4,
};

/** What the arcade rules add to the manual's picture. */
export class SwarfArcadeShow implements Show<"swarf"> {
  bannerY = LOW_BANNER_Y;
  /** A formation that glides would otherwise be one blur. */
  readonly slowestTail = 2.2;
  readonly steering: Steering;
  readonly #outlines: Outline[];
  readonly #context: ShowContext<Key>;
  readonly #manual: SwarfShow;
  readonly #waves: readonly Wave[];
  readonly #guide: Guide;
  #gauges = new Float32Array();
  #status: Status | undefined;
  #multiplier = 1;
  /** Of the wave that has just been cleared. */
  #tally: { percent?: number; points?: number } = {};

  constructor(outlines: Outline[], context: ShowContext<Key>) {
    const config = context.config as GameConfig<"swarf">;
    this.#outlines = outlines;
    this.#context = context;
    this.#manual = new SwarfShow(outlines, context);
    this.steering = { ...this.#manual.steering, keySpeed: ARCADE_PACE };
    this.#waves = wavesOf(config.mixed, context.scores.seed);
    this.#guide = new Guide(context, {
      pars: isOnPath(config) ? PARS : [],
      lessonOn: (level) => {
        const piece = this.#waves[level - 1]?.teaches;
        return piece === undefined ? undefined : lessonOf(piece, outlines, context.words);
      },
      serve: "attack",
      clear: "cleared",
      lessonY: LESSON_Y,
      medalsY: MEDALS_Y,
    });
  }

  shapeOf = (outline: number): Shape => inHue(this.#outlines, outline);

  upcoming(): Upcoming[] {
    const { words } = this.#context;
    const tools = TOOLS.map((tool) => nameIn(sentenceOn(tool, words)));
    return [
      ...this.#outlines.map((_, outline) => this.shapeOf(outline)),
      ...this.#manual.upcoming(),
      ...this.#guide.upcoming(),
      ...numberNotes("white"),
      flash(PLUMB_LINE, 0, 0),
      note(words("graze", { points: 10 }), 0, 0, "orange"),
      ...[...tools, words("extraLife")].map((text) => note(text, 0, 0, "green")),
      ...CHAIN_HUES.map((hue) => note(words("chain", { times: 2 }), 0, 0, hue)),
      (tube) => {
        for (const percent of [1, 10, 100]) {
          for (const points of [0, 10, 100, 1000]) this.#writeTally(tube, percent, points);
        }
      },
      ...upcomingOnDashboard(
        this.#waves.map(({ name }) => name),
        tools,
      ),
    ];
  }

  take({ gauges }: Frame, status: Status): void {
    if (this.#gauges.length === 0) this.#gauges = gauges.slice();
    this.#gauges.set(gauges);
    this.#status = status;
    this.#guide.take(status);
  }

  paint(tube: Tube): void {
    this.#manual.paint(tube);
    if (!this.#status) return;
    const { words, demo } = this.#context;
    const tool = nameIn(sentenceOn(this.#gauges[SwarfGauge.tool], words));
    drawDashboard(tube, this.#gauges, this.#wave.name, tool);
    this.#guide.paint(tube);
    const { percent, points } = this.#tally;
    if (this.#status.phase !== "cleared" || percent === undefined || demo) return;
    this.#writeTally(tube, percent, points);
  }

  #writeTally(tube: Tube, percent: number, points: number | undefined): void {
    const { words } = this.#context;
    const tally = `${words("accuracy")} ${words("percent", { percent })}${points ? `  +${points}` : ""}`;
    write(tube, tally, MIDDLE, TALLY_Y, { size: 15, colour: "yellow", shaded: true });
  }

  react(event: GameEvent<"swarf">): void {
    const { type, value } = event;
    this.#guide.react(event);
    if (type === "attack") this.bannerY = LOW_BANNER_Y;
    if ((type === "level" || type === "cleared") && !this.#context.demo)
      this.bannerY = HIGH_BANNER_Y;
    if (type === "accuracy") this.#tally = { percent: value };
    if (type === "bonus") this.#tally.points = value;
    if (type === "wreck" || type === "parry") this.#context.screen.shake();
    const effects = this.#effectsOf(event);
    if (!effects) this.#manual.react(event);
    for (const effect of effects ?? []) this.#context.screen.add(effect);
    if (type === "lost" || type === "link" || type === "slip") {
      this.#multiplier = multiplierOf(type === "lost" ? 0 : value);
    }
  }

  summary(): Summary {
    const { words } = this.#context;
    const gauges = this.#gauges;
    const [count, wave] = [gauges[SwarfGauge.left], (this.#status?.level ?? 1) + 1];
    return {
      figures: [
        { label: words("wave"), value: wave - 1 },
        { label: words("knockedOut"), value: gauges[SwarfGauge.knocked] },
        {
          label: words("accuracy"),
          value: words("percent", { percent: gauges[SwarfGauge.accuracy] }),
        },
      ],
      goal: count > 0 ? words("shortOfWave", { count, wave }) : undefined,
    };
  }

  get #wave(): Wave {
    return this.#waves[((this.#status?.level ?? 1) - 1) % this.#waves.length];
  }

  /** Gives nothing for an event that looks as it does under the manual's rules. */
  #effectsOf({ type, x, y, value }: GameEvent<"swarf">): Effect[] | undefined {
    const { words, say } = this.#context;
    const told = (text: string): Effect => {
      say(text);
      return note(text, x, NOTE_Y, "green");
    };
    switch (type) {
      case "knock":
      case "intercept":
        return value >= NOTED_POINTS ? [note(String(value), x, y, "white")] : [];
      case "bust":
        return [shatter(this.shapeOf(value), x, y)];
      case "dent":
        return [burst(x, y + 14, 14, "yellow")];
      case "glance":
      case "bounce":
        return [burst(x, y, 11, "white")];
      case "poise":
        return [flash(PLUMB_LINE, x, y, 900)];
      case "link": {
        const times = multiplierOf(value);
        const text = words("chain", { times });
        return times > this.#multiplier ? [note(text, x, y + 26, hueOfChain(value))] : [];
      }
      case "graze":
        return [note(words("graze", { points: value }), x, NOTE_Y, "orange")];
      case "caught": {
        const halo = burst(x, y, 38, "green");
        return value === Tool.spare ? [halo] : [halo, told(nameIn(sentenceOn(value, words)))];
      }
      case "extraLife":
        return [told(words("extraLife"))];
      case "cleared":
        // A banner would hide a machine as it falls apart.
        if (this.#wave.motion !== Motion.machine) return undefined;
        say(words("waveCleared"));
        return [];
      case "parry":
        return [burst(x, y, 38, "green")];
      case "wreck":
        return [
          burst(x, y, 110, "yellow"),
          burst(x, y, 60, "orange"),
          note(String(value), x, y - 50),
        ];
      default:
        return undefined;
    }
  }
}
