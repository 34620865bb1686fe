// What a player pastes for others: a score to beat, or the day's result.

import { picturesIn, withPicturesUpTo } from "../../common/formats/picture.ts";
import type { Glass } from "../case/glass.ts";
import { dotted } from "../library/describe.ts";
import type { Loaded } from "../play/load.ts";
import type { Play } from "../play/play.ts";
import type { ScoreBook } from "../play/score-book.ts";
import { mayLeave } from "../replay/consent.ts";
import { linkToGame, passOn } from "../replay/sharing.ts";
import type { GameConfig } from "../storage/config.ts";
import type { Store } from "../storage/store.ts";
import { dateOf, today } from "./calendar.ts";
import { writeShortDare } from "./code.ts";
import { standingOn } from "./daily.ts";
import { WORDS } from "./words.ts";

/** For the game that has just ended. Without a `site`, a daily result has no link. */
export async function boast(
  play: Play,
  store: Store,
  site: string | undefined,
  glass: Glass,
): Promise<void> {
  const { view, words: own, contest } = play.loaded as Loaded;
  const { config, seed, name, challenge } = play.scores as ScoreBook;
  const { score, level } = play.status();
  const words = own.from(WORDS);
  const game = own(view.captions.name);
  const linkTo = (code: string): string =>
    site === undefined ? "" : linkToGame(site, view.name, `#challenge=${code}`);

  if (contest?.day === undefined || challenge !== contest.id) {
    const dare = {
      config: withPicturesUpTo(level, { ...config, seed } as GameConfig),
      score,
      name,
    };
    if (!(await mayLeave(picturesIn(dare.config), "link", own))) return;
    const url = linkTo(writeShortDare(dare, view, level));
    return passOn(url, glass, own, words("dareLine", { score, game }));
  }
  const { streak } = standingOn(store, view.name, today());
  const lines = [
    dotted(game, words("daily"), dateOf(contest.day)),
    dotted(
      words("points", { points: score }),
      `${own(view.captions.level)} ${level}`,
      streak > 0 ? words("streak", { days: streak }) : "",
    ),
  ];
  return passOn(linkTo(contest.id), glass, own, lines.join("\n"));
}
