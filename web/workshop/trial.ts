import type { GameName } from "../../common/games/list.ts";
import { button } from "../kit/controls.ts";
import { h, isComposing, setText } from "../kit/dom.ts";
import { showModal } from "../kit/modal.ts";
import type { Hooks } from "../play/hooks.ts";
import type { Levels } from "../storage/sets.ts";
import type { Desk } from "./desk.ts";
import { phrase } from "./phrases.ts";
import { rulesOf } from "./rules.ts";

/** Starts a game on these levels in `host`. */
export type MountTrial = (
  host: HTMLElement,
  game: GameName,
  levels: Levels,
) => {
  focus(): void;
  pause(): void;
  destroy(): void;
  hooks(handlers: Partial<Hooks>): unknown;
};

/** Plays over the editor, which stays as it is underneath. */
export function openTrial(desk: Desk, which: "level" | "set", mountTrial: MountTrial): void {
  if (desk.refuses(which, "play")) return;
  const { kind, draft } = desk;
  const host = h("div", { class: "stage" });
  const back = button(`‹ ${phrase("backToEditor")}`, () => dialog.close());
  const hints = h("p");
  const bar = h("div", { class: "trial-bar" }, back, hints);
  back.append(" ", h("kbd", { "aria-hidden": "true" }, "Esc"));
  const dialog = h("dialog", { class: "trial", "aria-label": phrase("tryLevel") }, bar, host);
  showModal(dialog);
  const levels = which === "level" ? [desk.level] : draft.levels;
  const fields = { ...kind.pack(levels, draft.patterns), rules: rulesOf(kind, draft) };
  const arcade = mountTrial(host, kind.game.name, fields);
  arcade.hooks({ hints: (line) => setText(hints, line) });

  const leaveOnKey = (event: KeyboardEvent): void => {
    const isTyping = event.composedPath()[0] instanceof HTMLInputElement;
    const isToggle = event.key.toLowerCase() === "t" && !isTyping && !event.repeat;
    if ((event.key !== "Escape" && !isToggle) || isComposing(event)) return;
    event.preventDefault();
    event.stopPropagation();
    dialog.close();
  };
  dialog.addEventListener("keydown", leaveOnKey, { capture: true });
  dialog.addEventListener("close", () => arcade.destroy());
}
