import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
import { toBase64 } from "../../common/base/base64.ts";
import { packInput } from "../../common/engine/input.ts";
import { InputLog } from "../../common/engine/replay/inputs.ts";
import type { Bookmark, Input } from "../../common/engine/types.ts";
import type { Setup } from "../../common/games/types.ts";
import { type AutosavedGame, type AutosaveSlot, autosaveOf } from "../storage/autosaves.ts";
import { freshId } from "../storage/ids.ts";
import { hasLevels, pack } from "../storage/levels.ts";
import { hasEnded } from "../storage/log.ts";
import type { Store } from "../storage/store.ts";
import type { Opened } from "./opening.ts";

/**
 * A browser that crashes must lose no more than five seconds. This leaves time for the write, even
 * at the speed of practice. A page that closes loses nothing.
 */
const KEEP_EVERY_TICKS = 2.5 * TICKS_PER_SECOND;

/** How a game stands, beside its inputs. */
export type Standing = Pick<
  AutosavedGame,
  "tick" | "score" | "scored" | "from" | "facts" | "levelsName" | "mapLevel"
>;

/** Keeps one game on the device as it is played. It needs no worker, so it works as a page closes. */
export class Autosave {
  bookmark: Bookmark | undefined;
  readonly #store: Store;
  readonly #slot: AutosaveSlot;
  readonly #id: string;
  readonly #setup: Setup;
  readonly #log = new InputLog();
  /** The start of the log in base 64, and its length in bytes. A long game is encoded only once. */
  #encoded = { text: "", bytes: 0 };
  /** How the game stood when this tab last read or wrote it. */
  #last: Pick<AutosavedGame, "token" | "tick"> | undefined;
  #unwrittenTicks = 0;
  /** Levels from a link or a page stay off the device until the player has played on them. */
  #isOnlyLooking: boolean;

  constructor(store: Store, slot: AutosaveSlot, id: string, { opening, setup, played }: Opened) {
    this.#store = store;
    this.#slot = slot;
    this.#id = id;
    this.#setup = setup;
    this.#last = opening.current;
    this.#isOnlyLooking = !hasLevels(store, setup);
    this.push(played);
    this.#encode();
    if (opening.current) this.#unwrittenTicks = 0;
    store.claims.add(id);
  }

  get isBehind(): boolean {
    return this.#unwrittenTicks > 0;
  }

  get isDue(): boolean {
    return this.#unwrittenTicks >= KEEP_EVERY_TICKS;
  }

  /** False once another tab has gone on with this game, or finished it. */
  get isOurs(): boolean {
    const last = this.#last;
    if (!last) return true;
    const stored = this.#store.read(autosaveOf(this.#id));
    // A game that is simply missing may have been cleared with the rest of the site's data.
    return stored ? stored.token === last.token : !hasEnded(this.#store, this.#id, last.tick);
  }

  push(inputs: readonly Input[]): void {
    for (const input of inputs) this.#log.push(packInput(input));
    this.#unwrittenTicks += inputs.length;
    if (this.#isOnlyLooking && inputs.some(({ fire }) => fire)) {
      this.#isOnlyLooking = false;
      // The levels go first, as they may be too large for a closing page to write.
      pack(this.#store, this.#setup);
    }
  }

  write(standing: Standing): void {
    this.#unwrittenTicks = 0;
    if (this.#isOnlyLooking) return;
    const key = autosaveOf(this.#id);
    const game = {
      ...{ ...this.#store.read(key), removed: undefined },
      ...{ ...this.#slot, ...standing, date: Date.now(), token: freshId() },
      setup: pack(this.#store, this.#setup),
      bookmark: this.bookmark,
      inputs: this.#encode(),
    };
    this.#store.write(key, game);
    this.#last = game;
  }

  /** Write what takes the game's place in the same transaction. */
  discard(): void {
    this.#store.remove(autosaveOf(this.#id).name);
  }

  /** Another element on this page may now take the game up. */
  release(): void {
    this.#store.claims.delete(this.#id);
  }

  #encode(): string {
    const { text, bytes } = this.#encoded;
    const rest = this.#log.toBytes(bytes);
    // Base 64 takes three bytes at a time.
    const more = 3 * Math.floor((this.#log.settledBytes - bytes) / 3);
    this.#encoded = { text: text + toBase64(rest.subarray(0, more)), bytes: bytes + more };
    return this.#encoded.text + toBase64(rest.subarray(more));
  }
}
