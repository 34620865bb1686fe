// Turns the element's `challenge` into the game to play, and the words that go with it.

import { ArcadeError } from "../../common/base/errors.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import { dotted } from "../library/describe.ts";
import type { Contest } from "../play/contest.ts";
import type { GameView } from "../play/view.ts";
import { digest } from "../storage/ids.ts";
import type { Store } from "../storage/store.ts";
import { type Dare, readDare } from "./code.ts";
import { dailyConfig, dateOf, idOf, standingOn, today } from "./daily.ts";
import { type Key, WORDS } from "./words.ts";

export function contestOf(
  challenge: string,
  view: GameView,
  store: Store,
  phrasebook: Phrasebook,
): Contest {
  const words = phrasebook.words(WORDS);
  // A chat program may leave the end of a sentence on a link.
  if (/^daily\b/.test(challenge)) return dailyContest(view, store, words);
  const dare = readDare(challenge);
  if (dare === "newer") throw new ArcadeError("newer-version", words("newer"));
  if (dare === "damaged") throw new ArcadeError("bad-option", words("damaged"));
  if (dare.config.game === view.name) return rivalContest(dare, words);
  throw new ArcadeError("bad-option", words("otherGame", { game: dare.config.game }));
}

function dailyContest(view: GameView, store: Store, words: Words<Key>): Contest {
  const day = today();
  const streak = (): string => {
    const { streak: days } = standingOn(store, view.name, day);
    return days > 0 ? words("streak", { days }) : "";
  };
  return {
    id: idOf(day),
    config: dailyConfig(view, day),
    day,
    isStale: () => today() !== day,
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
    isStale: () => false,
    title: () => words("beat", { score: goal }),
    aim: () => dotted(name && words("setBy", { name }), words("pressStart")),
    verdict(score) {
      if (score === goal) return words("tied");
      return words(score > goal ? "won" : "short", { points: Math.abs(score - goal), goal });
    },
    rival: { caption: () => words(run ? "rival" : "toBeat"), scoreAt },
  };
}
