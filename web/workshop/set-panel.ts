import { MOST_LEVELS } from "../../common/engine/saves.ts";
import { button, choice, labelled, row } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { words } from "../page/visitor.ts";
import type { Desk } from "./desk.ts";
import { LONGEST_NAME } from "./draft.ts";
import type { Level } from "./kind.ts";
import { onChange, section, setEnabled, setValue, thumbnail } from "./parts.ts";
import { phrase } from "./phrases.ts";
import { ruleChoicesOf, rulesOf } from "./rules.ts";

export function setPanel(desk: Desk, trySet: () => void): HTMLElement {
  const name = h("input", { type: "text", maxlength: String(LONGEST_NAME) });
  name.placeholder = phrase("untitled");
  name.oninput = () => desk.change({ name: name.value }, "set name");
  const { label, choices } = ruleChoicesOf(desk.kind);
  const rules = choice(choices, "", (chosen) => desk.change({ rules: chosen }));

  const splice = (from: number, count: number, added: Level[], at: number): void => {
    const levels = [...desk.draft.levels];
    levels.splice(from, count, ...added);
    if (levels.length > MOST_LEVELS) desk.say(phrase("setFull", { most: MOST_LEVELS }));
    else if (levels.length === 0) desk.change({ levels: [desk.kind.blank()], at: 0 });
    else desk.change({ levels, at: Math.min(at, levels.length - 1) });
  };
  const insert = (level: Level): void => splice(desk.draft.at + 1, 0, [level], desk.draft.at + 1);
  const move = (by: number): void => {
    const { levels, at } = desk.draft;
    const first = Math.min(at, at + by);
    if (levels[at + by]) splice(first, 2, [levels[first + 1], levels[first]], at + by);
  };
  const remove = (): void => {
    const { at } = desk.draft;
    const name = desk.titleOf(at);
    splice(at, 1, [], at);
    desk.say(phrase("deleted", { name }));
  };
  const earlier = button(phrase("earlier"), () => move(-1));
  const later = button(phrase("later"), () => move(1));
  desk.watch(() => {
    const { levels, at } = desk.draft;
    setValue(name, desk.draft.name);
    rules.value = rulesOf(desk.kind, desk.draft);
    setEnabled(earlier, at > 0);
    setEnabled(later, at < levels.length - 1);
  });
  return section(
    words("levelSet"),
    labelled(phrase("setName"), name),
    labelled(label, rules),
    levelList(desk),
    row(
      button(phrase("add"), () => insert(desk.kind.blank())),
      button(phrase("duplicate"), () => insert({ ...desk.level })),
      button(phrase("remove"), remove),
      ...[earlier, later],
      button(phrase("trySet"), trySet),
    ),
  );
}

/** Radio buttons, so that a long set is one stop for Tab and the arrows go through it. */
function levelList(desk: Desk): HTMLElement {
  const list = h("div", { class: "levels", role: "radiogroup", "aria-label": words("levels") });
  const entries: ReturnType<typeof entryFor>[] = [];
  const show = onChange((levels: Level[], at: number) => {
    for (const { label } of entries.splice(levels.length)) label.remove();
    levels.forEach((level, index) => {
      entries[index] ??= entryFor(desk, index, list);
      entries[index].show(level);
    });
    entries[at].input.checked = true;
    const { offsetLeft, offsetWidth } = entries[at].label;
    list.scrollLeft = offsetLeft - (list.clientWidth - offsetWidth) / 2;
  });
  desk.watch(() => show(desk.draft.levels, desk.draft.at));
  return list;
}

function entryFor(desk: Desk, index: number, list: HTMLElement) {
  const input = h("input", { type: "radio", name: "level" });
  input.onchange = () => desk.turnTo(index);
  const [picture, title] = [h("span", { class: "sample" }), h("span", { class: "title" })];
  const label = list.appendChild(h("label", {}, input, picture, title));
  const show = onChange((level: Level) => {
    picture.replaceChildren(thumbnail(desk.kind, level));
    setText(title, desk.titleOf(index));
    label.classList.toggle("faulty", desk.kind.problems(level).length > 0);
  });
  return { input, label, show };
}
