// The ways out: the original's files, the library, and a link.

import { writeZip } from "../../common/formats/zip.ts";
import { writeLink } from "../../common/games/files.ts";
import { copyText } from "../kit/clipboard.ts";
import { button, choice, labelled, row } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { download } from "../kit/download.ts";
import { store, words } from "../page/visitor.ts";
import { keepMade } from "../storage/set-keeping.ts";
import { type LevelSet, listSets } from "../storage/sets.ts";
import type { Desk } from "./desk.ts";
import { madeId } from "./draft.ts";
import { openSheet, setValue } from "./parts.ts";
import { phrase } from "./phrases.ts";
import { rulesOf } from "./rules.ts";

type Which = "level" | "set";

export function openSave(desk: Desk): void {
  const { kind } = desk;
  const { files } = kind;
  const outcome = h("p", { class: "message", role: "status" });
  /** A level that cannot be written is shown on the grid instead. */
  const action = (label: string, which: Which, act: () => void): HTMLElement =>
    button(label, () => (desk.refuses(which, "write") ? sheet.close() : act()));

  const fileName = h("input", { type: "text", spellcheck: "false", maxlength: "64" });
  const stems = choice(
    files.stems.map((stem) => [stem, `${files.write(kind.blank(), 0, stem).name}…`]),
    files.usualStem ?? files.stems[0],
    () => setValue(fileName, usualName()),
  );
  const usualName = (): string => files.write(kind.blank(), desk.draft.at, stems.value).name;
  const give = (name: string, bytes: Uint8Array): void => {
    download(name, bytes);
    setText(outcome, phrase("downloaded", { name }));
  };
  const saveLevel = action(phrase("downloadLevel"), "level", () => {
    const typed = files.tidyName?.(fileName.value) ?? fileName.value.trim();
    give(typed || usualName(), files.write(desk.level, desk.draft.at, stems.value).bytes);
  });
  fileName.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    saveLevel.click();
    sheet.close();
    if (outcome.textContent) desk.say(outcome.textContent);
  };
  const saveSet = action(phrase("downloadSet"), "set", () => {
    const { levels, patterns } = desk.draft;
    const written = levels.map((level, index) => files.write(level, index, stems.value));
    if (patterns && kind.patterns) written.push(kind.patterns.file(patterns));
    give(`${setOf(desk, "set").name}.zip`, writeZip(written));
  });

  const keep = async (): Promise<void> => {
    const set = setOf(desk, "set");
    const { name, hasReplaced } = keepMade(store, kind.game.name, desk.draft.id, set);
    const said = phrase(hasReplaced ? "keptInstead" : "kept", { name });
    setText(outcome, (await store.settled()) ? said : words("notKept"));
  };
  const keepCopy = action(phrase("keepCopy"), "set", () => {
    desk.change({ id: madeId() });
    keep();
  });
  const isKept = listSets(store, kind.game.name).some(({ draft }) => draft === desk.draft.id);

  const link = h("input", { type: "text", readonly: "" });
  const linkField = Object.assign(labelled(phrase("link"), link), { hidden: true });
  const share = (which: Which) => async (): Promise<void> => {
    link.value = new URL(location.pathname + writeLink(setOf(desk, which)), location.href).href;
    linkField.hidden = false;
    link.focus();
    link.select();
    const copied = phrase((await copyText(link.value)) ? "copied" : "notCopied");
    setText(outcome, [copied, desk.problemIn(which, "play")?.text].filter(Boolean).join(" "));
  };

  fileName.value = files.fileNameOf?.(desk.level) ?? usualName();
  const sheet = openSheet(
    phrase("save"),
    ...[h("h3", {}, phrase("asFiles")), labelled(phrase("fileName"), fileName)],
    ...(files.stems.length > 1 ? [labelled(phrase("stems"), stems)] : []),
    row(saveLevel, saveSet),
    h("h3", {}, words("thisDevice")),
    row(action(phrase("keepSet"), "set", keep), isKept && keepCopy),
    h("h3", {}, phrase("asLink")),
    row(
      action(phrase("linkLevel"), "level", share("level")),
      action(phrase("linkSet"), "set", share("set")),
    ),
    ...[linkField, outcome],
  );
  fileName.select();
}

function setOf({ kind, draft, level }: Desk, which: Which): LevelSet {
  const rules = rulesOf(kind, draft);
  if (which === "level") return { name: level.name, rules, ...kind.pack([level], draft.patterns) };
  const name = draft.name.trim() || phrase("untitled");
  return { name, rules, ...kind.pack(draft.levels, draft.patterns) };
}
