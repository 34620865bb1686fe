import { button } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { type Brought, listenToDrops } from "../kit/drop.ts";
import { Scope } from "../kit/scope.ts";
import { linkTo, store } from "../page/visitor.ts";
import { wordmark } from "../page/wordmark.ts";
import type { LevelSet } from "../storage/sets.ts";
import { CheckPanel } from "./check-panel.ts";
import { Desk } from "./desk.ts";
import { draftOf } from "./draft.ts";
import { findTwin } from "./draft-keeper.ts";
import { Grid } from "./grid.ts";
import { takeFiles } from "./intake.ts";
import { type Commands, listenToKeys } from "./keys.ts";
import { openKeys } from "./keys-sheet.ts";
import type { Kind } from "./kind.ts";
import { clearLevel, type EditedKind, levelPanel } from "./level-panel.ts";
import { openLibrary } from "./open-sheet.ts";
import { palette } from "./palette.ts";
import { homeLink } from "./parts.ts";
import { Pen } from "./pen.ts";
import { captionOf, phrase } from "./phrases.ts";
import { listenToPointers } from "./pointers.ts";
import { problemList, readout } from "./readout.ts";
import { openSave } from "./save-sheet.ts";
import { setPanel } from "./set-panel.ts";
import { historyButtons, toolbar } from "./toolbar.ts";
import { type MountTrial, openTrial } from "./trial.ts";
import "./trial.css";
import "./layout.css";
import "./grid.css";
import "./panels.css";
import "./sheets.css";

/** Edits levels of one of the `kinds`. It opens the stored `draft`, or the levels `brought`. */
export function showWorkshop(
  kind: EditedKind,
  kinds: readonly Kind[],
  mountTrial: MountTrial,
  { brought, draft }: { brought?: LevelSet; draft?: string },
): void {
  const desk = new Desk(kind, store, draft);
  const copy = brought && { ...draftOf(kind, brought), untouched: undefined };
  if (copy) desk.load(findTwin(store, kind, copy) ?? copy);
  const pen = new Pen(desk);
  const grid = new Grid(desk, pen);
  const check = new CheckPanel(desk, grid);
  const take = (files: Brought | Promise<Brought>): void => void takeFiles(desk, kinds, files);
  const commands: Commands = {
    tryLevel: () => openTrial(desk, "level", mountTrial),
    check: () => check.toggle(),
    open: () => openLibrary(desk, take),
    save: () => openSave(desk),
    keys: () => openKeys(kind),
    clear: () => clearLevel(desk),
    quit: () => location.assign(location.pathname),
  };

  const bench = h(
    "div",
    { class: "bench" },
    toolbar(desk, pen, grid),
    h("div", { class: "frame" }, grid.element, problemList(desk, pen)),
    ...[check.element, readout(desk, pen), palette(desk, pen), actions(commands)],
    h("p", { id: "hint" }, kind.text.hint),
  );
  const panels = h(
    "div",
    { class: "panels" },
    levelPanel(kind, desk, pen),
    setPanel(desk, () => openTrial(desk, "set", mountTrial)),
  );
  document.title = `${phrase("workshop")} · ${captionOf(kind, "name")}`;
  document.body.className = `workshop controls of-${kind.name}s`;
  document.body.replaceChildren(header(desk, kinds), h("main", {}, bench, panels));
  grid.element.focus();

  listenToKeys(desk, pen, grid, commands);
  listenToPointers(desk, pen, grid);
  listenToDrops(new Scope(), document, (files) => {
    document.querySelector("dialog")?.close();
    take(files);
  });
  // After a click on a tool or a brick, the keys still belong to the grid.
  const refocus = ({ detail, target }: MouseEvent): void => {
    const control = (target as Element).closest("button, [type=radio], [type=checkbox]");
    if (detail > 0 && control && !control.closest("dialog")) {
      grid.element.focus({ preventScroll: true });
    }
  };
  document.addEventListener("click", refocus, { capture: true });
}

function header(desk: Desk, kinds: readonly Kind[]): HTMLElement {
  const tabs = kinds.map((kind) => {
    const current = { "aria-current": kind === desk.kind ? "page" : "false" };
    return h("a", { href: linkTo(`workshop=${kind.name}`), ...current }, kind.text.tab);
  });
  const title = h("h1", {}, wordmark(phrase("workshop")));
  return h("header", {}, homeLink(), title, h("nav", {}, ...tabs), ...historyButtons(desk));
}

function actions(commands: Commands): HTMLElement {
  const buttons = (["tryLevel", "check", "open", "save", "keys"] as const).map((name) =>
    button(phrase(name), commands[name], name === "tryLevel" ? { class: "main" } : {}),
  );
  return h("div", { class: "actions" }, ...buttons);
}
