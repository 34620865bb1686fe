// Saving, loading, moving on, and which levels are played.

import { button, choice, labelled, picker, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { Describer, dotted } from "../library/describe.ts";
import { nameForm, startTyping } from "../library/name-form.ts";
import { WORDS as LIBRARY_WORDS } from "../library/words.ts";
import { isLive } from "../play/machine.ts";
import { levelOptionsOf } from "../play/next-game.ts";
import { hasMap } from "../play/offers.ts";
import { goingOn } from "../play/opening.ts";
import { listWaiting } from "../storage/autosaves.ts";
import { rename } from "../storage/library.ts";
import { listSaves, type StoredSave, underRulesOf } from "../storage/saves.ts";
import { chooseSet, levelsIdOf, listSets, readChoice } from "../storage/sets.ts";
import { readSettings } from "../storage/settings.ts";
import type { Context } from "./context.ts";
import { dailySection } from "./daily-section.ts";
import { downloadKey } from "./download-key.ts";

/** No set has this id. */
const OTHER = ":";
const LONGEST_NAME = 40;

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

/** Asks before a save takes the place of a game that has points. */
export function loadPage(context: Context): Node[] {
  const { words, host, game, play, sheet } = context;
  const { save = listSaves(host.store, game.view.name)[0] } = context;
  const load = (): void => {
    sheet.close();
    if (save) play.open({ role: "player", save });
  };
  return [
    h("p", {}, words("loadEnds", { score: play.status().score })),
    ...(save ? [saveLabel(context, save)] : []),
    row(
      button(words("resume"), () => sheet.close(), { "data-first": "" }),
      button(words("endAndLoad"), load),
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
  const newGame = act(words("newGame"), () => play.open({ role: "player" }));
  if (!isLive(play.state)) return row(newGame, map);
  const { next } = game.view;
  return row(
    act(words("resume"), () => play.send({ type: "resume" })),
    play.offers().includes("save") && act(words("save"), () => play.save()),
    play.canMoveOn && next && act(game.words(next), () => play.moveOn()),
    act(words("endGame"), () => play.send({ type: "giveUp", now: performance.now() })),
    map,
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

function savesSection(context: Context): Node[] {
  const { words, host, game } = context;
  if (!game.view.saves) return [];
  const saves = listSaves(host.store, game.view.name);
  const isPractice = readSettings(host.store).practice;
  return [
    h("h2", {}, words("savedGames")),
    ...saves.map((save) => saveRow(context, save)),
    ...(isPractice && saves.length > 0 ? [h("p", {}, words("practiceKeepsSave"))] : []),
    h("p", {}, game.words(game.view.saves.about)),
  ];
}

function saveRow(context: Context, save: StoredSave): HTMLElement {
  const { words, host, play, game, sheet } = context;
  const load = button(words("load"), () => {
    if (isLive(play.state) && play.status().score > 0) return sheet.askToLoad(save);
    sheet.close();
    play.open({ role: "player", save });
  });
  load.disabled = !play.offers().includes("load");
  const { id, name = "" } = save;
  const file = downloadKey(context, game.view.saves?.download, { save: save.setup.save, name });
  const askName = (): void => {
    const field = { label: words("saveName"), confirm: words("keep"), longest: LONGEST_NAME };
    const form = nameForm({ ...field, value: name }, (given) => {
      rename(host.store, { category: "save", id }, given);
      sheet.refresh();
    });
    line.replaceWith(form);
    startTyping(form);
  };
  const line = row(saveLabel(context, save), load, button(words("name"), askName), file);
  return line;
}

function saveLabel({ game, host }: Context, stored: StoredSave): HTMLElement {
  const { view, config } = game;
  const { name, setup, levelsName, anyRules, date } = stored;
  const describer = new Describer(host.store, host.phrasebook);
  const level = `${game.words(view.captions.level)} ${setup.save.level}`;
  const title = dotted(name, level, describer.points(setup.save.score));
  const played = { setup: anyRules ? underRulesOf(config, view, setup) : setup, levelsName };
  const detail = dotted(describer.terms(view, played), describer.date(date));
  return h("span", {}, title, h("small", {}, detail));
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
