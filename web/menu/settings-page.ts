import { messageOf } from "../../common/base/errors.ts";
import { WIDE_VIEWS } from "../case/layouts.ts";
import { canVibrate } from "../case/vibrator.ts";
import type { CommonKey } from "../kit/common-words.ts";
import { button, checkbox, choice, labelled, picker, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import type { Words } from "../kit/words.ts";
import { exportAll } from "../library/export.ts";
import { isLive } from "../play/machine.ts";
import type { Term } from "../play/view.ts";
import { configOf } from "../storage/any-game.ts";
import type { Fields } from "../storage/config.ts";
import { chooseTerms } from "../storage/sets.ts";
import { changeSettings, readSettings, type Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { QUALITIES } from "../tube/governor.ts";
import type { Context } from "./context.ts";
import { keysForm } from "./keys-form.ts";
import { lookRows } from "./look-rows.ts";
import { loudnessRow, soundsRow } from "./sounds-row.ts";
import type { Key } from "./words.ts";

export function settingsPage(context: Context): Node[] {
  const { words, host, game } = context;
  const { store } = host;
  const { terms, scheme, soundSets } = game.view;
  const settings = readSettings(store);
  const change = (changed: Settings): void => {
    changeSettings(store, changed);
    host.applySettings();
  };
  const toggle = (key: (Key | CommonKey) & keyof Settings): HTMLElement =>
    labelled(
      words(key),
      checkbox(settings[key] === true, (on) => change({ [key]: on })),
    );
  const automaticOr = (key: "quality" | "wideView", names: readonly Key[]): HTMLElement => {
    const labels = names.map((name): [string, string] => [name, words(name)]);
    const select = choice([["", words("qualityAuto")], ...labels], settings[key] ?? "", (name) =>
      change({ [key]: name || undefined }),
    );
    return labelled(words(key), select);
  };
  const backupKeys = row(
    button(words("exportAll"), () => host.attempt(() => exportAll(store, words))),
    picker(words("importAll"), host.openFiles),
  );
  return [
    ...(terms ? [termsForm(context, terms)] : []),
    h("h2", {}, words("thisDevice")),
    ...lookRows(context),
    labelled(words("sound"), checkbox(host.soundIsOn(), host.toggleSound)),
    loudnessRow(context),
    ...(soundSets ? [soundsRow(context, soundSets)] : []),
    ...(canVibrate() ? [toggle("vibration")] : []),
    toggle("leftHanded"),
    toggle("practice"),
    ...(scheme.followsMouse ? [toggle("pointerLock")] : []),
    automaticOr("wideView", WIDE_VIEWS),
    automaticOr("quality", QUALITIES),
    toggle("oneColour"),
    toggle("frameGraph"),
    h("h2", {}, words("keysAndButtons")),
    keysForm(context),
    ...(store.isLasting ? [h("h2", {}, words("yourData")), backupKeys] : []),
  ];
}

/** The rules that a player may change. They take effect with a new game. */
function termsForm({ words, host, game, play }: Context, rows: readonly Term[]): HTMLElement {
  const { view, config } = game;
  const before = rows.map(({ field, usual }) => (config as Fields)[field] ?? usual);
  const inputs = rows.map((term, index) => inputFor(term, before[index], game.words, host.store));
  const governed = rows.flatMap(({ governs = [] }) => governs);
  const problem = h("p", { role: "alert" });
  const apply = (terms: Fields, ending?: "finished"): void => {
    try {
      const stale = Object.fromEntries([...governed, "save"].map((field) => [field, undefined]));
      configOf({ ...config, ...stale, ...terms });
    } catch (error) {
      problem.textContent = messageOf(error);
      return;
    }
    chooseTerms(host.store, view, config, terms);
    const overruled = [...rows.map(({ field }) => field), ...governed, "save"];
    host.playNext({ challenge: null, overruled, ending });
  };
  const form = h(
    "form",
    {},
    ...rows.map(({ label }, index) => labelled(game.words(label), inputs[index])),
    problem,
    row(
      h("button", {}, words(isLive(play.state) ? "applyAndEnd" : "apply")),
      button(words("usual"), () => apply({})),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const values = inputs.map((input) =>
      input.type === "number" ? Number(input.value) : input.value,
    );
    const changed = rows.filter((_, index) => values[index] !== before[index]);
    // A field that was left alone follows the one that governs it.
    const follows = (term: Term): boolean =>
      !changed.includes(term) && changed.some(({ governs }) => governs?.includes(term.field));
    const terms = rows.flatMap((term, index) =>
      follows(term) ? [] : [[term.field, values[index]]],
    );
    apply(Object.fromEntries(terms), "finished");
  };
  return form;
}

function inputFor(
  term: Term,
  value: unknown,
  words: Words<string>,
  store: Store,
): HTMLInputElement | HTMLSelectElement {
  if ("choices" in term) {
    const isOpen = ([name]: [string, string]): boolean =>
      name === value || (term.isOpen?.(name, store) ?? true);
    const labels = Object.entries(term.choices)
      .filter(isOpen)
      .map(([name, key]): [string, string] => [name, words(key)]);
    return choice(labels, String(value));
  }
  const { least, most, step = 1 } = term;
  const limits = { min: String(least), max: String(most), step: String(step) };
  return h("input", { type: "number", required: "", value: String(value), ...limits });
}
