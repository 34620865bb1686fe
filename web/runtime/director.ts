import type { Setup } from "../../worker/common.ts";
import { ArcadeError } from "../../worker/errors.ts";
import type { GameCommand } from "../input/actions.ts";
import { dropSave, hasSave, listSaves, type StoredSave } from "../storage/saves.ts";
import { Ledger } from "./ledger.ts";
import { type Loaded, Match, type Wiring } from "./match.ts";

/** The demo starts again before it gives the harder levels away. */
const DEMO_LEVELS = 2;
/** A player who is still firing as the game ends should see the score before a new one starts. */
const RESTART_AFTER_MS = 600;

interface Opening {
  demo: boolean;
  save?: StoredSave;
  /** Fire was pressed, so the game should not wait for a serve. */
  serve?: boolean;
}

/** Decides which game is on the tube: the demo, a new one or a saved one. */
export class Director {
  readonly loaded: Loaded;
  match: Match | undefined;
  readonly #wiring: Wiring;
  /** The game being opened, if any. A later one takes its place. */
  #opening: Opening | undefined;

  constructor(loaded: Loaded, wiring: Wiring) {
    this.loaded = loaded;
    this.#wiring = wiring;
  }

  async open(opening: Opening): Promise<void> {
    const { engine, view } = this.loaded;
    const { store, words, controls } = this.#wiring;
    const { demo, save } = opening;
    const programme = save?.programme ?? this.loaded.programme;
    this.#opening = opening;
    const seed = programme.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    const game = await engine.start({
      ...programme,
      seed,
      ...(demo && { record: false }),
    } as Setup);
    const first = await game.advance(demo || view.hasLevels ? [] : [{ fire: true }]);
    if (this.#opening !== opening) return game.close();
    this.#opening = undefined;
    // A save is played once, and another tab may have got to it first.
    if (save && !hasSave(store, programme.game, save.id)) {
      this.match?.refresh();
      return game.close();
    }
    if (save) dropSave(store, programme.game, save.id);

    this.match?.close();
    const ledger = new Ledger(store, programme, view.keeping, words("player"), save?.id);
    this.match = new Match({ game, first, ledger, demo }, this.loaded, this.#wiring);
    if (opening.serve && view.hasLevels) controls.tap("fire");
    this.match.notice();
  }

  command(command: GameCommand | "fire" | "tap"): void {
    const { match } = this;
    if (!match) return;
    const offered = (match.offers() as string[]).includes(command);
    if (this.#opening?.demo === false) {
      this.#opening.serve ||= command === "fire";
    } else if (command === "save") {
      if (offered) this.#save(match).catch(this.#wiring.fail);
    } else if (command === "load") {
      if (offered) this.#load();
    } else if (command === "sign") {
      if (offered) this.#wiring.openMenu("name");
    } else if (command === "restart" || command === "quit") {
      if (offered) this.#begin({ demo: command === "quit" });
    } else if (match.live) {
      match.setPaused(
        command === "start" || command === "pause" ? !match.paused : command === "halt",
      );
    } else if (command === "start") {
      this.#begin({ demo: false });
    } else if (command === "fire" || command === "tap") {
      const tooSoon = performance.now() < match.endedAt + RESTART_AFTER_MS;
      if (!tooSoon) this.#begin({ demo: false, serve: command === "fire" });
    }
  }

  /** Gives up the game in hand, for a saved one or for the demo. */
  leaveFor(save?: StoredSave): void {
    this.match?.abandon();
    this.#begin({ demo: !save, save });
  }

  /** Plays the ticks that are due. Returns whether there will be more. */
  pump(now: number): boolean {
    const { match } = this;
    if (match?.demo && !this.#opening) {
      const { phase, level } = match.status();
      const first = (match.ledger.programme as { save?: { level: number } }).save?.level ?? 1;
      if (phase === "over" || level >= first + DEMO_LEVELS) this.#begin({ demo: true });
    }
    return match?.pump(now) ?? false;
  }

  close(): void {
    this.#opening = undefined;
    this.match?.close();
  }

  #begin(opening: Opening): void {
    this.open(opening).catch(this.#wiring.fail);
  }

  /** Saving ends the game in hand. */
  async #save(match: Match): Promise<void> {
    const { handheld, words } = this.#wiring;
    match.setPaused(true);
    try {
      const saved = await match.save();
      handheld.glass.showNotice(words(saved ? "saved" : "notSaved"));
      if (saved) await this.open({ demo: true });
    } catch (error) {
      // A serve was already on its way to the worker.
      if (!(error instanceof ArcadeError && error.code === "cannot-save")) throw error;
    }
  }

  #load(): void {
    const saves = listSaves(this.#wiring.store, this.loaded.programme.game);
    if (saves.length === 1) this.leaveFor(saves[0]);
    else this.#wiring.openMenu("game");
  }
}
