import { clamp } from "../../common/base/clamp.ts";
import type { RemoteGame } from "../../worker/entries/worker.ts";
import type { Recording } from "./recording.ts";

/** Hears the share of a job that is done, and returns false to stop it. */
export type Report = (share: number) => boolean;

/** The worker answers nothing else during a part, so each is sized to take about this long. */
const PART_MS = 60;
const PART_TICKS = { first: 120, least: 10, most: 20_000 };
/** One quick part says little about the next: a Shotblast tick may have one ball or ten thousand. */
const MOST_GROWTH = 4;

/**
 * Plays a recording's inputs between two ticks, as fast as the worker can, and notes the bookmarks
 * that it passes. Returns false if it was stopped.
 */
export async function fastForward(
  game: RemoteGame,
  { inputs, bookmarks }: Recording,
  [from, to]: [number, number],
  report: Report,
): Promise<boolean> {
  let ticks = PART_TICKS.first;
  let level = 0;
  for (let at = from; at < to; ) {
    if (!report((at - from) / (to - from))) return false;
    const part = inputs.slice(at, Math.min(at + ticks, to));
    const began = performance.now();
    const { status } = await game.advance(part);
    const growth = Math.min(PART_MS / (performance.now() - began), MOST_GROWTH);
    ticks = clamp(Math.round(ticks * growth), PART_TICKS.least, PART_TICKS.most);
    at += part.length;
    const bookmark = status.level === level ? undefined : await game.bookmark();
    if (bookmark) bookmarks.set(bookmark.tick, bookmark);
    level = status.level;
  }
  return true;
}
