import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
import { toBase64 } from "../../common/base/base64.ts";
import { packInput } from "../../common/engine/input.ts";
import { InputLog } from "../../common/engine/replay/inputs.ts";
import type { Bookmark, Input } from "../../common/engine/types.ts";
import type { Setup } from "../../common/games/types.ts";
import { type AutosavedGame, type AutosaveSlot, autosaveOf } from "../storage/autosaves.ts";
import { freshId } from "../storage/ids.ts";
import { hasLevels, pack } from "../storage/levels.ts";
import type { Store } from "../storage/store.ts";
import type { Opened } from "./opening.ts";

/** A browser that crashes loses no more play than this. A page that closes loses none. */
const KEEP_EVERY_TICKS = 5 * TICKS_PER_SECOND;

/** How a game stands, beside its inputs. */
export type Standing = Pick<
  AutosavedGame,
  "tick" | "score" | "scored" | "from" | "facts" | "levelsName"
>;

/** Keeps one game on the device as it is played. It needs no worker, so it works as a page closes. */
export class Autosave {
  /** Whether the last writing reached the device. */
  stored = true;
  bookmark: Bookmark | undefined;
  readonly #store: Store;
  readonly #slot: AutosaveSlot;
  readonly #id: string;
  readonly #setup: Setup;
  readonly #log = new InputLog();
  /** The start of the log in base 64, and its length in bytes. A long game is encoded only once. */
  #encoded = { text: "", bytes: 0 };
  /** The item as this game last read or wrote it. While its text is the same, it is not parsed. */
  #last: { text?: string; value?: Omit<AutosavedGame, "id"> } = {};
  #token: string | undefined;
  #unwrittenTicks = 0;
  /** Levels from a link or a page stay off the device until the player has played on them. */
  #isOnlyLooking: boolean;

  constructor(store: Store, slot: AutosaveSlot, id: string, { opening, setup, played }: Opened) {
    this.#store = store;
    this.#slot = slot;
    this.#id = id;
    this.#setup = setup;
    this.#token = opening.current?.token;
    this.#isOnlyLooking = !hasLevels(store, setup);
    this.push(played);
    this.#encode();
    if (opening.current) this.#unwrittenTicks = 0;
    store.area.claims.add(id);
  }

  get isBehind(): boolean {
    return this.#unwrittenTicks > 0;
  }

  get isDue(): boolean {
    return this.#unwrittenTicks >= KEEP_EVERY_TICKS;
  }

  /** False once another tab has gone on with this game, or finished it. */
  get isOurs(): boolean {
    const token = this.#token;
    return token === undefined || this.#read()?.token === token;
  }

  push(inputs: readonly Input[]): void {
    for (const input of inputs) this.#log.push(packInput(input));
    this.#unwrittenTicks += inputs.length;
    if (this.#isOnlyLooking && inputs.some(({ fire }) => fire)) {
      this.#isOnlyLooking = false;
      // The levels go first, while there is time to wait for IndexedDB.
      pack(this.#store, this.#setup);
    }
  }

  write(standing: Standing): void {
    this.#unwrittenTicks = 0;
    if (this.#isOnlyLooking) return;
    this.#token = freshId();
    const kept = autosaveOf(this.#id);
    const value = {
      ...{ ...this.#read(), removed: undefined },
      ...{ ...this.#slot, ...standing, date: Date.now(), token: this.#token },
      setup: pack(this.#store, this.#setup),
      bookmark: this.bookmark,
      inputs: this.#encode(),
    };
    this.stored = this.#store.write(kept, value);
    this.#last = { text: this.#store.text(kept.name), value };
  }

  /** The game stays on the device until what takes its place has got there too. */
  async discard(): Promise<void> {
    if (await this.#store.settled()) this.#store.remove(autosaveOf(this.#id).name);
  }

  /** Another element on this page may now take the game up. */
  release(): void {
    this.#store.area.claims.delete(this.#id);
  }

  #read(): Omit<AutosavedGame, "id"> | undefined {
    const kept = autosaveOf(this.#id);
    const text = this.#store.text(kept.name);
    if (text !== this.#last.text) this.#last = { text, value: this.#store.read(kept) };
    return this.#last.value;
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
