// Asks the pads each frame, and sends each press to the game or the control that has the focus.

import { FrameLoop } from "../../kit/frame-loop.ts";
import type { Scope } from "../../kit/scope.ts";
import { connectedPads, PAD_PRESS } from "./connected.ts";
import { focused, goTo } from "./focus.ts";
import { accept, confirm, erase, goBack, steer } from "./operate.ts";
import { PadReader } from "./reader.ts";
import { firstStop, type PadTarget, PadTargets } from "./targets.ts";
import { isVertical, WAYS, type Way } from "./ways.ts";

const [A, B, X, START] = ["Pad0", "Pad1", "Pad2", "Pad9"];
const REPEAT = { afterMs: 400, everyMs: 110 };
/** A player who is still steering and firing as the game ends must not work what comes up. */
const SETTLE_MS = 600;

const reader = new PadReader();
const targets = new PadTargets();
const loop = new FrameLoop(poll);
/** What is down, and the game that was told so. */
const down = new Map<string, PadTarget | undefined>();
let repeating: { name: string; way: Way; at: number; count: number } | undefined;
let wasRunning = false;
let settledAt = 0;

/** Returns `poll`. A game calls it before each tick, so that no press waits for a frame. */
export function addTarget(scope: Scope, target: PadTarget): () => void {
  targets.all.add(target);
  scope.listen(target.frame, "focusin", wake);
  scope.listen(window, "gamepadconnected", wake);
  scope.onClose(() => targets.all.delete(target));
  wake();
  return poll;
}

/** Lets the pads work every link and button of the page. */
export function takePage(scope: Scope): void {
  targets.ownsPage = true;
  scope.listen(window, "gamepadconnected", wake);
  wake();
}

function wake(): void {
  loop.wake();
}

/** Returns whether it is worth asking again. */
function poll(): boolean {
  const now = performance.now();
  const target = targets.holding(focused());
  const listens = target !== undefined || targets.ownsPage;
  const pads = connectedPads();
  const names = reader.read(pads, now);
  if (wasRunning && target?.game() !== "running") settledAt = now + SETTLE_MS;
  for (const [name, told] of down) {
    if (names.has(name) && listens) continue;
    down.delete(name);
    told?.release(name);
  }
  for (const name of listens ? names : []) {
    if (down.has(name)) continue;
    down.set(name, undefined);
    if (target?.seen() !== false) press(name, now);
  }
  repeat(now);
  wasRunning = target?.game() === "running";
  return listens && pads.length > 0;
}

function press(name: string, now: number): void {
  if (focused() === document.body && !enterPage()) return;
  const at = focused();
  const target = targets.holding(at);
  if (at.dispatchEvent(new CustomEvent(PAD_PRESS, { detail: name, cancelable: true }))) {
    if (target?.body.contains(at)) pressOnCase(target, at, name, now);
    else if (now >= settledAt) pressOnControl(at, name, now);
  }
  target?.used();
}

/** The first press only shows where the focus is. Returns true if that is a game, which takes it. */
function enterPage(): boolean {
  const [first] = targets.stopsFrom(document.body);
  if (!first) return false;
  const isGame = targets.holding(first)?.body === first;
  if (isGame) first.focus({ preventScroll: true });
  else goTo(first);
  return isGame;
}

function pressOnCase(target: PadTarget, at: HTMLElement, name: string, now: number): void {
  const way = wayOf(name, target);
  const onKey = at !== target.body;
  const playing = target.game() === "running";
  if (!playing && onKey && (way || name === A)) {
    pressOnControl(at, name, now);
    return;
  }
  if (onKey) target.body.focus({ preventScroll: true });
  if (!playing && onKey && name === B) return;
  down.set(name, target);
  target.press(name);
  // In a pause, left or right is held in readiness to go on.
  if (playing || !way || now < settledAt || (target.game() && !isVertical(way))) return;
  const first = firstStop(target, targets.stopsFrom(at), way === "up");
  if (first) goTo(first);
}

function pressOnControl(at: HTMLElement, name: string, now: number): void {
  const target = targets.holding(at);
  const way = wayOf(name, target);
  if (name === A) confirm(at);
  else if (name === B || target?.actionOf(name) === "menu") goBack(at, targets.stopsFrom(at));
  else if (name === START) accept(at);
  else if (name === X) erase(at);
  else if (way) {
    go(way, 0);
    // An axis that is only guessed to be a stick may be a pedal, come to rest.
    const isKnown = !name.startsWith("PadAxis") || target?.actionOf(name);
    repeating = isKnown ? { name, way, at: now + REPEAT.afterMs, count: 0 } : undefined;
  }
}

function repeat(now: number): void {
  if (repeating && !down.has(repeating.name)) repeating = undefined;
  if (!repeating || now < repeating.at) return;
  repeating.at = now + REPEAT.everyMs;
  go(repeating.way, ++repeating.count);
}

function go(way: Way, repeats: number): void {
  const at = focused();
  if (targets.holding(at)?.body === at) return;
  const stops = targets.stopsFrom(at);
  // A sheet may hold the focus itself, with its controls inside it and not beside it.
  const inner = stops.includes(at) ? undefined : stops.find((stop) => at.contains(stop));
  if (inner) goTo(inner);
  else steer(at, way, repeats, stops);
}

/** Axes come in pairs, across and then down. So an unknown pad can reach the menu that binds it. */
function wayOf(name: string, target: PadTarget | undefined): Way | undefined {
  const action = target?.actionOf(name);
  const way =
    WAYS.find((way) => name.toLowerCase() === `pad${way}`) ?? WAYS.find((way) => way === action);
  const [, axis, sign] = /^PadAxis(\d+)(.)/.exec(name) ?? [];
  return way ?? (axis && !action ? WAYS[(+axis % 2) * 2 + (sign === "+" ? 1 : 0)] : undefined);
}
