import type { GameName } from "../../worker/common.ts";
import type { Handheld, Lamp } from "../case/handheld.ts";
import type { GameView, Venue } from "../games/view.ts";
import type { Speaker } from "../sound/speaker.ts";
import { offerBest, readBest } from "../storage/best.ts";
import type { Words } from "../strings/words.ts";
import type { Screen } from "../tube/screen.ts";
import type { ArcadeStatus } from "./hooks.ts";

export interface Outputs {
  handheld: Handheld;
  screen: Screen;
  speaker: Speaker;
  words: Words;
}

/** Tells the player how things stand: on the LCD, the lamp, the status line and the banner. */
export class Presenter {
  readonly #game: GameName;
  readonly #view: GameView;
  readonly #outputs: Outputs;
  /** The best score when this game began. */
  #toBeat = 0;
  #saved = true;
  #ended = false;
  /** What the game has put on the status line. */
  #said: string | undefined;
  /** What the LCD shows through a demo: the numbers that a game starts with. */
  #waiting: ArcadeStatus | undefined;

  constructor(game: GameName, view: GameView, outputs: Outputs) {
    this.#game = game;
    this.#view = view;
    this.#outputs = outputs;
  }

  /** Clears up for a new game, and returns where it is to be shown. */
  begin(demo: boolean): Venue {
    const { screen, speaker, words } = this.#outputs;
    this.#toBeat = readBest(this.#game);
    this.#ended = false;
    this.#said = undefined;
    screen.announce(demo ? { text: words("pressStart"), pulses: true } : undefined);
    if (demo) return { screen, words, play: () => {}, announce: () => {}, say: () => {} };
    return {
      screen,
      words,
      play: (voice) => speaker.play(voice),
      announce: (banner) => screen.announce(banner),
      say: (text) => {
        this.#said = text;
      },
    };
  }

  changePhase(): void {
    this.#said = undefined;
  }

  pause(status: ArcadeStatus): void {
    const { screen, speaker, words } = this.#outputs;
    if (status.paused) speaker.rest();
    else speaker.touch();
    screen.announce(status.paused ? { text: words("pause") } : undefined);
    this.#ended = false;
    this.keepBest(status);
    this.show(status);
  }

  show(status: ArcadeStatus): void {
    const { handheld } = this.#outputs;
    const { demo, paused, phase, lives } = status;
    if (demo) this.#waiting ??= status;
    else if (lives === 0 && !paused && !this.#ended) this.#end(status);
    const tally = (demo && this.#waiting) || status;
    handheld.lcd.show({ ...tally, best: Math.max(this.#toBeat, tally.score) }, this.#view);
    handheld.showState(lampOf(status), this.#lineOf(status), !demo && !paused && phase !== "over");
  }

  /** Called wherever a game might never go on: a pause, its end, or the case taken away. */
  keepBest({ demo, score }: ArcadeStatus): void {
    if (!demo) this.#saved = offerBest(this.#game, score);
  }

  #end(status: ArcadeStatus): void {
    const { screen, words } = this.#outputs;
    const { score } = status;
    this.#ended = true;
    this.keepBest(status);
    const detail = words(score > this.#toBeat ? "newBest" : "finalScore", { score });
    screen.announce({ text: words("gameOver"), detail });
  }

  #lineOf({ demo, paused, phase }: ArcadeStatus): string {
    const { words } = this.#outputs;
    if (demo) return words("pressStart");
    if (paused) return words("paused");
    if (phase === "over") return words(this.#saved ? "gameOver" : "cannotSave");
    return this.#said ?? words("playing");
  }
}

function lampOf({ demo, paused, phase }: ArcadeStatus): Lamp {
  if (demo) return "off";
  if (paused) return "amber";
  return phase === "lost" || phase === "over" ? "red" : "green";
}
