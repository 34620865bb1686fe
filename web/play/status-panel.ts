import type { Status } from "../../common/engine/types.ts";
import type { Handheld } from "../case/handheld.ts";
import type { Lamp } from "../case/lamp.ts";
import type { Words } from "../kit/words.ts";
import type { Upcoming } from "../tube/bakery.ts";
import type { Screen } from "../tube/screen.ts";
import type { LiveGame } from "./live-game.ts";
import { isActive, type State } from "./machine.ts";

/** In play the LCD changes at most this often. No eye reads faster, and each change costs a repaint. */
const TALLY_TICKS = 6;

/** Tells the player how one game stands: on the LCD, the lamp, the status line and the banner. */
export class StatusPanel {
  readonly #handheld: Handheld;
  readonly #screen: Screen;
  readonly #words: Words;
  readonly #game: LiveGame;
  /** What the game has put on the status line. */
  #said: string | undefined;
  /** The banner that stays up, so that it is not written afresh on every frame. */
  #standing: string | undefined;
  /** What the LCD shows through a demo: the numbers that a game starts with. */
  #waiting: Status | undefined;
  #nextTally = 0;
  #outcome: "youWon" | "gameOver" = "gameOver";

  constructor(handheld: Handheld, screen: Screen, words: Words, game: LiveGame) {
    this.#handheld = handheld;
    this.#screen = screen;
    this.#words = words;
    this.#game = game;
  }

  /** The banners that it may put up. */
  upcoming(): Upcoming[] {
    const words = this.#words;
    // The shade behind a line is as long as the line.
    const details = [0, 10, 100, 1000, 10_000, 100_000].flatMap((score) => [
      words("newBest", { score }),
      words("finalScore", { score }),
    ]);
    return [
      { text: words("pause") },
      ...details.map((detail) => ({ text: words("gameOver"), detail })),
    ];
  }

  say(text: string | undefined): void {
    this.#said = text;
  }

  /** `muted` is for a browser that holds the sound back. */
  show(state: State, status: Status, muted: boolean, isWon: boolean): void {
    this.#outcome = isWon ? "youWon" : "gameOver";
    if (state.name === "demo") this.#waiting ??= status;
    const tally = this.#waiting ?? status;
    const isRunning = state.name === "playing" && status.phase === "playing";
    if (!isRunning || status.tick >= this.#nextTally) this.#showTally(tally);
    const isUnremarkable = state.name === "replay" || this.#game.counts;
    const line =
      muted && isActive(state) && isUnremarkable
        ? this.#words("clickForSound")
        : this.#lineOf(state);
    this.#handheld.showState(
      isWon ? "green" : lampOf(state, status),
      line,
      state.name === "playing",
    );
    this.#showBanner(state, status);
  }

  #showTally(tally: Status): void {
    const rival = this.#game.contest?.rival;
    const best = rival?.scoreAt(this.#waiting ? Infinity : tally.tick);
    this.#handheld.showTally({
      ...tally,
      best: best ?? this.#game.scores.best(tally.score).score,
      bestCaption: rival?.caption(),
    });
    this.#nextTally = tally.tick + TALLY_TICKS;
  }

  #showBanner({ name }: State, { lives, score, phase }: Status): void {
    const words = this.#words;
    const demo = name === "demo";
    const ending = lives === 0 || phase === "over" ? this.#outcome : undefined;
    const key = demo ? "pressStart" : name === "paused" ? "pause" : ending;
    const { contest } = this.#game;
    const text = demo && contest ? contest.title() : key && words(key);
    if (text === this.#standing) return;
    this.#standing = text;
    const result = words(this.#game.scores.isBest(score) ? "newBest" : "finalScore", { score });
    const opening = demo ? contest?.aim() : undefined;
    const verdict = this.#game.counts ? contest?.verdict(score) : undefined;
    const detail = key === this.#outcome ? (verdict ?? result) : opening;
    this.#screen.announce(text ? { text, detail, pulses: demo } : undefined);
  }

  #lineOf({ name }: State): string {
    const words = this.#words;
    if (name === "demo") return words("pressStart");
    if (name === "replay") return words(this.#game.isAssisted ? "assistedReplay" : name);
    const { counts, isStored, contest } = this.#game;
    const caveat = counts ? !isStored && words("cannotSave") : words("unscored");
    if (name === "playing") return caveat || (this.#said ?? contest?.title() ?? words(name));
    const line = words(name === "paused" ? name : this.#outcome);
    return counts ? caveat || line : `${line} · ${caveat}`;
  }
}

function lampOf({ name }: State, { phase }: Status): Lamp {
  if (name === "demo" || name === "replay") return "off";
  if (name === "paused") return "amber";
  return phase === "lost" || phase === "over" ? "red" : "green";
}
