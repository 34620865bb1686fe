// What there is to say of a game that has ended. The game's own summary comes first.

import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
import { clock } from "../kit/controls.ts";
import type { Words } from "../kit/words.ts";
import type { Loaded } from "../play/load.ts";
import { MEDALS, type Medals } from "../play/path.ts";
import type { Play } from "../play/play.ts";
import type { ScoreBook } from "../play/score-book.ts";
import type { Summary } from "../play/view.ts";
import { type Key, WORDS } from "./words.ts";

export interface Report extends Required<Pick<Summary, "won" | "figures" | "earned">> {
  heading: string;
  score: number;
  /** Such as "New best". */
  remark?: string;
  /** A challenge's verdict, or else the nearest goal. */
  goal?: string;
}

const FIGURES = 3;

export function reportOn(play: Play): Report {
  const { view, words: own, contest } = play.loaded as Loaded;
  const scores = play.scores as ScoreBook;
  const words = own.from(WORDS);
  const { score, level, tick } = play.status();
  const { won = false, figures = [], goal, earned = [] } = play.summary();
  const inContest = scores.scored && contest?.id === scores.challenge ? contest : undefined;
  const board = view.scores?.board ? scores.entries() : [];
  const place = board.findIndex(({ id }) => id !== undefined && id === scores.entry?.id) + 1;
  const usual = [
    { label: own(view.captions.level), value: level },
    { label: words("time"), value: clock(tick / TICKS_PER_SECOND) },
    place > 0
      ? { label: words("place"), value: place }
      : { label: words(scores.isBest(score) ? "oldBest" : "best"), value: scores.toBeat.score },
  ];
  return {
    won,
    heading: words(won ? "youWon" : "gameOver"),
    score,
    remark: inContest?.title() ?? remarkOn(scores, score, words),
    figures: [...figures, ...usual].slice(0, FIGURES),
    goal: inContest?.verdict(score) ?? goal ?? nearestGoal(scores, score, board, words),
    earned: [...earned, ...medalsWon(scores, own)],
  };
}

function remarkOn(scores: ScoreBook, score: number, words: Words<Key>): string | undefined {
  if (!scores.scored) return words("unscored");
  if (scores.setsRecord(score)) return words("isRecord");
  return scores.isBest(score) ? words("isBest") : undefined;
}

/** The next place up on the board, or else the best. */
function nearestGoal(
  { scored, toBeat }: ScoreBook,
  score: number,
  board: { score: number }[],
  words: Words<Key>,
): string | undefined {
  if (!scored || score >= toBeat.score) return undefined;
  const place = board.filter((entry) => entry.score > score).length;
  return place > 1
    ? words("shortOfPlace", { points: board[place - 1].score - score, place })
    : words("shortOfBest", { points: toBeat.score - score });
}

/** A challenge wins none. */
function medalsWon({ scored, challenge, facts }: ScoreBook, own: Words<string>): Report["earned"] {
  const levels = Object.values((scored && !challenge && (facts?.medals as Medals)) || {});
  return MEDALS.flatMap(({ bit, key, shape }) => {
    const count = levels.filter((medals) => medals & bit).length;
    return count > 0 ? { shape, text: count > 1 ? `${own(key)} ×${count}` : own(key) } : [];
  });
}
