import { standingToday, today } from "../challenge/daily.ts";
import { WORDS } from "../challenge/words.ts";
import { button, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import type { Context } from "./context.ts";

/** The way into today's challenge, and out of any. A game in hand waits on the device. */
export function dailySection({ host, game, sheet }: Context): Node[] {
  const words = host.phrasebook.words(WORDS);
  const standing = standingToday(host.store, game.view.name, words);
  const takeOn = (label: string, challenge: string | null): HTMLElement =>
    button(label, () => {
      sheet.close();
      host.playNext({ challenge });
    });
  return [
    h("h2", {}, words("daily")),
    row(
      h("span", {}, standing, h("small", {}, words("dailyAbout"))),
      game.contest?.day !== today() && takeOn(words("daily"), "daily"),
      game.contest && takeOn(words("leave"), null),
    ),
  ];
}
