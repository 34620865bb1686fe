// What is on the tube, and how that changes. `next` decides; `shell.ts` carries out its effects.

import type { ArcadeError } from "../../common/base/errors.ts";
import type { Status } from "../../common/engine/types.ts";
import type { Opening } from "./opening.ts";

export type State = (
  | { name: "loading" /** Start was pressed meanwhile. */; eager: boolean }
  | { name: "failed"; error: ArcadeError }
  | { name: "demo"; firstLevel: number }
  /** A game has `ended` once its score is logged, while its last explosion is still on show. */
  | { name: "playing" | "paused"; ended: boolean }
  /** `at` is when it ended, or when the player last fired at it in vain. */
  | { name: "over"; at: number }
  | { name: "replay"; paused: boolean }
) & {
  /** The game that the worker is opening. What is on the tube stays until it is ready. */
  coming?: { opening: Opening; serve: boolean; halted?: boolean };
};

/**
 * What becomes of a player's game. A `finished` one is logged. A `shelved` one stays on the device
 * and comes back later. A `saved` one lives on in its save, and a `surrendered` one in another tab.
 */
export type Ending = "finished" | "shelved" | "saved" | "surrendered";

/** Each reason to pause. */
export type Halt =
  | "player"
  | "host"
  | "unseen"
  | "pageClosing"
  | "menu"
  | "saving"
  | "badFile"
  | "fullScreenLost"
  | (typeof STEERING_LOST)[number];

/** After these nobody can steer. That stops a game, and does not matter to a replay. */
const STEERING_LOST = ["padUnplugged", "mouseFreed", "focusLost"] as const;

export type Event =
  /** Empties the tube, for another game or setup or for good. */
  | { type: "unload"; ending: "finished" | "shelved" }
  | { type: "fail"; error: ArcadeError }
  | { type: "ask"; opening: Opening }
  | { type: "opened"; opening: Opening; status: Status }
  /** It is not to be had after all: it was cancelled, or another tab has used its save. */
  | { type: "refused"; opening: Opening }
  | { type: "press"; key: "start" | "pause" | "fire" | "tap"; now: number }
  | { type: "halt"; reason: Halt }
  | { type: "resume" }
  /** The player ends the game before its last life. */
  | { type: "giveUp"; now: number }
  /** The core has played some ticks, and reported events of these types. */
  | { type: "ticked"; before: Status; after: Status; reports: readonly string[]; now: number }
  | { type: "autosaveDue" }
  | { type: "saved" }
  | { type: "takenOver" };

export type Effect =
  /** Asks the worker for a game. It answers with `opened`, `refused` or `fail`. */
  | { type: "open"; opening: Opening }
  /** Puts the game that was opened on the tube. */
  | { type: "show" }
  | { type: "serve" }
  /** Writes the game in hand to the device. */
  | { type: "keep" }
  | { type: "end"; ending: Ending }
  /** Stops or starts the clock, the sound and the controls. */
  | { type: "hold"; paused: boolean }
  | { type: "hook"; name: "start" | "score" | "lost" | "level" | "pause" }
  /** Fetches the replay and, for a game that ran to its end, calls the `over` hook. */
  | { type: "conclude" }
  | { type: "notice"; key: "takenOver" }
  | { type: "clear" }
  | { type: "report"; error: ArcadeError }
  | { type: "reload" };

export type Step = [State, ...Effect[]];

export const LOADING: State = { name: "loading", eager: false };

/** The demo starts again before it gives the harder levels away. */
const DEMO_LEVELS = 2;
/** A player who is still firing as the game ends must stop for this long before Fire starts another. */
const RESTART_AFTER_MS = 1000;

/** Whether a player's game is under way, paused or not. */
export function isLive(state: State): state is State & { name: "playing" | "paused" } {
  return state.name === "playing" || state.name === "paused";
}

export function isPaused(state: State): boolean {
  return state.name === "paused" || (state.name === "replay" && state.paused);
}

/** Whether a player's game or a replay is running. */
export function isActive(state: State): boolean {
  return state.name === "playing" || (state.name === "replay" && !state.paused);
}

export function isWorkerDeath({ code }: ArcadeError): boolean {
  return code === "worker-failed" || code === "wasm-failed";
}

export function next(state: State, event: Event): Step {
  switch (event.type) {
    case "unload": {
      const empty: State = { name: "loading", eager: state.name === "loading" && state.eager };
      return [empty, ...end(state, event.ending), { type: "clear" }];
    }
    case "fail":
      return fail(state, event.error);
    case "ask":
      return state.name === "failed" ? [state] : ask(state, event.opening);
    case "opened":
      return state.coming?.opening === event.opening ? opened(state, event) : [state];
    case "refused":
      return [state.coming?.opening === event.opening ? { ...state, coming: undefined } : state];
    case "press":
      return press(state, event);
    case "halt":
      return halt(state, event.reason);
    case "resume":
      return hold(haltComing(state, false), false);
    case "giveUp":
      if (!isLive(state)) return [state];
      return [{ name: "over", at: event.now }, ...end(state, "finished"), { type: "conclude" }];
    case "ticked":
      return ticked(state, event);
    case "autosaveDue":
      return [state, ...keep(state)];
    case "saved":
      return leaveForDemo(state, "saved");
    case "takenOver":
      return [...leaveForDemo(state, "surrendered"), { type: "notice", key: "takenOver" }];
  }
}

