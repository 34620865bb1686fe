// Saving a game under a name, and loading one.

import { button, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { Describer, dotted } from "../library/describe.ts";
import { nameForm, startTyping } from "../library/name-form.ts";
import { isLive } from "../play/machine.ts";
import { rename } from "../storage/library.ts";
import { listSaves, type StoredSave, underRulesOf } from "../storage/saves.ts";
import { readSettings } from "../storage/settings.ts";
import type { Context } from "./context.ts";
import { downloadKey } from "./download-key.ts";

const LONGEST_NAME = 40;

/** Asks for the name of the save that is about to be made. */
export function savePage({ words, play, game, sheet }: Context): Node[] {
  const field = { label: words("saveName"), confirm: words("save"), longest: LONGEST_NAME };
  const form = nameForm({ ...field, value: "" }, (name) => {
    sheet.close();
    void play.save(name || undefined);
  });
  form.querySelector("input")?.setAttribute("data-first", "");
  const { saves } = game.view;
  return [form, h("p", {}, saves ? game.words(saves.about) : "")];
}

/** The saves by name, without their heading, which the sheet has. */
export function savesPage(context: Context): Node[] {
  return savesSection(context).slice(1);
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

export function savesSection(context: Context): Node[] {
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
  load.toggleAttribute("data-first", true);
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
