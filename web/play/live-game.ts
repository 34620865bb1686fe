import { lazily } from "../../common/base/lazily.ts";
import type { Bookmark, Input, Status } from "../../common/engine/types.ts";
import type { AutosaveSlot } from "../storage/autosaves.ts";
import { configFor } from "../storage/config.ts";
import { keepSave, listSaves, type StoredSave, saveOf, spendSave } from "../storage/saves.ts";
import { nameOfLevels } from "../storage/sets.ts";
import { readSettings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { Autosave } from "./autosave.ts";
import type { Contest } from "./contest.ts";
import type { Loaded } from "./load.ts";
import type { Ending } from "./machine.ts";
import type { Opened, Role } from "./opening.ts";
import { ScoreBook } from "./score-book.ts";
import { type PumpListener, TickPump } from "./tick-pump.ts";

const PRACTICE_SPEED = 0.6;

const replayFiles = () => lazily("replays", () => import("./replay-files.ts"));

/** One game on the tube, until it is replaced: its clock, and what it leaves on the device. */
export class LiveGame {
  readonly role: Role;
  readonly pump: TickPump;
  readonly scores: ScoreBook;
  /** The challenge on show, if this game is played for it. */
  readonly contest: Contest | undefined;
  /** Only a player's game has one. */
  readonly autosave: Autosave | undefined;
  /** What its levels are called, unless they are ours or have no name. */
  readonly levelsName: string | undefined;
  /** As of the last tick that the worker has confirmed. */
  status: Status;
  /** Once a player's game is over, if it was recorded. */
  replay: Uint8Array | undefined;
  hasSaves = false;
  readonly #opened: Opened;
  readonly #loaded: Loaded;
  readonly #store: Store;
  /** The save that it was loaded from is spent in the transaction that first keeps the game. */
  #unspent: StoredSave | undefined;
  #isLogged = false;

  constructor(
    opened: Opened,
    loaded: Loaded,
    slot: AutosaveSlot,
    store: Store,
    listener: PumpListener,
  ) {
    const { role, save, current, recording } = opened.opening;
    this.role = role;
    this.status = opened.first.status;
    this.#opened = opened;
    this.#loaded = loaded;
    this.#store = store;
    this.#unspent = save;
    this.pump = new TickPump(opened.remote, this.status.tick, listener);
    this.pump.showsLate = role === "replay";
    this.scores = new ScoreBook(store, loaded, opened);
    this.contest = loaded.contest?.id === this.scores.challenge ? loaded.contest : undefined;
    const given = (save ?? current ?? (recording ? undefined : loaded))?.levelsName;
    this.levelsName = nameOfLevels(store, loaded.view, opened.config) ?? given;
    if (role === "player") this.autosave = new Autosave(store, slot, this.scores.id, opened);
    if (!current && readSettings(store).practice) this.scores.scored = false;
    if (recording) this.#noteBookmark();
  }

  /** A replay's inputs, from its first tick. */
  get script(): readonly Input[] | undefined {
    return this.role === "replay" ? this.#opened.opening.recording?.inputs : undefined;
  }

  /** Whether it is the replay of a game that did not count. */
  get isAssisted(): boolean {
    return this.#opened.opening.recording?.assisted === true;
  }

  /** False for a player's game that is off the boards, or will be with its next tick. */
  get counts(): boolean {
    return this.scores.scored && (this.pump.speed === 1 || this.scores.entry !== undefined);
  }

  /** False while the device refuses what is written. */
  get isStored(): boolean {
    return !this.#store.isRefusing;
  }

  /** Reads the scores, saves and settings again. */
  readDevice(): void {
    const { saves, name } = this.#loaded.view;
    this.scores.readDevice();
    this.hasSaves = saves !== undefined && listSaves(this.#store, name).length > 0;
    if (this.role !== "player") return;
    this.pump.speed = readSettings(this.#store).practice ? PRACTICE_SPEED : 1;
  }

  /** Takes the ticks that the worker has played. One that was slowed down ends the scoring. */
  advance(status: Status, inputs: readonly Input[]): void {
    if (status.level !== this.status.level) this.#noteBookmark();
    this.status = status;
    this.autosave?.push(inputs);
    if (inputs.length > 0 && !this.counts) this.scores.scored = false;
  }

  /** Returns false, and writes nothing, if another tab has taken the game over. */
  keep(): boolean {
    const { autosave, scores, status, levelsName } = this;
    if (!autosave?.isOurs) return false;
    const { scored, from, facts } = scores;
    const { tick, score } = status;
    const mapLevel = this.#opened.opening.level;
    autosave.write({ tick, score, scored, from, facts, levelsName, mapLevel });
    this.#spend();
    // Its end will need these, and the network may be gone by then.
    replayFiles().catch(() => {});
    return true;
  }

  end(ending: Ending): void {
    const { autosave, scores, status } = this;
    autosave?.release();
    if (!autosave?.isOurs || ending === "surrendered") return;
    if (autosave.isBehind) this.keep();
    if (ending === "shelved") {
      scores.note(status);
      return;
    }
    this.#isLogged = scores.log(status, ending === "saved" ? status.lives : 0);
    if (this.#isLogged) this.#spend();
    autosave.discard();
    // The page may close while the last life is still being lost, so this cannot wait for the end.
    if (this.#isLogged) this.#keepReplay().catch(() => {});
  }

  /** Returns whether the save reached the device. If not, the game can go on. */
  async save(name?: string): Promise<boolean> {
    const store = this.#store;
    const id = this.scores.idAt(this.status);
    const save = await this.#opened.remote.save();
    if (!this.autosave?.isOurs) return false;
    const { seed: _, ...config } = this.scores.config;
    const saved = configFor(this.#loaded.view, { ...config, save });
    keepSave(store, id, saved, { name, levelsName: this.levelsName });
    if (await store.settled()) return true;
    store.remove(saveOf(id).name);
    return false;
  }

  /** Call this when the game is over. */
  async fetchReplay(): Promise<void> {
    this.replay = await this.#keepReplay();
  }

  async #keepReplay(): Promise<Uint8Array | undefined> {
    const { config, entry, scored } = this.scores;
    if (config.record === false) return undefined;
    const [replay, { keepReplay, markAssisted, withoutUnseenPictures }] = await Promise.all([
      this.#opened.remote.replay(),
      replayFiles(),
    ]);
    if (entry && this.#isLogged) {
      const about = { score: entry.score, date: Date.now(), levelsName: this.levelsName };
      keepReplay(this.#store, entry.id, replay, about);
    }
    // This is the one that is handed out. The stored one only refers to the set, as other things do.
    const seen = withoutUnseenPictures(replay, this.status.level);
    return scored ? seen : markAssisted(this.#loaded.view.setupRules, seen);
  }

  /** A game that is slow to play again can be taken up from the start of its level. */
  #noteBookmark(): void {
    const {
      remote,
      opening: { recording },
    } = this.#opened;
    const note = (bookmark: Bookmark | undefined): void => {
      if (this.autosave) this.autosave.bookmark = bookmark;
      else if (bookmark) recording?.bookmarks.set(bookmark.tick, bookmark);
    };
    remote.bookmark().then(note, () => {});
  }

  /** Practice leaves the save as it is. */
  #spend(): void {
    if (this.#unspent && this.scores.scored) spendSave(this.#store, this.#unspent);
    this.#unspent = undefined;
  }
}
