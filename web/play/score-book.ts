import type { Status } from "../../common/engine/types.ts";
import { type GameConfig, tableOf } from "../storage/config.ts";
import { earn, readEarned } from "../storage/earned.ts";
import { freshId } from "../storage/ids.ts";
import { endingId, gameOf, type LoggedGame, logGame, pausedId, signGame } from "../storage/log.ts";
import {
  type Best,
  BOARD_LENGTH,
  type Entry,
  placed,
  readBest,
  readEntries,
} from "../storage/score-board.ts";
import { changeSettings, readSettings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Loaded } from "./load.ts";
import type { Opened } from "./opening.ts";

/** What one game adds to the log, and how it stands against the others on its table. */
export class ScoreBook {
  /** The id of the game while it is in progress. */
  readonly id: string;
  /** The id of the saved game that it goes on from. */
  readonly from: string | undefined;
  readonly config: GameConfig;
  readonly seed: number;
  readonly table: string;
  /** The best score of the other games. */
  toBeat: Best = { score: 0 };
  /** The player's, as last signed. */
  name = "";
  /** A few values that the game wants logged with it. They last through a reload and a save. */
  facts: LoggedGame["facts"];
  /** This game's entry, once it has ended. It may not have made the board. */
  entry: (Entry & { id: string }) | undefined;
  /** Practice, a replay, and a game taken over from one leave nothing. */
  scored: boolean;
  readonly #store: Store;
  readonly #hasBoard: boolean;
  readonly #hasHolder: boolean;
  /** What stands on a board for a player who has given no name. */
  readonly #nameless: string;

  constructor(store: Store, { view, words, contest }: Loaded, { opening, config, setup }: Opened) {
    const { role, current, save, recording, scored } = opening;
    this.id = current?.id ?? freshId();
    this.from = current?.from ?? save?.id;
    this.config = config;
    this.facts = (current ?? (save && store.read(gameOf(save.id))))?.facts;
    if (contest && !save && !recording)
      this.facts = { ...contest.facts?.(), challenge: contest.id };
    this.table = [tableOf(view, config), this.challenge].filter(Boolean).join(":");
    this.scored = role === "player" && scored !== false;
    this.#store = store;
    this.seed = setup.seed;
    this.#hasBoard = view.scores?.board === true;
    this.#hasHolder = view.scores?.holder === true;
    this.#nameless = this.#hasBoard ? words("player") : "";
    this.readDevice();
  }

  /** The id of the challenge that it is played for. */
  get challenge(): unknown {
    return this.facts?.challenge;
  }

  /** Call this when the log may have changed. */
  readDevice(): void {
    const own = this.scored ? [pausedId(this.id), this.from, this.entry?.id] : [];
    this.toBeat = readBest(this.#store, this.table, own);
    this.name = readSettings(this.#store).name ?? "";
    const logged = this.entry && this.#store.read(gameOf(this.entry.id))?.name;
    if (this.entry && logged && logged !== this.entry.name) {
      this.entry = { ...this.entry, name: logged };
    }
  }

  isBest(score: number): boolean {
    return this.scored && score > this.toBeat.score;
  }

  /** Whether this score makes its player the holder of a record. */
  setsRecord(score: number): boolean {
    return this.#hasHolder && this.isBest(score);
  }

  /** Whether a game that ends on this score has anywhere to put a name. */
  takesName(score: number): boolean {
    return (this.#hasBoard && this.scored) || this.setsRecord(score);
  }

  /** The record as it stands, with this game's score if that has beaten it. */
  best(score: number): Best {
    const { id, name = this.name } = this.entry ?? {};
    return this.isBest(score) ? { score, name, id } : this.toBeat;
  }

  /** The board of its table. */
  entries(): Entry[] {
    return placed(readEntries(this.#store, this.table, BOARD_LENGTH)).slice(0, BOARD_LENGTH);
  }

  /** All that the player has earned, in this run and in earlier ones. */
  earned(): ReadonlySet<string> {
    return readEarned(this.#store, this.config.game);
  }

  /** Keeps those that are new, lists them in the `facts`, and returns them. */
  earn(names: readonly string[]): string[] {
    if (!this.scored) return [];
    const before = this.earned();
    const fresh = names.filter((name) => !before.has(name));
    earn(this.#store, this.config.game, ...fresh);
    this.facts = { ...this.facts, earned: [...((this.facts?.earned ?? []) as string[]), ...fresh] };
    return fresh;
  }

  /** Called wherever a game might never go on, such as a pause. */
  note(status: Status): void {
    if (!this.#isWorthLogging(status)) return;
    logGame(this.#store, { ...this.#logged(pausedId(this.id), status), unfinished: true });
  }

  /** The id that the game is logged under if it ends now. */
  idAt({ tick, score }: Status): string {
    return endingId(this.id, tick, score);
  }

  /** Logs a game that is over, or saved with `balls` left. Returns whether it left anything. */
  log(status: Status, balls = 0): boolean {
    if (!this.scored) return false;
    const game = { ...this.#logged(this.idAt(status), status), balls };
    this.entry = { id: game.id, score: game.score, name: game.name, balls };
    if (balls === 0 && !this.#isWorthLogging(status)) return false;
    logGame(this.#store, game);
    const paused = gameOf(pausedId(this.id));
    if ((this.#store.read(paused)?.score ?? Infinity) <= game.score)
      this.#store.remove(paused.name);
    return true;
  }

  /** The name goes on this game, and on later ones. */
  sign(name: string): void {
    if (this.entry) {
      this.entry = { ...this.entry, name: name || this.#nameless };
      signGame(this.#store, this.entry.id, this.entry.name);
    }
    changeSettings(this.#store, { name });
    this.readDevice();
  }

  /** Names the player from now on. A game that has ended under another name keeps that one. */
  introduce(name: string): void {
    if (this.entry?.name === this.#nameless) this.sign(name);
    else changeSettings(this.#store, { name });
    this.readDevice();
  }

  #isWorthLogging({ score }: Status): boolean {
    return this.scored && (score > 0 || this.facts !== undefined);
  }

  #logged(id: string, { score, level }: Status): LoggedGame & { name: string } {
    const { table, from, facts } = this;
    const name = this.name || this.#nameless;
    return { id, table, score, level, seed: this.seed, date: Date.now(), name, from, facts };
  }
}
