import { messageOf } from "../../common/base/errors.ts";
import { button, clock } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { words } from "../page/visitor.ts";
import { checkLevel, type Findings, GAMES } from "./check.ts";
import type { Desk } from "./desk.ts";
import type { Grid } from "./grid.ts";
import { onChange } from "./parts.ts";
import { phrase } from "./phrases.ts";
import { rulesOf } from "./rules.ts";

/** A check's progress and findings. They go when the level or its rules change, as they no longer hold. */
export class CheckPanel {
  readonly element: HTMLElement;
  readonly #desk: Desk;
  readonly #grid: Grid;
  readonly #progress = h("progress", { max: String(GAMES), "aria-label": phrase("check") });
  readonly #text = h("p", { "aria-live": "polite" });
  readonly #stop = button("", () => this.#dismiss());
  #running: AbortController | undefined;

  constructor(desk: Desk, grid: Grid) {
    this.#desk = desk;
    this.#grid = grid;
    this.element = h("div", { class: "check" }, this.#text, this.#stop, this.#progress);
    const hide = onChange((_level: string) => this.#hide());
    desk.watch(() => hide(JSON.stringify({ ...desk.level, name: "", rules: desk.draft.rules })));
  }

  /** Starts a check, or cancels the one that is running. */
  async toggle(): Promise<void> {
    if (this.#running) return this.#dismiss();
    if (this.#desk.refuses("level", "play")) return;
    this.#hide();
    const running = new AbortController();
    this.#setRunning(running);
    this.element.hidden = false;
    this.#progress.value = 0;
    setText(this.#text, phrase("checking"));
    try {
      const { kind, level, draft } = this.#desk;
      await checkLevel(kind, level, rulesOf(kind, draft), running.signal, (findings) =>
        this.#show(findings),
      );
    } catch (error) {
      const reason = messageOf(error);
      if (this.#running === running) setText(this.#text, phrase("checkFailed", { reason }));
    }
    if (this.#running === running) this.#setRunning(undefined);
  }

  #show({ played, clears, heat }: Findings): void {
    const unreached = [...heat.values()].filter((warmth) => warmth === 0).length;
    const [least, usual, most] = [0, clears.length >> 1, clears.length - 1].map((at) =>
      clock(Math.round(clears[at] ?? 0)),
    );
    const lines = [
      phrase("checkCleared", { count: clears.length, played }),
      clears.length > 0 ? phrase("checkTime", { least, usual, most }) : "",
      unreached > 0 ? phrase("checkUnreached", { count: unreached }) : phrase("checkReached"),
      phrase("checkLegend"),
    ];
    this.#progress.value = played;
    setText(this.#text, lines.filter(Boolean).join(" "));
    this.#grid.showHeat(heat);
  }

  /** A cancelled check keeps what its finished games found. */
  #dismiss(): void {
    if (this.#running && this.#progress.value > 0) this.#setRunning(undefined);
    else this.#hide();
  }

  #hide(): void {
    if (this.element.contains(document.activeElement)) this.#grid.element.focus();
    this.#setRunning(undefined);
    this.element.hidden = true;
    this.#grid.showHeat(new Map());
  }

  #setRunning(running: AbortController | undefined): void {
    this.#running?.abort();
    this.#running = running;
    this.#progress.hidden = !running;
    // A screen reader waits for the last findings, and is spared those of each game.
    this.#text.setAttribute("aria-busy", String(!!running));
    setText(this.#stop, running ? phrase("cancel") : words("close"));
  }
}
