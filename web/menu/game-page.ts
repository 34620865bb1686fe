// The game in hand, those that wait, and which levels are played.

import { button, choice, labelled, picker, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { Describer, dotted } from "../library/describe.ts";
import { WORDS as LIBRARY_WORDS } from "../library/words.ts";
import { isLive } from "../play/machine.ts";
import { levelOptionsOf } from "../play/next-game.ts";
import { hasMap } from "../play/offers.ts";
import { goingOn } from "../play/opening.ts";
import { listWaiting } from "../storage/autosaves.ts";
import { chooseSet, levelsIdOf, listSets, readChoice } from "../storage/sets.ts";
import type { Context } from "./context.ts";
import { dailySection } from "./daily-section.ts";
import { savesSection } from "./save-pages.ts";

/** No set has this id. */
const OTHER = ":";

export function gamePage(context: Context): Node[] {
  const { host, game, scores, play } = context;
  const played = { setup: scores.config, levelsName: play.levelsName };
  const terms = new Describer(host.store, host.phrasebook).terms(game.view, played);
  return [
    h("p", { class: "terms" }, terms),
    actions(context),
    ...[dailySection, waitingSection, savesSection, levelsSection].flatMap((section) =>
      section(context),
    ),
  ];
}

function actions({ words, play, game, sheet }: Context): HTMLElement {
  const act = (label: string, then: () => void): HTMLElement =>
    button(label, () => {
      sheet.close();
      then();
    });
  const map = hasMap(game) && button(words("map"), () => sheet.open("map"));
  const shelf = game.view.earnings && button(words("shelf"), () => sheet.open("shelf"));
  const newGame = act(words("newGame"), () => play.open({ role: "player" }));
  if (!isLive(play.state)) return row(newGame, map, shelf);
  const { next, saves } = game.view;
  const save = saves?.named
    ? button(words("save"), () => sheet.open("save"))
    : act(words("save"), () => play.save());
  return row(
    act(words("resume"), () => play.send({ type: "resume" })),
    play.offers().includes("save") && save,
    play.canMoveOn && next && act(game.words(next), () => play.moveOn()),
    act(words("endGame"), () => play.send({ type: "giveUp", now: performance.now() })),
    map,
    shelf,
  );
}

/** Those that were left on other levels or rules, or on another device. */
function waitingSection({ words, host, game, play, sheet }: Context): Node[] {
  const describer = new Describer(host.store, host.phrasebook);
  const games = listWaiting(host.store).filter(({ setup }) => setup.game === game.view.name);
  const rows = games.map((current) => {
    const title = dotted(current.name, describer.points(current.score));
    const detail = dotted(describer.terms(game.view, current), describer.date(current.date));
    const goOn = button(words("play"), () => {
      const opening = goingOn(host.store, game.view, current);
      goOn.disabled = !opening;
      if (!opening) return;
      sheet.close();
      play.open(opening);
    });
    return row(h("span", {}, title, h("small", {}, detail)), goOn);
  });
  return rows.length > 0 ? [h("h2", {}, words("waitingGames")), ...rows] : [];
}

function levelsSection({ words, host, game }: Context): Node[] {
  const { view, config, levelsName, overruled = [] } = game;
  if (!view.levels) return [];
  const sets = listSets(host.store, view.name);
  const levels = levelsIdOf(view, config);
  const same = sets.filter(({ setup }) => levelsIdOf(view, setup) === levels);
  const { set } = readChoice(host.store, view.name);
  const inUse = same.find(({ id }) => id === set) ?? (levels ? same[0] : undefined);
  const labels = sets.map(({ id, name }): [string, string] => [id, name]);
  // A link or a page has given levels that are in no set.
  const isOther = levels && !inUse;
  const isSetAside = overruled.some((name) => name === "levels" || name === view.levels?.field);
  if (isOther || isSetAside) {
    labels.unshift([OTHER, levelsName || host.phrasebook.words(LIBRARY_WORDS)("otherLevels")]);
  }
  const chosen = isOther ? OTHER : (inUse?.id ?? "");
  const select = choice([["", words("ourLevels")], ...labels], chosen, (id) => {
    // Any rules that came with such levels were meant for them alone.
    const given = [...levelOptionsOf(view), ...(isOther || isSetAside ? ["rules"] : [])];
    if (id !== OTHER) chooseSet(host.store, view, id || undefined);
    host.playNext({ challenge: null, [id === OTHER ? "restored" : "overruled"]: given });
  });
  return [
    h("h2", {}, words("levels")),
    labelled(words("levelSet"), select),
    row(
      picker(words("openFiles"), host.openFiles),
      picker(words("openFolder"), host.openFiles, true),
    ),
    h("p", {}, game.words(view.levels.about)),
  ];
}
