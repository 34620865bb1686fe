import { today } from "../challenge/calendar.ts";
import { standingToday } from "../challenge/daily.ts";
import { turnToToday } from "../challenge/day-on-show.ts";
import { WORDS } from "../challenge/words.ts";
import { button, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import type { Context } from "./context.ts";

/** The way into today's challenge, and out of any. A game in hand waits on the device. */
export function dailySection({ host, game, sheet }: Context): Node[] {
  const { view, contest } = game;
  const words = host.phrasebook.words(WORDS);
  const standing = standingToday(host.store, view.name, words);
  const turnTo = (challenge: string | null): void => {
    sheet.close();
    host.playNext({ challenge });
  };
  return [
    h("h2", {}, words("daily")),
    row(
      h("span", {}, standing, h("small", {}, words("dailyAbout"))),
      contest?.day !== today() && button(words("daily"), () => turnTo(turnToToday(view.name))),
      contest && button(words("leave"), () => turnTo(null)),
    ),
  ];
}
