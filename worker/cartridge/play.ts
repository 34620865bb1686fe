import { HIGHEST_SCORE, TUBE_WIDTH } from "../../assembly/core/contract.ts";
import { checkChoice, checkInteger, checkNumber } from "../../common/base/checks.ts";
import { clamp } from "../../common/base/clamp.ts";
import { ArcadeError } from "../../common/base/errors.ts";
import { random } from "../../common/base/random.ts";
import { MOST_LIVES } from "../../common/cartridge/check.ts";
import { checkText } from "../../common/cartridge/text.ts";
import { checkBurst } from "../../common/drawing/checks.ts";
import type { Colour } from "../../common/drawing/hues.ts";
import type { Text } from "../../common/drawing/recording.ts";
import type { GameEvent, Input } from "../../common/engine/types.ts";
import type { Cartridge, Play, PlayWorld } from "./types.ts";

/** A tick's further bursts and sounds are dropped: nobody could see or hear them. */
const MOST_EFFECTS = 16;

export type Happening = Omit<GameEvent, "tick">;

/** The figures that every game has. A cartridge changes them only through `Play`. */
export class Standing {
  tick = 0;
  score = 0;
  lives: number;
  level = 1;
  isOver = false;
  /** How many random numbers the rules have drawn. */
  draws = 0;
  input: Input = {};
  pressed: Input = {};
  /** Whether `start` or `tick` is running. */
  mayChange = false;
  /** What has happened since the last tick began. */
  readonly events: Happening[] = [];

  constructor(lives: number) {
    this.lives = lives;
  }

  report(type: string, value = 0, more?: Partial<Happening>): void {
    this.events.push({ type, x: 0, y: 0, value, ...more });
  }

  readonly checkMayChange = (call: string): void => {
    if (this.mayChange) return;
    throw new ArcadeError("bad-input", `play.${call} changes the game, so only start and tick may`);
  };
}

/** No method needs `this`, so a cartridge may write `tick(state, input, { world, addScore })`. */
export function createPlay(
  cartridge: Cartridge,
  seed: number,
  standing: Standing,
  world: PlayWorld | undefined,
): Play {
  const forRules = random(seed);
  const forShow = random(~seed >>> 0);
  const sounds = Object.keys(cartridge.sounds ?? {});
  const changing =
    <Args extends unknown[]>(name: string, call: (...args: Args) => void) =>
    (...args: Args): void => {
      standing.checkMayChange(name);
      call(...args);
    };
  const show = (type: string, value: number, more?: Partial<Happening>): void => {
    const alike = standing.events.filter((event) => event.type === type);
    const isEcho = type !== "burst" && alike.some(({ text }) => text === more?.text);
    if (!isEcho && alike.length < MOST_EFFECTS) standing.report(type, value, more);
  };

  return Object.freeze({
    get world() {
      if (world) return world;
      throw new ArcadeError("bad-cartridge", "play.world needs the cartridge's world field");
    },
    get tick() {
      return standing.tick;
    },
    get score() {
      return standing.score;
    },
    get lives() {
      return standing.lives;
    },
    get level() {
      return standing.level;
    },
    get pressed() {
      return standing.pressed;
    },
    random() {
      if (!standing.mayChange) return forShow();
      standing.draws++;
      return forRules();
    },
    steer(from: number, speed: number, margin = 0) {
      const { x, left, right } = standing.input;
      const to = x === undefined ? from + (right ? speed : 0) - (left ? speed : 0) : x * TUBE_WIDTH;
      return clamp(to, margin, TUBE_WIDTH - margin);
    },
    addScore: changing("addScore", (points: number) => {
      checkInteger(
        "bad-input",
        "points",
        points,
        -Number.MAX_SAFE_INTEGER,
        Number.MAX_SAFE_INTEGER,
      );
      standing.score = clamp(standing.score + points, 0, HIGHEST_SCORE);
    }),
    addLife: changing("addLife", () => {
      standing.lives = Math.min(standing.lives + 1, MOST_LIVES);
    }),
    loseLife: changing("loseLife", () => {
      if (standing.lives > 0) standing.report("lost", --standing.lives);
    }),
    nextLevel: changing("nextLevel", () => {
      standing.report("cleared", standing.level);
      standing.report("level", ++standing.level);
    }),
    end: changing("end", (outcome?: { won?: boolean }) => {
      if (outcome?.won) show("won", 0);
      standing.isOver = true;
    }),
    sound: changing("sound", (name: string, semitones: number = 0) => {
      const text = checkChoice("bad-input", "a sound's name", name, sounds);
      show("sound", checkNumber("bad-input", "semitones", semitones, -1000, 1000), { text });
    }),
    burst: changing("burst", (x: number, y: number, radius: number = 24, colour?: Colour) => {
      checkBurst(x, y, radius, colour);
      show("burst", Math.round(radius), { x, y, colour });
    }),
    shake: changing("shake", () => show("shake", 0)),
    say: changing("say", (text: Text) => show("say", 0, { text: checkText(text) })),
  });
}
