import { button, labelled, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { words } from "../page/visitor.ts";
import type { Desk } from "./desk.ts";
import { LONGEST_NAME } from "./draft.ts";
import type { Kind } from "./kind.ts";
import { section, setValue } from "./parts.ts";
import type { Pen } from "./pen.ts";
import { captionOf, phrase } from "./phrases.ts";

/** A kind of level, with any controls of its own for the level's panel. */
export interface EditedKind extends Kind {
  fields?(desk: Desk): Element[];
  buttons?(desk: Desk, pen: Pen): Element[];
}

export function levelPanel(kind: EditedKind, desk: Desk, pen: Pen): HTMLElement {
  const name = h("input", { type: "text", maxlength: String(LONGEST_NAME) });
  name.oninput = () => desk.changeLevel({ name: name.value }, "level name");
  desk.watch(() => {
    setValue(name, desk.level.name);
    name.placeholder = desk.titleOf(desk.draft.at);
  });
  return section(
    captionOf(kind, "level"),
    labelled(words("name"), name),
    ...(kind.fields?.(desk) ?? []),
    row(
      button(phrase("flipAcross"), () => pen.flip("across")),
      button(phrase("flipOver"), () => pen.flip("over")),
      button(phrase("clear"), () => clearLevel(desk)),
      ...(kind.buttons?.(desk, pen) ?? []),
    ),
  );
}

export function clearLevel(desk: Desk): void {
  desk.changeLevel({ rows: desk.kind.blank().rows });
  desk.say(phrase("cleared"));
}
