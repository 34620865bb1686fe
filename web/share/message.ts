// What a player pastes for others: the day's result, a score to beat, or else a replay.

import { writeReplayLink } from "../../common/engine/replay/link.ts";
import { dateOf, dayOf, today } from "../challenge/calendar.ts";
import { writeShortDare } from "../challenge/code.ts";
import { idOf, standingOn } from "../challenge/daily.ts";
import { WORDS } from "../challenge/words.ts";
import type { Phrasebook } from "../kit/words.ts";
import { dotted } from "../library/describe.ts";
import type { Store } from "../storage/store.ts";
import type { Run } from "./run.ts";

export interface Sharer {
  store: Store;
  phrasebook: Phrasebook;
  /** The address of a site that opens links. Without one, a message has no link. */
  site: string | undefined;
}

export interface Message {
  kind: "result" | "dare" | "replay";
  text: string;
  /** What the picture says under the score. */
  detail: string;
}

export function messageFor(run: Run, { store, phrasebook, site }: Sharer): Message {
  const { view, config, score, level, challenge, isFair } = run;
  const [own, words] = [phrasebook.words(view.words), phrasebook.words(WORDS)];
  const game = own(view.captions.name);
  // A score board has a word for a player who has given no name.
  const name = run.name === words("player") ? "" : (run.name ?? "");
  const points = words("points", { points: score });
  const reached = level !== undefined && `${own(view.captions.level)} ${level}`;
  const linesOf = (...lines: (string | undefined)[]): string => lines.filter(Boolean).join("\n");
  const day = dayOf(String(challenge).replace("daily-", ""));

  if (!isFair || score === 0) {
    const detail = dotted(reached, !isFair && words("unscored"));
    const text = linesOf(dotted(game, points, detail), linkToReplay(run, site));
    return { kind: "replay", text, detail };
  }
  if (day === undefined) {
    const code = writeShortDare({ config, score, name }, view, level ?? Infinity);
    const text = linesOf(
      words("dareLine", { score, game }),
      linkTo(run, site, `#challenge=${code}`),
    );
    return { kind: "dare", text, detail: dotted(name, reached) };
  }
  const { streak } = standingOn(store, view.name, today());
  const daily = dotted(words("daily"), dateOf(day));
  const text = linesOf(
    dotted(game, daily),
    dotted(points, reached, streak > 0 && words("streak", { days: streak })),
    linkTo(run, site, `#challenge=${idOf(day)}`),
  );
  return { kind: "result", text, detail: daily };
}

export function linkToReplay(run: Run, site: string | undefined): string | undefined {
  return run.replay && site !== undefined
    ? linkTo(run, site, writeReplayLink(run.replay))
    : undefined;
}

export function linkTo({ view }: Run, site: string | undefined, fragment = ""): string | undefined {
  if (site === undefined) return undefined;
  const address = new URL(site, location.href);
  address.searchParams.set("game", view.name);
  address.hash = fragment;
  return address.href;
}
