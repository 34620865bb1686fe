import type { GameConfig } from "../storage/config.ts";

/** A challenge, as play sees it: one game that is the same for all who take it on. */
export interface Contest {
  /** Games are logged with it, as the fact `challenge`, on a table of their own. */
  id: string;
  config: GameConfig;
  /** The day of a daily challenge, counted from 1970. */
  day?: number;
  /** What a game that begins now is logged with, beside the `id`. */
  facts?(): Record<string, unknown>;
  /** Once its day has passed, the challenge to turn to. A game in hand may still be finished. */
  successor?(): string | undefined;
  /** For the banner and the status line: what it is, what to aim for, and how a game came out. */
  title(): string;
  aim(): string;
  verdict(score: number): string;
  /** Stands on the LCD, in place of the best score. */
  rival?: { caption(): string; scoreAt(tick: number): number };
}
