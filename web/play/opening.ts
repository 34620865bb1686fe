import type { Input } from "../../common/engine/types.ts";
import type { Advance, Setup } from "../../common/games/types.ts";
import type { RemoteGame } from "../../worker/entries/worker.ts";
import { type AutosavedGame, type AutosaveSlot, findAutosave } from "../storage/autosaves.ts";
import type { Fields, GameConfig, StorageSpec } from "../storage/config.ts";
import { takeRequest } from "../storage/requests.ts";
import { configOfSave, type StoredSave } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import { fastForward, type Report } from "./fast-forward.ts";
import type { Loaded } from "./load.ts";
import { type Recording, recordingOfAutosave } from "./recording.ts";

/** Whose game it is: the pilot's, the player's, or one played before. */
export type Role = "demo" | "player" | "replay";

/** Which game to put on the tube. With only a role, it is a new one. */
export interface Opening {
  role: Role;
  /** The level of a path to start from, or that the `current` game was started from. */
  level?: number;
  save?: StoredSave;
  /** Its inputs are played first: all of them, or `upTo` a tick. */
  recording?: Recording;
  upTo?: number;
  /** The stored game that this goes on from. */
  current?: AutosavedGame;
  scored?: boolean;
  paused?: boolean;
  /** It takes this element's autosave slot at once, so that a reload brings it back. */
  movesHere?: boolean;
}

/** A game that the worker has opened. */
export interface Opened {
  opening: Opening;
  remote: RemoteGame;
  config: GameConfig;
  /** The config, with the seed that was drawn for it. */
  setup: Setup;
  /** The inputs that it has played already, and where they left it. */
  played: Input[];
  first: Advance;
}

/** The game that was asked for in the Library, or was left unfinished here, or else the demo. */
export function firstOpening(store: Store, game: StorageSpec, slot: AutosaveSlot): Opening {
  const { save, current: asked } = takeRequest(store, game.name);
  if (save) return { role: "player", save, paused: true, movesHere: true };
  const current = asked ?? findAutosave(store, slot);
  const opening = current && goingOn(store, game, current);
  if (!opening) return { role: "demo" };
  const isFromHere = current.origin === slot.origin;
  return { ...opening, level: isFromHere ? current.mapLevel : undefined, movesHere: !!asked };
}

/** Brings back a game in progress, paused, if it can be read. */
export function goingOn(
  store: Store,
  game: StorageSpec,
  current: AutosavedGame,
): Opening | undefined {
  try {
    const recording = recordingOfAutosave(store, game, current);
    return { role: "player", recording, current, scored: current.scored, paused: true };
  } catch {
    return undefined;
  }
}

/** Goes to the last bookmark within the inputs, if it can. Returns the tick that it reached. */
async function skip(
  remote: RemoteGame,
  { bookmarks }: Recording,
  inputs: Input[],
): Promise<number> {
  const tick = Math.max(...[...bookmarks.keys()].filter((tick) => tick <= inputs.length));
  const bookmark = bookmarks.get(tick);
  return bookmark && (await remote.skipTo(bookmark, inputs.slice(0, tick))) ? tick : 0;
}

/** A challenge or a fixed seed is the same game for everyone. Nothing is locked that cannot be earned. */
function earnedFields(store: Store, { view, config }: Loaded): Fields | undefined {
  const canEarn = store.isLasting && store.status === "ready";
  return canEarn && config.seed === undefined ? view.earnings?.fields(store) : undefined;
}

/** Returns nothing if `report`, which hears how a recording is getting on, stops it. */
export async function openInWorker(
  store: Store,
  loaded: Loaded,
  opening: Opening,
  report: Report,
): Promise<Opened | undefined> {
  const { role, level, save, recording } = opening;
  const config = save
    ? configOfSave(store, loaded.view, save, loaded.config)
    : (recording?.setup ??
      ({
        ...(role === "player" && earnedFields(store, loaded)),
        ...loaded.config,
        ...(level && { level, save: undefined }),
      } as GameConfig));
  const seed = config.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
  const terms = role === "demo" && loaded.view.demoTerms;
  const setup = {
    ...config,
    ...terms,
    seed,
    ...(role !== "player" && { record: false }),
  } as Setup;
  const started = role === "player" && !loaded.view.waitsForServe ? [{ fire: true }] : [];
  const played = recording?.inputs.slice(0, opening.upTo) ?? started;
  const remote = await loaded.engine.start(setup);
  const skipped = recording ? await skip(remote, recording, played) : 0;
  if (recording && !(await fastForward(remote, recording, [skipped, played.length], report))) {
    void remote.close();
    return undefined;
  }
  const first = await remote.advance(recording ? [] : played);
  return { opening, remote, config, setup, played, first };
}
