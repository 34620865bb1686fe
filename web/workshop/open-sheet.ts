// The library: every set and draft on the device, and the way in for files.

import { button, picker, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { type Brought, picked } from "../kit/drop.ts";
import { Describer, dotted } from "../library/describe.ts";
import { linkTo, phrasebook, store, words } from "../page/visitor.ts";
import * as library from "../storage/library.ts";
import { wholeSet } from "../storage/set-keeping.ts";
import { chooseSet, listSets } from "../storage/sets.ts";
import type { Desk } from "./desk.ts";
import { blankDraft, type Draft, draftOf } from "./draft.ts";
import { listDrafts } from "./draft-keeper.ts";
import type { Kind } from "./kind.ts";
import { openSheet, thumbnail } from "./parts.ts";
import { phrase } from "./phrases.ts";

export function openLibrary(desk: Desk, takeFiles: (brought: Brought) => void): void {
  const { kind } = desk;
  const [list, drafts] = [h("ul", { class: "library" }), h("ul", { class: "library" })];
  const draftsTitle = h("h3", {}, phrase("drafts"));
  const describer = new Describer(store, phrasebook);
  const notice = h("div", { class: "row", role: "status" });

  const load = (draft: Draft): void => {
    sheet.close();
    desk.load(draft);
    desk.say(phrase("opened", { name: draft.name || phrase("untitled") }));
  };
  const take = (files: File[]): void => {
    sheet.close();
    takeFiles(picked(files));
  };
  const action = (label: string, name: string, act: () => void): HTMLElement =>
    button(label, act, { "aria-label": `${label}: ${name}` });
  const entry = (name: string, draft: Draft, ...others: HTMLElement[]): HTMLElement => {
    const count = phrase("levelCount", { count: draft.levels.length });
    const about = h("small", {}, dotted(count, describer.date(draft.date ?? 0)));
    const open = button("", () => load(draft), { class: "entry" });
    open.append(thumbnail(kind, draft.levels[0]), h("span", {}, h("b", {}, name), " ", about));
    return h("li", {}, open, ...others);
  };
  const removeKey = (name: string, category: library.Category, id: string): HTMLElement =>
    action(phrase("remove"), name, () => remove(name, { category, id }));
  const remove = (name: string, thing: Pick<library.LibraryEntry, "category" | "id">): void => {
    desk.perform({
      redo: () => library.remove(store, thing),
      undo: () => library.restore(store, thing),
    });
    const undo = button(phrase("undo"), () => {
      desk.undo();
      show();
      list.querySelector("button")?.focus();
    });
    show();
    notice.append(h("p", { class: "message" }, phrase("deleted", { name })), undo);
    undo.focus();
  };

  function show(): void {
    const entries = listSets(store, kind.game.name).flatMap((stored) => {
      const { id, name } = stored;
      const set = wholeSet(store, stored);
      if (!set) return [];
      return entry(
        name,
        draftOf(kind, { ...kind.ours(), ...set }, stored.draft),
        action(words("play"), name, () => playSet(kind, id)),
        removeKey(name, "set", `${kind.game.name}:${id}`),
      );
    });
    const others = listDrafts(store, kind).filter(
      (it) => !it.untouched && it.slot !== desk.revision,
    );
    draftsTitle.hidden = others.length === 0;
    drafts.replaceChildren(
      ...others.map((draft) => {
        const name = draft.name || phrase("untitled");
        return entry(name, draft, removeKey(name, "draft", `${kind.name}:${draft.slot}`));
      }),
    );
    const name = words("ourLevels");
    list.replaceChildren(...entries, entry(name, draftOf(kind, { name, ...kind.ours() })));
    notice.replaceChildren();
  }
  show();
  const sheet = openSheet(
    phrase("open"),
    row(
      picker(words("openFiles"), take),
      picker(words("openFolder"), take, true),
      button(phrase("newSet"), () => load(blankDraft(kind))),
    ),
    ...[h("h3", {}, phrase("library")), notice, list, draftsTitle, drafts],
    h("a", { class: "aside", href: linkTo("library") }, phrase("wholeLibrary")),
  );
}

/** A real game, which counts for the set's own score board. */
function playSet({ game }: Kind, set: string): void {
  chooseSet(store, game, set);
  location.assign(linkTo(`game=${game.name}`));
}
