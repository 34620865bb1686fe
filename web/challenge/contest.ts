// Turns the element's `challenge` into the game to play, and the words that go with it.

import { ArcadeError } from "../../common/base/errors.ts";
import { fragmentOf } from "../../common/formats/fragment.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import { dotted } from "../library/describe.ts";
import type { Contest } from "../play/contest.ts";
import type { GameView } from "../play/view.ts";
import { digest } from "../storage/ids.ts";
import type { Store } from "../storage/store.ts";
import { dateOf, dayOf, today } from "./calendar.ts";
import { type Dare, readDare } from "./code.ts";
import { dailyConfig, idOf, standingOn } from "./daily.ts";
import { dayOnShow, noteDayOnShow, turnToToday } from "./day-on-show.ts";
import { type Key, WORDS } from "./words.ts";

/** A score to beat, or else a daily challenge: that of its `day`, or today's. */
export interface Challenge {
  dare?: Dare;
  day?: number;
}

/** It throws for one that is damaged, or from a later release. */
export function readChallenge(given: string, phrasebook: Phrasebook): Challenge {
  const words = phrasebook.words(WORDS);
  const code = fragmentOf(`#challenge=${given}`, "challenge") as string;
  // A chat program may leave the end of a sentence on a link.
  const [isDaily, dash, date] = /^daily(-(.{0,10}))?/.exec(code) ?? [];
  if (isDaily && !dash) return {};
  const day = dash ? dayOf(date) : undefined;
  if (day !== undefined) return { day };
  const dare = readDare(code);
  if (dare === "newer") throw new ArcadeError("newer-version", words("newer"));
  if (dare === "damaged") throw new ArcadeError("bad-option", words("damaged"));
  return { dare };
}

export function contestOf(
  code: string,
  view: GameView,
  store: Store,
  phrasebook: Phrasebook,
): Contest {
  const words = phrasebook.words(WORDS);
  const { dare, day } = readChallenge(code, phrasebook);
  if (!dare) return dailyContest(day, view, store, words);
  const { game } = dare.config;
  if (game === view.name) return rivalContest(dare, words);
  throw new ArcadeError("bad-option", words("otherGame", { game }));
}

function dailyContest(
  named: number | undefined,
  view: GameView,
  store: Store,
  words: Words<Key>,
): Contest {
  const day = named ?? dayOnShow(view.name) ?? today();
  // A link to another day stays on that day. One that was opened as today's moves on at midnight.
  const followsCalendar = named === undefined || named === today();
  if (followsCalendar && store.isLasting) noteDayOnShow(view.name, day);
  const streak = (): string => {
    const { streak: days } = standingOn(store, view.name, today());
    return days > 0 ? words("streak", { days }) : "";
  };
  return {
    id: idOf(day),
    config: dailyConfig(view, day),
    day,
    facts: () => ({ begun: dateOf(today()) }),
    successor: () => (followsCalendar && day !== today() ? turnToToday(view.name) : undefined),
    title: () => words("daily"),
    aim: () => dotted(dateOf(day), streak()),
    verdict: (score) => dotted(words("finalScore", { score }), streak()),
  };
}

function rivalContest({ config, score: goal, name, run }: Dare, words: Words<Key>): Contest {
  let total = 0;
  const totals = [0, ...(run?.gains ?? [])].map((gain) => {
    total += gain;
    return total;
  });
  const scoreAt = (tick: number): number => (run && totals[Math.floor(tick / run.ticks)]) ?? goal;
  return {
    id: digest(config),
    config,
    title: () => words("beat", { score: goal }),
    aim: () => dotted(name && words("setBy", { name }), words("pressStart")),
    verdict(score) {
      if (score === goal) return words("tied");
      return words(score > goal ? "won" : "short", { points: Math.abs(score - goal), goal });
    },
    rival: { caption: () => words(run ? "rival" : "toBeat"), scoreAt },
  };
}