/** Every way that a player's game can end comes through here, so none ends twice. */
function end(state: State, ending: Ending): Effect[] {
  return isLive(state) && !state.ended ? [{ type: "end", ending }] : [];
}

function keep(state: State): Effect[] {
  return isLive(state) && !state.ended ? [{ type: "keep" }] : [];
}

function hook(name: (Effect & { type: "hook" })["name"]): Effect {
  return { type: "hook", name };
}

function ask(state: State, opening: Opening, serve = false): Step {
  return [
    { ...state, coming: { opening, serve } },
    { type: "open", opening },
  ];
}

function leaveForDemo(state: State, ending: Ending): Step {
  if (!isLive(state)) return [state];
  const [leaving, open] = ask({ ...state, ended: true }, { role: "demo" });
  return [leaving, ...end(state, ending), open];
}

function fail(state: State, error: ArcadeError): Step {
  const effects: Effect[] = [
    ...end(state, "shelved"),
    { type: "clear" },
    { type: "report", error },
  ];
  // The game is safe on the device, and a new worker can bring it back.
  if (isLive(state) && isWorkerDeath(error)) return [LOADING, ...effects, { type: "reload" }];
  return [{ name: "failed", error }, ...effects];
}

function opened(state: State, { opening, status }: Event & { type: "opened" }): Step {
  // A seek keeps the viewer as it is by the time that it ends, paused or not.
  const { role, paused = role === "replay" && state.name === "replay" && state.paused } = opening;
  // An unfinished game waits on the device while a replay is watched, or another is gone on with.
  const effects: Effect[] = [
    ...end(state, role === "replay" || opening.current ? "shelved" : "finished"),
    { type: "show" },
  ];
  if (role === "replay") return [{ name: "replay", paused }, ...effects];
  if (role === "demo") {
    const demo: State = { name: "demo", firstLevel: status.level };
    if (state.name !== "loading" || !state.eager) return [demo, ...effects];
    const [starting, open] = ask(demo, { role: "player" });
    return [starting, ...effects, open];
  }
  // A game that comes back paused stays free for another tab until it is played.
  if (!paused || opening.movesHere) effects.push({ type: "keep" });
  if (state.coming?.serve) effects.push({ type: "serve" });
  const name = paused ? "paused" : "playing";
  const [begun, ...halting] = hold({ name, ended: false }, paused || !!state.coming?.halted);
  return [begun, ...effects, hook("start"), hook("level"), ...halting];
}

function press(state: State, { key, now }: Event & { type: "press" }): Step {
  if (state.name === "loading") return [key === "start" ? { ...state, eager: true } : state];
  if (state.name === "failed") return key === "start" ? [state, { type: "reload" }] : [state];
  if (state.coming?.opening.role === "player") {
    return [key === "fire" ? { ...state, coming: { ...state.coming, serve: true } } : state];
  }
  if (state.name === "replay") return hold(state, !state.paused);
  if (isLive(state)) {
    const toggles = key === "start" || key === "pause";
    return hold(state, toggles && state.name === "playing");
  }
  if (key === "pause") return [state];
  const tooSoon = state.name === "over" && key !== "start" && now < state.at + RESTART_AFTER_MS;
  return tooSoon ? [{ ...state, at: now }] : ask(state, { role: "player" }, key === "fire");
}

function halt(state: State, reason: Halt): Step {
  // Whether the tube is seen is asked again when a game opens.
  const noted = reason === "unseen" ? state : haltComing(state, true);
  const isSteering = STEERING_LOST.some((lost) => lost === reason);
  return state.name === "replay" && isSteering ? [noted] : hold(noted, true);
}

/** A game that is halted on its way from the worker arrives paused. */
function haltComing(state: State, halted: boolean): State {
  const { coming } = state;
  return coming?.opening.role === "player" ? { ...state, coming: { ...coming, halted } } : state;
}

function hold(state: State, paused: boolean): Step {
  if (paused === isPaused(state)) return [state];
  const effect: Effect = { type: "hold", paused };
  if (state.name === "replay") return [{ ...state, paused }, effect];
  if (!isLive(state)) return [state];
  return [{ ...state, name: paused ? "paused" : "playing" }, ...keep(state), hook("pause"), effect];
}

function ticked(state: State, { before, after, reports, now }: Event & { type: "ticked" }): Step {
  if (state.name === "demo" && !state.coming) {
    const isDone = after.phase === "over" || after.level >= state.firstLevel + DEMO_LEVELS;
    return isDone ? ask(state, { role: "demo" }) : [state];
  }
  if (!isLive(state)) return [state];

  const isOver = after.phase === "over";
  const isLastLife = isOver || (after.lives === 0 && before.lives > 0);
  const effects = isLastLife ? end(state, "finished") : [];
  if (!isLastLife && after.lives < before.lives) effects.push(...keep(state));
  if (after.score !== before.score) effects.push(hook("score"));
  for (const report of reports) {
    // The first level was announced with the start, which some cores report only at the serve.
    const isNews = report === "lost" || (report === "level" && !reports.includes("start"));
    if (isNews) effects.push(hook(report));
  }
  if (!isOver) return [isLastLife ? { ...state, ended: true } : state, ...effects];
  return [{ name: "over", at: now, coming: state.coming }, ...effects, { type: "conclude" }];
}
